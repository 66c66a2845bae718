"""This banrye beside another, as commands, on a third of the held-out people's last wrong files. Needs a quiet machine.

python -m bench.compare SUBMISSIONS_DIR PATH_TO_THE_OTHER_BANRYE

The two take turns, each with a build cache of its own that one untimed file in each language has warmed.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from bench.corpus import HELD_OUT, last_of_each, read_index, some_of_each_language
from bench.page import publish, ratio, table
from bench.submissions import RAW

STRIDE = 3


def check(command, cache, problem, file):
    """The counterexample is saved as it reaches the screen, before the rest of the report."""
    with tempfile.TemporaryDirectory() as folder:
        began, environment = time.time(), {**os.environ, "BANRYE_CACHE": cache}
        words, saved = [*command, "check", problem, file, "--json"], Path(folder, "counterexample.txt")
        done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, check=False)
        ended = time.time()
        shown = saved.stat().st_mtime if saved.exists() else ended
    report = json.loads(done.stdout or "{}")
    return {
        "shown": shown - began,
        "seconds": ended - began,
        "caught": done.returncode == 1,
        "named": report.get("mistakes", []),
        "explained": report.get("mistakes") or report.get("suspects"),
        "values": len((report.get("counterexample") or {"input": ""})["input"].split()),
    }


def figures(rows):
    yield from (ratio(sum(bool(row[key]) for row in rows), len(rows)) for key in ("caught", "named", "explained"))
    yield median(row["values"] for row in rows if row["values"])
    yield from (f"{median(row[key] for row in rows):.2f} s" for key in ("shown", "seconds"))


def main(folder, other):
    commands = {"this": [sys.executable, "-m", "banrye"], "other": [other]}
    shared = {row["name"] for row in json.loads(subprocess.check_output([other, "list", "--json"]))}
    wrong = [s for s in read_index(folder) if s.problem in shared and s.verdict == "wrong"]
    results = {}
    with tempfile.TemporaryDirectory() as caches:

        def both(submission):
            order = sorted(commands, reverse=len(results) % 2)
            return {n: check(commands[n], f"{caches}/{n}", submission.problem, folder / submission.file) for n in order}

        for submission in some_of_each_language([s for s in wrong if s.half != HELD_OUT and s.problem == "bread"], 1):
            both(submission)
        for submission in last_of_each(s for s in wrong if s.half == HELD_OUT)[::STRIDE]:
            results[submission.file] = both(submission)
            print(submission.file, results[submission.file], flush=True)
    RAW.mkdir(exist_ok=True)
    (RAW / "compare.json").write_text(json.dumps(results))
    header = [
        "",
        "Caught",
        "Mistake named",
        "Mistake or suspect",
        "Median values",
        "To the counterexample",
        "To the end",
    ]
    rows = [(name, *figures([row[name] for row in results.values()])) for name in commands]
    publish("compare", table(header, rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), sys.argv[2])
