"""The little that the runner must read in C, C++, Java and JavaScript sources, without a parser for each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from banrye.core.program import CompileError

_NOT_CODE = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|\"\"\".*?\"\"\"|"(?:\\.|[^"\\\n])*"|(?<![0-9])'(?:\\.|[^'\\\n])*'|`[^`]*`""",
    re.DOTALL,
)
_DATA_FILE = re.compile(r'"([^"%\n]*\.(?:txt|inp?|out|dat|ans))"', re.IGNORECASE)
_OPENS = re.compile(r"\b(?:fopen|[io]?fstream|open|File\w*|Paths?|PrintStream|PrintWriter)\b")
_WRITES = re.compile(r'ofstream|ios::out|"[wa][bt+]*"|Writer|OutputStream|PrintStream|setOut|\bwrite')
_READS = re.compile(r'ifstream|ios::in|"r[bt+]*"|Reader|InputStream|Scanner|setIn|\bread')
_MESSAGE_LINES = 30


def code_only(text: str) -> str:
    """The text with comments and literals blanked, and every position kept."""
    return _NOT_CODE.sub(lambda match: re.sub(r"[^\n]", " ", match[0]), text)


def redirect_files(text: str) -> tuple[str, list[str]]:
    """Point literals such as "C:\\ps\\input.txt" at the case. Also gives the names that were replaced."""
    code = code_only(text)
    if not _OPENS.search(code):
        return text, []
    names = []

    def replace(literal: re.Match[str]) -> str:
        path = _DATA_FILE.fullmatch(literal[0])
        start = max(code.rfind(mark, 0, literal.start()) for mark in ";{}") + 1
        before = code[start : literal.start()]
        if not path or "freopen" in before or "#" in before.rpartition("\n")[2].replace("#define", ""):
            return literal[0]
        names.append(path[1].replace("\\\\", "\\"))
        name = re.sub(r"[^A-Za-z0-9.]", "_", re.split(r"[\\/]", path[1])[-1])
        statement = before + text[literal.end() :].partition(";")[0]
        writes = _WRITES.search(statement) or (not _READS.search(statement) and re.search("out|ans", name.lower()))
        if not writes and f'"{name}"' in written:
            return f'"{name}"'
        written.update([f'"{name}"'] if writes else [])
        joined = "/" if before.rstrip().endswith("+") and path[1].startswith(("/", "\\")) else ""
        return f'"{joined}{name if writes else "../stdin"}"'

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
    loops = list(_loops(code_only(text)))
    around = [
        loop
        for lines in reversed(levels)
        for loop in reversed(loops)
        if loop.first <= min(lines) and max(lines) <= loop.last
    ]
    if around:
        return min(around, key=lambda loop: loop.counted).first
    return min(levels[-1]) if levels else None


def _loops(code: str) -> Iterator[Loop]:
    for keyword in re.finditer(r"\b(for|while)\s*(?=\()|\bdo\b", code):
        body = closing(code, keyword.end()) if keyword[1] else keyword.end()
        end = _statement_end(code, body)
        if not keyword[1]:
            end = _statement_end(code, end)  # the `while (...);` that closes a `do`
        first, last = (code.count("\n", 0, position) + 1 for position in (keyword.start(), end))
        yield Loop(first, last, keyword[1] == "for" and _is_counted(code[keyword.end() : body]))


def _is_counted(header: str) -> bool:
    parts = header.split(";")
    if len(parts) != 3:
        return True  # over a collection
    tested, stepped = (set(re.findall(r"[A-Za-z_]\w*", part)) for part in parts[1:])
    return bool(tested & stepped) and bool(re.search(r"\+\+|--", parts[2]))


def _statement_end(code: str, position: int) -> int:
    while mark := re.compile(r"[({;]").search(code, position):
        position = mark.end() if mark[0] == ";" else closing(code, mark.start())
        if mark[0] != "(" and not re.compile(r"\s*else\b").match(code, position):
            break
    return position


def closing(code: str, opening: int) -> int:
    """The position just past the bracket that closes the one at `opening`."""
    depth = 0
    for bracket in re.compile(r"[(){}\[\]]").finditer(code, opening):
        depth += 1 if bracket[0] in "({[" else -1
        if depth == 0:
            return bracket.end()
    return len(code)
