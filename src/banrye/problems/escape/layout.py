"""Drawing the parts of an input. By chance alone most answers are -1 and no anomaly matters, so these take aim."""

from random import Random

from banrye.author.grid import CLOCKWISE, Cell, Grid, all_cells, by_cell, cell_set, distances, make_grid, step
from banrye.problems.escape.cube import (
    CUBE,
    EMPTY,
    EXIT,
    FACES,
    MACHINE,
    OBSTACLE,
    OUTWARD,
    TOP,
    Place,
    diagonal_to,
    skirt,
    surface,
)


def make_floor(side: int, size: int, corner: Cell, door: Cell, marks: dict[Cell, int]) -> Grid:
    """The cube walled in but for its door, amid the `marks` that it leaves room for."""
    wall = dict.fromkeys([*skirt(corner, size), *diagonal_to(corner, size)], OBSTACLE)
    under = {step(corner, cell): CUBE for cell in all_cells(size, size, 0)}
    codes = marks | wall | under | {door: EMPTY}
    return make_grid(side, side, lambda cell: codes.get(cell, EMPTY), 0)


def make_faces(size: int, marks: dict[Place, int]) -> tuple[Grid, ...]:
    rows = range(size)
    return tuple(tuple(tuple(marks.get(Place(face, r, c), EMPTY) for c in rows) for r in rows) for face in FACES)


def drawn_floor(rng: Random, side: int, size: int) -> tuple[Grid, Cell, Place]:
    """A floor, with its door and the foot."""
    while True:
        corner = rng.randint(1, side - size - 1), rng.randint(1, side - size - 1)
        door, foot = rng.choice(list(skirt(corner, size).items()))
        doorstep = step(door, OUTWARD[foot.face])
        if doorstep in cell_set(side, side, 0):
            break
    density = rng.choice((0, 0, 0.08, 0.2))
    marks = {cell: OBSTACLE for cell in all_cells(side, side, 0) if rng.random() < density and cell != doorstep}
    empty = empty_cells(make_floor(side, size, corner, door, marks))
    exits = list(distances(door, set(empty)))[1:] if rng.random() < 0.95 else [cell for cell in empty if cell != door]
    return make_floor(side, size, corner, door, marks | {rng.choice(exits): EXIT}), door, foot


def empty_cells(floor: Grid) -> list[Cell]:
    return [cell for cell, code in by_cell(floor, 0).items() if code == EMPTY]


def drawn_cube(rng: Random, size: int, foot: Place) -> tuple[tuple[Grid, ...], int]:
    """The faces, and the turn on which the machine enters the door (0 if it cannot)."""
    machine = Place(TOP, rng.randrange(size), rng.randrange(size))
    if rng.random() < 0.5:
        clear, density = corridor(rng, size, machine, foot), rng.choice((0.6, 0.85, 1))
    else:
        clear, density = [machine, foot], rng.choice((0, 0.1, 0.2, 0.3))
    marks = {place: OBSTACLE for place in surface(size) if rng.random() < density and place not in clear}
    turns = {machine: 0}
    for place in (queue := [machine]):
        for other in surface(size)[place]:
            if other not in turns and other not in marks:
                turns[other] = turns[place] + 1
                queue.append(other)
    return make_faces(size, marks | {machine: MACHINE}), turns.get(foot, -1) + 1


def corridor(rng: Random, size: int, start: Place, foot: Place) -> list[Place]:
    """A winding way that never touches itself, and so may go round corners and climb back to the top."""
    near = surface(size)
    path, tried = [start], {start}
    while path and foot not in near[path[-1]]:
        behind = set(path[:-1])
        onward = [place for place in near[path[-1]] if place not in tried and behind.isdisjoint(near[place])]
        if onward:
            path.append(rng.choice(onward))
            tried.add(path[-1])
        else:
            path.pop()
    return [start, *path, foot]


def best_way(rng: Random, floor: Grid, door: Cell, landing: int) -> dict[Cell, int]:
    """One shortest way from the door to the exit, with the turn on which each cell is entered."""
    codes = by_cell(floor, 0)
    far = distances(door, {cell for cell, code in codes.items() if code in (EMPTY, EXIT)})
    way = [next((cell for cell in far if codes[cell] == EXIT), door)]
    while way[-1] != door:
        around = [step(way[-1], direction) for direction in CLOCKWISE]
        way.append(rng.choice([cell for cell in around if far.get(cell) == far[way[-1]] - 1]))
    return {cell: landing + far[cell] for cell in way}


def drawn_anomalies(rng: Random, floor: Grid, door: Cell, landing: int, count: int) -> list[tuple[Cell, int, int]]:
    """Up to `count` anomalies, most of them due on the machine's way just before or just after it passes."""
    way = best_way(rng, floor, door, landing)
    sources = [cell for cell in empty_cells(floor) if cell != door and (cell not in way or rng.random() < 0.03 / count)]
    anomalies: list[tuple[Cell, int, int]] = []
    target = door
    for _ in range(10 * count):
        if not anomalies or rng.random() < 0.4:  # or else the lines cross
            target = rng.choice(list(way))
        direction, back = rng.randrange(4), rng.randint(1, rng.choice((2, len(floor) - 1)))
        source = step(target, OUTWARD[direction], -back)
        if source in sources and len(anomalies) < count:
            line = {far: step(source, OUTWARD[direction], far) for far in range(1, len(floor))}
            slowest_in_time = max(way[cell] // far for far, cell in line.items() if cell in way)
            # With more than about one in time, most answers would be -1.
            delay = rng.choice((0, 0, -1, -20)) if rng.random() < 0.6 / count else rng.choice((1, 1, 2, 20))
            anomalies.append((source, direction, max(slowest_in_time + delay, 1)))
            sources.remove(source)
    if sources and len(anomalies) < count:
        anomalies.append((rng.choice(sources), rng.randrange(4), rng.randint(1, rng.choice((3, 10, 1000)))))
    return anomalies
