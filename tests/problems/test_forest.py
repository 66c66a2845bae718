import pytest

import banrye
from banrye.core.errors import InvalidInput

forest = banrye.load("forest")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5 5 1\n1 0\n", "c = 1"),
        ("5 5 1\n5 0\n", "c = 5"),
        ("5 5 1\n3 4\n", "d = 4"),
        ("5 6 3\n3 0\n2 0\n2 0\n", "leaves this open. A golem gets in from column 2"),
    ],
)
def test_invalid_and_grey_input_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        forest.read(text)


def test_the_east_corner_is_no_grey_zone():
    test = forest.read("5 6 3\n4 0\n5 0\n5 0\n")
    assert test.answer == "13"
    assert forest.observe(test)["rolls-at-once"] == [3]


def test_a_north_arm_above_the_forest_clears_it_and_keeps_the_sum():
    game = forest.reference(forest.inputs.read("5 5 3\n4 0\n4 0\n4 0\n"))
    assert (game.play(), game.board, game.exits) == ("10", {}, set())


def test_edges_reach_the_last_row_and_clear_often():
    corner, *_, cramped = forest.edges()
    assert corner.answer == "70"
    assert len(forest.observe(cramped)["cleared"]) > 250
