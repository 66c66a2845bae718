"""How much one edit helps, from as few runs as will tell. It imports nothing, so that a child can run it too."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any

    Sifted = tuple[list[int], int] | None

FIRST_FAILING, FIRST_PASSING, MORE_PASSING = 7, 6, 14
FEWEST_CURED = {FIRST_FAILING: 2, 16: 4}  # of so many failing cases, for an edit to go on to the next


def sifting(failing: list[Any], passing: list[Any], may_break: int) -> Generator[Any, bool, Sifted]:
    """Yields each case that an edit is to meet, and is sent whether it passed.

    Gives the failing cases that it cures, and how many passing ones it breaks; or None unless it cures the first.
    Only an edit that cures all meets every passing case. One that catches an edit moves to the front.
    """
    if not (yield failing[0]):
        return None
    waiting, broken = list(passing), 0

    def breaks_too_many(count: int) -> Generator[Any, bool, bool]:
        nonlocal broken
        while waiting and count and broken <= may_break:
            case, count = waiting.pop(0), count - 1
            if not (yield case):
                broken += 1
                passing.sort(key=lambda each: each is not case)
        return broken > may_break

    while waiting and broken == len(passing) - len(waiting):  # most edits that cure a case by luck break the next few
        if (yield from breaks_too_many(1)):
            return None
    cured = [0]
    for index in range(1, len(failing)):
        if len(cured) < FEWEST_CURED.get(index, 0):
            return None
        if index == FIRST_FAILING and (yield from breaks_too_many(FIRST_PASSING)):
            return None
        cured += [index] * (yield failing[index])
    count = len(passing) if len(cured) == len(failing) else MORE_PASSING
    return None if (yield from breaks_too_many(count)) else (cured, broken)


def sift(edits: list[Any], passes: Callable[[list[Any], Any], list[bool]], *cases: Any) -> list[Sifted]:
    """The edits go in step, so that `passes` is asked about all that are to meet the same case at once."""
    siftings = [sifting(*cases) for _ in edits]
    found: list[Sifted] = [None] * len(edits)
    waiting = {number: next(each) for number, each in enumerate(siftings)}
    while waiting:
        case = next(iter(waiting.values()))
        numbers = [number for number, other in waiting.items() if other is case]
        for number, passed in zip(numbers, passes([edits[number] for number in numbers], case)):
            del waiting[number]
            try:
                waiting[number] = siftings[number].send(passed)
            except StopIteration as ended:
                found[number] = ended.value
    return found
