"""Puts the evidence from coverage, from edits and from watching together."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress

from banrye.core.errors import BanryeError
from banrye.core.findings import Finding, Inside
from banrye.core.problem import Problem, Test
from banrye.core.program import CompileError, Program
from banrye.core.trial import Trial
from banrye.core.view import Scene
from banrye.diagnose.inside.aim import Aim
from banrye.diagnose.inside.copies.base import Copy
from banrye.diagnose.inside.edits.edit import lines_of
from banrye.diagnose.inside.edits.sizes import overrun_sizes
from banrye.diagnose.inside.lines import by_line, ochiai, top_lines
from banrye.diagnose.inside.study import Draft, Study, code_of, copy_of, draft_of, evidence
from banrye.diagnose.inside.tracing import Tracer
from banrye.diagnose.inside.watching import Observation, Observer, can_watch
from banrye.engine.judge import Judge
from banrye.engine.pool import HAS_THREADS
from banrye.engine.search import Search

GLANCE_SECONDS = 0.8
CURED_SHARE = 0.3
MOVE_WEIGHT = 0.3  # of a branch's score among single moves, beside its score among whole runs
# The rewriting can take a program past a limit of its language, such as on nesting. No verdict depends on a copy.
UNCOPYABLE = BanryeError, CompileError, RecursionError


@contextmanager
def studying(judge: Judge, finding: Finding) -> Iterator[Callable[[], Study | None]]:
    """Starts on a copy at once, in a thread, and gives what finishes the study: None if no copy can be made."""
    with ExitStack() as copies, ThreadPoolExecutor(1) as beside:

        def draft() -> Draft | None:
            made = draft_of(judge, judge.program.source, Aim(judge.problem, finding), watch=can_watch(judge.problem))
            if made:
                copies.callback(made.copy.close)
            return made

        drafted = beside.submit(draft).result if HAS_THREADS else draft

        def study() -> Study | None:
            with suppress(*UNCOPYABLE):
                if made := drafted():
                    aim = Aim(judge.problem, finding)
                    return Study(made, aim, evidence(judge, finding.trial, aim))
            return None

        yield study


def look_inside(study: Study, clock: Callable[[], float] = time.monotonic) -> Inside:
    finding, observed = study.aim.finding, list[Observation]()

    def glance() -> None:
        until = clock() + GLANCE_SECONDS
        study.sift(lambda: clock() > until)

    def watch() -> None:
        observed.append(observe(study.copy, finding.trial) if study.passing and study.failing else Observation())

    study.judge.pool.each([glance, watch], lambda job: job())
    seen = observed[0] if observed else Observation()
    by_move = ochiai(seen.wrong_moves, seen.right_moves)
    study.scores = {branch: score + MOVE_WEIGHT * by_move.get(branch, 0) for branch, score in study.scores.items()}
    return Inside(seen.divergence, suspect_lines(study), seen.states)


def suspect_lines(study: Study) -> list[int]:
    finding, code = study.aim.finding, study.code
    failed_at = finding.trial.run.line or (finding.sanitized.line if finding.sanitized else None)
    best, *others = curing_lines(study) or [None]
    first = [best, failed_at, *(size.line for size in overrun_sizes(code, finding.sanitized)[:1]), *others]
    if study.passing or not study.failing:
        return top_lines(by_line(study.scores, study.copy.branches), first)
    # Where every case fails, coverage tells nothing, and the fault is often in what is printed.
    ran = by_line(study.scores, study.copy.branches)
    prints = (place.line for place in code.places if place.line in ran and place.prints)
    return top_lines({}, [*first, *sorted(prints, reverse=True)])


def curing_lines(study: Study) -> list[int | None]:
    """Where an edit cures many failures, best first. Coverage cannot see a fault in a line that always runs."""
    alike = min(len(study.alike), len(study.sieve.failing))
    curing = [found for found in study.sieve.best() if sum(at < alike for at in found.cured) >= CURED_SHARE * alike]
    return [lines_of(study.code.source, found.edit)[0] for found in curing]


def observe(copy: Copy, trial: Trial) -> Observation:
    problem = copy.judge.problem
    with suppress(*UNCOPYABLE):
        if copy.can_watch and can_watch(problem):
            return Observer(problem, Tracer(copy, watch=True), copy.judge.trials.values()).observe(trial)
    return Observation()


def user_states(problem: Problem, program: Program, test: Test) -> list[Scene]:
    """As `Inside.states`, for any test. Where the answer is right, they stop before any that differs."""
    judge = Judge(problem, program)
    if not (code := code_of(judge, program.source)):
        return []
    try:
        search = Search(judge)
        search.try_examples()
        search.try_stored()
        with closing(copy_of(judge, code, watch=True)) as copy:
            return observe(copy, judge.confirm(test, search.patience(test))).states
    except UNCOPYABLE:
        return []
    finally:
        judge.pool.stop()
