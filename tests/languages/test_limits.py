"""No false timeouts, and nothing left behind however banrye ends."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from banrye.core.errors import BanryeError
from banrye.core.program import Limits, Stopped
from banrye.languages import cache, prepare
from banrye.process import case_files, monitor, tree

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses sh or signals")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def printed(scratch):
    return next(filter(None, (path.read_text() for path in scratch.glob("*/*/stdout"))), "")


@posix_only
def test_an_antivirus_that_holds_the_start_causes_no_timeout(build, tmp_path, monkeypatch):
    held = tmp_path / "held-python"
    held.write_text(f'#!/bin/sh\n[ "$1" = -S ] && sleep 2\nexec "{sys.executable}" "$@"\n')
    held.chmod(0o755)
    monkeypatch.setenv("BANRYE_PYTHON", str(held))
    program = build("python", "print(1)")
    with prepare(program.path, command="sleep 2; echo 1") as command, ThreadPoolExecutor() as pool:
        ways = (program.run_fresh, program.session().run, command.run_fresh)
        runs = list(pool.map(lambda run: run("", Limits(0.05)), ways))
    assert [(run.status, run.output) for run in runs] == [("ok", "1\n")] * 3


@posix_only
def test_a_program_that_gets_little_of_the_cpu_is_judged_by_what_it_used(build, scratch):
    """The busy machine is faked by pausing the program for nine tenths of the time."""
    source = "import os, time; print(os.getpid(), flush=True)\nwhile time.process_time() < 0.25: pass"
    program, done = build("python", source), threading.Event()

    def starve():
        process = psutil.Process(int(wait_for(lambda: printed(scratch))))
        while not done.is_set():
            process.suspend()
            time.sleep(0.09)
            process.resume()
            time.sleep(0.01)

    with ThreadPoolExecutor() as pool, program.session() as session:
        pool.submit(starve)
        began = time.monotonic()
        run = session.run("", Limits(0.4))
        done.set()
    assert run.status == "ok"
    assert run.cpu < 0.4 < time.monotonic() - began


@pytest.mark.parametrize("way", ["warm", "fresh"])
def test_closing_from_another_thread_stops_a_run(build, scratch, way):
    program = build("python", "print(1, flush=True)\nwhile True: pass")
    run = program.session().run if way == "warm" else program.run_fresh
    with ThreadPoolExecutor() as pool:
        running = pool.submit(run, "", Limits(60))
        wait_for(lambda: printed(scratch))
        program.close()
        with pytest.raises(Stopped):
            running.result(30)
    with pytest.raises(Stopped):
        run("", Limits(1))


def test_fresh_runs_do_not_mix_across_threads(build):
    program = build("python", "print(input())")
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda n: program.run_fresh(n, Limits(5)).output.strip(), "012345")) == list("012345")


HOST = """
import sys
from pathlib import Path
from banrye.languages import prepare
from banrye.core.program import Limits
with prepare(Path(sys.argv[1])) as program:
    program.session().run("", Limits(60))
"""
PARENT = """
import os, subprocess, sys
child = subprocess.Popen([sys.executable, "-S", "-c", "import time; time.sleep(600)"])
print(os.getpid(), child.pid, flush=True)
while True: pass
"""


@pytest.mark.parametrize("ending", ["kill", pytest.param("ctrl-c", marks=posix_only)])
def test_nothing_outlives_banrye(build, tmp_path, scratch, ending):
    (tmp_path / "parent.py").write_text(PARENT)
    host = subprocess.Popen(
        [sys.executable, "-c", HOST, tmp_path / "parent.py"],
        env={**os.environ, "TMPDIR": str(scratch)},
        stderr=subprocess.DEVNULL,
        preexec_fn=(lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) if ending == "ctrl-c" else None,
    )
    try:
        processes = [psutil.Process(int(pid)) for pid in wait_for(lambda: printed(scratch)).split()]
        host.kill() if ending == "kill" else host.send_signal(signal.SIGINT)
        host.wait(30)
    finally:
        host.kill()
    wait_for(lambda: not any(map(is_alive, processes)))
    if sys.platform == "win32":
        build("python", "").close()  # there, the next start removes what a killed banrye left
    wait_for(lambda: not os.listdir(scratch))


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@posix_only
def test_a_runtime_that_cannot_start_is_not_blamed_on_the_solution(build, tmp_path, monkeypatch):
    broken = tmp_path / "broken-python"
    broken.write_text("#!/bin/sh\necho 'no standard library' >&2\nexit 1\n")
    broken.chmod(0o755)
    monkeypatch.setenv("BANRYE_PYTHON", str(broken))
    with pytest.raises(BanryeError, match="could not start: no standard library"):
        build("python", "print(1)").session().run("", Limits(1))


@pytest.mark.parametrize(
    "waits", ["time.sleep(600)", "while True: time.sleep(0.001)", "import queue; queue.Queue().get()"]
)
def test_a_program_that_only_waits_is_stopped_as_asleep(build, waits):
    program = build("python", f"import time\n{waits}")
    run = program.run_fresh("", Limits(0.9))
    assert (run.status, run.asleep, program.doubt("", run, Limits(0.9))) == ("timeout", True, None)
    assert run.cpu < 0.45


def test_neither_a_nap_nor_a_busy_loop_is_asleep(build):
    program = build("python", "import time; time.sleep(0.3)\nwhile input: pass")
    run = program.run_fresh("", Limits(0.1))
    assert (run.status, run.asleep, program.doubt("", run, Limits(0.1))) == ("timeout", False, None)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells a held process from a sleeping one")
def test_a_program_that_is_kept_off_the_cpu_is_not_blamed(build, monkeypatch):
    monkeypatch.setattr(monitor, "LEAST_SLEEP", 0.1)
    monkeypatch.setattr(monitor, "STARVED_SECONDS", 0.7)
    program = build("python", "import os, signal; os.kill(os.getpid(), signal.SIGSTOP)")
    run = program.run_fresh("", Limits(0.1))
    assert (run.status, run.asleep) == ("timeout", False)
    assert "so busy" in program.doubt("", run, Limits(0.1)).en


# Each of these stops by itself, soon after the cap that it tests.
BROOD = """
import os, time
for _ in range({count}):
    if not os.fork():
        if not os.fork():
            held = b"x" * ({megabytes} << 20)
            time.sleep(5)
        os._exit(0)
    os.wait()
time.sleep(5)
"""


@posix_only
def test_too_many_processes_end_the_run(build, monkeypatch):
    monkeypatch.setattr(tree, "MOST_PROCESSES", 8)
    run = build("python", BROOD.format(count=12, megabytes=0)).run_fresh("", Limits(20))
    assert (run.status, run.exit_code, run.error) == ("crash", None, "it started too many processes")


@posix_only
def test_the_memory_of_orphans_counts(build):
    assert build("python", BROOD.format(count=3, megabytes=40)).run_fresh("", Limits(20, 100 << 20)).status == "memory"


@posix_only
def test_the_system_also_caps_a_program_that_starts_processes(build, monkeypatch):
    import resource

    monkeypatch.setattr(tree, "_SPARE_TASKS", 200)
    program = build("python", "import resource, subprocess; print(resource.getrlimit(resource.RLIMIT_NPROC)[0])")
    ours = resource.getrlimit(resource.RLIMIT_NPROC)[0]
    theirs = int(program.run_fresh("", Limits(5)).output)
    assert 200 < theirs != ours


@pytest.mark.parametrize(
    "litter",
    [
        "pathlib.Path('deep/big').touch(); os.truncate('deep/big', 2 << 20)",
        "for n in range(100): os.mkdir(f'deep/{n}')",
    ],
)
def test_files_in_any_folder_count_as_output(build, monkeypatch, litter):
    monkeypatch.setattr(case_files, "MAX_STDERR", 1 << 20)
    program = build("python", f"import os, pathlib, time; os.mkdir('deep')\n{litter}\ntime.sleep(5)")
    assert program.run_fresh("", Limits(20, output=1000)).status == "output"


BUILDER = """
import sys
from banrye.languages import cache
compiler = [sys.executable, "-S", "-c", "import os, time; print(os.getpid(), flush=True); time.sleep(60)"]
cache.cached("test", sys.executable, [], lambda folder: cache.compile_in(folder, compiler))
"""


@posix_only
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGHUP", "SIGKILL"])
def test_no_build_outlives_banrye(tmp_path, scratch, ending):
    environment = {**os.environ, "TMPDIR": str(scratch), "BANRYE_CACHE": str(tmp_path / "cache")}
    command = [sys.executable, "-c", BUILDER]
    host = subprocess.Popen(command, env=environment, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))
    try:
        compiler = psutil.Process(int(wait_for(lambda: printed(scratch))))
        assert list(tmp_path.glob("cache/builds/test-*"))
        host.send_signal(getattr(signal, ending))
        host.wait(30)
    finally:
        host.kill()
    wait_for(lambda: not is_alive(compiler) and not list(tmp_path.glob("cache/builds/test-*")))


def test_a_compiler_is_held_to_a_memory_cap(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "COMPILER_LIMITS", Limits(20, memory=40 << 20))
    with pytest.raises(BanryeError, match=r"did not finish.*memory"):
        cache.compile_in(tmp_path, [sys.executable, "-c", "import time; held = b'x' * (80 << 20); time.sleep(5)"])
