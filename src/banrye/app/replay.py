"""Following a user's program through one case, for a replay."""

from pathlib import Path

from banrye.app.check import Source
from banrye.core.findings import Inside
from banrye.core.problem import Problem, Test
from banrye.core.trial import Trial
from banrye.diagnose.inside.look import user_states
from banrye.engine.judge import Judge
from banrye.engine.search import Search


def record_program(problem: Problem, test: Test, source: Path) -> tuple[Inside, Trial] | None:
    """Its state at each checkpoint, and how it ends. None if its variables cannot be read."""
    with Source(source).prepare(problem.signature, problem.site) as program:
        if not (states := user_states(problem, program, test)):
            return None
        search = Search(Judge(problem, program))
        search.try_examples()  # which shows whether it wants the exam's count of cases first
        return Inside(states=states), search.judge.confirm(test, search.patience(test))
