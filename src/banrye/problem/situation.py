"""Things that happen in some games and not in others. Diagnosis looks for those in which a program fails."""

from collections.abc import Callable
from typing import NamedTuple

from banrye.core.text import Text


class Situation(NamedTuple):
    id: str
    rule: str
    event: str
    when: Text  # completes "fails when ..."; the Korean ends in "때"
    holds: Callable[..., bool]


def situation(rule: str, *, on: str, when: Text) -> Callable[[Callable[..., bool]], Situation]:
    """Declare a test of the game and an event's values. Besides the rules' own events there are `start` and `end`."""
    return lambda holds: Situation(holds.__name__.replace("_", "-"), rule, on, when, holds)
