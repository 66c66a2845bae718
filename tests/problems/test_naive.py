"""The references agree with plain solvers that share no code with them."""

from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import banrye

NAMES = sorted(file.stem for file in (Path(__file__).parent.parent / "naive").glob("[a-z]*.py"))


@pytest.mark.parametrize("name", NAMES)
@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(seed=st.integers(0, 2**32), size=st.sampled_from(["small", "small", "small", "medium"]))
def test_reference_equals_naive(name, seed, size):
    test = banrye.load(name).draw(seed, size)
    assert import_module(f"naive.{name}").solve(test.input) == test.answer


@pytest.mark.parametrize("name", NAMES)
def test_reference_equals_naive_on_rare_cases(name):
    for case in banrye.load(name).stored[::5]:
        assert import_module(f"naive.{name}").solve(case.test.input) == case.test.answer
