"""What is special to puzzle."""

import random
import re
from dataclasses import replace

import pytest

import banrye
from banrye.problems.puzzle.case import MAX_DIFF, MAX_PUZZLES, Challenge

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
        ("", "ends early: diffs", ""),
        ("3\n1 5 3", "diffs must be a list", "3"),
        ("[[1,5,3],[2,4", "times has no closing", "["),
        ("[[1,5,[2,4],9]", "diffs has no closing", "["),
        ("[[],[],1]", "must hold 1 to 300,000", "[]"),
        ("[[2,5],[2,4],30]", "diffs[0] must be 1", "[2,5]"),
        ("[[1, 100001],[2,4],30]", "diffs[1] = 100001 breaks", "100001"),
        ("[[1,5],\n[2,0],30]", "times[1] = 0 breaks", "0"),
        ("[[1,5.0],[2,4],30]", "diffs[1] must be an integer", "5.0"),
        ("[[1,true],[2,4],30]", "diffs[1] must be an integer", "true"),
        ("[[1,5],[2],30]", "differ in length", "[2]"),
        ("[[1,5],[2,4]]", "limit must be an integer", "]"),
        ("[[1,5],[2,4],5]", "at least 6", "5"),
        ("[[1],[2],1000000000000001]", "limit = 1000000000000001 breaks", "1000000000000001"),
        ("[[1,5],[2,4],30", "ends early: ]", "30"),
        ("[[1,5],[2,4],30,3]", "closing ] should follow", "3"),
        ("[1,5] [2,4] 30 3 4", "should end before this", "4"),
    ],
)
def test_invalid_input_is_refused_at_its_place(text, message, marked):
    with pytest.raises(banrye.InvalidInput, match=re.escape(message)) as refusal:
        PUZZLE.read(text)
    place = refusal.value.place
    assert place.text == text.split("\n")[place.line - 1]
    assert place.text[place.column - 1 :][: place.width] == marked


def test_one_puzzle_too_many_is_refused():
    with pytest.raises(banrye.InvalidInput, match="must hold 1 to 300,000"):
        PUZZLE.read(f"[[1{',1' * MAX_PUZZLES}],[1],1]")


def test_edges_make_a_scan_from_either_end_try_every_level():
    full = [case for case in Challenge.edges() if len(case.diffs) == MAX_PUZZLES]
    assert [(max(case.diffs), PUZZLE.answer(case)) for case in full] == [(MAX_DIFF, str(MAX_DIFF)), (MAX_DIFF, "1")]


def test_the_table_stays_small_and_adds_up():
    game = PUZZLE.reference(Challenge((1, *[9] * 999), (1,) * 1000, 1000 + 999 * 2 * 4))
    assert game.play() == "5"
    table = PUZZLE.view(game).scene().table
    *costs, total, limit = [row[table.header.index(("숙련도 5", "level 5"))] for row in table.rows]
    assert len(costs) < 10
    assert sum(int(cost.split()[0]) for cost in costs) == int(total)
    assert limit == f"= {total}"


@pytest.mark.parametrize("level", [1, 2, 500, 60_000, 99_990, MAX_DIFF])
def test_the_short_cut_for_many_puzzles_finds_the_boundary(level):
    rng = random.Random(level)
    diffs = (1, MAX_DIFF, *rng.choices(range(1, MAX_DIFF), k=12_000))
    case = Challenge(diffs, tuple(rng.choices(range(1, 10_001), k=len(diffs))), 0)
    assert PUZZLE.answer(replace(case, limit=case.total(level))) == str(level)
    assert level == 1 or PUZZLE.answer(replace(case, limit=case.total(level - 1) - 1)) == str(level)
