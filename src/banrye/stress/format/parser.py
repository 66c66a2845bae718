"""From the lines of a format file to shapes. docs/format.md describes the language."""

import re
from collections import deque
from collections.abc import Container

from banrye.author.shapes.base import Shape
from banrye.author.shapes.bounds import Bound, Formula, Scope
from banrye.author.shapes.graphs import Graph, Tree
from banrye.author.shapes.lists import Grid, List, Permutation, Rows
from banrye.author.shapes.numbers import Index, Int
from banrye.author.shapes.records import Field, Limit, Record
from banrye.author.shapes.strings import Str
from banrye.core.text import Text
from banrye.stress.format.expression import Known, parse_formula
from banrye.stress.format.tokens import FormatMistake, Spot, Tokens

Length = tuple[Bound, Bound | None]  # with no second part, it is exact
LIST_OPTIONS = ("distinct", "sorted")
GROUP_OPTIONS = {
    "repeat": (),
    "cells": (),
    "tree": ("ordered",),
    "graph": ("connected", "directed", "acyclic", "ordered", "multi", "loops"),
}
KEYWORDS = {*GROUP_OPTIONS, "require", "function", "in", "if", "and", "or", "not", "permutation"}
DEEPEST = 8


class Parser:
    def __init__(self, lines: deque[Tokens]) -> None:
        self.lines = lines
        self.spots: dict[object, Spot] = {}  # where each shape and limit is written
        self.extremes: tuple[Scope, Scope] = ({}, {})  # the least and the most of each number so far

    def block(self, outer: Known, depth: int = 0) -> Record | None:
        """The lines that are indented as far as the first. None if they hold no value."""
        indent, known = self.lines[0].indent, dict(outer)
        fields: list[Field] = []
        limits: list[Limit] = []
        while self.lines and (self.lines[0].indent >= indent or not depth):
            tokens = self.lines.popleft()
            if tokens.indent != indent or depth > DEEPEST:
                tokens.fail(Text(ko="들여쓰기가 맞지 않습니다.", en="This line's indentation fits no block."))
            if tokens.skip("require"):
                limits.append(self.limit(tokens, known))
            elif tokens.peek() in GROUP_OPTIONS or (tokens.peek(1) == "=" and tokens.peek(2) in GROUP_OPTIONS):
                fields.append(self.group(tokens, known, {*known.values(), *(f.name for f in fields)}, depth))
            else:
                fields += self.line(tokens, known, {field.name for field in fields})
            tokens.finish()
        return Record(fields, limits) if fields else None

    def limit(self, tokens: Tokens, known: Known) -> Limit:
        holds, spot = parse_formula(tokens, known, number=False), tokens.since(1)
        limit = Limit(holds, Text(ko=f"조건을 어깁니다: {spot.text}", en=f"The input breaks: {spot.text}"))
        self.spots[limit] = spot
        return limit

    def group(self, tokens: Tokens, known: dict[str, str], taken: Container[str], depth: int) -> Field:
        name = f"line {tokens.number}"
        if tokens.peek(1) == "=":
            name = _new_name(tokens, taken)
            tokens.expect("=")
        kind = tokens.take()
        times = 0 if kind == "tree" else parse_formula(tokens, known)
        options, spot = dict.fromkeys(_options(tokens, GROUP_OPTIONS[kind]), True), tokens.since(0)
        tokens.expect(":")
        row = self.row(tokens, known, depth) or spot.fail(
            Text(ko="반복할 값이 없습니다.", en="There is no value here to repeat.")
        )
        if kind == "repeat":
            shape = Rows(row, times)
        elif kind == "cells":
            shape = Rows(row, times, distinct=[" ".join(self.pair(row, spot))])
        else:
            edge = self.edge(row, spot)
            shape = Tree(edge, **options) if kind == "tree" else Graph(edge, times, **options)
        self.spots[shape] = spot
        # From here on, each name in a row stands for the list of its values. Other rows may use the name again.
        columns = {field.name: f"{field.name} of {name}" for field in row.fields}
        known |= {field.name: columns[field.name] for field in row.fields if not field.columns}
        return Field(name, shape, name if name.isidentifier() else kind, None, True, columns=tuple(columns.values()))

    def row(self, tokens: Tokens, known: Known, depth: int) -> Record | None:
        if tokens.peek():
            return Record(self.line(tokens, dict(known), ()))
        if not (self.lines and self.lines[0].indent > tokens.indent):
            tokens.fail(
                Text(
                    ko="반복할 내용을 ':' 뒤나 들여 쓴 줄에 적어 주세요.",
                    en="Say what repeats, here or indented below.",
                )
            )
        return self.block(known, depth + 1)

    def pair(self, row: Record, spot: Spot) -> dict[str, Int]:
        pair = {f.name: f.shape for f in row.fields[:2] if isinstance(f.shape, Int) and not f.condition}
        if len(pair) < 2 or row.fields[1].starts_line or row.fields[0].name in row.fields[1].shape.names:
            spot.fail(
                Text(
                    ko="각 줄은 범위가 서로 무관한 두 수로 시작해야 합니다 (예: u in 1..n, v in 1..n).",
                    en="Each row must start with two numbers of independent ranges, as in: u in 1..n, v in 1..n",
                )
            )
        return pair

    def edge(self, row: Record, spot: Spot) -> Record:
        u, v = self.pair(row, spot).values()
        if len({"".join(self.spots[end].text.split()[1:]) for end in (u, v)}) > 1:
            self.spots[v].fail(
                Text(ko="간선의 두 끝은 범위가 같아야 합니다.", en="Both ends of an edge must have the same range.")
            )
        vertex = Index(u.range.low, u.range.high, long=u.type == "long")
        return Record([*(end._replace(shape=vertex) for end in row.fields[:2]), *row.fields[2:]], row.limits)

    def line(self, tokens: Tokens, known: dict[str, str], taken: Container[str]) -> list[Field]:
        fields: list[Field] = []
        while not fields or tokens.skip(","):
            first, name = tokens.at, _new_name(tokens, taken, known.values())
            shape = self.value(tokens, known, name)
            self.place(shape, tokens.since(first))
            condition = parse_formula(tokens, known, number=False) if tokens.skip("if") else None
            fields.append(Field(name, shape, name, None, not fields, condition))
            known[name] = name
        for shape in (field.shape for field in fields if len(fields) > 1):
            if shape.tall:
                self.spots[shape].fail(
                    Text(ko="격자는 한 줄에 혼자 적어야 합니다.", en="A grid needs a line to itself.")
                )
            if shape is not fields[-1].shape and self.has_no_clear_end(shape):
                self.spots[shape].fail(
                    Text(
                        ko="길이가 범위인 배열과 비어 있을 수 있는 문자열은 줄의 맨 끝에만 올 수 있습니다.",
                        en="A list of no set length, or a string that may be empty, must end its line.",
                    )
                )
        return fields

    def has_no_clear_end(self, shape: Shape) -> bool:
        if not isinstance(shape, List | Str) or shape.length.exact:
            return False
        return isinstance(shape, List) or min(self.ends(shape.length.low), default=1) < 1

    def place(self, shape: Shape, spot: Spot) -> None:
        self.spots[shape] = spot
        if isinstance(shape, List):
            self.place(shape.item, spot)

    def value(self, tokens: Tokens, known: Known, name: str) -> Shape:
        lengths = _lengths(tokens, known)
        if tokens.peek() == "permutation":
            if len(lengths) != 1 or lengths[0][1]:
                tokens.fail(
                    Text(ko="순열은 p[n] permutation 꼴로 적습니다.", en="A permutation is written: p[n] permutation")
                )
            tokens.take()
            return Permutation(lengths[0][0])
        if not tokens.skip("in"):
            tokens.fail(
                Text(ko=f"범위를 적어 주세요 (예: {name} in 1..100).", en=f"Give its range, as in: {name} in 1..100")
            )
        item = _letters(tokens) if tokens.peek()[:1] in ("'", '"') else self.number(tokens, known, name, not lengths)
        options = _options(tokens, LIST_OPTIONS if lengths else ())

        def row(least: Bound, most: Bound | None = None) -> Shape:
            kind = Str if isinstance(item, str) else List
            return kind(item, least, most, distinct="distinct" in options, ascending="sorted" in options)  # type: ignore[arg-type]

        if len(lengths) == 2:
            (height, _), (width, widest) = lengths
            return Rows(row(width, widest), height) if widest else Grid(row, height, width)
        return row(*lengths[0]) if lengths else row(1) if isinstance(item, str) else item

    def number(self, tokens: Tokens, known: Known, name: str, alone: bool) -> Int:
        first, low = tokens.at, parse_formula(tokens, known)
        tokens.expect("..")
        last, high = tokens.at, parse_formula(tokens, known)
        if not (low.names or high.names) and low.value({}) > high.value({}):
            tokens.since(first).fail(Text(ko="빈 범위입니다.", en="This range is empty."))
        if (ends := self.ends(low, high)) and alone:
            self.extremes[0][name], self.extremes[1][name] = min(ends), max(ends)
        names_a_place = high.names and re.fullmatch(r"\w+(\s*-\s*1)?", tokens.since(last).text)
        long = not (ends and -(1 << 31) <= min(ends) <= max(ends) < 1 << 31)
        return (Index if names_a_place else Int)(low, high, long=long)

    def ends(self, *bounds: Formula) -> list[int]:
        """What the bounds come to when all above them is least, or most. Nothing if they depend on a list."""
        try:
            return [bound.value(scope) for bound in bounds for scope in self.extremes]
        except FormatMistake:
            return []


def _new_name(tokens: Tokens, *taken: Container[str]) -> str:
    name = tokens.peek()
    if not name.isidentifier() or name in KEYWORDS:
        tokens.fail(Text(ko="여기에 이름이 와야 합니다 (예: n in 1..100).", en="Expected a name, as in: n in 1..100"))
    if any(name in names for names in taken):
        tokens.fail(Text(ko=f"이미 쓴 이름입니다: {name}", en=f"The name {name} is taken."))
    return tokens.take()


def _lengths(tokens: Tokens, known: Known) -> list[Length]:
    first = tokens.at - 1
    lengths: list[Length] = []
    while tokens.skip("["):
        lengths.append((parse_formula(tokens, known), parse_formula(tokens, known) if tokens.skip("..") else None))
        tokens.expect("]")
    if len(lengths) > 2 or (len(lengths) == 2 and lengths[0][1]):
        tokens.since(first).fail(
            Text(
                ko="격자는 a[행 수][열 수] 꼴이고, 행 수는 범위일 수 없습니다.",
                en="A grid is a[rows][columns], with rows not a range.",
            )
        )
    return lengths


def _letters(tokens: Tokens) -> str:
    written = tokens.peek()[1:-1]
    runs = Str(written, 0).runs
    if not (runs and all(run and run.isprintable() and " " not in run for run in runs)):
        tokens.fail(
            Text(
                ko='글자는 공백 없이 "a-z"나 ".#"처럼 적습니다.', en='Give letters as in "a-z" or ".#", with no space.'
            )
        )
    tokens.take()
    return written


def _options(tokens: Tokens, allowed: tuple[str, ...]) -> set[str]:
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
    return options
