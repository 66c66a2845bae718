"""코드트리 오마카세. The time at which a plate is eaten is worked out once, so a command costs O(log Q)."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from random import Random
from string import ascii_lowercase

from banrye.author import *

LATEST = 10**9
Time = Annotated[int, Int(1, LATEST), "t"]
Place = Annotated[int, Int(0, lambda length: length - 1), "x"]
Name = Annotated[str, Str("a-z", 1, 30)]


class Serve(NamedTuple):
    code: Annotated[int, OneOf(100)]
    time: Time
    place: Place
    name: Name


class Enter(NamedTuple):
    code: Annotated[int, OneOf(200)]
    time: Time
    place: Place
    name: Name
    plates: Annotated[int, Int(1, 100_000), "n"]


class Photo(NamedTuple):
    code: Annotated[int, OneOf(300)]
    time: Time


Command = Serve | Enter | Photo


class Day(NamedTuple):
    length: Annotated[int, Int(3, 10**9), "L", Text(ko="벨트 길이", en="belt length")]
    command_count: Annotated[int, Int(1, 100_000), "Q", Text(ko="명령 수", en="commands")]
    commands: Annotated[tuple[Command, ...], Rows(Either(Serve, Enter, Photo), "command_count")]


@limit
def times_rise(commands: tuple[Command, ...]) -> bool:
    """시각 t는 명령마다 커져야 합니다.
    Each command's t must be later than the one before."""
    return all(earlier.time < later.time for earlier, later in pairwise(commands))


@limit
def guests_differ(commands: tuple[Command, ...]) -> bool:
    """손님은 1명 이상 15,000명 이하이고, 이름이 모두 달라야 합니다.
    There are 1 to 15,000 guests, and no two share a name."""
    names = [command.name for command in commands if isinstance(command, Enter)]
    return 1 <= len(set(names)) == len(names) <= 15_000


@limit
def all_is_eaten(commands: tuple[Command, ...]) -> bool:
    """모든 초밥에는 주인이 찾아오고, 손님마다 초밥이 정확히 n개 만들어져야 합니다.
    Every plate's guest must come, and exactly n plates must be made for each guest."""
    return plates_by_name(commands) == {guest.name: guest.plates for guest in commands if isinstance(guest, Enter)}


@limit
def has_a_photo(commands: tuple[Command, ...]) -> bool:
    """사진 촬영(300)이 한 번은 있어야 합니다.
    There must be a photo (300)."""
    return any(isinstance(command, Photo) for command in commands)


def plates_by_name(commands: Iterable[Command]) -> Counter[str]:
    return Counter([command.name for command in commands if isinstance(command, Serve)])


@dataclass(eq=False, slots=True)
class Guest:
    name: str
    seat: int
    since: int
    wants: int


@codetree(
    "codetree-omakase",
    Text(ko="코드트리 오마카세", en="CodeTree Omakase"),
    limits=(2, 1.5, 80),
    checked_against=11,
    commands=True,
)
@example(
    "5 10 / 100 1 1 sam / 100 2 2 teddy / 100 3 2 june / 300 6 / 200 7 4 june 2 / 200 8 3 teddy 1 / 300 9"
    " / 200 10 3 sam 1 / 100 11 4 june / 300 13",
    answer="0 3 / 1 2 / 0 0",
)
@example(
    "5 13 / 100 1 0 sam / 100 2 1 sam / 100 3 2 sam / 100 4 3 sam / 100 5 4 sam / 200 6 3 sam 7 / 100 7 3 sam / 300 8"
    " / 300 9 / 100 10 0 sam / 300 12 / 300 13 / 300 14",
    answer="1 5 / 1 0 / 1 1 / 0 0 / 0 0",
)
class Omakase(Game[Day]):
    TURN = Text(ko="명령", en="command")

    def __init__(self, case: Day) -> None:
        super().__init__(case)
        self.now = 0
        self.belt: set[Serve] = set()
        self.unclaimed: dict[str, list[Serve]] = defaultdict(list)  # plates whose guest has yet to come
        self.due: list[tuple[int, Serve]] = []  # a heap of the other plates, by when each is eaten
        self.guests: dict[str, Guest] = {}
        self.freed: dict[int, float] = {}  # when each seat that has been used became free
        self.has_handover = False
        self.photos: list[str] = []

    def play(self) -> str:
        for turn, command in enumerate(self.case.commands, 1):
            self.turn = turn
            self.advance(command.time)
            match command:
                case Serve():
                    self.serve(command)
                case Enter():
                    self.enter(command)
                case Photo():
                    self.photograph()
            self.checkpoint()
        return "\n".join(self.photos)

    @rule("belt")
    def place_of(self, plate: Serve, time: int) -> int:
        """벨트는 1초에 한 칸씩 x가 커지는 쪽으로 돌고, L - 1 다음은 0입니다. 명령은 그 초의 회전이 끝난 뒤에 합니다.
        Each second the belt moves one place toward higher x, and from L - 1 to 0. A command follows its second's
        move."""
        return (plate.place + time - plate.time) % self.case.length

    @rule
    def serve(self, plate: Serve) -> None:
        """100: 이름이 적힌 초밥 하나를 x 앞에 올립니다. 한 자리에 여러 개가 놓일 수 있습니다.
        100: a plate with a name on it is put on the belt at x. A place holds any number of plates."""
        self.belt.add(plate)
        self.emit("serve", plate)
        if guest := self.guests.get(plate.name):
            self.expect(guest, [plate])
        else:
            self.unclaimed[plate.name].append(plate)

    @rule
    def enter(self, arrival: Enter) -> None:
        """200: 손님이 빈자리 x에 앉습니다. 자기 초밥 n개를 다 먹으면 곧바로 떠납니다.
        200: a guest takes the free seat x, and leaves the moment they have eaten their n plates."""
        freed = self.freed.get(arrival.place, 0)
        if freed > self.now:
            taken = Text(ko="시각 {}에 {}번 자리에는 다른 손님이 있습니다.", en="At time {}, seat {} is taken.")
            raise Stuck(taken.format(self.now, arrival.place))
        self.has_handover |= freed == self.now
        self.freed[arrival.place] = float("inf")
        guest = self.guests[arrival.name] = Guest(arrival.name, arrival.place, self.now, arrival.plates)
        self.emit("enter", guest)
        self.expect(guest, self.unclaimed.pop(guest.name, []))

    @rule("eat")
    def eaten_at(self, plate: Serve, guest: Guest) -> int:
        """손님은 자기 초밥이 앞에 오는 순간 모두 먹습니다. 앉는 순간이나 초밥이 놓이는 순간에도 먹습니다.
        A guest eats each of their own plates the moment it is in front of them, even as they sit or as it is put
        down."""
        return self.now + (guest.seat - self.place_of(plate, self.now)) % self.case.length

    def expect(self, guest: Guest, plates: list[Serve]) -> None:
        for plate in plates:
            heappush(self.due, (self.eaten_at(plate, guest), plate))
        self.advance(self.now)

    def advance(self, time: int) -> None:
        while self.due and self.due[0][0] <= time:
            self.now, plate = heappop(self.due)
            self.eat(plate)
        self.now = time

    def eat(self, plate: Serve) -> None:
        guest = self.guests[plate.name]
        guest.wants -= 1
        self.belt.remove(plate)
        if not guest.wants:
            del self.guests[guest.name]
            self.freed[guest.seat] = self.now
        self.emit("eat", guest, plate)

    @rule("photo")
    def photograph(self) -> None:
        """300: 그 초의 회전과 식사가 끝난 뒤, 남은 손님 수와 초밥 수를 출력합니다.
        300: once that second's move and eating are over, print how many guests and plates are left."""
        self.photos.append(f"{len(self.guests)} {len(self.belt)}")
        self.emit("photo")

    def grey_zone(self) -> Text | None:
        handover = Text(
            ko="손님이 앞 손님이 떠나는 바로 그 초에 같은 자리에 앉습니다.",
            en="A guest takes a seat in the very second in which another leaves it.",
        )
        return handover if self.has_handover else None

    def check_invariants(self) -> None:
        assert len(self.belt) == len(self.due) + sum(map(len, self.unclaimed.values())), "no plate is lost"
        for plate in self.belt:
            guest = self.guests.get(plate.name)
            assert not guest or guest.seat != self.place_of(plate, self.now), "no plate sits before its guest"


# Inputs


def balanced(length: int, commands: Sequence[Command]) -> Day:
    """Without plates that nobody comes for or guests who get none, and with each n set to the plates that are left."""
    plates, guests = plates_by_name(commands), {command.name for command in commands if isinstance(command, Enter)}
    kept = [c for c in commands if isinstance(c, Photo) or (c.name in guests and c.name in plates)]
    kept = [c._replace(plates=plates[c.name]) if isinstance(c, Enter) else c for c in kept]
    return Day(length, len(kept), tuple(kept))


def name_of(number: int) -> str:
    return (name_of(number // 26 - 1) if number >= 26 else "") + ascii_lowercase[number % 26]


def scheduled(rng: Random, length: int, seats: dict[str, int], events: Sequence[str], times: Iterable[int]) -> Day:
    """An event is a name for a plate, that name after a + for its guest, or nothing for a photo."""
    commands: list[Command] = []
    for event, time in zip(events, times):
        if event in seats:
            commands.append(Serve(100, time, int(rng.random() * length), event))
        else:
            commands.append(Enter(200, time, seats[event[1:]], event[1:], 1) if event else Photo(300, time))
    return balanced(length, commands)


@generator
def busy_day(draw: Draw) -> Day:
    rng = draw.rng
    if draw.size == "max":
        return crowd(rng, 2000, rng.choice((300, 10**5, 10**9)), rng.choice((4000, 10**6, LATEST)), letters=30)
    longest, most_guests, most_plates = (8, 3, 3) if draw.size == "small" else (30, 8, 6)
    length, names = rng.randint(3, longest), [name_of(at) for at in range(rng.randint(1, most_guests))]
    seats = {name: rng.randrange(length) for name in names}
    events: list[str] = []
    for name in names:
        visit = [f"+{name}", *[name] * rng.randint(1, most_plates), *[""] * rng.randint(1, most_plates)]
        events += rng.sample(visit, len(visit))
    if rng.random() < 0.7:  # or else one guest after another, who may well take the same seat
        rng.shuffle(events)
    gaps = rng.choice(((1,), (1, 1, 2, 3), (1, 1, 1, 2, length - 1, length, length + 1, 2 * length + 1)))
    return scheduled(rng, length, seats, [*events, ""], accumulate(rng.choices(gaps, k=len(events) + 1)))


def crowd(rng: Random, count: int, length: int, latest: int, letters: int) -> Day:
    names = ["".join(rng.choices(ascii_lowercase, k=letters)) for _ in range(count * 3 // 20)]
    seats = dict(zip(names, rng.sample(range(length), len(names))))
    events = [*seats, *(f"+{name}" for name in seats), *rng.choices(list(seats), k=count * 2 // 5)]
    events += [""] * (count - len(events))
    rng.shuffle(events)
    return scheduled(rng, length, seats, events, sorted(rng.sample(range(1, latest + 1), count)))


@worst(LATEST)
def long_wait(n: int) -> Day:
    """명령 40개, 벨트 길이와 마지막 시각은 약 {n:,}
    40 commands, on a belt of about {n:,} places and over as many seconds"""
    return crowd(Random(0), 40, max(n, 40), max(n, 40), letters=4)


@worst(100_000, judged=70_000)  # where accepted solutions take as long as the judge recorded
def full_house(n: int) -> Day:
    """명령 {n:,}개, 많은 손님이 긴 벨트 앞에서 기다리는 동안 사진을 자주 찍음
    {n:,} commands, with many photos while many guests wait at a long belt"""
    return crowd(Random(0), max(n, 10), 10**9, LATEST, letters=8)


@edges
def extremes() -> Iterator[Day]:
    far, name = 10**9 - 1, "z" * 30
    yield balanced(10**9, [Serve(100, 1, far, name), Enter(200, far, 0, name, 1), Photo(300, LATEST)])
    yield balanced(10**9, [Enter(200, 1, far, name, 1), Serve(100, far, 0, name), Photo(300, LATEST)])
    yield balanced(3, [Serve(100, 1, 2, name), Enter(200, far, 1, name, 1), Photo(300, LATEST)])


@moves
def simpler_days(length: int, commands: tuple[Command, ...]) -> Iterator[Day]:
    for kept in fewer(commands):
        yield balanced(length, kept)
    names = list(plates_by_name(commands))
    for name in names[:20]:
        yield balanced(length, [c for c in commands if isinstance(c, Photo) or c.name != name])
    plain = {name: name_of(at) for at, name in enumerate(names)}
    yield balanced(length, [c if isinstance(c, Photo) else c._replace(name=plain[c.name]) for c in commands])
    for shorter in (*lower(length, 3), length):
        for turned in range(min(shorter, 8)):
            moved = [c if isinstance(c, Photo) else c._replace(place=(c.place - turned) % shorter) for c in commands]
            yield balanced(shorter, moved)
    for at, (before, time) in enumerate(pairwise([0, *(command.time for command in commands[:20])])):
        for gap in (*lower(time - before, 1), (time - before) % length):
            sooner = [c._replace(time=c.time - (time - before) + gap) for c in commands[at:]]
            yield balanced(length, [*commands[:at], *sooner])


# Mistakes


@mistake("belt", Omakase.eaten_at, people=1)
def plates_wait(game: Omakase, plate: Serve, guest: Guest) -> int:
    """손님이 오기 전에 놓인 초밥이, 손님이 앉을 때까지 제자리에 멈춰 있습니다.
    A plate that is made before its guest comes stands still until they sit down."""
    return game.now + (guest.seat - plate.place) % game.case.length


@mistake("belt", people=1)
class LapsMissed(Omakase):
    """명령 사이에 벨트가 한 바퀴 넘게 돌아도, 초밥의 처음과 끝 위치만 보고 지나간 자리를 정합니다.
    When the belt goes right round between two commands, only a plate's first and last place say what it passed."""

    def expect(self, guest: Guest, plates: list[Serve]) -> None:
        self.advance(self.now)

    def advance(self, time: int) -> None:
        for plate in sorted(self.belt):
            if (guest := self.guests.get(plate.name)) and self.passes(plate, guest, time):
                self.eat(plate)
        self.now = time

    def passes(self, plate: Serve, guest: Guest, time: int) -> bool:
        start, end = self.place_of(plate, self.now), self.place_of(plate, time)
        wraps = start + time - self.now >= self.case.length
        return start <= guest.seat or guest.seat <= end if wraps else start <= guest.seat <= end


@mistake("eat", people=1)
class EatenBehind(Omakase):
    """사진을 찍을 때 초밥의 x가 손님의 x 이상이면, 손님 앞을 지난 적이 없어도 먹은 것으로 칩니다.
    At a photo, a plate whose x is at least its guest's counts as eaten, even if it never passed them."""

    def photograph(self) -> None:
        for entry in sorted(self.due):
            if self.guests[entry[1].name].seat <= self.place_of(entry[1], self.now):
                self.eat(entry[1])
        self.due = sorted(entry for entry in self.due if entry[1] in self.belt)
        super().photograph()


# What happens in a day

PLATE_FIRST = situation(
    "belt", ko="손님보다 그 손님의 초밥이 먼저 놓일 때", en="a plate is made before its guest comes"
)
GUEST_FIRST = situation("serve", ko="손님이 앉은 뒤에 초밥이 놓일 때", en="a plate is made for a seated guest")
WRAPS = situation(
    "belt", ko="초밥이 L - 1에서 0으로 넘어간 뒤에 먹힐 때", en="a plate passes from L - 1 to 0 to be eaten"
)
FULL_LAP = situation(
    "belt",
    lambda length, commands: any(later.time - earlier.time >= length for earlier, later in pairwise(commands)),
    ko="명령 사이에 L초 이상이 흐를 때",
    en="L seconds or more pass between two commands",
)
SEAT_REUSED = situation(
    "enter", ko="손님이 떠난 자리에 다른 손님이 앉을 때", en="a guest takes a seat that another left"
)
EATEN_ON_SITTING = situation("eat", ko="손님이 앉자마자 먹을 때", en="a guest eats on sitting down")
EATEN_ON_SERVING = situation("eat", ko="초밥이 놓이자마자 먹힐 때", en="a plate is eaten as it is put down")
SEVERAL_AT_ONCE = situation("eat", ko="손님이 한 번에 여러 개를 먹을 때", en="a guest eats several plates at once")
EATEN_AT_PHOTO = situation(
    "photo", ko="사진을 찍는 바로 그 초에 먹을 때", en="a plate is eaten in a photo's own second"
)


class OmakaseView(View[Omakase]):
    last_meal: tuple[int, str] = (0, "")
    used_seats: frozenset[int] = frozenset()

    def scene(self) -> Scene:
        game = self.game
        places: dict[str, list[int]] = {name: [] for name in game.guests}
        for plate in game.belt:
            places.setdefault(plate.name, []).append(game.place_of(plate, game.now))
        rows = []
        for name in sorted(places):
            guest = game.guests.get(name)
            seated = (str(guest.seat), str(guest.wants)) if guest else ("-", "-")
            rows.append((name, *seated, commas(sorted(places[name])) or "-"))
        header = Text("이름", "name"), Text("자리", "seat"), Text("더 먹을 수", "wants"), Text("초밥 위치", "plates at")
        return Scene(facts=[(Text(ko="시각", en="time"), str(game.now))], table=Table(header, rows))

    def watched(self) -> list[Watched]:
        return [
            Watched(Text(ko="손님 수", en="guests"), len(self.game.guests)),
            Watched(Text(ko="초밥 수", en="plates"), len(self.game.belt)),
        ]

    def on_serve(self, plate: Serve) -> Told:
        self.note(GUEST_FIRST if plate.name in self.game.guests else PLATE_FIRST)
        said = Text(ko="{0}초: {1}의 초밥을 {2}번 자리 앞에 올립니다.", en="At {0}, a plate for {1} is put at {2}.")
        return Told("serve", said.format(plate.time, plate.name, plate.place))

    def on_enter(self, guest: Guest) -> Told:
        self.note(SEAT_REUSED, guest.seat in self.used_seats)
        self.used_seats |= {guest.seat}
        said = Text(ko="{}초: {} 손님이 {}번 자리에 앉아 {}개를 기다립니다.", en="At {}, {} sits at {} and wants {}.")
        return Told("enter", said.format(guest.since, guest.name, guest.seat, guest.wants))

    def on_eat(self, guest: Guest, plate: Serve) -> Told:
        now = self.game.now
        self.note(WRAPS, plate.place + now - plate.time >= self.game.case.length)
        self.note(EATEN_ON_SITTING, now == guest.since)
        self.note(EATEN_ON_SERVING, now == plate.time)
        self.note(SEVERAL_AT_ONCE, self.last_meal == (now, guest.name))
        self.last_meal = now, guest.name
        said = Text(ko="{}초: {} 손님이 {}초에 놓인 초밥을 먹습니다.", en="At {}, {} eats the plate made at {}.")
        if not guest.wants:
            said &= Text(ko="다 먹었으므로 떠납니다.", en="That was the last, so they leave.")
        return Told("eat", said.format(now, guest.name, plate.time))

    def on_photo(self) -> Told:
        now, guests, plates = self.game.now, len(self.game.guests), len(self.game.belt)
        self.note(EATEN_AT_PHOTO, self.last_meal[0] == now)
        said = Text(
            ko=f"{now}초: 사진에는 손님 {guests}명과 초밥 {plates}개가 있습니다.",
            en=f"At {now}, the photo shows {count(guests, 'guest')} and {count(plates, 'plate')}.",
        )
        return Told("photo", said)
