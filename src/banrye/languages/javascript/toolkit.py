"""JavaScript's variables, spelling and probe."""

from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

from banrye.languages.grammar import BLOCKS, CALLS, FUNCTIONS, LOOPS, arguments, callee, function_around
from banrye.languages.splices import Wrapping
from banrye.languages.syntax import Node
from banrye.languages.toolkit import Probed, Variable, types_by_use

PROBE = Path(__file__).parent / "worker" / "probe.js"


class JavaScript(Probed):
    typed = False
    EQUAL, UNEQUAL, HUGE = "===", "!==", "Infinity"
    OPPOSITE_CALLS: ClassVar[dict[str, str]] = {
        **Probed.OPPOSITE_CALLS,
        "some": "every",
        "every": "some",
        "pop": "shift",
        "shift": "pop",
        "push": "unshift",
        "unshift": "push",
        "round": "floor",
        "indexOf": "lastIndexOf",
        "replace": "replaceAll",
    }

    def variables(self, tree: Node) -> Iterator[Variable]:
        types = types_by_use(tree)
        for node in tree.find("variable_declarator", "for_in_statement", *FUNCTIONS):
            scope, value = node, node.child("value")
            names = node.child("parameters", "parameter") if node.kind in FUNCTIONS else node.child("name", "left")
            if not names or (value and value.kind in FUNCTIONS):
                continue
            keyword = node.child("kind") or (node.parent or node).children[0]
            if node.kind == "variable_declarator":
                blocks = (each for each in node.ancestors() if each.kind in (*BLOCKS, *LOOPS))
                scope = (function_around(node) if keyword.kind == "var" else next(blocks, None)) or tree
            start = (value or node.child("right") or names).end
            for name in names.find("identifier", "shorthand_property_identifier_pattern"):
                kind = types.get(name.text, "int")
                is_new = bool(value and value.kind in ("array", "object", "new_expression"))
                yield Variable(name.text, kind, name, scope, start, keyword.kind == "const", is_alias=not is_new)

    def is_block(self, node: Node) -> bool:
        return node.kind in ("statement_block", "program")

    def lacks(self, collection: str, item: str) -> str:
        return f"!{collection}.includes({item})"

    def idioms(self, node: Node) -> Iterator[tuple[float, str]]:
        if node.kind in CALLS and callee(node).text in ("sort", "toSorted") and not arguments(node):
            yield from ((0.9, f"{node.text[:-1]}(a, b) => {order})") for order in ("a - b", "b - a"))

    def note(self, number: int, line: int, name: str) -> str:
        """A statement may name, inside a function, a variable that is declared only further down."""
        return f"try {{ {super().note(number, line, name)} }} catch {{}}"

    def prepare(self, tree: Node, wrapping: Wrapping, watch: bool) -> None:
        wrapping.insert(0, PROBE.read_text("utf-8") + "//" * tree.source.startswith("#!"))


TOOLKITS = {"javascript": JavaScript()}
