"""Finding a program's answer in what it printed."""

import re
from collections.abc import Iterator

Line = list[str]
INTEGER = re.compile(r"-?\d+")
CASE_LABEL = re.compile(r"^\s*#\s?1\b:?", re.MULTILINE)  # the exam asks for "#1 answer"; the judge does not


def lines_of(text: str) -> list[Line]:
    return [tokens for line in text.splitlines() if (tokens := line.split())]


def same_layout(output: str, answer: str) -> bool:
    """The judge lets trailing spaces and blank lines pass, but not other line breaks or leading blank lines."""
    return [line.split() for line in output.rstrip().splitlines()] == [line.split() for line in answer.splitlines()]


def _shape(line: Line) -> tuple[int, bool]:
    return len(line), all(map(INTEGER.fullmatch, line))


def _without_label(line: Line) -> Line:
    """`answer: 7` as `7`."""
    first = next((index for index, token in enumerate(line) if INTEGER.fullmatch(token)), 0)
    return line[first:]


def buried_answers(output: str, answer: str) -> Iterator[str]:
    """What may be the answer if the rest of the output is debug prints, likeliest first."""
    lines, wanted = lines_of(output), lines_of(answer)
    if not wanted or sum(map(len, lines)) <= sum(map(len, wanted)):
        return
    shapes = set(map(_shape, wanted))
    fitting = [line for line in lines if _shape(line) in shapes]
    count = len(wanted)
    guesses = [lines[-count:], fitting[-count:], lines[:count], [_without_label(line) for line in lines[-count:]]]
    if count > 1 and len(fitting) < len(lines):
        guesses.insert(0, fitting)  # an answer of many lines has the prints between them
    guesses.sort(key=lambda guess: not all(_shape(line) in shapes for line in guess))
    for guess in guesses:
        if guess and guess != lines:
            yield "\n".join(map(" ".join, guess))
