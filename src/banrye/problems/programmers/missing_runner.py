"""완주하지 못한 선수: count each name, since runners may share one."""

from collections import Counter
from itertools import islice, product
from string import ascii_lowercase

from banrye.author import *

MOST = 100_000
Name = Str("a-z", 1, 20)
Starters = Annotated[list[str], List(Name, 1, MOST)]
Finishers = Annotated[list[str], List(Name, lambda participant: len(participant) - 1)]
Race = tuple[Sequence[str], Sequence[str]]
TITLE = Text(ko="완주하지 못한 선수", en="The Runner Who Did Not Finish")


@programmers(42576, TITLE, level=1, checked_against=26, efficiency=True, room=30_000)
@example(["leo", "kiki", "eden"], ["eden", "kiki"], answer="leo")
@example(["marina", "josipa", "nikola", "vinko", "filipa"], ["josipa", "filipa", "marina", "nikola"], answer="vinko")
@example(["mislav", "stanko", "mislav", "ana"], ["stanko", "ana", "mislav"], answer="mislav")
@rule("missing")
def solution(participant: Starters, completion: Finishers) -> str:
    """참가자 가운데 딱 한 명만 완주자 명단에 없고, 그 이름이 답입니다. 두 명단의 순서는 상관없습니다.
    Exactly one starter is not among the finishers, and the answer is that name. The order of the lists is free."""
    started, finished = runners(participant), runners(completion)
    name = next(iter(started - finished))
    tell(name, started[name], finished[name], ko='"{}": 참가 {}명, 완주 {}명', en='"{}": {} started, {} finished')
    return name


@rule("namesakes")
def runners(names: list[str]) -> Counter[str]:
    """이름이 같은 선수가 여럿일 수 있습니다. 명단에 적힌 이름 하나가 한 사람입니다.
    Several runners may share a name. Each entry of a list is one person."""
    return Counter(names)


@limit
def finishers_started(participant: list[str], completion: list[str]) -> bool:
    """완주자는 모두 참가자여야 합니다.
    Every finisher must have started."""
    return not runners(completion) - runners(participant)


@mistake("namesakes")
def namesakes_merged(completion: list[str], answer: str) -> str:
    """이름이 완주자 명단에 있는지만 봅니다. 동명이인 중 한 명만 완주하지 못하면 아무도 찾지 못합니다.
    Names are only looked up among the finishers, so nobody is found where a namesake has finished."""
    return "" if answer in completion else answer


@mistake("namesakes")
def any_namesake(participant: list[str], completion: list[str], answer: str) -> str:
    """완주자 명단에 없는 이름이 없으면, 두 번 나오는 첫 이름을 답합니다. 그 동명이인은 모두 완주했을 수도 있습니다.
    If no name is absent from the finishers, the first shared name is returned, though all who bear it may finish."""
    first_at = {name: at for at, name in reversed(list(enumerate(participant)))}
    repeats = [name for at, name in enumerate(participant) if at > first_at[name]] if answer in completion else [answer]
    if repeats[0] != min(repeats, key=first_at.__getitem__):
        raise Stuck  # programs differ: one takes the first to repeat, and another the first that will
    return repeats[0]


@mistake("namesakes", languages=("java",))
def boxed_counts(participant: list[str], answer: str) -> str:
    """인원수인 Integer 둘을 !=로 비교합니다. 128부터는 값이 같아도 다르다고 나오니 equals가 필요합니다.
    Two Integer counts are compared with !=. From 128 up, equal ones differ too: they need equals."""
    return next((name for name, count in runners(participant).items() if count > 127), answer)


@mistake("missing")
def last_name_unchecked(participant: list[str], answer: str) -> str:
    """정렬한 두 명단에서 다른 곳만 찾습니다. 완주하지 못한 선수가 맨 끝이면 다른 곳이 없습니다.
    The sorted lists are only searched for a difference. There is none if the missing name sorts last."""
    return "" if answer == max(participant) else answer


@mistake("missing")
def lone_runner_crashes(completion: list[str], answer: str) -> str:
    """완주자가 한 명은 있다고 가정합니다. 참가자가 한 명이면 completion은 비어 있습니다.
    At least one finisher is taken for granted. With a single starter, completion is empty."""
    if not completion:
        raise Crash
    return answer


@mistake("missing")
def scans_for_each_name(participant: list[str], answer: str) -> str:
    """이름마다 명단을 처음부터 훑습니다(in, remove, indexOf). 10만 명이면 해시나 정렬이 필요합니다.
    A list is scanned for each name (in, remove, indexOf). 100,000 runners need a hash table or sorting."""
    if len(participant) * len(set(participant)) > 2 * 10**8:
        raise Hang
    return answer


NAMESAKE_FINISHED = situation(
    "namesakes",
    lambda completion, answer: answer in completion,
    ko="완주하지 못한 선수의 동명이인이 완주했을 때",
    en="a namesake of the missing runner has finished",
)
SORTS_LAST = situation(
    "missing",
    lambda participant, answer: answer == max(participant),
    ko="답이 사전순으로 마지막 이름일 때",
    en="the answer is the last name in alphabetical order",
)
NOBODY_FINISHED = situation("missing", lambda completion: not completion, ko="완주자가 없을 때", en="nobody finishes")


@generator
def one_drops_out(draw: Draw) -> Race:
    names = draw.value(List(Name, 1, MOST))
    return names, draw.rng.sample(names, len(names) - 1)


@moves
def in_both_lists(participant: list[str], completion: list[str]) -> Iterator[Race]:
    """Runners leave both lists together, and a name changes in both."""
    missing = solution(participant, completion)
    for kept in fewer(completion, least=0):
        places, starters = runners([*kept, missing]), []
        for name in participant:
            places[name] -= 1
            starters += [name] * (places[name] >= 0)
        yield starters, kept
    names = sorted(set(participant))
    for short_names in (ascii_lowercase, *each(names[:8], lambda name: (name[1:], name[:-1]))):
        renamed = dict(zip(names, short_names))
        yield [renamed.get(name, name) for name in participant], [renamed.get(name, name) for name in completion]


@worst(MOST)
def reversed_field(n: int) -> Race:
    """출발 순서와 반대로 들어오는 선수 {n:,}명
    {n:,} runners who finish in reverse order"""
    names = ["runner" + "".join(letters) for letters in islice(product(ascii_lowercase, repeat=4), n)]
    return names, names[-2::-1]


@edges
def many_namesakes() -> Iterator[Race]:
    yield from ((["a"] * namesakes + ["b"], ["a"] * namesakes) for namesakes in (128, 1000))
