"""코드트리 채점기. Tasks wait in one heap for each domain, so a try looks only at the best task of each."""

from collections import defaultdict
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from math import inf
from random import Random
from string import ascii_lowercase

from banrye.author import *

MOST, MOST_DOMAINS, LAST_SECOND = 50_000, 300, 10**6
Time = Annotated[int, Int(1, LAST_SECOND), "t"]
URL = Joined("{domain}/{id}", domain=Str("a-z.", 1, 19), id=Int(1, 10**9))


class Request(NamedTuple):
    code: Annotated[int, OneOf(200)]
    time: Time
    priority: Annotated[int, Int(1, "judger_count"), "p"]
    url: Annotated[str, URL, "u"]


class Try(NamedTuple):
    code: Annotated[int, OneOf(300)]
    time: Time


class Finish(NamedTuple):
    code: Annotated[int, OneOf(400)]
    time: Time
    judger: Annotated[int, Int(1, "judger_count"), "J_id"]


class Ask(NamedTuple):
    code: Annotated[int, OneOf(500)]
    time: Time


Command = Request | Try | Finish | Ask


class Day(NamedTuple):
    command_count: Annotated[int, Int(1, MOST), "Q", Text(ko="명령 수", en="commands"), TURNS]
    code: Annotated[int, OneOf(100), "100"]
    judger_count: Annotated[int, Int(1, MOST), "N", Text(ko="채점기 수", en="judgers"), SAME_LINE]
    first_url: Annotated[str, URL, "u0", SAME_LINE]
    commands: Annotated[
        tuple[Command, ...], Rows(Either(Request, Try, Finish, Ask), lambda command_count: command_count - 1)
    ]


class Task(NamedTuple):
    priority: int
    time: int
    url: str
    domain: str


def urls_of(case: Day) -> list[str]:
    return [case.first_url, *(command.url for command in case.commands if isinstance(command, Request))]


def domain_in(url: str) -> str:
    return url.partition("/")[0]


@limit
def time_moves_on(commands: tuple[Command, ...]) -> bool:
    """t는 명령마다 커져야 합니다.
    Each command's t must be greater than the one before."""
    return all(earlier.time < later.time for earlier, later in pairwise(commands))


@limit
def few_domains(case: Day) -> bool:
    """서로 다른 도메인은 300개까지입니다.
    There are at most 300 different domains."""
    return len(set(map(domain_in, urls_of(case)))) <= MOST_DOMAINS


@codetree(
    "codetree-judger",
    Text(ko="코드트리 채점기", en="CodeTree Judger"),
    limits=(2, 1, 80),
    checked_against=7,
    commands=True,
)
@example(
    "19 / 100 3 codetree.ai/16 / 300 1 / 400 4 1 / 200 5 1 codetree.ai/17 / 200 6 1 codetree.ai/17 / 500 7 / 300 8"
    " / 500 9 / 300 11 / 400 12 1 / 500 13 / 200 14 3 codetree.ai/18 / 200 15 2 codetree.ai/20 / 200 16 2 tree.ai/1"
    " / 500 17 / 300 18 / 500 19 / 200 20 1 codetree.ai/20 / 500 21",
    answer="1 / 1 / 0 / 3 / 2 / 3",
)
class Judger(Game[Day]):
    TURN = Text(ko="명령", en="command")

    def __init__(self, case: Day) -> None:
        super().__init__(case)
        self.now = 0
        self.waiting: dict[str, Task] = {}  # by url
        self.queues: dict[str, list[Task]] = defaultdict(list)  # a heap for each domain
        self.opens_at: dict[str, float] = defaultdict(int)  # never, while the domain is being judged
        self.idle = list(range(1, case.judger_count + 1))  # a heap
        self.running: dict[int, Task] = {}  # by judger, with the time at which it started
        self.request(1, case.first_url)

    def play(self) -> str:
        self.turn, answers = 1, []
        for turn, command in enumerate(self.case.commands, 2):
            self.turn = turn
            self.now = command.time
            match command:
                case Request():
                    self.request(command.priority, command.url)
                case Try():
                    self.start()
                case Finish():
                    self.finish(command.judger)
                case Ask():
                    answers.append(self.ask())
            self.checkpoint()
        return "\n".join(map(str, answers))

    @rule
    def request(self, priority: int, url: str) -> None:
        """200: 같은 url이 대기 큐에 없으면 넣습니다. 채점 중이거나 끝난 url은 다시 들어옵니다. u0는 0초에 p = 1입니다.
        200: a task joins the queue unless its url waits there. One that is running or done may join again. u0 comes
        at second 0 with p = 1."""
        if is_new := url not in self.waiting:
            task = self.waiting[url] = Task(priority, self.now, url, self.domain(url))
            heappush(self.queues[task.domain], task)
        self.emit("request", url, is_new)

    @rule
    def domain(self, url: str) -> str:
        """url에서 / 앞이 모두 도메인입니다. 한 도메인은 한 번에 하나만 채점합니다.
        All of a url before its / is the domain. Only one task of a domain is judged at a time."""
        return domain_in(url)

    def leaders(self) -> list[Task]:
        return [queue[0] for queue in self.queues.values() if queue]

    def is_open(self, task: Task) -> bool:
        return self.opens_at[task.domain] <= self.now

    @rule("choose")
    def best_task(self) -> Task | None:
        """300: 지금 채점할 수 없는 task는 건너뛰고, 나머지 중 p가 가장 작은 것(같으면 먼저 온 것)을 고릅니다.
        300: tasks that cannot be judged now are passed over. Of the rest the lowest p wins, and then the earliest."""
        return min(filter(self.is_open, self.leaders()), default=None)

    @rule
    def start(self) -> None:
        """쉬는 채점기 중 번호가 가장 작은 것이 맡습니다. 쉬는 채점기가 없으면 task는 큐에 남습니다.
        The idle judger with the lowest number takes the task. If none is idle, it stays in the queue."""
        if not (self.idle and (task := self.best_task())):
            self.emit("stall")
            return
        heappop(self.queues[task.domain])
        del self.waiting[task.url]
        judger = heappop(self.idle)
        self.running[judger] = task._replace(time=self.now)
        self.opens_at[task.domain] = inf
        self.emit("start", task, judger)

    @rule
    def finish(self, judger: int) -> None:
        """400: 그 채점기가 채점을 끝내고 쉽니다. 이미 쉬고 있었다면 아무 일도 없습니다.
        400: that judger ends its task and is idle. If it was idle already, nothing happens."""
        if task := self.running.pop(judger, None):
            heappush(self.idle, judger)
            self.opens_at[task.domain] = self.reopening(task.time)
        self.emit("finish", judger, task)

    @rule("rest")
    def reopening(self, start: int) -> int:
        """마지막 채점이 start에 시작해 gap초 걸린 도메인은 start + 3 × gap초부터(그때 포함) 다시 채점할 수 있습니다.
        A domain whose last run began at start and took gap seconds can be judged again from start + 3 × gap on."""
        return start + 3 * (self.now - start)

    @rule
    def ask(self) -> int:
        """500: 대기 큐에 있는 task의 수를 출력합니다. 채점 중인 것은 세지 않습니다.
        500: print how many tasks wait. Those that are running do not count."""
        self.emit("ask")
        return len(self.waiting)

    def check_invariants(self) -> None:
        assert sorted(self.waiting.values()) == sorted(task for queue in self.queues.values() for task in queue)
        assert len(self.idle) + len(self.running) == self.case.judger_count, "each judger is idle or running"
        assert len({task.domain for task in self.running.values()}) == len(self.running), "no domain runs twice"


# Inputs


def day(judgers: int, first_url: str, commands: Sequence[Command]) -> Day:
    return Day(len(commands) + 1, 100, judgers, first_url, tuple(commands))


def similar_domains(count: int) -> list[str]:
    """They differ only in their last letters."""
    return ["code.tree." + "".join(ascii_lowercase[int(digit)] for digit in str(at)) for at in range(count)]


@generator
def close_calls(draw: Draw) -> Day:
    """It plays along, to finish judgers that are busy and to try just when a domain opens. Only counts are printed, so
    a wrong choice shows when its url is asked for again."""
    rng = draw.rng
    sizes = {"small": (3, 3, 3, 24), "medium": (12, 8, 12, 120), "max": (1000, MOST_DOMAINS, 5, 3000)}
    judgers, domains, problems, length = (rng.randint(1 + most // 4, most) for most in sizes[draw.size])
    names = rng.choice((["ab", "ac", "b.c"], ["a", "b", "ab"])) if draw.size == "small" else similar_domains(domains)
    numbers = range(1, problems + 1) if draw.size == "small" else rng.sample(range(1, 10**9 + 1), problems)
    urls = [f"{name}/{number}" for name in names[:domains] for number in numbers]
    game, commands = Judger(day(judgers, rng.choice(urls), [])), list[Command]()
    lowest, step = rng.choice((min(judgers, 2), judgers)), rng.choice((1, 3, 1 if draw.size == "small" else 300))
    for kind in rng.choices((Request, Try, Finish, Ask), (rng.choice((3, 5)), 4, rng.choice((1, 3)), 2), k=length):
        game.now += rng.randint(1, step)
        if kind is Request:
            commands.append(request := Request(200, game.now, rng.randint(1, lowest), rng.choice(urls)))
            game.request(request.priority, request.url)
        elif kind is Try:
            soon = [int(time) for time in game.opens_at.values() if game.now < time < game.now + 9]
            game.now = rng.choice(soon) - rng.randrange(2) if soon and rng.random() < 0.5 else game.now
            commands.append(Try(300, game.now))
            game.start()
        elif kind is Finish:
            judger = rng.choice([*game.running]) if game.running and rng.random() < 0.8 else rng.randint(1, judgers)
            commands.append(Finish(400, game.now, judger))
            game.finish(judger)
        else:
            commands.append(Ask(500, game.now))
    return day(judgers, game.case.first_url, [*commands, Ask(500, game.now + 1)])


def busy_day(length: int, judgers: int, domain_count: int, weights: tuple[int, int, int, int]) -> Day:
    """`weights` say how often each of the four commands comes."""
    rng, domains, commands = Random(0), similar_domains(domain_count), list[Command]()
    for time, kind in enumerate(rng.choices((Request, Try, Finish, Ask), weights, k=length - 1), 1):
        if kind is Request:
            commands.append(Request(200, time, rng.randint(1, judgers), f"{rng.choice(domains)}/{time}"))
        elif kind is Finish:
            commands.append(Finish(400, time, rng.randint(1, min(judgers, domain_count))))
        else:
            commands.append(Try(300, time) if kind is Try else Ask(500, time))
    return day(judgers, f"{domains[0]}/{10**9}", commands)


@worst(MOST)
def long_queue(n: int) -> Day:
    """채점기와 명령이 {n:,}개씩, 채점할 수 없는 task가 대기 큐에 쌓임
    {n:,} judgers and as many commands, while tasks that cannot be judged pile up"""
    return busy_day(n, n, 20, (1, 6, 1, 2))  # few requests: an accepted solution scans a domain's queue at each


@worst(MOST, judged=8000)
def every_domain(n: int) -> Day:
    """채점기와 명령이 {n:,}개씩, 도메인 300개
    {n:,} judgers and as many commands, over 300 domains"""
    return busy_day(n, n, MOST_DOMAINS, (4, 3, 2, 1))


@edges
def extremes() -> Iterator[Day]:
    longest, late = f"{'z' * 19}/{10**9}", LAST_SECOND - 3
    for end in (333_333, 333_334, late - 2):  # the domain opens just in time, just too late, and after the last second
        commands: list[Command] = [Try(300, 1), Finish(400, end, 1), Request(200, late - 1, MOST, longest)]
        yield day(MOST, longest, [*commands, Try(300, late), Finish(400, late + 1, MOST), Ask(500, LAST_SECOND)])


def retimed(case: Day, gaps: Sequence[int]) -> Day:
    return case._replace(commands=tuple(c._replace(time=time) for c, time in zip(case.commands, accumulate(gaps))))


def respelled(case: Day, names: dict[str, str]) -> Day:
    """`names` gives new domains and ids."""
    new = {url: "/".join(names.get(part, part) for part in url.split("/")) for url in urls_of(case)}
    commands = [c._replace(url=new[c.url]) if isinstance(c, Request) else c for c in case.commands]
    return day(case.judger_count, new[case.first_url], commands)


@moves
def simpler_days(case: Day) -> Iterator[Day]:
    """With shorter waits, and with each domain or id made plainer wherever it stands."""
    gaps = [later - earlier for earlier, later in pairwise([0, *(command.time for command in case.commands)])]
    yield retimed(case, [1] * len(gaps))
    yield retimed(case, [(gap + 1) // 2 for gap in gaps])
    domains, ids = (dict.fromkeys(url.split("/")[part] for url in urls_of(case)) for part in (0, 1))
    yield respelled(case, {old: str(new) for new, old in enumerate(ids, 1)})
    yield from (respelled(case, dict(zip(domains, names))) for names in (ascii_lowercase, ("aa", "ab", "ac")))
    if len(gaps) <= 30:
        yield from (retimed(case, other) for other in each(gaps, lambda gap: lower(gap, 1)))
        for at, command in enumerate(case.commands):
            if isinstance(command, Request):  # it takes the place of the first task
                yield day(case.judger_count, command.url, case.commands[at + 1 :])


# Mistakes, in the order of the rules


@mistake(Judger.domain, people=1)
def last_letter_dropped(game: Judger, url: str) -> str:
    """도메인을 자를 때 마지막 글자를 빠뜨려서, 끝 글자만 다른 두 도메인을 같다고 봅니다.
    The domain is cut one letter short, so two that differ only in their last letter count as one."""
    return domain_in(url)[:-1]


@mistake(Judger.best_task, people=2)
def only_the_top(game: Judger) -> Task | None:
    """우선순위가 가장 높은 task가 채점될 수 없으면, 다음 task를 보지 않고 넘어갑니다.
    If the best task of all cannot be judged, the try ends without a look at the others."""
    best = min(game.leaders(), default=None)
    return best if best and game.is_open(best) else None


@mistake(Judger.finish, people=1)
def idle_twice(game: Judger, judger: int) -> None:
    """쉬고 있던 채점기에 종료 명령이 오면, 쉬는 채점기 목록에 그 번호를 또 넣습니다.
    Finishing a judger that is idle adds it to the idle ones a second time."""
    if judger not in game.running:
        heappush(game.idle, judger)
    Judger.finish(game, judger)


# What happens in a day

REPEATED = situation("request", ko="대기 중인 url이 또 요청될 때", en="a waiting url is requested again")
COMES_BACK = situation("request", ko="채점을 시작했던 url이 다시 요청될 때", en="a url returns after it was started")
SEVERAL_DOMAINS = situation(
    "domain",
    lambda case: len(set(map(domain_in, urls_of(case)))) > 1,
    ko="도메인이 여럿일 때",
    en="there are several domains",
)
DOMAIN_BUSY = situation("domain", ko="채점 중인 도메인의 task가 기다릴 때", en="a try meets a domain that is running")
PASSES_OVER = situation("choose", ko="더 앞선 task를 건너뛰고 고를 때", en="a better task is passed over")
TIE = situation("choose", ko="도메인이 다른 task끼리 p가 같을 때", en="tasks of different domains tie on p")
NONE_IDLE = situation("start", ko="쉬는 채점기가 없는데 채점을 시도할 때", en="a try finds no idle judger")
EMPTY_QUEUE = situation("start", ko="대기 큐가 빈 채로 채점을 시도할 때", en="a try finds the queue empty")
FINISHES_IDLE = situation("finish", ko="쉬는 채점기에 종료 명령이 올 때", en="an idle judger is told to finish")
DOMAIN_RESTS = situation("rest", ko="start + 3 × gap 전이라 채점하지 못할 때", en="a try comes before start + 3 × gap")
JUST_IN_TIME = situation("rest", ko="정확히 start + 3 × gap에 채점할 때", en="a task starts at exactly start + 3 × gap")


class JudgerView(View[Judger]):
    def __init__(self, game: Judger) -> None:
        super().__init__(game)
        self.started: set[str] = set()
        self.reopenings: dict[str, float] = {}

    def scene(self) -> Scene:
        game = self.game
        rows = [[task.url, "", str(task.time), str(judger), ""] for judger, task in sorted(game.running.items())]
        for task in sorted(game.waiting.values()):
            opens_at = game.opens_at[task.domain]
            rows.append([task.url, str(task.priority), str(task.time), "", "-" if opens_at == inf else str(opens_at)])
        header = same("url"), same("p"), same("t"), Text("채점기", "judger"), Text("가능한 시각", "allowed from")
        return Scene(table=Table(header, sorted(rows)))

    def watched(self) -> list[Watched]:
        return [Watched(Text(ko="대기 중인 task의 수", en="waiting tasks"), len(self.game.waiting))]

    def told(self, rule: str, said: Text, *values: object) -> Told:
        return Told(rule, Text(ko="{}초:", en="At {}:").format(self.game.now) & said.format(*values))

    def on_request(self, url: str, is_new: bool) -> Told:
        self.note(REPEATED, not is_new)
        self.note(COMES_BACK, is_new and url in self.started)
        if is_new:
            return self.told("request", Text(ko="{} 요청이 대기 큐에 들어갑니다.", en="{} joins the queue."), url)
        return self.told("request", Text(ko="{} 요청은 이미 대기 중입니다.", en="{} is waiting already."), url)

    def why_closed(self, tasks: list[Task]) -> Text:
        """Notes why each cannot be judged, and says it of the best."""
        times = [self.game.opens_at[task.domain] for task in sorted(tasks)]
        self.note(DOMAIN_BUSY, inf in times)
        self.note(DOMAIN_RESTS, min(times) < inf)
        why = Text(ko="{} 도메인은 {}초부터 채점할 수 있습니다.", en="Domain {} must wait until {}.")
        if times[0] == inf:
            why = Text(ko="{} 도메인은 채점 중입니다.", en="Domain {} is being judged.")
        return why.format(min(tasks).domain, times[0])

    def on_stall(self) -> Told:
        game = self.game
        self.note(NONE_IDLE, not game.idle)
        self.note(EMPTY_QUEUE, not game.waiting)
        if not game.idle:
            return self.told("start", Text(ko="쉬는 채점기가 없습니다.", en="no judger is idle."))
        if not game.waiting:
            return self.told("start", Text(ko="대기 큐가 비어 있습니다.", en="the queue is empty."))
        said = Text(ko="채점을 시작하지 못합니다. {}", en="nothing starts. {}")
        return self.told("choose", said, self.why_closed(game.leaders()))

    def on_start(self, task: Task, judger: int) -> Told:
        leaders = self.game.leaders()
        self.started.add(task.url)
        self.note(PASSES_OVER, better := [other for other in leaders if other < task])
        self.note(TIE, any(other.priority == task.priority and self.game.is_open(other) for other in leaders))
        self.note(JUST_IN_TIME, self.reopenings.get(task.domain) == self.game.now)
        said = Text(ko="{}번 채점기가 {} 채점을 시작합니다.", en="judger {} starts on {}.")
        return self.told("choose", said & self.why_closed(better) if better else said, judger, task.url)

    def on_finish(self, judger: int, task: Task | None) -> Told:
        if not task:
            self.note(FINISHES_IDLE)
            return self.told("finish", Text(ko="{}번 채점기는 이미 쉬고 있습니다.", en="judger {} is idle."), judger)
        opens_at = self.reopenings[task.domain] = self.game.opens_at[task.domain]
        said = Text(
            ko="{}번 채점기가 끝납니다. {} 도메인은 {}초부터 다시 채점할 수 있습니다.",
            en="judger {} finishes. Domain {} can be judged again from {} on.",
        )
        return self.told("rest", said, judger, task.domain, opens_at)

    def on_ask(self) -> Told:
        waiting = len(self.game.waiting)
        said = Text(ko="대기 중인 task는 {0}개입니다.", en="the queue holds {1}.")
        return self.told("ask", said, waiting, count(waiting, "task"))
