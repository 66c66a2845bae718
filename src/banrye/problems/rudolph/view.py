"""The board, and each event in a sentence."""

from banrye.author.grid import Way, going, opposite, squared_distance, step
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Told, View, Watched
from banrye.problem.view import by_number
from banrye.problems.rudolph.rules import Collision, Move, Rudolph, Santa
from banrye.problems.rudolph.situations import as_good_as, tied_with

SANTA = Text(ko="산타", en="santa")


class RudolphView(View[Rudolph]):
    LEGEND = Text(ko="R 루돌프, 숫자 산타, z 기절", en="R Rudolph, numbers santas, z stunned")

    def notes(self) -> list[Text | None]:
        santas = [Text(ko=f"산타 {number}", en=f"santa {number}") for number, _ in self.game.case.santas]
        return [same("N M P C D"), Text(ko="루돌프", en="Rudolph"), *santas]

    def scene(self) -> Scene:
        game = self.game
        pieces = [Piece(game.rudolph, "R", "orange", "🦌"), *map(self.piece, game.remaining())]
        scores = " ".join(str(santa.score) for santa in game.santas)
        return Scene([Board(game.case.side, game.case.side, pieces)], [(Text(ko="점수", en="scores"), scores)])

    def piece(self, santa: Santa) -> Piece:
        if santa.wakes > self.game.turn:
            return Piece(santa.cell, f"{santa.number}z", "purple", "😵")
        return Piece(santa.cell, str(santa.number), "red", "🎅")

    def watched(self) -> list[Watched]:
        santas = self.game.santas
        return [
            Watched(Text(ko="루돌프의 위치", en="Rudolph's cell"), self.game.rudolph),
            Watched(Text(ko="산타의 위치", en="santas' cells"), {s.number: None if s.out else s.cell for s in santas}),
            Watched(Text(ko="점수", en="scores"), {s.number: s.score for s in santas}),
        ]

    def on_target(self, target: Santa) -> Told:
        n, gap = target.number, squared_distance(target.cell, self.game.rudolph)
        sentence = Text(
            ko=f"루돌프가 산타 {n}번을 노립니다(거리 {gap}).", en=f"Rudolph goes for santa {n} (distance {gap})."
        )
        tied = tied_with(self.game, target)
        if tied and target.cell > (rival := max(tied, key=lambda santa: santa.cell)).cell:
            axis = "r" if target.cell[0] > rival.cell[0] else "c"
            why = Text(
                ko=f"산타 {rival.number}번과 거리가 같지만 {axis} 값이 더 큽니다.",
                en=f"Santa {rival.number} is as near, but has the smaller {axis}.",
            )
            sentence = joined(" ", sentence, why)
        return Told("target", sentence, [target.cell, *(santa.cell for santa in tied)])

    def on_charge(self, way: Way) -> Told:
        cell, to = self.game.rudolph, going(way)
        sentence = Text(ko=f"루돌프가 {to.ko} 돌진해 {cell} 칸에 섭니다.", en=f"Rudolph charges {to.en} to {cell}.")
        return Told("charge", sentence, [cell])

    def on_walk(self, santa: Santa, way: Way) -> Told:
        n, cell, to = santa.number, santa.cell, going(way)
        sentence = Text(ko=f"산타 {n}번이 {to.ko} 걸어 {cell} 칸에 섭니다.", en=f"Santa {n} walks {to.en} to {cell}.")
        if tied := as_good_as(self.game, santa, way):
            other = going(tied[0])
            why = Text(
                ko=f"{other.ko} 가도 거리는 같지만 상, 우, 하, 좌 순입니다.",
                en=f"Going {other.en} is as good, but the order is up, right, down, left.",
            )
            sentence = joined(" ", sentence, why)
        return Told("walk", sentence, [cell, step(cell, opposite(way))])

    def on_stay(self, santa: Santa) -> Told:
        n = santa.number
        sentence = Text(
            ko=f"산타 {n}번은 가까워질 칸이 없어 가만히 있습니다.", en=f"Santa {n} has no nearer cell, and stays."
        )
        return Told("walk", sentence, [santa.cell])

    def on_rest(self, santa: Santa) -> Told:
        n, turn = santa.number, santa.wakes
        sentence = Text(
            ko=f"산타 {n}번은 기절해서 {turn}턴에 깨어납니다.", en=f"Santa {n} is stunned, and wakes on turn {turn}."
        )
        return Told("stun", sentence, [santa.cell])

    def on_collide(self, collision: Collision) -> Told:
        n, power = collision.santa.number, collision.power
        if collision.rule == "hit":
            sentence = Text(
                ko=f"산타 {n}번이 루돌프에게 맞아 {power}점을 얻습니다.", en=f"Santa {n} is hit, and earns {power}."
            )
        else:
            sentence = Text(
                ko=f"산타 {n}번이 루돌프에게 부딪쳐 {power}점을 얻습니다.",
                en=f"Santa {n} bumps into Rudolph, and earns {power}.",
            )
        return Told(collision.rule, sentence, [self.game.rudolph])

    def on_land(self, collision: Collision, moves: list[Move]) -> Told:
        n, cell, to = collision.santa.number, moves[0].to, going(collision.way)
        cells = [move.to for move in moves]
        if len(moves) == 1:
            sentence = Text(
                ko=f"산타 {n}번이 {to.ko} 날아가 {cell} 칸에 떨어집니다.", en=f"Santa {n} flies {to.en} to {cell}."
            )
            return Told(collision.rule, sentence, cells)
        pushed = by_number(SANTA, (move.santa for move in moves[1:]))
        sentence = Text(
            ko=f"산타 {n}번이 {to.ko} 날아가 {cell} 칸에 떨어지며 {pushed.ko}번을 밉니다.",
            en=f"Santa {n} flies {to.en} to {cell}, and pushes {pushed.en}.",
        )
        return Told("land", sentence, cells)

    def on_out(self, collision: Collision, santa: Santa) -> Told:
        n = santa.number
        return Told("out", Text(ko=f"산타 {n}번이 탈락합니다.", en=f"Santa {n} is out."))

    def on_bonus(self, earners: list[Santa]) -> Told:
        if not earners:
            return Told(
                "bonus", Text(ko="남은 산타가 없어 게임이 끝납니다.", en="No santa is left, so the game is over.")
            )
        left = len(earners)
        sentence = Text(
            ko=f"남은 산타 {left}명이 1점씩 얻습니다.", en=f"The turn ends: 1 point each for {count(left, 'santa')}."
        )
        return Told("bonus", sentence)
