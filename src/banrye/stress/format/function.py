"""Function style: the input is the JSON array of a call's arguments, and lengths go unsaid."""

import json
import re
from collections.abc import Iterator
from typing import Any

from banrye.core.errors import InvalidInput
from banrye.core.signature import Signature
from banrye.core.text import Text
from banrye.stress.format.expression import Scope
from banrye.stress.format.layout import Field, Group, Line, Node, Record, own_fields, spelled
from banrye.stress.format.read import read_record
from banrye.stress.format.tokens import FormatMistake, Tokens

_TYPES = ("int", "long", "bool", "double", "string")


class Function:
    def __init__(self, tokens: Tokens, body: tuple[Node, ...]) -> None:
        """From a line such as `function minMoves(nums, limit) -> int`."""
        self.body = body
        self.parts: dict[str, Field | Group] = {field.name: field for field in own_fields(body)}
        self.parts |= {node.name: node for node in body if isinstance(node, Group)}
        tokens.expect("function")
        if not re.fullmatch(r"[A-Za-z_]\w*", name := tokens.peek(), re.ASCII):
            tokens.fail(Text(ko="여기에 함수 이름이 와야 합니다.", en="Expected the function's name."))
        tokens.take()
        self.names = self._parameters(tokens)
        self.lengths = dict(self._lengths())  # for each size that is not passed: a parameter, and which of its lengths
        for part in self.parts.values():
            self._check(part)
        types = _types(body)
        self.signature = Signature(tuple((name, types[name]) for name in self.names), _returns(tokens), name)

    def write(self, record: Record) -> str:
        return json.dumps([self._argument(record, name) for name in self.names], separators=(",", ":")) + "\n"

    def read(self, text: str, name: str) -> Record:
        """By way of the lines that the same values would make on stdin."""
        call = f"[{', '.join(self.names)}]"
        unlike = Text(ko=f"인자를 담은 JSON 배열이어야 합니다: {call}", en=f"Expected the arguments as JSON: {call}")
        try:
            given = json.loads(text)
            values = dict(zip(self.names, given, strict=True))
            for size, (owner, depth) in self.lengths.items():
                values.setdefault(size, len(values[owner][0] if depth else values[owner]))
            lines = "\n".join(self._lines(values))
        except (ValueError, TypeError, LookupError, RecursionError):
            raise InvalidInput(unlike, name) from None
        try:
            record = read_record(self.body, lines, name)
        except InvalidInput as error:
            raise error if isinstance(error, FormatMistake) else InvalidInput(error.message, name) from None
        if json.loads(self.write(record)) != given:
            raise InvalidInput(unlike, name)
        return record

    def _argument(self, record: Record, name: str) -> Any:
        if isinstance(part := self.parts[name], Field):
            return record[name]
        fields = own_fields(part.body)
        return [[row[field.name] for field in fields if field.name in row] for row in record[name]]

    def _lines(self, values: Record) -> Iterator[str]:
        for node in self.body:
            if isinstance(node, Group):
                yield from map(spelled, values[node.name])
            elif isinstance(node, Line) and node.is_grid:
                yield from map(spelled, values[node.fields[0].name])
            elif isinstance(node, Line):
                yield " ".join(spelled(values[field.name]) for field in node.fields)

    def _parameters(self, tokens: Tokens) -> list[str]:
        names: list[str] = []
        tokens.expect("(")
        while not names or tokens.skip(","):
            if tokens.peek() not in self.parts or tokens.peek() in names:
                known = ", ".join(name for name in self.parts if name.isidentifier() and name not in names)
                tokens.fail(
                    Text(ko=f"인자는 이 이름 중 하나여야 합니다: {known}", en=f"A parameter is one of: {known}")
                )
            names.append(tokens.take())
        tokens.expect(")")
        return names

    def _lengths(self) -> Iterator[tuple[str, tuple[str, int]]]:
        for name in self.names:
            part = self.parts[name]
            sizes = (
                [part.times] if isinstance(part, Group) else [size.low if size.exact else None for size in part.lengths]
            )
            yield from ((size.variable, (name, depth)) for depth, size in enumerate(sizes) if size and size.variable)

    def _check(self, part: Field | Group) -> None:
        if part.name not in self.names and part.name not in self.lengths:
            part.spot.fail(
                Text(
                    ko="함수의 인자도, 인자의 길이도 아닙니다. 반복에는 edges = graph m: 처럼 이름을 붙입니다.",
                    en="This is neither a parameter nor a parameter's length. Name rows as in: edges = graph m:",
                )
            )
        if isinstance(part, Field) and part.condition:
            part.spot.fail(Text(ko="함수의 인자에는 if를 쓸 수 없습니다.", en="A parameter cannot have an `if`."))
        if isinstance(part, Group):
            lines = [node for node in part.body if isinstance(node, Line | Group)]
            if len(lines) > 1 or isinstance(lines[0], Group) or any(field.lengths for field in lines[0].fields):
                part.spot.fail(
                    Text(
                        ko="함수에 넘기는 반복은 수만 있는 한 줄이어야 합니다.",
                        en="Rows for a function are one line of numbers.",
                    )
                )


def _returns(tokens: Tokens) -> str:
    tokens.expect("->")
    if tokens.peek() not in _TYPES:
        known = ", ".join(_TYPES)
        tokens.fail(
            Text(
                ko=f"반환형은 이 중 하나입니다 ([] 가능): {known}", en=f"It returns one of these, or [] of one: {known}"
            )
        )
    returns = tokens.take()
    while tokens.skip("["):
        tokens.expect("]")
        returns += "[]"
    tokens.finish()
    return returns


def _types(body: tuple[Node, ...]) -> dict[str, str]:
    """`long` wherever a bound may pass 32 bits."""
    extremes: tuple[Scope, Scope] = ({}, {})

    def item(field: Field) -> str:
        if not field.values:
            return "string"
        try:
            ends = [end for scope in extremes for end in field.values.bounds(scope)]
        except FormatMistake:  # it depends on a list
            return "long"
        if not field.lengths:
            extremes[0][field.name], extremes[1][field.name] = min(ends), max(ends)
        return "int" if -(1 << 31) <= min(ends) <= max(ends) < 1 << 31 else "long"

    types = {}
    for node in body:
        if isinstance(node, Group):
            types[node.name] = max(map(item, own_fields(node.body))) + "[][]"
        for field in own_fields([node]):
            types[field.name] = item(field) + "[]" * (len(field.lengths) - bool(field.letters))
    return types
