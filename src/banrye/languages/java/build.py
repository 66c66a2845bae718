"""Java."""

import dataclasses
import re
from contextlib import ExitStack, closing
from pathlib import Path

from banrye.core.errors import Undecided
from banrye.core.files import read_text
from banrye.core.program import Limits, Program, Run, Site
from banrye.core.signature import Signature
from banrye.core.text import Text
from banrye.languages import cache, judges
from banrye.languages.complaints import compile_error
from banrye.languages.java.jdk import ENVIRONMENT, JAVAC, QUICK_JIT, Compiler, Jdk, find
from banrye.languages.java.source import NEWER_JAVA, adapted, class_name_rejection, entry_class
from banrye.languages.named_files import redirect_files
from banrye.languages.reading import code_only, endless_loop
from banrye.process.recipe import Recipe, Source
from banrye.process.running import RunningProgram

# A draft's methods are huge, and many of its edits throw.
_DRAFT_JVM = ("-Dbanrye.draft=1", "-XX:-DontCompileHugeMethods", "-XX:-StackTraceInThrowable")
_SPAWNS = re.compile(r"\b(ProcessBuilder|getRuntime\s*\(\s*\)\s*\.\s*exec)\b")
_NEEDS_OWN_JVM = re.compile(r"\b(FileDescriptor|addShutdownHook|halt|setPropert\w+|setDefault\w*|parallel\w*|readln)\b")
_UNKNOWN_NAME = re.compile(r"symbol: +(?:class|variable) (\w+)|package (\w+) does not exist")
# testcase.ac keeps the JVM's default. The others do not say, and Programmers accepts a recursion 100,000 deep.
_STACK_MB: dict[Site | None, int] = {"baekjoon": 1, "codetree": 24, "programmers": 24, None: 64}
_UNKNOWN_STACK = Text(
    ko="재귀가 끝나기는 하지만 스택을 24MB 넘게 씁니다. "
    "채점기의 스택 크기는 알려져 있지 않으니, 반복문으로 바꾸면 안전합니다.",
    en="The recursion does end, but needs over 24 MB of stack, and the judge's is not known. A loop would be safe.",
)


class JavaRecipe(judges.JudgedRecipe):
    runtime_cpu = 2.0
    runtime_memory = 400 << 20

    def __init__(self, source: Source, compiler: Compiler, classes: Path) -> None:
        super().__init__(source)
        self.compiler, self.environment = compiler, ENVIRONMENT
        function = _template(source.signature) if source.signature else ""
        entry = entry_class(source, classes)
        self._start = classes, entry, function, _STACK_MB[source.site] << 20
        self.rejection = class_name_rejection(source, entry)
        code = code_only(source.readable, "java")
        self.spawns = bool(_SPAWNS.search(code))
        self.warm = not self.spawns and not _NEEDS_OWN_JVM.search(code)

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        heap = [f"-Xmx{max(32, limits.memory >> 20)}m", "-Xms32m", "-XX:-OmitStackTraceInFastThrow"]
        # A stack can be read only where compiled code allows it, and without inlining that is after every call.
        jit = [QUICK_JIT, "-XX:-Inline"] * self.sampling
        draft = _DRAFT_JVM * self.source.draft
        return [*self.compiler.jdk.command([*draft, *jit, *heap], *self._start), *arguments]

    def warm_command(self, folder: Path, limits: Limits) -> list[str]:
        java, *options = self.command(folder, limits, ())
        return [java, QUICK_JIT, *options]

    def locate(self, places: list[str], stuck: bool) -> int | None:
        if stuck:
            return endless_loop(self.source.text, "java", self.stacks(places))
        return super().locate(places, stuck)

    def doubt(self, program: Program, stdin: str, run: Run, limits: Limits) -> Text | None:
        if not run.error.startswith("StackOverflowError") or self.source.site not in ("codetree", "programmers"):
            return None
        unjudged = self.source._replace(site=None, lender=self)
        with RunningProgram(unjudged, build(unjudged)) as roomy:
            return (
                _UNKNOWN_STACK
                if roomy.run_fresh(stdin, dataclasses.replace(limits, cpu=limits.cpu + 2)).status == "ok"
                else None
            )

    def close(self) -> None:
        if not self.source.lender:
            self.compiler.close()


def build(source: Source) -> Recipe:
    with ExitStack() as unless_built:
        if isinstance(source.lender, JavaRecipe):
            compiler = source.lender.compiler
        else:
            compiler = unless_built.enter_context(closing(Compiler(find())))
        recipe = JavaRecipe(source, compiler, _classes(source, compiler))
        unless_built.pop_all()
    return recipe


def _classes(source: Source, compiler: Compiler) -> Path:
    jdk, text = compiler.jdk, redirect_files(source, judges.supplies_files(source))[0]
    text = adapted(text, text if source.draft else code_only(text, "java"))
    beside = {path.name: path for path in source.path.parent.glob("*.java") if path.is_file() and path != source.path}
    beside.pop("Main.java", None)

    def make(folder: Path) -> None:
        files = {"Main.java": text}
        cache.write_files(folder, files)
        while complaint := compiler.compile(folder, files, *["-Xmaxerrs", "9999"] * source.draft):
            # Only the files that it asks for: an old Queue.java beside it must not hide the library's.
            wanted = {f"{''.join(name)}.java" for name in _UNKNOWN_NAME.findall(complaint)}
            if not (helpers := wanted & beside.keys() - files.keys()):
                raise _refusal(source, complaint, jdk)
            files |= {name: read_text(beside[name]) for name in helpers}
            cache.write_files(folder, files)

    edits = sorted((name, path.stat().st_mtime_ns) for name, path in beside.items())
    return cache.cached("java", jdk.javac, (JAVAC, text, edits), make)


def _refusal(source: Source, complaint: str, jdk: Jdk) -> Exception:
    error = compile_error(complaint.replace("banrye.Worker.exit", "System.exit"), "Main.java", source.path.name)
    newer = not source.draft and judges.newer_version(complaint, (jdk.version,), NEWER_JAVA)
    return Undecided(judges.needs_newer("java", newer, error.message)) if newer else error


def _template(signature: Signature) -> str:
    types = (kind.replace("bool", "boolean").replace("string", "String") for _, kind in signature.parameters)
    return ",".join((signature.name, *types))
