"""The input: `n m k`, the n rows of the board (0, or a gun's power), then `x y d s` for each player."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from banrye.author.grid import Cell, Grid, all_cells, make_grid
from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import crops, each, fewer, lower, nearer_corner, plainer

MAX_POWER = 100_000


class Start(NamedTuple):
    cell: Cell
    facing: int  # 0 to 3: up, right, down, left
    skill: int


@dataclass(frozen=True)
class Ground(Case):
    rounds: int
    guns: Grid
    players: tuple[Start, ...]

    @property
    def side(self) -> int:
        return len(self.guns)

    @classmethod
    def read(cls, reader: Reader) -> Ground:
        side = reader.number("n", 2, 20)
        count = reader.number("m", 1, min(side * side, 30))
        rounds = reader.number("k", 1, 500)
        reader.end_line()
        guns = reader.grid(side, side, 0, MAX_POWER)
        players: list[Start] = []
        for _ in range(count):
            x, y = cell = reader.number("x", 1, side), reader.number("y", 1, side)
            if any(player.cell == cell for player in players):
                reader.fail(Text(ko="시작 칸은 모두 달라야 합니다.", en="All starting cells must differ."), tokens=2)
            if guns[x - 1][y - 1]:
                reader.fail(
                    Text(ko="총이 있는 칸에서는 시작할 수 없습니다.", en="Nobody may start on a gun."), tokens=2
                )
            facing, skill = reader.number("d", 0, 3), reader.number("s", 1, 100)
            if any(player.skill == skill for player in players):
                reader.fail(Text(ko="초기 능력치는 모두 달라야 합니다.", en="All skills must differ."))
            players.append(Start(cell, facing, skill))
            reader.end_line()
        return cls(rounds, guns, tuple(players))

    def lines(self) -> Iterator[Iterable[int]]:
        yield self.side, len(self.players), self.rounds
        yield from self.guns
        yield from ((*player.cell, player.facing, player.skill) for player in self.players)

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="플레이어 수", en="players"), len(self.players)),
            Measure(Text(ko="라운드 수", en="rounds"), self.rounds),
            Measure(Text(ko="격자 크기", en="board side"), self.side),
        )

    def length(self) -> int:
        return self.rounds

    def cut(self, length: int) -> Ground:
        return replace(self, rounds=length)

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Ground:
        # Only a fight shows in the answer, so boards are crowded.
        if size == "small":
            side, rounds = rng.choice((2, 2, 3, 3, 3, 4, 4, 5)), rng.randint(1, rng.choice((3, 10)))
            count = rng.randint(1 if rng.random() < 0.1 else 2, min(side * side, side + 3))
        elif size == "medium":
            side, rounds = rng.randint(4, 9), rng.randint(10, 50)
            count = rng.randint(4, min(side * side, 20))
        else:
            side, rounds, count = 20, 500, 30
        # Ties and equal guns need small numbers.
        best, strongest = rng.choice(((count, 2), (count, count), (count + 3, 6), (100, 100), (100, MAX_POWER)))
        cells, skills = rng.sample(all_cells(side, side), count), rng.sample(range(1, best + 1), count)
        share = rng.choice((0.3, 0.7, 1, 1))
        guns = make_grid(side, side, lambda c: rng.randint(1, strongest) * (c not in cells and rng.random() < share))
        return cls(rounds, guns, tuple(Start(cell, rng.randrange(4), skill) for cell, skill in zip(cells, skills)))

    @classmethod
    def edges(cls) -> Iterator[Ground]:
        yield packed(2, 1, 0)  # nobody to fight
        yield packed(2, 4, 0)  # the smallest board, full
        yield packed(2, 3, MAX_POWER)  # one gun wins every fight: the highest scores
        yield packed(6, 30, MAX_POWER)  # the most players, on the least board

    def smaller(self) -> Iterator[Ground]:
        yield from map(self.cut, lower(self.rounds, 1))
        yield from (replace(self, players=players) for players in fewer(self.players))
        yield replace(self, guns=make_grid(self.side, self.side, lambda _: 0))
        for crop in crops(self.side, 2):
            players = tuple(player._replace(cell=crop.cell(player.cell)) for player in self.players)
            yield Ground(self.rounds, crop.grid(self.guns), players)
        yield self.ranked()
        yield from (replace(self, guns=guns) for guns in plainer(self.guns, least=1))
        yield from (replace(self, players=players) for players in each(self.players, simpler))

    def ranked(self) -> Ground:
        """With the least skills and powers that keep their order, and each gun worth more than any skill."""
        skills = sorted(player.skill for player in self.players)
        powers = sorted({0}.union(*self.guns))
        guns = tuple(tuple(powers.index(power) * len(skills) for power in row) for row in self.guns)
        return Ground(self.rounds, guns, tuple(p._replace(skill=skills.index(p.skill) + 1) for p in self.players))


def simpler(player: Start) -> Iterator[Start]:
    yield from (player._replace(skill=skill) for skill in lower(player.skill, 1))
    yield from (player._replace(cell=cell) for cell in nearer_corner(player.cell))
    yield from (player._replace(facing=facing) for facing in range(player.facing))


def packed(side: int, count: int, power: int) -> Ground:
    """The longest game, with players on the first cells and a gun on each of the rest."""
    cells = all_cells(side, side)[:count]
    players = tuple(Start(cell, (index + 1) % 4, 100 - index) for index, cell in enumerate(cells))
    return Ground(500, make_grid(side, side, lambda cell: 0 if cell in cells else power), players)
