import pytest

import banrye
from banrye.author.grid import DOWN, all_cells
from banrye.core.errors import InvalidInput
from banrye.problems.codetree.medusa import extremes, open_walk, winding_walk

medusa = banrye.load("medusa")
OPEN = "0 0 0 0\n" * 4


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4 0\n1 1 1 1\n\n" + OPEN, "must differ"),
        ("4 1\n0 0 3 3\n0 0\n" + OPEN, "may start at home"),
        ("4 1\n0 0 3 3\n4 0\n" + OPEN, "r = 4"),
        ("4 0\n0 0 3 3\n\n" + "0 0 0 1\n" * 4, "must be on roads"),
    ],
)
def test_invalid_input_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        medusa.read(text)


def test_no_warriors_leaves_the_third_line_empty():
    assert medusa.read("4 0\n0 0 0 2\n" + OPEN) == ("4 0\n0 0 0 2\n\n" + OPEN, "0 0 0\n0")


def test_shadows_are_a_line_dead_ahead_and_a_wedge_to_the_side():
    game = medusa.reference(medusa.inputs.read("7 2\n0 3 0 0\n2 3 2 4\n" + "0 0 0 0 0 0 0\n" * 7))
    sight = game.look(DOWN)
    picture = "".join(".*"[game.in_sight(sight, cell)] for cell in all_cells(5, 7, 0))
    assert [picture[at : at + 7] for at in range(0, 35, 7)] == [".......", "..***..", ".*****.", "***...*", "***...."]


def test_cutting_and_restarting_keep_the_turns():
    case = medusa.case(medusa.examples[1])
    lines = medusa.answer(case).splitlines()
    for length in range(1, medusa.inputs.turns(case)):
        game = medusa.reference(medusa.inputs.cut(case, length))
        assert game.play().splitlines() == [*lines[:length], "0"]
        assert medusa.answer(game.restart(1)).splitlines() == [lines[length], "0"]


def test_an_edge_has_no_route():
    assert medusa.answer([*extremes()][-1]) == "-1"


def test_worst_cases_are_as_long_as_they_say():
    assert [medusa.inputs.turns(winding_walk(n)) for n in (9, 1273)] == [9, 1273]
    widest = open_walk(98)
    assert (widest.side, widest.warrior_count, medusa.inputs.turns(widest)) == (50, 300, 97)
