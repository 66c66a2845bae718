"""Making a test small. Every candidate is valid, outside the grey zones, and keeps what makes the test matter."""

import time
from collections.abc import Callable

from banrye.core.game import Stuck
from banrye.core.problem import Problem, Test
from banrye.core.trial import Trial
from banrye.engine.judge import Judge

SECONDS = 3.0  # of banrye's CPU time and the program's together
SECONDS_IF_LARGE = 8.0
LOOK_BACK = (1, 2, 3, 5, 8, 13, 21, 34)  # a state can go wrong many turns before the answer does


class Shrinker:
    def __init__(self, problem: Problem, start: Test, holds: Callable[[Test], bool], spent: Callable[[], bool]) -> None:
        self.problem = problem
        self.path = [start]  # each lighter than the one before
        self.holds = holds
        self.spent = spent
        self.tried: set[str] = set()
        self._resume_at = 0

    def shrink(self) -> list[Test]:
        """Run the passes to a fixed point. Dropping one piece changes every later turn, so turns go first."""
        while not self.spent() and (self.cut_turns() or self.restart_late() or self.take_smaller()):
            pass
        return self.path

    def adopt(self, test: Test | None) -> bool:
        if not test or test.input in self.tried or self.spent():
            return False
        self.tried.add(test.input)
        if adopted := self.holds(test) and self.problem.weight(test) < self.problem.weight(self.path[-1]):
            self.path.append(test)
        return adopted

    def take_smaller(self) -> bool:
        """From where the last one was found, since the bolder moves before it have just failed; then from the top."""
        for start in dict.fromkeys((self._resume_at, 0)):
            for index, test in enumerate(self.problem.smaller(self.path[-1], self.tried, start), start):
                if self.spent():
                    return False
                if self.adopt(test):
                    self._resume_at = index
                    return True
        return False

    def cut_turns(self) -> bool:
        """Bisect for a turn at which the answer goes wrong."""
        inputs, case = self.problem.inputs, self.problem.case(self.path[-1])
        right, wrong = 0, inputs.turns(case)
        while wrong - right > 1:
            middle = min((right + wrong) // 2, 2 * right + 1)  # short games are cheap, so creep up first
            if self.adopt(self.problem.vet(inputs.cut(case, middle))):
                wrong = middle
            else:
                right = middle
        return wrong < inputs.turns(case)

    def restart_late(self) -> bool:
        """Start from the reference's state shortly before the last turn."""
        inputs, case = self.problem.inputs, self.problem.case(self.path[-1])
        for turns in (turns for turns in LOOK_BACK if turns < inputs.turns(case)):
            if (earlier := inputs.vet(inputs.cut(case, inputs.turns(case) - turns))) is None:
                continue
            game = self.problem.reference(earlier)
            try:
                game.play()
            except Stuck:
                continue
            if (restarted := game.restart(turns)) is not None and self.adopt(self.problem.vet(restarted)):
                return True
        return False


def fails_alike(one: Trial, other: Trial) -> bool:
    if one.verdict != other.verdict or one.run.status != other.run.status:
        return False
    return one.verdict != "crash" or one.run.line == other.run.line


def clock(judge: Judge) -> float:
    """CPU time, so that a busy machine gives the same counterexample."""
    return time.process_time() + judge.cpu


def shrink_failure(judge: Judge, start: Trial, keeps_cause: Callable[[Trial], bool]) -> list[Trial]:
    """Ever lighter tests on which the program fails in the same way."""
    trials = {start.test: start}

    def fails(test: Test) -> bool:
        # A candidate may fairly take as long as the case that it came from.
        best = trials[shrinker.path[-1]]
        slow = best.verdict != "timeout" and best.run.cpu * 3 > judge.quick_limit()
        trial = trials[test] = judge.run(test, best.run.cpu * 3 if slow else None)
        return fails_alike(trial, best) and keeps_cause(trial)

    large = len(start.test.input) > 150 and start.verdict != "timeout"  # each timeout costs a whole limit
    deadline = clock(judge) + (SECONDS_IF_LARGE if large else SECONDS)
    shrinker = Shrinker(judge.problem, start.test, fails, lambda: clock(judge) > deadline)
    return [trials[test] for test in shrinker.shrink()]
