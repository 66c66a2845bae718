"""What is special to puzzle."""

import re

import pytest

import banrye
from banrye.problems.programmers.puzzle import MAX_DIFF, MAX_PUZZLES

PUZZLE = banrye.load("puzzle")


@pytest.mark.parametrize(
    "text",
    [
        "[\n  [1, 5, 3],\n  [2, 4, 7],\n  30\n]\n",
        "[1, 5, 3]\t[2, 4, 7]\t30",
        "[1, 5, 3]\t[2, 4, 7]\t30\t3\n",
        "[1, 5, 3], [2, 4, 7], 30, 3",
        "| [1, 5, 3] | [2, 4, 7] | 30 | 3 |",
        "\ufeff[1,\u00a05, 03]\n[2, 4, 7]\n30",
    ],
)
def test_json_and_pasted_rows_read_alike(text):
    assert PUZZLE.read(text) == PUZZLE.samples()[0]


@pytest.mark.parametrize(
    ("text", "message", "marked"),
    [
        ("3\n1 5 3", "diffs must be a list", "3"),
        ("[[1,5,3],[2,4", "no closing ]", "["),
        ("[[1,5,[2,4],9]", "no closing ]", "["),
        ("[[],[],1]", "diffs is 0 long", "[]"),
        ("[[2,5],[2,4],30]", "diffs[0] must be 1", "[2,5]"),
        ("[[1, 100001],[2,4],30]", "diffs[1] = 100001 breaks", "100001"),
        ("[[1,5],\n[2,0],30]", "times[1] = 0 breaks", "0"),
        ("[[1,5.0],[2,4],30]", "diffs[1] must be an integer", "5.0"),
        ("[[1,true],[2,4],30]", "diffs[1] must be an integer", "true"),
        ("[[1,5],[2],30]", "times is 1 long, not 2", "[2]"),
        ("[[1,5],[2,4]]", "ends early: limit", "[2,4]"),
        ("[[1,5],[2,4],5]", "breaks 6 ≤ limit", "5"),
        ("[[1],[2],1000000000000001]", "limit = 1000000000000001 breaks", "1000000000000001"),
        ("[[1,5],[2,4],30", "no closing ]", "["),
        ("[[1,5],[2,4],30,3]", "should end before this", "3"),
        ("[1,5] [2,4] 30 3 4", "should end before this", "3"),
    ],
)
def test_invalid_input_is_refused_at_its_place(text, message, marked):
    with pytest.raises(banrye.InvalidInput, match=re.escape(message)) as refusal:
        PUZZLE.read(text)
    place = refusal.value.place
    assert place.text == text.split("\n")[place.line - 1]
    assert place.text[place.column - 1 :][: place.width] == marked


def test_empty_input_is_refused():
    with pytest.raises(banrye.InvalidInput, match="ends early: diffs"):
        PUZZLE.read("")


def test_one_puzzle_too_many_is_refused():
    with pytest.raises(banrye.InvalidInput, match="300,001 long"):
        PUZZLE.read(f"[[1{',1' * MAX_PUZZLES}],[1],1]")


def test_worst_cases_make_a_scan_from_either_end_try_every_level():
    full = [worst.build(MAX_PUZZLES) for worst in PUZZLE.inputs.worst()]
    assert [(max(case[0]), PUZZLE.answer(case)) for case in full] == [(MAX_DIFF, str(MAX_DIFF)), (MAX_DIFF, "1")]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("[[1,5,3],[2,4,7],30]", ["Level 2 is late: 42 > 30", "Level 3 is in time: 25 ≤ 30"]),
        ("[[1,2],[2,4],12]", ["Level 1 is in time: 12 ≤ 12"]),
    ],
)
def test_it_tells_the_totals_on_both_sides_of_the_limit(text, told):
    game, steps = PUZZLE.reference(PUZZLE.case(PUZZLE.read(text))), []
    game.listener = lambda _, step: steps.append(step[0].en.format(*step[1:]))
    game.play()
    assert steps == told
