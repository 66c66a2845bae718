"""Ways to make the parts of a case simpler, for `Case.smaller`. Each yields its boldest try first."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from banrye.author.grid import Cell, Grid

T = TypeVar("T")


def lower(number: int, least: int) -> Iterator[int]:
    """`least`, then halfway back to `number`, and so on up to `number - 1`."""
    gap = number - least
    while gap > 0:
        yield number - gap
        gap //= 2


def fewer(items: tuple[T, ...], least: int = 1) -> Iterator[tuple[T, ...]]:
    """Without a half, then without a quarter, and so on down to without one item."""
    chunk = len(items) - least
    while chunk > 0:
        for start in range(0, len(items), chunk):
            yield items[:start] + items[start + chunk :]
        chunk //= 2


def each(items: tuple[T, ...], simpler: Callable[[T], Iterator[T]]) -> Iterator[tuple[T, ...]]:
    """With one item at a time made simpler."""
    for index, item in enumerate(items):
        for other in simpler(item):
            yield (*items[:index], other, *items[index + 1 :])


def nearer_corner(cell: Cell, origin: int = 1) -> Iterator[Cell]:
    r, c = cell
    yield from ((row, c) for row in lower(r, origin))
    yield from ((r, column) for column in lower(c, origin))


def plainer(grid: Grid, plain: int = 0, least: int | None = None) -> Iterator[Grid]:
    """With whole rows, then single cells, set to `plain`; then, if `least` is given, with values lowered toward it."""
    yield from each(grid, lambda row: iter([(plain,) * len(row)] if set(row) != {plain} else []))
    yield from each(grid, lambda row: each(row, lambda value: iter([plain] if value != plain else [])))
    if least is not None:
        yield from each(grid, lambda row: each(row, lambda value: lower(value, least)))


class Crop(NamedTuple):
    """A board with `width` rows and `width` columns taken out, from `row` and from `column` on."""

    row: int
    column: int
    width: int
    origin: int

    def cell(self, cell: Cell) -> Cell:
        """Where a cell ends up. One that was taken out moves to the nearest that is left."""
        return self._shift(cell[0], self.row), self._shift(cell[1], self.column)

    def grid(self, grid: Grid) -> Grid:
        top, left = self.row - self.origin, self.column - self.origin
        return tuple(row[:left] + row[left + self.width :] for row in grid[:top] + grid[top + self.width :])

    def _shift(self, index: int, first_gone: int) -> int:
        return index if index < first_gone else max(index - self.width, first_gone - 1, self.origin)


def crops(side: int, least: int, origin: int = 1) -> Iterator[Crop]:
    """Ways to make a square board smaller: wide bands at its edges first, then any one row and column."""
    for smaller_side in lower(side, least):
        width = side - smaller_side
        first, last = origin, origin + smaller_side
        starts = [last, first, *(range(first + 1, last) if width == 1 and side <= 10 else [(first + last) // 2])]
        yield from (Crop(row, column, width, origin) for row in starts for column in starts)
