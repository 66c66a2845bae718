"""Ways to make the parts of a case simpler. Each yields its boldest try first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Items = TypeVar("Items", str, tuple)  # type: ignore[type-arg]
MOST_SPANS = 12  # of each length


def lower(number: int, least: int) -> Iterator[int]:
    """`least`, then halfway back to `number`, and so on up to `number - 1`."""
    gap = number - least
    while gap > 0:
        yield number - gap
        gap //= 2


def spans(length: int, least: int = 0) -> Iterator[range]:
    """Stretches to drop from a list so that `least` items stay: long ones first, and from its end first."""
    for kept in lower(length, least):
        size = length - kept
        starts = [*range(length - size, 0, -size), 0]
        stride = 1 + len(starts) // (MOST_SPANS + 1) if length > 100 else 1
        yield from (range(start, start + size) for start in starts[::stride])


def without(items: Items, span: range) -> Items:
    return items[: span.start] + items[span.stop :]


def fewer(items: Sequence[T], least: int = 1) -> Iterator[tuple[T, ...]]:
    return (without(tuple(items), span) for span in spans(len(items), least))


def each(items: Sequence[T], simpler: Callable[[T], Iterable[T]]) -> Iterator[tuple[T, ...]]:
    """With one item at a time made simpler."""
    for index, item in enumerate(items):
        for other in simpler(item):
            yield (*items[:index], other, *items[index + 1 :])
