"""The board, and each event in a sentence."""

from banrye.author.grid import CLOCKWISE, Way, going, make_grid, opposite, step
from banrye.core.text import Text, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import grid_notes, short
from banrye.problems.battle.rules import Battle, Fight, Player


def pile_text(pile: list[int]) -> str:
    return f"g{short(max(pile), 3)}{'+' * (len(pile) > 1)}"


class BattleView(View[Battle]):
    LEGEND = Text(
        ko="숫자 플레이어, g5 공격력 5인 총(k는 천), + 그 밑에 총이 더 있음",
        en="numbers players, g5 a gun of power 5 (k thousands), + more guns under it",
    )

    def notes(self) -> list[Text | None]:
        case = self.game.case
        guns = grid_notes(Text(ko="격자 (총의 공격력)", en="the board (guns' powers)"), case.side)
        players = [
            Text(ko=f"플레이어 {n}: x y d s", en=f"player {n}: x y d s") for n in range(1, len(case.players) + 1)
        ]
        return [same("n m k"), *guns, *players]

    def scene(self) -> Scene:
        game, side = self.game, self.game.case.side
        tiles = {cell: Tile(pile_text(pile), "yellow") for cell, pile in game.piles.items() if pile}
        pieces = [Piece(p.cell, str(p.number), "red" if p.gun else "blue", facing=p.facing) for p in game.players]
        facts = [
            (Text(ko="능력치+총", en="skill+gun"), " ".join(f"{p.skill}+{p.gun}" for p in game.players)),
            (Text(ko="점수", en="scores"), " ".join(str(p.score) for p in game.players)),
        ]
        return Scene([Board(side, side, pieces, tiles)], facts)

    def watched(self) -> list[Watched]:
        game, players, side = self.game, self.game.players, self.game.case.side
        best_guns = make_grid(side, side, lambda cell: max(game.piles[cell], default=0))
        return [
            Watched(Text(ko="플레이어의 위치", en="players' cells"), {p.number: p.cell for p in players}),
            Watched(Text(ko="방향", en="facings"), {p.number: CLOCKWISE.index(p.facing) for p in players}),
            Watched(Text(ko="들고 있는 총", en="guns held"), {p.number: p.gun for p in players}),
            Watched(Text(ko="칸마다 가장 센 총", en="each cell's best gun"), best_guns),
            Watched(Text(ko="점수", en="scores"), {p.number: p.score for p in players}),
        ]

    def on_walk(self, player: Player, way: Way, bounced: bool) -> Told:
        n, cell, to = player.number, player.cell, going(way)
        if bounced:
            sentence = Text(
                ko=f"플레이어 {n}번이 가장자리에서 돌아서 {to.ko} 가 {cell} 칸에 섭니다.",
                en=f"Player {n} turns about at the edge, and walks {to.en} to {cell}.",
            )
        else:
            sentence = Text(
                ko=f"플레이어 {n}번이 {to.ko} 걸어 {cell} 칸에 섭니다.", en=f"Player {n} walks {to.en} to {cell}."
            )
        return Told("bounce" if bounced else "walk", sentence, [cell, step(cell, opposite(way))])

    def on_fight(self, fight: Fight) -> Told:
        winner, loser = fight.winner, fight.loser
        n, other, score = winner.number, loser.number, winner.score
        ours, theirs = f"{winner.skill}+{winner.gun}", f"{loser.skill}+{loser.gun}"
        sentence = Text(
            ko=f"플레이어 {n}번({ours})의 승리, {other}번({theirs})의 패배입니다. {n}번은 이제 {score}점입니다.",
            en=f"Player {n} ({ours}) beats player {other} ({theirs}), and his score is now {score}.",
        )
        if winner.strength != loser.strength:
            return Told("fight", sentence, [winner.cell])
        if winner.skill > loser.skill:
            why = Text(ko="합은 같지만 초기 능력치가 더 높습니다.", en="The sums are equal, but his skill is higher.")
            sentence = joined(" ", sentence, why)
        return Told("tie", sentence, [winner.cell])

    def on_drop(self, loser: Player, gun: int) -> Told:
        n = loser.number
        sentence = Text(
            ko=f"플레이어 {n}번이 공격력 {gun}인 총을 내려놓습니다.", en=f"Player {n} drops a gun of power {gun}."
        )
        return Told("drop", sentence, [loser.cell])

    def on_flee(self, fight: Fight, facing: Way, way: Way) -> Told:
        n, cell, to = fight.loser.number, fight.loser.cell, going(way)
        sentence = Text(
            ko=f"플레이어 {n}번이 {to.ko} 물러나 {cell} 칸에 섭니다.", en=f"Player {n} flees {to.en} to {cell}."
        )
        if way != facing:
            ahead = going(facing)
            why = Text(ko=f"{ahead.ko} 갈 수 없어 돌았습니다.", en=f"He could not go {ahead.en}, so he turned.")
            sentence = joined(" ", sentence, why)
        return Told("flee", sentence, [cell, step(cell, opposite(way))])

    def on_arm(self, player: Player, held: int, rule: str) -> Told | None:
        n, gun = player.number, player.gun
        if gun == held:
            return None
        if held:
            sentence = Text(
                ko=f"플레이어 {n}번이 공격력 {held}인 총을 두고 {gun}인 총을 듭니다.",
                en=f"Player {n} swaps his gun of power {held} for one of {gun}.",
            )
        else:
            sentence = Text(
                ko=f"플레이어 {n}번이 공격력 {gun}인 총을 줍습니다.", en=f"Player {n} picks up a gun of power {gun}."
            )
        return Told(rule, sentence, [player.cell])
