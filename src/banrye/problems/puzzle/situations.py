"""What holds of some inputs and not of others."""

from itertools import accumulate, pairwise

from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.puzzle.case import MAX_DIFF
from banrye.problems.puzzle.rules import Puzzle


def failed_just_below(game: Puzzle) -> list[bool]:
    """For each puzzle, whether it is failed at the level under the answer: what makes that level late."""
    return [game.level > 1 and diff >= game.level for diff in game.case.diffs]


@situation("level", on="end", when=Text(ko="답이 1일 때", en="the answer is 1"))
def answer_is_one(game: Puzzle) -> bool:
    return game.level == 1


@situation("level", on="end", when=Text(ko="숙련도가 0이어도 시간이 남을 때", en="even level 0 would be in time"))
def room_for_zero(game: Puzzle) -> bool:
    return game.level == 1 and game.in_time(game.total(0))


@situation("level", on="end", when=Text(ko="답이 최고 난이도와 같을 때", en="the answer is the top difficulty"))
def answer_is_top(game: Puzzle) -> bool:
    return game.level == max(game.case.diffs)


@situation("level", on="end", when=Text(ko="답이 limit보다 클 때", en="the answer is higher than the limit"))
def answer_over_limit(game: Puzzle) -> bool:
    return game.level > game.case.limit


@situation("level", on="end", when=Text(ko="답이 10,000보다 클 때", en="the answer is higher than 10,000"))
def high_answer(game: Puzzle) -> bool:
    return game.level > 10_000


@situation("level", on="end", when=Text(ko="답이 100,000일 때", en="the answer is 100,000"))
def highest_answer(game: Puzzle) -> bool:
    return game.level == MAX_DIFF


@situation("level", on="start", when=Text(ko="퍼즐이 하나뿐일 때", en="there is a single puzzle"))
def single_puzzle(game: Puzzle) -> bool:
    return len(game.case.diffs) == 1


@situation("level", on="start", when=Text(ko="난이도가 모두 1일 때", en="every difficulty is 1"))
def all_easiest(game: Puzzle) -> bool:
    return max(game.case.diffs) == 1


@situation(
    "level", on="start", when=Text(ko="limit이 32비트 정수에 들어가지 않을 때", en="the limit does not fit 32 bits")
)
def wide_limit(game: Puzzle) -> bool:
    return game.case.limit >= 2**31


@situation(
    "easy", on="end", when=Text(ko="답과 난이도가 같은 퍼즐이 있을 때", en="a puzzle is exactly as hard as the answer")
)
def diff_equals_level(game: Puzzle) -> bool:
    return game.level > 1 and game.level in game.case.diffs


@situation(
    "easy",
    on="end",
    when=Text(ko="첫 퍼즐 말고도 답보다 쉬운 퍼즐이 있을 때", en="a puzzle after the first is easier than the answer"),
)
def easy_puzzle(game: Puzzle) -> bool:
    return any(diff < game.level for diff in game.case.diffs[1:])


@situation(
    "retry", on="end", when=Text(ko="답인 숙련도에서도 틀리는 퍼즐이 있을 때", en="a puzzle is failed at the answer")
)
def fails_at_answer(game: Puzzle) -> bool:
    return game.level < max(game.case.diffs)


@situation("retry", on="end", when=Text(ko="셋째 이후의 퍼즐을 틀릴 때", en="a puzzle after the second is failed"))
def late_failure(game: Puzzle) -> bool:
    return any(diff > game.level for diff in game.case.diffs[2:])


@situation("retry", on="end", when=Text(ko="이웃한 두 퍼즐을 모두 틀릴 때", en="two puzzles in a row are failed"))
def failures_in_a_row(game: Puzzle) -> bool:
    return any(min(pair) > game.level for pair in pairwise(game.case.diffs))


@situation(
    "retry",
    on="end",
    when=Text(
        ko="틀리는 퍼즐과 그 앞 퍼즐의 소요 시간이 다를 때", en="a failed puzzle and the one before differ in time"
    ),
)
def times_differ(game: Puzzle) -> bool:
    times = game.case.times
    return any(failed and own != before for failed, own, before in zip(failed_just_below(game)[1:], times[1:], times))


@situation("limit", on="end", when=Text(ko="전체 시간이 limit과 딱 같을 때", en="the total is exactly the limit"))
def exactly_in_time(game: Puzzle) -> bool:
    return game.total(game.level) == game.case.limit


@situation(
    "limit", on="end", when=Text(ko="답보다 한 단계 낮으면 딱 1만큼 늦을 때", en="one level less is late by just 1")
)
def late_by_one(game: Puzzle) -> bool:
    return game.level > 1 and game.total(game.level - 1) == game.case.limit + 1


@situation("limit", on="start", when=Text(ko="limit이 times의 합과 같을 때", en="the limit is the sum of times"))
def no_time_to_spare(game: Puzzle) -> bool:
    return game.case.limit == sum(game.case.times)


@situation(
    "limit",
    on="end",
    when=Text(ko="퍼즐이 남았는데 중간 합이 limit과 같아질 때", en="the sum equals the limit with puzzles still to go"),
)
def limit_met_midway(game: Puzzle) -> bool:
    return game.level > 1 and game.case.limit in accumulate(game.costs(game.level - 1))


@situation(
    "limit", on="start", when=Text(ko="전체 시간이 32비트 정수를 넘을 수 있을 때", en="a total can outgrow 32 bits")
)
def wide_total(game: Puzzle) -> bool:
    return game.total(1) >= 2**31
