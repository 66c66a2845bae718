"""The input: `L N Q`, L rows of the floor, `r c h w k` for each knight, then `i d` for each order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from banrye.author.grid import Cell, Grid, Way, all_cells, make_grid
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import crops, each, fewer, lower, plainer

EMPTY, TRAP, WALL = range(3)


class Box(NamedTuple):
    """The rectangle that a knight covers."""

    top: int
    left: int
    height: int
    width: int

    @classmethod
    def between(cls, first: Cell, last: Cell) -> Box:
        return cls(*first, last[0] - first[0] + 1, last[1] - first[1] + 1)

    @property
    def first(self) -> Cell:
        return self.top, self.left

    @property
    def last(self) -> Cell:
        return self.top + self.height - 1, self.left + self.width - 1

    def cells(self) -> list[Cell]:
        return [(self.top + r, self.left + c) for r in range(self.height) for c in range(self.width)]

    def shifted(self, way: Way) -> Box:
        return Box(self.top + way[0], self.left + way[1], self.height, self.width)

    def overlaps(self, other: Box) -> bool:
        return -other.height < other.top - self.top < self.height and -other.width < other.left - self.left < self.width

    def fits(self, side: int) -> bool:
        return 1 <= self.top <= side - self.height + 1 and 1 <= self.left <= side - self.width + 1

    def covers(self, floor: Grid, code: int) -> int:
        """How many of its cells on the board hold `code`."""
        rows = floor[max(self.top - 1, 0) : max(self.top - 1 + self.height, 0)]
        left, right = max(self.left - 1, 0), max(self.left - 1 + self.width, 0)
        return sum([row[left:right].count(code) for row in rows])


Start = tuple[Box, int]  # a knight's rectangle and health
Order = tuple[int, int]  # a knight's id and a direction's code


@dataclass(frozen=True)
class Hall(Case):
    floor: Grid
    knights: tuple[Start, ...]
    orders: tuple[Order, ...]

    @property
    def side(self) -> int:
        return len(self.floor)

    @classmethod
    def read(cls, reader: Reader) -> Hall:
        side, count, length = (
            reader.number("L", 3, 40, sensible=1),
            reader.number("N", 1, 30),
            reader.number("Q", 1, 100),
        )
        reader.end_line()
        floor = reader.grid(side, side, EMPTY, WALL)
        knights: list[Start] = []
        for _ in range(count):
            box = Box(*reader.cell(side, side), reader.number("h", 1, side), reader.number("w", 1, side))
            if why := misplaced(box, floor, knights):
                reader.fail(why, tokens=4)
            knights.append((box, reader.number("k", 1, 100)))
            reader.end_line()
        orders = []
        for _ in range(length):
            orders.append((reader.number("i", 1, count), reader.number("d", 0, 3)))
            reader.end_line()
        return cls(floor, tuple(knights), tuple(orders))

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, len(self.knights), len(self.orders)
        yield from self.floor
        yield from ((*box, health) for box, health in self.knights)
        yield from self.orders

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="기사 수", en="knights"), len(self.knights)),
            Measure(Text(ko="명령 수", en="orders"), len(self.orders)),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
        )

    def length(self) -> int:
        return len(self.orders)

    def cut(self, length: int) -> Hall:
        return replace(self, orders=self.orders[:length])

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Hall:
        from banrye.problems.knights.layout import drawn_hall  # it plays the rules, which import this file

        if size == "small":
            return drawn_hall(rng, rng.randint(3, 7), rng.randint(2, 7), rng.randint(1, rng.choice((3, 9))))
        if size == "medium":
            return drawn_hall(rng, rng.randint(7, 15), rng.randint(5, 20), rng.randint(10, 50))
        return drawn_hall(rng, 40, 30, 100)

    @classmethod
    def edges(cls) -> Iterator[Hall]:
        traps = make_grid(40, 40, lambda cell: TRAP)
        striped = make_grid(40, 40, lambda cell: TRAP if cell[1] % 13 == 1 else EMPTY)
        sweep = ((1, 2),) * 11 + ((30, 0),) * 11
        # The longest chain is thin: searches that revisit a knight for each touching cell pass the judge, and
        # would never finish a wide one.
        yield cls(striped, tuple((Box(r, 1, 1, 1), 100) for r in range(1, 31)), (sweep * 5)[:100])
        yield cls(striped, tuple((Box(r, 1, 1, 40), 100) for r in (1, 2)), ((1, 2),) * 20)  # the widest contact
        to_far_corner = ((1, 1),) * 39 + ((2, 2),) * 39
        corner = (Box(1, 1, 1, 1), 100), (Box(1, 2, 1, 1), 100), (Box(2, 40, 1, 1), 100)
        yield cls(traps, corner, to_far_corner)  # the last row and column
        yield cls(traps, ((Box(1, 1, 1, 40), 1), (Box(2, 1, 38, 40), 100)), ((1, 2),))  # the heaviest blow
        full = tuple((Box(*cell, 1, 1), 1) for cell in all_cells(3, 3))
        yield cls(make_grid(3, 3, lambda cell: TRAP), full, tuple((5, d) for d in range(4)))  # no room

    def smaller(self) -> Iterator[Hall]:
        yield from map(self.cut, lower(len(self.orders), 1))
        yield from (self.after(len(self.orders) - left) for left in lower(len(self.orders), 1))
        yield from map(self.only, fewer(tuple(range(1, len(self.knights) + 1))))
        yield from (replace(self, orders=orders) for orders in fewer(self.orders))
        for crop in crops(self.side, 3):
            knights = tuple((Box.between(crop.cell(box.first), crop.cell(box.last)), k) for box, k in self.knights)
            yield Hall(crop.grid(self.floor), knights, self.orders)
        yield from (replace(self, floor=floor) for floor in plainer(self.floor))
        yield from (replace(self, knights=knights) for knights in each(self.knights, slighter))

    def only(self, kept: tuple[int, ...]) -> Hall:
        """With just these knights, numbered from 1 again, and their orders."""
        orders = tuple((kept.index(number) + 1, d) for number, d in self.orders if number in kept)
        return Hall(self.floor, tuple(self.knights[number - 1] for number in kept), orders)

    def after(self, played: int) -> Hall:
        """The rest of the game, from where the first orders leave it. `Game.restart` would not know the later ones."""
        from banrye.problems.knights.rules import Duel  # the rules import this file

        game = Duel(self.cut(played))
        game.play()
        rest = Hall(self.floor, tuple((knight.box, knight.health) for knight in game.knights), self.orders[played:])
        return rest.only(tuple(knight.number for knight in game.remaining()))


def misplaced(box: Box, floor: Grid, earlier: list[Start]) -> Text | None:
    n = len(earlier) + 1
    if not box.fits(len(floor)):
        return Text(ko=f"기사 {n}번이 격자를 벗어납니다.", en=f"Knight {n} sticks out of the board.")
    if box.covers(floor, WALL):
        return Text(ko=f"기사 {n}번이 벽 위에 있습니다.", en=f"Knight {n} stands on a wall.")
    for m, (other, _) in enumerate(earlier, 1):
        if box.overlaps(other):
            return Text(ko=f"기사 {n}번이 기사 {m}번과 겹칩니다.", en=f"Knight {n} overlaps knight {m}.")
    return None


def slighter(knight: Start) -> Iterator[Start]:
    """Trimmed from any side, or with less health."""
    box, health = knight
    for height in lower(box.height, 1):
        yield from ((box._replace(top=top, height=height), health) for top in (box.top, box.last[0] - height + 1))
    for width in lower(box.width, 1):
        yield from ((box._replace(left=left, width=width), health) for left in (box.left, box.last[1] - width + 1))
    yield from ((box, less) for less in lower(health, 1))
