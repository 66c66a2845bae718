"""This machine's JDK: how its JVM starts our worker, and its compiler."""

import os
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from banrye.core.program import Limits
from banrye.languages import cache, toolchain
from banrye.process.recipe import Recipe, Source
from banrye.process.running import RunningProgram

WORKER = Path(__file__).parent / "worker"
QUICK_JIT = "-XX:TieredStopAtLevel=1"  # for javac, and for classes that live for one case
# Inline string concatenation, because the newer kind is linked again by each case's class loader.
JAVAC = ("-encoding", "UTF-8", "-proc:none", "-nowarn", "-g", "-XDstringConcat=inline")
ENVIRONMENT = {"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {}  # or it cannot open a path with Hangul in it
_SMALL_JVM = ("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:-UsePerfData")
_QUIET_JVM = ("-Xshare:auto", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US")
_ARCHIVE = "javac.jsa"  # javac's own classes, ready loaded (Java 13 on), which halves its first compile
_COMPILERS_STACK = 16 << 20  # a draft's conditions nest deeply
_CLASS_FORMAT_OF_JAVA_0 = 44


class Jdk(NamedTuple):
    java: str
    javac: str
    worker: Path  # its classes

    @property
    def version(self) -> int:
        return (self.worker / "banrye" / "Worker.class").read_bytes()[7] - _CLASS_FORMAT_OF_JAVA_0

    def command(self, options: Iterable[str], classes: Path, entry: str, function: str, stack: int) -> list[str]:
        start = ["-cp", str(self.worker), "banrye.Worker", str(classes), entry, f".{function}", str(stack)]
        return [self.java, *_SMALL_JVM, *_QUIET_JVM, *options, *start]


class Compiler:
    """One serves a program and all its copies, since most of a new one's time goes on warming up."""

    def __init__(self, jdk: Jdk) -> None:
        self.jdk = jdk
        self._program = RunningProgram(Source(Path(jdk.javac), "", "java", None, (), None), _Compiling(jdk))
        self._session = self._program.session()

    def compile(self, folder: Path, names: Iterable[str], *options: str) -> str | None:
        """As `cache.compile_in`."""
        files = (str(folder / name) for name in names)
        arguments = [*JAVAC, *options, "-d", str(folder), "-cp", str(self.jdk.worker), *files]
        complaint = cache.complaint_of(self.jdk.javac, self._session.run("\n".join(arguments), cache.COMPILER_LIMITS))
        return complaint and complaint.replace(f"{folder}{os.sep}", "")

    def close(self) -> None:
        self._program.close()


class _Compiling(Recipe):
    runtime_cpu = 2.0

    def __init__(self, jdk: Jdk) -> None:
        super().__init__()
        self._jdk, self.environment = jdk, ENVIRONMENT

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        archive = self._jdk.worker / _ARCHIVE
        options = [QUICK_JIT, *[f"-XX:SharedArchiveFile={archive}"] * archive.exists()]
        return self._jdk.command(options, self._jdk.worker, "banrye.Javac", "", _COMPILERS_STACK)


def find() -> Jdk:
    javac = toolchain.find("java")
    java = shutil.which(os.path.join(os.path.dirname(os.path.realpath(javac)), "java" + os.path.splitext(javac)[1]))
    if not (java := java or shutil.which("java")):
        raise toolchain.missing("java")
    files = {path.name: path.read_text(encoding="utf-8") for path in sorted(WORKER.glob("*.java"))}
    command = [javac, *(f"-J{option}" for option in (*_SMALL_JVM, QUICK_JIT, *_QUIET_JVM)), *JAVAC, "-d", ".", *files]

    def make(folder: Path) -> None:
        cache.write_files(folder, files)
        if cache.compile_in(folder, [*command, f"-J-XX:ArchiveClassesAtExit={_ARCHIVE}"]):
            cache.build_own(folder, command)  # a JDK with no base archive cannot add to it

    return Jdk(java, javac, cache.cached("worker", javac, (JAVAC, files), make))
