"""The input: `n m k`, then n rows of codes: 0 no track, 1 a head, 2 a middle person, 3 a tail, 4 empty track."""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from banrye.author.grid import CLOCKWISE, DIAGONALS, LEFT, UP, Cell, Grid, all_cells, by_cell, cell_set, make_grid, step
from banrye.core.text import Text, count
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import crops, each, fewer, lower

GROUND, HEAD, MIDDLE, TAIL, TRACK = range(5)


class Loop(NamedTuple):
    cells: tuple[Cell, ...]  # from the head, through the team, and on round
    size: int  # of the team

    def mapped(self, move: Callable[[Cell], Cell]) -> Loop:
        """With every cell moved. Cells that come together merge."""
        cells = tuple(dict.fromkeys(map(move, self.cells)))
        return Loop(cells, min(self.size, len(cells)))

    def is_full(self) -> bool:
        return self.size == len(self.cells)

    def codes(self) -> dict[Cell, int]:
        return dict.fromkeys(self.cells, TRACK) | team_codes(self.cells[: self.size])


@dataclass(frozen=True)
class Yard(Case):
    side: int
    rounds: int
    loops: tuple[Loop, ...]

    @classmethod
    def read(cls, reader: Reader) -> Yard:
        side, teams = reader.number("n", 3, 20, sensible=2), reader.number("m", 1, 5)
        rounds = reader.number("k", 1, 1000)
        reader.end_line()
        codes = {cell: code for cell, code in by_cell(reader.grid(side, side, GROUND, TRACK)).items() if code}
        loops = read_loops(reader, codes)
        if (found := len(loops)) != teams:
            why = Text(
                ko=f"m = {teams}인데 격자에는 팀이 {found}개 있습니다.",
                en=f"m = {teams}, but the board holds {count(found, 'team')}.",
            )
            reader.fail(why, tokens=0)
        return cls(side, rounds, loops)

    def board(self) -> Grid:
        codes = {cell: code for loop in self.loops for cell, code in loop.codes().items()}
        return make_grid(self.side, self.side, lambda cell: codes.get(cell, GROUND))

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, len(self.loops), self.rounds
        yield from self.board()

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="사람 수", en="people"), sum(loop.size for loop in self.loops)),
            Measure(Text(ko="라운드 수", en="rounds"), self.rounds),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
        )

    def length(self) -> int:
        return self.rounds

    def cut(self, length: int) -> Yard:
        return replace(self, rounds=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Yard:
        if size == "small":
            side = rng.randint(3, 8)
            rounds = rng.randint(1, rng.choice((side, 4 * side, 6 * side, 9 * side)))
        elif size == "medium":
            side, rounds = rng.randint(7, 20), rng.randint(30, 200)
        else:
            side, rounds = 20, 1000
        teams, full = 5 if size == "max" else rng.randint(1, 5), rng.choice((0, 0.3, 0.7))
        return cls(side, rounds, tuple(manned(rng, cells, full) for cells in drawn_tracks(rng, side, teams)))

    @classmethod
    def edges(cls) -> Iterator[Yard]:
        nested = [frame(1 + 2 * depth, 1 + 2 * depth, 20 - 4 * depth, 20 - 4 * depth) for depth in range(5)]
        yield cls(20, 1000, tuple(Loop(cells, len(cells)) for cells in nested))  # full, one inside another
        yield cls(20, 1000, tuple(Loop(cells, 3) for cells in nested))  # the smallest teams on the same tracks
        yield cls(20, 1000, (Loop(comb(), len(comb()) - 1),))  # a team of over 200, and the greatest score
        yield cls(20, 1000, (Loop(frame(19, 19, 2, 2), 3),))  # the far corner alone
        yield cls(3, 1000, (Loop(frame(1, 1, 3, 3), 8),))  # the most laps of the ball

    def smaller(self) -> Iterator[Yard]:
        yield from map(self.cut, lower(self.rounds, 1))
        yield from (replace(self, loops=loops) for loops in fewer(self.loops))
        for crop in crops(self.side, 3):
            side, loops = self.side - crop.width, tuple(loop.mapped(crop.cell) for loop in self.loops)
            laps, lane = divmod(self.rounds - 1, self.side)  # the last ball should come from the same side
            for rounds in dict.fromkeys((laps * side + min(lane, side - 1) + 1, self.rounds)):
                yield Yard(side, rounds, loops)
        for loops in each(self.loops, simpler_loops):
            yield replace(self, loops=loops)
            yield Yard(self.side, self.rounds - 1, loops)  # a loop that has moved meets the ball a round sooner


def team_codes(people: Iterable[Cell]) -> dict[Cell, int]:
    cells = list(people)
    return dict.fromkeys(cells, MIDDLE) | dict.fromkeys(cells[-1:], TAIL) | dict.fromkeys(cells[:1], HEAD)


def beside(cell: Cell, track: Container[Cell]) -> list[Cell]:
    r, c = cell
    return [near for near in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)) if near in track]


def traced(first: Cell, second: Cell, track: Container[Cell]) -> tuple[Cell, ...]:
    """Once round a loop on which every cell has two neighbours."""
    cells = [first, second]
    while (ahead := next(near for near in beside(cells[-1], track) if near != cells[-2])) != first:
        cells.append(ahead)
    return tuple(cells)


def read_loops(reader: Reader, codes: dict[Cell, int]) -> tuple[Loop, ...]:
    for cell in codes:
        if (n := len(beside(cell, codes))) != 2:
            why = Text(
                ko=f"이동 선의 칸은 이웃이 2개여야 하는데, {cell} 칸은 {n}개입니다.",
                en=f"Every cell of a track must have 2 neighbours on it, and {cell} has {n}.",
            )
            reader.fail(why, tokens=0)
    loops: list[Loop] = []
    seen: set[Cell] = set()
    for cell in sorted(codes, key=lambda cell: codes[cell] != HEAD):
        if cell not in seen:
            cells = traced(cell, min(beside(cell, codes), key=codes.__getitem__), codes)
            if not (team := re.fullmatch("(12+3)4*", "".join(str(codes[cell]) for cell in cells))):
                why = Text(
                    ko=f"{cell} 칸을 지나는 이동 선에는 1, 하나 이상의 2, 3이 차례로 이어진 한 팀만 있어야 합니다.",
                    en=f"The loop through {cell} must hold one unbroken team: a 1, one or more 2s, then a 3.",
                )
                reader.fail(why, tokens=0)
            loops.append(Loop(cells, len(team[1])))
            seen.update(cells)
    return tuple(loops)


def simpler_loops(loop: Loop) -> Iterator[Loop]:
    cells = loop.cells
    (top, bottom), (left, right) = ((min(axis), max(axis)) for axis in zip(*cells))
    for height, width in ((2, 2), (3, 3), (bottom - top + 1, right - left + 1)):
        if len(plain := frame(top, left, height, width)) <= len(cells):
            size = len(plain) if loop.is_full() else min(loop.size, len(plain) - 1)
            for ring in (plain, plain[::-1]):
                yield from (Loop(ring[at:] + ring[:at], size) for at in range(min(len(ring), 8)))
    for size in lower(loop.size, 3):
        yield Loop(cells, size)
        yield Loop(cells[loop.size - size :] + cells[: loop.size - size], size)
    for way in (UP, LEFT):
        yield Loop(tuple(step(cell, way) for cell in cells), loop.size)
    yield Loop(cells[-1:] + cells[:-1], loop.size)  # one round later


def frame(top: int, left: int, height: int, width: int) -> tuple[Cell, ...]:
    """The rim of a rectangle, clockwise."""
    rows, columns = range(top, top + height), range(left, left + width)
    upper = [(top, c) for c in columns] + [(r, columns[-1]) for r in rows[1:]]
    return *upper, *((rows[0] + rows[-1] - r, columns[0] + columns[-1] - c) for r, c in upper[1:-1])


def comb() -> tuple[Cell, ...]:
    return rim({(r, c) for r, c in all_cells(18, 18, 2) if r == 2 or c % 4 == 2})


def rim(hole: set[Cell]) -> tuple[Cell, ...]:
    """The cells all round a hole, in order; none unless they make one loop."""
    track = {(r + down, c + right) for r, c in hole for down, right in CLOCKWISE + DIAGONALS} - hole
    if any(len(beside(cell, track)) != 2 for cell in track):
        return ()
    cells = traced(min(track), beside(min(track), track)[0], track)
    return cells if len(cells) == len(track) else ()


def drawn_tracks(rng: Random, side: int, teams: int) -> list[tuple[Cell, ...]]:
    tracks: list[tuple[Cell, ...]] = []
    free = set(cell_set(side, side))
    for _ in range(4 * teams):
        cells = drawn_track(rng, side, rng.choice((side, max(3, side // 2))))
        if len(tracks) < teams and free.issuperset(cells):
            tracks.append(cells)
            free -= {step(cell, way) for cell in cells for way in CLOCKWISE}
    return tracks


def drawn_track(rng: Random, side: int, longest: int) -> tuple[Cell, ...]:
    """A rectangle, often against an edge of the board, and often with bulges."""
    height, width = (2, 2) if rng.random() < 0.3 else (rng.randint(3, longest), rng.randint(3, longest))
    top, left = (rng.choice((1, last, rng.randint(1, last))) for last in (side - height + 1, side - width + 1))
    cells = frame(top, left, height, width)
    hole = {(top + r, left + c) for r, c in all_cells(height - 2, width - 2)}
    for _ in range(rng.choice((0, 2, side)) if hole else 0):
        cell = rng.choice(cells)
        if min(cell) > 1 and max(cell) < side and (bent := rim(hole | {cell})):
            hole.add(cell)
            cells = bent
    return cells


def manned(rng: Random, cells: tuple[Cell, ...], full: float) -> Loop:
    """`full` is the chance that the team fills its loop, which is where most bugs are."""
    head = rng.randrange(len(cells))
    size = len(cells) if rng.random() < full else rng.choice((3, len(cells) - 1, rng.randint(3, len(cells) - 1)))
    return Loop((cells[head:] + cells[:head])[:: rng.choice((1, -1))], size)
