"""The input: the arguments of `solution(diffs, times, limit)`, as one JSON array."""

from __future__ import annotations

import json
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from banrye.core.text import Text
from banrye.problem import Case, Measure, Reader, Size
from banrye.problem.shrinking import each, fewer, lower
from banrye.problems.puzzle.arguments import Arguments

MAX_PUZZLES, MAX_DIFF, MAX_TIME, MAX_LIMIT = 300_000, 100_000, 10_000, 10**15
FEW = 64  # with more puzzles than this, changing them one at a time would take for ever


@dataclass(frozen=True)
class Challenge(Case):
    diffs: tuple[int, ...]
    times: tuple[int, ...]
    limit: int

    @classmethod
    def read(cls, reader: Reader) -> Challenge:
        arguments = Arguments(reader)
        diffs = arguments.numbers("diffs", MAX_DIFF, most=MAX_PUZZLES)
        if diffs[0] != 1:
            arguments.fail(Text(ko="diffs[0] 값은 1이어야 합니다.", en="diffs[0] must be 1."))
        times = arguments.numbers("times", MAX_TIME, most=MAX_PUZZLES)
        if len(times) != len(diffs):
            arguments.fail(
                Text(
                    ko=f"두 배열의 길이가 다릅니다: diffs {len(diffs)}개, times {len(times)}개",
                    en=f"The lists differ in length: diffs holds {len(diffs)}, and times {len(times)}.",
                )
            )
        limit = arguments.number("limit", 1, MAX_LIMIT)
        if limit < (least := sum(times)):
            arguments.fail(
                Text(
                    ko=f"어떤 숙련도로도 늦습니다. limit 값은 times의 합 {least} 이상이어야 합니다.",
                    en=f"No level is fast enough: limit must be at least {least}, the sum of times.",
                )
            )
        arguments.finish()
        return cls(diffs, times, limit)

    def lines(self) -> Iterator[Iterable[int]]:
        yield *self.diffs, *self.times, self.limit

    def format(self) -> str:
        return json.dumps([self.diffs, self.times, self.limit], separators=(",", ":")) + "\n"

    def measures(self) -> tuple[Measure, ...]:
        return (
            Measure(Text(ko="퍼즐 수", en="puzzles"), len(self.diffs)),
            Measure(Text(ko="최고 난이도", en="top difficulty"), max(self.diffs)),
        )

    def weight(self) -> tuple[int, ...]:
        """The count of puzzles comes first: a line of two large numbers is easier to trace than ten small ones."""
        return len(self.diffs), max(self.diffs), sum(self.diffs) + sum(self.times) + self.limit

    def total(self, level: int) -> int:
        """The time taken at a level, so that a limit can be set right on it."""
        pairs = zip(self.diffs[1:], self.times[1:], self.times)
        return sum(self.times) + sum([(diff - level) * (own + before) for diff, own, before in pairs if diff > level])

    @classmethod
    def generate(cls, rng: Random, size: Size) -> Challenge:
        if size == "max":
            puzzles, top, longest = MAX_PUZZLES, MAX_DIFF, MAX_TIME
        else:
            puzzles = rng.choice((1, 2, 2, 3, 3, 3, 4, 4, 5, 6)) if size == "small" else rng.randint(7, 40)
            top, longest = rng.choice((3, 6, 12, 40, 1000, MAX_DIFF)), rng.choice((2, 5, 20, MAX_TIME))
            if rng.random() < 0.1:
                top, longest = MAX_DIFF, MAX_TIME
        diffs = (1, *drawn(rng, puzzles - 1, top))
        case = cls(diffs, drawn(rng, puzzles, longest), 0)
        hardest = max(diffs)
        level = rng.choice((1, hardest, rng.choice(diffs), *rng.choices(range(1, hardest + 1), k=4)))
        total = case.total(level)
        # Most bugs are one off, in the level or in the total, so most limits lie on a boundary or beside it.
        limits = total, total + 1, total - 1, rng.randint(total, case.total(level - 1)), total * 3, MAX_LIMIT
        limit = rng.choices(limits, weights=(8, 2, 5, 5, 1, 1))[0]
        return replace(case, limit=min(max(limit, sum(case.times)), MAX_LIMIT))

    @classmethod
    def edges(cls) -> Iterator[Challenge]:
        yield cls((1,), (MAX_TIME,), MAX_LIMIT)  # the most time to spare
        yield cls((1, MAX_DIFF), (1, 1), 2)  # the highest level, under the least limit
        yield cls((1, MAX_DIFF, MAX_DIFF), (MAX_TIME,) * 3, 2**32 + 7)  # a limit whose low 32 bits are few
        # A scan upward tries every level, and only the last puzzle is late, so leaving a sum early does not help.
        yield cls((1,) * (MAX_PUZZLES - 1) + (MAX_DIFF,), (1,) * MAX_PUZZLES, MAX_PUZZLES)
        # The greatest total. It is in time, so a scan downward tries every level.
        yield cls((1,) + (MAX_DIFF,) * (MAX_PUZZLES - 1), (MAX_TIME,) * MAX_PUZZLES, MAX_LIMIT)

    def smaller(self) -> Iterator[Challenge]:
        """A fault mostly hangs on where the limit lies among the totals, so a simpler case gets its limit moved too."""
        level = self.boundary()
        spare = self.limit - self.total(level)
        late = self.total(level - 1) - self.limit
        for other, at in self.simpler(level):
            limits = other.total(at) + spare, other.total(at), other.total(at - 1) - late, self.limit
            yield from (replace(other, limit=limit) for limit in dict.fromkeys(limits))
        yield from (replace(self, limit=limit) for limit in lower(self.limit, sum(self.times)))

    def simpler(self, level: int) -> Iterator[tuple[Challenge, int]]:
        """Simpler puzzles, each time with the level that stands where `level` stood."""
        diffs, times, few = self.diffs, self.times, len(self.diffs) <= FEW
        for kept_diffs, kept_times in islice(zip(fewer(diffs), fewer(times)), None if few else 8):
            yield replace(self, diffs=(1, *kept_diffs[1:]), times=kept_times), level
        top = max(diffs)
        for less in islice(lower(top, 1), None if few else 3):
            yield replace(self, diffs=tuple([-(-diff * less // top) for diff in diffs])), -(-level * less // top)
            yield replace(self, diffs=tuple([max(diff - top + less, 1) for diff in diffs])), max(level - top + less, 1)
        if max(times) > 1:
            yield replace(self, times=(1,) * len(times)), level
        if few:
            yield from ((replace(self, diffs=other), level) for other in each(diffs, lambda diff: lower(diff, 1)))
            yield from ((replace(self, times=other), level) for other in each(times, lambda time: lower(time, 1)))

    def boundary(self) -> int:
        """The level from which the totals are within the limit."""
        return bisect_left(range(max(self.diffs)), True, lo=1, key=lambda level: self.total(level) <= self.limit)


def drawn(rng: Random, count: int, most: int) -> tuple[int, ...]:
    """Numbers up to `most`; in a few cases all close to it, where sums overflow."""
    least = 1 if rng.random() < 0.75 else max(most - 2, 1)
    return tuple(rng.choices(range(least, most + 1), k=count))
