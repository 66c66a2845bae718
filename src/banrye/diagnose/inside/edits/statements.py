"""Edits of whole statements: delete, move, copy or add one."""

import re
from collections.abc import Iterator

from banrye.diagnose.inside.edits.code import Code, Needs, Place, Slot
from banrye.diagnose.inside.edits.edit import Idea, idea
from banrye.languages import grammar as g
from banrye.languages.splices import Splice, at, instead
from banrye.languages.syntax import Node
from banrye.languages.toolkit import Variable

FARTHEST, FARTHEST_IN_BLOCK = 10, 200  # statements, for a move
LONGEST_MOVED = 12  # lines
NEAREST_WRITES = 5
COPY_ODDS = 0.1
Update = tuple[Place, str, Needs]  # a statement that may be needed elsewhere too
READS_INPUT = re.compile(r"\b(cin|scanf|input|read[Ll]ine|next\w*)\b\s*(>>|\()")


def put(slot: Slot, statement: str) -> Splice:
    return at(slot.position, f"\n{slot.indent}{statement}")


def statement_edits(place: Place, least: float) -> Iterator[Idea]:
    node = place.node
    if place.is_broken:
        return
    if node.kind in g.JUMPS and (place.is_movable or not place.in_block):
        yield from (idea(0.7, "jump", instead(node, jump)) for jump in place.jumps if jump != node.text)
    if node.kind in g.IFS:
        yield from _chains(place)
        yield from _later_exits(place)
    if place.is_movable and node.kind not in g.DECLARATIONS:
        yield idea(0.8 if node.line == node.last_line else 0.5, "statement", removed(place))
        yield from _moves(place, least)
    yield from _jumps(place)


def removed(place: Place) -> Splice:
    return instead(place.node, place.code.toolkit.NOTHING if len(place.siblings) == 1 else "")


def _chains(place: Place) -> Iterator[Idea]:
    """`else if` for `if`, and the reverse."""
    node, is_python = place.node, place.code.toolkit.indents
    index = place.siblings.index(node)
    if node.kind == "elif_clause":
        yield idea(0.7, "condition", instead(node.children[0], "if"))
    elif index and (before := place.siblings[index - 1]).kind in g.IFS and not _ends_in_else(before):
        if is_python:
            yield idea(0.6, "condition", instead(node.children[0], "elif"))
        else:  # as a move into the first, since only whole statements can be switched
            gap = place.code.source[before.end : node.start]
            yield idea(0.6, "condition", instead(before, f"{before.text}{gap}else {node.text}"), instead(node, ""))
    elif place.parent and place.parent.in_block and node in g.bodies(place.parent.node)[1:] and not is_python:
        word = [each for each in place.parent.node.find("else") if each.end <= node.start][-1]
        yield idea(0.7, "condition", Splice(word.start, node.start, ""))


def _ends_in_else(node: Node) -> bool:
    while node.kind in g.IFS and (alternatives := [each for each in node.children if each.field == "alternative"]):
        if alternatives[-1].kind == "elif_clause":
            return False
        node = g.bodies(node)[-1]
    return node.kind not in g.IFS


def _later_exits(place: Place) -> Iterator[Idea]:
    """What stops a spread is often still touched by it, so one reason to stop is tested only after a write."""
    code, node, test = place.code, place.node, g.condition(place.node)
    body, *others = g.bodies(node)
    jumps = body.parts if body.kind in g.BLOCKS else [body]
    if others or not (test and place.is_movable and g.sign(test) in g.OR) or jumps[:1] != [*body.find(*g.JUMPS)][:1]:
        return
    *kept, last = g.operands(test)
    sooner = Splice(kept[-1].end, last.end, "")
    for later in place.siblings[place.siblings.index(node) + 1 :][:NEAREST_WRITES] if len(jumps) == 1 else ():
        is_write = later in code.place_of and _update(code.place_of[later]) and later.kind not in g.DECLARATIONS
        if is_write and code.needs(later) <= place.known_at(node.end):
            stop = code.toolkit.guarded(last.text, jumps[0].text, place.indent, code.step)
            yield idea(0.3, "condition", sooner, put(place.slots[-1], f"{later.text}\n{place.indent}{stop}"))


def _moves(place: Place, least: float) -> Iterator[Idea]:
    code, node = place.code, place.node
    if node.last_line - node.line > LONGEST_MOVED or re.search(r"\b(break|continue) +\w", node.text):
        return
    needs = frozenset((each.name, each.type) for each in _outside_variables(place))
    own = {code.declared[each].name for each in node.walk() if each in code.declared}
    leaves_loop = any(node.find("break_statement", "continue_statement")) and node.kind not in g.LOOPS
    for other in code.places:
        same_block = other.node.parent is node.parent
        if other.function is not place.function or node.start <= other.node.start < node.end:
            continue
        for slot in other.slots if other.in_loop or not leaves_loop else ():
            is_above = slot.position <= node.start
            top, bottom = (slot.line, node.line - 1) if is_above else (node.last_line, slot.line)
            gap = max(code.statements_to[bottom] - code.statements_to[top], 0)
            stays = same_block and gap == 0 and slot.line <= node.last_line and (is_above or other is place)
            if stays or gap > (FARTHEST_IN_BLOCK if same_block else FARTHEST):
                continue
            odds = (0.8 if same_block or gap == 0 else 0.4) / (1 + gap / 3)
            odds *= 1 if node.line == node.last_line else 0.6
            if odds < least or (same_block and not _matters(place, other, slot)):
                continue
            known = other.known_at(slot.position) if not code.toolkit.indents else needs
            if needs <= known and not (code.toolkit.typed and any(name in own for name, _ in known)):
                yield idea(odds, "statement", removed(place), put(slot, place.text_at(slot.indent)))


def _matters(place: Place, beside: Place, slot: Slot) -> bool:
    """Whether the last statement that a move passes has anything to do with it. If not, a shorter move does as well."""
    passed = beside.node
    if passed.end == slot.position < place.node.start:
        passed = place.siblings[place.siblings.index(passed) + 1]
    one, other = place.code.touched(place.node), place.code.touched(passed)
    return one is None or other is None or not one.isdisjoint(other)


def _outside_variables(place: Place) -> Iterator[Variable]:
    used = filter(None, map(place.code.variable, place.node.walk()))
    return (each for each in used if not place.node.start <= each.node.start < place.node.end)


def _jumps(place: Place) -> Iterator[Idea]:
    node, parent = place.node, place.parent
    if not parent or node is not place.siblings[-1] or node.kind in g.JUMPS:
        return
    for jump in place.jumps:
        odds = 0.8 if parent.node.kind in g.IFS else 0.2
        if place.is_movable:
            yield idea(odds, "jump", put(place.slots[-1], jump))
        elif not place.in_block and node.kind == "expression_statement":
            yield idea(odds, "jump", instead(node, f"{{ {node.text.rstrip(';')}; {jump} }}"))


def copy_edits(place: Place, updates: list[Update]) -> Iterator[Idea]:
    """A statement that the program has elsewhere and forgot here."""
    code = place.code
    own = code.needs(*place.uses)
    for slot in place.slots:
        known = place.known_at(slot.position)
        constants = {each.name for each in code.visible(place.node, slot.position).values() if each.is_constant}
        for other, text, needs in updates:
            is_near, is_related = other.function is place.function or len(needs) <= 1, bool(needs & own)
            fits = needs <= known and not (code.toolkit.typed and re.split(r"\W", text)[0] in constants)
            if other is not place and fits and (is_near or is_related) and _calls_are_defined(other, place):
                yield idea(COPY_ODDS / (1 if is_related and is_near else 2), "statement", put(slot, text))
    yield from _writes_to_this_one(place, updates)


def _writes_to_this_one(place: Place, updates: list[Update]) -> Iterator[Idea]:
    """Beside `units[a].hp = 0`, the `units[b].gone = true` of another place, with `a` for `b`."""
    if not (place.slots and (own := _record_written(place))):
        return
    for other, text, _ in updates:
        record = _record_written(other)
        if record and record.parts[0].text == own.parts[0].text and record.text != own.text:
            value = other.node.parts[0].parts[-1]
            if place.code.needs(value) <= place.known_at(place.node.start):
                yield idea(COPY_ODDS, "statement", put(place.slots[-1], text.replace(record.text, own.text)))


def _record_written(place: Place) -> Node | None:
    target = next((node.parts[0] for node in place.nodes[:1] if node.kind in g.ASSIGNMENTS), None)
    is_field = target and target.kind in g.LOOKUPS and (target.kind in g.MEMBERS or g.key(target).kind in g.INTEGERS)
    return target.parts[0] if target and is_field and target.parts[0].kind in g.INDEXES else None


def updates_in(code: Code) -> list[Update]:
    found = {text: place for place in code.places if (text := _update(place))}
    return [(place, text, code.needs(place.node)) for text, place in found.items()]


def _calls_are_defined(copied: Place, place: Place) -> bool:
    code = place.code
    called = (code.functions.get(node.text) for node in copied.nodes if node.kind == "identifier")
    return all(code.toolkit.can_call(function, place.node) for function in called if function)


def _update(place: Place) -> str:
    """Its text, if it changes something that was there before. A declaration gives a statement that resets."""
    node = place.node
    if node.line != node.last_line or not place.nodes or READS_INPUT.search(node.text):
        return ""
    if place.prints or re.search(r"\b(this|flush|close)\b", node.text):
        return ""
    if node.kind in g.DECLARATIONS:
        made = [each for each in node.parts if each.kind in g.DECLARATORS and each.child("value")]
        name, value = (made[0].parts[0], made[0].parts[-1]) if len(made) == 1 else (node, node)
        is_fresh = value.kind in (*g.INTEGERS, *g.CREATIONS, "true", "false", "array")
        variable = place.code.declared.get(name)
        return f"{name.text} = {value.text};" if is_fresh and variable and not variable.is_constant else ""
    if node.kind != "expression_statement":
        return ""
    first = node.parts[0] if node.parts else node
    if g.sign(first) == "=" and first.parts[0].kind not in g.LOOKUPS:
        is_fresh = first.parts[-1].kind in (*g.INTEGERS, *g.CREATIONS, "true", "false", "list", "list_comprehension")
        return node.text * is_fresh
    return node.text * (first.kind in (*g.WRITES, *g.CALLS))
