"""A problem package in the Kattis format, which works where banrye is not installed."""

import io
import json
import re
import uuid
import zipfile
from collections.abc import Sequence
from pathlib import Path

from banrye.app.exchange.selection import Named
from banrye.app.exchange.writing import Files, oj_files
from banrye.core.problem import Problem

SOURCE = Path(__file__).parents[2]

_START = """import os
import sys

if sys.version_info < (3, 10):  # problemtools runs Python with PyPy, which may be too old for these rules
    os.execvp("python3", ["python3", __file__])
sys.path.insert(0, os.path.join(os.path.dirname(os.path.abspath(__file__)), "rules.zip"))
import rules
from banrye.author.building import problem_in

PROBLEM = problem_in(rules)

"""
_SOLUTION = _START + "print(PROBLEM.read(sys.stdin.read()).answer)\n"
_VALIDATOR = (
    _START
    + """text = sys.stdin.buffer.read().decode()
if PROBLEM.read(text).input != text:
    sys.exit("the spacing is not exact")
sys.exit(42)
"""
)
_STATEMENT = """\\problemname{{{title}}}

The statement is at \\url{{{url}}}.
"""


def kattis_files(problem: Problem, tests: Sequence[Named], folder: Path) -> Files:
    settings = {"name": problem.title.en, "uuid": str(uuid.uuid5(uuid.NAMESPACE_URL, problem.url))}
    title = re.sub(r"[^\w ',.:!?()-]|_", " ", problem.title.en)
    files = {
        folder / "problem.yaml": "".join(f"{key}: {json.dumps(value)}\n" for key, value in settings.items()).encode(),
        folder / "problem_statement" / "problem.en.tex": _STATEMENT.format(title=title, url=problem.url).encode(),
    }
    files |= oj_files([each for each in tests if each.is_sample], folder / "data" / "sample", ".ans")
    files |= oj_files([each for each in tests if not each.is_sample], folder / "data" / "secret", ".ans")
    rules = _zipped_rules(problem)
    for place, script in {"submissions/accepted/reference": _SOLUTION, "input_validators/validate": _VALIDATOR}.items():
        files[folder / place / "main.py"] = script.encode()
        files[folder / place / "rules.zip"] = rules
    return files


def _zipped_rules(problem: Problem) -> bytes:
    """The problem's modules and the few that they may import. The same rules give the same bytes."""
    shared = [file for part in ("core", "author") for file in sorted((SOURCE / part).rglob("*.py"))]
    modules = {f"banrye/{file.relative_to(SOURCE).as_posix()}": file.read_bytes() for file in shared}
    assert problem.file
    modules |= {"banrye/__init__.py": b"", "rules.py": problem.file.read_bytes()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, code in modules.items():
            archive.writestr(zipfile.ZipInfo(name), code)
    return packed.getvalue()
