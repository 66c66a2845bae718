import pytest

import banrye
from banrye.problems.codetree.seeker import extremes, spiral

PROBLEM = banrye.load("seeker")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("6 1 1 1\n1 1 1\n1 1\n", "n must be odd"),
        ("5 1 1 1\n3 3 1\n1 1\n", "No runner may start at the centre"),
        ("5 2 1 1\n1 1 1\n1 1 2\n1 1\n", r"runners \(cell\) holds a value twice"),
        ("5 1 2 1\n1 1 1\n2 2\n2 2\n", "trees holds a value twice"),
        ("5 1 1 1\n1 1 3\n1 1\n", "d = 3 breaks"),
        ("5 1 0 1\n1 1 1\n", "h = 0 breaks"),
    ],
)
def test_invalid_input_is_refused(text, message):
    with pytest.raises(banrye.InvalidInput, match=message):
        PROBLEM.read(text)


def test_a_tree_may_stand_at_the_centre():
    assert PROBLEM.read("5 1 1 1\n2 3 1\n3 3\n").answer == "1"


@pytest.mark.parametrize("side", [5, 7, 99])
def test_the_spiral_takes_every_cell_once(side):
    assert len(set(spiral(side))) == len(spiral(side)) == side * side
    assert spiral(side)[-1] == (1, 1)


def test_edges_do_what_they_say():
    all_trees, corner_only, far, crowd = extremes()
    assert PROBLEM.answer(all_trees) == PROBLEM.answer(far) == "0"
    assert PROBLEM.answer(corner_only) != "0"
    assert len(crowd.runners) == 99 * 99 - 1
