"""The input: `n m h k`, then `r c d` for each runner, then `r c` for each tree."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from banrye.author.grid import Cell, all_cells, manhattan
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import each, fewer, lower, nearer_corner

ALONG_ROW, ALONG_COLUMN = 1, 2
Start = tuple[Cell, int]  # a runner's cell and d


@dataclass(frozen=True)
class Playground(Case):
    side: int
    turns: int
    runners: tuple[Start, ...]
    trees: tuple[Cell, ...]

    @classmethod
    def read(cls, reader: Reader) -> Playground:
        side = reader.number("n", 5, 99, sensible=3)
        if side % 2 == 0:
            reader.fail(Text(ko="n은 홀수여야 합니다.", en="n must be odd."))
        runner_count = reader.number("m", 1, side * side - 1, sensible=0)
        tree_count, turns = reader.number("h", 1, side * side, sensible=0), reader.number("k", 1, 100)
        reader.end_line()
        return cls(side, turns, read_runners(reader, side, runner_count), read_trees(reader, side, tree_count))

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, len(self.runners), len(self.trees), self.turns
        yield from ((*cell, d) for cell, d in self.runners)
        yield from self.trees

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="도망자 수", en="runners"), len(self.runners)),
            Measure(Text(ko="나무 수", en="trees"), len(self.trees)),
            Measure(Text(ko="턴 수", en="turns"), self.turns),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
        )

    def length(self) -> int:
        return self.turns

    def cut(self, length: int) -> Playground:
        return replace(self, turns=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Playground:
        # Only on a small board does the seeker get to (1, 1) and back, and only under trees do runners last that long.
        if size == "small":
            side, turns = 5, rng.randint(*rng.choice(((1, 4), (3, 23), (24, 55), (24, 100))))
            count = rng.randint(1, rng.choice((3, 8, 24)))
        elif size == "medium":
            side, turns = rng.choice((5, 7, 7, 7, 9, 9, 11, 15)), rng.randint(rng.choice((20, 96)), 100)
            count = rng.randint(side, min(side * side - 1, 80))
        else:
            side, turns, count = 99, 100, rng.randint(200, 400)
        cells = near_centre(side, 21)
        runners = [(cell, rng.choice((ALONG_ROW, ALONG_COLUMN))) for cell in rng.sample(cells[1:], count)]
        cover = rng.choice((0, 0.2, 0.5, 0.7) if turns < 24 else (0.1, 0.5, 0.7, 0.85))
        return cls(side, turns, tuple(runners), tuple(rng.sample(cells, max(1, int(cover * len(cells))))))

    @classmethod
    def edges(cls) -> Iterator[Playground]:
        def crowd(side: int) -> tuple[Start, ...]:
            return tuple((cell, 1 + sum(cell) % 2) for cell in all_cells(side, side) if cell != centre(side))

        yield cls(5, 100, crowd(5), all_cells(5, 5))  # a tree on every cell: nobody is ever seen
        corner = {(2, 1), (3, 1)}
        yield cls(7, 100, crowd(7), tuple(sorted(set(all_cells(7, 7)) - corner)))  # seen only round the turn at (1, 1)
        yield cls(99, 100, (((99, 99), ALONG_ROW), ((1, 1), ALONG_COLUMN)), ((99, 99),))  # nobody in range
        yield cls(99, 100, crowd(99), all_cells(99, 99)[::3])  # the most runners

    def smaller(self) -> Iterator[Playground]:
        yield from map(self.cut, lower(self.turns, 1))
        yield from (replace(self, runners=runners) for runners in fewer(self.runners))
        yield from (replace(self, trees=trees) for trees in fewer(self.trees))
        for rings in lower(self.side // 2, 2):
            inner = self.middle(2 * rings + 1)
            yield inner
            if self.turns >= (way_out := self.side**2 - 1):  # on a smaller board he turns back sooner
                yield inner.cut(self.turns - self.turns // way_out * (self.side**2 - inner.side**2))
        yield from (replace(self, trees=trees) for trees in each(self.trees, nearer_corner))
        for runners in each(self.runners, lambda runner: ((cell, runner[1]) for cell in nearer_corner(runner[0]))):
            yield replace(self, runners=runners)

    def middle(self, side: int) -> Playground:
        """With the outer rings taken off. What stood there moves to the new rim, where that is empty."""

        def moved(cell: Cell) -> Cell:
            r, c = (min(max(index - (self.side - side) // 2, 1), side) for index in cell)
            return r, c

        outer_first = sorted(self.runners, key=lambda runner: -manhattan(runner[0], centre(self.side)))
        runners = {moved(cell): d for cell, d in outer_first}
        return Playground(side, self.turns, tuple(runners.items()), tuple(dict.fromkeys(map(moved, self.trees))))


def centre(side: int) -> Cell:
    return side // 2 + 1, side // 2 + 1


def near_centre(side: int, widest: int) -> list[Cell]:
    """The centre, then the other cells of the square round it. In 100 turns nothing farther out can matter."""
    width = min(side, widest)
    return sorted(all_cells(width, width, 1 + (side - width) // 2), key=lambda cell: cell != centre(side))


def read_runners(reader: Reader, side: int, count: int) -> tuple[Start, ...]:
    runners: dict[Cell, int] = {}
    for _ in range(count):
        cell = reader.cell(side, side)
        if cell == centre(side):
            why = Text(
                ko="도망자는 술래가 있는 가운데 칸에서 시작할 수 없습니다.", en="No runner may start at the centre."
            )
            reader.fail(why, tokens=2)
        if cell in runners:
            reader.fail(Text(ko="두 도망자가 한 칸에서 시작합니다.", en="Two runners start on one cell."), tokens=2)
        runners[cell] = reader.number("d", ALONG_ROW, ALONG_COLUMN)
        reader.end_line()
    return tuple(runners.items())


def read_trees(reader: Reader, side: int, count: int) -> tuple[Cell, ...]:
    trees: dict[Cell, None] = {}
    for _ in range(count):
        cell = reader.cell(side, side)
        if cell in trees:
            reader.fail(Text(ko="두 나무가 한 칸에 있습니다.", en="Two trees share a cell."), tokens=2)
        trees[cell] = None
        reader.end_line()
    return tuple(trees)
