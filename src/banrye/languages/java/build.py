"""Java."""

import os
import re
import shutil
import sys
from pathlib import Path

from banrye.core.program import CompileError, Limits
from banrye.core.signature import Signature
from banrye.languages import cache, toolchain
from banrye.languages.scanning import closing, code_only, compile_error, endless_loop, redirect_files
from banrye.process.recipe import Recipe, Source, opens_file

WORKER = Path(__file__).parent / "worker"
# For short runs, the simplest collector and compiler are the quickest.
_QUICK_JVM = ("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
_QUIET_JVM = ("-Xshare:auto", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US")
# Inline string concatenation, because the newer kind is linked again by each case's class loader.
_JAVAC = ("-encoding", "UTF-8", "-proc:none", "-nowarn", "-g", "-XDstringConcat=inline", "-d", ".")
_ARCHIVE = "javac.jsa"  # javac's own classes, ready loaded (Java 13 on), which halves a compile
_SPAWNS = re.compile(r"\b(ProcessBuilder|getRuntime\s*\(\s*\)\s*\.\s*exec)\b")
_NEEDS_OWN_JVM = re.compile(r"\b(FileDescriptor|addShutdownHook|halt|setPropert\w+|setDefault\w*|parallel\w*)\b")
_EXIT = re.compile(r"\b(?:java\.lang\.)?(?:System|Runtime\.getRuntime\(\))[ \t]*\.[ \t]*exit\b")


class JavaRecipe(Recipe):
    runtime_cpu = 2.0
    runtime_memory = 400 << 20

    def __init__(self, source: Source, java: str, worker: Path, classes: Path) -> None:
        super().__init__()
        self._text = source.text
        self._java = java
        function = _template(source.signature) if source.signature else ""
        self._start = ["-cp", str(worker), "banrye.Worker", str(classes), _entry_class(source, classes), f".{function}"]
        code = code_only(source.text)
        self.spawns = bool(_SPAWNS.search(code))
        self.warm = not self.spawns and not _NEEDS_OWN_JVM.search(code)
        if sys.platform == "linux":
            self.environment = {"LC_ALL": "C.UTF-8"}  # or the JVM cannot open a path with Hangul in it

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        heap = [f"-Xmx{max(32, limits.memory >> 20)}m", "-Xms32m", "-XX:-OmitStackTraceInFastThrow"]
        return [self._java, *_QUICK_JVM, *_QUIET_JVM, *heap, *self._start, *arguments]

    def locate(self, places: list[str], stuck: bool) -> int | None:
        if stuck:
            return endless_loop(self._text, [[int(line) for line in sample.split(",")] for sample in set(places)])
        return super().locate(places, stuck)


def build(source: Source) -> Recipe:
    javac = toolchain.find("java")
    java = shutil.which(os.path.join(os.path.dirname(os.path.realpath(javac)), "java" + os.path.splitext(javac)[1]))
    if not (java := java or shutil.which("java")):
        raise toolchain.missing("java")
    text, opened_files = redirect_files(source.text)
    text = _adapted(text)
    worker = _worker(javac)

    def make(folder: Path) -> None:
        cache.write_files(folder, {"Main.java": text})
        archive = [f"-J-XX:SharedArchiveFile={worker / _ARCHIVE}"] * (worker / _ARCHIVE).exists()
        if complaint := cache.compile_in(folder, [*_javac(javac), *archive, "-cp", f"../{worker.name}", "Main.java"]):
            raise compile_error(complaint.replace("banrye.Worker.exit", "System.exit"), "Main.java", source.path.name)
        (folder / "Main.java").unlink()

    recipe = JavaRecipe(source, java, worker, cache.cached("java", javac, (_JAVAC, text), make))
    recipe.rejection = next(map(opens_file, opened_files), None)
    return recipe


def _template(signature: Signature) -> str:
    types = (kind.replace("bool", "boolean").replace("string", "String") for _, kind in signature.parameters)
    return ",".join((signature.name, *types))


def _javac(javac: str) -> list[str]:
    return [javac, *(f"-J{option}" for option in _QUICK_JVM + _QUIET_JVM), *_JAVAC]


def _worker(javac: str) -> Path:
    files = {path.name: path.read_text(encoding="utf-8") for path in sorted(WORKER.glob("*.java"))}

    def make(folder: Path) -> None:
        cache.write_files(folder, files)
        if cache.compile_in(folder, [*_javac(javac), f"-J-XX:ArchiveClassesAtExit={_ARCHIVE}", *files]):
            cache.build_own(folder, [*_javac(javac), *files])  # a JDK with no base archive cannot add to it

    return cache.cached("worker", javac, (_JAVAC, files), make)


def _adapted(text: str) -> str:
    """The source with `System.exit` caught, and no public top-level class, so that any file name suits it."""
    code = code_only(text)
    edits = [(call.start(), call.end(), "banrye.Worker.exit") for call in _EXIT.finditer(code)]
    position = 0
    while word := re.compile(r"\bpublic\b|\{").search(code, position):
        position = closing(code, word.start()) if word[0] == "{" else word.end()
        edits += [(word.start(), word.end(), " " * len("public"))] * (word[0] == "public")
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def _entry_class(source: Source, classes: Path) -> str:
    method = source.signature.name if source.signature else "main"
    declaring = _declaring_classes(code_only(source.text), method)
    found = [path for path in classes.rglob("*.class") if path.stem.rpartition("$")[2] in declaring]
    if not found:
        raise CompileError(f"{source.path.name}: no class has a method named {method}()")
    usual = "Solution" if source.signature else "Main"
    best = min(found, key=lambda path: (path.stem != usual, "$" in path.stem, path.stem != source.path.stem, path))
    return ".".join(best.relative_to(classes).with_suffix("").parts)


def _declaring_classes(code: str, method: str) -> set[str]:
    """The innermost class around each declaration of the method, as opposed to a call of it."""
    heads = re.finditer(r"\b(?:class|enum|interface|record)\s+([\w$]+)[^{;]*(?=\{)", code)
    spans = [(head[1], head.end(), closing(code, head.end())) for head in heads]
    declarations = re.finditer(rf"\b{re.escape(method)}\s*\([^()]*\)\s*(?:throws[\w\s,.]+)?\{{", code)
    around = ([name for name, start, end in spans if start < each.start() < end] for each in declarations)
    return {names[-1] for names in around if names}
