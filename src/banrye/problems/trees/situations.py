"""What happens in some games and not in others."""

from collections import Counter

from banrye.author.grid import Cell
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.trees.rules import Share, Spray, Weeding


def stops(game: Weeding, spray: Spray) -> list[Cell]:
    """Before the kill: the cells without trees at which rays end."""
    return [ray[-1] for ray in spray.rays if ray[-1] not in game.trees]


def shielded(game: Weeding, spray: Spray) -> list[Cell]:
    """Before the kill: the stops that have trees behind them, within reach."""
    pairs = zip(spray.rays, game.diagonals[spray.origin])
    return [ray[-1] for ray, line in pairs if any(cell in game.trees for cell in line[len(ray) :])]


def old_woods(game: Weeding, shares: list[Share]) -> set[Cell]:
    """Just after seeding: the cells that had trees before it."""
    return set(game.trees).difference(cell for cell, _ in shares)


def kept_out(game: Weeding, shares: list[Share]) -> set[Cell]:
    """Just after seeding: the cells that poison alone kept empty."""
    woods = old_woods(game, shares)
    return {cell for cell in game.poisoned() if game.beside[cell] & woods}


@situation("year", on="grow", when=Text(ko="둘째 해에도 나무가 있을 때", en="trees live to a second year"))
def second_year(game: Weeding, gains: dict[Cell, int]) -> bool:
    return game.turn == 2


@situation("grow", on="grow", when=Text(ko="나무가 자랄 때", en="trees grow"))
def growth(game: Weeding, gains: dict[Cell, int]) -> bool:
    return any(gains.values())


@situation("free", on="grow", when=Text(ko="나무 옆에 벽이 있을 때", en="trees stand beside a wall"))
def beside_wall(game: Weeding, gains: dict[Cell, int]) -> bool:
    return any(game.beside[cell] - game.soil for cell in game.trees)


@situation("free", on="seed", when=Text(ko="제초제가 번식을 막을 때", en="poison keeps trees from spreading"))
def poison_blocks(game: Weeding, shares: list[Share]) -> bool:
    return bool(kept_out(game, shares))


@situation("seed", on="grow", when=Text(ko="나무가 번식할 칸이 없을 때", en="a wooded cell has nowhere to spread"))
def hemmed_in(game: Weeding, gains: dict[Cell, int]) -> bool:
    free = game.free()
    return any(game.beside[cell].isdisjoint(free) for cell in game.trees)


@situation("seed", on="seed", when=Text(ko="한 칸에 여러 칸이 번식할 때", en="several cells spread to the same one"))
def shares_meet(game: Weeding, shares: list[Share]) -> bool:
    return any(times > 1 for times in Counter(cell for cell, _ in shares).values())


@situation("seed", on="seed", when=Text(ko="번식하는 몫이 0일 때", en="a share of the spreading is 0"))
def zero_share(game: Weeding, shares: list[Share]) -> bool:
    return not all(trees for _, trees in shares)


@situation("ray", on="pick", when=Text(ko="제초제가 빈 칸에서 멈출 때", en="a ray stops at an empty cell"))
def stops_at_empty(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return any(cell in game.soil for cell in stops(game, spray))


@situation(
    "ray", on="pick", when=Text(ko="제초제가 멈춘 빈 칸 너머에 나무가 있을 때", en="an empty cell shields trees")
)
def empty_shields(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return not game.free().isdisjoint(shielded(game, spray))


@situation("ray", on="pick", when=Text(ko="제초제가 남은 칸 너머에 나무가 있을 때", en="a poisoned cell shields trees"))
def poison_shields(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return not game.poisoned().isdisjoint(shielded(game, spray))


@situation("ray", on="pick", when=Text(ko="제초제가 멈춘 벽 너머에 나무가 있을 때", en="a wall shields trees"))
def wall_shields(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return not game.soil.issuperset(shielded(game, spray))


@situation("ray", on="pick", when=Text(ko="제초제가 두 칸 이상 퍼질 때", en="a ray runs two cells or more"))
def long_ray(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return any(len(ray) > 1 for ray in spray.rays)


@situation("pick", on="pick", when=Text(ko="가장 많이 박멸되는 칸이 여럿일 때", en="cells tie for the most kills"))
def tie(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return len(tied) > 1


@situation(
    "pick",
    on="pick",
    when=Text(ko="동점인 칸 중 행이 더 크고 열이 더 작은 칸이 있을 때", en="a tied cell lies lower and farther left"),
)
def tie_row_against_column(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return any(c < spray.origin[1] for _, c in tied)


@situation("kill", on="pick", when=Text(ko="제초제가 벽에 닿을 때", en="a ray reaches a wall"))
def reaches_wall(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return not game.soil.issuperset(stops(game, spray))


@situation(
    "poison",
    on="seed",
    when=Text(ko="제초제가 마지막 해에 번식을 막을 때", en="poison keeps trees out in its last year"),
)
def blocks_in_last_year(game: Weeding, shares: list[Share]) -> bool:
    return any(game.poison[cell] == game.turn for cell in kept_out(game, shares))


@situation(
    "poison",
    on="seed",
    when=Text(ko="제초제가 막 사라진 칸에 번식할 때", en="trees spread where poison has just run out"),
)
def seeds_after_poison(game: Weeding, shares: list[Share]) -> bool:
    return any(game.poison.get(cell) == game.turn - 1 for cell, _ in shares)


@situation("renew", on="pick", when=Text(ko="제초제가 남은 칸이 또 덮일 때", en="a poisoned cell is covered again"))
def renewed(game: Weeding, spray: Spray, tied: list[Cell]) -> bool:
    return not game.poisoned().isdisjoint(stops(game, spray))


@situation("bare", on="start", when=Text(ko="처음부터 나무가 없을 때", en="there are no trees from the start"))
def never_a_tree(game: Weeding) -> bool:
    return not game.trees


@situation("bare", on="bare", when=Text(ko="나무가 하나도 없는 해가 있을 때", en="a year has no trees"))
def bare(game: Weeding) -> bool:
    return True


@situation(
    "bare", on="bare", when=Text(ko="나무가 없고 첫 칸이 벽일 때", en="no trees are left and the first cell is a wall")
)
def bare_first_is_wall(game: Weeding) -> bool:
    return (1, 1) not in game.soil


@situation(
    "bare",
    on="bare",
    when=Text(ko="나무가 없고 마지막 칸이 벽일 때", en="no trees are left and the last cell is a wall"),
)
def bare_last_is_wall(game: Weeding) -> bool:
    return (game.case.side, game.case.side) not in game.soil
