"""The reference. Monsters alike in cell and heading are one count, so a turn's cost does not grow with the crowd."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, islice, product

from banrye.author.grid import (
    DOWN,
    DOWN_LEFT,
    DOWN_RIGHT,
    LEFT,
    RIGHT,
    UP,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    Way,
    cell_set,
    step,
)
from banrye.core.text import Text
from banrye.problem import Game, Rule, Stuck
from banrye.problems.pacman.case import MOST_AT_START, SIDE, Arena, Monster

RULES = (
    Rule(
        "lay",
        Text(
            ko="턴이 시작되면 몬스터마다 제 칸에 같은 방향의 알을 낳습니다. 알은 길을 막지도, 먹히지도 않습니다.",
            en="As a turn starts, each monster lays an egg where it stands, facing as it does. An egg is in nobody's "
            "way, and is never eaten.",
        ),
    ),
    Rule(
        "move",
        Text(
            ko="몬스터는 격자 밖, 시체, 팩맨을 피할 때까지 반시계 방향으로 45도씩 돌고, 그 방향이 되어 한 칸 갑니다. "
            "8방향이 다 막히면 방향도 칸도 그대로입니다.",
            en="A monster turns anticlockwise, 45° at a time, past the edge, corpses and Pac-Man, then steps on and "
            "stays facing that way. If all eight ways are barred, it neither moves nor turns.",
        ),
    ),
    Rule(
        "route",
        Text(
            ko="팩맨은 먹을 것이 없어도 상하좌우로 꼭 세 칸을, 가장 많이 먹는 길로 갑니다. 간 칸에 또 갈 수 있지만 "
            "한 번만 셉니다. 같으면 첫 걸음부터 상, 좌, 하, 우 순입니다.",
            en="Even with nothing to eat, Pac-Man takes three steps, none diagonal, by the route that eats most. "
            "He may revisit a cell, which counts once. "
            "On a tie, step by step: up, left, down, right.",
        ),
    ),
    Rule(
        "eat",
        Text(
            ko="팩맨이 밟은 칸의 몬스터는 모두 먹힙니다. 시체는 몬스터가 먹힌 칸에만 남습니다.",
            en="He eats all the monsters on the cells that he enters. Only where he ate is a corpse left.",
        ),
    ),
    Rule(
        "decay",
        Text(
            ko="k턴에 생긴 시체는 k + 2턴까지 몬스터를 막습니다. 그 칸에서 또 먹히면 새로 셉니다.",
            en="A corpse from turn k bars monsters through turn k + 2. Another death there starts the wait afresh.",
        ),
    ),
    Rule(
        "hatch",
        Text(
            ko="턴이 끝나면 알은 시체나 팩맨이 있는 칸에서도 모두 몬스터가 됩니다.",
            en="All eggs hatch as the turn ends, whatever else is on their cell.",
        ),
    ),
)

HEADINGS = dict(enumerate((UP, UP_LEFT, LEFT, DOWN_LEFT, DOWN, DOWN_RIGHT, RIGHT, UP_RIGHT), 1))
CELLS = cell_set(SIDE, SIDE)
MOST_MONSTERS = 1_000_000
Route = tuple[Cell, ...]  # the cells entered


@cache
def routes_from(start: Cell, order: tuple[Way, ...] = (UP, LEFT, DOWN, RIGHT)) -> list[Route]:
    """Every way to take three steps, the winner of a tie first."""
    walks = (tuple(accumulate(ways, step, initial=start)) for ways in product(order, repeat=3))
    return [walk[1:] for walk in walks if CELLS.issuperset(walk)]


class Pacman(Game[Arena]):
    RULES = RULES

    def __init__(self, case: Arena) -> None:
        super().__init__(case)
        self.pacman = case.pacman
        self.monsters = Counter(case.monsters)
        self.eggs: Counter[Monster] = Counter()
        self.corpses: dict[Cell, int] = {}  # the last turn on which each is in the way
        self.ate_at_start = False  # whether the grey zone has been met

    # Deciding

    def crowd(self) -> dict[Cell, int]:
        """How many monsters each cell holds."""
        crowd = dict.fromkeys(CELLS, 0)
        for monster, count in self.monsters.items():
            crowd[monster.cell] += count
        return crowd

    def is_open(self, cell: Cell) -> bool:
        return cell in CELLS and cell not in self.corpses and cell != self.pacman

    def turns_tried(self) -> Sequence[int]:
        return range(8)

    def moved(self, monster: Monster) -> Monster:
        for turns in self.turns_tried():
            heading = (monster.heading + turns - 1) % 8 + 1
            if self.is_open(cell := step(monster.cell, HEADINGS[heading])):
                return Monster(cell, heading)
        return monster

    def gathered(self, moves: dict[Monster, Monster]) -> Counter[Monster]:
        monsters: Counter[Monster] = Counter()
        for before, after in moves.items():
            monsters[after] += self.monsters[before]
        return monsters

    def routes(self) -> Sequence[Route]:
        return routes_from(self.pacman)

    def appeal(self, route: Route, crowd: dict[Cell, int]) -> int:
        first, second, third = route
        return crowd[first] + crowd[second] + (third != first) * crowd[third]

    def choose(self, appeals: dict[Route, int]) -> Route:
        return max(appeals, key=appeals.__getitem__)

    def corpse_cells(self, route: Route, crowd: dict[Cell, int]) -> list[Cell]:
        return [cell for cell in route if crowd[cell]]

    def corpse_lasts_until(self, cell: Cell) -> int:
        return self.turn + 2

    # Acting

    def play(self) -> str:
        while self.turn < self.case.turns:
            self.turn += 1
            self.lay()
            self.move_monsters()
            self.move_pacman()
            self.decay()
            self.hatch()
        return str(self.monsters.total())

    def lay(self) -> None:
        self.eggs = self.monsters.copy()
        self.emit("lay")

    def move_monsters(self) -> None:
        moves = {monster: self.moved(monster) for monster in self.monsters}
        self.monsters = self.gathered(moves)
        self.emit("move", moves)
        self.checkpoint()

    def move_pacman(self) -> None:
        start, crowd = self.pacman, self.crowd()
        appeals = {route: self.appeal(route, crowd) for route in self.routes()}
        route = self.choose(appeals)
        self.emit("route", route, appeals)
        self.ate_at_start |= start in route and crowd[start] > 0
        self.pacman = route[-1] if route else start
        self.monsters = Counter(
            {monster: count for monster, count in self.monsters.items() if monster.cell not in route}
        )
        self.corpses |= {cell: self.corpse_lasts_until(cell) for cell in self.corpse_cells(route, crowd)}
        self.emit("eat", route, crowd)
        self.checkpoint()

    def decay(self) -> None:
        gone = [cell for cell, last_turn in self.corpses.items() if last_turn <= self.turn]
        for cell in gone:
            del self.corpses[cell]
        if gone:
            self.emit("decay", gone)

    def hatch(self) -> None:
        hatched, self.eggs = self.eggs, Counter()
        self.monsters.update(hatched)
        if self.monsters.total() > MOST_MONSTERS and not self.id:  # a promise about the input, not a rule of play
            turn = self.turn
            raise Stuck(
                Text(
                    ko=f"{turn}턴에 몬스터가 100만 마리를 넘습니다.",
                    en=f"Turn {turn} ends with over a million monsters.",
                )
            )
        self.emit("hatch", hatched)
        self.checkpoint()

    # For shrinking and testing

    def grey_zone(self) -> Text | None:
        if not self.ate_at_start:
            return None
        return Text(
            ko="팩맨이 몬스터가 남아 있는 출발 칸으로 되돌아옵니다.",
            en="Pac-Man's route leads back to where he set out, and a monster is still there.",
        )

    def restart(self, length: int) -> Arena:
        return Arena(length, self.pacman, tuple(islice(self.monsters.elements(), MOST_AT_START)))

    def check_invariants(self) -> None:
        assert CELLS.issuperset([self.pacman, *(monster.cell for monster in self.monsters)]), "all are on the board"
        assert all(self.monsters.values()), "no count is 0"
        assert all(0 <= last_turn - self.turn <= 2 for last_turn in self.corpses.values()), "corpses are recent"
