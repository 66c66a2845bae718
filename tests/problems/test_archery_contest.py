"""The reference tries only the rings won by one arrow, so it is compared with every way to shoot."""

from itertools import combinations_with_replacement

import pytest

from banrye.problems.programmers.archery_contest import points, solution


def volleys(n):
    return [[rings.count(ring) for ring in range(11)] for rings in combinations_with_replacement(range(11), n)]


def by_every_volley(n, info):
    def lead(plan):
        ryan, apeach = points(plan, info)
        return ryan - apeach

    best = max(volleys(n), key=lambda plan: (lead(plan), plan[::-1]))
    return best if lead(best) > 0 else [-1]


@pytest.mark.parametrize(
    "rivals",
    [volleys(1), volleys(2), volleys(3)[::3], volleys(4)[::40], [[0, 0, 0, 0, 0, 0, 3, 2, 1, 1, 0]]],
    ids=["1", "2", "3", "4", "spare arrows"],
)
def test_no_volley_does_better(rivals):
    for info in rivals:
        assert solution(sum(info), info) == by_every_volley(sum(info), info)
