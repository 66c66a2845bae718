"""토끼와 경주. A jump costs O(log P): bounces repeat, and what all the others earn is kept as one sum."""

from collections import Counter
from dataclasses import dataclass
from heapq import heapify, heapreplace
from random import Random

from banrye.author import *

FARTHEST, LONGEST_SIDE, HIGHEST_ID, MOST_RACES = 10**9, 100_000, 10**7, 2000
Id = Annotated[int, Int(1, HIGHEST_ID), "pid"]


class Entrant(NamedTuple):
    number: Id
    distance: Annotated[int, Int(1, FARTHEST), "d"]


class Race(NamedTuple):
    code: Annotated[int, OneOf(200)]
    jumps: Annotated[int, Int(1, 100), "K"]
    prize: Annotated[int, Int(1, 10**6), "S"]


class Stretch(NamedTuple):
    code: Annotated[int, OneOf(300)]
    number: Id
    factor: Annotated[int, Int(1, FARTHEST), "L"]


Command = Race | Stretch


class Meeting(NamedTuple):
    command_count: Annotated[int, Int(2, 4002), "Q", Text(ko="명령 수", en="commands"), TURNS]
    opening: Annotated[int, OneOf(100), "100"]
    rows: Annotated[int, Int(2, LONGEST_SIDE), "N", Text(ko="행 수", en="rows"), SAME_LINE]
    columns: Annotated[int, Int(2, LONGEST_SIDE), "M", Text(ko="열 수", en="columns")]
    rabbit_count: Annotated[int, Int(1, 2000), "P", Text(ko="토끼 수", en="rabbits")]
    entrants: Annotated[tuple[Entrant, ...], List(Entrant, "rabbit_count", distinct=["number"]), "rabbits", SAME_LINE]
    commands: Annotated[tuple[Command, ...], Rows(Either(Race, Stretch), lambda command_count: command_count - 2)]
    closing: Annotated[int, OneOf(400)]


@limit
def few_of_each(commands: tuple[Command, ...]) -> bool:
    """200과 300 명령은 각각 2,000번까지입니다.
    Commands 200 and 300 each come at most 2,000 times."""
    return Counter(map(type, commands)) <= Counter({Race: MOST_RACES, Stretch: 2000})


@measure
def jumps(commands: tuple[Command, ...]) -> int:
    """점프 수
    jumps"""
    return sum(command.jumps for command in commands if isinstance(command, Race))


@dataclass(eq=False, slots=True)
class Rabbit:
    number: int
    distance: int
    cell: Cell = (1, 1)
    jumps: int = 0
    lead: int = 0  # its score, less the points that have been shared out


def farness(cell: Cell) -> tuple[int, int]:
    """Where r + c and r are both equal, so is c."""
    return cell[0] + cell[1], cell[0]


@codetree(
    "rabit-and-race",
    Text(ko="토끼와 경주", en="Rabbits and Races"),
    limits=(10, 2.5, 80),
    checked_against=8,
    commands=True,
)
@example("5 / 100 3 5 2 10 2 20 5 / 200 6 100 / 300 10 2 / 200 3 20 / 400", answer="151")
class Rabbits(Game[Meeting]):
    TURN = Text(ko="명령", en="command")

    def __init__(self, case: Meeting) -> None:
        super().__init__(case)
        self.rabbits = {entrant.number: Rabbit(*entrant) for entrant in case.entrants}
        self.shared = 0
        self.line_up()

    def line_up(self) -> None:
        self.queue = [self.rank(rabbit) for rabbit in self.rabbits.values()]
        heapify(self.queue)

    def play(self) -> str:
        for turn, command in enumerate(self.case.commands, 2):
            self.turn = turn
            if isinstance(command, Race):
                self.race(command)
            else:
                self.stretch(command)
        self.turn = self.case.command_count
        self.emit("best", best := self.best_score())
        return str(best)

    def race(self, race: Race) -> None:
        jumpers = [self.jump(self.rabbits[self.queue[0][-1]]) for _ in range(race.jumps)]
        winner = self.winner(jumpers)
        winner.lead += race.prize
        self.emit("prize", winner, jumpers, race.prize)
        self.checkpoint("prize")

    @rule("pick")
    def rank(self, rabbit: Rabbit) -> tuple[int, ...]:
        """200: K번 동안 매번 한 마리가 뜁니다. 모든 경주를 통틀어 점프 횟수, r + c, r, c, 번호가 작은 순입니다.
        200: K times over, one rabbit jumps: the one with the fewest jumps in all races, then the least r + c, r, c
        and id."""
        r, c = rabbit.cell
        return rabbit.jumps, r + c, r, rabbit.number

    def jump(self, rabbit: Rabbit) -> Rabbit:
        self.emit("pick", rabbit)
        start, rabbit.cell = rabbit.cell, self.landing(rabbit)
        rabbit.jumps += 1
        heapreplace(self.queue, self.rank(rabbit))
        self.share(rabbit)
        self.emit("jump", rabbit, start)
        self.checkpoint("jump")
        return rabbit

    @rule("land")
    def landing(self, rabbit: Rabbit) -> Cell:
        """상하좌우로 d칸씩 간 네 칸 중 r + c, r, c가 큰 순으로 골라 갑니다.
        Of the four cells that d steps up, down, left or right lead to, it takes the greatest r + c, then r, then c."""
        (r, c), far, rows, columns = rabbit.cell, rabbit.distance, self.case.rows, self.case.columns
        row = max(self.bounced(r + far, rows), self.bounced(r - far, rows))
        column = max(self.bounced(c + far, columns), self.bounced(c - far, columns))
        return (row, c) if (row + c, row) >= (r + column, r) else (r, column)

    @rule("bounce")
    def bounced(self, place: int, side: int) -> int:
        """다음 칸이 격자 밖이면 돌아서서 반대로 갑니다. 그래서 2 × (변의 길이 - 1)칸마다 제자리입니다.
        Where the next step would leave the board it turns round, so it is back after every 2 × (side - 1) steps."""
        along = (place - 1) % (2 * side - 2)
        return along + 1 if along < side else 2 * side - 1 - along

    @rule("points")
    def share(self, jumper: Rabbit) -> None:
        """뛴 토끼만 빼고 모두가, 그 토끼가 내린 칸의 r + c점을 얻습니다. 첫 칸은 (1, 1)입니다.
        Every rabbit but the jumper earns the r + c of the cell on which it lands. The first cell is (1, 1)."""
        points = jumper.cell[0] + jumper.cell[1]
        self.shared += points
        jumper.lead -= points

    @rule("prize")
    def winner(self, jumpers: list[Rabbit]) -> Rabbit:
        """K번이 끝나면, 이번 경주에서 뛴 토끼 중 지금 선 칸의 r + c, r, c, 번호가 큰 순으로 한 마리가 S점을 얻습니다.
        After the K jumps, S goes to the rabbit that jumped in this race and now has the greatest r + c, r, c and id."""
        return max(jumpers, key=lambda rabbit: (farness(rabbit.cell), rabbit.number))

    @rule
    def stretch(self, command: Stretch) -> None:
        """300: 그 토끼의 이동 거리가 L배가 됩니다.
        300: that rabbit's distance is multiplied by L."""
        if not (rabbit := self.rabbits.get(command.number)):
            raise Stuck(Text(ko="{}번 토끼가 없습니다.", en="There is no rabbit {}.").format(command.number))
        rabbit.distance *= command.factor
        if rabbit.distance > FARTHEST:
            too_far = Text(
                ko="{}번 토끼의 이동 거리가 10억을 넘습니다.", en="The distance of rabbit {} passes a billion."
            )
            raise Stuck(too_far.format(rabbit.number))
        self.emit("stretch", rabbit)
        self.checkpoint("stretch")

    @rule("best")
    def best_score(self) -> int:
        """400: 가장 높은 점수를 출력합니다. 32비트 정수를 넘을 수 있습니다.
        400: print the highest score, which may not fit 32 bits."""
        return max(map(self.score, self.rabbits.values()))

    def score(self, rabbit: Rabbit) -> int:
        return self.shared + rabbit.lead

    def check_invariants(self) -> None:
        rabbits = self.rabbits.values()
        assert sorted(self.queue) == sorted(map(self.rank, rabbits)), "the queue is up to date"
        assert all(0 < r.cell[0] <= self.case.rows and 0 < r.cell[1] <= self.case.columns for r in rabbits)


# Inputs


def meeting(rows: int, columns: int, entrants: Sequence[Entrant], commands: Sequence[Command]) -> Meeting:
    return Meeting(len(commands) + 2, 100, rows, columns, len(entrants), tuple(entrants), tuple(commands), 400)


@generator
def close_races(draw: Draw) -> Meeting:
    """Only the best score is printed, so large and unequal prizes are what shows who won each."""
    rng = draw.rng
    sizes = {"small": (6, 4, 4, 6), "medium": (20, 10, 12, 20), "max": (LONGEST_SIDE, 60, 60, 100)}
    longest, most_rabbits, most_commands, most_jumps = sizes[draw.size]
    rows, columns = (rng.randint(2, rng.choice((longest, min(longest, 8)))) for _ in range(2))
    count, farthest = rng.randint(1 + (rng.random() < 0.9), most_rabbits), FARTHEST if draw.size == "max" else 300
    numbers = rng.sample(range(1, count + 1 if draw.size == "small" else HIGHEST_ID + 1), count)
    reach = rng.choice((3, max(rows, columns), 4 * max(rows, columns), farthest if draw.size == "max" else 12))
    distances = {number: rng.randint(1, reach) for number in numbers}
    entrants, commands = [Entrant(*entry) for entry in distances.items()], list[Command]()
    for at in range(rng.randint(1, most_commands)):
        if at and rng.random() < 0.3:
            number = rng.choice(numbers)
            commands.append(Stretch(300, number, factor := rng.randint(1, min(farthest // distances[number], 5))))
            distances[number] *= factor
        else:
            commands.append(Race(200, rng.randint(1, most_jumps), rng.randint(1, rng.choice((9, 99, 999)))))
    return meeting(rows, columns, entrants, commands)


def long_meeting(side: int, rabbits: int, farthest: int, races: int, jumps: range) -> Meeting:
    rng = Random(0)
    entrants = [Entrant(number, rng.randint(1, farthest)) for number in rng.sample(range(1, HIGHEST_ID + 1), rabbits)]
    distances, commands = dict(entrants), list[Command]()
    for number, _ in rng.choices(entrants, k=races):
        factor = rng.randint(1, farthest // distances[number])
        distances[number] *= factor
        commands += Race(200, rng.choice(jumps), rng.randint(1, 10**6)), Stretch(300, number, factor)
    return meeting(side, side - 1, entrants, commands)


@worst(FARTHEST)
def far_jumps(n: int) -> Meeting:
    """작은 격자에서 점프 100번, 이동 거리는 최대 {n:,}
    100 jumps on a small board, over distances of up to {n:,}"""
    return long_meeting(10, 5, n, 5, range(20, 21))


@worst(MOST_RACES, judged=1000)  # accepted Python that builds a new heap for each race survives no more
def many_races(n: int) -> Meeting:
    """토끼 {n:,}마리와 경주 {n:,}번
    {n:,} rabbits and as many races"""
    return long_meeting(LONGEST_SIDE, n, FARTHEST, n, range(1, 101))


@edges
def extremes() -> Iterator[Meeting]:
    yield meeting(2, 2, [Entrant(HIGHEST_ID, 1)], [Stretch(300, HIGHEST_ID, FARTHEST), Race(200, 1, 10**6)])
    herd = [Entrant(number, LONGEST_SIDE - 1) for number in range(1, 21)]
    yield meeting(LONGEST_SIDE, LONGEST_SIDE, herd, [Race(200, 100, 10**6)] * 200)  # a score past 32 bits


@moves
def simpler_meetings(case: Meeting) -> Iterator[Meeting]:
    rows, columns, entrants, commands = case.rows, case.columns, case.entrants, case.commands
    rank = {number: at for at, (number, _) in enumerate(sorted(entrants), 1)}
    ranked = [c._replace(number=rank[c.number]) if isinstance(c, Stretch) else c for c in commands]
    yield meeting(rows, columns, [Entrant(rank[number], distance) for number, distance in entrants], ranked)
    for kept in fewer(entrants):
        left = dict(kept)
        yield meeting(rows, columns, kept, [c for c in commands if isinstance(c, Race) or c.number in left])
    for at, c in enumerate(commands[:30]):
        if isinstance(c, Stretch):  # as if it had been that long from the start
            longer = [Entrant(number, far * c.factor if number == c.number else far) for number, far in entrants]
            yield meeting(rows, columns, longer, commands[:at] + commands[at + 1 :])


# Mistakes, in the order of the rules


@mistake("pick", people=1)
class JumpsForgotten(Rabbits):
    """경주가 시작될 때마다 점프 횟수를 0으로 되돌립니다.
    Each race starts with every count of jumps back at 0."""

    def race(self, race: Race) -> None:
        for rabbit in self.rabbits.values():
            rabbit.jumps = 0
        self.line_up()
        super().race(race)


@mistake("points", Rabbits.race, people=1)
def scores_forgotten(game: Rabbits, race: Race) -> None:
    """점수를 공통 합과 토끼별 차이로 나눠 두고, 경주마다 그 차이를 0으로 되돌립니다.
    Scores are kept as a shared sum and each rabbit's difference, and each race sets the differences back to 0."""
    for rabbit in game.rabbits.values():
        rabbit.lead = 0
    Rabbits.race(game, race)


@mistake("prize", people=2, accepted=True)
class OldCellWins(Rabbits):
    """한 경주에서 여러 번 뛴 토끼를, 지금 선 칸이 아니라 거쳐 간 칸 중 가장 먼 칸으로 비교합니다.
    A rabbit that jumps several times in a race competes for the prize with its farthest landing, not its last."""

    def race(self, race: Race) -> None:
        self.landings: list[tuple[tuple[int, int], int]] = []
        super().race(race)

    def share(self, jumper: Rabbit) -> None:
        self.landings.append((farness(jumper.cell), jumper.number))
        super().share(jumper)

    def winner(self, jumpers: list[Rabbit]) -> Rabbit:
        return self.rabbits[max(self.landings)[1]]


@mistake("prize", people=1)
class TakeOffWins(OldCellWins):
    """S점을 줄 토끼를 뛰기 전에 서 있던 칸으로 고릅니다.
    The prize goes by the cells from which the rabbits jumped."""

    def landing(self, rabbit: Rabbit) -> Cell:
        self.landings.append((farness(rabbit.cell), rabbit.number))
        return super().landing(rabbit)

    def share(self, jumper: Rabbit) -> None:
        Rabbits.share(self, jumper)


@mistake(Rabbits.winner, people=1)
def anyone_wins(game: Rabbits, jumpers: list[Rabbit]) -> Rabbit:
    """이번 경주에서 뛰지 않은 토끼도 S점을 받을 수 있습니다.
    A rabbit that did not jump in this race can win its prize."""
    return Rabbits.winner(game, list(game.rabbits.values()))


@mistake(Rabbits.winner, people=2, accepted=True)
def lower_id_wins(game: Rabbits, jumpers: list[Rabbit]) -> Rabbit:
    """같은 칸에 선 토끼들 중 번호가 작은 쪽에 S점을 줍니다.
    Among rabbits on the same cell, the prize goes to the lower id."""
    return max(jumpers, key=lambda rabbit: (farness(rabbit.cell), -rabbit.number))


@mistake(Rabbits.winner, people=1)
def must_lead_in_all(game: Rabbits, jumpers: list[Rabbit]) -> Rabbit:
    """S점의 기준을 차례로 보지 않고, r, c, 번호가 모두 앞선 토끼만 1등을 바꿉니다.
    The prize's criteria are not taken in turn: a rabbit takes the lead only if it is behind in none of r, c and id."""
    best, *others = [rabbit for rabbit in game.rabbits.values() if rabbit in jumpers]
    for rabbit in others:
        if rabbit.cell[0] >= best.cell[0] and rabbit.cell[1] >= best.cell[1] and rabbit.number >= best.number:
            best = rabbit
    return best


@mistake("prize", people=1)
class PrizeEachJump(OldCellWins):
    """S점을 경주가 끝날 때 한 번이 아니라 점프마다 줍니다.
    The prize is given after every jump, not once after the race."""

    def race(self, race: Race) -> None:
        self.landings = []
        for _ in range(race.jumps):
            Rabbits.race(self, race._replace(jumps=1))


@mistake(Rabbits.best_score, people=1, accepted=True)
def best_starts_too_high(game: Rabbits) -> int:
    """공통 합과의 차이는 모두 음수일 수 있는데, 그 최댓값을 -1에서부터 찾습니다.
    The greatest difference from the shared sum is sought from -1 up, though all may be lower."""
    return max(Rabbits.best_score(game), game.shared - 1)


@mistake("best", Rabbits.score, people=1, languages=("cpp", "c", "java"))
def score_overflows(game: Rabbits, rabbit: Rabbit) -> int:
    """점수를 32비트 int에 담아 값이 넘칩니다.
    Scores are kept in a 32-bit int, and overflow."""
    return max(int32(Rabbits.score(game, rabbit)), 0)


# What happens at a meeting

SEVERAL_RACES = situation(
    "pick",
    lambda commands: sum(isinstance(command, Race) for command in commands) > 1,
    ko="경주가 두 번 이상 열릴 때",
    en="there are several races",
)
PICKED_BY_ROW = situation("pick", ko="뛸 토끼가 r로 정해질 때", en="r decides who jumps")
PICKED_BY_ID = situation("pick", ko="이미 뛴 토끼들 중 뛸 토끼가 번호로 정해질 때", en="ids decide who jumps again")
LANDING_TIE = situation("land", ko="r + c가 가장 큰 칸이 둘일 때", en="two landings tie on r + c")
BOUNCES = situation("bounce", ko="이동 거리가 변의 길이 이상일 때", en="a distance is a side or more")
FULL_LAP = situation(
    "bounce", ko="이동 거리가 격자를 왕복할 만큼 길 때", en="a distance goes across the board and back"
)
JUMPS_TWICE = situation("prize", ko="한 토끼가 한 경주에서 여러 번 뛸 때", en="a rabbit jumps twice in one race")
IDLER_AHEAD = situation("prize", ko="뛰지 않은 토끼가 가장 멀리 있을 때", en="the farthest rabbit sat the race out")
PRIZE_TIE = situation("prize", ko="S점을 다투는 토끼들의 r + c가 같을 때", en="rabbits tie on r + c for the prize")
JUMPS_STRETCHED = situation("stretch", ko="이동 거리가 바뀐 토끼가 뛸 때", en="a rabbit jumps a changed distance")


class RabbitsView(View[Rabbits]):
    def scene(self) -> Scene:
        game = self.game
        rows = [list(map(str, (r.number, r.distance, r.cell, r.jumps, game.score(r)))) for r in game.rabbits.values()]
        header = Text("토끼", "rabbit"), same("d"), Text("위치", "cell"), Text("점프", "jumps"), Text("점수", "score")
        return Scene(table=Table(header, rows))

    def watched(self) -> list[Watched]:
        rabbits = self.game.rabbits.values()
        return [
            Watched(Text(ko="토끼의 위치", en="rabbits' cells"), {rabbit.number: rabbit.cell for rabbit in rabbits}),
            Watched(Text(ko="점수", en="scores"), {rabbit.number: self.game.score(rabbit) for rabbit in rabbits}),
        ]

    def on_pick(self, rabbit: Rabbit) -> Told:
        said = Text(ko="토끼 {0}번이 뛸 차례입니다.", en="It is the turn of rabbit {0}.")
        first, *behind = sorted(self.game.queue[:3])
        if not behind:
            return Told("pick", said.format(rabbit.number))
        decider = next(at for at, (own, other) in enumerate(zip(first, behind[0])) if own != other)
        self.note(PICKED_BY_ROW, decider == 2)
        self.note(PICKED_BY_ID, decider == 3 and rabbit.jumps)
        why = Text("점프 횟수", "count of jumps"), same("r + c"), same("r"), Text("번호", "id")
        said &= Text(ko="{1}번보다 {2} 값이 작습니다.", en="Its {2} is lower than that of rabbit {1}.")
        return Told("pick", said.format(rabbit.number, behind[0][-1], why[decider]))

    def on_jump(self, rabbit: Rabbit, start: Cell) -> Told:
        game, (r, c), far = self.game, start, rabbit.distance
        cells = [(game.bounced(r + way, game.case.rows), c) for way in (-far, far)]
        cells += [(r, game.bounced(c + way, game.case.columns)) for way in (-far, far)]
        side = min(game.case.rows, game.case.columns)
        self.note(LANDING_TIE, any(cell != rabbit.cell and sum(cell) == sum(rabbit.cell) for cell in cells))
        self.note(BOUNCES, far >= side)
        self.note(FULL_LAP, far >= 2 * (side - 1))
        self.note(JUMPS_STRETCHED, (rabbit.number, far) not in game.case.entrants)
        said = Text(
            ko="상하좌우 {} 중 {} 칸에 내립니다. 다른 토끼들은 {}점씩 얻습니다.",
            en="Up, down, left and right give {}. It lands on {}, and each other rabbit earns {}.",
        )
        return Told("land", said.format(commas(cells), rabbit.cell, sum(rabbit.cell)))

    def on_prize(self, winner: Rabbit, jumpers: list[Rabbit], prize: int) -> Told:
        self.note(JUMPS_TWICE, len(set(jumpers)) < len(jumpers))
        self.note(IDLER_AHEAD, any(farness(r.cell) > farness(winner.cell) for r in self.game.rabbits.values()))
        self.note(PRIZE_TIE, any(r is not winner and sum(r.cell) == sum(winner.cell) for r in jumpers))
        said = Text(ko="{0} 칸에 있는 토끼 {1}번이 {2}점을 받습니다.", en="Rabbit {1}, on {0}, wins the prize of {2}.")
        return Told("prize", said.format(winner.cell, winner.number, prize))

    def on_stretch(self, rabbit: Rabbit) -> Told:
        said = Text(ko="토끼 {}번의 이동 거리는 이제 {}입니다.", en="The distance of rabbit {} is now {}.")
        return Told("stretch", said.format(rabbit.number, rabbit.distance))

    def on_best(self, score: int) -> Told:
        return Told("best", Text(ko="가장 높은 점수는 {}점입니다.", en="The highest score is {}.").format(score))
