"""The first turn at which the answer goes wrong."""

from banrye.core.trial import Trial
from banrye.engine.judge import Judge
from banrye.problem import FullProblem

MOST_TURNS = 40  # each earlier turn costs a run


def first_wrong_turn(problem: FullProblem, judge: Judge, trial: Trial) -> int | None:
    """None unless the case can be cut after every earlier turn, and the program is right on each of those."""
    case = problem.parse(trial.test.input)
    for turn in range(1, min(case.length(), MOST_TURNS) + 1):
        if not (test := problem.vet(case.cut(turn))):
            return None
        if judge.run(test).failed:
            return turn
    return None
