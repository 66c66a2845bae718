"""The ways to compile a file for each judge: the judge's own first, then others that let its logic be checked."""

import re
from typing import NamedTuple

from banrye.core.program import Rejection, Site
from banrye.core.text import Text

# Newer C compilers, and clang with its own C++ library, make errors of what the judges' GCC lets pass.
_AS_OLDER_C = (
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
)
_AS_GCC = (
    "-Wno-c++11-narrowing",
    "-Wno-register",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
)


class Dialect(NamedTuple):
    standard: str
    flags: tuple[str, ...]
    refused: bool = False  # by the judge


def dialects(language: str, site: Site | None) -> list[Dialect]:
    # Not every judge is known to define ONLINE_JUDGE, but code that is kept from judges must never be blamed.
    macros = ("-DONLINE_JUDGE", *["-DBOJ"] * (site in ("baekjoon", None)))
    if language == "c":
        strictness = ("-Werror=implicit-function-declaration",) if site == "programmers" else ("-w", *_AS_OLDER_C)
        return [Dialect("C11", ("-std=gnu11", *macros, *strictness))]

    def cpp(year: int, *flags: str, refused: bool = False) -> Dialect:
        name = {20: "2a", 23: "2b"}.get(year, year)  # the names that older compilers know too
        return Dialect(f"C++{year}", (f"-std=gnu++{name}", "-w", *_AS_GCC, *macros, *flags), refused)

    if site == "codetree":
        return [cpp(17), cpp(20, refused=True), cpp(14, refused=True)]
    if site == "programmers":  # it has accepted files that use `string` with no header for it
        return [cpp(17), cpp(20), cpp(17, "-include", "string", "-include", "vector"), cpp(14, refused=True)]
    return [cpp(23), cpp(20), cpp(17), cpp(14), *[cpp(17, *with_every_declaration(language))] * (site is None)]


def with_every_declaration(language: str) -> tuple[str, ...]:
    """Flags with which a file builds if all that it lacks is an #include."""
    return ("-include", "bits/stdc++.h") if language == "cpp" else _AS_OLDER_C


def wrong_standard(needed: Dialect, judges: Dialect, complaint: str, line: int | None) -> Rejection:
    """For a file that builds as `needed`, and of which the judge's own dialect made this complaint."""
    error = "".join(re.findall(r"error: (.*)", complaint)[:1])
    why = Text(
        ko=f"채점기는 {judges.standard} 표준인데, 이 코드는 {needed.standard}에서만 컴파일됩니다: {error}",
        en=f"The judge compiles {judges.standard}, and this code builds only as {needed.standard}: {error}",
    )
    return Rejection("language-standard", why, line)
