import pytest

import banrye
from banrye.core.errors import InvalidInput

pacman = banrye.load("pacman")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 1\n1 5\n1 1 1\n", "c = 5"),
        ("1 1\n1 1\n1 1 0\n", "d = 0"),
        ("10 25\n1 1\n" + "4 2 6\n" * 10, "Turn 24 ends with over a million"),
        ("2 7\n2 1\n1 3 3\n4 2 4\n", "leaves this open. Pac-Man's route leads back"),
    ],
)
def test_invalid_and_grey_input_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        pacman.read(text)


def test_a_grey_input_is_answered_by_the_rules_with_a_warning():
    warnings = []
    assert pacman.answer(pacman.inputs.read("2 7\n2 1\n1 3 3\n4 2 4\n"), warnings=warnings) == "45"
    assert len(warnings) == 1


def test_edges_go_hungry_and_last_every_turn():
    out_of_reach, longest, crowded = pacman.edges()
    assert pacman.observe(out_of_reach)["hungry"] == [1]
    assert pacman.observe(longest)["hatches-on-pacman"][-1] > 20
    assert crowded.answer == "25595"


def test_the_worst_case_reaches_the_million_and_never_passes_its_size():
    (swarm,) = pacman.inputs.worst()
    assert pacman.worst_test(swarm, swarm.most).answer == "1000000"
    for size in (2000, 50_000, swarm.judged, 999_999):
        assert size / 2 < int(pacman.worst_test(swarm, size).answer) <= size
