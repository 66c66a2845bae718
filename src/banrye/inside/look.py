"""Puts the evidence from coverage and from watching together."""

from banrye.findings import Inside
from banrye.inside.lines import by_line, coverage_scores, ochiai, top_lines
from banrye.inside.native import native_scores
from banrye.inside.tracing import Tracer
from banrye.inside.variant import is_readable_python
from banrye.inside.watching import Observation, Observer, can_watch
from banrye.judge import Judge
from banrye.problem import FullProblem, Problem, Scene, Test
from banrye.runner.program import CompileError, Program
from banrye.search import Search
from banrye.trial import Trial

MOVE_WEIGHT = 0.5  # of a branch's score among single moves, beside its score among whole runs


def look_inside(judge: Judge, counterexample: Trial) -> Inside:
    """Empty when the answer is right, or nothing can be learned."""
    return examine(judge, counterexample)[0]


def examine(judge: Judge, counterexample: Trial) -> tuple[Inside, Observation]:
    if counterexample.failed and judge.program.language in ("c", "cpp"):
        return Inside(lines=top_lines(native_scores(judge, counterexample), [counterexample.run.line])), Observation()
    if not counterexample.failed or not is_readable_python(judge.program):
        return Inside(), Observation()
    try:
        scores, branches = coverage_scores(judge, counterexample)
        seen = observe(judge, counterexample)
    except (CompileError, RecursionError):  # the rewriting took it past a limit of Python's, such as nesting
        return Inside(), Observation()
    if seen.wrong_moves:
        by_move = ochiai(seen.wrong_moves, seen.right_moves)
        scores = {branch: score + MOVE_WEIGHT * by_move.get(branch, 0) for branch, score in scores.items()}
    lines = top_lines(by_line(scores, branches), [counterexample.run.line])
    return Inside(seen.divergence, lines, seen.states), seen


def observe(judge: Judge, trial: Trial) -> Observation:
    problem = judge.problem
    if not isinstance(problem, FullProblem) or not can_watch(problem):
        return Observation()
    with Tracer(judge, watch=True) as tracer:
        return Observer(problem, tracer, judge.trials.values()).observe(trial)


def user_states(problem: Problem, program: Program, test: Test) -> list[Scene]:
    """As `Inside.states`, for any test. Where the answer is right, they stop before any that differs."""
    if not is_readable_python(program):
        return []
    judge = Judge(problem, program)
    try:
        search = Search(judge, seed=0, seconds=None)
        search.try_samples()
        search.try_stored()
        return observe(judge, judge.confirm(test, search.patience(test))).states
    except (CompileError, RecursionError):
        return []
    finally:
        judge.stop()
