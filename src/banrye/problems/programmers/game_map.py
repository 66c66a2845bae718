"""게임 맵 최단거리: a breadth-first search from one corner to the other."""

from collections import Counter

from banrye.author import *

SIDE = 100
Map = Annotated[list[list[int]], Grid(Int(0, 1), (1, SIDE), (1, SIDE))]
START = (0, 0)


@programmers(
    1844, Text(ko="게임 맵 최단거리", en="Shortest Path on a Game Map"), level=2, checked_against=28, efficiency=True
)
@example([[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 1], [0, 0, 0, 0, 1]], answer=11)
@example([[1, 0, 1, 1, 1], [1, 0, 1, 0, 1], [1, 0, 1, 1, 1], [1, 1, 1, 0, 0], [0, 0, 0, 0, 1]], answer=-1)
@rule("shortest")
def solution(maps: Map) -> int:
    """가장 짧은 길이 지나는 칸의 수가 답입니다. 첫 칸과 마지막 칸도 셉니다. 길이 없으면 -1입니다.
    The answer is how many cells the shortest route passes, its first and last included, or -1 if there is none."""
    steps, route = explore(open_cells(maps)), [goal(maps)]
    if route[0] not in steps:
        tell(
            goal(maps),
            len(steps),
            ko="{} 칸은 막혀 있습니다. 갈 수 있는 칸: {}개",
            en="{} is cut off. Cells in reach: {}",
        )
        return -1
    while route[-1] != START:
        route.append(min((step(route[-1], way) for way in CLOCKWISE), key=lambda cell: steps.get(cell, len(steps))))
    tell(commas(route[::-1]), ko="가장 짧은 길(행, 열은 0부터): {}", en="A shortest route (row, column from 0): {}")
    return steps[route[0]] + 1


@rule("move")
def explore(cells: set[Cell]) -> dict[Cell, int]:
    """상하좌우로 한 칸씩 움직입니다. 벽(0)이나 맵 밖으로는 갈 수 없습니다.
    A move goes one cell up, down, left or right, never into a wall (0) or off the map."""
    return distances(START, cells)


@rule
def goal(maps: list[list[int]]) -> Cell:
    """왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 행의 수와 열의 수는 다를 수 있습니다.
    The route leads from the top left cell to the bottom right one. Rows and columns may differ in number."""
    return len(maps) - 1, len(maps[0]) - 1


def open_cells(maps: list[list[int]]) -> set[Cell]:
    return {cell for cell, value in by_cell(maps, origin=0).items() if value}


@limit
def more_than_one_cell(maps: list[list[int]]) -> bool:
    """1 × 1 맵은 주어지지 않습니다.
    The map is never 1 × 1."""
    return goal(maps) != START


@grey_zone
def corner_is_a_wall(maps: list[list[int]]) -> bool:
    """출발 칸이나 도착 칸이 벽입니다.
    The start or the goal is a wall."""
    return not (maps[0][0] and maps[-1][-1])


@mistake(explore)
def only_right_and_down(cells: set[Cell]) -> dict[Cell, int]:
    """오른쪽과 아래로만 움직입니다. 위나 왼쪽으로 돌아가야 하는 길도 있습니다.
    Only moves to the right and down are tried, though a route may have to turn up or left."""
    return distances(START, cells, (RIGHT, DOWN))


@mistake(explore)
def never_left(cells: set[Cell]) -> dict[Cell, int]:
    """네 방향 가운데 왼쪽이 빠졌습니다.
    Of the four directions, left is missing."""
    return distances(START, cells, (UP, RIGHT, DOWN))


@mistake("move")
def negative_index_wraps(maps: list[list[int]]) -> int:
    """인덱스 -1을 막지 않아서, 맵의 위나 왼쪽으로 나가면 반대편 끝으로 이어집니다.
    Index -1 is not refused, so leaving the map at the top or left leads to the opposite side."""
    n, m = len(maps), len(maps[0])
    steps = explore({(r - up, c - left) for r, c in open_cells(maps) for up in (0, n) for left in (0, m)})
    return min((far + 1 for (r, c), far in steps.items() if (r % n, c % m) == goal(maps)), default=-1)


@mistake("goal")
def assumes_square(maps: list[list[int]]) -> int:
    """행의 수를 열의 수로도 써서, 정사각형이 아닌 맵에서 틀립니다.
    The number of rows also serves as the number of columns, which holds only for a square map."""
    n, m = len(maps), len(maps[0])
    if n > m:
        raise Crash
    return solution([row[:n] for row in maps])


@mistake("shortest")
def counts_moves(answer: int) -> int:
    """지나는 칸이 아니라 움직인 횟수를 세어서 1이 모자랍니다.
    Moves are counted instead of cells, which is one too few."""
    return answer - 1 if answer > 0 else answer


@mistake("shortest")
def revisits_cells(maps: list[list[int]], answer: int) -> int:
    """같은 칸을 길마다 다시 방문합니다(모든 길을 도는 DFS, 꺼낼 때에야 방문 표시를 하는 BFS). 큐에 넣을 때 표시하세요.
    A cell is visited anew for each route to it: by a DFS of all routes, or a BFS that marks a cell only as it
    leaves the queue. Mark it as it enters."""
    steps, routes = explore(open_cells(maps)), Counter({START: 1})
    for cell, far in steps.items():
        routes[cell] += sum(routes[near] for way in CLOCKWISE if steps.get(near := step(cell, way)) == far - 1)
    if routes.total() > 10**9:
        raise Hang
    return answer


CUT_OFF = situation("shortest", lambda answer: answer == -1, ko="길이 없을 때", en="there is no route")
DETOUR = situation(
    "move", lambda maps, answer: answer > sum(goal(maps)) + 1, ko="돌아가야 할 때", en="the route must make a detour"
)
OBLONG = situation("goal", lambda maps: len(maps) != len(maps[0]), ko="정사각형이 아닐 때", en="the map is not square")


@generator
def with_open_corners(draw: Draw) -> tuple[Matrix]:
    """Random walls seldom force a detour. So the map is a maze dug at random, with some of its walls knocked down."""
    rng, n, m = draw.rng, draw.length(1, SIDE), draw.length(1, SIDE)
    dug, ahead, gaps = {(n - 1, m - 1)}, [START], rng.choice((0, 0, 0.1, 0.3, 0.8))
    while ahead:
        beside = [near for way in CLOCKWISE if (near := step(ahead[-1], way)) in cell_set(n, m, 0)]
        cell = ahead.pop()
        if cell not in dug and len(dug.intersection(beside) - {(n - 1, m - 1)}) <= 1:
            dug.add(cell)
            ahead += rng.sample(beside, len(beside))
    return (make_grid(n, m, lambda cell: int(cell in dug or rng.random() < gaps), origin=0),)


@worst(SIDE)
def open_field(n: int) -> tuple[Matrix]:
    """벽이 없는 {n:,} × {n:,} 맵
    a {n:,} × {n:,} map with no wall"""
    return (make_grid(n, n, lambda cell: 1),)


@edges
def walled_and_winding() -> Iterator[tuple[Matrix]]:
    yield (make_grid(SIDE, SIDE, lambda cell: int(sum(cell) != 2 * SIDE - 1)),)  # only the goal is walled in
    yield (make_grid(SIDE, SIDE, lambda cell: int(cell[0] % 2 or cell[1] == (1 if cell[0] % 4 else SIDE))),)
