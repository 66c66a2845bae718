"""How often `check` finds the problem of an accepted file by itself, with the path hidden.

python -m bench.detect SUBMISSIONS_DIR --files 60 --lacking 30
"""

import argparse
import random
import shutil
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from banrye.app.check import Source
from banrye.app.detect import detect
from banrye.core.errors import BanryeError
from banrye.problems.catalogue import entries
from bench.corpus import HELD_OUT, last_of_each, read_index


def found_for(file: Path):
    with tempfile.TemporaryDirectory() as folder:
        hidden = Path(folder, "work", "Solution.java" if file.suffix == ".java" else f"solution{file.suffix}")
        hidden.parent.mkdir()
        shutil.copyfile(file, hidden)
        try:
            problem, _ = detect(Source(hidden))
        except BanryeError:
            return None
        return {problem.name, problem.slug}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--files", type=int, default=60, help="of problems that are built in")
    parser.add_argument("--lacking", type=int, default=30, help="of other problems, none of which may be given one")
    parser.add_argument("--half", type=int, choices=(0, 1), default=HELD_OUT)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    ours = {name for entry in entries() for name in (entry.name, entry.slug)}
    files = last_of_each(s for s in read_index(options.folder) if s.verdict == "passed" and s.half == options.half)
    random.Random(options.seed).shuffle(files)
    for label, have, most in (("built in", True, options.files), ("lacking", False, options.lacking)):
        outcomes, seconds = Counter(), []
        chosen = [submission for submission in files if (submission.problem in ours) == have][:most]
        for submission in chosen:
            began = time.perf_counter()
            found = found_for(options.folder / submission.file)
            seconds.append(time.perf_counter() - began)
            outcome = "asked" if not found else "right" if submission.problem in found else "WRONG"
            outcomes[outcome] += 1
            if outcome != ("right" if have else "asked"):
                print(outcome, submission.file, *sorted(found or ()), flush=True)
        if chosen:
            languages = dict(Counter(submission.language for submission in chosen))
            print(f"{label}: {dict(outcomes)} of {languages}, median {statistics.median(seconds):.2f} s", flush=True)


if __name__ == "__main__":
    main()
