"""The reference. A step or a choice of camp costs one search, of O(length of the path) operations on bits."""

from dataclasses import dataclass

from banrye.author.grid import Cell
from banrye.core.text import Text
from banrye.problem import Game, Rule, Stuck
from banrye.problems.bread.case import Town
from banrye.problems.bread.streets import beside, bit, bits, first, nearest, whole_board

RULES = (
    Rule(
        "walk",
        Text(
            ko="매분 먼저, 격자 위의 사람들이 열린 칸만 지나는 최단 경로를 따라 자기 편의점 쪽으로 한 칸 갑니다. "
            "경로는 매분 새로 구하고, 같으면 상, 좌, 우, 하 순입니다.",
            en="A minute starts with everyone on the board taking one step along a shortest path of open cells to "
            "their store, found anew each minute. On a tie: up, left, right, down.",
        ),
    ),
    Rule(
        "arrive",
        Text(
            ko="모두 걷고 난 다음에야, 자기 편의점에 닿은 사람이 멈추고 그 칸이 닫힙니다. "
            "마지막 사람이 도착한 시각이 답입니다.",
            en="Once all have stepped, and no sooner, whoever is at their own store stops and that cell closes. "
            "The answer is the minute of the last arrival.",
        ),
    ),
    Rule(
        "enter",
        Text(
            ko="t분의 마지막에 t번 사람이 자기 편의점까지 경로가 가장 짧은 열린 베이스캠프에 들어가고, 그 칸은 바로 "
            "닫힙니다. 같으면 행이 작은 쪽, 그다음 열이 작은 쪽입니다. 걷는 것은 다음 분부터입니다.",
            en="Minute t ends with person t taking the open camp whose path to their store is shortest, which closes "
            "it. On a tie the smaller row wins, then the smaller column. They walk from the next minute on.",
        ),
    ),
    Rule(
        "closed",
        Text(
            ko="한번 닫힌 칸에는 끝까지 아무도 들어갈 수 없습니다. 닫힐 때 그 칸에 있던 사람은 걸어 나올 수 있습니다.",
            en="Nobody may ever again step onto a cell that has closed. Someone caught on it can still step off.",
        ),
    ),
    Rule(
        "open",
        Text(
            ko="그 밖에는 길을 막는 것이 없습니다. 여럿이 한 칸에 설 수 있고, 아직 열린 베이스캠프나 남의 편의점은 "
            "지나가도 닫히지 않습니다.",
            en="Every other cell can be walked on: one with people on it, an unused camp, somebody else's store. "
            "Passing through closes nothing.",
        ),
    ),
)


@dataclass(eq=False, slots=True)
class Person:
    number: int
    store: Cell
    cell: Cell
    arrived: bool = False


class Bread(Game[Town]):
    RULES = RULES
    TURN = Text(ko="분", en="minute")

    def __init__(self, case: Town) -> None:
        super().__init__(case)
        self.open = whole_board(case.side)  # sets of cells are bits: see streets.py
        self.camps = bits(case.camps)  # those not yet used
        self.entered: list[Person] = []
        self.walkers: list[Person] = []  # those of them who have not arrived

    # Deciding

    def is_over(self) -> bool:
        return len(self.entered) == len(self.case.stores) and not self.walkers

    def best_steps(self, person: Person) -> int:
        return nearest(person.store, beside(bit(person.cell)), self.open)[0]

    def next_cell(self, person: Person) -> Cell:
        """Up, left, right, down is the reading order of the four neighbours."""
        if steps := self.best_steps(person):
            return first(steps)
        n, minute, cell, store = person.number, self.turn, person.cell, person.store
        raise Stuck(
            Text(
                ko=f"{n}번 사람이 도착할 수 없습니다. {minute}분에 {cell} 칸에서 편의점 {store}까지 길이 없습니다.",
                en=f"Person {n} can never arrive: in minute {minute} no path leads from {cell} to the store {store}.",
            )
        )

    def best_camps(self, store: Cell) -> int:
        return nearest(store, self.camps, self.open)[0]

    def camp_for(self, store: Cell) -> Cell:
        if camps := self.best_camps(store):
            return first(camps)
        n = self.turn
        raise Stuck(
            Text(
                ko=f"{n}번 사람이 도착할 수 없습니다. {n}분에 편의점 {store}까지 길이 있는 베이스캠프가 없습니다.",
                en=f"Person {n} can never arrive: in minute {n} no open camp has a path to the store {store}.",
            )
        )

    # Acting

    def play(self) -> str:
        while not self.is_over():
            self.tick()
            self.turn += 1
            self.play_minute()
        return str(self.turn)

    def play_minute(self) -> None:
        self.walk_all()
        self.arrive_all()
        self.enter()

    def walk_all(self) -> None:
        for person in self.walkers:
            self.walk(person)
        self.checkpoint()

    def walk(self, person: Person) -> None:
        start, person.cell = person.cell, self.next_cell(person)
        self.emit("walk", person, start)

    def arrive_all(self) -> None:
        for person in self.walkers:
            if person.cell == person.store:
                self.arrive(person)
        self.walkers = [person for person in self.walkers if not person.arrived]
        self.checkpoint()

    def arrive(self, person: Person) -> None:
        person.arrived = True
        self.close_store(person.store)
        self.emit("arrive", person)

    def enter(self) -> None:
        if self.turn > len(self.case.stores):
            return
        store = self.case.stores[self.turn - 1]
        person = Person(self.turn, store, self.camp_for(store))
        self.entered.append(person)
        self.walkers.append(person)
        self.emit("pick", person)
        self.close_camp(person.cell)
        self.emit("enter", person)
        self.checkpoint()

    def close_store(self, store: Cell) -> None:
        self.open &= ~bit(store)

    def close_camp(self, camp: Cell) -> None:
        self.camps &= ~bit(camp)
        self.open &= ~bit(camp)

    # For testing

    def check_invariants(self) -> None:
        used = bits(self.case.camps) & ~self.camps
        reached = bits(person.store for person in self.entered if person.arrived)
        assert used.bit_count() == len(self.entered), "each person has used one camp"
        assert self.open == whole_board(self.case.side) & ~used & ~reached, "just those camps and stores are closed"
        assert all(person.cell == person.store for person in self.entered if person.arrived), "arrivals stay"
