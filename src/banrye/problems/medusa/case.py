"""The input: `N M`, the cells of home and the park, every warrior's `r c` on one line, then the board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell, Grid, Way, all_cells, by_cell, distances, make_grid, step
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import crops, each, fewer, lower, nearer_corner, plainer

UP_FIRST = (UP, DOWN, LEFT, RIGHT)
LEFT_FIRST = (LEFT, RIGHT, UP, DOWN)


@dataclass(frozen=True)
class Village(Case):
    home: Cell
    park: Cell
    warriors: tuple[Cell, ...]
    ground: Grid  # 0 is road

    @property
    def side(self) -> int:
        return len(self.ground)

    @cached_property
    def roads(self) -> frozenset[Cell]:
        return frozenset(cell for cell, value in by_cell(self.ground, 0).items() if not value)

    @cached_property
    def to_park(self) -> dict[Cell, int]:
        return distances(self.park, self.roads, UP_FIRST)

    def ways_on(self, cell: Cell, order: Sequence[Way] = UP_FIRST) -> list[Way]:
        """The steps from a cell that shorten the road to the park."""
        return [way for way in order if self.to_park.get(step(cell, way)) == self.to_park[cell] - 1]

    def route(self, order: Sequence[Way] = UP_FIRST) -> list[Cell]:
        """Medusa's cell on each turn, ending with the park. Empty if no road leads there."""
        cells = [self.home]
        for _ in range(self.to_park.get(self.home, 0)):
            cells.append(step(cells[-1], self.ways_on(cells[-1], order)[0]))
        return cells[1:]

    @classmethod
    def read(cls, reader: Reader) -> Village:
        side = reader.number("N", 4, 50, sensible=2)
        count = reader.number("M", 0, 300)
        reader.end_line()
        home, park = reader.cell(side, side, 0), reader.cell(side, side, 0)
        if home == park:
            reader.fail(Text(ko="집과 공원은 다른 칸이어야 합니다.", en="Home and the park must differ."), tokens=4)
        reader.end_line()
        warriors = []
        for _ in range(count):
            warriors.append(reader.cell(side, side, 0))
            if warriors[-1] == home:
                reader.fail(Text(ko="전사는 집에서 시작할 수 없습니다.", en="No warrior may start at home."), tokens=2)
        reader.end_line()
        ground = reader.grid(side, side, 0, 1)
        if any(ground[r][c] for r, c in (home, park)):
            on_road = Text(ko="집과 공원은 도로(0) 위에 있어야 합니다.", en="Home and the park must be on roads (0).")
            reader.fail(on_road, tokens=0)
        return cls(home, park, tuple(warriors), ground)

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, len(self.warriors)
        yield *self.home, *self.park
        yield [index for cell in self.warriors for index in cell]
        yield from self.ground

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="전사 수", en="warriors"), len(self.warriors)),
            Measure(Text(ko="턴 수", en="turns"), self.length()),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
        )

    def length(self) -> int:
        """Nothing happens on the turn that reaches the park, so it is not counted."""
        return self.to_park.get(self.home, 1) - 1

    def cut(self, length: int) -> Village:
        """The park moves up the route, which leaves the way there as it was."""
        return replace(self, park=self.route()[length])

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Village:
        if size == "small":
            side, count = rng.randint(4, 8), rng.choice((0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 10, 12))
        elif size == "medium":
            side, count = rng.randint(8, 18), rng.randint(6, 60)
        else:
            side, count = 50, 300
        blocked = rng.choice((0, 0, 0.1, 0.2, 0.35))
        home, park = rng.sample(all_cells(side, side, 0), 2)
        ground = make_grid(side, side, lambda cell: int(cell not in (home, park) and rng.random() < blocked), 0)
        village = cls(home, park, (), ground)
        return replace(village, warriors=deployed(rng, village, count))

    @classmethod
    def edges(cls) -> Iterator[Village]:
        open_ground = make_grid(50, 50, lambda cell: 0, 0)
        winding = make_grid(30, 30, lambda cell: int(cell[0] % 2 and cell[1] != (29, 0)[cell[0] // 2 % 2]), 0)
        spread_out = all_cells(50, 50, 0)[100::8]
        yield cls((0, 0), (49, 49), spread_out, open_ground)  # the most shortest routes
        # A long game. On the largest board it would take accepted Python solutions seconds.
        yield cls((0, 0), (29, 29), all_cells(30, 30, 0)[2::3], winding)
        yield cls((0, 0), (0, 49), ((49, 49),) * 300, open_ground)  # the tallest stack, the farthest away
        yield cls((49, 49), (0, 0), (), open_ground)  # nobody to meet
        yield cls((0, 0), (49, 49), spread_out, (*open_ground[:48], (1,) * 50, open_ground[49]))  # no route

    def smaller(self) -> Iterator[Village]:
        route = self.route()
        yield from (replace(self, park=route[length]) for length in lower(self.length(), 0))
        yield from (replace(self, warriors=warriors) for warriors in fewer(self.warriors, 0))
        yield from (replace(self, home=route[-length - 2]) for length in lower(self.length(), 0))
        yield replace(self, ground=make_grid(self.side, self.side, lambda cell: 0, 0))
        for crop in crops(self.side, 4, 0):
            warriors = tuple(map(crop.cell, self.warriors))
            yield Village(crop.cell(self.home), crop.cell(self.park), warriors, crop.grid(self.ground))
        yield from (replace(self, ground=ground) for ground in plainer(self.ground))
        yield from (replace(self, park=cell) for cell in nearer_corner(self.park, 0))
        yield from (replace(self, home=cell) for cell in nearer_corner(self.home, 0))
        yield from (replace(self, warriors=cells) for cells in each(self.warriors, lambda cell: nearer_corner(cell, 0)))


def deployed(rng: Random, village: Village, count: int) -> tuple[Cell, ...]:
    """Chance alone seldom stacks warriors, or puts them under her feet."""
    anywhere = [cell for cell in all_cells(village.side, village.side, 0) if cell != village.home]
    underfoot = village.route()[:2]
    stacking = rng.choice((0, 0, 0.2, 0.5))
    cells: list[Cell] = []
    for _ in range(count):
        if cells and rng.random() < stacking:
            cells.append(rng.choice(cells))
        else:
            cells.append(rng.choice(underfoot if underfoot and rng.random() < 0.05 else anywhere))
    return tuple(cells)
