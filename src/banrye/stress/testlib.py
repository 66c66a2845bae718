"""Finding testlib.h, which banrye does not ship."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from banrye.core.text import Text

NOT_FOUND = re.compile(r"testlib\.h'?:? (No such file|file not found)")
ADVICE = Text(
    ko="testlib.h 파일이 필요한데 찾지 못했습니다. 이 파일이 있는 폴더나 그 상위 폴더에 넣어 주세요. "
    "testcase-ac 저장소의 third_party/testlib 폴더나 https://github.com/MikeMirzayanov/testlib 에 있습니다.",
    en="it needs testlib.h, which was not found. Put that header in this file's folder or in one above it. "
    "testcase-ac keeps it in third_party/testlib, and its home is https://github.com/MikeMirzayanov/testlib",
)
_UNOPTIMISED = '#pragma GCC push_options\n#pragma GCC optimize("O0")\n#include "{}"\n#pragma GCC pop_options\n'


def find_testlib(source: Path) -> Path | None:
    """In or above the source's folder or the current one, or where a clone of testcase-ac keeps it."""
    above = [*source.resolve().parents, Path.cwd(), *Path.cwd().parents]
    places = (folder / name for folder in above for name in ("testlib.h", "third_party/testlib/testlib.h"))
    return next(filter(os.path.isfile, places), None)


@contextmanager
def include_dirs(source: Path) -> Iterator[list[Path]]:
    """For the length of a build. Optimising testlib itself would double the wait, and most cases are tiny."""
    if not (header := find_testlib(source)):
        yield []
        return
    with tempfile.TemporaryDirectory(prefix="banrye-") as folder:
        Path(folder, "testlib.h").write_text(_UNOPTIMISED.format(header.as_posix()), "utf-8")
        yield [Path(folder)]
