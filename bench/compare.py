"""This banrye beside another, as commands, on a fifth of the held-out people's last wrong files. Needs a quiet machine.

python -m bench.compare SUBMISSIONS_DIR PATH_TO_THE_OTHER_BANRYE

They take turns, each with a build cache of its own that one untimed file in each language has warmed.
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

STRIDE = 5
SUFFIXES = {".py": "Python", ".cpp": "C++", ".java": "Java"}


def check(command, cache, problem, file):
    """The counterexample is saved as it reaches the screen, before the rest of the report."""
    with tempfile.TemporaryDirectory() as folder:
        began, environment = time.time(), {**os.environ, "BANRYE_CACHE": cache}
        words, saved = [*command, problem, file, "--json"], Path(folder, "counterexample.txt")
        done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, check=False)
        ended = time.time()
        shown = saved.stat().st_mtime if saved.exists() else ended
    report = json.loads(done.stdout or "{}")
    return {
        "suffix": file.suffix,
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
    yield f"{median(row['shown'] for row in rows):.2f} s"
    for suffix in SUFFIXES:
        yield f"{median(row['seconds'] for row in rows if row['suffix'] == suffix):.1f} s"


def main(folder, other):
    this = [sys.executable, "-m", "banrye", "check"]
    commands = {"this": this, "this, `--no-fix`": [*this, "--no-fix"], "other": [other, "check"]}
    shared = {row["name"] for row in json.loads(subprocess.check_output([other, "list", "--json"]))}
    wrong = [s for s in read_index(folder) if s.problem in shared and s.verdict == "wrong"]
    results = {}
    with tempfile.TemporaryDirectory() as caches:

        def both(submission):
            found = {}
            for name in sorted(commands, reverse=len(results) % 2):
                cache = f"{caches}/{list(commands).index(name)}"
                found[name] = check(commands[name], cache, submission.problem, folder / submission.file)
            return found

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
        *(f"To the end: {language}" for language in SUFFIXES.values()),
    ]
    rows = [(name, *figures([row[name] for row in results.values()])) for name in commands]
    publish("compare", table(header, rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute(), sys.argv[2])
