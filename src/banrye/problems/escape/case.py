"""The input: `N M F`, the floor, the cube's east, west, south, north and top faces, then each anomaly's `r c d v`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from banrye.author.grid import Cell, Grid, all_cells, by_cell, make_grid, manhattan, step
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import Crop, crops, each, fewer, lower, nearer_corner, plainer
from banrye.problems.escape.cube import CUBE, EMPTY, EXIT, MACHINE, OBSTACLE, SIDES, TOP, Place, rim, skirt
from banrye.problems.escape.layout import drawn_anomalies, drawn_cube, drawn_floor, make_faces, make_floor


class Anomaly(NamedTuple):
    source: Cell
    direction: int
    interval: int


@dataclass(frozen=True)
class Space(Case):
    floor: Grid
    faces: tuple[Grid, ...]
    anomalies: tuple[Anomaly, ...]

    @property
    def side(self) -> int:
        return len(self.floor)

    @property
    def size(self) -> int:
        return len(self.faces[TOP])

    @cached_property
    def codes(self) -> dict[Cell, int]:
        return by_cell(self.floor, 0)

    def cells_with(self, code: int) -> list[Cell]:
        return [cell for cell, found in self.codes.items() if found == code]

    @cached_property
    def corner(self) -> Cell:
        return self.cells_with(CUBE)[0]

    @cached_property
    def doors(self) -> dict[Cell, Place]:
        """The open cells along the cube, each with its foot. A valid input has one."""
        along = skirt(self.corner, self.size)
        return {cell: foot for cell, foot in along.items() if self.codes.get(cell, OBSTACLE) != OBSTACLE}

    @classmethod
    def read(cls, reader: Reader) -> Space:
        side = reader.number("N", 5, 20)
        size = reader.number("M", 2, min(side - 2, 10))
        count = reader.number("F", 1, 10, sensible=0)
        reader.end_line()
        floor = reader.grid(side, side, EMPTY, EXIT)
        faces = (*(reader.grid(size, size, EMPTY, OBSTACLE) for _ in SIDES), reader.grid(size, size, EMPTY, MACHINE))
        if flaw := cls(floor, faces, ()).flaw():
            reader.fail(flaw, tokens=0)
        anomalies = []
        for _ in range(count):
            r, c = reader.cell(side, side, 0)
            if floor[r][c] != EMPTY:
                on_empty = Text(ko="이상 현상은 빈 칸(0)에서 시작해야 합니다.", en="An anomaly must start on a 0.")
                reader.fail(on_empty, tokens=2)
            anomalies.append(Anomaly((r, c), reader.number("d", 0, 3), reader.number("v", 1, 1000)))
            reader.end_line()
        return cls(floor, faces, tuple(anomalies))

    def flaw(self) -> Text | None:
        under = self.cells_with(CUBE)
        if not under or under != [step(self.corner, cell) for cell in all_cells(self.size, self.size, 0)]:
            return Text(ko="바닥의 3은 M × M 정사각형 하나를 이루어야 합니다.", en="The 3s must form one M × M square.")
        if len(self.cells_with(EXIT)) != 1:
            return Text(ko="바닥에 탈출구(4)가 하나만 있어야 합니다.", en="The floor must have exactly one exit (4).")
        if self.cells_with(MACHINE) or sum(row.count(MACHINE) for row in self.faces[TOP]) != 1:
            return Text(
                ko="타임머신(2)은 윗면에 하나만 있어야 합니다.", en="There must be one machine (2), on the top."
            )
        if len(self.doors) != 1:
            return Text(
                ko="시간의 벽과 맞닿은 바닥 칸은 하나만 빼고 모두 장애물이어야 합니다.",
                en="All but one of the floor cells along the cube must be obstacles.",
            )
        return None

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, self.size, len(self.anomalies)
        for grid in (self.floor, *self.faces):
            yield from grid
        yield from ((*source, direction, interval) for source, direction, interval in self.anomalies)

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="바닥 크기", en="floor side"), self.side),
            Measure(Text(ko="시간의 벽 크기", en="cube side"), self.size),
            Measure(Text(ko="이상 현상 수", en="anomalies"), len(self.anomalies)),
        )

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Space:
        if size == "small":
            cube, count = rng.choice((2, 2, 3, 3, 3, 4)), rng.choice((1, 1, 2, 2, 3))
            side = cube + rng.randint(3, 6)
        elif size == "medium":
            cube, count = rng.randint(3, 6), rng.randint(1, 7)
            side = cube + rng.randint(4, 8)
        else:
            side, cube, count = 20, 10, 10
        floor, door, foot = drawn_floor(rng, side, cube)
        faces, landing = drawn_cube(rng, cube, foot)
        return cls(floor, faces, tuple(map(Anomaly._make, drawn_anomalies(rng, floor, door, landing, count))))

    @classmethod
    def edges(cls) -> Iterator[Space]:
        slow = (Anomaly((19, 0), 0, 1000),)
        large, small = (make_faces(size, {Place(TOP, 0, 0): MACHINE}) for size in (10, 2))
        yield cls(make_floor(5, 2, (1, 1), (2, 3), {(2, 4): EXIT}), small, (Anomaly((4, 4), 0, 1),))  # the smallest
        yield cls(make_floor(20, 10, (1, 1), (11, 10), {(19, 19): EXIT}), large, slow)  # the most ways
        winding = {(r, c): OBSTACLE for r in range(5, 19, 2) for c in range(20) if c != (19, 0)[r // 2 % 2]}
        yield cls(make_floor(20, 2, (1, 1), (3, 1), winding | {(18, 0): EXIT}), small, slow)  # a long way
        sealed = {(18, 19): OBSTACLE, (19, 18): OBSTACLE, (19, 19): EXIT}
        crawling = tuple(Anomaly((0, c), 2, 1000) for c in range(10, 20))
        yield cls(make_floor(20, 2, (1, 1), (3, 1), sealed), small, crawling)  # no way, and the slowest spreading

    def smaller(self) -> Iterator[Space]:
        yield from (replace(self, anomalies=anomalies) for anomalies in fewer(self.anomalies))
        for space in self.cropped():
            yield space
            yield space.hastened()
        yield from self.with_nearer_exit()
        for faces in each(self.faces, lambda face: iter([without_obstacles(face)])):
            yield replace(self, faces=faces)
        yield from (replace(self, floor=floor) for floor in plainer(self.floor))
        yield from (replace(self, faces=faces) for faces in each(self.faces, plainer))
        yield from (replace(self, anomalies=anomalies) for anomalies in each(self.anomalies, simpler))

    def cropped(self) -> Iterator[Space]:
        for width in lower(self.size, 2):
            starts = sorted({0, width // 2, width})
            for row, column, level in ((r, c, level) for r in starts for c in starts for level in (0, width)):
                yield self.with_smaller_cube(Crop(row, column, self.size - width, 0), level)
        yield from map(self.with_smaller_floor, crops(self.side, self.size + 3, 0))

    def with_smaller_floor(self, crop: Crop) -> Space:
        anomalies = tuple(anomaly._replace(source=crop.cell(anomaly.source)) for anomaly in self.anomalies)
        return Space(crop.grid(self.floor), self.faces, anomalies)

    def with_smaller_cube(self, crop: Crop, level: int) -> Space:
        """`crop` is the top's. Each side loses the columns under it, and as many rows from `level` down."""
        faces = []
        for side in SIDES:
            axis = 0 if rim(side, 0, self.size)[0] != rim(side, 1, self.size)[0] else 1
            column = next(j for j in range(self.size) if 0 <= rim(side, j, self.size)[axis] - crop[axis] < crop.width)
            faces.append(Crop(level, column, crop.width, 0).grid(self.faces[side]))
        top = self.faces[TOP]
        machine = next(crop.cell(cell) for cell, code in by_cell(top, 0).items() if code == MACHINE)
        under = Crop(*step(self.corner, (crop.row, crop.column)), crop.width, 0)
        return replace(self.with_smaller_floor(under), faces=(*faces, marked(crop.grid(top), {machine: MACHINE})))

    def hastened(self) -> Space:
        """A shorter way needs quicker anomalies to meet the machine as before."""
        quicker = (anomaly._replace(interval=max(anomaly.interval - 1, 1)) for anomaly in self.anomalies)
        return replace(self, anomalies=tuple(quicker))

    def with_nearer_exit(self) -> Iterator[Space]:
        (door,), (old,) = self.doors, self.cells_with(EXIT)
        for cell in sorted(self.cells_with(EMPTY), key=lambda cell: manhattan(cell, door))[1:5]:
            yield replace(self, floor=marked(self.floor, {old: EMPTY, cell: EXIT}))

    def weight(self) -> tuple[int, ...]:
        """Of two like cases, the one with the shorter walk on the floor is lighter."""
        measures, numbers, total = super().weight()
        walk = 0 if self.flaw() else manhattan(*self.doors, *self.cells_with(EXIT))
        return measures, numbers, walk, total


def marked(grid: Grid, marks: dict[Cell, int]) -> Grid:
    return make_grid(len(grid), len(grid), (by_cell(grid, 0) | marks).__getitem__, 0)


def without_obstacles(face: Grid) -> Grid:
    return tuple(tuple(EMPTY if code == OBSTACLE else code for code in row) for row in face)


def simpler(anomaly: Anomaly) -> Iterator[Anomaly]:
    yield from (anomaly._replace(interval=interval) for interval in lower(anomaly.interval, 1))
    yield from (anomaly._replace(source=cell) for cell in nearer_corner(anomaly.source, 0))
