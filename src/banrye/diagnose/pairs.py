"""Two mistakes that overlap hide each other's answers, so they have to be played together."""

import sys
from itertools import combinations
from typing import Any

from banrye.diagnose.evidence import FEWEST_ALIKE, Evidence, share, size
from banrye.findings import Match
from banrye.problem import UNDEFINED, Case, FullProblem, Hang
from banrye.problem.full import Rules

RIVALS = 5
CASES = 14
LEAST_ALIKE = 0.85  # among so many pairs one fits loosely by chance, so the fit must be close
MOST_STEPS = 200_000


def compose(problem: FullProblem, *names: str) -> Rules | None:
    """Where both override one decider, the first wins. None if one is built on the other."""
    try:
        return type("Both", tuple(problem.mistakes[name] for name in names), {})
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
    """The best pair, which holds the `known` mistake if there is one."""
    first = known[0].ids[0] if known else None
    left = evidence.failed & ~(evidence.alike[first] | evidence.undefined[first]) if first else evidence.failed
    if size(left) < FEWEST_ALIKE:
        return None
    rivals = sorted(names, key=lambda name: -size(evidence.shows[name] & left))[:RIVALS]
    pairs = []
    for one, other in [(first, rival) for rival in rivals] if first else combinations(rivals, 2):
        if share(evidence.shows[one] | evidence.shows[other], evidence.failed) < 0.8:
            continue
        if (second := adds_to(evidence, one, other)) and (base := known[0] if known else adds_to(evidence, other, one)):
            pairs.append([base, second])
    return max(pairs, key=lambda pair: sum(match.alike / match.cases for match in pair), default=None)


def adds_to(evidence: Evidence, base: str, added: str) -> Match | None:
    """The evidence for `added`, from the cases on which `base` alone does not give the program's result."""
    problem = evidence.problem
    explained = evidence.alike[base] | evidence.undefined[base] | (~evidence.failed & ~evidence.shows[base])
    trials = evidence.lightest_first(evidence.ran & ~explained)
    trials = trials[:: max(len(trials) // CASES, 1)]
    for both in filter(None, (compose(problem, base, added), compose(problem, added, base))):
        alike = unlike = 0
        for trial in trials:
            outcome = bounded_outcome(both, problem.parse(trial.test.input))
            alike += trial.acts_like(outcome)
            unlike += outcome != UNDEFINED and not trial.acts_like(outcome)
            if unlike > (1 - LEAST_ALIKE) * len(trials):
                break
        else:
            if alike >= max(FEWEST_ALIKE, LEAST_ALIKE * (alike + unlike)):
                return Match((added,), alike, alike + unlike, by_answer=True)
    return None
