"""Writing a problem's stored cases."""

from collections.abc import Iterable
from contextlib import suppress

from banrye.core.errors import InvalidInput
from banrye.core.problem import Problem
from banrye.core.stored import write_stored
from banrye.engine.store import StoreBuilder


def store(problem: Problem, seeds: Iterable[str], tries: int, refresh: bool) -> StoreBuilder:
    """`seeds` are inputs to start from. To `refresh` is to keep those and the stored ones, and only play them again."""
    assert problem.stored_file
    valid = []
    for text in (*seeds, *(case.test.input for case in problem.stored)):
        with suppress(InvalidInput):
            valid.append(problem.read(text))
    builder = StoreBuilder(problem, valid, tries)
    for test in valid if refresh else ():
        builder.keep(test)
    if not refresh:
        builder.build()
    write_stored(problem.stored_file, builder.cases())
    return builder
