"""The data files that a C, C++ or Java source names."""

import re

from banrye.languages.reading import code_only, not_code
from banrye.languages.splices import spliced
from banrye.process.recipe import Source

_DATA_FILE = re.compile(r'"([^"%\n]*\.(?:txt|inp?|out|dat|ans))"', re.IGNORECASE)
_OPENS = re.compile(r"\b(?:fopen|[io]?fstream|open|File\w*|Paths?|PrintStream|PrintWriter)\b")
_WRITES = re.compile(r'ofstream|ios::out|"[wa][bt+]*"|Writer|OutputStream|PrintStream|setOut|\bwrite')
_READS = re.compile(r'ifstream|ios::in|"r[bt+]*"|Reader|InputStream|Scanner|setIn|\bread')


def redirect_files(source: Source, supplied: bool = True, folder: str = "") -> tuple[str, list[str]]:
    """Point literals such as "C:\\ps\\input.txt" at the case or, unless `supplied`, at a file in the scratch `folder`.

    Also gives the names that were replaced.
    """
    text, language = source.text, source.language
    if source.draft and not redirect_files(source._replace(text=source.drafted, drafted=""))[1]:
        return text, []
    code = code_only(text, language)
    names, written, changes = [], set(), []
    for literal in not_code(text, language) if _OPENS.search(code) else ():
        if not (path := _DATA_FILE.fullmatch(literal.text)):
            continue
        before = code[max(code.rfind(mark, 0, literal.start) for mark in ";{}") + 1 : literal.start]
        if "freopen" in before or "#" in before.rpartition("\n")[2].replace("#define", ""):
            continue
        names.append(path[1].replace("\\\\", "\\"))
        name = folder + re.sub(r"[^A-Za-z0-9.]", "_", re.split(r"[\\/]", path[1])[-1])
        statement = before + text[literal.end :].partition(";")[0]
        writes = _WRITES.search(statement) or (not _READS.search(statement) and re.search("out|ans", name.lower()))
        if writes or name not in written:
            written.update([name] if writes else [])
            joined = "/" if before.rstrip().endswith("+") and path[1].startswith(("/", "\\")) else ""
            name = joined + (name if writes or not supplied else "../stdin")
        changes.append(literal._replace(text=f'"{name}"'))
    return spliced(text, changes), names
