"""The reference. A turn costs O(NM)."""

from functools import cache
from typing import NamedTuple

from banrye.author.grid import (
    CLOCKWISE,
    DIAGONALS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Cell,
    Grid,
    Way,
    all_cells,
    by_cell,
    make_grid,
)
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.turret.case import MAX_POWER, Battery

RULES = (
    Rule(
        "stop",
        Text(
            ko="K턴을 진행하되, 포탑이 하나만 남으면 거기서 멈춥니다. 답은 그때의 가장 큰 공격력입니다.",
            en="Play lasts K turns, but halts once a single turret is left. The answer is the greatest power by then.",
        ),
    ),
    Rule(
        "attacker",
        Text(
            ko="남은 포탑 중 가장 약한 포탑이 공격합니다. "
            "같으면 더 최근에 공격한 쪽, r + c가 큰 쪽, c가 큰 쪽 순입니다.",
            en="The weakest turret left attacks. Ties go by the more recent attack, and after that by the larger "
            "r + c and the larger c.",
        ),
    ),
    Rule(
        "boost",
        Text(
            ko="공격자는 공격력이 N + M 늘어 P가 되고, 이번 턴에 공격했다고 기록됩니다. 처음 기록은 모두 0턴입니다.",
            en="The attacker's power rises by N + M, to P, and this turn is noted as its last attack. "
            "All begin with turn 0 noted.",
        ),
    ),
    Rule(
        "target",
        Text(
            ko="공격자를 뺀 가장 강한 포탑이 목표입니다. "
            "같으면 공격한 지 더 오래된 쪽, r + c가 작은 쪽, c가 작은 쪽 순입니다.",
            en="The strongest of the others is the target. Ties go by the older attack, and after that by the "
            "smaller r + c and the smaller c.",
        ),
    ),
    Rule(
        "laser",
        Text(
            ko="레이저는 부서지지 않은 포탑을 따라 최단 경로로 가며, 가장자리는 반대편과 이어집니다. 경로가 여럿이면 "
            "첫걸음부터 우, 하, 좌, 상 순입니다. 목표는 P, 도중의 포탑은 P // 2만큼 잃습니다.",
            en="A laser takes a shortest way over unbroken turrets, wrapping at the edges, and from its first step on "
            "prefers right, down, left, up. It costs the target P, and those on the way P // 2.",
        ),
    ),
    Rule(
        "shell",
        Text(
            ko="레이저가 닿지 못하면 포탄을 쏩니다. "
            "목표는 P, 주위 8칸(반대편 포함)은 P // 2만큼 잃고, 공격자는 무사합니다.",
            en="Where no laser can reach, a shell costs the target P and its 8 neighbours, across the edges too, "
            "P // 2. It never harms the attacker.",
        ),
    ),
    Rule(
        "break",
        Text(
            ko="공격력이 0 이하인 포탑은 부서진 것이고, 되살아나지 않습니다.",
            en="A turret with no power left, 0 or below, is broken for the rest of the game.",
        ),
    ),
    Rule(
        "repair",
        Text(
            ko="턴이 끝나면, 쏘지도 맞지도 않은 남은 포탑은 공격력이 1 늘어납니다.",
            en="As a turn ends, an unbroken turret that neither fired nor was hit gains 1.",
        ),
    ),
)

Rank = tuple[int, ...]  # what turrets are compared by, in order
Hit = tuple[Cell, int]  # a turret and what it loses


class Attack(NamedTuple):
    attacker: Cell
    target: Cell
    path: list[Cell]  # of a laser, from the attacker to the target; empty for a shell


@cache
def torus(rows: int, columns: int, ways: tuple[Way, ...]) -> dict[Cell, list[Cell]]:
    """The neighbours of each cell, in the order of `ways`, when opposite edges are joined."""
    return {
        (r, c): [((r + down - 1) % rows + 1, (c + right - 1) % columns + 1) for down, right in ways]
        for r, c in all_cells(rows, columns)
    }


def is_across_edge(cell: Cell, neighbour: Cell) -> bool:
    return abs(cell[0] - neighbour[0]) > 1 or abs(cell[1] - neighbour[1]) > 1


class Turrets(Game[Battery]):
    RULES = RULES
    LASER_WAYS: tuple[Way, ...] = (RIGHT, DOWN, LEFT, UP)

    def __init__(self, case: Battery) -> None:
        super().__init__(case)
        self.power = by_cell(case.powers)
        self.attacked = dict.fromkeys(self.power, 0)  # the turn of each turret's last attack
        self.standing = [cell for cell, power in self.power.items() if power > 0]
        self.beside = torus(case.rows, case.columns, self.LASER_WAYS)
        self.around = torus(case.rows, case.columns, CLOCKWISE + DIAGONALS)
        self.attack: Attack | None = None  # the latest
        self.all_at_limit = False  # whether the grey zone has been met

    # Deciding

    def is_over(self) -> bool:
        return len(self.standing) < 2

    def rank(self, cell: Cell) -> Rank:
        """Among equal powers, the attacker is the least by this and the target the greatest."""
        r, c = cell
        return -self.attacked[cell], -(r + c), -c

    def with_power(self, power: int, among: list[Cell]) -> list[Cell]:
        return [cell for cell in among if self.power[cell] == power]

    def weakest(self) -> list[Cell]:
        return self.with_power(min(map(self.power.__getitem__, self.standing)), self.standing)

    def attacker(self) -> Cell:
        return min(self.weakest(), key=self.rank)

    def boost(self) -> int:
        return self.case.rows + self.case.columns

    def stamp(self) -> int:
        return self.turn

    def targets(self, attacker: Cell) -> list[Cell]:
        return [cell for cell in self.standing if cell != attacker]

    def strongest(self, attacker: Cell) -> list[Cell]:
        targets = self.targets(attacker)
        return self.with_power(max(map(self.power.__getitem__, targets)), targets)

    def target(self, attacker: Cell) -> Cell:
        return max(self.strongest(attacker), key=self.rank)

    def open_cells(self) -> set[Cell]:
        """Where a laser may go."""
        return set(self.standing)

    def laser_path(self, attacker: Cell, target: Cell) -> list[Cell]:
        """A BFS meets the preferred one of equally short paths first."""
        unseen = self.open_cells()
        unseen.discard(attacker)
        paths = [[attacker]]
        for path in paths:  # the list grows while it is read
            if path[-1] == target:
                return path
            for cell in self.beside[path[-1]]:
                if cell in unseen:
                    unseen.remove(cell)
                    paths.append([*path, cell])
        return []

    def blast(self, attack: Attack) -> list[Cell]:
        return self.around[attack.target]

    def is_spared(self, attack: Attack, cell: Cell) -> bool:
        return cell == attack.attacker

    def splashed(self, attack: Attack) -> list[Cell]:
        if attack.path:
            return attack.path[1:-1]
        return [cell for cell in self.blast(attack) if self.power[cell] > 0 and not self.is_spared(attack, cell)]

    def hits(self, attack: Attack) -> list[Hit]:
        power = self.power[attack.attacker]
        return [(attack.target, power), *((cell, power // 2) for cell in self.splashed(attack))]

    def repaired(self, attack: Attack, hits: list[Hit]) -> list[Cell]:
        involved = {attack.attacker, *(cell for cell, _ in hits)}
        return [cell for cell in self.standing if cell not in involved]

    # Acting

    def play(self) -> str:
        while self.turn < self.case.turns:
            self.all_at_limit |= all(self.power[cell] >= MAX_POWER for cell in self.standing)
            if self.is_over():
                self.emit("stop")
                break
            self.turn += 1
            self.fire(self.arm())
        return str(max(0, *self.power.values()))

    def arm(self) -> Cell:
        attacker = self.attacker()
        self.emit("attacker", attacker)
        self.power[attacker] += self.boost()
        self.attacked[attacker] = self.stamp()
        self.emit("boost", attacker)
        self.checkpoint()
        return attacker

    def fire(self, attacker: Cell) -> None:
        target = self.target(attacker)
        self.emit("target", attacker, target)
        self.attack = attack = Attack(attacker, target, self.laser_path(attacker, target))
        hits = self.hits(attack)
        for cell, loss in hits:
            self.power[cell] -= loss
        self.emit("laser" if attack.path else "shell", attack, hits)
        if broken := [cell for cell in self.standing if self.power[cell] <= 0]:
            self.standing = [cell for cell in self.standing if cell not in broken]
            self.emit("break", attack, broken)
        self.checkpoint()
        self.repair(self.repaired(attack, hits))

    def repair(self, cells: list[Cell]) -> None:
        for cell in cells:
            self.power[cell] += 1
        self.emit("repair", cells)
        self.checkpoint()

    # For shrinking and testing

    def grey_zone(self) -> Text | None:
        if not self.all_at_limit:
            return None
        return Text(
            ko="남은 포탑의 공격력이 모두 5000 이상인 채로 턴이 시작되는데, "
            "5000이 처음에만 적용되는 상한인지 알 수 없습니다.",
            en="A turn starts with every turret left at 5000 or more, and the limit of 5000 may not be meant for the "
            "start alone.",
        )

    def board(self) -> Grid:
        return make_grid(self.case.rows, self.case.columns, lambda cell: max(self.power[cell], 0))

    def restart(self, length: int) -> Battery:
        return Battery(length, self.board())

    def check_invariants(self) -> None:
        assert self.standing == [cell for cell, power in self.power.items() if power > 0], "broken means no power"
        assert any(self.attacked[cell] == self.turn for cell in self.standing), "the attacker stands"
        if self.attack:
            assert self.attack.attacker != self.attack.target, "no turret aims at itself"
            assert len(set(self.attack.path)) == len(self.attack.path), "a laser passes no cell twice"
