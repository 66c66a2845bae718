"""What people paste around an input: code fences, labels and the answer."""

import re

from banrye.core.inputs import Pasted

_FENCE = re.compile(r"^[ \t]*(```\w*|~~~\w*|복사|Copy)[ \t]*$|`", re.MULTILINE)  # with the sites' copy buttons
_EXAMPLE = r"(?:예제|예시|샘플|테스트(?: ?케이스)?|sample|example|test(?: ?case)?)"
_KINDS = {
    "input": r"입력값?|input",
    "own": r"(?:내|나의|실제) ?(?:출력|답)|실행 결과|(?:your|my|actual) (?:output|answer)|actual",
    "answer": r"(?:기대|예상|정답) ?출력|기[댓대]값|출력|정답|expected(?: output)?|output|answer",
}
_KIND = "|".join(f"(?P<{kind}>{words})" for kind, words in _KINDS.items())
_NUMBER = r"(?: ?#?\d(?=[*\]> \t]*(?:[:：]|복사|$)))?"  # of the example, as in "예제 입력 1"
_LABEL = re.compile(
    rf"^[ \t#*\[<]*(?:(?:{_EXAMPLE} ?#?\d* ?)?(?:{_KIND})(?: ?{_EXAMPLE})?{_NUMBER}|{_EXAMPLE} ?#?\d*)"
    r"(?!\w)[*\]> \t]*(?:[:：〉]|복사)?\**",
    re.MULTILINE | re.IGNORECASE,
)


def blanked(found: re.Match[str]) -> str:
    """Spaces in its place, so that all else stays where an error can point at it."""
    return re.sub(r"[^\n]", " ", found[0])


def only(text: str, start: int, end: int) -> str:
    """A part of the text, in its own line and column."""
    return "\n" * text.count("\n", 0, start) + " " * (start - text.rfind("\n", 0, start) - 1) + text[start:end]


def labelled(text: str) -> list[Pasted]:
    """The inputs under their labels, each with the answer that follows it. What comes before any label is an input."""
    text = _FENCE.sub(blanked, text)
    labels = list(_LABEL.finditer(text))
    kinds = ["input", *(label.lastgroup or "input" for label in labels)]
    starts, ends = [0, *(label.end() for label in labels)], [*(label.start() for label in labels), len(text)]
    pasted: list[Pasted] = []
    for kind, start, end in zip(kinds, starts, ends):
        if not text[start:end].strip():
            continue
        if kind == "input":
            pasted.append(Pasted(only(text, start, end)))
        elif kind == "answer" and pasted and pasted[-1].answer is None:
            pasted[-1] = pasted[-1]._replace(answer=text[start:end].strip())
    return pasted
