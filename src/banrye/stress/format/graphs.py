"""Drawing the pairs of a group."""

from collections import defaultdict
from itertools import combinations, count
from random import Random

from banrye.stress.format.layout import Group
from banrye.stress.format.pairs import Pair, Pairs


def distinct_numbers(rng: Random, low: int, high: int, wanted: int) -> list[int]:
    if high - low < 4 * wanted:
        return rng.sample(range(low, high + 1), wanted)
    chosen: dict[int, None] = {}  # `sample` cannot take a range longer than a machine word
    while len(chosen) < wanted:
        chosen[rng.randint(low, high)] = None
    return list(chosen)


def draw_cells(rng: Random, rows: tuple[int, int], columns: tuple[int, int], wanted: int) -> list[Pair] | None:
    height, width = (max(high - low + 1, 0) for low, high in (rows, columns))
    if wanted > height * width:
        return None
    spots = distinct_numbers(rng, 0, height * width - 1, wanted)
    return [(rows[0] + spot // width, columns[0] + spot % width) for spot in spots]


def draw_edges(rng: Random, group: Group, low: int, high: int, wanted: int) -> list[Pair] | None:
    """None if no such graph has this many edges."""
    options, pairs, vertices = group.options, Pairs(group), high - low + 1
    one_way = "directed" not in options or bool(options & {"acyclic", "ordered"})
    loops = "loops" in options and "acyclic" not in options
    possible = vertices * (vertices - 1) // (2 if one_way else 1) + vertices * loops
    if vertices < 1 or (pairs.must_connect and wanted < vertices - 1):
        return None
    if wanted > possible and not (possible and "multi" in options):
        return None
    rank: dict[int, float] = defaultdict(rng.random)
    edges: list[Pair] = []

    def offer(u: int, v: int) -> None:
        backward = rank[u] > rank[v] if "acyclic" in options else rng.random() < 0.5
        if "ordered" in options:
            backward = u > v
        edge = (v, u) if backward else (u, v)
        if (loops or u != v) and len(edges) < wanted and not pairs.add(*edge):
            edges.append(edge)

    if pairs.must_connect:
        for edge in _spanning_tree(rng, low, high):
            offer(*edge)
    if len(edges) < wanted and possible < 2 * wanted and "multi" not in options and one_way:
        every = [*combinations(range(low, high + 1), 2), *((v, v) for v in range(low, high + 1))]
        for edge in rng.sample(every, len(every)):  # chance alone is slow to find a dense graph's last edges
            offer(*edge)
    while len(edges) < wanted:
        offer(rng.randint(low, high), rng.randint(low, high))
    if rng.random() < 0.8:
        rng.shuffle(edges)
    return edges


def _spanning_tree(rng: Random, low: int, high: int) -> list[Pair]:
    """A path, a star, a deep tree or a bushy one."""
    labels = list(range(low, high + 1))
    if rng.random() < 0.7:
        rng.shuffle(labels)
    reach = rng.choice((0, 1, 3, len(labels), len(labels)))
    return [
        (labels[child - 1 - int(rng.random() * min(reach, child)) if reach else 0], label)
        for child, label in zip(count(1), labels[1:])
    ]
