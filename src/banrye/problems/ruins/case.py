"""The input: `K M`, the five rows of the board, then the M pieces of the wall."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from banrye.author.grid import manhattan
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import lower
from banrye.problems.ruins.board import CELLS, SIDE, Pieces, in_relics

KINDS = range(1, 8)
LONGEST_WALL = 300
NEAR = [(one, other) for one, other in combinations(range(len(CELLS)), 2) if manhattan(CELLS[one], CELLS[other]) <= 3]


@dataclass(frozen=True)
class Site(Case):
    turns: int
    pieces: Pieces
    wall: Pieces

    @classmethod
    def read(cls, reader: Reader) -> Site:
        turns, length = reader.number("K", 1, 10), reader.number("M", 10, LONGEST_WALL, sensible=3)
        reader.end_line()
        pieces = sum(reader.grid(SIDE, SIDE, 1, 7), ())
        if found := in_relics(pieces):
            cell = CELLS[min(found)]
            no_relic = Text(
                ko=f"처음에는 유물이 없어야 하는데 {cell} 칸에 있습니다.",
                en=f"The board must start with no relic, and has one at {cell}.",
            )
            reader.fail(no_relic, tokens=0)
        return cls(turns, pieces, reader.row(length, "wall[*]", 1, 7))

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.turns, len(self.wall)
        yield from (self.pieces[start : start + SIDE] for start in range(0, len(CELLS), SIDE))
        yield self.wall

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="턴 수", en="turns"), self.turns),
            Measure(Text(ko="벽면의 조각 수", en="wall pieces"), len(self.wall)),
        )

    def weight(self) -> tuple[int, ...]:
        """Low numbers are no easier to trace here. Few equal pieces near each other are: they make few relics."""
        on_board = sum(self.pieces[one] == self.pieces[other] for one, other in NEAR)
        on_wall = sum(self.wall[at + 1 : at + 5].count(piece) for at, piece in enumerate(self.wall))
        return self.turns + len(self.wall), on_board + on_wall

    def length(self) -> int:
        return self.turns

    def cut(self, length: int) -> Site:
        return replace(self, turns=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Site:
        # Few kinds on the board make large relics, and few on the wall long chains. All seven let a game stop early.
        board_kinds, wall_kinds = rng.choice(((3, 7), (4, 5), (4, 7), (5, 4), (7, 4), (7, 7), (7, 7), (7, 7)))
        if size == "small":
            turns = rng.randint(1, 6 if board_kinds == wall_kinds else 2)
        elif size == "medium":
            turns = rng.randint(3, 10)
        else:
            turns, board_kinds, wall_kinds = 10, rng.randint(3, 7), rng.randint(4, 5)
        length = rng.randint(10, 10 + 5 * turns) if size != "max" and rng.random() < 0.1 else ample(turns)
        kinds = rng.sample(KINDS, len(KINDS))
        wall = rng.choices(kinds[:wall_kinds], k=LONGEST_WALL if size == "max" else length)
        return cls(turns, without_relics(rng, kinds[:board_kinds]), tuple(wall))

    @classmethod
    def edges(cls) -> Iterator[Site]:
        lone = (1, 1, 2, 3, 4, 5, 6, 7, 5, 6, 1, 2, 3, 4, 7, 4, 5, 6, 1, 2, 7, 2, 3, 4, 5)
        yield cls(1, lone, (7,) * 297 + (1, 2, 3))  # the longest chain, which uses the whole wall
        yield cls(10, lone, varied(LONGEST_WALL))  # lasts every turn

    def smaller(self) -> Iterator[Site]:
        yield from map(self.cut, lower(self.turns, 1))
        length = len(self.wall)
        yield from (replace(self, wall=self.wall[:kept]) for kept in lower(length, ample(self.turns)))
        yield from (replace(self, wall=self.wall[:kept] + varied(length)[kept:]) for kept in lower(length, 0))
        for index, piece in enumerate(self.pieces):
            near = [self.pieces[sum(pair) - index] for pair in NEAR if index in pair]
            if near.count(rarest := min(KINDS, key=near.count)) < near.count(piece):
                yield replace(self, pieces=(*self.pieces[:index], rarest, *self.pieces[index + 1 :]))


def ample(turns: int) -> int:
    """A wall with pieces to spare. A wrong program may use more, and would then crash and hide its real fault."""
    return min(10 + 20 * turns, LONGEST_WALL)


def varied(length: int) -> Pieces:
    return tuple(KINDS[index % len(KINDS)] for index in range(length))


def without_relics(rng: Random, kinds: Sequence[int]) -> Pieces:
    pieces = rng.choices(kinds, k=len(CELLS))
    while found := in_relics(pieces):
        pieces[rng.choice(sorted(found))] = rng.choice(kinds)
    return tuple(pieces)
