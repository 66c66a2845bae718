"""Look inside each person's last wrong submission before an accepted one, and print the figures as a table.

python -m bench.inside SUBMISSIONS_DIR --half 1 --accepted 30 --fix 60

Each file's result is kept in bench/raw/inside/, and a later run goes on from there unless it is given --again.
"""

import argparse
import difflib
import json
import math
import os
import pickle
import random
import re
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil

from banrye.app.check import Check, Options
from banrye.core.files import read_text
from banrye.core.program import CompileError
from banrye.diagnose.inside.divergence import follow_run
from banrye.diagnose.inside.history import History
from banrye.diagnose.inside.look import examine, look_inside
from banrye.diagnose.inside.readings import spelled
from banrye.diagnose.inside.repair import find_fix
from banrye.diagnose.inside.tracing import Tracer
from banrye.diagnose.inside.watching import Observer
from banrye.engine.judge import Judge
from banrye.engine.search import Search
from banrye.languages import prepare
from bench.corpus import accepted_after, last_of_each, read_index
from bench.submissions import RAW, load

DRAWN = 100  # generated cases in the check, after the stored ones and the edges
SMALL_FIX, NEAR = 8, 2  # lines
RECHECKED = 300
RIGHT_RUNS = 20
COMMENT = {"py": re.compile(r"#.*"), "cpp": re.compile(r"//.*")}


class CpuClock:
    """The seconds that an idle machine with this many cores would need: all of ours, and a share of our children's."""

    def __init__(self, cores=1):
        self.cores = cores
        self.read_at, self.children = -math.inf, 0.0

    def __call__(self):
        if time.monotonic() - self.read_at > 0.2:  # listing processes is slow
            self.children = sum(os.times()[2:4])
            for child in psutil.Process().children():
                with suppress(psutil.Error):
                    self.children += sum(child.cpu_times()[:2])
            self.read_at = time.monotonic()
        return time.process_time() + self.children / self.cores


def pairs(folder, half, language="py"):
    """Each person's last wrong submission before an accepted one, with that one."""
    index = read_index(folder)
    wrong = [each for each in index if (each.verdict, each.language, each.half) == ("wrong", language, half)]
    return [(each, accepted_after(index, each)) for each in last_of_each(s for s in wrong if accepted_after(index, s))]


def kept(submission, kind):
    file = RAW / "inside" / f"{submission.file}.{kind}"
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def checked(submission, program):
    """The judge and the counterexample as a check leaves them. Kept, since the check costs more than the look."""
    problem, file = load(submission.problem), kept(submission, "pickle")
    if not file.exists():
        check = Check(problem, Options(workers=1, draws=DRAWN, look_inside=False))
        report, first = check.judge(program), check.search.judge
        first.pool.stop()
        found = next((finding.trial for finding in report.findings[:1] if finding.trial.failed), None)
        causes = {"verdict": report.verdict, "mistakes": report.mistakes, "suspects": report.suspects}
        file.write_bytes(pickle.dumps((first.trials, first.grader.exam_input, found, causes)))
    judge = Judge(problem, program, workers=1)
    judge.trials, judge.grader.exam_input, counterexample, causes = pickle.loads(file.read_bytes())
    return judge, counterexample, causes


def authors_fix(folder, wrong, accepted):
    """How many lines of code they changed, the lines near a change, and all the lines of code."""
    old, new = (code_lines(read_text(folder / each.file), each.language) for each in (wrong, accepted))
    numbers, size, near = list(old), 0, set()
    matcher = difflib.SequenceMatcher(None, list(old.values()), list(new.values()), autojunk=False)
    for kind, start, stop, new_start, new_stop in matcher.get_opcodes():
        if kind != "equal":
            size += max(stop - start, new_stop - new_start)
            # New lines lie between two old ones, each of which is then one line away.
            changed, reach = (
                (numbers[start:stop], NEAR) if start < stop else (numbers[max(start - 1, 0) : start + 1], 1)
            )
            near |= {line + offset for line in changed for offset in range(-reach, reach + 1)}
    return size, near, numbers


def code_lines(source, language):
    lines = enumerate((COMMENT[language].sub("", line).rstrip() for line in source.split("\n")), 1)
    return {number: line for number, line in lines if line}


def look(folder, wrong, accepted):
    with prepare(folder / wrong.file) as program:
        judge, counterexample, row = checked(wrong, program)
        if not counterexample:
            return row
        judge.problem.stored  # noqa: B018 (a check has loaded these already)
        before = os.times()
        inside, seen = examine(judge, counterexample)
        used = [after - earlier for after, earlier in zip(os.times()[:4], before)]
    size, near, numbers = authors_fix(folder, wrong, accepted)
    misses = math.comb(len(set(numbers) - near), 3) / math.comb(len(numbers), 3)
    divergence = inside.divergence
    return row | {
        "input": counterexample.test.input[:2000],
        "learned": [[watch.aspect.kind, *map(spelled, watch.reading.variables)] for watch in seen.watches],
        "divergence": divergence and divergence._asdict() | {"move": divergence.move.en},
        "lines": inside.lines,
        "fix_size": size,
        "near": [line in near for line in inside.lines],
        "chance": 1 - misses,
        "own_cpu": sum(used[:2]),
        "child_cpu": sum(used[2:]),
    }


def fix(folder, wrong, accepted, cores):
    with prepare(folder / wrong.file) as program:
        judge, counterexample, _ = checked(wrong, program)
        inside, clock = look_inside(judge, counterexample), CpuClock(cores)
        began = clock()
        found = find_fix(judge, counterexample, inside, clock)
        row = {"diff": found and found.diff, "seconds": clock() - began, "cores": cores}
        if found:
            row |= {"cases": found.cases, "holds": holds(judge, kept(wrong, "fixed.py"), found.diff)}
    return row


def holds(judge, file, diff):
    """Whether the diff, applied to a copy, passes cases that the search for it never met."""
    lines = judge.program.source.split("\n")
    for hunk in reversed(diff.split("\n@@ -")[1:]):
        header, *body = hunk.removesuffix("\n").split("\n")
        start = int(re.match(r"\d+", header)[0]) - 1
        old, new = ([line[1:] for line in body if line[0] in f" {sign}"] for sign in "-+")
        assert lines[start : start + len(old)] == old
        lines[start : start + len(old)] = new
    file.write_text("\n".join(lines), "utf-8")
    sizes = ["max" if index < 3 else "medium" if index < 30 else "small" for index in range(RECHECKED)]
    with prepare(file) as program:
        again = Judge(judge.problem, program, workers=1)
        again.exam_input = judge.exam_input
        tests = (judge.problem.draw(7_000_000 + index, size) for index, size in enumerate(sizes))
        return not any(again.run(test, judge.problem.patience).failed for test in tests)


def right(folder, wrong, accepted):
    """What the watcher makes of right answers, which it is never allowed to accuse."""
    problem = load(accepted.problem)
    with prepare(folder / accepted.file) as program:
        judge = Judge(problem, program, workers=1)
        search = Search(judge, 0, None)
        search.try_samples()
        search.try_stored()
        with Tracer(judge, watch=True) as tracer:
            observer = Observer(problem, tracer, judge.trials.values())
            drawn = (judge.run(problem.draw(index, "small"), 2) for index in range(5 * RIGHT_RUNS))
            games = observer.short_games(trial for trial in drawn if not trial.failed)
            traced = [(tracer.trace(trial), play) for _, (trial, play) in zip(range(RIGHT_RUNS), games)]
            runs = [History(trace, play) for trace, play in traced if trace and observer.watches]
            parted = [run.trace.trial for run in runs if follow_run(run, observer.watches)[1]]
            shown = sum(bool(observer.observe(trial).divergence) for trial in parted)
    return {"learned": bool(observer.watches), "runs": len(runs), "parted": len(parted), "shown": shown}


def measure(folder, again, kind, job, pair):
    file = kept(pair[0], f"{kind}.json")
    if again or not file.exists():
        try:
            row = job(folder, *pair)
        except CompileError:
            row = {"verdict": "compile-error"}
        file.write_text(json.dumps({"file": pair[0].file, "accepted": pair[1].file, **row}), "utf-8")
    return json.loads(file.read_text("utf-8"))


def share(rows, holds):
    count = sum(map(bool, map(holds, rows)))
    return f"{count} of {len(rows)} ({count / len(rows):.0%})" if rows else "none to measure"


def figures(looks, rights, fixes):
    yield "A counterexample was found", share(looks, lambda row: "lines" in row)
    found = [row for row in looks if "lines" in row]
    if any(row["file"].endswith(".py") for row in found):
        rudolph = [row for row in found if row["file"].startswith("rudolph/")]
        yield "Of those, variables learned: rudolph", share(rudolph, lambda row: row["learned"])
        yield "Variables learned: all problems", share(found, lambda row: row["learned"])
        yield "... more than single numbers", share(found, lambda row: any(e[0] != "number" for e in row["learned"]))
        yield "A divergence shown", share(found, lambda row: row["divergence"])
        yield "... with its rule", share(found, lambda row: row["divergence"] and row["divergence"]["rule"])
    if small := [row for row in found if 0 < row["fix_size"] <= SMALL_FIX]:
        yield (
            f"Fix of at most {SMALL_FIX} lines: a shown line within {NEAR}",
            share(small, lambda row: any(row["near"])),
        )
        yield "... the first line", share(small, lambda row: any(row["near"][:1]))
        yield "... three lines at random", f"{statistics.mean(row['chance'] for row in small):.0%}"
    if len(found) > 1:
        cpu = [row["own_cpu"] + row["child_cpu"] for row in found]
        ninth = statistics.quantiles(cpu, n=10)[-1]
        yield "CPU to look inside, all processes", f"median {statistics.median(cpu):.2f} s, 90% within {ninth:.2f} s"
    if rights := [row for row in rights if "runs" in row]:
        runs, parted, shown = (sum(row[key] for row in rights) for key in ("runs", "parted", "shown"))
        yield "Accepted programs: variables learned", share(rights, lambda row: row["learned"])
        yield "... right answers whose state leaves the reference's", f"{parted} of {runs} runs"
        yield "... divergences shown", str(shown)
    if fixes:
        repaired = [row for row in fixes if row["diff"]]
        clock = f"banrye's CPU time plus 1/{fixes[0]['cores']} of its children's"
        yield f"Repaired within 10 s ({clock})", share(fixes, lambda row: row["diff"])
        yield f"... and passes {RECHECKED} further cases, 3 of them maximal", share(repaired, lambda row: row["holds"])
        if repaired:
            yield "... median time, with its check", f"{statistics.median(row['seconds'] for row in repaired):.1f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", type=int, choices=(0, 1), required=True, help="0 is for tuning, 1 is held out")
    parser.add_argument("--language", choices=COMMENT, default="py")
    parser.add_argument("--sample", type=int, help="only this many programs")
    parser.add_argument("--accepted", type=int, default=0, help="how many accepted programs to watch")
    parser.add_argument("--fix", type=int, default=0, help="how many programs to search a fix for")
    parser.add_argument("--cores", type=int, default=2, help="of the machine whose seconds a fix is timed in")
    parser.add_argument("--again", action="store_true", help="measure again, keeping only the checks' trials")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()

    everyone = pairs(options.folder, options.half, options.language)
    random.Random(0).shuffle(everyone)  # so that any first part is a fair sample
    everyone = everyone[: options.sample]
    with ProcessPoolExecutor(options.jobs) as pool:

        def run(kind, job, chosen):
            return list(pool.map(partial(measure, options.folder, options.again, kind, job), chosen))

        looks = run("look", look, everyone)
        rights = run("right", right, everyone[: options.accepted])
        failing = [pair for pair, row in zip(everyone, looks) if "lines" in row]
        fixes = run("fix", partial(fix, cores=options.cores), failing[: options.fix])
    print(f"| {len(everyone)} programs ({options.language}, half {options.half}) | |\n|---|---|")
    for name, value in figures(looks, rights, fixes):
        print(f"| {name} | {value} |")


if __name__ == "__main__":
    main()
