"""Python's variables and spelling. Its copies are made from `ast`, in diagnose/inside/copies."""

from collections.abc import Iterator
from typing import ClassVar

from banrye.languages.grammar import CALLS, PATTERNS, arguments, callee, function_around
from banrye.languages.syntax import Node
from banrye.languages.toolkit import Toolkit, Variable, types_by_use


class Python(Toolkit):
    typed, indents = False, True
    AND, OR, NOT, END = "and", "or", "not ", ""
    HUGE, NOTHING, TRUE = "10**9", "pass", "True"
    OPPOSITE_CALLS: ClassVar[dict[str, str]] = {
        **Toolkit.OPPOSITE_CALLS,
        "any": "all",
        "all": "any",
        "pop": "popleft",
        "popleft": "pop",
        "append": "appendleft",
        "appendleft": "append",
        "extend": "append",
    }

    def variables(self, tree: Node) -> Iterator[Variable]:
        types = types_by_use(tree)
        shared = tree.find("global_statement", "nonlocal_statement")
        seen = {(function_around(each), name.text): each.kind for each in shared for name in each.parts}
        for name, scope, start in _bindings(tree):
            if seen.get((scope, name.text)) == "global_statement":
                scope, start = tree, 0
            if (scope, name.text) not in seen:
                seen[scope, name.text] = ""
                yield Variable(name.text, types.get(name.text, "int"), name, scope, start)

    def is_block(self, node: Node) -> bool:
        return node.kind in ("block", "module")

    def guarded(self, test: str, statement: str, indent: str, step: str) -> str:
        return f"if {test}:\n{indent}{statement}".replace("\n", f"\n{step}")

    def same_cell(self, one: tuple[str, str], other: tuple[str, str]) -> tuple[str, str]:
        left, right = (f"({r}, {c})" for r, c in (one, other))
        return f"{left} == {right}", f"{left} != {right}"

    def lacks(self, collection: str, item: str) -> str:
        return f"{item} not in {collection}"

    def by_distance(self, test: str, queue: Variable, keys: tuple[str, str], left: str) -> list[str]:
        name = queue.name
        sort = f"{name} = deque(sorted({name}))" if f"{name}.popleft" in queue.node.source else f"{name}.sort()"
        sorting = [f"\tif {left} == 0:", f"\t\t{sort}", f"\t\t{left} = len({name})", f"\t{left} -= 1"]
        return [f"{left} = 0", f"while {test}:", *sorting]

    def idioms(self, node: Node) -> Iterator[tuple[float, str]]:
        if node.kind not in CALLS:
            return
        name, given = callee(node).text, arguments(node)
        if name == "range":
            yield 0.4, f"reversed({node.text})"
        if name in ("abs", "reversed", "sorted", "set") and len(given) == 1:
            yield 0.2, given[0].text
        if name in ("sort", "sorted") and "reverse" not in node.text:
            yield 0.4, f"{node.text[:-1]}{', ' * bool(given)}reverse=True)"
        if name == "print" and len(given) == 1 and given[0].kind in ("identifier", "subscript"):
            yield 0.2, f"print(*{given[0].text})"
        if name == "list":
            yield 0.1, node.text.replace("list", "sorted", 1)


def _bindings(tree: Node) -> Iterator[tuple[Node, Node, int]]:
    """Each name that is set, with its scope and the position from which it has a value."""
    for node in tree.walk():
        if node.kind in ("parameters", "lambda_parameters") and node.parent:
            names = (next(each.find("identifier"), None) for each in node.parts)
            yield from ((name, node.parent, node.end) for name in names if name)
        elif node.kind in ("assignment", "for_statement", "for_in_clause"):
            scope = (node.parent if node.kind == "for_in_clause" else function_around(node)) or tree
            start = scope.start if node.kind == "for_in_clause" else (node.child("right") or node).end
            waiting = node.parts[:1]
            while waiting:
                if (target := waiting.pop()).kind == "identifier":
                    yield target, scope, start
                elif target.kind in PATTERNS:
                    waiting += target.parts[::-1]


TOOLKITS = dict.fromkeys(("python", "pypy"), Python())
