import heapq

n, m = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    roads[u].append((v, w))
    roads[v].append((u, w))

distance = {1: 0}
heap = [(0, 1)]
while heap:
    far, here = heapq.heappop(heap)
    for there, w in roads[here]:
        if there not in distance:  # The bug: a vertex is settled when it is first seen, as in a plain BFS.
            distance[there] = far + w
            heapq.heappush(heap, (far + w, there))
print(distance[n])
