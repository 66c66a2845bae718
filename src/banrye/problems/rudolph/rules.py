"""The reference. A turn costs O(P), plus the length of its chains."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from banrye.author.grid import CLOCKWISE, Cell, Way, cell_set, opposite, squared_distance, step, toward
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.rudolph.case import Field, numbered

RULES = (
    Rule(
        "turn",
        Text(
            ko="매 턴 루돌프가 먼저, 이어서 산타들이 번호 순으로 움직입니다. 충돌까지 다 끝나야 다음 차례입니다.",
            en="Each turn Rudolph moves, then the santas by id. A move and all its effects finish before the next.",
        ),
    ),
    Rule(
        "target",
        Text(
            ko="루돌프는 남은 산타(기절 포함) 중 거리 (Δr)² + (Δc)² 값이 가장 작은 산타를 노립니다. "
            "같으면 r이 큰 쪽, 그다음 c가 큰 쪽입니다.",
            en="Rudolph goes for the remaining santa, stunned or not, with the least (Δr)² + (Δc)². "
            "On a tie the larger r wins, then the larger c.",
        ),
    ),
    Rule(
        "charge",
        Text(
            ko="루돌프는 8방향 중 목표에 가장 가까워지는 쪽으로 한 칸 갑니다.",
            en="Of the 8 directions, Rudolph takes one step in the one that brings him closest to the target.",
        ),
    ),
    Rule(
        "walk",
        Text(
            ko="깨어 있는 산타는 다른 산타가 없는 상하좌우 칸 중 루돌프에 가장 가까운 칸으로 가되, "
            "가까워지지 않으면 가만히 있습니다. 같으면 상, 우, 하, 좌 순입니다.",
            en="An awake santa moves to the santa-free cell beside him that is closest to Rudolph, but only if that "
            "brings him closer. On a tie: up, right, down, left.",
        ),
    ),
    Rule(
        "hit",
        Text(
            ko="루돌프가 들이받은 산타는 C점을 얻고, 루돌프가 가던 방향으로 C칸 날아갑니다.",
            en="A santa whom Rudolph runs into earns C, and is thrown C cells the way Rudolph was going.",
        ),
    ),
    Rule(
        "bump",
        Text(
            ko="루돌프에게 부딪친 산타는 D점을 얻고, 루돌프의 칸에서 온 방향으로 D칸 튕겨 납니다. "
            "D = 1이면 제자리입니다.",
            en="A santa who walks into Rudolph earns D, and bounces D cells back from there. D = 1 returns him to "
            "where he stood.",
        ),
    ),
    Rule(
        "land",
        Text(
            ko="날아가는 동안에는 아무것도 건드리지 않습니다. 떨어진 칸의 산타는 같은 방향으로 한 칸씩 연쇄로 밀리며, "
            "밀린 산타의 점수와 기절은 그대로입니다.",
            en="A flight passes over everything. Whoever is on the landing cell is shoved one cell the same way, and "
            "shoves the next in turn, with no change of score or stun.",
        ),
    ),
    Rule(
        "out",
        Text(
            ko="날아가거나 밀려서 격자를 벗어난 산타는 곧바로 탈락하고, 그때까지의 점수는 남습니다.",
            en="A santa thrown or shoved past the edge is out there and then, and keeps what he has earned.",
        ),
    ),
    Rule(
        "stun",
        Text(
            ko="k턴에 충돌한 산타는 k + 2턴부터 다시 걷습니다. 그사이에도 맞거나 밀릴 수 있고, 또 맞으면 새로 셉니다.",
            en="After a collision on turn k a santa next walks on turn k + 2. Meanwhile he can be shoved or hit, and "
            "a hit starts the wait afresh.",
        ),
    ),
    Rule(
        "bonus",
        Text(
            ko="턴이 끝나면 남은 산타는 1점씩 얻습니다. 모두 탈락하면 게임은 바로 끝납니다.",
            en="Each remaining santa earns 1 as a turn ends. With nobody left, the game stops.",
        ),
    ),
)


@dataclass(eq=False, slots=True)
class Santa:
    number: int
    cell: Cell
    score: int = 0
    wakes: int = 0  # the first turn on which he may walk
    out: bool = False


class Collision(NamedTuple):
    rule: str  # "hit" or "bump"
    santa: Santa
    way: Way
    power: int


class Move(NamedTuple):
    santa: Santa
    to: Cell


@cache
def ways_nearer(down: int, right: int) -> tuple[Way, ...]:
    """The steps that get nearer to something this far down and right, best first. Sorting keeps ties clockwise."""
    goal = (down, right)
    nearer = [way for way in CLOCKWISE if squared_distance(way, goal) < squared_distance((0, 0), goal)]
    return tuple(sorted(nearer, key=lambda way: squared_distance(way, goal)))


class Rudolph(Game[Field]):
    RULES = RULES

    def __init__(self, case: Field) -> None:
        super().__init__(case)
        self.cells = cell_set(case.side, case.side)
        self.rudolph = case.rudolph
        self.santas = self.line_up()
        self.left = self.santas  # those still in the game
        self.board = {santa.cell: santa for santa in self.santas}

    # Deciding

    def line_up(self) -> list[Santa]:
        return [Santa(number, cell) for number, cell in sorted(self.case.santas)]

    def remaining(self) -> list[Santa]:
        return self.left

    def is_over(self) -> bool:
        return not self.left

    def santa_at(self, cell: Cell) -> Santa | None:
        return self.board.get(cell)

    def is_free(self, cell: Cell) -> bool:
        return cell not in self.board and cell in self.cells

    def targets(self) -> list[Santa]:
        return self.remaining()

    def target(self) -> Santa:
        return self.break_tie(self.nearest(self.targets()))

    def nearest(self, santas: list[Santa]) -> list[Santa]:
        r, c = self.rudolph
        gaps = [(down := santa.cell[0] - r) * down + (right := santa.cell[1] - c) * right for santa in santas]
        least = min(gaps)
        return [santa for santa, gap in zip(santas, gaps) if gap == least]

    def break_tie(self, tied: list[Santa]) -> Santa:
        return tied[0] if len(tied) == 1 else max(tied, key=lambda santa: santa.cell)

    def charge_way(self, target: Santa) -> Way:
        return toward(self.rudolph, target.cell)

    def walk_order(self) -> list[Santa]:
        return self.left

    def walk_way(self, santa: Santa) -> Way | None:
        r, c = santa.cell
        for way in ways_nearer(self.rudolph[0] - r, self.rudolph[1] - c):
            if self.is_free((r + way[0], c + way[1])):
                return way
        return None

    def stunned_by(self, collision: Collision) -> Santa:
        return collision.santa

    def wakes_at(self, collision: Collision) -> int:
        """A santa who collides on turn k sits out turn k + 1."""
        return self.turn + 2

    def landing(self, collision: Collision) -> Cell:
        return step(self.rudolph, collision.way, collision.power)

    def flight(self, collision: Collision) -> list[Move]:
        """The flyer's move, then that of each santa whom his landing pushes."""
        moves = [Move(collision.santa, self.landing(collision))]
        while (pushed := self.santa_at(moves[-1].to)) and pushed is not collision.santa:
            moves.append(Move(pushed, step(moves[-1].to, collision.way)))
        return moves

    def falls_off(self, collision: Collision, move: Move) -> bool:
        return move.to not in self.cells

    def bonus_earners(self) -> list[Santa]:
        return self.remaining()

    # Acting

    def play(self) -> str:
        while self.turn < self.case.turns and not self.is_over():
            self.turn += 1
            self.move_rudolph()
            self.move_santas()
            self.give_bonus()
        return " ".join(str(santa.score) for santa in self.santas)

    def move_rudolph(self) -> None:
        target = self.target()
        self.emit("target", target)
        way = self.charge_way(target)
        self.rudolph = step(self.rudolph, way)
        self.emit("charge", way)
        if santa := self.santa_at(self.rudolph):
            self.collide(Collision("hit", santa, way, self.case.rudolph_power))
        self.checkpoint()

    def move_santas(self) -> None:
        for santa in self.walk_order():
            if santa.out:
                continue
            if santa.wakes > self.turn:
                self.emit("rest", santa)
            elif way := self.walk_way(santa):
                self.walk(santa, way)
            else:
                self.emit("stay", santa)

    def walk(self, santa: Santa, way: Way) -> None:
        r, c = santa.cell
        self.put(santa, (r + way[0], c + way[1]))
        self.emit("walk", santa, way)
        if santa.cell == self.rudolph:
            self.collide(Collision("bump", santa, opposite(way), self.case.santa_power))
        self.checkpoint()

    def collide(self, collision: Collision) -> None:
        collision.santa.score += collision.power
        self.emit("collide", collision)
        self.stunned_by(collision).wakes = self.wakes_at(collision)
        moves = self.flight(collision)
        for move in reversed(moves):  # from the far end, so that each finds his new cell empty
            self.put(move.santa, move.to)
        self.emit("land", collision, moves)
        for move in moves:
            if self.falls_off(collision, move):
                self.knock_out(collision, move.santa)

    def put(self, santa: Santa, cell: Cell) -> None:
        self.board.pop(santa.cell, None)
        santa.cell = cell
        self.board[cell] = santa

    def knock_out(self, collision: Collision, santa: Santa) -> None:
        santa.out = True
        self.left = [other for other in self.left if other is not santa]
        self.board.pop(santa.cell, None)
        self.emit("out", collision, santa)

    def give_bonus(self) -> None:
        earners = self.bonus_earners()
        for santa in earners:
            santa.score += 1
        self.emit("bonus", earners)
        self.checkpoint()

    # For shrinking and testing

    def restart(self, length: int) -> Field:
        case, santas = self.case, numbered(santa.cell for santa in self.remaining())
        return Field(case.side, length, case.rudolph_power, case.santa_power, self.rudolph, santas)

    def check_invariants(self) -> None:
        cells = [self.rudolph, *(santa.cell for santa in self.remaining())]
        assert len(set(cells)) == len(cells), "nobody shares a cell"
        assert self.cells.issuperset(cells), "everyone in the game is on the board"
        assert self.board == {santa.cell: santa for santa in self.remaining()}, "the board agrees with the list"
