import heapq

n, m = map(int, input().split())
roads = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v, w = map(int, input().split())
    roads[u].append((v, w))
    roads[v].append((u, w))

distance = {}
heap = [(0, 1)]
while heap:
    far, here = heapq.heappop(heap)
    if here not in distance:
        distance[here] = far
        for there, w in roads[here]:
            heapq.heappush(heap, (far + w, there))
print(distance[n])
