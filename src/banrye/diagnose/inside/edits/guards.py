"""Edits that add a condition: to a test, around a statement, or as an early way out."""

import re
from collections import defaultdict
from collections.abc import Iterator

from banrye.diagnose.inside.edits.code import Code, Place, Slot
from banrye.diagnose.inside.edits.conditions import Conditions, Subjects, is_record
from banrye.diagnose.inside.edits.edit import Idea, idea
from banrye.diagnose.inside.edits.pairs import Pair, Pairs
from banrye.diagnose.inside.edits.statements import READS_INPUT, put
from banrye.languages import grammar as g
from banrye.languages.splices import instead
from banrye.languages.syntax import Node


class Guards:
    def __init__(self, code: Code, pairs: Pairs) -> None:
        self.code, self.pairs, self.toolkit = code, pairs, code.toolkit
        self.conditions = Conditions(code, pairs)
        self._read: dict[Node | None, set[str]] = defaultdict(set)  # from the input, by block
        for place in code.places:
            if place.node.line == place.node.last_line and READS_INPUT.search(place.node.text):
                self._read[place.node.parent].update(place.stored)

    def edits(self, place: Place, least: float) -> Iterator[Idea]:
        node = place.node
        if not place.nodes:
            return
        if (test := g.condition(node)) and test.kind != "true" and node.kind != "for_statement":
            yield from self._longer_tests(place, test, least)
        elif place.is_movable and node.kind == "expression_statement" and not place.stored:
            for odds, added in self.conditions.about(self._mentioned(place), 0.08, least):
                guarded = self.toolkit.guarded(added, node.text, place.indent, self.code.step)
                yield idea(odds, "condition", instead(node, guarded))
        for slot in place.slots:
            yield from self._early_exits(place, slot, least)

    def _mentioned(self, place: Place) -> Subjects:
        code, known = self.code, place.known_at(place.node.start)
        atoms = [node for node in self.pairs.atoms[place] if code.needs(node) <= known]
        singles = {node.text: code.type_of(node) for node in atoms if node.kind == "identifier" or is_record(node)}
        return Subjects(singles, self.pairs.among(atoms), known, place.node)

    def _longer_tests(self, place: Place, test: Node, least: float) -> Iterator[Idea]:
        """A test that skips something mostly lacks a case, and any other a limit."""
        both, either, about = self.toolkit.AND, self.toolkit.OR, self._mentioned(place)
        body = g.bodies(place.node)[0]
        skips = any(each.kind in g.JUMPS for each in (body.parts[:1] if body.kind in g.BLOCKS else [body]))
        text = f"({test.text})" if g.sign(test) in g.OR or test.kind in g.TERNARIES else test.text
        for odds, added in self.conditions.about(about, 0.1 if skips else 0.3, least):
            grouped = f"({added})" if f" {either} " in added else added
            yield idea(odds, "condition", instead(test, f"{text} {both} {grouped}"))
        for odds, added in self.conditions.about(about, 0.3 if skips else 0.06, least):
            yield idea(odds, "condition", instead(test, f"{test.text} {either} {added}"))

    def _just_set(self, place: Place, slot: Slot) -> list[str] | None:
        """By the statement before the slot, or by the loop or call that it starts. None if it starts another block."""
        parent, code = place.parent, self.code
        if slot.position >= place.node.end:
            # Of a loop, what it was to find: it may have found nothing.
            within = (code.place_of[each] for each in place.node.walk() if each in code.place_of)
            names = [name for each in within for name in each.stored]
            command = self._read[place.node.parent] if place.in_loop else set()
            if command.isdisjoint(names):
                return names
            # One command is often read by several statements, and the rest of it must not be skipped.
            is_all_read = not any(
                READS_INPUT.search(each.text) for each in place.siblings if each.start > slot.position
            )
            return sorted({*names, *command}) if is_all_read else names
        if parent and parent.node.kind in g.LOOPS:
            return parent.stored + (parent.parent.stored if parent.parent else [])
        if place.function and not parent:
            return [
                each.name for each in code.variables if each.scope is place.function and each.start <= slot.position
            ]
        return None

    def _early_exits(self, place: Place, slot: Slot, least: float) -> Iterator[Idea]:
        """Skip or stop as soon as the variables are known."""
        if (names := self._just_set(place, slot)) is None:
            return
        known = place.known_at(slot.position)
        types = dict(known)
        singles = {name: types[name] for name in names if name in types}
        pairs = [pair for pair in self.pairs.usable(known) if _is_about(pair, singles)]
        about = Subjects(singles, pairs, known, place.node)
        for jump in place.jumps:
            for odds, test in self.conditions.about(about, self._odds(place, jump, singles), least):
                guarded = self.toolkit.guarded(test, jump, slot.indent, self.code.step)
                yield idea(odds, "condition", put(slot, guarded))

    def _odds(self, place: Place, jump: str, names: dict[str, str]) -> float:
        if not place.in_loop:
            return 0.3 * bool(names)
        if not names:  # the game may have to end early
            in_main_loop = place.parent and place.parent.node.kind in g.LOOPS and not place.parent.in_loop
            return 0.5 if in_main_loop and jump.startswith("break") else 0
        if jump.startswith("continue"):  # a command in the input may be about a piece that has gone
            return 1.5 if names.keys() & self._read[place.node.parent] else 0.3
        return 0.1 if jump.startswith("break") else 0.03


def _is_about(pair: Pair, names: dict[str, str]) -> bool:
    return pair[0] in names or re.split(r"[.\[]", pair[1])[0] in names
