import pytest

import banrye
from banrye.problems.codetree.tail import extremes, loops_on

PROBLEM = banrye.load("tail")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 1 1  1 2 3  0 0 0  0 0 0", r"\(1, 1\) has 1"),
        ("3 1 1  1 2 3  4 4 4  0 0 0", r"\(1, 2\) has 3"),
        ("3 1 1  1 3 0  4 4 0  0 0 0", "one unbroken team"),  # two people
        ("3 1 1  1 2 4  4 0 2  4 4 3", "one unbroken team"),  # a gap
        ("3 1 1  1 2 3  4 0 4  3 2 1", "one unbroken team"),  # two teams
        ("3 1 1  4 4 0  4 4 0  0 0 0", "one unbroken team"),  # nobody
        ("3 2 1  1 2 0  4 3 0  0 0 0", "m = 2, but the board holds 1 team"),
        ("3 1 1  1 2 0  5 3 0  0 0 0", "= 5 breaks"),
    ],
)
def test_invalid_input_is_refused(text, message):
    with pytest.raises(banrye.InvalidInput, match=message):
        PROBLEM.read(text)


def test_loops_may_touch_at_a_corner():
    assert PROBLEM.read("4 2 1  1 2 0 0  4 3 0 0  0 0 1 2  0 0 4 3").answer == "4"


@pytest.mark.parametrize("sides", range(4))
def test_a_restart_after_whole_sides_plays_on_alike(sides):
    case = PROBLEM.case(PROBLEM.draw(sides, "medium"))
    game = PROBLEM.reference(PROBLEM.inputs.cut(case, sides * case.side))
    so_far = int(game.play())
    assert so_far + int(PROBLEM.vet(game.restart(50)).answer) == int(
        PROBLEM.answer(PROBLEM.inputs.cut(case, game.turn + 50))
    )


def test_edges_do_what_they_say():
    full, _, comb, corner, _ = (loops_on(case.board) for case in extremes())
    assert [loop.size for loop in full] == [76, 60, 44, 28, 12]
    assert comb[0].size > 200
    assert (20, 20) in corner[0].cells
