"""What ranking and repair ask of a copy, in any language."""

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from banrye.core.problem import Test
from banrye.core.program import Program, Run
from banrye.core.trial import Trial
from banrye.diagnose.inside.edits.code import Code
from banrye.diagnose.inside.edits.edit import Edit
from banrye.engine.judge import Judge
from banrye.engine.pool import Pool

MARK = "\x01"  # starts each line that a copy writes to stderr
LONGEST_RECORD = 16 << 20


class Branch(NamedTuple):
    """One way through a condition, a loop or a call."""

    line: int  # where it is chosen
    body: tuple[int, ...]  # the statements that then run for certain
    is_tie: bool = False


class Change(NamedTuple):
    hits: int  # how many branches had been taken
    line: int
    variable: str  # a local is "function.name"
    value: Any  # numbers, strings, None, tuples and dicts


class Trace(NamedTuple):
    trial: Trial  # as the copy ran it
    hits: list[int]  # branches: in order where variables were watched, else each once
    changes: list[Change]
    complete: bool  # whether the record goes on to the program's own end
    steps: int = 0  # roughly how many branches it took in all, where they are counted


class Case(NamedTuple):
    """A test, with what an edited program may spend on it."""

    test: Test
    cpu: float
    steps: int


class Sifting(NamedTuple):
    """As child/banrye_sifting.py takes them."""

    failing: list[Case]
    passing: list[Case]
    may_break: int


Sifted = tuple[list[int], int] | None  # the failing cases that an edit cures, and how many others it breaks


class Copy(ABC):
    batch: int  # edits to ask for at a time
    branches: list[Branch]
    can_watch = True
    turn_cpu = 0.25  # for one batch, where it cannot be stopped part of the way

    def __init__(self, judge: Judge, code: Code) -> None:
        self.judge, self.code = judge, code
        self.loaded: set[Edit] = set()
        self._programs: list[Program] = []

    @abstractmethod
    def trace(self, test: Test, cpu: float, extent: int = 0) -> Trace | None:
        """Given an `extent`, its variables are watched, and an array is read up to that length."""

    @abstractmethod
    def load(self, edits: Sequence[Edit]) -> None:
        """Make the first of these edits the `loaded` ones: as many as can be tried in a second or two."""

    @abstractmethod
    def sift(self, edits: Sequence[Edit], cases: Sifting, enough: Callable[[], bool]) -> list[Sifted]:
        """Try the first of these loaded edits, and at least one."""

    def usable(self, passing: list[Case]) -> list[Case]:
        """Those that the unedited program passes in the way that edits are tried."""
        return passing

    def _build(self, text: str, *, drafted: str = "", script: bool = False) -> Pool:
        self._programs.append(program := self.judge.program.rewritten(text, drafted=drafted, script=script))
        return Pool(program)

    def _run(self, pool: Pool, test: Test, cpu: float, *arguments: str) -> Run:
        judge = self.judge
        limits = dataclasses.replace(judge.limits_for(test, cpu), stderr=LONGEST_RECORD)
        return pool.run(judge.grader.stdin_for(test), limits, arguments)

    def close(self) -> None:
        while self._programs:
            self._programs.pop().close()
