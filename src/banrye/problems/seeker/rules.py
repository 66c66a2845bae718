"""The reference. A turn costs O(m)."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from banrye.author.grid import CLOCKWISE, DOWN, RIGHT, Cell, Way, cell_set, opposite, step, toward
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.seeker.case import ALONG_ROW, Playground, centre

RULES = (
    Rule(
        "start",
        Text(
            ko="술래는 가운데에서 위를 보고 시작합니다. 도망자는 d = 1이면 오른쪽, d = 2이면 아래를 봅니다.",
            en="The seeker begins in the middle, looking up. Runners look right if d = 1, and down if d = 2.",
        ),
    ),
    Rule(
        "turn",
        Text(
            ko="매 턴 도망자들이 동시에 움직이고, 술래가 한 칸 간 다음, 앞을 살핍니다.",
            en="A turn is the runners' move, made together, then the seeker's step, then his look.",
        ),
    ),
    Rule(
        "range",
        Text(
            ko="아직 움직이지 않은 술래와의 맨해튼 거리가 0 이상 3 이하인 도망자만 움직이고, 나머지는 그대로 있습니다.",
            en="Only runners at a Manhattan distance of 0 to 3 from the seeker, before his step, move. Nothing "
            "changes for the rest.",
        ),
    ),
    Rule(
        "bounce",
        Text(
            ko="앞이 격자 밖인 도망자는 움직이기 전에 뒤로 돌고, 그 뒤로도 그쪽을 봅니다.",
            en="A runner who would leave the board turns about before he moves, and stays turned.",
        ),
    ),
    Rule(
        "flee",
        Text(
            ko="도망자는 보는 쪽으로 한 칸 가되, 그 칸에 술래가 있으면 제자리입니다. "
            "나무나 다른 도망자와는 겹쳐도 됩니다.",
            en="A runner goes one cell the way he looks. Only the seeker on that cell holds him back: he may share "
            "one with a tree or with other runners.",
        ),
    ),
    Rule(
        "spiral",
        Text(
            ko="술래는 한 턴에 한 칸씩 시계 방향 달팽이 모양(위 1, 오른쪽 1, 아래 2, 왼쪽 2, ...)으로 "
            "(1, 1)까지 갑니다.",
            en="A cell each turn, the seeker winds clockwise (1 up, 1 right, 2 down, 2 left, ...) out to (1, 1).",
        ),
    ),
    Rule(
        "return",
        Text(
            ko="(1, 1)에 닿으면 쉬지 않고 온 길을 되짚어 가운데로 가고, 거기서 바로 다시 나갑니다.",
            en="From (1, 1) he retraces his steps to the middle and sets out again, with no pause at either end.",
        ),
    ),
    Rule(
        "face",
        Text(
            ko="술래는 한 칸 가자마자 다음에 갈 쪽을 봅니다. (1, 1)에서는 아래, 가운데에서는 위입니다.",
            en="As soon as he has stepped, he looks where he will go next. "
            "At (1, 1) that is down, and in the middle up.",
        ),
    ),
    Rule(
        "sight",
        Text(
            ko="시야는 술래가 선 칸을 포함해 앞으로 3칸이고, 격자 끝에서 잘립니다.",
            en="His view is 3 cells long, begins with his own, and ends early at the edge.",
        ),
    ),
    Rule(
        "hide",
        Text(
            ko="나무는 그 칸의 도망자만 숨깁니다. 술래와 같은 칸이어도 숨기고, 뒤의 칸은 가리지 않습니다.",
            en="A tree hides whoever is on its cell, even with the seeker there, and nobody else.",
        ),
    ),
    Rule(
        "catch",
        Text(
            ko="t턴에 보인 도망자는 모두 잡혀서 빠지고, 한 명마다 t점입니다.",
            en="All who are seen on turn t are out, and each is worth t points.",
        ),
    ),
)

RANGE, SIGHT = 3, 3


@dataclass(eq=False, slots=True)
class Runner:
    number: int
    cell: Cell
    facing: Way


class Flight(NamedTuple):
    runner: Runner
    way: Way
    to: Cell
    bounced: bool


def walked(start: Cell, legs: Iterable[tuple[Way, int]]) -> list[Cell]:
    cells = [start]
    for way, length in legs:
        cells += [step(cells[-1], way, far) for far in range(1, length + 1)]
    return cells


@cache
def spiral(side: int) -> list[Cell]:
    """Every cell, from the centre to (1, 1)."""
    return walked(centre(side), ((CLOCKWISE[leg % 4], min(leg // 2 + 1, side - 1)) for leg in range(2 * side - 1)))


class HideAndSeek(Game[Playground]):
    RULES = RULES

    def __init__(self, case: Playground) -> None:
        super().__init__(case)
        self.cells = cell_set(case.side, case.side)
        self.trees = frozenset(case.trees)
        self.runners = [Runner(n, cell, self.first_facing(d)) for n, (cell, d) in enumerate(case.runners, 1)]
        self.route = spiral(case.side)[:-1] + self.way_back()[:-1]  # one whole lap
        self.seeker, self.facing = self.route[0], self.stride(1)
        self.score = 0

    # Deciding

    def first_facing(self, d: int) -> Way:
        return RIGHT if d == ALONG_ROW else DOWN

    def within(self, distance: int, cell: Cell) -> list[Runner]:
        r, c = cell
        return [runner for runner in self.runners if abs(runner.cell[0] - r) + abs(runner.cell[1] - c) <= distance]

    def alarmed(self) -> list[Runner]:
        return self.within(RANGE, self.seeker)

    def is_inside(self, cell: Cell) -> bool:
        return cell in self.cells

    def flight(self, runner: Runner) -> Flight:
        bounced = not self.is_inside(step(runner.cell, runner.facing))
        way = opposite(runner.facing) if bounced else runner.facing
        return Flight(runner, way, step(runner.cell, way), bounced)

    def is_blocked(self, flight: Flight) -> bool:
        return flight.to == self.seeker

    def way_back(self) -> list[Cell]:
        return spiral(self.case.side)[::-1]

    def post(self, turn: int) -> Cell:
        """Where the seeker's step of a turn takes him."""
        return self.route[turn % len(self.route)]

    def stride(self, turn: int) -> Way:
        return toward(self.post(turn - 1), self.post(turn))

    def gaze(self) -> Way:
        return self.stride(self.turn + 1)

    def ahead(self, distances: range) -> list[Cell]:
        return [cell for far in distances if (cell := step(self.seeker, self.facing, far)) in self.cells]

    def sight(self) -> list[Cell]:
        return self.ahead(range(SIGHT))

    def uncovered(self, sight: list[Cell]) -> list[Cell]:
        return [cell for cell in sight if cell not in self.trees]

    def seen(self, sight: list[Cell]) -> list[Runner]:
        cells = self.uncovered(sight)
        return [runner for runner in self.runners if runner.cell in cells]

    def points(self, caught: list[Runner]) -> int:
        return self.turn * len(caught)

    # Acting

    def play(self) -> str:
        while self.turn < self.case.turns:
            self.turn += 1
            self.move_runners()
            self.move_seeker()
            self.look()
        return str(self.score)

    def move_runners(self) -> None:
        alarmed = self.alarmed()
        self.emit("alarm", alarmed)
        for runner in alarmed:
            self.flee(self.flight(runner))
        self.checkpoint()

    def flee(self, flight: Flight) -> None:
        flight.runner.facing = flight.way
        if self.is_blocked(flight):
            self.emit("blocked", flight)
        else:
            flight.runner.cell = flight.to
            self.emit("flee", flight)

    def move_seeker(self) -> None:
        self.seeker = self.post(self.turn)
        self.facing = self.gaze()
        self.emit("step", self.stride(self.turn))
        self.checkpoint()

    def look(self) -> None:
        sight = self.sight()
        caught = self.seen(sight)
        self.score += self.points(caught)
        self.remove(caught)
        self.emit("look", sight, caught)
        self.checkpoint()

    def remove(self, gone: list[Runner]) -> None:
        if gone:
            self.runners = [runner for runner in self.runners if runner not in gone]

    # For testing

    def check_invariants(self) -> None:
        assert self.seeker in self.cells, "the seeker is on the board"
        for runner in self.runners:
            start, d = self.case.runners[runner.number - 1]
            axis = 0 if d == ALONG_ROW else 1
            assert runner.cell in self.cells, "every runner is on the board"
            assert runner.cell[axis] == start[axis], "a runner keeps to his own row or column"
