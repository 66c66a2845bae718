import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

import banrye
from banrye.core.findings import Finding
from banrye.diagnose.inside.look import studying
from banrye.engine.judge import Judge
from banrye.languages import prepare

TOOLS = {".c": "gcc", ".cpp": "g++", ".java": "javac", ".js": "node"}
RIGHT = (Path(__file__).parents[2] / "examples" / "rudolph" / "right.py").read_text("utf-8")


@pytest.fixture
def rudolph():
    """The right example, with each (old, new) pair of texts replaced."""

    def edited(*changes):
        source = RIGHT
        for old, new in changes:
            assert old in source
            source = source.replace(old, new)
        return source

    return edited


@pytest.fixture
def judged(tmp_path):
    """A judge that has run a source on small cases, and the first of them that fails."""
    with ExitStack() as stack:

        def judge_source(source, problem=None, tests=None, name="mine.py"):
            if (tool := TOOLS.get(Path(name).suffix)) and not shutil.which(tool):
                pytest.skip(f"needs {tool}")
            problem = problem or banrye.load("rudolph")
            (tmp_path / name).write_bytes(source.encode())
            judge = Judge(problem, stack.enter_context(prepare(tmp_path / name, problem.signature)), workers=1)
            trials = [judge.run(test, 1) for test in tests or [case.test for case in problem.stored[:360:3]]]
            return judge, next((trial for trial in trials if trial.failed), None)

        yield judge_source


@pytest.fixture
def study():
    """Of what `judged` gives."""
    with ExitStack() as stack:
        yield lambda judge, trial, **cause: stack.enter_context(studying(judge, Finding(trial, **cause)))()
