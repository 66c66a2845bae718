"""The first turn at which the answer goes wrong."""

from banrye.core.trial import Trial
from banrye.engine.judge import Judge

MOST_TURNS = 40  # each earlier turn costs a run


def first_wrong_turn(judge: Judge, trial: Trial) -> int | None:
    """None unless the case can be cut after every earlier turn, and the program is right on each of those."""
    problem = judge.problem
    case = problem.case(trial.test)
    for turn in range(1, min(problem.inputs.turns(case), MOST_TURNS) + 1):
        if not (test := problem.vet(problem.inputs.cut(case, turn))):
            return None
        if judge.run(test).failed:
            return turn
    return None
