"""What happens in some games and not in others.

Only the last arrival is printed, so most wrong steps never show. Some situations therefore also ask whether the game
would have ended at another minute had the thing gone otherwise.
"""

from functools import lru_cache

from banrye.author.grid import Cell, manhattan
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.bread import mistakes
from banrye.problems.bread.case import Town
from banrye.problems.bread.rules import Bread, Person
from banrye.problems.bread.streets import beside, bit, bits, first, listed, nearest, whole_board


@lru_cache(maxsize=32)
def outcome(rules: type[Bread], case: Town) -> str:
    return rules(case).outcome()


def matters(game: Bread, *others: type[Bread]) -> bool:
    """Whether any of these other rules would change the answer."""
    return any(outcome(other, game.case) != outcome(Bread, game.case) for other in others)


def path_length(game: Bread, person: Person) -> int:
    """Off a closed cell too."""
    return nearest(person.store, bit(person.cell), game.open | bit(person.cell))[1]


def tied_steps(game: Bread, person: Person, start: Cell) -> list[Cell]:
    """Just after a step: the other cells that were as good."""
    best = listed(nearest(person.store, beside(bit(start)), game.open)[0])
    return [cell for cell in best if cell != person.cell] if person.cell in best else []


def tied_camps(game: Bread, person: Person) -> list[Cell]:
    """Just after a pick: the other camps that were as near."""
    best = listed(nearest(person.store, game.camps, game.open)[0])
    return [cell for cell in best if cell != person.cell] if person.cell in best else []


def others_on(game: Bread, person: Person) -> bool:
    return any(other is not person and other.cell == person.cell for other in game.walkers)


@situation(
    "walk", on="walk", when=Text(ko="똑같이 좋은 걸음이 여럿일 때", en="a person has several equally good steps")
)
def step_tie(game: Bread, person: Person, start: Cell) -> bool:
    return bool(tied_steps(game, person, start))


@situation(
    "walk",
    on="walk",
    when=Text(ko="똑같이 좋은 걸음 중 어느 쪽인지에 답이 달렸을 때", en="a tie between steps decides the answer"),
)
def step_tie_decides(game: Bread, person: Person, start: Cell) -> bool:
    rivals = mistakes.StepReversed, mistakes.StepOrder, mistakes.StepFromStore
    return bool(tied_steps(game, person, start)) and matters(game, *rivals)


@situation(
    "walk",
    on="walk",
    when=Text(ko="편의점에서 멀어지는 쪽으로 돌아가야 할 때", en="a person must step away to get round"),
)
def steps_away(game: Bread, person: Person, start: Cell) -> bool:
    return manhattan(person.cell, person.store) > manhattan(start, person.store)


@situation(
    "walk",
    on="walk",
    when=Text(
        ko="편의점까지 길이 없는 열린 칸이 옆에 있을 때", en="an open cell beside a person has no path to the store"
    ),
)
def dead_end_beside(game: Bread, person: Person, start: Cell) -> bool:
    return mistakes.cut_off(game, person.store, beside(bit(start)) & game.open)


@situation(
    "walk",
    on="end",
    when=Text(ko="걷는 도중에 길이 닫혀 답이 달라질 때", en="a path closes during a walk, and that decides the answer"),
)
def path_closes(game: Bread) -> bool:
    return matters(game, mistakes.PathFixed)


@situation("walk", on="walk", when=Text(ko="남은 길이 2n칸 이상일 때", en="2n or more steps remain"))
def long_way(game: Bread, person: Person, start: Cell) -> bool:
    return path_length(game, person) >= 2 * game.case.side


@situation("arrive", on="arrive", when=Text(ko="같은 분에 여럿이 도착할 때", en="several people arrive in one minute"))
def arrive_together(game: Bread, person: Person) -> bool:
    return sum(other.arrived for other in game.walkers) > 1


@situation(
    "arrive",
    on="arrive",
    when=Text(ko="앞번호 사람이 아직 걷는데 누군가 도착할 때", en="a person arrives before one who entered earlier"),
)
def overtakes(game: Bread, person: Person) -> bool:
    return any(other.number < person.number and other.cell != other.store for other in game.walkers)


@situation(
    "arrive", on="arrive", when=Text(ko="m번 사람이 마지막 도착이 아닐 때", en="person m is not the last to arrive")
)
def last_is_not_m(game: Bread, person: Person) -> bool:
    return person.number == len(game.case.stores) and not all(other.arrived for other in game.walkers)


@situation(
    "arrive",
    on="pick",
    when=Text(ko="앞사람이 모두 도착한 뒤에 새 사람이 들어올 때", en="a person enters after all before have arrived"),
)
def enters_empty_board(game: Bread, person: Person) -> bool:
    return person.number > 1 and len(game.walkers) == 1


@situation(
    "arrive",
    on="end",
    when=Text(
        ko="편의점이 닫히는 바로 그 분에 다른 사람의 길이 그 칸을 지나서 답이 달라질 때",
        en="a path through a store, in the very minute in which it closes, decides the answer",
    ),
)
def store_closes_on_path(game: Bread) -> bool:
    return matters(game, mistakes.StoreClosesAtOnce)


@situation(
    "arrive",
    on="end",
    when=Text(
        ko="방금 닫힌 편의점 때문에 고를 베이스캠프와 답이 달라질 때",
        en="a store that has just closed changes the newcomer's camp, and the answer",
    ),
)
def store_changes_camp(game: Bread) -> bool:
    return matters(game, mistakes.StoreClosesAfterEntry)


@situation(
    "arrive",
    on="pick",
    when=Text(
        ko="아직 걷는 사람이 있는데, 방금 닫힌 편의점 때문에 고를 베이스캠프가 달라질 때",
        en="a store that has just closed changes the newcomer's camp while others still walk",
    ),
)
def store_changes_camp_among_walkers(game: Bread, person: Person) -> bool:
    reached = bits(other.store for other in game.entered if other.arrived)
    camp = first(nearest(person.store, game.camps, game.open | reached)[0])
    return len(game.walkers) > 1 and camp != person.cell and matters(game, mistakes.StoreClosesAfterEntry)


@situation("arrive", on="end", when=Text(ko="10분 넘게 걸릴 때", en="the game lasts more than 10 minutes"))
def long_game(game: Bread) -> bool:
    return game.turn > 10


@situation("enter", on="pick", when=Text(ko="가장 가까운 베이스캠프가 여럿일 때", en="camps tie for nearest"))
def camp_tie(game: Bread, person: Person) -> bool:
    return bool(tied_camps(game, person))


@situation(
    "enter",
    on="pick",
    when=Text(ko="거리가 같은 베이스캠프 중 어느 곳인지에 답이 달렸을 때", en="a tie between camps decides the answer"),
)
def camp_tie_decides(game: Bread, person: Person) -> bool:
    return bool(tied_camps(game, person)) and matters(game, mistakes.CampReversed, mistakes.CampFirstFound)


@situation(
    "enter",
    on="pick",
    when=Text(ko="가장 가까운 베이스캠프들의 행까지 같을 때", en="the nearest camps tie on row as well"),
)
def camp_tie_in_row(game: Bread, person: Person) -> bool:
    return any(camp[0] == person.cell[0] for camp in tied_camps(game, person))


@situation(
    "enter",
    on="pick",
    when=Text(ko="편의점까지 길이 없는 베이스캠프가 남아 있을 때", en="an unused camp has no path to the store"),
)
def camp_cut_off(game: Bread, person: Person) -> bool:
    return mistakes.cut_off(game, person.store, game.camps)


@situation(
    "enter",
    on="pick",
    when=Text(ko="닫힌 칸 때문에 고를 베이스캠프가 달라질 때", en="closed cells change which camp is nearest"),
)
def camp_behind_closed(game: Bread, person: Person) -> bool:
    return first(nearest(person.store, game.camps, whole_board(game.case.side))[0]) != person.cell


@situation(
    "enter", on="pick", when=Text(ko="더 가까운 베이스캠프를 앞사람이 이미 썼을 때", en="a nearer camp is already used")
)
def camp_taken(game: Bread, person: Person) -> bool:
    every_camp = bits(game.case.camps)
    return not nearest(person.store, every_camp, game.open | every_camp)[0] & game.camps


@situation("enter", on="start", when=Text(ko="사람 수 m이 n보다 클 때", en="there are more people than rows (m > n)"))
def more_people_than_rows(game: Bread) -> bool:
    return len(game.case.stores) > game.case.side


@situation(
    "closed",
    on="end",
    when=Text(ko="닫힌 베이스캠프를 피해 가느라 답이 달라질 때", en="a closed camp in the way decides the answer"),
)
def camp_in_the_way(game: Bread) -> bool:
    return matters(game, mistakes.CampStaysOpen)


@situation(
    "closed",
    on="end",
    when=Text(ko="닫힌 편의점을 피해 가느라 답이 달라질 때", en="a closed store in the way decides the answer"),
)
def store_in_the_way(game: Bread) -> bool:
    return matters(game, mistakes.StoreStaysOpen)


@situation(
    "closed", on="arrive", when=Text(ko="다른 사람이 서 있는 편의점이 닫힐 때", en="a store closes under somebody else")
)
def store_closes_underfoot(game: Bread, person: Person) -> bool:
    return others_on(game, person)


@situation(
    "closed",
    on="enter",
    when=Text(ko="다른 사람이 서 있는 베이스캠프가 닫힐 때", en="a camp closes under somebody else"),
)
def camp_closes_underfoot(game: Bread, person: Person) -> bool:
    return others_on(game, person)


@situation("open", on="walk", when=Text(ko="두 사람이 한 칸에 설 때", en="two people share a cell"))
def shares_cell(game: Bread, person: Person, start: Cell) -> bool:
    return any(other.number < person.number and other.cell == person.cell for other in game.walkers)


@situation("open", on="walk", when=Text(ko="아직 열린 베이스캠프를 지나갈 때", en="a person crosses an unused camp"))
def crosses_camp(game: Bread, person: Person, start: Cell) -> bool:
    return bool(bit(person.cell) & game.camps)


@situation("open", on="walk", when=Text(ko="남의 편의점을 지나갈 때", en="a person crosses somebody else's store"))
def crosses_store(game: Bread, person: Person, start: Cell) -> bool:
    return person.cell != person.store and person.cell in game.case.stores
