"""The reference. A player's turn costs O(1), plus the piles that it touches."""

from dataclasses import dataclass
from typing import NamedTuple

from banrye.author.grid import CLOCKWISE, Cell, Way, by_cell, cell_set, make_grid, opposite, step
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.battle.case import Ground, Start

RULES = (
    Rule(
        "round",
        Text(
            ko="라운드마다 1번부터 m번까지 한 명씩, 싸움까지 다 끝내고 다음 차례로 넘어갑니다. 처음에는 총도 점수도 "
            "없고, 져서 물러난 플레이어도 자기 차례에 움직입니다.",
            en="In a round players 1 to m go in order, each finishing any fight before the next moves. They begin with "
            "no gun and no points, and losing a fight costs nobody a turn.",
        ),
    ),
    Rule("walk", Text(ko="플레이어는 보는 방향으로 한 칸 갑니다.", en="A player goes one cell the way he faces.")),
    Rule(
        "bounce",
        Text(
            ko="앞이 격자 밖이면 뒤로 돌아서 한 칸 갑니다. 이어서 싸우더라도 바뀐 방향은 그대로입니다.",
            en="Facing the edge, he turns about and goes that way. He stays turned even if a fight follows.",
        ),
    ),
    Rule(
        "pile",
        Text(
            ko="한 칸에는 공격력이 같은 것까지 총이 여러 자루 쌓일 수 있고, 플레이어는 한 자루만 듭니다.",
            en="Guns pile up on a cell, even those of equal power, but a player carries only one.",
        ),
    ),
    Rule(
        "arm",
        Text(
            ko="아무도 없는 칸에 가면, 자기 총과 그 칸의 총 중 가장 센 것을 들고 나머지는 그 칸에 둡니다. "
            "누가 있는 칸에서는 총을 줍기 전에 싸웁니다.",
            en="Alone on his new cell, he keeps the best of his gun and those lying there, and the rest stay there. "
            "If the cell is taken, the fight comes before any picking up.",
        ),
    ),
    Rule(
        "fight",
        Text(
            ko="초기 능력치와 들고 있는 총의 공격력을 더한 값이 큰 쪽이 이깁니다.",
            en="The fight goes to the larger sum of skill and gun power.",
        ),
    ),
    Rule(
        "tie",
        Text(
            ko="그 합이 같으면, 누가 움직였든 초기 능력치가 높은 쪽이 이깁니다.",
            en="With equal sums it goes to the greater skill, no matter who walked in.",
        ),
    ),
    Rule(
        "score",
        Text(
            ko="이긴 플레이어는 총을 바꾸기 전의 두 합의 차이만큼 점수를 더 얻습니다.",
            en="The gap between the two sums, taken before guns are swapped, is added to the winner's points.",
        ),
    ),
    Rule(
        "drop",
        Text(ko="진 플레이어는 싸운 칸에 총을 내려놓습니다.", en="The loser's gun is left where they fought."),
    ),
    Rule(
        "flee",
        Text(
            ko="진 플레이어는 싸운 칸에서 보는 방향으로 한 칸 물러납니다. 격자 밖이거나 누가 있으면 "
            "빈 칸이 나올 때까지 오른쪽으로 90도씩 돌고, 그 방향을 계속 봅니다. 방금 비운 칸도 빈 칸입니다.",
            en="From there the loser goes one cell ahead, turning right for as long as the edge or a player is in the "
            "way, and goes on facing that way. The cell just vacated counts as free.",
        ),
    ),
    Rule(
        "rearm",
        Text(
            ko="진 플레이어는 물러난 칸에서 가장 센 총을 줍습니다.",
            en="Where he ends up, the loser picks up the best gun.",
        ),
    ),
    Rule(
        "loot",
        Text(
            ko="이긴 플레이어는 방향 그대로 그 칸에 남아, 진 쪽이 놓은 총까지 포함해 가장 센 총을 듭니다.",
            en="The winner holds the cell, facing as before, and keeps the best of his gun and all that lie there now.",
        ),
    ),
)

# Each facing, then those that follow it on turning right.
TURNING_RIGHT = {way: CLOCKWISE[index:] + CLOCKWISE[:index] for index, way in enumerate(CLOCKWISE)}


@dataclass(eq=False, slots=True)
class Player:
    number: int
    cell: Cell
    facing: Way
    skill: int
    gun: int = 0  # its power; 0 is none
    score: int = 0

    @property
    def strength(self) -> int:
        return self.skill + self.gun


class Fight(NamedTuple):
    winner: Player
    loser: Player
    mover: Player  # one of the two
    origin: Cell  # where the mover came from


class Battle(Game[Ground]):
    RULES = RULES
    TURN = Text(ko="라운드", en="round")

    def __init__(self, case: Ground) -> None:
        super().__init__(case)
        self.cells = cell_set(case.side, case.side)
        self.piles = {cell: [power] if power else [] for cell, power in by_cell(case.guns).items()}
        self.players = [Player(n, cell, CLOCKWISE[d], skill) for n, (cell, d, skill) in enumerate(case.players, 1)]
        self.board = {player.cell: player for player in self.players}

    # Deciding

    def player_at(self, cell: Cell) -> Player | None:
        return self.board.get(cell)

    def walk_way(self, player: Player) -> Way:
        return player.facing if step(player.cell, player.facing) in self.cells else opposite(player.facing)

    def mover_wins(self, mover: Player, defender: Player) -> bool:
        return (mover.strength, mover.skill) > (defender.strength, defender.skill)

    def score_after(self, fight: Fight) -> int:
        return fight.winner.score + fight.winner.strength - fight.loser.strength

    def flee_ways(self, fight: Fight) -> tuple[Way, ...]:
        return TURNING_RIGHT[fight.loser.facing]

    def can_flee_to(self, fight: Fight, cell: Cell) -> bool:
        return cell in self.cells and not self.player_at(cell)

    def flee_way(self, fight: Fight) -> Way | None:
        ways = self.flee_ways(fight)
        return next((way for way in ways if self.can_flee_to(fight, step(fight.loser.cell, way))), None)

    # Acting

    def play(self) -> str:
        while self.turn < self.case.rounds:
            self.turn += 1
            for player in self.players:
                self.take_turn(player)
                self.checkpoint()
        return " ".join(str(player.score) for player in self.players)

    def take_turn(self, player: Player) -> None:
        origin, way = player.cell, self.walk_way(player)
        defender = self.player_at(step(origin, way))
        self.walk(player, way)
        if not defender:
            self.arm(player, "arm")
        elif self.mover_wins(player, defender):
            self.settle(Fight(player, defender, player, origin))
        else:
            self.settle(Fight(defender, player, player, origin))

    def walk(self, player: Player, way: Way) -> None:
        bounced = way != player.facing
        self.board.pop(player.cell, None)
        self.put(player, way)
        self.emit("walk", player, way, bounced)

    def put(self, player: Player, way: Way) -> None:
        player.cell, player.facing = step(player.cell, way), way
        self.board[player.cell] = player

    def settle(self, fight: Fight) -> None:
        self.board[fight.winner.cell] = fight.winner
        fight.winner.score = self.score_after(fight)
        self.emit("fight", fight)
        self.drop(fight)
        self.flee(fight)
        self.rearm(fight)

    def drop(self, fight: Fight) -> None:
        if gun := fight.loser.gun:
            self.piles[fight.loser.cell].append(gun)
            fight.loser.gun = 0
            self.emit("drop", fight.loser, gun)

    def flee(self, fight: Fight) -> None:
        facing = fight.loser.facing
        if way := self.flee_way(fight):
            self.put(fight.loser, way)
            self.emit("flee", fight, facing, way)

    def rearm(self, fight: Fight) -> None:
        self.arm(fight.loser, "rearm")
        self.arm(fight.winner, "loot")

    def arm(self, player: Player, rule: str) -> None:
        if pile := self.piles[player.cell]:
            held, best = player.gun, max(pile)
            if best > held:
                self.swap(player, best, rule)
            self.emit("arm", player, held, rule)

    def swap(self, player: Player, gun: int, rule: str) -> None:
        pile = self.piles[player.cell]
        pile.remove(gun)
        if player.gun:
            pile.append(player.gun)
        player.gun = gun

    # For shrinking and testing

    def restart(self, length: int) -> Ground:
        """An input has no piles and no armed players, so each gun is put where its holder is about to step."""
        tops = {cell: max(pile, default=0) for cell, pile in self.piles.items()}
        tops |= {step(player.cell, self.walk_way(player)): player.gun for player in self.players if player.gun}
        guns = make_grid(self.case.side, self.case.side, lambda cell: 0 if cell in self.board else tops[cell])
        return Ground(length, guns, tuple(Start(p.cell, CLOCKWISE.index(p.facing), p.skill) for p in self.players))

    def check_invariants(self) -> None:
        guns = [gun for pile in self.piles.values() for gun in pile] + [p.gun for p in self.players if p.gun]
        assert sorted(guns) == sorted(filter(None, by_cell(self.case.guns).values())), "no gun appears or vanishes"
        assert self.board == {player.cell: player for player in self.players}, "the board agrees with the list"
        assert len(self.board) == len(self.players), "nobody shares a cell"
        assert all(gun <= p.gun for p in self.players for gun in self.piles[p.cell]), "nobody stands on a better gun"
