"""Changing the slowest case, bit by bit, toward more work for the user's own program."""

from collections.abc import Callable
from random import Random

from banrye.core.trial import Trial
from banrye.engine.judge import Judge

WORTH_CLIMBING = 0.05  # of the time after which a run is a timeout
GAIN = 1.15  # less than this may be noise
LONGEST_INPUT = 300_000  # characters; a longer one takes too long to change and solve


def climb(judge: Judge, start: Trial, seed: int, enough: Callable[[], bool]) -> Trial:
    problem, best, rng = judge.problem, start, Random(seed)
    if start.run.cpu < WORTH_CLIMBING * judge.patience or len(start.test.input) > LONGEST_INPUT:
        return start
    while not (enough() or best.failed) and (case := problem.inputs.mutated(problem.case(best.test), rng)) is not None:
        if test := problem.vet(case):
            trial = judge.run(test, judge.patience)
            if trial.failed or trial.run.cpu > GAIN * best.run.cpu:
                best = trial
    return best
