"""섬 연결하기: a minimum spanning tree, by Kruskal's method."""

from collections import Counter

from banrye.author import *

DEAREST_DRAWN = 1000  # the statement puts no bound on a cost, so programs guess what stands for "no bridge"
Costs = list[list[int]]


def bridges(cost: Int) -> Graph:
    island = Index(0, lambda n: n - 1)
    return Graph(Tuple(a=island, b=island, cost=cost), 0, lambda n: n * (n - 1) // 2, connected=True)


@programmers(42861, Text(ko="섬 연결하기", en="Connecting Islands"), level=3, checked_against=29)
@example(4, [[0, 1, 1], [0, 2, 2], [1, 2, 5], [1, 3, 1], [2, 3, 8]], answer=4)
@rule("cheapest")
def solution(n: Annotated[int, Int(1, 100)], costs: Annotated[Costs, bridges(Int(0, 10**7))]) -> int:
    """모든 섬이 하나로 이어지게 다리를 골랐을 때, 비용의 합의 최솟값이 답입니다. 다리는 양쪽으로 건넙니다.
    The answer is the least total cost of bridges that join all the islands into one. A bridge goes both ways."""
    group, total = list(range(n)), 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if joins(group, a, b):
            group, total = merged(group, a, b), total + cost
            tell(a, b, cost, total, ko="다리 {}-{} (비용 {}): 합 {}", en="Bridge {}-{} costs {}: {} in all")
    tell(ko="모든 섬이 이어졌습니다.", en="All the islands are joined.")
    return total


@rule
def joins(group: list[int], a: int, b: int) -> bool:
    """서로 오갈 수 없던 두 섬을 잇는 다리만 쓸모가 있습니다.
    A bridge is of use only if there was no way between its two islands before."""
    return group[a] != group[b]


@rule
def merged(group: list[int], a: int, b: int) -> list[int]:
    """다리를 놓으면, 양쪽 섬에 이어져 있던 섬들이 모두 서로 오갈 수 있게 됩니다.
    A new bridge opens a way between all the islands that were joined to either of its ends."""
    return [group[a] if own == group[b] else own for own in group]


@mistake("joins")
def cycles_allowed(n: int, costs: Costs) -> int:
    """이미 이어진 섬끼리인지 보지 않고, 가장 싼 다리 n - 1개를 고릅니다.
    The n - 1 cheapest bridges are taken, even those between islands that are joined already."""
    return sum(sorted(cost for _, _, cost in costs)[: n - 1])


@mistake(joins)
def visited_means_joined(group: list[int], a: int, b: int) -> bool:
    """두 섬에 각각 다리가 있기만 하면 건너뜁니다. 둘은 서로 다른 무리에 있을 수 있습니다.
    A bridge is skipped once both its islands have some bridge, though they may lie in separate groups."""
    return 1 in (group.count(group[a]), group.count(group[b]))


@mistake(joins)
def stops_when_all_visited(group: list[int], a: int, b: int) -> bool:
    """모든 섬에 다리가 하나씩 닿으면 멈춥니다. 아직 여러 무리로 나뉘어 있을 수 있습니다.
    Building stops once every island has a bridge, though they may still form several groups."""
    return joins(group, a, b) and 1 in Counter(group).values()


@mistake("merged")
def moves_one_island(n: int, costs: Costs) -> int:
    """두 무리를 합칠 때, 루트가 아니라 다리 끝의 섬의 부모를 바꿉니다.
    To merge two groups, the parent of the island at the bridge's end is changed, and not that of its root."""
    parent, total = list(range(n)), 0

    def root(island: int) -> int:
        return island if parent[island] == island else root(parent[island])

    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if root(a) != root(b):
            parent[b], total = root(a), total + cost
    return total


@mistake("cheapest")
def one_way_bridges(costs: Costs) -> int:
    """다리를 앞에 적힌 섬에서 뒤에 적힌 섬으로만 건넙니다.
    A bridge is crossed only from its first island to its second."""
    paid = {0: 0}
    while ways := [(cost, b) for a, b, cost in costs if a in paid and b not in paid]:
        cost, island = min(ways)
        paid[island] = cost
    return sum(paid.values())


SPARE_BRIDGES = situation(
    "joins", lambda n, costs: len(costs) >= n, ko="다리들이 사이클을 이룰 때", en="the bridges form a cycle"
)
LARGER_END_FIRST = situation(
    "cheapest",
    lambda costs: any(a > b for a, b, _ in costs),
    ko="번호가 큰 섬이 먼저 적힌 다리가 있을 때",
    en="some bridge names its larger island first",
)


@grey_zone
def unusual_costs(costs: Costs) -> bool:
    """비용의 범위가 주어지지 않아서 1 이상 1,000 이하만 판정합니다. 다리가 없으면 통과한 풀이도 여럿 실패합니다.
    A cost has no stated range, so only 1 to 1,000 is judged. With no bridge at all, many accepted solutions fail."""
    return not costs or not all(1 <= cost <= DEAREST_DRAWN for _, _, cost in costs)


@generator
def islands(draw: Draw) -> tuple[int, Costs]:
    n = draw.length(2, 100)
    return n, draw.value(bridges(Int(1, DEAREST_DRAWN)), n=n)
