"""A line such as `function minMoves(nums, limit) -> int`, which makes the input the arguments of a call."""

import re
from collections.abc import Mapping

from banrye.author.shapes.lists import Grid, Rows
from banrye.author.shapes.numbers import Int
from banrye.author.shapes.records import Field, Record
from banrye.core.signature import Signature
from banrye.core.text import Text
from banrye.stress.format.tokens import Spot, Tokens

_TYPES = ("int", "long", "bool", "double", "string")


def parse_function(tokens: Tokens, record: Record, spots: Mapping[object, Spot]) -> Signature:
    tokens.expect("function")
    if not re.fullmatch(r"[A-Za-z_]\w*", name := tokens.peek(), re.ASCII):
        tokens.fail(Text(ko="여기에 함수 이름이 와야 합니다.", en="Expected the function's name."))
    tokens.take()
    passed = _parameters(tokens, record)
    sizes = {field.shape.counter for field in passed}
    sizes |= {f.shape.columns.low.variable for f in passed if isinstance(f.shape, Grid)}
    for field in record.fields:
        if why := _objection(field, field in passed or field.name in sizes):
            spots[field.shape].fail(why)
    return Signature(tuple((field.name, field.shape.type) for field in passed), _returns(tokens), name)


def _parameters(tokens: Tokens, record: Record) -> list[Field]:
    left = {field.name: field for field in record.fields if field.name.isidentifier()}
    passed: list[Field] = []
    tokens.expect("(")
    while not passed or tokens.skip(","):
        if tokens.peek() not in left:
            known = ", ".join(left)
            tokens.fail(Text(ko=f"인자는 이 이름 중 하나여야 합니다: {known}", en=f"A parameter is one of: {known}"))
        passed.append(left.pop(tokens.take()))
    tokens.expect(")")
    return passed


def _objection(field: Field, reaches_the_function: bool) -> Text | None:
    if not reaches_the_function:
        return Text(
            ko="함수의 인자도, 인자의 길이도 아닙니다. 반복에는 edges = graph m: 처럼 이름을 붙입니다.",
            en="This is neither a parameter nor a parameter's length. Name rows as in: edges = graph m:",
        )
    if field.condition:
        return Text(ko="함수의 인자에는 if를 쓸 수 없습니다.", en="A parameter cannot have an `if`.")
    row = field.shape.item if isinstance(field.shape, Rows) else None
    if isinstance(row, Record) and (row.tall or not all(isinstance(each.shape, Int) for each in row.fields)):
        return Text(
            ko="함수에 넘기는 반복은 수만 있는 한 줄이어야 합니다.", en="Rows for a function are one line of numbers."
        )
    return None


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
