"""Reading a case and printing its answer, with no need for Typer."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from banrye.cli.language import say
from banrye.core.files import read_text
from banrye.core.text import Text
from banrye.problems.catalogue import load

if TYPE_CHECKING:
    from banrye.core.problem import Problem, Test

STDIN = Path("-")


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


def read_tests(problem: "Problem", file: Path, *, lenient: bool = False) -> list["Test"]:
    remarks: list[Text] = []
    tests = problem.read_all(*read_case(file), remarks, lenient=lenient)
    warn(list(dict.fromkeys(remarks)))
    return tests


def print_answer(name: str, file: Path) -> None:
    problem = load(name)
    for test in read_tests(problem, file, lenient=True):
        print(test.answer)
