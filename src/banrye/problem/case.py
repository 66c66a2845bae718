"""A problem's input as a typed value."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from banrye.core.text import Text

if TYPE_CHECKING:
    from random import Random

    from banrye.problem.base import Size
    from banrye.problem.reader import Reader


class Measure(NamedTuple):
    """One of the numbers that make a case hard to trace on paper, such as its santas or its turns."""

    label: Text
    value: int


class Case(ABC):
    """Only `read` knows the limits. Whatever the other methods make is formatted, read back and played before it is
    used, so they may make invalid cases: those are dropped."""

    @classmethod
    @abstractmethod
    def read(cls, reader: Reader) -> Case: ...

    @abstractmethod
    def lines(self) -> Iterable[Iterable[int]]:
        """The numbers of each line, in the statement's exact layout."""

    def format(self) -> str:
        return "".join([" ".join(map(str, line)) + "\n" for line in self.lines()])

    @classmethod
    @abstractmethod
    def generate(cls, rng: Random, size: Size) -> Case: ...

    @classmethod
    def edges(cls) -> Iterable[Case]:
        """A few built cases at the limits that chance would not draw, such as a game that lasts every turn."""
        return ()

    @abstractmethod
    def smaller(self) -> Iterator[Case]:
        """Simpler cases, boldest first."""

    @abstractmethod
    def measures(self) -> tuple[Measure, ...]: ...

    def weight(self) -> tuple[int, ...]:
        """Shrinking lowers the measures' sum, then the count of numbers, then their sum."""
        numbers = [abs(number) for line in self.lines() for number in line]
        return sum(measure.value for measure in self.measures()), len(numbers), sum(numbers)

    def length(self) -> int:
        """How many turns (or orders, or people) `cut` can choose from; 0 if the case cannot be cut short."""
        return 0

    def cut(self, length: int) -> Case:
        """The same game, stopped after its first `length` turns."""
        return self
