"""What happens in some games and not in others."""

from banrye.author.grid import CLOCKWISE, Way, opposite, squared_distance, step
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.rudolph.rules import Collision, Move, Rudolph, Santa, ways_nearer


def tied_with(game: Rudolph, target: Santa) -> list[Santa]:
    gap = squared_distance(target.cell, game.rudolph)
    return [
        santa for santa in game.remaining() if santa is not target and squared_distance(santa.cell, game.rudolph) == gap
    ]


def ways_before(game: Rudolph, santa: Santa, way: Way) -> dict[Way, int]:
    """Just after a walk: each step that would have got nearer, best first, with the distance after it."""
    start = step(santa.cell, opposite(way))
    ways = ways_nearer(game.rudolph[0] - start[0], game.rudolph[1] - start[1])
    return {other: squared_distance(step(start, other), game.rudolph) for other in ways}


def as_good_as(game: Rudolph, santa: Santa, way: Way) -> list[Way]:
    """Just after a walk: the free steps that lost only the tie."""
    start, ways = step(santa.cell, opposite(way)), ways_before(game, santa, way)
    return [other for other, gap in ways.items() if gap == ways.get(way) and game.is_free(step(start, other))]


@situation(
    "turn", on="start", when=Text(ko="산타가 번호 순으로 주어지지 않을 때", en="the santas are not listed by id")
)
def shuffled_ids(game: Rudolph) -> bool:
    return list(game.case.santas) != sorted(game.case.santas)


@situation("target", on="target", when=Text(ko="가장 가까운 산타가 여럿일 때", en="santas tie for nearest"))
def target_tie(game: Rudolph, target: Santa) -> bool:
    return bool(tied_with(game, target))


@situation(
    "target", on="target", when=Text(ko="가장 가까운 산타들의 r까지 같을 때", en="the nearest santas tie on r as well")
)
def target_tie_in_row(game: Rudolph, target: Santa) -> bool:
    return any(santa.cell[0] == target.cell[0] for santa in tied_with(game, target))


@situation(
    "target", on="target", when=Text(ko="모든 산타가 거리 N² 이상 떨어져 있을 때", en="every santa is N² or more away")
)
def target_far(game: Rudolph, target: Santa) -> bool:
    return squared_distance(target.cell, game.rudolph) >= game.case.side**2


@situation(
    "target", on="target", when=Text(ko="모든 산타가 거리 2N 이상 떨어져 있을 때", en="every santa is 2N or more away")
)
def target_not_near(game: Rudolph, target: Santa) -> bool:
    return squared_distance(target.cell, game.rudolph) >= 2 * game.case.side


@situation(
    "target",
    on="target",
    when=Text(ko="목표가 남은 산타 중 첫 번호가 아닐 때", en="the target is not the first santa left"),
)
def target_not_first(game: Rudolph, target: Santa) -> bool:
    return target is not game.remaining()[0]


@situation(
    "out",
    on="target",
    when=Text(ko="탈락한 산타가 생긴 뒤에도 턴이 이어질 때", en="a turn starts after a santa is out"),
)
def turn_after_out(game: Rudolph, target: Santa) -> bool:
    return any(santa.out for santa in game.santas)


@situation(
    "charge",
    on="target",
    when=Text(ko="목표가 루돌프의 가로, 세로, 대각선 위에 없을 때", en="the target is on none of Rudolph's 8 lines"),
)
def target_off_line(game: Rudolph, target: Santa) -> bool:
    down, right = abs(target.cell[0] - game.rudolph[0]), abs(target.cell[1] - game.rudolph[1])
    return 0 != down != right != 0


@situation("walk", on="walk", when=Text(ko="산타가 걸을 때", en="a santa walks"))
def walks(game: Rudolph, santa: Santa, way: Way) -> bool:
    return True


@situation(
    "walk", on="walk", when=Text(ko="산타에게 똑같이 좋은 칸이 둘 있을 때", en="a santa has two equally good steps")
)
def walk_tie(game: Rudolph, santa: Santa, way: Way) -> bool:
    return bool(as_good_as(game, santa, way))


@situation("walk", on="walk", when=Text(ko="산타의 가장 좋은 칸이 막혀 있을 때", en="a santa's best step is blocked"))
def second_choice(game: Rudolph, santa: Santa, way: Way) -> bool:
    return next(iter(ways_before(game, santa, way))) != way


@situation(
    "walk", on="walk", when=Text(ko="산타가 거리 N² 넘게 떨어져서 걸을 때", en="a santa walks more than N² away")
)
def walk_far(game: Rudolph, santa: Santa, way: Way) -> bool:
    return squared_distance(santa.cell, game.rudolph) > game.case.side**2


@situation("walk", on="stay", when=Text(ko="산타가 가까워질 수 없어 가만히 있을 때", en="a santa cannot get nearer"))
def blocked(game: Rudolph, santa: Santa) -> bool:
    return True


@situation("walk", on="stay", when=Text(ko="산타의 사방이 막혀 있을 때", en="a santa has no free cell beside him"))
def boxed_in(game: Rudolph, santa: Santa) -> bool:
    return not any(game.is_free(step(santa.cell, way)) for way in CLOCKWISE)


@situation("hit", on="collide", when=Text(ko="루돌프가 산타를 들이받을 때", en="Rudolph hits a santa"))
def hit(game: Rudolph, collision: Collision) -> bool:
    return collision.rule == "hit"


@situation("bump", on="collide", when=Text(ko="산타가 루돌프에게 부딪칠 때", en="a santa bumps into Rudolph"))
def bump(game: Rudolph, collision: Collision) -> bool:
    return collision.rule == "bump"


@situation(
    "bump",
    on="collide",
    when=Text(ko="D = 1이어서 산타가 제자리로 튕겨 날 때", en="a santa bounces back to his own cell (D = 1)"),
)
def bump_in_place(game: Rudolph, collision: Collision) -> bool:
    return collision.rule == "bump" and collision.power == 1


@situation("land", on="land", when=Text(ko="날아간 산타가 다른 산타를 밀 때", en="a landing pushes a santa"))
def push(game: Rudolph, collision: Collision, moves: list[Move]) -> bool:
    return len(moves) > 1


@situation("land", on="land", when=Text(ko="루돌프에게 맞은 산타가 다른 산타를 밀 때", en="a hit leads to a push"))
def push_after_hit(game: Rudolph, collision: Collision, moves: list[Move]) -> bool:
    return len(moves) > 1 and collision.rule == "hit"


@situation("land", on="land", when=Text(ko="부딪쳐 튕겨 난 산타가 다른 산타를 밀 때", en="a bump leads to a push"))
def push_after_bump(game: Rudolph, collision: Collision, moves: list[Move]) -> bool:
    return len(moves) > 1 and collision.rule == "bump"


@situation("land", on="land", when=Text(ko="산타가 둘 이상 연쇄로 밀릴 때", en="a landing pushes a second santa"))
def long_chain(game: Rudolph, collision: Collision, moves: list[Move]) -> bool:
    return len(moves) > 2


@situation("land", on="land", when=Text(ko="산타가 셋 이상 연쇄로 밀릴 때", en="a landing pushes a third santa"))
def longer_chain(game: Rudolph, collision: Collision, moves: list[Move]) -> bool:
    return len(moves) > 3


@situation("land", on="land", when=Text(ko="산타가 대각선으로 밀릴 때", en="a santa is pushed diagonally"))
def diagonal_push(game: Rudolph, collision: Collision, moves: list[Move]) -> bool:
    return len(moves) > 1 and all(collision.way)


@situation("land", on="collide", when=Text(ko="산타가 다른 산타 위로 날아갈 때", en="a santa flies over another"))
def flies_over(game: Rudolph, collision: Collision) -> bool:
    return any(game.santa_at(step(game.rudolph, collision.way, far)) for far in range(1, collision.power))


@situation(
    "out", on="out", when=Text(ko="산타가 맞아서 격자 밖으로 날아갈 때", en="a hit throws a santa off the board")
)
def hit_off(game: Rudolph, collision: Collision, santa: Santa) -> bool:
    return santa is collision.santa and collision.rule == "hit"


@situation("out", on="out", when=Text(ko="산타가 부딪쳐 격자 밖으로 튕겨 날 때", en="a santa bounces off the board"))
def bounced_off(game: Rudolph, collision: Collision, santa: Santa) -> bool:
    return santa is collision.santa and collision.rule == "bump"


@situation("out", on="out", when=Text(ko="산타가 밀려서 격자를 벗어날 때", en="a santa is pushed off the board"))
def pushed_off(game: Rudolph, collision: Collision, santa: Santa) -> bool:
    return santa is not collision.santa


@situation(
    "stun", on="rest", when=Text(ko="기절한 산타가 다음 턴을 쉴 때", en="a stunned santa sits out the next turn")
)
def sits_out(game: Rudolph, santa: Santa) -> bool:
    return santa.wakes == game.turn + 1


@situation("stun", on="walk", when=Text(ko="기절했던 산타가 깨어나 걸을 때", en="a santa wakes and walks again"))
def wakes(game: Rudolph, santa: Santa, way: Way) -> bool:
    return santa.wakes == game.turn


@situation("stun", on="collide", when=Text(ko="기절한 산타가 또 맞을 때", en="a stunned santa is hit again"))
def hit_while_stunned(game: Rudolph, collision: Collision) -> bool:
    return collision.santa.wakes > game.turn


@situation("stun", on="land", when=Text(ko="기절한 산타가 밀릴 때", en="a stunned santa is pushed"))
def pushed_while_stunned(game: Rudolph, collision: Collision, moves: list[Move]) -> bool:
    return any(move.santa.wakes > game.turn for move in moves[1:])


@situation("bonus", on="end", when=Text(ko="M턴 전에 산타가 모두 탈락할 때", en="every santa is out before turn M"))
def ends_early(game: Rudolph) -> bool:
    return game.turn < game.case.turns
