import random

import pytest

import banrye
from banrye.author.grid import distances
from banrye.core.errors import InvalidInput
from banrye.problems.codetree.ruins import CELLS, in_relics

ruins = banrye.load("ruins")
EXAMPLE = "7 6 7 6 7\n6 7 6 7 6\n6 7 1 5 4\n7 6 3 2 1\n5 4 3 2 7\n"
CHEQUERED = "1 2 1 2 1\n2 1 2 1 2\n" * 2 + "1 2 1 2 1\n"
WALL = "3 2 3 5 2 4 6 1 3 2\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 10\n" + EXAMPLE.replace("5 4 3", "5 3 3") + WALL, r"no relic, and has one at \(4, 3\)"),
        ("1 10\n" + CHEQUERED + WALL, "first turn must make a relic"),
        ("1 10\n" + EXAMPLE + WALL, "runs out on turn 1"),
        ("1 10\n" + EXAMPLE + WALL.replace("1", "8"), "= 8 breaks"),
    ],
)
def test_invalid_input_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        ruins.read(text)


def test_joined_threes_find_what_a_flood_fill_finds():
    rng = random.Random(0)
    for _ in range(100):
        pieces = rng.choices(range(rng.randint(2, 5)), k=len(CELLS))
        alike = [{cell for cell, other in zip(CELLS, pieces) if other == piece} for piece in pieces]
        assert in_relics(pieces) == {at for at, cell in enumerate(CELLS) if len(distances(cell, alike[at])) >= 3}


def test_a_restart_plays_the_remaining_turns():
    game = ruins.reference(ruins.inputs.cut(ruins.case(ruins.examples[1]), 1))
    assert (game.play(), ruins.answer(game.restart(1))) == ("17", "3")


def test_edges_use_the_whole_wall_and_every_turn():
    longest_chain, longest_game = ruins.edges()
    assert longest_chain.answer == "300"
    assert len(longest_game.answer.split()) == 10
