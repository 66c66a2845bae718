"""What a program costs beside the judge's limits, and where the time goes."""

from banrye.core.cost import Cost, Point
from banrye.core.findings import Finding
from banrye.core.game import HANG, UNDEFINED
from banrye.core.inputs import sizes
from banrye.core.problem import Test
from banrye.core.text import Text
from banrye.core.trial import Trial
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
    judge, problem = search.judge, search.problem
    over = costly.trial if costly else None
    fresh = [trial for trial in judge.confirmed if trial.run.status == "ok"]
    if not (trial := over or slowest(search)):
        return None
    climbs = [climb for climb in search.ladder.climbs if climb.growth.points]
    own = next((climb for climb in search.ladder.climbs if climb.trial.test == trial.test), None)
    memory = max(each.run.memory for each in (trial, *fresh)) >> 20
    words = own.input if own else sizes(problem.measures(trial.test))
    cost = Cost(trial.run.cpu * judge.pace, memory or None, judge.budget, words, stopped=bool(over))
    if own and own.growth.power:
        points = [Point(size, seconds * judge.pace) for size, seconds in own.growth.points]
        cost.growth = own.growth._replace(points=points, pace=judge.pace)
    if over:
        cost.standing, cost.by_memory = "over", over.verdict == "memory"
        cost.endless = over.verdict == "timeout" and search.is_tiny(over.test)
        return cost
    if budget := judge.budget:
        heavy = (
            budget.memory_mb
            and judge.program.language not in ("java", "javascript")
            and memory > CLOSE * budget.memory_mb
        )
        cost.standing = "close" if cost.seconds > CLOSE * budget.seconds or heavy else "within"
        cost.by_memory = bool(heavy) and cost.seconds <= CLOSE * budget.seconds
        harder = [
            (
                Point(climb.worst.most, climb.growth.seconds_at(climb.worst.most) * judge.pace),
                climb.worst.words.format(n=climb.worst.most),
            )
            for climb in climbs
            if climb.size < climb.worst.most and climb.growth.power
        ]
        if search.climbed:
            harder.append((Point(0, search.climbed.run.cpu * judge.pace), sizes(problem.measures(search.climbed.test))))
        if harder and (worst := max(harder, key=lambda each: each[0].seconds))[0].seconds > budget.seconds:
            cost.beyond, cost.beyond_input = worst
    return cost


def also_too_costly(search: Search, findings: list[Finding]) -> Trial | None:
    """For a program whose search ended early, at a wrong answer: a large case on which it breaks a limit too."""
    judge, problem = search.judge, search.problem
    if not judge.budget or any(finding.trial.costly for finding in findings):
        return None
    if not search.ladder.climbs:
        search.ladder.run(past_wrong_answers=True)
    found = [climb.trial for climb in filter(None, [search.ladder.too_costly])]

    def attempt(test: Test) -> None:
        if judge.run(test, judge.patience).costly:
            found.extend(trial for trial in [judge.confirm(test, judge.patience)] if trial.costly)

    if not problem.signature:  # a function's edges take seconds to solve, and the ladder has stood in for them
        judge.pool.each(problem.edges(), attempt, lambda: bool(found))
    named = [finding.match.ids[0] for finding in findings if finding.match]
    # A misread rule can make a large game endless, and that is no second fault.
    others = (t for t in found if all(problem.wrong_outcome(name, t.test) not in (HANG, UNDEFINED) for name in named))
    return next(others, None)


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
