"""A program's temporary folder and processes, which must go even if banrye itself is killed."""

import contextlib
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import IO

from banrye.core.program import Stopped
from banrye.process.tree import ProcessTree, kill_marked

# Each line lists the live process groups. The pipe closes however banrye ends, even by SIGKILL.
_GUARD = """while read -r line; do live=$line; done
for group in $live; do kill -9 "-$group"; done
rm -rf "$1" || { sleep 1; rm -rf "$1"; }"""
_MARK = "BANRYE_SCRATCH"


class Scratch:
    def __init__(self, parent: Path | None = None, prefix: str = "") -> None:
        self.folder = Path(tempfile.mkdtemp(prefix=prefix or f"banrye-{os.getpid()}-", dir=parent))
        self.closed = False
        self._trees: set[ProcessTree] = set()
        self._lock = threading.Lock()
        self._numbers = itertools.count()
        self._guard: subprocess.Popen[bytes] | None = None
        if sys.platform == "win32":
            _remove_abandoned(self.folder.parent)  # a Job Object ends the processes, but nothing removes the files
        else:
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", _GUARD, "banrye-guard", self.folder],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def new_folder(self) -> Path:
        with self._lock:
            if self.closed:
                raise Stopped
            folder = self.folder / str(next(self._numbers))
            folder.mkdir()
            return folder

    def start(
        self,
        command: list[str] | str,
        cwd: Path,
        environment: dict[str, str],
        streams: tuple[IO[bytes] | int, IO[bytes] | int, IO[bytes] | int],
        spawns: bool = False,
    ) -> ProcessTree:
        with self._lock:
            if self.closed:
                raise Stopped
            tree = ProcessTree(command, cwd, {**environment, _MARK: str(self.folder)}, streams, spawns)
            self._trees.add(tree)
            self._tell_guard()
            return tree

    def end(self, tree: ProcessTree) -> None:
        tree.kill()
        tree.process.wait()
        with self._lock:
            self._trees.discard(tree)
            if not self.closed:
                self._tell_guard()

    def _tell_guard(self) -> None:
        if self._guard and self._guard.stdin:
            with contextlib.suppress(OSError):
                self._guard.stdin.write(" ".join(str(tree.process.pid) for tree in self._trees).encode() + b"\n")

    def close(self, strays: bool = False) -> None:
        """With `strays`, also look for descendants that left their process group."""
        with self._lock:
            if self.closed:
                return
            self.closed = True
            trees = list(self._trees)
        for tree in trees:
            self.end(tree)
        if strays:
            kill_marked(_MARK, str(self.folder))
        remove(self.folder)
        if self._guard and self._guard.stdin:
            self._guard.kill()
            self._guard.stdin.close()
            self._guard.wait()


def remove(folder: Path) -> None:
    """Remove a folder, trying again while a run that was just cut off still holds its files."""
    for pause in (0.005, 0.02, 0.1, 0.3, 1.0, 0.0):
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        time.sleep(pause)


def _remove_abandoned(parent: Path) -> None:
    import psutil

    for folder in parent.glob("banrye-*-*"):
        owner = folder.name.split("-")[1]
        if owner.isdecimal() and not psutil.pid_exists(int(owner)) and (folder / "0" / "report").is_file():
            shutil.rmtree(folder, ignore_errors=True)
