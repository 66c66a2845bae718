"""Asking a validator about an input and a checker about an output, by testlib's conventions."""

import sys
import tempfile
from pathlib import Path

from banrye.core.problem import Test
from banrye.core.program import Run
from banrye.stress.helper import Helper, ending

VALID = (0, 42)  # testlib's code, and Kattis's
WRONG = (1, 2, 4, 8)  # testlib: a wrong answer, a presentation error, extra output, and an early end
# An uncaught exception is how a short script rejects an input, but these are bugs in the script.
_OWN_BUGS = ("NameError", "UnboundLocalError", "AttributeError", "ImportError", "ModuleNotFoundError", "ReferenceError")


def validate(validator: Helper, text: str) -> Run:
    if sys.platform == "win32" and "testlib.h" in validator.build().program.source:
        text = text.replace("\n", "\r\n")  # there, testlib takes no other line end
    return validator.run(text)


def objection(validator: Helper, text: str) -> str | None:
    """Why the validator rejects an input, if it does."""
    run = validate(validator, text)
    if run.exit_code in VALID:
        return None
    if run.status != "crash" or run.error.startswith(_OWN_BUGS):
        raise validator.fault(ending(run), text)
    return f"{run.error} ({validator.path.name}:{run.line})" if run.line else run.error


def complaint(checker: Helper, test: Test, output: str) -> str | None:
    """Why the checker rejects an output, if it does."""
    with tempfile.TemporaryDirectory(prefix="banrye-") as folder:
        files = {Path(folder, "input"): test.input, Path(folder, "output"): output, Path(folder, "answer"): test.answer}
        for file, text in files.items():
            file.write_bytes(text.encode(errors="replace"))
        run = checker.run("", *map(str, files))
    if (code := run.exit_code) == 0:
        return None
    if code in WRONG:
        return run.error
    raise checker.fault(ending(run), test.input)
