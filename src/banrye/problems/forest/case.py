"""The input: `R C K`, then `c d` for each golem: where it starts, and which way its exit points."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import each, fewer, lower


class Start(NamedTuple):
    column: int
    exit: int  # 0 north, 1 east, 2 south, 3 west


@dataclass(frozen=True)
class Woods(Case):
    rows: int
    columns: int
    golems: tuple[Start, ...]

    @classmethod
    def read(cls, reader: Reader) -> Woods:
        rows, columns = reader.number("R", 5, 70, sensible=3), reader.number("C", 5, 70, sensible=3)
        count = reader.number("K", 1, 1000)
        reader.end_line()
        golems = []
        for _ in range(count):
            golems.append(Start(reader.number("c", 2, columns - 1), reader.number("d", 0, 3)))
            reader.end_line()
        return cls(rows, columns, tuple(golems))

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.rows, self.columns, len(self.golems)
        yield from self.golems

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="골렘 수", en="golems"), len(self.golems)),
            Measure(Text(ko="행 수", en="rows"), self.rows),
            Measure(Text(ko="열 수", en="columns"), self.columns),
        )

    def length(self) -> int:
        return len(self.golems)

    def cut(self, length: int) -> Woods:
        return replace(self, golems=self.golems[:length])

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Woods:
        if size == "small":
            rows, columns = rng.randint(5, rng.choice((8, 16))), rng.randint(5, 10)
            count = rng.randint(2, rows * columns // 5)  # up to a little more than the forest holds
        elif size == "medium":
            rows, columns, count = rng.randint(8, 20), rng.randint(8, 20), rng.randint(30, 150)
        else:
            (rows, columns), count = rng.choice(((70, 70), (70, 70), (70, 9), (9, 70))), 1000
        # A few repeated columns build heaps that reach the top. Column 2 would put most long games in the grey zone.
        starts = list(range(2 if size == "small" or rng.random() < 0.3 else 3, columns))
        if rng.random() < 0.4:
            starts = rng.choices(starts, k=3)
        return cls(rows, columns, tuple(Start(rng.choice(starts), rng.randrange(4)) for _ in range(count)))

    @classmethod
    def edges(cls) -> Iterator[Woods]:
        yield cls(70, 70, (Start(69, 2),))  # the farthest corner
        yield cls(70, 70, tuple(Start(35, n % 4) for n in range(1000)))  # the tallest heap
        yield cls(70, 70, tuple(Start(3 + n * 3 % 67, 2) for n in range(1000)))  # the fullest forest
        yield cls(5, 5, tuple(Start(3 + n % 2, n % 4) for n in range(1000)))  # cleared the most often

    def smaller(self) -> Iterator[Woods]:
        count = len(self.golems)
        yield from map(self.cut, lower(count, 1))
        # All before the last clearing can go, so try each tail that would about fit in the forest.
        tails = range(1, min(count, self.rows * self.columns // 5, 60))
        yield from (replace(self, golems=self.golems[-length:]) for length in tails)
        yield from (replace(self, golems=golems) for golems in fewer(self.golems))
        for rows in lower(self.rows, 5):
            yield replace(self, rows=rows)
            yield from (Woods(rows, self.columns, self.golems[gone:]) for gone in range(1, min(count, 4)))
        for columns in lower(self.columns, 5):
            for shift in (0, self.columns - columns):
                golems = (Start(min(max(column - shift, 2), columns - 1), exit) for column, exit in self.golems)
                yield Woods(self.rows, columns, tuple(golems))
        yield from (replace(self, golems=golems) for golems in each(self.golems, simpler))


def simpler(start: Start) -> Iterator[Start]:
    yield from (Start(start.column, exit) for exit in range(start.exit))
    yield from (Start(column, start.exit) for column in lower(start.column, 2))
