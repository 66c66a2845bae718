"""Small edits of a Python program, made on its text so that its formatting and comments stay."""

import itertools
from collections.abc import Mapping

from banrye.diagnose.inside.edits.expressions import expression_edits
from banrye.diagnose.inside.edits.guards import Guards
from banrye.diagnose.inside.edits.outline import Edit, Outline
from banrye.diagnose.inside.edits.statements import statement_edits

__all__ = ["Edit", "ranked_edits"]

LEAST_SUSPICION = 0.08  # a wrong constant runs in every case, so coverage says nothing against it


def ranked_edits(code: str, scores: Mapping[int, float], *, guarded: bool = True) -> list[Edit]:
    """Likeliest first, by the kind of edit and the suspicion on its line. A line with no score is left alone."""
    outline = Outline(code)
    top = max(scores.values(), default=1.0)
    suspicion = {line: LEAST_SUSPICION + (score / top) ** 3 for line, score in scores.items()}
    kinds = [expression_edits, statement_edits, *([Guards(outline).edits] if guarded else [])]
    worth: dict[Edit, float] = {}
    for place in outline.places:
        if weight := suspicion.get(place.node.lineno):
            for odds, edit in itertools.chain(*(kind(place) for kind in kinds)):
                worth[edit] = max(worth.get(edit, 0.0), odds * weight)
    return sorted(worth, key=worth.__getitem__, reverse=True)
