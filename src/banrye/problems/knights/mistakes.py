"""How people misread the rules, in the order of the rules."""

from collections import Counter

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell, Way, opposite
from banrye.core.text import Text
from banrye.problem import Crash, Hang, Stuck
from banrye.problems.knights.case import TRAP, WALL, Box, Hall, Order
from banrye.problems.knights.rules import Duel, Group, Knight


def front(box: Box, way: Way) -> Box:
    """The row or column of a rectangle that leads when it goes this way."""
    (top, left), (bottom, right) = box.first, box.last
    first = (bottom if way == DOWN else top, right if way == RIGHT else left)
    last = (top if way == UP else bottom, left if way == LEFT else right)
    return Box.between(first, last)


def holds(box: Box, *cells: Cell) -> bool:
    return any(box.overlaps(Box(*cell, 1, 1)) for cell in cells)


def in_scan_order(knights: list[Knight], way: Way) -> list[Knight]:
    return sorted(knights, key=lambda knight: knight.box.left if way[0] else knight.box.top)


class Listings(Duel):
    """For searches with no seen mark, which list a knight again for each listing of each of his pushers."""

    per_cell = True

    def listings(self, group: Group, way: Way) -> Counter[Knight]:
        """How often each pushed knight is listed."""
        listed: Counter[Knight] = Counter()
        wave = Counter(list(group)[:1])
        for _ in group:
            wave, pushers = Counter(), wave
            for pusher, times in pushers.items():
                for pushed in group[pusher]:
                    touching = set(pusher.box.shifted(way).cells()).intersection(pushed.box.cells())
                    wave[pushed] += times * (len(touching) if self.per_cell else 1)
            listed += wave
        if wave:  # knights who overlap push each other for ever
            raise Hang
        return listed

    def move(self, group: Group, way: Way) -> None:
        self.listed = self.listings(group, way)
        super().move(group, way)


class DeadObeys(Duel):
    id, rule, people = "dead-obeys", "order", 12
    why = Text(
        ko="사라진 기사가 명령을 받으면 마지막 자리에서 움직이며 다른 기사를 밉니다.",
        en="A knight who is out still obeys orders, and pushes others from where he fell.",
    )

    def obeys(self, knight: Knight) -> bool:
        return True


class DeadReturns(DeadObeys):
    id, rule, people = "dead-returns", "order", 1
    why = Text(
        ko="사라진 기사가 명령을 받으면 격자에 다시 나타나 밀고 밀립니다.",
        en="An order brings a knight who is out back onto the board, to push and be pushed.",
    )
    returned: frozenset[Knight] = frozenset()

    def move(self, group: Group, way: Way) -> None:
        self.returned = self.returned.union(member for member in group if member.out)
        super().move(group, way)

    def obstacles(self) -> list[Knight]:
        return [knight for knight in self.knights if not knight.out or knight in self.returned]


class UpDownSwapped(Duel):
    id, rule, people = "up-down-swapped", "order", 1
    why = Text(ko="방향 0을 아래로, 2를 위로 봅니다.", en="Direction 0 is taken for down, and 2 for up.")

    def way(self, code: int) -> Way:
        return (DOWN, RIGHT, UP, LEFT)[code]


class NOrders(Duel):
    id, rule, people = "n-orders", "order", 1
    why = Text(ko="명령을 Q개가 아니라 N개 실행합니다.", en="N orders are run, not Q.")

    def orders(self) -> tuple[Order, ...]:
        if len(self.knights) > len(self.case.orders):
            raise Crash
        return self.case.orders[: len(self.knights)]


class LastBranch(Duel):
    id, rule, people = "last-branch", "push", 1
    why = Text(
        ko="여러 기사를 한꺼번에 밀 때, 마지막 기사의 앞만 계속 살핍니다.",
        en="When a knight pushes several, only the last of them is followed and checked for walls.",
    )

    def group(self, ordered: Knight, way: Way) -> Group:
        group: Group = {ordered: []}
        self.followed = [ordered]
        for pusher in self.followed:
            group[pusher] = in_scan_order([other for other in self.pushed_by(pusher, way) if other not in group], way)
            group.update({pushed: [] for pushed in group[pusher]})
            self.followed += group[pusher][-1:]
        return group

    def blocked(self, group: Group, way: Way) -> list[Knight]:
        return [knight for knight in super().blocked(group, way) if knight in self.followed]


class OwnCorners(Duel):
    id, rule, people = "own-corners", "push", 1
    why = Text(
        ko="미는 기사 앞의 양 끝 칸만 살펴서, 그 사이에 있는 좁은 기사를 놓칩니다.",
        en="Only the two end cells ahead of a pusher are looked at, which misses a narrow knight between them.",
    )

    def meets(self, entering: Box, other: Box, way: Way) -> bool:
        edge = front(entering, way)
        return holds(other, edge.first, edge.last)


class TheirCorners(Duel):
    id, rule, people = "their-corners", "push", 2
    why = Text(
        ko="상대 기사의 양 끝 칸만 살펴서, 양쪽으로 더 넓은 기사를 놓칩니다.",
        en="Only the other knight's two end cells are looked at, which misses one who is wider on both sides.",
    )

    def meets(self, entering: Box, other: Box, way: Way) -> bool:
        edge = front(other, opposite(way))
        return holds(entering, edge.first, edge.last)


class TopLeftContact(Duel):
    id, rule, people = "topleft-contact", "push", 1
    why = Text(
        ko="한쪽이 다른 쪽의 왼쪽 위 칸을 덮을 때만 두 기사가 겹친다고 봅니다.",
        en="Two knights are taken to meet only if one covers the other's top left cell.",
    )

    def meets(self, entering: Box, other: Box, way: Way) -> bool:
        return holds(entering, other.first) or holds(other, entering.first)


class BottomRightContact(Duel):
    id, rule, people = "bottomright-contact", "push", 1
    why = Text(
        ko="한쪽이 다른 쪽의 오른쪽 아래 칸을 덮을 때만 두 기사가 겹친다고 봅니다.",
        en="Two knights are taken to meet only if one covers the other's bottom right cell.",
    )

    def meets(self, entering: Box, other: Box, way: Way) -> bool:
        return holds(entering, other.last) or holds(other, entering.last)


class PartialPush(Duel):
    id, rule, people = "partial-push", "block", 2
    why = Text(
        ko="기사를 번호 순으로 하나씩 밀다가, 나중 기사가 막혀도 이미 민 기사를 되돌리지 않습니다.",
        en="Knights are pushed one at a time, by id, and are not put back when a later one is blocked.",
    )

    def in_turn(self, pushed: list[Knight], way: Way) -> list[Knight]:
        return pushed

    def push(self, group: Group, way: Way) -> None:
        self.emit("order", group, way)
        self.shove([next(iter(group))], way)

    def shove(self, chain: list[Knight], way: Way) -> bool:
        knight = chain[-1]
        if self.blocked({knight: []}, way):
            self.emit("block", {knight: []}, way, [knight])
            return False
        while ahead := [other for other in self.pushed_by(knight, way) if other not in chain]:
            if not self.shove([*chain, self.in_turn(ahead, way)[0]], way):
                return False
        self.move({knight: []}, way)
        if len(chain) > 1:
            self.hurt(knight, self.traps(knight, way))
        return True


class PartialPushScan(PartialPush):
    id, rule, people = "partial-push-scan", "block", 4
    why = Text(
        ko="기사를 칸 순서로 하나씩 밀다가, 나중 기사가 막혀도 이미 민 기사를 되돌리지 않습니다.",
        en="Knights are pushed one at a time, cell by cell, and are not put back when a later one is blocked.",
    )

    def in_turn(self, pushed: list[Knight], way: Way) -> list[Knight]:
        return in_scan_order(pushed, way)


class PushedOffBoard(Duel):
    id, rule, people = "pushed-off-board", "block", 1
    why = Text(
        ko="밀리는 기사가 격자 끝에 막히지 않고 밖으로 밀려나 사라집니다.",
        en="The edge does not block a pushed knight: he goes over it, and is out.",
    )

    def blocked(self, group: Group, way: Way) -> list[Knight]:
        walled = [knight for knight in group if knight.box.shifted(way).covers(self.case.floor, WALL)]
        return walled or super().blocked({next(iter(group)): []}, way)

    def move(self, group: Group, way: Way) -> None:
        for knight in group:
            knight.out = not knight.box.shifted(way).fits(self.case.side)
        super().move(group, way)


class EdgeIsN(Duel):
    id, rule, people = "edge-is-n", "block", 1
    why = Text(ko="격자의 끝을 L이 아니라 N으로 검사합니다.", en="The edge of the board is tested against N, not L.")

    def has_room(self, box: Box) -> bool:
        return super().has_room(box) and max(box.first) <= len(self.knights)


class EdgeTooNear(Duel):
    id, rule, people = "edge-too-near", "block", 1
    why = Text(ko="마지막 행과 열을 격자 밖으로 봅니다.", en="The last row and column count as off the board.")

    def has_room(self, box: Box) -> bool:
        return super().has_room(box) and max(box.last) < self.case.side


class HurtPerCell(Listings):
    id, rule, people = "hurt-per-cell", "move", 2
    why = Text(
        ko="밀린 기사가 맞닿은 칸의 수만큼 거듭 피해를 입습니다.",
        en="A pushed knight is hurt again for every cell along which he is touched.",
    )

    def traps(self, knight: Knight, way: Way) -> int:
        return super().traps(knight, way) * self.listed[knight]


class HurtPerPath(HurtPerCell):
    id, rule, people = "hurt-per-path", "move", 2
    why = Text(ko="두 기사에게 밀린 기사가 피해를 두 번 입습니다.", en="A knight pushed by two others is hurt twice.")
    per_cell = False


class ReportedPerCell(Listings):
    id, rule, people = "reported-per-cell", "move", 1
    why = Text(
        ko="체력은 한 번만 깎지만, 피해의 합에는 맞닿은 칸의 수만큼 거듭 더합니다.",
        en="Health falls once, but the damage is added up again for every cell along which a knight is touched.",
    )

    def hurt(self, knight: Knight, loss: int) -> None:
        knight.damage += loss * (self.listed[knight] - 1)
        super().hurt(knight, loss)


class MovedPerCell(Listings):
    id, rule, people = "moved-per-cell", "move", 4
    why = Text(
        ko="밀린 기사가 맞닿은 칸의 수만큼 거듭 움직입니다.",
        en="A pushed knight moves again for every cell along which he is touched.",
    )

    def push(self, group: Group, way: Way) -> None:
        self.listed = Counter()
        super().push(group, way)
        for knight, times in self.listed.items():
            if times > self.case.side:
                raise Stuck
            for _ in range(times - 1):
                Duel.move(self, {knight: []}, way)
                self.hurt(knight, self.traps(knight, way))


class MovedPerPath(MovedPerCell):
    id, rule, people = "moved-per-path", "move", 2
    why = Text(ko="두 기사에게 밀린 기사가 두 칸 움직입니다.", en="A knight pushed by two others moves two cells.")
    per_cell = False


class WipedTrail(Duel):
    id, rule, people = "wiped-trail", "move", 3
    why = Text(
        ko="기사를 한 명씩 지우고 다시 그리다가, 다른 기사가 방금 들어온 칸까지 지웁니다.",
        en="Knights are erased and redrawn one at a time, which wipes cells that another has just entered.",
    )

    def __init__(self, case: Hall) -> None:
        super().__init__(case)
        self.drawn: dict[Cell, Knight | None] = {cell: knight for knight in self.knights for cell in knight.box.cells()}

    def pushed_by(self, pusher: Knight, way: Way) -> list[Knight]:
        seen = set(map(self.drawn.get, front(pusher.box.shifted(way), way).cells()))
        return [other for other in self.obstacles() if other in seen and other is not pusher]

    def move(self, group: Group, way: Way) -> None:
        ordered, *pushed = group
        for knight in [*sorted(pushed, key=lambda knight: knight.number), ordered]:
            self.drawn.update(dict.fromkeys(knight.box.cells()))
            self.drawn.update(dict.fromkeys(knight.box.shifted(way).cells(), knight))
        super().move(group, way)


class UnmovedVanish(Duel):
    id, rule, people = "unmoved-vanish", "move", 1
    why = Text(
        ko="움직인 기사만 새 격자에 그려서, 가만히 있던 기사는 더 이상 밀리지 않습니다.",
        en="Only the knights who moved are drawn on the new board, so the others can no longer be pushed.",
    )
    drawn: Group | None = None

    def obstacles(self) -> list[Knight]:
        return [knight for knight in self.remaining() if not self.drawn or knight in self.drawn]

    def move(self, group: Group, way: Way) -> None:
        self.drawn = group
        super().move(group, way)


class MoverHurt(Duel):
    id, rule, people = "mover-hurt", "damage", 2
    why = Text(ko="명령을 받은 기사도 함정의 피해를 입습니다.", en="Traps hurt the ordered knight as well.")

    def victims(self, group: Group) -> list[Knight]:
        return list(group)


class MoverHurtLater(Duel):
    id, rule, people = "mover-hurt-later", "damage", 1
    why = Text(
        ko="명령을 받은 기사의 이동 표시를 지우지 않아서, 다음 명령 때 함정의 피해를 입습니다.",
        en="The ordered knight's mark for having moved is not cleared, so traps hurt him at the next order.",
    )
    marked: tuple[Knight, ...] = ()

    def victims(self, group: Group) -> list[Knight]:
        return super().victims(group) + [knight for knight in self.marked if knight not in group]

    def push(self, group: Group, way: Way) -> None:
        moves = not self.blocked(group, way)
        super().push(group, way)
        if moves:
            self.marked = tuple(group)[:1]


class FrontTraps(Duel):
    id, rule, people = "front-traps", "damage", 1
    why = Text(
        ko="직사각형 전체가 아니라 새로 들어간 칸의 함정만 셉니다.",
        en="Only traps in the cells just entered count, not those under the whole knight.",
    )

    def traps(self, knight: Knight, way: Way) -> int:
        return front(knight.box, way).covers(self.case.floor, TRAP)


class DeadStays(Duel):
    id, rule, people = "dead-stays", "out", 7
    why = Text(
        ko="사라진 기사가 격자에 남아, 밀리고 다른 기사를 밀거나 막습니다.",
        en="A knight who is out stays on the board, where he is pushed, pushes on and blocks.",
    )

    def obstacles(self) -> list[Knight]:
        return self.knights


class ZeroSurvives(Duel):
    id, rule, people = "zero-survives", "out", 2
    why = Text(ko="체력이 딱 0인 기사가 사라지지 않습니다.", en="A knight at exactly 0 health plays on.")

    def is_beaten(self, knight: Knight) -> bool:
        return knight.health < 0


class OverkillSurvives(Duel):
    id, rule, people = "overkill-survives", "out", 3
    why = Text(
        ko="체력이 0을 지나 음수가 된 기사가 사라지지 않습니다.", en="A knight who drops past 0 health plays on."
    )

    def is_beaten(self, knight: Knight) -> bool:
        return knight.health == 0


class DeadCounted(Duel):
    id, rule = "dead-counted", "answer"
    why = Text(ko="사라진 기사가 입은 피해도 답에 더합니다.", en="The damage of knights who are out is added too.")

    def counted(self) -> list[Knight]:
        return self.knights
