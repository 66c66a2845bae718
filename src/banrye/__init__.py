"""banrye: tiny counterexamples for wrong coding-test solutions. What this module exports is the public library."""

from banrye.core.errors import BanryeError, InvalidInput
from banrye.problems.catalogue import all_problems, load

__all__ = ["BanryeError", "InvalidInput", "all_problems", "load", "solve"]


def solve(problem: str, text: str) -> str:
    """The right answer to an input in the judge's format. Raises `InvalidInput` for one that is not valid."""
    return load(problem).read(text).answer
