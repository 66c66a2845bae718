"""How people misread the rules, in the order of the rules."""

from collections.abc import Sequence

from banrye.author.grid import CLOCKWISE, DOWN, UP, Cell, Way, squared_distance, step
from banrye.core.text import Text
from banrye.problem import Crash, Hang
from banrye.problems.medusa.case import LEFT_FIRST, UP_FIRST, Village
from banrye.problems.medusa.rules import March, Medusa, Sight, Spot, Warrior


def one_to_a_cell(warriors: list[Warrior]) -> list[Warrior]:
    return list({warrior.cell: warrior for warrior in warriors}.values())


class RouteFromPark(Medusa):
    id, rule = "route-from-park", "route"
    why = Text(
        ko="공원에서 시작한 BFS의 부모를 따라가서, 상하좌우 우선순위가 메두사 기준이 아닙니다.",
        en="The route follows the parents of a BFS from the park, so ties are not broken from Medusa's side.",
    )

    def route(self) -> list[Cell]:
        met = {cell: index for index, cell in enumerate(self.case.to_park)}
        cells = [self.case.home]
        for _ in super().route():
            cells.append(min((step(cells[-1], way) for way in self.case.ways_on(cells[-1])), key=met.__getitem__))
        return cells[1:]


class RouteLeftFirst(Medusa):
    id, rule = "route-lrud", "route"
    why = Text(ko="메두사가 좌, 우, 상, 하 순으로 길을 고릅니다.", en="At a fork Medusa prefers left, right, up, down.")

    def route(self) -> list[Cell]:
        return self.case.route(LEFT_FIRST)


class RouteClockwise(Medusa):
    id, rule = "route-clockwise", "route"
    why = Text(ko="메두사가 상, 우, 하, 좌 순으로 길을 고릅니다.", en="At a fork Medusa prefers up, right, down, left.")

    def route(self) -> list[Cell]:
        return self.case.route(CLOCKWISE)


class RouteLast(Medusa):
    id, rule = "route-last", "route"
    why = Text(ko="메두사가 우, 좌, 하, 상 순으로 길을 고릅니다.", en="At a fork Medusa prefers right, left, down, up.")

    def route(self) -> list[Cell]:
        return self.case.route(UP_FIRST[::-1])


class NoRouteZero(Medusa):
    id, rule = "no-route-zero", "route"
    why = Text(ko="길이 없을 때 -1 대신 0을 출력합니다.", en="With no route, 0 is printed instead of -1.")

    def last_lines(self, route: list[Cell]) -> list[str]:
        return ["0"]


class NoRouteThenZero(Medusa):
    id, rule, people = "no-route-then-zero", "route", 1
    why = Text(ko="길이 없을 때 -1 다음에 0까지 출력합니다.", en="With no route, a 0 is printed after the -1.")

    def last_lines(self, route: list[Cell]) -> list[str]:
        return ["0"] if route else ["-1", "0"]


class NoRouteCrash(Medusa):
    id, rule, people = "no-route-crash", "route", 1
    why = Text(
        ko="공원까지 가는 길이 없는 경우를 처리하지 못합니다.", en="The code does not expect a park out of reach."
    )

    def last_lines(self, route: list[Cell]) -> list[str]:
        if not route:
            raise Crash
        return super().last_lines(route)


class NoRouteHang(Medusa):
    id, rule, people = "no-route-hang", "route", 1
    why = Text(
        ko="길이 없는데도 공원에 닿을 때까지 반복합니다.", en="With no route, a loop waits for ever for the park."
    )

    def last_lines(self, route: list[Cell]) -> list[str]:
        if not route:
            raise Hang
        return super().last_lines(route)


class NextDoorIsNoRoute(Medusa):
    id, rule = "next-door-is-no-route", "route"
    why = Text(ko="공원이 집 바로 옆이면 길이 없다고 봅니다.", en="A park next to home is taken for out of reach.")

    def route(self) -> list[Cell]:
        return super().route() if self.case.length() else []


class NoStomp(Medusa):
    id, rule = "no-stomp", "stomp"
    why = Text(
        ko="메두사에게 밟힌 전사를 공격한 전사로 셉니다.", en="Warriors whom Medusa steps on are counted as attackers."
    )

    def stomped(self) -> list[Warrior]:
        return []


class StompOne(Medusa):
    id, rule = "stomp-one", "stomp"
    why = Text(
        ko="메두사가 밟은 칸의 전사 중 한 명만 사라집니다.", en="Only one of the warriors under Medusa's feet vanishes."
    )

    def stomped(self) -> list[Warrior]:
        return super().stomped()[:1]


class StompSkips(Medusa):
    id, rule = "stomp-skips", "stomp"
    why = Text(
        ko="리스트를 돌면서 지우느라, 밟힌 전사를 한 명 걸러 한 명만 지웁니다.",
        en="Removing from a list while looping over it spares every second warrior under Medusa's feet.",
    )

    def stomped(self) -> list[Warrior]:
        return super().stomped()[::2]


class NoShadow(Medusa):
    id, rule = "no-shadow", "shadow"
    why = Text(ko="전사가 자기 뒤를 가리지 않습니다.", en="A warrior hides nothing behind him.")

    def shadow(self, way: Way, caster: Spot, behind: int) -> Sequence[int]:
        return ()


class NoShadowSideways(Medusa):
    id, rule = "no-shadow-sideways", "shadow"
    why = Text(
        ko="메두사가 왼쪽이나 오른쪽을 볼 때는 아무것도 가려지지 않습니다.",
        en="Nothing is hidden when Medusa faces left or right.",
    )

    def shadow(self, way: Way, caster: Spot, behind: int) -> Sequence[int]:
        return super().shadow(way, caster, behind) if way in (UP, DOWN) else ()


class ShadowStraight(Medusa):
    id, rule = "shadow-straight", "shadow"
    why = Text(
        ko="옆으로 비낀 전사도 바로 뒤의 일직선만 가립니다.",
        en="A warrior off to a side hides only the straight line behind him.",
    )

    def shadow(self, way: Way, caster: Spot, behind: int) -> Sequence[int]:
        return [caster[1]]


class ShadowBothSides(Medusa):
    id, rule = "shadow-both-sides", "shadow"
    why = Text(ko="모든 전사의 그림자가 양옆으로 퍼집니다.", en="Every shadow widens to both sides.")

    def shadow(self, way: Way, caster: Spot, behind: int) -> Sequence[int]:
        return range(caster[1] - behind, caster[1] + behind + 1)


class AxisShadowWidens(Medusa):
    id, rule = "axis-shadow-widens", "shadow"
    why = Text(ko="정면에 있는 전사의 그림자가 양옆으로 퍼집니다.", en="The shadow of a warrior dead ahead widens.")

    def shadow(self, way: Way, caster: Spot, behind: int) -> Sequence[int]:
        return super().shadow(way, caster, behind) if caster[1] else range(-behind, behind + 1)


class ShadowTwoRays(Medusa):
    id, rule = "shadow-two-rays", "shadow"
    why = Text(
        ko="전사 뒤의 일직선과 대각선만 가리고, 그 사이는 가리지 않습니다.",
        en="Only the line and the diagonal behind a warrior are hidden, not what lies between.",
    )

    def shadow(self, way: Way, caster: Spot, behind: int) -> Sequence[int]:
        wedge = super().shadow(way, caster, behind)
        return wedge[0], wedge[-1]


class ShadowWedgeOnEdgeOnly(Medusa):
    id, rule = "shadow-wedge-on-edge-only", "shadow"
    why = Text(
        ko="메두사의 대각선 위에 있는 전사만 넓게 가리고, 나머지는 일직선만 가립니다.",
        en="Only warriors on Medusa's diagonals hide a wedge. The others hide just a line.",
    )

    def shadow(self, way: Way, caster: Spot, behind: int) -> Sequence[int]:
        return super().shadow(way, caster, behind) if abs(caster[1]) == caster[0] else [caster[1]]


class GazeClockwise(Medusa):
    id, rule = "gaze-clockwise", "gaze"
    why = Text(ko="보이는 수가 같으면 상, 우, 하, 좌 순으로 봅니다.", en="A tied gaze goes up, right, down, left.")

    def gaze_order(self) -> Sequence[Way]:
        return CLOCKWISE


class GazeTieLast(Medusa):
    id, rule = "gaze-tie-last", "gaze"
    why = Text(
        ko="보이는 수가 같으면 나중 방향을 고릅니다.", en="A tied gaze goes to the last direction, not the first."
    )

    def gaze_order(self) -> Sequence[Way]:
        return UP_FIRST[::-1]


class GazeByCells(Medusa):
    id, rule, people = "gaze-by-cells", "gaze", 1
    why = Text(
        ko="볼 방향을 고를 때 전사의 수가 아니라 전사가 있는 칸의 수를 셉니다.",
        en="The gaze is chosen by occupied cells, not by warriors.",
    )

    def appeal(self, sight: Sight) -> int:
        return len(sight.casters)


class GazeCountsHidden(Medusa):
    id, rule, people = "gaze-counts-hidden", "gaze", 1
    why = Text(ko="볼 방향을 고를 때 가려진 전사까지 셉니다.", en="Hidden warriors count when the gaze is chosen.")

    def appeal(self, sight: Sight) -> int:
        return len(sight.seen) + len(sight.hidden)


class HiddenCounted(Medusa):
    id, rule = "hidden-counted", "gaze"
    why = Text(
        ko="방향을 고를 때도 출력할 때도 가려진 전사까지 셉니다.",
        en="Hidden warriors count both in choosing the gaze and in the output.",
    )

    def count_stones(self, sight: Sight) -> int:
        return len(sight.seen) + len(sight.hidden)


class HiddenStackMiscounted(Medusa):
    id, rule, people = "hidden-stack-miscounted", "gaze", 1
    why = Text(
        ko="가려진 칸에 전사가 여럿 있어도 보이는 수에서 한 명만 뺍니다.",
        en="A hidden cell takes only one off the count, however many warriors stand on it.",
    )

    def count_stones(self, sight: Sight) -> int:
        return len(sight.seen) + len(sight.hidden) - len(one_to_a_cell(sight.hidden))


class StackCountsOnce(Medusa):
    id, rule, people = "stack-counts-once", "gaze", 1
    why = Text(
        ko="방향을 고를 때도 출력할 때도 한 칸에 겹친 전사를 한 명으로 셉니다.",
        en="Warriors on one cell count as one, both in choosing the gaze and in the output.",
    )

    def count_stones(self, sight: Sight) -> int:
        return len(sight.casters)


class StonesByCells(StackCountsOnce):
    id, rule, people = "stones-by-cells", "stone", 0
    why = Text(
        ko="돌이 된 전사의 수 대신 그 칸의 수를 출력합니다.",
        en="The count printed is of the cells that hold stones, not of the stones.",
    )

    def appeal(self, sight: Sight) -> int:
        return len(sight.seen)


class HiddenFrozen(Medusa):
    id, rule = "hidden-frozen", "stone"
    why = Text(ko="가려진 전사도 움직이지 않습니다.", en="Hidden warriors do not move either.")

    def petrified(self, sight: Sight) -> list[Warrior]:
        return sight.seen + sight.hidden


class StackOneStone(Medusa):
    id, rule = "stack-one-stone", "stone"
    why = Text(ko="한 칸에 겹친 전사 중 한 명만 돌이 됩니다.", en="Only one warrior on each seen cell turns to stone.")

    def petrified(self, sight: Sight) -> list[Warrior]:
        return one_to_a_cell(sight.seen)


class StoneForGood(Medusa):
    id, rule = "stone-for-good", "stone"
    why = Text(ko="돌이 된 전사가 다음 턴에도 풀리지 않습니다.", en="A warrior turned to stone never moves again.")
    ever_seen: frozenset[Warrior] = frozenset()

    def petrified(self, sight: Sight) -> list[Warrior]:
        self.ever_seen = self.ever_seen.union(sight.seen)
        return list(self.ever_seen)


class FirstStepLeftFirst(Medusa):
    id, rule = "first-step-lrud", "step"
    why = Text(
        ko="전사의 첫 걸음도 좌, 우, 상, 하 순입니다.", en="A warrior's first step also prefers left, right, up, down."
    )

    def step_orders(self) -> Sequence[Sequence[Way]]:
        return LEFT_FIRST, LEFT_FIRST


class SecondStepUpFirst(Medusa):
    id, rule, people = "second-step-udlr", "step", 2
    why = Text(
        ko="전사의 둘째 걸음도 상, 하, 좌, 우 순입니다.",
        en="A warrior's second step also prefers up, down, left, right.",
    )

    def step_orders(self) -> Sequence[Sequence[Way]]:
        return UP_FIRST, UP_FIRST


class StepEuclid(Medusa):
    id, rule = "step-euclid", "step"
    why = Text(
        ko="전사가 맨해튼 거리가 아니라 직선 거리로 걸음을 고릅니다.",
        en="Warriors choose their steps by straight-line distance, not Manhattan distance.",
    )

    def nearer(self, cell: Cell, order: Sequence[Way]) -> list[Cell]:
        return sorted(super().nearer(cell, order), key=lambda beside: squared_distance(beside, self.medusa))


class OneStep(Medusa):
    id, rule = "one-step", "step"
    why = Text(ko="전사가 한 턴에 한 걸음만 갑니다.", en="A warrior takes only one step a turn.")

    def step_orders(self) -> Sequence[Sequence[Way]]:
        return [UP_FIRST]


class NoSecondChoice(Medusa):
    id, rule = "no-second-choice", "step"
    why = Text(
        ko="가까워지는 첫 칸이 시야 안이면, 다른 칸을 보지 않고 그 걸음을 건너뜁니다.",
        en="If the first nearer cell is in her sight, the step is skipped without trying the other.",
    )

    def nearer(self, cell: Cell, order: Sequence[Way]) -> list[Cell]:
        return super().nearer(cell, order)[:1]


class WarriorsOnRoads(Medusa):
    id, rule = "warriors-on-roads", "step"
    why = Text(ko="전사도 도로로만 다닙니다.", en="Warriors keep to the roads too.")

    def may_enter(self, sight: Sight, cell: Cell, order: Sequence[Way]) -> bool:
        return cell in self.case.roads and super().may_enter(sight, cell, order)


class SightWalkable(Medusa):
    id, rule = "sight-walkable", "step"
    why = Text(ko="전사가 메두사의 시야 안으로 걸어 들어갑니다.", en="Warriors walk into her sight.")

    def may_enter(self, sight: Sight, cell: Cell, order: Sequence[Way]) -> bool:
        return True


class SecondStepIntoSight(Medusa):
    id, rule = "second-step-into-sight", "step"
    why = Text(ko="둘째 걸음에서는 시야를 확인하지 않습니다.", en="The second step is not tested against her sight.")

    def may_enter(self, sight: Sight, cell: Cell, order: Sequence[Way]) -> bool:
        return order == LEFT_FIRST or super().may_enter(sight, cell, order)


class ShadowBarred(Medusa):
    id, rule = "shadow-barred", "step"
    why = Text(ko="전사가 가려진 칸에도 들어가지 못합니다.", en="Warriors cannot enter hidden cells either.")

    def may_enter(self, sight: Sight, cell: Cell, order: Sequence[Way]) -> bool:
        return not self.spot(sight.way, cell)


class StoneCellWalkable(Medusa):
    id, rule = "stone-cell-walkable", "step"
    why = Text(
        ko="돌이 된 전사의 칸을 시야 밖으로 보아, 다른 전사가 들어갑니다.",
        en="The cell of a stone counts as out of sight, so others step onto it.",
    )

    def may_enter(self, sight: Sight, cell: Cell, order: Sequence[Way]) -> bool:
        return self.spot(sight.way, cell) in sight.casters or super().may_enter(sight, cell, order)


class StartStackLost(Medusa):
    id, rule = "start-stack-lost", "step"
    why = Text(
        ko="입력에서 한 칸에 겹친 전사들을 한 명으로 읽습니다.", en="Warriors who start on one cell are read as one."
    )

    def __init__(self, case: Village) -> None:
        super().__init__(case)
        self.warriors = one_to_a_cell(self.warriors)


class StackMerges(Medusa):
    id, rule = "stack-merges", "step"
    why = Text(
        ko="턴이 끝날 때 한 칸에 있는 전사들이 한 명으로 합쳐집니다.",
        en="Warriors who end a turn on one cell become one.",
    )

    def survivors(self) -> list[Warrior]:
        return one_to_a_cell(super().survivors())


class StackAttacksOnce(Medusa):
    id, rule = "stack-attacks-once", "attack"
    why = Text(
        ko="한 칸에서 함께 와서 공격한 전사들을 한 명으로 셉니다.", en="Attackers who came from one cell count as one."
    )

    def count_attackers(self, marches: list[March]) -> int:
        return len({march.start for march in marches if march.warrior.cell == self.medusa})


class LastStepFree(Medusa):
    id, rule = "last-step-free", "attack"
    why = Text(ko="메두사의 칸에 들어가는 걸음을 세지 않습니다.", en="The step onto Medusa's cell is not counted.")

    def count_steps(self, marches: list[March]) -> int:
        return super().count_steps(marches) - sum(self.medusa in march.path for march in marches)


class AttackerStays(Medusa):
    id, rule = "attacker-stays", "attack"
    why = Text(ko="공격한 전사가 사라지지 않습니다.", en="An attacker does not vanish.")

    def survivors(self) -> list[Warrior]:
        return self.warriors


class StackStepsOnce(Medusa):
    id, rule = "stack-steps-once", "report"
    why = Text(
        ko="한 칸에서 함께 움직인 전사들의 걸음을 한 명 몫만 셉니다.",
        en="The steps of warriors who move together are counted for only one of them.",
    )

    def count_steps(self, marches: list[March]) -> int:
        return super().count_steps(list({march.start: march for march in marches}.values()))


class ParkTurnPlayed(Medusa):
    id, rule = "park-turn-played", "report"
    why = Text(
        ko="공원에 닿은 턴도 끝까지 진행하고 출력합니다.",
        en="The turn that reaches the park is played and printed too.",
    )

    def is_over(self) -> bool:
        return False


class NoFinalZero(Medusa):
    id, rule = "no-final-zero", "report"
    why = Text(ko="공원에 닿았을 때 0을 출력하지 않습니다.", en="No 0 is printed on reaching the park.")

    def last_lines(self, route: list[Cell]) -> list[str]:
        return [] if route else super().last_lines(route)


class StopsWhenNoneLeft(Medusa):
    id, rule = "stops-when-none-left", "report"
    why = Text(
        ko="전사가 모두 사라지면 남은 턴을 출력하지 않고 끝냅니다.",
        en="Once no warrior is left, the remaining turns are not printed.",
    )

    def is_over(self) -> bool:
        return super().is_over() or (self.turn > 1 and not self.warriors)
