"""Numbers, strings and lists as people write them, each with its place in the text."""

import ast
import re
from collections.abc import Sequence
from typing import Any

from banrye.author.layouts.pastes import blanked
from banrye.core.errors import InvalidInput, Place
from banrye.core.text import Text

_STRING = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_TOKEN = re.compile(rf"{_STRING}|[\[\]]|[^\s,|\[\]\u200b-\u200d\u2060\ufeff\x1a]+")
_QUOTES = str.maketrans("“”‘’", "\"\"''")  # as blogs and word processors change them
_WORDS = {"true": True, "false": False}
DEEPEST = 8
Path = tuple[int, ...]


def without_code(text: str, parameters: Sequence[str]) -> str:
    """Only the values of calls in any language, of `name = value` lines, or of a table with its header."""
    header = rf"^[ \t|]*{parameters[0]}[ \t|]+\w.*$|^[ \t|:-]*--[ \t|:-]*$"
    around = r"^[^\n\[\"'(]*(?:\([^\n\[\"']*)?\bsolution\s*\(|\bnew\s+\w+(?:\[\])+|\b\w+\s*=(?!=)|==+|//|->|[#();\\]"
    code = re.compile(rf"(?P<string>{_STRING})|{header}|{around}", re.MULTILINE)
    text = code.sub(lambda found: found["string"] or blanked(found), text.translate(_QUOTES))
    return re.sub(rf"({_STRING})|[{{}}]", lambda found: found[1] or "[]"[found[0] == "}"], text)


class Literals:
    """Values stand side by side, with spaces, commas or bars between them."""

    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        self.values: list[Any] = []
        self._spans: list[Any] = []  # in the same form: (start, end), and a list's own items after them
        values, spans = [self.values], [self._spans]
        for token in _TOKEN.finditer(text):
            if token[0] == "[" and len(values) < DEEPEST:
                for stack, item in ((values, []), (spans, [*token.span()])):
                    stack[-1].append(item)
                    stack.append(item)
            elif token[0] == "]" and len(values) > 1:
                values.pop()
                spans.pop()[1] = token.end()
            else:
                values[-1].append(_value(token[0]))
                spans[-1].append(token.span())
        if len(values) > 1:
            raise self._at(Text(ko="이 배열을 닫는 ]가 없습니다.", en="This list has no closing ]."), *spans[-1][:2])

    def unwrap(self) -> None:
        self.values, self._spans = self.values[0], self._spans[0][2:]

    def span(self, index: int) -> tuple[int, int]:
        return self._spans[index][0], self._spans[index][1]

    def refusal(self, message: Text, path: Path) -> InvalidInput:
        if not self._spans:
            return InvalidInput(message, self.name)
        span = self._spans[path[0]]
        for index in path[1:]:
            span = span[2 + index]
        return self._at(message, *span[:2])

    def _at(self, message: Text, start: int, end: int) -> InvalidInput:
        first = self.text.rfind("\n", 0, start) + 1
        line, column = self.text[first:].partition("\n")[0], start - first
        place = Place(self.text.count("\n", 0, first) + 1, column + 1, min(end - start, len(line) - column), line)
        return InvalidInput(message, self.name, place)


def _value(token: str) -> Any:
    """None for what is no value, which every shape refuses."""
    try:
        if token[0] in "\"'":
            return ast.literal_eval(token)
        return _WORDS[token.lower()] if token.isalpha() else float(token) if "." in token else int(token.rstrip("Ll"))
    except (ValueError, SyntaxError, KeyError):
        return None
