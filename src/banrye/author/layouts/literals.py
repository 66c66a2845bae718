"""Numbers, strings and lists as people write them, each with its place in the text."""

import ast
import re
from typing import Any

from banrye.core.errors import InvalidInput, Place
from banrye.core.text import Text

_TOKEN = re.compile(r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\[\]]|[^\s,|\[\]\u200b-\u200d\u2060\ufeff\x1a]+""")
_WORDS = {"true": True, "false": False}
DEEPEST = 8
Path = tuple[int, ...]


class Literals:
    """Values stand side by side, with spaces, commas or bars between them."""

    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
        self.wrapped = False  # in the brackets of a JSON array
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

    def arguments(self, first_depth: int) -> list[Any]:
        """`first_depth` is how many lists deep the first argument is. One bracket more wraps them all."""
        first, depth = self.values[0] if len(self.values) == 1 else None, 0
        while isinstance(first, list):
            first, depth = first[0] if first else (), depth + 1
        if depth > first_depth or (first == () and depth > 1):
            self.wrapped, self.values, self._spans = True, self.values[0], self._spans[0][2:]
        return self.values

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
        return _WORDS[token.lower()] if token.isalpha() else float(token) if "." in token else int(token)
    except (ValueError, SyntaxError, KeyError):
        return None
