"""`banrye check`, run as a user runs it."""

import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace

import psutil
import pytest
from planted import check as check_planted

import banrye
from banrye.app.check import Options, Source
from banrye.cli import watch
from banrye.core.errors import Undecided
from banrye.core.findings import Finding, Report
from banrye.core.program import Run
from banrye.core.text import same
from banrye.core.trial import Trial
from banrye.engine.pool import cores


@pytest.fixture
def edited(tmp_path, examples):
    """An example with some text replaced, saved as the user's file."""

    def save(example, *changes, name="mine.py"):
        source = (examples / example).read_text("utf-8")
        for old, new in changes:
            assert old in source
            source = source.replace(old, new)
        (tmp_path / name).write_text(source, "utf-8")
        return name

    return save


def check(cli, *arguments, **settings):
    done = cli("check", *arguments, "--json", **settings)
    report = json.loads(done.stdout)
    assert done.returncode == (report["verdict"] != "passed")
    return report


@pytest.mark.parametrize(
    ("name", "mistake"), [("rudolph", "walk-away"), ("bread", "camp-first-found"), ("puzzle", "level-zero")]
)
def test_the_wrong_examples(cli, examples, tmp_path, name, mistake):
    (tmp_path / "counterexample.txt").write_text("mine")
    report = check(cli, name, examples / name / "wrong.py")
    found = report["counterexample"]
    assert (report["problem"], report["verdict"], report["mistakes"]) == (name, "wrong", [mistake])
    assert banrye.solve(name, found["input"]) == found["expected"] != found["actual"]
    assert (tmp_path / "counterexample.txt").read_text() == "mine"
    assert (tmp_path / found["file"]).read_text() == found["input"]


@pytest.mark.parametrize("name", ["rudolph", "bread", "puzzle"])
def test_the_right_examples_are_never_called_correct(cli, examples, name):
    done = cli("check", name, examples / name / "right.py", "--time", 1.5)
    assert done.returncode == 0
    assert "cases run" in done.stdout
    assert "correct" not in done.stdout.lower()


def test_the_korean_report_fits_one_screen_of_a_cp949_console(cli, examples):
    done = cli("check", "rudolph", examples / "rudolph/wrong.py", "--lang", "ko", PYTHONIOENCODING="cp949")
    assert "틀렸습니다" in done.stdout
    assert "banrye replay rudolph counterexample.txt --mistake walk-away" in done.stdout
    assert "?" not in done.stdout
    assert len(done.stdout.splitlines()) <= 40


def test_markdown_without_spoilers(cli, examples):
    text = cli("check", "rudolph", examples / "rudolph/wrong.py", "--markdown", "--no-spoiler").stdout
    assert text.startswith("## Wrong answer")
    assert "```text" in text
    assert "walk" not in text
    assert "Look here" not in text


def test_a_pasted_test_is_shrunk_with_no_stored_case_to_stand_in():
    problem = replace(banrye.load("rudolph"), file=None, mistakes={}, situations={}, examples=())
    large = problem.draw(0, "max")
    report = check_planted(problem, lambda stdin: "-1", given=[large], draws=0)
    assert len(report.findings[0].trial.test.input.splitlines()) <= 5 < len(large.input.splitlines())


def test_a_large_pasted_test_ends_in_a_small_counterexample(cli, examples):
    large = banrye.load("rudolph").draw(0, "max").input
    report = check(cli, "rudolph", examples / "rudolph/wrong.py", "--input", "-", stdin=large)
    assert report["warnings"] == []
    assert len(report["counterexample"]["input"].splitlines()) <= 5


def test_an_invalid_input_is_not_held_against_the_program(cli, examples):
    done = cli("check", "rudolph", examples / "rudolph/wrong.py", "--input", "-", stdin="3 1 1 1 1\n1 1\n1 1 1\n")
    assert (done.returncode, done.stdout) == (2, "")


def test_the_bug_behind_debug_prints_is_found_too(cli, edited):
    noisy = ("    if not left:", "    print('\\x1b[2J', turn, pos)\n    if not left:")
    report = check(cli, "rudolph", edited("rudolph/wrong.py", noisy))
    assert report["mistakes"] == ["walk-away"]
    assert report["findings"][-1]["output_fault"] == "prints"
    text = cli("check", "rudolph", edited("rudolph/right.py", noisy), "--time", 1).stdout
    assert "debug prints" in text
    assert "\x1b" not in text


def test_the_bug_behind_the_exams_style_is_found_too(cli, edited):
    changes = ("N, M, P, C, D =", "T = int(input())\nN, M, P, C, D ="), ("print(*", "print('#1', *")
    report = check(cli, "rudolph", edited("rudolph/wrong.py", *changes))
    assert report["mistakes"] == ["walk-away"]
    assert report["exam_form"] and report["findings"][-1]["output_fault"] is None
    report = check(cli, "rudolph", edited("rudolph/wrong.py", changes[1]))
    assert (report["mistakes"], report["findings"][-1]["output_fault"]) == (["walk-away"], "exam")


def test_a_crash_shows_its_line(cli, edited):
    text = cli("check", "rudolph", edited("rudolph/right.py", ("    if not left:\n        break\n", ""))).stdout
    assert "ValueError" in text
    assert "(line 58: tr, tc = min(left" in text
    assert "all-out-crash" in text


def test_a_hang_shows_its_loop(cli, edited):
    report = check(cli, "puzzle", edited("puzzle/right.py", ("low = middle + 1", "low = middle")))
    assert (report["verdict"], report["findings"][0]["line"]) == ("timeout", 15)


def test_a_syntax_error(cli, edited):
    report = check(cli, "rudolph", edited("rudolph/right.py", ("def inside(r, c):", "def inside(r, c)")))
    assert (report["verdict"], report["compile_error"]["line"], report["counterexample"]) == ("compile-error", 15, None)


@pytest.mark.parametrize("arguments", [["rudolph", "gone.py"], ["gone.py"], ["rudolph"], ["rudolf", "gone.py"]])
def test_what_cannot_be_checked(cli, arguments):
    done = cli("check", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("error: ")


@pytest.mark.parametrize(
    ("example", "name", "clue"),
    [("bread", "내 풀이.py", "answers"), ("puzzle", "a.py", "answers"), ("rudolph", "루돌프의 반란 2.py", "name")],
)
def test_the_problem_is_worked_out(cli, edited, example, name, clue):
    done = cli("check", edited(f"{example}/wrong.py", name=name), "--json", "--no-spoiler")
    assert json.loads(done.stdout)["problem"] == example
    assert clue in done.stderr


def test_the_problem_is_not_guessed(cli, tmp_path):
    (tmp_path / "a.py").write_text("print(7)")
    done = cli("check", "a.py")
    assert done.returncode == 2
    assert "Cannot tell which problem" in done.stderr


def start(folder, *arguments):
    command = [sys.executable, "-m", "banrye", "check", *arguments, "--lang", "en"]
    return subprocess.Popen(
        command,
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    )


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_ctrl_c_reports_the_best_so_far(edited, tmp_path):
    slow = ("print(*score[1:])", "print(0)\n__import__('time').sleep(0.1)")
    with start(tmp_path, "rudolph", edited("rudolph/right.py", slow), "--json") as process:
        while len(psutil.Process(process.pid).children()) < min(cores(), 2):  # more workers start after the sample
            time.sleep(0.05)
        time.sleep(2)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate(timeout=60)[0])
    assert (process.returncode, report["interrupted"], report["counterexample"]["actual"]) == (1, True, "0")


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_watch_says_what_is_now_fixed(edited, tmp_path):
    with start(tmp_path, "rudolph", edited("rudolph/wrong.py"), "--watch", "--no-spoiler", "--time", "2") as process:
        assert process.stderr.readline().startswith("Waiting")
        edited("rudolph/right.py")
        told = process.stderr.readline() + process.stderr.readline()
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    assert "Now fixed: counterexample.txt" in told
    assert process.returncode == 130


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
@pytest.mark.parametrize("options", [["--json"], ["--watch"]])
def test_ctrl_c_before_any_fault_is_no_pass(edited, tmp_path, options):
    marks = (
        "print(*score[1:])",
        f"print(*score[1:])\n__import__('os').makedirs({str(tmp_path / 'ran')!r}, 0o777, True)",
    )
    with start(tmp_path, "rudolph", edited("rudolph/right.py", marks), "--time", "60", *options) as process:
        while not (tmp_path / "ran").exists() and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        out = process.communicate(timeout=60)[0]
    assert (process.returncode, out) == (130, "")


def test_watch_outlasts_no_verdict_and_never_runs_a_batch_as_one_case(monkeypatch, capsys, tmp_path):
    problem, given = banrye.load("rudolph"), []
    batch = Trial(problem.examples[0]._replace(input="2\n..."), Run("ok", ""), "wrong", "")
    rounds = [
        Undecided(same("Too slow.")),
        Report(problem, tmp_path, findings=[Finding(batch, leftover=True)]),
        KeyboardInterrupt(),
    ]

    def judge_file(problem, source, options, output):
        given.extend(options.extra)
        if isinstance(result := rounds.pop(0), BaseException):
            raise result
        return result

    monkeypatch.setattr(watch, "judge_file", judge_file)
    monkeypatch.setattr(watch, "wait_for_save", lambda *_: None)
    assert watch.watch(problem, Source(tmp_path / "a.py"), Options(), None) == 130
    assert (rounds, given) == ([], [])
    assert "Too slow." in capsys.readouterr().err
