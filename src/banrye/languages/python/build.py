"""Python and PyPy."""

import ast
import os
import re
import subprocess
import sys
import warnings
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.program import CompileError, Limits
from banrye.core.text import Text
from banrye.languages import toolchain
from banrye.languages.python.source import defines, endless_loop, required_modules, without_trial_calls
from banrye.process.recipe import Recipe, Source

WORKER = Path(__file__).parent / "worker"
# Imported rather than run as a script, so that its bytecode is cached.
_START = "import sys; sys.path[0] = sys.argv[1]; import python_worker; python_worker.main()"
_CHECK_SYNTAX = """import sys
try: compile(sys.stdin.buffer.read().decode(), "", "exec")
except SyntaxError as error: print(error.lineno or 0, error.offset or 0, error.msg)"""
_LIST_MISSING = "import sys, importlib.util as u; print(*(m for m in sys.argv[1:] if not u.find_spec(m)))"
_SPAWNS = re.compile(
    r"\b(subprocess|multiprocessing|ProcessPoolExecutor|fork|posix_spawn|os\.(system|popen|spawn\w+))\b"
)
_UNRESTORABLE = re.compile(r"\b(_thread|ctypes|signal|resource|importlib|logging|asyncio|addaudithook)\b")


class PythonRecipe(Recipe):
    def __init__(self, source: Source, interpreter: str, code: str, tree: ast.Module) -> None:
        super().__init__()
        self._interpreter = interpreter
        self._source = source
        self._tree = tree
        self.files["main.py"] = code
        self.environment = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8"}
        self.environment |= dict.fromkeys(("PYTHONUNBUFFERED", "PYTHONOPTIMIZE", "PYTHONINSPECT"), "")
        self.spawns = bool(_SPAWNS.search(code))
        self.warm = not self.spawns and not any(map(_UNRESTORABLE.search, re.findall(r"(?m)^[^#\n]*import.*", code)))

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> list[str]:
        function = self._source.signature.name if self._source.signature else ""
        home = os.path.abspath(self._source.path.parent)
        return [
            self._interpreter,
            "-S",
            "-c",
            _START,
            str(WORKER),
            str(folder / "main.py"),
            home,
            function,
            *arguments,
        ]

    def locate(self, places: list[str], stuck: bool) -> int | None:
        lines = [int(place) for place in places]
        return endless_loop(self._tree, lines) if stuck and lines else super().locate(places, stuck)


def build(source: Source) -> Recipe:
    interpreter = toolchain.find(source.language)
    tree = _parse(source, interpreter)
    code = source.text
    if source.signature:
        name = source.signature.name
        if tree.body and not defines(tree, name):
            raise CompileError(f"{source.path.name}: no function named {name}()")
        code = without_trial_calls(code, tree, name)
    _check_modules(source, interpreter, tree)
    return PythonRecipe(source, interpreter, code, tree)


def _parse(source: Source, interpreter: str) -> ast.Module:
    """The syntax tree, which is empty for syntax that only the chosen interpreter knows."""
    ours = interpreter == os.path.abspath(sys.executable)
    if not ours and (verdict := _ask(interpreter, _CHECK_SYNTAX, stdin=source.text)):
        line, column, message = verdict.split(" ", 2)
        raise _syntax_error(source, int(line), int(column), message)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source.text)
            compile(tree, "", "exec", dont_inherit=True)  # finds a `return` outside a function, and the like
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        if not ours:
            return ast.Module([], [])
        if isinstance(error, SyntaxError):
            raise _syntax_error(source, error.lineno or 0, error.offset or 0, error.msg) from None
        raise _syntax_error(source, 0, 0, str(error) or "too deeply nested") from None
    return tree


def _syntax_error(source: Source, line: int, column: int, message: str) -> CompileError:
    if not line:
        return CompileError(f"{source.path.name}: SyntaxError: {message}")
    text = "".join(source.text.split("\n")[line - 1 : line])
    return CompileError(f"{source.path.name}:{line}:{column}: SyntaxError: {message}\n{line:5} | {text[:200]}", line)


def _check_modules(source: Source, interpreter: str, tree: ast.Module) -> None:
    """A package that the judge has and this machine lacks is no fault of the solution."""
    beside = source.path.parent
    names = required_modules(tree) - sys.stdlib_module_names
    names = {name for name in names if not (beside / f"{name}.py").exists() and not (beside / name).is_dir()}
    if names and (absent := _ask(interpreter, _LIST_MISSING, *sorted(names))):
        setting = toolchain.TOOLS[source.language].setting
        raise BanryeError(
            Text(
                ko=f"{source.path}: {absent} 모듈이 {interpreter} 환경에 없습니다. "
                f"설치하거나, 그 모듈이 있는 파이썬의 경로를 {setting} 환경 변수에 적어 주세요.",
                en=f"{source.path}: {interpreter} has no module {absent}. "
                f"Install it, or put the path of a Python that has it in {setting}.",
            )
        )


def _ask(interpreter: str, script: str, *arguments: str, stdin: str = "") -> str:
    command = [interpreter, "-c", script, *arguments]
    done = subprocess.run(command, input=stdin.encode(), capture_output=True, cwd=WORKER, check=False)
    return done.stdout.decode(errors="replace").strip()
