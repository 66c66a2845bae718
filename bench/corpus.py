"""A folder of real judged submissions: `index.tsv`, and `<problem>/<verdict>/<owner>__<commit>.<ext>`."""

import csv
import zlib
from pathlib import Path
from typing import NamedTuple

TUNING, HELD_OUT = 0, 1
FOUNDING = ("bread", "rudolph")


class Submission(NamedTuple):
    problem: str
    verdict: str
    language: str
    owner: str
    date: str
    file: str  # relative to the folder

    @property
    def half(self):
        """People are split, not files, so that nobody's code is both tuned on and reported on."""
        return zlib.crc32(self.owner.encode()) % 2


def read_index(folder: Path):
    """Oldest first for each author."""
    with (folder / "index.tsv").open(encoding="utf-8") as file:
        return [Submission(**row) for row in csv.DictReader(file, delimiter="\t")]


def last_of_each(submissions):
    return list({(submission.problem, submission.owner): submission for submission in submissions}.values())


def accepted_after(index, wrong):
    """The same person's next accepted submission in the same language, if any."""
    later = index[index.index(wrong) + 1 :]
    return next((s for s in later if s[:4] == (wrong.problem, "passed", wrong.language, wrong.owner)), None)
