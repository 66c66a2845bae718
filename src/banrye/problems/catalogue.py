"""Finding a problem by any of its names."""

import os
import unicodedata
from importlib import import_module

from banrye import problems
from banrye.core.errors import BanryeError
from banrye.core.text import Text
from banrye.problem import FullProblem

ENTRY_POINTS = "banrye.problems"


def built_in() -> list[str]:
    folder = problems.__path__[0]
    return sorted(name for name in os.listdir(folder) if os.path.isfile(os.path.join(folder, name, "__init__.py")))


def _load_built_in(name: str) -> FullProblem:
    problem: FullProblem = import_module(f"{problems.__name__}.{name}").PROBLEM
    return problem


def all_problems() -> list[FullProblem]:
    """The built-in problems, then those that installed packages add."""
    import warnings
    from importlib.metadata import entry_points

    found = {name: _load_built_in(name) for name in built_in()}
    for entry in entry_points(group=ENTRY_POINTS):
        try:
            problem = entry.load()
            if not isinstance(problem, FullProblem):
                raise TypeError("it is not a FullProblem")
        except Exception as error:  # someone else's package must not take the catalogue down
            warnings.warn(f"cannot load the problem {entry.value}: {error}", stacklevel=2)
        else:
            found.setdefault(problem.name, problem)
    return list(found.values())


def plain(name: str) -> str:
    """A name without case, spaces or punctuation. macOS stores Hangul in file names decomposed."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", name).casefold()))


def names_of(problem: FullProblem) -> list[str]:
    return [plain(name) for name in (problem.name, problem.slug, *problem.title)]


def load(name: str) -> FullProblem:
    """The problem with this short name, title, slug or URL."""
    if name in built_in():
        return _load_built_in(name)
    known = {alias: problem for problem in all_problems() for alias in names_of(problem)}
    parts = name.partition("?")[0].partition("#")[0].split("/") if "/" in name else [name]
    for part in parts:
        if plain(part) in known:
            return known[plain(part)]

    from difflib import get_close_matches

    typed = plain(name)
    near = [alias for alias in known if typed and typed in alias] or get_close_matches(typed, known, n=1)
    if near:
        guess = known[near[0]]
        hint = Text(
            ko=f"혹시 이 문제인가요? {guess.name} ({guess.title.ko})",
            en=f"Did you mean {guess.name} ({guess.title.en})?",
        )
    else:
        hint = Text(ko="문제 목록: banrye list", en="See: banrye list")
    raise BanryeError(
        Text(ko=f"'{name}' 문제를 찾을 수 없습니다. {hint.ko}", en=f"No problem is called '{name}'. {hint.en}")
    )
