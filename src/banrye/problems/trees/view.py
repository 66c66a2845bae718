"""The board, and each event in a sentence."""

from banrye.author.grid import Cell, all_cells
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import deciding_axis, grid_notes, short
from banrye.problems.trees.rules import Share, Spray, Weeding


class WeedingView(View[Weeding]):
    LEGEND = Text(ko="숫자 나무 수, x3 3년째까지 남는 제초제, # 벽", en="numbers trees, x3 poison up to year 3, # wall")

    def notes(self) -> list[Text | None]:
        codes = Text(ko="나무 수(-1은 벽)", en="trees (-1 is a wall)")
        return [same("n m k c"), *grid_notes(codes, self.game.case.side)]

    def scene(self) -> Scene:
        game, side = self.game, self.game.case.side
        tiles = {cell: Tile("#", "dark") for cell in all_cells(side, side) if cell not in game.soil}
        tiles |= {cell: Tile(f"x{game.poison[cell]}", "purple") for cell in sorted(game.poisoned())}
        pieces = [Piece(cell, short(trees, 5), "green") for cell, trees in sorted(game.trees.items())]
        return Scene(
            [Board(side, side, pieces, tiles)], [(Text(ko="박멸한 나무", en="trees killed"), str(game.killed))]
        )

    def watched(self) -> list[Watched]:
        return [
            Watched(Text(ko="나무 격자", en="board of trees"), self.game.board()),
            Watched(Text(ko="박멸한 나무", en="trees killed"), self.game.killed),
        ]

    def on_grow(self, gains: dict[Cell, int]) -> Told:
        cells = sorted(cell for cell, gain in gains.items() if gain)
        if not cells:
            return Told(
                "grow", Text(ko="이웃한 나무가 없어 자라지 않습니다.", en="No trees have neighbours, so none grow.")
            )
        n = len(cells)
        sentence = Text(
            ko=f"{n}칸의 나무가 이웃한 나무 칸의 수만큼 자랍니다.",
            en=f"Trees grow on {count(n, 'cell')}, by 1 for each wooded neighbour.",
        )
        return Told("grow", sentence, cells)

    def on_seed(self, shares: list[Share]) -> Told:
        reached = {cell for cell, _ in shares}
        cells = sorted(reached.intersection(self.game.trees))
        n, empty = len(cells), len(reached) - len(cells)
        sentence = Text(ko=f"나무가 {n}칸에 번식합니다.", en=f"Trees spread to {count(n, 'cell')}.")
        if empty:
            why = Text(
                ko=f"{empty}칸은 몫이 0이어서 비어 있습니다.", en=f"Shares of 0 leave {count(empty, 'cell')} empty."
            )
            sentence = joined(" ", sentence, why)
        return Told("seed", sentence, cells)

    def on_pick(self, spray: Spray, tied: list[Cell]) -> Told:
        cell, haul = spray.origin, spray.haul
        sentence = Text(
            ko=f"{cell} 칸에 뿌리면 가장 많은 {haul}그루가 박멸됩니다.", en=f"A spray on {cell} kills the most: {haul}."
        )
        if len(tied) > 1 and cell == min(tied):
            rival = sorted(tied)[1]
            axis = deciding_axis(cell, rival)
            why = Text(
                ko=f"{rival} 칸도 같지만 {axis.ko} 번호가 더 큽니다.",
                en=f"{rival} kills as many, but has the larger {axis.en}.",
            )
            sentence = joined(" ", sentence, why)
        return Told("pick", sentence, spray.cells())

    def on_kill(self, spray: Spray) -> Told:
        haul, last = spray.haul, self.game.last_year(spray.origin)
        sentence = Text(
            ko=f"{haul}그루가 박멸되고, 제초제는 {last}년째까지 남습니다.",
            en=f"That kills {count(haul, 'tree')}, and the poison stays up to year {last}.",
        )
        return Told("kill", sentence, spray.cells())

    def on_bare(self) -> Told:
        return Told("bare", Text(ko="나무가 없어 아무 일도 없습니다.", en="There are no trees, so nothing happens."))
