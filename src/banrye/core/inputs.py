"""What banrye needs to know of a problem's inputs. Shapes give all of it; a generator program gives the first half."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Literal, NamedTuple

from banrye.core.text import Text, joined, same

Case = Any  # an input as a value, in whatever form the problem's reference takes it
Size = Literal["small", "medium", "max"]
SIZES: tuple[Size, ...] = ("small", "medium", "max")


class Measure(NamedTuple):
    """One of the numbers that make a case hard to trace on paper, such as its santas or its turns."""

    label: Text
    value: int


def largest(cases: Iterable[Sequence[Measure]]) -> list[Measure]:
    """Each measure's most, over the measures of several cases."""
    return [max(values, key=lambda measure: measure.value) for values in zip(*cases)]


def sizes(measures: Iterable[Measure]) -> Text:
    return joined(", ", *(same("{} {:,}").format(*measure) for measure in measures))


class Pasted(NamedTuple):
    text: str  # one input, still in its own lines and columns
    answer: str | None = None


class Worst(NamedTuple):
    """One kind of input on which some programs are slow or big, at any size n."""

    words: Text  # the input in a line, with `{n}` for its size
    build: Callable[[int], Case | None]
    most: int  # n at the statement's limit
    judged: int  # the largest n that accepted solutions survive, and so the largest on which a verdict is given
    own: bool = False  # the problem's own, and not one that its shapes suggest


class Inputs(ABC):
    """Whatever these methods make is vetted and played before it is used, so they may make invalid cases."""

    @abstractmethod
    def read(self, text: str, name: str = "input", warnings: list[Text] | None = None) -> Case:
        """Raises `InvalidInput`. Given `warnings`, sizes below the stated minimum are let through and noted there."""

    @abstractmethod
    def write(self, case: Case) -> str:
        """In the judge's exact layout."""

    @abstractmethod
    def vet(self, case: Case) -> Case | None:
        """The case, if it keeps every limit."""

    @abstractmethod
    def draws(self, seed: int, size: Size) -> Iterator[Case]:
        """Random cases, the same for the same seed, for as long as none has proved valid."""

    @abstractmethod
    def weight(self, case: Case) -> tuple[int, ...]:
        """The one order of "smaller"."""

    def pasted(self, text: str) -> list[Pasted]:
        """The inputs in a text that is not just one input."""
        return []

    def edges(self) -> Iterable[Case]:
        """Cases at the limits, which chance would not draw."""
        return ()

    def worst(self) -> Iterable[Worst]:
        return ()

    def mutated(self, case: Case, rng: Random) -> Case | None:
        """A case of the same size that differs a little."""
        return None

    def smaller(self, case: Case, start: int = 0) -> Iterable[Case]:
        """Simpler cases, boldest first, leaving out the first `start`."""
        return ()

    def measures(self, case: Case) -> Sequence[Measure]:
        return ()

    def describe(self, case: Case) -> Sequence[tuple[str, Text | None]]:
        """For a reader: each line of the input with what it means, or each argument as `name = value`."""
        return [(line, None) for line in self.write(case).splitlines()]

    def turns(self, case: Case) -> int:
        """How many turns (or orders, or people) `cut` can choose from; 0 if the case cannot be cut short."""
        return 0

    def cut(self, case: Case, turns: int) -> Case:
        """The same game, stopped after its first turns."""
        return case
