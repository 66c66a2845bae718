"""One run of a program on one test, with its verdict."""

from typing import Literal, NamedTuple

from banrye.core.game import CRASH, HANG
from banrye.core.problem import Problem, Test
from banrye.core.program import Rejection, Run

Verdict = Literal["passed", "wrong", "crash", "timeout", "memory", "compile-error"]


class Trial(NamedTuple):
    test: Test
    run: Run
    verdict: Verdict  # of `actual`, whatever the rejections
    actual: str  # the program's answer, with debug prints and exam-style labels set aside
    rejections: tuple[Rejection, ...] = ()  # what would make the judge reject even a right answer

    @property
    def failed(self) -> bool:
        return self.verdict != "passed"

    @property
    def costly(self) -> bool:
        """Whether it was stopped at a limit on time or memory."""
        return self.verdict in ("timeout", "memory")

    def acts_like(self, outcome: str, problem: Problem) -> bool:
        """Whether the run ended as a mistake's play did."""
        if outcome in (CRASH, HANG):
            return self.verdict == "crash" if outcome == CRASH else self.costly
        return self.run.status == "ok" and problem.same(self.actual, outcome)
