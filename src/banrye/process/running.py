"""Runs a built program of any language: a new process per case, or a warm worker that serves many."""

import contextlib
import os
import subprocess
import threading
import weakref
from collections.abc import Callable

from banrye.core.errors import BanryeError
from banrye.core.program import Limits, Program, Run, Sanitized, Session, Stopped
from banrye.core.text import Text
from banrye.process.case_files import CaseFiles
from banrye.process.monitor import Case, Monitor
from banrye.process.recipe import Recipe, Source
from banrye.process.results import never_started, read_outcome
from banrye.process.sampling import shares
from banrye.process.scratch import Scratch
from banrye.process.tree import Ending, ProcessTree

_STARVED = Text(
    ko="컴퓨터가 너무 바빠서 코드가 CPU 시간을 거의 받지 못했습니다. 다른 프로그램을 닫고 다시 해 보세요.",
    en="This machine was so busy that the code got almost no CPU time. Close other programs and try again.",
)


class RunningProgram(Program):
    def __init__(self, origin: Source, recipe: Recipe, build: Callable[[Source], Program] | None = None) -> None:
        self._build = build
        self.path, self.source, self.language = origin.path, origin.text, origin.language
        self.origin = origin
        self.recipe = recipe
        self.scratch = Scratch()
        self.has_run = False
        self.sessions: set[Session] = set()
        self._clean_up = weakref.finalize(self, _close_scratch, self.scratch, recipe.spawns, os.getpid())
        for name, text in recipe.files.items():
            (self.scratch.folder / name).write_bytes(text.encode())

    def session(self) -> Session:
        return _Session(self, warm=True)

    def run_fresh(self, stdin: str, limits: Limits, arguments: tuple[str, ...] = ()) -> Run:
        with _Session(self, warm=False) as session:
            return session.run(stdin, limits, arguments)

    def rewritten(self, text: str, *, drafted: str = "", script: bool = False) -> Program:
        if not self._build:
            return super().rewritten(text)
        return self._build(self.origin.rewritten(text, drafted, script)._replace(lender=self.recipe))

    def sanitize(self, stdin: str, limits: Limits) -> Sanitized | None:
        return self.recipe.sanitize(self, stdin, limits)

    def hot_lines(self, stdin: str, limits: Limits, *, by_memory: bool = False) -> dict[int, float]:
        if not (recipe := self.recipe.sampled()):
            return {}
        with contextlib.suppress(BanryeError), _Session(self, warm=False, recipe=recipe) as session:
            return shares(session.run(stdin, limits), by_memory)
        return {}  # it did not start in this form, and a verdict does not depend on it

    def doubt(self, stdin: str, run: Run, limits: Limits) -> Text | None:
        if run.status == "timeout" and not run.asleep and run.cpu < limits.cpu / 2:
            return _STARVED
        return self.recipe.doubt(self, stdin, run, limits)

    def close(self) -> None:
        for session in self.sessions.copy():
            session.close()
        self.recipe.close()
        self._clean_up()


def _close_scratch(scratch: Scratch, strays: bool, owner: int) -> None:
    if os.getpid() == owner:  # a forked copy of banrye must leave its parent's programs alone
        scratch.close(strays)


class _Session(Session):
    def __init__(self, program: RunningProgram, warm: bool, recipe: Recipe | None = None) -> None:
        self._program = program
        self._recipe = recipe or program.recipe
        self._warm = warm
        self._files = CaseFiles(program.scratch.new_folder())
        self._monitor = Monitor()
        self._tree: ProcessTree | None = None
        self._worker_memory = 0
        self._closed = False
        self._running = threading.RLock()
        program.sessions.add(self)

    def run(self, stdin: str, limits: Limits, arguments: tuple[str, ...] = ()) -> Run:
        with self._running:
            try:
                self._stop_if_closed()
                self._files.load(self._recipe.feed(stdin, limits))
                # A request is one line of tab-separated fields, which not every argument fits in.
                passable = self._recipe.warm_with_arguments and all(map(str.isprintable, arguments))
                warm = self._warm and self._recipe.warm and (passable or not arguments)
                ending, case = self._ask_worker(limits, arguments) if warm else self._run_once(limits, arguments)
                self._stop_if_closed()
                program = self._program
                program.has_run = True
                if case.cold and self._recipe.has_worker and not self._files.report_size():
                    raise never_started(self._files, ending.code)
                run = read_outcome(self._files, program.origin, self._recipe, limits, ending, case)
                return self._recipe.review(stdin, limits, run)
            except BaseException as error:
                self._monitor.release()
                self._end_process()
                if isinstance(error, OSError | ValueError):
                    self._stop_if_closed()
                if not self._closed and not self._program.scratch.closed:
                    self._files.discard_results()
                raise

    def _run_once(self, limits: Limits, arguments: tuple[str, ...]) -> tuple[Ending, Case]:
        self._end_process()
        tree = self._start(limits, arguments, warm=False)
        case = self._watch(tree, limits, cold=self._recipe.has_worker or not self._program.has_run)
        code, cpu, memory = tree.wait()
        self._monitor.release()
        self._end_process()
        return Ending(code, max(cpu, case.cpu), max(memory, case.memory)), case

    def _ask_worker(self, limits: Limits, arguments: tuple[str, ...]) -> tuple[Ending, Case]:
        if self._worker_memory != limits.memory:  # a JVM's or Node's heap is sized when it starts
            self._end_process()
            self._worker_memory = limits.memory
        cold = self._tree is None
        tree = self._tree or self._start(limits, (), warm=True)
        case = self._watch(tree, limits, cold)
        reply = _exchange(tree, "\t".join((f"{limits.cpu:.4f}", *arguments)))
        if reply:
            code, cpu, reusable = int(reply[0]), float(reply[1]), reply[2] == b"1"
        else:  # the program took the worker down with it, or was killed
            code, cpu, reusable = tree.wait().code, case.cpu, False
        self._monitor.release()
        if case.breach or not reusable:
            self._end_process()
        return Ending(code, cpu), case

    def _watch(self, tree: ProcessTree, limits: Limits, cold: bool) -> Case:
        case = Case(tree, self._files, self._recipe, limits, cold=cold)
        self._monitor.watch(case)
        return case

    def _start(self, limits: Limits, arguments: tuple[str, ...], warm: bool) -> ProcessTree:
        files, recipe, scratch = self._files, self._recipe, self._program.scratch
        folder = scratch.folder
        command = recipe.warm_command(folder, limits) if warm else recipe.command(folder, limits, arguments)
        environment = {**os.environ, **recipe.environment, "BANRYE_CPU": "warm" if warm else f"{limits.cpu:.4f}"}
        environment["BANRYE_SAMPLING"] = "1" * recipe.sampling
        files.stdin.seek(0)
        piped = (subprocess.PIPE, subprocess.PIPE, files.stderr)
        streams = piped if warm else (files.stdin, files.stdout, files.stderr)
        try:
            self._tree = scratch.start(command, recipe.cwd or files.work, environment, streams, recipe.spawns)
        except OSError as error:
            name, why = command if isinstance(command, str) else command[0], error.strerror
            raise BanryeError(Text(ko=f"실행할 수 없습니다: {name} ({why})", en=f"Cannot run {name} ({why})")) from None
        self._stop_if_closed()
        return self._tree

    def _end_process(self) -> None:
        tree, self._tree = self._tree, None
        if tree:
            self._program.scratch.end(tree)
            for pipe in filter(None, (tree.process.stdin, tree.process.stdout)):
                with contextlib.suppress(OSError):
                    pipe.close()

    def _stop_if_closed(self) -> None:
        if self._closed or self._program.scratch.closed:
            raise Stopped from None

    def close(self) -> None:
        self._closed = True
        if tree := self._tree:
            tree.kill()
        with self._running:
            self._monitor.close()
            self._end_process()
            self._files.close()
        self._program.sessions.discard(self)


def _exchange(tree: ProcessTree, request: str) -> list[bytes] | None:
    requests, replies = tree.process.stdin, tree.process.stdout
    assert requests and replies
    try:
        requests.write(request.encode() + b"\n")
        requests.flush()
    except OSError:
        return None
    for line in replies:
        if line.startswith(b"done "):  # a runtime may print warnings of its own here
            return line.split()[1:]
    return None
