"""Where the quick runs and fresh processes may disagree. Only the fresh ones count."""

import itertools
import time

from banrye.core.trial import Trial
from banrye.engine.search import Search

MOST_RUNS = 400  # a failure on one run in a hundred all but surely comes again in these
SECONDS = 20.0
WARM_REPEATS = 3


def fresh_failure(search: Search) -> Trial | None:
    """Run the examples and the slowest case of a pass as the judge would."""
    passed = [trial for trial in search.tried.values() if not trial.failed]
    slowest = max(passed, key=lambda trial: trial.run.cpu, default=None)
    tests = [*(search.problem.examples or [trial.test for trial in passed[:2]]), slowest.test] if slowest else []
    tests = [test for test in tests if all(test != trial.test for trial in search.judge.confirmed)]
    trials: list[Trial] = []
    search.judge.pool.each(dict.fromkeys(tests), lambda t: trials.append(search.judge.confirm(t, search.patience(t))))
    return next((trial for trial in trials if trial.failed), None)


def rare_failure(search: Search) -> Trial | None:
    """For failures that one fresh run did not repeat: a wrong result in any of many fresh runs."""
    judge, until = search.judge, time.monotonic() + SECONDS
    failures = sorted((t for t in search.failures() if t.verdict != "timeout"), key=lambda t: len(t.test.input))
    if failures and not judge.warm:  # they were fresh already
        judge.vouch(failures[0], search.patience(failures[0].test))
        return failures[0]
    trials: list[Trial] = []
    judge.pool.each(
        itertools.islice(itertools.cycle(failures[:3]), MOST_RUNS),
        lambda trial: trials.append(judge.confirm(trial.test, search.patience(trial.test))),
        lambda: any(trial.failed for trial in trials) or time.monotonic() > until,
    )
    return next((trial for trial in trials if trial.failed), None)


def is_the_workers_fault(search: Search) -> bool:
    """Whether a failure that no fresh process gave comes every time in a reused one."""
    judge, trial = search.judge, min(search.failures(), key=lambda trial: len(trial.test.input))
    stdin, limits = judge.grader.stdin_for(trial.test), judge.limits_for(trial.test, search.patience(trial.test))
    again = (judge.grader.grade(trial.test, judge.pool.run(stdin, limits)) for _ in range(WARM_REPEATS))
    return trial.costly or all(each.failed for each in again)
