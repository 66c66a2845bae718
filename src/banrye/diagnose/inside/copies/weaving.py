"""Writes a copy's text: each edit goes in as an alternative to a statement or a value, beside the probe's calls."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from banrye.diagnose.inside.copies.probing import Probing
from banrye.diagnose.inside.edits.code import Code, Place, is_written
from banrye.diagnose.inside.edits.edit import Edit
from banrye.diagnose.inside.edits.pairs import is_atom
from banrye.languages import grammar as g
from banrye.languages.splices import Splice, Wrapping, spliced
from banrye.languages.syntax import Node
from banrye.languages.toolkit import Probed

MOST_AT_A_SITE, MOST_PICKS = 150, 60
CHARACTERS_EACH = 40  # on average, so that long variants do not make a build slow
LONGEST_VARIANT = 2500
LOOKED_THROUGH = 4  # edits for each variant
_LOOP = re.compile(r"\bwhile\s*\(|\bfor\s*\([^;(){}]*;(?!\s*;)")  # in a variant, which must take steps too
_TAG = "/*\x02{}*/"  # on each line that an error may name, and that some variants are to blame for


class Site(NamedTuple):
    """Where one of several texts runs: a value, whole statements, or the gap between two."""

    start: int
    end: int
    node: Node  # for a gap, the statement beside it
    is_value: bool


class Picks(NamedTuple):
    """What switches an edit on."""

    text: str
    is_early: bool  # it acts before `main`, so it needs a run of its own


Variant = tuple[Site, str]


class Weaver:
    def __init__(self, code: Code, watch: bool) -> None:
        assert isinstance(code.toolkit, Probed)
        self.code, self.toolkit, self.watch = code, code.toolkit, watch and code.toolkit.watches
        self._probing = Probing(code, self.toolkit)
        self.branches, self.watched = self._probing.branches, self._probing.watched
        places = self._probing.places
        self._sites = {site.node: site for place in places for site in self._sites_of(place)}
        self._gaps = {at: Site(at, at, each.node, False) for each in places for at, *_ in each.slots}
        self._variants: dict[Site, dict[str, int]] = {}
        self._numbers: dict[Site, int] = {}
        self._refused: set[Variant] = set()
        self._lines: dict[int, list[Variant]] = {}
        self._function_around = cache(g.function_around)
        self._site_around, self._split = cache(self._innermost_site), cache(self._variants_of)

    def _sites_of(self, place: Place) -> Iterator[Site]:
        node = place.node
        if self._probing.can_wrap(place):
            yield Site(node.start, node.end, node, False)
        steps = [each for each in node.children if each.field in ("update", "increment") and each.kind in g.WRITES]
        declared = (each.child("value") for each in place.nodes if each.kind in g.DECLARATORS)
        items = node.child("right", "value") if node.kind != "for_range_loop" else None  # an array would lose its size
        waiting = [*filter(None, (g.condition(node), items, *declared)), *steps]
        while place.nodes and waiting:
            value = waiting.pop()
            if value.kind in ("initializer_list", "array_initializer", "argument_list"):
                waiting += value.parts
            elif value.kind not in ("lambda_expression", "initializer_pair", *g.DECLARATIONS):
                yield Site(value.start, value.end, value, True)
        if self.toolkit.typed:  # a variant of a small part is quicker to compile than one of the whole statement
            yield from (Site(each.start, each.end, each, True) for each in place.nodes if self._is_operand(each))

    def _is_operand(self, node: Node) -> bool:
        """A comparison, or a number that is only read. Brackets around one change nothing, whatever the edit."""
        around = node.parent
        if not around or is_written(node) or g.sign(node) in g.COMPARISONS:
            return bool(around and g.is_logic(around))
        is_read = around.kind in (*g.BINARIES, *g.WRITES, "subscript_argument_list") or node.field == "index"
        return is_read and (is_atom(node) or node.kind in g.INTEGERS) and self.code.type_of(node) == "int"

    def _innermost_site(self, start: int, end: int) -> Site | None:
        node: Node | None = self.code.tree
        found = None
        while node:
            found = self._sites.get(node, found)
            node = next((each for each in node.children if each.start <= start and end <= each.end), None)
        return found

    def _variants_of(self, edit: Edit) -> list[Variant] | None:
        """The text that it gives each site. None if a part of it lies in none."""
        groups: dict[Site, list[Splice]] = {}
        for splice in edit:
            is_new = splice.start == splice.end and splice.text.startswith("\n")
            if not (site := self._gaps.get(splice.start) if is_new else self._site_around(splice.start, splice.end)):
                return None
            groups.setdefault(site, []).append(splice)
        variants, outer = [], None
        for site in sorted(groups, key=lambda site: (site.start, site.start < site.end, -site.end)):
            if outer and outer.start <= site.start < outer.end:
                groups[outer] += groups.pop(site)
            else:
                outer = site
        for site, splices in groups.items():
            variants.append((site, spliced(self.code.source, splices, site.start, site.end).strip()))
        return variants

    def choose(self, edits: Sequence[Edit], most: int) -> list[Edit]:
        """Take the first edits that fit, in place of those before, and give them."""
        self._variants, count, sizes, chosen = {}, 0, Counter[Node | None](), list[Edit]()
        for edit in edits[: LOOKED_THROUGH * most]:
            if count >= most or sizes.total() > CHARACTERS_EACH * most:
                break
            new = [variant for variant in self._split(edit) or () if not self._holds(variant)]
            if any(len(text) > LONGEST_VARIANT or (site, text) in self._refused for site, text in new):
                continue
            functions = [self._function_around(site.node) for site, _ in new]
            is_crowded = any(len(self._variants.get(site, ())) == MOST_AT_A_SITE for site, _ in new)
            if is_crowded or any(sizes[each] > self.toolkit.LONGEST_FUNCTION for each in functions):
                continue
            chosen.append(edit)
            for (site, text), function in zip(new, functions):
                texts = self._variants.setdefault(site, {})
                texts[text], count = len(texts) + 1, count + 1
                sizes[function] += len(text) + 15
        return chosen

    def _holds(self, variant: Variant) -> bool:
        return variant[1] in self._variants.get(variant[0], ())

    def picks(self, edit: Edit) -> Picks | None:
        """None if it is not in the text."""
        variants = self._split(edit)
        if not variants or len(variants) > MOST_PICKS or not all(map(self._holds, variants)):
            return None
        text = "".join(f" {self._numbers[site]} {self._variants[site][text]}" for site, text in variants)
        return Picks(text, not all(self._function_around(site.node) for site, _ in variants))

    def drop(self, lines: Iterable[int], *, widely: bool, everything: bool) -> bool:
        """Leave out what the compiler refused on these lines. False if nothing is left to leave out.

        GCC tells of an unknown name only once in a function, so `widely` leaves out all of that function's.
        For an error on no variant's line, the watching goes first, and then every edit.
        """
        refused = {variant for line in lines for variant in self._lines.get(line, ())}
        self._refused |= refused
        if widely:
            functions = {self._function_around(site.node) for site, _ in refused}
            sites = (site for site in self._variants if self._function_around(site.node) in functions)
            refused = {(site, text) for site in sites for text in self._variants[site]}
        for site, text in refused:
            del self._variants[site][text]
        had_more = self.watch or any(self._variants.values())
        if everything or not (refused or self.watch):
            self._variants = {}
        self.watch &= bool(refused) and not everything
        return bool(refused) or had_more

    def text(self) -> str:
        wrapping = Wrapping()
        tagged: list[list[Variant]] = []
        self.toolkit.prepare(self.code.tree, wrapping, self.watch)
        self._probing.add_outer(wrapping, self.watch)
        self._numbers = {site: number for number, site in enumerate(self._variants)}
        for site, texts in self._variants.items():
            if texts:
                self._switch(wrapping, site, texts, tagged)
        self._probing.add_inner(wrapping)
        text = spliced(self.code.source, wrapping.splices())
        self._lines, line = {}, 1
        for at, piece in enumerate(text.split("/*\x02")):
            if at:
                variants = tagged[int(piece.partition("*")[0])]
                more = variants[0][1].count("\n") if len(variants) == 1 else 0
                self._lines |= dict.fromkeys(range(line, line + more + 1), variants)
            line += piece.count("\n")
        return text.replace("\x02", "")

    def _switch(self, wrapping: Wrapping, site: Site, texts: dict[str, int], tagged: list[list[Variant]]) -> None:
        def tag(*blamed: str) -> str:
            tagged.append([(site, text) for text in blamed])
            return _TAG.format(len(tagged) - 1)

        pick, counted = self.toolkit.pick(self._numbers[site]), rf"\g<0>{self.toolkit.hit(0)} && "
        variants = [(number, tag(text) + _LOOP.sub(counted, text)) for text, number in texts.items()]
        if site.is_value:
            before = self.toolkit.discarding() * (site.node.field in ("update", "increment"))
            chosen = _chosen(pick, variants, "\n({})", "({} ? {} : {})")
            wrapping.wrap(site.node, f"{before}(\n{tag(*texts)}{pick} == 0 ? (", f") : {chosen}\n)")
            return
        switched = " " + _chosen(pick, variants, "\n{{ {} }}", "if ({}) {} else {}") + "\n"
        if site.start < site.end:
            wrapping.wrap(site.node, f"if ({pick} == 0) {{ ", f" }} else{switched}")
        else:
            if site.start == site.node.end and site.node.kind in (*g.IFS, *g.LOOPS):
                wrapping.wrap(site.node, "if (1 > 0) { ", " }")  # or javac may find the gap unreachable
            wrapping.insert(site.start, f"; if ({pick} != 0) {{{switched}}}")


def _chosen(pick: str, variants: list[tuple[int, str]], one: str, either: str) -> str:
    """By halves: GCC takes seconds over a chain of a hundred conditions."""
    if len(variants) == 1:
        return one.format(variants[0][1])
    lower, upper = variants[: len(variants) // 2], variants[len(variants) // 2 :]
    return either.format(f"{pick} < {upper[0][0]}", *(_chosen(pick, half, one, either) for half in (lower, upper)))
