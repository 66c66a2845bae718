"""How people misread the rules, in the order of the rules."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell
from banrye.core.text import Text
from banrye.problem import Crash
from banrye.problems.pacman.case import Monster
from banrye.problems.pacman.rules import CELLS, Pacman, Route, routes_from


class LaysAfterMoving(Pacman):
    id, rule = "lays-after-moving", "lay"
    why = Text(
        ko="알이 몬스터의 움직이기 전이 아니라 움직인 뒤의 칸과 방향을 갖습니다.",
        en="An egg takes its monster's cell and heading from after the move, not before it.",
    )

    def move_monsters(self) -> None:
        super().move_monsters()
        self.lay()


class MergeOverwrites(Pacman):
    id, rule, people = "merge-overwrites", "move", 3
    why = Text(
        ko="같은 칸에 같은 방향으로 도착한 몬스터의 수를 더하지 않고 덮어씁니다.",
        en="Monsters that arrive on one cell with one heading overwrite each other's count instead of adding to it.",
    )

    def gathered(self, moves: dict[Monster, Monster]) -> Counter[Monster]:
        return Counter({after: self.monsters[before] for before, after in sorted(moves.items())})


class SevenTries(Pacman):
    id, rule, people = "seven-tries", "move", 1
    why = Text(ko="몬스터가 8방향 중 7방향만 시도합니다.", en="A monster tries only seven of the eight headings.")

    def turns_tried(self) -> Sequence[int]:
        return range(7)


class TurnsPileUp(Pacman):
    id, rule, people = "turns-pile-up", "move", 1
    why = Text(
        ko="k번째 시도에서 원래 방향이 아니라 직전에 시도한 방향에 k를 더합니다.",
        en="The k-th try adds k to the heading tried last, not to the original one.",
    )

    def turns_tried(self) -> Sequence[int]:
        return list(accumulate(super().turns_tried()))


class StuckTurns(Pacman):
    id, rule, people = "stuck-turns", "move", 1
    why = Text(
        ko="움직이지 못한 몬스터가 마지막으로 시도한 방향을 보게 됩니다.",
        en="A monster that cannot move is left facing the last way that it tried.",
    )

    def moved(self, monster: Monster) -> Monster:
        after = super().moved(monster)
        return after._replace(heading=(after.heading - 2) % 8 + 1) if after == monster else after


class PacmanIgnored(Pacman):
    id, rule = "pacman-ignored", "move"
    why = Text(ko="몬스터가 팩맨이 있는 칸으로도 들어갑니다.", en="Monsters step onto Pac-Man's cell.")

    def is_open(self, cell: Cell) -> bool:
        return cell in CELLS and cell not in self.corpses


class CorpsesIgnored(Pacman):
    id, rule = "corpses-ignored", "move"
    why = Text(ko="시체가 몬스터를 막지 못합니다.", en="Corpses do not stop monsters.")

    def is_open(self, cell: Cell) -> bool:
        return cell in CELLS and cell != self.pacman


class StuckVanishes(Pacman):
    id, rule, people = "stuck-vanishes", "move", 1
    why = Text(ko="움직이지 못한 몬스터가 사라집니다.", en="A monster that cannot move is lost.")

    def gathered(self, moves: dict[Monster, Monster]) -> Counter[Monster]:
        return super().gathered({before: after for before, after in moves.items() if after.cell != before.cell})


class TurnNotKept(Pacman):
    id, rule = "turn-not-kept", "move"
    why = Text(
        ko="방향을 틀어 움직인 몬스터의 바뀐 방향을 저장하지 않습니다.",
        en="When a monster turns to move, its new heading is not stored.",
    )

    def moved(self, monster: Monster) -> Monster:
        return super().moved(monster)._replace(heading=monster.heading)


class NoRevisit(Pacman):
    id, rule, people = "no-revisit", "route", 7
    why = Text(
        ko="팩맨이 이번 턴에 이미 밟은 칸으로 되돌아가는 길을 빼놓습니다.",
        en="Routes that return to a cell entered earlier in the turn are left out.",
    )

    def routes(self) -> Sequence[Route]:
        return [route for route in super().routes() if route[0] != route[2]]


class RevisitOnlyHungry(Pacman):
    id, rule, people = "revisit-only-hungry", "route", 2
    why = Text(
        ko="한 칸을 두 번 밟는 길은, 먹을 것이 전혀 없을 때가 아니면 뽑히지 못합니다.",
        en="A route that enters a cell twice is never chosen, unless there is nothing to eat.",
    )

    def appeal(self, route: Route, crowd: dict[Cell, int]) -> int:
        return super().appeal(route, crowd) if route[0] != route[2] else 0


class NoRevisitEaten(Pacman):
    id, rule, people = "no-revisit-eaten", "route", 1
    why = Text(
        ko="이번 턴에 몬스터를 먹은 칸으로 되돌아가는 길을 빼놓습니다.",
        en="Routes that return to a cell where he has just eaten are left out.",
    )

    def routes(self) -> Sequence[Route]:
        crowd = self.crowd()
        return [route for route in super().routes() if route[0] != route[2] or not crowd[route[0]]]


class StartBanned(NoRevisit):
    id, people = "start-banned", 0
    why = Text(
        ko="팩맨이 이미 밟은 칸에도, 출발한 칸에도 되돌아가지 못합니다.",
        en="Pac-Man may return neither to a cell that he has entered nor to the one he started from.",
    )

    def routes(self) -> Sequence[Route]:
        return [route for route in super().routes() if self.pacman not in route]


class HungryNoRoute(Pacman):
    id, rule, people = "hungry-no-route", "route", 4
    why = Text(
        ko="최댓값을 0에서 시작해서, 먹을 것이 없는 턴에는 고른 길이 없습니다.",
        en="The best score starts at 0, so a turn with nothing to eat has no route.",
    )

    def choose(self, appeals: dict[Route, int]) -> Route:
        if not any(appeals.values()):
            raise Crash
        return super().choose(appeals)


class HungryStays(Pacman):
    id, rule, people = "hungry-stays", "route", 4
    why = Text(ko="먹을 것이 없으면 팩맨이 움직이지 않습니다.", en="With nothing to eat, Pac-Man does not move.")

    def choose(self, appeals: dict[Route, int]) -> Route:
        return super().choose(appeals) if any(appeals.values()) else ()


class CountsTwice(Pacman):
    id, rule, people = "counts-twice", "route", 3
    why = Text(
        ko="길을 고를 때 두 번 밟는 칸의 몬스터를 두 번 셉니다.",
        en="When routes are compared, the monsters on a cell entered twice count twice.",
    )

    def appeal(self, route: Route, crowd: dict[Cell, int]) -> int:
        return sum(crowd[cell] for cell in route)


class RouteOrder(Pacman):
    id, rule = "route-order", "route"
    why = Text(ko="먹는 수가 같으면 상, 하, 좌, 우 순으로 고릅니다.", en="Tied routes go up, down, left, right.")

    def routes(self) -> Sequence[Route]:
        return routes_from(self.pacman, (UP, DOWN, LEFT, RIGHT))


class CorpseEverywhere(Pacman):
    id, rule, people = "corpse-everywhere", "eat", 1
    why = Text(ko="몬스터가 없던 칸에도 시체를 남깁니다.", en="A corpse is left even where there was no monster.")

    def corpse_cells(self, route: Route, crowd: dict[Cell, int]) -> list[Cell]:
        return list(route)


class CorpseShort(Pacman):
    id, rule, people = "corpse-short", "decay", 4
    why = Text(
        ko="시체가 생긴 턴에도 수명이 줄어서, 한 턴 일찍 사라집니다.",
        en="A corpse ages on the turn that makes it, and so is gone a turn early.",
    )

    def corpse_lasts_until(self, cell: Cell) -> int:
        return super().corpse_lasts_until(cell) - 1


class CorpseLong(Pacman):
    id, rule = "corpse-long", "decay"
    why = Text(ko="시체가 한 턴 더 오래 남습니다.", en="A corpse stays a turn too long.")

    def corpse_lasts_until(self, cell: Cell) -> int:
        return super().corpse_lasts_until(cell) + 1


class CorpseForGood(Pacman):
    id, rule, people = "corpse-for-good", "decay", 1
    why = Text(ko="시체가 사라지지 않습니다.", en="A corpse never disappears.")

    def corpse_lasts_until(self, cell: Cell) -> int:
        return self.case.turns + 1


class CorpseNotRenewed(Pacman):
    id, rule = "corpse-not-renewed", "decay"
    why = Text(
        ko="시체가 있는 칸에서 또 먹혀도, 먼저 생긴 시체와 함께 사라집니다.",
        en="A new corpse on a cell that has one goes when the older one does.",
    )

    def corpse_lasts_until(self, cell: Cell) -> int:
        return self.corpses.get(cell) or super().corpse_lasts_until(cell)
