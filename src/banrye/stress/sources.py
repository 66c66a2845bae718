"""Where the inputs of a stress test come from. The referee admits each one as it is made."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

from banrye.author.inputs import EDGE_STYLES
from banrye.author.shapes.drawing import Style
from banrye.core.errors import InvalidInput
from banrye.core.files import read_text
from banrye.core.inputs import Case, Inputs, Size
from banrye.core.text import Text
from banrye.stress import plain
from banrye.stress.format import Format, FormatMistake
from banrye.stress.helper import GENERATOR, Helper, ending
from banrye.stress.referee import Origin, Referee, rejected_by

FORMAT = Text(ko="형식 파일", en="format file")
TEST_FILE = Text(ko="테스트 파일", en="test file")
SEEDS = 1 << 31  # what `atoi` and `Integer.parseInt` can read
SMALL_STYLES = [Style("small", reach, "near") for reach in (2, 3, 4, 6, 8) for _ in range(30)]


class Fixed(NamedTuple):
    """One input, in a file or printed by a program."""

    maker: Path | Helper
    answer: str | None = None


class Generated(Inputs):
    """A case is its text. Generators take turns. With none, the fixed inputs are all there is, or else no input."""

    def __init__(
        self, referee: Referee, generators: Sequence[Path], fixed: Sequence[Fixed] = (), form: Format | None = None
    ) -> None:
        self.referee = referee
        self.generators = [Helper(GENERATOR, path) for path in generators]
        self.fixed = fixed
        self.form = form
        referee.helpers += [*self.generators, *(each.maker for each in fixed if isinstance(each.maker, Helper))]

    def read(self, text: str, name: str = "input", warnings: list[Text] | None = None) -> str:
        return text.rstrip() + "\n"

    def write(self, case: str) -> str:
        return case

    def vet(self, case: str) -> str:
        return case

    def weight(self, case: str) -> tuple[int, ...]:
        return plain.weight(case)

    def draws(self, seed: int, size: Size) -> Iterator[str]:
        if not self.generators:
            yield self._only
            return
        generator = self.generators[seed % len(self.generators)]
        origin = Origin(GENERATOR, generator.path, seed % SEEDS)
        if self.referee.admit(text := self._tidy(self._print(generator, origin), origin), origin):
            yield text

    def edges(self) -> Iterator[str]:
        for maker, answer in self.fixed:
            origin = Origin(TEST_FILE, maker) if isinstance(maker, Path) else Origin(GENERATOR, maker.path)
            text = read_text(maker) if isinstance(maker, Path) else self._print(maker, origin)
            if self.referee.admit(text, origin._replace(answer=answer)):
                yield text

    @cached_property
    def _only(self) -> str:
        if self.fixed:
            return next(self.edges())
        self.referee.admit("", Origin(TEST_FILE, self.referee.accepted.path.parent))
        return ""

    def _print(self, generator: Helper, origin: Origin) -> str:
        run = generator.run("", *([] if origin.seed is None else [str(origin.seed)]))
        if run.status != "ok":
            raise origin.fault(ending(run))
        if not (run.output.strip() or self.referee.validator):
            raise origin.fault(Text(ko="아무것도 출력하지 않았습니다.", en="it printed nothing."))
        return run.output

    def _tidy(self, text: str, origin: Origin) -> str:
        if not self.form:
            return text
        try:
            return self.form.write(self.form.read(text))
        except FormatMistake:
            raise
        except InvalidInput as error:
            raise origin.fault(rejected_by(self.form.path, error.message), text) from None

    def smaller(self, case: str) -> Iterable[str]:
        return self.referee.affordable(plain.simpler_texts(case)) if self._validator_is_strict else ()

    @cached_property
    def _validator_is_strict(self) -> bool:
        """One that only prints its verdict would vouch for anything."""
        if (validator := self.referee.validator) and not self.referee.objection(""):
            path = validator.path
            self.referee.notes.append(
                Text(
                    ko=f"{path} 검증기가 빈 입력도 받아들여서 반례를 줄이지 않았습니다. 거부는 종료 코드로 알립니다.",
                    en=f"{path} accepts an empty input, so nothing was shrunk. A validator rejects by its exit code.",
                )
            )
            return False
        return validator is not None


class Described(Format):
    """By a format file, which also draws them unless there is a generator."""

    def __init__(self, referee: Referee, path: Path, generator: Path | None) -> None:
        super().__init__(read_text(path), path)
        self.referee = referee
        self.generated = Generated(referee, [generator], form=self) if generator else None
        self.edge_styles = () if generator else (EDGE_STYLES[0], *SMALL_STYLES, *EDGE_STYLES[1:])

    def draws(self, seed: int, size: Size) -> Iterator[Case]:
        if self.generated:
            yield from map(self.read, self.generated.draws(seed, size))
        if size != "small":
            yield from self._admitted(super().draws(seed, size), size)
        yield from self._admitted(super().draws(seed, "small"), "small")

    def _styled(self, style: Style, seed: int, tries: int) -> Case | None:
        return next(self._admitted(self._fitted(Random(seed), Random(seed), style, tries), style.size), None)

    def _admitted(self, cases: Iterator[Case], size: Size) -> Iterator[Case]:
        while size in self.referee.sizes and (case := next(cases, None)) is not None:
            if self.referee.admit(self.write(case), Origin(FORMAT, self.path, size=size)):
                yield case

    def smaller(self, case: Case) -> Iterator[Case]:
        return self.referee.affordable(super().smaller(case))
