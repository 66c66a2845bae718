"""C and C++."""

import dataclasses
import os
import re
import sys
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.program import Limits, Program, Run, Sanitized
from banrye.core.text import Text
from banrye.languages.native.compiler import OPTIMISED, NativeBuilder
from banrye.process.recipe import Recipe, Source, opens_file

_SPAWNS = re.compile(r"\b(v?fork|system|popen|posix_spawnp?|daemon)\s*\(")
_THROWN = re.compile(r"instance of '(.*)'(?:\s+what\(\):\s*(.*))?|uncaught exception of type ([\w:]+)(?:: (.*))?")
_NO_LENGTH = Text(
    ko="C 함수가 돌려준 배열은 정답이 있어야 길이를 알 수 있습니다. 이 파일은 C++ 등 다른 언어로 써 주세요.",
    en="Only the right answer gives the length of an array that C returns. Write this file in C++ or another language.",
)


class NativeRecipe(Recipe):
    warm_with_arguments = False  # a forked child cannot be given another argv

    def __init__(self, builder: NativeBuilder, binary: Path) -> None:
        super().__init__()
        self._builder = builder
        self._binary = binary
        self.spawns = bool(_SPAWNS.search(builder.code))
        self.warm = sys.platform != "win32" and not self.spawns
        self.rejection = next(map(opens_file, builder.opened_files), None)
        # Bind library calls once, rather than again in each forked child.
        self.environment = {"LD_BIND_NOW": "1"}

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

    def explain(self, run: Run, stderr: str) -> Run:
        if run.status == "crash" and (thrown := _THROWN.search(stderr)):
            status = "memory" if "bad_alloc" in thrown[0] else run.status
            return dataclasses.replace(run, status=status, error=": ".join(filter(None, thrown.groups()))[:300])
        return run


def build(source: Source) -> Recipe:
    builder = NativeBuilder(source)
    return NativeRecipe(builder, builder.build(OPTIMISED))
