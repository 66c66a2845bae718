"""Compiles and links one C or C++ source, with precompiled headers."""

import os
import re
import shutil
import sys
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.files import read_text
from banrye.core.program import CompileError
from banrye.languages import cache, toolchain
from banrye.languages.native.call import calling_main, template
from banrye.languages.scanning import code_only, compile_error, redirect_files
from banrye.process.recipe import Source

WORKER = Path(__file__).parent / "worker"
OPTIMISED = ("-O2",)
# The first is the judges' usual one. The others are for a file that needs a newer feature, or an older one's names.
_STANDARDS = {"cpp": ("-std=gnu++17", "-std=gnu++20", "-std=gnu++14"), "c": ("-std=gnu17",)}
_OLDEST = {"cpp": "-std=gnu++14", "c": "-std=gnu11"}
_COMMON = ("-w", "-pipe", "-fsigned-char")
_LINKING = {"win32": ("-static", "-Wl,--stack,67108864"), "darwin": ("-Wl,-stack_size,0x4000000",)}
_BINARY = "main.exe" if sys.platform == "win32" else "main"
_EVERYTHING = "bits/stdc++.h"
_WORTH_PRECOMPILING = ("iostream", "string", "vector", "algorithm", "queue")
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]', re.MULTILINE)
_LEADING_INCLUDES = re.compile(r"(?:\s*(?:#[ \t]*(?:include[ \t]*<.*>|define[ \t]+_CRT\w+.*|pragma[ \t]+warning.*)))*")


class NativeBuilder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.compiler = toolchain.find(source.language)
        self.name = f"main.{source.language}"
        self.code = code_only(source.text)
        text, self.opened_files = redirect_files(source.text)
        self._headers: dict[Path, str] = {}
        self._files: dict[str, str] = {}
        text = self._gather_headers(text, source.path.parent)
        self._alone = text + "\n"
        if source.signature:
            self._files["banrye_call.h"] = _own("call.h")
            text += calling_main(source.signature, source.language, self.code)
        self._files[self.name] = text + "\n"
        if any(_EVERYTHING in each for each in self._files.values()):
            self._files[_EVERYTHING] = _own("stdc++.h")

    def build(self, flags: tuple[str, ...]) -> Path:
        inputs = (flags, _COMMON, _STANDARDS, self._files, _own("worker.c"), _own("call.c"))
        return cache.cached("native", self.compiler, inputs, lambda folder: self._make(folder, flags)) / _BINARY

    def _make(self, folder: Path, flags: tuple[str, ...]) -> None:
        cache.write_files(folder, self._files)
        usual, *others = _STANDARDS[self.source.language]
        precompiled = self._precompiled((usual, *flags)) if flags == OPTIMISED else []
        complaint = self._compile(folder, [usual, *flags, *precompiled, *_fast_linker()])
        if complaint and usual in complaint:  # the compiler is too old to know it, as Dev-C++'s is
            usual, others = _OLDEST[self.source.language], []
        if complaint and not re.search(rf"^{self.name}:\d+:", complaint, re.MULTILINE):
            complaint = self._compile(folder, [usual, *flags])  # the fast linker or the header may have been at fault
        if complaint and all(self._compile(folder, [standard, *flags]) for standard in others):
            raise self._blame(folder, [usual, *flags], complaint)
        for name in self._files:
            (folder / name).unlink()

    def _blame(self, folder: Path, flags: list[str], complaint: str) -> CompileError:
        """The file's own error if it has one, since a missing brace would otherwise be found in our call."""
        name = self.source.path.name
        if signature := self.source.signature:
            cache.write_files(folder, {self.name: self._alone})
            command = [self.compiler, *_COMMON, *flags, "-idirafter", ".", "-fsyntax-only", self.name]
            if own := cache.compile_in(folder, command):
                return compile_error(own, self.name, name)
            if "the call of" in complaint or "banrye_call.h" in complaint:
                found = re.search(rf"\b{signature.name}\s*\(", self.code)
                wanted = template(signature, self.source.language)
                line = self.code.count("\n", 0, found.start()) + 1 if found else None
                return CompileError(f"{name}: error: {signature.name}() must be declared as: {wanted}", line)
        return compile_error(complaint, self.name, name)

    def _compile(self, folder: Path, flags: list[str]) -> str | None:
        """Paths are relative, because MinGW cannot open one with Hangul in it."""
        sanitized = any("address" in flag for flag in flags)
        worker = self._own_object("worker.c", sanitized)
        harness = ["-include", "banrye_call.h", self._own_object("call.c", sanitized)] if self.source.signature else []
        linking = ["-lm", *_LINKING.get(sys.platform, ("-pthread",))]
        command = [self.compiler, *_COMMON, *flags, *harness, "-idirafter", ".", worker, self.name, "-o", _BINARY]
        return cache.compile_in(folder, command + linking)

    def _own_object(self, name: str, sanitized: bool) -> str:
        command = [
            self.compiler,
            "-w",
            "-O2",
            "-std=gnu11",
            *["-DBANRYE_SANITIZED"] * sanitized,
            "-x",
            "c",
            "-c",
            "worker.c",
        ]

        def make(folder: Path) -> None:
            cache.write_files(folder, {"worker.c": _own(name)})
            cache.build_own(folder, command)

        return f"../{cache.cached('worker', self.compiler, (command, _own(name)), make).name}/worker.o"

    def _precompiled(self, flags: tuple[str, ...]) -> list[str]:
        """Only headers that the file itself starts with: one more could clash with a global named `map`."""
        leading = _LEADING_INCLUDES.match(self.code)
        asked = {name for _, name in _INCLUDE.findall(leading[0] if leading else "")}
        asked -= {"string"} if "iostream" in asked else set()
        headers = [_EVERYTHING] if _EVERYTHING in asked else [name for name in _WORTH_PRECOMPILING if name in asked]
        if self.source.language != "cpp" or not headers:
            return []
        threads = [] if sys.platform in _LINKING else ["-pthread"]
        command = [self.compiler, *_COMMON, *flags, *threads, "-idirafter", ".", "-x", "c++-header", "first.h"]

        def make(folder: Path) -> None:
            includes = "".join(f"#include <{name}>\n" for name in headers)
            cache.write_files(folder, {"first.h": includes, _EVERYTHING: _own("stdc++.h")})
            cache.build_own(folder, [*command, "-o", "first.h.gch"])

        try:
            return ["-include", f"../{cache.cached('headers', self.compiler, (command, headers), make).name}/first.h"]
        except BanryeError:
            return []  # it only saves time

    def _gather_headers(self, text: str, beside: Path) -> str:
        """Copy the user's own headers into the build, so that they are decoded and hashed like the source."""

        def copy(include: re.Match[str]) -> str:
            folders = [beside] * (include[1] == '"') + list(self.source.include_dirs)
            found = next((each / include[2] for each in folders if os.path.isfile(each / include[2])), None)
            if found is None:
                return include[0]
            header = found.resolve()
            if header not in self._headers:
                self._headers[header] = name = f"h{len(self._headers)}/{re.sub(r'[^ -~]', '_', header.name)}"
                self._files[name] = self._gather_headers(read_text(header), header.parent)
            return f'#include "{self._headers[header]}"'

        return _INCLUDE.sub(copy, text)


def _fast_linker() -> list[str]:
    """With the default linker, linking is a fifth of a build."""
    found = [name for name in ("lld", "gold") if sys.platform == "linux" and shutil.which(f"ld.{name}")]
    return [f"-fuse-ld={name}" for name in found[:1]]


def _own(name: str) -> str:
    return (WORKER / name).read_text(encoding="utf-8")
