"""Edits that add a condition. Most are ones that the program tests elsewhere, about other variables."""

import ast
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from banrye.diagnose.inside.edits.outline import Names, Odds, Outline, Place, names_in, pairs_in
from banrye.diagnose.inside.edits.statements import JUMPS, slots_beside

OPPOSITE_TESTS: dict[type[ast.cmpop], type[ast.cmpop]] = {ast.Eq: ast.NotEq, ast.Lt: ast.GtE, ast.Gt: ast.LtE}
OPPOSITE_TESTS |= {ast.In: ast.NotIn, ast.Is: ast.IsNot}
OPPOSITE_TESTS |= {other: one for one, other in OPPOSITE_TESTS.items()}
HOLE = "\0"


class Template(NamedTuple):
    """A test and its opposite, with a numbered hole for each index."""

    texts: tuple[str, str]
    holes: int
    needs: frozenset[str]  # the other variables in it

    def filled(self, names: tuple[str, ...]) -> Iterator[str]:
        for text in self.texts:
            for number, name in enumerate(names):
                text = text.replace(f"{HOLE}{number}", name)
            yield text


class Guards:
    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.variables = {name for place in outline.places for name in (*place.stored, *place.scope.parameters)}
        self.templates: dict[Template, float] = {}
        self.cells = list(self._cell_variables())
        for place in (place for place in outline.places if not place.has_table):
            if isinstance(place.node, ast.If | ast.While):
                for test in _simple_tests(place.node.test):
                    self._add(test, 1.0)
            elif isinstance(place.node, ast.Assign | ast.AugAssign):
                for target in place.parts[:-1]:
                    if isinstance(target, ast.Subscript):
                        self._add(target, 0.7)
                        self._add(ast.Compare(target, [ast.Gt()], [ast.Constant(0)]), 0.4)

    def _cell_variables(self) -> Iterator[str]:
        """Names that hold a whole cell: those unpacked into two, or read at [0] and [1]."""
        found = set()
        for node in ast.walk(self.outline.tree):
            unpacked = isinstance(node, ast.Assign) and len(getattr(node.targets[0], "elts", ())) == 2
            if unpacked or (isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) == 1):
                found.add(getattr(vars(node)["value"], "id", ""))
        return (name for name in sorted(found) if name and self.outline.depths[name] < 2)

    def _add(self, test: ast.expr, odds: float) -> None:
        texts = ast.unparse(test), ast.unparse(_opposite(test))
        indexes = [node.slice for node in ast.walk(test) if isinstance(node, ast.Subscript)]
        indexes += [each for node in ast.walk(test) if isinstance(node, ast.Call) for each in node.args]
        singles = [name for name in names_in(*indexes) if not self.outline.depths[name] and name in self.variables]
        used = self.variables.intersection(names_in(test))
        for holes in [(), *pairs_in(test)[:1], *[tuple(singles)] * (len(singles) == 1)]:
            holed = texts
            for number, name in enumerate(holes):
                one, other = (re.sub(rf"(?<![\w.]){name}\b", f"{HOLE}{number}", text) for text in holed)
                holed = one, other
            template = Template((min(holed), max(holed)), len(holes), frozenset(used - set(holes)))
            if holes or not indexes or len(used) == 1:
                self.templates[template] = max(odds, self.templates.get(template, 0))

    def tests(self, place: Place, names: list[str], pairs: list[Names]) -> Iterator[tuple[float, str]]:
        """Conditions about these variables that can be asked here."""
        visible = set(place.visible)
        plain = [name for name in names if name in visible and not self.outline.depths[name]]
        singles = [(name,) for name in plain if not any(name in pair for pair in pairs)]
        fillings: list[list[tuple[str, ...]]] = [[()], [*singles], [*pairs]]
        for template, odds in self.templates.items():
            if template.needs <= visible:
                related = template.holes or template.needs.intersection(names)
                for filling in fillings[template.holes]:
                    yield from ((odds if related else 0.15 * odds, text) for text in template.filled(filling))
        for (r, c), sign in itertools.product(pairs, ("==", "!=")):
            yield from ((1.0, f"({r}, {c}) {sign} ({a}, {b})") for a, b in place.pairs if not {a, b} & {r, c})
            yield from ((1.0, f"({r}, {c}) {sign} ({cell}[0], {cell}[1])") for cell in self.cells if cell in visible)
        others = [name for name in place.scope.bound if name in visible and not self.outline.depths[name]]
        for (name,), sign in itertools.product(singles, ("==", "!=")):
            yield from ((0.15, f"{name} {sign} {other}") for other in [*others, "0"] if other != name)

    def edits(self, place: Place) -> Iterator[Odds]:
        outline, node = self.outline, place.node
        names, pairs = place.names, pairs_in(*place.parts)
        if isinstance(node, ast.If | ast.While):
            text, is_or = outline.text(node.test), isinstance(getattr(node.test, "op", None), ast.Or)
            narrow, wide = (0.1, 0.3) if isinstance(node.body[0], JUMPS) and len(node.body) == 1 else (0.3, 0.06)
            for odds, test in self.tests(place, names, pairs):
                yield (
                    narrow * odds,
                    outline.replace((node.test, f"({text}) and {test}" if is_or else f"{text} and {test}")),
                )
                yield wide * odds, outline.replace((node.test, f"{text} or {test}"))
        elif place.stands_alone and isinstance(node, ast.AugAssign | ast.Expr | ast.Assign) and not place.stored:
            body = place.indented(place.indent + outline.step)
            for odds, test in self.tests(place, names, pairs):
                yield (
                    0.08 * odds,
                    outline.insert(place.first - 1, [f"{place.indent}if {test}:", *body])._replace(last=place.last),
                )
        yield from self._early_exits(place)

    def _early_exits(self, place: Place) -> Iterator[Odds]:
        """Skip or stop as soon as the variables are known: first in a loop or function, or just after they are set."""
        parent = place.parent
        for slot in slots_beside(place):
            if slot.after >= place.first:
                names, pairs = place.stored, pairs_in(*place.parts[:1]) if place.stored else []
            elif parent and isinstance(parent.node, ast.FunctionDef):
                names, pairs = place.scope.parameters, pairs_in(parent.node.args)
            elif parent and parent.is_loop:
                names = parent.stored + (parent.parent.stored if parent.parent else [])
                pairs = [pair for pair in place.pairs if set(pair) <= set(names)]
            else:
                continue
            in_main_loop = bool(parent and parent.is_loop and not parent.in_loop)
            if place.in_loop:
                jumps = {"continue": 0.3, "break": 0.1} if names else {"break": 0.5} if in_main_loop else {}
            else:
                jumps = {"return": 0.3} if names and place.scope.outer else {}
            for (odds, test), jump in itertools.product(self.tests(place, names, pairs) if jumps else (), jumps):
                lines = [f"{slot.indent}if {test}:", f"{slot.indent}{self.outline.step}{jump}"]
                yield odds * jumps[jump], self.outline.insert(slot.after, lines)


def _simple_tests(test: ast.expr) -> Iterator[ast.expr]:
    if isinstance(test, ast.BoolOp):
        for value in test.values:
            yield from _simple_tests(value)
    elif isinstance(test, ast.UnaryOp):
        yield from _simple_tests(test.operand)
    elif isinstance(test, ast.Compare | ast.Subscript | ast.Call | ast.Name | ast.Attribute):
        yield test


def _opposite(test: ast.expr) -> ast.expr:
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        return ast.Compare(test.left, [OPPOSITE_TESTS[type(test.ops[0])]()], test.comparators)
    return ast.UnaryOp(ast.Not(), test)
