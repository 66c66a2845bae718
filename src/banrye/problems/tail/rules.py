"""The reference. A round costs O(people + n)."""

from dataclasses import dataclass
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell, Way, step
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.tail.case import Loop, Yard, beside, traced

RULES = (
    Rule(
        "track",
        Text(
            ko="0이 아닌 칸들은 서로 변이 닿지 않는 고리를 이루고, 고리마다 한 팀이 있습니다.",
            en="The cells other than 0 make loops that never lie side by side, each with one team.",
        ),
    ),
    Rule(
        "team",
        Text(
            ko="팀은 머리(1), 중간(2), 꼬리(3) 순으로 이어집니다. "
            "고리를 가득 채워 머리와 꼬리가 이웃하더라도 꼬리는 맨 끝 사람입니다.",
            en="A team runs from its head (1) through the 2s to its tail (3). Where it fills the loop, the tail "
            "touches the head, and is last all the same.",
        ),
    ),
    Rule(
        "round",
        Text(
            ko="라운드마다 모든 팀이 먼저 움직이고, 그다음 공을 하나 던집니다.",
            en="A round is a move by all the teams, followed by a single ball.",
        ),
    ),
    Rule(
        "move",
        Text(
            ko="팀 전체가 고리를 따라 머리 쪽으로 한 칸 갑니다. 가득 찬 고리에서는 꼬리가 비운 칸에 머리가 들어갑니다.",
            en="The whole team goes one cell along its loop, head first. On a full loop the head follows the tail.",
        ),
    ),
    Rule(
        "lane",
        Text(
            ko="공은 n라운드씩 왼쪽(1행부터), 아래(1열부터), 오른쪽(n행부터), 위(n열부터)에서 날아오고, "
            "4n라운드마다 처음으로 돌아갑니다.",
            en="For n rounds each, the ball comes from the left (row 1 first), from below (column 1 first), from the "
            "right (row n first) and from above (column n first). After 4n rounds this repeats.",
        ),
    ),
    Rule(
        "catch",
        Text(
            ko="공은 처음 만나는 사람에게 잡혀 멈춥니다. 빈 이동 선은 그냥 지나갑니다.",
            en="The ball stops at the first person whom it meets, if any. It flies over empty track.",
        ),
    ),
    Rule(
        "score",
        Text(
            ko="공을 잡은 사람이 머리부터 팀을 따라 p번째이면 p²점을 얻습니다.",
            en="A catch by the p-th person, counting along the team from the head, is worth p².",
        ),
    ),
    Rule(
        "reverse",
        Text(
            ko="점수를 낸 뒤 그 팀만 제자리에서 머리와 꼬리를 맞바꿉니다.",
            en="Once the points are in, that one team swaps head and tail where it stands.",
        ),
    ),
)

BALL_WAYS = (RIGHT, UP, LEFT, DOWN)


@dataclass(eq=False, slots=True)
class Team:
    loop: Loop
    people: list[Cell]  # the head first
    catches: int = 0


class Lane(NamedTuple):
    way: Way
    cells: tuple[Cell, ...]  # in the order in which the ball passes them


class Catch(NamedTuple):
    team: Team
    cell: Cell


@cache
def lane_of(n: int, side: int, index: int) -> Lane:
    """The lane with this index, from 0, on one of the four sides."""
    entry = ((1 + index, 1), (n, 1 + index), (n - index, n), (1, n - index))[side]
    return Lane(BALL_WAYS[side], tuple(step(entry, BALL_WAYS[side], far) for far in range(n)))


class TailCatch(Game[Yard]):
    RULES = RULES
    TURN = Text(ko="라운드", en="round")

    def __init__(self, case: Yard) -> None:
        super().__init__(case)
        self.track = {cell for loop in case.loops for cell in loop.cells}
        self.teams = [Team(loop, self.line_up(loop)) for loop in self.loops()]
        self.score = 0

    # Deciding

    def loops(self) -> tuple[Loop, ...]:
        return self.case.loops

    def line_up(self, loop: Loop) -> list[Cell]:
        return list(loop.cells[: loop.size])

    def advanced(self, team: Team) -> list[Cell]:
        head, second = team.people[:2]
        one, other = beside(head, self.track)
        return [other if one == second else one, *team.people[:-1]]

    def lane_number(self) -> tuple[int, int]:
        """This round's side of the board, and its index there."""
        return divmod((self.turn - 1) % (4 * self.case.side), self.case.side)

    def lane(self) -> Lane | None:
        return lane_of(self.case.side, *self.lane_number())

    def in_lane(self, lane: Lane) -> list[Catch]:
        """Everyone in the ball's way, nearest first."""
        on_track = [cell for cell in lane.cells if cell in self.track]
        return [Catch(team, cell) for cell in on_track for team in self.teams if cell in team.people]

    def catches(self, lane: Lane) -> list[Catch]:
        return self.in_lane(lane)[:1]

    def place(self, catch: Catch) -> int:
        return catch.team.people.index(catch.cell) + 1

    def turners(self, catch: Catch) -> list[Team]:
        return [catch.team]

    # Acting

    def play(self) -> str:
        while self.turn < self.case.rounds:
            self.turn += 1
            self.move_teams()
            self.throw()
        return str(self.score)

    def move_teams(self) -> None:
        for team in self.teams:
            team.people = self.advanced(team)
        self.emit("move")
        self.checkpoint()

    def throw(self) -> None:
        if lane := self.lane():
            catches = self.catches(lane)
            self.emit("throw", lane, catches)
            for catch in catches:
                self.take(catch)
        self.checkpoint()

    def take(self, catch: Catch) -> None:
        place = self.place(catch)
        self.score += place * place
        catch.team.catches += 1
        self.emit("score", catch, place)
        for team in self.turners(catch):
            team.people.reverse()
            self.emit("reverse", team)

    # For shrinking and testing

    def restart(self, length: int) -> Yard:
        """A game starts with row 1, so the board is turned and slid to bring the next lane as near that as it goes."""
        n = self.case.side
        side, index = divmod(self.turn % (4 * n), n)
        loops = [Loop(traced(team.people[0], team.people[1], self.track), team.loop.size) for team in self.teams]
        for _ in range(side):
            loops = [loop.mapped(lambda cell: (cell[1], n + 1 - cell[0])) for loop in loops]
        rise = min(index, *(r - 1 for loop in loops for r, _ in loop.cells))
        return Yard(n, length, tuple(loop.mapped(lambda cell: step(cell, UP, rise)) for loop in loops))

    def check_invariants(self) -> None:
        everyone = list(chain.from_iterable(team.people for team in self.teams))
        assert len(set(everyone)) == len(everyone), "nobody shares a cell"
        for team in self.teams:
            assert len(team.people) == team.loop.size, "a team keeps its size"
            assert all(b in beside(a, team.loop.cells) for a, b in pairwise(team.people)), "unbroken on its own loop"
