"""What happens in some games and not in others."""

from itertools import pairwise

from banrye.author.grid import Cell
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.turret.rules import Attack, Hit, Turrets, is_across_edge

RECENCY, SUM, COLUMN = range(3)  # the tie-breaks, as places in a rank


def tie_breaks(game: Turrets, winner: Cell, tied: list[Cell]) -> dict[int, Cell]:
    """Each tie-break that the winner needs, with a rival whom it decides against."""
    rank = game.rank(winner)
    rivals = {cell: [a == b for a, b in zip(rank, game.rank(cell))] for cell in tied if cell != winner}
    return {same.index(False): cell for cell, same in rivals.items()}


def other_ways(game: Turrets, attack: Attack, hits: list[Hit]) -> list[tuple[Cell, Cell]]:
    """Just after a laser: each cell of its path where it had an equally short way, and that way's next cell."""
    stood = {*game.standing, *(cell for cell, _ in hits)}
    rings = [{attack.target}]  # the cells at each distance from the target
    for _ in attack.path[2:]:
        rings.append({near for cell in rings[-1] for near in game.beside[cell]} & stood - set().union(*rings))
    steps = zip(pairwise(attack.path), reversed(rings))
    return [(cell, near) for (cell, taken), ring in steps for near in game.beside[cell] if near in ring - {taken}]


@situation("stop", on="stop", when=Text(ko="K턴 전에 포탑이 하나만 남을 때", en="one turret is left before turn K"))
def ends_early(game: Turrets) -> bool:
    return True


@situation("stop", on="attacker", when=Text(ko="둘째 턴이 있을 때", en="there is a second turn"))
def second_turn(game: Turrets, attacker: Cell) -> bool:
    return game.turn == 2


@situation("laser", on="start", when=Text(ko="열이 행보다 많을 때", en="the board is wider than tall"))
def wide(game: Turrets) -> bool:
    return game.case.rows < game.case.columns


@situation("laser", on="start", when=Text(ko="행이 열보다 많을 때", en="the board is taller than wide"))
def tall(game: Turrets) -> bool:
    return game.case.rows > game.case.columns


@situation("attacker", on="attacker", when=Text(ko="가장 약한 포탑이 여럿일 때", en="turrets tie for weakest"))
def attacker_tie(game: Turrets, attacker: Cell) -> bool:
    return len(game.weakest()) > 1


@situation(
    "attacker", on="attacker", when=Text(ko="최근 공격으로 공격자가 갈릴 때", en="the last attack decides who attacks")
)
def attacker_by_recency(game: Turrets, attacker: Cell) -> bool:
    return RECENCY in tie_breaks(game, attacker, game.weakest())


@situation("attacker", on="attacker", when=Text(ko="r + c 값으로 공격자가 갈릴 때", en="r + c decides who attacks"))
def attacker_by_sum(game: Turrets, attacker: Cell) -> bool:
    return SUM in tie_breaks(game, attacker, game.weakest())


@situation("attacker", on="attacker", when=Text(ko="c 값으로 공격자가 갈릴 때", en="c decides who attacks"))
def attacker_by_column(game: Turrets, attacker: Cell) -> bool:
    return COLUMN in tie_breaks(game, attacker, game.weakest())


@situation("boost", on="attacker", when=Text(ko="공격했던 포탑이 또 공격할 때", en="a turret attacks a second time"))
def attacks_again(game: Turrets, attacker: Cell) -> bool:
    return game.attacked[attacker] > 0


@situation(
    "target",
    on="target",
    when=Text(ko="강해진 공격자가 가장 강한 포탑이 될 때", en="the boost makes the attacker the strongest"),
)
def attacker_strongest(game: Turrets, attacker: Cell, target: Cell) -> bool:
    return game.power[attacker] > game.power[target]


@situation("target", on="target", when=Text(ko="가장 강한 포탑이 여럿일 때", en="turrets tie for strongest"))
def target_tie(game: Turrets, attacker: Cell, target: Cell) -> bool:
    return len(game.strongest(attacker)) > 1


@situation("target", on="target", when=Text(ko="최근 공격으로 목표가 갈릴 때", en="the last attack decides the target"))
def target_by_recency(game: Turrets, attacker: Cell, target: Cell) -> bool:
    return RECENCY in tie_breaks(game, target, game.strongest(attacker))


@situation("target", on="target", when=Text(ko="r + c 값으로 목표가 갈릴 때", en="r + c decides the target"))
def target_by_sum(game: Turrets, attacker: Cell, target: Cell) -> bool:
    return SUM in tie_breaks(game, target, game.strongest(attacker))


@situation("target", on="target", when=Text(ko="c 값으로 목표가 갈릴 때", en="c decides the target"))
def target_by_column(game: Turrets, attacker: Cell, target: Cell) -> bool:
    return COLUMN in tie_breaks(game, target, game.strongest(attacker))


@situation("laser", on="laser", when=Text(ko="레이저를 쏠 때", en="a laser is fired"))
def laser(game: Turrets, attack: Attack, hits: list[Hit]) -> bool:
    return True


@situation("laser", on="laser", when=Text(ko="레이저가 다른 포탑을 지나갈 때", en="a laser passes over a turret"))
def long_laser(game: Turrets, attack: Attack, hits: list[Hit]) -> bool:
    return len(hits) > 1


@situation("laser", on="laser", when=Text(ko="레이저가 가장자리를 넘어갈 때", en="a laser wraps at an edge"))
def laser_wraps(game: Turrets, attack: Attack, hits: list[Hit]) -> bool:
    return any(is_across_edge(*step) for step in pairwise(attack.path))


@situation("laser", on="laser", when=Text(ko="최단 경로가 여럿일 때", en="a laser has several shortest paths"))
def path_tie(game: Turrets, attack: Attack, hits: list[Hit]) -> bool:
    return bool(other_ways(game, attack, hits))


@situation("shell", on="shell", when=Text(ko="포탄을 쏠 때", en="a shell is fired"))
def shell(game: Turrets, attack: Attack, hits: list[Hit]) -> bool:
    return True


@situation("shell", on="shell", when=Text(ko="포탄이 주위의 포탑도 맞힐 때", en="a shell hits a neighbour too"))
def splash(game: Turrets, attack: Attack, hits: list[Hit]) -> bool:
    return len(hits) > 1


@situation("shell", on="shell", when=Text(ko="포탄의 피해가 가장자리를 넘어갈 때", en="a blast wraps at an edge"))
def splash_wraps(game: Turrets, attack: Attack, hits: list[Hit]) -> bool:
    return any(is_across_edge(attack.target, cell) for cell, _ in hits)


@situation(
    "shell", on="shell", when=Text(ko="공격자가 포탄의 범위 안에 있을 때", en="the attacker is in its own blast")
)
def attacker_in_blast(game: Turrets, attack: Attack, hits: list[Hit]) -> bool:
    return attack.attacker in game.blast(attack)


@situation("break", on="break", when=Text(ko="공격력이 딱 0이 될 때", en="a power falls to exactly 0"))
def exactly_zero(game: Turrets, attack: Attack, broken: list[Cell]) -> bool:
    return any(game.power[cell] == 0 for cell in broken)


@situation(
    "break",
    on="attacker",
    when=Text(ko="공격력이 음수가 된 뒤에도 턴이 이어질 때", en="a turn starts after a power fell below 0"),
)
def turn_after_negative(game: Turrets, attacker: Cell) -> bool:
    return min(game.power.values()) < 0


@situation(
    "break", on="break", when=Text(ko="목표가 아닌 포탑이 부서질 때", en="a turret other than the target breaks")
)
def bystander_breaks(game: Turrets, attack: Attack, broken: list[Cell]) -> bool:
    return broken != [attack.target]


@situation(
    "repair",
    on="repair",
    when=Text(ko="가장 강한 포탑이 마지막 턴에 정비를 받을 때", en="the last turn repairs the strongest turret"),
)
def strongest_repaired_last(game: Turrets, cells: list[Cell]) -> bool:
    return game.turn == game.case.turns and bool(game.with_power(max(game.power.values()), cells))


@situation("repair", on="repair", when=Text(ko="포탑이 정비를 받을 때", en="a turret is repaired"))
def repair(game: Turrets, cells: list[Cell]) -> bool:
    return bool(cells)
