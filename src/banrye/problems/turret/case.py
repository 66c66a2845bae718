"""The input: `N M K`, then N rows of M powers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from random import Random

from banrye.author.grid import Cell, Grid, all_cells, make_grid
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import fewer, lower, plainer

MAX_POWER = 5000


@dataclass(frozen=True)
class Battery(Case):
    turns: int
    powers: Grid

    @property
    def rows(self) -> int:
        return len(self.powers)

    @property
    def columns(self) -> int:
        return len(self.powers[0])

    def turrets(self) -> int:
        return sum(map(bool, chain(*self.powers)))

    @classmethod
    def read(cls, reader: Reader) -> Battery:
        rows, columns = reader.number("N", 4, 10, sensible=3), reader.number("M", 4, 10, sensible=3)
        turns = reader.number("K", 1, 1000)
        reader.end_line()
        case = cls(turns, reader.grid(rows, columns, 0, MAX_POWER))
        if case.turrets() < 2:
            why = Text(ko="공격력이 0보다 큰 포탑이 둘 이상 있어야 합니다.", en="At least two powers must be above 0.")
            reader.fail(why, tokens=0)
        return case

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.rows, self.columns, self.turns
        yield from self.powers

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="포탑 수", en="turrets"), self.turrets()),
            Measure(Text(ko="턴 수", en="turns"), self.turns),
            Measure(Text(ko="행 수", en="rows"), self.rows),
            Measure(Text(ko="열 수", en="columns"), self.columns),
        )

    def length(self) -> int:
        return self.turns

    def cut(self, length: int) -> Battery:
        return replace(self, turns=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Battery:
        # A slip takes several turns to reach the greatest power, all that is printed. So small games are long too.
        if size == "small":
            rows, columns, turns = rng.randint(4, 5), rng.randint(4, 5), rng.randint(1, rng.choice((4, 10, 25)))
        elif size == "medium":
            rows, columns, turns = rng.randint(4, 10), rng.randint(4, 10), rng.randint(15, 80)
        else:
            rows, columns, turns = 10, 10, 1000
        stands = rng.choice((scattered, scattered, chequered, winding))(rng, rows, columns)
        powers = range(1, MAX_POWER + 1) if size == "max" else tying_powers(rng, rows + columns)
        return cls(turns, make_grid(rows, columns, lambda cell: rng.choice(powers) if stands(cell) else 0))

    @classmethod
    def edges(cls) -> Iterator[Battery]:
        def snake(cell: Cell) -> int:
            r, c = cell
            return 4000 + 10 * r + c if c < 10 and r < 10 and (r % 2 or c == (9 if r % 4 else 1)) else 0

        yield cls(1000, make_grid(10, 10, lambda cell: 4000))  # every tie, and every turn
        yield cls(30, make_grid(10, 10, snake))  # the longest path
        yield cls(1000, make_grid(4, 10, lambda cell: 9 * cell[0] + 7 * cell[1]))  # the widest board
        yield cls(1000, make_grid(10, 4, lambda cell: 9 * cell[0] + 7 * cell[1]))  # the tallest board
        yield cls(40, make_grid(10, 10, lambda cell: 1 if cell == (10, 10) else MAX_POWER))  # powers past 5000
        yield cls(1, make_grid(4, 4, lambda cell: MAX_POWER - (cell == (2, 3))))  # the strongest attacker

    def smaller(self) -> Iterator[Battery]:
        yield from map(self.cut, lower(self.turns, 1))
        yield from (replace(self, powers=rows) for rows in fewer(self.powers, 4))
        yield from (replace(self, powers=tuple(zip(*columns))) for columns in fewer(tuple(zip(*self.powers)), 4))
        yield from (replace(self, powers=powers) for powers in plainer(self.powers))
        yield from map(self.with_powers, lowered(sorted(set(chain(*self.powers)) - {0})))
        yield from (replace(self, powers=powers) for powers in plainer(self.powers, least=1))

    def with_powers(self, changes: dict[int, int]) -> Battery:
        return replace(self, powers=tuple(tuple(changes.get(power, power) for power in row) for row in self.powers))


def lowered(powers: list[int]) -> Iterator[dict[int, int]]:
    """Ways to lower equal powers alike, so that ties survive: by rank, by scale, then by closing one gap."""
    yield {power: rank for rank, power in enumerate(powers, 1)}
    yield from ({power: 1 + power // scale for power in powers} for scale in (100, 10, 2))
    for index, (below, power) in enumerate(zip([0, *powers], powers)):
        for less in lower(power, below + 1):
            yield {above: above - power + less for above in powers[index:]}


def tying_powers(rng: Random, boost: int) -> list[int]:
    """Uniform powers hardly ever tie. These do at the start, or after a boost or a repair."""
    base = rng.randint(1, rng.choice((3, 10, 40)))
    few = [rng.randint(1, 4 * boost) for _ in range(rng.randint(1, 4))]
    band = list(range(base, base + rng.randint(2, boost)))
    spaced = [base, *(base + boost * times - repairs for times in (1, 2) for repairs in (0, 1, 1, 2))]
    wide = list(range(1, rng.choice((30, 100, MAX_POWER))))
    return rng.choice((few, band, spaced, wide))


# Each layout says where turrets stand.


def scattered(rng: Random, rows: int, columns: int) -> Callable[[Cell], bool]:
    density = rng.uniform(0.15, 1)
    return lambda cell: rng.random() < density


def chequered(rng: Random, rows: int, columns: int) -> Callable[[Cell], bool]:
    """Few paths, and many diagonal neighbours: the attacker is often in its own blast."""
    colour, density = rng.randrange(2), rng.uniform(0.4, 1)
    return lambda cell: rng.random() < (density if sum(cell) % 2 == colour else 0.1)


def winding(rng: Random, rows: int, columns: int) -> Callable[[Cell], bool]:
    """One random walk, so that lasers bend, wrap, and lose their way as turrets break."""
    r, c = rng.choice(all_cells(rows, columns))
    walked = set()
    for _ in range(rng.randint(4, rows * columns)):
        walked.add((r % rows + 1, c % columns + 1))
        r, c = rng.choice(((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
    return walked.__contains__
