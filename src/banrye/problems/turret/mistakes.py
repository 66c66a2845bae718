"""How people misread the rules, in the order of the rules."""

import operator
from collections.abc import Callable
from functools import reduce

from banrye.author.grid import CLOCKWISE, DIAGONALS, DOWN, LEFT, RIGHT, UP, Cell
from banrye.core.text import Text
from banrye.problems.turret.case import Battery
from banrye.problems.turret.rules import Attack, Hit, Rank, Turrets, is_across_edge, torus


class AttackerTies(Turrets):
    """For mistakes that turn some of the attacker's tie-breaks round: -1 for each of recency, r + c and c."""

    signs: tuple[int, int, int]

    def attacker(self) -> Cell:
        return min(self.weakest(), key=lambda cell: signed(self.rank(cell), self.signs))


class TargetTies(Turrets):
    """The same for the target."""

    signs: tuple[int, int, int]

    def target(self, attacker: Cell) -> Cell:
        return max(self.strongest(attacker), key=lambda cell: signed(self.rank(cell), self.signs))


def signed(rank: Rank, signs: tuple[int, ...]) -> Rank:
    return tuple(part * sign for part, sign in zip(rank, signs))


class LoneGains(Turrets):
    id, rule, people = "lone-gains", "stop", 2
    why = Text(
        ko="포탑이 하나만 남아도 멈추지 않고, 남은 턴마다 N + M을 더합니다.",
        en="Play goes on with one turret left, which gains N + M every turn.",
    )

    def is_over(self) -> bool:
        return False

    def fire(self, attacker: Cell) -> None:
        if self.targets(attacker):
            super().fire(attacker)


class LoneShootsItself(Turrets):
    id, rule, people = "lone-shoots-itself", "stop", 1
    why = Text(
        ko="포탑이 하나만 남아도 멈추지 않아서, 그 포탑이 자신을 쏩니다.",
        en="Play goes on with one turret left, which shoots itself.",
    )

    def is_over(self) -> bool:
        return not self.standing

    def targets(self, attacker: Cell) -> list[Cell]:
        return super().targets(attacker) or [attacker]


class AttackerRecencyReversed(AttackerTies):
    id, rule, people = "attacker-recency-reversed", "attacker", 2
    why = Text(
        ko="공격력이 같을 때, 공격한 지 더 오래된 포탑을 공격자로 고릅니다.",
        en="Of equally weak turrets, the one that attacked longest ago attacks.",
    )
    signs = -1, 1, 1


class AttackerSumReversed(AttackerTies):
    id, rule, people = "attacker-sum-reversed", "attacker", 1
    why = Text(
        ko="동점일 때 r + c가 작은 포탑을 공격자로 고릅니다.", en="A tie for attacker goes to the smaller r + c."
    )
    signs = 1, -1, 1


class AttackerPlaceReversed(AttackerTies):
    id, rule, people = "attacker-place-reversed", "attacker", 1
    why = Text(
        ko="동점일 때 r + c가 작은 포탑, 그다음 c가 작은 포탑을 공격자로 고릅니다.",
        en="A tie for attacker goes to the smaller r + c, and then to the smaller c.",
    )
    signs = 1, -1, -1


class AttackerColumnReversed(AttackerTies):
    id, rule, people = "attacker-column-reversed", "attacker", 1
    why = Text(
        ko="r + c까지 같을 때 c가 작은 포탑을 공격자로 고릅니다.", en="The last tie for attacker goes to the smaller c."
    )
    signs = 1, 1, -1


class RowForColumn(Turrets):
    id, rule, people = "row-for-column", "attacker", 2
    why = Text(
        ko="공격자와 목표의 마지막 동점 기준으로 c 대신 r을 비교합니다.",
        en="The last tie-break compares r instead of c, for attacker and target alike.",
    )

    def rank(self, cell: Cell) -> Rank:
        return *super().rank(cell)[:-1], -cell[0]


class TiesAllAtOnce(Turrets):
    id, rule, people = "ties-all-at-once", "attacker", 1
    why = Text(
        ko="동점 기준 세 가지를 차례로 보지 않고 and로 한꺼번에 묶어서, 대개 나중에 본 포탑이 뽑힙니다.",
        en="The three tie-breaks are joined by `and` instead of taken in turn, so the last turret seen mostly wins.",
    )

    def last_unbeaten(self, tied: list[Cell], loses: Callable[[int, int], bool]) -> Cell:
        return reduce(lambda best, cell: best if all(map(loses, self.rank(cell), self.rank(best))) else cell, tied)

    def attacker(self) -> Cell:
        return self.last_unbeaten(self.weakest(), operator.gt)

    def target(self, attacker: Cell) -> Cell:
        return self.last_unbeaten(self.strongest(attacker), operator.lt)


class ClockFromZero(Turrets):
    id, rule, people = "clock-from-zero", "boost", 3
    why = Text(
        ko="턴을 0부터 세어서, 첫 턴의 공격자가 공격한 적이 없는 것처럼 보입니다.",
        en="Turns count from 0, so the first attacker looks as if it had never attacked.",
    )

    def stamp(self) -> int:
        return self.turn - 1


class StampIsK(Turrets):
    id, rule, people = "stamp-is-k", "boost", 1
    why = Text(
        ko="공격한 턴에 지금의 턴 대신 늘 같은 값(K)을 기록합니다.",
        en="Every attack is noted with the same value, K, instead of its own turn.",
    )

    def stamp(self) -> int:
        return self.case.turns


class TargetStamped(Turrets):
    id, rule, people = "target-stamped", "boost", 2
    why = Text(ko="목표도 이번 턴에 공격한 것으로 기록합니다.", en="The target, too, is noted as having attacked.")

    def fire(self, attacker: Cell) -> None:
        target = self.target(attacker)
        super().fire(attacker)
        self.attacked[target] = self.stamp()


class TargetsItself(Turrets):
    id, rule, people = "targets-itself", "target", 7
    why = Text(
        ko="목표를 고를 때 공격자를 빼지 않아서, 강해진 공격자가 자신을 쏩니다.",
        en="The attacker is not left out when the target is chosen, so after its boost it can shoot itself.",
    )

    def targets(self, attacker: Cell) -> list[Cell]:
        return self.standing


class StopsWhenStrongest(Turrets):
    id, rule, people = "stops-when-strongest", "target", 1
    why = Text(
        ko="강해진 공격자가 목표로도 뽑히면, 포탑이 하나만 남은 것으로 보고 게임을 끝냅니다.",
        en="When the boosted attacker comes out as the target too, the game ends as if it were the last turret.",
    )
    stopped = False

    def is_over(self) -> bool:
        return self.stopped or super().is_over()

    def fire(self, attacker: Cell) -> None:
        self.stopped = self.power[attacker] > self.power[self.target(attacker)]
        if not self.stopped:
            super().fire(attacker)


class TargetRecencyReversed(TargetTies):
    id, rule, people = "target-recency-reversed", "target", 1
    why = Text(
        ko="공격력이 같을 때, 더 최근에 공격한 포탑을 목표로 고릅니다.",
        en="Of equally strong turrets, the one that attacked most recently is the target.",
    )
    signs = -1, 1, 1


class TargetColumnReversed(TargetTies):
    id, rule, people = "target-column-reversed", "target", 2
    why = Text(
        ko="r + c까지 같을 때 c가 큰 포탑을 목표로 고릅니다.", en="The last tie for target goes to the larger c."
    )
    signs = 1, 1, -1


class UpBeforeLeft(Turrets):
    id, rule, people = "up-before-left", "laser", 3
    why = Text(ko="레이저의 우선순위가 우, 하, 상, 좌입니다.", en="The laser prefers right, down, up, left.")
    LASER_WAYS = (RIGHT, DOWN, UP, LEFT)


class UpBeforeDown(Turrets):
    id, rule, people = "up-before-down", "laser", 1
    why = Text(ko="레이저의 우선순위가 우, 상, 좌, 하입니다.", en="The laser prefers right, up, left, down.")
    LASER_WAYS = (RIGHT, UP, LEFT, DOWN)


class PathFromTarget(Turrets):
    id, rule, people = "path-from-target", "laser", 1
    why = Text(
        ko="경로의 우선순위를 공격자가 아니라 목표 쪽에서부터 거꾸로 따집니다.",
        en="Ties between paths are settled backward from the target, not from the attacker's first step.",
    )
    LASER_WAYS = (UP, LEFT, DOWN, RIGHT)

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell]:
        return super().laser_path(target, attacker)[::-1]


class LaserNeverUp(Turrets):
    id, rule, people = "laser-never-up", "laser", 1
    why = Text(ko="방향 표에 위쪽이 빠져 레이저가 위로 가지 못합니다.", en="Up is missing from the laser's directions.")
    LASER_WAYS = (RIGHT, DOWN, LEFT)


class LaserNoWrap(Turrets):
    id, rule, people = "laser-no-wrap", "laser", 1
    why = Text(ko="레이저가 가장자리에서 반대편으로 넘어가지 못합니다.", en="The laser does not wrap at the edges.")

    def __init__(self, case: Battery) -> None:
        super().__init__(case)
        self.beside = {a: [b for b in cells if not is_across_edge(a, b)] for a, cells in self.beside.items()}


class NegativeIsOpen(Turrets):
    id, rule, people = "negative-is-open", "laser", 3
    why = Text(
        ko="공격력이 딱 0인 칸만 막힌 것으로 보아, 음수가 된 포탑 위로 레이저가 지나갑니다.",
        en="Only a power of exactly 0 stops the laser, so it passes over turrets that fell below 0.",
    )

    def open_cells(self) -> set[Cell]:
        return {cell for cell, power in self.power.items() if power}


class StaleVisited(Turrets):
    id, rule, people = "stale-visited", "laser", 2
    why = Text(
        ko="BFS의 방문 표시를 턴마다 지우지 않습니다.", en="The BFS's visited marks are not cleared between turns."
    )

    def __init__(self, case: Battery) -> None:
        super().__init__(case)
        self.unseen = set(self.standing)

    def open_cells(self) -> set[Cell]:
        self.unseen.intersection_update(self.standing)
        return self.unseen


class PathUnhurt(Turrets):
    id, rule, people = "path-unhurt", "laser", 1
    why = Text(ko="레이저 경로에 있는 포탑이 피해를 입지 않습니다.", en="Turrets on the laser's way lose nothing.")

    def hits(self, attack: Attack) -> list[Hit]:
        return [(cell, 0 if cell in attack.path[1:-1] else loss) for cell, loss in super().hits(attack)]


class SelfBlast(Turrets):
    id, rule, people = "self-blast", "shell", 18
    why = Text(
        ko="목표 옆에 있는 공격자도 포탄의 피해를 입습니다.",
        en="An attacker next to the target is hurt by its own shell.",
    )

    def is_spared(self, attack: Attack, cell: Cell) -> bool:
        return False


class SelfBlastWeakens(SelfBlast):
    id, rule, people = "self-blast-weakens", "shell", 3
    why = Text(
        ko="공격자도 포탄의 피해를 입고, 그 뒤의 칸에는 줄어든 공격력으로 피해를 줍니다.",
        en="The attacker is hurt by its own shell, and later neighbours are hit with what power it has left.",
    )

    def blast(self, attack: Attack) -> list[Cell]:
        return torus(self.case.rows, self.case.columns, tuple(sorted(CLOCKWISE + DIAGONALS)))[attack.target]

    def hits(self, attack: Attack) -> list[Hit]:
        power = self.power[attack.attacker]
        hits = [(attack.target, power)]
        for cell in self.splashed(attack):
            hits.append((cell, power // 2))
            power -= power // 2 if cell == attack.attacker else 0
        return hits


class SelfBlastWrapped(Turrets):
    id, rule, people = "self-blast-wrapped", "shell", 2
    why = Text(
        ko="좌표를 반대편으로 넘기기 전에 공격자인지 확인해서, 가장자리 너머의 공격자가 포탄에 맞습니다.",
        en="The test for the attacker comes before wrapping, so a shell hurts it across an edge.",
    )

    def is_spared(self, attack: Attack, cell: Cell) -> bool:
        return cell == attack.attacker and not is_across_edge(attack.target, cell)


class BlastSparesLines(Turrets):
    id, rule, people = "blast-spares-lines", "shell", 1
    why = Text(
        ko="공격자와 행이나 열만 같아도 포탄의 피해에서 뺍니다(and와 or의 혼동).",
        en="With `and` and `or` mixed up, no turret in line with the attacker, by row or column, is hurt by the blast.",
    )

    def is_spared(self, attack: Attack, cell: Cell) -> bool:
        return cell[0] == attack.attacker[0] or cell[1] == attack.attacker[1]


class BlastNoWrap(Turrets):
    id, rule, people = "blast-no-wrap", "shell", 1
    why = Text(
        ko="포탄의 피해가 가장자리에서 반대편으로 넘어가지 않습니다.", en="A shell's blast does not wrap at the edges."
    )

    def blast(self, attack: Attack) -> list[Cell]:
        return [cell for cell in super().blast(attack) if not is_across_edge(attack.target, cell)]


class BlastRoundAttacker(Turrets):
    id, rule, people = "blast-round-attacker", "shell", 1
    why = Text(
        ko="목표가 아니라 공격자의 주위 8칸에 피해를 줍니다.",
        en="A shell hurts the attacker's neighbours, not the target's.",
    )

    def blast(self, attack: Attack) -> list[Cell]:
        return self.around[attack.attacker]


class AttackerRepaired(Turrets):
    id, rule, people = "attacker-repaired", "repair", 2
    why = Text(ko="공격자도 정비를 받아 1을 얻습니다.", en="The attacker is repaired as well.")

    def repaired(self, attack: Attack, hits: list[Hit]) -> list[Cell]:
        return [attack.attacker, *super().repaired(attack, hits)]


class InvolvedSquare(Turrets):
    id, rule, people = "involved-square", "repair", 1
    why = Text(
        ko="공격에 관련되었다는 표시를 열 M개가 아니라 N개만 지워서, 오른쪽의 포탑이 다시는 정비를 받지 못합니다.",
        en="The marks for having fired or been hit are cleared in N columns, not M, so the rest get no more repairs.",
    )
    marked: frozenset[Cell] = frozenset()

    def repaired(self, attack: Attack, hits: list[Hit]) -> list[Cell]:
        return [cell for cell in super().repaired(attack, hits) if cell not in self.marked]

    def repair(self, cells: list[Cell]) -> None:
        self.marked = frozenset(cell for cell in self.standing if cell not in cells and cell[1] > self.case.rows)
        super().repair(cells)


class RepairSquare(Turrets):
    id, rule, people = "repair-square", "repair", 1
    why = Text(ko="정비할 때 열을 M개가 아니라 N개만 돕니다.", en="Repairs run over N columns, not M.")

    def repaired(self, attack: Attack, hits: list[Hit]) -> list[Cell]:
        return [cell for cell in super().repaired(attack, hits) if cell[1] <= self.case.rows]
