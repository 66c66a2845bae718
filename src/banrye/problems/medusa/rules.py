"""The reference. A turn costs O(M × S), for S cells that cast a shadow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from banrye.author.grid import Cell, Way, cell_set, distances, step, toward
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.medusa.case import LEFT_FIRST, UP_FIRST, Village

RULES = (
    Rule(
        "route",
        Text(
            ko="메두사는 도로만 밟는 최단 경로로 공원에 갑니다. 길이 여럿이면 걸음마다 상, 하, 좌, 우 순으로 고르고, "
            "길이 없으면 -1만 출력합니다.",
            en="Medusa keeps to the roads, on a shortest route to the park. At a fork she prefers up, down, left, "
            "right. If there is no route, the whole output is -1.",
        ),
    ),
    Rule(
        "stomp",
        Text(
            ko="턴은 메두사의 한 걸음으로 시작합니다. 그 칸의 전사는 모두 사라지며, 어느 수에도 들어가지 않습니다.",
            en="A turn opens with her step. All warriors on that cell are gone, and add to none of the totals.",
        ),
    ),
    Rule(
        "cone",
        Text(
            ko="메두사는 앞쪽 90도를 봅니다. d칸 앞에서는 양옆으로 d칸까지이며, 도로인지는 상관없습니다.",
            en="Her view spans 90°: d cells ahead, it reaches d cells to either side. Roads do not matter.",
        ),
    ),
    Rule(
        "shadow",
        Text(
            ko="정면의 전사는 바로 뒤의 일직선을 가립니다. 옆으로 비낀 전사는 바로 뒤의 일직선부터 바깥쪽 대각선까지를 "
            "가립니다. 가려지지 않은 칸이 시야이며, 보이는 전사의 칸도 시야입니다.",
            en="A warrior dead ahead hides the line behind him. One off to a side hides all from that line to the "
            "outward diagonal. What is left is her sight, the cells of seen warriors included.",
        ),
    ),
    Rule(
        "gaze",
        Text(
            ko="메두사는 보이는 전사가 가장 많은 쪽을 봅니다. 한 칸에 겹친 전사도 모두 셉니다. "
            "같으면 상, 하, 좌, 우 순입니다.",
            en="She turns to where she sees the most warriors, counting all who share a cell. "
            "On a tie: up, down, left, right.",
        ),
    ),
    Rule(
        "stone",
        Text(
            ko="보이는 전사는 모두 돌이 되어 이번 턴에만 움직이지 못합니다. 시야는 턴이 끝날 때까지 그대로입니다.",
            en="Those she sees turn to stone, and sit out this one turn. Her sight does not change until it ends.",
        ),
    ),
    Rule(
        "step",
        Text(
            ko="나머지 전사는 맨해튼 거리가 줄어드는 시야 밖의 칸으로 두 걸음까지 갑니다. 첫 걸음은 상, 하, 좌, 우, "
            "둘째 걸음은 좌, 우, 상, 하 순입니다. 도로나 다른 전사는 상관없습니다.",
            en="The rest each get two steps toward her, by Manhattan distance, never into her sight. The first "
            "prefers up, down, left, right, and the second left, right, up, down. Roads and others do not matter.",
        ),
    ),
    Rule(
        "attack",
        Text(
            ko="메두사의 칸에 닿은 전사는 공격하고 사라집니다. 그 마지막 걸음도 이동 거리에 들어갑니다.",
            en="Whoever gets to her cell attacks, and is gone. That last step is counted like any other.",
        ),
    ),
    Rule(
        "report",
        Text(
            ko="전사가 없어도 턴마다 이동 거리의 합, 돌이 된 수, 공격한 수를 출력합니다. "
            "공원에 닿는 턴에는 0만 출력하고 끝냅니다.",
            en="Every turn prints its steps, stones and attackers, even with nobody left. The turn that reaches the "
            "park prints just 0, and is the last.",
        ),
    ),
)

Spot = tuple[int, int]  # a cell as Medusa sees it: (how far ahead, how far to the side)


@dataclass(eq=False, slots=True)
class Warrior:
    number: int
    cell: Cell


class Sight(NamedTuple):
    way: Way
    casters: list[Spot]  # where the seen warriors stand
    seen: list[Warrior]
    hidden: list[Warrior]


class March(NamedTuple):
    warrior: Warrior
    start: Cell
    path: list[Cell]


class Report(NamedTuple):
    steps: int
    stones: int
    attackers: int


class Medusa(Game[Village]):
    RULES = RULES

    def __init__(self, case: Village) -> None:
        super().__init__(case)
        self.medusa = case.home
        self.warriors = [Warrior(number, cell) for number, cell in enumerate(case.warriors, 1)]
        self.sight: Sight | None = None
        self.stones: set[Warrior] = set()
        self.reports: list[Report] = []

    # Deciding

    def route(self) -> list[Cell]:
        return self.case.route()

    def is_over(self) -> bool:
        return self.medusa == self.case.park

    def at_her_cell(self) -> list[Warrior]:
        return [warrior for warrior in self.warriors if warrior.cell == self.medusa]

    def stomped(self) -> list[Warrior]:
        return self.at_her_cell()

    def spot(self, way: Way, cell: Cell) -> Spot | None:
        """Where a cell lies in the cone, if it does."""
        down, right = cell[0] - self.medusa[0], cell[1] - self.medusa[1]
        depth, offset = (down * way[0], right) if way[0] else (right * way[1], down)
        return (depth, offset) if depth > 0 and abs(offset) <= depth else None

    def shadow(self, way: Way, caster: Spot, behind: int) -> Sequence[int]:
        """The offsets that a warrior hides, this many cells behind him."""
        offset = caster[1]
        return range(offset - behind * (offset < 0), offset + behind * (offset > 0) + 1)

    def is_hidden(self, way: Way, casters: list[Spot], spot: Spot) -> bool:
        depth, offset = spot
        return any(caster[0] < depth and offset in self.shadow(way, caster, depth - caster[0]) for caster in casters)

    def look(self, way: Way) -> Sight:
        stacks: dict[Spot, list[Warrior]] = {}
        for warrior in self.warriors:
            if spot := self.spot(way, warrior.cell):
                stacks.setdefault(spot, []).append(warrior)
        sight = Sight(way, [], [], [])
        for spot in sorted(stacks):  # nearest first, so that every shadow is known in time
            if self.is_hidden(way, sight.casters, spot):
                sight.hidden.extend(stacks[spot])
            else:
                sight.casters.append(spot)
                sight.seen.extend(stacks[spot])
        return sight

    def gaze_order(self) -> Sequence[Way]:
        return UP_FIRST

    def appeal(self, sight: Sight) -> int:
        return self.count_stones(sight)

    def petrified(self, sight: Sight) -> list[Warrior]:
        return sight.seen

    def in_sight(self, sight: Sight, cell: Cell) -> bool:
        spot = self.spot(sight.way, cell)
        return spot is not None and not self.is_hidden(sight.way, sight.casters, spot)

    def step_orders(self) -> Sequence[Sequence[Way]]:
        return UP_FIRST, LEFT_FIRST

    def nearer(self, cell: Cell, order: Sequence[Way]) -> list[Cell]:
        down, right = toward(cell, self.medusa)
        return [step(cell, way) for way in order if way in ((down, 0), (0, right))]

    def may_enter(self, sight: Sight, cell: Cell, order: Sequence[Way]) -> bool:
        return not self.in_sight(sight, cell)

    def path(self, sight: Sight, cell: Cell) -> list[Cell]:
        path = []
        for order in self.step_orders():
            for beside in self.nearer(cell, order):
                if self.may_enter(sight, beside, order):
                    path.append(cell := beside)
                    break
        return path

    def count_steps(self, marches: list[March]) -> int:
        return sum(len(march.path) for march in marches)

    def count_stones(self, sight: Sight) -> int:
        return len(sight.seen)

    def count_attackers(self, marches: list[March]) -> int:
        return len(self.at_her_cell())

    def survivors(self) -> list[Warrior]:
        return [warrior for warrior in self.warriors if warrior.cell != self.medusa]

    def last_lines(self, route: list[Cell]) -> list[str]:
        return ["0" if route else "-1"]

    # Acting

    def play(self) -> str:
        route = self.route()
        self.emit("route", route)
        for cell in route:
            self.turn += 1
            self.walk(cell)
            if self.is_over():
                self.emit("arrive")
                self.checkpoint()
                break
            self.stomp()
            sight = self.gaze()
            self.end_turn(sight, self.march(sight))
        return "\n".join([*(" ".join(map(str, report)) for report in self.reports), *self.last_lines(route)])

    def walk(self, cell: Cell) -> None:
        start, self.medusa = self.medusa, cell
        self.sight, self.stones = None, set()
        self.emit("walk", start)

    def stomp(self) -> None:
        if stomped := self.stomped():
            self.warriors = [warrior for warrior in self.warriors if warrior not in stomped]
            self.emit("stomp", stomped)
        self.checkpoint()

    def gaze(self) -> Sight:
        sights = [self.look(way) for way in self.gaze_order()]
        self.sight = sight = max(sights, key=self.appeal)
        self.stones = set(self.petrified(sight))
        self.emit("gaze", sight, sights)
        self.checkpoint()
        return sight

    def march(self, sight: Sight) -> list[March]:
        marches = []
        for warrior in self.warriors:
            if warrior not in self.stones:
                marches.append(march := March(warrior, warrior.cell, self.path(sight, warrior.cell)))
                if march.path:
                    warrior.cell = march.path[-1]
                self.emit("march", sight, march)
        return marches

    def end_turn(self, sight: Sight, marches: list[March]) -> None:
        report = Report(self.count_steps(marches), self.count_stones(sight), self.count_attackers(marches))
        attackers = self.at_her_cell()
        self.warriors = self.survivors()
        if attackers:
            self.emit("attack", attackers)
        self.reports.append(report)
        self.emit("report", report)
        self.checkpoint()

    # For shrinking and testing

    def restart(self, length: int) -> Village | None:
        """From the cell before the park, through the park, and on to some new park."""
        if not (route := self.case.route()):
            return None
        home = [self.case.home, *route][-2]
        village = replace(self.case, home=home, warriors=tuple(warrior.cell for warrior in self.warriors))
        parks = [cell for cell, far in distances(home, village.roads).items() if far == length + 1]
        villages = (replace(village, park=park) for park in parks)
        return next((other for other in villages if other.route()[0] == self.medusa), None)

    def check_invariants(self) -> None:
        cells = cell_set(self.case.side, self.case.side, 0)
        assert self.medusa in self.case.roads, "Medusa is on a road"
        assert all(warrior.cell in cells for warrior in self.warriors), "every warrior is on the board"
        assert self.is_over() or not self.at_her_cell(), "nobody shares her cell"
        if sight := self.sight:
            seen = {warrior for warrior in self.warriors if self.in_sight(sight, warrior.cell)}
            assert seen == self.stones, "the warriors in her sight are the stones"
