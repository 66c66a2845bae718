"""Random halls. Among uniform ones hardly anybody is pushed, so knights are packed and orders chosen while playing."""

from dataclasses import replace
from random import Random

from banrye.author.grid import CLOCKWISE, make_grid
from banrye.problems.knights.case import EMPTY, TRAP, WALL, Box, Hall, Order
from banrye.problems.knights.rules import Duel


def drawn_hall(rng: Random, side: int, count: int, length: int) -> Hall:
    boxes = rng.choice((huddled, bricks, bricks))(rng, side, count)
    if rng.random() < 0.5:
        boxes = [box._replace(top=side + 1 - box.last[0]) for box in boxes]
    if rng.random() < 0.5:
        boxes = [Box(box.left, box.top, box.width, box.height) for box in boxes]
    rng.shuffle(boxes)

    taken = {cell for box in boxes for cell in box.cells()}
    traps, walls = rng.uniform(0.2, 0.8), rng.choice((0, 0.3, 0.8)) / side
    floor = make_grid(
        side,
        side,
        lambda cell: WALL if cell not in taken and rng.random() < walls else TRAP if rng.random() < traps else EMPTY,
    )
    frail = rng.choice((0, 0.3, 0.6))
    knights = tuple((box, rng.randint(1, 3 if rng.random() < frail else rng.choice((9, 100)))) for box in boxes)
    hall = Hall(floor, knights, ())
    return replace(hall, orders=eventful_orders(rng, Duel(hall), length))


def eventful_orders(rng: Random, game: Duel, length: int) -> tuple[Order, ...]:
    orders = []
    for _ in range(length):
        tries = rng.choice((1, 6, 12))
        candidates = [(rng.randint(1, len(game.knights)), rng.randrange(4)) for _ in range(tries)]
        orders.append(max(candidates, key=lambda order: interest(game, order) * rng.uniform(0.5, 1)))
        game.carry_out(orders[-1])
    return tuple(orders)


def interest(game: Duel, order: Order) -> float:
    """How much would happen if the order were obeyed, even by a knight who is out."""
    way = CLOCKWISE[order[1]]
    group = game.group(game.knights[order[0] - 1], way)
    pushes = sum(map(len, group.values()))
    forks = any(len(pushed) > 1 for pushed in group.values())
    if game.blocked(group, way):
        return 0.2 + 2 * forks
    joins = pushes - (len(group) - 1)
    return 1 + pushes + 3 * joins


def huddled(rng: Random, side: int, count: int) -> list[Box]:
    """Each knight touches an earlier one, along an edge or at a corner."""
    longest = 1 + side // rng.choice((2, 3, 6))
    height, width = rng.randint(1, longest), rng.randint(1, longest)
    boxes = [Box(rng.randint(1, side - height + 1), rng.randint(1, side - width + 1), height, width)]
    for _ in range(6 * count):
        other, height, width = rng.choice(boxes), rng.randint(1, longest), rng.randint(1, longest)
        tops, lefts = (other.top - height, other.top + other.height), (other.left - width, other.left + other.width)
        top, left = rng.choice(((rng.choice(tops), rng.randint(*lefts)), (rng.randint(*tops), rng.choice(lefts))))
        box = Box(top, left, height, width)
        if len(boxes) < count and box.fits(side) and not any(map(box.overlaps, boxes)):
            boxes.append(box)
    return boxes


def bricks(rng: Random, side: int, count: int) -> list[Box]:
    """Staggered courses, long and short bricks in turn, so that a push forks and joins again."""
    span = rng.randint(2, min(side, 10))
    first = rng.randint(1, side - span + 1)
    boxes: list[Box] = []
    top, long = rng.randint(1, 1 + side // 4), rng.random() < 0.8
    while top < side and len(boxes) < count:
        height, left = min(rng.choice((1, 1, 1, 2)), side - top), first + (rng.random() < 0.2)
        while (room := first + span - left) > 0:
            width = max(rng.randint(1, room), rng.randint(1, room)) if long else min(rng.randint(1, 2), room)
            boxes.append(Box(top, left, height if rng.random() < 0.8 else 1, width))
            left += width + (rng.random() < 0.2)
        top, long = top + height, not long
    return boxes[:count]
