"""Making a failing test small. Every candidate is valid, outside the grey zones, and fails in the same way."""

import time
from collections.abc import Callable, Iterable

from banrye.core.trial import Trial
from banrye.engine.judge import Judge
from banrye.problem import Case, FullProblem, Test
from banrye.problem.game import Stuck

SECONDS = 3.0  # of banrye's CPU time and the program's together
SECONDS_IF_LARGE = 8.0
LOOK_BACK = (1, 2, 3, 5, 8, 13, 21, 34)  # a state can go wrong many turns before the answer does


def fails_alike(one: Trial, other: Trial) -> bool:
    if one.verdict != other.verdict or one.run.status != other.run.status:
        return False
    return one.verdict != "crash" or one.run.line == other.run.line


def clock(judge: Judge) -> float:
    """CPU time, so that a busy machine gives the same counterexample."""
    return time.process_time() + judge.cpu


class Shrinker:
    def __init__(self, judge: Judge, start: Trial, keeps_cause: Callable[[Trial], bool] = lambda _: True) -> None:
        self.judge = judge
        self.problem = judge.problem
        self.path = [start]  # each lighter than the one before
        self.keeps_cause = keeps_cause
        self.tried: set[str] = set()
        large = len(start.test.input) > 150 and start.verdict != "timeout"  # each timeout costs a whole limit
        self.deadline = clock(judge) + (SECONDS_IF_LARGE if large else SECONDS)

    @property
    def best(self) -> Trial:
        return self.path[-1]

    def shrink(self) -> Trial:
        """Run the passes to a fixed point. Dropping one piece changes every later turn, so turns go first."""
        while self.cut_turns() or self.restart_late() or self.adopt_first(self.smaller()):
            pass
        return self.best

    def smaller(self) -> Iterable[Test]:
        return self.problem.smaller(self.best.test, self.tried)

    def adopt(self, test: Test | None) -> bool:
        if not test or test.input in self.tried or clock(self.judge) > self.deadline:
            return False
        self.tried.add(test.input)
        # A candidate may fairly take as long as the case that it came from.
        slow = self.best.verdict != "timeout" and self.best.run.cpu * 3 > self.judge.quick_limit()
        trial = self.judge.run(test, self.best.run.cpu * 3 if slow else None)
        if not (fails_alike(trial, self.best) and self.keeps_cause(trial)):
            return False
        if self.problem.weight(test) >= self.problem.weight(self.best.test):
            return False
        self.path.append(trial)
        return True

    def adopt_first(self, tests: Iterable[Test]) -> bool:
        for test in tests:
            if clock(self.judge) > self.deadline:
                break
            if self.adopt(test):
                return True
        return False

    def cut_turns(self) -> bool:
        """Bisect for a turn at which the answer goes wrong."""
        if not isinstance(self.problem, FullProblem):
            return False
        case = self.problem.parse(self.best.test.input)
        right, wrong = 0, case.length()
        while wrong - right > 1:
            middle = min((right + wrong) // 2, 2 * right + 1)  # short games are cheap, so creep up first
            if self.adopt(self.problem.vet(case.cut(middle))):
                wrong = middle
            else:
                right = middle
        return wrong < case.length()

    def restart_late(self) -> bool:
        """Start from the reference's state shortly before the last turn."""
        if not isinstance(self.problem, FullProblem):
            return False
        case = self.problem.parse(self.best.test.input)
        return any(self.adopt(last_turns(self.problem, case, turns)) for turns in LOOK_BACK if turns < case.length())


def last_turns(problem: FullProblem, case: Case, turns: int) -> Test | None:
    game = problem.reference(case.cut(case.length() - turns))
    try:
        game.play()
    except Stuck:
        return None
    restarted = game.restart(turns)
    return problem.vet(restarted) if restarted else None
