"""Time and memory: what the judge allows, and what a program takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import log
from typing import Literal, NamedTuple

from banrye.core.text import Text

MEASURABLE = 0.015  # seconds; a shorter run is mostly noise


class Budget(NamedTuple):
    """The judge's limits for one language."""

    seconds: float
    memory_mb: int | None = None  # None where nobody knows it


class Point(NamedTuple):
    size: int
    seconds: float


class Growth(NamedTuple):
    """How the time rises over one kind of input."""

    points: Sequence[Point]  # smallest first
    most: int  # the size at the statement's limit
    cut_off: bool = False  # whether the last run did not finish, so that it grows faster than this
    pace: float = 1.0  # what the measured seconds have been multiplied by

    @property
    def power(self) -> float | None:
        """The k of n^k, from the last runs that took long enough to tell."""
        usable = [point for point in self.points if point.seconds >= MEASURABLE * self.pace][-3:]
        if len(usable) < 2 or usable[-1].seconds < 4 * MEASURABLE * self.pace:
            return None
        return log(usable[-1].seconds / usable[0].seconds) / log(usable[-1].size / usable[0].size)

    def seconds_at(self, size: int) -> float:
        last = self.points[-1]
        return float(last.seconds * (size / last.size) ** min(max(self.power or 1, 1), 30))


@dataclass
class Cost:
    """Of the program's costliest case. Seconds are the judge's, as nearly as this machine can tell."""

    seconds: float
    memory_mb: int | None
    budget: Budget | None
    input: Text  # that case, in a line
    standing: Literal["within", "close", "over"] = "within"
    stopped: bool = False  # it did not finish, so it takes more than this
    by_memory: bool = False  # that is the limit which it is over, or close to
    endless: bool = False  # it is stuck on a case on which it should take no time
    growth: Growth | None = None
    beyond: Point | None = None  # a time past the limit, on an input harder than the judge's tests are known to be
    beyond_input: Text | None = None
    lines: Mapping[int, float | None] = field(default_factory=dict)  # hottest first, each with its share if known
    cause: Text | None = None  # a known slow idiom on one of those lines
