"""The rules that bind the pairs of a group: distinct cells, trees and graphs."""

from graphlib import CycleError, TopologicalSorter

from banrye.core.text import Text
from banrye.stress.format.layout import Group

Pair = tuple[int, int]


class Pairs:
    """Takes a group's pairs one at a time."""

    def __init__(self, group: Group) -> None:
        self.kind = group.kind
        self.options = group.options
        self.seen: set[Pair] = set()
        self.merges = 0
        self._leader: dict[int, int] = {}

    def add(self, u: int, v: int) -> Text | None:
        """Takes the pair, or says why it cannot."""
        options, edge = self.options, self.kind != "cells"
        key = (v, u) if edge and u > v and "directed" not in options else (u, v)
        if edge and u == v and "loops" not in options:
            return Text(ko="간선의 두 끝이 같습니다.", en="This edge is a loop.")
        if u > v and "ordered" in options:
            return Text(ko="작은 번호가 먼저 와야 합니다.", en="The smaller end must come first.")
        if key in self.seen and "multi" not in options:
            return Text(ko="같은 쌍이 앞에 있습니다.", en="This pair has come before.")
        if self.must_connect and not self._merge(u, v) and self.kind == "tree":
            return Text(ko="이 간선 때문에 트리에 사이클이 생깁니다.", en="This edge closes a cycle in the tree.")
        self.seen.add(key)
        return None

    @property
    def must_connect(self) -> bool:
        return self.kind == "tree" or "connected" in self.options

    def finish(self, vertices: int) -> Text | None:
        if self.must_connect and self.merges < vertices - 1:
            return Text(ko="그래프가 연결되어 있지 않습니다.", en="The graph is not connected.")
        if "acyclic" in self.options:
            sorter: TopologicalSorter[int] = TopologicalSorter()
            for u, v in self.seen:
                sorter.add(v, u)
            try:
                sorter.prepare()
            except CycleError:
                return Text(ko="그래프에 사이클이 있습니다.", en="The graph has a cycle.")
        return None

    def _merge(self, u: int, v: int) -> bool:
        u, v = self._find(u), self._find(v)
        if u != v:
            self._leader[u] = v
            self.merges += 1
        return u != v

    def _find(self, vertex: int) -> int:
        leader = self._leader
        while vertex in leader:
            above = leader[vertex]
            leader[vertex] = vertex = leader.get(above, above)
        return vertex
