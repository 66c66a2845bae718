"""산타의 선물 공장 2. Gifts are linked to their neighbours, so a run of any length moves by changing its two ends."""

from collections import defaultdict
from itertools import islice
from random import Random

from banrye.author import *

MOST, MOST_SPLITS = 100_000, 100
NOTHING = -1
Source = Annotated[int, Int(1, "belt_count"), "m_src"]
Target = Annotated[int, Int(1, "belt_count"), "m_dst"]


class MoveAll(NamedTuple):
    code: Annotated[int, OneOf(200)]
    source: Source
    target: Target


class SwapFronts(NamedTuple):
    code: Annotated[int, OneOf(300)]
    source: Source
    target: Target


class Split(NamedTuple):
    code: Annotated[int, OneOf(400)]
    source: Source
    target: Target


class AskGift(NamedTuple):
    code: Annotated[int, OneOf(500)]
    gift: Annotated[int, Index(1, "gift_count"), "p_num"]


class AskBelt(NamedTuple):
    code: Annotated[int, OneOf(600)]
    belt: Annotated[int, Int(1, "belt_count"), "b_num"]


Move = MoveAll | SwapFronts | Split
Command = Move | AskGift | AskBelt


class Shift(NamedTuple):
    command_count: Annotated[int, Int(1, MOST), "q", Text(ko="명령 수", en="commands"), TURNS]
    code: Annotated[int, OneOf(100), "100"]
    belt_count: Annotated[int, Int(2, MOST), "n", Text(ko="벨트 수", en="belts"), SAME_LINE]
    gift_count: Annotated[int, Int(1, MOST), "m", Text(ko="선물 수", en="gifts")]
    places: Annotated[tuple[int, ...], List(Int(1, "belt_count"), "gift_count"), "B_NUM", SAME_LINE]
    commands: Annotated[
        tuple[Command, ...],
        Rows(Either(MoveAll, SwapFronts, Split, AskGift, AskBelt), lambda command_count: command_count - 1),
    ]


class Run(NamedTuple):
    """Gifts in a row: all those of a belt, or some on their way to another."""

    first: int = NOTHING
    last: int = NOTHING
    size: int = 0


EMPTY = Run()


@limit
def belts_differ(commands: tuple[Command, ...]) -> bool:
    """m_src와 m_dst는 달라야 합니다.
    m_src and m_dst must differ."""
    return all(command.source != command.target for command in commands if isinstance(command, Move))


@limit
def few_splits(commands: tuple[Command, ...]) -> bool:
    """400 명령은 100번까지입니다.
    Command 400 comes at most 100 times."""
    return list(map(type, commands)).count(Split) <= MOST_SPLITS


EXAMPLE_START = "100 4 6 1 2 2 2 1 4 / 200 2 4 / 300 2 4 / 400 4 2 / 500 6 / 500 5 / 600 1 / 600 3"


@codetree(
    "santa-gift-factory-2",
    Text(ko="산타의 선물 공장 2", en="Santa's Gift Factory 2"),
    limits=(2, 1, 120),
    checked_against=6,
    commands=True,
)
@example(f"8 / {EXAMPLE_START}", answer="4 / 3 / 2 / 2 / -1 / 17 / -3")
@example(
    f"16 / {EXAMPLE_START} / 200 4 1 / 200 1 2 / 300 1 3 / 300 2 3 / 500 2 / 500 3 / 600 2 / 600 3",
    answer="4 / 3 / 2 / 2 / -1 / 17 / -3 / 4 / 6 / 0 / 1 / 1 / 9 / 25 / 15",
)
@example(
    "10 / 100 4 8 1 4 2 2 3 3 4 4 / 200 1 4 / 300 4 1 / 200 2 1 / 500 7 / 600 4 / 400 3 2 / 500 5 / 200 2 1 / 600 1",
    answer="4 / 1 / 3 / 18 / 27 / 1 / -3 / 4 / 19",
)
class Factory(Game[Shift]):
    TURN = Text(ko="명령", en="command")

    def __init__(self, case: Shift) -> None:
        super().__init__(case)
        self.belts: dict[int, Run] = defaultdict(Run)
        self.ahead = [NOTHING] * (case.gift_count + 1)
        self.behind = self.ahead.copy()
        self.answers: list[int] = []
        for gift in range(case.gift_count, 0, -1):
            self.put(Run(gift, gift, 1), case.places[gift - 1])

    def play(self) -> str:
        self.turn = 1
        for turn, command in enumerate(self.case.commands, 2):
            self.turn = turn
            match command:
                case AskGift():
                    self.ask_gift(command.gift)
                case AskBelt():
                    self.ask_belt(command.belt)
                case _:
                    self.move(command)
            self.checkpoint()
        return "\n".join(map(str, self.answers))

    def move(self, command: Move) -> None:
        _, source, target = command
        sizes = self.belts[source].size, self.belts[target].size
        match command:
            case MoveAll():
                self.move_all(source, target)
            case SwapFronts():
                self.swap_fronts(source, target)
            case Split():
                self.split(source, target)
        self.answers.append(self.belts[target].size)
        self.emit("move", command, *sizes)

    def gifts_on(self, belt: int) -> Iterator[int]:
        gift = self.belts[belt].first
        for _ in range(self.belts[belt].size):
            yield gift
            gift = self.behind[gift]

    def take(self, size: int, belt: int) -> Run:
        """That many gifts from the front, or all if there are no more."""
        whole = self.belts[belt]
        if size >= whole.size:
            return self.belts.pop(belt)
        if not size:
            return EMPTY
        last = whole.first
        for _ in range(size - 1):
            last = self.behind[last]
        rest = self.belts[belt] = Run(self.behind[last], whole.last, whole.size - size)
        self.behind[last] = self.ahead[rest.first] = NOTHING
        return Run(whole.first, last, size)

    def put(self, run: Run, belt: int) -> None:
        """In front of what is there."""
        rest = self.belts[belt]
        if run.size and rest.size:
            self.behind[run.last], self.ahead[rest.first] = rest.first, run.last
            self.belts[belt] = Run(run.first, rest.last, run.size + rest.size)
        elif run.size:
            self.belts[belt] = run

    @rule("move")
    def move_all(self, source: int, target: int) -> None:
        """200: m_src의 선물이 모두 순서 그대로 m_dst의 앞에 놓입니다. 200, 300, 400은 늘 m_dst의 선물 수를 출력합니다.
        200: all gifts of m_src go to the front of m_dst, in order. 200, 300 and 400 always print the size of m_dst."""
        self.put(self.take(MOST, source), target)

    @rule("swap")
    def swap_fronts(self, source: int, target: int) -> None:
        """300: 두 벨트의 맨 앞 선물을 맞바꿉니다. 한쪽이 비었으면 다른 쪽의 맨 앞 선물만 넘어갑니다.
        300: the two belts trade their first gifts. If one is empty, the other's first gift just moves over."""
        from_source, from_target = self.take(1, source), self.take(1, target)
        self.put(from_source, target)
        self.put(from_target, source)

    @rule
    def split(self, source: int, target: int) -> None:
        """400: m_src의 앞쪽 절반(내림)이 순서 그대로 m_dst의 앞에 놓입니다. 선물이 하나면 옮기지 않습니다.
        400: the front half of m_src, rounded down, goes to the front of m_dst, in order. A lone gift stays."""
        self.put(self.take(self.belts[source].size // 2, source), target)

    @rule("gift")
    def ask_gift(self, gift: int) -> None:
        """500: 앞 선물 a, 뒤 선물 b로 a + 2b를 출력합니다. 없는 쪽은 -1입니다. 처음에는 번호가 작은 선물이 앞입니다.
        500: print a + 2b for the gifts a ahead and b behind, each -1 if there is none. Lower numbers start ahead."""
        self.answers.append(self.ahead[gift] + 2 * self.behind[gift])
        self.emit("gift", gift)

    @rule("belt")
    def ask_belt(self, belt: int) -> None:
        """600: 맨 앞 선물 a, 맨 뒤 선물 b, 선물 수 c로 a + 2b + 3c를 출력합니다. 빈 벨트는 a와 b가 -1입니다.
        600: print a + 2b + 3c for the belt's first gift a, last gift b and size c. If it is empty, a and b are -1."""
        first, last, size = self.belts[belt]
        self.answers.append(first + 2 * last + 3 * size)
        self.emit("belt", belt)

    def check_invariants(self) -> None:
        for belt, run in self.belts.items():
            row = [NOTHING, *self.gifts_on(belt), NOTHING]
            assert (run.first, run.last) == (row[1], row[-2]), "each belt knows its ends"
            assert [(self.ahead[gift], self.behind[gift]) for gift in row[1:-1]] == list(zip(row, row[2:]))
        assert sum(run.size for run in self.belts.values()) == self.case.gift_count, "no gift is lost"


# Inputs

MOVES: dict[int, type[Move]] = {200: MoveAll, 300: SwapFronts, 400: Split}


def shift(belts: int, places: Sequence[int], commands: Sequence[Command]) -> Shift:
    return Shift(len(commands) + 1, 100, belts, len(places), tuple(places), tuple(commands))


def random_shift(rng: Random, belts: int, used: Sequence[int], gifts: int, codes: Sequence[int]) -> Shift:
    """Only the `used` belts ever hold a gift."""
    commands = list[Command]()
    for code, at, step in zip(codes, *(rng.choices(range(low, len(used)), k=len(codes)) for low in (0, 1))):
        if code in MOVES:
            commands.append(MOVES[code](code, used[at], used[at - step]))
        else:
            commands.append(AskGift(500, rng.randint(1, gifts)) if code == 500 else AskBelt(600, used[at]))
    return shift(belts, rng.choices(used, k=gifts), commands)


@generator
def few_gifts(draw: Draw) -> Shift:
    """Links go wrong on belts of no gift, one or two, and only later questions show it."""
    rng = draw.rng
    sizes = {"small": (4, 7, 10), "medium": (8, 30, 80), "max": (300, 1000, 3000)}
    belts, gifts, length = (rng.randint(1 + most // 4, most) for most in sizes[draw.size])
    gifts = rng.choice((gifts, gifts, rng.randint(1, belts)))
    codes = rng.choices((200, 300, 400, 500, 600), [*rng.choices((1, 3), k=3), 2, 2], k=length)
    for at in [at for at, code in enumerate(codes) if code == 400][MOST_SPLITS:]:
        codes[at] = 300
    return random_shift(rng, belts, range(1, belts + 1), gifts, codes + rng.choices((500, 600), k=rng.randint(1, 3)))


def long_shift(n: int, used: int, odds: tuple[int, int, int, int]) -> Shift:
    rng, belts = Random(0), max(n, 2)
    codes = rng.choices((200, 300, 500, 600), odds, k=n - 1)
    codes[:: MOST // 10] = [400] * len(codes[:: MOST // 10])
    return random_shift(rng, belts, range(belts - min(used, belts) + 1, belts + 1), n, codes)


@worst(MOST)
def two_long_belts(n: int) -> Shift:
    """벨트, 선물, 명령이 {n:,}개씩, 선물은 모두 두 벨트 위에
    {n:,} belts, gifts and commands, with all the gifts on two of the belts"""
    return long_shift(n, 2, (3, 2, 3, 2))


@worst(MOST, judged=20_000)
def many_short_belts(n: int) -> Shift:
    """벨트, 선물, 명령이 {n:,}개씩, 선물은 고르게 흩어져 있음
    {n:,} belts, gifts and commands, with the gifts spread evenly"""
    return long_shift(n, n + 1, (2, 2, 5, 1))


@moves
def smaller_shifts(case: Shift) -> Iterator[Shift]:
    """Without a belt; and with the first move left out, and each gift starting where that puts it."""
    for kept in fewer(range(1, case.belt_count + 1), 2):
        number = defaultdict(int, {belt: at for at, belt in enumerate(kept, 1)})
        commands = [AskBelt(600, number[c.belt]) if isinstance(c, AskBelt) else c for c in case.commands]
        commands = [type(c)(c.code, number[c.source], number[c.target]) if isinstance(c, Move) else c for c in commands]
        yield shift(len(kept), [number[belt] or 1 for belt in case.places], list(filter(all, commands)))
    if case.commands and isinstance(first := case.commands[0], Move):
        game = Factory(case)
        game.move(first)
        places = {gift: belt for belt in sorted(game.belts) for gift in game.gifts_on(belt)}
        number = defaultdict(int, {gift: at for at, gift in enumerate(places, 1)})
        commands = [AskGift(500, number[c.gift]) if isinstance(c, AskGift) else c for c in case.commands[1:]]
        yield shift(case.belt_count, list(places.values()), commands)


# Mistakes, in the order of the rules


def swap_by_fronts(game: Factory, source: int, target: int) -> None:
    """A lone gift is traded as itself, whatever a mistake has left as its belt's last gift."""
    for belt in (source, target):
        if (run := game.belts[belt]).size == 1:
            game.belts[belt] = run._replace(last=run.first)
    Factory.swap_fronts(game, source, target)


@mistake(Factory.swap_fronts, people=1)
def last_not_swapped(game: Factory, source: int, target: int) -> None:
    """하나뿐인 선물을 맞바꿀 때 그 벨트의 맨 뒤 선물을 고치지 않습니다.
    When a belt's only gift is traded, the record of its last gift is left as it was."""
    before = {belt: game.belts[belt] for belt in (source, target)}
    swap_by_fronts(game, source, target)
    if all(run.size for run in before.values()):
        game.belts |= {belt: game.belts[belt]._replace(last=run.last) for belt, run in before.items()}


@mistake("swap", people=1)
class EmptiedKeepsLast(Factory):
    """맨 앞 선물을 넘겨주고 빈 벨트에 맨 뒤 선물의 기록이 남아서, 다음에 선물을 받아도 바뀌지 않습니다.
    A belt that a trade empties keeps the record of its last gift, even when 200 or 400 fills it again."""

    def __init__(self, case: Shift) -> None:
        super().__init__(case)
        self.stale: dict[int, int] = {}

    def swap_fronts(self, source: int, target: int) -> None:
        swap_by_fronts(self, source, target)

    def move(self, command: Move) -> None:
        before = {belt: self.belts[belt] for belt in command[1:]}
        super().move(command)
        for belt, run in before.items():
            if isinstance(command, SwapFronts) and run.size and not self.belts[belt].size:
                self.stale[belt] = run.last
            elif self.belts[belt].size and (last := self.stale.pop(belt, 0)) and not isinstance(command, SwapFronts):
                self.belts[belt] = self.belts[belt]._replace(last=last)


@mistake(Factory.split, people=1)
def half_reversed(game: Factory, source: int, target: int) -> None:
    """절반을 하나씩 빼서 m_dst의 앞에 놓아, 순서가 뒤집힙니다.
    The half is moved to the front one gift at a time, which reverses it."""
    for _ in range(game.belts[source].size // 2):
        game.put(game.take(1, source), target)


@mistake("split", Factory.move, people=1)
def idle_split_is_silent(game: Factory, command: Move) -> None:
    """400 명령으로 옮길 선물이 없으면 아무것도 출력하지 않습니다.
    Command 400 prints nothing when it has no gift to move."""
    if not isinstance(command, Split) or game.belts[command.source].size > 1:
        Factory.move(game, command)


# What happens in a shift

MOVES_NOTHING = situation("move", ko="빈 벨트의 선물을 모두 옮길 때", en="an empty belt is moved")
MOVES_TO_EMPTY = situation("move", ko="빈 벨트로 선물을 모두 옮길 때", en="gifts are all moved to an empty belt")
JOINS = situation("move", ko="선물이 있는 벨트 앞으로 모두 옮길 때", en="gifts are all moved in front of others")
SWAPS_NOTHING = situation("swap", ko="빈 벨트끼리 맞바꿀 때", en="two empty belts trade")
SWAPS_WITH_EMPTY = situation("swap", ko="한쪽만 빈 채로 맞바꿀 때", en="a belt trades with an empty one")
SWAP_EMPTIES = situation("swap", ko="맞바꾸다가 벨트가 빌 때", en="a trade empties a belt")
SWAPS_LONE = situation(
    "swap", ko="하나뿐인 선물을 다른 선물과 맞바꿀 때", en="a belt's only gift is traded for another"
)
SWAPS_LONG = situation("swap", ko="뒤에 선물이 있는 선물을 맞바꿀 때", en="a traded gift has others behind it")
SPLITS_NOTHING = situation("split", ko="선물이 하나 이하인 벨트를 나눌 때", en="a split has no gift to move")
SPLITS_SEVERAL = situation("split", ko="나누면서 여러 선물을 옮길 때", en="a split moves several gifts")
SPLITS_TO_EMPTY = situation("split", ko="빈 벨트로 절반을 옮길 때", en="a half is moved to an empty belt")
GIFT_AT_END = situation("gift", ko="맨 앞이나 맨 뒤의 선물을 조회할 때", en="a gift at an end is asked about")
BELT_EMPTY = situation("belt", ko="빈 벨트를 조회할 때", en="an empty belt is asked about")
MOST_SHOWN = 20  # gifts of a belt


class FactoryView(View[Factory]):
    def scene(self) -> Scene:
        game = self.game
        rows = [
            [str(belt), " ".join(map(str, islice(game.gifts_on(belt), MOST_SHOWN))) + " ..." * (run.size > MOST_SHOWN)]
            for belt, run in sorted(game.belts.items())
            if run.size
        ]
        return Scene(table=Table((Text("벨트", "belt"), Text("앞에서부터 선물", "gifts, front first")), rows))

    def on_move(self, command: Move, had: int, target_had: int) -> Told:
        fewest, most = sorted((had, target_had))
        if isinstance(command, MoveAll):
            self.note(MOVES_NOTHING if not had else JOINS if target_had else MOVES_TO_EMPTY)
            rule, said = "move", Text(ko="{0}번 벨트를 모두 {1}번 앞으로 옮깁니다.", en="All of belt {0} moves to {1}.")
        elif isinstance(command, SwapFronts):
            self.note(SWAPS_NOTHING, not most)
            self.note(SWAPS_WITH_EMPTY, most and not fewest)
            self.note(SWAP_EMPTIES, (fewest, most) == (0, 1))
            self.note(SWAPS_LONE, fewest == 1)
            self.note(SWAPS_LONG, most > 1)
            rule, said = (
                "swap",
                Text(ko="{0}번과 {1}번 벨트의 맨 앞을 맞바꿉니다.", en="Belts {0} and {1} trade fronts."),
            )
        else:
            self.note(SPLITS_NOTHING, had < 2)
            self.note(SPLITS_SEVERAL, had >= 4)
            self.note(SPLITS_TO_EMPTY, had >= 2 and not target_had)
            rule, said = "split", Text(ko="{0}번 벨트의 앞 {3}개를 옮깁니다.", en="Belt {0} gives up its first {3}.")
        said &= Text(ko="{1}번 벨트의 선물은 {2}개입니다.", en="Belt {1} now holds {2}.")
        return Told(rule, said.format(command.source, command.target, self.game.answers[-1], had // 2))

    def on_gift(self, gift: int) -> Told:
        ahead, behind = self.game.ahead[gift], self.game.behind[gift]
        self.note(GIFT_AT_END, NOTHING in (ahead, behind))
        said = Text(ko="{}번 선물은 a = {}, b = {}입니다. 답: {}.", en="Gift {} has a = {} and b = {}, which gives {}.")
        return Told("gift", said.format(gift, ahead, behind, self.game.answers[-1]))

    def on_belt(self, belt: int) -> Told:
        self.note(BELT_EMPTY, not self.game.belts[belt].size)
        said = Text(
            ko="{}번 벨트는 a = {}, b = {}, c = {}입니다. 답: {}.",
            en="Belt {} has a = {}, b = {} and c = {}, which gives {}.",
        )
        return Told("belt", said.format(belt, *self.game.belts[belt], self.game.answers[-1]))
