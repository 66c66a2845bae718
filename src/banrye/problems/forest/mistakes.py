"""How people misread the rules, in the order of the rules."""

from collections.abc import Sequence

from banrye.author.grid import Cell, step
from banrye.core.text import Text
from banrye.problems.forest.case import Start, Woods
from banrye.problems.forest.rules import EAST, SOUTH, WEST, Forest, Golem, Move


class StartsLow(Forest):
    id, rule, people = "starts-low", "start", 10
    why = Text(
        ko="골렘이 한 칸 낮은 0행에서 출발해서, 숲에 들어오기 전에 구를 기회를 잃습니다.",
        en="A golem starts a row too low, on row 0, and loses its chance to roll before entering.",
    )

    def enter(self, start: Start) -> Golem:
        return Golem(self.turn, (0, start.column), start.exit)


class ExitMirrored(Forest):
    id, rule, people = "exit-mirrored", "start", 1
    why = Text(ko="출구 d의 1을 서쪽, 3을 동쪽으로 읽습니다.", en="Exit 1 is read as west, and 3 as east.")

    def enter(self, start: Start) -> Golem:
        return super().enter(start._replace(exit=-start.exit % 4))


class NoRollOutside(Forest):
    id, rule, people = "no-roll-outside", "fall", 4
    why = Text(
        ko="중심이 숲 밖에 있는 동안에는 골렘이 구르지 못합니다.", en="A golem centred above the forest cannot roll."
    )

    def moves(self, golem: Golem) -> Sequence[Move]:
        return super().moves(golem) if golem.centre[0] >= 1 else [SOUTH]


class OnePass(Forest):
    id, rule, people = "one-pass", "fall", 2
    why = Text(
        ko="남쪽, 서쪽, 동쪽 순으로 한 번씩만 끝까지 가고, 구른 뒤에 앞의 방향을 다시 시도하지 않습니다.",
        en="A golem goes south, then west, then east as far as it can, and never retries an earlier way.",
    )

    def enter(self, start: Start) -> Golem:
        self.untried = [SOUTH, WEST, EAST]
        return super().enter(start)

    def next_move(self, golem: Golem) -> Move | None:
        while self.untried and not self.has_room(golem.centre, self.untried[0]):
            del self.untried[0]
        return self.untried[0] if self.untried else None


class NoDropAfterRoll(Forest):
    id, rule, people = "no-drop-after-roll", "fall", 1
    why = Text(
        ko="한 번 구른 골렘은 다시 곧게 내려가지 않습니다.",
        en="Once it has rolled, a golem never drops straight again.",
    )

    def enter(self, start: Start) -> Golem:
        self.rolled = False
        return super().enter(start)

    def moves(self, golem: Golem) -> Sequence[Move]:
        self.rolled |= not self.has_room(golem.centre, SOUTH)
        return (WEST, EAST) if self.rolled else super().moves(golem)


class SkyWraps(Forest):
    id, rule, people = "sky-wraps", "fall", 1
    languages = ("python",)
    why = Text(
        ko="숲 위의 칸을 음수 인덱스로 읽어서, 맨 아래 행의 골렘에 막힙니다.",
        en="Cells above the forest are read by negative index, so golems on the bottom rows get in the way.",
    )

    def is_free(self, cell: Cell) -> bool:
        r, c = cell
        return super().is_free((r + self.case.rows + 1, c) if r < 0 else cell)


class DropsThrough(Forest):
    id, rule, people = "drops-through", "fall", 1
    why = Text(
        ko="골렘이 다른 골렘을 뚫고 그 열의 가장 깊은 빈자리로 갑니다.",
        en="A golem falls straight through the others, to the deepest gap that can hold it.",
    )

    def enter(self, start: Start) -> Golem:
        golems = (Golem(self.turn, (r, start.column), start.exit) for r in range(self.case.rows, -2, -1))
        return next(golem for golem in golems if all(map(self.is_free, golem.cells())))


class EastFirst(Forest):
    id, rule, people = "east-first", "fall", 1
    why = Text(ko="서쪽보다 동쪽을 먼저 시도합니다.", en="East is tried before west.")

    def moves(self, golem: Golem) -> Sequence[Move]:
        return SOUTH, EAST, WEST


class RollJumps(Forest):
    id, rule = "roll-jumps", "west"
    why = Text(
        ko="구를 때 도착할 자리만 보고, 옆으로 지나가는 칸은 확인하지 않습니다.",
        en="A roll is tested only where it ends, not on the cells that it passes sideways.",
    )

    def has_room(self, centre: Cell, move: Move) -> bool:
        return all(map(self.is_free, Golem(0, step(centre, (1, move.sideways)), 0).cells()))


class SpinReversed(Forest):
    id, rule = "spin-reversed", "west"
    why = Text(ko="구를 때 출구가 반대 방향으로 돕니다.", en="A roll turns the exit the wrong way.")

    def exit_after(self, golem: Golem, move: Move) -> int:
        return (golem.exit - move.sideways) % 4


class NoSpinOutside(Forest):
    id, rule, people = "no-spin-outside", "west", 1
    why = Text(ko="숲 밖에서 구를 때는 출구가 돌지 않습니다.", en="A roll above the forest does not turn the exit.")

    def exit_after(self, golem: Golem, move: Move) -> int:
        return super().exit_after(golem, move) if golem.centre[0] >= 1 else golem.exit


class WestSkipsNorth(Forest):
    id, rule, people = "west-skips-north", "west", 1
    why = Text(
        ko="서쪽으로 구를 때 동쪽 출구가 북쪽을 건너뛰고 서쪽이 됩니다.",
        en="On a roll west, an east exit skips north and ends up west.",
    )

    def exit_after(self, golem: Golem, move: Move) -> int:
        return 3 if move is WEST and golem.exit == 1 else super().exit_after(golem, move)


class HeadOutOk(Forest):
    id, rule, people = "head-out-ok", "clear", 15
    why = Text(
        ko="중심만 숲 안에 있으면, 북쪽 팔이 밖에 걸쳐 있어도 숲을 비우지 않습니다.",
        en="The forest is not cleared while the centre is inside, though the north arm sticks out.",
    )

    def sticks_out(self, golem: Golem) -> bool:
        return golem.centre[0] < 1


class ClearsEarly(Forest):
    id, rule = "clears-early", "clear"
    why = Text(
        ko="북쪽 팔이 1행에 닿기만 해도 숲을 비웁니다.",
        en="The forest is cleared when the north arm merely reaches row 1.",
    )

    def sticks_out(self, golem: Golem) -> bool:
        return golem.centre[0] <= 2


class ExitsSurvive(Forest):
    id, rule = "exits-survive", "clear"
    why = Text(
        ko="숲을 비울 때 출구 표시를 지우지 않습니다.", en="Clearing the forest leaves the marks of the old exits."
    )

    def clear(self, golem: Golem) -> None:
        exits = self.exits
        super().clear(golem)
        self.exits = exits


class CachedDepth(Forest):
    id, rule, people = "cached-depth", "walk", 2
    why = Text(
        ko="다른 골렘에 닿으면 그 정령이 예전에 간 행을 그대로 써서, 그 뒤에 생긴 길을 놓칩니다.",
        en="On reaching another golem, the row that its spirit once reached is reused, which misses newer ways.",
    )

    def __init__(self, case: Woods) -> None:
        super().__init__(case)
        self.depths: dict[Golem, int] = {}

    def may_step(self, start: Cell, end: Cell) -> bool:
        return self.board[start].number == self.turn and super().may_step(start, end)

    def points(self, golem: Golem, spirit: Cell) -> int:
        touched = (self.board[cell] for cell in self.reach(golem))
        self.depths[golem] = max(self.depths.get(other, golem.centre[0] + 1) for other in touched)
        return self.depths[golem]


class NeverNorth(Forest):
    id, rule, people = "never-north", "walk", 2
    why = Text(ko="정령이 북쪽으로는 가지 않습니다.", en="The spirit never steps north.")

    def may_step(self, start: Cell, end: Cell) -> bool:
        return end[0] >= start[0] and super().may_step(start, end)


class NeverAboveStart(Forest):
    id, rule, people = "never-above-start", "walk", 1
    why = Text(
        ko="정령이 출발한 행보다 북쪽으로는 가지 않습니다.", en="The spirit never goes north of the row where it began."
    )

    def reach(self, golem: Golem) -> dict[Cell, Cell]:
        self.first_row = golem.centre[0]
        return super().reach(golem)

    def may_step(self, start: Cell, end: Cell) -> bool:
        return end[0] >= self.first_row and super().may_step(start, end)


class OneCrossing(Forest):
    id, rule = "one-crossing", "walk"
    why = Text(ko="정령이 다른 골렘으로 한 번만 건너갑니다.", en="The spirit crosses to another golem only once.")

    def may_step(self, start: Cell, end: Cell) -> bool:
        golem = self.board[start]
        return super().may_step(start, end) and (golem.number == self.turn or self.board[end] is golem)


class OldGolemsMerge(Forest):
    id, rule, people = "old-golems-merge", "walk", 2
    why = Text(
        ko="먼저 온 골렘들을 서로 구별하지 않아서, 첫 출구만 지나면 어디로든 건너갑니다.",
        en="Earlier golems are not told apart, so after its own exit the spirit crosses anywhere.",
    )

    def may_step(self, start: Cell, end: Cell) -> bool:
        return super().may_step(start, end) or (end in self.board and self.board[start].number < self.turn)


class ExitToExitBlocked(Forest):
    id, rule, people = "exit-to-exit-blocked", "walk", 2
    why = Text(
        ko="출구에서 다른 골렘의 출구 칸으로는 건너가지 못합니다.",
        en="The spirit cannot cross from an exit onto another exit.",
    )

    def may_step(self, start: Cell, end: Cell) -> bool:
        return not (start in self.exits and end in self.exits) and super().may_step(start, end)


class WalksOnAir(Forest):
    id, rule, people = "walks-on-air", "walk", 2
    why = Text(ko="정령이 출구에서 빈 칸으로도 걸어 나갑니다.", en="The spirit walks out of an exit onto empty cells.")

    def may_step(self, start: Cell, end: Cell) -> bool:
        if end[0] >= 1 and self.is_free(end):
            return start in self.exits or start not in self.board
        return start in self.board and super().may_step(start, end)


class NewerIsOpen(Forest):
    id, rule, people = "newer-is-open", "walk", 1
    why = Text(
        ko="나중에 온 골렘으로는 출구가 아닌 칸에서도 건너갑니다.",
        en="The spirit crosses to a later golem from any cell.",
    )

    def may_step(self, start: Cell, end: Cell) -> bool:
        return super().may_step(start, end) or (end in self.board and self.board[end].number > self.board[start].number)


class MarksBeforeCheck(Forest):
    id, rule, people = "marks-before-check", "walk", 1
    why = Text(
        ko="건너가지 못한 칸에도 방문 표시를 해서, 나중에 출구에서도 그 칸에 가지 못합니다.",
        en="A refused step still marks its cell as visited, so an exit cannot lead there later.",
    )

    def reach(self, golem: Golem) -> dict[Cell, Cell]:
        self.marked: set[Cell] = set()
        return super().reach(golem)

    def may_step(self, start: Cell, end: Cell) -> bool:
        fresh = end not in self.marked
        self.marked.add(end)
        return fresh and super().may_step(start, end)
