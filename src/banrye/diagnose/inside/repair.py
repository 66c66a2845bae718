"""Searches for a few small edits after which the program passes everything."""

import difflib
import itertools
import time
from collections.abc import Callable, Iterable, Iterator

from banrye.core.findings import Fix, Inside
from banrye.core.inputs import Size
from banrye.core.problem import Problem, Test
from banrye.core.program import CompileError, Program
from banrye.core.trial import Trial
from banrye.diagnose.inside.edit_trials import EditTrials
from banrye.diagnose.inside.edits import Edit, ranked_edits
from banrye.diagnose.inside.lines import by_line, coverage_scores
from banrye.diagnose.inside.variant import is_readable_python, rewritten
from banrye.engine.judge import Judge

SECONDS = 10.0
CHECKING_SECONDS = 1.5  # kept at the end, so that the last edit tried can still be checked
MOST_EDITS = 3
PATIENCE = 0.35  # the share of the time left that a whole fix is looked for, once a partial one is in hand
FRESH: dict[Size, int] = {"small": 283, "medium": 15, "max": 2}
FRESH_SEEDS = -1_000_000  # and below, where neither the search nor the stored cases draw
LINE_BOOST = 1.15


def find_fix(
    judge: Judge, counterexample: Trial, inside: Inside, clock: Callable[[], float] = time.monotonic
) -> Fix | None:
    """Gives up after `SECONDS` by `clock`."""
    if not counterexample.failed or not is_readable_python(judge.program):
        return None
    try:
        return Repair(judge, counterexample, clock).search(judge, counterexample, inside.lines, MOST_EDITS)
    except (CompileError, RecursionError):  # the rewriting took it past a limit of Python's, such as nesting
        return None


def fresh_tests(problem: Problem) -> Iterator[Test]:
    """Distinct ones, as far as the problem has so many."""
    seen: set[str] = set()
    for size, count in FRESH.items():
        wanted = len(seen) + count
        for index in range(4 * count):
            if len(seen) < wanted and (test := problem.draw(FRESH_SEEDS - index, size)).input not in seen:
                seen.add(test.input)
                yield test


class Repair:
    def __init__(self, judge: Judge, counterexample: Trial, clock: Callable[[], float]) -> None:
        self.original, self.problem, self.clock = judge, judge.problem, clock
        self.deadline = clock() + SECONDS
        self.rejections = {each.id for trial in judge.trials.values() for each in trial.rejections}
        failed = [trial.test for trial in judge.trials.values() if trial.failed]
        self.known = [
            counterexample.test,
            *self.problem.samples(),
            *(case.test for case in self.problem.stored),
            *failed,
        ]
        self.drawn: list[Test] = []
        self._drawing = itertools.chain(fresh_tests(self.problem), self.problem.edges())

    def left(self) -> float:
        return self.deadline - self.clock()

    def search(self, judge: Judge, gate: Trial, lines: list[int], edits_left: int) -> Fix | None:
        """Edit the program that `judge` runs, starting with what makes it pass `gate`."""
        scores = by_line(*coverage_scores(judge, gate))
        scores |= {line: LINE_BOOST * max(scores.values()) for line in lines if line in scores}
        edits = ranked_edits(judge.program.source, scores)
        # Two faults can cancel out on a case, which mending only one of them then breaks.
        with EditTrials(judge, gate, edits, may_break=int(edits_left > 1)) as tryout:
            if not tryout.calibrate():
                return None
            if edits_left > 1:
                settle_at = self.left() * (1 - PATIENCE)
                if fix := self.sift(tryout, lambda: bool(tryout.helpful) and self.left() < settle_at):
                    return fix
                if tryout.helpful and self.left() > 2 * CHECKING_SECONDS:
                    best = max(tryout.helpful, key=lambda found: found.fixed)
                    if fix := self.build_on(tryout, best.edit, edits_left - 1):
                        return fix
            return self.sift(tryout, lambda: False)

    def sift(self, tryout: EditTrials, enough: Callable[[], bool]) -> Fix | None:
        while self.left() > 0:
            tryout.run(lambda: enough() or self.left() < CHECKING_SECONDS)
            whole = next((found for found in tryout.helpful if not found.unfixed), None)
            if not whole:
                break
            tryout.helpful.remove(whole)
            source = whole.edit.apply(tryout.judge.program.source)
            outcome = self.verify(source)
            if isinstance(outcome, int):
                return Fix(unified_diff(self.original.program, source), outcome)
            if outcome:  # from now on the tryout knows this case too
                before = tryout.judge.run(outcome, max(self.left(), 0.1))
                (tryout.failing if before.failed else tryout.passing).append(before)
                tryout.helpful += [whole._replace(unfixed=1)] * before.failed
        return None

    def build_on(self, tryout: EditTrials, edit: Edit, edits_left: int) -> Fix | None:
        with rewritten(self.original.program, edit.apply(tryout.judge.program.source)) as program:
            judge = self.judge_of(program)
            tests = [trial.test for trial in (*tryout.failing, *tryout.passing)]
            judge.pool.each(tests, judge.run, lambda: self.left() < CHECKING_SECONDS)
            failing = [trial for trial in judge.trials.values() if trial.failed]
            if not failing or self.left() < CHECKING_SECONDS:
                return None
            return self.search(judge, min(failing, key=lambda trial: self.problem.weight(trial.test)), [], edits_left)

    def judge_of(self, program: Program) -> Judge:
        judge = Judge(self.problem, program, self.original.pool.workers)
        judge.grader.exam_input, judge.warm = self.original.grader.exam_input, self.original.warm
        return judge

    def tests(self) -> Iterable[Test]:
        yield from self.known
        yield from list(self.drawn)
        for test in self._drawing:
            self.drawn.append(test)
            yield test

    def verify(self, source: str) -> int | Test | None:
        """How many cases it passed, if all; else one that it failed; or None if the time ran out."""
        failed: list[Test] = []
        finished = []

        def jobs() -> Iterator[Test]:
            yield from self.tests()
            finished.append(True)

        def attempt(test: Test) -> None:
            trial = judge.run(test, max(self.left(), 0.01))
            if trial.failed or not {each.id for each in trial.rejections} <= self.rejections:
                failed.append(test)

        with rewritten(self.original.program, source) as program:
            judge = self.judge_of(program)
            judge.pool.each(jobs(), attempt, lambda: bool(failed) or self.left() < 0)
        return failed[0] if failed else len(judge.trials) if finished else None


def unified_diff(program: Program, edited: str) -> str:
    old, new = ([f"{line}\n" for line in text.removesuffix("\n").split("\n")] for text in (program.source, edited))
    if not program.source.endswith("\n"):
        for lines in (old, new):
            lines[-1] += "\\ No newline at end of file\n"
    name = program.path.name
    return "".join(difflib.unified_diff(old, new, f"a/{name}", f"b/{name}", n=2))
