import os
import tempfile
import textwrap
import time

import psutil
import pytest

from banrye.core.errors import BanryeError
from banrye.languages import prepare, toolchain

SUFFIX = {"python": "py", "pypy": "py", "cpp": "cpp", "c": "c", "java": "java", "javascript": "js"}


@pytest.fixture(scope="session")
def build_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def scratch(tmp_path, build_cache, monkeypatch):
    """Every test here also shows that its programs left no process and no file."""
    folder = tmp_path / "임시 폴더"
    folder.mkdir()
    monkeypatch.setenv("BANRYE_CACHE", str(build_cache))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    deadline = time.monotonic() + 10
    while (left := _working_in(folder) + os.listdir(folder)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not left


def _working_in(folder):
    return [process for process in psutil.process_iter(["cwd"]) if str(folder) in (process.info["cwd"] or "")]


@pytest.fixture
def build(tmp_path, scratch):
    """Saves a source under a path with Hangul and a space in it, and prepares it."""
    programs = []

    def build(language, source, signature=None, encoding="utf-8", **options):
        try:
            toolchain.find(language)
        except BanryeError:
            pytest.skip(f"no toolchain for {language}")
        path = tmp_path / f"내 풀이.{SUFFIX[language]}"
        path.write_bytes(textwrap.dedent(source).lstrip("\n").encode(encoding))
        programs.append(prepare(path, signature, language=language, **options))
        return programs[-1]

    yield build
    for program in programs:
        program.close()


@pytest.fixture
def each_way():
    """Runs a case twice in one session and once in a fresh process, and gives the run on which all three agree."""
    from banrye.core.program import Limits

    def each_way(program, stdin="", cpu=5, arguments=()):
        with program.session() as session:
            runs = [run(stdin, Limits(cpu), arguments) for run in (session.run, session.run, program.run_fresh)]
        assert len({(run.status, run.output, run.error, run.line) for run in runs}) == 1, runs
        return runs[0]

    return each_way
