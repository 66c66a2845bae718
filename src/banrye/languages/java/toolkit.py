"""Java's variables, and what a copy that calls worker/Probe.java needs."""

import re
from collections.abc import Iterator
from typing import ClassVar

from banrye.languages.grammar import CREATIONS, FUNCTIONS, LAMBDAS, sign
from banrye.languages.splices import Wrapping
from banrye.languages.syntax import Node
from banrye.languages.toolkit import Probed, Variable

_PRIMITIVES = ("int", "long", "short", "byte", "char", "double", "float")
_DECLARING = ("variable_declarator", "formal_parameter", "enhanced_for_statement", "lambda_expression")


def has_modifier(declaration: Node, word: str) -> bool:
    return any(
        each.kind == word for part in declaration.parts[:1] if part.kind == "modifiers" for each in part.children
    )


class Java(Probed):
    PROBE = "banrye.Probe."
    LONGEST_FUNCTION = 45_000  # a method must fit in 64 KB
    OPPOSITE_CALLS: ClassVar[dict[str, str]] = {
        **Probed.OPPOSITE_CALLS,
        **{f"{verb}First": f"{verb}Last" for verb in ("add", "offer", "poll", "peek", "get", "remove")},
        **{f"{verb}Last": f"{verb}First" for verb in ("add", "offer", "poll", "peek", "get", "remove")},
    }

    def variables(self, tree: Node) -> Iterator[Variable]:
        for node in tree.find(*_DECLARING):
            if node.kind == "lambda_expression":
                names = (node.child("parameters") or node).find("identifier")
                yield from (Variable(each.text, f"lambda{node.start}", each, node, each.end) for each in names)
                continue
            declaration = node.parent if node.kind == "variable_declarator" else node
            if not (declaration and (declared := declaration.child("type")) and (name := node.child("name"))):
                continue
            scope = declaration.parent or tree
            if node.kind != "variable_declarator":
                scope = node if node.kind == "enhanced_for_statement" else scope.parent or tree
            more, value = node.child("dimensions"), node.child("value")
            is_member = declaration.kind == "field_declaration"
            yield Variable(
                name.text,
                re.sub(r"\s", "", declared.text + (more.text if more else "")),
                name,
                scope,
                scope.start if is_member else (value or node).end,
                is_constant=has_modifier(declaration, "final"),
                is_alias=not (value and value.kind in (*CREATIONS, "array_initializer")),
                is_field=is_member and not has_modifier(declaration, "static"),
            )

    def reaches(self, variable: Variable, node: Node) -> bool:
        """A lambda cannot take a local that changes, nor static code an object's field."""
        between = []
        for each in (node, *node.ancestors()):
            if each is variable.scope:
                break
            between.append(each)
        if variable.scope.kind != "class_body":
            return not any(each.kind in (*LAMBDAS, "class_body") for each in between)
        if not any(each.kind in FUNCTIONS for each in between) and variable.node.end > node.start:
            return False
        return not (variable.is_field and any(has_modifier(each, "static") for each in between))

    def can_call(self, function: Node, node: Node) -> bool:
        """Only where its name alone will do."""
        around = list(node.ancestors())
        needs_object = not has_modifier(function, "static") and any(
            has_modifier(each, "static") for each in around[:-2]
        )
        return function.parent in around and not needs_object and super().can_call(function, node)

    def discarding(self) -> str:
        return f"{self.PROBE}discard"

    def lacks(self, collection: str, item: str) -> str:
        return f"!{collection}.contains({item})"

    def by_distance(self, test: str, queue: Variable, keys: tuple[str, str], left: str) -> list[str]:
        name, item, (r, c) = queue.name, queue.item, keys
        if item.endswith("[]") != r.startswith("["):
            return []
        order = f"(one, two) -> one{r} != two{r} ? one{r} - two{r} : one{c} - two{c}"
        copying = f"java.util.List<{item}> asFar = new java.util.ArrayList<>({name});"
        sorting = [copying, f"asFar.sort({order});", f"{name}.clear();", f"{name}.addAll(asFar);"]
        return self._counting_down(test, name, left, sorting)

    def idioms(self, node: Node) -> Iterator[tuple[float, str]]:
        if sign(node) in ("==", "!=") and any(
            part.kind in ("method_invocation", "string_literal") for part in node.parts
        ):
            left, right = node.parts
            yield 0.1, f"{'!' * (sign(node) == '!=')}java.util.Objects.equals({left.text}, {right.text})"

    def note_outside(self, number: int, line: int, name: str) -> str:
        return f" static {{ {self.note(number, line, name)} }}"

    def is_fixed(self, statement: Node) -> bool:
        return has_modifier(statement, "final") and "switch" in statement.source and "[" not in statement.text

    def prepare(self, tree: Node, wrapping: Wrapping, watch: bool) -> None:
        """Once a statement can be switched off, javac no longer sees that a local is set or that a method returns."""
        for method in tree.find("method_declaration"):
            if (body := method.child("body")) and (method.child("type") or method).kind != "void_type":
                wrapping.wrap(body, "{ if (true) ", " throw new Error(); }")
        for declaration in tree.find("local_variable_declaration"):
            declared = (declaration.child("type") or declaration).text
            for each in declaration.children:
                if each.field == "declarator" and not each.child("value") and not has_modifier(declaration, "final"):
                    nothing = "false" if declared == "boolean" else "0" if declared in _PRIMITIVES else "null"
                    wrapping.insert(each.end, f" = {'null' if each.child('dimensions') else nothing}")


TOOLKITS = {"java": Java()}
