"""Changes to a source's text, by position."""

from collections.abc import Iterable
from typing import NamedTuple

from banrye.languages.syntax import Node


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def instead(node: Node, text: str) -> Splice:
    return Splice(node.start, node.end, text)


def at(position: int, text: str) -> Splice:
    return Splice(position, position, text)


def spliced(source: str, splices: Iterable[Splice], first: int = 0, last: int | None = None) -> str:
    """`source[first:last]`, with them made. They must not overlap. Insertions at one position keep their order."""
    pieces, done = [], first
    for start, end, text in sorted(splices, key=lambda splice: splice[:2]):
        pieces += [source[done:start], text]
        done = max(done, end)
    return "".join(pieces) + source[done:last]


class Wrapping:
    """Text to put around nodes and between them. Of two wraps of one node, the later goes inside."""

    def __init__(self) -> None:
        self._marks: list[tuple[int, int, int, int, str]] = []

    def wrap(self, node: Node, before: str, after: str) -> None:
        order = len(self._marks)
        self._marks += [(node.start, 2, -node.end, order, before), (node.end, 0, -node.start, -order, after)]

    def insert(self, position: int, text: str) -> None:
        self._marks.append((position, 1, 0, len(self._marks), text))

    def splices(self) -> list[Splice]:
        return [at(mark[0], mark[-1]) for mark in sorted(self._marks)]
