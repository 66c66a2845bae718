"""Tries each language on a small program, to show what works on this machine."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from banrye.core.errors import BanryeError
from banrye.core.program import CompileError, Limits, Program
from banrye.core.text import Text, same
from banrye.languages import prepare, toolchain

_PYTHON = ("try.py", "print(int(input()) + 1)")
# With an input of 3 it writes past the array, which a sanitizer should notice.
_C = '#include <stdio.h>\nint a[3];\nint main() { int n; scanf("%d", &n); a[n] = n + 1; printf("%d", a[n]); }'
_JAVA = """class Main { public static void main(String[] args) {
    System.out.print(new java.util.Scanner(System.in).nextInt() + 1);
} }"""
_TRIALS = {
    "python": _PYTHON,
    "pypy": _PYTHON,
    "cpp": ("try.cpp", _C),
    "c": ("try.c", _C),
    "java": ("Main.java", _JAVA),
    "javascript": ("try.js", 'console.log(Number(require("fs").readFileSync(0, "utf8")) + 1)'),
}


class Health(NamedTuple):
    language: str
    path: str | None = None
    version: str | None = None
    trouble: Text | None = None  # None if it built and ran the program
    sanitizers: bool | None = None  # None in a language without undefined behaviour


def examine(language: str) -> Health:
    try:
        path = toolchain.find(language)
    except BanryeError as error:
        return Health(language, trouble=error.message)
    found = Health(language, path, _version(path, language))
    name, text = _TRIALS[language]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(text, encoding="utf-8")
        try:
            with prepare(Path(folder, name), language=language) as program:
                return _try_out(found, program)
        except BanryeError as error:
            return found._replace(trouble=error.message)
        except CompileError as error:
            return found._replace(trouble=same(error.message))


def _try_out(found: Health, program: Program) -> Health:
    with program.session() as session:
        run = session.run("1\n", Limits(5))
    if run.output.strip() != "2":
        how = run.error or run.status
        return found._replace(
            trouble=Text(ko=f"시험 프로그램이 실패했습니다: {how}", en=f"A trial program failed: {how}")
        )
    if found.language in ("c", "cpp"):
        report = program.sanitize("3\n", Limits(5))
        return found._replace(sanitizers=bool(report and not report.translated))
    return found


def _version(path: str, language: str) -> str | None:
    flag = "-version" if language == "java" else "--version"
    try:
        done = subprocess.run([path, flag], stdin=subprocess.DEVNULL, capture_output=True, timeout=30, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return None
    number = re.search(r"\d+\.\d+(\.\d+)?", (done.stdout + done.stderr).decode(errors="replace"))
    return number[0] if number else None
