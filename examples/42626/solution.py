import heapq


def solution(scoville, K):
    heapq.heapify(scoville)
    answer = 0
    while len(scoville) > 1:
        first = heapq.heappop(scoville)
        if first >= K:
            return answer
        heapq.heappush(scoville, first + heapq.heappop(scoville) * 2)
        answer += 1
    return -1
