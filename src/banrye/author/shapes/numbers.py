"""Integers, reals, booleans, and words from a list."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from banrye.author.shapes.base import WARNINGS, Change, Cut, Misfit, Shape, Stage
from banrye.author.shapes.bounds import Bound, Range, Scope
from banrye.author.shapes.drawing import Drawing, plainest
from banrye.author.shrinking import lower
from banrye.core.text import Text

_INTEGER = re.compile(r"-?\d{1,320}")


class Int(Shape):
    """The rules still make sense from `sensible` up, below the stated `low`. In a string it is padded to `digits`."""

    pattern = r"-?\d+"

    def __init__(
        self, low: Bound, high: Bound, *, sensible: int | None = None, long: bool = False, digits: int = 0
    ) -> None:
        self.range = Range(low, high)
        self.names = self.range.names
        self.sensible = sensible
        self.digits = digits
        wide = any(isinstance(end, int) and not -(1 << 31) <= end < 1 << 31 for end in (low, high))
        self.type = "long" if long or wide else "int"
        if digits:
            self.pattern = rf"\d{{{digits}}}"

    def check(self, value: Any, scope: Scope, label: str) -> int:
        if type(value) is not int:
            raise Misfit(Text(ko=f"{label} 자리에는 정수가 와야 합니다.", en=f"{label} must be an integer."))
        low, high = self.range(scope)
        if not low <= value <= high:
            broken = _out_of_range(label, value, low, high)
            if not (WARNINGS in scope and self.sensible is not None and self.sensible <= value < low):
                raise Misfit(broken)
            scope[WARNINGS] += [broken] * (broken not in scope[WARNINGS])
        return value

    def all_fit(self, values: Sequence[Any], scope: Scope) -> bool:
        low, high = self.range(scope)
        return set(map(type, values)) == {int} and low <= min(values) and max(values) <= high

    def parse(self, word: str) -> int | str:
        return int(word) if _INTEGER.fullmatch(word) else word

    def write(self, value: Any) -> str:
        return str(value).zfill(self.digits)

    def draw(self, drawing: Drawing, scope: Scope) -> int:
        return drawing.numbers(self, *self.range(scope), 1)[0]

    def draw_many(self, drawing: Drawing, scope: Scope, count: int) -> list[int]:
        return drawing.numbers(self, *self.range(scope), count) if count else []

    def plainest(self, scope: Scope) -> int:
        return plainest(*self.range(scope))

    def simpler(self, value: int, scope: Scope, stage: Stage) -> Iterator[Change]:
        if stage == "lower":
            yield from map(Change, _nearer(value, self.plainest(scope)))

    def fit(self, value: int, scope: Scope, cut: Cut | None) -> int:
        low, high = self.range(scope)
        return max(low, min(value, high))

    def magnitudes(self, value: int) -> Sequence[int]:
        return (abs(value),)


class Index(Int):
    """A number that names a place among those of an earlier size, and moves with it when places before it go."""

    def __init__(self, low: Bound, high: Bound, *, across: bool = False, long: bool = False) -> None:
        super().__init__(low, high, long=long)
        self.across = across  # whether it names a column
        self.widths = self.range.high.names if across else frozenset()

    def gone(self, scope: Scope, cut: Cut | None) -> range:
        """The values that name the places of a cut."""
        if not (cut and cut.name in self.range.high.names):
            return range(0)
        low, span = self.range.low.value(scope), cut.across if self.across else cut.span
        origin = min(max(low, 0), 1)
        return range(span.start + origin, span.stop + origin)

    def fit(self, value: int, scope: Scope, cut: Cut | None) -> int:
        gone = self.gone(scope, cut)
        return super().fit(value - min(max(value - gone.start + 1, 0), len(gone)), scope, cut)


class Real(Shape):
    """A number with at most `places` digits after its point."""

    type = "double"
    pattern = r"-?\d+(?:\.\d+)?"

    def __init__(self, low: float, high: float, places: int = 2) -> None:
        self.low, self.high, self.places = low, high, places
        self.scale: int = 10**places
        self.scaled = Int(round(low * self.scale), round(high * self.scale))

    def check(self, value: Any, scope: Scope, label: str) -> float:
        if type(value) in (int, float) and not self.low <= value <= self.high:
            raise Misfit(_out_of_range(label, value, self.low, self.high))
        if type(value) not in (int, float) or round(value, self.places) != value:
            places = self.places
            raise Misfit(
                Text(
                    ko=f"{label} 자리에는 소수점 아래 {places}자리 이하의 수가 와야 합니다.",
                    en=f"{label} must be a number with at most {places} decimal places.",
                )
            )
        return float(value)

    def parse(self, word: str) -> float | str:
        return float(word) if re.fullmatch(self.pattern, word) else word

    def write(self, value: float) -> str:
        return f"{value:.{self.places}f}"

    def draw(self, drawing: Drawing, scope: Scope) -> float:
        return self.scaled.draw(drawing, scope) / self.scale

    def simpler(self, value: float, scope: Scope, stage: Stage) -> Iterator[Change]:
        if stage == "lower":
            yield from (Change(float(whole)) for whole in (*_nearer(round(value), 0), round(value)))
            yield from (Change(round(value, places)) for places in range(1, self.places))

    def magnitudes(self, value: float) -> Sequence[int]:
        return (int(self.write(abs(value)).rstrip("0").replace(".", "") or 0) if self.places else int(abs(value)),)


class OneOf(Shape):
    """One of a few words, numbers or booleans, the plainest first."""

    def __init__(self, *choices: str | int | bool) -> None:
        self.choices = choices
        self.type = {str: "string", int: "int", bool: "bool"}[type(choices[0])]
        self.by_word = {self.write(choice): choice for choice in choices}
        self.pattern = "|".join(map(re.escape, sorted(self.by_word, key=len, reverse=True)))

    def check(self, value: Any, scope: Scope, label: str) -> Any:
        if type(value) is not type(self.choices[0]) or value not in self.choices:
            words = ", ".join(self.by_word)
            raise Misfit(Text(ko=f"{label} 자리에 올 수 있는 값: {words}", en=f"{label} must be one of: {words}"))
        return value

    def all_fit(self, values: Sequence[Any], scope: Scope) -> bool:
        return set(map(type, values)) == {type(self.choices[0])} and set(values) <= set(self.choices)

    def parse(self, word: str) -> Any:
        return self.by_word.get(word, word)

    def write(self, value: Any) -> str:
        return str(value).lower() if isinstance(value, bool) else str(value)

    def draw(self, drawing: Drawing, scope: Scope) -> Any:
        return self.draw_many(drawing, scope, 1)[0]

    def draw_many(self, drawing: Drawing, scope: Scope, count: int) -> list[Any]:
        rng, choices, mode = drawing.rng, list(self.choices), drawing.mode(self)
        if mode == "plainest":
            choices = choices[:1]
        elif mode == "near":
            choices = drawing.habit(self, "choices", lambda: rng.sample(choices, min(rng.randint(2, 6), len(choices))))
        return rng.choices(choices, k=count)

    def simpler(self, value: Any, scope: Scope, stage: Stage) -> Iterator[Change]:
        if stage == "lower":
            yield from map(Change, self.choices[: self.choices.index(value)][:6])

    def magnitudes(self, value: Any) -> Sequence[int]:
        return (self.choices.index(value),)


class Bool(OneOf):
    def __init__(self) -> None:
        super().__init__(False, True)


def _nearer(value: int, plain: int) -> Iterator[int]:
    sign, far = 1 if value > plain else -1, abs(value - plain)
    return (plain + sign * gap for gap in dict.fromkeys((0, 1, 2, *lower(far, 0))) if gap < far)


def _out_of_range(label: str, value: float, low: float, high: float) -> Text:
    return Text(
        ko=f"{label} = {value}: {low} ≤ {label} ≤ {high} 범위를 벗어납니다.",
        en=f"{label} = {value} breaks {low} ≤ {label} ≤ {high}.",
    )
