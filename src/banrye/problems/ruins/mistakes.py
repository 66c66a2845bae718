"""How people misread the rules, in the order of the rules."""

from collections.abc import Sequence

from banrye.core.text import Text
from banrye.problems.ruins.board import BESIDE, CELLS, MOVES, Move, Pieces, relics
from banrye.problems.ruins.rules import Ruins


class CountedTwice(Ruins):
    id, rule, people = "counted-twice", "relic", 1
    why = Text(
        ko="BFS가 큐에서 꺼낼 때 방문 표시를 해서, 두 길로 닿는 조각을 여러 번 셉니다.",
        en="The BFS marks a cell only when it is popped, so a piece reached by two ways is counted again.",
    )

    def value(self, pieces: Pieces) -> int:
        total = 0
        for relic in relics(pieces):
            ways = {relic[0]: 1}
            for index in relic[1:]:
                ways[index] = sum(ways.get(other, 0) for other in BESIDE[index])
            total += sum(ways.values())
        return total


class OnlyQuarterTurns(Ruins):
    id, rule, people = "only-90", "rotate", 2
    why = Text(ko="180도와 270도 회전을 따져 보지 않습니다.", en="Turns of 180° and 270° are never weighed.")

    def moves(self) -> Sequence[Move]:
        return [move for move in super().moves() if move.angle == 90]

    def stop(self) -> None:
        self.emit("stop")


class NoThreeQuarters(OnlyQuarterTurns):
    id, people = "no-270", 1
    why = Text(ko="270도 회전을 따져 보지 않습니다.", en="Turns of 270° are never weighed.")

    def moves(self) -> Sequence[Move]:
        return [move for move in MOVES if move.angle < 270]


class SwappedCentre(Ruins):
    id, rule, people = "swapped-centre", "rotate", 1
    why = Text(
        ko="회전은 맞게 고르지만, 중심의 행과 열을 바꿔서 돌립니다.",
        en="The right move is chosen, then made with its centre's row and column swapped.",
    )

    def choose(self, values: dict[Move, int]) -> Move:
        angle, column, row = super().choose(values)
        return Move(angle, row, column)


class Anticlockwise(Ruins):
    id, rule = "anticlockwise", "rotate"
    why = Text(ko="반시계 방향으로 돌립니다.", en="Blocks are turned anticlockwise.")

    def after(self, move: Move) -> Pieces:
        return super().after(move._replace(angle=360 - move.angle))


class RowFirst(Ruins):
    id, rule, people = "row-first", "choose", 15
    why = Text(
        ko="가치와 각도가 같을 때 중심의 열보다 행을 먼저 비교합니다.",
        en="Moves tied on value and angle are compared by the centre's row before its column.",
    )

    def moves(self) -> Sequence[Move]:
        return sorted(MOVES, key=lambda move: (move.angle, move.row, move.column))


class CentreBeforeAngle(Ruins):
    id, rule, people = "centre-before-angle", "choose", 2
    why = Text(
        ko="가치가 같을 때 각도보다 중심을 먼저 비교합니다.", en="Tied moves are compared by centre before angle."
    )

    def moves(self) -> Sequence[Move]:
        return sorted(MOVES, key=lambda move: (move.column, move.row, move.angle))


class LastTie(Ruins):
    id, rule, people = "last-tie", "choose", 1
    why = Text(
        ko="가치가 같으면 각도, 열, 행이 큰 쪽을 고릅니다.", en="A tie goes to the largest angle, column and row."
    )

    def moves(self) -> Sequence[Move]:
        return MOVES[::-1]


class ThreeQuartersOverHalf(Ruins):
    id, rule, people = "270-over-180", "choose", 1
    why = Text(ko="가치가 같을 때 180도보다 270도를 먼저 고릅니다.", en="On a tie, 270° wins over 180°.")

    def moves(self) -> Sequence[Move]:
        return sorted(MOVES, key=lambda move: move.angle == 180)


class ThreeQuartersAsQuarter(Ruins):
    id, rule, people = "270-as-90", "choose", 1
    why = Text(
        ko="270도를 반시계 방향 90도로 보아, 가치가 같을 때 90도와 같은 각도로 칩니다.",
        en="270° is taken for a quarter turn back, and so ranks with 90° in a tie.",
    )

    def moves(self) -> Sequence[Move]:
        return sorted(MOVES, key=lambda move: (move.angle == 180, move.column, move.row))


class LargestRelic(Ruins):
    id, rule, people = "largest-relic", "choose", 1
    why = Text(
        ko="회전을 고를 때 모든 유물의 합이 아니라 가장 큰 유물 하나만 봅니다.",
        en="Moves are ranked by their largest relic, not by all relics together.",
    )

    def appeal(self, move: Move) -> int:
        return max(map(len, relics(self.after(move))), default=0)


class IdleTurn(Ruins):
    id, rule, people = "idle-turn", "stop", 4
    why = Text(
        ko="유물을 얻을 수 없는 턴에 끝내지 않고, 판을 돌린 채 다음 턴으로 넘어갑니다.",
        en="A turn with no relic to be had does not end the game: the board is turned, and play goes on.",
    )

    def is_over(self, values: dict[Move, int]) -> bool:
        return False

    def printed(self) -> list[int]:
        return [score for score in self.scores if score]


class PrintsZero(Ruins):
    id, rule = "prints-zero", "stop"
    why = Text(ko="유물을 얻지 못해 끝나는 턴에 0을 출력합니다.", en="A 0 is printed for the turn that ends the game.")

    def printed(self) -> list[int]:
        return self.scores + [0] * (self.turn - len(self.scores))


class FillTopDown(Ruins):
    id, rule = "fill-top-down", "refill"
    why = Text(ko="한 열의 빈 칸을 위에서부터 채웁니다.", en="Each column is filled from the top.")

    def fill_order(self, gaps: set[int]) -> list[int]:
        return sorted(gaps, key=lambda index: CELLS[index][::-1])


class FillByRow(Ruins):
    id, rule = "fill-by-row", "refill"
    why = Text(
        ko="빈 칸을 왼쪽 열부터가 아니라 아래 행부터 채웁니다.", en="Gaps are filled row by row, not column by column."
    )

    def fill_order(self, gaps: set[int]) -> list[int]:
        return sorted(gaps, key=lambda index: (-CELLS[index][0], index))


class WallRestarts(Ruins):
    id, rule = "wall-restarts", "refill"
    why = Text(ko="턴마다 벽면을 처음부터 다시 읽습니다.", en="Every turn reads the wall from its start again.")

    def run_chain(self) -> None:
        self.used = 0
        super().run_chain()


class ThreeClears(Ruins):
    id, rule, people = "three-clears", "chain", 1
    why = Text(ko="한 턴에 유물을 세 번까지만 거둡니다.", en="Relics are collected at most three times a turn.")

    def collectable(self, link: int) -> set[int]:
        return super().collectable(link) if link <= 3 else set()


class NoChain(Ruins):
    id, rule = "no-chain", "chain"
    why = Text(ko="채운 뒤에 생긴 유물을 거두지 않습니다.", en="Relics made by a refill are not collected.")

    def collectable(self, link: int) -> set[int]:
        return super().collectable(link) if link == 1 else set()


class OneTotal(Ruins):
    id, rule, people = "one-total", "output", 3
    why = Text(ko="각 턴의 점수가 아니라 전체 합 하나만 출력합니다.", en="One sum is printed, not each turn's score.")

    def printed(self) -> list[int]:
        return [sum(self.scores)]
