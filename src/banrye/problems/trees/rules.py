"""The reference. A year costs O(n²k)."""

from collections.abc import Container, Iterable
from functools import cache
from typing import NamedTuple

from banrye.author.grid import CLOCKWISE, DIAGONALS, Cell, Grid, Way, all_cells, by_cell, cell_set, make_grid, step
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.trees.case import MOST_TREES, WALL, Orchard

RULES = (
    Rule(
        "year",
        Text(
            ko="해마다 성장, 번식, 제초제 한 번의 순서로 진행합니다.",
            en="Every year the trees grow, then spread, and then one cell is sprayed.",
        ),
    ),
    Rule(
        "grow",
        Text(
            ko="나무가 있는 칸은 상하좌우에서 나무가 있는 칸의 수만큼 나무가 늘어납니다.",
            en="A cell with trees gets one more for each of the 4 cells beside it that has trees.",
        ),
    ),
    Rule(
        "free",
        Text(
            ko="번식은 벽도 제초제도 없고, 올해 번식 전에 나무도 없던 칸에만 됩니다.",
            en="Trees spread only to cells with no wall, no poison, and no trees before this year's spreading.",
        ),
    ),
    Rule(
        "seed",
        Text(
            ko="모든 칸이 동시에, 상하좌우의 그런 칸 f개에 (나무 수 // f)그루씩 더하고 자신은 줄지 않습니다. "
            "여러 칸에서 온 몫은 합치며, 몫이 0이면 빈 칸으로 남습니다.",
            en="At one moment, every cell gives (its trees // f) to each of the f such cells beside it, and keeps its "
            "own. Shares are summed, and shares of 0 leave a cell empty.",
        ),
    ),
    Rule(
        "ray",
        Text(
            ko="제초제는 뿌린 칸과 네 대각선으로 k칸까지 퍼지되, 벽이나 나무 없는 칸을 만나면 그 칸까지만 덮습니다.",
            en="Poison takes the sprayed cell and runs up to k cells along each diagonal. A wall or a treeless cell "
            "still gets it, but lets it no farther.",
        ),
    ),
    Rule(
        "pick",
        Text(
            ko="나무가 있는 칸(올해 생긴 칸 포함) 중 가장 많이 박멸되는 칸에 뿌립니다. "
            "같으면 행, 그다음 열이 작은 쪽입니다.",
            en="Of the cells with trees, this year's too, the one that kills most is sprayed. On a tie the smaller "
            "row wins, then the smaller column.",
        ),
    ),
    Rule(
        "kill",
        Text(
            ko="덮인 칸의 나무는 모두 사라져 답에 더해집니다. 벽은 그대로입니다.",
            en="Every tree that the poison reaches dies, and counts toward the answer. A wall is left as it is.",
        ),
    ),
    Rule(
        "poison",
        Text(
            ko="y년에 덮인 칸에는 y + c년까지 번식할 수 없고, 그 이듬해부터 다시 됩니다.",
            en="Poison from year y keeps trees out up to and including year y + c.",
        ),
    ),
    Rule(
        "renew",
        Text(
            ko="제초제가 남은 칸이 또 덮이면 c년을 새로 셉니다. 기간은 쌓이지 않습니다.",
            en="Fresh poison on old restarts the c years, rather than adding to them.",
        ),
    ),
    Rule(
        "bare",
        Text(
            ko="나무가 하나도 없으면 그해부터는 답이 늘지도 줄지도 않습니다.",
            en="Once there are no trees, the answer stays as it is.",
        ),
    ),
)

Share = tuple[Cell, int]  # a free cell, and the trees that one neighbour gives it


class Spray(NamedTuple):
    origin: Cell
    rays: list[list[Cell]]
    haul: int

    def cells(self) -> list[Cell]:
        return [self.origin, *(cell for ray in self.rays for cell in ray)]


@cache
def lines(side: int, ways: tuple[Way, ...], reach: int) -> dict[Cell, list[list[Cell]]]:
    """From each cell, the next `reach` cells of the board in each way that has any."""
    board = cell_set(side, side)

    def line(cell: Cell, way: Way) -> list[Cell]:
        return [ahead for far in range(1, reach + 1) if (ahead := step(cell, way, far)) in board]

    return {cell: [cells for way in ways if (cells := line(cell, way))] for cell in all_cells(side, side)}


@cache
def neighbours(side: int) -> dict[Cell, frozenset[Cell]]:
    return {cell: frozenset(line[0] for line in near) for cell, near in lines(side, CLOCKWISE, 1).items()}


class Weeding(Game[Orchard]):
    RULES = RULES
    TURN = Text(ko="년", en="year")

    def __init__(self, case: Orchard) -> None:
        super().__init__(case)
        board = by_cell(case.board)
        self.trees = {cell: trees for cell, trees in board.items() if trees > 0}  # wooded cells only
        self.soil = {cell for cell, trees in board.items() if trees != WALL}
        self.poison: dict[Cell, int] = {}  # the last year in which each sprayed cell is poisoned
        self.killed = 0
        self.beside = neighbours(case.side)
        self.diagonals = lines(case.side, DIAGONALS, min(case.reach, case.side))

    # Deciding

    def poisoned(self) -> set[Cell]:
        return {cell for cell, last in self.poison.items() if last >= self.turn}

    def free(self) -> set[Cell]:
        return self.soil.difference(self.trees, self.poisoned())

    def shares(self) -> list[Share]:
        free = self.free()
        return [
            (cell, trees // len(cells))
            for parent, trees in self.trees.items()
            if (cells := self.beside[parent] & free)
            for cell in cells
        ]

    def seedlings(self, shares: list[Share]) -> dict[Cell, int]:
        sums: dict[Cell, int] = {}
        for cell, trees in shares:
            sums[cell] = sums.get(cell, 0) + trees
        return sums

    def passable(self) -> Container[Cell]:
        """The cells that let a ray go on."""
        return self.trees

    def rays(self, origin: Cell, passable: Container[Cell]) -> list[list[Cell]]:
        return [
            line[: next((far for far, cell in enumerate(line, 1) if cell not in passable), None)]
            for line in self.diagonals[origin]
        ]

    def origins(self) -> Iterable[Cell]:
        return self.trees

    def hauls(self) -> dict[Cell, int]:
        """What a spray would kill from each cell. This is most of a year's work, so it builds no rays."""
        worth = self.worth()
        hauls = {}
        for origin in self.origins():
            haul = worth.get(origin, 0)
            for line in self.diagonals[origin]:
                for cell in line:
                    if (trees := worth.get(cell)) is None:
                        break
                    haul += trees
            hauls[origin] = haul
        return hauls

    def worth(self) -> dict[Cell, int]:
        """The cells that let a ray go on when it is counted, with their trees."""
        return self.trees

    def break_tie(self, tied: list[Cell]) -> Cell:
        return min(tied)

    def doused(self, spray: Spray) -> list[Cell]:
        return [cell for cell in spray.cells() if cell in self.soil]

    def last_year(self, cell: Cell) -> int:
        """Of poison that is sprayed on the cell now."""
        return self.turn + self.case.lasting

    # Acting

    def play(self) -> str:
        while self.turn < self.case.years:
            self.turn += 1
            if self.trees:
                self.grow()
                self.seed()
                self.spray(self.aim())
            else:
                self.lie_bare()
            self.checkpoint()
        return str(self.killed)

    def grow(self) -> None:
        wooded = set(self.trees)
        gains = {cell: len(self.beside[cell] & wooded) for cell in self.trees}
        self.trees = {cell: trees + gains[cell] for cell, trees in self.trees.items()}
        self.emit("grow", gains)
        self.checkpoint()

    def seed(self) -> None:
        shares = self.shares()
        self.trees.update({cell: trees for cell, trees in self.seedlings(shares).items() if trees})
        self.emit("seed", shares)
        self.checkpoint()

    def aim(self) -> Spray:
        hauls = self.hauls()
        most = max(hauls.values())
        tied = [cell for cell, haul in hauls.items() if haul == most]
        origin = self.break_tie(tied)
        spray = Spray(origin, self.rays(origin, self.passable()), most)
        self.emit("pick", spray, tied)
        return spray

    def spray(self, spray: Spray) -> None:
        self.killed += spray.haul
        self.poison |= {cell: self.last_year(cell) for cell in self.doused(spray)}
        for cell in spray.cells():
            self.trees.pop(cell, None)
        self.emit("kill", spray)

    def lie_bare(self) -> None:
        self.emit("bare")

    # For shrinking and testing

    def grey_zone(self) -> Text | None:
        if self.soil:
            return None
        return Text(
            ko="모든 칸이 벽이어서 제초제를 뿌릴 곳이 없습니다.",
            en="With a wall on every cell, there is nowhere to spray.",
        )

    def board(self) -> Grid:
        side = self.case.side
        return make_grid(side, side, lambda cell: self.trees.get(cell, 0) if cell in self.soil else WALL)

    def restart(self, length: int) -> Orchard:
        board = tuple(tuple(min(trees, MOST_TREES) for trees in row) for row in self.board())
        return Orchard(length, self.case.reach, self.case.lasting, board)

    def check_invariants(self) -> None:
        assert self.soil == {cell for cell, trees in by_cell(self.case.board).items() if trees != WALL}, "walls stay"
        assert self.soil.issuperset(self.trees), "no tree stands on a wall"
        assert self.poisoned().isdisjoint(self.trees), "no tree stands in poison"
        assert all(trees > 0 for trees in self.trees.values()), "a wooded cell has trees"
