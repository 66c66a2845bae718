"""Compiles and links one C or C++ source as its judge would, and decides whose fault a failure is."""

import json
import os
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple, NoReturn

from banrye.core.errors import BanryeError, Undecided
from banrye.core.files import read_text
from banrye.core.program import CompileError, Rejection
from banrye.core.text import Text, joined, same
from banrye.languages import cache, toolchain
from banrye.languages.complaints import compile_error
from banrye.languages.named_files import redirect_files
from banrye.languages.native.call import calling_main, template
from banrye.languages.native.dialects import Dialect, dialects, with_every_declaration, wrong_standard
from banrye.languages.native.machine import Machine, examine, prove_working
from banrye.languages.reading import code_only
from banrye.process.recipe import Source

WORKER = Path(__file__).parent / "worker"
OPTIMISED = ("-O2",)
DRAFT = ("-O0", "-w", "-Wno-narrowing")  # a number that can be switched is no longer a constant
# Samples are addresses, and older sanitizer runtimes crash at random on the address layout of newer Linux kernels.
FIXED_ADDRESS = ("-fno-pie", "-no-pie") if sys.platform == "linux" else ()
SAMPLED = (*OPTIMISED, "-g1", "-fno-optimize-sibling-calls", *FIXED_ADDRESS)
# Characters and reals behave as on the judges' x86-64, and MinGW's printf as Linux's.
_SYSTEM = {"win32": ["-D__USE_MINGW_ANSI_STDIO=1"], "darwin": []}.get(sys.platform, ["-pthread"])
_COMMON = ("-pipe", "-fsigned-char", "-ffp-contract=off", "-idirafter", ".", *_SYSTEM)
_LINKING = {
    "win32": ["-static", "-Wl,--stack,67108864"],
    "darwin": ["-Wl,-stack_size,0x4000000"],
}.get(sys.platform, ["-pthread", "-ldl", "-lm"])
_BINARY = "main.exe" if sys.platform == "win32" else "main"
_PLAIN_BINARY = "plain"
_EVERYTHING = "bits/stdc++.h"
_WORTH_PRECOMPILING = ("iostream", "string", "vector", "algorithm", "queue")
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]', re.MULTILINE)
_LEADING_INCLUDES = re.compile(r"(?:\s*(?:#[ \t]*(?:include[ \t]*<.*>|define[ \t]+_CRT\w+.*|pragma[ \t]+warning.*)))*")
_IN_A_SOURCE = re.compile(r"^.+:\d+:\d+: (fatal )?error", re.MULTILINE)
_UNKNOWN_NAME = re.compile(r"declar|member|incomplete|undefined|name a type|no template|unknown type")
_USERS_LINK_ERROR = re.compile(r"[Uu]ndefined (reference|symbol)|relocation (truncated|overflow|R_)")
_ASK_ANOTHER = Text(
    ko="아래 오류가 난 부분을 다르게 쓰거나, 그 코드를 받는 컴파일러의 경로를 BANRYE_CXX(C는 BANRYE_CC)에 적어 주세요.",
    en="Write the part below in another way, or name a compiler that takes it in BANRYE_CXX (BANRYE_CC for C).",
)
_LACKS_INCLUDE = Text(
    ko="빠진 #include 줄이나 선언이 있습니다. 채점기가 받을지는 그 버전에 달렸으니, 더한 뒤 다시 검사하세요.",
    en="An #include or a prototype is missing, and not every judge's version minds. Add it and check again.",
)


class Build(NamedTuple):
    binary: Path  # with our worker linked in
    plain: Path | None  # the user's file alone, where a fresh run needs nothing of ours
    rejection: Rejection | None


class NativeBuilder:
    def __init__(self, source: Source, *, serve_files: bool = True) -> None:
        """Without `serve_files`, the files that the source names can be neither read nor written, as on the judge."""
        self.source = source
        self.compiler = self._find_compiler()
        self.name = f"main.{source.language}"
        self.code = code_only(source.readable, source.language)
        self._dialects = dialects(source.language, source.site)[: 1 if source.draft else None]
        text, self.named_files = redirect_files(source, serve_files, "" if serve_files else "../absent/")
        self._headers: dict[Path, str] = {}
        self._files = {_EVERYTHING: _own("stdc++.h")}
        self._alone = self._gather_headers(text, source.path.parent) + "\n"
        self._files[self.name] = self._alone
        self._forced: list[str] = []
        if source.language == "cpp" and re.search(r"\b__(gcd|lg)\b", "".join(self._files.values())):
            self._force("gnu.h")
        if source.draft:
            self._force("probe.h")
        if source.signature:
            self._force("call.h")
            self._files[self.name] += calling_main(source.signature, source.language, source.readable)

    def _find_compiler(self) -> str:
        return toolchain.find(self.source.language)

    def machine(self) -> Machine:
        return examine(self.compiler, self.source.language)

    def build(self, flags: tuple[str, ...]) -> Build:
        inputs = (flags, _COMMON, self._dialects, self.source.site, self._files, *map(_own, self._parts()))
        folder = cache.cached("native", self.compiler, inputs, lambda folder: self._make(folder, flags))
        return self._built_in(folder)

    def _built_in(self, folder: Path) -> Build:
        complaints = json.loads((folder / "complaints.json").read_bytes())
        needed, fault = self._dialects[len(complaints)], None
        if needed.refused and not self.machine().too_old(self.source.site):
            fault = wrong_standard(needed, self._dialects[0], complaints[0], self._error(complaints[0]).line)
        plain = folder / _PLAIN_BINARY
        return Build(folder / _BINARY, plain if plain.exists() else None, fault)

    def _parts(self) -> list[str]:
        return ["worker.c", *["call.c"] * bool(self.source.signature), *["probe.c", "rounds.c"] * self.source.draft]

    def _force(self, header: str) -> None:
        self._files[f"banrye_{header}"] = _own(header)
        self._forced += ["-include", f"banrye_{header}"]

    def _make(self, folder: Path, flags: tuple[str, ...]) -> None:
        cache.write_files(folder, self._files)
        complaints: list[str] = []
        for dialect in self._dialects:
            precompiled = self._precompiled(dialect, flags) if flags in (OPTIMISED, DRAFT) and not complaints else []
            complaint = self._compile(folder, *dialect.flags, *flags, *precompiled)
            if complaint and precompiled and not re.search(rf"^{self.name}:\d+:", complaint, re.MULTILINE):
                complaint = self._compile(folder, *dialect.flags, *flags)  # our header may have been at fault
            if not complaint:
                break
            complaints.append(complaint)
        else:
            self._refuse(folder, complaints, flags)
        self._link(folder, flags)
        if sys.platform == "darwin" and _has_lines(flags) and (collector := shutil.which("dsymutil")):
            cache.compile_in(folder, [collector, _BINARY])  # the lines are in main.o, which is about to go
        (folder / "complaints.json").write_text(json.dumps(complaints))
        for name in (*self._files, "main.o"):
            (folder / name).unlink()

    def _compile(self, folder: Path, *flags: str) -> str | None:
        """Paths are relative, because MinGW cannot open one with Hangul in it."""
        return cache.compile_in(folder, [self.compiler, *_COMMON, *flags, *self._forced, "-c", self.name])

    def _link(self, folder: Path, flags: tuple[str, ...]) -> None:
        def link(binary: str, *ours: str) -> str | None:
            command = [self.compiler, *flags, *ours, "main.o", "-o", binary, *_LINKING]
            fast = _fast_linker()
            complaint = cache.compile_in(folder, command + fast)
            return cache.compile_in(folder, command) if complaint and fast else complaint

        objects = [self._own_object(part, sampled=_has_lines(flags)) for part in self._parts()]
        judged = self.source.site and not self.source.signature and flags == OPTIMISED
        with ThreadPoolExecutor(1) as beside:
            # The worker hands a fresh run over to this binary, unless it has to stand in for `freopen`.
            if judged and sys.platform == "linux" and b"freopen" not in (folder / "main.o").read_bytes():
                beside.submit(link, _PLAIN_BINARY)
            complaint = link(_BINARY, *objects)
        if complaint:
            prove_working(self.compiler, self.source.language, folder, _LINKING)
            if not _USERS_LINK_ERROR.search(complaint):
                raise self._broken(complaint)
            raise self._error(complaint)

    def _refuse(self, folder: Path, complaints: list[str], flags: tuple[str, ...]) -> NoReturn:
        """Raises `CompileError` only where the judge would give one too."""
        if self.source.draft:
            raise self._error(complaints[0])
        known = [each for each in zip(complaints, self._dialects, strict=True) if _IN_A_SOURCE.search(each[0])]
        if not known:
            raise self._broken(complaints[-1])
        # The fewest errors are in the dialect that the file was written in.
        complaint, dialect = min(known, key=lambda each: each[0].count("error"))
        checking = (*dialect.flags, "-fsyntax-only")
        if self.source.signature:
            cache.write_files(folder, {self.name: self._alone})  # or a missing brace would be found in our call
            complaint = self._compile(folder, *checking) or ""
        error = self._error(complaint) if complaint else self._misfit()
        if not error.line:
            prove_working(self.compiler, self.source.language, folder, _LINKING)
        if excuse := self.machine().excuse_build(complaint, self.source.site):
            raise Undecided(joined("\n", excuse, _ASK_ANOTHER, same(error.message)))
        may_lack_one = _UNKNOWN_NAME.search(complaint) and _INCLUDE.search(self.code)
        if may_lack_one and not self._compile(folder, *checking, *with_every_declaration(self.source.language)):
            raise Undecided(joined("\n", _LACKS_INCLUDE, same(error.message)))
        raise error

    def _error(self, complaint: str) -> CompileError:
        return compile_error(complaint, self.name, self.source.path.name)

    def _misfit(self) -> CompileError:
        signature = self.source.signature
        assert signature
        found = re.search(rf"\b{signature.name}\s*\(", self.code)
        line = self.code.count("\n", 0, found.start()) + 1 if found else None
        wanted = template(signature, self.source.language)
        return CompileError(f"{self.source.path.name}: error: {signature.name}() must be declared as: {wanted}", line)

    def _broken(self, complaint: str) -> BanryeError:
        said = Text(ko=f"컴파일러가 동작하지 않습니다: {self.compiler}", en=f"{self.compiler} does not work:")
        return BanryeError(joined("\n", said, same(complaint.strip()[:600])))

    def _own_object(self, name: str, sampled: bool) -> str:
        # Our variables stay out of .bss, where an index just outside a global array would overwrite them.
        flags = ["-w", "-O2", "-std=gnu11", "-fno-builtin", "-fno-zero-initialized-in-bss"]
        flags += ["-DBANRYE_SAMPLED"] * sampled

        def make(folder: Path) -> None:
            cache.write_files(folder, {"worker.c": _own(name)})
            cache.build_own(folder, [self.compiler, *flags, "-x", "c", "-c", "worker.c"])

        return f"../{cache.cached('worker', self.compiler, (flags, _own(name)), make).name}/worker.o"

    def _precompiled(self, dialect: Dialect, flags: tuple[str, ...]) -> list[str]:
        """Only headers that the file itself starts with: one more could clash with a global named `map`."""
        leading = _LEADING_INCLUDES.match(self.code)
        asked = {name for _, name in _INCLUDE.findall(leading[0] if leading else "")}
        asked -= {"string"} if "iostream" in asked else set()
        headers = [_EVERYTHING] if _EVERYTHING in asked else [name for name in _WORTH_PRECOMPILING if name in asked]
        if self.source.language != "cpp" or not headers:
            return []
        command = [self.compiler, *_COMMON, *dialect.flags, *flags, "-x", "c++-header", "first.h"]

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


def _has_lines(flags: tuple[str, ...]) -> bool:
    return any(flag.startswith("-g") for flag in flags)


def _fast_linker() -> list[str]:
    """With the default linker, linking is a fifth of a build."""
    found = [name for name in ("lld", "gold") if sys.platform == "linux" and shutil.which(f"ld.{name}")]
    return [f"-fuse-ld={name}" for name in found[:1]]


def _own(name: str) -> str:
    return (WORKER / name).read_text(encoding="utf-8")
