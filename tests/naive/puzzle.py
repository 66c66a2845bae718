"""A plain solver that shares no code with the reference: a binary search on the level."""

import json


def solve(text):
    diffs, times, limit = json.loads(text)

    def total(level):
        spent = 0
        for i, diff in enumerate(diffs):
            if diff > level:
                spent += (diff - level) * (times[i] + times[i - 1])
            spent += times[i]
        return spent

    low, high = 1, max(diffs)
    while low < high:
        middle = (low + high) // 2
        if total(middle) <= limit:
            high = middle
        else:
            low = middle + 1
    return str(low)
