"""Failures that need a large case."""

from itertools import chain

from banrye.core.findings import Match
from banrye.core.game import HANG
from banrye.core.inputs import Measure
from banrye.core.problem import Problem
from banrye.core.trial import Trial
from banrye.engine.judge import Judge

FEWEST_FAILING = 2  # one case never names a cause
MIDDLING_OF = 15  # stored cases, evenly spread
MORE_DRAWN = 4
NEARLY_FULL = 0.9  # of a worst case's judged size, since the full one may be the failure in hand
SHORT_SHARE = 0.15  # of the time after which a run is a timeout: enough to tell that a further case is slow too


def size_floor(problem: Problem, failures: list[Trial]) -> Measure | None:
    """The measure in which even the smallest failure is furthest above a middling stored case, if any is above."""
    least = [min(values, key=lambda m: m.value) for values in zip(*(problem.measures(t.test) for t in failures))]
    middling = [
        sorted(m.value for m in values)[len(values) // 2]
        for values in zip(
            *(problem.measures(case.test) for case in problem.stored[:: len(problem.stored) // MIDDLING_OF + 1])
        )
    ]
    above = [(measure.value / max(usual, 1), measure) for measure, usual in zip(least, middling)]
    ratio, measure = max(above, key=lambda pair: pair[0], default=(0, None))
    return measure if ratio > 1.3 else None


def match_at_size(judge: Judge, candidates: list[str], failures: list[Trial]) -> Match | None:
    """For a program that passes every stored case it finishes: the mistakes that do too, and that fail as it does."""
    problem = judge.problem
    finished = {trial.test for trial in judge.trials.values() if trial.verdict != "timeout"}
    shown_small = {name for case in problem.stored if case.test in finished for name in case.wrong}
    alike = {name: len(failures) for name in candidates if name not in shown_small}
    for trial in failures:
        outcomes = {name: problem.wrong_outcome(name, trial.test) for name in alike}
        alike = {name: alike[name] for name, end in outcomes.items() if end and trial.acts_like(end, problem)}
    drawn = (problem.draw(-1 - seed, "max") for seed in range(MORE_DRAWN))
    further = chain(problem.own_worst_tests(NEARLY_FULL), problem.edges(), drawn)
    while alike and max(alike.values()) < FEWEST_FAILING and (test := next(further, None)):
        if any(test == trial.test for trial in failures):
            continue
        for name in list(alike):
            if end := problem.wrong_outcome(name, test):
                alike[name] += 1
                if not judge.run(test, judge.patience * (SHORT_SHARE if end == HANG else 1)).acts_like(end, problem):
                    del alike[name]
    cases = max(alike.values(), default=0)
    ids = tuple(name for name in alike if alike[name] == cases)
    return Match(ids, cases, cases, by_answer=False) if cases >= FEWEST_FAILING else None
