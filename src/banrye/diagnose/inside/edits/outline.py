"""A program's statements, each with its surroundings and the means to rewrite its text."""

from __future__ import annotations

import ast
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise
from typing import NamedTuple

from banrye.diagnose.inside.variant import syntax_tree

Names = tuple[str, str]  # such as a row and its column
DECLARATIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)
MOST_NODES = 400  # a larger expression is a table of data, and is left as it is


class Edit(NamedTuple):
    """Lines `first` to `last`, counted from 1, become `lines`."""

    first: int
    last: int
    lines: tuple[str, ...]

    def apply(self, source: str) -> str:
        lines = source.split("\n")
        lines[self.first - 1 : self.last] = self.lines
        return "\n".join(lines)


Odds = tuple[float, Edit]  # with how often that kind of edit is the fix, from 0 to 1


def names_in(*roots: ast.AST, context: type[ast.expr_context] = ast.expr_context) -> list[str]:
    nodes = (node for root in roots for node in ast.walk(root))
    return list(dict.fromkeys(n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, context)))


def pairs_in(*roots: ast.AST) -> list[Names]:
    """Names that stand side by side, as in `board[r][c]`, `r, c = ...` and `inside(r, c)`."""
    found: list[Names] = []
    for node in (node for root in roots for node in ast.walk(root)):
        row: list[ast.AST] = []
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            row = [node.value.slice, node.slice]
        elif isinstance(node, ast.Tuple | ast.List):
            row = [*node.elts]
        elif isinstance(node, ast.Call | ast.arguments):
            row = [*node.args]
        names = [getattr(each, "id", None) or getattr(each, "arg", "") for each in row]
        found += [(one, other) for one, other in pairwise(names) if one and other and _alike(one, other, node)]
    return list(dict.fromkeys(found))


def _alike(one: str, other: str, node: ast.AST) -> bool:
    differences = sum(a != b for a, b in zip(one, other))
    return one != other and (isinstance(node, ast.Subscript) or (len(one) == len(other) and differences in (1, 3)))


class Scope:
    """The module or one function, without the functions inside it."""

    def __init__(self, node: ast.Module | ast.FunctionDef, outer: Scope | None) -> None:
        self.outer = outer
        self.places: list[Place] = []
        self.arguments = node.args if isinstance(node, ast.FunctionDef) else None
        self.parameters = [each.arg for each in self.arguments.args] if self.arguments else []

    @cached_property
    def bound(self) -> dict[str, int]:
        """Each variable, with the first line that sets it."""
        stores = {name: place.node.lineno for place in reversed(self.places) for name in place.stored}
        return stores | dict.fromkeys(self.parameters, 0)

    @cached_property
    def pairs(self) -> list[Names]:
        roots = [*filter(None, [self.arguments]), *(part for place in self.places for part in place.parts)]
        return pairs_in(*roots) + (self.outer.pairs if self.outer else [])

    def visible(self, line: int) -> list[str]:
        own = [name for name, first in self.bound.items() if first <= line]
        return own + [name for name in self.outer.visible(10**9) if name not in self.bound] if self.outer else own


class Place:
    """One statement."""

    def __init__(
        self,
        outline: Outline,
        node: ast.stmt,
        block: list[ast.stmt],
        parent: Place | None,
        scope: Scope,
        starts: Counter[int],
    ):
        """`starts` counts the block's statements by their first line."""
        self.outline, self.node, self.block, self.parent, self.scope = outline, node, block, parent, scope
        self.first, self.last = node.lineno, node.end_lineno or node.lineno
        line = outline.lines[self.first - 1]
        self.indent = line[: len(line) - len(line.lstrip())]
        inherits = parent is not None and parent.scope is scope
        self.in_loop: bool = bool(parent and inherits and (parent.in_loop or parent.is_loop))
        self.is_loop: bool = isinstance(node, ast.For | ast.While)
        self.is_elif = isinstance(node, ast.If) and line.lstrip().startswith("elif")
        shares_line = starts[self.first] > 1 or (self.last > self.first and starts[self.last] > 0)
        self.stands_alone = node.col_offset == len(self.indent) and not self.is_elif and not shares_line
        # Its own expressions, without those of the statements under it.
        parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        self.parts = [part for part in parts if not any(islice(ast.walk(part), MOST_NODES, None))]
        self.has_table = len(self.parts) < len(parts)
        self.names = names_in(*self.parts)
        self.stored = names_in(*self.parts, context=ast.Store)

    @cached_property
    def visible(self) -> list[str]:
        return self.scope.visible(self.last if not hasattr(self.node, "body") else self.first)

    @cached_property
    def pairs(self) -> list[Names]:
        return list(filter(set(self.visible).issuperset, dict.fromkeys(self.scope.pairs)))

    @cached_property
    def lookups(self) -> list[ast.Subscript]:
        """Fields that it reads, such as `santa[0]`."""
        found = (node for part in self.parts for node in ast.walk(part) if isinstance(node, ast.Subscript))
        return [node for node in found if isinstance(node.slice, ast.Constant)]

    @property
    def text(self) -> list[str]:
        return self.outline.lines[self.first - 1 : self.last]

    def indented(self, indent: str) -> list[str]:
        return [
            indent + line[len(self.indent) :] if line.startswith(self.indent) and line else line for line in self.text
        ]


class Outline:
    def __init__(self, code: str) -> None:
        tree = syntax_tree(code)
        assert tree
        self.tree, self.lines = tree, code.split("\n")
        self.places: list[Place] = []
        self._add(tree.body, None, Scope(tree, None))
        nested = (place for place in self.places if place.parent and place.indent != place.parent.indent)
        self.step = next((place.indent[len(place.parent.indent) :] for place in nested if place.parent), "    ")
        self.functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self.depths: dict[str, int] = defaultdict(int)  # how many subscripts each name is seen with
        for node in ast.walk(tree):
            base, depth = node, 0
            while depth < 2 and isinstance(base, ast.Subscript | ast.Attribute):
                base, depth = base.value, depth + 1
            if isinstance(base, ast.Name):
                self.depths[base.id] = max(self.depths[base.id], depth)

    def _add(self, block: list[ast.stmt], parent: Place | None, scope: Scope) -> None:
        starts = Counter(node.lineno for node in block)
        for node in block:
            place = Place(self, node, block, parent, scope, starts)
            if not isinstance(node, DECLARATIONS):
                self.places.append(place)
                scope.places.append(place)
            for inner in _blocks(node):
                self._add(inner, place, Scope(node, scope) if isinstance(node, ast.FunctionDef) else scope)

    def _column(self, line: int, offset: int) -> int:
        """The parser counts UTF-8 bytes."""
        text = self.lines[line - 1]
        return offset if text.isascii() else len(text.encode()[:offset].decode())

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int, int, int]:
        last = node.end_lineno or node.lineno
        return (
            node.lineno,
            self._column(node.lineno, node.col_offset),
            last,
            self._column(last, node.end_col_offset or 0),
        )

    def text(self, node: ast.expr | ast.stmt) -> str:
        first, start, last, stop = self.span(node)
        whole = "\n".join(self.lines[first - 1 : last])
        return whole[start : len(whole) - len(self.lines[last - 1]) + stop]

    def replace(self, *changes: tuple[ast.expr | ast.stmt, str]) -> Edit:
        return self.splice([(self.span(node), text) for node, text in changes])

    def splice(self, changes: Iterable[tuple[tuple[int, int, int, int], str]]) -> Edit:
        changes = sorted(changes, reverse=True)
        top, bottom = changes[-1][0][0], changes[0][0][2]
        lines = self.lines[top - 1 : bottom]
        for (first, start, last, stop), text in changes:
            lines[first - top : last - top + 1] = (lines[first - top][:start] + text + lines[last - top][stop:]).split(
                "\n"
            )
        return Edit(top, bottom, tuple(lines))

    def between(self, left: ast.expr, right: ast.expr, old: str, new: str) -> Edit:
        """Change the operator that stands between two operands."""
        (_, _, first, start), (last, stop, _, _) = self.span(left), self.span(right)
        whole = "\n".join(self.lines[first - 1 : last])
        gap = whole[start : len(whole) - len(self.lines[last - 1]) + stop]
        return self.splice([((first, start, last, stop), gap.replace(old, new, 1))])

    def insert(self, after: int, lines: Iterable[str]) -> Edit:
        return Edit(after + 1, after, tuple(lines))


def _blocks(node: ast.AST) -> Iterator[list[ast.stmt]]:
    for name in ("body", "orelse", "finalbody"):
        if isinstance(block := getattr(node, name, None), list):
            yield block
    for clause in (*getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        yield clause.body
