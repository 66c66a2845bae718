"""Small edits of a program in any language, made on its text so that its formatting and comments stay."""

import heapq
import itertools
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from banrye.diagnose.inside.edits.code import Code, Place
from banrye.diagnose.inside.edits.edit import Edit, Idea, together
from banrye.diagnose.inside.edits.expressions import expression_edits
from banrye.diagnose.inside.edits.guards import Guards
from banrye.diagnose.inside.edits.loops import loop_edits
from banrye.diagnose.inside.edits.names import name_edits
from banrye.diagnose.inside.edits.pairs import Pairs
from banrye.diagnose.inside.edits.queues import queue_edits
from banrye.diagnose.inside.edits.statements import COPY_ODDS, copy_edits, statement_edits, updates_in
from banrye.diagnose.inside.edits.ties import tie_edits
from banrye.languages import grammar as g

LEAST_SUSPICION = 0.15  # a wrong constant runs in every case, so coverage says nothing against it
# Edits multiply with a file's statements and names. A solution of 600 lines stays within these bounds.
MOST_PLACES, MOST_OF_A_KIND = 500, 3000
LONGEST_EDIT, EDIT_BYTES, MOST_BYTES = 20_000, 400, 25_000_000
MOST_ALIKE, SAME_CONTEXT, SAME_CHANGE = 8, 0.7, 0.25
NEIGHBOURS = 60  # characters
UNRUN_ODDS = 0.2
Weigh = Callable[[Idea], float]


class Edits:
    def __init__(self, code: Code) -> None:
        self.code = code
        self._pairs = Pairs(code)
        self._guards = Guards(code, self._pairs)
        self._nodes = {(node.start, node.end): (node, place) for place in code.places for node in place.nodes}
        self._found: dict[Place, list[Idea]] = {}
        self._least: dict[Place, float] = {}
        self._updates = updates_in(code)
        self._spent = 0

    def _ideas(self, place: Place, least: float) -> Iterator[Idea]:
        kinds = [expression_edits(place), name_edits(place, self._pairs, least), statement_edits(place, least)]
        kinds += [loop_edits(place), tie_edits(place), queue_edits(place, self._pairs)]
        kinds += [self._guards.edits(place, least), *[copy_edits(place, self._updates)] * (least < COPY_ODDS)]
        return itertools.chain(*(itertools.islice(kind, MOST_OF_A_KIND) for kind in kinds))

    def _at(self, place: Place, least: float) -> list[Idea]:
        """Most of those with lower odds than `least` are left out."""
        if place not in self._found or least < self._least[place]:
            found = self._found[place] = []
            self._least[place] = least
            for each in self._ideas(place, least) if self._spent < MOST_BYTES else ():
                size = sum(len(splice.text) for splice in each.edit)
                self._spent += EDIT_BYTES + min(size, LONGEST_EDIT)
                if size <= LONGEST_EDIT:
                    found.append(each)
        return self._found[place]

    def ranked(
        self, scores: Mapping[int, float] | None = None, least: float = 0.0, weigh: Weigh = lambda _: 1.0
    ) -> list[Edit]:
        """Likeliest first, by the kind of edit and the suspicion on its line.

        A statement with no score did not run, so it changes only along with one like it that did.
        """
        top = max(scores.values(), default=1.0) if scores else 1.0

        def suspicion(place: Place) -> float:
            if scores is None or place.line in scores:
                return LEAST_SUSPICION + ((scores[place.line] if scores else 1) / top) ** 4
            return 0 if place.function or place.parent else 2 * LEAST_SUSPICION

        worth: dict[Edit, float] = {}
        for place in heapq.nlargest(MOST_PLACES, self.code.places, key=suspicion):
            weight = suspicion(place)
            for each in self._at(place, least / weight if weight else UNRUN_ODDS + 2 * least):
                if (odds := each.odds * weigh(each)) * (weight or 1) >= least:
                    worth[each.edit] = max(worth.get(each.edit, 0.0), odds * weight)
        worth |= self._repeated(worth)
        return sorted(filter(worth.__getitem__, worth), key=worth.__getitem__, reverse=True)

    def _repeated(self, worth: dict[Edit, float]) -> dict[Edit, float]:
        """A slip is often copied along with its line, so the same change is also made wherever it can be."""
        source = self.code.source
        groups: dict[tuple[float, str, str], list[Edit]] = defaultdict(list)
        compared: dict[tuple[str, str, str], list[Edit]] = defaultdict(list)
        for edit in worth:
            start, end, text = edit[0]
            if len(edit) > 1 and all(splice.start < splice.end and splice.text for splice in edit):
                olds, news = zip(*((source[splice.start : splice.end], splice.text) for splice in edit))
                groups[SAME_CHANGE, "\0".join(olds), "\0".join(news)].append(edit)
            elif len(edit) == 1 and text:
                old, new = source[start:end], text.strip()
                groups[SAME_CONTEXT if re.fullmatch(r"\d\d+", old) else SAME_CHANGE, old, new].append(edit)
                if (start, end) in self._nodes:
                    node, place = self._nodes[start, end]
                    if node.parent and len(node.parent.text) < 80:
                        context = f"{old} {node.field} {node.parent.text.replace(' ', '')}"
                        groups[SAME_CONTEXT, context, new].append(edit)
                    if node.kind == "identifier" and node.parent and g.sign(node.parent) in g.COMPARISONS:
                        compared[old, node.field, new].append(edit)
                    if place.function:
                        groups[SAME_CHANGE, f"{old} in {place.function.start}", new].append(edit)
        found: dict[Edit, float] = {}
        alike = [(share, edits) for (share, _, _), edits in groups.items()]
        for edits in compared.values():  # such as the two bounds of one axis, or those of two nested loops
            neighbours = ([*pair] for pair in itertools.pairwise(sorted(edits)))
            alike += [(SAME_CHANGE, pair) for pair in neighbours if pair[1][0].start - pair[0][0].end < NEIGHBOURS]
        for share, edits in alike:
            if 1 < len(edits) <= MOST_ALIKE and (joined := together(*edits)):
                found[joined] = max(found.get(joined, 0.0), share * max(map(worth.__getitem__, edits)))
        return found
