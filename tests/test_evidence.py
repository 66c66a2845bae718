"""A pass needs evidence, and an accusation a fresh process."""

import itertools
import json
import random

import pytest
from planted import Planted, check, playing

import banrye
from banrye.app.check import Check, Options
from banrye.core.errors import Undecided
from banrye.core.program import Run
from banrye.core.text import same
from banrye.engine import search

RUDOLPH = banrye.load("rudolph")
RIGHT = playing(RUDOLPH, RUDOLPH.reference)


class TwoFaced(Planted):
    """It does one thing in a reused process, and another in a fresh one."""

    def __init__(self, warm, fresh):
        super().__init__(warm)
        self.run_fresh = Planted(fresh).run


def judged(program, **options):
    return Check(RUDOLPH, Options(**{"workers": 1, "look_inside": False, "draws": 100, **options})).judge(program)


def test_a_short_time_does_not_shorten_what_a_pass_rests_on():
    report = judged(Planted(RIGHT), draws=None, seconds=0.001)
    assert report.verdict == "passed"
    assert report.cases > len(RUDOLPH.stored) + 0.9 * RUDOLPH.fewest_drawn
    assert {measure.label.en: measure.value for measure in report.reached}["santas"] == 30


def test_a_search_that_cannot_finish_is_undecided(monkeypatch):
    monkeypatch.setattr(search, "GRACE_SECONDS", 0)
    with pytest.raises(Undecided, match=r"too few for a pass.\nGive it longer: --time [1-9]"):
        judged(Planted(RIGHT), draws=None, seconds=0.01)


def test_a_program_that_is_seldom_wrong_at_random_is_wrong():
    rng = random.Random(3)
    report = check(RUDOLPH, lambda stdin: "0" if rng.random() < 0.02 else RIGHT(stdin))
    assert (report.verdict, report.findings[0].erratic, report.mistakes, report.suspects) == ("wrong", True, [], [])


def test_a_failure_that_never_comes_again_is_undecided():
    calls = itertools.count()
    with pytest.raises(Undecided, match="failed once and passed"):
        check(RUDOLPH, lambda stdin: "0" if next(calls) == 50 else RIGHT(stdin))


def test_what_fails_only_in_a_reused_process_is_not_blamed():
    report = judged(TwoFaced(lambda _: "0", RIGHT))
    assert (report.verdict, report.warnings) == ("passed", [])


def test_what_fails_only_in_a_fresh_process_is_not_cleared():
    assert judged(TwoFaced(RIGHT, lambda _: "0")).verdict == "wrong"


def test_a_failure_that_may_be_this_machines_is_undecided():
    program = Planted(lambda _: "0")
    program.doubt = lambda *_: same("long has 32 bits here")
    with pytest.raises(Undecided, match="32 bits"):
        judged(program)


@pytest.mark.parametrize(("outcome", "verdict"), [(RIGHT, None), (lambda _: "0", "wrong")])
def test_ctrl_c_is_never_a_pass(outcome, verdict):
    calls = itertools.count()

    class Interrupted(Planted):
        def run(self, stdin, limits, arguments=()):
            if next(calls) == 30:
                raise KeyboardInterrupt
            return Run("ok", self.outcome(stdin))

    if verdict:
        report = judged(Interrupted(outcome))
        assert (report.verdict, report.interrupted) == (verdict, True)
    else:
        with pytest.raises(KeyboardInterrupt):
            judged(Interrupted(outcome))


def in_exam_form(source, before="", label="f'#{case}'"):
    body = source.replace("print(*score[1:])", f"print({label}, *score[1:])").replace("\n", "\n    ")
    return f"{before}\nfor case in range(1, int(input()) + 1):\n    {body}"


def test_the_exams_form_is_judged_as_that(tmp_path, cli, examples):
    right = (examples / "rudolph" / "right.py").read_text("utf-8")
    (tmp_path / "fresh.py").write_text(in_exam_form(right), "utf-8")
    assert cli("check", "rudolph", "fresh.py", "--time", 0.1).returncode == 0

    kept = in_exam_form(right.replace("score = [0] * (P + 1)", ""), "score = [0] * 31").replace("[1:]", "[1 : P + 1]")
    (tmp_path / "kept.py").write_text(kept, "utf-8")
    found = json.loads(cli("check", "rudolph", "kept.py", "--time", 0.1, "--json").stdout)
    assert (found["verdict"], found["counterexample"]["input"][:2]) == ("wrong", "2\n")
    assert found["counterexample"]["expected"].startswith("#1 ")


@pytest.mark.parametrize(
    ("line", "seconds"), [("while N != 5:\n    pass\n", 0.1), ("import time\ntime.sleep(99)\n", 5)]
)
def test_a_program_that_never_ends_is_a_timeout_however_short_the_search(tmp_path, cli, examples, line, seconds):
    right = (examples / "rudolph" / "right.py").read_text("utf-8")
    (tmp_path / "mine.py").write_text(right.replace("score = [0]", line + "score = [0]"), "utf-8")
    report = json.loads(cli("check", "rudolph", "mine.py", "--time", seconds, "--no-spoiler", "--json").stdout)
    assert report["verdict"] == "timeout"
