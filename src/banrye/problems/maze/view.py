"""The board, and each event in a sentence."""

from banrye.author.grid import Cell, Way, going, make_grid, opposite, step
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import grid_notes
from banrye.problems.maze.rules import Maze, Runner, Square
from banrye.problems.maze.situations import other_way, rivals


class MazeView(View[Maze]):
    LEGEND = Text(ko="숫자 참가자, E 출구, #3 내구도 3인 벽", en="numbers runners, E exit, #3 a wall of strength 3")

    def notes(self) -> list[Text | None]:
        case = self.game.case
        walls = grid_notes(Text(ko="미로 (벽의 내구도)", en="the maze (walls' strengths)"), case.side)
        runners = [Text(ko=f"참가자 {n}", en=f"runner {n}") for n in range(1, len(case.runners) + 1)]
        return [same("N M K"), *walls, *runners, Text(ko="출구", en="the exit")]

    def scene(self) -> Scene:
        game, side = self.game, self.game.case.side
        tiles = {cell: Tile(f"#{strength}", "grey") for cell, strength in game.walls.items()}
        tiles[game.exit] = Tile("E", "green", "🚪")
        pieces = [Piece(runner.cell, str(runner.number), "blue", "🏃") for runner in game.runners]
        return Scene([Board(side, side, pieces, tiles)], [(Text(ko="걸음 수", en="steps"), str(game.steps))])

    def watched(self) -> list[Watched]:
        game, side = self.game, self.game.case.side
        cells: dict[int, int | Cell | None] = dict.fromkeys(range(1, len(game.case.runners) + 1))
        cells |= {runner.number: runner.cell for runner in game.runners}
        return [
            Watched(Text(ko="참가자의 위치", en="runners' cells"), cells),
            Watched(Text(ko="출구의 위치", en="the exit's cell"), game.exit),
            Watched(
                Text(ko="벽의 내구도", en="the walls"), make_grid(side, side, lambda cell: game.walls.get(cell, 0))
            ),
            Watched(Text(ko="걸음 수", en="steps"), game.steps),
        ]

    def on_step(self, runner: Runner, way: Way) -> Told:
        n, cell, to = runner.number, runner.cell, going(way)
        cells = [cell, step(cell, opposite(way))]
        sentence = Text(
            ko=f"참가자 {n}번이 {to.ko} 움직여 {cell} 칸에 섭니다.", en=f"Runner {n} steps {to.en} to {cell}."
        )
        other = other_way(self.game, runner, way)
        if other and other[1] and way[0]:
            side = going(other[0])
            why = Text(
                ko=f"{side.ko} 가도 가까워지지만 상하가 먼저입니다.",
                en=f"Going {side.en} is as good, but vertical comes first.",
            )
            return Told("vertical", joined(" ", sentence, why), cells)
        return Told("step", sentence, cells)

    def on_stay(self, runner: Runner) -> Told:
        n = runner.number
        return Told("step", Text(ko=f"참가자 {n}번은 가만히 있습니다.", en=f"Runner {n} stays."), [runner.cell])

    def on_escape(self, runner: Runner) -> Told:
        n = runner.number
        sentence = Text(ko=f"참가자 {n}번이 탈출합니다.", en=f"Runner {n} escapes.")
        if not self.game.runners:
            sentence = joined(" ", sentence, Text(ko="남은 참가자가 없습니다.", en="Nobody is left."))
        return Told("escape", sentence, [runner.cell])

    def on_square(self, square: Square) -> Told:
        side, corner = square.side, (square.top, square.left)
        sentence = Text(
            ko=f"{corner} 칸에서 시작하는 {side}×{side} 정사각형을 고릅니다.",
            en=f"The square is {side}×{side}, from {corner}.",
        )
        if tied := rivals(self.game, square):
            other, axis = (tied[0].top, tied[0].left), "r" if square.top < tied[0].top else "c"
            why = Text(
                ko=f"{other}에서 시작하는 것과 크기가 같지만 {axis} 값이 더 작습니다.",
                en=f"The one from {other} is as small, but has the larger {axis}.",
            )
            return Told("tie", joined(" ", sentence, why), square.cells())
        return Told("square", sentence, square.cells())

    def on_turn(self, square: Square, strengths: list[int]) -> Told:
        cell, walls = self.game.exit, len(strengths)
        sentence = Text(
            ko=f"정사각형이 시계 방향으로 돌아 출구가 {cell} 칸으로 갑니다.",
            en=f"It rotates clockwise, which takes the exit to {cell}.",
        )
        if walls:
            worn = Text(
                ko=f"벽 {walls}개가 함께 돌며 닳습니다.", en=f"It also turns and weakens {count(walls, 'wall')}."
            )
            sentence = joined(" ", sentence, worn)
        return Told("turn", sentence, square.cells())
