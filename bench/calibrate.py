"""Fit engine/speed.py's two figures to the times that the judge recorded. Needs a quiet machine.

python -m bench.calibrate SUBMISSIONS_DIR

For the tuning half's accepted files that took the judge long enough to tell: the judge's time, less its start-up (the
fifth percentile for that language), over the median time here on the problem's largest cases.
"""

import sys
from pathlib import Path
from statistics import median, quantiles

import banrye
from banrye.core.program import Limits
from banrye.engine import speed
from banrye.languages import prepare
from bench.corpus import TUNING, last_of_each, read_index

WORKLOADS = {"py": speed.interpreted, "cpp": speed.native}
LONG_ENOUGH = {"py": 300, "cpp": 40}  # milliseconds
PEOPLE = 3  # for each problem and language


def large_tests(problem):
    worst = [problem.worst_test(each, each.judged) for each in problem.inputs.worst()]
    return [*filter(None, worst)] or [problem.draw(seed, "max") for seed in range(3)]


def measure(folder, submission, start_up):
    problem = banrye.load(submission.problem)
    with prepare(folder / submission.file) as program:
        runs = [program.run_fresh(test.input, Limits(10)) for test in large_tests(problem)]
    here, memory = median(run.cpu for run in runs), max(run.memory for run in runs) / 2**20
    ratio = (int(submission.time_ms) - start_up) / 1000 / max(here, 0.001)
    return ratio * speed.seconds_of(WORKLOADS[submission.language]), int(submission.memory_mb or 0) - memory


def main(folder):
    known = {name for problem in banrye.all_problems() for name in (problem.name, problem.slug)}
    timed = [s for s in read_index(folder) if s.verdict == "passed" and s.time_ms and s.problem in known]
    for language, least in LONG_ENOUGH.items():
        own = [s for s in timed if s.language == language]
        start_up = quantiles([int(s.time_ms) for s in own], n=20)[0]
        slow = last_of_each(s for s in own if s.half == TUNING and int(s.time_ms) >= least)
        chosen = [s for name in sorted(known) for s in [s for s in slow if s.problem == name][:PEOPLE]]
        seconds, memory = zip(*(measure(folder, submission, start_up) for submission in chosen))
        low, middle, high = quantiles(seconds)
        print(
            f"{language}: {len(chosen)} files; the workload takes {speed.seconds_of(WORKLOADS[language]):.4f} s here,"
        )
        print(f"  and {middle:.4f} s there (quartiles {low:.4f}, {high:.4f}); it records {median(memory):+.0f} MB more")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
