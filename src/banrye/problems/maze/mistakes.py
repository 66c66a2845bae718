"""How people misread the rules, in the order of the rules."""

from banrye.author.grid import Cell, Way, manhattan, squared_distance
from banrye.core.text import Text
from banrye.problems.maze.case import Layout
from banrye.problems.maze.rules import Maze, Runner, Square


def one_to_a_cell(runners: list[Runner]) -> list[Runner]:
    """The first on each cell."""
    firsts = {runner.cell: runner for runner in reversed(runners)}
    return [runner for runner in runners if firsts[runner.cell] is runner]


class OneRunnerFirst(Maze):
    """For mistakes that pick a runner, and then the best square for him alone. Input order breaks what ties remain."""

    def rank(self, cell: Cell) -> tuple[int, ...]:
        return (manhattan(cell, self.exit),)

    def square(self) -> Square:
        return self.square_for(min((runner.cell for runner in self.runners), key=self.rank))


class NoSidestep(Maze):
    id, rule, people = "no-sidestep", "vertical", 1
    why = Text(
        ko="상하 방향이 벽에 막히면, 좌우로 가 보지 않고 가만히 있습니다.",
        en="A runner whose vertical step is walled stays, without trying the sideways one.",
    )

    def ways_nearer(self, cell: Cell) -> list[Way]:
        return super().ways_nearer(cell)[:1]


class SidewaysFirst(Maze):
    id, rule = "sideways-first", "vertical"
    why = Text(ko="상하보다 좌우 이동을 먼저 합니다.", en="The sideways step is preferred to the vertical one.")

    def ways_nearer(self, cell: Cell) -> list[Way]:
        return super().ways_nearer(cell)[::-1]


class StepByCell(Maze):
    id, rule, people = "step-by-cell", "vertical", 1
    why = Text(
        ko="r, c가 작은 칸(상, 좌, 우, 하 순)을 골라서, 아래보다 좌우 이동을 먼저 합니다.",
        en="The step with the smaller r, then c, is taken (up, left, right, down), so sideways comes before down.",
    )

    def ways_nearer(self, cell: Cell) -> list[Way]:
        return sorted(super().ways_nearer(cell))


class StackMerges(Maze):
    id, rule, people = "stack-merges", "share", 3
    why = Text(
        ko="회전할 때, 한 칸에 있던 참가자들이 한 명으로 합쳐집니다.",
        en="At a rotation, the runners who share a cell become one.",
    )

    def rotate(self, square: Square) -> None:
        self.runners = one_to_a_cell(self.runners)
        super().rotate(square)


class StackOverwrites(Maze):
    id, rule, people = "stack-overwrites", "share", 3
    why = Text(
        ko="참가자가 들어간 칸의 인원을 더하지 않고 덮어써서, 먼저 있던 사람이 사라집니다.",
        en="Runners who step onto a cell overwrite those already there, instead of being added to them.",
    )

    def move_runners(self) -> None:
        came_from = {runner: runner.cell for runner in self.runners}
        super().move_runners()
        written = sorted(self.runners, key=lambda runner: (came_from[runner] != runner.cell, came_from[runner]))
        last = {runner.cell: came_from[runner] for runner in written}
        self.runners = [runner for runner in self.runners if came_from[runner] == last[runner.cell]]


class StackMovesAgain(Maze):
    id, rule, people = "stack-moves-again", "share", 2
    why = Text(
        ko="격자를 그 자리에서 고쳐서, 아직 움직이지 않은 참가자의 칸에 들어간 사람이 그와 함께 또 움직입니다.",
        en="The board is changed in place, so one who steps to a runner who has yet to move goes on again with him.",
    )

    def move_runners(self) -> None:
        for cell in sorted({runner.cell for runner in self.runners}):
            for runner in [runner for runner in self.runners if runner.cell == cell]:
                self.take_step(runner)
        self.checkpoint()


class OneMarkPerCell(Maze):
    id, rule, people = "one-mark-per-cell", "share", 2
    why = Text(
        ko="격자의 한 칸에 참가자 번호를 하나만 적어서, 번호가 지워진 참가자는 정사각형을 고르고 돌릴 때 빠집니다.",
        en="The board holds one runner's number to a cell. One whose number is wiped is missed by the square.",
    )

    def __init__(self, case: Layout) -> None:
        super().__init__(case)
        self.marks = {runner.cell: runner for runner in self.runners}

    def move(self, runner: Runner, way: Way) -> None:
        self.marks.pop(runner.cell, None)
        super().move(runner, way)
        if runner.cell != self.exit:
            self.marks[runner.cell] = runner

    def square(self) -> Square:
        return min(map(self.square_for, self.marks))

    def riders(self, square: Square) -> list[Runner]:
        return [runner for cell, runner in self.marks.items() if square.holds(cell)]

    def rotate(self, square: Square) -> None:
        super().rotate(square)
        self.marks = {runner.cell: runner for runner in self.marks.values()}


class StuckStackMerges(Maze):
    id, rule, people = "stuck-stack-merges", "share", 1
    why = Text(
        ko="한 칸에서 움직이지 못한 참가자들 중 한 명만 남깁니다.",
        en="Of the runners who are stuck on one cell, only one is kept.",
    )

    def move_runners(self) -> None:
        firsts = one_to_a_cell(self.runners)
        self.runners = [runner for runner in self.runners if runner in firsts or self.step_way(runner)]
        super().move_runners()


class StackCountsOnce(Maze):
    id, rule, people = "stack-counts-once", "count", 3
    why = Text(
        ko="한 칸에서 함께 움직인 참가자들의 걸음을 한 번만 셉니다.",
        en="Runners who step together from one cell are counted as one step.",
    )

    def move(self, runner: Runner, way: Way) -> None:
        self.steps -= any(other.cell == runner.cell and other.number > runner.number for other in self.runners)
        super().move(runner, way)


class ExtraTurn(Maze):
    id, rule, people = "extra-turn", "end", 6
    why = Text(
        ko="모두 탈출한 뒤에도 직전의 정사각형을 한 번 더 회전합니다.",
        en="After the last escape, the previous second's square is rotated once more.",
    )
    previous: Square | None = None

    def rotate(self, square: Square) -> None:
        self.previous = square
        super().rotate(square)

    def move_runners(self) -> None:
        super().move_runners()
        if self.previous and not self.runners:
            self.rotate(self.previous)


class ZeroBasedExit(Maze):
    id, rule, people = "zero-based-exit", "end", 2
    why = Text(ko="출구 좌표를 1이 아니라 0부터 세어 출력합니다.", en="The exit is printed counted from 0, not from 1.")

    def report(self) -> str:
        return f"{self.steps}\n{self.exit[0] - 1} {self.exit[1] - 1}"


class NearestBySteps(OneRunnerFirst):
    id, rule, people = "nearest-by-steps", "square", 4
    why = Text(
        ko="|Δr| + |Δc| 값이 가장 작은 참가자(같으면 r, c가 작은 쪽)로 정사각형을 만듭니다. 크기는 max(|Δr|, |Δc|)에 "
        "달려 있습니다.",
        en="The square is built for the runner with the least |Δr| + |Δc| (then r, then c), but its size depends on "
        "max(|Δr|, |Δc|).",
    )

    def rank(self, cell: Cell) -> tuple[int, ...]:
        return *super().rank(cell), *cell


class NearestByStepsOrder(OneRunnerFirst):
    id, rule, people = "nearest-by-steps-order", "square", 1
    why = Text(
        ko="|Δr| + |Δc| 값이 가장 작은 첫 참가자로 정사각형을 만듭니다. 크기는 max(|Δr|, |Δc|)에 달려 있습니다.",
        en="The square is built for the first runner with the least |Δr| + |Δc|, but its size depends on "
        "max(|Δr|, |Δc|).",
    )


class NearestByStepsSquare(OneRunnerFirst):
    id, rule, people = "nearest-by-steps-square", "square", 1
    why = Text(
        ko="|Δr| + |Δc| 값이 가장 작은 참가자들의 정사각형만 비교합니다. 더 먼 참가자의 것이 나을 수 있습니다.",
        en="Only the squares of the runners with the least |Δr| + |Δc| are compared, though another's may be better.",
    )

    def rank(self, cell: Cell) -> tuple[int, ...]:
        return *super().rank(cell), *self.square_for(cell)


class NearestByLine(OneRunnerFirst):
    id, rule, people = "nearest-by-line", "square", 1
    why = Text(
        ko="직선 거리가 가장 가까운 참가자로 정사각형을 만듭니다. 크기는 max(|Δr|, |Δc|)에 달려 있습니다.",
        en="The square is built for the runner nearest in a straight line, but its size depends on max(|Δr|, |Δc|).",
    )

    def rank(self, cell: Cell) -> tuple[int, ...]:
        return squared_distance(cell, self.exit), *cell


class SizeBySteps(OneRunnerFirst):
    id, rule, people = "size-by-steps", "square", 1
    why = Text(
        ko="정사각형의 크기를 |Δr| + |Δc| 값이 가장 작은 참가자로 정해서, 더 작은 정사각형을 놓칩니다.",
        en="The square's size is taken from the runner with the least |Δr| + |Δc|, and a smaller one is missed.",
    )

    def square(self) -> Square:
        side = super().square().side
        return min(self.square_for(runner.cell, side) for runner in self.runners if self.side_for(runner.cell) <= side)


class NoFullSquare(Maze):
    id, rule, people = "no-full-square", "square", 3
    why = Text(
        ko="한 변을 N - 1까지만 찾아서, 격자 전체가 회전해야 할 때 회전하지 않습니다.",
        en="Sides are tried only up to N - 1, so nothing rotates when the whole board should.",
    )

    def rotate(self, square: Square) -> None:
        if square.side < self.case.side:
            super().rotate(square)


class GhostInCorner(Maze):
    id, rule, people = "ghost-in-corner", "square", 1
    why = Text(
        ko="빈자리를 뜻하는 (-1, -1)이 인덱스로 쓰여, (N, N) 칸에 참가자가 있는 것처럼 정사각형을 고릅니다.",
        en="A placeholder (-1, -1) is used as an index, so the square is chosen as if a runner stood on (N, N).",
    )

    def square(self) -> Square:
        corner = self.case.side, self.case.side
        return min(super().square(), self.square_for(corner, max(self.side_for(corner), 2)))


class NearestByCell(OneRunnerFirst):
    id, rule, people = "nearest-by-cell", "tie", 5
    why = Text(
        ko="크기가 같을 때, 정사각형의 왼쪽 위 칸이 아니라 참가자의 좌표를 비교합니다.",
        en="Among equal squares the runners' own cells are compared, not the squares' top left corners.",
    )

    def rank(self, cell: Cell) -> tuple[int, ...]:
        return self.side_for(cell), *cell


class NearestByOrder(OneRunnerFirst):
    id, rule, people = "nearest-by-order", "tie", 1
    why = Text(
        ko="크기가 같은 정사각형끼리 비교하지 않고, 먼저 입력된 참가자의 것을 고릅니다.",
        en="Equal squares are not compared: that of the runner listed first is taken.",
    )

    def rank(self, cell: Cell) -> tuple[int, ...]:
        return (self.side_for(cell),)


class UnclampedTie(OneRunnerFirst):
    id, rule, people = "unclamped-tie", "tie", 1
    why = Text(
        ko="정사각형을 격자 안으로 밀어 넣기 전의 좌표로 비교합니다.",
        en="Squares are compared before they have been moved back onto the board.",
    )

    def rank(self, cell: Cell) -> tuple[int, ...]:
        return self.side_for(cell), max(cell[0], self.exit[0]), max(cell[1], self.exit[1])


class ColumnFirst(OneRunnerFirst):
    id, rule, people = "column-first", "tie", 1
    why = Text(
        ko="크기가 같은 정사각형을 r보다 c로 먼저 비교합니다.", en="Equal squares are compared by c first, not by r."
    )

    def rank(self, cell: Cell) -> tuple[int, ...]:
        square = self.square_for(cell)
        return square.side, square.left, square.top


class EitherSmaller(Maze):
    id, rule, people = "either-smaller", "tie", 1
    why = Text(
        ko="크기가 같을 때, r이 더 큰데도 c가 작으면 정사각형을 바꿉니다.",
        en="An equal square with a smaller c takes over even though its r is larger.",
    )

    def square(self) -> Square:
        best, *others = (self.square_for(runner.cell) for runner in self.runners)
        for square in others:
            if square < best or (square.side == best.side and square.left < best.left):
                best = square
        return best


class StackOneTurns(Maze):
    id, rule, people = "stack-one-turns", "turn", 5
    why = Text(
        ko="한 칸에 참가자가 여럿이면 그중 한 명만 회전합니다.",
        en="Of several runners on one cell, only one goes round with the square.",
    )

    def riders(self, square: Square) -> list[Runner]:
        return one_to_a_cell(super().riders(square))

    def side_for(self, cell: Cell) -> int:
        return max(super().side_for(cell), 2)  # the exit may come round under one who was left behind


class TurnedTwice(Maze):
    id, rule, people = "turned-twice", "turn", 4
    why = Text(
        ko="칸을 훑으며 참가자의 좌표를 바로 바꿔서, 이미 회전한 참가자를 또 회전합니다.",
        en="Runners are moved in place while the cells are scanned, so some are rotated again.",
    )

    def carried_to(self, square: Square, runner: Runner) -> Cell:
        cell = square.turned(runner.cell)
        while square.turned(cell) > cell:  # the scan has yet to come to it
            cell = square.turned(cell)
        return cell


class ExitNotTurned(Maze):
    id, rule, people = "exit-not-turned", "turn", 1
    why = Text(
        ko="정사각형이 회전해도 출구의 좌표를 바꾸지 않습니다.", en="The exit keeps its cell when the square rotates."
    )

    def exit_after(self, square: Square) -> Cell:
        return self.exit


class CentreUnworn(Maze):
    id, rule, people = "centre-unworn", "wear", 1
    why = Text(
        ko="정사각형 한가운데의 벽은 내구도를 깎지 않습니다.",
        en="The wall in the middle of the square is not weakened.",
    )

    def wear(self, square: Square, cell: Cell) -> int:
        return int(square.turned(cell) != cell)
