"""How people misread the rules, in the order of the rules."""

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell, distances, step
from banrye.core.text import Text
from banrye.problem import Crash
from banrye.problems.tail.case import Loop, beside
from banrye.problems.tail.rules import Catch, Lane, TailCatch, Team


class TraceTakesTail(TailCatch):
    id, rule, people = "trace-takes-tail", "team", 3
    why = Text(
        ko="가득 찬 고리에서 머리 옆의 꼬리를 둘째 사람으로 보고, 팀을 거꾸로 따라갑니다.",
        en="On a full loop the tail, beside the head, is taken for the second person, and the team is traced backward.",
    )

    def line_up(self, loop: Loop) -> list[Cell]:
        head, *others = super().line_up(loop)
        second = next(cell for way in (RIGHT, UP, LEFT, DOWN) if (cell := step(head, way)) in others)
        return [head, *(others if second == others[0] else reversed(others))]


class TraceFloods(TailCatch):
    id, rule, people = "trace-floods", "team", 3
    why = Text(
        ko="머리에서 BFS로 팀을 모아서, 가득 찬 고리에서는 앞쪽과 뒤쪽 사람이 번갈아 섞입니다.",
        en="The team is gathered by a BFS from the head, which on a full loop mixes its two ends.",
    )

    def line_up(self, loop: Loop) -> list[Cell]:
        return list(distances(loop.cells[0], set(super().line_up(loop))))

    def advanced(self, team: Team) -> list[Cell]:
        rest = team.people[:-1]
        return [cell for cell in beside(team.people[0], self.track) if cell not in rest][:1] + rest


class OneHeadPerRow(TailCatch):
    id, rule, people = "one-head-per-row", "team", 1
    why = Text(
        ko="한 행에서 머리를 하나만 찾아서, 같은 행에 머리가 있는 다른 팀을 놓칩니다.",
        en="Only the first head of each row is found, and other teams with a head there are lost.",
    )

    def loops(self) -> tuple[Loop, ...]:
        return tuple({loop.cells[0][0]: loop for loop in sorted(self.case.loops, reverse=True)}.values())


class FullLoopFrozen(TailCatch):
    id, rule, people = "full-loop-frozen", "move", 1
    why = Text(
        ko="머리가 빈 칸(4)으로만 가려고 해서, 고리를 가득 채운 팀이 움직이지 않습니다.",
        en="The head looks only for an empty cell (4), so a team that fills its loop stands still.",
    )

    def advanced(self, team: Team) -> list[Cell]:
        return team.people if team.loop.is_full() else super().advanced(team)


class FullLoopBackward(TailCatch):
    id, rule, people = "full-loop-backward", "move", 1
    why = Text(ko="고리를 가득 채운 팀이 뒤로 한 칸 갑니다.", en="A team that fills its loop goes backward.")

    def advanced(self, team: Team) -> list[Cell]:
        return team.people[1:] + team.people[:1] if team.loop.is_full() else super().advanced(team)


class FarSidesOrder(TailCatch):
    id, rule, people = "far-sides-order", "lane", 3
    why = Text(
        ko="오른쪽과 위에서 던지는 공이 n행, n열이 아니라 1행, 1열부터 시작합니다.",
        en="Balls from the right and from above start at row 1 and column 1, not at row n and column n.",
    )

    def lane_number(self) -> tuple[int, int]:
        side, index = super().lane_number()
        return side, index if side < 2 else self.case.side - 1 - index


class LapLastLost(TailCatch):
    id, rule, people = "lap-last-lost", "lane", 3
    why = Text(
        ko="1부터 센 라운드를 4n으로 나눈 나머지를 써서, 4n의 배수인 라운드에 공을 던지지 않습니다.",
        en="Rounds count from 1 and are taken mod 4n, so rounds 4n, 8n and so on have no ball.",
    )

    def lane(self) -> Lane | None:
        return super().lane() if self.turn % (4 * self.case.side) else None


class NoSecondLap(TailCatch):
    id, rule, people = "no-second-lap", "lane", 2
    why = Text(
        ko="4n라운드가 지나도 공이 처음 줄로 돌아가지 않습니다.",
        en="After round 4n the ball does not start again from the first lane.",
    )

    def lane(self) -> Lane | None:
        return super().lane() if self.turn <= 4 * self.case.side else None


class SecondLapCrash(TailCatch):
    id, rule, people = "second-lap-crash", "lane", 1
    why = Text(
        ko="4n라운드가 지나면 있지도 않은 다섯째 변에서 공을 던지려 합니다.",
        en="After round 4n the ball is to come from a fifth side, which does not exist.",
    )

    def lane(self) -> Lane | None:
        if self.turn > 4 * self.case.side:
            raise Crash
        return super().lane()


class FirstSideOnly(TailCatch):
    id, rule, people = "first-side-only", "lane", 1
    why = Text(
        ko="라운드를 4n이 아니라 n으로 나눈 나머지를 써서, 공이 늘 왼쪽에서만 날아옵니다.",
        en="Rounds are taken mod n, not mod 4n, so the ball always comes from the left.",
    )

    def lane_number(self) -> tuple[int, int]:
        return 0, super().lane_number()[1]


class BallOneAhead(TailCatch):
    id, rule, people = "ball-one-ahead", "lane", 1
    why = Text(ko="공이 늘 다음 라운드의 줄로 날아갑니다.", en="The ball always takes the next round's lane.")

    def lane_number(self) -> tuple[int, int]:
        return divmod(self.turn % (4 * self.case.side), self.case.side)


class SideOfSeven(TailCatch):
    id, rule, people = "side-of-seven", "lane", 1
    why = Text(
        ko="공의 줄을 구할 때 n 대신 예제의 7을 씁니다.", en="The lane is worked out with the example's 7 for n."
    )

    def lane_number(self) -> tuple[int, int]:
        return divmod((self.turn - 1) % 28, 7)


class BallGoesOn(TailCatch):
    id, rule = "ball-goes-on", "catch"
    why = Text(
        ko="공이 첫 사람에게서 멈추지 않고, 그 줄의 다른 팀에도 점수를 줍니다.",
        en="The ball does not stop at the first person, and scores for other teams in its lane too.",
    )

    def catches(self, lane: Lane) -> list[Catch]:
        return list({catch.team: catch for catch in reversed(self.in_lane(lane))}.values())


class RankShortcut(TailCatch):
    id, rule, people = "rank-shortcut", "score", 2
    why = Text(
        ko="가득 찬 고리에서 순번을 머리까지 더 가까운 쪽으로 셉니다.",
        en="On a full loop a place is counted the shorter way round to the head.",
    )

    def place(self, catch: Catch) -> int:
        place, loop = super().place(catch), catch.team.loop
        return min(place, loop.size - place + 2) if loop.is_full() else place


class TailRanksSecond(TailCatch):
    id, rule, people = "tail-ranks-second", "score", 3
    why = Text(
        ko="가득 찬 고리에서 머리 옆에 있는 꼬리를 2번째로 셉니다.",
        en="On a full loop the tail, being beside the head, counts as second.",
    )

    def place(self, catch: Catch) -> int:
        return 2 if catch.team.loop.is_full() and catch.cell == catch.team.people[-1] else super().place(catch)


class NoReverse(TailCatch):
    id, rule = "no-reverse", "reverse"
    why = Text(ko="공을 잡은 팀이 방향을 바꾸지 않습니다.", en="A team that catches the ball does not turn round.")

    def turners(self, catch: Catch) -> list[Team]:
        return []
