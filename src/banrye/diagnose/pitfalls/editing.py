"""Edits that keep every line in its place, found in `code`: the text with its comments and literals blanked."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def edited(text: str, edits: Iterable[Edit]) -> str:
    """Of two insertions at one place, the later goes before the earlier."""
    for start, end, new in sorted(edits, key=lambda edit: (-edit.start, -edit.end)):
        text = text[:start] + new + text[end:]
    return text


def line_at(code: str, position: int) -> int:
    return code.count("\n", 0, position) + 1


def reach(code: str, position: int, step: int, goes_on: str) -> int:
    """How far one gets from `position`, either way, over whole brackets and characters that match `goes_on`."""
    opening, closing = ("([", ")]") if step > 0 else (")]", "([")
    depth, allowed = 0, re.compile(goes_on)
    while 0 <= (at := position - (step < 0)) < len(code):
        depth += (code[at] in opening) - (code[at] in closing)
        if depth < 0 or not (depth or code[at] in closing or allowed.match(code[at])):
            break
        position += step
    return position


def operands(code: str, operator: re.Match[str], on_left: str, on_right: str) -> tuple[int, int]:
    """The start of the left one and the end of the right one, each of which may hold the given operators."""
    start = reach(code, operator.start(), -1, rf"[\w$.\s{on_left}]")
    keyword = re.compile(r"\b(return|yield|assert)\b").search(code, start, operator.start())
    sign = re.compile(r"\s*-").match(code, operator.end())
    return keyword.end() if keyword else start, reach(code, (sign or operator).end(), 1, rf"[\w$.\s{on_right}]")


def as_call(code: str, operator: re.Match[str], span: tuple[int, int], function: str) -> list[Edit]:
    """`a * b` as `function(LINE, a, b)`."""
    opening = f" {function}({line_at(code, operator.start())}, "
    return [Edit(span[0], span[0], opening), Edit(*operator.span(), ","), Edit(span[1], span[1], ")")]
