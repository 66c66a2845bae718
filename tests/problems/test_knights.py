import pytest

import banrye
from banrye.problems.codetree.knights import extremes, rest_of_game

PROBLEM = banrye.load("knights")
FLOOR = "0 0 0\n0 1 0\n0 0 2\n"


@pytest.mark.parametrize(
    ("knights", "order", "message"),
    [
        (["1 2 1 3 5"], "1 0", "w = 3 breaks"),
        (["2 2 2 2 5"], "1 0", "knight stands on a wall"),
        (["1 2 3 1 5", "2 1 1 3 5"], "1 0", "knight overlaps an earlier one"),
        (["1 1 1 1 0"], "1 0", "k = 0 breaks"),
        (["1 1 1 1 5"], "2 0", "i = 2 breaks"),
        (["1 1 1 1 5"], "1 4", "d = 4 breaks"),
    ],
)
def test_invalid_input_is_refused(knights, order, message):
    with pytest.raises(banrye.InvalidInput, match=message):
        PROBLEM.read(f"3 {len(knights)} 1\n{FLOOR}" + "\n".join([*knights, order]))


def test_a_knight_pushed_by_two_moves_and_is_hurt_once():
    floor = "0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 0 0\n"
    assert PROBLEM.read(f"4 4 1\n{floor}1 1 1 2 9\n2 1 1 1 9\n2 2 1 1 9\n3 1 1 2 9\n1 2\n").answer == "2"


def test_the_rest_of_a_game_ends_where_the_whole_does():
    def boxes(case):
        game = PROBLEM.reference(case)
        game.play()
        return [(knight.box, knight.health) for knight in game.obstacles()]

    for seed in range(5):
        case = PROBLEM.case(PROBLEM.draw(seed, "medium"))
        rests = list(rest_of_game(case))
        assert rests
        assert all(boxes(rest) == boxes(case) for rest in rests)


def test_edges_do_what_they_say():
    games = [PROBLEM.reference(case) for case in extremes()]
    for game in games:
        game.play()
    chain, wide, corner, blow, full = games
    assert all(knight.damage for knight in chain.knights)
    assert wide.total() == 20 * 4
    assert corner.knights[2].box.first == (40, 40)
    assert blow.knights[1].damage == 38 * 40
    assert not any(knight.damage for knight in full.knights)
