"""What is special to bread."""

import pytest

import banrye
from banrye.problems.codetree.bread import camp_count, extremes, town

BREAD = banrye.load("bread")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("16 1", "n = 16 breaks"),
        ("2 5", "m = 5 breaks"),
        ("2 1\n2 0\n0 0\n2 2", "= 2 breaks"),
        ("2 2\n1 0\n0 0\n1 2\n2 2", "needs from m to"),
        ("2 2\n1 1\n1 0\n2 2\n1 1", "needs from m to"),
        ("2 2\n1 1\n0 0\n2 2\n2 2", "stores holds a value twice"),
        ("2 1\n1 0\n0 0\n1 1", "on a base camp"),
        ("2 1\n1 0\n0 0\n3 1", "r = 3 breaks"),
        ("3 2\n0 1 0\n0 0 0\n0 0 1\n2 1\n1 1", "Person 2 can never arrive: in minute 4 no path"),
        ("3 3\n0 1 0\n1 0 0\n0 0 1\n1 3\n3 1\n1 1", "Person 3 can never arrive: in minute 3 no open camp"),
    ],
)
def test_invalid_input_is_refused(text, message):
    with pytest.raises(banrye.InvalidInput, match=message):
        BREAD.read(text)


def test_no_step_wraps_round_the_widest_board():
    case = town(15, [(1, 15)], [(2, 1)])
    assert BREAD.answer(case) == "16"


def test_the_winding_edge_has_a_walk_several_times_the_board():
    *_, winding = extremes()
    assert len(winding.stores) == 30
    assert int(BREAD.answer(winding)) - 30 > 4 * 15


def test_an_edge_has_as_many_camps_as_allowed():
    assert any(camp_count(case.board) == 15 * 15 - 30 for case in extremes())
