"""Reading a format file. docs/format.md describes the language."""

import re
from collections import deque

from banrye.core.text import Text
from banrye.stress.format.expression import parse_expression
from banrye.stress.format.layout import Field, Group, Line, Node, Range, Requirement, own_fields
from banrye.stress.format.tokens import Tokens

LIST_OPTIONS = ("distinct", "sorted")
GROUP_OPTIONS = {
    "repeat": (),
    "cells": (),
    "tree": ("ordered",),
    "graph": ("connected", "directed", "acyclic", "ordered", "multi", "loops"),
}
KEYWORDS = {*GROUP_OPTIONS, "require", "function", "in", "if", "and", "or", "not", "permutation"}
DEEPEST = 8


def parse_block(lines: deque[Tokens], outer: frozenset[str] = frozenset(), depth: int = 0) -> tuple[Node, ...]:
    """The lines that are indented as far as the first."""
    indent, known = lines[0].indent, set(outer)
    body: list[Node] = []
    while lines and (lines[0].indent >= indent or not depth):
        tokens = lines.popleft()
        if tokens.indent != indent or depth > DEEPEST:
            tokens.fail(Text(ko="들여쓰기가 맞지 않습니다.", en="This line's indentation fits no block."))
        taken = outer | {field.name for field in own_fields(body)} | {n.name for n in body if isinstance(n, Group)}
        if tokens.skip("require"):
            _insert_early(body, Requirement(parse_expression(tokens, known)))
        elif tokens.peek() in GROUP_OPTIONS or (tokens.peek(1) == "=" and tokens.peek(2) in GROUP_OPTIONS):
            body.append(_group(tokens, lines, known, taken, depth))
        else:
            body.append(_line(tokens, known, taken))
        tokens.finish()
        known |= _defined(body[-1])
    return tuple(body)


def _defined(node: Node) -> set[str]:
    return {field.name for field in own_fields(node.body if isinstance(node, Group) else [node])}


def _insert_early(body: list[Node], requirement: Requirement) -> None:
    """Right after the last value that it uses, so that no long list is drawn in vain."""
    users = [index + 1 for index, node in enumerate(body) if _defined(node) & requirement.test.names]
    body.insert(max(users, default=len(body)), requirement)


def _group(tokens: Tokens, lines: deque[Tokens], known: set[str], taken: frozenset[str], depth: int) -> Group:
    name = f"line {tokens.number}"
    if tokens.peek(1) == "=":
        name = _new_name(tokens, taken)
        tokens.expect("=")
    kind = tokens.take()
    times = None if kind == "tree" else parse_expression(tokens, known)
    options = _options(tokens, GROUP_OPTIONS[kind])
    spot = tokens.since(0)
    tokens.expect(":")
    if tokens.peek():
        body: tuple[Node, ...] = (_line(tokens, set(known), taken),)
    elif lines and lines[0].indent > tokens.indent:
        body = parse_block(lines, taken & known, depth + 1)
    else:
        tokens.fail(
            Text(ko="반복할 내용을 ':' 뒤나 들여 쓴 줄에 적어 주세요.", en="Say what repeats, here or indented below.")
        )
    if all(isinstance(node, Requirement) for node in body):
        spot.fail(Text(ko="반복할 값이 없습니다.", en="There is no value here to repeat."))
    group = Group(kind, name, times, options | ({"directed"} if "acyclic" in options else set()), body, spot)
    if kind != "repeat":
        _check_pair(group)
    return group


def _check_pair(group: Group) -> None:
    ranges = [field.values for field in group.pair if field.values and not field.lengths and not field.condition]
    if len(ranges) < 2 or group.pair[0].name in ranges[1].names:
        group.spot.fail(
            Text(
                ko="각 줄은 범위가 서로 무관한 두 수로 시작해야 합니다 (예: u in 1..n, v in 1..n).",
                en="Each row must start with two numbers of independent ranges, as in: u in 1..n, v in 1..n",
            )
        )
    spellings = {tuple("".join(bound.spot.text.split()) for bound in bounds) for bounds in ranges}
    if group.kind != "cells" and len(spellings) > 1:
        group.pair[1].spot.fail(
            Text(ko="간선의 두 끝은 범위가 같아야 합니다.", en="Both ends of an edge must have the same range.")
        )


def _line(tokens: Tokens, known: set[str], taken: frozenset[str]) -> Line:
    fields: list[Field] = []
    while not fields or tokens.skip(","):
        fields.append(_field(tokens, known, taken | {field.name for field in fields}))
        known.add(fields[-1].name)
    for field in fields:
        if len(field.lengths) == 2 and len(fields) > 1:
            field.spot.fail(Text(ko="격자는 한 줄에 혼자 적어야 합니다.", en="A grid needs a line to itself."))
        if field is not fields[-1] and field.values and field.lengths and not field.lengths[0].exact:
            field.spot.fail(
                Text(
                    ko="길이가 범위인 배열은 줄의 맨 끝에만 올 수 있습니다.",
                    en="A list of no set length must end its line.",
                )
            )
    return Line(tuple(fields))


def _field(tokens: Tokens, known: set[str], taken: frozenset[str]) -> Field:
    first, name, lengths = tokens.at, _new_name(tokens, taken), []
    while tokens.skip("["):
        low = parse_expression(tokens, known)
        lengths.append(Range(low, parse_expression(tokens, known) if tokens.skip("..") else low))
        tokens.expect("]")
    if len(lengths) > 2 or (len(lengths) == 2 and not lengths[0].exact):
        tokens.since(first).fail(
            Text(
                ko="격자는 a[행 수][열 수] 꼴이고, 행 수는 범위일 수 없습니다.",
                en="A grid is a[rows][columns], with rows not a range.",
            )
        )
    options: frozenset[str] = frozenset()
    values, letters = None, ""
    if tokens.peek() == "permutation":
        values, options = _permutation(tokens, lengths), frozenset({"distinct"})
    elif not tokens.skip("in"):
        tokens.fail(
            Text(ko=f"범위를 적어 주세요 (예: {name} in 1..100).", en=f"Give its range, as in: {name} in 1..100")
        )
    elif tokens.peek()[:1] in ("'", '"'):
        letters = _letters(tokens)
    else:
        values = _range(tokens, known)
    options |= _options(tokens, LIST_OPTIONS if lengths else ())
    spot = tokens.since(first)
    condition = parse_expression(tokens, known) if tokens.skip("if") else None
    if letters and not lengths:  # a single letter
        one = parse_expression(Tokens(tokens.file, tokens.number, "1"), ())
        lengths = [Range(one, one)]
    return Field(name, tuple(lengths), values, letters, options, condition, spot)


def _new_name(tokens: Tokens, taken: frozenset[str]) -> str:
    name = tokens.peek()
    if not name.isidentifier() or name in KEYWORDS:
        tokens.fail(Text(ko="여기에 이름이 와야 합니다 (예: n in 1..100).", en="Expected a name, as in: n in 1..100"))
    if name in taken:
        tokens.fail(Text(ko=f"이미 쓴 이름입니다: {name}", en=f"The name {name} is taken."))
    return tokens.take()


def _range(tokens: Tokens, known: set[str]) -> Range:
    first, low = tokens.at, parse_expression(tokens, known)
    tokens.expect("..")
    values = Range(low, parse_expression(tokens, known))
    if not values.names and values.low.number({}) > values.high.number({}):
        tokens.since(first).fail(Text(ko="빈 범위입니다.", en="This range is empty."))
    return values


def _permutation(tokens: Tokens, lengths: list[Range]) -> Range:
    if len(lengths) != 1 or not lengths[0].exact:
        tokens.fail(Text(ko="순열은 p[n] permutation 꼴로 적습니다.", en="A permutation is written: p[n] permutation"))
    tokens.take()
    return Range(parse_expression(Tokens(tokens.file, tokens.number, "1"), ()), lengths[0].high)


def _letters(tokens: Tokens) -> str:
    """`a-z` is a span. A `-` at either end is itself."""
    written = tokens.peek()[1:-1]
    spans = [(low, high or low) for low, high in re.findall(r"(.)(?:-(.))?", written)]
    letters = {chr(code) for low, high in spans for code in range(ord(low), ord(high) + 1)}
    if not spans or any(low > high for low, high in spans) or any(c.isspace() or not c.isprintable() for c in letters):
        tokens.fail(
            Text(
                ko='글자는 공백 없이 "a-z"나 ".#"처럼 적습니다.', en='Give letters as in "a-z" or ".#", with no space.'
            )
        )
    tokens.take()
    return "".join(sorted(letters))


def _options(tokens: Tokens, allowed: tuple[str, ...]) -> frozenset[str]:
    options = set()
    while tokens.peek().isidentifier() and tokens.peek() != "if":
        if tokens.peek() not in allowed:
            words = ", ".join(allowed)
            choice = Text(ko=f"여기에 쓸 수 있는 말: {words}", en=f"The words that may stand here: {words}")
            tokens.fail(
                choice
                if allowed
                else Text(ko="여기에 ',' 또는 ':' 표기가 빠진 듯합니다.", en="A ',' or ':' seems to be missing.")
            )
        options.add(tokens.take())
    return frozenset(options)
