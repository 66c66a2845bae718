"""What happens in some games and not in others."""

from banrye.author.grid import Way, step
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.battle.rules import TURNING_RIGHT, Battle, Fight, Player


def passed_over(facing: Way, way: Way) -> tuple[Way, ...]:
    """The ways that a loser tried before the one that he took."""
    return TURNING_RIGHT[facing][: TURNING_RIGHT[facing].index(way)]


@situation(
    "round", on="fight", when=Text(ko="아직 차례가 오지 않은 플레이어가 질 때", en="a player loses before his own turn")
)
def loses_before_turn(game: Battle, fight: Fight) -> bool:
    return fight.loser.number > fight.mover.number


@situation(
    "bounce", on="walk", when=Text(ko="플레이어가 가장자리에서 뒤로 돌 때", en="a player turns about at the edge")
)
def bounces(game: Battle, player: Player, way: Way, bounced: bool) -> bool:
    return bounced


@situation("bounce", on="walk", when=Text(ko="뒤로 돌자마자 싸울 때", en="a player turns about and walks into a fight"))
def bounces_into_fight(game: Battle, player: Player, way: Way, bounced: bool) -> bool:
    return bounced and any(other is not player and other.cell == player.cell for other in game.players)


@situation("pile", on="arm", when=Text(ko="한 칸에 총이 여러 자루 남을 때", en="several guns are left on one cell"))
def pile_left(game: Battle, player: Player, held: int, rule: str) -> bool:
    return len(game.piles[player.cell]) > 1


@situation("pile", on="arm", when=Text(ko="공격력이 같은 총이 한 칸에서 만날 때", en="equal guns meet on one cell"))
def equal_guns(game: Battle, player: Player, held: int, rule: str) -> bool:
    guns = [player.gun, *game.piles[player.cell]]
    return len(set(guns)) < len(guns)


@situation("pile", on="arm", when=Text(ko="여러 자루 중에서 총을 고를 때", en="a gun is picked from a pile of several"))
def picks_from_pile(game: Battle, player: Player, held: int, rule: str) -> bool:
    return player.gun > held and len(game.piles[player.cell]) > bool(held)


@situation("arm", on="arm", when=Text(ko="맨손으로 걷다가 총을 주울 때", en="an unarmed walker picks up a gun"))
def picks_up(game: Battle, player: Player, held: int, rule: str) -> bool:
    return rule == "arm" and not held


@situation("arm", on="arm", when=Text(ko="걷다가 더 센 총으로 바꿀 때", en="a walker swaps his gun for a better one"))
def swaps(game: Battle, player: Player, held: int, rule: str) -> bool:
    return rule == "arm" and 0 < held < player.gun


@situation(
    "arm",
    on="arm",
    when=Text(ko="걷다가 자기 것보다 세지 않은 총을 만날 때", en="a walker passes a gun no better than his"),
)
def keeps_own(game: Battle, player: Player, held: int, rule: str) -> bool:
    return rule == "arm" and held == player.gun


@situation("arm", on="fight", when=Text(ko="총이 놓인 칸에서 싸울 때", en="a fight is on a cell where a gun lies"))
def fight_on_gun(game: Battle, fight: Fight) -> bool:
    return bool(game.piles[fight.winner.cell])


@situation("fight", on="fight", when=Text(ko="움직인 쪽이 이길 때", en="the player who moved wins"))
def mover_wins(game: Battle, fight: Fight) -> bool:
    return fight.winner is fight.mover


@situation("fight", on="fight", when=Text(ko="서 있던 쪽이 이길 때", en="the player who stood there wins"))
def defender_wins(game: Battle, fight: Fight) -> bool:
    return fight.loser is fight.mover


@situation(
    "fight", on="fight", when=Text(ko="능력치가 낮은 쪽이 총 덕에 이길 때", en="a gun wins against a higher skill")
)
def gun_decides(game: Battle, fight: Fight) -> bool:
    return fight.winner.skill < fight.loser.skill


@situation(
    "tie", on="fight", when=Text(ko="합이 같아 움직인 쪽이 능력치로 이길 때", en="the mover wins a tie on skill")
)
def tie_won_by_mover(game: Battle, fight: Fight) -> bool:
    return fight.winner.strength == fight.loser.strength and fight.winner is fight.mover


@situation(
    "tie", on="fight", when=Text(ko="합이 같아 서 있던 쪽이 능력치로 이길 때", en="the mover loses a tie on skill")
)
def tie_lost_by_mover(game: Battle, fight: Fight) -> bool:
    return fight.winner.strength == fight.loser.strength and fight.loser is fight.mover


@situation(
    "score", on="fight", when=Text(ko="점수가 있는 플레이어가 또 이길 때", en="a player who has points wins again")
)
def wins_again(game: Battle, fight: Fight) -> bool:
    return fight.winner.score > fight.winner.strength - fight.loser.strength


@situation("drop", on="drop", when=Text(ko="진 플레이어가 총을 내려놓을 때", en="a loser drops a gun"))
def drops(game: Battle, loser: Player, gun: int) -> bool:
    return True


@situation("drop", on="fight", when=Text(ko="맨손인 플레이어가 질 때", en="an unarmed player loses"))
def unarmed_loser(game: Battle, fight: Fight) -> bool:
    return not fight.loser.gun


@situation("flee", on="flee", when=Text(ko="진 플레이어가 가장자리에 막혀 돌 때", en="the edge makes a loser turn"))
def turns_at_edge(game: Battle, fight: Fight, facing: Way, way: Way) -> bool:
    return any(step(fight.winner.cell, tried) not in game.cells for tried in passed_over(facing, way))


@situation(
    "flee", on="flee", when=Text(ko="진 플레이어가 다른 플레이어에 막혀 돌 때", en="another player makes a loser turn")
)
def turns_at_player(game: Battle, fight: Fight, facing: Way, way: Way) -> bool:
    return any(step(fight.winner.cell, tried) in game.cells for tried in passed_over(facing, way))


@situation("flee", on="flee", when=Text(ko="진 플레이어가 두 번 이상 돌 때", en="a loser turns twice or more"))
def turns_twice(game: Battle, fight: Fight, facing: Way, way: Way) -> bool:
    return len(passed_over(facing, way)) > 1


@situation("flee", on="flee", when=Text(ko="진 플레이어가 세 번 돌 때", en="a loser turns three times"))
def turns_thrice(game: Battle, fight: Fight, facing: Way, way: Way) -> bool:
    return len(passed_over(facing, way)) > 2


@situation(
    "flee",
    on="flee",
    when=Text(ko="진 플레이어가 방금 비워진 칸으로 물러날 때", en="a loser flees to the cell just vacated"),
)
def flees_to_origin(game: Battle, fight: Fight, facing: Way, way: Way) -> bool:
    return fight.loser.cell == fight.origin


@situation(
    "flee",
    on="fight",
    when=Text(ko="누군가 점수를 얻은 뒤에 또 싸움이 날 때", en="a fight comes after somebody has scored"),
)
def second_fight(game: Battle, fight: Fight) -> bool:
    return sum(player.score for player in game.players) > fight.winner.strength - fight.loser.strength


@situation("rearm", on="arm", when=Text(ko="진 플레이어가 물러난 칸에서 총을 주울 때", en="a loser picks up a gun"))
def loser_rearms(game: Battle, player: Player, held: int, rule: str) -> bool:
    return rule == "rearm"


@situation("loot", on="arm", when=Text(ko="이긴 플레이어가 진 쪽의 총을 가질 때", en="a winner takes the loser's gun"))
def winner_loots(game: Battle, player: Player, held: int, rule: str) -> bool:
    return rule == "loot" and player.gun > held


@situation(
    "loot",
    on="arm",
    when=Text(ko="이긴 플레이어가 자기 총을 두고 바꿔 들 때", en="a winner leaves his own gun for the loser's"),
)
def winner_swaps(game: Battle, player: Player, held: int, rule: str) -> bool:
    return rule == "loot" and player.gun > held > 0


@situation(
    "loot",
    on="arm",
    when=Text(ko="맨손으로 이긴 플레이어가 여러 자루 중에서 고를 때", en="an unarmed winner picks from several guns"),
)
def unarmed_winner_picks(game: Battle, player: Player, held: int, rule: str) -> bool:
    return rule == "loot" and not held and bool(game.piles[player.cell])
