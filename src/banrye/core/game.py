"""One play of a problem's rules on one case. The reference is a subclass of `Game`, and each mistake one of that.

A method of the rules either *decides* (pure, one sentence of the statement) or *acts* (applies a decision and emits
an event). A mistake overrides deciders, and an actor only to reorder steps.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from banrye.core.text import Text

C = TypeVar("C")
Listener = Callable[[str, tuple[Any, ...]], object]

# The outcomes of a play that gives no answer.
CRASH, HANG, UNDEFINED = "!crash", "!timeout", "!undefined"


class Stuck(Exception):
    """The rules cannot go on. For the reference the input is invalid; for a mistake the outcome is undefined."""

    def __init__(self, why: Text | None = None) -> None:
        self.why = why or Text(ko="규칙대로는 더 진행할 수 없습니다.", en="The rules cannot go on from here.")


class Crash(Exception):
    """Raised by a mistake where real programs that hold it crash."""


class Hang(Exception):
    """Raised by a mistake where real programs that hold it never finish, or not in time."""


class Game(ABC, Generic[C]):
    TURN: ClassVar[Text] = Text(ko="턴", en="turn")  # what the statement calls the unit that `turn` counts
    MAX_TICKS: ClassVar[int] = 10_000

    def __init__(self, case: C) -> None:
        self.case = case
        self.turn = 0
        self.listener: Listener | None = None
        self._ticks = 0

    @abstractmethod
    def play(self) -> str:
        """Play to the end, and give what a program should print."""

    def emit(self, event: str, *values: object) -> None:
        """Tell the replay and the situations what has just happened."""
        if self.listener:
            self.listener(event, values)

    def checkpoint(self, phase: str = "") -> None:
        """A whole move is over: the invariants hold, and a user's variables can be compared with this state.

        Moves in a row with the same `phase`, such as each santa's walk, are one phase of the turn.
        """
        if self.listener:
            self.listener("checkpoint", (phase,))

    def tick(self) -> None:
        """Call once a round in a loop that a mistaken rule could make endless."""
        self._ticks += 1
        if self._ticks > self.MAX_TICKS:
            raise Hang

    def grey_zone(self) -> Text | None:
        """After a play: why the statement leaves this input's answer open, if it does."""
        return None

    def check_invariants(self) -> None:
        """Assert what holds at every checkpoint. This binds the reference only."""
        return

    def restart(self, length: int) -> C | None:
        """After a play: the present state as a new input of `length` turns, as nearly as an input can say it."""
        return None

    def outcome(self) -> str:
        """The answer of a play, or `CRASH`, `HANG` or `UNDEFINED`."""
        try:
            return self.play()
        except Crash:
            return CRASH
        except Hang:
            return HANG
        except (Stuck, LookupError, ValueError, ArithmeticError):
            return UNDEFINED  # a mistake has reached a state for which the rules have no meaning


Rules = type[Game[Any]]
