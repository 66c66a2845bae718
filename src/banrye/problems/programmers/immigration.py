"""입국심사: a binary search on the time, by how many people can be through by then."""

from bisect import bisect_left

from banrye.author import *

BILLION, MOST_DESKS = 10**9, 100_000
People = Annotated[int, Int(1, BILLION)]
Times = Annotated[list[int], List(Int(1, BILLION), 1, MOST_DESKS)]


@programmers(43238, Text(ko="입국심사", en="Immigration Control"), level=3, checked_against=21, room=10_000)
@example(6, [7, 10], answer=28)
@rule("earliest")
def solution(n: People, times: Times) -> Long:
    """n명 이상이 심사를 마칠 수 있는 가장 이른 시각이 답입니다. 딱 n명이 되는 시각은 없을 수도 있습니다.
    The answer is the earliest time by which n or more people can be through. It may never be exactly n."""
    slowest = min(times) * n  # the fastest desk alone
    minutes = bisect_left(range(slowest), n, key=lambda minutes: served(minutes, times))
    tell(
        minutes - 1, served(minutes - 1, times), n, ko="{}분까지: {}명 < {}명", en="By minute {}: {} through, under {}"
    )
    tell(minutes, served(minutes, times), n, ko="{}분까지: {}명 ≥ {}명", en="By minute {}: {} through, at least {}")
    return minutes


@rule
def served(minutes: int, times: list[int]) -> int:
    """심사대는 저마다 쉬지 않고 한 명씩 심사합니다. 사람은 빈 심사대를 두고 더 빨리 끝날 곳을 기다려도 됩니다.
    Each desk can serve one person after another. A person may pass up a free desk for one that ends sooner."""
    return sum([minutes // time for time in times])


@grey_zone
def too_wide(n: int, times: list[int], answer: int) -> bool:
    """JavaScript의 수로는 답이 부정확해지거나, 흔한 탐색에서 인원수가 64비트를 넘습니다. 채점에는 이런 입력이 없습니다.
    JavaScript's numbers blur the answer, or the usual search counts past 64 bits. The judge has no such test."""
    return answer >= 2**52 or served(max(times) * n, times) >= 2**63


def midpoints(n: int, times: list[int], answer: int) -> Iterator[int]:
    """The times that the usual search tries, from 1 up to what the slowest desk alone would take."""
    low, high = 1, max(times) * n
    while low <= high:
        yield (middle := (low + high) // 2)
        low, high = (low, middle - 1) if middle >= answer else (middle + 1, high)


@mistake("earliest")
def stops_at_exactly_n(n: int, times: list[int], answer: int) -> int:
    """딱 n명이 되는 시각을 찾으면 바로 멈춥니다. 더 이른 시각에도 n명일 수 있습니다.
    The search stops at the first time that serves exactly n, though an earlier one may serve as many."""
    return next((middle for middle in midpoints(n, times, answer) if served(middle, times) == n), answer)


@mistake("earliest")
def needs_exactly_n(n: int, times: list[int], answer: int) -> int:
    """딱 n명일 때만 답으로 적습니다. 여러 심사대가 동시에 끝나면 n명을 건너뜁니다.
    A time is noted only if it serves exactly n. The count skips n when several desks finish together."""
    return answer if served(answer, times) == n else 0


@mistake("earliest")
def return_mid(n: int, times: list[int], answer: int) -> int:
    """n명을 심사할 수 있는지와 상관없이, 마지막으로 확인한 중간값을 돌려줍니다.
    The last midpoint is returned, whether or not it serves n people."""
    return list(midpoints(n, times, answer))[-1]


@mistake("earliest")
def top_untested(n: int, times: list[int], answer: int) -> int:
    """탐색의 상한인 max(times) × n을 확인하지 않아, 그것이 답일 때 초깃값을 돌려줍니다.
    The upper bound, max(times) × n, is never tested, so where it is the answer the initial value is returned."""
    return answer if answer < max(times) * n else 0


@mistake("earliest", languages=("cpp", "c", "java"))
def int32_upper_bound(n: int, times: list[int], answer: int) -> int:
    """탐색의 상한 max(times) × n을 int끼리 곱해서 값이 넘칩니다. 곱하기 전에 64비트로 바꿔야 합니다.
    The upper bound, max(times) × n, is a product of two ints and overflows. Widen one to 64 bits first."""
    return answer if answer <= int32(max(times) * n) else 0


@mistake("earliest")
def one_by_one(n: int, answer: int) -> int:
    """사람을 한 명씩 배정하거나 시간을 1분씩 늘립니다. 10억 명이라서 시간을 이분 탐색해야 합니다.
    People are seated, or minutes counted, one at a time. A billion people need a binary search on the time."""
    if n > 10**7:
        raise Hang
    return answer


@mistake("served")
def takes_first_free_desk(n: int, times: list[int]) -> int:
    """먼저 비는 심사대로 바로 갑니다. 기다렸다가 더 빠른 심사대로 가는 편이 일찍 끝날 수 있습니다.
    Each person takes the first desk that is free, though waiting for a faster one may end sooner."""
    last_start = solution(n - len(times), times) if n > len(times) else 0
    ends = [-(-last_start // time) * time for time in times]  # of those who start before the last person does
    starting = sorted(time for time in times if last_start % time == 0)
    return max(*ends, last_start + starting[n - sum(end // time for end, time in zip(ends, times)) - 1])


@mistake("served", people=1, accepted=True, languages=("cpp", "c", "java"))
def count_overflows(n: int, times: list[int]) -> int:
    """10^18처럼 큰 상한에서 탐색하면 인원수의 합이 64비트도 넘칩니다. 합이 n에 닿으면 그만 더해야 합니다.
    Under an upper bound such as 10^18 the count of people overflows even 64 bits. Stop adding once it reaches n."""
    return bisect_left(range(10**18), n, key=lambda minutes: (served(minutes, times) + 2**63) % 2**64 - 2**63)


SKIPS_N = situation(
    "earliest",
    lambda n, times, answer: served(answer, times) > n,
    ko="답인 시각에 n명보다 많이 끝낼 수 있을 때",
    en="more than n people can be through by the answer",
)
WIDE_ANSWER = situation(
    "earliest", lambda answer: answer >= 2**31, ko="답이 32비트 정수를 넘을 때", en="the answer outgrows 32 bits"
)
ONE_DESK = situation("served", lambda times: len(times) == 1, ko="심사대가 하나일 때", en="there is a single desk")
IDLE_DESK = situation(
    "served", lambda times, answer: max(times) > answer, ko="쓰지 않는 심사대가 있을 때", en="some desk is never used"
)


@worst(MOST_DESKS)
def slow_desks(n: int) -> tuple[int, list[int]]:
    """느린 심사대 {n:,}곳과 그 제곱의 10분의 1만큼의 사람
    {n:,} slow desks, and a tenth of that number squared in people"""
    return n * n // 10, list(range(BILLION - n, BILLION))


@edges
def most_people_a_minute() -> Iterator[tuple[int, list[int]]]:
    yield from ((BILLION, [1] * desks) for desks in (1, 30, 1000))
