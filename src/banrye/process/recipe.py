"""What a language's module is given, and what it hands back."""

import copy
from abc import ABC, abstractmethod
from pathlib import Path
from typing import NamedTuple

from banrye.core.program import Limits, Program, Rejection, Run, Sanitized, Site
from banrye.core.signature import Signature
from banrye.core.text import Text, same

OPENS_FILE = "opens-file"


class Source(NamedTuple):
    path: Path
    text: str
    language: str
    signature: Signature | None
    include_dirs: tuple[Path, ...]
    command: str | None
    site: Site | None = None  # None for a helper, which no judge will see
    drafted: str = ""  # for a draft (see `Program.rewritten`), the text that it was made from
    lender: "Recipe | None" = None  # for a copy, the original's recipe, whose compiler may still be running

    @property
    def draft(self) -> bool:
        return bool(self.drafted)

    @property
    def readable(self) -> str:
        """The text to learn the program's names and habits from. A draft has the same, and is slow to parse."""
        return self.drafted or self.text

    def rewritten(self, text: str, drafted: str, script: bool) -> "Source":
        return self._replace(text=text, drafted=drafted, signature=None if script else self.signature)


def opens_file(name: str, line: int | None = None) -> Rejection:
    why = Text(
        ko=f"이 코드는 {name} 파일을 엽니다. 채점기에는 그 파일이 없을 수 있으니, 그 줄을 지우고 표준 입출력을 쓰세요.",
        en=f"The code opens {name}, which the judge may not have. Remove that line and use stdin and stdout.",
    )
    return Rejection(OPENS_FILE, why, line)


class Recipe(ABC):
    """How to start one built program. See languages/README.md for what the started process must do."""

    warm = True  # one process can serve many cases
    warm_with_arguments = True
    sampling = False  # its worker reports where the program is, all through the run
    has_worker = True  # it says when it has started, and stops itself at the CPU limit
    spawns = False  # it may start processes of its own
    cwd: Path | None = None  # where it runs, if not in an empty folder of its own
    runtime_cpu = 1.0  # CPU seconds that the runtime's own threads (JIT, collector) may add per second of the program
    runtime_memory = 0  # bytes that the runtime needs on top of the program's

    def __init__(self) -> None:
        self.environment: dict[str, str] = {}
        self.files: dict[str, str] = {}  # written to the program's scratch folder before the first run
        self.rejection: Rejection | None = None  # known from the build, and put on every run

    @abstractmethod
    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str] | str:
        """The command line, given the folder that holds `files`. A string is for the system's shell."""

    def warm_command(self, folder: Path, limits: Limits) -> list[str] | str:
        """The same for a worker that serves many cases, which may trade likeness to the judge for speed."""
        return self.command(folder, limits, ())

    def feed(self, stdin: str, limits: Limits) -> str:
        """What the process is given for this case."""
        return stdin

    def allowed_cpu(self, limit: float, cold: bool) -> float:
        """When to kill the process. A worker gets time to stop the case itself and name the line."""
        return (limit + (1.5 if cold else 0.5)) * self.runtime_cpu

    def sampled(self) -> "Recipe | None":
        """The same program, set up for `sampling`."""
        recipe = copy.copy(self)
        recipe.sampling = True
        return recipe if self.has_worker else None

    def stacks(self, places: list[str]) -> list[list[int]]:
        """The user's lines in each stack that the worker reported, outermost call first."""
        return [[int(line) for line in stack.split(",") if line.isdecimal()] for stack in places]

    def locate(self, places: list[str], stuck: bool) -> int | None:
        """The user's line, from the places that the worker reported for a crash or a hang."""
        return int(places[0]) if places else None

    def sanitize(self, program: Program, stdin: str, limits: Limits) -> Sanitized | None:
        return None

    def doubt(self, program: Program, stdin: str, run: Run, limits: Limits) -> Text | None:
        return None

    def rejected(self, kind: str, line: int | None, detail: str) -> Rejection | None:
        """What a worker's `rejected` line means, or None if this judge does not mind."""
        return opens_file(detail, line) if kind == OPENS_FILE else Rejection(kind, same(detail), line)

    def review(self, stdin: str, limits: Limits, run: Run) -> Run:
        """A last look at a run that may take another run of the same case."""
        return run

    def close(self) -> None:  # noqa: B027
        """End whatever it has kept running."""

    def explain(self, run: Run, stderr: str) -> Run:
        """Say more of a run, such as a better error than "exit code 3"."""
        return run
