"""The form of Samsung's exam itself: a count of cases, then each case, answered as `#1 answer`."""

from collections.abc import Sequence
from itertools import combinations

from banrye.core.problem import Test
from banrye.core.trial import Trial
from banrye.engine.grading import CASE_LABEL
from banrye.engine.judge import FIRST_LIMIT, Judge

BATCH = 6  # cases in one input
BATCHES = 60


def wants_case_count(judge: Judge) -> bool:
    if not judge.grader.spots_clutter:
        return False
    example = judge.problem.examples[0]
    if (plain := judge.run(example)).verdict in ("passed", "timeout") and not CASE_LABEL.match(plain.run.output):
        return False
    counted = Test("1\n" + example.input, example.answer)
    trial = judge.run(counted, FIRST_LIMIT)
    del judge.trials[counted.input]
    return not trial.failed or (plain.verdict == "crash" and bool(CASE_LABEL.search(trial.run.output)))


def leftover_state(judge: Judge, passed: Sequence[Test]) -> Trial | None:
    """A few cases that the program gets right one by one, but not in one run, confirmed in a fresh process."""

    def together(tests: Sequence[Test], fresh: bool = False) -> Trial:
        answer = "\n".join(f"#{number} {test.answer}" for number, test in enumerate(tests, 1))
        batch = Test(f"{len(tests)}\n" + "".join(test.input for test in tests), answer)
        start = judge.program.run_fresh if fresh else judge.pool.run
        run = start(batch.input, judge.limits_for(batch, len(tests) * judge.problem.hang_cpu))
        if run.status != "ok":
            return Trial(batch, run, "wrong" if run.status == "output" else run.status, run.output)
        right = judge.problem.same(CASE_LABEL.sub("", run.output), CASE_LABEL.sub("", answer))
        return Trial(batch, run, "passed" if right else "wrong", run.output)

    step = max(len(passed) // BATCH, 1)
    for first in range(min(step, BATCHES)):
        # Sizes go up and then down, since what is left of a larger board shows on a smaller one.
        batch = [*passed[first::step][:BATCH], *passed[first::step][: BATCH - 1][::-1]]
        if together(batch).failed:
            pairs = sorted(dict.fromkeys(combinations(batch, 2)), key=lambda pair: len(pair[0].input + pair[1].input))
            fewest = next((pair for pair in pairs if together(pair).failed), batch)
            if (trial := together(fewest, fresh=True)).failed:
                return trial
    return None
