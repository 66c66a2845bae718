"""Reading an input by its format. This alone decides what is valid."""

import re
from typing import Any, NoReturn

from banrye.core.errors import InvalidInput, Place
from banrye.core.text import Text
from banrye.stress.format.expression import Scope
from banrye.stress.format.layout import Field, Group, Line, Node, Record
from banrye.stress.format.pairs import Pairs

_INTEGER = re.compile(r"-?[0-9]{1,320}")


def read_record(body: tuple[Node, ...], text: str, name: str) -> Record:
    """Spacing and extra blank lines do not matter, but line breaks do."""
    reader = _Reader(text, name)
    record = reader.block(body, {})
    reader.next_line()
    if reader.find_word():
        reader.taken += 1
        reader.fail(Text(ko="입력이 끝나야 하는데 값이 더 있습니다.", en="The input should end before this."))
    return record


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self.lines = text.split("\n")
        self.name = name
        self.number = 0  # of the present line, from 1
        self.words: list[str] = []
        self.taken = 0

    def block(self, body: tuple[Node, ...], scope: Scope) -> Record:
        record: Record = {}
        for node in body:
            if isinstance(node, Line):
                self.line(node, scope, record)
            elif isinstance(node, Group):
                record[node.name] = self.rows(node, scope)
                node.expose(record[node.name], scope)
            elif not node.test.value(scope):
                rule = node.test.spot.text
                raise InvalidInput(Text(ko=f"조건을 어깁니다: {rule}", en=f"The input breaks: {rule}"), self.name)
        return record

    def line(self, line: Line, scope: Scope, record: Record) -> None:
        begun = False
        for field in line.fields:
            if not field.present(scope):
                continue
            if line.is_grid:
                value: Any = [self.grid_row(field, scope) for _ in self.times(field.lengths[0].low.number(scope))]
            else:
                if not begun:
                    self.next_line()
                value, begun = self.row(field, scope) if field.lengths else self.numbers(field, scope, 1)[0], True
            record[field.name] = scope[field.name] = value

    def grid_row(self, field: Field, scope: Scope) -> list[int] | str:
        self.next_line()
        return self.row(field, scope)

    def rows(self, group: Group, scope: Scope) -> list[Record]:
        rows, pairs, names = [], Pairs(group), [field.name for field in group.pair]
        for _ in self.times(group.rows(scope)):
            rows.append(row := self.block(group.body, dict(scope)))
            if names and (why := pairs.add(row[names[0]], row[names[1]])):
                self.fail(why, whole_line=True)
        for low, high in group.pair_bounds(scope)[:1]:
            if why := pairs.finish(high - low + 1):
                raise InvalidInput(why, self.name)
        return rows

    def times(self, wanted: int) -> range:
        if not 0 <= wanted <= len(self.lines) + 1:
            self.fail(Text(ko=f"이 뒤에 {wanted}줄이 올 수 없습니다.", en=f"{wanted} rows cannot follow this."))
        return range(wanted)

    def row(self, field: Field, scope: Scope) -> list[int] | str:
        name, (least, most) = field.name, field.lengths[-1].bounds(scope)
        if least > 0:
            self.find_word()
        left = len(self.words) - self.taken
        row: Any
        if field.values:
            row = self.numbers(field, scope, max(least, 0) if field.lengths[-1].exact else left)
        else:
            row = self.take(field, 1)[0] if least > 0 or (most > 0 and left) else ""
            if strange := "".join(sorted(set(row) - set(field.letters))[:10]):
                self.fail(Text(ko=f"{name}에 올 수 없는 글자입니다: {strange}", en=f"{name} may not hold: {strange}"))
        if not least <= (length := len(row)) <= most:
            wanted = least if least == most else f"{least}..{most}"
            self.fail(
                Text(ko=f"{name}의 길이가 {wanted} 대신 {length}입니다.", en=f"{name} is {length} long, not {wanted}.")
            )
        if "distinct" in field.options and len(set(row)) < len(row):
            self.fail(
                Text(ko=f"{name}에 같은 값이 두 번 있습니다.", en=f"{name} holds a value twice."), whole_line=True
            )
        if "sorted" in field.options and list(row) != sorted(row):
            self.fail(Text(ko=f"{name} 값이 오름차순이 아닙니다.", en=f"{name} is not sorted."), whole_line=True)
        return row  # type: ignore[no-any-return]

    def numbers(self, field: Field, scope: Scope, wanted: int) -> list[int]:
        assert field.values
        name, (low, high) = field.name, field.values.bounds(scope)
        numbers: list[int] = []
        for word in self.take(field, wanted):
            if not (_INTEGER.fullmatch(word) and low <= (number := int(word)) <= high):
                self.taken += len(numbers) + 1 - wanted
                self.fail(
                    Text(
                        ko=f"{name} 값은 {low}..{high} 범위의 정수여야 합니다.",
                        en=f"{name} must be an integer in {low}..{high}.",
                    )
                )
            numbers.append(number)
        return numbers

    def take(self, field: Field, wanted: int) -> list[str]:
        if wanted:
            self.find_word()
        words = self.words[self.taken : self.taken + wanted]
        self.taken += len(words)
        if len(words) < wanted:
            name = field.name
            self.fail(Text(ko=f"{name} 값이 모자랍니다.", en=f"The line ends before {name} is complete."))
        return words

    def find_word(self) -> bool:
        """Pass blank lines."""
        while not self.words and self.number < len(self.lines):
            self.next_line()
        return bool(self.words)

    def next_line(self) -> None:
        if self.taken < len(self.words):
            self.taken += 1
            self.fail(Text(ko="줄이 끝나야 하는데 값이 더 있습니다.", en="The line should end before this."))
        self.number += 1
        self.words, self.taken = self.lines[self.number - 1].split() if self.number <= len(self.lines) else [], 0

    def fail(self, message: Text, whole_line: bool = False) -> NoReturn:
        """Points at the last word taken."""
        if not self.words:
            raise InvalidInput(message, self.name)
        text = self.lines[self.number - 1]
        spans = [word.span() for word in re.finditer(r"\S+", text)]
        start, end = (spans[0][0], spans[-1][1]) if whole_line else spans[max(self.taken - 1, 0)]
        raise InvalidInput(message, self.name, Place(self.number, start + 1, end - start, text))
