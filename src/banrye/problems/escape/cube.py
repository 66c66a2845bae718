"""The cube's geometry: which cell lies beside which, across its seams and down to the floor."""

from functools import cache
from typing import NamedTuple

from banrye.author.grid import CLOCKWISE, DOWN, LEFT, RIGHT, UP, Cell, Way, all_cells, step

EAST, WEST, SOUTH, NORTH, TOP = FACES = range(5)  # in the order of the input
SIDES = (EAST, WEST, SOUTH, NORTH)
OUTWARD = (RIGHT, LEFT, DOWN, UP)  # toward each side, on the top and on the floor; also an anomaly's d
RIGHTWARD = (SOUTH, EAST, NORTH, WEST)  # the sides as they follow one another, seen from outside
EMPTY, OBSTACLE, MACHINE, CUBE, EXIT = range(5)


class Place(NamedTuple):
    face: int
    row: int
    column: int


def rim(side: int, column: int, size: int) -> Cell:
    """The cell of the top that lies over a side's column."""
    last = size - 1
    return ((last - column, last), (column, 0), (last, column), (0, last - column))[side]


def beside(place: Place, way: Way, size: int) -> Place | None:
    """Where a step leads, or None if it would leave the cube."""
    face, r, c = place.face, place.row + way[0], place.column + way[1]
    if 0 <= r < size and 0 <= c < size:
        return Place(face, r, c)
    if face == TOP:
        side = OUTWARD.index(way)
        return next(Place(side, 0, j) for j in range(size) if rim(side, j, size) == place[1:])
    if way == UP:
        return Place(TOP, *rim(face, c, size))
    if way == DOWN:
        return None
    return Place(RIGHTWARD[(RIGHTWARD.index(face) + way[1]) % 4], r, c % size)


@cache
def surface(size: int) -> dict[Place, tuple[Place, ...]]:
    """Every place on a cube, in the order of the input, with those beside it."""
    places = [Place(face, *cell) for face in FACES for cell in all_cells(size, size, 0)]
    return {place: tuple(filter(None, (beside(place, way, size) for way in CLOCKWISE))) for place in places}


@cache
def skirt(corner: Cell, size: int) -> dict[Cell, Place]:
    """The floor cells along a cube whose top left cell is `corner`, each with the place that stands over it."""
    return {
        step(step(corner, rim(side, column, size)), OUTWARD[side]): Place(side, size - 1, column)
        for side in SIDES
        for column in range(size)
    }


def diagonal_to(corner: Cell, size: int) -> list[Cell]:
    """The four floor cells that touch only a corner of the cube."""
    return [step(corner, (down, right)) for down in (-1, size) for right in (-1, size)]
