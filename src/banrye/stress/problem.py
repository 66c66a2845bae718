"""A problem whose right answers are whatever an accepted solution prints."""

import time
from collections import Counter
from collections.abc import Container, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from banrye.core.errors import InvalidInput
from banrye.core.inputs import SIZES, Size
from banrye.core.problem import Problem, Test
from banrye.core.program import Run
from banrye.core.text import Text, count, joined, same
from banrye.stress import judges, plain
from banrye.stress.format import Format, FormatMistake
from banrye.stress.helper import CPU, Fault, Helper, ending
from banrye.stress.sources import Made, Source, seed_note

LARGE_CPU = 2.0  # an accepted solution that needs more on a case that banrye made large is taken for a brute force
SLOWER = 5  # a solution may take this many times as long as the accepted one ever has
FEWEST_REPEATS = 100  # in a row, before a source is taken to have no more inputs
SHRINK_SECONDS = 10.0  # for finding valid candidates, which the shrinker's own clock does not see


class StressProblem(Problem):
    spots_clutter = False  # in an unknown problem, a line too many is just a wrong answer
    hang_cpu = 4.0
    patience = 10.0

    def __init__(
        self,
        accepted: Helper,
        source: Source,
        *,
        form: Format | None = None,
        validator: Helper | None = None,
        checker: Helper | None = None,
        trusted: bool = False,
    ) -> None:
        """The inputs of a `trusted` source are validated only before someone is blamed, which spares a slow build."""
        self.name = "stress"
        self.title = Text(ko=f"정답 코드 {accepted.path.name}", en=f"against {accepted.path.name}")
        self.signature = accepted.signature
        self.draws_after_failure = source.draws_after_failure
        self.accepted = accepted
        self.source = source
        self.form = form
        self.validator = validator
        self.checker = checker
        self.trusted = trusted
        self.notes: list[Text] = []
        self._sizes = list(SIZES)  # those that the accepted solution is fast enough for
        self._known: dict[str, tuple[Made, Test]] = {}
        self._draws: Counter[Path] = Counter()
        self._first_drawn: dict[Path, str | None] = {}  # None once a generator has printed a second input
        self._repeats = 0
        self._shrinking = 0.0

    # The helpers

    def helpers(self) -> list[Helper]:
        return [self.accepted, *self.source.helpers(), *filter(None, (self.validator, self.checker))]

    def build(self, workers: int) -> None:
        later = (self.validator, self.checker) if self.trusted else ()
        with ThreadPoolExecutor(workers) as pool:
            list(pool.map(Helper.build, [helper for helper in self.helpers() if helper not in later]))

    def interrupt(self) -> None:
        for helper in self.helpers():
            helper.interrupt()

    def __enter__(self) -> "StressProblem":
        return self

    def __exit__(self, *_: object) -> None:
        for helper in self.helpers():
            helper.close()

    # Tests

    def draw(self, seed: int, size: Size) -> Test:
        made = self.source.draw(seed, size if size in self._sizes else "small")
        self._repeats = self._repeats + 1 if made.text in self._known else 0
        if made.seed is not None:
            self._draws[made.path] += 1
            if self._first_drawn.setdefault(made.path, made.text) != made.text:
                self._first_drawn[made.path] = None
        return self._test(made) or self.draw(seed, "small")

    def edges(self) -> Iterator[Test]:
        for made in self.source.edges():
            if made.size not in self._sizes:
                break
            if test := self._test(made):
                yield test

    def read(self, text: str, name: str = "input") -> Test:
        text = self.form.tidy(text, name) if self.form else text.rstrip() + "\n"
        if self.validator and (why := judges.objection(self.validator, text)):
            path = self.validator.path
            raise InvalidInput(Text(ko=f"{path} 검증기가 거부합니다: {why}", en=f"{path} rejects it: {why}"), name)
        test = self._test(Made(text, Text(ko="주신 입력", en="input given"), Path(name)))
        assert test, "only a case that banrye made large is ever passed over"
        return test

    def _test(self, made: Made) -> Test | None:
        if known := self._known.get(made.text):
            return known[1]
        if not self.trusted:
            self._validate(made)
        run = self._answer(made.text, max(CPU, self.hang_cpu) if made.size == "small" else LARGE_CPU)
        if run.status in ("timeout", "memory") and made.size != "small":
            self._sizes = self._sizes[: SIZES.index(made.size)]
            return None
        if run.status != "ok":
            self._validate(made)
            raise self.accepted.fault(joined("\n", ending(run), self._origin(made)), made.text)
        test = Test(made.text, run.output)
        if made.answer is not None and not self.accepts(Test(made.text, made.answer), run.output):
            differs = Text(ko="답이 저장된 정답과 다릅니다.", en="its answer is not the stored one.")
            raise self.accepted.fault(joined("\n", differs, self._origin(made)), made.text)
        if not (self._known or self.trusted):
            self._try_checker(test)
        self._known[made.text] = made, test
        return test

    def _answer(self, text: str, cpu: float) -> Run:
        run = self.accepted.run(text, cpu=cpu)
        if run.status == "ok":
            self.hang_cpu = max(self.hang_cpu, SLOWER * run.cpu)
            self.patience = max(self.patience, self.hang_cpu)
        return run

    def accepts(self, test: Test, output: str) -> bool:
        if super().accepts(test, output):
            return True
        return self.checker is not None and judges.complaint(self.checker, test, output) is None

    def exhausted(self) -> bool:
        return self._repeats >= max(FEWEST_REPEATS, 5 * len(self._known))

    # Blaming the right file

    def vouch(self, test: Test) -> None:
        if known := self._known.get(test.input):  # any other was vouched for while shrinking
            self._validate(known[0], closely=True)
        run = self.accepted.run_fresh(test.input, max(CPU, self.patience))
        if run.status != "ok":
            raise self.accepted.fault(ending(run), test.input)
        self._try_checker(test)
        if not self.accepts(test, run.output):
            varies = Text(ko="같은 입력인데 실행할 때마다 답이 다릅니다.", en="it gave two answers to one input.")
            raise self.accepted.fault(varies, test.input)

    def _validate(self, made: Made, closely: bool = False) -> None:
        """What a format has drawn is valid as it is made, and is read back only to look `closely`."""
        if made.seed is not None and not made.text.strip() and not self.validator:
            nothing = Text(ko="아무것도 출력하지 않았습니다.", en="it printed nothing.")
            raise Fault(made.role, made.path, joined(" ", nothing, seed_note(made.seed)))
        if self.form and (closely or made.seed is not None):
            try:
                self.form.tidy(made.text)
            except FormatMistake:
                raise
            except InvalidInput as error:
                raise self._rejected(made, self.form.path, error.message) from None
        if self.validator and (why := judges.objection(self.validator, made.text)):
            raise self._rejected(made, self.validator.path, same(why))

    @staticmethod
    def _rejected(made: Made, by: Path, why: Text) -> Fault:
        what = Text(ko=f"이 입력을 {by} 파일이 거부합니다: {why.ko}", en=f"{by} rejects its input: {why.en}")
        seed = [] if made.seed is None else [seed_note(made.seed)]
        return Fault(made.role, made.path, joined(" ", what, *seed), made.text)

    @staticmethod
    def _origin(made: Made) -> Text:
        path = made.path if made.seed is None else f"{made.path} {made.seed}"
        return Text(ko=f"입력의 출처: {path}", en=f"The input came from: {path}")

    def _try_checker(self, test: Test) -> None:
        if self.checker and (why := judges.complaint(self.checker, test, test.answer)):
            path = self.accepted.path
            what = Text(
                ko=f"정답 코드({path})의 답까지 거부합니다: {why}", en=f"it rejects even the answer of {path}: {why}"
            )
            raise self.checker.fault(what, test.input)

    # Shrinking

    def weight(self, test: Test) -> tuple[int | str, ...]:
        return plain.weight(test.input)

    def smaller(self, test: Test, skip: Container[str] = ()) -> Iterator[Test]:
        if not (self.form or self._validator_is_strict):
            return
        weight, seen, since = self.weight(test), set(), time.monotonic()
        for text in self.form.simpler(test.input) if self.form else plain.simpler_texts(test.input):
            if self._shrinking + time.monotonic() - since > SHRINK_SECONDS:
                self._shrinking = SHRINK_SECONDS
                return
            if text in skip or hash(text) in seen or plain.weight(text) >= weight:
                continue
            seen.add(hash(text))
            if self._is_valid(text) and (run := self._answer(text, CPU)).status == "ok":
                self._shrinking += time.monotonic() - since
                yield Test(text, run.output)
                since = time.monotonic()

    def _is_valid(self, text: str) -> bool:
        if self.form and not self.form.is_valid(text):
            return False
        return not self.validator or judges.validate(self.validator, text).exit_code in judges.VALID

    @cached_property
    def _validator_is_strict(self) -> bool:
        """One that only prints its verdict would vouch for anything."""
        if self.validator and self._is_valid(""):
            path = self.validator.path
            self.notes.append(
                Text(
                    ko=f"{path} 검증기가 빈 입력도 받아들여서 반례를 줄이지 않았습니다. 거부는 종료 코드로 알립니다.",
                    en=f"{path} accepts an empty input, so nothing was shrunk. A validator rejects by its exit code.",
                )
            )
            return False
        return self.validator is not None

    # The report

    def warnings(self) -> list[Text]:
        stuck = [path for path, only in self._first_drawn.items() if only is not None and self._draws[path] >= 10]
        warnings = [
            Text(
                ko=f"{path} 생성기는 시드가 달라도 같은 입력 하나만 출력합니다. 시드는 첫 번째 인자로 받습니다.",
                en=f"{path} only ever prints one input, whatever the seed. The seed is its first argument.",
            )
            for path in stuck
        ]
        if self.exhausted() and self._draws and not stuck:
            distinct = len(self._known)
            warnings.append(
                Text(
                    ko=f"서로 다른 입력이 {distinct:,}개 나온 뒤로는 새 입력이 나오지 않았습니다.",
                    en=f"After {count(distinct, 'distinct input')}, no new one came.",
                )
            )
        if len(self._sizes) < len(SIZES):
            path = self.accepted.path
            warnings.append(
                Text(
                    ko=f"{path} 코드가 큰 입력을 감당하지 못해서 더 작은 입력만 실행했습니다.",
                    en=f"{path} cannot cope with large inputs, so only smaller ones were run.",
                )
            )
        return self.notes + warnings
