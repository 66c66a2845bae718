"""What the runs of a stress test do not show, though none of them failed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from banrye.core.errors import Undecided
from banrye.core.inputs import Measure, largest
from banrye.core.problem import Test
from banrye.core.text import Text, count, joined

MANY = 20  # inputs; if so many have one answer, they are not testing the problem
NEARLY = 0.9  # of a bound, since a condition may rule out the bound itself


class Evidence:
    def __init__(self, accepted: Path) -> None:
        self.accepted = accepted
        self.printed: dict[Path, Counter[int]] = defaultdict(Counter)  # each generator's valid inputs, by hash
        self.measured: dict[str, Sequence[Measure]] = {}  # each input of a format
        self.bounds: Sequence[Measure] = ()  # the most that the format allows
        self.reached: Sequence[Measure] = ()
        self.notes: list[Text] = []

    def note_sizes(self, tests: Iterable[Test]) -> None:
        measures = filter(None, (self.measured.get(test.input) for test in tests))
        self.reached = largest(measures)

    def require_enough(self, outputs: Mapping[Test, str], trusted: bool) -> None:
        """Raises `Undecided` if a program that ignores its input could have passed."""
        self.note_sizes(outputs)
        answers, path = {test.answer.strip() for test in outputs}, self.accepted
        if answers == {""}:
            raise Undecided(
                Text(
                    ko=f"{path} 코드가 아무것도 출력하지 않습니다. 함수라면 형식 파일에 function 줄을 적으세요.",
                    en=f"{path} prints nothing on any input. If it is a function, give a format's `function` line.",
                )
            )
        for generator, printed in () if trusted else self.printed.items():
            if len(printed) == 1:
                raise Undecided(
                    Text(
                        ko=f"{generator} 생성기는 늘 같은 입력만 출력합니다. 시드는 첫 번째 인자로 받습니다.",
                        en=f"{generator} only ever prints one input. The seed is its first argument.",
                    )
                )
        if len(outputs) == 1 and not self.bounds and next(iter(outputs)).input.strip():
            raise Undecided(
                Text(
                    ko="입력이 하나뿐입니다. --gen 옵션으로 생성기를 주세요.",
                    en="There is only one input. Name a generator with --gen.",
                )
            )
        if len(answers) == 1 and len(outputs) >= MANY and not trusted:
            raise Undecided(
                Text(
                    ko=f"{path} 코드의 답이 입력 {len(outputs):,}개에서 모두 같습니다. 답이 달라지는 입력을 주세요.",
                    en=f"{path} gives one answer to all {len(outputs):,} inputs. Make inputs whose answers differ.",
                )
            )

    def warnings(self) -> Iterator[Text]:
        yield from dict.fromkeys(self.notes)
        for path, printed in self.printed.items():
            if printed.total() >= 5 * max(len(printed), 10):
                yield Text(
                    ko=f"{path} 생성기는 서로 다른 입력을 {len(printed):,}개만 출력했습니다.",
                    en=f"{path} printed only {count(len(printed), 'distinct input')}.",
                )
        short = [
            Text(ko="{} {:,} (최대 {:,})", en="{} {:,} of {:,}").format(label, value, most)
            for (label, value), (_, most) in zip(self.reached, self.bounds)
            if 0 <= value < most and value / most < NEARLY
        ]
        if short:
            yield Text(
                ko="형식 파일의 범위 끝까지는 실행하지 못했습니다: {}.", en="The format's bounds were not reached: {}."
            ).format(joined(", ", *short))
