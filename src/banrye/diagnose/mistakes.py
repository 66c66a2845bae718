"""Which listed mistakes does the program act like? Never decided on one case."""

from banrye.diagnose.evidence import Cases, Evidence, size
from banrye.findings import Match

FEWEST_ALIKE = 6
MOST_REFUTING = 0.15  # of the cases that show a mistake, the share that its holder may still get right


def match_mistakes(evidence: Evidence, candidates: list[str]) -> list[Match]:
    """Best first. Each later one needs evidence of its own, on cases that the earlier ones do not touch."""
    matches: list[Match] = []
    touched: Cases = 0
    while scores := {name: score for name in candidates if (score := support(evidence, name, touched))}:
        best = max(scores, key=scores.__getitem__)
        tied = tuple(name for name in scores if scores[name] == scores[best])
        defined = evidence.shows[best] & ~evidence.undefined[best] & ~touched
        if size(defined) >= FEWEST_ALIKE:
            matches.append(Match(tied, size(evidence.alike[best] & defined), size(defined), by_answer=True))
        else:
            shows = evidence.shows[best] & ~touched
            matches.append(Match(tied, size(shows & evidence.failed), size(shows), by_answer=False))
        touched |= evidence.shows[best]
        candidates = [name for name in candidates if name not in tied]
    return matches


def support(evidence: Evidence, mistake: str, touched: Cases) -> float:
    shows = evidence.shows[mistake] & ~touched
    defined = shows & ~evidence.undefined[mistake]
    alike, refuting = size(evidence.alike[mistake] & defined), size(defined & ~evidence.failed)
    if refuting > MOST_REFUTING * size(defined):
        return 0
    if size(defined) < FEWEST_ALIKE:
        failing, rest = size(shows & evidence.failed), evidence.failed & ~touched & ~shows
        return failing if failing >= max(FEWEST_ALIKE, 0.9 * size(shows), 2 * size(rest)) else 0
    if alike < max(FEWEST_ALIKE, 0.6 * size(defined)):
        return 0
    return alike * alike / size(defined) - refuting
