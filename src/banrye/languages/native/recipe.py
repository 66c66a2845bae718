"""How one build of a C or C++ source is run."""

import dataclasses
import os
import re
import sys
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.program import Limits, Program, Rejection, Run
from banrye.core.text import Text
from banrye.languages.native.compiler import Build, NativeBuilder
from banrye.languages.native.symbols import source_lines
from banrye.languages.reading import endless_loop
from banrye.process.recipe import Recipe, opens_file

_SPAWNS = re.compile(r"\b(v?fork|system|popen|posix_spawnp?|daemon)\s*\(")
_THROWN = re.compile(r"instance of '(.*)'(?:\s+what\(\):\s*(.*))?|uncaught exception of type ([\w:]+)(?:: (.*))?")
_ASKS_THE_SYSTEM = re.compile(r"#\s*(el)?if.*(WIN32|WIN64|MINGW|APPLE|MACH|linux|unix)")
_NO_LENGTH = Text(
    ko="C 함수가 돌려준 배열은 정답이 있어야 길이를 알 수 있습니다. 이 파일은 C++ 등 다른 언어로 써 주세요.",
    en="Only the right answer gives the length of an array that C returns. Write this file in C++ or another language.",
)


class NativeRecipe(Recipe):
    def __init__(self, builder: NativeBuilder, built: Build) -> None:
        super().__init__()
        self._builder = builder
        self._binary = built.binary
        self.spawns = bool(_SPAWNS.search(builder.code))
        self.warm = sys.platform != "win32" and not self.spawns
        self.warm_with_arguments = builder.source.draft  # a forked child has no argv of its own, but a probe needs none
        self.rejection = built.rejection
        # Bind library calls once, rather than again in each forked child.
        self.environment = {"LD_BIND_NOW": "1", "BANRYE_PLAIN": os.fspath(built.plain or "")}
        # testcase.ac lets the stack take all the memory. The others do not publish theirs.
        self.environment["BANRYE_STACK_MB"] = "64" if builder.source.site in ("codetree", "programmers") else "512"

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        return [os.fspath(self._binary), *arguments]

    def feed(self, stdin: str, limits: Limits) -> str:
        source = self._builder.source
        if source.language != "c" or not source.signature or "[]" not in source.signature.returns:
            return stdin
        if limits.expected is None:
            raise BanryeError(_NO_LENGTH)
        return f"{stdin}\n{limits.expected}"

    def stacks(self, places: list[str]) -> list[list[int]]:
        """The worker gives addresses, innermost first."""
        stacks = [stack.split(",")[::-1] for stack in places]
        lines = source_lines(self._builder, self._binary, {address for stack in stacks for address in stack if address})
        return [[line for address in stack for line in lines.get(address, ())] for stack in stacks]

    def locate(self, places: list[str], stuck: bool) -> int | None:
        source = self._builder.source
        return endless_loop(source.text, source.language, self.stacks(places)) if stuck and places else None

    def doubt(self, program: Program, stdin: str, run: Run, limits: Limits) -> Text | None:
        return self._builder.machine().excuse_run(self._builder.code)

    def rejected(self, kind: str, line: int | None, detail: str) -> Rejection | None:
        """The worker tells only of a file that was opened."""
        if sys.platform != "linux" and _ASKS_THE_SYSTEM.search(self._builder.code):
            return None  # the judge's Linux may never reach that line
        if detail.startswith("../") and self._builder.named_files:
            detail = self._builder.named_files[0]  # as the user wrote it
        literal = '"' + detail.replace("\\", "\\\\") + '"'
        lines = zip(self._builder.source.readable.split("\n"), self._builder.code.split("\n"), strict=True)
        found = [number for number, (text, code) in enumerate(lines, 1) if literal in text and code.strip()]
        return opens_file(detail, found[0] if len(found) == 1 else None)

    def explain(self, run: Run, stderr: str) -> Run:
        if run.status == "crash" and (thrown := _THROWN.search(stderr)):
            status = "memory" if "bad_alloc" in thrown[0] else run.status
            return dataclasses.replace(run, status=status, error=": ".join(filter(None, thrown.groups()))[:300])
        return run
