"""Runs a Python solution, once or case after case. It may be on PyPy or an older Python, and imports little."""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

    from banrye.languages.python.worker.python_files import Files
    from banrye.languages.python.worker.python_state import State
    from banrye.languages.python.worker.python_watchdog import OutOfTime, Watchdog
else:  # this interpreter need not have banrye
    from python_files import Files
    from python_state import State
    from python_watchdog import OutOfTime, Watchdog

BINARY = getattr(os, "O_BINARY", 0)
STACK_BYTES = 120 << 20
OWN_FRAMES = 9  # ours lie under the program's, and must not count against its recursion limit
LEETCODE_MODULES = ("math", "itertools", "functools", "bisect", "heapq", "typing", "collections")


class Worker:
    def __init__(self, path: str, home: str, function: str) -> None:
        self.path = path
        self.function = function
        self.report = os.open("../report", os.O_WRONLY | os.O_APPEND | BINARY)
        with open(path, encoding="utf-8", newline="") as file:
            source = file.read()
        self.code = compile(source, path, "exec", dont_inherit=True)
        self.needs_thread = "setrecursionlimit" in source and not grow_stack()
        self.replies: int | None = None
        self.files = Files(path, self.note)
        self.watchdog = Watchdog(path, self.note_timeout, self.abandon)
        self.state = State(path, home, self.watchdog)
        self.began = 0.0
        sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
        vars(builtins).update(exit=leave, quit=leave)  # `site` would add them, but it is slow to load

    def note(self, *fields: object) -> None:
        line = "\t".join(" ".join(str(field).split("\n")).replace("\t", " ") for field in fields)
        os.write(self.report, line.encode(errors="replace") + b"\n")

    def run_once(self, cpu: float, arguments: list[str]) -> NoReturn:
        """The interpreter's own shutdown joins threads, runs `atexit` and flushes."""
        self.note("started", time.process_time())
        sys.exit(self.run(cpu, arguments, self.new_module()))

    def serve(self) -> NoReturn:
        requests = io.BufferedReader(io.FileIO(os.dup(0)))
        self.replies = os.dup(1)
        stdin, stdout = os.open("../stdin", os.O_RDONLY | BINARY), os.open("../stdout", os.O_WRONLY | BINARY)
        stderr = os.dup(2)
        self.note("started", 0)
        for request in requests:
            cpu, *arguments = request.decode().rstrip("\n").split("\t")
            streams = open_streams(stdin, stdout, stderr)
            self.state.remember()
            module = self.new_module()
            try:
                code = self.run(float(cpu), arguments, module)
                self.shut_down(module, streams)
                self.watchdog.disarm()
            except OutOfTime:
                self.abandon()
            cpu_used = time.process_time() - self.began
            self.reply(code, cpu_used, self.state.restore())
        os._exit(0)

    def new_module(self) -> Any:
        module = type(sys)("solution" if self.function else "__main__")
        module.__file__ = self.path
        sys.modules[module.__name__] = module
        return module

    def run(self, cpu: float, arguments: list[str], module: Any) -> int:
        sys.argv[:] = [self.path, *arguments]
        self.began = time.process_time()
        if self.needs_thread:
            return on_large_stack(lambda: self.execute(cpu, module))
        return self.execute(cpu, module)

    def execute(self, cpu: float, module: Any) -> int:
        try:
            if self.function:
                self.call(cpu, vars(module))
            else:
                self.watchdog.arm(cpu)
                exec(self.code, vars(module))
        except SystemExit as request:
            if request.code is None or isinstance(request.code, int):
                return int(request.code or 0)
            print(request.code, file=sys.stderr)
            return 1
        except BaseException as error:
            self.note_error(error)
            return 1
        return 0

    def call(self, cpu: float, names: dict[str, Any]) -> None:
        import json

        arguments = json.loads(sys.stdin.read())
        if "Solution" in self.code.co_names:  # LeetCode imports these on the solution's behalf
            for module in map(__import__, LEETCODE_MODULES):
                names.update((key, value) for key, value in vars(module).items() if key[0] != "_" and key != "pow")
                names.setdefault(module.__name__, module)
        self.began = time.process_time()
        self.watchdog.arm(cpu)
        exec(self.code, names)
        method = hasattr(names.get("Solution"), self.function)
        result = (getattr(names["Solution"](), self.function) if method else names[self.function])(*arguments)
        self.note("returned", as_json(result))

    def note_timeout(self, lines: list[int]) -> None:
        self.note("timeout", " ".join(map(str, lines)))

    def note_error(self, error: BaseException) -> None:
        if isinstance(error, OutOfTime):
            return
        line, trace = "", error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.path:
                line = str(trace.tb_lineno or "")
            trace = trace.tb_next
        words = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
        self.note("memory" if isinstance(error, MemoryError) else "crash", line, words)

    def note_thread_error(self, failure: Any) -> None:
        if not isinstance(failure.exc_value, SystemExit):
            self.note_error(failure.exc_value)

    def shut_down(self, module: Any, streams: list[Any]) -> None:
        """What the interpreter would do on exit."""
        threading = sys.modules.get("threading")
        while threading and (alive := [each for each in threading.enumerate()[1:] if not each.daemon]):
            alive[0].join()
        atexit._run_exitfuncs()
        atexit._clear()
        self.files.flush([sys.stdout, sys.stderr, *streams[1:]])
        while vars(module):
            vars(module).popitem()  # newest first, so that a `__del__` still finds what was defined before it
        sys.stdin, sys.stdout, sys.stderr = streams
        if hasattr(gc, "freeze"):  # on PyPy a collection costs more than a case
            gc.collect()
        self.files.flush(streams[1:])
        self.files.close_all()

    def abandon(self) -> NoReturn:
        """Leave, after a hang that cannot be unwound."""
        if self.replies is not None:
            self.reply(1, time.process_time() - self.began, False)
        os._exit(1)

    def reply(self, code: int, cpu: float, reusable: bool) -> None:
        assert self.replies is not None
        os.write(self.replies, b"done %d %f %d\n" % (code, cpu, reusable))


def open_streams(stdin: int, stdout: int, stderr: int) -> list[Any]:
    """Real files on descriptors 0 to 2, anew for each case: the program may close them or use `open(0)`."""
    os.lseek(stdin, 0, 0)
    os.lseek(stdout, 0, 0)
    for number, original in enumerate((stdin, stdout, stderr)):
        os.dup2(original, number)
    streams = [
        io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", False)), "utf-8"),
        io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", False)), "utf-8", newline="\n"),
        io.TextIOWrapper(io.BufferedWriter(io.FileIO(2, "w", False)), "utf-8", "backslashreplace"),
    ]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams):
        vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
    return streams


def grow_stack() -> bool:
    """Deep recursion can use the C stack. Only Linux lets the main thread's grow."""
    if sys.platform == "linux":
        import resource

        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        resource.setrlimit(resource.RLIMIT_STACK, (min(most, STACK_BYTES) if most > 0 else STACK_BYTES, most))
    return sys.platform == "linux"


def on_large_stack(work: Callable[[], int]) -> int:
    import threading

    results: list[int] = []
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=lambda: results.append(work()))
    thread.start()
    thread.join()
    return results[0]


def as_json(result: object) -> str:
    import json

    def plain(value: Any) -> object:
        if hasattr(value, "tolist"):  # NumPy
            return value.tolist()
        return list(value) if hasattr(value, "__iter__") else repr(value)

    return json.dumps(result, default=plain, separators=(",", ":"), skipkeys=True)


def leave(code: str | int | None = None) -> NoReturn:
    raise SystemExit(code)


def main() -> None:
    path, home, function, *arguments = sys.argv[2:]
    sys.dont_write_bytecode = True
    sys.path[:] = [*sys.path[1:], home]  # last, so that a random.py beside the solution hides nothing
    worker = Worker(path, home, function)
    worker.state.on_thread_error = worker.note_thread_error
    cpu = os.environ["BANRYE_CPU"]
    if cpu == "warm":
        worker.serve()
    worker.run_once(float(cpu), arguments)
