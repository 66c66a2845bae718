"""How people misread the rules, in the order of the rules.

Where a mistake strands somebody, real programs crash, hang or print any number, so its outcome is undefined.
"""

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell, distances, manhattan, step
from banrye.core.text import Text
from banrye.problem import Hang, Stuck
from banrye.problems.bread.case import Town
from banrye.problems.bread.rules import Bread, Person
from banrye.problems.bread.streets import beside, bit, bits, first, listed, nearest, whole_board


def first_met(game: Bread, store: Cell, goals: int) -> Cell:
    """The goal that a BFS from the store meets first, going up, left, right, down."""
    if goals.bit_count() == 1:
        return first(goals)
    order = distances(store, set(listed(game.open)), (UP, LEFT, RIGHT, DOWN))
    return min(listed(goals), key=list(order).index)


def cut_off(game: Bread, store: Cell, cells: int) -> bool:
    """Whether any of these cells has no path to the store."""
    return any(not nearest(store, bit(cell), game.open)[0] for cell in listed(cells))


class Planning(Bread):
    """For mistakes that keep a path, planned on entry."""

    def __init__(self, case: Town) -> None:
        super().__init__(case)
        self.paths: dict[Person, list[Cell]] = {}

    def plan(self, person: Person) -> list[Cell]:
        scout, path = Person(person.number, person.store, person.cell), []
        while scout.cell != scout.store:
            self.tick()
            scout.cell = super().next_cell(scout)
            path.append(scout.cell)
        return path

    def close_camp(self, camp: Cell) -> None:
        super().close_camp(camp)
        self.paths[self.entered[-1]] = self.plan(self.entered[-1])

    def next_cell(self, person: Person) -> Cell:
        return self.paths[person].pop(0)


class StepFromStore(Bread):
    id, rule, people = "step-from-store", "walk", 5
    why = Text(
        ko="편의점에서 시작한 BFS가 먼저 만난 칸으로 가서, 상, 좌, 우, 하 순서가 걷는 사람 기준이 아니게 됩니다.",
        en="The step goes to the neighbour that a BFS from the store meets first, so ties are not broken as the "
        "walker sees them.",
    )

    def next_cell(self, person: Person) -> Cell:
        steps = self.best_steps(person)
        return first_met(self, person.store, steps) if steps else super().next_cell(person)


class VisitedLate(Bread):
    id, rule, people = "visited-late", "walk", 2
    why = Text(
        ko="탐색이 같은 칸을 경로마다 다시 방문해서, 먼 길에서는 끝나지 않습니다. 방문 표시는 큐에 넣을 때 합니다.",
        en="The search visits a cell once for each path to it, so a long walk takes for ever. Mark a cell as visited "
        "when it is queued.",
    )

    def close_camp(self, camp: Cell) -> None:
        if manhattan(camp, self.entered[-1].store) >= 20:
            raise Hang  # on open ground, a million shortest paths of that length lead away from the camp
        super().close_camp(camp)


class StepUnreachable(Bread):
    id, rule, people = "step-unreachable", "walk", 3
    why = Text(
        ko="편의점까지 길이 없는 이웃 칸의 거리가 0으로 남아, 그 칸을 가장 가깝다고 봅니다.",
        en="A cell beside the walker that is cut off from the store is left at distance 0, and so looks nearest.",
    )

    def next_cell(self, person: Person) -> Cell:
        cell = super().next_cell(person)
        rivals = beside(bit(person.cell)) & self.open
        if cell == person.store:  # its distance is 0 as well, so only those tried before it win
            rivals &= bit(cell) - 1
        if cut_off(self, person.store, rivals):
            raise Stuck
        return cell


class StepManhattan(Bread):
    id, rule, people = "step-manhattan", "walk", 2
    why = Text(
        ko="실제 경로의 길이가 아니라 맨해튼 거리가 가장 작은 칸으로 걷습니다.",
        en="The step is chosen by Manhattan distance, not by the length of a real path.",
    )

    def next_cell(self, person: Person) -> Cell:
        if self.turn > len(self.case.stores) + self.case.side**2:
            raise Hang  # to and fro behind a closed cell
        return min(listed(beside(bit(person.cell)) & self.open), key=lambda cell: manhattan(cell, person.store))


class ReplanLate(Planning):
    id, rule, people = "replan-late", "walk", 1
    why = Text(
        ko="경로를 매분 새로 구하지 않고, 바로 다음 칸이 닫혔을 때만 다시 구합니다.",
        en="A path is found again only when its very next cell has closed, not every minute.",
    )

    def next_cell(self, person: Person) -> Cell:
        if not bit(self.paths[person][0]) & self.open:
            self.paths[person] = self.plan(person)
        return super().next_cell(person)


class StepOrder(Bread):
    id, rule, people = "step-order", "walk", 1
    why = Text(
        ko="방향의 우선순위가 상, 좌, 우, 하가 아니라 상, 좌, 하, 우입니다.",
        en="Tied steps are tried up, left, down, right instead of up, left, right, down.",
    )

    def next_cell(self, person: Person) -> Cell:
        cell, below = super().next_cell(person), step(person.cell, DOWN)
        return below if cell == step(person.cell, RIGHT) and bit(below) & self.best_steps(person) else cell


class StepReversed(Bread):
    id, rule, people = "step-reversed", "walk", 1
    why = Text(
        ko="똑같이 좋은 걸음 중 마지막 것을 골라서, 우선순위가 하, 우, 좌, 상으로 뒤집힙니다.",
        en="The last of the tied steps wins, which turns the order into down, right, left, up.",
    )

    def next_cell(self, person: Person) -> Cell:
        return max(listed(self.best_steps(person)))


class ShortInfinity(Bread):
    id, rule, people = "short-infinity", "walk", 1
    why = Text(
        ko="최소 거리의 초깃값이 너무 작아서(2n) 멀리 돌아가야 할 때 갈 칸을 찾지 못합니다.",
        en="The search for the best step starts from too small a distance (2n), and finds none on a long way round.",
    )

    def next_cell(self, person: Person) -> Cell:
        cell = super().next_cell(person)
        if nearest(person.store, bit(cell), self.open)[1] >= 2 * self.case.side:
            raise Stuck
        return cell


class PathFixed(Planning):
    id, rule = "path-fixed", "walk"
    why = Text(
        ko="베이스캠프에 들어갈 때 구한 경로를, 그 뒤에 칸이 닫혀도 그대로 따라갑니다.",
        en="The path found on entry is followed to its end, whatever closes later.",
    )


class StoreClosesAtOnce(Bread):
    id, rule, people = "store-closes-at-once", "arrive", 9
    why = Text(
        ko="모두 걷기 전에 편의점을 닫아서, 같은 분에 걷는 뒷번호 사람이 그 칸을 막힌 것으로 봅니다.",
        en="A store closes before all have walked, so later people find it closed in that same minute.",
    )

    def walk(self, person: Person) -> None:
        super().walk(person)
        if person.cell == person.store:
            self.close_store(person.store)


class StoreClosesAfterEntry(Bread):
    id, rule, people = "store-closes-after-entry", "arrive", 3
    why = Text(
        ko="새 사람이 베이스캠프를 고른 뒤에야, 그 분에 도착한 편의점을 닫습니다.",
        en="A store reached in this minute closes only after the newcomer has picked a camp.",
    )

    def play_minute(self) -> None:
        self.walk_all()
        self.enter()
        self.arrive_all()


class StoreClosesNextMinute(Bread):
    id, rule, people = "store-closes-next-minute", "arrive", 1
    why = Text(
        ko="도착을 다음 분에야 알아채서, 편의점이 1분 늦게 닫힙니다.",
        en="An arrival is noticed only in the next minute, so the store closes a minute late.",
    )

    def close_store(self, store: Cell) -> None:
        pass

    def arrive_all(self) -> None:
        self.open &= ~bits(person.store for person in self.entered if person.arrived)
        super().arrive_all()


class StoreStaysOpen(Bread):
    id, rule, people = "store-stays-open", "arrive", 1
    why = Text(ko="사람이 도착한 편의점을 닫지 않습니다.", en="A store stays open after its person has arrived.")

    def close_store(self, store: Cell) -> None:
        pass


class MinutesCapped(Bread):
    id, rule, people = "minutes-capped", "arrive", 4
    why = Text(
        ko="모두 도착할 때까지 돌지 않고 10분쯤에서 멈춥니다. 디버깅용 제한이 남은 것 같습니다.",
        en="The loop gives up after about 10 minutes, as if a cap for debugging had been left in.",
    )

    def play_minute(self) -> None:
        if self.turn > 10:
            raise Stuck
        super().play_minute()


class CampFirstFound(Bread):
    id, rule, people = "camp-first-found", "enter", 19
    why = Text(
        ko="거리가 같은 베이스캠프끼리 행과 열을 비교하지 않고, BFS가 먼저 만난 곳을 고릅니다.",
        en="The first camp that a BFS meets is taken, and equally near ones are not compared by row and column.",
    )

    def camp_for(self, store: Cell) -> Cell:
        camps = self.best_camps(store)
        return first_met(self, store, camps) if camps else super().camp_for(store)


class CampReversed(Bread):
    id, rule, people = "camp-reversed", "enter", 1
    why = Text(
        ko="거리가 같은 베이스캠프 중 행과 열이 작은 곳이 아니라 큰 곳을 고릅니다.",
        en="Of equally near camps the one with the larger row and column is taken, not the smaller.",
    )

    def camp_for(self, store: Cell) -> Cell:
        return max(listed(self.best_camps(store)))


class CampUnreachable(Bread):
    id, rule, people = "camp-unreachable", "enter", 6
    why = Text(
        ko="편의점까지 길이 없는 베이스캠프의 거리가 0이나 -1로 남아, 그곳을 가장 가깝다고 봅니다.",
        en="A camp that is cut off from the store is left at distance 0 or -1, and so looks nearest.",
    )

    def camp_for(self, store: Cell) -> Cell:
        if cut_off(self, store, self.camps):
            raise Stuck
        return super().camp_for(store)


class CampManhattan(Bread):
    id, rule, people = "camp-manhattan", "enter", 2
    why = Text(
        ko="실제 경로의 길이가 아니라 맨해튼 거리로 베이스캠프를 고릅니다.",
        en="The camp is chosen by Manhattan distance, not by the length of a real path.",
    )

    def best_camps(self, store: Cell) -> int:
        return nearest(store, self.camps, whole_board(self.case.side))[0]


class CampStaysOpen(Bread):
    id, rule, people = "camp-stays-open", "enter", 2
    why = Text(
        ko="이미 쓴 베이스캠프를 다시 고르지는 않지만, 여전히 지나갈 수 있게 둡니다.",
        en="A used camp is not picked again, but people can still walk through it.",
    )

    def close_camp(self, camp: Cell) -> None:
        self.camps &= ~bit(camp)


class EnterBeforeWalk(Bread):
    id, rule, people = "enter-before-walk", "enter", 1
    why = Text(
        ko="다른 사람들이 걷기 전에 새 사람이 베이스캠프를 고르고 닫습니다.",
        en="A minute starts with the new person taking a camp and closing it, and only then does anyone walk.",
    )

    def play_minute(self) -> None:
        self.enter()
        self.walk_all()
        self.arrive_all()

    def walk(self, person: Person) -> None:
        if person.number < self.turn:
            super().walk(person)


class StepOntoClosed(Bread):
    id, rule, people = "step-onto-closed", "closed", 3
    why = Text(
        ko="이웃 칸에서 탐색을 시작할 때, 그 칸 자체가 닫혔는지 확인하지 않습니다.",
        en="A search starts from each neighbour without a test that the neighbour itself is open.",
    )

    def best_steps(self, person: Person) -> int:
        steps = beside(bit(person.cell)) & whole_board(self.case.side)
        return nearest(person.store, steps, self.open | steps)[0]


class StepThroughClosed(Bread):
    id, rule, people = "step-through-closed", "closed", 2
    why = Text(
        ko="걷는 사람이 닫힌 칸을 피하지 않고 그대로 지나갑니다.",
        en="Walkers go straight through closed cells instead of round them.",
    )

    def best_steps(self, person: Person) -> int:
        return nearest(person.store, beside(bit(person.cell)), whole_board(self.case.side))[0]


class AnyCampCloses(Bread):
    id, rule, people = "any-camp-closes", "open", 1
    why = Text(
        ko="걷다가 지나가기만 한 베이스캠프도 닫습니다.", en="A camp closes when somebody merely walks through it."
    )

    def arrive_all(self) -> None:
        for person in self.walkers:
            if bit(person.cell) & self.camps:
                self.close_camp(person.cell)
        super().arrive_all()
