"""The input: `n m k c`, then the n rows of the board: each cell's count of trees, or -1 for a wall."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from random import Random

from banrye.author.grid import Grid, all_cells, make_grid
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import crops, lower, plainer

WALL, MOST_TREES = -1, 100


@dataclass(frozen=True)
class Orchard(Case):
    years: int
    reach: int
    lasting: int
    board: Grid

    @property
    def side(self) -> int:
        return len(self.board)

    @classmethod
    def read(cls, reader: Reader) -> Orchard:
        side, years = reader.number("n", 5, 20, sensible=1), reader.number("m", 1, 1000)
        reach, lasting = reader.number("k", 1, 20), reader.number("c", 1, 10)
        reader.end_line()
        return cls(years, reach, lasting, reader.grid(side, side, WALL, MOST_TREES))

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, self.years, self.reach, self.lasting
        yield from self.board

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="나무 칸 수", en="wooded cells"), sum(trees > 0 for trees in chain(*self.board))),
            Measure(Text(ko="햇수", en="years"), self.years),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
        )

    def length(self) -> int:
        return self.years

    def cut(self, length: int) -> Orchard:
        return replace(self, years=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Orchard:
        if size == "max":
            return cls(1000, rng.randint(1, 20), rng.randint(1, 10), scattered(rng, 20, rng.uniform(0.1, 0.3)))
        if size == "small":
            side, years = rng.choice((5, 5, 5, 6)), rng.randint(1, rng.choice((3, 6, 12)))
        else:
            side, years = rng.randint(6, 12), rng.randint(10, 40)
        # Poison runs out only in a game that lasts well past c.
        reach, lasting = rng.randint(1, rng.choice((2, side, 20))), rng.randint(1, rng.choice((2, 4, 10)))
        walls = rng.choice((0, 0.1, 0.2, 0.5))
        return cls(years, reach, lasting, rng.choice((scattered, scattered, dying))(rng, side, walls))

    @classmethod
    def edges(cls) -> Iterator[Orchard]:
        full = make_grid(20, 20, lambda cell: MOST_TREES)
        yield cls(30, 20, 10, full)  # the longest rays, and the longest poison
        yield cls(1000, 1, 1, make_grid(8, 8, lambda cell: MOST_TREES))  # counts grow for the most years
        yield cls(1000, 20, 10, make_grid(20, 20, lambda cell: 1 if cell == (20, 20) else 0))  # bare after a year
        yield cls(2, 1, 1, make_grid(5, 5, lambda cell: 0 if cell == (3, 3) else WALL))  # never a tree

    def smaller(self) -> Iterator[Orchard]:
        yield from map(self.cut, lower(self.years, 1))
        yield from (replace(self, board=crop.grid(self.board)) for crop in crops(self.side, 5))
        for lasting in lower(self.lasting, 1):  # poison that runs out sooner needs fewer years
            yield replace(self, years=self.years - self.lasting + lasting, lasting=lasting)
            yield replace(self, lasting=lasting)
        yield from (replace(self, reach=reach) for reach in lower(self.reach, 1))
        for scale in (10, 2):
            board = tuple(tuple(max(trees // scale, 1) if trees > 0 else trees for trees in row) for row in self.board)
            yield replace(self, board=board)
        yield from (replace(self, board=board) for board in plainer(self.board, least=1))


def scattered(rng: Random, side: int, walls: float) -> Grid:
    """Equal or tiny counts make ties, and shares of 0."""
    counts = rng.choice((range(1, MOST_TREES + 1), range(1, 13), range(1, 4), [rng.randint(1, 8)]))
    wooded = rng.uniform(0.1, 0.9)
    return make_grid(
        side, side, lambda cell: WALL if rng.random() < walls else rng.choice(counts) if rng.random() < wooded else 0
    )


def dying(rng: Random, side: int, walls: float) -> Grid:
    """So few trees that they may die out, and walls in the corners where a careless spray would then go."""
    cells = {corner: WALL for corner in ((1, 1), (side, side)) if rng.random() < 0.4}
    most = rng.choice((3, 3, 30))
    cells |= {cell: rng.randint(1, most) for cell in rng.sample(all_cells(side, side), rng.randint(0, 4))}
    return make_grid(side, side, lambda cell: cells.get(cell, WALL if rng.random() < walls else 0))
