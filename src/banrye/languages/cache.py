"""Builds, kept by the hash of what went into them. Several processes may use the cache at once."""

import contextlib
import dataclasses
import hashlib
import json
import os
import re
import shutil
import sys
import time
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs

from banrye.core.errors import BanryeError
from banrye.core.program import Limits, Run
from banrye.core.text import Text, joined
from banrye.process.recipe import Recipe, Source
from banrye.process.running import RunningProgram
from banrye.process.scratch import Scratch

DEFAULT_MB = 1024
IN_USE_SECONDS = 600  # a build used this recently may still be running, and is kept even past the bound
SWEEP_SECONDS = 60
COMPILER_LIMITS = Limits(cpu=300, memory=3 << 30)
_WINDOWS = sys.platform == "win32"
_CONTENTS = "contents.json"
_CHECKED_BYTES = 1 << 20  # of each file; a precompiled header is too large to read at every start
_OURS = re.compile(r"[a-z]+-([0-9a-f]{24}|unfinished-\w+)")


def folder() -> Path:
    """Its real path: the Microsoft Store's Python has its files put elsewhere than other programs would look."""
    builds = Path(os.environ.get("BANRYE_CACHE") or _default_folder()).absolute() / "builds"
    stamp = builds / "swept"
    with contextlib.suppress(OSError):  # the first build says why
        builds.parent.mkdir(0o700, parents=True, exist_ok=True)
        builds.mkdir(exist_ok=True)
        stamp.open("x").close()
    return Path(os.path.realpath(stamp)).parent


def _default_folder() -> str:
    usual = platformdirs.user_cache_dir("banrye", False)
    if _WINDOWS and not usual.isascii() and (shared := os.environ.get("PROGRAMDATA")):
        return os.path.join(shared, f"banrye-{zlib.crc32(os.fsencode(usual)):x}")  # MinGW fails on a Hangul user name
    return usual


def bound() -> int:
    setting = os.environ.get("BANRYE_CACHE_MB") or str(DEFAULT_MB)
    if not setting.isdecimal():
        raise BanryeError(
            Text(
                ko=f"BANRYE_CACHE_MB 값은 0 이상의 정수여야 합니다: {setting}",
                en=f"BANRYE_CACHE_MB must be a whole number: {setting}",
            )
        )
    return int(setting) << 20


def cached(kind: str, tool: str, inputs: Iterable[object], make: Callable[[Path], None]) -> Path:
    """The folder that `make` filled for these inputs. It appears whole or not at all, so no lock is needed."""
    most = bound()
    stat = os.stat(tool)
    digest = hashlib.sha256(ascii((tool, stat.st_size, stat.st_mtime_ns, *inputs)).encode()).hexdigest()
    entry = folder() / f"{kind}-{digest[:24]}"
    if _is_whole(entry):
        with contextlib.suppress(OSError):
            os.utime(entry)
        return entry
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        with contextlib.closing(Scratch(entry.parent, f"{kind}-unfinished-")) as unfinished:
            make(unfinished.folder)
            _publish(unfinished.folder, entry)
        _sweep_when_due(entry, most)
    except OSError as error:
        raise BanryeError(
            Text(
                ko=f"{entry.parent} 폴더에 빌드할 수 없습니다 ({error}). BANRYE_CACHE 환경 변수로 바꿀 수 있습니다.",
                en=f"Cannot build in {entry.parent} ({error}). BANRYE_CACHE can name another folder.",
            )
        ) from None
    return entry


def _fingerprint(file: Path) -> list[int]:
    with file.open("rb") as opened:
        return [file.stat().st_size, os.access(file, os.X_OK), zlib.crc32(opened.read(_CHECKED_BYTES))]


def _is_whole(entry: Path) -> bool:
    """A full disk, a power cut, a cleaner or an antivirus may have cut or removed a file."""
    try:
        contents = json.loads((entry / _CONTENTS).read_bytes())
        return all(_fingerprint(entry / name) == fingerprint for name, fingerprint in contents.items())
    except (OSError, ValueError):
        return False


def _publish(unfinished: Path, entry: Path) -> None:
    files = (path for path in unfinished.rglob("*") if path.is_file())
    contents = {str(file.relative_to(unfinished)): _fingerprint(file) for file in files}
    (unfinished / _CONTENTS).write_bytes(json.dumps(contents).encode())
    deadline = time.monotonic() + 10
    while not _is_whole(entry):  # if it is, another process built the same thing first
        try:
            if entry.exists() and not _is_whole(entry):
                _discard(entry)
            unfinished.rename(entry)
            return
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)  # on Windows an antivirus may still be reading the new binary


def _discard(entry: Path) -> None:
    """It is renamed first, so that nobody finds half a build."""
    shutil.rmtree(entry.rename(entry.with_name(f"old-unfinished-{os.urandom(4).hex()}")))


def _sweep_when_due(newest: Path, most: int) -> None:
    stamp = newest.parent / "swept"
    if stamp.exists() and time.time() - stamp.stat().st_mtime < SWEEP_SECONDS and size(newest) < most / 1000:
        return
    stamp.touch()
    sweep(most)


def sweep(most: int) -> None:
    """Remove the least recently used builds until the rest fit."""
    entries = []
    for entry in folder().iterdir():
        with contextlib.suppress(OSError):
            if _OURS.fullmatch(entry.name):
                entries.append((entry.stat().st_mtime, size(entry), entry))
    total = sum(bytes_used for _, bytes_used, _ in entries)
    for used_at, bytes_used, entry in sorted(entries):
        if time.time() - used_at > IN_USE_SECONDS and (total > most or "unfinished" in entry.name):
            with contextlib.suppress(OSError):
                _discard(entry)
            total -= bytes_used


def size(entry: Path) -> int:
    total = 0
    for parent, _, names in os.walk(entry):
        with contextlib.suppress(OSError):
            total += sum(os.path.getsize(os.path.join(parent, name)) for name in names)
    return total


def write_files(into: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (into / name).parent.mkdir(exist_ok=True)
        (into / name).write_bytes(text.encode())


class _Compiler(Recipe):
    has_worker = False

    def __init__(self, build: Path, command: list[str]) -> None:
        super().__init__()
        self._command = command
        self.cwd = build
        self.environment = {
            "PATH": os.path.dirname(command[0]) + os.pathsep + os.environ.get("PATH", ""),  # MinGW's DLLs and assembler
            "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8",
            **dict.fromkeys(("TMPDIR", "TMP", "TEMP"), "."),  # what it leaves goes with the unfinished build
        }

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        return self._command

    def explain(self, run: Run, stderr: str) -> Run:
        return dataclasses.replace(run, output=run.output + stderr.replace("\r\n", "\n"))


def compile_in(build: Path, command: list[str]) -> str | None:
    """Run a compiler, limited and guarded as any program is. Gives its complaint, or None if it succeeded."""
    name = command[0]
    with RunningProgram(Source(Path(name), "", "command", None, (), None), _Compiler(build, command)) as compiler:
        return complaint_of(name, compiler.run_fresh("", COMPILER_LIMITS))


def complaint_of(name: str, run: Run) -> str | None:
    if run.status == "ok":
        return None
    if run.exit_code is None or not run.output.strip():
        why = run.error or run.status
        raise BanryeError(
            Text(ko=f"컴파일러가 도중에 멈췄습니다: {name} ({why})", en=f"The compiler did not finish: {name} ({why})")
        )
    return run.output


def build_own(build: Path, command: list[str]) -> None:
    """Compile a part of banrye. A failure is the toolchain's, and must not be blamed on the user's source."""
    if complaint := compile_in(build, command):
        name, first = command[0], complaint.strip()[:600]
        said = [Text(ko=f"컴파일러가 동작하지 않습니다: {name}\n{first}", en=f"{name} does not work:\n{first}")]
        if _WINDOWS and not f"{name}{build}".isascii():
            said.append(
                Text(
                    ko="경로의 한글이 원인일 수 있습니다. 컴파일러와 BANRYE_CACHE 폴더를 영문 경로에 두세요.",
                    en="A path that is not ASCII may be the cause. Keep the compiler and BANRYE_CACHE in plain ones.",
                )
            )
        raise BanryeError(joined("\n", *said))
