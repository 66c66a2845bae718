"""The reference. An order costs O(N²) to find who is pushed, plus the cells under those who move."""

from dataclasses import dataclass
from itertools import combinations

from banrye.author.grid import CLOCKWISE, Way
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.knights.case import TRAP, WALL, Box, Hall, Order

RULES = (
    Rule(
        "order",
        Text(
            ko="명령은 차례로 실행되며, 기사 하나를 한 칸 움직입니다(0 위, 1 오른쪽, 2 아래, 3 왼쪽). "
            "사라진 기사에게 내린 명령은 건너뜁니다.",
            en="One after another, each order sends a knight one cell (0 up, 1 right, 2 down, 3 left). "
            "It is skipped if he is out.",
        ),
    ),
    Rule(
        "push",
        Text(
            ko="들어갈 칸을 하나라도 차지한 기사는 함께 밀리고, 그 기사도 같은 식으로 다른 기사를 밉니다. "
            "옆이나 꼭짓점만 닿은 기사는 밀리지 않습니다.",
            en="Whoever holds even one cell that a knight would enter is pushed along, and pushes others likewise. "
            "Touching a flank or a corner does not count.",
        ),
    ),
    Rule(
        "block",
        Text(
            ko="그중 한 명이라도 벽이나 격자 끝에 막히면 명령 전체가 취소되어, 이동도 피해도 없습니다.",
            en="A wall or the edge in the way of any one of them cancels the whole order: no move, and no damage.",
        ),
    ),
    Rule(
        "move",
        Text(
            ko="막히지 않으면 모두 동시에 한 칸 갑니다. 여럿에게 밀려도 한 칸입니다.",
            en="If nothing is in the way, they all go one cell together. Being pushed by several is still one cell.",
        ),
    ),
    Rule(
        "damage",
        Text(
            ko="밀린 기사만 도착한 직사각형 전체의 함정 수만큼 체력을 잃습니다. 이미 밟고 있던 함정도 세고, "
            "함정은 없어지지 않습니다. 명령을 받은 기사는 다치지 않습니다.",
            en="Only the pushed are hurt, never the ordered knight: 1 for every trap in the rectangle where they "
            "arrive, even one that they already stood on. Traps stay.",
        ),
    ),
    Rule(
        "out",
        Text(
            ko="체력이 0 이하가 된 기사는 사라지고, 그 자리는 비워집니다.",
            en="At 0 health or below a knight is out, and is no longer in anybody's way.",
        ),
    ),
    Rule(
        "answer",
        Text(
            ko="답은 끝까지 남은 기사들이 잃은 체력의 합입니다.",
            en="The answer is the health lost by those who last to the end.",
        ),
    ),
)


@dataclass(eq=False, slots=True)
class Knight:
    number: int
    box: Box
    health: int
    damage: int = 0
    out: bool = False


Group = dict[Knight, list[Knight]]  # all who would move, the ordered knight first, each with those whom he pushes


class Duel(Game[Hall]):
    RULES = RULES
    TURN = Text(ko="명령", en="order")

    def __init__(self, case: Hall) -> None:
        super().__init__(case)
        self.knights = [Knight(number, box, health) for number, (box, health) in enumerate(case.knights, 1)]

    # Deciding

    def orders(self) -> tuple[Order, ...]:
        return self.case.orders

    def way(self, code: int) -> Way:
        return CLOCKWISE[code]

    def remaining(self) -> list[Knight]:
        return [knight for knight in self.knights if not knight.out]

    def obeys(self, knight: Knight) -> bool:
        return not knight.out

    def obstacles(self) -> list[Knight]:
        return self.remaining()

    def meets(self, entering: Box, other: Box, way: Way) -> bool:
        return entering.overlaps(other)

    def pushed_by(self, pusher: Knight, way: Way) -> list[Knight]:
        entering = pusher.box.shifted(way)
        return [other for other in self.obstacles() if other is not pusher and self.meets(entering, other.box, way)]

    def group(self, ordered: Knight, way: Way) -> Group:
        group: Group = {}
        members = [ordered]
        for member in members:  # a BFS: the list grows while it is read
            group[member] = self.pushed_by(member, way)
            members += [pushed for pushed in group[member] if pushed not in members]
        return group

    def has_room(self, box: Box) -> bool:
        return box.fits(self.case.side) and not box.covers(self.case.floor, WALL)

    def blocked(self, group: Group, way: Way) -> list[Knight]:
        return [member for member in group if not self.has_room(member.box.shifted(way))]

    def victims(self, group: Group) -> list[Knight]:
        return list(group)[1:]

    def traps(self, knight: Knight, way: Way) -> int:
        """For a knight who has just moved."""
        return knight.box.covers(self.case.floor, TRAP)

    def is_beaten(self, knight: Knight) -> bool:
        return knight.health <= 0

    def counted(self) -> list[Knight]:
        return self.remaining()

    def total(self) -> int:
        return sum(knight.damage for knight in self.counted())

    # Acting

    def play(self) -> str:
        for order in self.orders():
            self.turn += 1
            self.carry_out(order)
            self.checkpoint()
        self.emit("answer")
        return str(self.total())

    def carry_out(self, order: Order) -> None:
        knight, way = self.knights[order[0] - 1], self.way(order[1])
        if self.obeys(knight):
            self.push(self.group(knight, way), way)
        else:
            self.emit("skip", knight, way)

    def push(self, group: Group, way: Way) -> None:
        self.emit("order", group, way)
        if blocked := self.blocked(group, way):
            self.emit("block", group, way, blocked)
            return
        self.move(group, way)
        for knight in self.victims(group):
            self.hurt(knight, self.traps(knight, way))

    def move(self, group: Group, way: Way) -> None:
        for member in group:
            member.box = member.box.shifted(way)
        self.emit("move", group, way)

    def hurt(self, knight: Knight, loss: int) -> None:
        if not loss:
            return
        knight.health -= loss
        knight.damage += loss
        self.emit("hurt", knight, loss)
        if not knight.out and self.is_beaten(knight):
            knight.out = True
            self.emit("out", knight)

    # For testing

    def check_invariants(self) -> None:
        boxes = [knight.box for knight in self.remaining()]
        assert all(map(self.has_room, boxes)), "everyone is on the board and off the walls"
        assert not any(one.overlaps(other) for one, other in combinations(boxes, 2)), "nobody shares a cell"
        assert all(knight.out == (knight.health <= 0) for knight in self.knights), "the out are those without health"
