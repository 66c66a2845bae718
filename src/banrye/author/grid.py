"""Cells, directions and breadth-first search: what several problems share."""

from collections import deque
from collections.abc import Callable, Collection, Container, Iterable, Sequence
from functools import cache
from typing import Protocol, TypeVar

from banrye.core.text import Text
from banrye.core.view import Cell, Matrix, Way

T = TypeVar("T")

UP, RIGHT, DOWN, LEFT = (-1, 0), (0, 1), (1, 0), (0, -1)
UP_LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_LEFT = (-1, -1), (-1, 1), (1, 1), (1, -1)
CLOCKWISE = (UP, RIGHT, DOWN, LEFT)
DIAGONALS = (UP_LEFT, UP_RIGHT, DOWN_RIGHT, DOWN_LEFT)

# Each Korean name ends in 쪽, so "으로" always follows it rightly.
WAY_NAMES = {
    UP: Text(ko="위쪽", en="up"),
    RIGHT: Text(ko="오른쪽", en="right"),
    DOWN: Text(ko="아래쪽", en="down"),
    LEFT: Text(ko="왼쪽", en="left"),
    UP_LEFT: Text(ko="왼쪽 위쪽", en="up-left"),
    UP_RIGHT: Text(ko="오른쪽 위쪽", en="up-right"),
    DOWN_RIGHT: Text(ko="오른쪽 아래쪽", en="down-right"),
    DOWN_LEFT: Text(ko="왼쪽 아래쪽", en="down-left"),
}


class Placed(Protocol):
    @property
    def cell(self) -> Cell: ...


def going(way: Way) -> Text:
    """A direction as it stands in a sentence: "위쪽으로", "up"."""
    name = WAY_NAMES[way]
    return name._replace(ko=name.ko + "으로")


def step(cell: Cell, way: Way, times: int = 1) -> Cell:
    return cell[0] + way[0] * times, cell[1] + way[1] * times


def opposite(way: Way) -> Way:
    return -way[0], -way[1]


def toward(start: Cell, goal: Cell) -> Way:
    """The one of the 8 directions that leads most directly to `goal`."""
    return (goal[0] > start[0]) - (goal[0] < start[0]), (goal[1] > start[1]) - (goal[1] < start[1])


def manhattan(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def squared_distance(a: Cell, b: Cell) -> int:
    rows, columns = a[0] - b[0], a[1] - b[1]
    return rows * rows + columns * columns


def is_stacked(things: Collection[Placed]) -> bool:
    """Whether any two share a cell."""
    return len({thing.cell for thing in things}) < len(things)


@cache
def all_cells(rows: int, columns: int, origin: int = 1) -> tuple[Cell, ...]:
    """Every cell of a board, in reading order."""
    return tuple((origin + r, origin + c) for r in range(rows) for c in range(columns))


@cache
def cell_set(rows: int, columns: int, origin: int = 1) -> frozenset[Cell]:
    """`cell in cell_set(n, n)` is the bounds test."""
    return frozenset(all_cells(rows, columns, origin))


def by_cell(grid: Sequence[Sequence[T]], origin: int = 1) -> dict[Cell, T]:
    return {(r, c): value for r, row in enumerate(grid, origin) for c, value in enumerate(row, origin)}


def make_grid(rows: int, columns: int, value_at: Callable[[Cell], int], origin: int = 1) -> Matrix:
    return tuple(tuple(value_at((origin + r, origin + c)) for c in range(columns)) for r in range(rows))


def distances(start: Cell, passable: Container[Cell], ways: Iterable[Way] = CLOCKWISE) -> dict[Cell, int]:
    """Steps from `start` to each cell that it reaches, in the order in which a BFS meets them. O(cells)."""
    found = {start: 0}
    queue = deque([start])
    while queue:
        r, c = cell = queue.popleft()
        for down, right in ways:
            beside = (r + down, c + right)
            if beside not in found and beside in passable:
                found[beside] = found[cell] + 1
                queue.append(beside)
    return found
