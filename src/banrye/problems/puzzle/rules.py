"""The reference. It needs no search: one pass over the puzzles, and one down the difficulties."""

from array import array
from collections.abc import Sequence
from itertools import pairwise
from operator import add

from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.puzzle.case import MAX_DIFF, Challenge

RULES = (
    Rule(
        "level",
        Text(
            ko="숙련도는 1 이상의 정수입니다. 모든 퍼즐을 제한 시간 안에 푸는 가장 낮은 숙련도가 답입니다.",
            en="Levels are the integers from 1 up. The answer is the lowest that gets through all puzzles in time.",
        ),
    ),
    Rule(
        "easy",
        Text(
            ko="난이도가 숙련도 이하인 퍼즐은 그 퍼즐의 소요 시간만 듭니다.",
            en="A puzzle no harder than the level costs just its own time.",
        ),
    ),
    Rule(
        "retry",
        Text(
            ko="더 어려운 퍼즐은 (난이도 - 숙련도)번 틀립니다. 틀릴 때마다 그 퍼즐과 바로 앞 퍼즐의 소요 시간이 들고, "
            "마지막에 맞힐 때 그 퍼즐의 소요 시간이 한 번 더 듭니다.",
            en="A harder puzzle takes (difficulty - level) failed tries, each costing its own time and that of the "
            "puzzle just before, and then its own time again for the try that succeeds.",
        ),
    ),
    Rule(
        "limit",
        Text(
            ko="전체 시간이 limit 이하이면 제한 시간 안입니다. 딱 같아도 됩니다.",
            en="A level is in time when its total is at most the limit. Exactly the limit will do.",
        ),
    ),
)


def lowest_level(diffs: Sequence[int], failure_times: Sequence[int], spare: int) -> int:
    """Between two difficulties, each level less adds the same time. So walk down until the spare time is used."""
    many = len(diffs) > MAX_DIFF // 10
    # A sample of the puzzles needs no higher a level than all of them, and what is easier than that is never failed.
    floor = lowest_level(diffs[::32], failure_times[::32], spare) if many else 1
    stops = range(MAX_DIFF, floor - 1, -1) if many else sorted({*diffs, floor}, reverse=True)
    added = array("q", [0]) * (stops[0] + 1)  # fits the cache, where a list of ints does not
    for diff, time in zip(diffs, failure_times):
        if diff > floor:
            added[diff] += time
    per_level = 0
    for diff, easier in pairwise(stops):
        per_level += added[diff]
        if spare < (cost := per_level * (diff - easier)):
            return diff - spare // per_level
        spare -= cost
    return floor


class Puzzle(Game[Challenge]):
    RULES = RULES
    TURN = Text(ko="단계", en="step")

    def __init__(self, case: Challenge) -> None:
        super().__init__(case)
        self.level = 0  # the answer, once it is found
        self.tried: list[int] = []

    # Deciding

    def failures(self, diff: int, level: int) -> int:
        return max(diff - level, 0)

    def failure_times(self) -> Sequence[int]:
        """What one failure costs, for each puzzle."""
        times = self.case.times
        return list(map(add, times, (0, *times)))

    def success_times(self) -> Sequence[int]:
        return self.case.times

    def costs(self, level: int) -> list[int]:
        puzzles = zip(self.case.diffs, self.failure_times(), self.success_times())
        return [self.failures(diff, level) * failure + success for diff, failure, success in puzzles]

    def total(self, level: int) -> int:
        return sum(self.costs(level))

    def in_time(self, total: int) -> bool:
        return total <= self.case.limit

    def least_level(self) -> int:
        return lowest_level(self.case.diffs, self.failure_times(), self.case.limit - sum(self.success_times()))

    # Acting

    def play(self) -> str:
        self.level = self.least_level()
        # The levels around the answer are what shows it to be the least.
        for level in range(max(self.level - 1, 1), self.level + 2):
            self.try_level(level)
        self.emit("answer")
        return str(self.level)

    def try_level(self, level: int) -> None:
        self.turn += 1
        self.tried.append(level)
        self.emit("try", level)
        self.checkpoint()

    # For testing

    def check_invariants(self) -> None:
        level = self.tried[-1]
        assert self.in_time(self.total(level)) == (level >= self.level), "in time from the answer up, and only so"
