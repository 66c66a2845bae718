"""코드트리 빵, written as a candidate would write it."""

from collections import deque

n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
stores = [tuple(int(word) - 1 for word in input().split()) for _ in range(m)]
closed = set()
people = []


def beside(r, c):
    cells = [(r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)]
    return [(r, c) for r, c in cells if 0 <= r < n and 0 <= c < n and (r, c) not in closed]


def distances(store):
    found = {store: 0}
    queue = deque([store])
    while queue:
        cell = queue.popleft()
        for other in beside(*cell):
            if other not in found:
                found[other] = found[cell] + 1
                queue.append(other)
    return found


minute = 0
while people != stores:
    minute += 1
    for i, cell in enumerate(people):
        if cell != stores[i]:
            far = distances(stores[i])
            people[i] = min((other for other in beside(*cell) if other in far), key=far.get)
    for cell, store in zip(people, stores):
        if cell == store:
            closed.add(store)
    if minute <= m:
        far = distances(stores[minute - 1])
        camps = [(r, c) for r, c in far if grid[r][c]]
        camp = min(camps, key=lambda cell: (far[cell], cell))
        closed.add(camp)
        people.append(camp)

print(minute)
