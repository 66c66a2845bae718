"""Searches for a few small edits after which the program passes a whole new check."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial

from banrye.core.findings import Fix
from banrye.core.trial import Trial
from banrye.diagnose.inside.edits.edit import applied, lines_of
from banrye.diagnose.inside.edits.sizes import larger_arrays
from banrye.diagnose.inside.look import UNCOPYABLE
from banrye.diagnose.inside.recheck import recheck
from banrye.diagnose.inside.sieve import Helpful
from banrye.diagnose.inside.study import Study, draft_of

SECONDS = 16.0  # of looking; the check of what was found comes on top
CHECKING_SECONDS = 30.0
MOST_EDITS = 4
TURN_SECONDS, TURN_CPU = 0.8, 0.6  # for one source, before the steps are weighed again
HALVING = 1700  # edits that are tried on a source, for the chance of the next ones to halve
FOLLOWING = 0.6  # the chance that an edit which cures nearly every failure is the first part of a fix
# Edits that prove too slow, or fail a case that they passed in the copy. Past these, the program itself is to blame.
MOST_LETDOWNS = 3
LARGE = 1000  # characters; on a shorter case it is the edit that hangs
Step = tuple[float, Callable[[], Fix | None]]  # with the chance that it leads to a fix


@dataclass
class Lead:
    """A source that one more edit may mend: the user's own, or one with some edits made."""

    study: Study
    chance: float = 1.0
    edits: int = 0
    followed: list[int] = field(default_factory=list)  # the lines of the partial fixes that became leads


class Repair:
    def __init__(self, study: Study, clock: Callable[[], float] = time.monotonic) -> None:
        self.study, self.original, self.clock = study, study.judge, clock
        self.deadline = self.last_moment = clock()
        failed = (trial.test for trial in self.original.trials.values() if trial.failed and not trial.costly)
        self.known = [study.aim.finding.trial.test, *sorted(failed, key=lambda test: len(test.input))]
        self.letdowns = 0
        self.leads: list[Lead] = []
        self._copies = ExitStack()

    def is_over(self) -> bool:
        return self.clock() >= self.deadline or self.letdowns >= MOST_LETDOWNS

    def is_late(self) -> bool:
        return self.clock() > self.last_moment

    def check_found(self, seconds: float) -> Fix | None:
        """Only what the look has already come upon."""
        self.last_moment += seconds
        return self.check_whole(self.study)

    def find(self) -> Fix | None:
        """Always by the likeliest step: more edits of one source, or a new lead from a partial fix."""
        self.deadline += SECONDS
        self.last_moment = self.deadline + CHECKING_SECONDS
        study = self.study
        for edit in larger_arrays(study.code, study.aim.finding.sanitized):
            if isinstance(fix := self.verify(applied(study.code.source, edit)), Fix):
                return fix
        with self._copies, suppress(*UNCOPYABLE):
            if fix := self.check_whole(study):
                return fix
            self.leads = [Lead(study)] * study.sieve.calibrate()
            while not self.is_over() and (steps := [step for lead in self.leads for step in self.steps(lead)]):
                if fix := max(steps, key=lambda step: step[0])[1]():
                    return fix
        return None

    def steps(self, lead: Lead) -> Iterator[Step]:
        study, sieve = lead.study, lead.study.sieve
        if not study.is_spent:
            yield lead.chance * 0.5 ** (len(sieve.tried) / HALVING), partial(self.sift, study)
        for found in sieve.best() if lead.edits + 1 < MOST_EDITS else ():
            line = lines_of(study.code.source, found.edit)[0]
            if found.gain > 0 and line not in lead.followed:
                chance = lead.chance * found.gain / len(sieve.failing) * 0.5 ** len(lead.followed)
                yield FOLLOWING * chance, partial(self.follow, lead, found, chance)
                return

    def sift(self, study: Study) -> Fix | None:
        tried, until = len(study.sieve.tried), self.clock() + TURN_SECONDS

        def has_had_its_turn() -> bool:
            return len(study.sieve.tried) > tried and self.clock() > until

        study.copy.turn_cpu = TURN_CPU
        study.sift(lambda: self.is_over() or bool(study.sieve.whole) or has_had_its_turn())
        return self.check_whole(study)

    def follow(self, lead: Lead, found: Helpful, chance: float) -> Fix | None:
        study = lead.study
        lead.followed.append(lines_of(study.code.source, found.edit)[0])
        source = applied(study.code.source, found.edit)
        aim = study.aim.after(found.edit)
        try:
            draft = draft_of(self.original, source, aim)
        except UNCOPYABLE:
            return None
        assert draft
        self._copies.callback(draft.copy.close)
        self.leads.append(Lead(edited := Study(draft, aim, study.trials), chance, lead.edits + 1))
        # A copy may fail where the program itself would not, as with a value that was never set.
        return fix if not edited.failing and isinstance(fix := self.verify(source), Fix) else None

    def check_whole(self, study: Study) -> Fix | None:
        """Check each edit that cures all it has met. A case that it then fails is met by the edits after it."""
        sieve = study.sieve
        while (whole := sieve.whole) and not self.is_late() and self.letdowns < MOST_LETDOWNS:
            outcome = self.verify(applied(study.code.source, whole.edit))
            if isinstance(outcome, Fix):
                return outcome
            if self.is_late():
                break
            sieve.helpful.remove(whole)
            if outcome and outcome.costly:
                self.letdowns += len(outcome.test.input) > LARGE
            elif outcome and sieve.has(outcome.test):
                self.letdowns += 1
            elif outcome and (before := study.copy.trace(outcome.test, 1 + 10 * outcome.run.cpu)):
                self.known.insert(0, outcome.test)
                sieve.learn(before.trial, self.is_late)
                sieve.helpful += [whole._replace(is_whole=False)] * before.trial.failed
                study.trials = [*study.trials[:1], before.trial, *study.trials[1:]]
        return None

    def verify(self, source: str) -> Fix | Trial | None:
        return recheck(self.original, source, self.known, self.is_late)
