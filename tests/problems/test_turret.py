import pytest

import banrye
from banrye.problems.codetree.turret import extremes, out_of_reach, stalemate, turret_count

PROBLEM = banrye.load("turret")


def board(turns, first_row):
    return f"4 4 {turns}\n{first_row}\n" + "0 0 0 0\n" * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (board(1, "0 7 0 0"), "At least two powers"),
        (board(1, "1 5001 0 0"), "= 5001 breaks"),
        (board(1, "1 -1 0 0"), "= -1 breaks"),
        (board(1, "5000 5000 0 0"), "leaves this open.*5000 or more"),
        (board(2, "4995 5000 0 0"), "leaves this open.*5000 or more"),  # the lone survivor counts too
    ],
)
def test_invalid_and_grey_input_is_refused(text, message):
    with pytest.raises(banrye.InvalidInput, match=message):
        PROBLEM.read(text)


def test_passing_5000_on_the_last_turn_is_not_grey():
    assert PROBLEM.read(board(1, "4995 5000 0 0")).answer == "5003"


def test_the_replay_says_why_a_tie_was_won():
    game = PROBLEM.reference(PROBLEM.inputs.read("4 4 1\n0 1 2 0\n1 2 9 0\n0 0 0 0\n0 0 0 0\n"))
    view, told = PROBLEM.view(game), {}
    game.listener = lambda event, values: told.update({event: view.tell(event, values)})
    game.play()
    assert "(2, 1) has the same power, but with r + c equal too" in told["attacker"].sentence.en
    assert told["laser"].cells == [(1, 2), (1, 3), (2, 3)]
    assert "The way through (2, 2) is as short" in told["laser"].sentence.en


def test_edges_do_what_they_say():
    snake, _, _, past_limit, strongest = extremes()
    game = PROBLEM.reference(snake._replace(turns=1))
    game.play()
    assert len(game.attack.path) == turret_count(snake.powers) == 49
    assert int(PROBLEM.answer(past_limit)) > 5000
    assert PROBLEM.answer(strongest) == "5007"


def test_worst_cases_last_long_and_stop_the_laser():
    assert "ends-early" not in PROBLEM.observe(PROBLEM.vet(stalemate(100)))
    assert turret_count(out_of_reach(95).powers) == 96
    assert "laser" not in PROBLEM.observe(PROBLEM.vet(out_of_reach(95)))
