"""How people misread the rules, in the order of the rules."""

from collections.abc import Sequence

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell, Way
from banrye.core.text import Text
from banrye.problem import Crash
from banrye.problems.escape.case import Anomaly
from banrye.problems.escape.cube import EAST, EXIT, NORTH, RIGHTWARD, SOUTH, TOP, WEST, Place, rim
from banrye.problems.escape.rules import NEVER, Closing, Escape


class Seam(Escape):
    """For mistakes in where a step from one face to another lands."""

    def neighbours(self, place: Place) -> Sequence[Place]:
        return [end if end.face == place.face else self.across(place, end) for end in super().neighbours(place)]

    def across(self, start: Place, end: Place) -> Place:
        return end


class FlippedRim(Seam):
    """For mistakes that count a side's columns from the wrong end, on the way down to it or up from it."""

    down: int | None = None
    up: int | None = None

    def across(self, start: Place, end: Place) -> Place:
        size = self.case.size
        if (start.face, end.face) == (TOP, self.down):
            return end._replace(column=size - 1 - end.column)
        if (start.face, end.face) == (self.up, TOP):
            return Place(TOP, *rim(start.face, size - 1 - start.column, size))
        return end


def is_corner(start: Place, end: Place) -> bool:
    return start.face != end.face and TOP not in (start.face, end.face)


class FacesClockwise(Escape):
    id, rule = "faces-clockwise", "faces"
    why = Text(ko="옆면을 동, 남, 서, 북 순으로 읽습니다.", en="The sides are read as east, south, west, north.")

    def faces(self) -> Sequence[Sequence[Sequence[int]]]:
        east, south, west, north, top = super().faces()
        return east, west, south, north, top


class EastSeamFlipped(FlippedRim):
    id, rule = "east-seam-flipped", "rim"
    why = Text(ko="윗면과 동쪽 면을 좌우가 뒤집힌 채 잇습니다.", en="The east side is joined to the top back to front.")
    down = up = EAST


class WestSeamFlipped(FlippedRim):
    id, rule = "west-seam-flipped", "rim"
    why = Text(ko="윗면과 서쪽 면을 좌우가 뒤집힌 채 잇습니다.", en="The west side is joined to the top back to front.")
    down = up = WEST


class SouthSeamFlipped(FlippedRim):
    id, rule = "south-seam-flipped", "rim"
    why = Text(
        ko="윗면과 남쪽 면을 좌우가 뒤집힌 채 잇습니다.", en="The south side is joined to the top back to front."
    )
    down = up = SOUTH


class NorthSeamFlipped(FlippedRim):
    id, rule = "north-seam-flipped", "rim"
    why = Text(
        ko="윗면과 북쪽 면을 좌우가 뒤집힌 채 잇습니다.", en="The north side is joined to the top back to front."
    )
    down = up = NORTH


class DownEastFlipped(FlippedRim):
    id, rule = "down-east-flipped", "rim"
    why = Text(
        ko="윗면에서 동쪽 면으로 내려갈 때 열이 뒤집힙니다.",
        en="A step from the top down the east side lands in the mirrored column.",
    )
    down = EAST


class DownNorthFlipped(FlippedRim):
    id, rule = "down-north-flipped", "rim"
    why = Text(
        ko="윗면에서 북쪽 면으로 내려갈 때 열이 뒤집힙니다.",
        en="A step from the top down the north side lands in the mirrored column.",
    )
    down = NORTH


class UpEastFlipped(FlippedRim):
    id, rule, people = "up-east-flipped", "rim", 1
    why = Text(
        ko="동쪽 면에서 윗면으로 올라갈 때 행이 뒤집힙니다.",
        en="A step from the east side up to the top lands in the mirrored row.",
    )
    up = EAST


class UpNorthFlipped(FlippedRim):
    id, rule = "up-north-flipped", "rim"
    why = Text(
        ko="북쪽 면에서 윗면으로 올라갈 때 열이 뒤집힙니다.",
        en="A step from the north side up to the top lands in the mirrored column.",
    )
    up = NORTH


class DownEastOneColumn(Seam):
    id, rule = "down-east-one-column", "rim"
    why = Text(
        ko="윗면에서 동쪽 면으로 내려가면 늘 0열에 닿습니다.",
        en="Every step from the top down the east side lands in column 0.",
    )
    side = EAST

    def across(self, start: Place, end: Place) -> Place:
        return end._replace(column=0) if (start.face, end.face) == (TOP, self.side) else end


class DownWestOneColumn(DownEastOneColumn):
    id = "down-west-one-column"
    why = Text(
        ko="윗면에서 서쪽 면으로 내려가면 늘 0열에 닿습니다.",
        en="Every step from the top down the west side lands in column 0.",
    )
    side = WEST


class NoClimbingBack(Escape):
    id, rule, people = "no-climbing-back", "rim", 2
    why = Text(
        ko="옆면에서 윗면으로 다시 올라가지 못합니다.", en="The machine never climbs from a side back to the top."
    )

    def may_step(self, start: Place, end: Place) -> bool:
        return (start.face == TOP or end.face != TOP) and super().may_step(start, end)


class NoCorners(Escape):
    id, rule = "no-corners", "corner"
    why = Text(ko="옆면에서 다른 옆면으로 넘어가지 못합니다.", en="The machine never steps from one side to another.")

    def may_step(self, start: Place, end: Place) -> bool:
        return not is_corner(start, end) and super().may_step(start, end)


class CornersReversed(Seam):
    id, rule = "corners-reversed", "corner"
    why = Text(
        ko="옆면을 남, 서, 북, 동 순으로 거꾸로 잇습니다.",
        en="The sides are joined backward: south, west, north, east.",
    )

    def across(self, start: Place, end: Place) -> Place:
        return end._replace(face=RIGHTWARD[RIGHTWARD.index(end.face) - 2]) if is_corner(start, end) else end


class LeftCornerColumnZero(Seam):
    id, rule = "left-corner-column-zero", "corner"
    why = Text(
        ko="왼쪽 옆면으로 넘어갈 때 마지막 열이 아니라 0열에 닿습니다.",
        en="A step left round a corner lands in column 0, not in the last column.",
    )

    def across(self, start: Place, end: Place) -> Place:
        return end._replace(column=0) if is_corner(start, end) else end


class CornerIgnoresObstacle(Escape):
    id, rule = "corner-ignores-obstacle", "corner"
    why = Text(
        ko="다른 옆면으로 넘어갈 때 장애물을 확인하지 않습니다.",
        en="A step round a corner is not tested for an obstacle.",
    )

    def may_step(self, start: Place, end: Place) -> bool:
        return is_corner(start, end) or super().may_step(start, end)


class DoorColumnUnflipped(Escape):
    id, rule = "door-column-unflipped", "door"
    why = Text(
        ko="출구가 동쪽이나 북쪽에 있을 때, 그 위의 옆면 열을 반대쪽 끝에서 셉니다.",
        en="With the door on the east or north, the foot's column is counted from the wrong end.",
    )

    def foot(self) -> Place:
        foot = super().foot()
        return foot._replace(column=self.case.size - 1 - foot.column) if foot.face in (EAST, NORTH) else foot


class DoorFirstColumn(Escape):
    id, rule, people = "door-first-column", "door", 2
    why = Text(
        ko="출구가 어디에 있든 그 옆면의 0열에서 내려갑니다.",
        en="The foot is taken to be in column 0, wherever the door is.",
    )

    def foot(self) -> Place:
        return super().foot()._replace(column=0)


class DoorStepFree(Escape):
    id, rule = "door-step-free", "door"
    why = Text(ko="벽에서 바닥으로 내려가는 한 턴을 세지 않습니다.", en="The step down to the floor takes no turn.")

    def landing_turn(self) -> int | None:
        return (turn := super().landing_turn()) and turn - 1


class DoorStepTwice(Escape):
    id, rule = "door-step-twice", "door"
    why = Text(ko="벽에서 바닥으로 내려가는 턴을 두 번 셉니다.", en="The step down to the floor is counted twice.")

    def landing_turn(self) -> int | None:
        return (turn := super().landing_turn()) and turn + 1


class SpreadOnTurnZero(Escape):
    id, rule = "spread-on-turn-zero", "spread"
    why = Text(
        ko="0도 v의 배수로 보아, 이상 현상이 한 칸씩 앞서 갑니다.",
        en="Turn 0 counts as a multiple of v, so every anomaly is a cell ahead.",
    )

    def due(self, anomaly: Anomaly, far: int) -> int:
        return super().due(anomaly, max(far - 1, 0))


class IntervalDoubles(Escape):
    id, rule, people = "interval-doubles", "spread", 1
    why = Text(
        ko="다음에 퍼질 턴에 v를 더하지 않고 두 배로 만듭니다.",
        en="The turn of the next spread doubles, instead of adding v.",
    )

    def due(self, anomaly: Anomaly, far: int) -> int:
        return super().due(anomaly, (1 << far) // 2)


class SpreadAtOnce(Escape):
    id, rule = "spread-at-once", "spread"
    why = Text(
        ko="이상 현상이 지나갈 칸을 처음부터 모두 막습니다.", en="An anomaly's whole line is shut from the start."
    )

    def due(self, anomaly: Anomaly, far: int) -> int:
        return 0


class NeverSpreads(Escape):
    id, rule = "never-spreads", "spread"
    why = Text(ko="이상 현상이 시작 칸에서 퍼지지 않습니다.", en="An anomaly never leaves its source.")

    def line(self, anomaly: Anomaly) -> list[Cell]:
        return [anomaly.source]


class SpreadsOnce(Escape):
    id, rule, people = "spreads-once", "spread", 1
    why = Text(ko="이상 현상이 한 칸만 퍼지고 멈춥니다.", en="An anomaly spreads by one cell and no more.")

    def line(self, anomaly: Anomaly) -> list[Cell]:
        return super().line(anomaly)[:2]


class DirectionsClockwise(Escape):
    id, rule = "directions-clockwise", "spread"
    why = Text(ko="d를 동, 남, 서, 북 순으로 읽습니다.", en="d is read as east, south, west, north.")

    def heading(self, anomaly: Anomaly) -> Way:
        return (RIGHT, DOWN, LEFT, UP)[anomaly.direction]


class SourceOpen(Escape):
    id, rule = "source-open", "spread"
    why = Text(ko="이상 현상의 시작 칸을 막지 않습니다.", en="An anomaly does not shut its own source.")

    def due(self, anomaly: Anomaly, far: int) -> int:
        return super().due(anomaly, far) if far else NEVER


class NoTrail(Escape):
    id, rule, people = "no-trail", "spread", 1
    why = Text(
        ko="이상 현상이 퍼지지 않고 옮겨 가서, 지나간 칸이 다시 열립니다.",
        en="An anomaly moves instead of spreading, so the cells behind it reopen.",
    )

    def is_shut(self, closing: Closing, cell: Cell, turn: int) -> bool:
        heads = (self.line(anomaly)[: turn // anomaly.interval + 1][-1] for anomaly in self.case.anomalies)
        return cell in closing and cell in heads


class SpreadThroughObstacles(Escape):
    id, rule = "spread-through-obstacles", "stop"
    why = Text(ko="이상 현상이 장애물과 벽을 넘어 계속 퍼집니다.", en="An anomaly goes on past obstacles and the cube.")

    def spreads_to(self, cell: Cell) -> bool:
        return self.case.codes.get(cell, EXIT) != EXIT


class ExitCovered(Escape):
    id, rule, people = "exit-covered", "stop", 1
    why = Text(ko="이상 현상이 탈출구까지 막습니다.", en="An anomaly shuts the exit too.")

    def spreads_to(self, cell: Cell) -> bool:
        return cell in self.walkable


class ExitJumped(ExitCovered):
    id, people = "exit-jumped", 0
    why = Text(ko="이상 현상이 탈출구를 건너뛰어 계속 퍼집니다.", en="An anomaly skips the exit and goes on beyond it.")

    def closing_turns(self) -> Closing:
        return {cell: turn for cell, turn in super().closing_turns().items() if cell != self.exit}


class LaterOverwrites(Escape):
    id, rule, people = "later-overwrites", "cross", 3
    why = Text(
        ko="이상 현상이 겹치는 칸에 더 이른 턴이 아니라 나중에 입력된 것의 턴을 적습니다.",
        en="Where lines cross, the cell takes the turn of the anomaly listed last, not the earliest turn.",
    )

    def closing_turns(self) -> Closing:
        return {cell: turn for anomaly in self.case.anomalies for cell, turn in self.schedule(anomaly).items()}


class StopsAtEarlierLine(Escape):
    id, rule = "stops-at-earlier-line", "cross"
    why = Text(
        ko="먼저 입력된 이상 현상이 언젠가 지나갈 칸 앞에서 멈춥니다.",
        en="An anomaly halts at any cell that one listed earlier will ever shut.",
    )

    def closing_turns(self) -> Closing:
        closing: Closing = {}
        for anomaly in self.case.anomalies:
            for cell, turn in self.schedule(anomaly).items():
                if turn and cell in closing:
                    break
                closing[cell] = turn
        return closing


class ClockRestarts(Escape):
    id, rule = "clock-restarts", "turn"
    why = Text(
        ko="바닥에 내려온 뒤에야 이상 현상의 시간이 흐릅니다.",
        en="The anomalies' clock starts only when the machine lands.",
    )

    def is_shut(self, closing: Closing, cell: Cell, turn: int) -> bool:
        return super().is_shut(closing, cell, turn - (self.landing or 0))


class SpreadEndsOnLanding(Escape):
    id, rule = "spread-ends-on-landing", "turn"
    why = Text(
        ko="바닥에 내려온 뒤에는 이상 현상이 퍼지지 않습니다.", en="Nothing spreads once the machine has landed."
    )

    def is_shut(self, closing: Closing, cell: Cell, turn: int) -> bool:
        return super().is_shut(closing, cell, self.landing or 0)


class MoveBeforeSpread(Escape):
    id, rule = "move-before-spread", "turn"
    why = Text(
        ko="타임머신이 이상 현상보다 먼저 움직여서, 그 턴에 막힐 칸에 들어갑니다.",
        en="The machine moves before the anomalies, and enters a cell on the turn that it is shut.",
    )

    def due(self, anomaly: Anomaly, far: int) -> int:
        return super().due(anomaly, far) + (far > 0)


class WallFailureIgnored(Escape):
    id, rule, people = "wall-failure-ignored", "answer", 1
    why = Text(
        ko="벽에서 내려올 수 없는데도 0턴에 출구에 선 것으로 보고 바닥을 탐색합니다.",
        en="With no way down the cube, the floor is still searched, from the door on turn 0.",
    )

    def landing_turn(self) -> int | None:
        return super().landing_turn() or 0


class WallFailureCrash(Escape):
    id, rule, people = "wall-failure-crash", "answer", 2
    why = Text(
        ko="벽에서 내려올 수 없는 경우를 처리하지 못합니다.", en="The code does not expect a cube with no way down."
    )

    def landing_turn(self) -> int | None:
        if turn := super().landing_turn():
            return turn
        raise Crash
