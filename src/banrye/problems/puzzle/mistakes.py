"""How people get it wrong, in the order of the rules. Most of it is in the search, not in the sum."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from banrye.core.text import Text
from banrye.problem import Crash, Hang
from banrye.problems.puzzle.case import MAX_DIFF
from banrye.problems.puzzle.rules import Puzzle

TOO_MANY_STEPS = 10**8  # about ten seconds of Python
TOO_MANY_ARGUMENTS = 125_000  # for a call in Node.js


def int32(number: int) -> int:
    return (number + 2**31) % 2**32 - 2**31


class Searching(Puzzle):
    @cached_property
    def top(self) -> int:
        """The upper bound of the search. Where a wrong search ends depends on it."""
        return max(self.case.diffs)


class RightSum(Searching):
    """For mistakes in the search alone: a level is in time if it is at least the right answer."""

    @cached_property
    def right(self) -> int:
        return super().least_level()


class RightSearch(Searching):
    """For mistakes in the sum that the reference's short cut cannot take: the usual binary search."""

    def least_level(self) -> int:
        low, high = 1, self.top
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if self.in_time(self.total(middle)) else (middle + 1, high)
        return low


class LevelZero(RightSum):
    id, rule = "level-zero", "level"
    why = Text(
        ko="숙련도를 0부터 찾아서, 시간이 넉넉하면 1이 아니라 0을 답합니다.",
        en="The search starts from level 0, and answers 0 instead of 1 when there is time to spare.",
    )

    def least_level(self) -> int:
        return 0 if self.right == 1 and self.in_time(self.total(0)) else self.right


class LevelOneSkipped(RightSum):
    id, rule = "level-one-skipped", "level"
    why = Text(ko="숙련도 1을 한 번도 확인하지 않습니다.", en="Level 1 is never tested.")

    def least_level(self) -> int:
        return max(self.right, 2)


class UpperIsLimit(RightSum):
    id, rule = "upper-is-limit", "level"
    why = Text(
        ko="숙련도를 limit까지만 찾습니다. 답은 limit보다 클 수도 있습니다.",
        en="Levels are searched only up to the limit, though the answer can be higher.",
    )

    def least_level(self) -> int:
        return min(self.right, self.case.limit)


class UpperTooSmall(RightSum):
    id, rule = "upper-too-small", "level"
    why = Text(
        ko="탐색의 상한이 너무 작습니다. 답은 100,000까지 나올 수 있습니다.",
        en="The search has too low an upper bound: the answer can be as high as 100,000.",
    )

    def least_level(self) -> int:
        return min(self.right, 10_000)


class TopLevelUntested(RightSum):
    id, rule = "top-level-untested", "level"
    why = Text(
        ko="최고 난이도와 같은 숙련도를 확인하지 않아, 그것이 답일 때 초깃값을 돌려줍니다.",
        en="The level of the hardest puzzle is never tested, so where it is the answer the initial value is returned.",
    )

    def least_level(self) -> int:
        return self.right if self.right < self.top else 0


class LastCandidateSkipped(RightSum):
    id, rule = "last-candidate-skipped", "level"
    why = Text(
        ko="후보가 하나 남았을 때(low == high) 확인하지 않고 탐색을 끝냅니다.",
        en="The search ends with one candidate still untested (low == high).",
    )

    def least_level(self) -> int:
        low, high, best = 1, self.top, self.top
        while low < high:
            middle = (low + high) // 2
            low, high, best = (low, middle - 1, middle) if middle >= self.right else (middle + 1, high, best)
        return best


class ReturnMid(RightSum):
    id, rule = "return-mid", "level"
    why = Text(
        ko="시간 안에 풀리는지와 상관없이, 마지막으로 확인한 중간값을 돌려줍니다.",
        en="The last midpoint is returned, whether or not it was in time.",
    )

    def least_level(self) -> int:
        low, high = 1, self.top
        while low <= high:
            middle = (low + high) // 2
            low, high = (low, middle - 1) if middle >= self.right else (middle + 1, high)
        return middle


class ReturnMidFixedTop(ReturnMid):
    id = "return-mid-fixed-top"
    why = Text(
        ko="100,000까지 탐색한 뒤, 시간 안에 풀리는지와 상관없이 마지막 중간값을 돌려줍니다.",
        en="A search up to 100,000 returns its last midpoint, whether or not that was in time.",
    )
    top = MAX_DIFF


class UnsetMid(RightSum):
    id, rule = "unset-mid", "level"
    why = Text(
        ko="난이도가 모두 1이면 반복문이 한 번도 돌지 않아, 값을 넣은 적 없는 변수를 읽습니다.",
        en="When every difficulty is 1 the loop never runs, and a variable that was never set is read.",
    )

    def least_level(self) -> int:
        if self.top == 1:
            raise Crash
        return self.right


class EqualEarlyExit(RightSum):
    id, rule = "equal-early-exit", "level"
    why = Text(
        ko="전체 시간이 limit과 같으면 바로 멈춥니다. 더 낮은 숙련도도 시간이 같을 수 있습니다.",
        en="The search stops at the first total that equals the limit, though a lower level may take just as long.",
    )

    def least_level(self) -> int:
        level = MAX_DIFF // 2
        if self.case.limit > sum(self.case.times):  # totals repeat only from the hardest puzzle's level up
            return self.right
        while level < self.right:
            level = (level + 1 + MAX_DIFF) // 2
        return level


class SingleReturnsTime(RightSum):
    id, rule = "single-returns-time", "level"
    why = Text(
        ko="퍼즐이 하나일 때를 따로 처리하면서, 숙련도가 아니라 소요 시간을 돌려줍니다.",
        en="A special case for a single puzzle returns its time instead of a level.",
    )

    def least_level(self) -> int:
        return self.case.times[0] if len(self.case.times) == 1 else self.right


class StuckSearch(RightSum):
    id, rule = "stuck-search", "level"
    why = Text(
        ko="low = mid로 갱신해서, 후보가 둘 남으면 범위가 더 줄지 않습니다.",
        en="With low = mid, the bounds stop moving once two candidates are left.",
    )

    def least_level(self) -> int:
        if self.right > 1:
            raise Hang
        return self.right


class LevelNarrowed(RightSum):
    id, rule, languages = "level-narrowed", "level", ("cpp", "c", "java")
    why = Text(
        ko="64비트인 limit을 탐색의 상한으로 삼아 int에 담아서 값이 잘립니다.",
        en="The 64-bit limit serves as the upper bound, and is cut short by being held in an int.",
    )

    def least_level(self) -> int:
        return max(min(self.right, int32(self.case.limit)), 1)


class LinearScan(RightSum):
    id, rule = "linear-scan", "level"
    why = Text(
        ko="숙련도를 1부터 하나씩 올려 봅니다. 최대 300억 번을 계산하게 되니 이분 탐색이 필요합니다.",
        en="Levels are tried one by one from 1 up, which takes up to 30 billion steps. A binary search is needed.",
    )

    def levels_tried(self) -> int:
        return self.right

    def least_level(self) -> int:
        if self.levels_tried() * len(self.case.diffs) >= TOO_MANY_STEPS:
            raise Hang
        return self.right


class LinearScanDown(LinearScan):
    id = "linear-scan-down"
    why = Text(
        ko="숙련도를 위에서부터 하나씩 내려 봅니다. 최대 300억 번을 계산하게 되니 이분 탐색이 필요합니다.",
        en="Levels are tried one by one from the top, which takes up to 30 billion steps. A binary search is needed.",
    )

    def levels_tried(self) -> int:
        return self.top - self.right + 1


class SpreadMax(RightSum):
    id, rule, languages = "spread-max", "level", ("javascript",)
    why = Text(
        ko="Math.max(...diffs)는 원소가 약 125,000개를 넘으면 스택이 넘칩니다.",
        en="With more than some 125,000 puzzles, Math.max(...diffs) runs out of stack.",
    )

    def least_level(self) -> int:
        if len(self.case.diffs) > TOO_MANY_ARGUMENTS:
            raise Crash
        return self.right


class NegativeFailures(RightSearch):
    id, rule = "negative-failures", "easy"
    why = Text(
        ko="쉬운 퍼즐에서 틀린 횟수(난이도 - 숙련도)가 음수가 되어 시간을 깎습니다.",
        en="On an easy puzzle the count of failures (difficulty - level) goes below 0, and takes time off.",
    )

    def failures(self, diff: int, level: int) -> int:
        return diff - level


class FirstPuzzleSkipped(Puzzle):
    id, rule = "first-puzzle-skipped", "easy"
    why = Text(ko="첫 퍼즐의 소요 시간을 더하지 않습니다.", en="The first puzzle's time is left out of the total.")

    def success_times(self) -> Sequence[int]:
        return 0, *self.case.times[1:]


class AllPrevious(Puzzle):
    id, rule = "all-previous", "retry"
    why = Text(
        ko="틀릴 때마다 바로 앞 퍼즐 하나가 아니라 앞의 퍼즐을 모두 다시 풉니다.",
        en="A failure costs the time of all earlier puzzles, not just of the one before.",
    )

    def failure_times(self) -> Sequence[int]:
        return list(accumulate(self.case.times))


class NoPrevious(Puzzle):
    id, rule = "no-previous", "retry"
    why = Text(
        ko="틀렸을 때 앞 퍼즐을 다시 푸는 시간을 더하지 않습니다.",
        en="A failure does not cost the time of the puzzle before.",
    )

    def failure_times(self) -> Sequence[int]:
        return self.case.times


class PreviousWithRetries(RightSearch):
    id, rule = "previous-with-retries", "retry"
    why = Text(
        ko="앞 퍼즐을 다시 풀 때, 그 소요 시간이 아니라 틀린 것까지 합친 시간을 더합니다.",
        en="Going back costs all that the puzzle before took, failures included, instead of its own time.",
    )

    def costs(self, level: int) -> list[int]:
        costs = [0]
        for diff, time in zip(self.case.diffs, self.case.times):
            # Costs multiply here, so they are capped where they are late in any case.
            costs.append(min(self.failures(diff, level) * (time + costs[-1]) + time, 2**63))
        return costs[1:]


class NoFinalSolve(RightSearch):
    id, rule = "no-final-solve", "retry"
    why = Text(
        ko="틀린 퍼즐을 마지막에 맞히는 시간을 더하지 않습니다.",
        en="After the failures, the try that succeeds is not counted.",
    )

    def costs(self, level: int) -> list[int]:
        puzzles = zip(super().costs(level), self.case.diffs, self.case.times)
        return [cost - time if diff > level else cost for cost, diff, time in puzzles]


class StrictLimit(RightSearch):
    id, rule = "strict-limit", "limit"
    why = Text(
        ko="전체 시간이 limit과 딱 같으면 늦은 것으로 봅니다.",
        en="Finishing exactly on the limit is taken for too late.",
    )

    def in_time(self, total: int) -> bool:
        return total < self.case.limit


class BreakAtLimit(RightSearch):
    id, rule = "break-at-limit", "limit"
    why = Text(
        ko="중간 합이 limit과 같아지면 남은 퍼즐을 더하지 않고도 시간 안이라고 봅니다.",
        en="The sum stops as soon as it equals the limit, and passes as in time with puzzles still to solve.",
    )

    def total(self, level: int) -> int:
        totals = list(accumulate(self.costs(level)))
        return self.case.limit if self.case.limit in totals else totals[-1]


class Int32Total(RightSearch):
    id, rule, languages = "int32-total", "limit", ("cpp", "c", "java")
    why = Text(
        ko="전체 시간을 32비트 int에 더해서 값이 넘칩니다. 64비트 정수가 필요합니다.",
        en="The total is summed in a 32-bit int, and overflows. It needs 64 bits.",
    )

    def total(self, level: int) -> int:
        return int32(super().total(level))


class Int32TotalFixedTop(Int32Total):
    id = "int32-total-fixed-top"
    why = Text(
        ko="100,000까지 탐색하면서 전체 시간을 32비트 int에 더해 값이 넘칩니다. 64비트 정수가 필요합니다.",
        en="In a search up to 100,000 the total is summed in a 32-bit int, and overflows. It needs 64 bits.",
    )
    top = MAX_DIFF
