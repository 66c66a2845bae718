"""Lines to look at in C and C++, from the compiler's own coverage."""

import re
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.program import CompileError
from banrye.core.trial import Trial
from banrye.diagnose.inside.lines import BODY_SHARE, evidence, ochiai
from banrye.engine.judge import Judge
from banrye.languages.native.compiler import NativeBuilder
from banrye.languages.native.recipe import NativeRecipe
from banrye.process.running import RunningProgram

COVERAGE = ("-O0", "--coverage")
MOST_RUNS, FEWEST_RUNS = 150, 45
SECONDS = 2.0  # after the build, once the fewest runs are in
RUN_CPU = 0.5
LINE_RAN = -1  # in place of a branch's number
_LINE = re.compile(r"\s*([-#=\d]+)\*?:\s*(\d+):(.*)")
_BRANCH = re.compile(r"branch\s+(\d+) taken [1-9]")
Mark = tuple[int, int]  # a line, and one of its branches


def native_scores(judge: Judge, counterexample: Trial) -> dict[int, float]:
    """Empty where the toolchain has no coverage. A run that crashes or hangs leaves none either."""
    assert isinstance(judge.program, RunningProgram)
    builder = NativeBuilder(judge.program.origin)
    reader = coverage_reader(builder.compiler)
    if not reader or counterexample.verdict != "wrong":
        return {}
    try:
        runs = list(_cover(judge, counterexample, builder, reader))
    except (CompileError, BanryeError, OSError, subprocess.SubprocessError):  # such as a missing coverage library
        return {}
    failing = [marks for trial, marks in runs if trial.failed]
    passing = [marks for trial, marks in runs if not trial.failed]
    source = judge.program.source.split("\n")
    scores: dict[int, float] = {}
    for (line, branch), score in ochiai(failing, passing).items():
        if line <= len(source) and re.search(r"\w", source[line - 1]):
            scores[line] = max(scores.get(line, 0.0), score * (BODY_SHARE if branch == LINE_RAN else 1))
    return scores


def coverage_reader(compiler: str) -> list[str] | None:
    """The command that reads this compiler's counts: the formats differ between makers and between versions."""
    real = Path(compiler).resolve()
    if "clang" in real.name and (llvm := shutil.which("llvm-cov", path=real.parent)):
        return [llvm, "gcov"]
    for name in (re.sub(r"g\+\+|gcc|c\+\+", "gcov", real.name), "gcov"):
        if "gcov" in name and (found := shutil.which(name, path=real.parent)):
            return [found]
    return None


def _cover(
    judge: Judge, counterexample: Trial, builder: NativeBuilder, reader: list[str]
) -> Iterator[tuple[Trial, set[Mark]]]:
    built = builder.build(COVERAGE)
    notes = next((file for file in built.binary.parent.glob("*.gcno")), None)
    with tempfile.TemporaryDirectory(prefix="banrye-coverage-", ignore_cleanup_errors=True) as name:
        if notes is None:
            return
        folder, recipe = Path(name), NativeRecipe(builder, built)
        shutil.copy(notes, folder)
        # The reader wants the source, but only to count its lines.
        (folder / builder.name).write_bytes(b"\n" * (builder.source.text.count("\n") + 1))
        counts = folder / f"{notes.stem}.gcda"
        recipe.environment |= {"GCOV_PREFIX": name, "GCOV_PREFIX_STRIP": "999"}
        deadline = time.monotonic() + SECONDS
        with RunningProgram(builder.source, recipe) as program, program.session() as session:
            for done, trial in enumerate(evidence(judge, counterexample)[:MOST_RUNS]):
                if done >= FEWEST_RUNS and time.monotonic() > deadline:
                    return
                run = session.run(judge.grader.stdin_for(trial.test), judge.limits_for(trial.test, RUN_CPU))
                again = judge.grader.grade(trial.test, run)
                # Undefined behaviour can end differently in another build.
                if again.verdict == trial.verdict and counts.exists():
                    yield trial, _marks(reader, counts, builder.name)
                counts.unlink(missing_ok=True)


def _marks(reader: list[str], counts: Path, source: str) -> set[Mark]:
    command = [*reader, "--stdout", "-b", "-c", "-r", counts.name]
    report = subprocess.run(command, cwd=counts.parent, capture_output=True, timeout=20, check=False).stdout
    marks, line, is_users = set(), 0, False
    for row in report.decode(errors="replace").splitlines():
        if counted := _LINE.match(row):
            line = int(counted[2])
            if not line and counted[3].startswith("Source:"):
                is_users = Path(counted[3].removeprefix("Source:")).name == source
            elif is_users and counted[1].isdecimal():
                marks.add((line, LINE_RAN))
        elif is_users and (taken := _BRANCH.match(row)):
            marks.add((line, int(taken[1])))
    return marks
