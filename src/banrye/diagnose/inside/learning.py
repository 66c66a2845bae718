"""Learns, from passing runs, which of the user's variables hold the things that the reference watches."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from banrye.diagnose.inside.history import History, passage
from banrye.diagnose.inside.proposals import Guesser
from banrye.diagnose.inside.readings import Pair, Reading
from banrye.diagnose.inside.reference import GRIDS, MOVE, PHASE, TURN, Aspect, Play, agrees, aspects

R = TypeVar("R", bound=Reading)
SHARE = 0.5  # of the runs must fit; not all, since a right answer can hide a wrong state
FEWEST_RUNS, FEWEST_CHANGES = 2, 3  # in which the thing changes, and how often it does so in all
STRICT_SHARE, STRICT_CHANGES = 0.75, 4  # for a lone number, or cells with no ids, which fit by chance more easily
SCREENS = 3  # a guess that fits none of its first runs is dropped
RIVALS = 4  # guesses kept for one thing
ANY_TIME = -1


class Grain(NamedTuple):
    """The checkpoints at which a variable is right."""

    unit: int  # after each move, phase or turn
    last: bool = True  # many programs stop as soon as the answer is known
    start: bool = False
    stays: bool = False  # it does not change after the last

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
        return _loosened(times, self.grain, history)


def _loosened(times: list[int], grain: Grain, history: History) -> list[int]:
    allowed = [bits if grain.covers(history.play, index) else ANY_TIME for index, bits in enumerate(times)]
    if grain.stays and history.is_whole and not allowed[-1] >> history.end:
        allowed[-1] = 0
    return allowed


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
        order = ["cells", "crowd", "numbers", "ids", "grid", "cell", "positive", "filled", "out", "number"]
        found = aspects([history.play for history in self.histories])
        tried = set()
        for aspect in sorted(found, key=lambda aspect: order.index(aspect.kind)):
            sought = aspect.kind, *(tuple(history.play.expected(aspect)) for history in self.histories)
            if sought not in tried and not self.is_known(aspect):
                tried.add(sought)
                self.adopt_best(aspect, self.screen(aspect, self.guesses(aspect)))
        return self.watches

    def is_known(self, aspect: Aspect) -> bool:
        """A coarser form adds nothing to a finer one."""
        known = {watch.aspect.kind for watch in self.watches if watch.aspect.watched == aspect.watched}
        return "cells" in known if aspect.kind == "crowd" else aspect.kind in GRIDS and not known.isdisjoint(GRIDS)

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
            if _is_plausible(aspect, reading, history, expected):
                times = history.right_times(reading, aspect, expected)
                if _passes(_loosened(times, LOOSEST, history)):
                    fitting += 1
                    fine += sum(_passes(_loosened(times, grain, history)) for grain in GRAINS[:3]) + bool(times[0])
                    steps += len(history.timeline(reading, history.play.shape(aspect.watched)))
            if (tried >= SCREENS and not fitting) or tried - fitting > (1 - SHARE) * len(runs):
                return None
        return fitting, fine, -sum("." in name.split()[0] for name in reading.variables), -steps

    def adopt_best(self, aspect: Aspect, readings: list[Reading]) -> None:
        for reading in readings:
            times = [history.right_times(reading, aspect, history.play.expected(aspect)) for history in self.histories]
            fits = {grain: self.fitting(times, grain) for grain in GRAINS}
            most = max(map(len, fits.values()))
            if aspect.kind in ("filled", "number", "cell"):  # these say too little to be let off so much
                del fits[LOOSEST]
            for grain, fitting in fits.items():
                if len(fitting) >= most - 1 and self.is_convincing(aspect, grain, fitting):
                    self.adopt(Watch(aspect, reading, self.tightened(aspect, times, grain, fitting)))
                    return

    def tightened(self, aspect: Aspect, times: list[list[int]], grain: Grain, fitting: list[History]) -> Grain:
        read_by_id = aspect.kind in ("cells", "numbers")  # the rest is often worked out only when first needed
        if read_by_id and self.fitting(times, grain._replace(start=True)) == fitting:
            grain = grain._replace(start=True)
        if grain.last and len(self.fitting(times, grain._replace(stays=True))) >= len(fitting) - 1:
            grain = grain._replace(stays=True)
        return grain

    def fitting(self, times: list[list[int]], grain: Grain) -> list[History]:
        return [
            history
            for history, allowed, own in zip(self.histories, self.allowed, times)
            if _passes(_both(allowed, _loosened(own, grain, history)))
        ]

    def is_convincing(self, aspect: Aspect, grain: Grain, fitting: list[History]) -> bool:
        def changes(history: History) -> int:
            if aspect.kind == "ids" and len(history.play.shape(aspect.watched).ids) < 2:
                return 0  # one piece's id is also their count
            return _changes(history.play.expected(aspect), history.play, grain, aspect)

        shown = list(filter(None, map(changes, fitting)))
        lively = sum(map(bool, map(changes, self.histories)))
        by_chance = aspect.kind in ("number", "crowd")
        share, fewest = (STRICT_SHARE, STRICT_CHANGES) if by_chance else (SHARE, FEWEST_CHANGES)
        enough = len(shown) >= max(FEWEST_RUNS, share * lively) and sum(shown) >= fewest
        return enough and len(fitting) >= share * len(self.histories)

    def adopt(self, watch: Watch) -> None:
        self.watches.append(watch)
        self.allowed = [_both(old, watch.allowed(history)) for old, history in zip(self.allowed, self.histories)]


def _is_plausible(aspect: Aspect, reading: Reading, history: History, expected: list[Any]) -> bool:
    """A cheap look at how it ends and how busy it is, which rules out counters, queues and other scratch values."""
    shape, timeline = history.play.shape(aspect.watched), history.variables[reading.variables[0]]
    if aspect.kind not in (*GRIDS, "number"):
        pieces = 1 if aspect.kind == "cell" else max(map(len, expected))
        if len(timeline) > len(expected) * (4 * pieces + 4):
            return False
    # One number passes through any few values by chance, but does not also end on the right one.
    endings = expected[-2:] if aspect.kind in ("number", "cell") else expected[-4:]
    last_times = [history.end, *(time for time, _ in timeline[-3:-1] if aspect.kind != "number")]
    last_values = (reading.read(history.held(reading, time), shape) for time in last_times)
    return any(agrees(aspect.kind, right, value) for value in last_values for right in endings)


def _along(expected: list[Any], aspect: Aspect, axis: int | None) -> list[Any]:
    """Only the rows, or only the columns, of a cell or of each id's cell."""
    if axis is None:
        return expected
    if aspect.kind == "cell":
        return [cell and cell[axis] for cell in expected]
    return [tuple(cell and cell[axis] for cell in cells) for cells in expected]
