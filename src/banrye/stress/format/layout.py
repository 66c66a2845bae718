"""What a format file says, and the values of one input."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from banrye.stress.format.expression import Expression, Scope
from banrye.stress.format.tokens import Spot

# One input, or one row of a group, by name. A value is a number, a string, a list of those, or a group's records.
Record = dict[str, Any]


class Range(NamedTuple):
    low: Expression
    high: Expression  # the same object as `low` for an exact length

    def bounds(self, scope: Scope) -> tuple[int, int]:
        return self.low.number(scope), self.high.number(scope)

    @property
    def exact(self) -> bool:
        return self.low is self.high

    @property
    def names(self) -> frozenset[str]:
        return self.low.names | self.high.names


class Field(NamedTuple):
    """A number, a list or a grid. If it has `letters` and no `values`, its innermost lists are strings."""

    name: str
    lengths: tuple[Range, ...]
    values: Range | None
    letters: str
    options: frozenset[str]
    condition: Expression | None
    spot: Spot

    def present(self, scope: Scope) -> bool:
        return self.condition is None or bool(self.condition.value(scope))


class Line(NamedTuple):
    fields: tuple[Field, ...]

    @property
    def is_grid(self) -> bool:
        return len(self.fields[0].lengths) == 2


class Group(NamedTuple):
    """Rows of one form. In `cells`, a `tree` or a `graph`, the first two numbers of each row make a pair."""

    kind: str
    name: str
    times: Expression | None  # a tree's follows from its vertices
    options: frozenset[str]
    body: tuple[Node, ...]
    spot: Spot

    @property
    def pair(self) -> tuple[Field, ...]:
        line = self.body[0]
        return line.fields[:2] if self.kind != "repeat" and isinstance(line, Line) else ()

    def pair_bounds(self, scope: Scope) -> list[tuple[int, int]]:
        return [field.values.bounds(scope) for field in self.pair if field.values]

    def rows(self, scope: Scope) -> int:
        if self.times:
            return self.times.number(scope)
        low, high = self.pair_bounds(scope)[0]
        return high - low

    def expose(self, rows: list[Record], scope: Scope) -> None:
        """After the group, each of its names stands for the list of its values, as in `sum(n)`."""
        for field in own_fields(self.body):
            scope[field.name] = [row[field.name] for row in rows if field.name in row]


class Requirement(NamedTuple):
    test: Expression


Node = Line | Group | Requirement


def own_fields(body: tuple[Node, ...] | list[Node]) -> list[Field]:
    return [field for node in body if isinstance(node, Line) for field in node.fields]


def every_node(body: tuple[Node, ...]) -> Iterator[Node]:
    for node in body:
        yield node
        if isinstance(node, Group):
            yield from every_node(node.body)


def size_names(body: tuple[Node, ...]) -> frozenset[str]:
    """The numbers that decide how long an input is."""
    nodes = list(every_node(body))
    ranges = [length for field in own_fields(nodes) for length in field.lengths]
    groups = [node for node in nodes if isinstance(node, Group)]
    ranges += [field.values for group in groups if group.kind != "cells" for field in group.pair if field.values]
    names = {name for bounds in ranges for name in bounds.names}
    names |= {name for group in groups if group.times for name in group.times.names}
    for field in reversed(own_fields(nodes)):  # with `n in k..100`, a large k would force a large n
        if field.name in names and field.values:
            names |= field.values.low.names
    return frozenset(names)


def simplest(low: int, high: int) -> int:
    return min(max(0, low), high)


def lines_of(body: tuple[Node, ...], record: Record) -> Iterator[str]:
    for node in body:
        if isinstance(node, Group):
            for row in record[node.name]:
                yield from lines_of(node.body, row)
        elif isinstance(node, Line) and (values := [record[each.name] for each in node.fields if each.name in record]):
            yield from map(spelled, values[0]) if node.is_grid else [" ".join(filter(None, map(spelled, values)))]


def spelled(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)
