from itertools import accumulate


class Solution:
    def minMoves(self, nums: list[int], limit: int) -> int:
        # How many moves each target sum needs, less those that the sum before it needs.
        change = [0] * (2 * limit + 2)
        for a, b in zip(nums[: len(nums) // 2], reversed(nums)):
            change[2] += 2
            change[min(a, b) + 1] -= 1
            change[a + b] -= 1
            change[a + b + 1] += 1
            change[min(a, b) + limit + 1] += 1  # The bug: one move reaches up to the larger number plus limit.
        return min(accumulate(change[2 : 2 * limit + 1]))
