"""Whether an edited source passes a whole new check. Only then is it a fix."""

import difflib
from collections.abc import Callable
from contextlib import suppress

from banrye.core.errors import Undecided
from banrye.core.findings import Fix
from banrye.core.problem import Test
from banrye.core.program import CompileError, Program, Stopped
from banrye.core.trial import Trial
from banrye.engine.fresh import fresh_failure
from banrye.engine.judge import Judge
from banrye.engine.search import Search

FRESH_SEED = -1  # neither a search nor the stored cases draw from it


class Recheck(Search):
    """A check's own search, which ends at the first failure or when time is up."""

    def __init__(self, judge: Judge, allowed: set[str], is_late: Callable[[], bool]) -> None:
        super().__init__(judge, FRESH_SEED, draws=judge.problem.fewest_drawn)
        self.allowed, self.is_late = allowed, is_late
        self.failure: Trial | None = None

    def note(self, trial: Trial, is_final: bool = True) -> None:
        super().note(trial, is_final)
        if self.failed or not {each.id for each in trial.rejections} <= self.allowed:
            self.failure = self.failure or trial
        if self.failure or self.is_late():
            raise Stopped


def recheck(original: Judge, source: str, first: list[Test], is_late: Callable[[], bool]) -> Fix | Trial | None:
    """Else a case that it fails; or None if it does not build, or the time ran out."""
    allowed = {rejection.id for trial in original.trials.values() for rejection in trial.rejections}
    with suppress(CompileError, Undecided), original.program.rewritten(source) as program:
        judge = Judge(original.problem, program, original.pool.workers)
        judge.grader.exam_input, judge.warm = original.grader.exam_input, original.warm
        search = Recheck(judge, allowed, is_late)
        search.run(dict.fromkeys(first))
        if not search.finished:
            return search.failure
        if judge.warm and (failure := fresh_failure(search)):
            return failure
        return Fix(unified_diff(original.program, source), len(search.tried), source)
    return None


def unified_diff(program: Program, edited: str) -> str:
    old, new = ([f"{line}\n" for line in text.removesuffix("\n").split("\n")] for text in (program.source, edited))
    if not program.source.endswith("\n"):
        for lines in (old, new):
            lines[-1] += "\\ No newline at end of file\n"
    name = program.path.name
    return "".join(difflib.unified_diff(old, new, f"a/{name}", f"b/{name}", n=2))
