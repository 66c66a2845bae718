"""The one meaning of "the same answer"."""

import pytest

from banrye.core.answers import same_answer, same_layout


@pytest.mark.parametrize(
    ("returned", "answer", "same"),
    [
        ("[3.0, 1]", "[3,1]", True),
        ("true", "1", False),
        ('"3"', "3", False),
        ('["\\uac00"]', '["가"]', True),
        ('"a b"', '"a  b"', False),
        ("[1]", "[1,2]", False),
        ("1.152921504606847e+18", str(2**60 + 1), True),
        (str(2**60), str(2**60 + 1), False),
        ("[" * 100_000, "1", False),
    ],
    ids=lambda value: str(value)[:20],
)
def test_returned_values(returned, answer, same):
    assert same_answer(returned, answer, returned=True) == same


@pytest.mark.parametrize(
    ("output", "answer", "tolerance", "same"),
    [
        ("0.3333333333 x", "0.3333333333333333 x", 1e-6, True),
        ("0.3333333333", "0.3333333333333333", 0, False),
        ("0.333", "0.3333333", 1e-6, False),
        ("100000001", "100000000", 1e-6, False),
        ("nan", "0.5", 1e-6, False),
    ],
)
def test_only_reals_get_the_tolerance(output, answer, tolerance, same):
    assert same_answer(output, answer, tolerance=tolerance) == same


@pytest.mark.parametrize(
    ("output", "same"), [(" a  b \nc\n\n", True), ("a  b\nc", False), (" a b\nc", False), (" a  b c", False)]
)
def test_spacing_counts_but_for_the_ends_of_lines(output, same):
    assert same_layout(output, " a  b\nc") == same
