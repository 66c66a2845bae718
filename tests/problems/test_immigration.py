"""A billion people cannot be seated one by one, so the mistake that does so is a formula. Here they are seated."""

from random import Random

from banrye.problems.programmers.immigration import takes_first_free_desk


def seated_one_by_one(n, times):
    desks = [(0, time) for time in times]  # of those that are free together, the fastest is taken
    for _ in range(n):
        (free, time), *others = sorted(desks)
        desks = [(free + time, time), *others]
    return max(desks)[0]


def test_the_formula_for_the_first_free_desk_agrees_with_a_simulation():
    rng = Random(0)
    for _ in range(2000):
        n, top = rng.randint(1, 20), rng.choice((2, 6, 50))
        times = [rng.randint(1, top) for _ in range(rng.randint(1, 6))]
        assert takes_first_free_desk(n, times) == seated_one_by_one(n, times), (n, times)
