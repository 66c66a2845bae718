"""A breadth-first search that lets one cell into its queue many times."""

import re
from collections.abc import Mapping

from banrye.core.text import Text
from banrye.diagnose.outline import Outline

HOT = 0.5  # the share of the time or memory that the search's loop must take
MARKS_LATE = Text(
    ko="{}번째 줄의 탐색은 큐에서 꺼낼 때 방문 표시를 해서, 같은 칸이 큐에 여러 번 들어갑니다. 넣을 때 표시하세요.",
    en="The search at line {} marks a cell as it leaves the queue, so the cell can enter many times. "
    "Mark it as it enters.",
)
NEVER_MARKS = Text(
    ko="{}번째 줄의 탐색은 방문 표시를 하지 않아, 같은 칸이 큐에 거듭 들어갑니다. "
    "넣을 때 표시하고, 표시된 칸은 건너뛰세요.",
    en="The search at line {} never marks a cell as visited, so cells enter the queue again and again. "
    "Mark each as it enters, and skip the marked ones.",
)
_TAKES = r"\b(\w+)\.(?:popleft\(|pop\(0\)|front\(|poll(?:First)?\(|remove(?:First)?\(\)|shift\()"
_ADDS = r"\.(?:append|push|add|offer|emplace|insert|put|set)\w*\("
_INDEX = r"(?:\s*\[(?:[^\[\]]|\[[^\[\]]*\])*\])+"
_MARK = re.compile(rf"\b(\w+)(?:{_INDEX}[.\w]*\s*(?:[-+|^]?=(?!=)|\+\+|--)|(?:{_INDEX})?{_ADDS})")
_CONDITION = re.compile(r"^.*(?:\b(?:if|elif|return|and|or)\b|&&|\|\|).*$", re.MULTILINE)


def careless_search(outline: Outline, lines: Mapping[int, float]) -> Text | None:
    for loop in outline.loops:
        body = outline.text(loop.first, loop.last)
        called = [outline.functions[name] for name in outline.called_in(body)]
        inside = [range(loop.first, loop.last + 1), *called]
        share = sum(share for line, share in lines.items() if any(line in each for each in inside))
        taken = re.search(_TAKES, body)
        if share < HOT or not taken or not re.search(rf"while\b.*\b{taken[1]}\b", outline.text(loop.first)):
            continue
        queue, (arrival, *steps) = taken[1], re.split(r"\bfor\b", body[taken.start() :], maxsplit=1)
        if not steps or re.search(rf"PriorityQueue.*\b{queue}\b|\b{queue}\b.*PriorityQueue", outline.code):
            continue
        arrival, step = with_calls(outline, arrival), with_calls(outline, steps[0])
        if not re.search(rf"\b{queue}{_ADDS}", step) or (marked(step) - {queue}) & tested(step):
            continue
        marks = marked(arrival) - {queue}
        if marks & tested(step) and not marks & tested(arrival):
            return MARKS_LATE.format(loop.first)
        on_a_grid = re.search(r"\+\s*d[xyrcij]s?\b", step)  # a tree needs no marks
        by_path = re.search(r"=\s*set\(", arrival)  # marks of a kind, though each path has its own
        if on_a_grid and not by_path and not (marks | marked(step) - {queue}) & tested(arrival + step):
            return NEVER_MARKS.format(loop.first)
    return None


def with_calls(outline: Outline, text: str) -> str:
    """With the user's functions that it calls, however deep."""
    seen: set[str] = set()
    while names := set(outline.called_in(text)) - seen:
        seen |= names
        text += "".join("\n" + outline.text(lines[0], lines[-1]) for lines in map(outline.functions.__getitem__, names))
    return text


def marked(text: str) -> set[str]:
    return set(_MARK.findall(text))


def tested(text: str) -> set[str]:
    return set(re.findall(r"\w+", "\n".join(_CONDITION.findall(text))))
