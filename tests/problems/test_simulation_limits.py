"""The CodeTree simulations are judged on time and memory too."""

import pytest

import banrye


@pytest.mark.parametrize("name", ["bread", "forest", "medusa", "pacman", "trees", "turret"])
def test_worst_cases_are_valid_from_the_first_size_tried_to_the_judged_one(name):
    """An invalid size ends the climb in silence, and the case is then never run."""
    problem = banrye.load(name)
    assert problem.budgets["python"].memory_mb
    assert problem.inputs.worst()
    for worst in problem.inputs.worst():
        for size in (max(worst.judged // 16, 1), worst.judged // 2, worst.judged):
            assert problem.worst_test(worst, size), (worst.words.en, size)
        assert problem.inputs.vet(worst.build(worst.most)) is not None
