"""The least that search and shrinking need of a problem."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterator, Sequence
from typing import Literal, NamedTuple

from banrye.core.signature import Signature
from banrye.core.text import Text
from banrye.problem.case import Measure

Size = Literal["small", "medium", "max"]
SIZES: tuple[Size, ...] = ("small", "medium", "max")


class Test(NamedTuple):
    """A valid input outside every grey zone, with its right answer."""

    input: str
    answer: str


class Problem(ABC):
    name: str
    title: Text
    signature: Signature | None = None  # None for a program that reads stdin
    patience: float = 20.0  # CPU seconds on a large case that are far past what any accepted solution needs
    hang_cpu: float = 2.0  # the same on a tiny case, on which no solution needs a tenth of it
    spots_clutter: bool = True  # whether debug prints, exam labels and line breaks are told apart from wrong answers
    draws_after_failure: int = 0  # for a problem that shrinks poorly, and must draw its small failures

    @abstractmethod
    def draw(self, seed: int, size: Size) -> Test:
        """A generated test, the same for the same seed and size."""

    @abstractmethod
    def read(self, text: str, name: str = "input") -> Test:
        """The test in a user's text. Raises `InvalidInput` unless a solution may fairly be judged on it."""

    def samples(self) -> Sequence[Test]:
        """The official examples."""
        return ()

    def edges(self) -> Iterator[Test]:
        """Built cases at the limits, which may be large."""
        return iter(())

    def smaller(self, test: Test, skip: Container[str] = ()) -> Iterator[Test]:
        """Tests of strictly less `weight`, boldest first, leaving out the inputs in `skip`."""
        return iter(())

    def weight(self, test: Test) -> tuple[int | str, ...]:
        """The one order of "smaller"."""
        return len(test.input.split()), len(test.input), test.input

    def measures(self, test: Test) -> Sequence[Measure]:
        return ()

    def accepts(self, test: Test, output: str) -> bool:
        if output.split() == test.answer.split():
            return True
        return self.signature is not None and _same_json(output, test.answer)

    def exhausted(self) -> bool:
        """Whether `draw` has stopped giving new inputs."""
        return False

    def warnings(self) -> list[Text]:
        """What the report should say about the tests themselves."""
        return []

    def vouch(self, test: Test) -> None:
        """Called before a program is blamed for a test. Raises `BanryeError` if the test itself is in doubt."""
        return

    def interrupt(self) -> None:
        """Cut off any programs that are making tests just now."""
        return


def _same_json(one: str, other: str) -> bool:
    """Spacing does not matter and 3.0 is 3, but `true` is not 1."""
    import json

    def number(text: str) -> int | float:
        return int(value) if (value := float(text)).is_integer() else value

    try:
        return json.dumps(json.loads(one, parse_float=number)) == json.dumps(json.loads(other, parse_float=number))
    except (ValueError, RecursionError):
        return False
