"""The board, and each event in a sentence."""

from banrye.author.grid import Cell, make_grid
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Told, View, Watched
from banrye.problem.view import Colour, commas, grid_notes
from banrye.problems.turret.rules import Attack, Hit, Turrets
from banrye.problems.turret.situations import COLUMN, RECENCY, SUM, other_ways, tie_breaks

WHY_ATTACKER = {
    RECENCY: Text(ko="더 최근에 공격했습니다", en="this one attacked more recently"),
    SUM: Text(ko="r + c 값이 더 큽니다", en="this one has the larger r + c"),
    COLUMN: Text(ko="r + c까지 같고 c 값이 더 큽니다", en="with r + c equal too, this one has the larger c"),
}
WHY_TARGET = {
    RECENCY: Text(ko="공격한 지 더 오래되었습니다", en="this one has gone longer without attacking"),
    SUM: Text(ko="r + c 값이 더 작습니다", en="this one has the smaller r + c"),
    COLUMN: Text(ko="r + c까지 같고 c 값이 더 작습니다", en="with r + c equal too, this one has the smaller c"),
}


class TurretsView(View[Turrets]):
    LEGEND = Text(ko="숫자 공격력, * 이번 턴의 공격자", en="numbers powers, * this turn's attacker")

    def notes(self) -> list[Text | None]:
        powers = Text(ko="공격력(0은 부서진 포탑)", en="powers (0 is broken)")
        return [same("N M K"), *grid_notes(powers, self.game.case.rows)]

    def scene(self) -> Scene:
        game = self.game
        board = Board(game.case.rows, game.case.columns, [self.piece(cell) for cell in game.standing])
        return Scene([board], [(Text(ko="가장 큰 공격력", en="greatest power"), str(max(0, *game.power.values())))])

    def piece(self, cell: Cell) -> Piece:
        power, attacks = self.game.power[cell], 0 < self.game.attacked[cell] == self.game.turn
        colour: Colour = "orange" if attacks else "blue" if power > 0 else "grey"
        return Piece(cell, f"{power}*" if attacks else str(power), colour)

    def watched(self) -> list[Watched]:
        game = self.game
        attacked = make_grid(game.case.rows, game.case.columns, game.attacked.__getitem__)
        return [
            Watched(Text(ko="공격력", en="powers"), game.board()),
            Watched(Text(ko="마지막으로 공격한 턴", en="turns of last attack"), attacked),
            Watched(Text(ko="남은 포탑 수", en="turrets left"), len(game.standing)),
        ]

    def with_tie(self, rule: str, sentence: Text, winner: Cell, tied: list[Cell], reasons: dict[int, Text]) -> Told:
        """Says how the closest rival lost, unless a mistaken rule chose the winner."""
        pick = min if rule == "attacker" else max
        if len(tied) > 1 and winner == pick(tied, key=self.game.rank):
            needed, rival = max(tie_breaks(self.game, winner, tied).items())
            reason = reasons[needed]
            why = Text(
                ko=f"{rival} 포탑과 공격력이 같지만 {reason.ko}.", en=f"{rival} has the same power, but {reason.en}."
            )
            sentence = joined(" ", sentence, why)
        return Told(rule, sentence, [winner, *(cell for cell in tied if cell != winner)])

    def on_attacker(self, attacker: Cell) -> Told:
        power = self.game.power[attacker]
        sentence = Text(ko=f"{attacker} 포탑이 공격합니다(공격력 {power}).", en=f"{attacker} attacks (power {power}).")
        return self.with_tie("attacker", sentence, attacker, self.game.weakest(), WHY_ATTACKER)

    def on_boost(self, attacker: Cell) -> Told:
        boost, power = self.game.boost(), self.game.power[attacker]
        sentence = Text(ko=f"공격력이 {boost}만큼 늘어 P = {power}입니다.", en=f"It gains {boost}, so P = {power}.")
        return Told("boost", sentence, [attacker])

    def on_target(self, attacker: Cell, target: Cell) -> Told:
        power = self.game.power[target]
        sentence = Text(ko=f"{target} 포탑을 노립니다(공격력 {power}).", en=f"It aims at {target} (power {power}).")
        return self.with_tie("target", sentence, target, self.game.strongest(attacker), WHY_TARGET)

    def on_laser(self, attack: Attack, hits: list[Hit]) -> Told:
        path = " > ".join(map(str, attack.path))
        parts = [Text(ko=f"레이저가 {path} 순서로 갑니다.", en=f"A laser runs {path}."), self.losses(hits)]
        if others := other_ways(self.game, attack, hits):
            other = others[0][1]
            why = Text(
                ko=f"{other} 칸으로 가도 길이는 같지만 우, 하, 좌, 상 순입니다.",
                en=f"The way through {other} is as short, but the order is right, down, left, up.",
            )
            parts += [why] if self.game.LASER_WAYS == Turrets.LASER_WAYS else []
        return Told("laser", joined(" ", *parts), attack.path)

    def on_shell(self, attack: Attack, hits: list[Hit]) -> Told:
        parts = [Text(ko="길이 없어 포탄을 쏩니다.", en="There is no path, so it fires a shell."), self.losses(hits)]
        if attack.attacker in self.game.blast(attack) and self.game.is_spared(attack, attack.attacker):
            parts.append(
                Text(ko="공격자는 범위 안에 있어도 무사합니다.", en="The attacker is in the blast, but unharmed.")
            )
        return Told("shell", joined(" ", *parts), [cell for cell, _ in hits])

    def losses(self, hits: list[Hit]) -> Text:
        (_, full), *others = hits
        if not others:
            return Text(ko=f"목표는 {full}만큼 잃습니다.", en=f"The target loses {full}.")
        cells, half = commas(cell for cell, _ in others), others[0][1]
        return Text(
            ko=f"목표는 {full}, {cells} 포탑은 {half}만큼 잃습니다.",
            en=f"The target loses {full}, and {half} comes off {cells}.",
        )

    def on_break(self, attack: Attack, broken: list[Cell]) -> Told:
        cells = commas(broken)
        return Told("break", Text(ko=f"{cells} 포탑이 부서집니다.", en=f"That breaks {cells}."), broken)

    def on_repair(self, cells: list[Cell]) -> Told:
        if not cells:
            return Told("repair", Text(ko="정비를 받을 포탑이 없습니다.", en="No turret is due a repair."))
        n = len(cells)
        sentence = Text(ko=f"포탑 {n}개가 정비를 받아 1씩 얻습니다.", en=f"Repairs add 1 to {count(n, 'turret')}.")
        return Told("repair", sentence, cells)

    def on_stop(self) -> Told:
        return Told(
            "stop", Text(ko="쏠 상대가 없어 게임이 끝납니다.", en="With nothing left to shoot at, the game is over.")
        )
