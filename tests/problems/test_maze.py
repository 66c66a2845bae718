"""What is special to maze."""

from itertools import product

import pytest

import banrye
from banrye.problems.codetree.maze import Square

MAZE = banrye.load("maze")
FLOOR = "0 0 0 0\n" * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 1 1", "N = 3 breaks"),
        ("4 11 1", "M = 11 breaks"),
        ("4 1 101", "K = 101 breaks"),
        (f"4 1 1\n10 0 0 0\n{FLOOR}2 2\n3 3", "= 10 breaks"),
        (f"4 1 1\n1 0 0 0\n{FLOOR}1 1\n3 3", "is a wall"),
        (f"4 1 1\n1 0 0 0\n{FLOOR}3 3\n1 1", "is a wall"),
        (f"4 1 1\n0 0 0 0\n{FLOOR}3 3\n3 3", "leaves this open. A runner starts on the exit"),
    ],
)
def test_invalid_and_grey_input_is_refused(text, message):
    with pytest.raises(banrye.InvalidInput, match=message):
        MAZE.read(text)


def test_the_square_is_the_first_of_all_squares_that_will_do():
    for seed in range(100):
        game = MAZE.reference(MAZE.case(MAZE.draw(seed, "small")))
        side = game.case.side
        squares = [Square(s, *at) for s in range(2, side + 1) for at in product(range(1, side - s + 2), repeat=2)]
        assert game.square() == next(square for square in squares if square.holds(game.exit) and game.riders(square))


def test_edges_turn_the_whole_board_and_end_at_once():
    farthest, *_, shortest = map(MAZE.observe, MAZE.edges())
    assert "whole-board" in farthest
    assert "all-escape-at-once" in shortest
