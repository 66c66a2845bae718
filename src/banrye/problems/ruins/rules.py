"""The reference. A turn weighs 27 boards, and then one for each link of its chain."""

from collections.abc import Sequence

from banrye.core.text import Text
from banrye.problem import Game, Rule, Stuck
from banrye.problems.ruins.board import CELLS, MOVES, Move, Pieces, in_relics, rotated
from banrye.problems.ruins.case import Site

RULES = (
    Rule(
        "relic",
        Text(
            ko="상하좌우로 이어진 같은 조각이 3개 이상이면 유물입니다. "
            "판의 가치는 모든 유물의 조각 수를 더한 것입니다.",
            en="Three or more equal pieces that touch by their sides are a relic. A board is worth all the pieces of "
            "all its relics.",
        ),
    ),
    Rule(
        "rotate",
        Text(
            ko="3 × 3 구역 9곳 중 하나를 시계 방향으로 90도, 180도, 270도 중 하나만큼 돌립니다. 안 돌릴 수는 없습니다.",
            en="There are 27 moves: any of the nine 3 × 3 blocks, turned clockwise by 90°, 180° or 270°. "
            "One must be made.",
        ),
    ),
    Rule(
        "choose",
        Text(
            ko="연쇄는 빼고, 돌린 직후의 가치가 가장 큰 회전을 고릅니다. "
            "같으면 각도, 중심의 열, 중심의 행 순으로 작은 쪽입니다.",
            en="The move that leaves the board worth most, chains aside, is chosen. On a tie the least angle wins, "
            "then the leftmost centre, then the topmost.",
        ),
    ),
    Rule(
        "stop",
        Text(
            ko="어떻게 돌려도 유물이 없으면 그 턴에는 아무것도 출력하지 않고, 남은 턴이 있어도 끝냅니다.",
            en="When no move makes a relic, that turn prints nothing, and no more are played.",
        ),
    ),
    Rule(
        "collect",
        Text(
            ko="유물은 한꺼번에 사라지고 조각마다 1점입니다. 남은 조각은 제자리에 있습니다.",
            en="All relics go at once, for a point a piece. The other pieces stay where they are.",
        ),
    ),
    Rule(
        "refill",
        Text(
            ko="빈 칸은 왼쪽 열부터, 한 열에서는 아래부터 벽면의 조각으로 차례로 채웁니다. "
            "쓴 조각은 다시 쓰지 않습니다.",
            en="The wall's pieces fill the gaps in turn: leftmost column first, and each from the bottom up. None is "
            "ever used twice.",
        ),
    ),
    Rule(
        "chain",
        Text(
            ko="채운 뒤에 생긴 유물도 더 생기지 않을 때까지 거두고 채우며, 그 턴의 점수에 더합니다.",
            en="Relics that a refill makes are collected too, for the same turn, until there are none.",
        ),
    ),
    Rule(
        "output",
        Text(
            ko="각 턴의 점수를 한 줄에 공백으로 구분해 출력합니다.",
            en="Each turn's score is printed, all on one line with spaces between.",
        ),
    ),
)

GAP = 0


class Ruins(Game[Site]):
    RULES = RULES

    def __init__(self, case: Site) -> None:
        super().__init__(case)
        self.pieces = case.pieces
        self.used = 0  # how many of the wall's pieces
        self.scores: list[int] = []

    # Deciding

    def moves(self) -> Sequence[Move]:
        """The winner of a tie comes first."""
        return MOVES

    def after(self, move: Move) -> Pieces:
        return rotated(self.pieces, move)

    def value(self, pieces: Pieces) -> int:
        return len(in_relics(pieces))

    def appeal(self, move: Move) -> int:
        return self.value(self.after(move))

    def choose(self, values: dict[Move, int]) -> Move:
        return max(values, key=values.__getitem__)

    def is_over(self, values: dict[Move, int]) -> bool:
        return not any(values.values())

    def collectable(self, link: int) -> set[int]:
        """The pieces to take as this link of a turn's chain, counted from 1."""
        return in_relics(self.pieces)

    def fill_order(self, gaps: set[int]) -> list[int]:
        return sorted(gaps, key=lambda index: (CELLS[index][1], -CELLS[index][0]))

    def printed(self) -> list[int]:
        return self.scores

    # Acting

    def play(self) -> str:
        while self.turn < self.case.turns:
            self.turn += 1
            values = {move: self.appeal(move) for move in self.moves()}
            if self.is_over(values):
                self.stop()
                break
            self.rotate(self.choose(values), values)
            self.run_chain()
        return " ".join(map(str, self.printed()))

    def stop(self) -> None:
        if self.turn == 1:
            raise Stuck(Text(ko="첫 턴에는 유물을 얻을 수 있어야 합니다.", en="The first turn must make a relic."))
        self.emit("stop")

    def rotate(self, move: Move, values: dict[Move, int]) -> None:
        self.pieces = self.after(move)
        self.emit("rotate", move, values)

    def run_chain(self) -> None:
        self.scores.append(0)
        link = 1
        while found := self.collectable(link):
            self.collect(found, link)
            self.refill(found)
            link += 1
        self.emit("score")
        self.checkpoint()

    def collect(self, found: set[int], link: int) -> None:
        before = self.pieces
        self.scores[-1] += self.value(before)
        self.pieces = tuple([GAP if index in found else piece for index, piece in enumerate(before)])
        self.emit("collect", before, link)

    def refill(self, gaps: set[int]) -> None:
        if self.used + len(gaps) > len(self.case.wall):
            turn = self.turn
            raise Stuck(Text(ko=f"{turn}턴에 벽면의 조각이 모자랍니다.", en=f"The wall runs out on turn {turn}."))
        order = self.fill_order(gaps)
        new = dict(zip(order, self.case.wall[self.used :]))
        self.pieces = tuple([new.get(index, piece) for index, piece in enumerate(self.pieces)])
        self.used += len(gaps)
        self.emit("refill", order)

    # For shrinking and testing

    def restart(self, length: int) -> Site:
        wall = self.case.wall
        return Site(length, self.pieces, wall[self.used :] + wall[: self.used])

    def check_invariants(self) -> None:
        assert GAP not in self.pieces, "the board is full"
        assert not in_relics(self.pieces), "no relic is left"
        assert min(self.scores) >= 3, "every turn scores"
        assert sum(self.scores) == self.used, "each point took a piece of the wall"
