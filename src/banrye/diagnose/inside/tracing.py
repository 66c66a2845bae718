"""Runs the rewritten program on tests, and reads back what it recorded."""

import itertools
import marshal
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from banrye.core.program import Limits
from banrye.core.trial import Trial
from banrye.diagnose.inside.instrument import instrument
from banrye.diagnose.inside.variant import rewritten, syntax_tree
from banrye.engine.judge import Judge
from banrye.engine.pool import Pool

LEAST_CPU = 0.25
SLOWDOWN = {False: 4, True: 60}  # how much longer a traced run may take, by whether variables are watched
MOST_CPU = 2.0


class Change(NamedTuple):
    hits: int  # how many branches had been taken
    line: int
    variable: str  # a local is "function.name"
    value: Any  # numbers, strings, None, tuples and dicts


class Trace(NamedTuple):
    trial: Trial
    hits: list[int]  # branches: in order where variables were watched, else each once
    changes: list[Change]
    complete: bool  # whether the record goes on to the program's own end


class Tracer:
    """For a Python program whose syntax this interpreter knows."""

    def __init__(self, judge: Judge, *, watch: bool) -> None:
        tree = syntax_tree(judge.program.source)
        assert tree
        self._judge, self._watch = judge, watch
        self._folder = tempfile.TemporaryDirectory(prefix="banrye-trace-", ignore_cleanup_errors=True)
        text, self.branches = instrument(tree, self._folder.name, watch=watch)
        self._program = rewritten(judge.program, text)
        self._pool = Pool(self._program)
        self._numbers = itertools.count()
        self.cpu = 0.0

    def __enter__(self) -> "Tracer":
        return self

    def __exit__(self, *_: object) -> None:
        self._program.close()
        self._folder.cleanup()

    def trace_all(self, trials: Iterable[Trial], cpu: float) -> list[Trace]:
        """In order, until they have used `cpu` seconds."""
        traces: dict[int, Trace | None] = {}
        limit = self.cpu + cpu

        def work(job: tuple[int, Trial]) -> None:
            traces[job[0]] = self.trace(job[1])

        self._judge.pool.each(enumerate(trials), work, lambda: self.cpu > limit)
        return [trace for _, trace in sorted(traces.items()) if trace]

    def trace(self, trial: Trial) -> Trace | None:
        """None unless the traced run ends as the plain one did, since it would then tell of another program."""
        file = Path(self._folder.name, str(next(self._numbers)))
        hangs = trial.verdict == "timeout"
        cpu = LEAST_CPU if hangs else min(LEAST_CPU + SLOWDOWN[self._watch] * trial.run.cpu, MOST_CPU)
        run = self._pool.run(self._judge.grader.stdin_for(trial.test), Limits(cpu), (file.name,))
        self.cpu += run.cpu
        again = self._judge.grader.grade(trial.test, run)
        if again.verdict != trial.verdict or (run.status == "ok" and again.actual != trial.actual):
            return None
        try:
            hits, changes, complete = marshal.loads(file.read_bytes())
        except (OSError, EOFError, ValueError, TypeError):  # it left by `os._exit`, or was killed
            return None
        return Trace(trial, hits, list(map(Change._make, changes)), complete and run.status == "ok")
