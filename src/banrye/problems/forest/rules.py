"""The reference. A golem costs O(R) to fall, plus the cells that its spirit reaches."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from banrye.author.grid import CLOCKWISE, Cell, Way, step
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.forest.case import Start, Woods

RULES = (
    Rule(
        "start",
        Text(
            ko="십자 모양의 골렘이 입력 순으로 하나씩, 몸 전체가 숲 밖인 (-1, c)에서 출발합니다. "
            "출구 d는 0 북, 1 동, 2 남, 3 서입니다.",
            en="One by one, each plus-shaped golem sets out from (-1, c), with all of it above the forest. Its exit d "
            "is 0 north, 1 east, 2 south, 3 west.",
        ),
    ),
    Rule(
        "fall",
        Text(
            ko="골렘은 움직일 때마다 남, 서, 동 순으로 다시 시도하고, 셋 다 안 되면 멈춥니다. 숲 위에서도 같습니다.",
            en="For every move it tries south, then west, then east afresh, and it stops when all three fail. "
            "That holds above the forest too.",
        ),
    ),
    Rule(
        "south",
        Text(
            ko="바로 아래의 세 칸이 비어 있으면 한 칸 내려갑니다.",
            en="It drops a row if the three cells right under it are free.",
        ),
    ),
    Rule(
        "west",
        Text(
            ko="서쪽으로 한 칸, 이어서 남쪽으로 한 칸 갈 자리가 모두 비어 있으면 그리로 구르고, "
            "출구가 반시계 방향으로 돕니다.",
            en="With room for a step west and then one south, it rolls there, and its exit turns anticlockwise.",
        ),
    ),
    Rule(
        "east",
        Text(
            ko="동쪽으로 한 칸, 이어서 남쪽으로 한 칸 갈 자리가 모두 비어 있으면 그리로 구르고, "
            "출구가 시계 방향으로 돕니다.",
            en="With room for a step east and then one south, it rolls there, and its exit turns clockwise.",
        ),
    ),
    Rule(
        "clear",
        Text(
            ko="한 칸이라도 숲 밖에 걸친 채 멈추면 그 골렘까지 숲을 모두 비웁니다. "
            "그 정령은 점수가 없고, 합은 남습니다.",
            en="If it stops with even one cell above row 1, every golem is removed, itself too. Its spirit adds "
            "nothing, and the sum stays.",
        ),
    ),
    Rule(
        "walk",
        Text(
            ko="정령은 골렘 안을 상하좌우로 다닙니다. 지금 있는 골렘의 출구에서만, 맞닿은 다른 골렘의 어느 칸으로든 "
            "몇 번이고 건너갈 수 있습니다.",
            en="The spirit roams its golem in four directions. From the exit of whichever golem it is in, and only "
            "there, it may cross to any touching cell of another, as often as it likes.",
        ),
    ),
    Rule(
        "score",
        Text(
            ko="정령이 갈 수 있는 가장 남쪽 행의 번호를 합에 더합니다.",
            en="The southernmost row that the spirit can get to is added to the sum.",
        ),
    ),
)


class Move(NamedTuple):
    rule: str
    sideways: int  # also the quarter turns of the exit, clockwise
    needs: tuple[Way, ...]  # the cells that must be free, from the centre


SOUTH = Move("south", 0, ((2, 0), (1, -1), (1, 1)))
WEST = Move("west", -1, ((2, -1), (1, -2), (1, -1), (0, -2), (-1, -1)))
EAST = Move("east", 1, ((2, 1), (1, 2), (1, 1), (0, 2), (-1, 1)))


@dataclass(eq=False, slots=True)
class Golem:
    number: int
    centre: Cell
    exit: int

    def cells(self) -> list[Cell]:
        return [self.centre, *(step(self.centre, way) for way in CLOCKWISE)]

    def exit_cell(self) -> Cell:
        return step(self.centre, CLOCKWISE[self.exit])


class Forest(Game[Woods]):
    RULES = RULES
    TURN = Text(ko="골렘", en="golem")

    def __init__(self, case: Woods) -> None:
        super().__init__(case)
        self.board: dict[Cell, Golem] = {}
        self.exits: set[Cell] = set()
        self.falling: Golem | None = None
        self.spirit: Cell | None = None
        self.total = 0
        self.squeezed_in = False  # whether the grey zone has been met

    # Deciding

    def enter(self, start: Start) -> Golem:
        return Golem(self.turn, (-1, start.column), start.exit)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.board and cell[0] <= self.case.rows and 1 <= cell[1] <= self.case.columns

    def moves(self, golem: Golem) -> Sequence[Move]:
        return SOUTH, WEST, EAST

    def has_room(self, centre: Cell, move: Move) -> bool:
        r, c = centre
        return all(self.is_free((r + down, c + right)) for down, right in move.needs)

    def next_move(self, golem: Golem) -> Move | None:
        for move in self.moves(golem):
            if self.has_room(golem.centre, move):
                return move
        return None

    def exit_after(self, golem: Golem, move: Move) -> int:
        return (golem.exit + move.sideways) % 4

    def sticks_out(self, golem: Golem) -> bool:
        return golem.centre[0] <= 1

    def may_step(self, start: Cell, end: Cell) -> bool:
        return end in self.board and (start in self.exits or self.board[start] is self.board[end])

    def reach(self, golem: Golem) -> dict[Cell, Cell]:
        """Each cell that a spirit can get to, with the cell from which it first does."""
        came_from = {golem.centre: golem.centre}
        for cell in (queue := [golem.centre]):
            for down, right in CLOCKWISE:
                beside = (cell[0] + down, cell[1] + right)
                if beside not in came_from and self.may_step(cell, beside):
                    came_from[beside] = cell
                    queue.append(beside)
        return came_from

    def points(self, golem: Golem, spirit: Cell) -> int:
        return spirit[0]

    # Acting

    def play(self) -> str:
        for start in self.case.golems:
            self.turn += 1
            at_corner = start.column == 2 and (1, 2) in self.board
            self.fall(golem := self.enter(start))
            if self.sticks_out(golem):
                self.clear(golem)
            else:
                self.squeezed_in |= at_corner
                self.rest(golem)
                self.walk(golem)
            self.checkpoint()
        return str(self.total)

    def fall(self, golem: Golem) -> None:
        self.falling, self.spirit = golem, None
        self.emit("enter", golem)
        move = self.next_move(golem)
        while move:
            golem.exit = self.exit_after(golem, move)
            golem.centre = step(golem.centre, (1, move.sideways))
            made, move = move, self.next_move(golem)
            if made.sideways or move is not made:  # a straight drop is told once, where it ends
                self.emit("move", golem, made)

    def clear(self, golem: Golem) -> None:
        self.emit("overflow", golem)
        self.board, self.exits, self.falling = {}, set(), None
        self.emit("clear")

    def rest(self, golem: Golem) -> None:
        self.board.update(dict.fromkeys(golem.cells(), golem))
        self.exits.add(golem.exit_cell())
        self.falling = None

    def walk(self, golem: Golem) -> None:
        came_from = self.reach(golem)
        self.spirit = max(came_from, key=lambda cell: cell[0])
        points = self.points(golem, self.spirit)
        self.total += points
        self.emit("walk", golem, came_from, points)

    # For testing

    def grey_zone(self) -> Text | None:
        if not self.squeezed_in:
            return None
        return Text(
            ko="(1, 2) 칸이 막힌 채 2열에서 출발한 골렘이 숲에 들어옵니다. "
            "숲 위에도 옆벽이 있는지에 따라 답이 달라집니다.",
            en="A golem gets in from column 2 while (1, 2) is covered, so it matters whether the side walls go on "
            "above the forest.",
        )

    def check_invariants(self) -> None:
        golems, case = set(self.board.values()), self.case
        assert self.board == {cell: golem for golem in golems for cell in golem.cells()}, "golems are whole"
        assert len(self.board) == 5 * len(golems), "golems do not overlap"
        assert all(1 <= r <= case.rows and 1 <= c <= case.columns for r, c in self.board), "golems rest inside"
        assert self.exits == {golem.exit_cell() for golem in golems}, "each golem has its exit"
