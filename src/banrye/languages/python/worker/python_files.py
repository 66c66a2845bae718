"""Gives a Python solution the case when it opens input.txt, and keeps what it writes in the scratch folder."""

from __future__ import annotations

import builtins
import io
import os
import sys
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

OPENS_FOR_CALLER = ("pathlib", "codecs", "fileinput")
DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}


class Files:
    def __init__(self, path: str, note: Callable[..., None]) -> None:
        self._path = path
        self._note = note
        self._folder = os.getcwd()
        self._real_open: Any = builtins.open
        self._opened: list[Any] = []
        vars(builtins)["open"] = vars(io)["open"] = self._open

    def _open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        caller = sys._getframe(1)
        library = caller.f_globals.get("__name__", "").partition(".")[0]
        if not isinstance(file, int) and (caller.f_code.co_filename == self._path or library in OPENS_FOR_CALLER):
            file = self._redirect(os.fsdecode(file), mode)
        opened = self._real_open(file, mode, *more, **named)
        self._opened.append(ref(opened))
        return opened

    def _redirect(self, name: str, mode: str) -> str | int:
        if name in DEVICES:
            return os.dup(DEVICES[name])
        if name in sys.argv or name == os.devnull or name.startswith(("/dev/", "/proc/", sys.prefix, sys.base_prefix)):
            return name
        last_part = name.replace("\\", "/").rpartition("/")[2]
        local = os.path.join(self._folder, "".join(char if char.isprintable() else "_" for char in last_part))
        if os.path.exists(local):
            return local
        self._note("file", name)
        return os.path.join(self._folder, "..", "stdin") if "r" in mode else local

    def flush(self, streams: list[Any]) -> None:
        for stream in streams + [each() for each in self._opened]:
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):  # gone or closed already
                continue

    def close_all(self) -> None:
        """Collected late, an old `open(0)` would close a later case's input."""
        while self._opened:
            try:
                self._opened.pop()().close()
            except (AttributeError, OSError, ValueError):
                continue
