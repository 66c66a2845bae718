"""What a check found. Every kind of report is drawn from this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from banrye.core.cost import Cost
from banrye.core.inputs import Measure
from banrye.core.problem import Problem
from banrye.core.program import CompileError, Rejection, Sanitized
from banrye.core.text import Text
from banrye.core.trial import Trial, Verdict
from banrye.core.view import Scene, Situation


class Match(NamedTuple):
    """A listed mistake that the program acts like."""

    ids: tuple[str, ...]  # several when the evidence cannot tell them apart
    alike: int  # cases on which the program went wrong just as the mistake does...
    cases: int  # ...of those on which the mistake shows
    by_answer: bool  # False where the mistake has no answer to compare, and only where it fails is evidence
    is_loose: bool = False  # the program may hold a near form of it, or a broader bug of which it is a part


class Suspect(NamedTuple):
    """A situation in which the program fails."""

    situation: Situation
    failing: int
    cases: int
    others_failing: int  # among the cases that hold neither it nor another reported cause
    others: int


class Pitfall(NamedTuple):
    """A mistake that belongs to the language, shown by a copy of the source in which it was mended."""

    id: str
    why: Text
    lines: list[int]  # where it acted on the counterexample
    cured: int  # failing cases that the copy passes
    kept: int  # passing cases that were run again, all of which it passes too


@dataclass
class Finding:
    """A counterexample that a fresh process has confirmed, with what is known of its cause."""

    trial: Trial
    rejection: Rejection | None = None  # the fault, where the answer itself may be right
    leftover: bool = False  # the input holds several cases in the exam's form, and each passes alone
    match: Match | None = None
    pitfall: Pitfall | None = None
    suspect: Suspect | None = None
    turn: int | None = None  # the first at which the answer is wrong
    floor: Measure | None = None  # no failure was found below this size
    sanitized: Sanitized | None = None
    erratic: bool = False  # runs on this input end differently
    too_deep: Text | None = None  # what to do about a stack that overflowed
    saved: Path | None = None

    @property
    def mistakes(self) -> list[str]:
        return [*(self.match.ids if self.match else ()), *([self.pitfall.id] if self.pitfall else ())]

    def rules(self, problem: Problem) -> list[str]:
        """Those that its cause points at."""
        rules = [problem.mistakes[name].rule for name in self.match.ids] if self.match else []
        return [*rules, self.suspect.situation.rule] if self.suspect else rules


class Divergence(NamedTuple):
    """The first move of the first counterexample at which one of the user's variables goes wrong."""

    turn: int
    rule: str | None  # named only when several failing cases agree
    variable: str  # as the user would write it, such as "pos[3]"
    line: int | None  # where it was last written
    expected: str
    actual: str
    move: Text  # what should have happened, in a sentence


@dataclass
class Inside:
    """What was learned by watching the user's program. Every field is about the first counterexample."""

    divergence: Divergence | None = None
    lines: list[int] = field(default_factory=list)  # lines to look at, best first
    # The user's own state at each checkpoint of the reference, in order, ending with the first wrong one.
    states: list[Scene] = field(default_factory=list)


class Fix(NamedTuple):
    diff: str  # unified
    cases: int  # how many the edited program passed
    source: str  # all of it, as edited


@dataclass
class Report:
    problem: Problem
    path: Path
    source: str = ""
    trials: dict[str, Trial] = field(default_factory=dict)  # each distinct input that the search ran
    seed: int = 0
    findings: list[Finding] = field(default_factory=list)  # the main one first, and rejections last
    warnings: list[Text] = field(default_factory=list)
    compile_error: CompileError | None = None
    failed_example: Trial | None = None  # the first official example that it gets wrong
    cost: Cost | None = None
    exam_form: bool = False  # it was judged as the exam would: a count of cases, and `#1 answer`
    reached: Sequence[Measure] = ()  # of a pass: the most that each measure was in the cases run
    interrupted: bool = False
    spoilers: bool = True  # if not, no finding holds a cause, and `inside` and `fix` are empty
    inside: Inside = field(default_factory=Inside)
    fix: Fix | None = None
    unchecked_fix: bool = False  # an edit cured every failure that it met, and no time was left to check it
    wants_fix: bool = False  # the user asked for one

    @property
    def cases(self) -> int:
        return len(self.trials)

    @property
    def verdict(self) -> Verdict:
        if self.compile_error:
            return "compile-error"
        if not self.findings:
            return "passed"
        return "wrong" if self.findings[0].rejection else self.findings[0].trial.verdict

    @property
    def costly(self) -> Finding | None:
        """The finding that `cost` is about."""
        return next((f for f in self.findings if f.trial.costly and not f.leftover), None)

    @property
    def mistakes(self) -> list[str]:
        return [name for finding in self.findings for name in finding.mistakes]

    @property
    def suspects(self) -> list[str]:
        return list(dict.fromkeys(finding.suspect.situation.rule for finding in self.findings if finding.suspect))
