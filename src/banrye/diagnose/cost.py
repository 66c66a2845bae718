"""What a program costs beside the judge's limits, and where the time goes."""

from collections.abc import Iterator

from banrye.core.cost import Cost, Point
from banrye.core.findings import Finding
from banrye.core.game import HANG, UNDEFINED
from banrye.core.inputs import sizes
from banrye.core.problem import Test
from banrye.core.text import Text
from banrye.core.trial import Trial
from banrye.engine.ladder import RUNG_CPU
from banrye.engine.search import Search

CLOSE = 0.7  # of a limit


def slowest(search: Search, *, by_memory: bool = False) -> Trial | None:
    """Or the largest. Runs in a fresh process come first, since they are as the judge's."""
    fresh, quick = (
        [t for t in each if t.run.status == "ok"] for each in (search.judge.confirmed, search.tried.values())
    )
    return max(fresh or quick, key=lambda trial: trial.run.memory if by_memory else trial.run.cpu, default=None)


def cost_of(search: Search, costly: Finding | None) -> Cost | None:
    """Of the case on which it broke a limit, or else of its slowest."""
    if costly:
        over, cost = costly.trial, measured(search, costly.trial)
        cost.standing, cost.stopped, cost.by_memory = "over", True, over.verdict == "memory"
        cost.endless = over.verdict == "timeout" and search.is_tiny(over.test)
        return cost
    if not (trial := slowest(search)):
        return None
    cost = measured(search, trial)
    if budget := search.judge.budget:
        is_slow = cost.seconds > CLOSE * budget.seconds or search.ladder.may_be_too_steep
        has_own_heap = search.judge.program.language in ("java", "javascript")  # which grows to what it is given
        is_big = bool(budget.memory_mb and not has_own_heap and (cost.memory_mb or 0) > CLOSE * budget.memory_mb)
        cost.standing, cost.by_memory = "close" if is_slow or is_big else "within", is_big and not is_slow
        hardest = max(harder_than_judged(search), key=lambda each: each[0].seconds, default=None)
        if hardest and hardest[0].seconds > budget.seconds:
            cost.beyond, cost.beyond_input = hardest
    return cost


def measured(search: Search, trial: Trial) -> Cost:
    """In the judge's seconds, with the most memory that any fresh run took."""
    judge = search.judge
    own = next((climb for climb in search.ladder.climbs if climb.trial.test == trial.test), None)
    memory = max(each.run.memory for each in (trial, *judge.confirmed) if each is trial or each.run.status == "ok")
    words = own.input if own else sizes(search.problem.measures(trial.test))
    cost = Cost(trial.run.cpu * judge.pace, memory >> 20 or None, judge.budget, words)
    if own and own.growth.power:
        points = [Point(size, seconds * judge.pace) for size, seconds in own.growth.points]
        cost.growth = own.growth._replace(points=points, pace=judge.pace)
    return cost


def harder_than_judged(search: Search) -> Iterator[tuple[Point, Text]]:
    """Times on valid inputs that the judge's tests are not known to reach, each with its input in words."""
    pace = search.judge.pace
    for worst, growth, _, size in search.ladder.climbs:
        if size < worst.most and growth.power:
            yield Point(worst.most, growth.seconds_at(worst.most) * pace), worst.words.format(n=worst.most)
    if climbed := search.climbed:
        yield Point(0, climbed.run.cpu * pace), sizes(search.problem.measures(climbed.test))


def also_too_costly(search: Search, findings: list[Finding]) -> Trial | None:
    """For a program whose search ended early, at a wrong answer: a large case on which it breaks a limit too."""
    judge, problem = search.judge, search.problem
    if not judge.budget or any(finding.trial.costly for finding in findings):
        return None
    if not search.ladder.climbs:
        search.ladder.run(past_wrong_answers=True)
    named = [finding.match.ids[0] for finding in findings if finding.match]

    def is_another_fault(test: Test) -> bool:
        """A misread rule can make a large game endless."""
        return all(problem.wrong_outcome(name, test) not in (HANG, UNDEFINED) for name in named)

    found = [climb.trial for climb in filter(None, [search.ladder.too_costly]) if is_another_fault(climb.trial.test)]

    def attempt(test: Test) -> None:
        if judge.run(test, min(RUNG_CPU, judge.patience)).costly and is_another_fault(test):
            found.extend(trial for trial in [judge.confirm(test, judge.patience)] if trial.costly)

    if not problem.signature:  # a function's edges take seconds to solve, and the ladder has stood in for them
        judge.pool.each(problem.edges(), attempt, lambda: bool(found))
    return next(iter(found), None)


def too_deep(language: str, finding: Finding) -> Text | None:
    """What to do, if the run ended because its calls went too deep."""
    run, sanitized = finding.trial.run, finding.sanitized
    if not (run.overflowed or (sanitized and sanitized.overflowed and run.status != "ok")):
        return None
    ends = Text(
        ko="호출이 너무 깊어져 스택이 넘쳤습니다. 재귀가 반드시 끝나는지(종료 조건, 방문 표시) 확인하세요.",
        en="The calls went too deep for the stack. Check that the recursion ends (base case, visited marks).",
    )
    if language in ("python", "pypy"):
        return ends & Text(
            ko="끝난다면 sys.setrecursionlimit 값을 올리거나 반복문으로 바꾸세요.",
            en="If it does, raise sys.setrecursionlimit, or turn it into a loop.",
        )
    return ends & Text(
        ko="끝난다면 반복문과 직접 만든 스택으로 바꾸세요.",
        en="If it does, turn it into a loop with a stack of your own.",
    )
