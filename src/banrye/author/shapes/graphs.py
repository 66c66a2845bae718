"""Trees and graphs, as lists of edges."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations
from random import Random
from typing import Any

from banrye.author.shapes.base import Cut, Misfit, resized
from banrye.author.shapes.bounds import Bound, Formula, Scope
from banrye.author.shapes.drawing import Drawing
from banrye.author.shapes.lists import Rows
from banrye.author.shapes.numbers import Index
from banrye.author.shapes.records import Record, shape_of
from banrye.core.text import Text

Edge = tuple[int, int]
_REACHES: dict[object, int] = {"ascending": 1, "descending": 0}  # how far back a parent may be: a chain, and a star


class Components:
    """Vertices that have been joined, by union-find."""

    def __init__(self) -> None:
        self.leader: dict[int, int] = {}

    def find(self, vertex: int) -> int:
        while vertex in self.leader:
            above = self.leader[vertex]
            self.leader[vertex] = vertex = self.leader.get(above, above)
        return vertex

    def join(self, vertex: int, leader: int) -> bool:
        """False if they were joined already."""
        vertex, leader = self.find(vertex), self.find(leader)
        if vertex != leader:
            self.leader[vertex] = leader
        return vertex != leader


class Graph(Rows):
    """Edges are records that start with two `Index`es. They go both ways, with no loop and none twice, unless said.

    `ordered` puts the smaller end first. `connected` ignores directions.
    """

    def __init__(
        self,
        edge: Any,
        least: Bound,
        most: Bound | None = None,
        *,
        connected: bool = False,
        directed: bool = False,
        acyclic: bool = False,
        ordered: bool = False,
        multi: bool = False,
        loops: bool = False,
    ) -> None:
        super().__init__(edge, least, most)
        self.edge, self.vertex = _edge_and_vertex(self.item)
        self.sizes |= self.vertex.names
        self.connected, self.directed, self.acyclic = connected, directed or acyclic, acyclic
        self.ordered, self.multi, self.loops = ordered, multi, loops and not acyclic

    def _objection(self, u: int, v: int, seen: set[Edge]) -> Text | None:
        """Why this edge cannot follow those `seen`. If it can, it joins them."""
        edge = (u, v) if self.directed or u < v else (v, u)
        if u == v and not self.loops:
            return Text(ko="간선의 두 끝이 같습니다.", en="This edge is a loop.")
        if u > v and self.ordered:
            return Text(ko="작은 번호가 먼저 와야 합니다.", en="The smaller end must come first.")
        if edge in seen and not self.multi:
            return Text(ko="같은 간선이 앞에 있습니다.", en="This edge has come before.")
        seen.add(edge)
        return None

    def check(self, value: Any, scope: Scope, label: str) -> tuple[Any, ...]:
        rows, (low, high) = super().check(value, scope, label), self.vertex.range(scope)
        seen: set[Edge] = set()
        for at, row in enumerate(rows):
            if why := self._objection(row[0], row[1], seen):
                raise Misfit(why, at)
        components = Components()
        if self.connected and sum(components.join(*edge) for edge in seen) < high - low:
            raise Misfit(Text(ko="그래프가 연결되어 있지 않습니다.", en="The graph is not connected."))
        if self.acyclic and _has_cycle(seen):
            raise Misfit(Text(ko="그래프에 사이클이 있습니다.", en="The graph has a cycle."))
        return rows

    def draw(self, drawing: Drawing, scope: Scope) -> tuple[Any, ...]:
        (low, high), (least, most) = self.vertex.range(scope), self.length(scope)
        least = max(least, high - low if self.connected else 0)
        possible = self._possible(high - low + 1)
        count = drawing.length(least, most if self.multi and possible else min(most, possible), self)
        drawing.spend(count * len(self.edge.fields), self)
        return tuple([self.edge.draw(drawing, scope, ends) for ends in self._draw_ends(drawing, low, high, count)])

    def _possible(self, vertices: int) -> int:
        both_ways = self.directed and not (self.acyclic or self.ordered)
        return max(vertices, 0) * (vertices - 1) // (1 if both_ways else 2) + vertices * self.loops

    def _draw_ends(self, drawing: Drawing, low: int, high: int, count: int) -> list[Edge]:
        rng = drawing.rng
        rank: dict[int, float] = defaultdict(rng.random)
        edges: list[Edge] = []
        seen: set[Edge] = set()

        def offer(u: int, v: int) -> None:
            backward = u > v if self.ordered else rank[u] > rank[v] if self.acyclic else rng.random() < 0.5
            edge = (v, u) if backward else (u, v)
            if len(edges) < count and not self._objection(*edge, seen):
                edges.append(edge)

        for edge in (
            _spanning_tree(drawing, low, high, rooted=False) if self.connected or drawing.style.mode in _REACHES else ()
        ):
            offer(*edge)
        if len(edges) < count and self._possible(high - low + 1) < 2 * count:
            every = list(combinations(range(low, high + 1), 2))
            for edge in rng.sample(every, len(every)):  # chance alone is slow to find a dense graph's last edges
                offer(*edge)
        while len(edges) < count:
            offer(rng.randint(low, high), rng.randint(low, high))
        if rng.random() < 0.8:
            rng.shuffle(edges)
        return edges

    def fit(self, value: Any, scope: Scope, cut: Cut | None) -> tuple[Any, ...]:
        """A vertex that goes takes its edges along or, where all must stay connected, merges into a neighbour."""
        gone, merged = self.vertex.gone(scope, cut), Components()
        for u, v, *_ in value if self.connected else ():
            if merged.find(v) in gone:
                merged.join(v, u)
            elif merged.find(u) in gone:
                merged.join(u, v)
        rows: list[Any] = []
        seen: set[Edge] = set()
        for u, v, *rest in value:
            ends: Sequence[int] = merged.find(u), merged.find(v)
            if not any(end in gone for end in ends) and (ends[0] != ends[1] or u == v):
                row = self.edge.fit((*(sorted(ends) if self.ordered else ends), *rest), scope, cut)
                rows += [] if self._objection(row[0], row[1], seen) else [row]
        return tuple(resized(rows, *self.length(scope), cut))


class Tree(Graph):
    """As many edges as join all the vertices. If `rooted`, the least vertex is the root and a parent comes first.

    A `binary` tree is rooted, and no parent has more than two children.
    """

    def __init__(self, edge: Any, *, ordered: bool = False, rooted: bool = False, binary: bool = False) -> None:
        vertex = _edge_and_vertex(shape_of(edge))[1]
        count = Formula(lambda scope: vertex.range(scope)[1] - vertex.range(scope)[0], vertex.names)
        super().__init__(edge, count, connected=True, ordered=ordered)
        self.rooted, self.binary = rooted or binary, binary

    def check(self, value: Any, scope: Scope, label: str) -> tuple[Any, ...]:
        rows = super().check(value, scope, label)
        if self.rooted and len({row[1] for row in rows} - {self.vertex.range(scope)[0]}) < len(rows):
            raise Misfit(
                Text(
                    ko="루트를 뺀 노드마다 부모가 하나씩 있어야 합니다.",
                    en="Each node but the root must have one parent.",
                )
            )
        if self.binary and max(Counter(row[0] for row in rows).values(), default=0) > 2:
            raise Misfit(Text(ko="자식이 셋 이상인 노드가 있습니다.", en="A node has more than two children."))
        return rows

    def _draw_ends(self, drawing: Drawing, low: int, high: int, count: int) -> list[Edge]:
        if not self.rooted:
            return super()._draw_ends(drawing, low, high, count)
        rng, edges = drawing.rng, _spanning_tree(drawing, low, high, rooted=True, shuffled=not self.ordered)
        return rng.sample(_made_binary(rng, edges) if self.binary else edges, count)


def _edge_and_vertex(edge: Any) -> tuple[Record, Index]:
    if not (isinstance(edge, Record) and isinstance(vertex := edge.fields[0].shape, Index)):
        raise TypeError("an edge starts with two vertices, as in Tuple(u=Index(1, 'n'), v=Index(1, 'n'))")
    return edge, vertex


def _has_cycle(edges: set[Edge]) -> bool:
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for u, v in edges:
        sorter.add(v, u)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False


def _spanning_tree(drawing: Drawing, low: int, high: int, rooted: bool, shuffled: bool = True) -> list[Edge]:
    """A path, a star, a deep tree or a bushy one, with each parent first."""
    rng, labels, mode = drawing.rng, list(range(low, high + 1)), drawing.style.mode
    if shuffled and mode not in _REACHES and rng.random() < 0.7:
        labels[rooted:] = rng.sample(labels[rooted:], len(labels[rooted:]))
    reach = _REACHES[mode] if mode in _REACHES else rng.choice((0, 1, 3, len(labels), len(labels)))
    return [
        (labels[child - 1 - int(rng.random() * min(reach, child)) if reach else 0], label)
        for child, label in enumerate(labels[1:], 1)
    ]


def _made_binary(rng: Random, edges: list[Edge]) -> list[Edge]:
    """A third child sinks to the first node below that has room for it."""
    children: dict[int, list[int]] = defaultdict(list)
    for parent, child in edges:
        while len(children[parent]) == 2:
            parent = rng.choice(children[parent])
        children[parent].append(child)
    return [(parent, child) for parent, below in children.items() for child in below]
