"""Where the inputs of a stress test come from."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from banrye.core.files import read_text
from banrye.core.inputs import Size
from banrye.core.text import Text, joined
from banrye.stress.format import Format
from banrye.stress.helper import GENERATOR, Helper, ending

FORMAT = Text(ko="형식 파일", en="format file")
TEST_FILE = Text(ko="테스트 파일", en="test file")
SEEDS = 1 << 31  # what `atoi` and `Integer.parseInt` can read


class Made(NamedTuple):
    """An input, with the file to blame if it proves invalid."""

    text: str
    role: Text
    path: Path
    seed: int | None = None
    answer: str | None = None  # one that was stored beside it
    size: Size = "small"  # if larger, banrye chose that, and a slow accepted solution is excused from it


class Source(ABC):
    draws_after_failure: int

    @abstractmethod
    def draw(self, seed: int, size: Size) -> Made: ...

    @abstractmethod
    def edges(self) -> Iterator[Made]: ...

    def helpers(self) -> Sequence[Helper]:
        return ()


class Formatted(Source):
    draws_after_failure = 100

    def __init__(self, form: Format) -> None:
        self.form = form

    def draw(self, seed: int, size: Size) -> Made:
        return Made(self.form.draw(seed, size), FORMAT, self.form.path, size=size)

    def edges(self) -> Iterator[Made]:
        return (Made(text, FORMAT, self.form.path, size=size) for text, size in self.form.edges())


class Fixed(NamedTuple):
    """One input, in a file or printed by a program."""

    origin: Path | Helper
    answer: Path | None = None


class Generated(Source):
    """Generators take turns. With none, the fixed inputs are all there is."""

    draws_after_failure = 2000

    def __init__(self, generators: Sequence[Helper], fixed: Sequence[Fixed] = ()) -> None:
        self.generators = generators
        self.fixed = fixed

    def draw(self, seed: int, size: Size) -> Made:
        if not self.generators:
            return self._first
        generator, seed = self.generators[seed % len(self.generators)], seed % SEEDS
        run = generator.run("", str(seed))
        if run.status != "ok":
            raise generator.fault(joined(" ", ending(run), seed_note(seed)))
        return Made(run.output, GENERATOR, generator.path, seed)

    def edges(self) -> Iterator[Made]:
        return map(self._make, self.fixed)

    def helpers(self) -> Sequence[Helper]:
        return [*self.generators, *(fixed.origin for fixed in self.fixed if isinstance(fixed.origin, Helper))]

    @cached_property
    def _first(self) -> Made:
        return self._make(self.fixed[0])

    @staticmethod
    def _make(fixed: Fixed) -> Made:
        origin, answer = fixed.origin, read_text(fixed.answer) if fixed.answer else None
        if isinstance(origin, Path):
            return Made(read_text(origin), TEST_FILE, origin, answer=answer)
        run = origin.run()
        if run.status != "ok":
            raise origin.fault(ending(run))
        return Made(run.output, GENERATOR, origin.path, answer=answer)


class NoInput(Source):
    """A problem that only asks for output."""

    draws_after_failure = 0

    def __init__(self, folder: Path) -> None:
        self.nothing = Made("", TEST_FILE, folder)

    def draw(self, seed: int, size: Size) -> Made:
        return self.nothing

    def edges(self) -> Iterator[Made]:
        return iter(())


def seed_note(seed: int) -> Text:
    return Text(ko=f"(시드 {seed})", en=f"(seed {seed})")
