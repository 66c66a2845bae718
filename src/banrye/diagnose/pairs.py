"""Two mistakes that overlap hide each other's answers, so they have to be played together."""

import sys
from itertools import combinations
from typing import Any

from banrye.core.findings import Match
from banrye.core.game import UNDEFINED, Hang, Rules
from banrye.core.inputs import Case
from banrye.core.problem import Problem
from banrye.diagnose.evidence import FEWEST_ALIKE, Cases, Evidence, share, size

RIVALS = 6
CASES = 14
LEAST_ALIKE = 0.85  # among so many pairs one fits loosely by chance, so the fit must be close
MOST_STEPS = 200_000


def compose(problem: Problem, *names: str) -> Rules | None:
    """Where both override one decider, the first wins. None if one is built on the other."""
    try:
        return type("Both", tuple(problem.mistakes[name].rules for name in names), {})
    except TypeError:
        return None


def bounded_outcome(rules: Rules, case: Case) -> str:
    """Nobody wrote this combination, so it may loop where neither mistake does, and need not `tick`."""
    steps = 0

    def count_step(*_: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > MOST_STEPS:
            raise Hang
        return count_step

    before = sys.gettrace()
    sys.settrace(count_step)
    try:
        outcome = rules(case).outcome()
    except Exception:  # ...or break what the other one counts on
        return UNDEFINED
    finally:
        sys.settrace(before)
    return UNDEFINED if steps > MOST_STEPS else outcome


def match_pair(evidence: Evidence, names: list[str], known: list[Match]) -> list[Match] | None:
    """The best pair: one that holds the `known` mistake, or else one that fits exactly where that does not."""
    first = known[0].ids[0] if known else None
    left = evidence.failed & ~(evidence.alike[first] | evidence.undefined[first]) if first else evidence.failed
    if size(left) < FEWEST_ALIKE:
        return None
    pairs = []
    if first:
        for other in rivals(evidence, [name for name in names if name not in known[0].ids], left):
            if second := adds_to(evidence, first, other, LEAST_ALIKE):
                pairs.append([known[0], second])
    if not pairs:
        least = 1.0 if known else LEAST_ALIKE
        for one, other in combinations(rivals(evidence, names, evidence.failed), 2):
            if (second := adds_to(evidence, one, other, least)) and (base := adds_to(evidence, other, one, least)):
                pairs.append([base, second])
    return max(pairs, key=lambda pair: sum(match.alike / match.cases for match in pair), default=None)


def rivals(evidence: Evidence, names: list[str], failures: Cases) -> list[str]:
    """Those that show on many of these failures, and seldom where the program is right."""

    def promise(name: str) -> float:
        shows = evidence.shows[name]
        return (size(shows & failures) + size(evidence.alike[name] & failures)) * share(evidence.failed, shows) ** 3

    return sorted(filter(promise, names), key=promise, reverse=True)[:RIVALS]


def adds_to(evidence: Evidence, base: str, added: str, least: float) -> Match | None:
    """The evidence for `added`, from the cases on which `base` alone does not give the program's result."""
    if share(evidence.shows[base] | evidence.shows[added], evidence.failed) < 0.8:
        return None
    explained = evidence.alike[base] | evidence.undefined[base] | (~evidence.failed & ~evidence.shows[base])
    # Where `added` should show and the program is right, the other mistake must be what hides it.
    hidden = evidence.shows[added] & ~evidence.undefined[added] & ~evidence.failed
    for both in filter(None, (compose(evidence.problem, base, added), compose(evidence.problem, added, base))):
        fit = agreement(evidence, both, evidence.ran & ~explained, least)
        if fit and fit[0] >= FEWEST_ALIKE and agreement(evidence, both, hidden, least):
            return Match((added,), *fit, by_answer=True)
    return None


def agreement(evidence: Evidence, rules: Rules, cases: Cases, least: float) -> tuple[int, int] | None:
    """On how many of a sample of the cases the program acts like these rules, and of how many; None if too few."""
    trials = evidence.lightest_first(cases)
    trials = trials[:: max(len(trials) // CASES, 1)]
    alike = unlike = 0
    for trial in trials:
        outcome = bounded_outcome(rules, evidence.problem.case(trial.test))
        alike += trial.acts_like(outcome, evidence.problem)
        unlike += outcome != UNDEFINED and not trial.acts_like(outcome, evidence.problem)
        if unlike > (1 - least) * len(trials):
            return None
    return (alike, alike + unlike) if alike >= least * (alike + unlike) else None
