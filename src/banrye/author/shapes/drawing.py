"""The state of one random draw: its style, the room that is left, and each shape's habits."""

from collections.abc import Callable
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from banrye.core.inputs import Size

T = TypeVar("T")
ROOM = 1_200_000  # the most values in one input: a board of 1,000 by 1,000 fits
Spread = Literal["plainest", "near", "scale", "uniform", "top", "ends", "lowest", "highest"]
# For worst cases. "winding" is a board's road of high values, and "walled" of low ones. "reach" is a number as a size.
Pattern = Literal["ascending", "descending", "equal", "distinct", "winding", "walled", "reach"]
Mode = Spread | Pattern
PATTERNS = get_args(Pattern)
WIDE_MODES: tuple[Mode, ...] = ("near", "scale", "scale", "uniform", "uniform", "top", "ends")


class Style(NamedTuple):
    size: Size
    reach: int  # how far above its least a length may be
    mode: Mode | None = None  # for every value; if None, each shape gets its own
    room: int = ROOM


class Unfit(Exception):
    """The values drawn so far leave no way on."""

    def __init__(self, culprit: object, too_long: bool = False) -> None:
        self.culprit = culprit  # a shape or a limit
        self.too_long = too_long


def plainest(low: int, high: int) -> int:
    return min(max(0, low), high)


class Drawing:
    def __init__(self, rng: Random, style: Style) -> None:
        self.rng = rng
        self.style = style
        self.size = style.size
        self.share = style.room  # of the room, for the value that is being drawn
        self.spent = 0
        self.reached = 0
        self.longest = self.highest = 0  # the most that any length, and any other number, may be
        self.loose = False  # set while looking for a value that differs from those so far
        self._habits: dict[tuple[object, str], Any] = {}

    def habit(self, shape: object, kind: str, choose: Callable[[], T]) -> T:
        """What a shape does throughout this input. Keeping to few values brings ties."""
        if (shape, kind) not in self._habits:
            self._habits[shape, kind] = choose()
        habit: T = self._habits[shape, kind]
        return habit

    def mode(self, shape: object) -> Mode:
        if self.loose:
            return "uniform"
        return self.style.mode or self.habit(shape, "mode", lambda: self.rng.choice(WIDE_MODES))

    def spend(self, values: int, shape: object) -> None:
        if values < 0 or self.spent + values > self.style.room:
            raise Unfit(shape, too_long=values > 0)
        self.spent += values

    def length(self, least: int, most: int, shape: object = None) -> int:
        """A length between these that suits the size being drawn."""
        if least > most:
            raise Unfit(shape)
        top = min(most, least + min(self.style.reach + 3 * self.loose, self.share))
        at_most = self.size == "max" and not self.loose
        length = max(min(top, self.style.reach), least) if at_most else self.rng.randint(least, top)
        self.longest = max(self.longest, most if least < most else 0)
        self.reached = max(self.reached, length - least)
        return length

    def has_one_test(self) -> bool:
        """One long test and many short ones fail differently, and many small tests hide the one that fails."""
        return self.style.mode == "highest" or (self.style.mode != "uniform" and self.rng.random() < 0.5)

    def numbers(self, shape: object, low: int, high: int, count: int) -> list[int]:
        if low > high:
            raise Unfit(shape)
        if self.mode(shape) in PATTERNS:
            return self._patterned(low, high, count)
        if self.mode(shape) == "ends":
            return self.rng.choices((low, high, low, high, min(low + 1, high), max(high - 1, low)), k=count)
        low, high = self._window(shape, low, high, 1)
        if high - low < 1 << 40:  # `choices` is quicker, but has only a float's precision
            return self.rng.choices(range(low, high + 1), k=count)
        return [self.rng.randint(low, high) for _ in range(count)]

    def distinct_numbers(self, shape: object, low: int, high: int, count: int) -> list[int]:
        if high - low + 1 < count:
            raise Unfit(shape)
        if self.mode(shape) in ("ascending", "descending", "distinct"):
            return self._patterned(low, high, count)
        low, high = self._window(shape, low, high, max(count, 1))
        if high - low < 1 << 40:
            return self.rng.sample(range(low, high + 1), count)
        return list({self.rng.randint(low, high): None for _ in range(count)})

    def _patterned(self, low: int, high: int, count: int) -> list[int]:
        """A number on its own takes the middle of its range, where a window or a count does the most work."""
        mode, self.highest = self.style.mode, max(self.highest, high)
        if mode == "reach":
            return [max(low, min(self.style.reach, high))] * count
        if count < 2 or mode not in ("ascending", "descending", "distinct"):
            return [(low + high + 1) // 2] * count
        numbers = [low + (high - low) * at // (count - 1) for at in range(count)]
        return self.rng.sample(numbers, count) if mode == "distinct" else numbers[:: 1 if mode == "ascending" else -1]

    def _window(self, shape: object, low: int, high: int, least: int) -> tuple[int, int]:
        """The part of a range to draw from, `least` values wide or more."""
        mode, width = self.mode(shape), least - 1
        if mode == "scale":
            width += 1 << self.habit(shape, "bits", lambda: self.rng.randint(0, (high - low).bit_length()))
        elif mode in ("near", "top"):
            width += self.habit(shape, "width", lambda: self.rng.choice((1, 2, 4, 6, 10, 10, 30, 100)))
        if mode in ("plainest", "near", "scale"):
            start = max(low, min(plainest(low, high) - (width + 1) // 2, high - width))
            return start, min(high, start + width)
        if mode == "lowest":
            return low, min(high, low + width)
        return (max(low, high - width), high) if mode in ("top", "highest") else (low, high)
