"""Runs a program on tests, on all cores, and remembers every verdict."""

import os
import queue
import statistics
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from typing import TypeVar

from banrye.core.program import Limits, Program, Run, Session, Stopped
from banrye.core.trial import Blemish, Trial
from banrye.engine.output import CASE_LABEL, buried_answers, same_layout
from banrye.problem import FullProblem, Problem, Test

T = TypeVar("T")
FIRST_LIMIT = 0.4  # CPU seconds for a small case, until some have shown how long this program takes
QUICK_LIMIT = 0.04


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, 16)


def limits_for(test: Test, cpu: float) -> Limits:
    return Limits(cpu, output=max(Limits.output, 2 * len(test.answer)))


class Judge:
    def __init__(self, problem: Problem, program: Program, workers: int | None = None) -> None:
        self.problem = problem
        self.program = program
        self.workers = workers or cores()
        self.trials: dict[str, Trial] = {}  # by input, in the order in which they first ran
        self.cpu = 0.0  # what the program has used so far
        self.exam_input = False  # whether the program wants a count of cases before the input
        self.prints = False  # whether a right answer has been seen among debug prints
        self.warm = True
        self.leeway = 1.0  # raised when a run that was cut short proves only slow
        self._usual: list[float] = []
        self._confirmed: dict[Test, Trial] = {}
        self._sessions: list[Session] = []
        self._idle: queue.LifoQueue[Session] = queue.LifoQueue()
        self._stopped = threading.Event()
        stored = problem.stored if isinstance(problem, FullProblem) else []
        self._mistaken = {case.test.input: case.wrong for case in stored}

    def quick_limit(self) -> float:
        """Long enough for nearly any small case of this program. Passing it is a suspicion, never a verdict."""
        usual = statistics.median(self._usual) if self._usual else None
        return self.leeway * (FIRST_LIMIT if usual is None else QUICK_LIMIT + 30 * usual)

    def stdin_for(self, test: Test) -> str:
        return "1\n" + test.input if self.exam_input else test.input

    def run(self, test: Test, cpu: float | None = None) -> Trial:
        """A quick run, which a report must not rest on until `confirm` repeats it."""
        known = self.trials.get(test.input)
        if known and not (known.verdict == "timeout" and cpu and cpu > known.run.cpu):
            return known
        if self._stopped.is_set():
            raise Stopped
        limits = limits_for(test, cpu or self.quick_limit())
        stdin = self.stdin_for(test)
        run = self._run_warm(stdin, limits) if self.warm else self.program.run_fresh(stdin, limits)
        self.cpu += run.cpu
        if cpu is None and run.status != "timeout" and len(self._usual) < 25:
            self._usual.append(run.cpu)
        trial = self.trials[test.input] = self.grade(test, run)
        return trial

    def confirm(self, test: Test, cpu: float) -> Trial:
        """A run in a fresh process, as the judge would do it."""
        trial = self.grade(test, self.program.run_fresh(self.stdin_for(test), limits_for(test, cpu)))
        if trial.failed:
            self.problem.vouch(test)
        return trial

    def _run_warm(self, stdin: str, limits: Limits) -> Run:
        try:
            session = self._idle.get_nowait()
        except queue.Empty:
            session = self.program.session()
            self._sessions.append(session)
        try:
            return session.run(stdin, limits)
        finally:
            self._idle.put(session)

    def grade(self, test: Test, run: Run) -> Trial:
        if run.status != "ok":
            return Trial(test, run, "wrong" if run.status == "output" else run.status, run.output)
        accepts = self.problem.accepts
        if not self.problem.spots_clutter:
            return Trial(test, run, "passed" if accepts(test, run.output) else "wrong", run.output)
        if accepts(test, run.output):
            relaid = run.output.split() == test.answer.split() and not same_layout(run.output, test.answer)
            return Trial(test, run, "passed", run.output, "exam" if self.exam_input else "layout" if relaid else None)
        plain = Trial(test, run, "wrong", run.output)
        # A misread rule can print an extra line too, and that is no debug print.
        if self.problem.signature or any(map(plain.acts_like, self._mistaken.get(test.input, {}).values())):
            return plain
        output, labels = CASE_LABEL.subn("", run.output, count=1)
        blemish: Blemish | None = "exam" if labels or self.exam_input else None
        if labels and accepts(test, output):
            return Trial(test, run, "passed", output, blemish)
        guesses = list(buried_answers(output, test.answer))
        if right := next((guess for guess in guesses if accepts(test, guess)), None):
            self.prints = True
            return Trial(test, run, "passed", right, blemish or "prints")
        if guesses and self.prints:
            return Trial(test, run, "wrong", guesses[0], blemish or "prints")
        return Trial(test, run, "wrong", output, blemish)

    def in_parallel(self, jobs: Iterable[T], work: Callable[[T], object], enough: Callable[[], bool]) -> None:
        """Do `work` on the jobs in order until `enough()`. Ctrl-C and errors end every run at once."""
        waiting, taking = iter(jobs), threading.Lock()

        def work_on() -> None:
            while not self._stopped.is_set() and not enough():
                with taking:
                    try:
                        job = next(waiting)
                    except StopIteration:
                        return
                work(job)

        with ThreadPoolExecutor(self.workers) as pool:
            running = {pool.submit(work_on) for _ in range(self.workers)}
            try:
                while running:  # Windows cannot interrupt a wait that has no timeout
                    done, running = wait(running, timeout=0.1, return_when=FIRST_EXCEPTION)
                    for finished in done:
                        finished.result()
            except BaseException:
                self.stop()
                raise

    def stop(self) -> None:
        """Cut off every quick run, now and until `resume`. `confirm` still works."""
        self._stopped.set()
        self.problem.interrupt()
        for session in list(self._sessions):
            session.close()

    def resume(self) -> None:
        if self._stopped.is_set():
            self.stop()
            self._sessions, self._idle = [], queue.LifoQueue()
            self._stopped.clear()
