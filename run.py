"""Run banrye from a clone, setting up `.venv` the first time. Needs only Python 3.10 or later.

python run.py check rudolph examples/rudolph/wrong.py    any banrye command
python run.py test                                       the tests
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra):
    lock = ROOT / "requirements.lock"
    wanted = hashlib.sha256(lock.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{extra or 'base'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv (only once)...", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    target = f".[{extra}]" if extra else "."
    install = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-c", lock.name, "-e", target]
    subprocess.run(install, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)
    stamp.write_text(wanted)


def main(arguments):
    command = arguments[0] if arguments else ""
    try:
        set_up({"test": "dev", "web": "web"}.get(command))
    except subprocess.CalledProcessError:
        print("Set-up failed: see the message above.", file=sys.stderr)
        return 2
    # Ctrl-C is the child's to answer. A handler, unlike SIG_IGN, is not inherited.
    signal.signal(signal.SIGINT, lambda *_: None)
    if command == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "banrye", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
