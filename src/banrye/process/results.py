"""Turns what a finished case left in its files into a `Run`."""

import signal
import sys

from banrye.core.errors import BanryeError
from banrye.core.program import Limits, Run, Status
from banrye.core.text import Text
from banrye.process.case_files import CaseFiles
from banrye.process.recipe import Recipe, Source

_FAULTS: dict[str, Status] = {"crash": "crash", "timeout": "timeout", "memory": "memory"}
_SIGNALS = {
    "SIGSEGV": "segmentation fault",
    "SIGBUS": "bus error",
    "SIGFPE": "arithmetic error, such as a division by zero",
    "SIGABRT": "aborted",
    "SIGILL": "illegal instruction",
}
_WINDOWS_FAULTS = {0xC0000005: "access violation", 0xC0000094: "division by zero", 0xC00000FD: "stack overflow"}
_ERROR_LENGTH = 300


def read_outcome(
    files: CaseFiles, source: Source, recipe: Recipe, limits: Limits, code: int, cpu: float, breach: Status | None
) -> Run:
    data = files.take_output(limits.output)
    output = data[: limits.output].decode(errors="replace").replace("\r\n", "\n")
    stderr = files.take_stderr()
    notes: dict[str, list[str]] = {}
    for kind, *fields in files.take_report():
        if kind == "file":
            _warn_once(recipe, file_warning(fields[0]))
        notes.setdefault(kind, fields)
    cpu = max(0.0, cpu - float(notes["started"][0])) if "started" in notes else cpu
    cpu = float(notes["used"][0]) if "used" in notes else cpu
    if source.signature and recipe.has_worker:
        output = notes.get("returned", [""])[0]
    status, error, line = breach or ("crash" if code else "ok"), "", None
    if breach == "output" or len(data) > limits.output:
        status = "output"
    elif fault := next((kind for kind in notes if kind in _FAULTS), None):
        places, error = [*notes[fault], "", ""][:2]
        status, line = _FAULTS[fault], recipe.locate(places.split(), stuck=fault == "timeout")
    if status == "crash":
        error = error or _describe_exit(code, stderr)
    return recipe.explain(Run(status, output, cpu, error[:_ERROR_LENGTH], line), stderr)


def never_started(files: CaseFiles, code: int) -> BanryeError:
    """None of the user's code has run, so it cannot be at fault."""
    why = files.take_stderr().strip()[-600:] or _describe_exit(code, "")
    return BanryeError(Text(ko=f"프로그램을 시작하지 못했습니다: {why}", en=f"The program could not start: {why}"))


def _describe_exit(code: int, stderr: str) -> str:
    cause = f"exit code {code}"
    if sys.platform == "win32":
        if code in _WINDOWS_FAULTS:
            cause = f"{_WINDOWS_FAULTS[code]} (0x{code:X})"
    elif -code in set(signal.Signals):
        name = signal.Signals(-code).name
        cause = f"{_SIGNALS.get(name, 'killed')} ({name})"
    last = stderr.strip().rpartition("\n")[2].strip()
    return f"{cause}: {last}" if last else cause


def file_warning(name: str) -> Text:
    return Text(
        ko=f"이 코드는 {name} 파일을 엽니다. 여기서는 표준 입출력으로 바꿔 실행했지만, 채점기에는 그 파일이 없습니다.",
        en=f"The code opens {name}. Here it was given standard input and output instead; the judge has no such file.",
    )


def _warn_once(recipe: Recipe, warning: Text) -> None:
    if warning not in recipe.warnings and len(recipe.warnings) < 5:
        recipe.warnings.append(warning)
