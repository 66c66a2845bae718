"""How a function-style problem calls the user's `solution()`."""

from typing import NamedTuple


class Signature(NamedTuple):
    """Types are `int`, `long`, `bool`, `double` or `string`, each followed by any number of `[]`."""

    parameters: tuple[tuple[str, str], ...]  # (name, type)
    returns: str
    name: str = "solution"
