"""Reading a case number by number, with errors that point at the place."""

import re
import unicodedata
from typing import NoReturn

from banrye.author.grid import Cell, Grid
from banrye.core.errors import InvalidInput, Place
from banrye.core.text import Text

INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff\x1a"), " ")  # left by web pages and old editors
MAX_DIGITS = 30
MAX_CHARACTERS = 1 << 20  # far past any valid case that is read number by number


class Reader:
    """Blank lines and odd spaces do not matter. Line ends only serve to place an error where it began."""

    def __init__(self, text: str, name: str = "input", *, lenient: bool = False) -> None:
        self.text = text if text.isascii() else unicodedata.normalize("NFKC", text).translate(INVISIBLE)
        self.name = name
        self.lenient = lenient  # whether a number below the stated minimum may be only a warning
        self.warnings: list[Text] = []
        self._tokens = self.text.split() if len(text) <= MAX_CHARACTERS else []
        self._taken = 0
        self._line_ends: list[int] = []  # how many tokens had been taken at each `end_line`

    def number(self, label: str, low: int, high: int, *, sensible: int | None = None) -> int:
        """`label` is the statement's letter. The rules still make sense from `sensible` up, below the stated `low`."""
        value = self._integer(label)
        if not low <= value <= high:
            broken = Text(
                ko=f"{label} = {value}: {low} ≤ {label} ≤ {high} 범위를 벗어납니다.",
                en=f"{label} = {value} breaks {low} ≤ {label} ≤ {high}.",
            )
            if not (self.lenient and sensible is not None and sensible <= value < low):
                self.fail(broken)
            self.warnings.append(broken)
        return value

    def cell(self, rows: int, columns: int, origin: int = 1) -> Cell:
        return self.number("r", origin, origin + rows - 1), self.number("c", origin, origin + columns - 1)

    def row(self, length: int, label: str, low: int, high: int) -> tuple[int, ...]:
        """A whole line of numbers."""
        values = tuple([self.number(label, low, high) for _ in range(length)])
        self.end_line()
        return values

    def grid(self, rows: int, columns: int, low: int, high: int) -> Grid:
        return tuple([self.row(columns, f"a[{r}][*]", low, high) for r in range(1, rows + 1)])

    def end_line(self) -> None:
        self._line_ends.append(self._taken)

    def rest(self) -> str:
        """The whole text, for a case that is not read number by number."""
        self._taken = len(self._tokens)
        return self.text

    def finish(self) -> None:
        if self._taken < len(self._tokens):
            self._taken += 1
            self.fail(Text(ko="입력이 끝나야 하는데 값이 더 있습니다.", en="The input should end before this."))

    def fail(self, message: Text, *, tokens: int = 1) -> NoReturn:
        """Refuse the input, pointing at the last `tokens` numbers read (at no place if 0)."""
        if not tokens or not self._tokens:
            raise InvalidInput(message, self.name)
        if uneven := self._uneven_line():
            raise uneven
        raise InvalidInput(message, self.name, self._place(self._taken - tokens, self._taken - 1))

    def _integer(self, label: str) -> int:
        if self._taken == len(self._tokens):
            if len(self.text) > MAX_CHARACTERS:
                self.fail(
                    Text(ko="이 문제의 입력이라기에는 너무 큽니다.", en="Too large for an input of this problem.")
                )
            self.fail(
                Text(ko=f"입력이 일찍 끝납니다. 다음 값: {label}", en=f"The input ends early: {label} comes next.")
            )
        token = self._tokens[self._taken]
        self._taken += 1
        if len(token) > MAX_DIGITS or not (token.isascii() and token.removeprefix("-").isdigit()):
            self.fail(Text(ko=f"{label} 자리에는 정수가 와야 합니다.", en=f"{label} must be an integer."))
        return int(token)

    def _uneven_line(self) -> InvalidInput | None:
        """A line with a number too many or too few shifts all that follows, so it is the real cause."""
        found = [len(tokens) for line in self.text.split("\n") if (tokens := line.split())]
        wanted = [end - start for start, end in zip([0, *self._line_ends], self._line_ends) if end > start]
        first = 0
        for has, needs in zip(found, wanted if len(found) > 1 else ()):
            if has != needs:
                message = Text(
                    ko=f"이 줄에는 수가 {needs}개 있어야 하는데 {has}개 있습니다.",
                    en=f"This line should hold {needs} numbers, and holds {has}.",
                )
                return InvalidInput(message, self.name, self._place(first, first + has - 1))
            first += has
        return None

    def _place(self, first: int, last: int) -> Place:
        for number, line in enumerate(self.text.split("\n"), 1):
            here = len(line.split())
            if first < here:
                spans = [token.span() for token in re.finditer(r"\S+", line)][first : last + 1]
                return Place(number, spans[0][0] + 1, spans[-1][1] - spans[0][0], line)
            first, last = first - here, last - here
        raise AssertionError("every token that was read lies on some line")
