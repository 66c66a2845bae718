"""The board, and each event in a sentence."""

from collections import Counter

from banrye.author.grid import WAY_NAMES, Cell, all_cells, going, make_grid, toward
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import by_number, grid_notes
from banrye.problems.medusa.rules import March, Medusa, Report, Sight, Warrior
from banrye.problems.medusa.situations import tied_with

WARRIOR = Text(ko="전사", en="warrior")


class MedusaView(View[Medusa]):
    LEGEND = Text(
        ko="M 메두사, P 공원, 숫자 전사, s 돌, # 도로 아님, * 시야",
        en="M Medusa, P park, numbers warriors, s stone, # not road, * her sight",
    )

    def notes(self) -> list[Text | None]:
        return [
            same("N M"),
            Text(ko="집, 공원", en="home, park"),
            Text(ko="전사들의 r c", en="each warrior's r c"),
            *grid_notes(Text(ko="0 도로, 1 도로 아님", en="0 road, 1 not"), self.game.case.side),
        ]

    def scene(self) -> Scene:
        game, side = self.game, self.game.case.side
        medusa = Piece(game.medusa, "M", "green", "🐍", game.sight.way if game.sight else None)
        tiles = {cell: tile for cell in all_cells(side, side, 0) if (tile := self.tile(cell)).text}
        board = Board(side, side, [medusa, *map(self.piece, game.warriors)], tiles, (0, 0))
        printed = " ".join(map(str, game.reports[-1])) if game.reports else "-"
        return Scene([board], [(Text(ko="마지막 출력", en="last printed"), printed)])

    def tile(self, cell: Cell) -> Tile:
        game = self.game
        ground = "P" if cell == game.case.park else "" if cell in game.case.roads else "#"
        icon = {"P": "🌳", "#": "🧱"}.get(ground, "")
        if game.sight and game.in_sight(game.sight, cell):
            return Tile(ground + "*", "yellow", icon)
        return Tile(ground, "green" if ground == "P" else "dark", icon)

    def piece(self, warrior: Warrior) -> Piece:
        if warrior in self.game.stones:
            return Piece(warrior.cell, f"{warrior.number}s", "purple", "🗿")
        return Piece(warrior.cell, str(warrior.number), "red", "🤺")

    def watched(self) -> list[Watched]:
        game, side = self.game, self.game.case.side
        cells = [warrior.cell for warrior in game.warriors]
        stacks = Counter(cells)
        return [
            Watched(Text(ko="메두사의 위치", en="Medusa's cell"), game.medusa),
            Watched(Text(ko="전사들의 위치", en="warriors' cells"), cells),
            Watched(Text(ko="칸별 전사 수", en="warriors on each cell"), make_grid(side, side, stacks.__getitem__, 0)),
        ]

    def on_route(self, route: list[Cell]) -> Told:
        if not route:
            sentence = Text(ko="공원까지 가는 길이 없습니다.", en="No road leads to the park.")
            return Told("route", sentence, [self.game.case.home, self.game.case.park])
        steps = len(route)
        sentence = Text(ko=f"공원까지는 {steps}걸음입니다.", en=f"The park is {count(steps, 'step')} away.")
        return Told("route", sentence, route)

    def on_walk(self, start: Cell) -> Told:
        cell = self.game.medusa
        way, ways = toward(start, cell), self.game.case.ways_on(start)
        to = going(way)
        sentence = Text(ko=f"메두사가 {to.ko} 걸어 {cell} 칸에 섭니다.", en=f"Medusa walks {to.en} to {cell}.")
        if len(ways) > 1 and way == ways[0]:
            other = going(ways[1])
            why = Text(
                ko=f"{other.ko} 가도 최단 경로지만 상, 하, 좌, 우 순입니다.",
                en=f"Going {other.en} is as short, but the order is up, down, left, right.",
            )
            sentence = joined(" ", sentence, why)
        return Told("route", sentence, [cell, start])

    def on_arrive(self) -> Told:
        return Told("report", Text(ko="메두사의 산책이 끝납니다.", en="Medusa's walk is over."), [self.game.medusa])

    def on_stomp(self, stomped: list[Warrior]) -> Told:
        who = by_number(WARRIOR, stomped)
        sentence = Text(
            ko=f"{who.ko}번이 밟혀 사라지고, 어느 수에도 들어가지 않습니다.",
            en=f"She steps on {who.en}: gone, and not counted.",
        )
        return Told("stomp", sentence, [self.game.medusa])

    def on_gaze(self, sight: Sight, sights: list[Sight]) -> Told:
        faced = WAY_NAMES[sight.way]
        counts = joined(", ", *(joined(" ", WAY_NAMES[s.way], same(str(self.game.appeal(s)))) for s in sights))
        parts = [Text(ko=f"메두사가 {faced.ko} 방향을 봅니다({counts.ko}).", en=f"She faces {faced.en} ({counts.en}).")]
        if sight.seen and tied_with(self.game, sight, sights):
            parts.append(Text(ko="수가 같으면 먼저 적힌 방향을 고릅니다.", en="The first of those tied wins."))
        if petrified := [warrior for warrior in self.game.warriors if warrior in self.game.stones]:
            stones = by_number(WARRIOR, petrified)
            parts.append(Text(ko=f"{stones.ko}번이 돌이 됩니다.", en=f"Turned to stone: {stones.en}."))
        if sight.hidden:
            hidden = by_number(WARRIOR, sight.hidden)
            parts.append(Text(ko=f"{hidden.ko}번은 가려져 있습니다.", en=f"Hidden: {hidden.en}."))
        return Told("gaze", joined(" ", *parts), [warrior.cell for warrior in sight.seen])

    def on_march(self, sight: Sight, march: March) -> Told:
        n, cell = march.warrior.number, march.warrior.cell
        cells = [march.start, *march.path]
        if not march.path:
            sentence = Text(
                ko=f"전사 {n}번은 가까워질 칸이 없어 가만히 있습니다.",
                en=f"Warrior {n} has no nearer cell open, and stays.",
            )
            return Told("step", sentence, cells)
        ways = joined(", ", *(going(toward(start, end)) for start, end in zip(cells, march.path)))
        sentence = Text(
            ko=f"전사 {n}번이 {ways.ko} 걸어 {cell} 칸에 섭니다.", en=f"Warrior {n} goes {ways.en} to {cell}."
        )
        return Told("step", sentence, cells)

    def on_attack(self, attackers: list[Warrior]) -> Told:
        who = by_number(WARRIOR, attackers)
        sentence = Text(ko=f"{who.ko}번이 메두사를 공격합니다.", en=f"Medusa is attacked by {who.en}.")
        return Told("attack", sentence, [self.game.medusa])

    def on_report(self, report: Report) -> Told:
        steps, stones, attackers = report
        sentence = Text(
            ko=f"이번 턴은 이동 {steps}칸, 돌 {stones}명, 공격 {attackers}명입니다.",
            en=f"The turn ends: {count(steps, 'step')}, {count(stones, 'stone')}, {count(attackers, 'attacker')}.",
        )
        return Told("report", sentence)
