"""The forest with the three rows above it, and each event in a sentence."""

from banrye.author.grid import CLOCKWISE, Cell, make_grid
from banrye.core.text import Text, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import ID_COLOURS, by_number
from banrye.problems.forest.rules import EAST, SOUTH, WEST, Forest, Golem, Move
from banrye.problems.forest.situations import Reach, crossings, start_of, trail

SKY = 3  # the rows above the forest that a golem can be in
COMPASS = (
    Text(ko="북쪽", en="north"),
    Text(ko="동쪽", en="east"),
    Text(ko="남쪽", en="south"),
    Text(ko="서쪽", en="west"),
)
GOLEM = Text(ko="골렘", en="golem")


class ForestView(View[Forest]):
    LEGEND = Text(ko="숫자 골렘, e 출구, S 정령, ~ 숲 밖", en="numbers golems, e exit, S spirit, ~ above the forest")

    def notes(self) -> list[Text | None]:
        golems = [
            Text(ko=f"골렘 {n}, 출구 {COMPASS[start.exit].ko}", en=f"golem {n}, exit {COMPASS[start.exit].en}")
            for n, start in enumerate(self.game.case.golems, 1)
        ]
        return [same("R C K"), *golems]

    def scene(self) -> Scene:
        game, case = self.game, self.game.case
        tiles = {(-r, c): Tile("~", "grey") for r in range(SKY) for c in range(1, case.columns + 1)}
        for cell, golem in game.board.items():
            tiles[cell] = Tile(self.label(golem, cell), ID_COLOURS[golem.number % len(ID_COLOURS)])
        pieces = [Piece(game.spirit, "S", "red", "🧚")] if game.spirit else []
        if falling := game.falling:
            pieces += [Piece(cell, self.label(falling, cell), "red") for cell in falling.cells()]
        board = Board(case.rows + SKY, case.columns, pieces, tiles, (1 - SKY, 1))
        return Scene([board], [(Text(ko="합", en="sum"), str(game.total))])

    def label(self, golem: Golem, cell: Cell) -> str:
        return f"{golem.number}e" if cell == golem.exit_cell() else str(golem.number)

    def watched(self) -> list[Watched]:
        game, rows, columns = self.game, self.game.case.rows, self.game.case.columns
        numbers = make_grid(rows, columns, lambda cell: game.board[cell].number if cell in game.board else 0)
        exits = make_grid(rows, columns, lambda cell: int(cell in game.exits))
        return [
            Watched(Text(ko="골렘이 있는 칸", en="golems' cells"), numbers),
            Watched(Text(ko="출구", en="exits"), exits),
            Watched(Text(ko="합", en="sum"), game.total),
        ]

    def on_enter(self, golem: Golem) -> Told:
        n, cell, side = golem.number, golem.centre, COMPASS[golem.exit]
        sentence = Text(
            ko=f"골렘 {n}번이 {cell} 칸에서 출발합니다(출구 {side.ko}).",
            en=f"Golem {n} starts at {cell}, exit {side.en}.",
        )
        return Told("start", sentence, [cell])

    def on_move(self, golem: Golem, move: Move) -> Told:
        n, cell, side = golem.number, golem.centre, COMPASS[golem.exit]
        if move is SOUTH:
            sentence = Text(ko=f"골렘 {n}번이 {cell} 칸까지 내려갑니다.", en=f"Golem {n} drops to {cell}.")
            return Told(move.rule, sentence, [cell])
        way = COMPASS[CLOCKWISE.index((0, move.sideways))]
        sentence = Text(
            ko=f"골렘 {n}번이 {way.ko} {cell} 칸으로 구릅니다(출구 {side.ko}).",
            en=f"Golem {n} rolls {way.en} to {cell}, exit {side.en}.",
        )
        if move is WEST and self.game.has_room(start_of(golem, move), EAST):
            why = Text(ko="동쪽도 비어 있지만 서쪽이 먼저입니다.", en="East is free too, but west comes first.")
            sentence = joined(" ", sentence, why)
        return Told(move.rule, sentence, [cell])

    def on_overflow(self, golem: Golem) -> Told:
        n = golem.number
        sentence = Text(ko=f"골렘 {n}번이 숲 밖에 걸친 채 멈춥니다.", en=f"Golem {n} stops, not wholly in the forest.")
        return Told("clear", sentence, [cell for cell in golem.cells() if cell[0] < 1])

    def on_clear(self) -> Told:
        return Told(
            "clear", Text(ko="숲을 비웁니다. 점수는 없습니다.", en="The forest is emptied, and nothing is scored.")
        )

    def on_walk(self, golem: Golem, came_from: Reach, points: int) -> Told:
        game = self.game
        crossed = [game.board[end] for _, end in crossings(game, came_from) if end in game.board]
        if crossed:
            through = by_number(GOLEM, crossed)
            sentence = Text(
                ko=f"정령이 {through.ko}번을 거쳐 {points}행까지 갑니다.",
                en=f"The spirit gets to row {points}, through {through.en}.",
            )
        else:
            sentence = Text(ko=f"정령이 {points}행까지 갑니다.", en=f"The spirit gets to row {points}.")
        return Told("walk" if crossed else "score", sentence, trail(game, came_from))
