"""Stops a Python case at its CPU limit, and finds the lines on which it was stuck or spends its time."""

from __future__ import annotations

import _thread
import sys
from time import process_time as clock
from time import sleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal as _signal
    from collections.abc import Callable
    from types import FrameType
    from typing import Any
else:
    import _signal  # `signal` would load `enum`

TICK = 0.01
TRACED_SHARE = 0.25  # the end of the allowance, during which lines are traced
SAMPLES = 20
DEEP = 2000  # calls, which only a raised recursion limit allows
SHALLOW = 20  # calls of a sample that are reported
OVERTIME = 2.0  # CPU seconds for a deep recursion to reach that limit, and so show that it is endless
PATIENCE = 0.04  # CPU seconds for an interrupted case to unwind


class OutOfTime(BaseException):
    pass


def stack_from(frame: FrameType | None) -> list[FrameType]:
    frames: list[FrameType] = []
    while frame and len(frames) < DEEP:
        frames.append(frame)
        frame = frame.f_back
    return frames


class Watchdog:
    """A thread that reads the CPU clock and interrupts the main thread twice: to start tracing, then to stop it."""

    def __init__(self, path: str, on_timeout: Callable[[list[int]], None], abandon: Callable[[], None]) -> None:
        self.deadline: float | None = None
        self.in_overtime = False
        self._path = path
        self._on_timeout = on_timeout
        self._abandon = abandon
        self._cpu = 0.0
        self._fired = False
        self._visited: dict[FrameType, set[int]] | None = None
        _signal.signal(_signal.SIGINT, self._interrupted)
        self.start()

    def start(self) -> None:
        self._deciding = _thread.allocate_lock()  # so that a case is not both finished and abandoned
        _thread.start_new_thread(self._patrol, ())

    def arm(self, cpu: float) -> None:
        self._fired, self._visited, self._cpu = False, None, cpu
        self.in_overtime = False
        self.deadline = clock() + cpu

    def disarm(self) -> None:
        with self._deciding:
            self.deadline = self._visited = None
        sys.settrace(None)

    def _patrol(self) -> None:
        missed, asked_at = None, 0.0
        while True:
            deadline = self.deadline
            sleep(TICK if deadline is None else min(max(deadline - clock(), TICK / 2), 5 * TICK))
            with self._deciding:
                now, deadline = clock(), self.deadline
                if deadline is None or now < deadline:
                    continue
                if not self.in_overtime and any(len(stack_from(top)) == DEEP for top in sys._current_frames().values()):
                    self.in_overtime, self.deadline = True, now + OVERTIME
                elif deadline != missed:
                    missed, asked_at = deadline, now
                    _thread.interrupt_main()
                elif now > asked_at + PATIENCE:  # it is stuck in another thread, or it catches everything
                    self._on_timeout(self._sample())
                    self._abandon()

    def _tracing_time(self) -> float:
        return min(max(TRACED_SHARE * self._cpu, 0.01), 0.2)

    def _interrupted(self, _: int, frame: FrameType | None) -> None:
        if self.deadline is None or self._fired or clock() < self.deadline:
            return
        stack = self._user_frames(frame)
        if self._visited is None:
            self._visited = {each: {each.f_lineno} for each in stack}
            for each in stack:
                each.f_trace = self._trace
            sys.settrace(lambda *_: None)  # only the frames that are already running are traced
            self.deadline = clock() + self._tracing_time()
            return
        # The deepest call that lasted through the tracing holds the loop; deeper ones came and went.
        lasting = (self._visited[each] for each in stack if each in self._visited)
        self._on_timeout(sorted(filter(None, next(lasting, ()))))
        self._fired = True
        sys.unraisablehook = lambda _: None  # inside a generator's clean-up, ours would print as the user's error
        raise OutOfTime

    def _trace(self, frame: FrameType, *_: object) -> Any:
        if self._visited and frame in self._visited:
            self._visited[frame].add(frame.f_lineno)
        return self._trace

    def _user_frames(self, frame: FrameType | None) -> list[FrameType]:
        """Innermost first, without comprehensions and lambdas, which hold no loop statement."""
        users = (each for each in stack_from(frame) if each.f_code.co_filename == self._path)
        return [each for each in users if each.f_code.co_name == "<module>" or each.f_code.co_name[0] != "<"]

    def _stacks(self) -> list[list[FrameType]]:
        return [stack for top in sys._current_frames().values() if (stack := self._user_frames(top))]

    def start_sampling(self, on_sample: Callable[[list[int], float], None]) -> None:
        """A long call holds a sample up, so each stands for the CPU time since the one before."""
        last = clock()

        def sample(*_: object) -> None:
            nonlocal last
            stacks, spent = self._stacks(), clock() - last
            if stacks and spent > 1e-6 and self._visited is None:
                working = min(stacks, key=lambda stack: stack[-1].f_code.co_name == "<module>")
                on_sample([frame.f_lineno for frame in working[:SHALLOW]][::-1], spent)
            last = clock()

        def keep_sampling() -> None:
            while True:
                sleep(TICK / 5)
                sample()

        if sys.platform != "win32" and sys.implementation.name == "pypy":  # it switches threads by count, not time
            _signal.signal(_signal.SIGVTALRM, sample)
            _signal.setitimer(_signal.ITIMER_VIRTUAL, TICK, TICK)
        else:
            sys.setswitchinterval(TICK / 20)
            _thread.start_new_thread(keep_sampling, ())

    def _sample(self) -> list[int]:
        """Another thread cannot be traced, so its stack is sampled instead."""
        sys.setswitchinterval(TICK / 20)
        visited: dict[FrameType, list[int]] = {}
        for _ in range(SAMPLES):
            for stack in self._stacks():
                for frame in stack:
                    visited.setdefault(frame, []).append(frame.f_lineno)
            sleep(TICK / 100)
        lasting = [frame for frame, lines in visited.items() if len(lines) == SAMPLES]
        lasting.sort(key=lambda frame: frame.f_code.co_name == "<module>")  # it may only be waiting for its threads
        return sorted(filter(None, set(visited[lasting[0]]))) if lasting else []
