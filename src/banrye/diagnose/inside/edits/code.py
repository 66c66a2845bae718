"""A program in any language: its statements, the variables that each can see, and a guess at their types."""

from __future__ import annotations

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from banrye.languages import grammar as g
from banrye.languages.reading import functions_in
from banrye.languages.syntax import Node, parse
from banrye.languages.toolkit import Toolkit, Variable, is_number, item_type

MOST_NODES = 500  # a larger expression is a table of data, and is left as it is
MOST_NAMES = 200  # that are offered in the place of others
Needs = frozenset[tuple[str, str]]  # variables, by name and type
_NOT_VALUES = ("field", "attribute", "property", "function", "key")
_GIVES_ITEM = re.compile(r"at|front|back|top|(get|peek|poll|pop)(First|Last)?")
_PRINTS = re.compile(r"print(f|ln)?|cout|puts|write|console")
_GIVES_NUMBER = ("size", "length", "abs", "min", "max", "nextInt", "parseInt")
_HIDDEN = (*g.BLOCKS, *g.LITERALS, "class_body", "field_declaration_list", "template_argument_list")


class Slot(NamedTuple):
    """Where a statement can be put."""

    position: int
    indent: str
    line: int  # the one that it follows


class Place:
    """One statement."""

    def __init__(self, code: Code, node: Node, parent: Place | None) -> None:
        assert node.parent
        self.code, self.node, self.line = code, node, node.line
        self.function = g.function_around(node)
        self.parent: Place | None = parent if parent and parent.function is self.function else None
        self.in_loop: bool = bool(self.parent and (self.parent.in_loop or self.parent.node.kind in g.LOOPS))
        self.in_block = code.toolkit.is_block(node.parent) or node.parent.kind in g.CASES
        before = code.source[code.source.rfind("\n", 0, node.start) + 1 : node.start]
        self.indent, self.starts_line = before[: len(before) - len(before.lstrip())], not before.strip()
        self._known: dict[int, Needs] = {}
        self.nodes = list(self._own_nodes())  # without those of the statements under it
        self.is_broken = any(each.kind == "ERROR" or each.start == each.end for each in self.nodes)
        if self.is_broken or len(self.nodes) > MOST_NODES:
            self.nodes = []

    def _own_nodes(self) -> Iterator[Node]:
        waiting = [part for part in self.node.children if part.field not in ("body", "consequence", "alternative")]
        waiting.reverse()
        while waiting:
            node = waiting.pop()
            if node.field not in ("type", "size") and not node.is_comment and node.kind not in _HIDDEN:
                yield node
                waiting += node.children[::-1]

    @property
    def siblings(self) -> list[Node]:
        return self.code.statements_in(self.node.parent) if self.in_block and self.node.parent else [self.node]

    @cached_property
    def is_movable(self) -> bool:
        """Whether statements may come and go here."""
        toolkit = self.code.toolkit
        if not self.in_block or self.is_broken or (toolkit.typed and self.function and self.function.kind in g.LAMBDAS):
            return False
        return not toolkit.indents or (self.starts_line and self.code.statements_on[self.node.line] == 1)

    @cached_property
    def slots(self) -> list[Slot]:
        """Before it if it starts its block, and after it."""
        block, found = self.node.parent, []
        if not (self.is_movable and block):
            return []
        if self.node is self.siblings[0] and block.parent and block.kind in g.BLOCKS:
            signs = (each for each in (*block.children[:1], *block.parent.children) if each.kind in ("{", ":"))
            found += [Slot(sign.end, self.indent, sign.line) for sign in signs if sign.end <= self.node.start][:1]
        return found + [Slot(self.node.end, self.indent, self.node.last_line)] * (self.node.kind not in g.JUMPS)

    @cached_property
    def visible(self) -> dict[str, Variable]:
        """As it starts."""
        return self.code.visible(self.node, self.node.start)

    def known_at(self, position: int) -> Needs:
        if position not in self._known:
            visible = self.code.visible(self.node, position).values()
            self._known[position] = frozenset((each.name, each.type) for each in visible)
        return self._known[position]

    @cached_property
    def uses(self) -> list[Node]:
        return [node for node in self.nodes if self.code.variable(node)]

    @cached_property
    def stored(self) -> list[str]:
        """The variables that it declares or sets as a whole."""
        nodes = (node for node in self.nodes if node in self.code.declared or node in self.uses)
        return list(dict.fromkeys(node.text for node in nodes if node in self.code.declared or is_written(node)))

    @cached_property
    def jumps(self) -> list[str]:
        """Those that can be made from here."""
        function, end = self.function, self.code.toolkit.END
        if function and self.code.toolkit.typed and (function.child("type") or function).text != "void":
            own = (each for each in function.find("return_statement") if g.function_around(each) is function)
            returns = [each.text for each in own if re.fullmatch(r"return\s+(-?\d+|true|false|null)\s*;", each.text)]
        else:
            returns = [f"return{end}"] * bool(function)
        return [f"continue{end}", f"break{end}"] * self.in_loop + list(dict.fromkeys(returns))[:2]

    @property
    def prints(self) -> bool:
        return any(_PRINTS.fullmatch(node.text) for node in self.nodes if not node.children)

    def text_at(self, indent: str) -> str:
        return self.node.text.replace(f"\n{self.indent}", f"\n{indent}")


def is_written(node: Node) -> bool:
    """Whether this expression is what a statement stores into."""
    around = node.parent
    if not around:
        return False
    if around.kind in g.PATTERNS or around.kind == "update_expression":
        return True
    if around.kind in g.ARGUMENTS and around.parent:
        return g.callee(around.parent).text in ("swap", "tie")
    if around.kind == "pointer_expression":
        return around.text.startswith("&")
    if g.sign(around) == ">>":
        return node.field == "right" and "cin" in around.text
    return node.field == "left" and (around.kind in g.ASSIGNMENTS or around.kind in (*g.LOOPS, "for_in_clause"))


class Code:
    def __init__(self, source: str, language: str, toolkit: Toolkit) -> None:
        self.source, self.language, self.toolkit = source, language, toolkit
        self.tree = parse(source, language)
        self.functions = dict(functions_in(source, language))
        self.variables = list(toolkit.variables(self.tree))
        self.declared = {each.node: each for each in self.variables}
        self._by_name: dict[str, list[Variable]] = defaultdict(list)
        for each in sorted(self.variables, key=lambda each: (-each.scope.start, each.scope.end)):  # innermost first
            self._by_name[each.name].append(each)
        used = Counter(node.text for node in self.tree.find("identifier"))
        self._names = heapq.nlargest(MOST_NAMES, self._by_name, key=used.__getitem__)
        self._fields = {each.name: each.type for each in self.variables if each.is_field}
        self._resolved: dict[Node, Variable | None] = {}
        self._functions: dict[Node, Node | None] = {}
        self._touched: dict[Node, set[str] | None] = {}
        self._statements: dict[Node, list[Node]] = {}
        self.place_of: dict[Node, Place] = {}
        for node in self.tree.find(*g.STATEMENTS):
            if node.field not in ("init", "initializer"):
                parent = next((self.place_of[each] for each in node.ancestors() if each in self.place_of), None)
                self.place_of[node] = Place(self, node, parent)
        self._distrust_macros()
        self.places = list(self.place_of.values())
        self.statements_on = Counter(place.line for place in self.places)
        lines = range(source.count("\n") + 2)
        self.statements_to = list(accumulate(self.statements_on[line] for line in lines))  # on a line or above it
        inner = (
            place.indent[len(place.parent.indent) :] for place in self.places if place.parent and place.starts_line
        )
        self.step = next(filter(None, inner), "    ")

    def _distrust_macros(self) -> None:
        """What follows a statement that did not parse may be its body, as in `FOR(i, n) sum += i;`."""
        for place in [place for place in self.place_of.values() if place.is_broken]:
            for node in place.siblings[place.siblings.index(place.node) + 1 :][:1]:
                if node in self.place_of:
                    self.place_of[node].is_broken, self.place_of[node].nodes = True, []

    def statements_in(self, block: Node) -> list[Node]:
        if block not in self._statements:
            self._statements[block] = [part for part in block.parts if part.field != "value"]
        return self._statements[block]

    # Variables

    def _lookup(self, name: str, node: Node, position: int) -> Variable | None:
        for each in self._by_name.get(name, ()):
            is_over = each.scope is node and position >= node.end
            if each.scope.start <= node.start and node.end <= each.scope.end and not is_over:
                # A function may use what is set below it, unless that must be declared first.
                is_set = each.start <= position or (not self.toolkit.typed and self._is_outer(each, node))
                if is_set:
                    return each
        return None

    def _is_outer(self, variable: Variable, node: Node) -> bool:
        if node not in self._functions:
            self._functions[node] = g.function_around(node)
        function = self._functions[node]
        return bool(function and function is not variable.scope and variable.scope.start <= function.start)

    def variable(self, node: Node) -> Variable | None:
        """The one that this node uses, if it is a name."""
        if node.kind != "identifier" or node.field in (*_NOT_VALUES, "name") or node in self.declared:
            return None
        if node not in self._resolved:
            self._resolved[node] = self._lookup(node.text, node, node.start)
        return self._resolved[node]

    @cached_property
    def unread(self) -> set[Variable]:
        """A variable that nothing reads was most likely meant to be read somewhere."""
        read = {self.variable(node) for node in self.tree.find("identifier") if not is_written(node)}
        return {each for each in self.variables if each not in read and not each.is_field and each.name != "_"}

    def visible(self, node: Node, position: int) -> dict[str, Variable]:
        found = (self._lookup(name, node, position) for name in self._names)
        return {each.name: each for each in found if each and self.toolkit.reaches(each, node)}

    def needs(self, *nodes: Node) -> Needs:
        """What must be visible wherever these are copied to."""
        names = (each for node in nodes for each in node.walk())
        found = (self.variable(name) or self.declared.get(name) for name in names)
        return frozenset((each.name, each.type) for each in found if each)

    def touched(self, statement: Node) -> set[str] | None:
        """The names in it. None if it jumps or calls the program's own functions, and so may bear on anything."""
        if statement not in self._touched:
            names = g.names_in(statement)
            is_open = any(statement.find(*g.JUMPS)) or not names.isdisjoint(self.functions)
            self._touched[statement] = None if is_open else names
        return self._touched[statement]

    # Types

    def type_of(self, node: Node) -> str:
        """Empty where it is not known."""
        node = g.bare(node)
        if variable := self.variable(node) or self.declared.get(node):
            return variable.type
        if node.kind in ("true", "false") or g.sign(node) in (*g.COMPARISONS, "!", "not"):
            return "bool"
        if node.kind in g.LITERALS or node.kind in g.LISTS:
            return "char" if node.kind.startswith("char") else ""
        if node.kind in g.INTEGERS or not self.toolkit.typed:
            return "int" if node.kind not in (*g.FUNCTIONS, "slice", "keyword_argument") else ""
        if g.sign(node) in g.ARITHMETIC:
            return "int" if all(map(self.is_number, node.parts[-1:] if _is_chain(node) else node.parts)) else ""
        if node.kind in g.INDEXES:
            return item_type(self.type_of(node.parts[0]))
        if node.kind in g.MEMBERS:
            name = g.key(node).text
            of_numbers = name in ("first", "second") and self.type_of(node.parts[0]) == "pair<int,int>"
            return self._fields.get(name, "int" if of_numbers or name == "length" else "")
        return self._result(node) if node.kind in g.CALLS else ""

    def _result(self, call: Node) -> str:
        name, owner = g.callee(call).text, g.receiver(call)
        if name in self.functions and (declared := self.functions[name].child("type")):
            return re.sub(r"\s", "", declared.text)
        if owner and _GIVES_ITEM.fullmatch(name):
            return item_type(self.type_of(owner))
        is_plain = name in _GIVES_NUMBER and all(map(self.is_number, g.arguments(call) if name[0] == "m" else ()))
        return "int" if is_plain else ""

    def is_number(self, node: Node) -> bool:
        return is_number(self.type_of(node))


def _is_chain(node: Node) -> bool:
    """A long one is judged by its end, which saves a deep recursion."""
    return node.end - node.start > 300
