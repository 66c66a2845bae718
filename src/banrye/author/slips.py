"""Errors in a problem's file, told with their place."""

import traceback
from typing import Any

from banrye.core.errors import BanryeError
from banrye.core.text import Text, same

PROBLEM_FILES: set[str] = set()  # each that has been loaded, or has been tried


class Slip(BanryeError):
    def __init__(self, place: str, what: Text) -> None:
        super().__init__(
            Text(ko="문제 파일의 오류입니다. {}: {}", en="A slip in the problem's file. {}: {}").format(place, what)
        )


def slip_at(thing: Any, what: Text) -> Slip:
    """`thing` is a function of the file, or something else with a name."""
    code = getattr(thing, "__code__", None)
    return Slip(f"{code.co_filename}:{code.co_firstlineno} ({thing.__name__})" if code else thing.__name__, what)


def slip_behind(error: Exception) -> Slip | None:
    """The slip that raised this error, if it was raised in a problem's file or on its behalf."""
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno))
    places = [f"{file}:{line}" for file, line in frames if file in PROBLEM_FILES]
    return Slip(places[-1], same(f"{type(error).__name__}: {error}")) if places else None
