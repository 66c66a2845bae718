"""올바른 괄호: count the brackets that are open, from left to right."""

from itertools import accumulate

from banrye.author import *

LONGEST = 100_000
Brackets = Annotated[str, Str("()", 1, LONGEST)]


@programmers(12909, Text(ko="올바른 괄호", en="Balanced Brackets"), level=2, checked_against=25, efficiency=True)
@example("()()", answer=True)
@example("(())()", answer=True)
@example(")()(", answer=False)
@example("(()(", answer=False)
@rule("order")
def solution(s: Brackets) -> bool:
    """모든 ')'는 자기보다 앞에 있고 아직 닫히지 않은 '(' 하나를 닫아야 합니다.
    Every ')' must close one '(' that comes before it and is still open."""
    depth = 0
    for at, bracket in enumerate(s):
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            tell(at, ko="s[{}]의 ')' 앞에는 열려 있는 '('가 없습니다.", en="No '(' is open for the ')' at s[{}].")
            return False
    tell(ko="짝이 없는 ')'는 없습니다.", en="No ')' lacks a '(' before it.")
    tell(depth, ko="끝까지 닫히지 않은 '(': {}개", en="'(' still open at the end: {}")
    return all_closed(depth)


@rule
def all_closed(depth: int) -> bool:
    """문자열이 끝났을 때 닫히지 않은 '('가 남아 있으면 안 됩니다.
    No '(' may be left open when the string ends."""
    return depth == 0


def depths(s: str) -> list[int]:
    return list(accumulate(1 if bracket == "(" else -1 for bracket in s))


@mistake("order")
def counts_only(s: str) -> bool:
    """'('와 ')'의 개수만 비교하고, 순서는 보지 않습니다.
    Only the numbers of '(' and ')' are compared, and their order is ignored."""
    return all_closed(depths(s)[-1])


@mistake("order")
def ends_and_counts(s: str) -> bool:
    """양 끝 글자와 개수만 봅니다. 중간에서 ')'가 '('보다 먼저 나오는 것을 놓칩니다.
    Only the two ends and the counts are checked, which misses a ')' that comes too early in the middle."""
    return s[0] == "(" and s[-1] == ")" and all_closed(depths(s)[-1])


@mistake("order", people=1, accepted=True)
def stray_close_skipped(s: str) -> bool:
    """닫을 '('가 없는 ')'를 만나면, false를 돌려주지 않고 그냥 넘어갑니다.
    A ')' with no '(' to close is passed over, instead of making the answer false."""
    return all_closed(depths(s)[-1] - min(0, *depths(s)))


@mistake("order", people=1, accepted=True)
def only_first_close_refused(s: str) -> bool:
    """짝 없는 ')'는 첫 글자일 때만 걸러 내고, 그 뒤에 나오면 그냥 넘어갑니다.
    A ')' with no '(' to close is refused only as the first letter. Later on it is passed over."""
    return s[0] == "(" and stray_close_skipped(s)


@mistake("order")
def pops_empty_stack(s: str, answer: bool) -> bool:
    """첫 글자만 확인하고, 그 뒤로는 스택이 비었는지 보지 않고 꺼냅니다.
    Past a check of the first letter, the stack is popped without a look at whether it is empty."""
    if s[0] == "(" and min(depths(s)) < 0:
        raise Crash
    return answer


@mistake("order")
def erases_pairs(s: str, answer: bool) -> bool:
    """문자열에서 "()"를 지우기를 되풀이합니다. 깊이 겹친 괄호는 한 번에 한 겹만 지워져서 너무 느립니다.
    "()" is erased from the string again and again. Deep nesting loses only one layer a pass, which is too slow."""
    if min(max(depths(s)), s.count(")")) * len(s) > 2 * 10**9:
        raise Hang
    return answer


@mistake(all_closed)
def leftovers_unchecked(depth: int) -> bool:
    """문자열이 끝난 뒤, 닫히지 않은 '('가 남았는지 보지 않습니다.
    After the last letter, nothing checks whether a '(' is still open."""
    return True


@mistake("all-closed")
def only_last_open_refused(s: str) -> bool:
    """닫히지 않은 '('가 남았는지를 마지막 글자만 보고 판단합니다.
    Whether a '(' is left open is judged by the last letter alone."""
    return min(depths(s)) >= 0 and s[-1] == ")"


CLOSES_TOO_EARLY = situation("order", lambda s: min(depths(s)) < 0, ko="짝 없는 ')'가 있을 때", en="a ')' has no '('")
NESTED = situation("order", lambda s: "((" in s, ko="괄호가 겹쳐 있을 때", en="brackets are nested")
LEFT_OPEN = situation("all-closed", lambda s: depths(s)[-1] > 0, ko="'('가 더 많을 때", en="'(' outnumbers ')'")


@generator
def nearly_balanced(draw: Draw) -> tuple[str]:
    """Few random strings are balanced, and most are wrong at a glance. So balance one, then spoil it a little."""
    rng, pairs = draw.rng, draw.length(1, LONGEST // 2)
    s = "".join(rng.sample("()" * pairs, 2 * pairs))
    heights = depths(s)
    lowest = heights.index(min(heights)) + 1  # from here around, the depth never falls below 0
    s = s[lowest:] + s[:lowest]
    for spoiler in rng.choice(("", "", "", "(", ")", ")(", "((", "))")):
        at = rng.randint(0, len(s))
        s = s[:at] + spoiler + s[at:]
    return (s[:LONGEST],)


@worst(LONGEST)
def side_by_side(n: int) -> tuple[str]:
    """나란히 놓인 괄호 {n:,}개
    {n:,} brackets in pairs side by side"""
    return ("()" * (n // 2),)


@worst(LONGEST)
def nested(n: int) -> tuple[str]:
    """겹겹이 싸인 괄호 {n:,}개
    {n:,} brackets, each pair inside the last"""
    return ("(" * (n // 2) + ")" * (n // 2),)
