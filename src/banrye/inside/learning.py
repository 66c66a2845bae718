"""Learns, from passing runs, which of the user's variables hold the things that the reference watches."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from banrye.inside.history import History, passage
from banrye.inside.proposals import Guesser
from banrye.inside.readings import Pair, Reading
from banrye.inside.reference import GRIDS, MOVE, PHASE, TURN, Aspect, Play, agrees, aspects

R = TypeVar("R", bound=Reading)
SHARE = 0.6  # of the runs must fit; not all, since a right answer can hide a wrong state
FEWEST_RUNS, FEWEST_CHANGES = 2, 4  # in which the thing changes, and how often it does so in all
SCREENS = 2  # a guess that fits neither of its first runs is dropped
RIVALS = 4  # guesses kept for one thing
ANY_TIME = -1


class Grain(NamedTuple):
    """The checkpoints at which a variable is right."""

    unit: int  # after each move, phase or turn
    last: bool = True  # many programs stop as soon as the answer is known
    start: bool = False

    def covers(self, play: Play, index: int) -> bool:
        if index == 0:
            return self.start
        return play.ends[index] >= self.unit and (self.last or not play.whole or index < len(play.ends) - 1)


GRAINS = [Grain(unit, last) for last in (True, False) for unit in (MOVE, PHASE, TURN)]
LOOSEST = GRAINS[-1]


class Watch(NamedTuple):
    aspect: Aspect
    reading: Reading
    grain: Grain

    def allowed(self, history: History) -> list[int]:
        """For each checkpoint, the times at which this lets it count as reached."""
        times = history.right_times(self.reading, self.aspect, history.play.expected(self.aspect))
        return _loosened(times, self.grain, history.play)


def _loosened(times: list[int], grain: Grain, play: Play) -> list[int]:
    return [bits if grain.covers(play, index) else ANY_TIME for index, bits in enumerate(times)]


def together(watches: Iterable[Watch], history: History) -> list[int]:
    allowed = [ANY_TIME] * len(history.play.ends)
    for watch in watches:
        allowed = _both(allowed, watch.allowed(history))
    return allowed


def _both(one: list[int], other: list[int]) -> list[int]:
    return [a & b for a, b in zip(one, other)]


def _passes(allowed: list[int]) -> bool:
    return len(passage(allowed)) == len(allowed)


def _changes(expected: list[Any], play: Play, grain: Grain, aspect: Aspect) -> int:
    """How often the checkpoints ask for a value that the last one did not have."""
    asked = [expected[0], *(value for index, value in enumerate(expected) if grain.covers(play, index))]
    return sum(not agrees(aspect.kind, new, old) for old, new in itertools.pairwise(asked))


class Learner:
    """A variable is learned when it goes through the checkpoints in order, in step with those learned before it."""

    def __init__(self, histories: Sequence[History]) -> None:
        self.histories = histories
        self.guesser = Guesser(histories[:4])
        self.watches: list[Watch] = []
        self.allowed = [together([], history) for history in histories]

    def learn(self) -> list[Watch]:
        # What has many parts cannot fit by chance, so it goes first and sets the pace for single numbers.
        order = ["cells", "crowd", "numbers", "grid", "cell", "positive", "filled", "out", "number"]
        found = aspects([history.play for history in self.histories])
        for aspect in sorted(found, key=lambda aspect: order.index(aspect.kind)):
            if not self.is_known(aspect):
                self.adopt_best(aspect, self.screen(aspect, self.guesses(aspect)))
        return self.watches

    def is_known(self, aspect: Aspect) -> bool:
        """A coarser form of a board adds nothing to a finer one."""
        known = (watch.aspect for watch in self.watches if watch.aspect.watched == aspect.watched)
        return aspect.kind in GRIDS and any(each.kind in GRIDS for each in known)

    def guesses(self, aspect: Aspect) -> Iterator[Reading]:
        if aspect.kind not in ("cell", "cells"):
            yield from self.guesser.readings(aspect)
            return
        halves = list(self.guesser.coordinates(aspect))
        for row, column in itertools.product(*(self.screen(aspect, halves, axis) for axis in (0, 1))):
            if row is not column and row.code is column.code:
                yield Pair(row, column)

    def screen(self, aspect: Aspect, readings: Iterable[R], axis: int | None = None) -> list[R]:
        """The best of those that fit on their own: in the most runs, at the most checkpoints, with least to spare."""
        runs = [(history, _along(history.play.expected(aspect), aspect, axis)) for history in self.histories]
        runs.sort(key=lambda run: -min(_changes(run[1], run[0].play, LOOSEST, aspect), 2))
        scored = [(score, reading) for reading in readings if (score := self.score(aspect, reading, runs))]
        return [reading for _, reading in sorted(scored, key=lambda pair: pair[0], reverse=True)[:RIVALS]]

    def score(self, aspect: Aspect, reading: Reading, runs: list[tuple[History, list[Any]]]) -> tuple[int, ...] | None:
        fitting = fine = steps = 0
        for tried, (history, expected) in enumerate(runs, 1):
            timeline = history.timeline(reading, history.play.shape(aspect.watched))
            # One number passes through any few values by chance, but does not also end on the right one.
            if aspect.kind not in ("number", "cell") or timeline[-1][1] in expected[-2:]:
                times = history.right_times(reading, aspect, expected)
                if any(times[-2:]) and _passes(_loosened(times, LOOSEST, history.play)):
                    fitting += 1
                    fine += sum(_passes(_loosened(times, grain, history.play)) for grain in GRAINS[:3])
                    fine += bool(times[0])
                    steps += len(timeline)
            if (tried >= SCREENS and not fitting) or tried - fitting > (1 - SHARE) * len(runs):
                return None
        return fitting, fine, -sum("." in name.split()[0] for name in reading.variables), -steps

    def adopt_best(self, aspect: Aspect, readings: list[Reading]) -> None:
        for reading in readings:
            times = [history.right_times(reading, aspect, history.play.expected(aspect)) for history in self.histories]
            fits = {grain: self.fitting(times, grain) for grain in GRAINS}
            most = max(map(len, fits.values()))
            for grain, fitting in fits.items():
                if len(fitting) >= most - 1 and self.is_convincing(aspect, grain, fitting):
                    from_start = grain._replace(start=True)
                    self.adopt(
                        Watch(aspect, reading, from_start if self.fitting(times, from_start) == fitting else grain)
                    )
                    return

    def fitting(self, times: list[list[int]], grain: Grain) -> list[History]:
        return [
            history
            for history, allowed, own in zip(self.histories, self.allowed, times)
            if _passes(_both(allowed, _loosened(own, grain, history.play)))
        ]

    def is_convincing(self, aspect: Aspect, grain: Grain, fitting: list[History]) -> bool:
        def changes(history: History) -> int:
            return _changes(history.play.expected(aspect), history.play, grain, aspect)

        shown = list(filter(None, map(changes, fitting)))
        lively = sum(map(bool, map(changes, self.histories)))
        enough = len(shown) >= max(FEWEST_RUNS, SHARE * lively) and sum(shown) >= FEWEST_CHANGES
        return enough and len(fitting) >= SHARE * len(self.histories)

    def adopt(self, watch: Watch) -> None:
        self.watches.append(watch)
        self.allowed = [_both(old, watch.allowed(history)) for old, history in zip(self.allowed, self.histories)]


def _along(expected: list[Any], aspect: Aspect, axis: int | None) -> list[Any]:
    """Only the rows, or only the columns, of a cell or of each id's cell."""
    if axis is None:
        return expected
    if aspect.kind == "cell":
        return [cell and cell[axis] for cell in expected]
    return [tuple(cell and cell[axis] for cell in cells) for cells in expected]
