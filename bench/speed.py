"""Time banrye as a user meets it, each time beside a baseline from the same run. Needs a quiet machine.

python -m bench.speed SUBMISSIONS_DIR
"""

import json
import subprocess
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path
from statistics import median, median_low

import banrye
from banrye.app.check import Check, Options
from banrye.core.program import Limits
from banrye.diagnose.counterexamples import Counterexamples
from banrye.engine.judge import Judge
from banrye.engine.search import Search
from banrye.languages import prepare
from banrye.problems import index
from bench.corpus import FOUNDING, HELD_OUT, last_of_each, read_index
from bench.page import publish, ratio, table
from bench.submissions import RAW

BANRYE = [sys.executable, "-m", "banrye"]
LIST_FROM = """import pathlib, sys, banrye.cli, banrye.problems.index as index
index.FILE, sys.argv[1] = pathlib.Path(sys.argv[1]), "list"
banrye.cli.main()"""
TINY = {"rudolph": {"santas": 3, "turns": 3, "board side": 5}, "bread": {"people": 3, "board side": 4}}


def seconds(job, *arguments):
    began = time.perf_counter()
    job(*arguments)
    return time.perf_counter() - began


def command(words):
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(list(map(str, words)), cwd=folder, capture_output=True, text=True, check=False)


def solver_rows():
    for name in (*FOUNDING, "puzzle"):
        problem, plain = banrye.load(name), import_module(f"tests.naive.{name}").solve
        tests = [problem.draw(seed, "max") for seed in range(10)]

        def reference(text, problem=problem):
            return problem.answer(problem.inputs.read(text))

        ours, theirs = (
            sum(min(seconds(solve, t.input) for _ in range(3)) for t in tests) for solve in (reference, plain)
        )
        yield f"Reference against a plain solver, 10 maximal {name} inputs", f"{theirs / ours:.1f} times as fast"


def start_up_rows():
    sample = RAW / "rudolph.in"
    RAW.mkdir(exist_ok=True)
    sample.write_text(banrye.load("rudolph").examples[0].input)
    bare = median(seconds(command, [sys.executable, "-c", "pass"]) for _ in range(20))
    solve = median(seconds(command, [*BANRYE, "solve", "rudolph", sample]) for _ in range(20))
    yield (
        "`solve` on the example",
        f"{(solve - bare) * 1000:.0f} ms more than the bare interpreter's {bare * 1000:.0f} ms",
    )


def listing_rows():
    """With an index of so many problems, made by repeating the real ones under other names."""
    rows, seconds_for = list(index.built_in().values()), {}
    for size in (15, 250):
        file = RAW / f"index-{size}.jsonl"
        file.write_text("\n".join(json.dumps(rows[at % len(rows)]._replace(name=f"p{at}")) for at in range(size)))
        words = [sys.executable, "-c", LIST_FROM, file]
        assert f"p{size - 1} " in command(words).stdout
        seconds_for[size] = min(seconds(command, words) for _ in range(20))
    yield "`list` with 250 problems, against 15", f"{seconds_for[250] / seconds_for[15]:.2f} times as long"


def first_line_and_end(words):
    """Seconds until the counterexample is on the screen, and until the report is whole."""
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with subprocess.Popen(list(map(str, words)), cwd=folder, stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            first = time.perf_counter() - began
            process.stdout.read()
        return first, time.perf_counter() - began


def check_rows(folder, wrong):
    bare, first, whole = [], [], []
    for submission in wrong:
        words = [*BANRYE, "check", submission.problem, folder / submission.file]
        bare.append(seconds(command, [*words, "--no-spoiler"]))
        times = first_line_and_end(words)
        first.append(times[0])
        whole.append(times[1])
    yield f"`check` on {len(wrong)} wrong Python files: to the counterexample, median", f"{median(first):.2f} s"
    yield "...to the end of the report, with variables and lines", f"{median(whole):.2f} s"
    yield "...with `--no-spoiler`", f"{median(bare):.2f} s"
    explained = median(explaining(banrye.load(s.problem), folder / s.file) for s in wrong)
    yield "...of which shrinking and diagnosis", f"{explained:.2f} s"
    for name in (*FOUNDING, "puzzle"):
        right = Path(__file__).parent.parent / "examples" / name / "right.py"
        began = time.perf_counter()
        cases = json.loads(command([*BANRYE, "check", name, right, "--json"]).stdout)["cases"]
        yield f"`check` clears `examples/{name}/right.py`", f"{time.perf_counter() - began:.1f} s, {cases:,} cases"


def explaining(problem, path):
    with prepare(path) as program:
        search = Search(Judge(problem, program))
        search.run()
        return seconds(Counterexamples(search).find, ()) if search.failures() else 0


def from_maximal(problem, path):
    """The size that `--input` reaches from a maximal case that the program fails, if one of 40 is."""
    with prepare(path) as program:
        for test in (problem.draw(seed, "max") for seed in range(40)):
            run = program.run_fresh(test.input, Limits(problem.patience))
            if not problem.accepts(test, run.output):
                found = Check(problem, Options(given=[test], look_inside=False)).judge(program).findings[0]
                return {measure.label.en: measure.value for measure in problem.measures(found.trial.test)}
    return None


def shrinking_rows(folder, wrong):
    for name in FOUNDING:
        sizes = list(
            filter(None, (from_maximal(banrye.load(name), folder / s.file) for s in wrong if s.problem == name))
        )
        middle = ", ".join(f"{label} {median_low(size[label] for size in sizes)}" for label in sizes[0])
        tiny = sum(all(size[label] <= most for label, most in TINY[name].items()) for size in sizes)
        bounds = ", ".join(f"{label} ≤ {most}" for label, most in TINY[name].items())
        yield (
            f"`--input` from a maximal failing {name} case",
            f"median {middle}; {ratio(tiny, len(sizes))} reach {bounds}",
        )


def main(folder):
    wrong = last_of_each(
        s
        for s in read_index(folder)
        if (s.verdict, s.language, s.half) == ("wrong", "py", HELD_OUT) and s.problem in FOUNDING
    )
    rows = [
        *solver_rows(),
        *start_up_rows(),
        *listing_rows(),
        *check_rows(folder, wrong),
        *shrinking_rows(folder, wrong),
    ]
    publish("speed", table(["What", "Result"], rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
