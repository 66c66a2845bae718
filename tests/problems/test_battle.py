"""What is special to battle."""

import pytest

import banrye

BATTLE = banrye.load("battle")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("21 1 1", "n = 21 breaks"),
        ("2 5 1", "m = 5 breaks"),
        ("2 1 501", "k = 501 breaks"),
        ("2 1 1\n0 100001\n0 0\n1 1 0 1", "= 100001 breaks"),
        ("2 1 1\n0 0\n0 0\n1 3 0 1", "y = 3 breaks"),
        ("2 1 1\n0 0\n0 0\n1 1 4 1", "d = 4 breaks"),
        ("2 1 1\n0 0\n0 0\n1 1 0 101", "s = 101 breaks"),
        ("2 1 1\n0 7\n0 0\n1 2 0 1", "start on a gun"),
        ("2 2 1\n0 0\n0 0\n1 1 0 1\n1 1 0 2", r"\(cell\) holds a value twice"),
        ("2 2 1\n0 0\n0 0\n1 1 0 5\n1 2 0 5", r"\(skill\) holds a value twice"),
    ],
)
def test_invalid_input_is_refused(text, message):
    with pytest.raises(banrye.InvalidInput, match=message):
        BATTLE.read(text)


def test_edges_run_from_no_points_to_tens_of_millions():
    alone, _, one_gun, _ = (test.answer for test in BATTLE.edges())
    assert alone == "0"
    assert 10**7 < max(map(int, one_gun.split())) < 2**31


def test_a_restart_is_a_valid_input():
    for seed in range(30):
        game = BATTLE.reference(BATTLE.case(BATTLE.draw(seed, "small")))
        game.play()
        assert BATTLE.vet(game.restart(2))
