"""The board, and each event in a sentence."""

from collections.abc import Iterable

from banrye.author.grid import CLOCKWISE, Cell, Way, by_cell, going, make_grid
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import ID_COLOURS, by_number, grid_notes
from banrye.problems.knights.case import TRAP, WALL
from banrye.problems.knights.rules import Duel, Group, Knight
from banrye.problems.knights.situations import pushed_twice

TILES = {TRAP: Tile("^", "red", "🔥"), WALL: Tile("#", "dark")}
KNIGHT = Text(ko="기사", en="knight")


def cells(knights: Iterable[Knight]) -> list[Cell]:
    return [cell for knight in knights for cell in knight.box.cells()]


class DuelView(View[Duel]):
    LEGEND = Text(ko="숫자 기사, ^ 함정, # 벽", en="numbers knights, ^ trap, # wall")

    def notes(self) -> list[Text | None]:
        case = self.game.case
        floor = grid_notes(Text(ko="0 빈 칸, 1 함정, 2 벽", en="0 empty, 1 trap, 2 wall"), case.side)
        knights = [
            Text(ko=f"기사 {n}: r c h w k", en=f"knight {n}: r c h w k") for n in range(1, len(case.knights) + 1)
        ]
        sent = [(n, going(CLOCKWISE[code])) for n, code in case.orders]
        orders = [Text(ko=f"기사 {n}번을 {to.ko}", en=f"knight {n} {to.en}") for n, to in sent]
        return [same("L N Q"), *floor, *knights, *orders]

    def scene(self) -> Scene:
        game, side = self.game, self.game.case.side
        tiles = {cell: TILES[code] for cell, code in by_cell(game.case.floor).items() if code in TILES}
        pieces = [
            Piece(cell, str(knight.number), ID_COLOURS[(knight.number - 1) % len(ID_COLOURS)])
            for knight in game.obstacles()
            for cell in knight.box.cells()
        ]
        health = " ".join("-" if knight.out else str(knight.health) for knight in game.knights)
        facts = [(Text(ko="체력", en="health"), health), (Text(ko="피해의 합", en="total damage"), str(game.total()))]
        return Scene([Board(side, side, pieces, tiles)], facts)

    def watched(self) -> list[Watched]:
        knights, side = self.game.knights, self.game.case.side
        owners = {cell: knight.number for knight in self.game.remaining() for cell in knight.box.cells()}
        return [
            Watched(
                Text(ko="기사의 위치", en="knights' cells"), {k.number: None if k.out else k.box.first for k in knights}
            ),
            Watched(Text(ko="체력", en="health"), {k.number: None if k.out else k.health for k in knights}),
            Watched(Text(ko="입은 피해", en="damage taken"), {k.number: None if k.out else k.damage for k in knights}),
            Watched(
                Text(ko="기사 번호 격자", en="board of ids"), make_grid(side, side, lambda cell: owners.get(cell, 0))
            ),
        ]

    def on_skip(self, knight: Knight, way: Way) -> Told:
        n = knight.number
        sentence = Text(
            ko=f"기사 {n}번은 사라졌으므로 명령을 건너뜁니다.", en=f"Knight {n} is out, so his order is skipped."
        )
        return Told("order", sentence)

    def on_order(self, group: Group, way: Way) -> Told:
        ordered, *others = group
        n, to, pushed = ordered.number, going(way), by_number(KNIGHT, others)
        sentence = Text(ko=f"기사 {n}번이 {to.ko} 가라는 명령을 받습니다.", en=f"Knight {n} is ordered {to.en}.")
        if not others:
            return Told("order", sentence, cells(group))
        along = Text(ko=f"{pushed.ko}번도 밀어야 합니다.", en=f"That pushes {pushed.en}.")
        return Told("push", joined(" ", sentence, along), cells(group))

    def on_block(self, group: Group, way: Way, blocked: list[Knight]) -> Told:
        n, fits = blocked[0].number, blocked[0].box.shifted(way).fits(self.game.case.side)
        bar = Text(ko="벽", en="A wall") if fits else Text(ko="격자 끝", en="The edge")
        sentence = Text(
            ko=f"기사 {n}번이 {bar.ko}에 막혀 명령이 취소됩니다.",
            en=f"{bar.en} stops knight {n}, which cancels the order.",
        )
        return Told("block", sentence, cells(blocked[:1]))

    def on_move(self, group: Group, way: Way) -> Told:
        moved, to = by_number(KNIGHT, group), going(way)
        sentence = Text(ko=f"{moved.ko}번이 {to.ko} 한 칸 갑니다.", en=f"The order moves {moved.en} one cell {to.en}.")
        if shared := pushed_twice(group):
            twice = by_number(KNIGHT, shared)
            why = Text(ko=f"{twice.ko}번은 여럿에게 밀립니다.", en=f"Several knights push {twice.en}.")
            sentence = joined(" ", sentence, why)
        return Told("move", sentence, cells(group))

    def on_hurt(self, knight: Knight, loss: int) -> Told:
        n, health = knight.number, knight.health
        sentence = Text(
            ko=f"기사 {n}번이 함정 {loss}개의 피해를 입습니다(남은 체력 {health}).",
            en=f"Knight {n} is hurt by {count(loss, 'trap')} (health {health}).",
        )
        return Told("damage", sentence, knight.box.cells())

    def on_out(self, knight: Knight) -> Told:
        n = knight.number
        return Told("out", Text(ko=f"기사 {n}번이 사라집니다.", en=f"Knight {n} is out."), knight.box.cells())

    def on_answer(self) -> Told:
        parts = [str(knight.damage) for knight in self.game.counted() if knight.damage]
        total = f"{' + '.join(parts)} = {self.game.total()}" if len(parts) > 1 else str(self.game.total())
        return Told("answer", Text(ko=f"피해를 모두 더하면 {total}입니다.", en=f"The damage adds up to {total}."))
