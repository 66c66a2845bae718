"""The ways to compile a file for each judge: the judge's own first, then others that let its logic be checked."""

import re
from typing import NamedTuple

from banrye.core.program import Rejection, Site
from banrye.core.text import Text

NOT_STANDARD = "language-standard"
UNDECLARED = "undeclared-function"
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
    fault: str | None = None  # the id of the rejection, if the judge would refuse a file that needs this


def dialects(language: str, site: Site | None) -> list[Dialect]:
    # Not every judge is known to define ONLINE_JUDGE, but code that is kept from judges must never be blamed.
    macros = ("-DONLINE_JUDGE", *["-DBOJ"] * (site in ("baekjoon", None)))
    if language == "c":
        lenient = Dialect("C11", ("-std=gnu11", "-w", *macros, *_AS_OLDER_C))
        strict = Dialect("C11", ("-std=gnu11", *macros, "-Werror=implicit-function-declaration"))
        return [strict, lenient._replace(fault=UNDECLARED)] if site == "programmers" else [lenient]

    def cpp(year: int, *flags: str, fault: str | None = None) -> Dialect:
        name = {20: "2a", 23: "2b"}.get(year, year)  # the names that older compilers know too
        return Dialect(f"C++{year}", (f"-std=gnu++{name}", "-w", *_AS_GCC, *macros, *flags), fault)

    if site == "codetree":
        return [cpp(17), cpp(20, fault=NOT_STANDARD), cpp(14, fault=NOT_STANDARD)]
    if site == "programmers":  # it has accepted files that use `string` with no header for it
        return [cpp(17), cpp(20), cpp(17, "-include", "string", "-include", "vector"), cpp(14, fault=NOT_STANDARD)]
    return [cpp(23), cpp(20), cpp(17), cpp(14), *[cpp(17, "-include", "bits/stdc++.h")] * (site is None)]


def rejection(needed: Dialect, judges: Dialect, complaint: str, built_as: str) -> Rejection | None:
    """For a file that builds as `needed`, and of which the judge's own dialect made this complaint."""
    error = re.search(r"error: (.*?)(?: \[-W.*)?$", complaint, re.MULTILINE)
    if not needed.fault or not error:
        return None
    place = re.search(rf"^{re.escape(built_as)}:(\d+):.*(?:error|required from here)", complaint, re.MULTILINE)
    if needed.fault == UNDECLARED:
        why = Text(
            ko=f"채점기는 선언 없이 부른 함수를 컴파일하지 않습니다. #include 또는 선언을 더하세요: {error[1]}",
            en=f"The judge refuses a call of an undeclared function. Add its #include or prototype: {error[1]}",
        )
    else:
        why = Text(
            ko=f"채점기는 {judges.standard} 표준인데, 이 코드는 {needed.standard}에서만 컴파일됩니다: {error[1]}",
            en=f"The judge compiles {judges.standard}, and this code builds only as {needed.standard}: {error[1]}",
        )
    return Rejection(needed.fault, why, int(place[1]) if place else None)
