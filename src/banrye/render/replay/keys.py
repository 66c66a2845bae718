"""Key presses from the terminal itself, since stdin may have carried the case."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# An escape sequence, a Windows key with its prefix, or one character.
KEY = re.compile("\x1b[\\[O][0-9;]*[A-Za-z~]|[\x00\xe0].|.", re.DOTALL)
ESCAPED = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"}
NUMBERED = {"1~": "home", "7~": "home", "4~": "end", "8~": "end", "5~": "up", "6~": "down"}
WINDOWS = {"H": "up", "P": "down", "M": "right", "K": "left", "G": "home", "O": "end", "I": "up", "Q": "down"}
PLAIN = {" ": "right", "\r": "right", "\n": "right", "\x1b": "q", "\x03": "q", "\x04": "q", "ㅂ": "q", "ㅇ": "d"}
WAIT = 0.25  # seconds; an empty read lets the player notice a resized window


def key_names(typed: str) -> list[str]:
    """Keys held down or pasted arrive several at once. With a Hangul layout on, the Q and D keys give ㅂ and ㅇ."""
    return [_name(key) for key in KEY.findall(typed)]


def _name(key: str) -> str:
    if len(key) == 1:
        return PLAIN.get(key, key.lower())
    if key[0] == "\x1b":
        return NUMBERED.get(key[2:]) or ESCAPED.get(key[-1], "")
    return WINDOWS.get(key[1], "")


if sys.platform == "win32":
    import msvcrt

    def has_keyboard() -> bool:
        return True

    @contextmanager
    def keyboard() -> Iterator[Callable[[], list[str]]]:
        def read() -> list[str]:
            key = msvcrt.getwch()
            return key_names(key + msvcrt.getwch() if key in "\x00\xe0" else key)

        yield read

else:
    import select
    import termios
    import tty

    def has_keyboard() -> bool:
        try:
            os.close(os.open("/dev/tty", os.O_RDONLY))
        except OSError:
            return False
        return True

    @contextmanager
    def keyboard() -> Iterator[Callable[[], list[str]]]:
        with open("/dev/tty", "rb", buffering=0) as terminal:

            def read() -> list[str]:
                if not select.select([terminal], [], [], WAIT)[0]:
                    return []
                return key_names(terminal.read(4096).decode(errors="replace")) or ["q"]  # nothing: it was closed

            before = termios.tcgetattr(terminal)
            try:
                tty.setcbreak(terminal.fileno())
                yield read
            finally:
                termios.tcsetattr(terminal, termios.TCSADRAIN, before)
