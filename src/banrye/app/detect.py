"""Which problem does a source file solve? A wrong guess would be a false accusation, so a doubt is an error."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.files import read_text
from banrye.core.problem import Problem, Test
from banrye.core.program import Program, Site
from banrye.core.signature import Signature
from banrye.core.text import Text
from banrye.engine.judge import Judge
from banrye.problems.catalogue import all_problems, plain

PROBES = 10
PROBE_CPU = 0.3  # another problem's input often sends a program into an endless loop


def by_name(path: Path) -> Problem | None:
    """CodeTree names a file by its slug, and its folder by the title. A short name counts only as a whole word."""
    for name in (path.stem, path.absolute().parent.name):
        words = re.findall(r"[a-z]+", unicodedata.normalize("NFC", name).casefold())
        problems = all_problems()
        titled = [p for p in problems if any(plain(alias) in plain(name) for alias in (p.slug, *p.title))]
        if len(named := titled or [problem for problem in problems if problem.name in words]) == 1:
            return named[0]
    return None


def probes(problem: Problem) -> list[Test]:
    """The samples and some light cases, each with another answer, so that no constant passes many."""
    light = (case.test for case in problem.stored[: len(problem.stored) // 2])
    by_answer: dict[str, Test] = {}
    for test in (*problem.samples(), *light):
        by_answer.setdefault(test.answer, test)
    return list(by_answer.values())[:PROBES]


def right_answers(problem: Problem, program: Program) -> int:
    judge, right, broken = Judge(problem, program, 1), 0, 0
    try:
        for test in probes(problem):
            trial = judge.run(test, PROBE_CPU)
            right += not trial.failed
            broken += trial.run.status != "ok"
            if broken > 1 + right:
                break
    finally:
        judge.pool.stop()
    return right


def by_answers(path: Path, prepare: Callable[[Signature | None, Site], Program]) -> Problem:
    source = read_text(path)
    problems = all_problems()
    scores: dict[Problem, int] = {}
    # A stdin program may well call a function of its own `solution`, but not with the statement's parameter names.
    functions = [p for p in problems if p.signature and all(name in source for name, _ in p.signature.parameters)]
    for signature in dict.fromkeys([*(problem.signature for problem in functions), None]):
        with prepare(signature, "programmers" if signature else "codetree") as program:
            scores.update((p, right_answers(p, program)) for p in problems if p.signature == signature)
        best, *rest = sorted(scores, key=scores.__getitem__, reverse=True)
        if scores[best] >= 3 + max((scores[problem] for problem in rest), default=0):
            return best
    raise BanryeError(
        Text(
            ko=f"{path}: 어느 문제의 풀이인지 알 수 없습니다. 문제 이름을 함께 주세요: banrye check PROBLEM {path}",
            en=f"Cannot tell which problem {path} solves. Name it: banrye check PROBLEM {path}",
        )
    )
