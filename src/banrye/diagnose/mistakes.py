"""Which listed mistakes does the program act like? One case never decides: other mistakes often share its answer."""

from math import log

from banrye.diagnose.evidence import FEWEST_ALIKE, Cases, Evidence, share, size
from banrye.diagnose.pairs import match_pair
from banrye.findings import Match

# Set on planted mistakes, and on the real submissions of the tuning half of the people.
LEAST_ALIKE = 0.6  # of the cases on which it fails where the mistake does, the share with the very same result
MOST_REFUTING = 0.15  # of the cases that show the mistake, the share that the program may still get right
LEAST_SURPRISE = 4.0  # how unlikely the agreement must be by chance, as a log-likelihood ratio
MOST_BACKGROUND = 0.5  # the share of similar cases, where the mistake does not show, that may fail as well


def match_mistakes(evidence: Evidence, names: list[str]) -> list[Match]:
    """Best first. Each needs evidence of its own, beyond what the earlier ones account for."""
    names = [name for name in names if not is_refuted(evidence, name)]
    matches: list[Match] = []
    touched: Cases = 0
    while scores := {name: score for name in names if (score := support(evidence, name, touched))}:
        best = max(scores, key=scores.__getitem__)
        tied = tuple(name for name in scores if scores[name] == scores[best])
        matches.append(describe(evidence, tied, touched))
        touched |= evidence.shows[best]
        names = [name for name in names if name not in tied]
    matches = [match for match in matches if not is_overshadowed(evidence, match, matches)]
    return (match_pair(evidence, names, matches) if len(matches) < 2 else None) or matches


def is_refuted(evidence: Evidence, name: str) -> bool:
    defined = evidence.shows[name] & ~evidence.undefined[name]
    return (
        share(~evidence.failed, defined) > MOST_REFUTING or size(evidence.shows[name] & evidence.failed) < FEWEST_ALIKE
    )


def support(evidence: Evidence, name: str, touched: Cases) -> float:
    """How well the mistake accounts for the failures outside `touched`; 0 if too poorly to name it."""
    shows = evidence.shows[name] & ~touched
    defined = shows & ~evidence.undefined[name]
    failing = size(shows & evidence.failed)
    if size(defined) < FEWEST_ALIKE:  # there are no answers to compare, so it must fail on just those cases
        elsewhere = size(evidence.failed & ~touched & ~shows)
        return failing**2 / size(shows) if failing >= max(FEWEST_ALIKE, 0.9 * size(shows), 2 * elsewhere) else 0
    alike = size(evidence.alike[name] & defined)
    if alike < max(FEWEST_ALIKE, LEAST_ALIKE * size(defined)):
        return 0
    if surprise(alike, size(defined), evidence.chance(name)) < LEAST_SURPRISE:
        return 0
    stranded = shows & ~defined
    agreeing = alike + size(stranded & evidence.failed) / 2
    return agreeing**3 / (size(defined) + size(stranded) / 2) ** 2


def surprise(alike: int, cases: int, chance: float) -> float:
    rate = alike / cases
    if rate <= chance:
        return 0
    return alike * log(rate / chance) + ((cases - alike) * log((1 - rate) / (1 - chance)) if rate < 1 else 0)


def describe(evidence: Evidence, ids: tuple[str, ...], touched: Cases) -> Match:
    shows = evidence.shows[ids[0]] & ~touched
    defined = shows & ~evidence.undefined[ids[0]]
    if size(defined) < FEWEST_ALIKE:
        return Match(ids, size(shows & evidence.failed), size(shows), by_answer=False)
    return Match(ids, size(evidence.alike[ids[0]] & defined), size(defined), by_answer=True)


def is_overshadowed(evidence: Evidence, match: Match, matches: list[Match]) -> bool:
    """Whether cases of the same kind fail even where no named mistake shows. Then a broader bug is likelier."""
    similar = evidence.ran
    for other in matches:
        similar &= ~evidence.shows[other.ids[0]]
    for holds in evidence.holds.values():
        if share(holds, evidence.shows[match.ids[0]]) >= 0.9:
            similar &= holds
    return size(similar) >= FEWEST_ALIKE and share(evidence.failed, similar) > MOST_BACKGROUND
