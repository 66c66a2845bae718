"""What happens in some games and not in others."""

from collections import Counter
from itertools import chain

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Way, opposite
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.knights.case import TRAP, Box
from banrye.problems.knights.rules import Duel, Group, Knight


def pushes(group: Group) -> list[tuple[Knight, Knight]]:
    return [(pusher, pushed) for pusher, ahead in group.items() for pushed in ahead]


def pushed_twice(group: Group) -> list[Knight]:
    return [knight for knight, times in Counter(chain(*group.values())).items() if times > 1]


def span(knight: Knight, way: Way) -> range:
    """The columns (or rows) that a knight takes up across the way in which he goes."""
    axis = 1 if way[0] else 0
    return range(knight.box.first[axis], knight.box.last[axis] + 1)


def is_inside(inner: range, outer: range) -> bool:
    return outer[0] < inner[0] and inner[-1] < outer[-1]


def traps_under(game: Duel, box: Box) -> int:
    return box.covers(game.case.floor, TRAP)


@situation("order", on="start", when=Text(ko="명령이 기사보다 많을 때", en="there are more orders than knights"))
def more_orders(game: Duel) -> bool:
    return len(game.case.orders) > len(game.knights)


@situation("order", on="skip", when=Text(ko="사라진 기사가 명령을 받을 때", en="a knight who is out gets an order"))
def order_to_out(game: Duel, knight: Knight, way: Way) -> bool:
    return True


@situation(
    "order",
    on="skip",
    when=Text(ko="사라진 기사가 다른 기사 쪽으로 명령을 받을 때", en="a knight who is out is sent toward another"),
)
def out_would_push(game: Duel, knight: Knight, way: Way) -> bool:
    group = game.group(knight, way)
    return len(group) > 1 and not game.blocked(group, way)


@situation("push", on="move", when=Text(ko="기사가 다른 기사를 밀 때", en="a knight pushes another"))
def push(game: Duel, group: Group, way: Way) -> bool:
    return len(group) > 1


@situation("push", on="move", when=Text(ko="기사가 위로 밀릴 때", en="a knight is pushed up"))
def push_up(game: Duel, group: Group, way: Way) -> bool:
    return len(group) > 1 and way == UP


@situation("push", on="move", when=Text(ko="기사가 오른쪽으로 밀릴 때", en="a knight is pushed right"))
def push_right(game: Duel, group: Group, way: Way) -> bool:
    return len(group) > 1 and way == RIGHT


@situation("push", on="move", when=Text(ko="기사가 아래로 밀릴 때", en="a knight is pushed down"))
def push_down(game: Duel, group: Group, way: Way) -> bool:
    return len(group) > 1 and way == DOWN


@situation("push", on="move", when=Text(ko="기사가 왼쪽으로 밀릴 때", en="a knight is pushed left"))
def push_left(game: Duel, group: Group, way: Way) -> bool:
    return len(group) > 1 and way == LEFT


@situation("push", on="order", when=Text(ko="밀린 기사가 또 다른 기사를 밀 때", en="a pushed knight pushes another"))
def long_chain(game: Duel, group: Group, way: Way) -> bool:
    return any(group[pushed] for _, pushed in pushes(group))


@situation(
    "push", on="order", when=Text(ko="한 기사가 둘 이상을 한꺼번에 밀 때", en="one knight pushes several at once")
)
def fork(game: Duel, group: Group, way: Way) -> bool:
    return any(len(ahead) > 1 for ahead in group.values())


@situation(
    "push",
    on="order",
    when=Text(ko="양쪽으로 더 좁은 기사를 밀 때", en="a knight pushes one who is narrower on both sides"),
)
def pushes_narrower(game: Duel, group: Group, way: Way) -> bool:
    return any(is_inside(span(pushed, way), span(pusher, way)) for pusher, pushed in pushes(group))


@situation(
    "push",
    on="order",
    when=Text(ko="양쪽으로 더 넓은 기사를 밀 때", en="a knight pushes one who is wider on both sides"),
)
def pushes_wider(game: Duel, group: Group, way: Way) -> bool:
    return any(is_inside(span(pusher, way), span(pushed, way)) for pusher, pushed in pushes(group))


@situation("block", on="block", when=Text(ko="기사가 벽에 막힐 때", en="a wall blocks a knight"))
def wall_blocks(game: Duel, group: Group, way: Way, blocked: list[Knight]) -> bool:
    return any(knight.box.shifted(way).fits(game.case.side) for knight in blocked)


@situation("block", on="block", when=Text(ko="기사가 격자 끝에 막힐 때", en="the edge blocks a knight"))
def edge_blocks(game: Duel, group: Group, way: Way, blocked: list[Knight]) -> bool:
    return not all(knight.box.shifted(way).fits(game.case.side) for knight in blocked)


@situation("block", on="block", when=Text(ko="밀리던 기사가 막힐 때", en="a pushed knight is blocked"))
def pushed_blocked(game: Duel, group: Group, way: Way, blocked: list[Knight]) -> bool:
    return next(iter(group)) not in blocked


@situation(
    "block",
    on="block",
    when=Text(ko="밀리던 기사 중 일부만 막힐 때", en="one pushed knight is blocked while another has room"),
)
def partly_blocked(game: Duel, group: Group, way: Way, blocked: list[Knight]) -> bool:
    return any(not game.blocked(game.group(knight, way), way) for knight in game.victims(group))


@situation(
    "block", on="move", when=Text(ko="기사가 마지막 행이나 열로 들어갈 때", en="a knight enters the last row or column")
)
def enters_last_line(game: Duel, group: Group, way: Way) -> bool:
    return way in (DOWN, RIGHT) and any(knight.box.last[way == RIGHT] == game.case.side for knight in group)


@situation(
    "move",
    on="move",
    when=Text(ko="두 칸 이상 맞닿은 기사를 밀 때", en="a knight is pushed along two or more cells"),
)
def wide_contact(game: Duel, group: Group, way: Way) -> bool:
    return any(len({*span(pusher, way)} & {*span(pushed, way)}) > 1 for pusher, pushed in pushes(group))


@situation("move", on="move", when=Text(ko="두 기사가 같은 기사를 밀 때", en="two knights push the same one"))
def join(game: Duel, group: Group, way: Way) -> bool:
    return bool(pushed_twice(group))


@situation(
    "move",
    on="order",
    when=Text(ko="앞서 움직인 기사가 다시 밀릴 때", en="a knight who has moved before is pushed"),
)
def pushed_after_moving(game: Duel, group: Group, way: Way) -> bool:
    return any(knight.box != game.case.knights[knight.number - 1][0] for knight in game.victims(group))


@situation(
    "damage", on="move", when=Text(ko="명령을 받은 기사가 함정을 밟을 때", en="the ordered knight ends on a trap")
)
def mover_on_trap(game: Duel, group: Group, way: Way) -> bool:
    return traps_under(game, next(iter(group)).box) > 0


@situation(
    "damage",
    on="move",
    when=Text(ko="밀린 기사가 밟고 있던 함정을 또 밟을 때", en="a pushed knight stays on a trap that he stood on"),
)
def same_trap_again(game: Duel, group: Group, way: Way) -> bool:
    boxes = [knight.box for knight in game.victims(group)]
    kept = [{*box.cells()} & {*box.shifted(opposite(way)).cells()} for box in boxes]
    return any(game.case.floor[r - 1][c - 1] == TRAP for r, c in chain(*kept))


@situation(
    "damage",
    on="move",
    when=Text(ko="움직이지 않은 기사가 함정 위에 있을 때", en="a knight stands on a trap while others move"),
)
def bystander_on_trap(game: Duel, group: Group, way: Way) -> bool:
    return any(traps_under(game, knight.box) for knight in game.remaining() if knight not in group)


@situation(
    "damage",
    on="block",
    when=Text(ko="밀리다 막힌 기사가 함정 위에 있을 때", en="a knight stands on a trap when his push is blocked"),
)
def blocked_on_trap(game: Duel, group: Group, way: Way, blocked: list[Knight]) -> bool:
    return any(traps_under(game, knight.box) for knight in game.victims(group))


@situation("damage", on="hurt", when=Text(ko="기사가 함정을 둘 이상 밟을 때", en="a knight lands on several traps"))
def several_traps(game: Duel, knight: Knight, loss: int) -> bool:
    return loss > 1


@situation("out", on="out", when=Text(ko="체력이 딱 0이 될 때", en="a knight's health falls to exactly 0"))
def exactly_zero(game: Duel, knight: Knight) -> bool:
    return knight.health == 0


@situation("out", on="out", when=Text(ko="체력이 음수가 될 때", en="a knight's health falls below 0"))
def below_zero(game: Duel, knight: Knight) -> bool:
    return knight.health < 0


@situation(
    "out",
    on="move",
    when=Text(ko="사라진 기사의 자리로 다른 기사가 들어갈 때", en="a knight moves to where another went out"),
)
def enters_freed_cells(game: Duel, group: Group, way: Way) -> bool:
    return any(member.box.overlaps(gone.box) for gone in game.knights if gone.out for member in group)


@situation("answer", on="answer", when=Text(ko="사라진 기사가 있을 때", en="a knight is out at the end"))
def somebody_out(game: Duel) -> bool:
    return any(knight.out for knight in game.knights)
