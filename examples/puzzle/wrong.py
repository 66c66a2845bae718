"""퍼즐 게임 챌린지, with one bug. It passes the official examples."""


def solution(diffs, times, limit):
    def total(level):
        spent, previous = 0, 0
        for diff, time in zip(diffs, times):
            if diff > level:
                spent += (diff - level) * (time + previous)
            spent += time
            previous = time
        return spent

    low, high = 0, max(diffs)
    while low < high:
        middle = (low + high) // 2
        if total(middle) <= limit:
            high = middle
        else:
            low = middle + 1
    return low
