"""The CodeTree simulations are judged on time and memory too."""

import pytest

import banrye


@pytest.mark.parametrize("name", ["bread", "forest", "medusa", "pacman", "trees", "turret"])
def test_it_has_a_memory_limit_and_worst_cases(name):
    problem = banrye.load(name)
    assert problem.budgets["python"].memory_mb
    assert problem.inputs.worst()
