"""The board, and each event in a sentence."""

from banrye.author.grid import make_grid
from banrye.core.text import Text, joined, same
from banrye.problem import Board, Scene, Tile, Told, View, Watched
from banrye.problem.view import Colour, commas, grid_notes
from banrye.problems.ruins.board import CELLS, SIDE, Move, Pieces, relics
from banrye.problems.ruins.rules import GAP, Ruins
from banrye.problems.ruins.situations import Values, tied_with

COLOURS: tuple[Colour, ...] = ("plain", "red", "orange", "yellow", "green", "blue", "purple", "grey")
WALL_SHOWN = 12


class RuinsView(View[Ruins]):
    LEGEND = Text(ko="숫자 조각의 종류", en="numbers kinds of piece")

    def notes(self) -> list[Text | None]:
        return [same("K M"), *grid_notes(Text(ko="유적", en="the board"), SIDE), Text(ko="벽면", en="the wall")]

    def scene(self) -> Scene:
        game = self.game
        tiles = {cell: Tile(str(piece), COLOURS[piece]) for cell, piece in zip(CELLS, game.pieces) if piece != GAP}
        facts = [
            (Text(ko="점수", en="scores"), " ".join(map(str, game.scores)) or "-"),
            (Text(ko="벽면의 다음 조각", en="next on the wall"), " ".join(map(str, self.next_on_wall())) or "-"),
        ]
        return Scene([Board(SIDE, SIDE, tiles=tiles)], facts)

    def next_on_wall(self) -> Pieces:
        return self.game.case.wall[self.game.used :][:WALL_SHOWN]

    def watched(self) -> list[Watched]:
        game = self.game
        return [
            Watched(Text(ko="유적", en="the board"), make_grid(SIDE, SIDE, dict(zip(CELLS, game.pieces)).__getitem__)),
            Watched(Text(ko="이번 턴의 점수", en="this turn's score"), sum(game.scores[-1:])),
            Watched(Text(ko="벽면에서 쓴 조각 수", en="wall pieces used"), game.used),
        ]

    def on_rotate(self, move: Move, values: Values) -> Told:
        centre, angle, value = (move.row, move.column), move.angle, values[move]
        sentence = Text(
            ko=f"{centre} 칸을 중심으로 {angle}도 돌립니다(가치 {value}).",
            en=f"The block round {centre} turns by {angle}° (value {value}).",
        )
        if (tied := tied_with(move, values)) and move < min(tied):
            sentence = joined(" ", sentence, self.why_not(min(tied), move))
        return Told("choose", sentence, move.block())

    def why_not(self, rival: Move, move: Move) -> Text:
        centre, angle = (rival.row, rival.column), rival.angle
        reasons = Text(ko="각도가", en="angle"), Text(ko="열이", en="column"), Text(ko="행이", en="row")
        reason = next(reason for reason, won, lost in zip(reasons, move, rival) if won != lost)
        return Text(
            ko=f"{centre} 칸의 {angle}도 회전도 가치는 같지만 {reason.ko} 더 큽니다.",
            en=f"{angle}° round {centre} is worth as much, but has the larger {reason.en}.",
        )

    def on_stop(self) -> Told:
        return Told(
            "stop", Text(ko="어떻게 돌려도 유물이 없어 끝납니다.", en="No move makes a relic, so the game ends.")
        )

    def on_collect(self, before: Pieces, link: int) -> Told:
        groups, points = relics(before), self.game.value(before)
        kinds = commas(before[relic[0]] for relic in groups)
        sentence = Text(
            ko=f"{kinds}번 조각의 유물을 거두어 {points}점을 얻습니다.",
            en=f"Relics of kind {kinds} are collected, for {points} points.",
        )
        return Told("collect" if link == 1 else "chain", sentence, [CELLS[at] for relic in groups for at in relic])

    def on_refill(self, order: list[int]) -> Told:
        first, pieces = CELLS[order[0]], " ".join(str(self.game.pieces[index]) for index in order)
        sentence = Text(
            ko=f"{first} 칸부터 {pieces} 순으로 채웁니다.", en=f"The gaps, from {first} on, are filled with {pieces}."
        )
        return Told("refill", sentence, [CELLS[index] for index in order])

    def on_score(self) -> Told:
        score = self.game.scores[-1]
        return Told("output", Text(ko=f"이번 턴은 {score}점입니다.", en=f"The turn scores {score}."))
