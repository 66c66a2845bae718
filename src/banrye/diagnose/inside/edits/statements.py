"""Edits of whole statements: delete, move, copy or add one."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from banrye.diagnose.inside.edits.outline import Edit, Odds, Place

FARTHEST, FARTHEST_IN_BLOCK = 12, 300  # lines, for a move
JUMPS = ast.Break | ast.Continue | ast.Return


class Slot(NamedTuple):
    """Where a statement can be put."""

    after: int  # a line
    indent: str


def slots_beside(place: Place) -> list[Slot]:
    """Before it if it starts its block, and after it."""
    before = [Slot(place.first - 1, place.indent)] * (place.node is place.block[0])
    after = [Slot(place.last, place.indent)] * (not isinstance(place.node, JUMPS))
    return before + after if place.stands_alone else []


def jumps_from(place: Place) -> list[str]:
    return ["continue", "break"] * place.in_loop + ["return"] * (place.scope.outer is not None)


def statement_edits(place: Place) -> Iterator[Odds]:
    outline, node = place.outline, place.node
    if isinstance(node, JUMPS):
        yield from ((0.7, outline.replace((node, jump))) for jump in jumps_from(place) if jump != outline.text(node))
    if isinstance(node, ast.If):
        line = outline.lines[place.first - 1]
        other = line.replace("elif", "if", 1) if place.is_elif else line.replace("if", "elif", 1)
        follows_an_if = (
            isinstance(place.block[max(place.block.index(node) - 1, 0)], ast.If) and node is not place.block[0]
        )
        if place.is_elif or follows_an_if:
            yield 0.7, Edit(place.first, place.first, (other,))
    if isinstance(node, ast.For) and isinstance(inner := node.body[0], ast.For):
        parts = zip(
            (node.target, node.iter, inner.target, inner.iter), (inner.target, inner.iter, node.target, node.iter)
        )
        yield 0.8, outline.replace(*((old, outline.text(new)) for old, new in parts))
    if place.stands_alone:
        yield 0.8, Edit(place.first, place.last, _left_behind(place))
        yield from _moves(place)
        yield from _additions(place)


def _left_behind(place: Place) -> tuple[str, ...]:
    return (f"{place.indent}pass",) * (len(place.block) == 1)


def _moves(place: Place) -> Iterator[Odds]:
    lines = place.outline.lines
    for other in place.scope.places:
        for slot in slots_beside(other):
            gap = slot.after - place.last if slot.after >= place.last else place.first - 1 - slot.after
            same_block = other.block is place.block
            inside_itself = gap < 0 or (place.first < other.first <= place.last)
            if inside_itself or (gap == 0 and same_block) or gap > (FARTHEST_IN_BLOCK if same_block else FARTHEST):
                continue
            odds = (0.9 if same_block or gap == 0 else 0.5) / (1 + gap / 4)
            moved, left = place.indented(slot.indent), _left_behind(place)
            if slot.after >= place.last:
                yield odds, Edit(place.first, slot.after, (*left, *lines[place.last : slot.after], *moved))
            else:
                yield odds, Edit(slot.after + 1, place.last, (*moved, *lines[slot.after : place.first - 1], *left))


def _additions(place: Place) -> Iterator[Odds]:
    """A jump, or a statement that the program has elsewhere and forgot here."""
    outline = place.outline
    if place.node is place.block[-1] and not isinstance(place.node, JUMPS) and place.parent:
        odds = 0.6 if isinstance(place.parent.node, ast.If) else 0.1
        yield from ((odds, outline.insert(place.last, [place.indent + jump])) for jump in jumps_from(place))
    known = {*place.visible, *outline.functions}
    for other in outline.places:
        if other is not place and other.first == other.last and not other.has_table and _is_an_update(other.node):
            used = other.names
            if known.issuperset(used) and (other.scope is place.scope or len(used) == 1):
                text = outline.text(other.node)
                yield from ((0.08, outline.insert(slot.after, [slot.indent + text])) for slot in slots_beside(place))


def _is_an_update(node: ast.stmt) -> bool:
    if isinstance(node, ast.Assign):
        return isinstance(node.targets[0], ast.Subscript) or isinstance(node.value, ast.Constant | ast.List)
    return isinstance(node, ast.AugAssign) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Call))
