"""Reading a case and printing its answer, with no need for Typer."""

import sys
from pathlib import Path

from banrye.cli.language import say
from banrye.core.files import read_text
from banrye.core.text import Text
from banrye.problems.catalogue import load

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


def print_answer(name: str, file: Path) -> None:
    problem = load(name)
    text, called = read_case(file)
    warnings: list[Text] = []
    answer = problem.answer(problem.inputs.read(text, called, warnings), called, warnings)
    warn(warnings)
    print(answer)
