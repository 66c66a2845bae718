"""The board, and each event in a sentence."""

from collections import Counter
from itertools import pairwise

from banrye.author.grid import WAY_NAMES, Cell, going, make_grid, toward
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import commas, short
from banrye.problems.pacman.case import SIDE, Monster
from banrye.problems.pacman.rules import HEADINGS, Pacman, Route
from banrye.problems.pacman.situations import Appeals, Moves, tied_with

MOST_TOLD = 3  # monsters' moves in one sentence


class PacmanView(View[Pacman]):
    LEGEND = Text(
        ko="P 팩맨, 숫자 그 방향을 보는 몬스터의 수, x 시체",
        en="P Pac-Man, numbers how many monsters face that way, x corpse",
    )

    def notes(self) -> list[Text | None]:
        ways = [WAY_NAMES[HEADINGS[monster.heading]] for monster in self.game.case.monsters]
        monsters = [Text(ko=f"몬스터, {way.ko}", en=f"monster, facing {way.en}") for way in ways]
        return [same("m t"), Text(ko="팩맨", en="Pac-Man"), *monsters]

    def scene(self) -> Scene:
        game = self.game
        monsters = [
            Piece(cell, short(number, 4), "red", "👾", HEADINGS[heading])
            for (cell, heading), number in sorted(game.monsters.items())
        ]
        corpses = dict.fromkeys(game.corpses, Tile("x", "grey", "💀"))
        board = Board(SIDE, SIDE, [Piece(game.pacman, "P", "yellow", "😮"), *monsters], corpses)
        facts = [
            (Text(ko="몬스터", en="monsters"), str(game.monsters.total())),
            (Text(ko="알", en="eggs"), str(game.eggs.total())),
        ]
        return Scene([board], facts)

    def watched(self) -> list[Watched]:
        game = self.game
        return [
            Watched(Text(ko="팩맨의 위치", en="Pac-Man's cell"), game.pacman),
            Watched(
                Text(ko="칸별 몬스터 수", en="monsters on each cell"),
                make_grid(SIDE, SIDE, game.crowd().__getitem__),
            ),
            Watched(Text(ko="몬스터 수", en="monsters"), game.monsters.total()),
        ]

    def on_lay(self) -> Told:
        eggs = self.game.eggs.total()
        sentence = Text(ko=f"몬스터가 알을 {eggs}개 낳습니다.", en=f"The monsters lay {count(eggs, 'egg')}.")
        return Told("lay", sentence, sorted({egg.cell for egg in self.game.eggs}))

    def on_move(self, moves: Moves) -> Told:
        """Those that do not simply go straight on are told first."""
        ranked = sorted(moves.items(), key=lambda move: (move[0] != move[1], move[0].heading == move[1].heading))
        parts = [self.one_move(before, after) for before, after in ranked[:MOST_TOLD]]
        if len(moves) > MOST_TOLD:
            parts.append(Text(ko="나머지도 같은 규칙으로 움직입니다.", en="The rest move likewise."))
        return Told("move", joined(" ", *parts), [after.cell for _, after in ranked[:MOST_TOLD]])

    def one_move(self, before: Monster, after: Monster) -> Text:
        cell, to = before.cell, going(HEADINGS[after.heading])
        if after.cell == cell:
            return Text(ko=f"{cell} 칸의 몬스터는 갈 곳이 없습니다.", en=f"A monster at {cell} cannot move.")
        if after.heading != before.heading:
            return Text(
                ko=f"{cell} 칸의 몬스터는 돌아서 {to.ko} 갑니다.", en=f"A monster at {cell} turns, and goes {to.en}."
            )
        to = going(toward(cell, after.cell))
        return Text(ko=f"{cell} 칸의 몬스터는 {to.ko} 갑니다.", en=f"A monster at {cell} goes {to.en}.")

    def on_route(self, route: Route, appeals: Appeals) -> Told:
        if not route:
            return Told("route", Text(ko="팩맨이 움직이지 않습니다.", en="Pac-Man does not move."), [self.game.pacman])
        ways, appeal = self.ways(route), appeals[route]
        sentence = Text(
            ko=f"팩맨이 {ways.ko} 순서의 길을 고릅니다({appeal}마리).", en=f"Pac-Man picks {ways.en} (worth {appeal})."
        )
        if tied := tied_with(route, appeals):
            other = self.ways(tied[0])
            why = Text(
                ko=f"{other.ko} 순서도 같지만 우선순위가 낮습니다.",
                en=f"Going {other.en} is worth as much, but comes later.",
            )
            sentence = joined(" ", sentence, why)
        return Told("route", sentence, route)

    def ways(self, route: Route) -> Text:
        return joined(", ", *(WAY_NAMES[toward(*cells)] for cells in pairwise([self.game.pacman, *route])))

    def on_eat(self, route: Route, crowd: dict[Cell, int]) -> Told:
        cell, eaten = self.game.pacman, sum(crowd[cell] for cell in set(route))
        sentence = Text(
            ko=f"팩맨이 {eaten}마리를 먹고 {cell} 칸에 섭니다.",
            en=f"He eats {count(eaten, 'monster')}, and ends at {cell}.",
        )
        return Told("eat", sentence, route)

    def on_decay(self, gone: list[Cell]) -> Told:
        cells = commas(gone)
        return Told("decay", Text(ko=f"{cells} 칸의 시체가 사라집니다.", en=f"No corpse is left at {cells}."), gone)

    def on_hatch(self, hatched: Counter[Monster]) -> Told:
        total = self.game.monsters.total()
        sentence = Text(
            ko=f"알이 부화해 몬스터가 {total}마리가 됩니다.", en=f"The eggs hatch, making {count(total, 'monster')}."
        )
        return Told("hatch", sentence, sorted({egg.cell for egg in hatched}))
