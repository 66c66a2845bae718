"""Copies of a C, C++, Java or JavaScript program. One build holds many edits, and a run's argument switches them on."""

import json
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import accumulate
from typing import Any

from banrye.core.problem import Test
from banrye.core.program import CompileError, Run
from banrye.diagnose.inside.copies.base import MARK, Case, Change, Copy, Sifted, Sifting, Trace
from banrye.diagnose.inside.copies.child.banrye_sifting import sift
from banrye.diagnose.inside.copies.weaving import Picks, Weaver
from banrye.diagnose.inside.edits.code import Code
from banrye.diagnose.inside.edits.edit import Edit
from banrye.engine.judge import Judge

PLAIN, COVER, WATCH = range(3)
ENDLESS = 10**15  # steps
MOST_CHANGES = 20_000
SPARE_CPU = 0.1  # steps end an edit that loops, so the clock only has to catch what they miss
FIRST_VARIANTS, MOST_VARIANTS = 1600, 2500
MOST_BUILDS = 4
ROUNDS_CPU, LONGEST_REQUEST = 0.2, 6000
FAILED = "\x02"  # ends the output of a round that threw or ran out of steps


class WovenCopy(Copy):
    batch = 500

    def __init__(self, judge: Judge, code: Code, edits: Sequence[Edit], *, watch: bool) -> None:
        super().__init__(judge, code)
        self._weaver = Weaver(code, watch)
        self.branches = self._weaver.branches
        self._has_rounds: bool | None = None
        self._weave(edits, FIRST_VARIANTS)
        self.can_watch = self._weaver.watch

    def _weave(self, edits: Sequence[Edit], most: int) -> None:
        """Each edit has lines of its own, so the compiler's errors tell which ones do not build."""
        chosen = self._weaver.choose(edits, most)
        for builds_left in range(MOST_BUILDS, 0, -1):
            try:
                pool = self._build(self._weaver.text(), drafted=self.code.source)
            except CompileError as error:
                widely, everything = builds_left == 3, builds_left == 2
                if builds_left == 1 or not self._weaver.drop(error.lines, widely=widely, everything=everything):
                    raise
            else:
                break
        while len(self._programs) > 1:
            self._programs.pop(0).close()
        self._pool = pool
        self._picks = {edit: picks for edit in chosen if (picks := self._weaver.picks(edit))}
        self.loaded = set(self._picks)

    def load(self, edits: Sequence[Edit]) -> None:
        self._weaver.watch = False
        self._weave(edits, MOST_VARIANTS)

    def trace(self, test: Test, cpu: float, extent: int = 0) -> Trace | None:
        run = self._run(self._pool, test, cpu + SPARE_CPU, f"{WATCH if extent else COVER} {ENDLESS} {extent} ")
        trial = self.judge.grader.grade(test, run)
        hits: list[int] = []
        changes, steps, complete = [], 0, trial.run.status == "ok"
        try:
            for line in (each.partition("\n")[0] for each in trial.run.stderr.split(MARK)[1:]):
                if line[0] == "h":
                    hits.append(int(line[2:]))
                elif line[0] == "s":
                    steps = int(line[2:])
                else:
                    _, number, at, text = line.split(" ", 3)
                    changes.append(Change(len(hits), int(at), self._weaver.watched[int(number)], _value(text)))
        except (ValueError, IndexError):  # it was cut off in the middle of a line
            complete = False
        return Trace(trial, hits, changes, complete and len(changes) < MOST_CHANGES, steps)

    def sift(self, edits: Sequence[Edit], cases: Sifting, enough: Callable[[], bool]) -> list[Sifted]:
        if self._has_rounds is None:
            self._has_rounds = self._repeats_itself((cases.passing or cases.failing)[0])
        found: list[Sifted] = []
        step = len(edits) if self._has_rounds else 1
        while len(found) < len(edits) and not (any(found) or (found and enough())):
            some = edits[len(found) : len(found) + step]
            found += sift([self._picks[edit] for edit in some], partial(self._which_pass, enough), *cases)
        return found

    def _repeats_itself(self, case: Case) -> bool:
        """Whether a round is as good as a run. State that the probe does not know of would carry over."""
        if self.judge.problem.signature:
            return False
        unedited = Picks(" ", False)
        alone, *rounds = (run for count in (1, 3) for run in self._rounds([unedited] * count, case))
        return len(rounds) == 3 and all((run.status, run.output) == ("ok", alone.output) for run in rounds)

    def _rounds(self, edits: list[Picks], case: Case) -> list[Run]:
        """Of as many of the first edits as came to an end."""
        picks = ",".join(each.text for each in edits)
        cpu = SPARE_CPU + max(case.cpu, min(len(edits) * case.cpu, ROUNDS_CPU))
        run = self._run(self._pool, case.test, cpu, f"{PLAIN} {case.steps} 0{picks}")
        if len(edits) == 1:
            return [run]
        outputs = run.output.split(MARK)[:-1]
        while 0 < len(outputs) < len(edits) and outputs[-1].endswith(FAILED):
            outputs.pop()  # what ended the process may have failed these too
        return [Run("crash" if each.endswith(FAILED) else "ok", each) for each in outputs]

    def _which_pass(self, enough: Callable[[], bool], edits: list[Picks], case: Case) -> list[bool]:
        passes = cache(lambda run: run.status == "ok" and not self.judge.grader.grade(case.test, run).failed)
        runs = {each: self._rounds([each], case)[0] for each in edits if each.is_early}
        while waiting := [each for each in edits if each not in runs]:
            lengths = accumulate(len(each.text) + 1 for each in waiting)
            asked = waiting[: sum(length < LONGEST_REQUEST for length in lengths)]
            runs.update(zip(asked, done := self._rounds(asked, case)))
            # The next one ended the process. Another may have spoiled the memory, so it has a run of its own.
            runs.update((each, self._rounds([each], case)[0]) for each in asked[len(done) :][:1])
            if len(done) < len(asked) and runs[asked[len(done)]].status == "timeout" and enough():
                break
        return [each in runs and passes(runs[each]) for each in edits]


def _value(text: str) -> Any:
    try:
        return _frozen(json.loads(text))
    except ValueError:  # too long, and cut off
        return None


def _frozen(value: Any) -> Any:
    """With tuples for lists. A map comes as its pairs, under the key ""."""
    if type(value) is list:
        return tuple(value) if not value or type(value[-1]) is int is type(value[0]) else tuple(map(_frozen, value))
    if type(value) is not dict:
        return value
    if "" not in value:
        return {name: _frozen(field) for name, field in value.items()}
    pairs = (each.values() if type(each) is dict else each for each in value[""] or ())
    return {_key(key): _frozen(item) for key, item in pairs}


def _key(value: Any) -> Any:
    return tuple(map(_key, value.values() if type(value) is dict else value)) if type(value) in (dict, list) else value
