"""Turns a worker's samples of the stack into the lines that take the time or the memory."""

from bisect import bisect_right
from collections import defaultdict
from itertools import accumulate, pairwise

from banrye.core.program import Run, Sample
from banrye.process.recipe import Recipe

WARM_UP = 1 / 3  # of a run that was cut short; the part that was not run would be like its end


def read_samples(report: list[list[str]], footprints: list[tuple[int, int]], recipe: Recipe) -> tuple[Sample, ...]:
    """Memory is read from outside, so each rise in it goes to the samples written meanwhile, or else to the next."""
    offsets = accumulate(len("\t".join(row).encode()) + 1 for row in report)
    taken = [(end, row[1], float(row[2])) for end, row in zip(offsets, report) if row[0] == "sample" and row[2:]]
    ends, growth = [end for end, _, _ in taken], [0.0] * len(taken)
    for (since, before), (until, after) in pairwise(footprints):
        first = bisect_right(ends, since)
        meanwhile = range(len(taken))[first : max(bisect_right(ends, until), first + 1)]
        for index in meanwhile:
            growth[index] += (after - before) * taken[index][2] / sum(taken[each][2] for each in meanwhile)
    stacks = recipe.stacks([stack for _, stack, _ in taken])
    return tuple(map(Sample, stacks, (time for _, _, time in taken), growth))


def shares(run: Run, by_memory: bool) -> dict[int, float]:
    """What a library does is charged to the innermost of the user's lines."""
    skipped = WARM_UP * sum(sample.time for sample in run.samples) * (run.status == "timeout" and not by_memory)
    totals: dict[int, float] = defaultdict(float)
    for sample, elapsed in zip(run.samples, accumulate(sample.time for sample in run.samples)):
        if elapsed > skipped:
            totals[sample.lines[-1] if sample.lines else 0] += sample.growth if by_memory else sample.time
    whole = sum(totals.values())
    return {line: total / whole for line, total in sorted(totals.items(), key=lambda each: -each[1]) if line and total}
