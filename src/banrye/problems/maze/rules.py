"""The reference. A second costs O(M), plus the walls."""

from dataclasses import dataclass
from typing import NamedTuple

from banrye.author.grid import Cell, Way, by_cell, make_grid, step, toward
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.maze.case import Layout, reach

RULES = (
    Rule(
        "second",
        Text(
            ko="매초 참가자가 모두 움직인 다음, 미로의 정사각형 하나가 회전합니다.",
            en="Each second has two parts: the runners move, and then a square of the maze is rotated.",
        ),
    ),
    Rule(
        "step",
        Text(
            ko="참가자는 출구까지의 |Δr| + |Δc| 값이 줄어드는 상하좌우 칸으로 가되, 벽으로는 가지 못합니다. "
            "그런 칸이 없으면 돌아가지 않고 가만히 있습니다.",
            en="A runner takes one step that lowers his |Δr| + |Δc| to the exit, never into a wall. With no such step "
            "he waits, and does not look for a way round.",
        ),
    ),
    Rule(
        "vertical",
        Text(
            ko="상하 이동이 먼저입니다. 상하로 갈 수 없을 때만 좌우로 갑니다.",
            en="Up or down comes first. He goes sideways only when that is not possible.",
        ),
    ),
    Rule(
        "share",
        Text(
            ko="한 칸에 참가자가 몇 명이든 설 수 있고, 겹쳐도 각자 따로입니다.",
            en="A cell can hold any number of runners, and they stay separate people.",
        ),
    ),
    Rule(
        "count",
        Text(
            ko="출구로 들어가는 걸음까지, 모든 참가자의 걸음을 하나씩 셉니다. 회전으로 옮겨진 것은 세지 않습니다.",
            en="Every step of every runner counts, even the one into the exit. Being carried by a rotation does not.",
        ),
    ),
    Rule(
        "escape",
        Text(
            ko="출구에 닿은 참가자는 바로 탈출하고, 정사각형을 고를 때 따지지 않습니다.",
            en="Reaching the exit takes a runner out of the maze before the square is chosen.",
        ),
    ),
    Rule(
        "end",
        Text(
            ko="모두 탈출하면 회전 없이 끝나고, 아니면 K초의 회전까지 합니다. 걸음 수의 합과, 1부터 센 출구 좌표를 "
            "출력합니다.",
            en="Once all are out nothing more rotates; else the game runs through the rotation of second K. The "
            "answer is the count of steps, then the exit's cell, counted from 1.",
        ),
    ),
    Rule(
        "square",
        Text(
            ko="격자 안에서, 출구와 참가자 한 명 이상을 담는 가장 작은 정사각형을 고릅니다. 격자 전체일 수도 있습니다.",
            en="The square is the smallest on the board that holds the exit and a runner. It may be the whole board.",
        ),
    ),
    Rule(
        "tie",
        Text(
            ko="크기가 같으면 왼쪽 위 칸의 r이 작은 쪽, 그다음 c가 작은 쪽입니다. 참가자의 좌표는 보지 않습니다.",
            en="Of equal squares the higher one wins, then the one farther left. The runners' cells play no part.",
        ),
    ),
    Rule(
        "turn",
        Text(
            ko="정사각형 안의 벽, 출구, 모든 참가자가 함께 시계 방향으로 90도 돕니다.",
            en="All that is in the square (walls, exit, each runner) goes a quarter turn clockwise.",
        ),
    ),
    Rule(
        "wear",
        Text(
            ko="회전한 벽은 한가운데 것까지 내구도가 1씩 줄고, 0이 되면 빈 칸입니다.",
            en="Rotating weakens each wall of the square by 1, even one in its very middle. A wall of 0 is gone.",
        ),
    ),
)


@dataclass(eq=False, slots=True)
class Runner:
    number: int
    cell: Cell


class Square(NamedTuple):
    """The least in the order of tuples is the one that the rules choose."""

    side: int
    top: int
    left: int

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.top < self.side and 0 <= cell[1] - self.left < self.side

    def cells(self) -> list[Cell]:
        return [(self.top + r, self.left + c) for r in range(self.side) for c in range(self.side)]

    def turned(self, cell: Cell) -> Cell:
        """Where a cell of the square goes."""
        return self.top + cell[1] - self.left, self.left + self.side - 1 - (cell[0] - self.top)


class Maze(Game[Layout]):
    RULES = RULES
    TURN = Text(ko="초", en="second")

    def __init__(self, case: Layout) -> None:
        super().__init__(case)
        self.walls = {cell: strength for cell, strength in by_cell(case.walls).items() if strength}
        self.exit = case.exit
        self.runners = [Runner(number, cell) for number, cell in enumerate(case.runners, 1) if cell != case.exit]
        self.steps = 0

    # Deciding

    def ways_nearer(self, cell: Cell) -> list[Way]:
        """Vertical first."""
        down, right = toward(cell, self.exit)
        return [way for way in ((down, 0), (0, right)) if way != (0, 0)]

    def step_way(self, runner: Runner) -> Way | None:
        return next((way for way in self.ways_nearer(runner.cell) if step(runner.cell, way) not in self.walls), None)

    def side_for(self, cell: Cell) -> int:
        return reach(cell, self.exit) + 1

    def square_for(self, cell: Cell, side: int = 0) -> Square:
        """The best square that holds a cell and the exit."""
        side = side or self.side_for(cell)
        bottom, right = max(cell[0], self.exit[0]), max(cell[1], self.exit[1])
        return Square(side, max(bottom - side + 1, 1), max(right - side + 1, 1))

    def square(self) -> Square:
        return min(self.square_for(runner.cell) for runner in self.runners)

    def riders(self, square: Square) -> list[Runner]:
        return [runner for runner in self.runners if square.holds(runner.cell)]

    def carried_to(self, square: Square, runner: Runner) -> Cell:
        return square.turned(runner.cell)

    def exit_after(self, square: Square) -> Cell:
        return square.turned(self.exit)

    def wear(self, square: Square, cell: Cell) -> int:
        return 1

    def report(self) -> str:
        return f"{self.steps}\n{self.exit[0]} {self.exit[1]}"

    # Acting

    def play(self) -> str:
        while self.turn < self.case.seconds and self.runners:
            self.turn += 1
            self.move_runners()
            if self.runners:
                self.rotate(self.square())
        return self.report()

    def move_runners(self) -> None:
        for runner in list(self.runners):
            self.take_step(runner)
        self.checkpoint()

    def take_step(self, runner: Runner) -> None:
        if way := self.step_way(runner):
            self.move(runner, way)
        else:
            self.emit("stay", runner)

    def move(self, runner: Runner, way: Way) -> None:
        runner.cell = step(runner.cell, way)
        self.steps += 1
        self.emit("step", runner, way)
        if runner.cell == self.exit:
            self.runners.remove(runner)
            self.emit("escape", runner)

    def rotate(self, square: Square) -> None:
        self.emit("square", square)
        inside = {cell: self.walls.pop(cell) - self.wear(square, cell) for cell in square.cells() if cell in self.walls}
        self.walls |= {square.turned(cell): strength for cell, strength in inside.items() if strength}
        for runner in self.riders(square):
            runner.cell = self.carried_to(square, runner)
        self.exit = self.exit_after(square)
        self.emit("turn", square, list(inside.values()))
        self.checkpoint()

    # For shrinking and testing

    def grey_zone(self) -> Text | None:
        if self.case.exit in self.case.runners:
            return Text(ko="참가자가 출구 칸에서 시작합니다.", en="A runner starts on the exit.")
        return None

    def restart(self, length: int) -> Layout:
        walls = make_grid(self.case.side, self.case.side, lambda cell: self.walls.get(cell, 0))
        return Layout(length, walls, tuple(runner.cell for runner in self.runners), self.exit)

    def check_invariants(self) -> None:
        cells = {runner.cell for runner in self.runners}
        assert self.exit not in cells, "nobody stays on the exit"
        assert not self.walls.keys() & {self.exit, *cells}, "runners and the exit are on the floor"
        assert all(map(Square(self.case.side, 1, 1).holds, [self.exit, *cells, *self.walls])), "all is on the board"
        assert sum(self.walls.values()) <= sum(map(sum, self.case.walls)), "walls never grow"
