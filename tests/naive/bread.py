"""A plain solver that shares no code with the reference: a BFS per person per minute."""

from collections import deque

WAYS = ((-1, 0), (0, -1), (0, 1), (1, 0))


def solve(text):
    numbers = iter(map(int, text.split()))
    n, m = next(numbers), next(numbers)
    board = [[next(numbers) for _ in range(n)] for _ in range(n)]
    stores = [(next(numbers) - 1, next(numbers) - 1) for _ in range(m)]
    closed = [[False] * n for _ in range(n)]

    def distances_from(store):
        far = {store: 0}
        queue = deque([store])
        while queue:
            r, c = queue.popleft()
            for dr, dc in WAYS:
                row, column = r + dr, c + dc
                if 0 <= row < n and 0 <= column < n and not closed[row][column] and (row, column) not in far:
                    far[row, column] = far[r, c] + 1
                    queue.append((row, column))
        return far

    people, minute = [], 0
    while people != stores:
        minute += 1
        for i, (r, c) in enumerate(people):
            if (r, c) != stores[i]:
                far = distances_from(stores[i])
                people[i] = min(((r + dr, c + dc) for dr, dc in WAYS if (r + dr, c + dc) in far), key=far.get)
        for (r, c), store in zip(people, stores):
            if (r, c) == store:
                closed[r][c] = True
        if minute <= m:
            far = distances_from(stores[minute - 1])
            _, r, c = min((steps, r, c) for (r, c), steps in far.items() if board[r][c])
            closed[r][c] = True
            people.append((r, c))
    return str(minute)
