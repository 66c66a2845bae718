"""The `store` command, for people who write a problem."""

from pathlib import Path
from typing import Annotated

from banrye.cli.language import say
from banrye.cli.options import LangOption, ProblemName, explained
from banrye.core.text import Text
from banrye.problems.catalogue import load

Refresh = Annotated[
    bool,
    explained("--refresh", Text(ko="저장된 입력은 그대로 두고 다시 풉니다", en="Only play the stored inputs again")),
]
Tries = Annotated[
    int, explained("--tries", Text(ko="드문 실수를 찾으려 뽑는 입력 수", en="Cases to draw for a rare mistake"), min=1)
]
Seeds = Annotated[
    Path | None,
    explained("--tests", Text(ko="함께 쓸 테스트 폴더", en="A folder of tests to start from"), metavar="DIR"),
]


def store(
    name: ProblemName, refresh: Refresh = False, tries: Tries = 20_000, tests: Seeds = None, lang: LangOption = None
) -> None:
    from banrye.app import store as job
    from banrye.app.exchange import read_tests

    problem = load(name)
    built = job.store(problem, [test.input for test in read_tests(problem, tests)] if tests else [], tries, refresh)
    scarce = ", ".join(f"{name} ({cases})" for name, cases in built.scarce().items()) or "-"
    summary = Text(ko="{}: 입력 {}개. 드물게 나온 것: {}", en="{}: {} cases. Scarce: {}")
    print(say(summary.format(problem.stored_file, len(built.kept), scarce)))
