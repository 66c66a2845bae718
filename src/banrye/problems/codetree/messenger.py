"""코드트리 메신저. Each room keeps a tally of how far its alerts go, and a change spoils only the tallies above it."""

from itertools import islice
from random import Random

from banrye.author import *

MOST, DEEPEST = 100_000, 20
# A tally is a row of counts packed in one integer. Count k is how many alerts here can climb k more levels,
# so one shift moves them all up a level.
BITS = 17
OWN_TALLY = [sum(1 << BITS * level for level in range(power + 1)) for power in range(DEEPEST + 1)]
Room = Annotated[int, Int(1, "room_count"), "c"]


class Toggle(NamedTuple):
    code: Annotated[int, OneOf(200)]
    room: Room


class SetPower(NamedTuple):
    code: Annotated[int, OneOf(300)]
    room: Room
    power: Annotated[int, Int(1, "room_count")]


class Swap(NamedTuple):
    code: Annotated[int, OneOf(400)]
    room: Annotated[int, Int(1, "room_count"), "c1"]
    other: Annotated[int, Int(1, "room_count"), "c2"]


class Ask(NamedTuple):
    code: Annotated[int, OneOf(500)]
    room: Room


Command = Toggle | SetPower | Swap | Ask


class Office(NamedTuple):
    room_count: Annotated[int, Int(1, MOST), "N", Text(ko="채팅방 수", en="rooms")]
    command_count: Annotated[int, Int(1, MOST), "Q", Text(ko="명령 수", en="commands"), TURNS]
    code: Annotated[int, OneOf(100), "100"]
    parents: Annotated[tuple[int, ...], List(Int(0, "room_count"), "room_count"), "p", SAME_LINE]
    powers: Annotated[tuple[int, ...], List(Int(1, "room_count"), "room_count"), "a", SAME_LINE]
    commands: Annotated[
        tuple[Command, ...], Rows(Either(Toggle, SetPower, Swap, Ask), lambda command_count: command_count - 1)
    ]


def children_of(parents: Sequence[int]) -> list[list[int]]:
    children: list[list[int]] = [[] for _ in range(len(parents) + 1)]
    for room, parent in enumerate(parents, 1):
        children[parent].append(room)
    return children


def levels_of(children: list[list[int]]) -> list[list[int]]:
    """The rooms at each depth, from 1 on."""
    levels, level = [], [0]
    while level := [child for room in level for child in children[room]]:
        levels.append(level)
    return levels


@limit
def is_shallow_binary_tree(parents: tuple[int, ...]) -> bool:
    """채팅방은 0번을 뿌리로 하고 깊이가 20 이하인 이진 트리를 이루어야 합니다.
    The rooms must form a binary tree under room 0, at most 20 deep."""
    levels = levels_of(children := children_of(parents))
    return max(map(len, children)) <= 2 and len(levels) <= DEEPEST and sum(map(len, levels)) == len(parents)


@codetree(
    "codetree-messenger",
    Text(ko="코드트리 메신저", en="CodeTree Messenger"),
    limits=(4, 2, 160),
    checked_against=9,
    commands=True,
)
@example(
    "8 10 / 100 0 0 1 1 2 2 4 4 1 1 2 1 2 2 1 1 / 500 1 / 300 8 3 / 500 1 / 200 4 / 500 1 / 400 4 5 / 500 2 / 200 4"
    " / 500 2",
    answer="2 / 3 / 1 / 1 / 3",
)
@example(
    "9 10 / 100 0 1 1 2 2 3 3 5 6 1 1 1 2 1 2 2 1 1 / 500 3 / 300 9 3 / 500 3 / 400 8 9 / 500 1 / 200 5 / 500 1"
    " / 200 6 / 500 1",
    answer="2 / 3 / 6 / 5 / 4",
)
class Messenger(Game[Office]):
    TURN = Text(ko="명령", en="command")

    def __init__(self, case: Office) -> None:
        super().__init__(case)
        self.parents, self.powers = [0, *case.parents], [0, *case.powers]
        self.children = children_of(case.parents)
        self.off: set[int] = set()
        self.tallies = [0] * len(self.parents)  # 0 where it must be worked out again

    def play(self) -> str:
        self.turn, answers = 1, []
        for turn, command in enumerate(self.case.commands, 2):
            self.turn = turn
            match command:
                case Ask():
                    answers.append(self.heard_in(command.room))
                    self.emit("ask", command.room, answers[-1])
                case Toggle():
                    self.toggle(command.room)
                case SetPower():
                    self.set_power(command.room, command.power)
                case Swap():
                    self.swap(command.room, command.other)
            self.checkpoint()
        return "\n".join(map(str, answers))

    @rule("reach")
    def tally(self, room: int) -> int:
        """알림은 보낸 방의 권한 세기만큼만 위로 올라갑니다. 부모의 번호가 자식보다 클 수도 있습니다.
        An alert climbs as many levels as its sender's power. A parent may have a higher number than its child."""
        if not self.tallies[room]:
            tally = OWN_TALLY[min(self.powers[room], DEEPEST)]
            for child in self.children[room]:
                if child not in self.off:
                    tally += self.tally(child) >> BITS
            self.tallies[room] = tally
        return self.tallies[room]

    def forget_tallies(self, room: int) -> None:
        while room and self.tallies[room]:
            self.tallies[room], room = 0, self.parents[room]

    @rule
    def toggle(self, room: int) -> None:
        """200: 알림망을 켜거나 끕니다. 꺼진 방은 제 알림도, 아래에서 온 알림도 위로 보내지 않습니다.
        200: a room is switched on or off. While off, it passes up neither its own alerts nor those from below."""
        self.off ^= {room}
        self.forget_tallies(self.parents[room])
        self.emit("toggle", room)

    @rule("power")
    def set_power(self, room: int, power: int) -> None:
        """300: 그 방의 권한 세기가 바뀝니다. 꺼져 있는 방도 바뀝니다.
        300: the room gets a new power, even while it is off."""
        self.powers[room] = power
        self.forget_tallies(room)
        self.emit("power", room)

    @rule
    def swap(self, room: int, other: int) -> None:
        """400: 깊이가 같은 두 방이 제 아래의 방들을 데리고 부모를 맞바꿉니다. 부모가 같으면 그대로입니다.
        400: two rooms of one depth trade parents, each with all that is below it. For siblings nothing changes."""
        if room == other or self.depth(room) != self.depth(other):
            why = Text(
                ko="{}번째 명령: 깊이가 같은 서로 다른 두 방이어야 합니다.",
                en="Command {} must name two different rooms of the same depth.",
            )
            raise Stuck(why.format(self.turn))
        parent, other_parent = self.parents[room], self.parents[other]
        self.move(room, other_parent)
        self.move(other, parent)
        self.emit("swap", room, other)

    def depth(self, room: int) -> int:
        return self.depth(self.parents[room]) + 1 if room else 0

    def move(self, room: int, parent: int) -> None:
        self.forget_tallies(self.parents[room])
        self.forget_tallies(parent)
        self.children[self.parents[room]] = [child for child in self.children[self.parents[room]] if child != room]
        self.children[parent].append(room)
        self.parents[room] = parent

    @rule("ask")
    def heard_in(self, room: int) -> int:
        """500: 그 방까지 알림이 닿는 다른 방의 수를 출력합니다. 꺼져 있는 방도 알림을 받기는 합니다.
        500: print how many other rooms' alerts reach the room. A room that is off still receives them."""
        return self.tally(room) % (1 << BITS) - 1

    def open_below(self, room: int, distance: int = 1) -> Iterator[tuple[int, int]]:
        """The slow way: each room that nothing cuts off from this one, and how far down it is."""
        for child in self.children[room]:
            if child not in self.off:
                yield child, distance
                yield from self.open_below(child, distance + 1)

    def senders(self, room: int) -> Iterator[int]:
        return (sender for sender, distance in self.open_below(room) if self.powers[sender] >= distance)

    def check_invariants(self) -> None:
        assert list(map(sorted, self.children)) == children_of(self.parents[1:]), "parents and children agree"
        for room, tally in enumerate(self.tallies):
            assert not tally or self.heard_in(room) == len(list(self.senders(room))), "no tally is stale"


# Inputs


def office(parents: Sequence[int], powers: Sequence[int], commands: Sequence[Command]) -> Office:
    return Office(len(parents), len(commands) + 1, 100, tuple(parents), tuple(powers), tuple(commands))


def random_tree(rng: Random, rooms: int, shuffled: bool, lanky: float) -> list[int]:
    """`lanky` is how often a room goes right below the one before it."""
    parents, vacancies = [0] * rooms, [(0, 0)] * 2
    for room in rng.sample(range(1, rooms + 1), rooms) if shuffled else range(1, rooms + 1):
        parents[room - 1], depth = vacancies.pop(-1 if rng.random() < lanky else rng.randrange(len(vacancies)))
        vacancies += [(room, depth + 1)] * 2 * (depth + 1 < DEEPEST)
    return parents


def random_commands(rng: Random, parents: Sequence[int], count: int, strongest: int) -> list[Command]:
    """Most questions are about a room above the last change."""
    peers = {room: level for level in levels_of(children_of(parents)) for room in level}
    parents, commands, changed = [0, *parents], list[Command](), 1
    weights = [*rng.choices((0, 1, 2), k=3), 2]
    for kind in [*rng.choices((Toggle, SetPower, Swap, Ask), weights, k=count - 1), Ask]:
        room = changed if rng.random() < 0.4 else rng.randrange(1, len(parents))
        if kind is Toggle:
            commands.append(Toggle(200, changed := room))
        elif kind is SetPower:
            commands.append(SetPower(300, changed := room, rng.randint(1, strongest)))
        elif kind is Swap and (other := rng.choice(peers[room])) != room:
            commands.append(Swap(400, changed := room, other))
            parents[room], parents[other] = parents[other], parents[room]
        else:
            room = changed if rng.random() < 0.6 else room
            while parents[room] and rng.random() < 0.7:
                room = parents[room]
            commands.append(Ask(500, room))
    return commands


@generator
def busy_office(draw: Draw) -> Office:
    rng = draw.rng
    least, most, most_commands = {"small": (1, 10, 12), "medium": (10, 50, 80), "max": (500, 500, 2000)}[draw.size]
    rooms = rng.randint(least, most)
    parents = random_tree(rng, rooms, rng.random() < 0.5, rng.choice((0, 0.5, 0.9)))
    strongest = min(rooms, rng.choice((3, 5, 25, rooms)))
    commands = random_commands(rng, parents, rng.randint(1 + most_commands // 4, most_commands), strongest)
    return office(parents, rng.choices(range(1, strongest + 1), k=rooms), commands)


def full_tree(rooms: int, commands: Sequence[Command]) -> Office:
    powers = Random(0).choices(range(1, min(rooms, DEEPEST) + 1), k=rooms)
    return office([room // 2 for room in range(1, rooms + 1)], powers, commands)


@worst(MOST)
def asked_at_the_top(n: int) -> Office:
    """방 {n:,}개로 꽉 찬 이진 트리와 그만큼의 명령, 대부분 맨 위 방의 조회
    a full binary tree of {n:,} rooms and as many commands, most of which ask about its top"""
    # Powers stay low: an accepted solution keeps a count for each different one.
    commands = [Ask(500, 1) if at % 11 else SetPower(300, n - at, 1 + at % DEEPEST) for at in range(n - 1)]
    return full_tree(n, commands)


@worst(MOST, judged=10_000)
def switched_at_the_top(n: int) -> Office:
    """방 {n:,}개로 꽉 찬 이진 트리와 그만큼의 명령, 맨 위 방들의 ON/OFF와 부모 교환
    a full binary tree of {n:,} rooms and as many commands, which switch and swap rooms near its top"""
    round_: list[Command] = [Toggle(200, 4), Ask(500, 2), Toggle(200, 4), Swap(400, 4, 6), Ask(500, 3)]
    return full_tree(max(n, 6), (round_ * (n // 5 + 1))[: n - 1])


@edges
def extremes() -> Iterator[Office]:
    """Two chains of the greatest depth, whose last rooms just reach the top, and just fail to."""
    rooms = 2 * DEEPEST
    changes: list[Command] = [SetPower(300, rooms, power) for power in (18, 19, 20, 21, rooms)]
    changes += Swap(400, rooms - 1, rooms), Toggle(200, 3), Swap(400, 3, 4), Toggle(200, 3)
    commands = [command for change in changes for command in (change, Ask(500, 1), Ask(500, 2))]
    for power in (19, 20, rooms):
        yield office([0, *range(rooms - 1)], [power] * rooms, commands)


def renamed(case: Office, kept: Sequence[int]) -> Office:
    """With only these rooms, numbered in this order. A room whose parent goes moves up."""
    number = {room: at for at, room in enumerate([0, *kept])}

    def above(room: int) -> int:
        return number[parent] if (parent := case.parents[room - 1]) in number else above(parent)

    commands: list[Command] = []
    for command in case.commands:
        if isinstance(command, SetPower):
            command = command._replace(power=min(command.power, len(kept)))
        elif isinstance(command, Swap):
            command = command._replace(other=number.get(command.other, 0))
        commands.append(command._replace(room=number.get(command.room, 0)))
    powers = [min(case.powers[room - 1], len(kept)) for room in kept]
    return office(list(map(above, kept)), powers, [command for command in commands if all(command)])


@moves
def smaller_offices(case: Office) -> Iterator[Office]:
    parents, powers, commands = case.parents, case.powers, case.commands
    top_down = [room for level in levels_of(children_of(parents)) for room in level]
    yield renamed(case, top_down)
    yield from (renamed(case, sorted(kept)) for kept in fewer(top_down))
    for at, command in enumerate(commands[:30]):  # as if it had been so from the start
        new_parents, new_powers, room = list(parents), list(powers), command.room - 1
        if isinstance(command, SetPower):
            new_powers[room] = command.power
        elif isinstance(command, Swap):
            new_parents[room], new_parents[command.other - 1] = parents[command.other - 1], parents[room]
        yield office(new_parents, new_powers, commands[:at] + commands[at + 1 :])


# Mistakes, in the order of the rules


@mistake("reach", Messenger.heard_in, people=1)
def only_higher_numbers(game: Messenger, room: int) -> int:
    """아래에 있는 방은 번호가 더 크다고 보고, 번호가 더 큰 방의 알림만 셉니다.
    Rooms below are taken to have higher numbers, so only the alerts of those are counted."""
    if game.case.room_count * game.case.command_count > 10**7:
        raise Hang
    return sum(sender > room for sender in game.senders(room))


@mistake(Messenger.set_power, people=1)
def off_keeps_power(game: Messenger, room: int, power: int) -> None:
    """꺼져 있는 방의 권한 변경이 알림 수에 반영되지 않습니다.
    A change of power in a room that is off never gets into the counts."""
    Messenger.set_power(game, room, game.powers[room] if room in game.off else power)


@mistake(Messenger.swap, people=2)
def sibling_lost(game: Messenger, room: int, other: int) -> None:
    """부모가 같은 두 방을 교환하면 둘째 방이 부모의 자식 목록에서 사라집니다.
    When siblings are swapped, the second is lost from their parent's children."""
    Messenger.swap(game, room, other)
    if game.parents[room] == game.parents[other]:
        game.children[game.parents[room]].remove(other)


@mistake(Messenger.heard_in, people=2)
def off_hears_nothing(game: Messenger, room: int) -> int:
    """조회한 방이 꺼져 있으면 그 아래를 세지 않고, 자신을 빼서 -1을 출력합니다.
    Nothing is counted for a room that is off, and taking away the room itself leaves -1."""
    return -1 if room in game.off else Messenger.heard_in(game, room)


# What happens in an office

PARENT_NUMBERED_HIGHER = situation(
    "reach",
    lambda parents: any(parent > room for room, parent in enumerate(parents, 1)),
    ko="부모의 번호가 자식보다 클 때",
    en="a parent has a higher number than its child",
)
GREAT_POWER = situation(
    "reach",
    lambda powers, commands: max([*powers, *(c.power for c in commands if isinstance(c, SetPower))]) >= DEEPEST,
    ko="권한 세기가 20 이상일 때",
    en="a power is 20 or more",
)
FALLS_SHORT = situation("reach", ko="조회한 방까지 권한이 모자라는 방이 있을 때", en="an alert falls short of the room")
JUST_REACHES = situation("reach", ko="알림이 여러 층을 올라 딱 맞게 닿을 때", en="an alert from afar only just arrives")
BACK_ON = situation("toggle", ko="꺼진 방을 다시 켤 때", en="a room is switched back on")
TOGGLED_BELOW_OFF = situation(
    "toggle", ko="꺼진 방의 자식을 켜거나 끌 때", en="a room under one that is off is switched"
)
POWER_WHILE_OFF = situation("power", ko="꺼진 방의 권한을 바꿀 때", en="a room's power changes while it is off")
SIBLINGS = situation("swap", ko="부모가 같은 두 방을 교환할 때", en="siblings are swapped")
SWAPS_OFF = situation("swap", ko="꺼진 방의 부모를 바꿀 때", en="a room that is off is swapped")
SWAPS_BRANCH = situation("swap", ko="자식이 있는 방의 부모가 바뀔 때", en="a room with children gets a new parent")
ASKS_OFF = situation("ask", ko="꺼진 방을 조회할 때", en="a room that is off is asked about")
MOST_TOLD = 50  # rooms


class MessengerView(View[Messenger]):
    def scene(self) -> Scene:
        game = self.game
        rows = [
            [str(room), commas(sorted(game.children[room])), str(power), "OFF" if room in game.off else "ON"]
            for room, power in enumerate(game.powers)
        ]
        rows[0][2:] = "", ""  # the main room has neither
        header = Text("방", "room"), Text("자식", "children"), Text("권한", "power"), Text("알림망", "alerts")
        return Scene(table=Table(header, rows))

    def watched(self) -> list[Watched]:
        return [Watched(Text(ko="부모 채팅방", en="parents"), dict(enumerate(self.game.parents[1:], 1)))]

    def on_toggle(self, room: int) -> Told:
        game = self.game
        self.note(BACK_ON, room not in game.off)
        self.note(TOGGLED_BELOW_OFF, game.parents[room] in game.off)
        said = Text(ko="{}번 방의 알림망은 이제 {}입니다.", en="Room {} is now {}.")
        return Told("toggle", said.format(room, "OFF" if room in game.off else "ON"))

    def on_power(self, room: int) -> Told:
        self.note(POWER_WHILE_OFF, room in self.game.off)
        said = Text(ko="{}번 방의 권한 세기는 이제 {}입니다.", en="The power of room {} is now {}.")
        return Told("power", said.format(room, self.game.powers[room]))

    def on_swap(self, room: int, other: int) -> Told:
        game = self.game
        self.note(SWAPS_OFF, room in game.off or other in game.off)
        if game.parents[room] == game.parents[other]:
            self.note(SIBLINGS)
            said = Text(
                ko="{}번과 {}번 방은 부모가 같아 그대로입니다.", en="Rooms {} and {} are siblings, and stay put."
            )
            return Told("swap", said.format(room, other))
        self.note(SWAPS_BRANCH, game.children[room] or game.children[other])
        said = Text(
            ko="{}번 방은 {}번 아래로, {}번 방은 {}번 아래로 갑니다.", en="Room {} goes under {}, and {} under {}."
        )
        return Told("swap", said.format(room, game.parents[room], other, game.parents[other]))

    def on_ask(self, room: int, answer: int) -> Told:
        game = self.game
        spare = {below: game.powers[below] - distance for below, distance in islice(game.open_below(room), MOST_TOLD)}
        senders, too_weak = ([below for below in sorted(spare) if (spare[below] < 0) == weak] for weak in (0, 1))
        self.note(ASKS_OFF, room in game.off)
        self.note(FALLS_SHORT, too_weak)
        self.note(JUST_REACHES, any(not spare[sender] and game.powers[sender] > 1 for sender in senders))
        said = Text(ko="{0}번 방에 알림이 닿는 방은 {1}개입니다.", en="Room {0} hears from {2}.")
        if senders and len(senders) == answer:
            said &= Text(ko="보낸 방: {3}.", en="Senders: {3}.")
        if too_weak and len(spare) < MOST_TOLD:
            said &= Text(ko="권한이 모자라는 방: {4}.", en="Too weak: {4}.")
        return Told("ask", said.format(room, answer, count(answer, "room"), commas(senders), commas(too_weak)))
