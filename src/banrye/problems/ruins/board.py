"""The 5 × 5 board as a flat row of pieces, on which 27 moves a turn can be weighed quickly."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from banrye.author.grid import Cell, all_cells, manhattan

SIDE = 5
CELLS = all_cells(SIDE, SIDE)  # a piece's index is that of its cell here
BESIDE = [[index for index, other in enumerate(CELLS) if manhattan(cell, other) == 1] for cell in CELLS]
TRIPLES = [(one, middle, other) for middle, around in enumerate(BESIDE) for one, other in combinations(around, 2)]
Pieces = tuple[int, ...]


class Move(NamedTuple):
    """The fields are in the order in which they break a tie."""

    angle: int  # clockwise
    column: int
    row: int

    def block(self) -> list[Cell]:
        return [(r, c) for r, c in CELLS if abs(r - self.row) <= 1 and abs(c - self.column) <= 1]


MOVES = [Move(angle, column, row) for angle in (90, 180, 270) for column in (2, 3, 4) for row in (2, 3, 4)]


@cache
def rotation(move: Move) -> "itemgetter[tuple[int, ...]]":
    """Picks each cell's new piece out of the old board."""
    sources = list(range(len(CELLS)))
    for cell in move.block():
        down, right = cell[0] - move.row, cell[1] - move.column
        for _ in range(move.angle // 90):
            down, right = right, -down
        sources[CELLS.index((move.row + down, move.column + right))] = CELLS.index(cell)
    return itemgetter(*sources)


def rotated(pieces: Pieces, move: Move) -> Pieces:
    turned: Pieces = rotation(move)(pieces)
    return turned


def in_relics(pieces: Sequence[int]) -> set[int]:
    """A group has three or more pieces exactly when each is in some joined three, so no search is needed."""
    found: set[int] = set()
    for one, middle, other in TRIPLES:
        if pieces[one] == pieces[middle] == pieces[other]:
            found.update((one, middle, other))
    return found


def relics(pieces: Pieces) -> list[list[int]]:
    """Each relic apart, in the order in which a BFS from its first piece meets them."""
    left = in_relics(pieces)
    groups = []
    while left:
        groups.append(group := [min(left)])
        for index in group:
            group += [other for other in BESIDE[index] if pieces[other] == pieces[index] and other not in group]
        left.difference_update(group)
    return groups
