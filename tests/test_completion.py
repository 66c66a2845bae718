"""Presses Tab in a real bash."""

import os
import re
import select
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPTS = str(Path(sys.executable).parent)
TYPED = {
    "banrye stre": "banrye stress",
    "banrye check rudo": "banrye check rudolph",
    "banrye check rudolph my_sol": "banrye check rudolph my_solution.py",
    "banrye stress my_solution.py --aga": "banrye stress my_solution.py --against",
    "banrye export rudolph --format kat": "banrye export rudolph --format kattis",
}


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs a recent bash and a pty")
@pytest.mark.skipif(not shutil.which("banrye", path=SCRIPTS), reason="needs the installed command")
def test_tab_completes_commands_problems_options_and_files(tmp_path):
    (tmp_path / "my_solution.py").touch()
    keyboard, terminal = os.openpty()
    environment = {"PATH": SCRIPTS + os.pathsep + os.environ["PATH"], "HOME": str(tmp_path), "TERM": "dumb"}
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    shell = subprocess.Popen(["bash", "--norc", "-i"], cwd=tmp_path, env=environment, start_new_session=True, **streams)
    try:
        # Ctrl-A goes back to the start of the completed line, to echo it into a file.
        lines = "".join(f"{typed}\t\x01echo >>lines \n" for typed in TYPED)
        os.write(keyboard, b'eval "$(banrye --show-completion)"; echo ready $((6*7))\n')
        wait_for(keyboard, "ready 42")
        os.write(keyboard, f"{lines}echo done $((6*7))\n".encode())
        wait_for(keyboard, "done 42")
    finally:
        shell.kill()
        shell.wait()
        os.close(keyboard)
        os.close(terminal)
    assert (tmp_path / "lines").read_text().splitlines() == list(TYPED.values())


def wait_for(keyboard, words):
    shown = ""
    while not re.search(words + r"\s.*[$#] $", shown, re.DOTALL):
        assert select.select([keyboard], [], [], 60)[0], shown
        shown += os.read(keyboard, 4096).decode(errors="replace")
