"""The input: `N M P C D`, the cell of Rudolph, then `id r c` for each santa, in any order of id."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from banrye.author.grid import CLOCKWISE, DIAGONALS, Cell, all_cells, cell_set, squared_distance, step
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import crops, each, fewer, lower, nearer_corner

Start = tuple[int, Cell]  # a santa's id and cell


@dataclass(frozen=True)
class Field(Case):
    side: int
    turns: int
    rudolph_power: int
    santa_power: int
    rudolph: Cell
    santas: tuple[Start, ...]  # in the order of the input's lines

    @classmethod
    def read(cls, reader: Reader) -> Field:
        side = reader.number("N", 3, 50, sensible=2)
        turns = reader.number("M", 1, 1000)
        count = reader.number("P", 1, 30)
        powers = reader.number("C", 1, side), reader.number("D", 1, side)
        reader.end_line()
        rudolph = reader.cell(side, side)
        reader.end_line()
        santas: dict[int, Cell] = {}
        for _ in range(count):
            number = reader.number("id", 1, count)
            if number in santas:
                reader.fail(Text(ko=f"산타 {number}번이 두 번 나옵니다.", en=f"Santa {number} is listed twice."))
            cell = reader.cell(side, side)
            if cell == rudolph or cell in santas.values():
                reader.fail(Text(ko="시작 칸은 모두 달라야 합니다.", en="All starting cells must differ."), tokens=2)
            santas[number] = cell
            reader.end_line()
        return cls(side, turns, *powers, rudolph, tuple(santas.items()))

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, self.turns, len(self.santas), self.rudolph_power, self.santa_power
        yield self.rudolph
        yield from ((number, *cell) for number, cell in self.santas)

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="산타 수", en="santas"), len(self.santas)),
            Measure(Text(ko="턴 수", en="turns"), self.turns),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
        )

    def length(self) -> int:
        return self.turns

    def cut(self, length: int) -> Field:
        return replace(self, turns=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Field:
        if size == "small":
            side, turns, count = rng.randint(3, 7), rng.randint(1, rng.choice((3, 10))), rng.randint(1, 7)
        elif size == "medium":
            side, turns, count = rng.randint(6, 16), rng.randint(10, 60), rng.randint(5, 30)
        else:
            side, turns, count = 50, 1000, 30
        # Short flights end among the other santas, and chains are where most rare bugs are.
        rudolph_power, santa_power = (rng.randint(1, rng.choice((2, 3, side))) for _ in range(2))
        rudolph, *cells = rng.choice((scattered, crowded, lined_up, lined_up, far_apart))(rng, side, count)
        numbers = list(range(1, count + 1))
        if rng.random() < 0.3:
            rng.shuffle(numbers)
        return cls(side, turns, rudolph_power, santa_power, rudolph, tuple(zip(numbers, cells)))

    @classmethod
    def edges(cls) -> Iterator[Field]:
        yield cls(50, 1000, 50, 50, (1, 1), ((1, (50, 50)),))  # the greatest distance
        yield cls(50, 1000, 1, 1, (25, 1), numbered((25, c) for c in range(2, 32)))  # the longest chain
        yield cls(6, 1000, 1, 1, (1, 1), numbered(all_cells(6, 6)[6:]))  # the fullest board
        yield cls(50, 1000, 2, 1, (25, 25), numbered(all_cells(50, 50)[::84]))  # lasts every turn

    def smaller(self) -> Iterator[Field]:
        yield from map(self.cut, lower(self.turns, 1))
        yield from (replace(self, santas=renumbered(santas)) for santas in fewer(self.santas))
        for crop in crops(self.side, 3):
            side = self.side - crop.width
            santas = tuple((number, crop.cell(cell)) for number, cell in self.santas)
            powers = min(self.rudolph_power, side), min(self.santa_power, side)
            yield Field(side, self.turns, *powers, crop.cell(self.rudolph), santas)
        # If ids stay out of order after this, their order is part of the fault.
        yield replace(self, santas=tuple(sorted(self.santas)))
        yield from (replace(self, rudolph_power=power) for power in lower(self.rudolph_power, 1))
        yield from (replace(self, santa_power=power) for power in lower(self.santa_power, 1))
        yield from (replace(self, rudolph=cell) for cell in nearer_corner(self.rudolph))
        for santas in each(self.santas, lambda santa: ((santa[0], cell) for cell in nearer_corner(santa[1]))):
            yield replace(self, santas=santas)


def numbered(cells: Iterable[Cell]) -> tuple[Start, ...]:
    return tuple(enumerate(cells, 1))


def renumbered(santas: tuple[Start, ...]) -> tuple[Start, ...]:
    """With ids from 1 up again, in the same order."""
    ids = sorted(number for number, _ in santas)
    return tuple((ids.index(number) + 1, cell) for number, cell in santas)


# Each layout gives Rudolph's cell, then those of `count` santas.


def scattered(rng: Random, side: int, count: int) -> list[Cell]:
    return rng.sample(all_cells(side, side), count + 1)


def crowded(rng: Random, side: int, count: int) -> list[Cell]:
    rudolph = rng.choice(all_cells(side, side))
    return [rudolph, *around(rng, side, count, rudolph, rudolph)]


def lined_up(rng: Random, side: int, count: int) -> list[Cell]:
    """Most santas on two of Rudolph's lines, where flights and chains run."""
    rudolph, *others = scattered(rng, side, count)
    lines = [step(rudolph, way, far) for way in rng.sample(CLOCKWISE + DIAGONALS, 2) for far in range(1, side)]
    in_line = [cell for cell in lines if cell in cell_set(side, side) and rng.random() < 0.85]
    return [rudolph, *rng.sample(list(dict.fromkeys(in_line + others))[:count], count)]


def far_apart(rng: Random, side: int, count: int) -> list[Cell]:
    """Opposite corners, to pass a small "infinity"; sometimes with one santa who is soon out."""
    r, c = rudolph = rng.choice((1, side)), rng.choice((1, side))
    cells = around(rng, side, count, (side + 1 - r, side + 1 - c), rudolph)
    if rng.random() < 0.5:
        cells[rng.randrange(count)] = around(rng, side, 1, rudolph, rudolph)[0]
    return [rudolph, *cells]


def around(rng: Random, side: int, count: int, centre: Cell, rudolph: Cell) -> list[Cell]:
    nearest = sorted(all_cells(side, side), key=lambda cell: squared_distance(cell, centre))
    return rng.sample([cell for cell in nearest[: 2 * count + 2] if cell != rudolph], count)
