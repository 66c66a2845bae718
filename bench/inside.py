"""Look inside wrong programs whose fault is known, and print the figures as a table.

python -m bench.inside CODETREE --half 1 --language java --fix 30
python -m bench.inside PROGRAMMERS --half 1 --language js --edited --sample 30 --fix 30

The programs are each person's last wrong submission before an accepted one or, with --edited, accepted ones with one
edit. Each file's result is kept in bench/raw/inside/, and a later run goes on from there unless it is given --again.
"""

import argparse
import difflib
import json
import math
import pickle
import random
import statistics
import time
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path

from banrye.app.check import Check, Options
from banrye.cli import collect_seldom
from banrye.core.errors import BanryeError
from banrye.core.files import read_text
from banrye.core.findings import Report
from banrye.core.program import CompileError
from banrye.diagnose.inside.study import code_of, copy_of
from banrye.diagnose.inside.tracing import Tracer
from banrye.diagnose.inside.watching import Observer, can_watch
from banrye.engine.judge import Judge
from banrye.engine.search import Search
from banrye.languages import SUFFIXES, prepare
from banrye.languages.reading import not_code
from banrye.languages.splices import spliced
from banrye.problems.catalogue import entries
from bench.corpus import accepted_after, last_of_each, read_index
from bench.slips import slipped
from bench.submissions import RAW, load

DRAWN = 100  # generated cases in the check, after the stored ones and the edges
SMALL_FIX, NEAR = 8, 2  # lines
FIX_SECONDS = 20
SLIPS_TRIED = 4
RIGHT_RUNS = 20


def real_pairs(folder, index):
    """Each person's last wrong submission before an accepted one, with that one's text."""
    histories = defaultdict(list)
    for each in index:
        histories[each.problem, each.owner].append(each)
    wrong = [(each, histories[each.problem, each.owner]) for each in index if each.verdict == "wrong"]
    mended = {each: accepted for each, history in wrong if (accepted := accepted_after(history, each))}
    return [(each, folder / each.file, folder / mended[each].file) for each in last_of_each(mended)]


def edited_pairs(folder, index):
    accepted = last_of_each(each for each in index if each.verdict == "passed")
    return [(each, None, folder / each.file) for each in accepted]


def kept(submission, kind):
    file = RAW / "inside" / f"{submission.file}.{kind}"
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def with_a_slip(submission, accepted):
    """A copy with one edit that fails some stored cases and passes most, as a real wrong submission does."""
    problem, file = load(submission.problem), kept(submission, f"edited{accepted.suffix}")
    texts = slipped(read_text(accepted), SUFFIXES[accepted.suffix], random.Random(submission.file))
    for _, text in zip(range(SLIPS_TRIED), texts):
        file.write_text(text, "utf-8")
        try:
            with prepare(file, problem.signature, site=problem.site) as program:
                judge, verdicts = Judge(problem, program, workers=1), []
                for case in problem.stored[:: len(problem.stored) // 30 + 1]:
                    verdicts.append(judge.run(case.test).verdict)
                    if verdicts[-1] == "timeout":
                        break
        except CompileError:
            continue
        if "timeout" not in verdicts and len(verdicts) / 2 <= verdicts.count("passed") < len(verdicts):
            return file
    return None


class Timed(Check):
    """Notes the lines and the time at which a default report would end, and only then looks for a fix."""

    def find_fix(self, study, report):
        self.looked, self.lines = time.monotonic(), list(report.inside.lines)
        if self.options.fix:
            super().find_fix(study, report)


def checked(submission, check, program):
    """The judge and the report as a check leaves them before it looks inside. Kept, since they cost more than that."""
    problem, file = check.problem, kept(submission, "pickle")
    judge, report = Judge(problem, program, check.options.workers), Report(problem, program.path, program.source)
    if not file.exists():
        Check(problem, replace(check.options, look_inside=False)).find(judge, report, [])
        main = next((each for each in report.findings[:1] if each.trial.failed), None)
        suspect = main and main.suspect and main.suspect._replace(situation=main.suspect.situation.id)
        state = judge.trials, judge.grader.exam_input, judge.grader.prints, main and replace(main, suspect=suspect)
        file.write_bytes(pickle.dumps(state))
    judge.trials, judge.grader.exam_input, judge.grader.prints, main = pickle.loads(file.read_bytes())
    if main and main.suspect:
        main.suspect = main.suspect._replace(situation=problem.situations[main.suspect.situation])
    report.findings = [main] if main else []
    return judge, report


def authors_fix(wrong, accepted):
    """How many lines of code they changed, the lines near a change, and all the lines of code."""
    old, new = code_lines(wrong), code_lines(accepted)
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


def code_lines(path):
    source = read_text(path)
    comments = (each for each in not_code(source, SUFFIXES[path.suffix]) if each.text.startswith(("#", "//", "/*")))
    bare = spliced(source, (each._replace(text="\n" * each.text.count("\n")) for each in comments))
    return {number: line.rstrip() for number, line in enumerate(bare.split("\n"), 1) if line.strip()}


def measure(submission, wrong, accepted, *, fix, workers=None):
    if not (wrong := wrong or with_a_slip(submission, accepted)):
        return {}
    problem = load(submission.problem)
    size, near, numbers = authors_fix(wrong, accepted)
    if not (fix or 0 < size <= SMALL_FIX):
        return {}
    check = Timed(problem, Options(workers=workers, draws=DRAWN, fix=fix or None))
    with prepare(wrong, problem.signature, site=problem.site) as program:
        judge, report = checked(submission, check, program)
        if not report.findings:
            return {}
        problem.stored  # noqa: B018 (a check has loaded these already)
        began, check.looked, check.lines = time.monotonic(), None, []
        check.look_inside(judge, report)
        ended, pitfall, divergence = time.monotonic(), report.findings[0].pitfall, report.inside.divergence
    lines = pitfall.lines[:3] if pitfall else check.lines
    return {
        "lines": lines,
        "fix_size": size,
        "near": [line in near for line in lines],
        "chance": 1 - math.comb(len(set(numbers) - near), 3) / max(math.comb(len(numbers), 3), 1),
        "divergence": divergence and divergence._asdict() | {"move": divergence.move.en},
        "look_seconds": (check.looked or ended) - began,
        **({"diff": report.fix and report.fix.diff, "fix_seconds": ended - began} if fix else {}),
    }


def right_runs(submission, accepted):
    """Whether the watched state leaves the reference's in each of some right runs. No report would say so."""
    problem = load(submission.problem)
    if not can_watch(problem):
        return []
    with prepare(accepted, site=problem.site) as program:
        search = Search(judge := Judge(problem, program, workers=1))
        search.try_examples()
        search.try_stored()
        with closing(copy_of(judge, code_of(judge, program.source), watch=True)) as copy:
            observer = Observer(problem, tracer := Tracer(copy, watch=True), judge.trials.values())
            drawn = (judge.run(problem.draw(index, "small"), 2) for index in range(5 * RIGHT_RUNS))
            games = islice(observer.short_games(trial for trial in drawn if not trial.failed), RIGHT_RUNS)
            traces = (tracer.trace(trial) for trial, _ in games if observer.watches)
            return [bool(observer.follow(trace)[2]) for trace in traces if trace]


def share(rows, holds):
    count = sum(map(bool, map(holds, rows)))
    return f"{count} of {len(rows)} ({count / len(rows):.0%})" if rows else "none to measure"


def figures(rows):
    found = [row for row in rows if "lines" in row]
    if small := [row for row in found if 0 < row["fix_size"] <= SMALL_FIX]:
        yield f"Fix of at most {SMALL_FIX} lines: a line within {NEAR}", share(small, lambda row: any(row["near"]))
        yield "... the first line", share(small, lambda row: any(row["near"][:1]))
        yield "... three lines at random", f"{statistics.mean(row['chance'] for row in small):.0%}"
    if found:
        yield "A divergence shown", share(found, lambda row: row["divergence"])
        yield "Median time to look inside", f"{statistics.median(row['look_seconds'] for row in found):.1f} s"
    if tried := [row for row in found if "diff" in row]:
        times = [row["fix_seconds"] for row in tried if row["diff"]]
        in_time = share(tried, lambda row: row["diff"] and row["fix_seconds"] <= FIX_SECONDS)
        yield f"A checked fix within {FIX_SECONDS} s", in_time
        yield "... at all", share(tried, lambda row: row["diff"])
        yield "... median time, with the look and the check", f"{statistics.median(times or [math.nan]):.1f} s"


def chosen(folder, half, language, edited):
    """Shuffled, so that any first part is a fair sample."""
    known = {entry.name for entry in entries()}
    index = [each for each in read_index(folder) if (each.language, each.half) == (language, half)]
    pairs = (edited_pairs if edited else real_pairs)(folder, [each for each in index if each.problem in known])
    return sorted(pairs, key=lambda pair: random.Random(pair[0].file).random())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", type=int, choices=(0, 1), required=True, help="0 is for tuning, 1 is held out")
    parser.add_argument("--language", choices=("py", "java", "cpp", "js"), default="py")
    parser.add_argument("--edited", action="store_true", help="edit accepted programs, where no wrong ones are known")
    parser.add_argument("--sample", type=int, help="only this many programs")
    parser.add_argument("--fix", type=int, default=0, help="for how many of the first programs to search a fix")
    parser.add_argument("--workers", type=int, help="for each program (default: as a check has, one for each core)")
    parser.add_argument("--accepted", type=int, default=0, help="how many of the accepted programs to watch")
    parser.add_argument("--again", action="store_true", help="measure again, keeping only the checks' trials")
    parser.add_argument("--seconds", type=float, default=math.inf, help="start no program after this long")
    options = parser.parse_args()
    collect_seldom()

    pairs = chosen(options.folder, options.half, options.language, options.edited)[: options.sample]
    rows, until = [], time.monotonic() + options.seconds
    for number, pair in enumerate(pairs):
        file = kept(pair[0], "fix.json" if number < options.fix else "json")
        if options.again or not file.exists():
            if time.monotonic() > until:
                break
            try:
                row = measure(*pair, fix=number < options.fix, workers=options.workers)
            except (CompileError, BanryeError):  # it gets no counterexample
                row = {}
            file.write_text(json.dumps({"file": pair[0].file, **row}), "utf-8")
        rows.append(json.loads(file.read_text("utf-8")))
    print(f"| {len(rows)} of {len(pairs)} programs ({options.language}, half {options.half}) | |\n|---|---|")
    for name, value in figures(rows):
        print(f"| {name} | {value} |")
    if watched := [right_runs(submission, accepted) for submission, _, accepted in pairs[: options.accepted]]:
        print(f"| Accepted programs: variables learned | {share(watched, bool)} |")
        print(f"| ... right runs that leave the reference | {share([run for each in watched for run in each], bool)} |")


if __name__ == "__main__":
    main()
