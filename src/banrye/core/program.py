"""What the rest of banrye knows about a user's program, in whatever language."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from banrye.core.text import Text

Status = Literal["ok", "crash", "timeout", "memory", "output"]  # "output": it printed past the cap
# Whose compilers, flags and habits a program meets. "baekjoon" is testcase.ac's set-up, and serves any stdin problem.
Site = Literal["programmers", "codetree", "baekjoon"]


@dataclass(frozen=True)
class Limits:
    cpu: float  # seconds for the case itself; the runtime's start-up is not counted
    memory: int = 1024 << 20
    output: int = 8 << 20
    # The right answer as JSON, for a `solution()`. An array that C returns has no length, so as many items are read
    # as this has, which is how Programmers does it. Such a program cannot be run without it.
    expected: str | None = None
    stderr: int = 2000  # characters to keep from each end of it


@dataclass(frozen=True)
class Rejection:
    """Something for which the judge rejects a program, whatever its answers. The run goes on as if it were mended."""

    id: str  # such as "opens-file"
    why: Text  # a plain message that says what to change
    line: int | None = None


class Sample(NamedTuple):
    """One look at a running program."""

    lines: list[int]  # the user's own, outermost call first
    time: float  # how much of the run it stands for, beside the other samples
    growth: float  # bytes by which the program grew meanwhile


@dataclass(frozen=True)
class Run:
    """How one run on one input ended."""

    status: Status
    output: str  # stdout; for a `solution()`, its return value as JSON
    cpu: float = 0.0
    error: str = ""  # for a crash, one line such as "IndexError: list index out of range"
    line: int | None = None  # the user's own line at which it crashed, or the loop in which it was stuck
    exit_code: int | None = None  # the code that it chose to leave with; None after a signal, an exception or a limit
    stderr: str = ""  # what the user's own code wrote there, cut to its start and end
    rejection: Rejection | None = None
    memory: int = 0  # the peak of a fresh run in bytes, runtime included. Never too high, and 0 if unknown
    asleep: bool = False  # a timeout of a program that slept or waited, and so used little `cpu`
    overflowed: bool = False  # a crash because its calls went too deep
    samples: tuple[Sample, ...] = ()  # only of a run that was made for them


@dataclass(frozen=True)
class Sanitized:
    """What a build with the address and undefined-behaviour sanitizers said about one input."""

    message: str
    line: int | None
    builds_disagree: bool  # only then is the report the cause; otherwise it is a note
    translated: Text | None = None  # `message` in both languages, when the words are ours and not a sanitizer's
    overflowed: bool = False  # as in `Run`
    stuck: bool = False  # it says only in which loop time ran out


class CompileError(Exception):
    """The source does not build. `message` is the compiler's, with the user's own file name and line numbers."""

    def __init__(self, message: str, *lines: int | None) -> None:
        super().__init__(message)
        self.message = message
        self.lines = list(filter(None, lines))  # of every error

    @property
    def line(self) -> int | None:
        return self.lines[0] if self.lines else None


class Stopped(Exception):
    """A run was cut off by `Session.close` or `Program.close`, so it says nothing about the program."""


class Session(ABC):
    """Runs many cases quickly, one at a time, with no state carried between them. One thread uses one session."""

    @abstractmethod
    def run(self, stdin: str, limits: Limits, arguments: tuple[str, ...] = ()) -> Run:
        """For a `solution()`, `stdin` is the JSON array of its arguments."""

    @abstractmethod
    def close(self) -> None:
        """End its processes. Any thread may call this; a run in progress raises `Stopped`."""

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Program(ABC):
    """A source file, built and ready to run. Closing it ends every process and removes every scratch file."""

    path: Path
    source: str  # decoded, with the user's own line numbers
    language: str  # python, pypy, cpp, c, java, javascript, or command

    @abstractmethod
    def session(self) -> Session: ...

    @abstractmethod
    def run_fresh(self, stdin: str, limits: Limits, arguments: tuple[str, ...] = ()) -> Run:
        """One run in a new process, as the judge would do it. Thread-safe."""

    def rewritten(self, text: str, *, drafted: str = "", script: bool = False) -> "Program":
        """The same program with another text. Raises `CompileError` if that does not build, or no copy can be made.

        A draft, which is `drafted` from another text, calls its language's probe (languages/README.md), and is built
        to be ready soon rather than as the judge would. A `script` reads stdin even where the user's is a function.
        """
        raise CompileError(f"{self.path.name}: no copy of it can be built")

    def sanitize(self, stdin: str, limits: Limits) -> Sanitized | None:
        """Look for undefined behaviour on this input, in languages that have it."""
        return None

    def hot_lines(self, stdin: str, limits: Limits, *, by_memory: bool = False) -> dict[int, float]:
        """The user's lines with their share of a run's time, or of its growth in memory, hottest first."""
        return {}

    def doubt(self, stdin: str, run: Run, limits: Limits) -> Text | None:
        """Why this failed run may be the fault of this machine, where it differs from the judge, and what to do."""
        return None

    @abstractmethod
    def close(self) -> None:
        """Any thread may call this; runs in progress raise `Stopped`."""

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
