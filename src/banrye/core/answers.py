"""The one meaning of "the same answer". It imports nothing of banrye, so that a child process can run it too."""

from __future__ import annotations

import json
import math
import re

_NUMBER = re.compile(r"[-+]?(\d{1,300}(\.\d*)?|\.\d+)([eE][-+]?\d{1,3})?")


def same_answer(output: str, answer: str, returned: bool = False, tolerance: float = 0.0) -> bool:
    """Whether the values agree, however they are laid out. What a function has `returned` is JSON."""
    if output.strip() == answer.strip():
        return True
    if not returned:
        got, wanted = output.split(), answer.split()
        return got == wanted or (
            tolerance > 0 and len(got) == len(wanted) and all(_same_word(*pair, tolerance) for pair in zip(got, wanted))
        )
    try:
        return _same_value(json.loads(output), json.loads(answer), tolerance)
    except (ValueError, RecursionError, OverflowError):
        return False


def same_layout(output: str, answer: str) -> bool:
    """Judges let spaces at the end of a line and blank lines at the end pass, and no other change of spacing."""

    def layout(text: str) -> list[str]:
        return [re.sub(r"\S+", "x", line.rstrip()) for line in text.rstrip().split("\n")]

    return output.rstrip() == answer.rstrip() or layout(output) == layout(answer)


def is_real(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word)) and not word.lstrip("+-").isdecimal()


def _same_word(got: str, wanted: str, tolerance: float) -> bool:
    if (is_real(got) and _NUMBER.fullmatch(wanted)) or (is_real(wanted) and _NUMBER.fullmatch(got)):
        return _same_value(float(got), float(wanted), tolerance)
    return got == wanted


def _same_value(got: object, wanted: object, tolerance: float) -> bool:
    """3.0 is 3, but `true` is not 1. Past 2^53, JavaScript has only the nearest real."""
    if isinstance(got, list) and isinstance(wanted, list):
        return len(got) == len(wanted) and all(_same_value(*pair, tolerance) for pair in zip(got, wanted))
    if isinstance(got, bool) or isinstance(wanted, bool):
        return got is wanted
    if tolerance and isinstance(got, (int, float)) and isinstance(wanted, (int, float)):
        return math.isclose(got, wanted, rel_tol=tolerance, abs_tol=tolerance)
    return got == (float(wanted) if isinstance(got, float) and isinstance(wanted, int) else wanted)
