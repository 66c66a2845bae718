"""Holds a running case to its limits, from a thread, so that the caller can simply block until the case ends."""

import threading
import time

from banrye.core.program import Limits, Status
from banrye.process.case_files import CaseFiles
from banrye.process.recipe import Recipe
from banrye.process.tree import ProcessTree

TICK = 0.01
START_SECONDS = 60.0  # an antivirus may hold a new binary this long before its first instruction
BLIND_START_SECONDS = 10.0  # the same, for a command that cannot tell us when it has started
ASLEEP_WINDOW = 0.25
ASLEEP_SHARE = 0.2  # of one core; a loop of short naps uses some, and so do a runtime's own timers
STARVED_SECONDS = 30.0  # waited for each CPU second on a busy machine
LEAST_SLEEP = 1.0  # seconds that a program may always spend asleep


class Case:
    """One run under watch. CPU time decides; wall time counts only while the program leaves the CPU unused."""

    def __init__(self, tree: ProcessTree, files: CaseFiles, recipe: Recipe, limits: Limits, *, cold: bool) -> None:
        self.tree = tree
        self.breach: Status | None = None
        self.cpu = 0.0
        self.memory = 0
        self.footprints: list[tuple[int, int]] = []  # the size of the report, and the memory at that moment
        self.asleep = False
        self.error = ""  # for a breach that is a crash
        self._files = files
        self._recipe = recipe
        self._limits = limits
        self.cold = cold
        self._starting = cold and recipe.has_worker
        self._began = time.monotonic()
        self._ticks = 0
        self._cpu_before: float | None = None
        self._asleep = 0.0
        self._window = (self._began, 0.0)

    def check(self) -> Status | None:
        now = time.monotonic()
        if self._starting:
            if not self._files.report_size():
                return "timeout" if now - self._began > START_SECONDS else None
            self._starting, self._began, self._window = False, now, (now, 0.0)
        if self._files.overflows(self._limits.output):
            return "output"
        if now - self._began < 2 * TICK:
            return None
        if self._ticks % 4 == 0 and self.tree.is_crowded():
            self.error = "it started too many processes"
            return "crash"
        if self._ticks % 20 == 0:
            self.tree.find_members()
        self._ticks += 1
        usage = self.tree.usage()
        if self._cpu_before is None:
            self._cpu_before = usage.cpu  # taken late, so that quick cases cost nothing; it errs in the user's favour
        self.cpu = max(self.cpu, usage.cpu - self._cpu_before)
        self.memory = max(self.memory, usage.memory)
        if self._recipe.sampling:
            self.footprints.append((self._files.report_size(), self.memory))
        if usage.memory > self._limits.memory + self._recipe.runtime_memory:
            return "memory"
        out_of_cpu = self.cpu > self._recipe.allowed_cpu(self._limits.cpu, self.cold)
        return "timeout" if out_of_cpu or self._out_of_wall_time(now) else None

    def _out_of_wall_time(self, now: float) -> bool:
        since, cpu_then = self._window
        if now - since >= ASLEEP_WINDOW:
            if self.cpu - cpu_then < ASLEEP_SHARE * (now - since) and not self.tree.held_up():
                self._asleep += min(now - since, 2 * ASLEEP_WINDOW)  # a longer gap is the machine's own sleep
            self._window = (now, self.cpu)
        unseen_start = BLIND_START_SECONDS if self.cold and not self._recipe.has_worker else 0
        self.asleep = self._asleep > max(LEAST_SLEEP, self._limits.cpu) + unseen_start
        return self.asleep or self._ticks * TICK > STARVED_SECONDS * (1 + self._limits.cpu)


class Monitor:
    """Watches one case at a time, and kills its processes when it breaks a limit."""

    def __init__(self) -> None:
        self._case: Case | None = None
        self._closed = False
        self._busy = threading.Event()
        self._lock = threading.Lock()
        threading.Thread(target=self._patrol, name="banrye-monitor", daemon=True).start()

    def watch(self, case: Case) -> None:
        self._case = case
        if not self._busy.is_set():
            self._busy.set()

    def release(self) -> None:
        """After this, the case's `breach` is final."""
        with self._lock:
            self._case = None

    def close(self) -> None:
        self._closed = True
        self._busy.set()

    def _patrol(self) -> None:
        while not self._closed:
            time.sleep(TICK)
            case = self._case
            if case is None:
                self._busy.clear()
                if self._case is None and not self._closed:
                    self._busy.wait()
                continue
            try:
                breach = case.check()
            except (OSError, ValueError):  # the case ended meanwhile, and its files are closed
                continue
            with self._lock:
                if breach and self._case is case and not case.breach:
                    case.breach = breach
                    case.tree.kill()
