"""This banrye beside another, as commands, on each held-out person's last wrong submission. Needs a quiet machine.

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


def check(command, cache, problem, file):
    with tempfile.TemporaryDirectory() as folder:
        began, environment = time.perf_counter(), {**os.environ, "BANRYE_CACHE": cache}
        words = [*command, "check", problem, file, "--json"]
        done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, check=False)
    report = json.loads(done.stdout or "{}")
    return {
        "seconds": time.perf_counter() - began,
        "caught": done.returncode == 1,
        "named": report.get("mistakes", []),
        "explained": report.get("mistakes") or report.get("suspects"),
        "values": len((report.get("counterexample") or {"input": ""})["input"].split()),
    }


def figures(rows):
    yield from (ratio(sum(bool(row[key]) for row in rows), len(rows)) for key in ("caught", "named", "explained"))
    yield median(row["values"] for row in rows if row["values"])
    yield f"{median(row['seconds'] for row in rows):.2f} s"
    yield f"{sum(row['seconds'] for row in rows):.0f} s"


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
        for submission in last_of_each(s for s in wrong if s.half == HELD_OUT):
            results[submission.file] = both(submission)
            print(submission.file, results[submission.file], flush=True)
    RAW.mkdir(exist_ok=True)
    (RAW / "compare.json").write_text(json.dumps(results))
    header = ["", "Caught", "Mistake named", "Mistake or suspect", "Median values", "Median time", "Total time"]
    rows = [(name, *figures([row[name] for row in results.values()])) for name in commands]
    publish("compare", table(header, rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), sys.argv[2])
