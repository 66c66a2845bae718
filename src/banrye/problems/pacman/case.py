"""The input: `m t`, Pac-Man's `r c`, then each monster's `r c d`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from banrye.author.grid import Cell, all_cells
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import each, fewer, lower, nearer_corner

SIDE = 4
MOST_AT_START = 10


class Monster(NamedTuple):
    cell: Cell
    heading: int  # 1 is up, and the rest follow anticlockwise


@dataclass(frozen=True)
class Arena(Case):
    turns: int
    pacman: Cell
    monsters: tuple[Monster, ...]

    @classmethod
    def read(cls, reader: Reader) -> Arena:
        count, turns = reader.number("m", 1, MOST_AT_START), reader.number("t", 1, 25)
        reader.end_line()
        pacman = reader.cell(SIDE, SIDE)
        reader.end_line()
        monsters = []
        for _ in range(count):
            monsters.append(Monster(reader.cell(SIDE, SIDE), reader.number("d", 1, 8)))
            reader.end_line()
        return cls(turns, pacman, tuple(monsters))

    def lines(self) -> Iterator[Iterable[int]]:
        yield len(self.monsters), self.turns
        yield self.pacman
        yield from ((*cell, heading) for cell, heading in self.monsters)

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="몬스터 수", en="monsters"), len(self.monsters)),
            Measure(Text(ko="턴 수", en="turns"), self.turns),
        )

    def length(self) -> int:
        return self.turns

    def cut(self, length: int) -> Arena:
        return replace(self, turns=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Arena:
        # The crowd can double every turn. A few monsters leave turns with nothing to eat.
        if size == "small":
            count, turns = rng.randint(1, rng.choice((2, 4, MOST_AT_START))), rng.randint(1, 6)
        elif size == "medium":
            count, turns = rng.randint(1, MOST_AT_START), rng.randint(6, 12)
        else:
            count, turns = MOST_AT_START, 20  # some 100,000 monsters; near a million, accepted solutions take 10 s
        cells = all_cells(SIDE, SIDE)
        haunts = rng.sample(cells, rng.choice((3, len(cells), len(cells))))
        return cls(
            turns, rng.choice(cells), tuple(Monster(rng.choice(haunts), rng.randint(1, 8)) for _ in range(count))
        )

    @classmethod
    def edges(cls) -> Iterator[Arena]:
        yield cls(1, (1, 1), (Monster((4, 4), 1),) * MOST_AT_START)  # all alike, and out of reach
        yield cls(25, (1, 1), (Monster((1, 1), 1),))  # one monster, on Pac-Man's cell, for every turn
        yield cls(25, (3, 4), (Monster((3, 4), 8), Monster((1, 4), 6)))  # a crowd on the last turn

    def smaller(self) -> Iterator[Arena]:
        yield from map(self.cut, lower(self.turns, 1))
        yield from (replace(self, monsters=monsters) for monsters in fewer(self.monsters))
        yield from (replace(self, pacman=cell) for cell in nearer_corner(self.pacman))
        yield from (replace(self, monsters=monsters) for monsters in each(self.monsters, simpler))


def simpler(monster: Monster) -> Iterator[Monster]:
    yield from (Monster(cell, monster.heading) for cell in nearer_corner(monster.cell))
    yield from (Monster(monster.cell, heading) for heading in lower(monster.heading, 1))
