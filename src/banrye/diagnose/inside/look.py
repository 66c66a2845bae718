"""Puts the evidence from coverage and from watching together."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from banrye.core.findings import Inside
from banrye.core.problem import Problem, Test
from banrye.core.program import CompileError, Program
from banrye.core.trial import Trial
from banrye.core.view import Scene
from banrye.diagnose.inside.edit_trials import EditTrials
from banrye.diagnose.inside.edits import ranked_edits
from banrye.diagnose.inside.lines import by_line, coverage_scores, ochiai, top_lines
from banrye.diagnose.inside.tracing import Tracer
from banrye.diagnose.inside.variant import is_readable_python
from banrye.diagnose.inside.watching import Observation, Observer, can_watch
from banrye.engine.judge import Judge
from banrye.engine.search import Search

GLANCE_EDITS, GLANCE_CPU = 600, 0.3
CURED_SHARE = 0.4
MOVE_WEIGHT = 0.1  # of a branch's score among single moves, beside its score among whole runs


def look_inside(judge: Judge, counterexample: Trial) -> Inside:
    """Empty when the answer is right, or nothing can be learned."""
    return examine(judge, counterexample)[0]


def examine(judge: Judge, counterexample: Trial) -> tuple[Inside, Observation]:
    if not counterexample.failed or all(trial.failed for trial in judge.trials.values()):
        return Inside(), Observation()
    if judge.program.language in ("c", "cpp"):
        from banrye.diagnose.inside.native import native_scores

        return Inside(lines=top_lines(native_scores(judge, counterexample))), Observation()
    if is_readable_python(judge.program):
        with suppress(CompileError, RecursionError):  # the rewriting took it past a limit of Python's, such as nesting
            return examine_python(judge, counterexample)
    return Inside(), Observation()


def examine_python(judge: Judge, counterexample: Trial) -> tuple[Inside, Observation]:
    scores, branches = coverage_scores(judge, counterexample)
    with ThreadPoolExecutor(1) as pool:
        sensitive = pool.submit(sensitive_line, judge, counterexample, by_line(scores, branches))
        seen = observe(judge, counterexample)
    by_move = ochiai(seen.wrong_moves, seen.right_moves)
    scores = {branch: score + MOVE_WEIGHT * by_move.get(branch, 0) for branch, score in scores.items()}
    lines = top_lines(by_line(scores, branches), [counterexample.run.line, sensitive.result()])
    return Inside(seen.divergence, lines, seen.states), seen


def sensitive_line(judge: Judge, counterexample: Trial, scores: dict[int, float]) -> int | None:
    """Where one of the likeliest edits cures many failures. Coverage cannot see a fault in a line that always runs."""
    edits = ranked_edits(judge.program.source, scores, guarded=False)
    with EditTrials(judge, counterexample, edits[:GLANCE_EDITS]) as tryout:
        tryout.glance(GLANCE_CPU)
    best = max(tryout.helpful, key=lambda found: found.fixed, default=None)
    if best is None or best.fixed < CURED_SHARE * len(tryout.failing):
        return None
    return min(scores, key=lambda line: (abs(line - best.edit.first), line))


def observe(judge: Judge, trial: Trial) -> Observation:
    problem = judge.problem
    if not can_watch(problem):
        return Observation()
    with Tracer(judge, watch=True) as tracer:
        return Observer(problem, tracer, judge.trials.values()).observe(trial)


def user_states(problem: Problem, program: Program, test: Test) -> list[Scene]:
    """As `Inside.states`, for any test. Where the answer is right, they stop before any that differs."""
    if not is_readable_python(program):
        return []
    judge = Judge(problem, program)
    try:
        search = Search(judge)
        search.try_examples()
        search.try_stored()
        return observe(judge, judge.confirm(test, search.patience(test))).states
    except (CompileError, RecursionError):
        return []
    finally:
        judge.pool.stop()
