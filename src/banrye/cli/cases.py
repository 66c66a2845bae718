"""Commands about problems and their inputs: list, solve, validate and gen."""

import sys
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from banrye.catalogue import all_problems, load
from banrye.cli.language import LANG, say
from banrye.cli.options import STDIN, CaseFile, Json, LangOption, ProblemName
from banrye.files import read_text
from banrye.text import Text


class SizeName(str, Enum):
    small = "small"
    medium = "medium"
    max = "max"


def read_case(file: Path) -> tuple[str, str]:
    """The text of an input, and what to call it in messages."""
    if file == STDIN and sys.stdin.isatty():
        keys = "Ctrl-Z, Enter" if sys.platform == "win32" else "Ctrl-D"
        prompt = Text(ko=f"입력을 붙여 넣고 {keys} 키를 누르세요.", en=f"Paste the input, then press {keys}.")
        print(say(prompt), file=sys.stderr)
    return read_text(file), "stdin" if file == STDIN else str(file)


def warn(warnings: list[Text]) -> None:
    for warning in warnings:
        print(say(Text(ko=f"경고: {warning.ko}", en=f"warning: {warning.en}")), file=sys.stderr)


def list_problems(as_json: Json = False, lang: LangOption = None) -> None:
    problems = all_problems()
    if as_json:
        import json

        rows = [
            {
                "name": problem.name,
                "title": problem.title.ko,
                "title_en": problem.title.en,
                "slug": problem.slug,
                "url": problem.url,
                "style": "function" if problem.signature else "stdin",
                "checked_against": problem.checked_against,
            }
            for problem in problems
        ]
        print(json.dumps(rows, indent=2))
    else:
        from banrye.report.catalogue import show_catalogue

        show_catalogue(problems, LANG)


def solve(name: ProblemName, file: CaseFile = STDIN, lang: LangOption = None) -> None:
    problem = load(name)
    text, called = read_case(file)
    warnings: list[Text] = []
    answer = problem.answer(problem.parse(text, called, warnings), called, warnings)
    warn(warnings)
    print(answer)


def validate(name: ProblemName, file: CaseFile = STDIN, lang: LangOption = None) -> None:
    load(name).read(*read_case(file))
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

    print(load(name).draw(randrange(1 << 32) if seed is None else seed, size.value).input, end="")
