"""C and C++."""

import dataclasses
import os
import re
import sys
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.program import Limits, Program, Rejection, Run, Sanitized
from banrye.core.text import Text
from banrye.languages.native.compiler import OPTIMISED, Build, NativeBuilder
from banrye.process.recipe import Recipe, Source, opens_file
from banrye.process.running import RunningProgram

FILE_TRIALS = 3  # on one case, a program that lacks its file may print the same by chance
_SPAWNS = re.compile(r"\b(v?fork|system|popen|posix_spawnp?|daemon)\s*\(")
_THROWN = re.compile(r"instance of '(.*)'(?:\s+what\(\):\s*(.*))?|uncaught exception of type ([\w:]+)(?:: (.*))?")
_ASKS_THE_SYSTEM = re.compile(r"#\s*(el)?if.*(WIN32|WIN64|MINGW|APPLE|MACH|linux|unix)")
_NO_LENGTH = Text(
    ko="C 함수가 돌려준 배열은 정답이 있어야 길이를 알 수 있습니다. 이 파일은 C++ 등 다른 언어로 써 주세요.",
    en="Only the right answer gives the length of an array that C returns. Write this file in C++ or another language.",
)


class NativeRecipe(Recipe):
    warm_with_arguments = False  # a forked child cannot be given another argv

    def __init__(self, builder: NativeBuilder, built: Build) -> None:
        super().__init__()
        self._builder = builder
        self._binary = built.binary
        self.spawns = bool(_SPAWNS.search(builder.code))
        self.warm = sys.platform != "win32" and not self.spawns
        self.rejection = built.rejection
        # Bind library calls once, rather than again in each forked child.
        self.environment = {"LD_BIND_NOW": "1", "BANRYE_PLAIN": os.fspath(built.plain or "")}

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        return [os.fspath(self._binary), *arguments]

    def feed(self, stdin: str, limits: Limits) -> str:
        source = self._builder.source
        if source.language != "c" or not source.signature or "[]" not in source.signature.returns:
            return stdin
        if limits.expected is None:
            raise BanryeError(_NO_LENGTH)
        return f"{stdin}\n{limits.expected}"

    def sanitize(self, program: Program, stdin: str, limits: Limits) -> Sanitized | None:
        from banrye.languages.native.sanitize import investigate

        return investigate(self._builder, program, stdin, limits)

    def doubt(self, program: Program, stdin: str, run: Run, limits: Limits) -> Text | None:
        return self._builder.machine().excuse_run(self._builder.code)

    def rejected(self, kind: str, line: int | None, detail: str) -> Rejection | None:
        """The worker tells only of a file that was opened."""
        if sys.platform != "linux" and _ASKS_THE_SYSTEM.search(self._builder.code):
            return None  # the judge's Linux may never reach that line
        if detail.startswith("../") and self._builder.named_files:
            detail = self._builder.named_files[0]  # as the user wrote it
        literal = '"' + detail.replace("\\", "\\\\") + '"'
        lines = zip(self._builder.source.text.split("\n"), self._builder.code.split("\n"), strict=True)
        found = [number for number, (text, code) in enumerate(lines, 1) if literal in text and code.strip()]
        return opens_file(detail, found[0] if len(found) == 1 else None)

    def explain(self, run: Run, stderr: str) -> Run:
        if run.status == "crash" and (thrown := _THROWN.search(stderr)):
            status = "memory" if "bad_alloc" in thrown[0] else run.status
            return dataclasses.replace(run, status=status, error=": ".join(filter(None, thrown.groups()))[:300])
        return run


class _NamesFiles(NativeRecipe):
    """For a source that names a file. That is a fault only if, without the file, it has no other way to work."""

    def __init__(self, builder: NativeBuilder, built: Build, without_files: NativeRecipe) -> None:
        super().__init__(builder, built)
        self._without_files = without_files
        self._trials_left = FILE_TRIALS

    def review(self, stdin: str, limits: Limits, run: Run) -> Run:
        if self._trials_left > 0:
            self._trials_left -= 1
            run = self._try_without_files(stdin, limits, run)
        # The run's own may be of a `freopen` that is reached only when the file is there.
        return dataclasses.replace(run, rejection=self.rejection)

    def _try_without_files(self, stdin: str, limits: Limits, run: Run) -> Run:
        with RunningProgram(self._builder.source, self._without_files) as program:
            judged = program.run_fresh(stdin, limits)
            differs = _result(judged) != _result(run)
            needs_file = differs and _result(judged) == _result(program.run_fresh("", limits))
        self.rejection = self.rejection or judged.rejection
        if needs_file:
            self._trials_left = 0
            self.rejection = self.rejection or self.rejected("", None, self._builder.named_files[0])
            return run
        if differs or not self._trials_left:  # from here on it runs as on the judge
            self._trials_left, self.warm = 0, self.warm and not differs
            self._binary, self.environment = self._without_files._binary, self._without_files.environment
        return judged if differs else run


def _result(run: Run) -> tuple[str, str]:
    return run.status, run.output if run.status == "ok" else ""


def build(source: Source) -> Recipe:
    builder = NativeBuilder(source)
    built = builder.build(OPTIMISED)
    if source.site and builder.named_files:
        as_judged = NativeBuilder(source, serve_files=False)
        without_files = as_judged.build(OPTIMISED)
        if without_files.binary.read_bytes() != built.binary.read_bytes():  # or else that code is switched off
            return _NamesFiles(builder, built, NativeRecipe(as_judged, without_files))
    return NativeRecipe(builder, built)
