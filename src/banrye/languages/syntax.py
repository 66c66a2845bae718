"""The syntax tree of a source in any of the languages. Only `rows` knows of tree-sitter."""

from __future__ import annotations

import bisect
import functools
import importlib
import re
import sys
from collections.abc import Iterator

from banrye.process.page import ask

# Of one node: its depth, its kind, its field in its parent or "", whether it is more than a sign, and its span.
Row = tuple[int, str, str, bool, int, int]
# The grammar takes `y < 0 || x >= n` for a template. A ">" in its place binds alike, and `Node` reads the true sign.
_LESS_THAN = re.compile(r"(?<!<)<(?![<=])(?=(?:[^<>;{}]|->){1,200}(?:&&|\|\|)|\s*get<)")


class Node:
    """Kinds and fields are named as in the language's tree-sitter grammar. A sign or a keyword is its own kind."""

    __slots__ = ("children", "end", "field", "kind", "last_line", "line", "named", "parent", "source", "start")

    def __init__(self, source: str, breaks: list[int], parent: Node | None, row: Row) -> None:
        self.source, self.parent = source, parent
        _, self.kind, self.field, self.named, self.start, self.end = row
        if self.kind == ">":
            self.kind = source[self.start]
        self.line = bisect.bisect_left(breaks, self.start) + 1
        self.last_line = bisect.bisect_left(breaks, max(self.end - 1, self.start)) + 1
        self.children: list[Node] = []

    def __repr__(self) -> str:
        return f"<{self.kind} on line {self.line}: {self.text[:40]!r}>"

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @property
    def parts(self) -> list[Node]:
        """Its children, without signs, keywords, comments and the backslash that continues a line."""
        named = (child for child in self.children if child.named and child.kind != "line_continuation")
        return [child for child in named if not child.is_comment]

    @property
    def is_comment(self) -> bool:
        return self.kind.endswith("comment")

    def child(self, *fields: str) -> Node | None:
        """The first in any of these fields."""
        return next((child for child in self.children if child.field in fields), None)

    def walk(self) -> Iterator[Node]:
        """Itself and all under it, in the order of the text."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.children[::-1]

    def find(self, *kinds: str) -> Iterator[Node]:
        return (node for node in self.walk() if node.kind in kinds)

    def ancestors(self) -> Iterator[Node]:
        """Innermost first."""
        node = self.parent
        while node:
            yield node
            node = node.parent


@functools.lru_cache(8)
def parse(source: str, language: str) -> Node:
    """Never fails: what does not parse is a node of the kind "ERROR". The tree is shared, so leave it as it is."""
    # In ASCII, a position is the same in bytes, in UTF-16 and in Python's characters.
    plain = re.sub(r"[^\x01-\x7f]", lambda found: " " if found[0].isspace() or found[0] == "\ufeff" else "_", source)
    if language == "cpp":
        plain = _LESS_THAN.sub(">", plain)
    breaks = [found.start() for found in re.finditer("\n", source)]
    path: list[Node] = []
    for row in rows(plain, "python" if language == "pypy" else language):
        del path[row[0] :]
        node = Node(source, breaks, path[-1] if path else None, row)
        if path:
            path[-1].children.append(node)
        path.append(node)
    return path[0]


def rows(text: str, grammar: str) -> Iterator[Row]:
    """Every node of an ASCII text, each before its children. `grammar` is python, java, javascript, c or cpp."""
    if sys.platform == "emscripten":
        yield from map(tuple, ask("syntax", text=text, grammar=grammar))
        return
    from tree_sitter import Language, Parser

    language = Language(importlib.import_module(f"tree_sitter_{grammar}").language())
    cursor, depth = Parser(language).parse(text.encode()).walk(), 0
    while node := cursor.node:
        yield depth, node.type, cursor.field_name or "", node.is_named, node.start_byte, node.end_byte
        if cursor.goto_first_child():
            depth += 1
            continue
        while not cursor.goto_next_sibling():
            if not cursor.goto_parent():
                return
            depth -= 1
