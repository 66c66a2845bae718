import json
import re
import shutil
from pathlib import Path

import pytest

from banrye.core.errors import BanryeError, Undecided
from banrye.stress import plain, referee

EXAMPLES = Path(__file__).parents[2] / "examples" / "stress"
READ = "n = int(input())\na = list(map(int, input().split()))\n"
SEEDED = "import random, sys\nrandom.seed(sys.argv[1])\n"
RIGHT = READ + "print(max(a))"
WRONG = READ + "print(max(a[:3]))"
GENERATOR = SEEDED + "n = random.randint(6, 30)\nprint(n)\nprint(*(random.randint(1, 999) for _ in range(n)))"
VALIDATOR = "import sys\n" + READ + "assert len(a) == n >= 1 and min(a) >= 1 and not sys.stdin.read()"
FILES = "import sys\ngiven, output, answer = (open(path).read().split() for path in sys.argv[1:])\n"


@pytest.fixture
def run(stress):
    return lambda mine=WRONG, right=RIGHT, gen=GENERATOR, **files: stress(mine, right, gen, **files)


def counterexample(report):
    return report.findings[0].trial.test.input


@pytest.mark.parametrize("name", ["brackets", "complementary", "max-subarray", "maze", "shortest-path"])
def test_an_example_gives_a_dozen_numbers_at_most(name, cli):
    wrong, right, form = (EXAMPLES / name / file for file in ("wrong.py", "right.py", "format.txt"))
    done = cli("stress", wrong, "--against", right, "--format", form, "--json")
    found = json.loads(done.stdout)["counterexample"]
    assert done.returncode == 1
    assert found["expected"].split() != found["actual"].split()
    assert plain.weight(found["input"])[0] <= 12


def test_a_bare_generator_keeps_its_smallest_failure_and_invents_none(run):
    report = run()
    failures = [text for text, trial in report.trials.items() if trial.failed]
    assert len(failures) > 10
    assert counterexample(report) == min(failures, key=plain.weight)


@pytest.mark.parametrize("vouching", [{"validator": VALIDATOR}, {"form": "n in 1..99\na[n] in 1..999"}])
def test_what_can_be_vouched_for_is_shrunk(run, vouching):
    assert counterexample(run(**vouching, cases=5)) == "4\n1 1 1 2\n"


def test_a_checker_decides_between_answers(run):
    ties = SEEDED + "print(4)\nprint(*random.choices((1, 2, 3), k=4))"
    checker = FILES + "sys.exit(given[1:][int(output[0])] != given[1:][int(answer[0])])"
    first, last = READ + "print(a.index(max(a)))", READ + "print(n - 1 - a[::-1].index(max(a)))"
    assert run(last, first, ties, checker=checker).verdict == "passed"
    assert run(last, first, ties).verdict == run("print(0)", first, ties, checker=checker).verdict == "wrong"


def test_a_line_too_many_is_a_wrong_answer_and_so_are_other_line_breaks(run):
    assert run(RIGHT + "\nprint(0)", cases=3).findings[0].trial.failed
    report = run(READ + "print(*a, sep='\\n')", READ + "print(*a)", cases=3)
    assert (report.verdict, report.findings[0].rejection.id) == ("wrong", "layout")


def test_a_brute_force_is_excused_from_large_inputs(run, monkeypatch):
    monkeypatch.setattr(referee, "LARGE_CPU", 0.1)
    report = run(RIGHT, RIGHT + "\nwhile n > 99: pass", gen=None, form="n in 1..10^5\na[n] in 1..99", cases=60)
    assert report.verdict == "passed"
    assert "cannot cope with large inputs" in report.warnings[0].en
    assert f"n {report.reached[0].value} of 100,000" in report.warnings[1].en


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"gen": "import sys\n1 / (int(sys.argv[1]) - 0)"}, r"gen.py \(the generator\).*Zero.*line 2.*seed 0"),
        ({"gen": "print("}, r"gen.py \(the generator\): it does not build"),
        ({"gen": "pass"}, r"gen.py \(the generator\): it printed nothing"),
        ({"gen": "print(2)\nprint(1)", "validator": VALIDATOR}, r"gen.py \(the generator\).*validator.py rejects"),
        ({"form": "n in 1..5\na[n] in 1..999"}, r"gen.py \(the generator\).*format.py rejects.*n ≤ 5"),
        ({"gen": None, "form": "n in 1..5\na[n] in -9..0", "validator": VALIDATOR}, r"format.py \(the format file\)"),
        ({"validator": "print('invalid')"}, r"validator.py \(the validator\).*accepts an empty input"),
        ({"validator": "asert"}, r"validator.py \(the validator\).*NameError"),
        ({"right": READ + "print(a[n])"}, r"right.py \(the accepted solution\).*IndexError.*line 3"),
        ({"right": "import os\nprint(os.urandom(9).hex())"}, r"right.py \(the accepted solution\).*two answers"),
        ({"checker": "raise ValueError"}, r"checker.py \(the checker\).*ValueError"),
        ({"checker": "raise SystemExit(1)"}, r"checker.py \(the checker\).*rejects even"),
        ({"checker": FILES + "sys.exit(3 * (output != answer))"}, r"checker.py \(the checker\).*exit code 3"),
    ],
)
def test_the_right_file_is_blamed(run, files, words, monkeypatch):
    monkeypatch.setattr(referee, "MOST_REJECTED", 20)
    with pytest.raises(BanryeError, match=words) as caught:
        run(**files, cases=5)
    assert "mine.py" not in str(caught.value)


def test_faults_exit_with_2(cli, tmp_path):
    files = {"mine.py": RIGHT, "bad.py": "1/0", "typo.txt": "n in 1..9\na[m] in 1..9", "long.txt": "g[20][1] in 1..1"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    typo = cli("stress", "mine.py", "--against", "mine.py", "--format", "typo.txt")
    assert (typo.returncode, "typo.txt:2:3" in typo.stderr) == (2, True)
    crash = cli("stress", "mine.py", "--against", "bad.py", "--format", "long.txt")
    assert (crash.returncode, "bad.py" in crash.stderr) == (2, True)
    assert (tmp_path / "fault-input.txt").read_text() == "1\n" * 20


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("3 9\n1 2\n3 4\n5 6\n", "2 9\n1 2\n5 6\n"),
        ("2 3\nabc\ndef\n", "2 2\nac\ndf\n"),
        ("3\n1 2 3\n4 5 6\n7 8 9\n", "2\n1 3\n7 9\n"),
        ("3\n1 2 3\n4 5 6\n", "2\n2 3\n5 6\n"),
        ("2\n1\n5\n2\n6 7\n", "1\n2\n6 7\n"),
    ],
)
def test_plain_shrinking_keeps_counts_in_step(text, wanted):
    assert wanted in plain.simpler_texts(text)


@pytest.fixture
def folder(tmp_path):
    files = {
        "metadata.yaml": 'title: "Largest: #1"\ntimeLimitMs: 1000  # a second\nauthors:\n  title: nobody\n',
        "correct_a.rs": "",
        "correct_b.py": RIGHT,
        "generator_short.py": SEEDED + "print(2)\nprint(random.randint(1, 99), 1)",
        "singlegen_long.py": "print(50)\nprint(*range(1, 51))",
        "singlegen_long.py.out": "50\n",
        "sample_1.in": "1\n7\n",
        "sample_1.out": "7\n",
        "testcase_1.txt": "1\n8\n",
        "validator.py": VALIDATOR,
        "rejected_short.py": WRONG,
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def test_a_folder_runs_as_it_is(stress, folder):
    report = stress(folder / "correct_b.py", folder=folder, cases=5)
    assert (report.verdict, report.problem.title.en, report.problem.patience) == ("passed", "Largest: #1", 5)
    assert {text.split()[0] for text in report.trials} == {"1", "2", "50"}
    assert "1\n8\n" in report.trials
    assert counterexample(stress(folder / "rejected_short.py", folder=folder, cases=5)) == "4\n1 1 1 2\n"


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("sample_1.out", "6\n", r"correct_b.py.*not the stored one"),
        ("sample_1.in", "3\n1 1 1 7\n", r"sample_1.in \(the test file\).*rejects"),
        ("correct_b.py", None, "does not run the language of correct_a.rs"),
    ],
)
def test_a_faulty_folder_is_blamed(stress, folder, name, text, words):
    (folder / name).write_text(text) if text else (folder / name).unlink()
    with pytest.raises(BanryeError, match=words):
        stress(folder / "rejected_short.py", folder=folder, cases=5)


@pytest.mark.parametrize("special", ["true", "false"])
def test_a_folder_says_whether_reals_have_a_tolerance(stress, folder, special):
    (folder / "metadata.yaml").write_text(f"isSpecialJudge: {special}")
    for stored in folder.glob("*.out"):
        stored.unlink()
    report = stress(READ + "print(f'{max(a) / 7:.12f}')", READ + "print(f'{max(a) / 7:.9f}')", folder=folder, cases=5)
    assert report.verdict == ("passed" if special == "true" else "wrong")


def test_a_special_judge_with_no_checker_blames_only_a_crash(stress, folder):
    (folder / "metadata.yaml").write_text("isSpecialJudge: true")
    with pytest.raises(Undecided, match=r"no checker(?s:.*)50\nYours:\n3"):
        stress(WRONG, folder=folder, cases=5)
    assert stress(READ + "print(1 // (n - 50))", folder=folder, cases=5).verdict == "crash"


def test_a_folder_takes_a_space_for_a_line_break_but_not_two(stress, folder):
    for stored in folder.glob("*.out"):
        stored.unlink()
    verdicts = [
        stress(READ + f"print(*a, sep={between!r})", READ + "print(*a)", folder=folder, cases=3).verdict
        for between in ("\n", " \n", "  ", "\n\n")
    ]
    assert verdicts == ["passed", "passed", "wrong", "wrong"]


def test_fixed_tests_alone_are_called_that_and_one_is_too_few(stress, folder):
    (folder / "generator_short.py").unlink()
    assert "only its fixed tests" in stress(RIGHT, folder=folder).warnings[0].en
    (folder / "singlegen_long.py").unlink()
    (folder / "testcase_1.txt").unlink()
    with pytest.raises(Undecided, match="only one input"):
        stress(RIGHT, folder=folder)


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_testlib_is_found_in_a_clone_or_asked_for(stress, folder):
    (folder / "generator_short.py").unlink()
    (folder / "generator.cpp").write_text(
        '#include "testlib.h"\nint main(int, char** a) { printf("1\\n1%s\\n", a[1]); }'
    )
    with pytest.raises(BanryeError, match=re.escape("generator.cpp (the generator): it needs testlib.h")):
        stress(folder / "correct_b.py", folder=folder, cases=3)
    (folder / "third_party" / "testlib").mkdir(parents=True)
    (folder / "third_party" / "testlib" / "testlib.h").write_text("#include <stdio.h>\n")
    assert "1\n12\n" in stress(folder / "correct_b.py", folder=folder, cases=3).trials
