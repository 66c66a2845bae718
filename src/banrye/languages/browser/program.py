"""A program that the page runs. Its worker leaves the same files as in a process, and they are read the same way."""

import dataclasses
import itertools
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from banrye import languages
from banrye.core.program import Limits, Program, Run, Sanitized, Session, Status, Stopped
from banrye.core.text import Text
from banrye.languages.browser.doubts import SMALL_DEVICE
from banrye.process.case_files import CaseFiles
from banrye.process.page import ask, clock
from banrye.process.recipe import Recipe, Source
from banrye.process.results import read_outcome
from banrye.process.sampling import shares
from banrye.process.tree import Ending

_numbers = itertools.count()


@dataclass
class _Seen:
    breach: Status | None
    error: str
    asleep: bool = False
    footprints: list[tuple[int, int]] = field(default_factory=list)


class PageProgram(Program):
    def __init__(self, origin: Source, recipe: Recipe, runner: str, code: dict[str, object]) -> None:
        """`code` is what the `runner` needs to start it."""
        self.path, self.source, self.language = origin.path, origin.text, origin.language
        self.origin = origin
        self.recipe = recipe
        self._runner, self._code, self._number = runner, code, next(_numbers)
        self._folder = Path(tempfile.mkdtemp())
        self._files = CaseFiles(self._folder)
        self._closed = False
        self._lacked_memory: set[str] = set()  # inputs on which the device gave less than the limit allows

    def session(self) -> Session:
        return _Session(self)

    def run_fresh(self, stdin: str, limits: Limits, arguments: tuple[str, ...] = ()) -> Run:
        return self.run(stdin, limits, arguments, "fresh")

    def run(self, stdin: str, limits: Limits, arguments: tuple[str, ...], mode: str) -> Run:
        """`mode` is warm, fresh or sampled."""
        if self._closed:
            raise Stopped
        slowdown = clock.slowdown()
        request = {
            "runner": self._runner,
            "number": self._number,
            "mode": mode,
            "stdin": self.recipe.feed(stdin, limits),
            "arguments": arguments,
            "seconds": limits.cpu * slowdown,
            "killAfter": self.recipe.allowed_cpu(limits.cpu, cold=True) * slowdown,
            "memory": limits.memory,
            "output": limits.output,
        }
        reply = ask("run", **request) or ask("run", **request, code=self._code)  # None from one that has no copy yet
        if reply.get("lackedMemory"):
            self._lacked_memory.add(stdin)
        for name, text in reply.get("files", {}).items():
            if text:
                (self._folder / name).write_bytes(text.encode(errors="replace"))
        recipe = (mode == "sampled" and self.recipe.sampled()) or self.recipe
        ending = Ending(reply.get("exitCode", 1), reply["seconds"], 0 if mode == "warm" else reply.get("memory", 0))
        seen = _Seen(reply.get("breach"), reply.get("error", ""))
        run = read_outcome(self._files, self.origin, recipe, limits, ending, seen)
        return dataclasses.replace(run, cpu=run.cpu / slowdown)

    def rewritten(self, text: str, *, drafted: str = "", script: bool = False) -> Program:
        return languages.build(self.origin.rewritten(text, drafted, script))

    def sanitize(self, stdin: str, limits: Limits) -> Sanitized | None:
        return self.recipe.sanitize(self, stdin, limits)

    def hot_lines(self, stdin: str, limits: Limits, *, by_memory: bool = False) -> dict[int, float]:
        if by_memory or not self.recipe.sampled():
            return {}
        return shares(self.run(stdin, limits, (), "sampled"), by_memory)

    def doubt(self, stdin: str, run: Run, limits: Limits) -> Text | None:
        if stdin in self._lacked_memory:
            return SMALL_DEVICE
        return self.recipe.doubt(self, stdin, run, limits)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._files.close()


class _Session(Session):
    """The page keeps one warm worker for each language, and starts it anew when another program has used it."""

    def __init__(self, program: PageProgram) -> None:
        self._program = program

    def run(self, stdin: str, limits: Limits, arguments: tuple[str, ...] = ()) -> Run:
        return self._program.run(stdin, limits, arguments, "warm" if self._program.recipe.warm else "fresh")

    def close(self) -> None:
        """No run is in progress, since there is one thread."""
