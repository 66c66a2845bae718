"""One play of the rules, looked at only where it is asked to be: a scene costs far more than a move."""

from collections import Counter
from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from banrye.core.game import Hang
from banrye.core.inputs import Case
from banrye.core.problem import Problem
from banrye.core.scenes import differences
from banrye.core.view import Scene, Told, View

STRETCH = 150  # events; a longer turn is split, so that no part of a game is too long to keep whole
MAX_EVENTS = 1_000_000  # a mistake that emits more is taken to loop

Stretch = tuple[int, int]  # a turn, and which part of it


class Step(NamedTuple):
    turn: int
    told: Told | None  # None where only the other side moves
    scene: Scene
    event: str = ""


class _Enough(Exception):
    """All that was asked for has been seen."""


class Playback:
    """Plays once to count the events, and again for each question."""

    def __init__(self, problem: Problem, case: Case, mistake: str | None = None) -> None:
        self.case, self.mistake, self.view = case, mistake, problem.view or View
        self.rules = rules = problem.mistakes[mistake].rules if mistake else problem.reference
        self.stretches: list[Stretch] = []  # of each event
        self.checkpoints: list[int] = []  # which events they are
        self._in_turn: Counter[int] = Counter()
        self._game = rules(case)
        view = self.view(self._game)
        self.start = view.scene()
        self._game.listener = self._count
        self.outcome = self._game.outcome()
        self.last_turn = self._game.turn
        self.sizes = Counter(self.stretches)
        try:
            self.end: Scene | None = view.scene()
        except Exception:
            if not mistake:
                raise
            self.end = None

    def _count(self, event: str, values: tuple[Any, ...]) -> None:
        if len(self.stretches) == MAX_EVENTS:
            raise Hang
        turn = max(self._game.turn, self.stretches[-1][0]) if self.stretches else self._game.turn
        if event == "checkpoint":
            self.checkpoints.append(len(self.stretches))
        self.stretches.append((turn, self._in_turn[turn] // STRETCH))
        self._in_turn[turn] += 1

    def ends(self, wanted: Container[Stretch]) -> dict[Stretch, Scene]:
        """The scene with which each of these stretches ends."""
        last = {stretch: index for index, stretch in enumerate(self.stretches) if stretch in wanted}
        return {self.stretches[index]: step.scene for index, step in self.look(last.values(), silent=True).items()}

    def steps(self, wanted: Container[Stretch]) -> dict[Stretch, list[Step]]:
        """Each event that the view tells in these stretches."""
        found: dict[Stretch, list[Step]] = {}
        for index, step in self.look(i for i, stretch in enumerate(self.stretches) if stretch in wanted).items():
            found.setdefault(self.stretches[index], []).append(step)
        return found

    def look(self, indices: Iterable[int], *, silent: bool = False) -> dict[int, Step]:
        """The steps at these events; with `silent`, also at those that the view does not tell."""
        wanted = set(indices)
        game = self.rules(self.case)
        view = self.view(game)
        found: dict[int, Step] = {}
        events = iter(range(max(wanted, default=-1) + 1))

        def listen(event: str, values: tuple[Any, ...]) -> None:
            if (index := next(events, None)) is None:
                raise _Enough
            try:
                told = view.tell(event, values)  # even when not wanted, since a view may remember what it told
                if index in wanted and (told or silent):
                    found[index] = Step(game.turn, told, view.scene(), event)
            except Exception:  # a mistake can reach a state that has no picture
                if not self.mistake:
                    raise

        game.listener = listen
        with suppress(_Enough):
            game.outcome()
        return found


def first_apart(right: Playback, wrong: Playback) -> Stretch | None:
    """The first stretch that the two end differently. A mere change of order within a turn is passed over."""
    if not wrong.sizes:
        return None  # a mistake that tells nothing shows only in its answer
    stretches = sorted({*right.sizes, *wrong.sizes})
    scenes = [right.start, wrong.start]
    start = 0
    while start < len(stretches):  # in growing batches, since most mistakes show early
        batch = stretches[start : start * 8 + 4]
        ends = [run.ends(set(batch)) for run in (right, wrong)]
        for stretch in batch:
            scenes = [found.get(stretch, scene) for found, scene in zip(ends, scenes)]
            if differences(*scenes):
                return stretch
        start += len(batch)
    return stretches[-1] if right.outcome != wrong.outcome else None
