"""Feeds edits to child/banrye_trials.py, on all cores, and keeps those that help."""

import json
import statistics
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from banrye.core import answers
from banrye.core.program import Limits
from banrye.core.trial import Trial
from banrye.diagnose.inside.edits import Edit
from banrye.diagnose.inside.variant import child_module, rewritten
from banrye.engine.judge import Judge

BATCH, BATCH_CPU = 1000, 0.5
MEMORY = 512 << 20
MOST_FAILING, MOST_PASSING = 40, 100


class Helpful(NamedTuple):
    """An edit that fixes the first failing case without spoiling the rest. A case that it breaks counts as unfixed."""

    edit: Edit
    fixed: int
    unfixed: int


class EditTrials:
    def __init__(self, judge: Judge, gate: Trial, edits: Sequence[Edit], may_break: int = 0) -> None:
        self._may_break = may_break
        self.judge = judge
        self.waiting = deque(edits)
        self.helpful: list[Helpful] = []
        trials = sorted(judge.trials.values(), key=lambda trial: (len(trial.test.input), trial.test.input))
        failing = [trial for trial in trials if trial.failed and trial.test != gate.test]
        warm_gate = judge.trials.get(gate.test.input, gate)  # a fresh process's time is mostly start-up
        self.failing = [warm_gate, *_sample(failing, MOST_FAILING)]
        self.passing = _sample([trial for trial in trials if not trial.failed], MOST_PASSING)
        self._usual = statistics.median([trial.run.cpu for trial in self.passing[:20]] or [0.002])
        self._loose = any(trial.run.status == "ok" and trial.actual != trial.run.output for trial in trials)
        self._lines = judge.program.source.split("\n")
        self._program = rewritten(judge.program, f"{child_module('banrye_trials')}.main()", script=True)

    def __enter__(self) -> "EditTrials":
        return self

    def __exit__(self, *_: object) -> None:
        self._program.close()

    def calibrate(self) -> bool:
        """Drop the cases that the unedited program fails only in the tryout. False if the tryout cannot run it."""
        reports = [numbers for word, numbers in self._ask([], BATCH_CPU) if word == "passes"]
        had = len(self.passing)
        self.passing = [self.passing[index] for numbers in reports for index in numbers]
        return bool(reports) and 2 * len(self.passing) >= had

    def run(self, enough: Callable[[], bool]) -> None:
        """Until `enough()`, or an edit fixes every case, or none is left."""

        def done() -> bool:
            return enough() or any(not found.unfixed for found in self.helpful)

        while self.waiting and not done():
            self.judge.pool.each(self._batches(), self._try, done)

    def glance(self, cpu: float) -> None:
        """One batch in one process."""
        for batch in islice(self._batches(), 1):
            self._try(batch, cpu)

    def _batches(self) -> Iterator[list[Edit]]:
        while self.waiting:
            yield [self.waiting.popleft() for _ in range(min(BATCH, len(self.waiting)))]

    def _try(self, batch: list[Edit], cpu: float = BATCH_CPU) -> None:
        last = len(batch) - 1  # if the child says nothing, asking again would not help
        for word, (number, *count) in self._ask(batch, cpu):
            last = number
            if word == "fixes":
                self.helpful.append(Helpful(batch[number], count[0], len(self.failing) - count[0]))
        self.waiting.extendleft(reversed(batch[last + 1 :]))

    def _ask(self, edits: list[Edit], cpu: float) -> list[tuple[str, list[int]]]:
        signature = self.judge.problem.signature
        job = {
            "lines": self._lines,
            "function": signature.name if signature else "",
            "answers": answers.__file__,
            "tolerance": self.judge.problem.tolerance,
            "loose": self._loose,
            # Many edits loop for ever, so the first case is held tight. The others meet few edits.
            "failing": [self._case(trial, 0.015 if index else 0.002) for index, trial in enumerate(self.failing)],
            "passing": [self._case(trial, 0.015) for trial in self.passing],
            "edits": edits,
            "beat": max((found.fixed for found in self.helpful), default=0),
            "may_break": self._may_break,
            "cpu": cpu,
        }
        run = self._program.run_fresh(json.dumps(job), Limits(2 * cpu + 0.5, MEMORY))
        reports = (line.split()[1:] for line in run.output.split("\n") if line.startswith("@ "))
        return [(word, list(map(int, numbers))) for word, *numbers in reports]

    def _case(self, trial: Trial, spare: float) -> tuple[str, str, float]:
        """A run that crashed or hung does not tell how long a whole one takes."""
        cost = trial.run.cpu if trial.run.status == "ok" else 2 * self._usual
        return self.judge.grader.stdin_for(trial.test), trial.test.answer, spare + 4 * max(cost, self._usual)


def _sample(trials: list[Trial], most: int) -> list[Trial]:
    """Evenly from the smaller ones, smallest first."""
    small = trials[: 3 * most]
    return small[:: -(-len(small) // most) or 1]
