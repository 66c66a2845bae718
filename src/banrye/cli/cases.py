"""Commands about problems and their inputs: list, solve, validate and gen."""

import sys
from enum import Enum
from typing import Annotated

import typer

from banrye.cli.answer import STDIN, print_answer, read_tests
from banrye.cli.language import LANG, say
from banrye.cli.options import CaseFile, Json, LangOption, ProblemName, explained
from banrye.core.text import Text
from banrye.problems.catalogue import load, matching


class SizeName(str, Enum):
    small = "small"
    medium = "medium"
    max = "max"


class SiteName(str, Enum):
    programmers = "programmers"
    codetree = "codetree"


Words = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[WORDS]...",
        show_default=False,
        help=say(Text(ko="제목, 이름, 번호에서 찾을 말", en="Words to find in a title, name or number")),
    ),
]
OnSite = Annotated[SiteName | None, explained("--site", Text(ko="이 사이트의 문제만", en="Only this site's problems"))]
AtLevel = Annotated[
    int | None, explained("--level", Text(ko="이 레벨의 문제만", en="Only problems of this level"), metavar="N", min=0)
]
NO_MATCH = Text(
    ko="조건에 맞는 문제가 없습니다. 전체 목록: banrye list\n"
    "목록에 없는 문제는 맞는 풀이와 비교할 수 있습니다: banrye stress --help",
    en="No problem matches. All of them: banrye list\n"
    "For any other, compare with a right solution: banrye stress --help",
)


def list_problems(
    words: Words = None, site: OnSite = None, level: AtLevel = None, as_json: Json = False, lang: LangOption = None
) -> None:
    if not (found := matching(words or (), site.value if site else None, level)):
        print(say(NO_MATCH), file=sys.stderr)
    if as_json:
        import json

        public = ("name", "title", "title_en", "slug", "url", "site", "level", "checked_against")
        rows = [
            {field: getattr(entry, field) for field in public} | {"style": "function" if entry.parameters else "stdin"}
            for entry in found
        ]
        print(json.dumps(rows, indent=2))
    elif found:
        from banrye.render.catalogue import show_catalogue

        show_catalogue(found, LANG)


def solve(name: ProblemName, file: CaseFile = STDIN, lang: LangOption = None) -> None:
    print_answer(name, file)


def validate(name: ProblemName, file: CaseFile = STDIN, lang: LangOption = None) -> None:
    read_tests(load(name), file)
    print(say(Text(ko="올바른 입력입니다.", en="The input is valid.")))


def gen(
    name: ProblemName,
    seed: Annotated[
        int | None,
        typer.Option(help=say(Text(ko="같은 시드는 같은 입력을 만듭니다", en="The same seed gives the same case"))),
    ] = None,
    size: Annotated[SizeName, typer.Option(help=say(Text(ko="입력의 크기", en="How large a case")))] = SizeName.small,
    lang: LangOption = None,
) -> None:
    from random import randrange

    problem, seed = load(name), randrange(1 << 32) if seed is None else seed
    # Chance seldom reaches a bound such as a million monsters, so every third seed takes a built case.
    built = [worst for worst in problem.inputs.worst() if worst.own] if size is SizeName.max and seed % 3 == 2 else []
    worst = built[seed // 3 % len(built)] if built else None
    print(((worst and problem.worst_test(worst, worst.most)) or problem.draw(seed, size.value)).input, end="")
