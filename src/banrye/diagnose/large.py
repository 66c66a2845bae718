"""Failures that need a large case."""

from collections.abc import Iterable

from banrye.core.findings import Match
from banrye.core.trial import Trial
from banrye.problem import FullProblem, Measure


def size_floor(problem: FullProblem, failures: list[Trial]) -> Measure | None:
    """The measure in which even the smallest failure is furthest above a middling stored case, if any is above."""
    if not problem.stored:
        return None
    least = [min(values, key=lambda m: m.value) for values in zip(*(problem.measures(t.test) for t in failures))]
    middling = [
        sorted(m.value for m in values)[len(values) // 2]
        for values in zip(*(problem.measures(case.test) for case in problem.stored[::10]))
    ]
    above = [(measure.value / max(usual, 1), measure) for measure, usual in zip(least, middling)]
    ratio, measure = max(above, key=lambda pair: pair[0])
    return measure if ratio > 1.3 else None


def match_at_size(problem: FullProblem, candidates: list[str], trials: Iterable[Trial]) -> Match | None:
    """For a program that passes every stored case: the mistakes that no stored case shows, and that fail as it does."""
    shown_small = {name for case in problem.stored for name in case.wrong}
    failures = [trial for trial in trials if trial.failed]
    ids = tuple(
        name
        for name in candidates
        if name not in shown_small
        and all(
            trial.acts_like(problem.mistakes[name](problem.parse(trial.test.input)).outcome()) for trial in failures
        )
    )
    return Match(ids, len(failures), len(failures), by_answer=False) if ids and failures and problem.stored else None
