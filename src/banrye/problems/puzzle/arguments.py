"""Reading a call's arguments, written as a JSON array or pasted from a row of the site's table of examples."""

import json
import re
from typing import NoReturn

from banrye.core.errors import InvalidInput, Place
from banrye.core.text import Text
from banrye.problem import Reader
from banrye.problem.reader import MAX_DIGITS

GAP = re.compile(r"[\s,|]*")
WORD = re.compile(r"[^\s,|\[\]]+")
INTEGER = re.compile(rf"-?[0-9]{{1,{MAX_DIGITS}}}")
PLAIN_LIST = re.compile(r"[0-9,\s]*")
WRAPPED = re.compile(r"\s*\[(?=\s*\[)")


class Arguments:
    def __init__(self, reader: Reader) -> None:
        self.text, self.name = reader.rest(), reader.name
        self.wrapped = WRAPPED.match(self.text)  # by the brackets of a JSON array
        self.start = self.end = self.wrapped.end() if self.wrapped else 0  # of what was read last

    def number(self, label: str, low: int, high: int) -> int:
        word = WORD.match(self.text, self._advance(label))
        self.end = word.end() if word else self.start + 1
        return self._checked(label, low, high)

    def numbers(self, label: str, high: int, *, most: int) -> tuple[int, ...]:
        """A list of up to `most` numbers from 1 to `high`."""
        opening = self._advance(label)
        closing = self.text.find("]", opening)
        self.end = opening + 1
        if self.text[opening] != "[":
            self.fail(
                Text(ko=f"{label} 자리에는 [1, 2] 같은 배열이 와야 합니다.", en=f"{label} must be a list like [1, 2].")
            )
        if closing < 0 or self.text.find("[", self.end, closing) >= 0:
            self.fail(Text(ko=f"{label} 배열을 닫는 ]가 없습니다.", en=f"The list {label} has no closing ]."))
        self.end = closing + 1
        if self.text.count(",", opening, closing) >= most or not WORD.search(self.text, opening, closing):
            self.fail(
                Text(
                    ko=f"{label} 길이는 1 이상 {most:,} 이하여야 합니다.",
                    en=f"{label} must hold 1 to {most:,} numbers.",
                )
            )
        values = self._at_once()
        if not values or not all(values) or max(values) > high:  # they have no sign, so only 0 is too low
            values = self._one_by_one(label, 1, high)
        return tuple(values)

    def finish(self) -> None:
        """A row of the table may end with its result, which is no part of the input."""
        if self.wrapped:
            self.end = self._advance("]") + 1
            if self.text[self.start] != "]":
                self.fail(
                    Text(ko="인자가 끝났으니 여기에 ]가 와야 합니다.", en="A closing ] should follow the arguments.")
                )
        elif result := INTEGER.match(self.text, self._after_gap()):
            self.end = result.end()
        self.start = self._after_gap()
        if self.start < len(self.text):
            self.end = len(self.text)
            self.fail(Text(ko="입력이 끝나야 하는데 값이 더 있습니다.", en="The input should end before this."))

    def fail(self, message: Text) -> NoReturn:
        """Refuse the input, pointing at what was read last."""
        first = self.text.rfind("\n", 0, self.start) + 1
        line, column = self.text[first:].partition("\n")[0], self.start - first
        width = min(self.end - self.start, len(line) - column)
        raise InvalidInput(message, self.name, Place(self.text.count("\n", 0, first) + 1, column + 1, width, line))

    def _after_gap(self) -> int:
        gap = GAP.match(self.text, self.end)
        return gap.end() if gap else self.end

    def _advance(self, label: str) -> int:
        start = self._after_gap()
        if start == len(self.text):
            self.fail(
                Text(ko=f"입력이 일찍 끝납니다. 다음 값: {label}", en=f"The input ends early: {label} comes next.")
            )
        self.start = start
        return start

    def _at_once(self) -> list[int]:
        """The list just read, at the speed of C. Empty if something in it needs a closer look."""
        if not PLAIN_LIST.fullmatch(self.text, self.start + 1, self.end - 1):
            return []
        try:
            values: list[int] = json.loads(self.text[self.start : self.end])
        except ValueError:
            return []
        return values

    def _one_by_one(self, label: str, low: int, high: int) -> list[int]:
        opening, end, values = self.start, self.end, []
        after = opening + 1
        for index, item in enumerate(self.text[after : end - 1].split(",")):
            self.start = after + len(item) - len(item.lstrip())
            self.end = self.start + len(item.strip())
            values.append(self._checked(f"{label}[{index}]", low, high))
            after += len(item) + 1
        self.start, self.end = opening, end
        return values

    def _checked(self, label: str, low: int, high: int) -> int:
        if not INTEGER.fullmatch(self.text, self.start, self.end):
            self.fail(Text(ko=f"{label} 자리에는 정수가 와야 합니다.", en=f"{label} must be an integer."))
        value = int(self.text[self.start : self.end])
        if not low <= value <= high:
            self.fail(
                Text(
                    ko=f"{label} = {value}: {low} ≤ {label} ≤ {high} 범위를 벗어납니다.",
                    en=f"{label} = {value} breaks {low} ≤ {label} ≤ {high}.",
                )
            )
        return value
