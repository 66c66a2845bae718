"""Edits of a breadth-first search: the order of cells that are as far, and what is queued twice."""

import itertools
import re
from collections.abc import Iterator

from banrye.diagnose.inside.edits.code import Place
from banrye.diagnose.inside.edits.edit import Edit, Idea, idea, together
from banrye.diagnose.inside.edits.pairs import Pair, Pairs, other_axis
from banrye.diagnose.inside.edits.statements import put, removed
from banrye.languages import grammar as g
from banrye.languages.splices import Splice, instead, spliced
from banrye.languages.syntax import Node
from banrye.languages.toolkit import Variable

LEFT = "unseen"  # the new counter
_TAKES = re.compile(r"popleft|poll(First)?|remove(First)?|front|pop")
_ADDS = re.compile(r"append|add(Last)?|offer(Last)?|push")


def queue_edits(place: Place, pairs: Pairs) -> Iterator[Idea]:
    if place.nodes and place.node.kind == "while_statement":
        yield from _smallest_cell_first(place, pairs)
    elif place.nodes and place.in_loop and place.node.kind == "expression_statement":
        yield from _only_once(place)


def _calls(within: Node, verbs: re.Pattern[str]) -> Iterator[tuple[Node, Node]]:
    """Each with the variable that it is made on."""
    for call in within.find(*g.CALLS):
        if (owner := g.receiver(call)) and owner.kind == "identifier" and verbs.fullmatch(g.callee(call).text):
            yield call, owner


def _smallest_cell_first(place: Place, pairs: Pairs) -> Iterator[Idea]:
    """No order of the directions makes a search meet the nearest goals by row and then column. Sorting does."""
    code, loop = place.code, place.node
    test, body = g.condition(loop), loop.child("body")
    steps = [code.place_of[each] for each in body.parts if each in code.place_of] if body else []
    if not (test and body and steps and place.starts_line and steps[0].starts_line and steps[0].slots):
        return
    taken = (code.variable(owner) for _, owner in _calls(steps[0].node, _TAKES))
    if not (queue := next(filter(None, taken), None)) or LEFT in g.names_in(place.function or code.tree):
        return
    spread = next((each for each in steps if each.node.kind in g.LOOPS), None)
    goals = [(), *_goal_tests_moved_up(spread, pairs)] if spread else []
    head_end, step = steps[0].slots[0].position, steps[0].indent.removeprefix(place.indent)
    for keys in _keys(place, queue):
        lines = code.toolkit.by_distance(test.text, queue, keys, LEFT)
        text = f"\n{place.indent}".join(line.replace("\t", step) for line in lines)
        for goal in goals if lines else ():
            if edit := together((Splice(loop.start, head_end, text),), goal):
                yield Idea(0.6, "order", edit)


def _keys(place: Place, queue: Variable) -> list[Pair]:
    """How the row and the column may be read off an item."""
    own = (each for each in place.code.variables if each.is_field)
    fields = [each.name for each in own if each.scope.parent and g.function_name(each.scope.parent) == queue.item]
    named = [(f".{row}", f".{column}") for row in fields for column in other_axis(row) if column in fields]
    return [order for pair in named[:1] for order in (pair, pair[::-1])] or [("[0]", "[1]")]


def _goal_tests_moved_up(spread: Place, pairs: Pairs) -> Iterator[Edit]:
    """A goal that is looked for among the neighbours must be looked for as a cell leaves the queue."""
    code, siblings = spread.code, spread.siblings
    above = code.place_of.get(siblings[siblings.index(spread.node) - 1])
    if not (above and above.slots):
        return
    inside = [code.place_of[each] for each in spread.node.walk() if each in code.place_of]
    mentioned = pairs.among([node for each in inside for node in pairs.atoms[each]])
    cells = [pair for pair in pairs.usable(spread.known_at(spread.node.start)) if pair in mentioned]
    for goal in filter(_returns_if, inside):
        for neighbour, cell in itertools.product(pairs.among(pairs.atoms[goal])[:1], cells):
            if cell != neighbour:
                text = _renamed(goal.node, dict(zip(neighbour, cell))).replace(f"\n{goal.indent}", f"\n{above.indent}")
                yield put(above.slots[-1], text), removed(goal)


def _returns_if(place: Place) -> bool:
    node = place.node
    is_plain_if = node.kind == "if_statement" and place.is_movable and len(g.bodies(node)) == 1
    return is_plain_if and any(node.find("return_statement"))


def _renamed(node: Node, names: dict[str, str]) -> str:
    found = (each for each in node.find("identifier") if each.text in names)
    return spliced(node.source, (instead(each, names[each.text]) for each in found), node.start, node.end)


def _only_once(place: Place) -> Iterator[Idea]:
    """A piece that touches another in two cells is met twice."""
    code, toolkit = place.code, place.code.toolkit
    added = [g.arguments(call) for call, _ in _calls(place.node, _ADDS)]
    if len(added) != 1 or len(added[0]) != 1 or not code.is_number(item := added[0][0]):
        return
    owners = (owner.text for _, owner in _calls(place.function or code.tree, _ADDS))
    around = place.parent and place.parent.node.kind in g.IFS and g.condition(place.parent.node)
    for name in filter(place.visible.__contains__, dict.fromkeys(owners)):
        if is_new := toolkit.lacks(name, item.text):
            if place.is_movable:
                guarded = toolkit.guarded(is_new, place.node.text, place.indent, code.step)
                yield idea(0.5, "condition", instead(place.node, guarded))
            if around and g.sign(around) not in g.OR:
                yield idea(0.4, "condition", instead(around, f"{around.text} {toolkit.AND} {is_new}"))
