import threading
from pathlib import Path

import pytest

NAIVE = Path(__file__).parent.parent / "naive" / "rudolph.py"


@pytest.fixture(scope="module")
def server():
    pytest.importorskip("uvicorn")
    from banrye.web.server import Server

    server = Server(0, "en")
    thread = threading.Thread(target=server.run)
    thread.start()
    yield server
    server.stop()
    thread.join()


@pytest.fixture
def self_push():
    """A solution to rudolph in which a santa who lands pushes himself if he is back where he stood."""
    source = NAIVE.read_text("utf-8") + "\n\nimport sys\n\nprint(solve(sys.stdin.read()))\n"
    bump = "collide(santa, -chosen[0], -chosen[1], d)"
    assert bump in source
    return source.replace(bump, "score[santa[0]] -= d == 1; " + bump.replace("d)", "max(d, 2))"))


@pytest.fixture
def sleeper(tmp_path):
    """A solution that never ends, and the folder in which each of its processes leaves its id."""
    return f"import os, time\nos.mkdir({str(tmp_path)!r} + '/' + str(os.getpid()))\ntime.sleep(600)\n", tmp_path
