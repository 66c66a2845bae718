import pytest

import banrye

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
    case = PROBLEM.parse(PROBLEM.draw(sides, "medium").input)
    game = PROBLEM.reference(case.cut(sides * case.side))
    so_far = int(game.play())
    assert so_far + int(PROBLEM.vet(game.restart(50)).answer) == int(PROBLEM.answer(case.cut(game.turn + 50)))


def test_edges_do_what_they_say():
    full, _, comb, corner, _ = PROBLEM.case_type.edges()
    assert [loop.size for loop in full.loops] == [76, 60, 44, 28, 12]
    assert comb.loops[0].size > 200
    assert (20, 20) in corner.loops[0].cells
