"""The progress line."""

import sys
import threading
import time
from collections.abc import Callable

from rich.cells import cell_len


class ProgressLine:
    """Redraws one line of stderr while it is open, if that is a terminal."""

    def __init__(self, status: Callable[[], str]) -> None:
        self.status = status
        self.width = 0
        self.drawing = threading.Lock()
        self.closed = threading.Event()
        self.thread = threading.Thread(target=self.redraw, daemon=True)

    def __enter__(self) -> "ProgressLine":
        if sys.stderr.isatty():
            self.thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closed.set()
        self.around(lambda: None)

    def redraw(self) -> None:
        began = time.monotonic()
        while not self.closed.wait(0.1):
            with self.drawing:
                if not self.closed.is_set():
                    self.draw(f"{self.status()} · {time.monotonic() - began:.1f}s")

    def draw(self, line: str) -> None:
        # Spaces, not an escape code, so that an old Windows console copes.
        sys.stderr.write(f"\r{line}{' ' * (self.width - cell_len(line))}\r")
        sys.stderr.flush()
        self.width = cell_len(line)

    def around(self, show: Callable[[], None]) -> None:
        """Wipe the line, and keep it away while `show` prints."""
        with self.drawing:
            if self.width:
                self.draw("")
            show()
