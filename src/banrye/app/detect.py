"""Which problem does a source file solve? A wrong guess would be a false accusation, so a doubt is a question."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from banrye.app.check import Source
from banrye.core.errors import BanryeError, Undecided
from banrye.core.files import read_text
from banrye.core.problem import Problem, Test
from banrye.core.program import CompileError, Program
from banrye.core.text import Text
from banrye.engine.judge import Judge
from banrye.engine.search import Search
from banrye.problems.catalogue import entries, load_module, names_of, plain
from banrye.problems.index import Entry

PROBES = 10
PROBE_CPU = 0.3  # another problem's input often sends a program into an endless loop
LEAD = 3  # how many more probes it must answer for one problem than for any other
BY_NAME = Text(ko="파일 이름", en="the file's name")
BY_ANSWERS = Text(ko="예제에 대한 답", en="its answers to the examples")


def detect(source: Source) -> tuple[Problem, Text]:
    """The problem, and the clue that gave it. A name is only a guess until the program gets an example right."""
    words = set(re.findall(r"\w+", read_text(source.path)))
    named = by_name(source.path)
    try:
        if named and (named.parameters is None or "solution" in words):
            problem = load_module(named.module)
            try:
                examples, probes = scores(source, [named])[problem]
            except CompileError:
                return problem, BY_NAME  # it builds for no problem
            if examples or probes >= LEAD:
                return problem, BY_NAME
        # A stdin program may well have a function called `solution`, but not with the statement's parameter names.
        functions = [entry for entry in entries() if entry.parameters and {"solution", *entry.parameters} <= words]
        if found := best_of(scores(source, functions), 1) or best_of(scores(source, stdin_entries()), LEAD):
            return found, BY_ANSWERS
    except CompileError as error:
        unbuilt = Text(ko="빌드되지 않아 문제를 알아낼 수 없습니다.\n{}", en="It must build to tell its problem.\n{}")
        raise BanryeError(unbuilt.format(error.message)) from None
    raise which_problem(source.path, named)


def stdin_entries() -> list[Entry]:
    return [entry for entry in entries() if entry.parameters is None]


def by_name(path: Path) -> Entry | None:
    """The sites name a file or its folder by the slug or the title. A short name counts only as a whole word."""
    for name in (path.stem, path.absolute().parent.name):
        words = re.findall(r"[a-z]+|\d+", unicodedata.normalize("NFC", name).casefold())
        titled = [
            entry
            for entry in entries()
            if any(each in plain(name) for each in names_of(entry)[1:] if not each.isdecimal())
        ]
        numbered = [entry for entry in entries() if entry.slug.isdecimal() and entry.slug in words]
        if len(named := numbered or titled or [entry for entry in entries() if entry.name in words]) == 1:
            return named[0]
    return None


def scores(source: Source, candidates: Iterable[Entry]) -> dict[Problem, tuple[int, int]]:
    """How many examples and probes of each problem the program gets right. Problems called alike share a build."""
    problems = [load_module(entry.module) for entry in candidates]
    found: dict[Problem, tuple[int, int]] = {}
    for called in dict.fromkeys((problem.signature, problem.site) for problem in problems):
        try:
            with source.prepare(*called) as program:
                found |= {p: right_answers(p, program) for p in problems if (p.signature, p.site) == called}
        except CompileError:
            if called[0] is None or len(problems) == 1:  # with another's signature, it need not build
                raise
    return found


def best_of(found: dict[Problem, tuple[int, int]], lead: int) -> Problem | None:
    ranked = sorted(found, key=lambda problem: sum(found[problem]), reverse=True)
    rival = sum(found[ranked[1]]) if ranked[1:] else 0
    sure = ranked and sum(found[ranked[0]]) >= rival + lead and (found[ranked[0]][0] or found[ranked[0]][1] >= LEAD)
    return ranked[0] if sure else None


def probes(problem: Problem) -> list[Test]:
    """Light cases, each with another answer, so that no constant passes many."""
    light = [case.test for case in problem.stored[: len(problem.stored) // 2]]
    return list({test.answer: test for test in reversed(light)}.values())[-PROBES:]


def right_answers(problem: Problem, program: Program) -> tuple[int, int]:
    judge, right, broken = Judge(problem, program, 1), 0, 0
    try:
        Search(judge).try_examples()
        examples = sum(not judge.run(example).failed for example in problem.examples)
        for test in probes(problem):
            trial = judge.run(test, PROBE_CPU)
            right += not trial.failed
            broken += trial.run.status != "ok"
            if broken > 1 + right:
                break
    finally:
        judge.pool.stop()
    return examples, right


def which_problem(path: Path, guess: Entry | None) -> Undecided:
    if not guess:
        unknown = Text(
            ko="{0}: 어느 문제의 풀이인지 알 수 없습니다. 문제 이름을 함께 주세요: banrye check PROBLEM {0}",
            en="Cannot tell which problem {0} solves. Name it: banrye check PROBLEM {0}",
        )
        return Undecided(unknown.format(path))
    question = Text(
        ko="{0}: 이름으로는 {2} 문제 같은데, 그 예제를 하나도 맞히지 못합니다. 이 문제가 맞나요?\n"
        "맞다면: banrye check {1} {0}\n문제 목록: banrye list\n목록에 없는 문제라면: banrye stress --help",
        en="The name of {0} suggests {2}, but it gets none of that problem's examples right. Is that the problem?\n"
        "If so: banrye check {1} {0}\nThe problems: banrye list\nFor any other: banrye stress --help",
    )
    return Undecided(question.format(path, guess.name, Text(guess.title, guess.title_en)))
