"""The input: `n m`, the n rows of the board (1 is a base camp), then `r c` of each person's store."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from banrye.author.grid import CLOCKWISE, DIAGONALS, Cell, all_cells, by_cell, make_grid, manhattan
from banrye.core.text import Text, count
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import crops, each, fewer, lower, nearer_corner


@dataclass(frozen=True)
class Town(Case):
    """It has no `cut`: leaving out the later people changes the earlier ones' walks, so it stops no game early."""

    side: int
    camps: tuple[Cell, ...]
    stores: tuple[Cell, ...]  # of person 1, 2, ...

    @classmethod
    def read(cls, reader: Reader) -> Town:
        side = reader.number("n", 2, 15)
        people = reader.number("m", 1, min(side * side, 30))
        reader.end_line()
        board = by_cell(reader.grid(side, side, 0, 1))
        camps = tuple(cell for cell, is_camp in board.items() if is_camp)
        found, most = len(camps), side * side - people
        if not people <= found <= most:
            message = Text(
                ko=f"베이스캠프가 {found}개입니다. m = {people}개 이상, n² - m = {most}개 이하여야 합니다.",
                en=f"The board has {count(found, 'base camp')}, and needs from m = {people} to n² - m = {most}.",
            )
            reader.fail(message, tokens=0)
        stores: list[Cell] = []
        for _ in range(people):
            store = reader.cell(side, side)
            if store in stores:
                reader.fail(Text(ko="편의점은 모두 달라야 합니다.", en="All stores must differ."), tokens=2)
            if board[store]:
                reader.fail(Text(ko="편의점이 베이스캠프와 겹칩니다.", en="This store is on a base camp."), tokens=2)
            stores.append(store)
            reader.end_line()
        return cls(side, camps, tuple(stores))

    def lines(self) -> Iterator[Iterable[int]]:
        camps = set(self.camps)
        yield self.side, len(self.stores)
        yield from make_grid(self.side, self.side, lambda cell: int(cell in camps))
        yield from self.stores

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="사람 수", en="people"), len(self.stores)),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
            Measure(Text(ko="베이스캠프 수", en="camps"), len(self.camps)),
        )

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Town:
        if size == "small":
            side = rng.choice((2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7))
            people = rng.randint(1 if rng.random() < 0.1 else 2, side + (side > 3))
        elif size == "medium":
            side = rng.randint(7, 12)
            people = rng.randint(5, 2 * side)
        else:
            side, people = 15, 30
        # Few camps make long walks, and only a long walk meets the cells that close on the way.
        spare = side * side - 2 * people
        camps = people + rng.randint(0, spare if rng.random() < 0.12 else min(spare, 2))
        cells = rng.choice((scattered, leaning, leaning, huddled, huddled))(rng, side)
        return cls(side, tuple(sorted(cells[:camps])), tuple(rng.sample(cells[-people:], people)))

    @classmethod
    def edges(cls) -> Iterator[Town]:
        cells = all_cells(15, 15)
        yield cls(2, ((1, 1), (2, 2)), ((1, 2), (2, 1)))  # the smallest board, full
        yield cls(15, ((15, 15),), ((1, 1),))  # the farthest camp
        yield cls(15, tuple(cell for cell in cells if cell not in cells[:210:7]), cells[:210:7])  # the most camps
        yield cls(8, all_cells(8, 8)[1:60:2], all_cells(8, 8)[:60:2])  # the most people, on the least board
        yield winding()

    def smaller(self) -> Iterator[Town]:
        yield from (replace(self, stores=self.stores[:people]) for people in lower(len(self.stores), 1))
        yield from (replace(self, camps=camps) for camps in fewer(self.camps, len(self.stores)))
        yield from (replace(self, stores=stores) for stores in fewer(self.stores))
        for crop in crops(self.side, 2):
            camps = tuple(sorted(set(map(crop.cell, self.camps))))
            yield Town(self.side - crop.width, camps, tuple(map(crop.cell, self.stores)))
        # A camp that its person no longer closes would draw somebody else, so the two go together.
        for store in self.stores:
            for camp in sorted(self.camps, key=lambda camp: manhattan(camp, store))[:4]:
                yield Town(self.side, without(self.camps, camp), without(self.stores, store))
        yield from (replace(self, stores=stores) for stores in each(self.stores, nearer_corner))


def without(cells: tuple[Cell, ...], gone: Cell) -> tuple[Cell, ...]:
    return tuple(cell for cell in cells if cell != gone)


def winding() -> Town:
    """29 people close three walls, around which the last must walk."""
    walls = [(4, c) for c in range(1, 15)] + [(8, c) for c in range(2, 16)] + [(12, c) for c in range(1, 15)]
    stubs = [(r, c) for c in (3, 7, 11) for r in (1, 2)] + [(r, c) for c in (3, 7, 11) for r in (14, 15)]
    closed = [*walls, *stubs, (5, 7), (6, 7), (9, 7), (10, 7)]
    return Town(15, tuple(sorted([*closed[::2], (15, 1)])), (*closed[1::2], (1, 1)))


# Each layout puts every cell in an order. The first become camps, and the last stores.


def scattered(rng: Random, side: int) -> list[Cell]:
    return rng.sample(all_cells(side, side), side * side)


def leaning(rng: Random, side: int) -> list[Cell]:
    """Camps toward one side or corner and stores toward the other, so that walks cross."""
    (down, right), blur = rng.choice(CLOCKWISE + DIAGONALS), side * rng.choice((0.6, 1, 1.5))
    return sorted(all_cells(side, side), key=lambda cell: cell[0] * down + cell[1] * right + rng.random() * blur)


def huddled(rng: Random, side: int) -> list[Cell]:
    """Stores close together, so that each one that closes is in the way of the next."""
    centre = rng.choice(all_cells(side, side))
    blur = rng.choice((1.5, 3, side))
    return sorted(all_cells(side, side), key=lambda cell: rng.random() * blur - manhattan(cell, centre))
