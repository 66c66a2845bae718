"""What a document is made of. An emitter that can draw these can draw any report."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from banrye.core.printable import clipped, printable
from banrye.core.text import Lang, Text, same

MOST_ROWS = 200  # no form of a report shows more of one listing
INPUT = Text(ko="입력", en="input")


class Point(NamedTuple):
    label: Text | None  # None for small print
    sentence: Text
    grave: bool = False


class Row(NamedTuple):
    text: Text
    note: Text | None = None
    number: int | None = None
    mark: str = ""  # "added" or "removed", in the colours of a diff


class Listing(NamedTuple):
    kind: str  # such as "input" or "diff"
    label: Text
    rows: Sequence[Row]
    omitted: int = 0  # rows after these
    folded: bool = False  # a page shows it only when it is opened

    @staticmethod
    def of(kind: str, label: Text, text: str) -> "Listing":
        lines = text.rstrip().split("\n") if text.strip() else []
        rows = [Row(same(line)) for line in lines[:MOST_ROWS]]
        return Listing(kind, label, rows or [Row(Text(ko="(없음)", en="(nothing)"))], len(lines) - len(rows))

    def shown(self, lang: Lang, height: int, width: int) -> Iterator[tuple[str, Row]]:
        """Each row that fits, with its text made safe to print."""
        yield from ((clipped(row.text.say(lang), 1, width), row) for row in self.rows[:height])
        if more := self.omitted + len(self.rows[height:]):
            rest = Row(Text(ko=f"... {more:,}줄 더", en=f"... {more:,} more lines"))
            yield rest.text.say(lang), rest

    def plain(self, lang: Lang, height: int, width: int) -> str:
        """As text alone. Where some rows have numbers, all stand behind the same margin."""
        margin = "{:>4} | " if any(row.number for row in self.rows) else ""
        return "\n".join(margin.format(row.number or "") + text for text, row in self.shown(lang, height, width))


class Counterexample(NamedTuple):
    input: Listing
    expected: Listing
    actual: Listing
    pasted: str  # the input as banrye and the judge read it


Block = Point | Listing | Counterexample


def input_listing(described: Sequence[tuple[str, Text | None]]) -> Listing:
    rows = [Row(same(line), note) for line, note in described[:MOST_ROWS]]
    return Listing("input", INPUT, rows, len(described) - len(rows))


def said(text: Text, lang: Lang) -> str:
    return printable(text.say(lang))
