"""How people misread the rules, in the order of the rules."""

from itertools import takewhile

from banrye.author.grid import DOWN, DOWN_RIGHT, LEFT, RIGHT, UP, Cell, Way, opposite, step
from banrye.core.text import Text
from banrye.problem import Crash
from banrye.problems.seeker.case import ALONG_ROW, Playground, centre
from banrye.problems.seeker.rules import RANGE, SIGHT, Flight, HideAndSeek, Runner, walked


class StartsUp(HideAndSeek):
    id, rule, people = "starts-up", "start", 1
    why = Text(
        ko="d = 2인 도망자가 아래가 아니라 위를 보고 시작합니다.", en="A runner with d = 2 starts facing up, not down."
    )

    def first_facing(self, d: int) -> Way:
        return RIGHT if d == ALONG_ROW else UP


class FarVanishes(HideAndSeek):
    id, rule, people = "far-vanishes", "range", 4
    why = Text(
        ko="움직인 도망자만 새 격자에 옮겨서, 술래에게서 먼 도망자가 사라집니다.",
        en="Only runners who moved are copied to the new board, so those out of range vanish.",
    )

    def move_runners(self) -> None:
        self.runners = self.alarmed()
        super().move_runners()


class RangeFromCentre(HideAndSeek):
    id, rule, people = "range-from-centre", "range", 1
    why = Text(
        ko="거리를 술래의 지금 위치가 아니라 늘 가운데에서 잽니다.",
        en="Distance is always measured from the centre, not from where the seeker is.",
    )

    def alarmed(self) -> list[Runner]:
        return self.within(RANGE, centre(self.case.side))


class SameCellFrozen(HideAndSeek):
    id, rule, people = "same-cell-frozen", "range", 1
    why = Text(
        ko="술래와 같은 칸에 있는 도망자가 움직이지 않습니다.", en="A runner on the seeker's own cell does not move."
    )

    def alarmed(self) -> list[Runner]:
        return [runner for runner in super().alarmed() if runner.cell != self.seeker]


class BounceStepsOff(HideAndSeek):
    id, rule, people = "bounce-steps-off", "bounce", 2
    why = Text(
        ko="방향은 바꾸지만 다음 칸을 다시 구하지 않아서, 도망자가 격자 밖으로 나갑니다.",
        en="A runner turns round at the edge, but the next cell is not worked out again, so he steps off the board.",
    )

    def flight(self, runner: Runner) -> Flight:
        return super().flight(runner)._replace(to=step(runner.cell, runner.facing))


class BounceTurnLost(HideAndSeek):
    id, rule, people = "bounce-turn-lost", "bounce", 1
    why = Text(
        ko="가장자리에서 뒤로 한 칸 가지만, 바뀐 방향을 저장하지 않습니다.",
        en="A runner steps back from the edge, but his new facing is not saved.",
    )

    def flight(self, runner: Runner) -> Flight:
        return super().flight(runner)._replace(way=runner.facing)


class EdgeFromZero(HideAndSeek):
    id, rule, people = "edge-from-zero", "bounce", 1
    why = Text(
        ko="1부터 세는 좌표를 0부터 n - 1까지의 범위로 검사해서, 도망자가 한 칸 어긋난 곳에서 돌아섭니다.",
        en="Cells that count from 1 are tested against 0 to n - 1, so runners turn one cell off the true edge.",
    )

    def is_inside(self, cell: Cell) -> bool:
        return super().is_inside(step(cell, DOWN_RIGHT))


class NeverBlocked(HideAndSeek):
    id, rule, people = "never-blocked", "flee", 1
    why = Text(ko="도망자가 술래가 있는 칸으로도 들어갑니다.", en="A runner steps onto the seeker's cell.")

    def is_blocked(self, flight: Flight) -> bool:
        return False


class BounceOntoSeeker(HideAndSeek):
    id, rule, people = "bounce-onto-seeker", "flee", 2
    why = Text(
        ko="가장자리에서 돌아선 뒤에는 앞 칸에 술래가 있는지 확인하지 않습니다.",
        en="After turning at the edge, a runner steps without checking for the seeker.",
    )

    def is_blocked(self, flight: Flight) -> bool:
        return super().is_blocked(flight) and not flight.bounced


class BlockedVanishes(HideAndSeek):
    id, rule, people = "blocked-vanishes", "flee", 1
    why = Text(
        ko="술래에게 막힌 도망자가 제자리에 남지 않고 사라집니다.", en="A runner whom the seeker blocks vanishes."
    )

    def flee(self, flight: Flight) -> None:
        if self.is_blocked(flight):
            self.remove([flight.runner])
        super().flee(flight)


class BounceBlockedVanishes(HideAndSeek):
    id, rule, people = "bounce-blocked-vanishes", "flee", 1
    why = Text(
        ko="가장자리에서 돌아서자마자 술래에게 막힌 도망자가 사라집니다.",
        en="A runner who turns at the edge and finds the seeker in his way vanishes.",
    )

    def flee(self, flight: Flight) -> None:
        if flight.bounced and self.is_blocked(flight):
            self.remove([flight.runner])
        super().flee(flight)


class BackSkipsTopRow(HideAndSeek):
    id, rule, people = "back-skips-top-row", "return", 1
    why = Text(
        ko="돌아오는 길에 길이 n - 1인 구간을 세 번이 아니라 두 번만 가서, 맨 윗줄을 건너뜁니다.",
        en="The way back has two legs of n - 1 instead of three, and so leaves out the top row.",
    )

    def way_back(self) -> list[Cell]:
        longest = self.case.side - 1
        return walked((1, 1), (((DOWN, RIGHT, UP, LEFT)[leg % 4], longest - leg // 2) for leg in range(2 * longest)))


class TurnsLate(HideAndSeek):
    id, rule = "turns-late", "face"
    why = Text(
        ko="술래가 모퉁이에서 바로 돌지 않고, 방금 걸어온 방향을 봅니다.",
        en="At a corner the seeker looks the way he has just stepped, instead of turning at once.",
    )

    def gaze(self) -> Way:
        return self.stride(self.turn)


class EndsTurnLate(HideAndSeek):
    id, rule = "ends-turn-late", "face"
    why = Text(
        ko="술래가 (1, 1)이나 가운데에 닿은 턴에 바로 돌아서지 않습니다.",
        en="On reaching (1, 1) or the centre, the seeker does not turn round before he looks.",
    )

    def gaze(self) -> Way:
        came = self.stride(self.turn)
        return came if super().gaze() == opposite(came) else super().gaze()


class BlindUpLeft(HideAndSeek):
    id, rule, people = "blind-up-left", "sight", 2
    why = Text(
        ko="시야를 좌표가 커지는 범위로만 검사해서, 위나 왼쪽을 볼 때는 아무것도 보지 못합니다.",
        en="The view is tested as a rising range, so the seeker sees nothing when he faces up or left.",
    )

    def sight(self) -> list[Cell]:
        return [] if self.facing in (UP, LEFT) else super().sight()


class SightOneAhead(HideAndSeek):
    id, rule, people = "sight-one-ahead", "sight", 2
    why = Text(
        ko="시야 3칸에 술래가 선 칸을 넣지 않고, 그 앞의 3칸을 봅니다.",
        en="The seeker sees the 3 cells ahead of him, and not his own.",
    )

    def sight(self) -> list[Cell]:
        return self.ahead(range(1, SIGHT + 1))


class SightUnlimited(HideAndSeek):
    id, rule, people = "sight-unlimited", "sight", 1
    why = Text(ko="술래가 3칸이 아니라 격자 끝까지 봅니다.", en="The seeker sees to the edge, not just 3 cells.")

    def sight(self) -> list[Cell]:
        return self.ahead(range(self.case.side))


class SightOffBoard(HideAndSeek):
    id, rule = "sight-off-board", "sight"
    why = Text(ko="시야가 격자를 벗어나는지 확인하지 않습니다.", en="The view is never tested for leaving the board.")

    def sight(self) -> list[Cell]:
        if max(step(self.seeker, self.facing, SIGHT - 1)) > self.case.side:
            raise Crash
        return super().sight()


class TreeBlocksView(HideAndSeek):
    id, rule = "tree-blocks-view", "hide"
    why = Text(ko="나무가 그 뒤의 칸까지 가립니다.", en="A tree hides the cells behind it as well.")

    def uncovered(self, sight: list[Cell]) -> list[Cell]:
        return list(takewhile(lambda cell: cell not in self.trees, sight))


class CatchSkips(HideAndSeek):
    id, rule, people = "catch-skips", "catch", 1
    why = Text(
        ko="리스트를 도는 도중에 원소를 지워서, 한 칸의 도망자를 하나 건너 하나씩 놓칩니다.",
        en="Runners are removed from a list during a loop over it, so every second one on a cell gets away.",
    )

    def seen(self, sight: list[Cell]) -> list[Runner]:
        seen = super().seen(sight)
        return [runner for cell in sight for runner in [other for other in seen if other.cell == cell][::2]]


class OnePerCell(HideAndSeek):
    id, rule, people = "one-per-cell", "catch", 1
    why = Text(
        ko="격자의 한 칸에 도망자를 한 명만 적어서, 겹친 도망자가 서로를 지웁니다.",
        en="The board holds one runner a cell, so those who share a cell wipe each other from it.",
    )

    def __init__(self, case: Playground) -> None:
        super().__init__(case)
        self.board = {runner.cell: runner for runner in self.runners}

    def flee(self, flight: Flight) -> None:
        if not self.is_blocked(flight):
            self.board.pop(flight.runner.cell, None)
            self.board[flight.to] = flight.runner
        super().flee(flight)

    def seen(self, sight: list[Cell]) -> list[Runner]:
        return [runner for runner in super().seen(sight) if self.board.get(runner.cell) is runner]


class CaughtStay(HideAndSeek):
    id, rule, people = "caught-stay", "catch", 2
    why = Text(
        ko="잡힌 도망자가 빠지지 않고 남아서 또 잡힙니다.", en="A caught runner stays in play, and is caught again."
    )

    def remove(self, gone: list[Runner]) -> None:
        pass
