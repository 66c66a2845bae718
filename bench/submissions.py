"""Check real submissions, print a line for each, and keep the results in bench/raw/ for `bench.tables`.

python -m bench.submissions SUBMISSIONS_DIR rudolph --half 0 --last
"""

import argparse
import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import banrye
from banrye.app.check import Check, Options
from banrye.core.program import CompileError
from banrye.languages import prepare
from bench.corpus import last_of_each, read_index

RAW = Path(__file__).parent / "raw"


@cache
def load(name):
    """Every submission meets the same cases, so draw and solve each once."""
    problem = banrye.load(name)
    problem.draw = cache(problem.draw)
    return problem


def result_file(submission):
    return RAW / f"{submission.file}.json"


def check(folder, drawn, submission):
    problem, began = load(submission.problem), time.perf_counter()
    row = {"file": submission.file, "verdict": "compile-error", "findings": [], "mistakes": [], "suspects": []}
    try:
        with prepare(folder / submission.file) as program:
            job = Check(problem, program, Options(workers=1, most_drawn=drawn, look_inside=False))
            report = job.run()
    except CompileError as error:
        row["error"] = error.message[:300]
    else:
        row |= {
            "verdict": report.verdict,
            "drawn": job.search.drawn,
            "passes_samples": report.passes_samples,
            "layout": any(trial.blemish == "layout" for trial in job.search.tried.values()),
            "mistakes": report.mistakes,
            "suspects": report.suspects,
            "findings": [describe(problem, finding) for finding in report.findings],
            "warnings": [warning.en for warning in report.warnings],
            # What went wrong on each stored case, so that thresholds can be tuned without running anything.
            "stored": {
                test.input: [trial.verdict, trial.actual[:300] if trial.verdict == "wrong" else ""]
                for test in job.search.stored
                if report.findings and (trial := job.search.tried.get(test.input))
            },
        }
    row["seconds"] = round(time.perf_counter() - began, 2)
    result_file(submission).parent.mkdir(parents=True, exist_ok=True)
    result_file(submission).write_text(json.dumps(row), "utf-8")
    return row


def describe(problem, finding):
    trial, suspect, sanitized = finding.trial, finding.suspect, finding.sanitized
    return {
        "verdict": trial.verdict if trial.failed else trial.blemish,
        "input": trial.test.input[:2000],
        "expected": trial.test.answer[:300],
        "actual": trial.actual[:300],
        "error": f"{trial.run.error} (line {trial.run.line})" if trial.run.line or trial.run.error else None,
        "measures": {measure.label.en: measure.value for measure in problem.measures(trial.test)},
        "match": finding.match,
        "suspect": suspect and [suspect.situation.id, suspect.situation.rule, *suspect[1:]],
        "undefined": sanitized and sanitized.builds_disagree and f"{sanitized.message} (line {sanitized.line})",
    }


def summary(row):
    parts = [row["file"], row["verdict"], f"{row['seconds']}s", "layout" * bool(row.get("layout"))]
    parts.append("" if row.get("passes_samples") else "fails-sample")
    for finding in row["findings"]:
        size = "/".join(map(str, finding["measures"].values()))
        cause = finding["match"] or finding["suspect"] or finding["undefined"] or finding["error"] or "?"
        parts.append(f"| {finding['verdict']} {size} {list(cause) if isinstance(cause, tuple) else cause}")
    return " ".join(filter(None, parts))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("problems", nargs="+")
    parser.add_argument("--verdict", default="wrong", help="the judge's: wrong, passed, crash or timeout")
    parser.add_argument("--half", type=int, choices=(0, 1), help="0 is for tuning, 1 is held out")
    parser.add_argument("--language", nargs="+", help="py, cpp, java")
    parser.add_argument("--last", action="store_true", help="only each person's last")
    parser.add_argument("--file", nargs="+", help="only files whose path holds one of these")
    parser.add_argument("--drawn", type=int, default=1000, help="generated cases, after the stored ones and the edges")
    parser.add_argument("--resume", action="store_true", help="skip files that have a result")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()

    chosen = [
        submission
        for submission in read_index(options.folder)
        if submission.problem in options.problems
        and submission.verdict == options.verdict
        and options.half in (None, submission.half)
        and submission.language in (options.language or [submission.language])
        and any(part in submission.file for part in options.file or [""])
    ]
    chosen = last_of_each(chosen) if options.last else chosen
    chosen = [submission for submission in chosen if not (options.resume and result_file(submission).exists())]
    chosen.sort(key=lambda submission: options.problems.index(submission.problem))
    with ProcessPoolExecutor(options.jobs) as pool:
        for row in pool.map(partial(check, options.folder, options.drawn), chosen):
            print(summary(row), flush=True)


if __name__ == "__main__":
    main()
