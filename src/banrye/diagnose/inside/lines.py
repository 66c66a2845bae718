"""Ranks lines by how well running them separates failing runs from passing ones (Ochiai)."""

import itertools
import math
from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import TypeVar

from banrye.core.trial import Trial
from banrye.diagnose.inside.instrument import Branch
from banrye.diagnose.inside.tracing import Tracer
from banrye.engine.judge import Judge

T = TypeVar("T", bound=Hashable)
SHOWN = 3
COVERAGE_CPU = 0.4
NEARBY = range(-2, 3)
SHARPNESS, NEIGHBOUR_SHARE = 4, 0.5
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
        shares = dict.fromkeys(branch.body, BODY_SHARE) | ({branch.line: 1.0} if branch.line else {})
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
    """Each is read with the lines around it, so those add to its worth and are not shown again."""
    if len(set(scores.values())) < 2:  # nothing tells one line from another
        scores = {}
    worth = {line: score**SHARPNESS for line, score in scores.items()}

    def with_neighbours(line: int) -> tuple[float, int]:
        around = sum(worth.get(line + offset, 0) for offset in NEARBY if offset)
        return worth[line] + NEIGHBOUR_SHARE * around, -line

    chosen: list[int] = []
    waiting = list(filter(None, first))
    while len(chosen) < SHOWN and (waiting or worth):
        chosen.append(line := waiting.pop(0) if waiting else max(worth, key=with_neighbours))
        waiting = [other for other in waiting if other - line not in NEARBY]
        worth = {other: value for other, value in worth.items() if other - line not in NEARBY}
    return chosen
