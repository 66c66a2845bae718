"""JavaScript, on Node.js."""

import dataclasses
import re
from pathlib import Path

from banrye.core.program import CompileError, Limits, Run
from banrye.languages import cache, toolchain
from banrye.languages.scanning import closing, code_only, endless_loop
from banrye.process.recipe import Recipe, Source

WORKER = Path(__file__).parent / "worker"
_MODULE_SYNTAX = re.compile(r"^\s*(import\s*[\w{*\s]|export\s)", re.MULTILINE)
_REQUIRED = re.compile(r"""\brequire\s*\(\s*(?:["'`](?:node:)?([^"'`]*))?""")
_WARM_MODULES = {"fs", "readline", "path", "os", "util", "assert", "process", "console"}
_NEEDS_OWN_PROCESS = re.compile(r"\bprocess\s*\.\s*(on|once|chdir|kill|abort)\b|\bimport\s*\(|\bpromises\b")
_STATEMENT_MARK = re.compile(r"[({\[]|\n(?=[A-Za-z_$])(?!else\b|catch\b|finally\b|while\b)|;")
_DECLARED = re.compile(r"\s*(?:export\s+)?(?:default\s+)?(?:async\s+)?(function|class|const|let|var)\b[\s*]*([\w$]*)")


class NodeRecipe(Recipe):
    runtime_cpu = 1.5
    runtime_memory = 200 << 20

    def __init__(self, source: Source, node: str, name: str, text: str) -> None:
        super().__init__()
        self._source = source
        self._node = node
        self._name = name
        self.files[name] = text
        required = set(_REQUIRED.findall(text))
        self.spawns = "child_process" in text or "cluster" in required
        self.warm = name.endswith(".cjs") and required <= _WARM_MODULES and not _NEEDS_OWN_PROCESS.search(text)
        self.environment = {"NODE_OPTIONS": "", "NODE_NO_WARNINGS": "1", "FORCE_COLOR": "0"}

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        heap = f"--max-old-space-size={max(32, limits.memory >> 20)}"
        style = "function" if self._source.signature else "stdin"
        return [self._node, heap, str(WORKER / "node_worker.cjs"), str(folder / self._name), style, *arguments]

    def locate(self, places: list[str], stuck: bool) -> int | None:
        if stuck:
            return endless_loop(self._source.text, [[int(line) for line in sample.split(",")] for sample in places])
        line = super().locate(places, stuck)
        return line if line and line <= self._source.text.count("\n") + 1 else None  # not in the call that we add

    def explain(self, run: Run, stderr: str) -> Run:
        if run.status == "crash" and re.search("heap out of memory|Fatal JavaScript (invalid|out of memory)", stderr):
            return dataclasses.replace(run, status="memory", error="JavaScript heap out of memory")
        return run


def build(source: Source) -> Recipe:
    node = toolchain.find("javascript")
    code = code_only(source.text)
    name = "main.mjs" if source.path.suffix == ".mjs" or _MODULE_SYNTAX.search(code) else "main.cjs"
    _check_syntax(source, node, name)
    text = source.text
    if source.signature:
        function = source.signature.name
        if not re.search(rf"\bfunction\s+{function}\b|\b{function}\s*=[^=]", code):
            raise CompileError(f"{source.path.name}: no function named {function}()")
        text = f"{_without_trial_calls(text, code, function)}\n\n;banryeCall({function});\n"
    return NodeRecipe(source, node, name, text)


def _check_syntax(source: Source, node: str, name: str) -> None:
    def make(folder: Path) -> None:
        cache.write_files(folder, {name: source.text})
        if complaint := cache.compile_in(folder, [node, "--check", name]):
            place = re.search(rf"{re.escape(name)}:(\d+)\n", complaint)
            words = complaint[place.end() if place else 0 :].partition("\n    at ")[0].rstrip()
            shown = "\n".join(line[:240] for line in words.split("\n") if line)
            line = int(place[1]) if place else None
            raise CompileError(f"{source.path.name}:{line or ''}\n{shown}", line)
        (folder / name).unlink()

    cache.cached("node", node, (name, source.text), make)


def _without_trial_calls(text: str, code: str, function: str) -> str:
    """Blank the top-level statements that try the function out, and those that use their results."""
    statements = _top_level_statements(code)
    names = [set(re.findall(r"[\w$]+", code[start:end])) for start, end in statements]
    declared = [_DECLARED.match(code, start) for start, _ in statements]
    needed = {function}
    for _ in statements:
        needed = needed.union(*(used for used, head in zip(names, declared) if head and head[2] in needed))
    tainted = {function}
    for (start, end), used, head in zip(statements, names, declared):
        assigns = re.match(rf"\s*({function}[\w.]*|(module\.)?exports[\w.]*)\s*=[^=]", code[start:end])
        if not used & tainted or assigns or (head and head[2] in needed):
            continue
        if head:
            tainted |= {head[2]} if head[2] else set(re.findall(r"[\w$]+", code[head.end() : end].partition("=")[0]))
        if not head or head[1] not in ("function", "class"):
            text = text[:start] + re.sub(r"[^\n]", " ", text[start:end]) + text[end:]
    return text


def _top_level_statements(code: str) -> list[tuple[int, int]]:
    ends, position = [0], 0
    while mark := _STATEMENT_MARK.search(code, position):
        position = closing(code, mark.start()) if mark[0] in "({[" else mark.end()
        unfinished = mark[0] == "\n" and code[ends[-1] : position].rstrip().endswith((",", "=", "=>", "+", "."))
        ends += [position] * (mark[0] in "\n;" and not unfinished)
    spans = zip(ends, [*ends[1:], len(code)])
    return [(start, end) for start, end in spans if code[start:end].strip()]
