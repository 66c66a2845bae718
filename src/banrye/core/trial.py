"""One run of a program on one test, with its verdict."""

from typing import Literal, NamedTuple

from banrye.core.program import Run
from banrye.problem import CRASH, HANG, Test

Verdict = Literal["passed", "wrong", "crash", "timeout", "memory", "compile-error"]
# What would make the judge reject even a right answer: debug prints, "#1" labels, or other line breaks.
Blemish = Literal["prints", "exam", "layout"]


class Trial(NamedTuple):
    test: Test
    run: Run
    verdict: Verdict  # of `actual`, whatever the blemish
    actual: str  # the program's answer, with debug prints and exam-style labels set aside
    blemish: Blemish | None = None

    @property
    def failed(self) -> bool:
        return self.verdict != "passed"

    def acts_like(self, outcome: str) -> bool:
        """Whether the run ended as a mistake's play did."""
        if outcome in (CRASH, HANG):
            return self.verdict == "crash" if outcome == CRASH else self.verdict in ("timeout", "memory")
        return self.run.status == "ok" and self.actual.split() == outcome.split()
