"""What happens in some games and not in others."""

from banrye.author.grid import Way, is_stacked, manhattan, opposite, step
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.maze.rules import Maze, Runner, Square


def rivals(game: Maze, square: Square) -> list[Square]:
    """Other runners' best squares that lost only the tie, best first."""
    squares = {game.square_for(runner.cell) for runner in game.runners}
    return sorted(other for other in squares if other.side == square.side and other > square)


def other_way(game: Maze, runner: Runner, way: Way) -> tuple[Way, bool] | None:
    """Just after a step: the other way that led nearer, if there was one, and whether it was open."""
    start = step(runner.cell, opposite(way))
    others = [other for other in game.ways_nearer(start) if other != way]
    return (others[0], step(start, others[0]) not in game.walls) if others else None


@situation("second", on="step", when=Text(ko="회전한 뒤에 참가자가 움직일 때", en="a runner steps after a rotation"))
def steps_after_turn(game: Maze, runner: Runner, way: Way) -> bool:
    return game.turn > 1


@situation("step", on="stay", when=Text(ko="참가자가 벽에 막혀 가만히 있을 때", en="walls keep a runner where he is"))
def blocked(game: Maze, runner: Runner) -> bool:
    return True


@situation(
    "vertical",
    on="step",
    when=Text(ko="상하로도 좌우로도 갈 수 있을 때", en="a runner could go vertically or sideways"),
)
def both_ways_open(game: Maze, runner: Runner, way: Way) -> bool:
    other = other_way(game, runner, way)
    return bool(other and other[1])


@situation(
    "vertical", on="step", when=Text(ko="상하가 막혀 좌우로 갈 때", en="a runner goes sideways past a wall in his way")
)
def sidestep(game: Maze, runner: Runner, way: Way) -> bool:
    return bool(way[1] and other_way(game, runner, way))


@situation("share", on="start", when=Text(ko="참가자 여럿이 한 칸에서 시작할 때", en="runners start on one cell"))
def starts_stacked(game: Maze) -> bool:
    return is_stacked(game.runners)


@situation("share", on="square", when=Text(ko="참가자 여럿이 한 칸에 설 때", en="runners share a cell"))
def shares_cell(game: Maze, square: Square) -> bool:
    return is_stacked(game.runners)


@situation("share", on="stay", when=Text(ko="한 칸의 참가자 여럿이 벽에 막힐 때", en="runners are stuck on one cell"))
def stack_blocked(game: Maze, runner: Runner) -> bool:
    return any(other.cell == runner.cell and other.number > runner.number for other in game.runners)


@situation(
    "share",
    on="step",
    when=Text(ko="뒷번호 참가자가 서 있던 칸으로 들어갈 때", en="a runner steps to where a later one stood"),
)
def follows(game: Maze, runner: Runner, way: Way) -> bool:
    return any(other.cell == runner.cell and other.number > runner.number for other in game.runners)


@situation(
    "count", on="step", when=Text(ko="한 칸의 참가자 여럿이 함께 움직일 때", en="runners step together from one cell")
)
def stack_steps(game: Maze, runner: Runner, way: Way) -> bool:
    start = step(runner.cell, opposite(way))
    return any(other.cell == start and other.number > runner.number for other in game.runners)


@situation("escape", on="escape", when=Text(ko="참가자가 탈출할 때", en="a runner escapes"))
def escapes(game: Maze, runner: Runner) -> bool:
    return True


@situation(
    "escape", on="square", when=Text(ko="누군가 탈출한 뒤에 미로가 회전할 때", en="the maze rotates after an escape")
)
def turn_after_escape(game: Maze, square: Square) -> bool:
    return len(game.runners) < len(game.case.runners)


@situation("escape", on="escape", when=Text(ko="같은 초에 여럿이 탈출할 때", en="several runners escape in one second"))
def escape_together(game: Maze, runner: Runner) -> bool:
    return any(other.number > runner.number and manhattan(other.cell, game.exit) == 1 for other in game.runners)


@situation("end", on="end", when=Text(ko="참가자가 모두 탈출할 때", en="every runner escapes"))
def all_escape(game: Maze) -> bool:
    return not game.runners


@situation("end", on="end", when=Text(ko="첫 1초에 모두 탈출할 때", en="every runner escapes in the first second"))
def all_escape_at_once(game: Maze) -> bool:
    return not game.runners and game.turn == 1


@situation("end", on="end", when=Text(ko="K초 전에 모두 탈출할 때", en="every runner is out before second K"))
def ends_early(game: Maze) -> bool:
    return game.turn < game.case.seconds


@situation("end", on="end", when=Text(ko="K초 뒤에도 참가자가 남을 때", en="a runner is still inside after second K"))
def time_runs_out(game: Maze) -> bool:
    return bool(game.runners)


@situation("square", on="square", when=Text(ko="격자 전체가 회전할 때", en="the whole board rotates"))
def whole_board(game: Maze, square: Square) -> bool:
    return square.side == game.case.side


@situation(
    "square",
    on="square",
    when=Text(
        ko="|Δr| + |Δc| 값이 가장 작은 참가자가 정사각형 밖에 있을 때",
        en="a runner with the least |Δr| + |Δc| is outside the square",
    ),
)
def nearest_left_out(game: Maze, square: Square) -> bool:
    least = min(manhattan(runner.cell, game.exit) for runner in game.runners)
    return any(manhattan(runner.cell, game.exit) == least and not square.holds(runner.cell) for runner in game.runners)


@situation(
    "square",
    on="square",
    when=Text(
        ko="정사각형이 격자의 위나 왼쪽 끝에 걸려 밀려날 때", en="the board's top or left edge holds the square back"
    ),
)
def clamped(game: Maze, square: Square) -> bool:
    bottom, right = square.top + square.side - 1, square.left + square.side - 1
    cells = [game.exit, *(runner.cell for runner in game.riders(square))]
    return all(r < bottom for r, _ in cells) or all(c < right for _, c in cells)


@situation(
    "tie",
    on="square",
    when=Text(ko="여러 참가자의 정사각형이 크기가 같을 때", en="different runners' squares tie for smallest"),
)
def square_tie(game: Maze, square: Square) -> bool:
    return bool(rivals(game, square))


@situation(
    "tie", on="square", when=Text(ko="크기가 같은 정사각형들의 r까지 같을 때", en="equal squares tie on r as well")
)
def square_tie_in_row(game: Maze, square: Square) -> bool:
    return any(other.top == square.top for other in rivals(game, square))


@situation(
    "tie",
    on="square",
    when=Text(
        ko="r이 작은 정사각형과 c가 작은 정사각형이 다를 때", en="one equal square is higher and another farther left"
    ),
)
def square_tie_crossed(game: Maze, square: Square) -> bool:
    return any(other.left < square.left for other in rivals(game, square))


@situation(
    "tie",
    on="square",
    when=Text(
        ko="좌표가 앞서는 참가자의 정사각형이 우선순위에서 질 때",
        en="the runner first by r and c has the losing square",
    ),
)
def first_runner_loses(game: Maze, square: Square) -> bool:
    return not square.holds(min(runner.cell for runner in game.runners if game.side_for(runner.cell) == square.side))


@situation(
    "turn", on="square", when=Text(ko="한 변이 3 이상인 정사각형이 회전할 때", en="a square of side 3 or more rotates")
)
def large_square(game: Maze, square: Square) -> bool:
    return square.side > 2


@situation(
    "turn",
    on="square",
    when=Text(
        ko="왼쪽 위 칸의 r과 c가 다른 정사각형이 회전할 때", en="the square's top left corner has r unequal to c"
    ),
)
def off_diagonal(game: Maze, square: Square) -> bool:
    return square.top != square.left


@situation(
    "turn",
    on="square",
    when=Text(ko="서로 다른 칸의 참가자들이 함께 회전할 때", en="runners on different cells rotate together"),
)
def several_ride(game: Maze, square: Square) -> bool:
    return len({runner.cell for runner in game.riders(square)}) > 1


@situation(
    "turn", on="square", when=Text(ko="한 칸의 참가자 여럿이 회전할 때", en="runners who share a cell are rotated")
)
def stack_rides(game: Maze, square: Square) -> bool:
    return is_stacked(game.riders(square))


@situation(
    "turn", on="square", when=Text(ko="정사각형 바로 바깥에 참가자가 있을 때", en="a runner is just outside the square")
)
def just_outside(game: Maze, square: Square) -> bool:
    around = Square(square.side + 2, square.top - 1, square.left - 1)
    return len(game.riders(around)) > len(game.riders(square))


@situation("wear", on="turn", when=Text(ko="회전한 벽이 닳고도 남을 때", en="a rotated wall is weakened but stands"))
def wall_wears(game: Maze, square: Square, strengths: list[int]) -> bool:
    return any(strengths)


@situation("wear", on="turn", when=Text(ko="회전한 벽이 닳아 없어질 때", en="a rotated wall wears away"))
def wall_falls(game: Maze, square: Square, strengths: list[int]) -> bool:
    return 0 in strengths


@situation(
    "wear", on="square", when=Text(ko="정사각형 한가운데에 벽이 있을 때", en="a wall is in the middle of the square")
)
def wall_in_centre(game: Maze, square: Square) -> bool:
    return any(square.turned(cell) == cell for cell in game.walls)
