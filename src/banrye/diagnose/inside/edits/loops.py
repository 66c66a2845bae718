"""Edits of a whole loop: turn it round, swap it with the one inside, or split it in two."""

import re
from collections.abc import Iterator

from banrye.diagnose.inside.edits.code import Place
from banrye.diagnose.inside.edits.edit import Idea, idea
from banrye.languages import grammar as g
from banrye.languages.splices import Splice, instead
from banrye.languages.syntax import Node

_COUNTS_UP = re.compile(r"(\w+)\s*=\s*([^;,]+);\s*\1\s*(<=?)\s*([^;&|]+);\s*(?:\1\+\+|\+\+\1)\s*\)")
_COUNTS_DOWN = re.compile(r"(\w+)\s*=\s*([^;,]+);\s*\1\s*(>=?)\s*([^;&|]+);\s*(?:\1--|--\1)\s*\)")


def loop_edits(place: Place) -> Iterator[Idea]:
    node = place.node
    if place.is_broken or node.kind not in g.LOOPS:
        return
    yield from _swapped_loops(place)
    yield from _reversed_loop(place)
    yield from _split_loop(place)
    if node.kind == "for_range_loop" and (item := node.child("type")) and "&" not in _head(node).text:
        yield idea(0.4, "name", instead(item, f"{item.text}&"))  # it may be changing a copy


def _swapped_loops(place: Place) -> Iterator[Idea]:
    loop = place.node
    body = loop.child("body") or loop
    inner = body if body.kind in g.LOOPS else next(iter(body.parts), body)
    if loop.kind == inner.kind and loop.kind not in ("while_statement", "do_statement"):
        one, other = _head(loop), _head(inner)
        is_alone = inner is body or len(body.parts) == 1 or place.code.toolkit.indents
        if is_alone and not any(re.search(rf"\b{name}\b", other.text) for name in place.stored):
            yield idea(0.7, "order", one._replace(text=other.text), other._replace(text=one.text))


def _reversed_loop(place: Place) -> Iterator[Idea]:
    loop = place.node
    test, step = loop.child("condition"), loop.child("update", "increment")
    if not (test and step):
        return
    head = place.code.source, loop.start, _head(loop).end
    if found := _COUNTS_UP.search(*head) or _COUNTS_DOWN.search(*head):
        name, first, sign, bound = (each.strip() for each in found.groups())
        last = bound + {"<": " - 1", ">": " + 1"}.get(sign, "")
        turned, stepped = (f"{name} >= {first}", "--") if sign[0] == "<" else (f"{name} <= {first}", "++")
        yield idea(0.15, "order", Splice(*found.span(2), last), instead(test, turned), instead(step, name + stepped))


def _head(loop: Node) -> Splice:
    end = [each for each in loop.children if each.kind in (")", ":")][-1].end
    return Splice(loop.start, end, loop.source[loop.start : end])


def _split_loop(place: Place) -> Iterator[Idea]:
    """All must have moved before any is dealt with, so the rest of the body gets a loop of its own."""
    code, loop = place.code, place.node
    body = loop.child("body")
    if not (body and place.is_movable and place.starts_line) or loop.kind in ("while_statement", "do_statement"):
        return
    steps = [code.place_of[each] for each in body.parts if each in code.place_of]
    head = f"{place.indent}{_head(loop).text}"
    again = head if code.toolkit.indents else f"{place.indent}}}\n{head} {{"
    for step in steps[1:]:
        start = step.node.start
        read = (code.variable(node) for node in body.find("identifier") if node.start >= start)
        needs_the_first_part = any(each and body.start <= each.node.start < start for each in read)
        if step.starts_line and step.indent and not needs_the_first_part:
            yield idea(0.3, "statement", Splice(start - len(step.indent), start, f"{again}\n{step.indent}"))
