"""Small edits of a Python program, made on its text so that its formatting and comments stay."""

import heapq
import itertools
from collections.abc import Mapping

from banrye.diagnose.inside.edits.expressions import expression_edits
from banrye.diagnose.inside.edits.guards import Guards
from banrye.diagnose.inside.edits.outline import Edit, Outline
from banrye.diagnose.inside.edits.statements import statement_edits

__all__ = ["Edit", "ranked_edits"]

LEAST_SUSPICION = 0.08  # a wrong constant runs in every case, so coverage says nothing against it
# Edits multiply with a file's statements and names. A solution of 600 lines stays within these bounds.
MOST_PLACES, MOST_OF_A_KIND = 500, 3000
LONGEST_EDIT, EDIT_BYTES, MOST_BYTES = 20_000, 200, 25_000_000


def ranked_edits(code: str, scores: Mapping[int, float], *, guarded: bool = True) -> list[Edit]:
    """Likeliest first, by the kind of edit and the suspicion on its line. A line with no score is left alone."""
    outline = Outline(code)
    top = max(scores.values(), default=1.0)
    suspicion = {line: LEAST_SUSPICION + (score / top) ** 3 for line, score in scores.items()}
    kinds = [expression_edits, statement_edits, *([Guards(outline).edits] if guarded else [])]
    worth: dict[Edit, float] = {}
    places = [place for place in outline.places if place.node.lineno in suspicion]
    spent = 0
    for place in heapq.nlargest(MOST_PLACES, places, key=lambda place: suspicion[place.node.lineno]):
        for odds, edit in itertools.chain(*(itertools.islice(kind(place), MOST_OF_A_KIND) for kind in kinds)):
            size = sum(map(len, edit.lines))
            spent += EDIT_BYTES + min(size, LONGEST_EDIT)
            if size <= LONGEST_EDIT:
                worth[edit] = max(worth.get(edit, 0.0), odds * suspicion[place.node.lineno])
        if spent > MOST_BYTES:
            break
    return sorted(worth, key=worth.__getitem__, reverse=True)
