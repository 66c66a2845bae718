"""The right answer beside the program's, each cut down to where they first differ."""

import json
import re
from contextlib import suppress
from itertools import zip_longest

from banrye.core.findings import Finding
from banrye.core.problem import Problem
from banrye.core.text import Text, same
from banrye.render.blocks import Listing, Point, Row

HEIGHT, WIDTH = 5, 60  # of an answer that is shown whole
JSON_TOKEN = r'"(?:\\.|[^"\\])*"?|[\[\],]|[^\s\[\],]+'
VISIBLE = str.maketrans({" ": "·", "\t": "→", "\r": "←", "\n": "¶\n"})
SPACING = Point(None, Text(ko="· 공백, → 탭, ¶ 줄바꿈", en="· is a space, → a tab, and ¶ a line break."))


def compared(problem: Problem, finding: Finding) -> tuple[Listing, Listing, list[Point]]:
    trial, fault = finding.trial, finding.rejection and finding.rejection.id
    texts = [readable(problem, text) for text in (trial.test.answer, trial.run.output if fault else trial.actual)]
    labels = {
        "expected": Text(ko="정답 중 하나", en="one right answer")
        if problem.checker
        else Text(ko="정답", en="expected"),
        "actual": Text(ko="반환값", en="returned") if problem.signature else Text(ko="출력", en="actual"),
    }
    if not trial.test.answered:
        unknown = Listing("expected", labels["expected"], [Row(Text(ko="(모름)", en="(not known)"))])
        return unknown, Listing.of("actual", labels["actual"], texts[1]), []
    # Where several answers are right, to differ from one of them is no fault.
    comparable = trial.run.status == "ok" and not problem.checker and fault in (None, "layout")
    spacing = comparable and (fault == "layout" or len({"".join(text.split()) for text in texts}) == 1)
    if spacing:
        texts = ["\n".join(map(str.rstrip, text.split("\n"))) for text in texts]  # as the judge sees them
    is_long = any(text.count("\n") >= HEIGHT or max(map(len, text.split("\n"))) > WIDTH for text in texts)
    token = JSON_TOKEN if problem.signature else r"\S+|\s" if spacing else r"\S+"
    offsets = first_difference(problem, token, *texts) if comparable and is_long else None
    shown = [text.translate(VISIBLE) if spacing else text for text in texts]
    if not offsets:
        expected, actual = (Listing.of(kind, labels[kind], text) for kind, text in zip(labels, shown))
        return expected, actual, [SPACING] * spacing
    before = [text[:offset].split("\n") for text, offset in zip(texts, offsets)]
    expected, actual = (
        Listing(kind, labels[kind], *excerpt(text, at)) for kind, text, at in zip(labels, shown, before)
    )
    place = index_after(texts[1][: offsets[1]]) if problem.signature else line_after(before[1])
    return expected, actual, [Point(Text(ko="처음 다른 곳", en="First difference"), place), *[SPACING] * spacing]


def readable(problem: Problem, answer: str) -> str:
    """Languages write a returned value each in their own way, some with Hangul as escapes."""
    with suppress(ValueError, RecursionError):
        if problem.signature:
            return json.dumps(json.loads(answer), ensure_ascii=False)
    return answer.rstrip()


def first_difference(problem: Problem, token: str, answer: str, output: str) -> tuple[int, int] | None:
    """Where it is in each of the two."""
    for wanted, got in zip_longest(re.finditer(token, answer), re.finditer(token, output)):
        if not (wanted and got):
            return wanted.start() if wanted else len(answer), got.start() if got else len(output)
        if wanted[0] != got[0] and (got[0].isspace() or not problem.same(got[0], wanted[0])):
            shared = next(at for at, (a, b) in enumerate(zip_longest(wanted[0], got[0])) if a != b)
            return wanted.start() + shared, got.start() + shared
    return None


def excerpt(text: str, before: list[str]) -> tuple[list[Row], int]:
    """The lines around a place, a long one cut down to it; and how many more lines follow."""
    lines, line, column = text.split("\n"), len(before) - 1, len(before[-1])
    rows = []
    for at in range(max(line - HEIGHT // 2, 0), min(line + HEIGHT // 2 + 1, len(lines))):
        start = max(column - WIDTH // 3, 0) if at == line and len(lines[at]) > WIDTH else 0
        end = start + (WIDTH * 2 // 3 if start else WIDTH)
        part = "..." * (start > 0) + lines[at][start:end] + "..." * (end < len(lines[at]))
        rows.append(Row(same(part), number=at + 1 if len(lines) > 1 else None))
    return rows, len(lines) - at - 1


def line_after(before: list[str]) -> Text:
    line, column = len(before), len(before[-1]) + 1
    return Text(ko=f"출력의 {line}번째 줄, {column}번째 글자", en=f"line {line}, column {column} of the output")


def index_after(before: str) -> Text:
    """Such as `[3][0]`, of the item that follows this much of a returned value."""
    indices: list[int] = []
    for token in re.findall(JSON_TOKEN, before):
        if token == "[":
            indices.append(0)
        elif token in (",", "]") and indices:
            indices[-1:] = [indices[-1] + 1] if token == "," else []
    path = "".join(f"[{index}]" for index in indices) or f"[{max(len(before) - 1, 0)}]"
    return Text(ko=f"인덱스 {path}", en=f"at index {path}")
