"""The little that the runner must read in C, C++, Java and JavaScript sources, without a parser for each."""

import bisect
import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from banrye.core.program import CompileError

_NOT_CODE = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|R"(\w*)\(.*?\)\1"|\"\"\".*?\"\"\"|"(?:\\.|[^"\\\n])*"|(?<![0-9])'(?:\\.|[^'\\\n])*'|`[^`]*`""",
    re.DOTALL,
)
_DATA_FILE = re.compile(r'"([^"%\n]*\.(?:txt|inp?|out|dat|ans))"', re.IGNORECASE)
_OPENS = re.compile(r"\b(?:fopen|[io]?fstream|open|File\w*|Paths?|PrintStream|PrintWriter)\b")
_WRITES = re.compile(r'ofstream|ios::out|"[wa][bt+]*"|Writer|OutputStream|PrintStream|setOut|\bwrite')
_READS = re.compile(r'ifstream|ios::in|"r[bt+]*"|Reader|InputStream|Scanner|setIn|\bread')
_BRACKET = re.compile(r"[(){}\[\]]")
_MESSAGE_LINES = 30


def code_only(text: str) -> str:
    """The text with comments and literals blanked, and every position kept."""
    return _NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)


def redirect_files(text: str, supplied: bool = True, folder: str = "") -> tuple[str, list[str]]:
    """Point literals such as "C:\\ps\\input.txt" at the case or, unless `supplied`, at a file in the scratch `folder`.

    Also gives the names that were replaced.
    """
    code = code_only(text)
    if not _OPENS.search(code):
        return text, []
    names = []

    def replace(literal: re.Match[str]) -> str:
        if not (path := _DATA_FILE.fullmatch(literal[0])):
            return literal[0]
        start = max(code.rfind(mark, 0, literal.start()) for mark in ";{}") + 1
        before = code[start : literal.start()]
        if "freopen" in before or "#" in before.rpartition("\n")[2].replace("#define", ""):
            return literal[0]
        names.append(path[1].replace("\\\\", "\\"))
        name = folder + re.sub(r"[^A-Za-z0-9.]", "_", re.split(r"[\\/]", path[1])[-1])
        statement = before + text[literal.end() :].partition(";")[0]
        writes = _WRITES.search(statement) or (not _READS.search(statement) and re.search("out|ans", name.lower()))
        if not writes and f'"{name}"' in written:
            return f'"{name}"'
        written.update([f'"{name}"'] if writes else [])
        joined = "/" if before.rstrip().endswith("+") and path[1].startswith(("/", "\\")) else ""
        return f'"{joined}{name if writes or not supplied else "../stdin"}"'

    written: set[str] = set()
    return _NOT_CODE.sub(replace, text), names


def compile_error(complaint: str, built_as: str, users_name: str) -> CompileError:
    """The compiler's words, under the user's own file name."""
    place = re.escape(built_as)
    first = re.search(rf"^{place}:(\d+):.*(?:error|required from here)", complaint, re.MULTILINE)
    lines = complaint.replace(built_as, users_name).strip().split("\n")
    shown = [line[:240] for line in lines[:_MESSAGE_LINES]] + ["..."] * (len(lines) > _MESSAGE_LINES)
    return CompileError("\n".join(shown), int(first[1]) if first else None)


class Loop(NamedTuple):
    first: int  # lines
    last: int
    counted: bool  # a `for` that steps the variable it tests, and so most likely ends


def endless_loop(text: str, samples: list[list[int]]) -> int | None:
    """The loop in which a program was stuck, from samples of its stack: each the user's lines, outermost call first.

    A call that every sample shares never returned, so the loop is in it, or in a caller if it has none.
    """
    levels: list[set[int]] = []
    for lines in zip(*filter(None, samples)):
        levels.append(set(lines))
        if len(levels[-1]) > 1:
            break
    loops = list(loops_in(code_only(text)))
    around = [
        loop for lines in reversed(levels) for loop in loops if loop.first <= min(lines) and max(lines) <= loop.last
    ]
    if around:
        return min(around, key=lambda loop: loop.counted).first
    return min(levels[-1]) if levels else None


def loops_in(code: str) -> Iterator[Loop]:
    """The last first, so that a loop comes before those around it."""
    ends: dict[int, int] = {}
    breaks = [each.start() for each in re.finditer("\n", code)]
    for keyword in reversed(list(re.finditer(r"\b(for|while)\s*(?=\()|\bdo\b", code))):
        body = closing(code, keyword.end()) if keyword[1] else keyword.end()
        end = ends[body] = _statement_end(code, body, ends)
        if not keyword[1]:
            end = _statement_end(code, end, ends)  # the `while (...);` that closes a `do`
        first, last = (bisect.bisect_left(breaks, position) + 1 for position in (keyword.start(), end))
        yield Loop(first, last, keyword[1] == "for" and _is_counted(code[keyword.end() : body]))


def _is_counted(header: str) -> bool:
    parts = header.split(";")
    if len(parts) != 3:
        return True  # over a collection
    tested, stepped = (set(re.findall(r"[A-Za-z_]\w*", part)) for part in parts[1:])
    return bool(tested & stepped) and bool(re.search(r"\+\+|--", parts[2]))


def _statement_end(code: str, position: int, known: dict[int, int]) -> int:
    while mark := re.compile(r"[({;]").search(code, position):
        if position in known:
            return known[position]
        position = mark.end() if mark[0] == ";" else closing(code, mark.start())
        if mark[0] != "(" and not re.compile(r"\s*else\b").match(code, position):
            break
    return position


def top_level(code: str) -> str:
    """The code with all that lies within brackets blanked, and every position kept."""
    parts, position = [], 0
    while opening := re.compile(r"[({\[]").search(code, position):
        end = max(closing(code, opening.start()) - 1, opening.end())
        parts += [code[position : opening.end()], " " * (end - opening.end())]
        position = end
    return "".join(parts) + code[position:]


def closing(code: str, opening: int) -> int:
    """The position just past the bracket that closes the first one from `opening` on."""
    first = _BRACKET.search(code, opening)
    return _closings(code).get(first.start(), len(code)) if first else len(code)


@functools.lru_cache(4)
def _closings(code: str) -> dict[int, int]:
    found, open_ones = {}, []
    for bracket in _BRACKET.finditer(code):
        if bracket[0] in "({[":
            open_ones.append(bracket.start())
        elif open_ones:
            found[open_ones.pop()] = bracket.end()
    return found
