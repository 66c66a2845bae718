"""What a `Run` says beyond its status and output."""

import sys

import pytest

from banrye.core.program import Limits


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("pass", 0),
        ("raise SystemExit(43)", 43),
        ("raise ValueError('exit code 43')", None),
        ("while True: pass", None),
        pytest.param("import os; os.abort()", None, marks=pytest.mark.skipif(sys.platform == "win32", reason="signal")),
    ],
)
def test_only_a_chosen_exit_has_a_code(build, source, code):
    program = build("python", source)
    with program.session() as session:
        assert [run("", Limits(0.2)).exit_code for run in (session.run, program.run_fresh)] == [code, code]


def test_stderr_is_kept_by_its_start_and_end(build):
    with build("python", "import sys; sys.stderr.write('a' + '-' * int(input()) + 'z')").session() as session:
        long, short = (session.run(n, Limits(5)).stderr for n in ("3000000", "1"))
    assert (short, long[0], long[-1]) == ("a-z", "a", "z")
    assert len(long) < 5000


def test_a_helper_may_open_files(build):
    source = "print(open('input.txt').read())"
    assert build("python", source).run_fresh("1", Limits(5)).rejection is None
    assert "input.txt" in build("python", source, site="codetree").run_fresh("1", Limits(5)).rejection.why.en


def test_peak_memory_is_the_programs_own_and_not_ours(build):
    ours = b"x" * (150 << 20)
    program = build("python", "import time; held = b'x' * (int(input()) << 20); time.sleep(0.3)")
    small, large = (program.run_fresh(megabytes, Limits(5)).memory >> 20 for megabytes in ("1", "100"))
    assert small < 50 < 100 <= large < len(ours) >> 20
