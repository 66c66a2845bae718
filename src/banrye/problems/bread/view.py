"""The board, and each event in a sentence."""

from banrye.author.grid import Cell, going, make_grid, toward
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import deciding_axis, grid_notes
from banrye.problems.bread.rules import Bread, Person
from banrye.problems.bread.situations import path_length, tied_camps, tied_steps
from banrye.problems.bread.streets import bit, listed, whole_board


class BreadView(View[Bread]):
    LEGEND = Text(
        ko="숫자 사람, B 베이스캠프, S1 1번의 편의점, # 닫힌 칸",
        en="numbers people, B base camp, S1 person 1's store, # closed",
    )

    def notes(self) -> list[Text | None]:
        case = self.game.case
        board = grid_notes(Text(ko="격자 (1: 베이스캠프)", en="the board (1: base camp)"), case.side)
        stores = [Text(ko=f"{n}번의 편의점", en=f"person {n}'s store") for n in range(1, len(case.stores) + 1)]
        return [same("n m"), *board, *stores]

    def closed(self) -> list[Cell]:
        return listed(whole_board(self.game.case.side) & ~self.game.open)

    def scene(self) -> Scene:
        game, case = self.game, self.game.case
        tiles = dict.fromkeys(listed(game.camps), Tile("B", "green", "⛺"))
        tiles |= {store: Tile(f"S{n}", "yellow", "🏪") for n, store in enumerate(case.stores, 1)}
        tiles |= dict.fromkeys(self.closed(), Tile("#", "dark"))
        pieces = [Piece(p.cell, str(p.number), "blue", "🚶") for p in game.walkers if not p.arrived]
        arrived = " ".join(str(person.number) for person in game.entered if person.arrived)
        return Scene([Board(case.side, case.side, pieces, tiles)], [(Text(ko="도착", en="arrived"), arrived or "-")])

    def watched(self) -> list[Watched]:
        game, side = self.game, self.game.case.side
        cells: dict[int, int | Cell | None] = dict.fromkeys(range(1, len(game.case.stores) + 1))
        cells |= {person.number: person.cell for person in game.entered}
        closed = make_grid(side, side, lambda cell: int(not bit(cell) & game.open))
        return [
            Watched(Text(ko="사람의 위치", en="people's cells"), cells),
            Watched(Text(ko="닫힌 칸", en="closed cells"), self.closed()),
            Watched(Text(ko="닫힌 칸을 표시한 격자", en="the board of closed cells"), closed),
            Watched(Text(ko="남은 베이스캠프", en="unused camps"), listed(game.camps)),
            Watched(Text(ko="도착한 사람 수", en="people who have arrived"), sum(p.arrived for p in game.entered)),
        ]

    def on_walk(self, person: Person, start: Cell) -> Told:
        n, cell, to = person.number, person.cell, going(toward(start, person.cell))
        sentence = Text(ko=f"{n}번 사람이 {to.ko} 걸어 {cell} 칸에 섭니다.", en=f"Person {n} walks {to.en} to {cell}.")
        tied = tied_steps(self.game, person, start)
        if tied and cell < tied[0]:
            other = going(toward(start, tied[0]))
            why = Text(
                ko=f"{other.ko} 가도 거리는 같지만 상, 좌, 우, 하 순입니다.",
                en=f"Going {other.en} is as short, but the order is up, left, right, down.",
            )
            sentence = joined(" ", sentence, why)
        return Told("walk", sentence, [cell, start])

    def on_arrive(self, person: Person) -> Told:
        n, store = person.number, person.store
        if bit(store) & self.game.open:
            sentence = Text(ko=f"{n}번 사람이 편의점 {store}에 도착합니다.", en=f"Person {n} arrives at {store}.")
        else:
            sentence = Text(
                ko=f"{n}번 사람이 도착해 편의점 {store} 칸이 닫힙니다.",
                en=f"Person {n} arrives, and the store {store} closes.",
            )
        return Told("arrive", sentence, [store])

    def on_pick(self, person: Person) -> Told:
        n, camp = person.number, person.cell
        sentence = Text(ko=f"{n}번 사람이 베이스캠프 {camp}에 들어갑니다.", en=f"Person {n} enters at the camp {camp}.")
        tied = tied_camps(self.game, person)
        if tied and camp < (rival := tied[0]):
            steps = path_length(self.game, person)
            axis = deciding_axis(camp, rival)
            why = Text(
                ko=f"{rival}에서도 {steps}걸음이지만 {axis.ko} 번호가 더 작습니다.",
                en=f"{rival} is also {count(steps, 'step')} from the store, but has the larger {axis.en}.",
            )
            sentence = joined(" ", sentence, why)
        return Told("enter", sentence, [camp, person.store, *tied])

    def on_enter(self, person: Person) -> Told | None:
        camp = person.cell
        if bit(camp) & self.game.open:
            return None
        return Told("enter", Text(ko=f"베이스캠프 {camp} 칸이 닫힙니다.", en=f"The camp {camp} closes."), [camp])
