"""How fast this machine is, beside the judge's."""

import time
from collections.abc import Callable

# What each workload would take on the judge. `python -m bench.calibrate` fits these to the judge's recorded times.
# Its tests are unknown, so the fits spread widely. These are their lower quartiles, which favour the user.
INTERPRETED_SECONDS = 0.020
NATIVE_SECONDS = 0.0175
FASTEST, SLOWEST = 4.0, 0.1  # beyond these a reading is more likely wrong than true


def interpreted() -> None:
    """It runs on the Python that runs a solution, so a newer and faster one is allowed for too."""
    board, seen = [[0] * 50 for _ in range(50)], {}
    for step in range(60_000):
        row, column = step * 7 % 50, step * 11 % 50
        board[row][column] += 1
        seen[row, column] = step


def native() -> None:
    """Compiled loops, which take the same time under any Python."""
    sorted(bytes(range(256)) * 400)
    pow(3, 1 << 1500, (1 << 1500) + 1)


def seconds_of(workload: Callable[[], None]) -> float:
    """The middle of three tries, in CPU time: a core that is shared slows the workload as it slows the program."""
    times = []
    for _ in range(3):
        began = time.thread_time()
        workload()
        times.append(time.thread_time() - began)
    return sorted(times)[1]


def pace(language: str) -> float:
    """The judge's seconds for each second here."""
    workload, there = (interpreted, INTERPRETED_SECONDS) if language == "python" else (native, NATIVE_SECONDS)
    here = seconds_of(workload)
    return min(max(there / here, SLOWEST), FASTEST) if here else 1.0  # Windows counts CPU time in steps of 16 ms
