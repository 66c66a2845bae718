"""Crashes and cost need no right solution."""

import json

from banrye.core.cost import Budget
from banrye.render.as_json import answers
from banrye.render.grounds import what_was_tried
from banrye.stress import referee

ARRAY = "n in 1..10^5\na[n] in 1..10^9"
READ = "n = int(input())\na = list(map(int, input().split()))\n"
QUADRATIC = READ + "print(sum(x > y for at, x in enumerate(a) for y in a[at:]))"


def test_a_pass_with_no_right_solution_claims_no_right_answer(stress):
    report = stress(READ + "print('anything')", form=ARRAY, cases=5)
    said = " ".join(text.en for text in what_was_tried(report))
    assert report.verdict == "passed"
    assert "its answer was not checked" in said
    assert "was right" not in said
    assert report.reached[0].value == 100_000


def test_a_crash_with_no_right_solution_is_shrunk(stress):
    report = stress(READ + "print(1 // (3 - min(n, 3)))", form=ARRAY, cases=5)
    assert (report.verdict, report.findings[0].trial.test.input) == ("crash", "3\n1 1 1\n")
    assert json.dumps(answers(report.findings[0].trial)["expected"]) == "null"


def test_a_solution_is_timed_where_the_brute_force_gives_up(stress, monkeypatch):
    monkeypatch.setattr(referee, "LARGE_CPU", 0.1)
    report = stress(QUADRATIC, QUADRATIC, form=ARRAY, cases=5, budget=Budget(0.1))
    assert report.verdict == "timeout"
    assert report.cost.growth.power > 1.5


def test_a_memory_limit_is_held(stress):
    mine = READ + "table = [0] * 20_000_000\nprint(n)"
    assert stress(mine, form="n in 1..3\na[n] in 1..3", cases=1, budget=Budget(10, 32)).verdict == "memory"
