"""One run of a program on one test, with its verdict."""

from typing import Literal, NamedTuple

from banrye.problem import Test
from banrye.runner.program import Run

Verdict = Literal["passed", "wrong", "crash", "timeout", "memory", "compile-error"]


class Trial(NamedTuple):
    test: Test
    run: Run
    verdict: Verdict
    actual: str  # the program's answer, with debug prints and exam-style labels set aside

    @property
    def failed(self) -> bool:
        return self.verdict != "passed"
