"""How people misread the rules, in the order of the rules."""

from banrye.author.grid import CLOCKWISE, Cell, Way, cell_set, opposite, squared_distance, step
from banrye.core.text import Text
from banrye.problem import Crash, Stuck
from banrye.problems.rudolph.case import Field
from banrye.problems.rudolph.rules import Collision, Move, Rudolph, Santa


class SharedCells(Rudolph):
    """For mistakes that let santas share a cell. The lowest id is found first."""

    def santa_at(self, cell: Cell) -> Santa | None:
        return next((santa for santa in self.santas if santa.cell == cell and not santa.out), None)

    def is_free(self, cell: Cell) -> bool:
        return cell in self.cells and not self.santa_at(cell)

    def charge_way(self, target: Santa) -> Way:
        if target.cell == self.rudolph:
            raise Stuck
        return super().charge_way(target)


def free_ways(game: Rudolph, santa: Santa) -> dict[Way, int]:
    """Each step open to a santa, in the order of ties, with his distance from Rudolph after it."""
    cells = {way: step(santa.cell, way) for way in CLOCKWISE}
    return {way: squared_distance(cell, game.rudolph) for way, cell in cells.items() if game.is_free(cell)}


def pushes_off(game: Rudolph, moves: list[Move]) -> bool:
    return len(moves) > 1 and moves[-1].to not in game.cells


class IdsByLine(Rudolph):
    id, rule, people = "ids-by-line", "turn", 5
    why = Text(
        ko="입력의 산타 번호를 무시하고, k번째 줄을 k번 산타로 봅니다.",
        en="The k-th line is taken for santa k, whatever id it gives.",
    )

    def line_up(self) -> list[Santa]:
        return [Santa(number, cell) for number, (_, cell) in enumerate(self.case.santas, 1)]


class WalkInputOrder(Rudolph):
    id, rule, people = "walk-input-order", "turn", 4
    why = Text(ko="산타가 번호 순이 아니라 입력 순으로 움직입니다.", en="Santas walk in input order, not by id.")

    def walk_order(self) -> list[Santa]:
        return [self.santas[number - 1] for number, _ in self.case.santas]


class BumpsDeferred(Rudolph):
    id, rule, people = "bumps-deferred", "turn", 2
    why = Text(
        ko="부딪친 산타가 바로 튕겨 나지 않고, 다른 산타들이 걷는 동안 루돌프의 칸을 막습니다.",
        en="A santa who bumps into Rudolph blocks that cell while the others walk, instead of bouncing at once.",
    )
    waiting: Collision | None = None

    def collide(self, collision: Collision) -> None:
        if collision.rule == "bump":
            self.waiting = collision
        else:
            super().collide(collision)

    def move_santas(self) -> None:
        self.waiting = None
        super().move_santas()
        if self.waiting:
            super().collide(self.waiting)


class TargetRangeCapped(Rudolph):
    id, rule, people = "target-range-capped", "target", 6
    why = Text(
        ko="최소 거리의 초깃값이 너무 작아서(N² 등) 멀리 있는 산타를 찾지 못합니다.",
        en="The search for the nearest santa starts from too small a distance, such as N², and misses far ones.",
    )

    def target(self) -> Santa:
        target = super().target()
        if squared_distance(target.cell, self.rudolph) >= self.case.side**2:
            raise Crash
        return target


class TargetOut(SharedCells):
    id, rule, people = "target-out", "target", 3
    why = Text(ko="루돌프가 이미 탈락한 산타도 쫓아갑니다.", en="Rudolph still chases santas who are out.")

    def targets(self) -> list[Santa]:
        return [Santa(santa.number, (0, 0)) if santa.out else santa for santa in self.santas]


class NearerNotTaken(Rudolph):
    id, rule, people = "nearer-not-taken", "target", 2
    why = Text(
        ko="더 가까운 산타를 찾아도, r과 c 비교까지 이겨야만 목표를 바꿉니다.",
        en="A nearer santa becomes the target only if he also wins the comparison of r and c.",
    )

    def target(self) -> Santa:
        best, *others = self.targets()
        least = squared_distance(best.cell, self.rudolph)
        for santa in others:
            if (gap := squared_distance(santa.cell, self.rudolph)) <= least:
                least, best = gap, self.break_tie([best, santa])
        return best


class TieRowOnly(Rudolph):
    id, rule, people = "tie-row-only", "target", 2
    why = Text(
        ko="거리와 r이 같은 산타끼리 c를 비교하지 않습니다.",
        en="Santas tied on distance and on r are not compared by c.",
    )

    def break_tie(self, tied: list[Santa]) -> Santa:
        return max(tied, key=lambda santa: santa.cell[0])


class TieColumnUnguarded(Rudolph):
    id, rule, people = "tie-column-unguarded", "target", 2
    why = Text(
        ko="거리가 같을 때, r이 더 작은데도 c가 크면 목표를 바꿉니다.",
        en="On a tie, a santa with a larger c takes over even though his r is smaller.",
    )

    def break_tie(self, tied: list[Santa]) -> Santa:
        best = tied[0]
        for santa in tied:
            if santa.cell[0] > best.cell[0] or santa.cell[1] > best.cell[1]:
                best = santa
        return best


class WalkAway(Rudolph):
    id, rule, people = "walk-away", "walk", 7
    why = Text(
        ko="가까워질 수 없는 산타가 가만히 있지 않고 멀어지는 칸으로 갑니다.",
        en="A santa who cannot get nearer walks away instead of staying put.",
    )

    def walk_way(self, santa: Santa) -> Way | None:
        ways = free_ways(self, santa)
        return min(ways, key=ways.__getitem__, default=None)


class WalkRangeCapped(Rudolph):
    id, rule, people = "walk-range-capped", "walk", 2
    why = Text(
        ko="최소 거리의 초깃값이 너무 작아서(N²) 멀리 있는 산타가 걷지 않습니다.",
        en="The search for the best step starts from too small a distance (N²), so a far santa does not walk.",
    )

    def walk_way(self, santa: Santa) -> Way | None:
        way = super().walk_way(santa)
        return way if way and squared_distance(step(santa.cell, way), self.rudolph) <= self.case.side**2 else None


class WalkFirstNearer(Rudolph):
    id, rule, people = "walk-first-nearer", "walk", 1
    why = Text(
        ko="산타가 가장 가까워지는 칸이 아니라, 가까워지는 첫 칸으로 갑니다(맨해튼 거리와 같은 결과).",
        en="A santa takes the first step that gets nearer, as with Manhattan distance, not the nearest step.",
    )

    def walk_way(self, santa: Santa) -> Way | None:
        now = squared_distance(santa.cell, self.rudolph)
        return next((way for way, after in free_ways(self, santa).items() if after < now), None)


class BoxedInCrash(Rudolph):
    id, rule, people = "boxed-in-crash", "walk", 1
    why = Text(
        ko="사방이 막힌 산타의 차례를 처리하지 못합니다.",
        en="The code does not expect a santa with no free cell beside him.",
    )

    def walk_way(self, santa: Santa) -> Way | None:
        if not free_ways(self, santa):
            raise Crash
        return super().walk_way(santa)


class SelfPush(Rudolph):
    id, rule, people = "self-push", "bump", 11
    why = Text(
        ko="D = 1로 튕겨 난 산타가 원래 칸에 남은 자기 자신을 한 칸 더 밉니다.",
        en="With D = 1, a bouncing santa finds himself still on his old cell, and pushes himself one cell farther.",
    )

    def landing(self, collision: Collision) -> Cell:
        cell = super().landing(collision)
        return step(cell, collision.way) if collision.rule == "bump" and collision.power == 1 else cell


class PushBackward(Rudolph):
    id, rule, people = "push-backward", "land", 2
    why = Text(
        ko="루돌프에게 맞은 산타가 떨어지면, 그 칸의 산타를 반대 방향으로 밉니다.",
        en="After a hit, the santa who is landed on is pushed back toward Rudolph, not onward.",
    )

    def flight(self, collision: Collision) -> list[Move]:
        if collision.rule != "hit":
            return super().flight(collision)
        moves = super().flight(collision._replace(way=opposite(collision.way), power=-collision.power))
        if moves[-1].to == self.rudolph:
            raise Stuck
        return moves


class ChainLastOnly(SharedCells):
    id, rule, people = "chain-last-only", "land", 3
    why = Text(
        ko="연쇄로 밀릴 때 맨 끝의 산타만 움직여서, 산타 둘이 한 칸에 겹칩니다.",
        en="A chain shifts nobody but the santa at its far end, so two end up on one cell.",
    )

    def flight(self, collision: Collision) -> list[Move]:
        flyer, *pushed = super().flight(collision)
        return [flyer, *pushed[-1:]]


class FlightPushes(Rudolph):
    id, rule, people = "flight-pushes", "land", 1
    why = Text(
        ko="날아가는 산타가 지나가는 칸의 산타들까지 밉니다.",
        en="A flying santa pushes those on his way, instead of passing over them.",
    )

    def flight(self, collision: Collision) -> list[Move]:
        moves = [Move(collision.santa, self.landing(collision))]
        cell = self.rudolph
        while cell != moves[-1].to:
            cell = step(cell, collision.way)
            if pushed := self.santa_at(cell):
                moves.append(Move(pushed, step(moves[-1].to, collision.way)))
        return moves


class ChainJumpsGaps(Rudolph):
    id, rule, people = "chain-jumps-gaps", "land", 1
    why = Text(
        ko="연쇄가 빈 칸에서 멈추지 않고, 그 줄의 산타를 모두 끌어옵니다.",
        en="A chain does not stop at an empty cell, and takes in every santa on its line.",
    )

    def flight(self, collision: Collision) -> list[Move]:
        landing = self.landing(collision)
        if not self.santa_at(landing):
            return super().flight(collision)
        line = [step(landing, collision.way, far) for far in range(self.case.side)]
        santas = [collision.santa, *filter(None, map(self.santa_at, line))]
        return [Move(santa, step(landing, collision.way, far)) for far, santa in enumerate(santas)]

    def put(self, santa: Santa, cell: Cell) -> None:
        santa.cell = cell  # santas move backward here, so the far end cannot simply go first
        self.board = {other.cell: other for other in self.remaining()}


class PushedOffUnchecked(Rudolph):
    id, rule, people = "pushed-off-unchecked", "out", 8
    why = Text(
        ko="연쇄로 밀린 산타가 격자를 벗어났는지 확인하지 않습니다.",
        en="A santa pushed along a chain is never tested for having left the board.",
    )

    def falls_off(self, collision: Collision, move: Move) -> bool:
        if move.santa is collision.santa:
            return super().falls_off(collision, move)
        if max(move.to) > self.case.side:
            raise Crash
        return False

    def flight(self, collision: Collision) -> list[Move]:
        moves = super().flight(collision)
        return moves if moves[0].to in self.cells else moves[:1]


class RowZeroInside(Rudolph):
    id, rule, people = "row-zero-inside", "out", 2
    why = Text(
        ko="위쪽이나 왼쪽으로 한 칸 벗어난 산타(0행, 0열)를 아직 격자 안으로 봅니다.",
        en="A santa just past the top or left edge, on row or column 0, still counts as on the board.",
    )

    def __init__(self, case: Field) -> None:
        super().__init__(case)
        self.cells = cell_set(case.side + 1, case.side + 1, origin=0)


class PushedOffStays(SharedCells):
    id, rule, people = "pushed-off-stays", "out", 5
    why = Text(
        ko="격자 밖으로 밀린 산타가 탈락하지 않고 가장자리에 남습니다.",
        en="A santa pushed over the edge is left where he was, and plays on.",
    )

    def flight(self, collision: Collision) -> list[Move]:
        moves = super().flight(collision)
        return moves[:-1] if pushes_off(self, moves) else moves


class OutBlocks(SharedCells):
    id, rule, people = "out-blocks", "out", 5
    why = Text(
        ko="탈락한 산타가 마지막 칸에 남아 다른 산타의 길을 막습니다.",
        en="A santa is not erased when he goes out, and is still in the others' way.",
    )

    def santa_at(self, cell: Cell) -> Santa | None:
        return next((santa for santa in self.santas if santa.cell == cell), None)

    def collide(self, collision: Collision) -> None:
        if collision.santa.out:  # Rudolph passes over him, and hits whoever else is there
            if not (santa := super().santa_at(self.rudolph)):
                return
            collision = collision._replace(santa=santa)
        super().collide(collision)

    def knock_out(self, collision: Collision, santa: Santa) -> None:
        santa.cell = self.rudolph if santa is collision.santa else step(santa.cell, opposite(collision.way))
        super().knock_out(collision, santa)


class BouncedOffBlocks(Rudolph):
    id, rule, people = "bounced-off-blocks", "out", 2
    why = Text(
        ko="부딪쳐 격자 밖으로 튕겨 난 산타가, 서 있던 칸에서 지워지지 않아 길을 막습니다.",
        en="A santa who bounces off the board is not erased from the cell where he stood, and blocks it.",
    )
    stale: frozenset[Cell] = frozenset()

    def knock_out(self, collision: Collision, santa: Santa) -> None:
        if collision.rule == "bump" and santa is collision.santa:
            self.stale |= {step(self.rudolph, collision.way)}
        super().knock_out(collision, santa)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.stale and super().is_free(cell)


class PushedOffWrongSanta(Rudolph):
    id, rule, people = "pushed-off-wrong-santa", "out", 3
    why = Text(
        ko="가장자리에서 밀려난 산타 대신, 그를 민 산타를 탈락시킵니다.",
        en="The pusher is put out instead of the santa whom he pushes over the edge.",
    )

    def flight(self, collision: Collision) -> list[Move]:
        moves = super().flight(collision)
        if collision.rule == "hit" and pushes_off(self, moves):
            return [*moves[:-2], Move(moves[-2].santa, moves[-1].to)]
        return moves


class PushedOffLate(Rudolph):
    id, rule, people = "pushed-off-late", "out", 3
    why = Text(
        ko="튕겨 난 산타에게 밀려 탈락한 산타가 그 턴의 1점을 받습니다.",
        en="A santa whom a bouncing one shoves over the edge earns the point for that turn anyway.",
    )

    def __init__(self, case: Field) -> None:
        super().__init__(case)
        self.pushed_off: dict[Santa, int] = {}

    def knock_out(self, collision: Collision, santa: Santa) -> None:
        if collision.rule == "bump" and santa is not collision.santa:
            self.pushed_off[santa] = self.turn
        super().knock_out(collision, santa)

    def bonus_earners(self) -> list[Santa]:
        return super().bonus_earners() + [santa for santa, turn in self.pushed_off.items() if turn == self.turn]


class PushedOffBoth(Rudolph):
    id, rule, people = "pushed-off-both", "out", 2
    why = Text(
        ko="산타가 격자 밖으로 밀려날 때, 그를 민 산타도 함께 탈락합니다.",
        en="When a santa is pushed off the board, his pusher is put out as well.",
    )

    def flight(self, collision: Collision) -> list[Move]:
        moves = super().flight(collision)
        if pushes_off(self, moves):
            moves[-2] = Move(moves[-2].santa, moves[-1].to)
        return moves


class LastRowOut(Rudolph):
    id, rule, people = "last-row-out", "out", 1
    why = Text(
        ko="마지막 행으로 밀린 산타를 격자 밖으로 봅니다.",
        en="A santa pushed to a cell of the last row counts as off the board.",
    )

    def falls_off(self, collision: Collision, move: Move) -> bool:
        pushed_in_hit = collision.rule == "hit" and move.santa is not collision.santa
        return super().falls_off(collision, move) or (pushed_in_hit and move.to[0] == self.case.side)


class StunAdds(Rudolph):
    id, rule, people = "stun-adds", "stun", 4
    why = Text(
        ko="기절한 산타가 또 맞으면 기절 시간이 새로 시작하지 않고 쌓입니다.",
        en="A second hit adds to a stun instead of restarting it.",
    )

    def wakes_at(self, collision: Collision) -> int:
        return super().wakes_at(collision) + max(collision.santa.wakes - self.turn, 0)


class BumpStunLong(Rudolph):
    id, rule, people = "bump-stun-long", "stun", 2
    why = Text(
        ko="스스로 부딪친 산타가 한 턴 더 오래 기절합니다.",
        en="A santa who bumps into Rudolph stays stunned a turn too long.",
    )

    def wakes_at(self, collision: Collision) -> int:
        return super().wakes_at(collision) + (collision.rule == "bump")


class BumpStunsTarget(Rudolph):
    id, rule, people = "bump-stuns-target", "stun", 1
    why = Text(
        ko="부딪친 산타 대신 그 턴에 루돌프가 노린 산타를 기절시킵니다.",
        en="When a santa bumps into Rudolph, the stun goes to the one whom Rudolph was chasing.",
    )

    def charge_way(self, target: Santa) -> Way:
        self.chased = target
        return super().charge_way(target)

    def stunned_by(self, collision: Collision) -> Santa:
        return self.chased


class WakesEarly(Rudolph):
    id, rule = "wakes-early", "stun"
    why = Text(ko="기절한 산타가 한 턴 일찍 깨어납니다.", en="A stunned santa wakes a turn too early.")

    def wakes_at(self, collision: Collision) -> int:
        return super().wakes_at(collision) - 1


class AllOutCrash(Rudolph):
    id, rule, people = "all-out-crash", "bonus", 8
    why = Text(
        ko="산타가 모두 탈락했는데도 게임을 끝내지 않고 다음 턴을 시작합니다.",
        en="Another turn starts although every santa is out.",
    )

    def is_over(self) -> bool:
        if super().is_over():
            raise Crash
        return False
