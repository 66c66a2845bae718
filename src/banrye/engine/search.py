"""Looking for a failing test: the samples, the stored cases, the edges, then generated cases of every size."""

import itertools
import re
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from banrye.core.program import Stopped
from banrye.core.trial import Trial
from banrye.engine.judge import FIRST_LIMIT, Judge
from banrye.problem import FullProblem, Size, Test

USUAL_SECONDS = 4.5  # with start-up, a right solution is cleared in about 5
LONGEST_SECONDS = 30.0  # a slow program gets this long to reach FEWEST_DRAWN
FEWEST_DRAWN = 100
EVIDENCE_CPU = 2.5  # once a failure is in hand, the stored cases get this much of the program's time
LINGER_SECONDS = 2.0  # the most that `Problem.draws_after_failure` may take


def size_of(index: int) -> Size:
    """A small case is some 50 times cheaper, but a large one shows some bugs 100 times as often."""
    return "max" if index % 500 == 50 else "medium" if index % 20 == 10 else "small"


class Search:
    def __init__(self, judge: Judge, seed: int, seconds: float | None, most_drawn: int | None = None) -> None:
        self.judge = judge
        self.problem = judge.problem
        self.seed = seed
        self.seconds = seconds
        self.most_drawn = most_drawn  # a count in place of the clock, for results that do not vary with the machine
        self.started = time.monotonic()
        self.drawn = 0
        self.tried: dict[str, Trial] = {}
        self.failed = False
        self.hangs = False  # whether a timeout has been confirmed
        self.unfinished = 0.0  # how long the case had been running that `seconds` cut off
        stored = self.problem.stored if isinstance(self.problem, FullProblem) else []
        self.stored = [case.test for case in stored]

    def elapsed(self) -> float:
        return time.monotonic() - self.started

    def failures(self) -> list[Trial]:
        """In the order found. A run cut short by the quick limit counts only in a program that is known to hang."""
        return [trial for trial in self.tried.values() if trial.failed and (self.hangs or trial.verdict != "timeout")]

    def is_tiny(self, test: Test) -> bool:
        if not self.stored:
            return len(test.input) <= 100 and not re.search(r"\d{4}", test.input)
        return self.problem.weight(test)[:-1] <= self.problem.weight(self.stored[len(self.stored) * 3 // 4])[:-1]

    def patience(self, test: Test) -> float:
        """The CPU time after which a run on this test is a `timeout`."""
        return max(self.problem.hang_cpu, self.judge.quick_limit()) if self.is_tiny(test) else self.problem.patience

    def run(self, first: Iterable[Test] = ()) -> None:
        with self.deadline():
            self.try_samples()
            self.judge.in_parallel(first, self.attempt_large, lambda: self.hangs)
            self.try_stored()
            # The edges always run, so that what they catch does not depend on the seed or the machine.
            self.judge.in_parallel(self.problem.edges(), self.attempt_large, lambda: self.failed)
            self.judge.in_parallel(self.indexes(), self.attempt_drawn, self.enough)
            self.linger()
            self.settle_timeouts()

    @contextmanager
    def deadline(self) -> Iterator[None]:
        """A time that the user gave cuts runs off. The usual time lets those in progress finish."""
        timer = threading.Timer(min(self.seconds or 0, threading.TIMEOUT_MAX), self.judge.stop)
        if self.seconds is not None:
            timer.start()
        try:
            with suppress(Stopped):
                yield
        finally:
            timer.cancel()
        if self.seconds is not None:
            timer.join()
        self.judge.resume()

    def attempt(self, test: Test, cpu: float | None = None) -> Trial:
        trial = self.judge.run(test, cpu)
        if trial.run.status == "output" and self.judge.prints and not self.is_tiny(test):
            return trial  # debug prints pass the cap on a large case, and hide its answer; they are reported anyway
        self.tried[test.input] = trial
        self.hangs |= trial.verdict == "timeout" and cpu is not None
        self.failed |= self.hangs or trial.verdict not in ("passed", "timeout")
        return trial

    def attempt_large(self, test: Test) -> None:
        began = time.monotonic()
        try:
            self.attempt(test, self.patience(test))
        except Stopped:
            self.unfinished = max(self.unfinished, time.monotonic() - began)
            raise

    def attempt_drawn(self, index: int) -> None:
        test = self.draw(index)
        if size_of(index) != "small" or self.attempt(test).verdict == "timeout":
            self.attempt_large(test)
        self.drawn += 1

    def linger(self) -> None:
        """After a failure, draw a few more small cases: one of them may fail too, and be lighter."""
        if self.failed:
            until = self.elapsed() + LINGER_SECONDS if self.most_drawn is None else float("inf")
            count = min(self.problem.draws_after_failure, self.most_drawn or self.problem.draws_after_failure)
            small = (index for index in range(self.drawn, self.drawn + count) if size_of(index) == "small")
            self.judge.in_parallel(
                small,
                lambda index: self.attempt(self.draw(index)),
                lambda: self.hangs or self.elapsed() > until or self.problem.exhausted(),
            )

    def draw(self, index: int) -> Test:
        return self.problem.draw(self.seed * 1_000_000 + index, size_of(index))

    def indexes(self) -> Iterable[int]:
        return itertools.count() if self.most_drawn is None else range(self.most_drawn)

    def enough(self) -> bool:
        if self.problem.exhausted():
            return True
        if self.failed or self.most_drawn is not None or self.seconds is not None:
            return self.failed
        return self.elapsed() > (USUAL_SECONDS if self.drawn >= FEWEST_DRAWN else LONGEST_SECONDS)

    def try_samples(self) -> None:
        samples = self.problem.samples()
        if samples and self.judge.run(samples[0]).failed and self.reads_case_count(samples[0]):
            self.judge.exam_input = True
            self.judge.trials.clear()
        for sample in samples:
            self.attempt(sample)

    def reads_case_count(self, sample: Test) -> bool:
        """In the exam itself the input starts with the number of cases, and people practise that way."""
        if self.problem.signature or not self.problem.spots_clutter or self.judge.run(sample).verdict == "timeout":
            return False
        counted = Test("1\n" + sample.input, sample.answer)
        trial = self.judge.run(counted, FIRST_LIMIT)
        del self.judge.trials[counted.input]
        return not trial.failed or (trial.blemish == "exam" and self.judge.run(sample).verdict == "crash")

    def try_stored(self) -> None:
        """All of them, even after a failure: they are the experiments that diagnosis reads."""
        spent = self.judge.cpu

        def enough() -> bool:
            if self.judge.cpu - spent <= EVIDENCE_CPU:
                return False
            return self.failed or any(trial.verdict == "timeout" for trial in list(self.tried.values()))

        # In strides, so that a slow program that is stopped early has still met every size.
        strided = [test for start in range(8) for test in self.stored[start::8]]
        self.judge.in_parallel(strided, self.attempt, enough)
        self.settle_timeouts()
        if not self.failed:
            self.judge.in_parallel(strided, self.attempt_patiently, lambda: self.failed)

    def attempt_patiently(self, test: Test) -> None:
        if self.attempt(test).verdict == "timeout":
            self.attempt_large(test)

    def settle_timeouts(self) -> None:
        """Give the runs that the quick limit cut short their full time, lightest first, until one really hangs."""
        suspected = [trial.test for trial in self.tried.values() if trial.verdict == "timeout"]
        for test in sorted(suspected, key=self.problem.weight):
            if self.hangs or (self.failed and not self.is_tiny(test)):
                break
            if self.attempt(test, self.patience(test)).verdict != "timeout" and self.is_tiny(test):
                self.judge.leeway = min(self.judge.leeway * 2, 16)
