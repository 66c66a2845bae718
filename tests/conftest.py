import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def examples():
    return Path(__file__).parent.parent / "examples"


@pytest.fixture
def cli(tmp_path):
    """Run `banrye` as a user would, in an empty folder."""

    def run(*arguments, stdin=b"", **environment):
        done = subprocess.run(
            [sys.executable, "-m", "banrye", *map(str, arguments)],
            input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            capture_output=True,
            cwd=tmp_path,
            env={**os.environ, "BANRYE_LANG": "en", "COLUMNS": "100", "PYTHONIOENCODING": "utf-8", **environment},
            timeout=120,
        )
        encoding = environment.get("PYTHONIOENCODING", "utf-8")
        done.stdout, done.stderr = (
            stream.decode(encoding).replace("\r\n", "\n") for stream in (done.stdout, done.stderr)
        )
        assert "Traceback" not in done.stderr
        return done

    return run
