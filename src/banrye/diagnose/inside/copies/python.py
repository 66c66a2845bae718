"""Copies of a Python program. Its edits need no build, so they are tried by the thousand in one process."""

import ast
import base64
import json
import marshal
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from banrye.core import answers
from banrye.core.problem import Test
from banrye.core.program import CompileError, Limits
from banrye.diagnose.inside.copies.base import MARK, Case, Change, Copy, Sifted, Sifting, Trace
from banrye.diagnose.inside.copies.instrument import child_module, instrument
from banrye.diagnose.inside.edits.code import Code
from banrye.diagnose.inside.edits.edit import Edit, tidied
from banrye.engine.judge import Judge
from banrye.engine.pool import Pool
from banrye.languages.python.source import syntax_tree
from banrye.languages.splices import spliced

MOST_LOADED = 2000
MEMORY = 512 << 20


class PythonCopy(Copy):
    batch = 1000

    def __init__(self, judge: Judge, code: Code) -> None:
        super().__init__(judge, code)
        text, self.branches = instrument(self._tree(), watch=False)
        self._covering = self._build(text)
        self._trying = self._build(f"{child_module('banrye_trials')}.main()", script=True).program
        trials = list(judge.trials.values())  # another thread may be adding to them
        self._loose = any(trial.run.status == "ok" and trial.actual != trial.run.output for trial in trials)

    def _tree(self) -> ast.Module:
        if not (tree := syntax_tree(self.code.source)):
            raise CompileError("its syntax is newer than that of the Python which runs banrye")
        return tree

    @cached_property
    def _watching(self) -> Pool:
        return self._build(instrument(self._tree(), watch=True).text)

    def trace(self, test: Test, cpu: float, extent: int = 0) -> Trace | None:
        trial = self.judge.grader.grade(test, self._run(self._watching if extent else self._covering, test, cpu))
        try:
            hits, changes, complete = marshal.loads(base64.b64decode(trial.run.stderr.rpartition(MARK)[2]))
        except (EOFError, ValueError, TypeError):  # it left by `os._exit`, or was killed
            return None
        return Trace(trial, hits, list(map(Change._make, changes)), complete and trial.run.status == "ok")

    def load(self, edits: Sequence[Edit]) -> None:
        self.loaded = set(edits[:MOST_LOADED])

    def usable(self, passing: list[Case]) -> list[Case]:
        reports = [report for report in self._ask([], Sifting([], passing, 0)) if "passes" in report]
        return [passing[index] for report in reports for index in report["passes"]]

    def sift(self, edits: Sequence[Edit], cases: Sifting, enough: Callable[[], bool]) -> list[Sifted]:
        reports = self._ask([as_lines(self.code.source, edit) for edit in edits], cases)
        found = {report["trying"]: report.get("sifted") for report in reports}
        # If the child says nothing, asking again would not help.
        return [found.get(number) for number in range(max(found, default=len(edits) - 1) + 1)]

    def _ask(self, edits: list[tuple[int, int, list[str]]], cases: Sifting) -> list[dict[str, Any]]:
        problem, stdin_for = self.judge.problem, self.judge.grader.stdin_for
        job = {
            **cases._asdict(),
            "failing": [(stdin_for(case.test), case.test.answer, case.cpu) for case in cases.failing],
            "passing": [(stdin_for(case.test), case.test.answer, case.cpu) for case in cases.passing],
            "lines": self.code.source.split("\n"),
            "function": problem.signature.name if problem.signature else "",
            "answers": answers.__file__,
            "tolerance": problem.tolerance,
            "loose": self._loose,
            "edits": edits,
            "cpu": self.turn_cpu,
        }
        run = self._trying.run_fresh(json.dumps(job), Limits(2 * self.turn_cpu + 1, MEMORY))
        return [json.loads(line[1:]) for line in run.output.split("\n")[:-1] if line.startswith(MARK)]


def as_lines(source: str, edit: Edit) -> tuple[int, int, list[str]]:
    """The first and last lines that it touches, counted from 1, and what they become."""
    splices = [tidied(source, splice) for splice in edit]
    start = source.rfind("\n", 0, min(splice.start for splice in splices)) + 1
    end = (source + "\n").index("\n", max(splice.end for splice in splices))
    text = spliced(source, splices, start, end)
    return source.count("\n", 0, start) + 1, source.count("\n", 0, end) + 1, text.split("\n")
