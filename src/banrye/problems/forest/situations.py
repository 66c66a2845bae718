"""What happens in some games and not in others."""

from itertools import pairwise

from banrye.author.grid import CLOCKWISE, Cell, distances, step
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.forest.rules import EAST, SOUTH, WEST, Forest, Golem, Move

Reach = dict[Cell, Cell]


def start_of(golem: Golem, move: Move) -> Cell:
    return step(golem.centre, (-1, -move.sideways))


def trail(game: Forest, came_from: Reach) -> list[Cell]:
    """The spirit's shortest way, from the centre to where it ends."""
    cells = [game.spirit] if game.spirit else []
    while cells and came_from[cells[0]] != cells[0]:
        cells.insert(0, came_from[cells[0]])
    return cells


def crossings(game: Forest, came_from: Reach) -> list[tuple[Cell, Cell]]:
    """The steps of that way from one golem to another."""
    steps = pairwise(trail(game, came_from))
    return [(start, end) for start, end in steps if game.board.get(start) is not game.board.get(end)]


def gets_in(game: Forest, golem: Golem) -> bool:
    """Whether a falling golem will come to rest inside the forest."""
    ghost = Golem(golem.number, golem.centre, golem.exit)
    while move := game.next_move(ghost):
        ghost.centre = step(ghost.centre, (1, move.sideways))
    return not game.sticks_out(ghost)


@situation(
    "start",
    on="move",
    when=Text(ko="골렘이 출발하자마자 굴러서 숲에 들어올 때", en="a golem gets in by rolling on its very first move"),
)
def rolls_at_once(game: Forest, golem: Golem, move: Move) -> bool:
    return move is not SOUTH and golem.centre[0] == 0 and gets_in(game, golem)


@situation(
    "fall",
    on="move",
    when=Text(ko="골렘이 숲 위에서 굴러서 들어올 때", en="a golem gets in by rolling above the forest"),
)
def rolls_outside(game: Forest, golem: Golem, move: Move) -> bool:
    return move is not SOUTH and golem.centre[0] <= 1 and gets_in(game, golem)


@situation(
    "fall", on="move", when=Text(ko="골렘이 구른 뒤에 다시 곧게 내려갈 때", en="a golem drops again after a roll")
)
def drops_after_roll(game: Forest, golem: Golem, move: Move) -> bool:
    return move is not SOUTH and game.next_move(golem) is SOUTH


@situation("fall", on="move", when=Text(ko="골렘이 양쪽 어디로든 구를 수 있을 때", en="a golem could roll either way"))
def either_way(game: Forest, golem: Golem, move: Move) -> bool:
    return move is WEST and game.has_room(start_of(golem, move), EAST)


@situation("fall", on="move", when=Text(ko="골렘이 연달아 구를 때", en="a golem rolls twice in a row"))
def rolls_twice(game: Forest, golem: Golem, move: Move) -> bool:
    return move is not SOUTH and game.next_move(golem) in (WEST, EAST)


@situation(
    "fall",
    on="walk",
    when=Text(
        ko="골렘이 들어갈 자리는 있지만 가는 길이 막혀 구르지 못할 때",
        en="a golem would fit lower, but cannot roll there",
    ),
)
def roll_obstructed(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    lower = (Golem(0, step(golem.centre, (1, sideways)), 0) for sideways in (-1, 1))
    return any(all(game.is_free(cell) or game.board.get(cell) is golem for cell in other.cells()) for other in lower)


@situation(
    "south",
    on="move",
    when=Text(ko="곧게 내려간 골렘이 다른 골렘 위에 멈출 때", en="a drop ends on top of other golems"),
)
def lands_on_golems(game: Forest, golem: Golem, move: Move) -> bool:
    return move is SOUTH and 1 < golem.centre[0] < game.case.rows - 1 and not game.next_move(golem)


@situation("west", on="move", when=Text(ko="골렘이 서쪽으로 구를 때", en="a golem rolls west"))
def rolls_west(game: Forest, golem: Golem, move: Move) -> bool:
    return move is WEST


@situation("west", on="move", when=Text(ko="북쪽 출구가 서쪽으로 돌 때", en="a north exit turns to the west"))
def exit_wraps_west(game: Forest, golem: Golem, move: Move) -> bool:
    return move is WEST and golem.exit == 3


@situation("west", on="move", when=Text(ko="골렘이 굴러서 서쪽 벽에 닿을 때", en="a golem rolls up to the west wall"))
def rolls_to_west_wall(game: Forest, golem: Golem, move: Move) -> bool:
    return move is WEST and golem.centre[1] == 2


@situation("east", on="move", when=Text(ko="골렘이 동쪽으로 구를 때", en="a golem rolls east"))
def rolls_east(game: Forest, golem: Golem, move: Move) -> bool:
    return move is EAST


@situation("east", on="move", when=Text(ko="서쪽 출구가 북쪽으로 돌 때", en="a west exit turns to the north"))
def exit_wraps_east(game: Forest, golem: Golem, move: Move) -> bool:
    return move is EAST and golem.exit == 0


@situation("east", on="move", when=Text(ko="골렘이 굴러서 동쪽 벽에 닿을 때", en="a golem rolls up to the east wall"))
def rolls_to_east_wall(game: Forest, golem: Golem, move: Move) -> bool:
    return move is EAST and golem.centre[1] == game.case.columns - 1


@situation("clear", on="overflow", when=Text(ko="숲이 비워질 때", en="the forest is cleared"))
def cleared(game: Forest, golem: Golem) -> bool:
    return True


@situation(
    "clear",
    on="overflow",
    when=Text(ko="북쪽 팔만 숲 밖에 걸친 채 멈출 때", en="a golem stops with only its north arm out"),
)
def head_out(game: Forest, golem: Golem) -> bool:
    return golem.centre[0] == 1


@situation("clear", on="overflow", when=Text(ko="골렘의 중심이 0행에 멈출 때", en="a golem stops centred on row 0"))
def foot_in(game: Forest, golem: Golem) -> bool:
    return golem.centre[0] == 0


@situation(
    "clear",
    on="walk",
    when=Text(ko="골렘이 1행까지 꽉 채우며 숲 안에 멈출 때", en="a golem only just fits, up to row 1"),
)
def just_fits(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return golem.centre[0] == 2


@situation("clear", on="enter", when=Text(ko="숲을 비운 뒤에 골렘이 또 올 때", en="a golem comes after a clearing"))
def after_clearing(game: Forest, golem: Golem) -> bool:
    return golem.number > 1 and not game.board


@situation("walk", on="walk", when=Text(ko="정령이 다른 골렘으로 건너갈 때", en="a spirit crosses to another golem"))
def crosses(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return bool(crossings(game, came_from))


@situation("walk", on="walk", when=Text(ko="정령이 두 번 이상 건너갈 때", en="a spirit crosses twice or more"))
def crosses_twice(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return len(crossings(game, came_from)) > 1


@situation("walk", on="walk", when=Text(ko="정령이 출구에서 출구로 건너갈 때", en="a spirit crosses from exit to exit"))
def exit_to_exit(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return any(end in game.exits for _, end in crossings(game, came_from))


@situation(
    "walk", on="walk", when=Text(ko="정령이 북쪽으로 돌아가야 할 때", en="a spirit's way leads north for a step")
)
def goes_north(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return any(end[0] < start[0] for start, end in pairwise(trail(game, came_from)))


@situation(
    "walk", on="walk", when=Text(ko="정령이 더 나중에 온 골렘으로 건너갈 때", en="a spirit crosses to a later golem")
)
def crosses_to_later(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return any(game.board[end].number > game.board[start].number for start, end in crossings(game, came_from))


@situation(
    "walk",
    on="walk",
    when=Text(
        ko="건너간 골렘의 출구가 닿지 않아 더 내려가지 못할 때",
        en="another golem's exit keeps a spirit from going lower",
    ),
)
def stopped_after_crossing(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return len(came_from) > 5 and max(distances(golem.centre, game.board))[0] > points


@situation(
    "walk", on="walk", when=Text(ko="출구가 다른 골렘 여럿에 닿아 있을 때", en="an exit touches several other golems")
)
def exit_forks(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return len({game.board.get(step(golem.exit_cell(), way), golem) for way in CLOCKWISE}) > 2


@situation("score", on="walk", when=Text(ko="정령이 맨 아래 행에 닿지 못할 때", en="a spirit ends above the last row"))
def ends_high(game: Forest, golem: Golem, came_from: Reach, points: int) -> bool:
    return points < game.case.rows
