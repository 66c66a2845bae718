"""What happens in some games and not in others."""

from collections import Counter

from banrye.author.grid import Cell, step
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.pacman.case import Monster
from banrye.problems.pacman.rules import HEADINGS, Pacman, Route

Moves = dict[Monster, Monster]
Appeals = dict[Route, int]


def tied_with(route: Route, appeals: Appeals) -> list[Route]:
    return [other for other, appeal in appeals.items() if other != route and appeal == appeals.get(route)]


def refused(moves: Moves) -> set[Cell]:
    """The cells from which some monster turned away."""
    return {
        step(before.cell, HEADINGS[(before.heading + turns - 1) % 8 + 1])
        for before, after in moves.items()
        for turns in range(8 if before == after else (after.heading - before.heading) % 8)
    }


@situation("lay", on="start", when=Text(ko="몬스터들이 한 칸에서 시작할 때", en="monsters start on one cell"))
def start_together(game: Pacman) -> bool:
    return max(game.crowd().values()) > 1


@situation(
    "lay", on="lay", when=Text(ko="칸과 방향이 같은 몬스터가 여럿일 때", en="monsters share a cell and a heading")
)
def alike(game: Pacman) -> bool:
    return max(game.monsters.values()) > 1


@situation("lay", on="eat", when=Text(ko="팩맨이 알이 있는 칸을 지날 때", en="Pac-Man passes over an egg"))
def passes_egg(game: Pacman, route: Route, crowd: dict[Cell, int]) -> bool:
    return any(egg.cell in route for egg in game.eggs)


@situation("move", on="move", when=Text(ko="몬스터가 방향을 바꿀 때", en="a monster turns"))
def turns(game: Pacman, moves: Moves) -> bool:
    return any(before.heading != after.heading for before, after in moves.items())


@situation("move", on="move", when=Text(ko="몬스터의 방향이 8을 지나 1로 넘어갈 때", en="a heading turns past 8"))
def heading_wraps(game: Pacman, moves: Moves) -> bool:
    return any(after.heading < before.heading for before, after in moves.items())


@situation(
    "move", on="move", when=Text(ko="몬스터가 마지막 여덟째 방향으로 갈 때", en="only a monster's eighth try is open")
)
def eighth_try(game: Pacman, moves: Moves) -> bool:
    return any((after.heading - before.heading) % 8 == 7 for before, after in moves.items())


@situation("move", on="move", when=Text(ko="몬스터가 어디로도 가지 못할 때", en="a monster cannot move"))
def stuck(game: Pacman, moves: Moves) -> bool:
    return any(before == after for before, after in moves.items())


@situation("move", on="move", when=Text(ko="몬스터가 팩맨에 막혀 돌 때", en="Pac-Man turns a monster away"))
def blocked_by_pacman(game: Pacman, moves: Moves) -> bool:
    return game.pacman in refused(moves) - set(game.corpses)


@situation(
    "move",
    on="move",
    when=Text(
        ko="칸이나 방향이 다르던 몬스터들이 같은 칸, 같은 방향이 될 때",
        en="monsters that differed end up with one cell and heading",
    ),
)
def merge(game: Pacman, moves: Moves) -> bool:
    return len(set(moves.values())) < len(moves)


@situation("route", on="route", when=Text(ko="팩맨이 먹을 수 있는 몬스터가 없을 때", en="Pac-Man can eat nothing"))
def hungry(game: Pacman, route: Route, appeals: Appeals) -> bool:
    return not appeals[route]


@situation(
    "route",
    on="route",
    when=Text(ko="아무것도 먹지 못한 뒤에 턴이 이어질 때", en="a turn follows one with nothing to eat"),
)
def hungry_then_more(game: Pacman, route: Route, appeals: Appeals) -> bool:
    return not appeals[route] and game.turn < game.case.turns


@situation("route", on="route", when=Text(ko="가장 많이 먹는 길이 여럿일 때", en="routes tie for the most eaten"))
def route_tie(game: Pacman, route: Route, appeals: Appeals) -> bool:
    return bool(appeals[route] and tied_with(route, appeals))


@situation("route", on="route", when=Text(ko="팩맨이 첫 걸음의 칸을 다시 밟을 때", en="Pac-Man enters one cell twice"))
def revisit(game: Pacman, route: Route, appeals: Appeals) -> bool:
    return route[0] == route[2]


@situation(
    "route", on="route", when=Text(ko="팩맨이 출발한 칸으로 되돌아올 때", en="Pac-Man steps back to where he started")
)
def back_to_start(game: Pacman, route: Route, appeals: Appeals) -> bool:
    return game.pacman in route


@situation(
    "route",
    on="route",
    when=Text(ko="한 칸을 두 번 세면 다른 길이 뽑힐 때", en="counting a cell twice would favour another route"),
)
def double_count_matters(game: Pacman, route: Route, appeals: Appeals) -> bool:
    crowd = game.crowd()
    return max(appeals, key=lambda other: sum(crowd[cell] for cell in other)) != route


@situation("route", on="route", when=Text(ko="팩맨이 시체를 밟고 지날 때", en="Pac-Man walks over a corpse"))
def passes_corpse(game: Pacman, route: Route, appeals: Appeals) -> bool:
    return not game.corpses.keys().isdisjoint(route)


@situation(
    "eat",
    on="route",
    when=Text(
        ko="팩맨이 출발하는 칸에 몬스터가 남아 있을 때", en="a monster is on the cell from which Pac-Man sets out"
    ),
)
def left_behind(game: Pacman, route: Route, appeals: Appeals) -> bool:
    return game.crowd()[game.pacman] > 0


@situation("eat", on="eat", when=Text(ko="팩맨이 한 칸에서 여럿을 먹을 때", en="Pac-Man eats several on one cell"))
def eats_several(game: Pacman, route: Route, crowd: dict[Cell, int]) -> bool:
    return any(crowd[cell] > 1 for cell in route)


@situation(
    "decay", on="move", when=Text(ko="지난 턴의 시체가 몬스터를 막을 때", en="last turn's corpse bars a monster")
)
def fresh_corpse_blocks(game: Pacman, moves: Moves) -> bool:
    return any(game.corpses.get(cell) == game.turn + 1 for cell in refused(moves) - {game.pacman})


@situation(
    "decay", on="move", when=Text(ko="두 턴 전의 시체가 몬스터를 막을 때", en="a corpse two turns old bars a monster")
)
def old_corpse_blocks(game: Pacman, moves: Moves) -> bool:
    return any(game.corpses.get(cell) == game.turn for cell in refused(moves) - {game.pacman})


@situation("decay", on="decay", when=Text(ko="시체가 사라진 뒤에 턴이 이어질 때", en="a turn follows a corpse's decay"))
def corpse_gone(game: Pacman, gone: list[Cell]) -> bool:
    return game.turn < game.case.turns


@situation("decay", on="route", when=Text(ko="시체가 있는 칸에서 몬스터가 또 먹힐 때", en="a monster dies on a corpse"))
def corpse_renewed(game: Pacman, route: Route, appeals: Appeals) -> bool:
    return any(monster.cell in route and monster.cell in game.corpses for monster in game.monsters)


@situation("hatch", on="hatch", when=Text(ko="알이 시체 위에서 부화할 때", en="an egg hatches on a corpse"))
def hatches_on_corpse(game: Pacman, hatched: Counter[Monster]) -> bool:
    return any(egg.cell in game.corpses for egg in hatched)


@situation("hatch", on="hatch", when=Text(ko="알이 팩맨의 칸에서 부화할 때", en="an egg hatches on Pac-Man's cell"))
def hatches_on_pacman(game: Pacman, hatched: Counter[Monster]) -> bool:
    return any(egg.cell == game.pacman for egg in hatched)
