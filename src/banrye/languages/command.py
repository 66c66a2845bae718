"""`--run "COMMAND"`: any program that reads stdin and writes stdout."""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.program import Limits, Run
from banrye.core.text import Text
from banrye.process.recipe import Recipe, Source

_WINDOWS = sys.platform == "win32"
_WORD = re.compile(r"""(>\s*)?((?:"[^"]*"|'[^']*'|\\ |[^\s;&|<>()])+)""")
_SHELL_WORDS = {"cd", "exec", "set", "export", "ulimit", "call", "echo", "type", "chcp", "for", "while", "if", "read"}
_NOT_RUNNABLE = (126, 127, 9009)  # the exit codes with which sh and cmd say so
_FIRST_START_CPU = 2.0


class CommandRecipe(Recipe):
    warm = False
    has_worker = False
    spawns = True

    def __init__(self, line: str) -> None:
        super().__init__()
        here = os.getcwd()
        self._typed = line
        self._line = _WORD.sub(_anchored, line)
        self._start_cpu = _FIRST_START_CPU
        # `java Main`, `python -m mine` and, on Windows, `mine.exe` all look in the current folder.
        for name in ("CLASSPATH", "PYTHONPATH", *["PATH"] * _WINDOWS):
            self.environment[name] = os.pathsep.join(filter(None, (os.environ.get(name), here)))

    def command(self, folder: Path, limits: Limits, arguments: tuple[str, ...]) -> str:
        return " ".join((self._line, *map(_quoted, arguments)))

    def allowed_cpu(self, limit: float, cold: bool) -> float:
        return limit + self._start_cpu

    def explain(self, run: Run, stderr: str) -> Run:
        if run.status == "ok":  # its runtime's start cannot be told from the case, but costs no more than a whole run
            self._start_cpu = min(self._start_cpu, 2 * run.cpu + 0.02)
        if run.exit_code in _NOT_RUNNABLE:
            raise _cannot_run(f"{self._typed} ({run.error})")
        return run


def build(source: Source) -> Recipe:
    line = (source.command or "").strip()
    first = re.match(r"[\w./\\:+-]+(?=\s|$)", line)
    if not line or (first and first[0].lower() not in _SHELL_WORDS and not shutil.which(first[0])):
        raise _cannot_run(line or '""')
    return CommandRecipe(line)


def _anchored(word: re.Match[str]) -> str:
    """Runs happen in a scratch folder, so a word that names a path in the user's folder is made absolute."""
    path = re.sub("[\"']", "", word[2]).replace("\\ ", " ")
    looks_like_path = bool(re.search(r"[./\\]", path))
    names_a_command = not word.string[: word.start()].strip() and not re.search(r"[/\\]", path)
    if word[1] or names_a_command or os.path.isabs(path):
        return word[0]
    if os.path.isfile(path) or (
        looks_like_path and (os.path.exists(path) or (_WINDOWS and os.path.isfile(f"{path}.exe")))
    ):
        return _quoted(os.path.abspath(path))
    return word[0]


def _quoted(word: str) -> str:
    return '"' + word.replace('"', '""') + '"' if _WINDOWS else shlex.quote(word)


def _cannot_run(what: str) -> BanryeError:
    return BanryeError(
        Text(ko=f"--run 명령을 실행할 수 없습니다: {what}", en=f"The --run command cannot be run: {what}")
    )
