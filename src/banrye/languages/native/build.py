"""C and C++."""

import dataclasses
import os
import re
import sys
from pathlib import Path

from banrye.core.program import Limits, Program, Run, Sanitized
from banrye.languages.native.compiler import OPTIMISED, NativeBuilder
from banrye.process.recipe import Recipe, Source, opens_file

_SPAWNS = re.compile(r"\b(v?fork|system|popen|posix_spawnp?|daemon)\s*\(")
_THROWN = re.compile(r"instance of '(.*)'(?:\s+what\(\):\s*(.*))?|uncaught exception of type ([\w:]+)(?:: (.*))?")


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
