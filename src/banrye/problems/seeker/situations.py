"""What happens in some games and not in others."""

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell, Way, is_stacked, manhattan
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.seeker.rules import RANGE, SIGHT, Flight, HideAndSeek, Runner


def way_out(game: HideAndSeek) -> int:
    """The turn on which the seeker first reaches (1, 1)."""
    return game.case.side**2 - 1


def hidden(game: HideAndSeek, sight: list[Cell]) -> list[Runner]:
    return [runner for runner in game.runners if runner.cell in sight and runner.cell in game.trees]


@situation("start", on="flee", when=Text(ko="도망자가 세로로 움직일 때", en="a runner moves along his column"))
def runs_in_column(game: HideAndSeek, flight: Flight) -> bool:
    return flight.way in (UP, DOWN)


@situation("start", on="flee", when=Text(ko="도망자가 가로로 움직일 때", en="a runner moves along his row"))
def runs_in_row(game: HideAndSeek, flight: Flight) -> bool:
    return flight.way in (LEFT, RIGHT)


@situation(
    "range", on="alarm", when=Text(ko="술래에게서 거리 3 넘게 떨어진 도망자가 있을 때", en="a runner is out of range")
)
def out_of_range(game: HideAndSeek, alarmed: list[Runner]) -> bool:
    return len(alarmed) < len(game.runners)


@situation("range", on="alarm", when=Text(ko="도망자와 술래의 거리가 딱 3일 때", en="a runner is exactly 3 away"))
def just_in_range(game: HideAndSeek, alarmed: list[Runner]) -> bool:
    return any(manhattan(runner.cell, game.seeker) == RANGE for runner in alarmed)


@situation(
    "range",
    on="alarm",
    when=Text(ko="도망자가 술래와 같은 칸에서 출발할 때", en="a runner sets off from the seeker's cell"),
)
def same_cell(game: HideAndSeek, alarmed: list[Runner]) -> bool:
    return any(runner.cell == game.seeker for runner in alarmed)


@situation("bounce", on="flee", when=Text(ko="도망자가 가장자리에서 돌아설 때", en="a runner turns at the edge"))
def bounce(game: HideAndSeek, flight: Flight) -> bool:
    return flight.bounced


@situation(
    "bounce",
    on="flee",
    when=Text(ko="도망자가 위나 왼쪽 가장자리에서 돌아설 때", en="a runner turns at the top or left edge"),
)
def second_bounce(game: HideAndSeek, flight: Flight) -> bool:
    return flight.bounced and flight.way in (DOWN, RIGHT)


@situation(
    "bounce", on="flee", when=Text(ko="돌아선 도망자가 다음에도 움직일 때", en="a runner who has turned moves again")
)
def runs_on_after_bounce(game: HideAndSeek, flight: Flight) -> bool:
    return not flight.bounced and flight.way in (UP, LEFT)


@situation("flee", on="blocked", when=Text(ko="술래가 도망자의 앞을 막을 때", en="the seeker blocks a runner"))
def blocked(game: HideAndSeek, flight: Flight) -> bool:
    return not flight.bounced


@situation(
    "flee",
    on="blocked",
    when=Text(ko="가장자리에서 돌아선 도망자 앞에 술래가 있을 때", en="a runner turns at the edge to face the seeker"),
)
def blocked_after_bounce(game: HideAndSeek, flight: Flight) -> bool:
    return flight.bounced


@situation("flee", on="step", when=Text(ko="도망자 여럿이 한 칸에 있을 때", en="runners share a cell"))
def shared_cell(game: HideAndSeek, way: Way) -> bool:
    return is_stacked(game.runners)


@situation(
    "spiral", on="step", when=Text(ko="술래가 가운데의 3 × 3 구역을 벗어날 때", en="the seeker leaves the middle 3 × 3")
)
def second_ring(game: HideAndSeek, way: Way) -> bool:
    return game.turn == 9


@situation("return", on="step", when=Text(ko="술래가 (1, 1)에서 되돌아갈 때", en="the seeker starts back from (1, 1)"))
def starts_back(game: HideAndSeek, way: Way) -> bool:
    return game.turn == way_out(game) + 1


@situation(
    "return",
    on="step",
    when=Text(ko="술래가 돌아오는 길의 첫 모퉁이에 닿을 때", en="the seeker reaches the first corner of the way back"),
)
def corner_on_way_back(game: HideAndSeek, way: Way) -> bool:
    return game.turn == way_out(game) + game.case.side - 1


@situation(
    "return", on="step", when=Text(ko="술래가 가운데에서 다시 나갈 때", en="the seeker sets out from the centre again")
)
def second_lap(game: HideAndSeek, way: Way) -> bool:
    return game.turn == 2 * way_out(game) + 1


@situation("face", on="look", when=Text(ko="모퉁이에서 돌자마자 잡을 때", en="a catch comes just after a corner"))
def catch_at_corner(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return game.facing != game.stride(game.turn) and any(runner.cell != game.seeker for runner in caught)


@situation("face", on="look", when=Text(ko="(1, 1)에서 돌아서며 잡을 때", en="a catch comes on turning at (1, 1)"))
def catch_at_far_end(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return game.seeker == (1, 1) and any(runner.cell != game.seeker for runner in caught)


@situation("face", on="step", when=Text(ko="술래가 가운데로 돌아올 때", en="the seeker gets back to the centre"))
def back_at_centre(game: HideAndSeek, way: Way) -> bool:
    return game.turn == 2 * way_out(game)


@situation("sight", on="look", when=Text(ko="시야가 격자 끝에서 잘릴 때", en="the edge cuts the view short"))
def sight_cut_short(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return len(sight) < SIGHT


@situation(
    "sight", on="look", when=Text(ko="술래가 자기 칸의 도망자를 잡을 때", en="a catch is on the seeker's own cell")
)
def catch_on_own_cell(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return any(runner.cell == game.seeker for runner in caught)


@situation("sight", on="look", when=Text(ko="술래가 두 칸 앞의 도망자를 잡을 때", en="a catch is two cells ahead"))
def catch_at_limit(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return any(runner.cell in sight[SIGHT - 1 :] for runner in caught)


@situation("sight", on="look", when=Text(ko="시야 바로 너머에 도망자가 있을 때", en="a runner is just beyond the view"))
def just_out_of_sight(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return bool(game.seen(game.ahead(range(SIGHT, SIGHT + 1))))


@situation("sight", on="look", when=Text(ko="위나 왼쪽을 보며 잡을 때", en="a catch is made facing up or left"))
def catch_up_or_left(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return bool(caught) and game.facing in (UP, LEFT)


@situation("hide", on="look", when=Text(ko="나무가 시야 안의 도망자를 숨길 때", en="a tree hides a runner in view"))
def hides(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return bool(hidden(game, sight))


@situation(
    "hide",
    on="look",
    when=Text(ko="나무가 술래와 같은 칸의 도망자를 숨길 때", en="a tree hides a runner on the seeker's cell"),
)
def hides_on_own_cell(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return bool(hidden(game, sight[:1]))


@situation("hide", on="look", when=Text(ko="나무 너머의 도망자를 잡을 때", en="a runner is caught behind a tree"))
def catch_behind_tree(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return any(game.trees.intersection(sight[: sight.index(runner.cell)]) for runner in caught)


@situation("catch", on="look", when=Text(ko="한 턴에 둘 이상을 잡을 때", en="several are caught in one turn"))
def several_caught(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return len(caught) > 1


@situation("catch", on="look", when=Text(ko="한 칸에서 둘 이상을 잡을 때", en="several are caught on one cell"))
def caught_together(game: HideAndSeek, sight: list[Cell], caught: list[Runner]) -> bool:
    return is_stacked(caught)


@situation("catch", on="alarm", when=Text(ko="도망자를 잡은 뒤에도 턴이 이어질 때", en="a turn starts after a catch"))
def turn_after_catch(game: HideAndSeek, alarmed: list[Runner]) -> bool:
    return game.score > 0


@situation("catch", on="alarm", when=Text(ko="k턴 전에 도망자가 모두 잡힐 때", en="everyone is caught before turn k"))
def all_caught(game: HideAndSeek, alarmed: list[Runner]) -> bool:
    return not game.runners
