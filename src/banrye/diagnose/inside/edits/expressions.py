"""Edits within one statement: another number, operator or order."""

import itertools
import re
from collections.abc import Callable, Iterator, Sequence

from banrye.diagnose.inside.edits.code import Code, Place, is_written
from banrye.diagnose.inside.edits.edit import Idea, idea
from banrye.diagnose.inside.edits.pairs import is_atom
from banrye.languages import grammar as g
from banrye.languages.splices import Splice, at, instead
from banrye.languages.syntax import Node

# The likeliest stand-in comes first.
OTHER_SIGNS = {"<": "<= > != == >=", "<=": "< == >= >", ">": ">= < != == <=", ">=": "> == <= <"}
OTHER_SIGNS |= {"==": "<= >= != < >", "!=": "> < == >= <=", "===": "<= >= !== < >", "!==": "> < === >= <="}
OTHER_SIGNS |= {"+": "- *", "-": "+", "*": "+", "/": "% //", "//": "% /", "%": "/ //"}
OPPOSITES = {"==": "!=", "===": "!==", "<": ">=", ">": "<=", "in": "not in", "is": "is not"}
OPPOSITES |= {other: one for one, other in OPPOSITES.items()}
LONGEST_LIST = 9
_SETS_UP = re.compile(r"\.tie\b|sync_with_stdio|setrecursionlimit|require\(")


def expression_edits(place: Place) -> Iterator[Idea]:
    code = place.code
    if _SETS_UP.search(place.node.text, 0, 40):
        return
    for node in place.nodes:
        if node.named and (node.children or node.kind != "identifier"):
            for kind in (_operators, _wraps, _logic, _assignment, _constant, _order):
                yield from kind(code, node)
            yield from (idea(odds, "order", instead(node, text)) for odds, text in code.toolkit.idioms(node))
    for odds, node in _quantities(place):
        yield from (idea(odds, "bound", instead(node, f"{node.text} {sign} 1")) for sign in "+-")
    yield from _mirrors(place)
    yield from _tables(place)
    yield from _fourth_way(place)
    if place.nodes and (test := g.condition(place.node)) and test.kind != "true" and place.node.kind != "for_statement":
        yield idea(0.2, "condition", instead(test, negated(code, test)))
        yield idea(0.3, "condition", instead(test, code.toolkit.TRUE))


def negated(code: Code, node: Node, text: str | None = None) -> str:
    """`text` is the node's own, with anything but its operator changed."""
    text, word, sign = text or node.text, code.toolkit.NOT, g.sign(node)
    if sign == word.strip():
        return text.removeprefix(sign).strip()
    can_turn = sign in OPPOSITES and (sign not in g.ORDERINGS or any(map(code.is_number, node.parts)))
    if can_turn and len(node.parts) == 2 and text.count(sign) == 1:
        return text.replace(sign, OPPOSITES[sign])
    return word + (f"({text})" if node.kind in (*g.BINARIES, *g.TERNARIES, *g.ASSIGNMENTS) else text)


def _operators(code: Code, node: Node) -> Iterator[Idea]:
    if node.kind in g.UNARIES and node.parts[0].kind not in g.BINARIES:
        yield idea(0.4, "order" if g.sign(node) == "-" else "condition", instead(node, node.parts[0].text))
    elif node.kind == "update_expression" and node.field not in ("update", "increment"):
        yield idea(0.3, "operator", instead(g.signs(node)[0], "--" if g.sign(node) == "++" else "++"))
    if node.kind not in g.BINARIES or g.sign(node) not in OTHER_SIGNS:
        return
    compares, numbers = g.sign(node) in g.COMPARISONS, list(map(code.is_number, node.parts))
    is_telling = g.sign(node) in (*g.ORDERINGS, "-")  # as of a comparator's parameters, whose types are not written
    if not (is_telling or (any(numbers) if compares else all(numbers))):
        if compares:
            yield idea(0.3, "condition", instead(node, negated(code, node)))
        return
    for sign in g.signs(node):
        others = [each for each in OTHER_SIGNS.get(sign.kind, "").split() if each != "//" or code.toolkit.indents]
        for rank, other in enumerate(others):
            is_turned = compares and {sign.kind[0], other[0]} == {"<", ">"}
            kind = "operator" if not compares else "order" if is_turned else "bound"
            yield idea((0.9 if compares else 0.35) / (1 + rank), kind, instead(sign, other))  # type: ignore[arg-type]
    if not compares:
        left, right = node.parts
        yield idea(0.6 if right.text == "1" else 0.25, "bound", instead(node, left.text))
        if g.sign(node) == "-" and is_atom(left) and is_atom(right):
            yield idea(0.3, "order", instead(left, right.text), instead(right, left.text))


def _wraps(code: Code, node: Node) -> Iterator[Idea]:
    """A direction or a round must come back to the start. Only Python's `%` does that from below zero."""
    if node.kind not in g.BINARIES or not code.is_number(node):
        return
    left, right = g.bare(node.parts[0]), node.parts[-1]
    if g.sign(node) == "%" and g.sign(left) in ("+", "-") and not code.toolkit.indents:
        yield idea(0.7 if g.sign(left) == "-" else 0.2, "bound", instead(left, f"{left.text} + {right.text}"))
    elif g.sign(node) in ("/", "//") and _is_stored(node):
        yield idea(0.2, "bound", instead(node, f"{node.text} % 4"))


def _logic(code: Code, node: Node) -> Iterator[Idea]:
    if not g.is_logic(node):
        return
    joint = g.sign(node)
    other = code.toolkit.OR if joint in g.AND else code.toolkit.AND
    yield idea(0.6, "condition", instead(g.signs(node)[0], other))
    if not (node.parent and g.sign(node.parent) == joint):
        parts = g.operands(node)
        for dropped in parts:
            kept = f" {joint} ".join(each.text for each in parts if each is not dropped)
            yield idea(0.6, "condition", instead(node, kept))
        if len(parts) > 2:  # as in `r != a && c != b`, which is no negation of `r == a && c == b`
            for one, two in itertools.pairwise(parts):
                yield idea(0.25, "condition", Splice(one.start, two.end, f"({one.text} {other} {two.text})"))


def _assignment(code: Code, node: Node) -> Iterator[Idea]:
    if node.kind in g.ASSIGNMENTS and len(node.parts) == 2 and code.is_number(node.parts[0]):
        sign, value = g.signs(node)[0], node.parts[1]
        if node.parts[0] in code.declared or code.type_of(value) not in ("int", code.type_of(node.parts[0])):
            return
        others = {"=": {"+=": 0.4, "-=": 0.12}, "+=": {"=": 0.5, "-=": 0.4}, "-=": {"+=": 0.4, "=": 0.3}}
        yield from (idea(odds, "operator", instead(sign, other)) for other, odds in others.get(sign.kind, {}).items())
        if sign.kind != "=":
            yield idea(0.2, "operator", instead(value, "1"))


def _is_stored(node: Node) -> bool:
    around = node.parent
    return bool(around and node.field in ("right", "value") and around.kind in (*g.ASSIGNMENTS, *g.DECLARATORS))


def _constant(code: Code, node: Node) -> Iterator[Idea]:
    if node.kind in ("true", "false"):
        if g.condition(next(each for each in node.ancestors() if each.kind not in g.BRACKETS)) is node:
            return  # as in `while (true)`
        flipped = "true" if node.kind == "false" else "false"
        yield idea(0.5, "condition", instead(node, flipped.title() if node.text.istitle() else flipped))
    elif node.kind in g.INTEGERS and re.fullmatch(r"-?(0|[1-9]\d{0,8})", node.text):
        number, starts_a_best = int(node.text), _is_stored(node)
        others = dict.fromkeys(range(9) if 1 < number < 9 else (), 0.04)  # such as a direction's number
        others |= dict.fromkeys((0, 1, -number, number + 2), 0.12)
        others |= dict.fromkeys((number + 1, number - 1), 0.9 if starts_a_best else 0.6)
        others |= {number * 1000: 0.9} if 10 <= number <= 1_000_000 else {}
        is_index = bool(node.parent and node.parent.kind in (*g.INDEXES, "subscript_argument_list"))
        may_be_negative = not (code.source[node.start - 1] == "-" or (is_index and not code.toolkit.indents))
        if node.field == "right" and node.parent and g.sign(node.parent) in ("+", "-"):
            del others[0]  # the term is dropped instead
        for other, odds in others.items():
            if other != number and (other >= 0 or may_be_negative):
                yield idea(odds, "bound", instead(node, str(other)))
    elif node.kind in g.BINARIES and _is_stored(node) and code.type_of(node) == "int":
        yield idea(0.25, "bound", instead(node, code.toolkit.HUGE))  # an "infinity" that is too small


def _order(code: Code, node: Node) -> Iterator[Idea]:
    items = node.parts if node.kind in (*g.LISTS, *g.ARGUMENTS, *g.PATTERNS) else []
    is_symmetric = node.kind in g.ARGUMENTS and node.parent and g.callee(node.parent).text in ("min", "max", "swap")
    if len(items) > LONGEST_LIST or is_symmetric or (_number_table(node) and len(items) > 4):
        return
    for (i, one), (j, other) in itertools.combinations(enumerate(items), 2):
        kinds = code.type_of(one), code.type_of(other)
        if one.text != other.text and (not code.toolkit.typed or "" != kinds[0] == kinds[1]):
            yield idea(0.4 / (j - i), "order", instead(one, other.text), instead(other, one.text))
    if node.kind in g.LISTS:  # it may be a key to sort by
        for item in items:
            if (is_atom(item) or item.kind in g.BINARIES) and code.is_number(item):
                yield idea(0.35, "order", instead(item, f"-{item.text}" if is_atom(item) else f"-({item.text})"))


def _number_table(node: Node) -> bool:
    return node.kind in g.LISTS and 4 <= len(node.parts) <= LONGEST_LIST and not re.search("[A-Za-z]", node.text)


def _with_the_next(place: Place, is_table: Callable[[Node], bool]) -> list[Place]:
    """Empty unless it holds such a table. That of the columns is mostly in the next statement."""
    places = place.code.places
    return places[places.index(place) :][:2] if any(map(is_table, place.nodes)) else []


def _tables(place: Place) -> Iterator[Idea]:
    """Two directions change places, in the table of rows and in that of columns alike."""
    tables = [node for each in _with_the_next(place, _number_table) for node in each.nodes if _number_table(node)]
    for rows, columns in itertools.zip_longest(tables, tables[1:]):
        both = [rows, columns] if columns and len(columns.parts) == len(rows.parts) else []
        both = both if rows.parts[0].kind not in g.LISTS else [rows]
        for order in _orders(len(rows.parts)) if both and rows in place.nodes else ():
            moved = [(each.parts[to], each.parts[source]) for each in both for to, source in enumerate(order)]
            if splices := [instead(old, new.text) for old, new in moved if old.text != new.text]:
                yield idea(
                    0.7 if sum(to != source for to, source in enumerate(order)) == 2 else 0.25, "order", *splices
                )


def _fourth_way(place: Place) -> Iterator[Idea]:
    """A search that seemed to need only three directions gets the other, and its loops count to four."""
    code, both = place.code, _with_the_next(place, _is_three_ways)
    tables = [node for each in both for node in each.nodes if _is_three_ways(node)][:2]
    if len(tables) < 2:
        return
    longer = [at(each.parts[-1].end, f", {-sum(int(part.text) for part in each.parts)}") for each in tables]
    names = {name for each in both for name in each.stored}
    loops = (each for each in code.places if each.node.kind in g.LOOPS and names & g.names_in(each.node))
    threes = (node for each in loops for node in each.nodes if node.text == "3" and node.kind in g.INTEGERS)
    yield idea(0.7, "bound", *longer, *(instead(each, "4") for each in threes))


def _is_three_ways(node: Node) -> bool:
    return node.kind in g.LISTS and len(node.parts) == 3 and all(each.text in ("-1", "0", "1") for each in node.parts)


def _orders(count: int) -> Iterator[Sequence[int]]:
    """Every order of the first four, which are mostly the straight ways, and those in which two have changed places."""
    if count in (4, 8):
        yield from ([*order, *range(4, count)] for order in itertools.permutations(range(4)))
    for one, other in itertools.combinations(range(count), 2) if count > 4 else ():
        yield [{one: other, other: one}.get(at, at) for at in range(count)]


def _quantities(place: Place) -> Iterator[tuple[float, Node]]:
    """What may be off by one."""
    code, found = place.code, []
    for node in place.nodes:
        if _is_stored(node) or (node.parent is place.node and place.node.kind == "return_statement" and node.named):
            found.append((0.35, node))
        elif node.kind in g.INDEXES or node.kind == "dimensions_expr":
            found.append((0.25 if node.kind in g.INDEXES else 0.6, g.key(node)))
        elif node.kind in g.BINARIES and g.sign(node) in g.COMPARISONS:
            found.append((0.2, node.parts[-1]))
        elif node.kind in g.CALLS and not _takes_references(code, node):
            found += [(0.7 if g.callee(node).text == "range" else 0.12, each) for each in g.arguments(node)]
    is_reference = place.node.kind in g.DECLARATIONS and "&" in place.node.text.partition("=")[0]
    for odds, node in found if not is_reference else ():
        is_sum = is_atom(node) or node.kind in g.CALLS or (node.kind in g.BINARIES and g.sign(node) in g.ARITHMETIC)
        if is_sum and code.is_number(node) and code.type_of(node) not in ("char", "short") and not is_written(node):
            yield odds, node


def _takes_references(code: Code, call: Node) -> bool:
    function = code.functions.get(g.callee(call).text)
    return bool(function and "&" in next(function.find(*g.PARAMETERS), call).text)


def _mirrors(place: Place) -> Iterator[Idea]:
    """Counted from the other end."""
    sizes = [name for name, each in place.visible.items() if name in ("n", "N") and each.type == "int"]
    for size, node in itertools.product(sizes, place.uses):
        is_whole = _is_stored(node) or (node.parent is not None and g.sign(node.parent) in ("==", "==="))
        if is_whole and node.text != size and place.code.type_of(node) == "int":
            yield idea(0.2, "order", instead(node, f"{size} - 1 - {node.text}"))
            yield idea(0.12, "order", instead(node, f"{size} + 1 - {node.text}"))
