"""Edits of a tie-break whose later keys count even where the earlier ones differ."""

from collections.abc import Iterator

from banrye.diagnose.inside.edits.code import Code, Place
from banrye.diagnose.inside.edits.edit import Idea, idea
from banrye.languages import grammar as g
from banrye.languages.splices import instead
from banrye.languages.syntax import Node


def tie_edits(place: Place) -> Iterator[Idea]:
    code = place.code
    both, either = code.toolkit.AND, code.toolkit.OR
    for node in place.nodes:
        if g.is_logic(node) and not (node.parent and g.sign(node.parent) == g.sign(node)):
            keys = [g.bare(each) for each in g.operands(node)]
            if all(map(_is_key, keys)) and len({side.text for key in keys for side in key.parts}) == 2 * len(keys):
                text = keys[-1].text
                for key in reversed(keys[:-1]):
                    later = f"({text})" if f" {either} " in text else text
                    text = f"{_strictly(key)} {either} ({_tied(code, key)} {both} {later})"
                yield idea(0.5, "order", instead(node, text))
    test = g.condition(place.node) if place.nodes and place.node.kind in g.IFS else None
    if test and _is_key(test) and (earlier := [key for key in _tests_before(place) if _is_key(key)]):
        ties = (_tied(code, key) for key in earlier)
        yield idea(0.6, "order", instead(test, f" {both} ".join([*ties, test.text])))


def _is_key(node: Node) -> bool:
    """A comparison with a number is a bound."""
    return g.sign(node) in g.ORDERINGS and len(node.parts) == 2 and not any(p.kind in g.INTEGERS for p in node.parts)


def _strictly(key: Node) -> str:
    return f" {g.sign(key)[0]} ".join(side.text for side in key.parts)


def _tied(code: Code, key: Node) -> str:
    return f" {code.toolkit.EQUAL} ".join(side.text for side in key.parts)


def _tests_before(place: Place) -> list[Node]:
    """Those of the `if` and the `else if`s that lead to this one."""
    node, parent = place.node, place.parent
    if node.kind == "elif_clause" and node.parent:
        earlier = [node.parent, *(each for each in node.parent.parts if each.kind == node.kind)]
        return [test for each in earlier[: earlier.index(node)] if (test := g.condition(each))]
    if parent and parent.node.kind in g.IFS and node in g.bodies(parent.node)[1:]:
        return [*_tests_before(parent), *filter(None, [g.condition(parent.node)])]
    return []
