import pytest

import banrye
from banrye.problems.codetree.trees import extremes

PROBLEM = banrye.load("trees")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5 1 1 1 101" + " 0" * 24, "= 101 breaks"),
        ("5 1 1 1 -2" + " 0" * 24, "= -2 breaks"),
        ("5 1 1 11" + " 0" * 25, "c = 11 breaks"),
        ("5 1 1 1" + " -1" * 25, "leaves this open.*wall on every cell"),
    ],
)
def test_invalid_and_grey_input_is_refused(text, message):
    with pytest.raises(banrye.InvalidInput, match=message):
        PROBLEM.read(text)


def test_a_board_with_no_trees_is_valid():
    assert PROBLEM.read("5 3 1 1" + " 0" * 25).answer == "0"


def test_what_is_counted_is_what_the_rays_cover():
    for seed in range(30):
        game = PROBLEM.reference(PROBLEM.case(PROBLEM.draw(seed, "small")))
        for cell, haul in game.hauls(game.trees, game.passable()).items():
            covered = [cell, *(ahead for ray in game.rays(cell) for ahead in ray)]
            assert haul == sum(game.trees.get(ahead, 0) for ahead in covered)


def test_edges_do_what_they_say():
    _, growing, dying, never = extremes()
    assert "bare" not in PROBLEM.observe(PROBLEM.vet(growing._replace(years=100)))
    assert "bare" in PROBLEM.observe(PROBLEM.vet(dying._replace(years=2)))
    assert PROBLEM.answer(never) == "0"
