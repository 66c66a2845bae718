"""Edits of the sizes of C and C++ arrays. No switch can change one, so each of these needs a build of its own."""

import re
from collections.abc import Iterator

from banrye.core.program import Sanitized
from banrye.diagnose.inside.edits.code import Code
from banrye.diagnose.inside.edits.edit import Edit
from banrye.languages.splices import instead
from banrye.languages.syntax import Node


def overrun_sizes(code: Code, sanitized: Sanitized | None) -> list[Node]:
    """The sizes of the array whose index was out of bounds, or of all on that line."""
    if not (sanitized and ("out of bounds" in sanitized.message or "buffer-overflow" in sanitized.message)):
        return []
    used = {use.text for place in code.places if place.line == sanitized.line for use in place.uses}
    names = re.findall(r"next to (\w+)", sanitized.message) or used  # the line may reach it by a reference
    return [size for variable in code.variables if variable.name in names for size in _sizes(variable.node)]


def larger_arrays(code: Code, sanitized: Sanitized | None) -> Iterator[Edit]:
    """Those arrays grow, with all that have a size spelled alike."""
    spelled = {size.text for size in overrun_sizes(code, sanitized)}
    sizes = [size for variable in code.variables for size in _sizes(variable.node) if size.text in spelled]
    if sizes:
        yield tuple(sorted(instead(size, _grown(size.text, 1, 5)) for size in sizes))
        yield tuple(sorted(instead(size, _grown(size.text, 4, 0)) for size in sizes))


def _sizes(name: Node) -> list[Node]:
    return [size for each in name.ancestors() if each.kind == "array_declarator" and (size := each.child("size"))]


def _grown(size: str, times: int, more: int) -> str:
    if size.isdecimal():
        return str(times * int(size) + more)
    return f"{size} + {more}" if more else f"{times} * ({size})"
