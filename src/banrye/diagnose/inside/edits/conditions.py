"""Conditions that may be missing somewhere. Most are ones that the program tests elsewhere, about other variables."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from banrye.diagnose.inside.edits.code import Code, Needs
from banrye.diagnose.inside.edits.expressions import negated
from banrye.diagnose.inside.edits.pairs import Pair, Pairs, is_atom
from banrye.languages import grammar as g
from banrye.languages.splices import instead, spliced
from banrye.languages.syntax import Node

HOLE = "\0"
MOST_ODDS = 1.6
LONGEST = 70  # characters of a test


class Subjects(NamedTuple):
    """What a new condition may be about."""

    singles: dict[str, str]  # with their types
    pairs: list[Pair]
    known: Needs
    node: Node  # where it goes

    @property
    def unpaired(self) -> dict[str, str]:
        return {text: kind for text, kind in self.singles.items() if not any(text in pair for pair in self.pairs)}


class Template(NamedTuple):
    """A test and its opposite, with a numbered hole for each thing that it is about."""

    texts: tuple[str, str]
    holes: tuple[str, ...]  # their types
    needs: Needs  # the other variables in it
    calls: tuple[Node, ...]  # the program's own functions that it calls

    def filled(self, about: Subjects) -> Iterator[str]:
        fillings: list[tuple[str, ...]] = [*about.pairs] if len(self.holes) == 2 else [()]
        if len(self.holes) == 1:
            fillings = [(text,) for text, kind in about.unpaired.items() if kind == self.holes[0]]
        for names, text in itertools.product(fillings, self.texts):
            for number, name in enumerate(names):
                text = text.replace(f"{HOLE}{number}", name)
            yield text


class Conditions:
    def __init__(self, code: Code, pairs: Pairs) -> None:
        self.code, self.pairs, self.toolkit = code, pairs, code.toolkit
        self.templates: dict[Template, float] = {}
        for place in code.places:
            if place.nodes and place.node.kind != "for_statement" and (test := g.condition(place.node)):
                for simple in g.simple_tests(test):
                    self._add(simple, 1.0)
            for node in place.nodes:
                if node.kind in g.WRITES and node.parts[0].kind in g.LOOKUPS:
                    self._add_written(node)

    def _add_written(self, write: Node) -> None:
        """What is set somewhere, such as a flag or a count, may have to be asked about."""
        target, value, toolkit = write.parts[0], write.parts[-1].text, self.toolkit
        if write.parts[-1].kind in ("true", "false"):
            self._add(target, 1.0)
        elif self.code.is_number(target) and g.sign(write) == "=" and value.lstrip("-").isdecimal():
            self._add(target, 0.7, (f" {toolkit.EQUAL} {value}", f" {toolkit.UNEQUAL} {value}"))
        elif self.code.is_number(target):
            self._add(target, 0.7 if g.sign(write) in ("-=", "--") else 0.4, (" > 0", " <= 0"))
            if not toolkit.typed:
                self._add(target, 0.4)

    def _add(self, test: Node, odds: float, endings: tuple[str, str] | None = None) -> None:
        code = self.code
        if len(test.text) > LONGEST or "\n" in test.text or any(test.find("this", *g.WRITES)):
            return
        atoms = [node for node in test.walk() if is_atom(node) and code.variable(g.root(node)) and node is not test]
        indexes = {node.text: node for node in atoms if _is_index(node) and code.is_number(node)}
        records = {node.text: node for node in atoms if is_record(node) and code.type_of(node)}
        choices: list[tuple[str, ...]] = [*self.pairs.among(atoms)[:1], *((text,) for text in records)]
        choices += [tuple(indexes)] * (len(indexes) == 1) + [()] * (not indexes or len(code.needs(test)) <= 2)
        for holes in choices:
            template = self._template(test, [node for node in atoms if node.text in holes], holes, endings)
            # A test that the program makes again and again is likelier to be forgotten once.
            self.templates[template] = min(MOST_ODDS, max(odds, self.templates.get(template, 0) + 0.2 * odds))

    def _template(
        self, test: Node, cut: list[Node], holes: tuple[str, ...], endings: tuple[str, str] | None
    ) -> Template:
        code = self.code
        types = {node.text: code.type_of(node) for node in reversed(cut)}
        cut = [node for node in cut if not any(each in cut for each in node.ancestors())]
        gaps = [instead(node, f"{HOLE}{holes.index(node.text)}") for node in cut]
        text = spliced(code.source, gaps, test.start, test.end)
        one, other = sorted([text + ending for ending in endings] if endings else [text, negated(code, test, text)])
        kept = (
            leaf for leaf in test.find("identifier") if not any(each.start <= leaf.start < each.end for each in cut)
        )
        calls = filter(None, (code.functions.get(g.callee(call).text) for call in test.find(*g.CALLS)))
        return Template((one, other), tuple(map(types.__getitem__, holes)), code.needs(*kept), tuple(calls))

    def about(self, subjects: Subjects, weight: float, least: float) -> Iterator[tuple[float, str]]:
        """Each with its odds times `weight`, if those reach `least`."""
        if weight * MOST_ODDS > least:
            for odds, text in itertools.chain(self._borrowed(subjects, least / weight), self._made_up(subjects)):
                if weight * odds >= least:
                    yield weight * odds, text

    def _borrowed(self, about: Subjects, least: float) -> Iterator[tuple[float, str]]:
        for template, odds in self.templates.items():
            fits = odds >= least and template.needs <= about.known
            if fits and all(self.toolkit.can_call(each, about.node) for each in template.calls):
                is_related = template.holes or any(name in about.singles for name, _ in template.needs)
                share = 1 if is_related else 0.15 if about.singles else 0.4
                yield from ((share * odds, text) for text in template.filled(about))

    def _made_up(self, about: Subjects) -> Iterator[tuple[float, str]]:
        for cell, other in itertools.product(about.pairs, self.pairs.usable(about.known) if about.pairs else ()):
            if not {*cell} & {*other} and not other[0].startswith("d"):  # `dr` and `dc` are a direction, and no cell
                yield from ((0.8, text) for text in self.toolkit.same_cell(cell, other))
        plain = [name for name, kind in about.unpaired.items() if kind == "int" and name.isidentifier()]
        others = sorted(name for name, kind in about.known if kind == "int")
        for name, sign in itertools.product(plain, (self.toolkit.EQUAL, self.toolkit.UNEQUAL)):
            yield from ((0.5, f"{name} {sign} {number}") for number in (0, -1))
            yield from ((0.08, f"{name} {sign} {other}") for other in others if other != name)


def _is_index(node: Node) -> bool:
    is_listed = node.parent is not None and node.parent.kind in (*g.ARGUMENTS, "subscript_argument_list")
    return is_listed or node.field in ("index", "subscript")


def is_record(node: Node) -> bool:
    """Whether a field of it is read here, by name or by a fixed index."""
    around = node.parent
    if not around or around.kind not in g.LOOKUPS or around.parts[0] is not node or around.field == "function":
        return False
    return around.kind in g.MEMBERS or g.key(around).kind in g.INTEGERS
