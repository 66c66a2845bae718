"""Edits that put another variable, field or function in the place of one."""

import itertools
from collections.abc import Iterator
from functools import cache

from banrye.diagnose.inside.edits.code import Place, is_written
from banrye.diagnose.inside.edits.edit import Idea, idea
from banrye.diagnose.inside.edits.pairs import Pairs, other_axis
from banrye.languages import grammar as g
from banrye.languages.splices import Splice, instead
from banrye.languages.syntax import Node

NEAR = 8  # lines
MOST_STAND_INS = 14


@cache
def resemblance(one: str, other: str) -> float:
    """A slip of the finger changes a letter or drops a prefix: `nx` for `ny`, `x` for `nx`."""
    if one.lower() == other.lower() or one in other_axis(other) or other in other_axis(one):
        return 1.0
    if min(len(one), len(other)) > 1 and len(one) == len(other) and sum(map(str.__ne__, one, other)) == 1:
        return 0.9
    if one in other or other in one:
        return 0.8
    if len(one) == len(other) == 1:
        return 0.5
    return 0.6 if one[-1] == other[-1] or set(one.split("_")) & set(other.split("_")) else 0.25


def name_edits(place: Place, pairs: Pairs, least: float) -> Iterator[Idea]:
    if not place.nodes:
        return
    code = place.code
    around = [each for each in code.places if abs(each.line - place.line) <= NEAR and each.function is place.function]
    near = {node.text: node for each in around for node in pairs.atoms[each]}
    yield from _variables(place, near, least)
    yield from _lost_stores(place)
    yield from _pairs(place, pairs, near)
    yield from _lookups(place, near) if least < 0.25 else ()
    yield from _fields(place)
    yield from _functions(place)


def _variables(place: Place, near: dict[str, Node], least: float) -> Iterator[Idea]:
    code = place.code
    is_plain = not any(node.kind in (*g.LAMBDAS, "for_in_clause") for node in place.nodes)
    visible = code.visible(place.uses[-1], place.uses[-1].start) if place.uses else {}
    for node in place.uses:
        variable, writes = code.variable(node), is_written(node)
        assert variable
        rivals = []
        for other in (visible if is_plain else code.visible(node, node.start)).values():
            is_later = node.start < other.start <= place.node.end
            if other.type != variable.type or other.name == node.text or is_later:
                continue
            if not (other.is_constant and not variable.is_constant and (writes or not code.is_number(node))):
                is_local = place.function is None or other.node.start > place.function.start
                odds = resemblance(node.text, other.name)
                is_at_hand = other.name in near or odds == 1
                if other in code.unread:
                    odds *= 1.2 if is_local else 0.6
                else:
                    odds *= 0.45 if is_at_hand else 0.17 if is_local else 0.14
                rivals += [(odds, other.name)] * (odds >= least)
        same = [each for each in place.uses if code.variable(each) is variable]
        for odds, name in sorted(rivals, reverse=True)[:MOST_STAND_INS]:
            yield idea(odds * (0.3 if writes else 1), "name", instead(node, name))
            if len(same) > 1 and node is same[0] and variable.node not in place.nodes:
                yield idea(0.7 * odds, "name", *(instead(each, name) for each in same))
    counts = [each.name for each in place.visible.values() if each.type == "int" and len(each.name) == 1]
    for node in place.nodes:  # a size that was copied from the example
        if node.kind in g.INTEGERS and node.named and node.text.isdecimal() and int(node.text) > 2 and place.function:
            odds = 0.3 if node.parent and g.sign(node.parent) == "%" else 0.08
            yield from (idea(odds, "name", instead(node, name)) for name in counts)


def _lost_stores(place: Place) -> Iterator[Idea]:
    """What is stored where nothing reads it was meant for a variable of a like name."""
    code = place.code
    lost = (node for node in place.uses if is_written(node) and code.variable(node) in code.unread)
    for node in lost:
        for other in place.visible.values():
            fits = other.type == code.type_of(node) or not code.toolkit.typed  # whose types are guessed from reads
            if fits and other not in code.unread and resemblance(node.text, other.name) > 0.5:
                yield idea(0.9, "name", instead(node, other.name))


def _pairs(place: Place, pairs: Pairs, near: dict[str, Node]) -> Iterator[Idea]:
    atoms = [node for node in pairs.atoms[place] if place.code.variable(g.root(node))]
    own = pairs.among(atoms)
    usable = pairs.usable(place.known_at(place.node.start)) if own else []
    for pair in own:
        mentions = [node for node in atoms if node.text in pair]
        groups = [mentions, *([mentions[i : i + 2] for i in range(0, len(mentions), 2)] if len(mentions) > 2 else [])]
        for stand_in, group in itertools.product([pair[::-1], *usable], groups):
            if stand_in != pair and not any(map(is_written, group)):
                is_unread = place.visible.get(stand_in[0]) in place.code.unread
                odds = 1.0 if is_unread else 0.45 if all(name in near for name in stand_in) else 0.15
                yield idea(odds, "name", *(instead(node, stand_in[pair.index(node.text)]) for node in group))
    if place.node.kind in g.IFS and place.node.last_line - place.line <= NEAR:
        yield from _crossed(place, pairs)


def _crossed(place: Place, pairs: Pairs) -> Iterator[Idea]:
    """A tie-break that takes the row first and should take the column, in all the tests and returns of an `if`."""
    code, last = place.code, place.siblings[min(place.siblings.index(place.node) + 1, len(place.siblings) - 1)]
    end = last.end if last.kind == "return_statement" else place.node.end
    parts = [each for each in code.places if place.node.start <= each.node.start < end]
    atoms = [node for each in parts if each.node.kind in (*g.IFS, "return_statement") for node in pairs.atoms[each]]
    found = pairs.among(atoms)
    for chosen in {*((pair,) for pair in found), tuple(found)}:
        swaps = {one: other for pair in chosen for one, other in (pair, pair[::-1])}
        outer = [node for node in atoms if node.text in swaps and not any(a.text in swaps for a in node.ancestors())]
        if len(outer) > 2:
            yield idea(0.5, "order", *(instead(node, swaps[node.text]) for node in outer))


def _lookups(place: Place, near: dict[str, Node]) -> Iterator[Idea]:
    """A name for a part such as `santa[0]`, and the reverse."""
    code, known = place.code, place.known_at(place.node.start)
    parts = [node for node in near.values() if node.kind in g.LOOKUPS and g.key(node).kind != "identifier"]
    parts += [node for node in near.values() if node.kind in g.MEMBERS and node not in parts]
    parts = [node for node in parts if code.is_number(node) and code.needs(node) <= known][:MOST_STAND_INS]
    for node, part in itertools.product(place.uses, parts):
        if code.type_of(node) == code.type_of(part) and not is_written(node):
            yield idea(0.1, "name", instead(node, part.text))
    for lookup in place.nodes:  # `alive[board[r][c]]`, once the cell has been overwritten
        if lookup.kind in g.INDEXES and (key := g.key(lookup)).kind in g.LOOKUPS and code.is_number(key):
            names = (name for name, each in place.visible.items() if name in near and each.type == "int")
            yield from (idea(0.4, "name", instead(key, name)) for name in names)


def _fields(place: Place) -> Iterator[Idea]:
    code = place.code
    names = [g.key(node) for node in place.nodes if node.kind in g.MEMBERS and node.field != "function"]
    for name in names:
        same = [each for each in names if each.text == name.text and _owner(place, each) == _owner(place, name)]
        for other in _sibling_fields(place, name):
            odds = 0.6 * resemblance(name.text, other)
            yield idea(odds, "name", instead(name, other))
            yield idea(0.7 * odds, "name", *(instead(each, other) for each in same))
    if not code.toolkit.typed:  # a function that was named and not called
        bare = (node for node in place.nodes if node.text in code.functions and node.field != "function")
        yield from (idea(1.0, "name", Splice(node.end, node.end, "()")) for node in bare if node.kind == "identifier")


def _owner(place: Place, field: Node) -> str:
    return place.code.type_of(field.parent.parts[0]) if field.parent else ""


def _sibling_fields(place: Place, name: Node) -> list[str]:
    code = place.code
    assert name.parent
    if name.text in ("first", "second"):
        return ["first" if name.text == "second" else "second"] * code.is_number(name.parent)
    if not code.toolkit.typed:
        used = {g.key(node).text for node in code.tree.find(*g.MEMBERS) if node.field != "function"}
        return sorted(each for each in used - {name.text} if resemblance(name.text, each) > 0.5)
    own = [each for each in code.variables if each.is_field and each.name == name.text]
    if len(own) > 1:
        owner = _owner(place, name)
        own = [each for each in own if each.scope.parent and g.function_name(each.scope.parent) == owner]
    alike = [each for field in own for each in code.variables if each.scope is field.scope and each.type == field.type]
    return [each.name for each in alike if each.is_field and each.name != name.text]


def _can_call_or_is(place: Place, function: Node, name: Node) -> bool:
    return function is place.function or place.code.toolkit.can_call(function, name)


def _functions(place: Place) -> Iterator[Idea]:
    code = place.code

    def head(name: str) -> tuple[object, ...]:
        function = code.functions[name]
        parameters = (each.type if code.toolkit.typed else "" for each in code.variables if each.scope is function)
        listed = next(function.find(*g.PARAMETERS), function)
        result = function.child("type") or listed.children[0]
        return result.text, len(listed.parts), *list(parameters)[: len(listed.parts)]

    for name in (g.callee(node) for node in place.nodes if node.kind in g.CALLS):
        if name.text in code.functions:
            others = (each for each in code.functions if each != name.text and each[:3] == name.text[:3])
            # A copy of a recursive function may still call the original.
            usable = (each for each in others if _can_call_or_is(place, code.functions[each], name))
            yield from (idea(0.3, "name", instead(name, each)) for each in usable if head(each) == head(name.text))
        elif name.text in code.toolkit.OPPOSITE_CALLS:
            yield idea(0.4, "order", instead(name, code.toolkit.OPPOSITE_CALLS[name.text]))
