"""How people misread the rules, in the order of the rules. *Clean* means with neither trees nor poison."""

from collections.abc import Container, Iterable

from banrye.author.grid import Cell
from banrye.core.text import Text
from banrye.problem import Crash
from banrye.problems.trees.rules import Share, Spray, Weeding


class Passes(Weeding):
    """For mistakes that let rays go on through some empty cells."""

    def gaps(self) -> set[Cell]:
        return self.soil

    def worth(self) -> dict[Cell, int]:
        return dict.fromkeys(self.gaps(), 0) | self.trees

    def passable(self) -> Container[Cell]:
        return self.worth()


class SeedOverwrites(Weeding):
    id, rule = "seed-overwrites", "seed"
    why = Text(
        ko="여러 칸에서 번식해 온 나무를 더하지 않고 마지막 값으로 덮어씁니다.",
        en="Trees that spread to a cell from several sides overwrite each other instead of adding up.",
    )

    def shares(self) -> list[Share]:
        self.trees = dict(sorted(self.trees.items()))
        return super().shares()

    def seedlings(self, shares: list[Share]) -> dict[Cell, int]:
        return dict(shares)


class StopCellClean(Weeding):
    id, rule, people = "stop-cell-clean", "ray", 4
    why = Text(
        ko="제초제가 멈추는 빈 칸에는 제초제를 남기지 않습니다.",
        en="The empty cell at which a ray stops gets no poison.",
    )

    def doused(self, spray: Spray) -> list[Cell]:
        return [cell for cell in spray.cells() if cell in self.trees]


class PassesEmpty(Passes):
    id, rule, people = "passes-empty", "ray", 3
    why = Text(
        ko="제초제가 벽에서만 멈추고, 나무 없는 칸은 지나갑니다.", en="Only walls stop a ray: it passes empty cells."
    )


class PassesClean(Passes):
    id, rule, people = "passes-clean", "ray", 2
    why = Text(
        ko="제초제가 없는 빈 칸에서 제초제가 멈추지 않고 계속 퍼집니다.",
        en="A ray does not stop at an empty cell that has no poison.",
    )

    def gaps(self) -> set[Cell]:
        return self.free()


class CountPassesClean(PassesClean):
    id, rule, people = "count-passes-clean", "ray", 1
    why = Text(
        ko="뿌리는 범위는 맞지만, 박멸될 나무를 셀 때는 빈 칸 너머까지 셉니다.",
        en="The spray stops at an empty cell, but the count of what it kills goes on past it.",
    )

    def passable(self) -> Container[Cell]:
        return self.trees


class PassesPoisonRenews(Passes):
    id, rule, people = "passes-poison-renews", "ray", 1
    why = Text(
        ko="제초제가 남아 있는 빈 칸에서 제초제가 멈추지 않고 계속 퍼집니다.",
        en="A ray does not stop at an empty cell that is already poisoned.",
    )

    def gaps(self) -> set[Cell]:
        return self.poisoned()


class PassesPoison(PassesPoisonRenews):
    id, rule, people = "passes-poison", "ray", 3
    why = Text(
        ko="제초제가 남아 있는 칸을 건너뛰어, 멈추지도 기간을 새로 세지도 않습니다.",
        en="A ray jumps over a poisoned cell, neither stopping there nor renewing it.",
    )

    def doused(self, spray: Spray) -> list[Cell]:
        poisoned = self.poisoned()
        return [cell for cell in super().doused(spray) if cell not in poisoned]


class SprayPassesAll(Weeding):
    id, rule, people = "spray-passes-all", "ray", 1
    why = Text(
        ko="셀 때는 멈추지만, 뿌릴 때는 벽과 빈 칸을 지나 k칸을 모두 덮습니다.",
        en="Rays stop rightly when counted, but the spray takes all k cells, through walls and empty cells.",
    )

    def passable(self) -> Container[Cell]:
        return self.diagonals

    def spray(self, spray: Spray) -> None:
        self.soil.update(spray.cells())
        super().spray(spray)


class WallCounted(Weeding):
    id, rule, people = "wall-counted", "pick", 1
    why = Text(
        ko="제초제가 멈추는 벽의 -1까지 나무 수에 더합니다.",
        en="The -1 of a wall that stops a ray is added to the count of trees.",
    )

    def hauls(self) -> dict[Cell, int]:
        return {
            cell: haul - sum(ray[-1] not in self.soil for ray in self.rays(cell, self.trees))
            for cell, haul in super().hauls().items()
        }


class EmptyOrigin(Weeding):
    id, rule, people = "empty-origin", "pick", 1
    why = Text(
        ko="나무 없는 칸에 뿌린 제초제도 대각선으로 퍼진다고 봅니다.",
        en="A spray on an empty cell runs along the diagonals too.",
    )

    def origins(self) -> Iterable[Cell]:
        return self.soil - self.poisoned()


class TieLast(Weeding):
    id, rule, people = "tie-last", "pick", 2
    why = Text(ko="박멸되는 수가 같을 때 행과 열이 큰 칸을 고릅니다.", en="A tie goes to the larger row and column.")

    def break_tie(self, tied: list[Cell]) -> Cell:
        return max(tied)


class TieOldFirst(Weeding):
    id, rule, people = "tie-old-first", "pick", 1
    why = Text(
        ko="올해 번식한 칸을 목록의 뒤에 붙여서, 동점이면 행과 열보다 원래 있던 나무가 먼저입니다.",
        en="Cells seeded this year join the end of a list, so a tie goes to an older one whatever its row and column.",
    )

    def grow(self) -> None:
        self.old = set(self.trees)
        super().grow()

    def break_tie(self, tied: list[Cell]) -> Cell:
        return min(self.old.intersection(tied) or tied)


class WallErased(Weeding):
    id, rule, people = "wall-erased", "kill", 2
    why = Text(
        ko="제초제가 닿은 벽이 빈 칸으로 바뀝니다.", en="A wall that the poison reaches turns into an empty cell."
    )

    def spray(self, spray: Spray) -> None:
        self.soil.update(spray.cells())
        super().spray(spray)


class OriginClean(Weeding):
    id, rule, people = "origin-clean", "poison", 1
    why = Text(ko="뿌린 칸 자체에는 제초제를 남기지 않습니다.", en="The sprayed cell itself is left unpoisoned.")

    def doused(self, spray: Spray) -> list[Cell]:
        return super().doused(spray)[1:]


class PoisonShort(Weeding):
    id, rule, people = "poison-short", "poison", 1
    why = Text(ko="제초제가 한 해 일찍 사라집니다.", en="Poison runs out a year too early.")

    def last_year(self, cell: Cell) -> int:
        return super().last_year(cell) - 1


class PoisonLong(Weeding):
    id, rule = "poison-long", "poison"
    why = Text(ko="제초제가 한 해 더 오래 남습니다.", en="Poison lasts a year too long.")

    def last_year(self, cell: Cell) -> int:
        return super().last_year(cell) + 1


class PoisonForK(Weeding):
    id, rule, people = "poison-for-k", "poison", 1
    why = Text(ko="제초제가 c년이 아니라 k년 남습니다.", en="Poison lasts k years, not c.")

    def last_year(self, cell: Cell) -> int:
        return self.turn + self.case.reach


class NotRenewed(Weeding):
    id, rule, people = "not-renewed", "renew", 2
    why = Text(
        ko="제초제가 남은 칸에 또 뿌려도 기간을 새로 세지 않습니다.",
        en="Spraying a poisoned cell again does not restart its years.",
    )

    def last_year(self, cell: Cell) -> int:
        return last if (last := self.poison.get(cell, 0)) >= self.turn else super().last_year(cell)


class BareMinusOne(Weeding):
    id, rule, people = "bare-minus-one", "bare", 1
    why = Text(
        ko="나무가 없는 해마다 최댓값의 초깃값 -1을 답에 더합니다.",
        en="In each year with no trees, the search's starting best of -1 is added to the answer.",
    )

    def lie_bare(self) -> None:
        self.spray(Spray((1, 1), [], -1))


class BareFirstWall(Weeding):
    id, rule, people = "bare-first-wall", "bare", 2
    why = Text(
        ko="나무가 없으면 첫 칸에 뿌리고, 그 칸이 벽이면 -1을 답에 더합니다.",
        en="With no trees the first cell is sprayed, and a wall there adds its -1 to the answer.",
    )

    def fallback(self) -> Cell:
        return 1, 1

    def lie_bare(self) -> None:
        if (cell := self.fallback()) in self.soil:
            super().lie_bare()
        else:
            self.soil.add(cell)
            self.spray(Spray(cell, [], -1))


class BareLastWall(BareFirstWall):
    id, rule, people = "bare-last-wall", "bare", 2
    why = Text(
        ko="나무가 없으면 인덱스 -1, 곧 마지막 칸에 뿌리고, 그 칸이 벽이면 -1을 답에 더합니다.",
        en="With no trees the cell at index -1, the last, is sprayed, and a wall there adds its -1 to the answer.",
    )

    def fallback(self) -> Cell:
        return self.case.side, self.case.side


class BareCrash(Weeding):
    id, rule, people = "bare-crash", "bare", 3
    why = Text(
        ko="나무가 하나도 없어 뿌릴 칸을 고르지 못하는 경우를 처리하지 않습니다.",
        en="The code does not expect a year with no trees, and so no cell to spray.",
    )

    def lie_bare(self) -> None:
        raise Crash
