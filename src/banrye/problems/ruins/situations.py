"""What happens in some games and not in others."""

from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.ruins.board import BESIDE, Move, Pieces, relics
from banrye.problems.ruins.rules import Ruins

Values = dict[Move, int]


def tied_with(move: Move, values: Values) -> list[Move]:
    return [other for other, value in values.items() if other != move and value == values[move]]


def tied_at_angle(move: Move, values: Values) -> list[Move]:
    return [other for other in tied_with(move, values) if other.angle == move.angle]


@situation(
    "relic", on="collect", when=Text(ko="조각이 5개 이상인 유물이 있을 때", en="a relic has five or more pieces")
)
def large_relic(game: Ruins, before: Pieces, link: int) -> bool:
    return any(len(relic) >= 5 for relic in relics(before))


@situation(
    "relic",
    on="collect",
    when=Text(ko="유물에 2 × 2 덩어리 같은 고리가 있을 때", en="a relic holds a loop, such as a 2 × 2 block"),
)
def relic_with_loop(game: Ruins, before: Pieces, link: int) -> bool:
    return any(
        sum(other in relic for at in relic for other in BESIDE[at]) >= 2 * len(relic) for relic in relics(before)
    )


@situation("relic", on="collect", when=Text(ko="같은 종류의 유물이 따로 둘 있을 때", en="two relics are of one kind"))
def twin_relics(game: Ruins, before: Pieces, link: int) -> bool:
    kinds = [before[relic[0]] for relic in relics(before)]
    return len(set(kinds)) < len(kinds)


@situation("rotate", on="rotate", when=Text(ko="90도 회전이 뽑힐 때", en="the move is a turn of 90°"))
def turns_90(game: Ruins, move: Move, values: Values) -> bool:
    return move.angle == 90


@situation("rotate", on="rotate", when=Text(ko="180도 회전이 뽑힐 때", en="the move is a turn of 180°"))
def turns_180(game: Ruins, move: Move, values: Values) -> bool:
    return move.angle == 180


@situation("rotate", on="rotate", when=Text(ko="270도 회전이 뽑힐 때", en="the move is a turn of 270°"))
def turns_270(game: Ruins, move: Move, values: Values) -> bool:
    return move.angle == 270


@situation("rotate", on="rotate", when=Text(ko="중심의 행과 열이 다를 때", en="the centre's row and column differ"))
def off_diagonal(game: Ruins, move: Move, values: Values) -> bool:
    return move.row != move.column


@situation("rotate", on="rotate", when=Text(ko="중심이 4행이나 4열에 있을 때", en="the centre is in row 4 or column 4"))
def last_centre(game: Ruins, move: Move, values: Values) -> bool:
    return 4 in (move.row, move.column)


@situation("choose", on="rotate", when=Text(ko="가치가 가장 큰 회전이 여럿일 때", en="moves tie for the best value"))
def tie(game: Ruins, move: Move, values: Values) -> bool:
    return bool(tied_with(move, values))


@situation(
    "choose", on="rotate", when=Text(ko="각도가 다른 회전끼리 가치가 같을 때", en="the best moves differ in angle")
)
def tie_of_angles(game: Ruins, move: Move, values: Values) -> bool:
    return any(other.angle != move.angle for other in tied_with(move, values))


@situation(
    "choose",
    on="rotate",
    when=Text(
        ko="가치는 같고 중심은 앞서는 회전이 각도 때문에 질 때",
        en="a tied move with the better centre loses on its angle",
    ),
)
def angle_beats_column(game: Ruins, move: Move, values: Values) -> bool:
    return any(other[1:] < move[1:] for other in tied_with(move, values))


@situation(
    "choose", on="rotate", when=Text(ko="가치와 각도가 모두 같은 회전이 있을 때", en="the best moves tie on angle too")
)
def tie_of_centres(game: Ruins, move: Move, values: Values) -> bool:
    return bool(tied_at_angle(move, values))


@situation(
    "choose",
    on="rotate",
    when=Text(
        ko="가치와 각도는 같고 행은 더 작은 회전이 열 때문에 질 때", en="a tied move higher up loses on its column"
    ),
)
def column_beats_row(game: Ruins, move: Move, values: Values) -> bool:
    return any(other.row < move.row for other in tied_at_angle(move, values))


@situation(
    "choose",
    on="rotate",
    when=Text(ko="가치, 각도, 열이 모두 같은 회전이 있을 때", en="only the row decides between moves"),
)
def tie_in_column(game: Ruins, move: Move, values: Values) -> bool:
    return any(other.column == move.column for other in tied_at_angle(move, values))


@situation("stop", on="stop", when=Text(ko="유물을 얻을 수 없는 턴이 올 때", en="a turn has no relic to be had"))
def stops(game: Ruins) -> bool:
    return True


@situation("stop", on="stop", when=Text(ko="턴을 남기고 탐사가 끝날 때", en="the game stops with turns to spare"))
def stops_early(game: Ruins) -> bool:
    return game.turn < game.case.turns


@situation("collect", on="collect", when=Text(ko="회전 한 번에 유물이 여럿 생길 때", en="a move makes several relics"))
def several_relics(game: Ruins, before: Pieces, link: int) -> bool:
    return link == 1 and len(relics(before)) > 1


@situation(
    "refill", on="rotate", when=Text(ko="채운 판으로 다음 턴을 할 때", en="a turn is played on a refilled board")
)
def second_turn(game: Ruins, move: Move, values: Values) -> bool:
    return game.turn > 1


@situation(
    "refill", on="end", when=Text(ko="벽면의 조각을 마지막까지 다 쓸 때", en="the wall is used to its last piece")
)
def wall_used_up(game: Ruins) -> bool:
    return game.used == len(game.case.wall)


@situation("chain", on="collect", when=Text(ko="채운 뒤에 유물이 또 생길 때", en="a refill makes a relic"))
def chain(game: Ruins, before: Pieces, link: int) -> bool:
    return link == 2


@situation(
    "chain", on="collect", when=Text(ko="한 턴에 유물을 세 번 이상 거둘 때", en="a turn collects three times or more")
)
def long_chain(game: Ruins, before: Pieces, link: int) -> bool:
    return link == 3


@situation(
    "chain", on="collect", when=Text(ko="한 턴에 유물을 네 번 이상 거둘 때", en="a turn collects four times or more")
)
def longer_chain(game: Ruins, before: Pieces, link: int) -> bool:
    return link == 4
