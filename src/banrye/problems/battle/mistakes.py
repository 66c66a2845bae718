"""How people misread the rules, in the order of the rules."""

from banrye.author.grid import Cell, Way, opposite, step
from banrye.core.text import Text
from banrye.problems.battle.case import Ground
from banrye.problems.battle.rules import Battle, Fight, Player


class SharedCells(Battle):
    """For mistakes that let players share a cell. The lowest number is found first."""

    def player_at(self, cell: Cell) -> Player | None:
        return next((player for player in self.players if player.cell == cell), None)


class BounceForgottenInFight(Battle):
    id, rule, people = "bounce-forgotten-in-fight", "bounce", 3
    why = Text(
        ko="가장자리에서 뒤로 돈 직후에 싸우면, 바뀐 방향을 저장하지 않습니다.",
        en="A player who turns about at the edge and walks into a fight keeps his old facing.",
    )

    def walk(self, player: Player, way: Way) -> None:
        facing = player.facing if self.player_at(step(player.cell, way)) else way
        super().walk(player, way)
        player.facing = facing


class BounceForgotten(Battle):
    id, rule = "bounce-forgotten", "bounce"
    why = Text(
        ko="가장자리에서 뒤로 한 칸 가기만 하고, 바뀐 방향은 저장하지 않습니다.",
        en="At the edge a player steps back, but his new facing is never stored.",
    )

    def walk(self, player: Player, way: Way) -> None:
        facing = player.facing
        super().walk(player, way)
        player.facing = facing


class EqualGunsMerge(Battle):
    id, rule, people = "equal-guns-merge", "pile", 3
    why = Text(
        ko="칸의 총을 집합(set)에 담아서, 공격력이 같은 총이 한 자루로 합쳐집니다.",
        en="A cell's guns are kept in a set, so those of equal power become one.",
    )

    def arm(self, player: Player, rule: str) -> None:
        pile = self.piles[player.cell]
        pile[:] = set(pile)
        super().arm(player, rule)
        pile[:] = set(pile)


class SharedPiles(Battle):
    id, rule, people = "shared-piles", "pile", 1
    why = Text(
        ko="[[]] * n으로 만들어서, 한 행의 빈 칸들이 같은 총 리스트를 함께 씁니다.",
        en="Built with [[]] * n, the empty cells of a row all share one list of guns.",
    )

    def __init__(self, case: Ground) -> None:
        super().__init__(case)
        rows: dict[int, list[int]] = {}
        self.piles = {cell: pile or rows.setdefault(cell[0], []) for cell, pile in self.piles.items()}

    def rearm(self, fight: Fight) -> None:
        self.arm(fight.winner, "loot")
        self.arm(fight.loser, "rearm")


class OneGunPerCell(Battle):
    id, rule = "one-gun-per-cell", "pile"
    why = Text(
        ko="칸마다 가장 센 총 한 자루만 남기고 나머지는 없앱니다.",
        en="A cell keeps only its strongest gun, and the others vanish.",
    )

    def arm(self, player: Player, rule: str) -> None:
        super().arm(player, rule)
        self.piles[player.cell] = sorted(self.piles[player.cell])[-1:]


class GunCopied(Battle):
    id, rule, people = "gun-copied", "arm", 1
    why = Text(ko="주운 총을 칸에서 지우지 않습니다.", en="A gun that is picked up also stays on its cell.")

    def swap(self, player: Player, gun: int, rule: str) -> None:
        super().swap(player, gun, rule)
        self.piles[player.cell].append(gun)


class SwapLosesOwn(Battle):
    id, rule, people = "swap-loses-own", "arm", 1
    why = Text(
        ko="자기 총이 더 세거나 같아도 칸의 총으로 바꾸고, 들고 있던 총은 사라집니다.",
        en="A walker takes the cell's gun even when his own is no weaker, and then his own vanishes.",
    )

    def arm(self, player: Player, rule: str) -> None:
        if rule == "arm" and 0 < max(self.piles[player.cell], default=0) <= player.gun:
            player.gun = 0
        super().arm(player, rule)


class ArmsBeforeFight(Battle):
    id, rule = "arms-before-fight", "arm"
    why = Text(
        ko="누가 있는 칸에 들어간 플레이어가 싸우기 전에 총부터 줍습니다.",
        en="A player who walks into another picks up a gun before they fight.",
    )

    def walk(self, player: Player, way: Way) -> None:
        fights = self.player_at(step(player.cell, way))
        super().walk(player, way)
        if fights:
            self.arm(player, "arm")


class TieToMover(Battle):
    id, rule = "tie-to-mover", "tie"
    why = Text(
        ko="합이 같으면 능력치를 비교하지 않고, 움직인 쪽이 이긴다고 봅니다.",
        en="A tie goes to the player who walked in, whatever the skills.",
    )

    def mover_wins(self, mover: Player, defender: Player) -> bool:
        return mover.strength >= defender.strength


class TieToDefender(Battle):
    id, rule = "tie-to-defender", "tie"
    why = Text(
        ko="합이 같으면 능력치를 비교하지 않고, 서 있던 쪽이 이긴다고 봅니다.",
        en="A tie goes to the player who stood there, whatever the skills.",
    )

    def mover_wins(self, mover: Player, defender: Player) -> bool:
        return mover.strength > defender.strength


class PointsOverwritten(Battle):
    id, rule, people = "points-overwritten", "score", 1
    why = Text(
        ko="점수를 더하지(+=) 않고 덮어써서(=), 마지막 승리의 점수만 남습니다.",
        en="Points are assigned (=) instead of added (+=), so only the latest win counts.",
    )

    def score_after(self, fight: Fight) -> int:
        return super().score_after(fight) - fight.winner.score


class WeakerGunLost(Battle):
    id, rule, people = "weaker-gun-lost", "drop", 1
    why = Text(
        ko="진 플레이어의 총이 이긴 쪽 총보다 세지 않으면, 칸에 남지 않고 사라집니다.",
        en="Unless it beats the winner's gun, the loser's gun vanishes instead of staying on the cell.",
    )

    def drop(self, fight: Fight) -> None:
        if fight.loser.gun <= fight.winner.gun:
            fight.loser.gun = 0
        super().drop(fight)


class TurnsAddUp(Battle):
    id, rule, people = "turns-add-up", "flee", 4
    why = Text(
        ko="반복문에서 d = (d + i) % 4로 회전이 쌓여, 앞, 오른쪽, 왼쪽, 뒤 순으로 봅니다.",
        en="With d = (d + i) % 4 in the loop the turns add up, so the loser tries ahead, right, left, back.",
    )

    def flee_ways(self, fight: Fight) -> tuple[Way, ...]:
        ahead, right, back, left = super().flee_ways(fight)
        return ahead, right, left, back


class LoserIgnoresPlayers(SharedCells):
    id, rule, people = "loser-ignores-players", "flee", 2
    why = Text(
        ko="진 플레이어가 격자 밖만 피하고, 다른 플레이어가 있는 칸으로도 물러납니다.",
        en="The loser turns only at the edge, and may flee onto another player.",
    )

    def can_flee_to(self, fight: Fight, cell: Cell) -> bool:
        return cell in self.cells


class LoserForgetsFacing(Battle):
    id, rule, people = "loser-forgets-facing", "flee", 2
    why = Text(
        ko="진 플레이어가 돌아서 물러난 방향을 저장하지 않습니다.",
        en="The loser turns to flee, but his new facing is not stored.",
    )

    def flee(self, fight: Fight) -> None:
        facing = fight.loser.facing
        super().flee(fight)
        fight.loser.facing = facing


class OneTurnOnly(SharedCells):
    id, rule, people = "one-turn-only", "flee", 2
    why = Text(
        ko="진 플레이어가 오른쪽으로 한 번만 돌아 보고, 거기도 막히면 그 자리에 남습니다.",
        en="The loser turns right only once, and stays if that way is blocked too.",
    )

    def flee_ways(self, fight: Fight) -> tuple[Way, ...]:
        return super().flee_ways(fight)[:2]


class LoserBounces(SharedCells):
    id, rule, people = "loser-bounces", "flee", 1
    why = Text(
        ko="진 플레이어가 돈 뒤에 평소의 이동 함수를 써서, 가장자리에서 뒤로 돌아 버립니다.",
        en="After turning, the loser takes an ordinary step, which turns him about at the edge.",
    )

    def flee_ways(self, fight: Fight) -> tuple[Way, ...]:
        ahead, *others = super().flee_ways(fight)
        return ahead, *(way if step(fight.loser.cell, way) in self.cells else opposite(way) for way in others)


class LoserTurnsLeft(Battle):
    id, rule = "loser-turns-left", "flee"
    why = Text(ko="진 플레이어가 오른쪽이 아니라 왼쪽으로 돕니다.", en="The loser turns left instead of right.")

    def flee_ways(self, fight: Fight) -> tuple[Way, ...]:
        ahead, right, back, left = super().flee_ways(fight)
        return ahead, left, back, right


class OriginBlocked(SharedCells):
    id, rule, people = "origin-blocked", "flee", 1
    why = Text(
        ko="움직인 플레이어가 방금 떠난 칸을 비우지 않아, 진 쪽이 그리로 물러나지 못합니다.",
        en="The cell that the mover has just left still counts as taken, so the loser cannot flee there.",
    )

    def can_flee_to(self, fight: Fight, cell: Cell) -> bool:
        return cell != fight.origin and super().can_flee_to(fight, cell)


class FleesFromOrigin(SharedCells):
    id, rule, people = "flees-from-origin", "flee", 1
    why = Text(
        ko="움직인 쪽이 지면, 싸운 칸이 아니라 원래 있던 칸에서부터 물러납니다.",
        en="When the one who walked in loses, his retreat starts at his old cell instead of where they fought.",
    )

    def flee(self, fight: Fight) -> None:
        if fight.loser is fight.mover:
            fight.loser.cell = fight.origin
        super().flee(fight)


class UnarmedLoserStays(SharedCells):
    id, rule, people = "unarmed-loser-stays", "flee", 1
    why = Text(
        ko="내려놓을 총이 없으면 진 플레이어가 물러나지 않습니다.", en="A loser with no gun to drop stays where he is."
    )

    def drop(self, fight: Fight) -> None:
        self.was_armed = bool(fight.loser.gun)
        super().drop(fight)

    def flee_ways(self, fight: Fight) -> tuple[Way, ...]:
        return super().flee_ways(fight) if self.was_armed else ()

    def arm(self, player: Player, rule: str) -> None:
        if rule != "rearm" or self.was_armed:
            super().arm(player, rule)


class LoserCopiesGun(Battle):
    id, rule, people = "loser-copies-gun", "rearm", 1
    why = Text(
        ko="진 플레이어가 주운 총을 칸에서 지우지 않습니다.",
        en="The gun that the loser picks up also stays on its cell.",
    )

    def swap(self, player: Player, gun: int, rule: str) -> None:
        super().swap(player, gun, rule)
        if rule == "rearm":
            self.piles[player.cell].append(gun)


class LoserStaysUnarmed(Battle):
    id, rule, people = "loser-stays-unarmed", "rearm", 1
    why = Text(ko="진 플레이어가 물러난 칸에서 총을 줍지 않습니다.", en="The loser picks up no gun where he flees to.")

    def arm(self, player: Player, rule: str) -> None:
        if rule != "rearm":
            super().arm(player, rule)


class DefenderSkipsLoot(Battle):
    id, rule, people = "defender-skips-loot", "loot", 2
    why = Text(
        ko="서 있던 쪽이 이기면 총을 바꾸지 않습니다.", en="A winner picks up a gun only if he was the one who moved."
    )

    def rearm(self, fight: Fight) -> None:
        self.arm(fight.loser, "rearm")
        if fight.winner is fight.mover:
            self.arm(fight.winner, "loot")


class WinnerCopiesGun(Battle):
    id, rule, people = "winner-copies-gun", "loot", 1
    why = Text(
        ko="이긴 플레이어가 총을 칸에 내려놓고도 그대로 들고 있어서, 총이 하나 늘어납니다.",
        en="The winner adds his gun to the cell and still holds it, so there is one gun more.",
    )

    def arm(self, player: Player, rule: str) -> None:
        if rule == "loot" and player.gun:
            self.piles[player.cell].append(player.gun)
        super().arm(player, rule)
