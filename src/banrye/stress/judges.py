"""Asking a validator about an input and a checker about an output, by testlib's conventions; and real numbers."""

import re
import sys
import tempfile
from decimal import Decimal
from pathlib import Path

from banrye.core.answers import is_real
from banrye.core.problem import Test
from banrye.core.text import Text
from banrye.stress.helper import Helper, ending

VALID = (0, 42)  # testlib's code, and Kattis's
WRONG = (1, 2, 4, 8)  # testlib: a wrong answer, a presentation error, extra output, and an early end
# An uncaught exception is how a short script rejects an input, but these are bugs in the script.
_OWN_BUGS = ("NameError", "UnboundLocalError", "AttributeError", "ImportError", "ModuleNotFoundError", "ReferenceError")
_PRINTED_REAL = re.compile(r"(?<!\S)[-+]?\d+(\.\d+([eE][-+]?\d+)?|e[-+]\d+)(?!\S)")
_RETURNED_FRACTION = re.compile(r'"(?:\\.|[^"\\])*"|(\.0*[1-9]|\de-)')


def objection(validator: Helper, text: str) -> str | None:
    """Why the validator rejects an input, if it does."""
    if sys.platform == "win32" and "testlib.h" in validator.build().program.source:
        text = text.replace("\n", "\r\n")  # there, testlib takes no other line end
    run = validator.run(text)
    if run.exit_code in VALID:
        return None
    if run.status != "crash" or run.error.startswith(_OWN_BUGS):
        raise validator.fault(ending(run), text)
    return f"{run.error} ({validator.path.name}:{run.line})" if run.line else run.error


def require_strict(validator: Helper) -> None:
    """One that only prints its verdict would vouch for anything."""
    if not (objection(validator, "") or objection(validator, "\x01 \x7f\n")):
        raise validator.fault(
            Text(
                ko="빈 입력도, 엉터리 입력도 받아들입니다. 거부는 0이 아닌 종료 코드나 assert로 알려 주세요.",
                en="it accepts an empty input, and nonsense too. Reject by an exit code other than 0, or an assert.",
            )
        )


def complaint(checker: Helper, test: Test, output: str) -> str | None:
    """Why the checker rejects an output, if it does."""
    runs = []
    # No judge minds spaces at a line's end, or the last newline. Some checkers need that newline, and some refuse it.
    for last in ("\n", ""):
        tidy = ["\n".join(map(str.rstrip, text.rstrip().split("\n"))) + last for text in (output, test.answer)]
        with tempfile.TemporaryDirectory(prefix="banrye-") as folder:
            files = [Path(folder, name) for name in ("input", "output", "answer")]
            for file, text in zip(files, (test.input, *tidy)):
                file.write_bytes(text.encode(errors="replace"))
            runs.append(checker.run("", *map(str, files)))
        if runs[-1].exit_code == 0:
            return None
    if rejected := next((run for run in runs if run.exit_code in WRONG), None):
        return rejected.error
    raise checker.fault(ending(runs[0]), test.input)


def holds_reals(answer: str, returned: bool) -> bool:
    """A returned 3.0 is no sign of reals, since it is 3 in any case."""
    return any(_RETURNED_FRACTION.findall(answer)) if returned else bool(_PRINTED_REAL.search(answer))


def rounds_to(output: str, answer: str) -> bool:
    """Whether the output differs only in digits that the answer does not give."""

    def agrees(got: str, wanted: str) -> bool:
        if not (is_real(got) and (is_real(wanted) or re.fullmatch(r"-?\d+", wanted))):
            return got == wanted
        last_place = Decimal(10) ** int(Decimal(wanted).as_tuple().exponent)
        return abs(Decimal(got) - Decimal(wanted)) <= last_place / 2

    return len(output.split()) == len(answer.split()) and all(map(agrees, output.split(), answer.split()))
