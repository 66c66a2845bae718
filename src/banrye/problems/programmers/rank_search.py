"""순위 검색: sorted scores for each set of conditions, and a binary search for each query."""

from bisect import bisect_left
from collections import defaultdict
from itertools import product
from random import Random

from banrye.author import *

CHOICES = {
    "language": ("cpp", "java", "python"),
    "job": ("backend", "frontend"),
    "career": ("junior", "senior"),
    "food": ("chicken", "pizza"),
}
SCORE = Int(1, 100_000)
APPLICANT = Joined(
    "{language} {job} {career} {food} {score}", score=SCORE, **{part: OneOf(*CHOICES[part]) for part in CHOICES}
)
QUERY = Joined(
    "{language} and {job} and {career} and {food} {score}",
    score=SCORE,
    **{part: OneOf("-", *CHOICES[part]) for part in CHOICES},
)
Applicants = Annotated[list[str], List(APPLICANT, 1, 50_000)]
Queries = Annotated[list[str], List(QUERY, 1, 100_000)]


@programmers(72412, Text(ko="순위 검색", en="Rank Search"), level=2, checked_against=22, efficiency=True, room=2000)
@example(
    [
        "java backend junior pizza 150",
        "python frontend senior chicken 210",
        "python frontend senior chicken 150",
        "cpp backend senior pizza 260",
        "java backend junior chicken 80",
        "python backend senior chicken 50",
    ],
    [
        "java and backend and junior and pizza 100",
        "python and frontend and senior and chicken 200",
        "cpp and - and senior and pizza 250",
        "- and backend and senior and - 150",
        "- and - and - and chicken 100",
        "- and - and - and - 150",
    ],
    answer=[1, 1, 1, 1, 2, 4],
)
@rule("conditions")
def solution(info: Applicants, query: Queries) -> list[int]:
    """문의마다 네 조건에 모두 맞는 지원자만 셉니다. '-'는 무엇이든 맞고, 맞는 사람이 없을 수도 있습니다.
    Each query counts only the applicants who meet all four conditions. A '-' fits anything, and nobody may fit."""
    groups, counts = scores_by_conditions(info), []
    for number, line in enumerate(query):
        conditions, _, least = line.rpartition(" ")
        scores = groups[conditions]
        counts.append(count := at_least(scores, int(least)))
        tell(
            number,
            scores,
            least,
            count,
            ko="query[{}]: 점수 {} 중 {} 이상은 {}명",
            en="query[{}]: scores {}, from {} up: {}",
        )
    return counts


def scores_by_conditions(info: list[str]) -> dict[str, list[int]]:
    alike, groups = defaultdict(list), defaultdict[str, list[int]](list)
    for line in info:
        choices, _, score = line.rpartition(" ")
        alike[choices].append(int(score))
    for choices, scores in alike.items():
        for conditions in product(*[(choice, "-") for choice in choices.split()]):
            groups[" and ".join(conditions)] += scores
    return defaultdict(list, {conditions: sorted(scores) for conditions, scores in groups.items()})


@rule
def at_least(scores: list[int], least: int) -> int:
    """점수가 X 이상인 사람을 모두 셉니다. 딱 X점인 사람도, 점수가 같은 사람들도 각각 셉니다.
    Everybody with X points or more counts: those with exactly X too, and each of those who share a score."""
    return len(scores) - bisect_left(scores, least)


@mistake(at_least)
def exact_score_left_out(scores: list[int], least: int) -> int:
    """딱 X점인 사람을 세지 않습니다.
    Those with exactly X points are not counted."""
    return at_least(scores, least + 1)


@mistake(at_least)
def stops_at_any_equal(scores: list[int], least: int) -> int:
    """이분 탐색이 X점을 하나 찾자마자 멈춰서, 그 앞에 있는 같은 점수를 놓칩니다.
    The binary search stops at the first X that it meets, and misses the equal scores before it."""
    low, high = 0, len(scores) - 1
    while low <= high and scores[middle := (low + high) // 2] != least:
        low, high = (middle + 1, high) if scores[middle] < least else (low, middle - 1)
    return len(scores) - (middle if low <= high else low)


@mistake(at_least)
def top_score_always_counts(scores: list[int], least: int) -> int:
    """이분 탐색의 끝을 마지막 칸으로 잡아서, 모두 X점 미만이어도 한 명을 셉니다.
    The binary search cannot go past the last score, so one person is counted even if all are below X."""
    return at_least(scores, least) or min(len(scores), 1)


@mistake(at_least)
def equal_scores_count_once(scores: list[int], least: int) -> int:
    """점수를 집합에 담아서, 점수가 같은 사람들을 한 명으로 셉니다.
    Scores are kept in a set, so people who share one count as one."""
    return at_least(sorted(set(scores)), least)


@mistake("conditions", at_least)
def missing_group(scores: list[int], least: int) -> int:
    """조건에 맞는 지원자가 한 명도 없으면, 없는 목록을 꺼내다 실패합니다.
    Where no applicant meets the conditions, the program fails on a list that is not there."""
    if not scores:
        raise Crash
    return at_least(scores, least)


@mistake("at-least")
def scans_for_every_query(info: list[str], query: list[str], answer: list[int]) -> list[int]:
    """문의마다 지원자를 다시 훑거나 정렬합니다. 조건별로 한 번만 정렬해 두고 이분 탐색을 해야 합니다.
    The applicants are scanned or sorted again for each query. Sort each group once, and use a binary search."""
    if len(info) * len(query) > 10**7:
        raise Hang
    return answer


NOBODY_COUNTS = situation(
    "conditions", lambda answer: 0 in answer, ko="답이 0인 문의가 있을 때", en="a query finds nobody"
)
SHARED_SCORE = situation(
    "at-least",
    lambda info: len({line.split()[-1] for line in info}) < len(info),
    ko="점수가 같은 지원자가 있을 때",
    en="two applicants share a score",
)


@worst(100_000)
def full_house(n: int) -> tuple[list[str], list[str]]:
    """문의 {n:,}개와 그 절반만큼의 지원자
    {n:,} queries, and half as many applicants"""
    rng = Random(0)
    applicants = rng.choices(list(map(" ".join, product(*CHOICES.values()))), k=n // 2)
    queries = rng.choices(list(map(" and ".join, product(*[("-", *each) for each in CHOICES.values()]))), k=n)
    scores = iter(rng.choices(range(1, n + 1), k=n + n // 2))
    return list(map("{} {}".format, applicants, scores)), list(map("{} {}".format, queries, scores))
