"""C and C++, built by clang in the browser as 32-bit WebAssembly."""

import base64
import dataclasses
import functools
import re
import tempfile
from pathlib import Path
from typing import NoReturn

from banrye.core.errors import Undecided
from banrye.core.program import CompileError, Limits, Program, Run, Sanitized
from banrye.core.text import Text, joined, same
from banrye.languages import cache
from banrye.languages.browser import doubts
from banrye.languages.browser.program import PageProgram
from banrye.languages.native.compiler import DRAFT, OPTIMISED, WORKER, NativeBuilder
from banrye.languages.native.dialects import Dialect, with_every_declaration
from banrye.languages.native.machine import Machine
from banrye.languages.native.recipe import NativeRecipe
from banrye.process.page import ask
from banrye.process.recipe import Recipe, Source

CALLS = 1500  # that a worker's stack surely holds
_COMMON = ("-fsigned-char", "-ffp-contract=off", "-fno-exceptions", "-D_WASI_EMULATED_PROCESS_CLOCKS")
# With the stack first, running off its end is a fault, and overwrites nothing.
_LINKING = ("-Wl,--stack-first,-z,stack-size=67108864,--fatal-warnings,--strip-all,--max-memory=2147483648",)
_LIBRARIES = ("-lc-printscan-long-double", "-lwasi-emulated-process-clocks")
_CHECKED = ("-O0", "-fsanitize=signed-integer-overflow,unsigned-integer-overflow,array-bounds,return")
_WORKER = Path(__file__).parent / "worker" / "wasm.c"
_MACROS = {"__clang_major__": "22", "__SIZEOF_LONG__": "4", "__SIZEOF_LONG_DOUBLE__": "16"}
# Any compiler refuses these. Of the rest, the judge's GCC and its library may take some.
_PLAIN_ERROR = re.compile(
    r"expected |extraneous |missing terminating|(use of undeclared identifier|unknown type name) '[^_]"
)
_HAS_SIZES = re.compile(r"\b(size|length|sizeof|size_t|strlen|count)\b")
_WIDENS_A_POSITION = re.compile(r"\b(long|ll|int64_t|double)\s+\w+\s*=[^;]*\.r?find\w*\(")
_ALLOCATES_UNTOUCHED = re.compile(r"\b(reserve|[mc]alloc)\s*\(|\bnew\b[^;(]*\[")
_FINDING = re.compile(r"^(narrow|undefined)\t(\d+)\t(.*)", re.MULTILINE)
_MAY_BUILD_THERE = Text(
    ko="브라우저의 clang으로는 빌드되지 않습니다. "
    "채점기와 컴파일러가 다르고 예외(try, throw)도 없으니, 채점기에서는 될 수도 있습니다.",
    en="The browser's clang cannot build this. "
    "It is not the judge's compiler, and has no try or throw, so the judge may.",
)
_NARROW_SIZE = Text(
    ko="크기(size_t)로 한 계산이 범위를 벗어난 것 같습니다{}. 이 타입은 브라우저에서 32비트, 채점기에서 64비트입니다. "
    "(long long)으로 바꿔 다시 검사하세요.",
    en="A sum on a size (size_t) seems to wrap round{}. That type has 32 bits in a browser and 64 on the judge. "
    "Cast it to long long and check again.",
)


def _clang(folder: Path, *command: str) -> str | None:
    """As `cache.compile_in`."""
    files = {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
    reply = ask("compile", command=command, folder={name: _as_text(data) for name, data in files.items()})
    for name, data in reply["made"].items():
        (folder / name).write_bytes(base64.b64decode(data))
    complaint: str | None = reply["complaint"]
    return complaint


def _as_text(data: bytes) -> str:
    return base64.b64encode(data).decode()


@functools.cache
def _own_object(name: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        cache.write_files(
            Path(folder), {"own.c": (_WORKER if name == "worker.c" else WORKER / name).read_text("utf-8")}
        )
        complaint = _clang(Path(folder), "clang", "-w", "-O1", "-fno-builtin", "-c", "own.c")
        assert not complaint, complaint
        return Path(folder, "own.o").read_bytes()


class _Builder(NativeBuilder):
    def _find_compiler(self) -> str:
        return "clang++" if self.source.language == "cpp" else "clang"

    def machine(self) -> Machine:
        return Machine(_MACROS)

    def program(self, flags: tuple[str, ...]) -> PageProgram:
        with tempfile.TemporaryDirectory() as folder:
            self._make(Path(folder), flags)
            built = self._built_in(Path(folder))
            return PageProgram(
                self.source, _Recipe(self, built), "wasm", {"binary": _as_text(built.binary.read_bytes())}
            )

    @functools.cached_property
    def checked(self) -> PageProgram:
        """A build that tells of overflows and of indices out of range, on its stderr."""
        return self.program(_CHECKED)

    def _precompiled(self, dialect: Dialect, flags: tuple[str, ...]) -> list[str]:
        return []

    def _compile(self, folder: Path, *flags: str) -> str | None:
        return _clang(folder, self.compiler, *_COMMON, "-idirafter", ".", *flags, *self._forced, "-c", self.name)

    def _link(self, folder: Path, flags: tuple[str, ...]) -> None:
        if not (self.source.signature or re.search(r"\bmain\b", self.code)):
            raise CompileError(f"{self.source.path.name}: error: no function named main()")
        objects = {f"{name}.o": _own_object(name) for name in self._parts() if name != "rounds.c"}
        for name, data in objects.items():
            (folder / name).write_bytes(data)
        reporters = ["-Wl,--import-undefined"] * (flags == _CHECKED)  # wasm.worker.js has them
        if complaint := _clang(
            folder, self.compiler, "main.o", *objects, "-o", "main", *_LINKING, *reporters, *_LIBRARIES
        ):
            self.doubt_build(complaint)

    def _refuse(self, folder: Path, complaints: list[str], flags: tuple[str, ...]) -> NoReturn:
        if self.source.draft:
            self.doubt_build(complaints[0])
        complaint, dialect = min(zip(complaints, self._dialects), key=lambda each: each[0].count("error"))
        checking = (*dialect.flags, "-fsyntax-only")
        if self.source.signature:
            cache.write_files(folder, {self.name: self._alone})
            if not (complaint := self._compile(folder, *checking) or ""):
                raise self._misfit()
        first = complaint.partition("error: ")[2]
        if not _PLAIN_ERROR.match(first):
            self.doubt_build(complaint)
        may_lack_a_header = first.startswith(("use of", "unknown")) or self.source.language == "cpp"
        if may_lack_a_header and not self._compile(folder, *checking, *with_every_declaration(self.source.language)):
            self.doubt_build(complaint)
        raise self._error(complaint)

    def doubt_build(self, complaint: str) -> NoReturn:
        if self.source.draft:
            raise self._error(complaint)
        raise Undecided(joined("\n", _MAY_BUILD_THERE & doubts.USE_THE_COMMAND, same(self._error(complaint).message)))


class _Recipe(NativeRecipe):
    _builder: _Builder

    def sampled(self) -> Recipe | None:
        return None

    def _findings(self, stdin: str, limits: Limits) -> list[tuple[str, str, str]]:
        """Each as its kind, its line and its words."""
        patient = dataclasses.replace(limits, cpu=min(20.0, 1 + len(stdin) / 1000 + 4 * limits.cpu))
        try:
            return _FINDING.findall(self._builder.checked.run_fresh(stdin, patient).stderr)
        except CompileError as error:  # of our flags, since the same source has been built
            self._builder.doubt_build(error.message)

    def sanitize(self, program: Program, stdin: str, limits: Limits) -> Sanitized | None:
        if program.run_fresh(stdin, dataclasses.replace(limits, cpu=0.2)).status == "timeout":
            return None
        found = (
            Sanitized(words, int(line), False)
            for kind, line, words in self._findings(stdin, limits)
            if kind == "undefined"
        )
        return next(found, None)

    def doubt(self, program: Program, stdin: str, run: Run, limits: Limits) -> Text | None:
        code = self._builder.code
        if run.overflowed and (small := doubts.small_stack(code, stdin, run, CALLS)):
            return small
        if run.error.startswith("needs the system") or self._builder.named_files:
            return doubts.lacks(run.error or self._builder.named_files[0])
        if run.status == "memory" and _ALLOCATES_UNTOUCHED.search(code):
            return doubts.SMALL_DEVICE  # the judge counts only the pages that are used, and a browser cannot
        if excuse := super().doubt(program, stdin, run, limits):
            return excuse
        if _WIDENS_A_POSITION.search(code):
            return _NARROW_SIZE.format("")
        findings = self._findings(stdin, limits) if _HAS_SIZES.search(code) else []
        line = next((line for kind, line, _ in findings if kind == "narrow"), None)
        return _NARROW_SIZE.format(Text(ko=f" ({line}번째 줄)", en=f" on line {line}")) if line else None


def build(source: Source) -> Program:
    return _Builder(source).program(DRAFT if source.draft else OPTIMISED)
