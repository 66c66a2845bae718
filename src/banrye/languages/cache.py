"""Builds, kept by the hash of what went into them. Several processes may use the cache at once."""

import contextlib
import hashlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs

from banrye.core.errors import BanryeError
from banrye.core.files import decode
from banrye.core.text import Text
from banrye.process.tree import ProcessTree

DEFAULT_MB = 1024
IN_USE_SECONDS = 600  # a build used this recently may still be running, and is kept even past the bound
SWEEP_SECONDS = 60
COMPILE_SECONDS = 300
_OURS = re.compile(r"[a-z]+-([0-9a-f]{24}|unfinished-\w+)")


def folder() -> Path:
    return Path(os.environ.get("BANRYE_CACHE") or platformdirs.user_cache_dir("banrye", False)).absolute() / "builds"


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
    if entry.is_dir():
        with contextlib.suppress(OSError):
            os.utime(entry)
        return entry
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        unfinished = Path(tempfile.mkdtemp(prefix=f"{kind}-unfinished-", dir=entry.parent))
        try:
            make(unfinished)
            _publish(unfinished, entry)
        finally:
            shutil.rmtree(unfinished, ignore_errors=True)
        _sweep_when_due(entry, most)
    except OSError as error:
        raise BanryeError(
            Text(
                ko=f"{entry.parent} 폴더에 빌드할 수 없습니다 ({error}). BANRYE_CACHE 환경 변수로 바꿀 수 있습니다.",
                en=f"Cannot build in {entry.parent} ({error}). BANRYE_CACHE can name another folder.",
            )
        ) from None
    return entry


def _publish(unfinished: Path, entry: Path) -> None:
    deadline = time.monotonic() + 10
    while not entry.is_dir():  # if it is, another process built the same thing first
        try:
            unfinished.rename(entry)
        except OSError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.05)  # on Windows an antivirus may still be reading the new binary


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
            with contextlib.suppress(OSError):  # renamed first, so that nobody finds half a build
                shutil.rmtree(entry.rename(entry.with_name(f"old-unfinished-{entry.name[-8:]}")))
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


def compile_in(build: Path, command: list[str]) -> str | None:
    """Run a compiler. Gives its complaint, or None if it succeeded."""
    path = os.path.dirname(command[0]) + os.pathsep + os.environ.get("PATH", "")  # MinGW's own DLLs and assembler
    environment = {**os.environ, "PATH": path, "LC_ALL": "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"}
    environment["TMPDIR"] = "."  # what an interrupted compiler leaves goes with the unfinished build
    tree = ProcessTree(command, build, environment, (subprocess.DEVNULL, subprocess.PIPE, subprocess.STDOUT))
    alarm = threading.Timer(COMPILE_SECONDS, tree.kill)
    alarm.daemon = True
    alarm.start()
    try:
        said, _ = tree.process.communicate()
    finally:
        alarm.cancel()
        tree.kill()
    if tree.process.returncode and (tree.process.returncode < 0 or not said.strip()):
        name = command[0]
        raise BanryeError(Text(ko=f"컴파일러가 도중에 멈췄습니다: {name}", en=f"The compiler did not finish: {name}"))
    return decode(said) if tree.process.returncode else None


def build_own(build: Path, command: list[str]) -> None:
    """Compile a part of banrye. A failure is the toolchain's, and must not be blamed on the user's source."""
    if complaint := compile_in(build, command):
        name, first = command[0], complaint.strip()[:600]
        raise BanryeError(
            Text(ko=f"컴파일러가 동작하지 않습니다: {name}\n{first}", en=f"{name} does not work:\n{first}")
        )
