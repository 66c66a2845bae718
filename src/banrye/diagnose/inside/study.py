"""One source under study: its copy, what its runs cover, and the edits that have been tried on it."""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from banrye.core.trial import Trial
from banrye.diagnose.inside.aim import Aim
from banrye.diagnose.inside.copies.base import Copy, Trace
from banrye.diagnose.inside.copies.python import PythonCopy
from banrye.diagnose.inside.copies.woven import WovenCopy
from banrye.diagnose.inside.edits import Edits
from banrye.diagnose.inside.edits.code import Code
from banrye.diagnose.inside.edits.edit import Edit, lines_of
from banrye.diagnose.inside.lines import NEARBY, by_line, ochiai
from banrye.diagnose.inside.sieve import Sieve
from banrye.diagnose.inside.tracing import Tracer
from banrye.engine.judge import Judge
from banrye.languages.toolkit import Probed, toolkit

COVERAGE_CPU = 0.4
MOST_FAILING, MOST_PASSING = 50, 110
LIKELY = 0.18  # the worth of an edit that goes into the first build
MOST_HEEDED, HEEDING = 12, 0.5
FEWEST_ALIKE = 5  # failures that the cause explains, before the others are set aside


class Draft(NamedTuple):
    """A copy and its edits. It needs no run, so it can be made while other work goes on."""

    copy: Copy
    edits: Edits


def copy_of(judge: Judge, code: Code, edits: Callable[[], list[Edit]] = list, *, watch: bool = False) -> Copy:
    """Where each copy costs a build, the first also holds `edits`."""
    return WovenCopy(judge, code, edits(), watch=watch) if isinstance(code.toolkit, Probed) else PythonCopy(judge, code)


def code_of(judge: Judge, source: str) -> Code | None:
    found = toolkit(judge.program.language)
    return Code(source, judge.program.language, found) if found else None


def draft_of(judge: Judge, source: str, aim: Aim, *, watch: bool = False) -> Draft | None:
    if not (code := code_of(judge, source)):
        return None
    edits = Edits(code)
    return Draft(copy_of(judge, code, lambda: edits.ranked(None, LIKELY, aim.weigh), watch=watch), edits)


class Study:
    def __init__(self, draft: Draft, aim: Aim, trials: Sequence[Trial]) -> None:
        """`trials` are the user's own program's, and the first that the copy fails is the one to cure."""
        self.copy, self.edits = draft
        self.judge, self.code, self.aim, self.trials = self.copy.judge, self.copy.code, aim, trials
        traces = Tracer(self.copy, watch=False).trace_all(trials, COVERAGE_CPU)
        self.passing = [trace for trace in traces if not trace.trial.failed]
        self.failing = [trace for trace in traces if trace.trial.failed]
        if not self._is_users_own and self.failing:
            # The smallest case is the quickest, and the least likely to show two faults at once.
            sizes = [len(trace.trial.test.input) for trace in self.failing]
            self.failing.insert(0, self.failing.pop(sizes.index(min(sizes))))
        self.alike = self._alike()
        self.failing = [
            *self.alike,
            *(trace for trace in self.failing if not any(trace is each for each in self.alike)),
        ]
        self.scores = ochiai([trace.hits for trace in self.alike], [trace.hits for trace in self.passing])
        self.sieve = Sieve(self.copy, self.failing, self.passing)
        self.is_spent = not self.failing  # no edit is left to try
        self._order: list[Edit] | None = None

    @property
    def _is_users_own(self) -> bool:
        return self.code.source == self.judge.program.source

    def _alike(self) -> list[Trace]:
        """The failures that are taken to have one cause. A second fault's would blur the lines of the first."""
        explained = [trace for trace in self.failing[1:] if self.aim.explains(trace.trial)]
        return self.failing[:1] + explained if self._is_users_own and len(explained) >= FEWEST_ALIKE else self.failing

    def ranked(self, least: float = 0.0) -> list[Edit]:
        """An edit that cures some failures is mostly at the fault, though it may not be the right one."""
        scores = by_line(self.scores, self.copy.branches)
        top = max(scores.values(), default=1.0)
        for found in self.sieve.best()[:MOST_HEEDED]:
            score = top * (1 + HEEDING * max(found.gain, 0) / len(self.sieve.failing))
            near = {line + offset for line in lines_of(self.code.source, found.edit) for offset in NEARBY}
            scores |= {line: score for line in near & scores.keys() if scores[line] < score}
        return self.edits.ranked(scores, least, self.aim.weigh)

    def sift(self, enough: Callable[[], bool]) -> None:
        """Try the edits that the copy holds or, if it holds no new ones, the likeliest that are left."""
        copy, tried = self.copy, self.sieve.tried
        if self.is_spent:
            return
        if self._order is None or copy.loaded <= tried:
            ranked = self.ranked() if tried else self.ranked(LIKELY) or self.ranked()
            self._order = [edit for edit in ranked if edit not in tried]
        if copy.loaded <= tried:
            copy.load(self._order)
        new = copy.loaded - tried
        self.is_spent = not new
        self.sieve.run(dict.fromkeys([*filter(new.__contains__, self._order), *sorted(new)]), enough)


def evidence(judge: Judge, counterexample: Trial, aim: Aim) -> list[Trial]:
    """The counterexample, then failing and passing trials in turn, so that a slow program still shows both."""
    others = [trial for trial in judge.trials.values() if trial.test != counterexample.test]
    failing = [trial for trial in others if trial.failed and not trial.costly]
    explained = _spread(list(filter(aim.explains, failing)), MOST_FAILING // 2)
    mixed = itertools.chain(*itertools.zip_longest(explained, _spread(failing, MOST_FAILING)))
    failing = list(dict.fromkeys(filter(None, mixed)))[:MOST_FAILING]
    passing = _spread([trial for trial in others if not trial.failed], MOST_PASSING)
    rounds = itertools.zip_longest(passing[::2], failing, passing[1::2])
    return [counterexample, *filter(None, itertools.chain(*rounds))]


def _spread(trials: list[Trial], most: int) -> list[Trial]:
    """Small ones, since a large case runs every line; and in strides, so that any first part has every size."""
    small = sorted(trials, key=lambda trial: (len(trial.test.input), trial.test.input))[: most * 3]
    return [trial for start in (0, 4, 2, 6, 1, 5, 3, 7) for trial in small[start::8]][:most]
