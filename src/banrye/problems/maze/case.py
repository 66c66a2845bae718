"""The input: `N M K`, the N rows of the maze (0 is floor, more a wall), each runner's `r c`, then the exit's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from banrye.author.grid import Cell, Grid, all_cells, make_grid
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import crops, each, fewer, lower, nearer_corner, plainer


@dataclass(frozen=True)
class Layout(Case):
    seconds: int
    walls: Grid
    runners: tuple[Cell, ...]
    exit: Cell

    @property
    def side(self) -> int:
        return len(self.walls)

    @classmethod
    def read(cls, reader: Reader) -> Layout:
        side = reader.number("N", 4, 10, sensible=2)
        count = reader.number("M", 1, 10)
        seconds = reader.number("K", 1, 100)
        reader.end_line()
        walls = reader.grid(side, side, 0, 9)
        cells = []
        for _ in range(count + 1):
            r, c = reader.cell(side, side)
            if walls[r - 1][c - 1]:
                message = Text(
                    ko="이 칸은 벽입니다. 참가자와 출구는 빈 칸에 있어야 합니다.",
                    en="This cell is a wall. Runners and the exit start on the floor.",
                )
                reader.fail(message, tokens=2)
            cells.append((r, c))
            reader.end_line()
        return cls(seconds, walls, tuple(cells[:-1]), cells[-1])

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, len(self.runners), self.seconds
        yield from self.walls
        yield from self.runners
        yield self.exit

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="참가자 수", en="runners"), len(self.runners)),
            Measure(Text(ko="시간(초)", en="seconds"), self.seconds),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
        )

    def weight(self) -> tuple[int, ...]:
        """A wall less is worth more than any lower number."""
        size, numbers, total = super().weight()
        return size, numbers, sum(wall > 0 for row in self.walls for wall in row), total

    def length(self) -> int:
        return self.seconds

    def cut(self, length: int) -> Layout:
        return replace(self, seconds=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Layout:
        if size == "small":
            side, count, seconds = rng.choice((4, 4, 5, 5, 6)), rng.randint(1, 5), rng.randint(1, rng.choice((3, 10)))
        elif size == "medium":
            side, count, seconds = rng.randint(6, 10), rng.randint(4, 10), rng.randint(10, 50)
        else:
            side, count, seconds = 10, 10, 100
        exit, runners = rng.choice((scattered, scattered, ringed, ringed, stacked, facing))(rng, side, count)
        # Games are short unless thick walls keep the runners in.
        share, strongest = (0.95, 9) if size == "max" else (rng.choice((0, 0.2, 0.5, 0.9)), rng.choice((1, 3, 9)))
        weakest, floor = rng.choice((1, strongest)), {exit, *runners}

        def wall(cell: Cell) -> int:
            return rng.randint(weakest, strongest) if cell not in floor and rng.random() < share else 0

        return cls(seconds, make_grid(side, side, wall), tuple(runners), exit)

    @classmethod
    def edges(cls) -> Iterator[Layout]:
        yield walled_in(1, (10, 10), ((1, 1),))  # the greatest distance, and the whole board turns
        yield walled_in(100, (1, 1), ((10, 10),) * 10)  # everyone on one cell
        yield walled_in(100, (1, 10), tuple((10, c) for c in range(1, 11)))  # the thickest walls
        yield walled_in(100, (5, 5), ((4, 5), (5, 4), (5, 6), (6, 5)))  # over in the first second

    def smaller(self) -> Iterator[Layout]:
        yield from map(self.cut, lower(self.seconds, 1))
        yield from (replace(self, runners=runners) for runners in fewer(self.runners))
        yield replace(self, walls=make_grid(self.side, self.side, lambda _: 0))
        for crop in crops(self.side, 4):
            yield Layout(self.seconds, crop.grid(self.walls), tuple(map(crop.cell, self.runners)), crop.cell(self.exit))
        yield from (replace(self, walls=walls) for walls in plainer(self.walls, least=1))
        yield from (replace(self, exit=cell) for cell in nearer_corner(self.exit))
        yield from (replace(self, runners=runners) for runners in each(self.runners, nearer_corner))


def reach(a: Cell, b: Cell) -> int:
    """One less than the side of the smallest square that holds both."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def walled_in(seconds: int, exit: Cell, runners: tuple[Cell, ...]) -> Layout:
    return Layout(seconds, make_grid(10, 10, lambda cell: 0 if cell in (exit, *runners) else 9), runners, exit)


# Each layout gives the exit, and the cells of `count` runners.


def scattered(rng: Random, side: int, count: int) -> tuple[Cell, list[Cell]]:
    exit, *runners = rng.sample(all_cells(side, side), count + 1)
    return exit, runners


def ringed(rng: Random, side: int, count: int) -> tuple[Cell, list[Cell]]:
    """Runners about equally far from the exit, so that their squares tie."""
    exit, far = rng.choice(all_cells(side, side)), rng.randint(1, side // 2)
    ring = [cell for cell in all_cells(side, side) if far <= reach(cell, exit) <= far + 1]
    return exit, rng.sample(ring, min(count, len(ring)))


def stacked(rng: Random, side: int, count: int) -> tuple[Cell, list[Cell]]:
    exit, cells = scattered(rng, side, (count + 1) // 2)
    return exit, rng.choices(cells, k=count)


def facing(rng: Random, side: int, count: int) -> tuple[Cell, list[Cell]]:
    """The exit on one edge and the runners on the opposite one, so that the whole board may turn."""
    edge = rng.choice((1, side))
    cells = [(r, rng.randint(1, side)) for r in (edge, *[side + 1 - edge] * count)]
    exit, *runners = cells if rng.random() < 0.5 else [(c, r) for r, c in cells]
    return exit, runners
