"""A problem's inputs, from their shape and whatever its file adds."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from random import Random
from typing import Any

from banrye.author.layouts.arguments import Arguments
from banrye.author.layouts.lines import Lines
from banrye.author.layouts.pastes import labelled
from banrye.author.shapes.base import STAGES, WARNINGS, Change, Misfit
from banrye.author.shapes.drawing import ROOM, Drawing, Mode, Style, Unfit
from banrye.author.shapes.numbers import Int
from banrye.author.shapes.records import Record, shape_of
from banrye.author.worst import mutated, worst_cases
from banrye.core.errors import BanryeError
from banrye.core.inputs import Case, Inputs, Measure, Pasted, Size, Worst
from banrye.core.text import Text, same

SMALL_TRIES, LARGE_TRIES, WORST_TRIES = 20_000, 40, 4
_AT_BOUNDS: tuple[Mode, ...] = ("lowest", "highest", "ends", "uniform")
# From the least input up to the largest, with values at their bounds.
EDGE_STYLES = (
    Style("small", 0, "plainest"),
    *(Style("medium", reach, mode) for reach in (0, 4, 30) for mode in _AT_BOUNDS),
    Style("max", 1000, "uniform", ROOM // 100),
    Style("max", ROOM, "highest"),
)


class Draw(Drawing):
    """What a problem's own generator is given: `rng`, `size` and `length(least, most)`, and the shapes' own draws."""

    def __init__(self, rng: Random, style: Style, record: Record) -> None:
        super().__init__(rng, style)
        self._record = record

    def case(self) -> Any:
        """A case that fits the shapes, though perhaps not each `@limit`."""
        return Record(self._record.fields, make=self._record.make).draw(self, {})

    def value(self, shape: Any, **earlier: Any) -> Any:
        return shape_of(shape).draw(self, earlier)


class Undrawable(BanryeError):
    def __init__(self, culprit: object, too_long: bool) -> None:
        too_many = Text(ko=f"입력이 너무 깁니다 (값 최대 {ROOM:,}개).", en=f"The input would pass {ROOM:,} values.")
        never = Text(
            ko="여러 번 뽑아도 조건을 만족하는 입력이 나오지 않습니다. 범위를 확인하거나 좁혀 주세요.",
            en="No input that satisfies the limits came up in many tries. Check the ranges, or narrow them.",
        )
        super().__init__(too_many if too_long else never)
        self.culprit = culprit  # the shape or limit that most often stood in the way


@dataclass(eq=False)
class Shaped(Inputs):
    record: Record
    layout: Lines | Arguments
    edge_styles: Sequence[Style] = EDGE_STYLES
    room: int = ROOM  # the most values in a drawn case
    wide_share: float = 0.2  # of the small cases, those that may hold large values
    generators: Sequence[Callable[[Draw], Case]] = ()
    own_edges: Sequence[Callable[[], Iterable[Case]]] = ()
    own_worst: Sequence[Worst] = ()
    moves: Sequence[Callable[[Case], Iterable[Case]]] = ()
    own_measures: Sequence[tuple[Text, Callable[[Case], int]]] = ()
    untidiness: Callable[[Case], int] | None = None
    count_turns: Callable[[Case], int] | None = None
    cut_turns: Callable[[Case, int], Case] | None = None

    def read(self, text: str, name: str = "input", warnings: list[Text] | None = None) -> Case:
        return self.layout.read(text, name, {} if warnings is None else {WARNINGS: warnings})

    def pasted(self, text: str) -> list[Pasted]:
        found = []
        for piece in labelled(text):
            several = self.layout.split(piece.text)
            found += several if len(several) != 1 or several[0].answer else [piece._replace(text=several[0].text)]
        return found

    def write(self, case: Case) -> str:
        return self.layout.write(case)

    def describe(self, case: Case) -> Sequence[tuple[str, Text | None]]:
        return self.layout.describe(case)

    def vet(self, case: Case) -> Case | None:
        try:
            return self.record.check(self.record.recounted(case), {}, "")
        except Misfit:
            return None

    # Drawing

    def draws(self, seed: int, size: Size) -> Iterator[Case]:
        rng, chooser = Random(f"{size} {seed}"), Random(f"style {size} {seed}")
        obstacles: Counter[tuple[object, bool]] = Counter()
        if size != "small":
            reach = chooser.choice((3, 12, 50)) if size == "medium" else ROOM
            tries = SMALL_TRIES if self.generators else LARGE_TRIES  # a generator knows what it can reach
            yield from self._fitted(rng, chooser, Style(size, reach, room=ROOM // 30), tries)
        spent = 0
        for tried in range(SMALL_TRIES):
            wider = chooser.choice((1, 1, 5, 25)) if tried > 50 else 1  # what small values cannot satisfy, others may
            mode: Mode | None = None if chooser.random() < (0.8 if tried > 50 else self.wide_share) else "near"
            draw = Draw(rng, Style("small", wider * chooser.choice((2, 3, 4, 5, 6, 8)), mode), self.record)
            try:
                yield self._generate(draw, chooser)
            except Unfit as unfit:
                obstacles[unfit.culprit, unfit.too_long] += 1
            if (spent := spent + draw.spent) > 2 * ROOM:
                break
        raise Undrawable(*max(obstacles, key=obstacles.__getitem__, default=(None, False)))

    def _generate(self, draw: Draw, chooser: Random) -> Case:
        return chooser.choice(self.generators)(draw) if self.generators else self.record.draw(draw, {})

    def _fitted(self, rng: Random, chooser: Random, style: Style, tries: int) -> Iterator[Case]:
        """In this style, and smaller each time that the last would not do."""
        style = style._replace(room=min(style.room, self.room))
        for _ in range(tries):
            draw = Draw(rng, style, self.record)
            try:
                yield self._generate(draw, chooser)
            except Unfit as unfit:
                if draw.spent > style.room // 10 and not unfit.too_long:  # a limit that chance breaks costs much
                    style = style._replace(room=style.room // 2)
            style = style._replace(reach=int(0.7 * draw.reached))

    def edges(self) -> Iterator[Case]:
        for edges in self.own_edges:
            yield from edges()
        for index, style in enumerate(self.edge_styles):
            if (case := self._styled(style, index, LARGE_TRIES)) is not None:
                yield case

    def _styled(self, style: Style, seed: int, tries: int) -> Case | None:
        cases = self._fitted(Random(seed), Random(seed), style, tries)
        # What the shapes draw is valid, and too large to check twice.
        return next((case for case in cases if not self.generators or self.vet(case) is not None), None)

    def worst(self) -> Sequence[Worst]:
        return self._worst

    @cached_property
    def _worst(self) -> list[Worst]:
        def build(mode: Mode, size: int) -> Case | None:
            return self._styled(Style("max", size, mode), 0, WORST_TRIES)

        return list(self.own_worst or (worst_cases(self.record, self.room, build) if self.edge_styles else ()))

    def mutated(self, case: Case, rng: Random) -> Case:
        return mutated(self.record, case, rng)

    # Shrinking

    def smaller(self, case: Case, start: int = 0) -> Iterator[Case]:
        return (make() for make in islice(self._simplifications(case), start, None))

    def _simplifications(self, case: Case) -> Iterator[Callable[[], Case]]:
        """Shorter cases first, the problem's own moves next, and lower values last."""
        for stage in STAGES:
            yield from self.record.simplifications(case, {}, stage)
            for moves in self.moves if stage == "shorter" else ():
                yield from (partial(self.record.recounted, moved) for moved in moves(case))

    def measures(self, case: Case) -> list[Measure]:
        """Those that the problem names; or else each number that it is given, and each length."""
        if self.own_measures:
            return [Measure(label, measure(case)) for label, measure in self.own_measures]
        measures = []
        for field, value in zip(self.record.fields, case):
            if isinstance(value, tuple | str) and field.name.isidentifier():
                measures.append(Measure(Text(ko=f"{field.name} 길이", en=f"len({field.name})"), len(value)))
            elif isinstance(field.shape, Int) and value is not None:
                measures.append(Measure(same(field.name), value))
        return measures

    def weight(self, case: Case) -> tuple[int, ...]:
        """The named measures come first, then the count of values, then how long they are to write."""
        values = self.record.magnitudes(case)
        size = sum(measure(case) for _, measure in self.own_measures) if self.own_measures else len(values)
        untidy = self.untidiness(case) if self.untidiness else 0
        return size, len(values), untidy, sum(map(int.bit_length, values)), sum(values)

    def turns(self, case: Case) -> int:
        return self.count_turns(case) if self.count_turns else 0

    def cut(self, case: Case, turns: int) -> Case:
        return self.cut_turns(case, turns) if self.cut_turns else case


def cutting_at(record: Record, at: int) -> Callable[[Case, int], Case]:
    """For the field that counts the turns: a list of that length loses its end."""
    return lambda case, turns: record.changed(case, {}, at, Change(turns))
