"""Feeds edits to a copy, on all cores, and keeps those that help. What passes here has yet to be checked."""

import statistics
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from banrye.core.problem import Test
from banrye.core.trial import Trial
from banrye.diagnose.inside.copies.base import Case, Copy, Sifting, Trace
from banrye.diagnose.inside.edits.edit import Edit

MOST_FAILING, MOST_PASSING = 30, 60
MAY_BREAK = 2  # two faults can cancel out on a case, which mending only one of them then breaks
MANY_STEPS = 10**8


class Helpful(NamedTuple):
    """An edit that cures the first failing case and breaks few others."""

    edit: Edit
    cured: list[int]  # of the failing cases
    broken: int
    is_whole: bool

    @property
    def gain(self) -> int:
        return len(self.cured) - 2 * self.broken


class Sieve:
    def __init__(self, copy: Copy, failing: Sequence[Trace], passing: Sequence[Trace]) -> None:
        """The first failing case is the one that every edit meets."""
        self.copy = copy
        self.tried: set[Edit] = set()
        self.helpful: list[Helpful] = []
        ended = [trace for trace in (*passing, *failing) if trace.trial.run.status == "ok"][:20]
        self._usual_cpu = statistics.median([trace.trial.run.cpu for trace in ended] or [0.002])
        self._usual_steps = int(statistics.median([trace.steps for trace in ended] or [10_000]))
        # Many edits loop for ever, so the first case is held tight. The others meet few edits.
        self.failing = [self._case(each, 0.015 if at else 0.002) for at, each in enumerate(failing[:MOST_FAILING])]
        self.passing = [self._case(trace, 0.015) for trace in passing[:MOST_PASSING]]

    def _case(self, trace: Trace, spare: float) -> Case:
        """A run that crashed or hung does not tell how long a whole one takes."""
        ended, run = trace.trial.run.status == "ok", trace.trial.run
        cpu = max(run.cpu, self._usual_cpu) if ended else 2 * self._usual_cpu
        steps = max(trace.steps, self._usual_steps) if ended else 4 * self._usual_steps
        return Case(trace.trial.test, spare + 4 * cpu, 2000 + 8 * steps)

    def calibrate(self) -> bool:
        """Drop the cases that the unedited program fails only here. False if those are many."""
        had, self.passing = len(self.passing), self.copy.usable(self.passing)
        return 2 * len(self.passing) >= had

    def has(self, test: Test) -> bool:
        return any(case.test == test for case in (*self.failing, *self.passing))

    def learn(self, trial: Trial, enough: Callable[[], bool]) -> None:
        """Of a test that an edit failed after all: how the unedited program does on it. Whole edits meet it at once."""
        case = Case(trial.test, 0.05 + 4 * trial.run.cpu, MANY_STEPS)
        if trial.failed:
            self.failing.append(case)
        else:
            self.passing.insert(0, case)
        doubted = [found.edit for found in self.helpful if found.is_whole]
        self.helpful = [found for found in self.helpful if not found.is_whole]
        self.tried.difference_update(doubted)
        self.run(filter(self.copy.loaded.__contains__, doubted), enough)

    @property
    def whole(self) -> Helpful | None:
        return next((found for found in self.helpful if found.is_whole), None)

    def best(self) -> list[Helpful]:
        return sorted(self.helpful, key=lambda found: -found.gain)

    def run(self, edits: Iterable[Edit], enough: Callable[[], bool]) -> None:
        """In order, until `enough()`. The copy must have loaded them."""
        pool, waiting = self.copy.judge.pool, deque(edits)

        def done() -> bool:
            return pool.stopped.is_set() or enough()

        while waiting and not done():
            pool.each(self._batches(waiting), partial(self._try, waiting, done), done)

    def _batches(self, waiting: deque[Edit]) -> Iterator[list[Edit]]:
        while waiting:
            yield [waiting.popleft() for _ in range(min(self.copy.batch, len(waiting)))]

    def _try(self, waiting: deque[Edit], enough: Callable[[], bool], batch: list[Edit]) -> None:
        cases = Sifting(list(self.failing), list(self.passing), MAY_BREAK)
        results = self.copy.sift(batch, cases, enough)
        self.passing[: len(cases.passing)] = cases.passing
        for edit, result in zip(batch, results):
            self.tried.add(edit)
            if result:
                cured, broken = result
                self.helpful.append(Helpful(edit, cured, broken, len(cured) == len(cases.failing) and not broken))
        waiting.extendleft(reversed(batch[len(results) :]))
