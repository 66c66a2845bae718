"""JavaScript, on Node.js."""

import dataclasses
import json
import re
import sys
from pathlib import Path

from banrye.core.errors import Undecided
from banrye.core.program import CompileError, Limits, Program, Run
from banrye.core.text import Text
from banrye.languages import cache, judges, toolchain
from banrye.languages.grammar import LAMBDAS
from banrye.languages.reading import code_only, endless_loop
from banrye.languages.syntax import parse
from banrye.process.recipe import Recipe, Source

WORKER = Path(__file__).parent / "worker"
_MODULE_SYNTAX = re.compile(r"^\s*(import\s*[\w{*\s]|export\s)", re.MULTILINE)
_REQUIRED = re.compile(r"""\brequire\s*\(\s*(?:["'`](?:node:)?([^"'`]*))?""")
_WARM_MODULES = {"fs", "readline", "path", "os", "util", "assert", "process", "console"}
_NEEDS_OWN_PROCESS = re.compile(r"\bprocess\s*\.\s*(on|once|chdir|kill|abort)\b|\bimport\s*\(|\bpromises\b")
_HELPER = re.compile(r"""(\b(?:require|import|from)\s*\(?\s*)["'](\.\.?/[^"'\n]*)["']""")
_JUDGES_NODE = (24,)
_NEWER_SYNTAX: dict[tuple[int, ...], str] = {
    (20,): "Invalid regular expression flags",
    (24,): r"\busing \w+ *=|\(\?[ims-]+:.*Invalid group|Duplicate capture group",
}
_LARGE_STACK_KB = 65_520  # the most that macOS allows; testcase.ac gives 64 MB
_SMALL_STACK = Text(
    ko="호출 스택이 넘쳤지만, 이 컴퓨터의 Node.js 스택은 채점기의 것보다 작습니다. "
    "끝나는 재귀라면 채점기에서는 될 수 있습니다.",
    en="The call stack overflowed, but Node's is smaller here than on the judge. A recursion that ends may fit there.",
)


class NodeRecipe(judges.JudgedRecipe):
    runtime_cpu = 1.5
    runtime_memory = 200 << 20

    def __init__(self, source: Source, node: str, name: str, text: str) -> None:
        super().__init__(source)
        self._node = node
        self._name = name
        self.files[name] = text
        required = {name for name in _REQUIRED.findall(source.text) if not name.startswith(".")}
        self.spawns = "child_process" in text or "cluster" in required
        self.warm = name.endswith(".cjs") and required <= _WARM_MODULES and not _NEEDS_OWN_PROCESS.search(text)
        self.environment = {"NODE_OPTIONS": "", "NODE_NO_WARNINGS": "1", "FORCE_COLOR": "0"}
        self._stack_kb = 0 if source.site == "programmers" else _large_stack_kb()  # Programmers keeps the default
        code = code_only(source.readable, "javascript")
        self._style = "stdin" if not source.signature else "stateless" if _is_stateless(source.text) else "function"
        # A program that can catch the error of a missing file is given that error, as on the judge.
        self.file_rule = "absent" if re.search(r"\bcatch\b", code) and not judges.supplies_files(source) else "supplied"

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        node = [self._node, f"--max-old-space-size={max(32, limits.memory >> 20)}"]
        if self._stack_kb:
            shell = ["/bin/sh", "-c", f'ulimit -s {self._stack_kb}; exec "$@"', "sh"]
            node = [*shell, *node, f"--stack-size={self._stack_kb - 1024}"]
        worker, source = str(WORKER / "node_worker.cjs"), str(folder / self._name)
        return [*node, worker, source, self._style, self.file_rule, *arguments]

    def stacks(self, places: list[str]) -> list[list[int]]:
        last = self.source.text.count("\n") + 1  # after it comes the call that we add
        return [[line for line in stack if line <= last] for stack in super().stacks(places)]

    def locate(self, places: list[str], stuck: bool) -> int | None:
        if stuck:
            return endless_loop(self.source.text, "javascript", self.stacks(places))
        return next((stack[0] for stack in self.stacks(places) if stack), None)

    def explain(self, run: Run, stderr: str) -> Run:
        if run.status == "crash" and re.search("heap out of memory|Fatal JavaScript (invalid|out of memory)", stderr):
            return dataclasses.replace(run, status="memory", error="JavaScript heap out of memory")
        return run

    def doubt(self, program: Program, stdin: str, run: Run, limits: Limits) -> Text | None:
        if run.error.startswith("NewerNodeError"):
            return judges.needs_newer("javascript", _JUDGES_NODE, run.error.partition(": ")[2])
        lacks_stack = self.source.site != "programmers" and not self._stack_kb
        return _SMALL_STACK if lacks_stack and run.error.startswith("RangeError: Maximum call stack") else None


def build(source: Source) -> Recipe:
    node = toolchain.find("javascript")
    name = "main.mjs" if is_module(source) else "main.cjs"
    _check_syntax(source, node, name)

    def from_its_own_folder(helper: re.Match[str]) -> str:
        path = (source.path.parent / helper[2]).resolve()
        return helper[1] + json.dumps(str(path) if "require" in helper[1] else path.as_uri())

    return NodeRecipe(source, node, name, _HELPER.sub(from_its_own_folder, source.text) + added_call(source))


def is_module(source: Source) -> bool:
    return source.path.suffix == ".mjs" or bool(_MODULE_SYNTAX.search(code_only(source.readable, "javascript")))


def added_call(source: Source) -> str:
    if not source.signature:
        return ""
    function = source.signature.name
    if not re.search(rf"\bfunction\s+{function}\b|\b{function}\s*=[^=]", code_only(source.readable, "javascript")):
        raise CompileError(f"{source.path.name}: no function named {function}()")
    return f"\n\n;banryeCall({function});\n"


def _check_syntax(source: Source, node: str, name: str) -> None:
    def make(folder: Path) -> None:
        cache.write_files(folder, {name: source.text})
        if complaint := cache.compile_in(folder, [node, "--check", name]):
            place = re.search(rf"{re.escape(name)}:(\d+)\n", complaint)
            words = complaint[place.end() if place else 0 :].partition("\n    at ")[0].rstrip()
            shown = "\n".join(line[:240] for line in words.split("\n") if line)
            line = int(place[1]) if place else None
            error = CompileError(f"{source.path.name}:{line or ''}\n{shown}", line)
            version = tuple(map(int, re.findall(r"Node\.js v(\d+)", complaint)))
            if newer := judges.newer_version(shown, version, _NEWER_SYNTAX):
                raise Undecided(judges.needs_newer("javascript", newer, error.message))
            raise error
        (folder / name).unlink()

    cache.cached("node", node, (name, source.text), make)


def _large_stack_kb() -> int:
    """0 where a process cannot be given one."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        return 0
    else:  # noqa: RET505 (mypy needs the branch)
        import resource

        most = resource.getrlimit(resource.RLIMIT_STACK)[1]
        return _LARGE_STACK_KB if most == resource.RLIM_INFINITY or most >> 10 >= _LARGE_STACK_KB else 0


def _is_stateless(text: str) -> bool:
    """Whether the top level has only functions and calls, so that a sample call can leave nothing but a global."""
    tree, functions = parse(text, "javascript"), set()
    for statement in tree.parts:
        if statement.kind == "function_declaration":
            functions.add(statement.parts[0].text)
        elif statement.text.startswith("const"):
            if any(each.parts[-1].kind not in LAMBDAS for each in statement.parts):
                return False
            functions.update(each.parts[0].text for each in statement.parts)
        elif statement.kind not in ("expression_statement", "empty_statement") or any(
            part.kind != "call_expression" or not re.fullmatch(r"[\w$.]+", part.parts[0].text)
            for part in statement.parts
        ):
            return False
    return all(use.field in ("name", "function") for use in tree.find("identifier") if use.text in functions)
