"""양과 늑대: a search over the sets of nodes that can be visited safely."""

from collections import Counter

from banrye.author import *

MOST_ORDERS = 20_000  # the judge accepts a search of every order of visits, which a tree full of sheep would defeat
SHEEP, WOLF = 0, 1
NODE = Index(0, lambda info: len(info) - 1)
Animals = Annotated[list[int], List(OneOf(SHEEP, WOLF), 2, 17)]
Edges = Annotated[list[list[int]], Tree(Tuple(parent=NODE, child=NODE), binary=True)]
Visited = frozenset[int]


@programmers(92343, Text(ko="양과 늑대", en="Sheep and Wolves"), level=3, checked_against=23)
@example(
    [0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1],
    [[0, 1], [1, 2], [1, 4], [0, 8], [8, 7], [9, 10], [9, 11], [4, 3], [6, 5], [4, 6], [8, 9]],
    answer=5,
)
@example(
    [0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0],
    [[0, 1], [0, 2], [1, 3], [1, 4], [2, 5], [2, 6], [3, 7], [4, 8], [6, 9], [9, 10]],
    answer=5,
)
@rule("most-sheep")
def solution(info: Animals, edges: Edges) -> int:
    """루트에서 출발해, 잡아먹히지 않고 모을 수 있는 양의 최대 수가 답입니다. 방문 순서는 자유입니다.
    The answer is the most sheep that can be gathered from the root, in any order, with none eaten."""
    walks = [[0]]
    seen: set[Visited] = set()
    for walk in walks:
        for node in safe_steps(info, edges, frozenset(walk)):
            if (visited := frozenset([*walk, node])) not in seen:
                seen.add(visited)
                walks.append([*walk, node])
    best = max(walks, key=lambda walk: flock(info, walk)[0])
    sheep, wolves = flock(info, best)
    tell(commas(best), ko="처음 방문하는 순서: {}", en="Visit the nodes in this order: {}")
    tell(
        sheep, wolves, ko="양 {}, 늑대 {}: 도중에도 늘 양이 더 많습니다.", en="Sheep {}, wolves {}: sheep always lead."
    )
    if sheep < info.count(SHEEP):
        tell(ko="양을 더 모으려면 늑대가 양만큼 많아집니다.", en="To fetch more, the wolves would draw level.")
    return sheep


def flock(info: list[int], nodes: Iterable[int]) -> tuple[int, int]:
    animals = [info[node] for node in nodes]
    return animals.count(SHEEP), animals.count(WOLF)


@rule("roam")
def safe_steps(info: list[int], edges: list[list[int]], visited: Visited) -> list[int]:
    """지나온 노드는 몇 번이든 다시 지날 수 있으므로, 방문한 어느 노드의 자식으로든 갈 수 있습니다.
    Visited nodes may be crossed again and again, so the next node may be a child of any of them."""
    sheep, wolves = flock(info, visited)
    near = [child for parent, child in edges if parent in visited and child not in visited]
    return [node for node in near if info[node] == SHEEP or is_safe(sheep, wolves + 1)]


@rule
def is_safe(sheep: int, wolves: int) -> bool:
    """양이 늑대보다 많아야 합니다. 수가 같아지는 순간 잡아먹힙니다.
    The sheep must outnumber the wolves. They are eaten as soon as the two are level."""
    return sheep > wolves


@mistake(is_safe)
def level_is_safe(sheep: int, wolves: int) -> bool:
    """늑대가 양과 같은 수가 되어도 계속 갑니다.
    The walk goes on when the wolves have drawn level with the sheep."""
    return sheep >= wolves


@mistake(safe_steps)
def only_goes_down(info: list[int], edges: list[list[int]], visited: Visited) -> list[int]:
    """지금 노드의 자식으로만 내려가고, 되돌아가 다른 가지로 가지 않습니다.
    The walk only goes down from the present node, and never back to another branch."""
    left = {parent for parent, child in edges if child in visited}
    return safe_steps(info, [edge for edge in edges if edge[0] not in left], visited)


@mistake("most-sheep", safe_steps)
def nearest_sheep_first(info: list[int], edges: list[list[int]], visited: Visited) -> list[int]:
    """늑대를 가장 적게 거치는 양부터 욕심껏 데려옵니다. 더 먼 쪽에 양이 더 많을 수 있습니다.
    The sheep behind the fewest wolves is always fetched next, though a farther branch may hold more."""
    parents = {child: parent for parent, child in edges}
    paths = [[node] for node, animal in enumerate(info) if animal == SHEEP and node not in visited]
    for path in paths:
        while parents[path[-1]] not in visited:
            path.append(parents[path[-1]])
    return [node for node in safe_steps(info, edges, visited) if node in min(paths, key=len, default=[])]


@mistake("most-sheep")
def counted_only_when_eaten(info: list[int], edges: list[list[int]]) -> int:
    """늑대에게 막혔을 때만 답을 갱신해서, 끝까지 안전하게 도는 경우를 놓칩니다.
    The best count is noted only where the wolves catch up, so a walk that stays safe to its end is missed."""
    ends = ([*visited, b] for visited in orders(info, edges) for a, b in edges if a in visited and b not in visited)
    return max((sheep for sheep, wolves in (flock(info, end) for end in ends) if sheep == wolves), default=0)


ALL_GATHERED = situation(
    "most-sheep",
    lambda info, answer: answer == info.count(SHEEP),
    ko="양을 모두 모을 수 있을 때",
    en="every sheep can be gathered",
)
CHILD_BEFORE_PARENT = situation(
    "roam",
    lambda edges: any(child < parent for parent, child in edges),
    ko="부모보다 번호가 작은 자식이 있을 때",
    en="some child has a lower number than its parent",
)


@limit
def root_is_a_sheep(info: list[int]) -> bool:
    """0번 노드에는 양이 있어야 합니다.
    Node 0 must hold a sheep."""
    return info[0] == SHEEP


def orders(info: list[int], edges: list[list[int]]) -> Counter[Visited]:
    """In how many orders each safe set of nodes can be visited."""
    counts = Counter([frozenset([0])])
    for visited in (queue := list(counts)):
        for larger in (visited | {node} for node in safe_steps(info, edges, visited)):
            queue += [larger] * (larger not in counts)
            counts[larger] += counts[visited]
    return counts


@generator
def meadow(draw: Draw) -> tuple[list[int], list[list[int]]]:
    info = [SHEEP, *draw.rng.choices((SHEEP, WOLF), k=draw.length(1, 12) + draw.rng.randint(0, 4))]
    edges = draw.value(Edges, info=info)
    while orders(info, edges).total() > MOST_ORDERS:
        info[draw.rng.randrange(1, len(info))] = WOLF
    return info, edges


@generator
def guarded_flocks(draw: Draw) -> tuple[list[int], list[list[int]]]:
    """Sheep near the root, and then rival branches, each with its wolves in front of its sheep."""
    rng, start = draw.rng, draw.rng.randint(2, 4)
    info, edges = [SHEEP] * start, [[node - 1, node] for node in range(1, start)]
    for parent in rng.sample([*range(start), start - 1], 2 + (draw.size != "small")):
        for animal in [WOLF] * rng.randint(max(start - 2, 1), start - 1) + [SHEEP] * rng.randint(1, 3):
            edges.append([parent, parent := len(info)])
            info.append(animal)
    return info[:17], edges[:16]
