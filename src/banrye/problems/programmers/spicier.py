"""더 맵게: a heap keeps the two mildest foods at hand."""

from heapq import heapify, heappop, heappush

from banrye.author import *

Foods = Annotated[list[int], List(Int(0, 1_000_000), 2, 1_000_000)]
Target = Annotated[int, Int(0, 1_000_000_000)]


@programmers(42626, Text(ko="더 맵게", en="Spicier"), level=2, checked_against=26, efficiency=True, room=30_000)
@example([1, 2, 3, 9, 10, 12], 7, answer=2)
@rule("count")
def solution(scoville: Foods, K: Target) -> int:
    """모든 음식을 K 이상으로 만드는 데 섞은 횟수가 답입니다. 그렇게 만들 수 없으면 -1입니다.
    The answer is how many mixes it takes to bring every food to K or more, or -1 if that cannot be done."""
    heapify(scoville)
    mixes = 0
    while too_mild(scoville[0], K):
        if len(scoville) == 1:
            tell(scoville[0], ko="{} 하나만 남아 더 섞을 수 없습니다.", en="Only {} is left, with nothing to mix in.")
            return -1
        mildest, second = heappop(scoville), heappop(scoville)
        heappush(scoville, mixed := mix(mildest, second))
        mixes += 1
        tell(mildest, second, mixed, ko="섞기: {} + 2 × {} = {}", en="Mix: {} + 2 × {} = {}")
    tell(scoville[0], ko="가장 덜 매운 음식({})도 K 이상입니다.", en="Even the mildest food, {}, is at least K.")
    return mixes


@rule
def too_mild(food: int, K: int) -> bool:
    """K보다 덜 매운 음식이 있는 동안 섞습니다. 딱 K인 음식은 충분히 맵습니다.
    Mixing goes on while some food is milder than K. Exactly K is spicy enough."""
    return food < K


@rule
def mix(mildest: int, second: int) -> int:
    """가장 덜 매운 두 음식이 (가장 덜 매운 것) + 2 × (그다음 것)인 음식 하나가 됩니다.
    The two mildest foods become one, as spicy as the mildest plus twice the other."""
    return mildest + 2 * second


@grey_zone
def outgrows_an_int(scoville: list[int], K: int) -> bool:
    """섞은 음식의 맵기가 32비트 정수를 넘습니다. 채점에는 이런 입력이 없어서 int로 푼 풀이도 통과합니다.
    A mix outgrows 32 bits. The judge has no such test, and accepts solutions that use an int."""
    if 7 * K < 2**31:  # no food is mixed with one over three times K, unless that one was given
        return False
    solution(scoville, K)  # which mixes them in place
    return max(scoville) >= 2**31


@mistake(too_mild)
def mixes_at_k(food: int, K: int) -> bool:
    """맵기가 딱 K인 음식도 섞습니다.
    A food of exactly K is mixed too."""
    return food <= K


@mistake("count")
def last_food_unchecked(scoville: list[int], answer: int) -> int:
    """음식이 하나 남으면, 그것이 K 이상인지 보지 않고 -1을 돌려줍니다.
    With one food left, -1 is returned without a look at whether it has reached K."""
    return -1 if answer == len(scoville) - 1 else answer


@mistake("count")
def never_impossible(scoville: list[int], answer: int) -> int:
    """끝까지 섞어도 K에 닿지 않을 때, -1이 아니라 섞은 횟수를 돌려줍니다.
    Where even the last mix falls short of K, the count of mixes is returned instead of -1."""
    return len(scoville) - 1 if answer == -1 else answer


@mistake("count")
def pops_empty_heap(answer: int) -> int:
    """음식이 하나만 남았는데도 둘을 꺼내려 합니다.
    Two foods are taken out although only one is left."""
    if answer == -1:
        raise Crash
    return answer


@mistake("count")
def always_mixes_once(answer: int) -> int:
    """처음부터 모두 K 이상인데도 한 번은 섞습니다.
    One mix is made even if every food is at least K from the start."""
    return answer or 1


@mistake("mix")
def mixed_goes_first(scoville: list[int], K: int) -> int:
    """처음에만 정렬하고, 섞은 음식을 맨 앞에 둡니다. 그것이 가장 덜 맵다는 보장은 없습니다.
    The foods are sorted only once, and a mixed one is kept in front, though it need not be the mildest."""
    mildest, *others = sorted(scoville)
    for mixes, second in enumerate(others):
        if not too_mild(min(mildest, second), K):
            return mixes
        mildest = mix(mildest, second)
    return -1 if too_mild(mildest, K) else len(others)


@mistake("mix")
def sorts_every_time(scoville: list[int], K: int) -> int:
    """섞을 때마다 전체를 다시 정렬하거나 훑습니다. 음식이 100만 개라서 힙이 필요합니다.
    All the foods are sorted or scanned again after each mix. A million of them need a heap."""
    if len(scoville) * sum(food < K for food in scoville) > 10**8:
        raise Hang
    return solution(scoville, K)


CANNOT_BE_DONE = situation("count", lambda answer: answer == -1, ko="K에 닿을 수 없을 때", en="K cannot be reached")
LAST_MIX_DECIDES = situation(
    "count",
    lambda scoville, answer: answer == len(scoville) - 1,
    ko="마지막 두 음식을 섞어야 K에 닿을 때",
    en="K is reached only by the very last mix",
)
SPICY_ALREADY = situation("too-mild", lambda answer: answer == 0, ko="섞을 필요가 없을 때", en="no mix is needed")


@worst(1_000_000, judged=100_000)
def all_mild(n: int) -> tuple[list[int], int]:
    """거의 모두 섞어야 하는 음식 {n:,}개
    {n:,} foods, nearly all of which must be mixed"""
    return list(range(n, 0, -1)), 300_000_000


@edges
def a_million_foods() -> Iterator[tuple[list[int], int]]:
    yield [food * 7919 % 1_000_000 for food in range(1_000_000)], 30_000
