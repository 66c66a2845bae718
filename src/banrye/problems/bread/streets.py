"""The open cells as the bits of one integer, so that a search takes a whole ring of cells at each step."""

from collections.abc import Iterable
from functools import cache

from banrye.author.grid import Cell, all_cells

ROW = 16  # bits to a row: column 0 is never open, so no step wraps round to another row


def bit(cell: Cell) -> int:
    return 1 << (cell[0] * ROW + cell[1])


def bits(cells: Iterable[Cell]) -> int:
    return sum(map(bit, cells))


def first(cells: int) -> Cell:
    """The one with the smallest row, then the smallest column."""
    return divmod((cells & -cells).bit_length() - 1, ROW)


def listed(cells: int) -> list[Cell]:
    return [first(cells), *listed(cells & (cells - 1))] if cells else []


def beside(cells: int) -> int:
    return cells >> ROW | cells >> 1 | cells << 1 | cells << ROW


@cache
def whole_board(side: int) -> int:
    return bits(all_cells(side, side))


def nearest(start: Cell, goals: int, passable: int) -> tuple[int, int]:
    """The goals with the shortest path from `start`, and its length. No goals if none has a path. O(length)."""
    ring, length = bit(start), 0
    unseen = passable & ~ring
    while ring and not ring & goals:
        ring = beside(ring) & unseen
        unseen ^= ring
        length += 1
    return ring & goals, length
