"""Ranks lines by how well running them separates failing runs from passing ones (Ochiai)."""

import itertools
import math
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from banrye.inside.instrument import Branch
from banrye.inside.tracing import Tracer
from banrye.judge import Judge
from banrye.trial import Trial

T = TypeVar("T", bound=Hashable)
SHOWN = 3
COVERAGE_CPU = 0.4
APART = 3  # lines nearer than this point at one place
MOST_FAILING, MOST_PASSING = 60, 140
BODY_SHARE = 0.9  # a branch's condition is likelier at fault than what it leads to


def evidence(judge: Judge, counterexample: Trial) -> list[Trial]:
    """The counterexample, then failing and passing trials in turn, so that a slow program still shows both."""
    others = [trial for trial in judge.trials.values() if trial.test != counterexample.test]
    failing = [trial for trial in others if trial.verdict == counterexample.verdict != "timeout"]
    passing = [trial for trial in others if not trial.failed]
    failing, passing = _spread(failing, MOST_FAILING), _spread(passing, MOST_PASSING)
    rounds = itertools.zip_longest(passing[::2], failing, passing[1::2])
    return [counterexample, *filter(None, itertools.chain(*rounds))]


def _spread(trials: list[Trial], most: int) -> list[Trial]:
    """Small ones, since a large case runs every line; and in strides, so that any first part has every size."""
    small = sorted(trials, key=lambda trial: (len(trial.test.input), trial.test.input))[: most * 2]
    return [trial for start in (0, 4, 2, 6, 1, 5, 3, 7) for trial in small[start::8]][:most]


def ochiai(failing: Sequence[Collection[T]], passing: Sequence[Collection[T]]) -> dict[T, float]:
    """For each thing that the first failing run did."""
    if not failing:
        return {}
    failed, passed = Counter(itertools.chain(*failing)), Counter(itertools.chain(*passing))
    return {each: failed[each] / math.sqrt(len(failing) * (failed[each] + passed[each])) for each in failing[0]}


def by_line(scores: Mapping[int, float], branches: Sequence[Branch]) -> dict[int, float]:
    lines: dict[int, float] = {}
    for index, score in scores.items():
        branch = branches[index]
        shares = {line: BODY_SHARE for line in branch.body} | ({branch.line: 1.0} if branch.line else {})
        for line, share in shares.items():
            lines[line] = max(lines.get(line, 0.0), share * score)
    return lines


def coverage_scores(judge: Judge, counterexample: Trial) -> tuple[dict[int, float], list[Branch]]:
    """For each branch of a Python program that the counterexample takes."""
    with Tracer(judge, watch=False) as tracer:
        traces = tracer.trace_all(evidence(judge, counterexample), COVERAGE_CPU)
    failing = [trace.hits for trace in traces if trace.trial.failed]
    passing = [trace.hits for trace in traces if not trace.trial.failed]
    return ochiai(failing, passing), tracer.branches


def top_lines(scores: Mapping[int, float], first: Iterable[int | None] = ()) -> list[int]:
    chosen: list[int] = []
    for line in [*filter(None, first), *sorted(scores, key=lambda line: (-scores[line], line))]:
        if all(abs(line - other) >= APART for other in chosen):
            chosen.append(line)
    return chosen[:SHOWN]
