"""The variables of C and C++, and what a copy that calls worker/probe.h needs."""

import re
from collections.abc import Iterator
from typing import ClassVar

from banrye.languages.grammar import DECLARATIONS, function_around, function_name, is_function
from banrye.languages.splices import Wrapping
from banrye.languages.syntax import Node
from banrye.languages.toolkit import Probed, Variable, types_by_use

_PARAMETERS = ("parameter_declaration", "optional_parameter_declaration")
_NAMES = ("identifier", "field_identifier")


def _is_const(declaration: Node) -> bool:
    return any(part.text in ("const", "constexpr") for part in declaration.parts)


def _declared(declarator: Node) -> tuple[list[Node], str]:
    """Its names, and its marks: "[]" for each array or pointer, "&" for a reference and "()" for a function."""
    marks = ""
    while declarator.kind not in _NAMES and declarator.parts:
        if declarator.kind == "structured_binding_declarator":
            return declarator.parts, marks
        kinds = {"array": "[]", "pointer": "[]", "reference": "&", "function": "()"}
        marks += kinds.get(declarator.kind.partition("_")[0], "")
        declarator = declarator.child("declarator") or declarator.parts[-1]
    return [declarator] * (declarator.kind in _NAMES), marks


def _aliases(tree: Node) -> dict[str, str]:
    found = {}
    for node in tree.find("type_definition", "alias_declaration", "preproc_def"):
        name, meant = node.child("name", "declarator"), node.child("type", "value")
        if name and meant and not meant.child("body"):
            found[name.text] = meant.text.partition("//")[0]
    return found


class C(Probed):
    PROBE = "banrye_"
    GLOBAL, TRUE = "", "1"
    watches = False

    def variables(self, tree: Node) -> Iterator[Variable]:
        aliases, by_use = _aliases(tree), types_by_use(tree)
        for node in tree.find("preproc_def"):
            if (name := node.child("name")) and aliases.get(name.text, "").strip().isdecimal():
                yield Variable(name.text, "int", name, tree, node.end, is_constant=True)
        for node in tree.find(*DECLARATIONS, *_PARAMETERS, "for_range_loop"):
            if not ((declared := node.child("type")) and (scope := self._scope(node))):
                continue
            written = (
                (declared.child("name") or declared).text if declared.kind.endswith("specifier") else declared.text
            )
            written = re.sub(r"\w+", lambda word: aliases.get(word[0], word[0]), written)
            kind, is_field = re.sub(r"\s|std::", "", written), node.kind == "field_declaration"
            for declarator in (child for child in node.children if child.field == "declarator"):
                names, marks = _declared(declarator)
                if "()" in marks and scope.kind != "compound_statement":  # in a block, `vector<int> v(n);`
                    continue
                for name in names:
                    is_plain = name.text not in by_use and not any(
                        declarator.find("lambda_expression", "call_expression")
                    )
                    unknown = "int" if is_plain else f"auto{name.start}"
                    is_pointer = "*" in node.source[declarator.start : name.start] or node.kind in _PARAMETERS
                    yield Variable(
                        name.text,
                        (unknown if kind == "auto" else kind) + "[]" * marks.count("[]"),
                        name,
                        scope,
                        scope.start if is_field else (node.child("right") or declarator).end,
                        is_constant=_is_const(node),
                        is_alias="&" in marks or (is_pointer and "[]" in marks) or kind == "auto" or is_field,
                        is_field=is_field,
                    )

    def _scope(self, declaration: Node) -> Node | None:
        if declaration.kind not in _PARAMETERS:
            return declaration if declaration.kind == "for_range_loop" else declaration.parent
        owner = next(
            (each for each in declaration.ancestors() if not each.kind.endswith(("_list", "declarator"))), None
        )
        return owner if owner and owner.kind in ("function_definition", "lambda_expression") else None

    def can_call(self, function: Node, node: Node) -> bool:
        return function.end <= node.start

    def is_fixed(self, statement: Node) -> bool:
        return statement.kind in DECLARATIONS and (not function_around(statement) or "static" in statement.text.split())

    def prepare(self, tree: Node, wrapping: Wrapping, watch: bool) -> None:
        """`main` starts by telling the probe what a round may change."""
        for body in (each.child("body") for each in tree.parts if is_function(each) and function_name(each) == "main"):
            if body:
                before = (each for each in self.variables(tree) if each.scope is tree and each.start < body.start)
                names = dict.fromkeys(self.GLOBAL + each.name for each in before if not each.is_constant)
                kept = "".join(f"banrye_keep_global((void *)&{name}, sizeof {name}); " for name in names)
                wrapping.insert(body.start + 1, f"{kept}banrye_rounds({self._rewinding(tree)}); ")

    def _rewinding(self, tree: Node) -> str:
        """What readies the streams for another round, beyond those of stdio."""
        return "0"


class Cpp(C):
    GLOBAL, TRUE = "::", "true"
    watches = True
    OPPOSITE_CALLS: ClassVar[dict[str, str]] = {
        **Probed.OPPOSITE_CALLS,
        "lower_bound": "upper_bound",
        "upper_bound": "lower_bound",
        "min_element": "max_element",
        "max_element": "min_element",
    }

    def reaches(self, variable: Variable, node: Node) -> bool:
        """A lambda has only what it captures."""
        lambdas = (each for each in node.ancestors() if each.kind == "lambda_expression")
        closed = (each for each in lambdas if not any((each.child("captures") or each).find("lambda_default_capture")))
        return not variable.scope.parent or all(each.start <= variable.node.start for each in closed)

    def is_fixed(self, statement: Node) -> bool:
        around = (statement, *statement.ancestors())
        if any(part.text == "constexpr" for each in around if each.parent for part in each.parts[:2]):
            return True
        return statement.kind in DECLARATIONS and _is_const(statement) and "[" not in statement.text

    def by_distance(self, test: str, queue: Variable, keys: tuple[str, str], left: str) -> list[str]:
        """Through a heap, since `<queue>` is sure to be included and `<algorithm>` is not."""
        name, item, (r, c) = queue.name, f"decltype({queue.name})::value_type", keys
        if not queue.type.startswith("queue<") or not (r[0] == "." or queue.item.startswith(("pair<", "tuple<"))):
            return []
        order = f"a{r} != b{r} ? a{r} > b{r} : a{c} > b{c}" if r[0] == "." else "a > b"
        sorting = [
            f"using Cell = {item};",
            f"auto later = [](Cell a, Cell b) {{ return {order}; }};",
            "std::priority_queue<Cell, std::vector<Cell>, decltype(later)> asFar(later);",
            f"for (; !{name}.empty(); {name}.pop()) asFar.push({name}.front());",
            f"for (; !asFar.empty(); asFar.pop()) {name}.push(asFar.top());",
        ]
        return self._counting_down(test, name, left, sorting)

    def can_hold(self, variable: Variable) -> bool:
        """It is kept by its address, so it must last as long as the program."""
        owner = variable.scope.parent
        return not owner or (owner.kind == "function_definition" and function_name(owner) in ("main", "solution"))

    def note_outside(self, number: int, line: int, name: str) -> str:
        return f" static bool banrye_{number} = {self.note(number, line, name)}"

    def prepare(self, tree: Node, wrapping: Wrapping, watch: bool) -> None:
        """C++ cannot list a struct's fields, so each is given a method that does."""
        super().prepare(tree, wrapping, watch)
        members = [each for each in self.variables(tree) if each.is_field] if watch else []
        for body in dict.fromkeys(each.scope for each in members):
            if body.kind == "field_declaration_list" and body.parent and body.parent.kind != "union_specifier":
                names = [each.name for each in members if each.scope is body]
                fields = " ".join(f'banrye_field("{name}", {name});' for name in names)
                wrapping.insert(body.end - 1, f" public: void banrye_fields() const {{ {fields} }} ")

    def _rewinding(self, tree: Node) -> str:
        if any(each.text in ("cin", "cout") for each in tree.find("identifier")):
            return "[] { std::cout.flush(); std::cin.clear(); std::cin.seekg(0); std::cin.clear(); }"
        return super()._rewinding(tree)


TOOLKITS = {"c": C(), "cpp": Cpp()}
