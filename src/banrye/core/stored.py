"""Tests, and the file of small ones that a problem ships. `banrye store` finds them ahead of time."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

UNKNOWN = "\0"  # in place of an answer, on an input that is run only for crashes and cost


class Test(NamedTuple):
    """A valid input outside every grey zone, with its right answer."""

    input: str
    answer: str

    @property
    def answered(self) -> bool:
        return self.answer != UNKNOWN


class Stored(NamedTuple):
    """A small case, with what is known to happen in it."""

    test: Test
    situations: frozenset[str]
    wrong: dict[str, str]  # the outcome of each mistake that does not give a right answer


def read_stored(file: Path) -> list[Stored]:
    return [
        Stored(
            Test(row["input"], row["answer"]),
            frozenset(row["situations"].split()),
            {mistake: outcome for outcome, mistakes in row["wrong"].items() for mistake in mistakes.split()},
        )
        for row in map(json.loads, file.read_bytes().splitlines())
    ]


def write_stored(file: Path, cases: Iterable[Stored]) -> None:
    file.parent.mkdir(exist_ok=True)
    file.write_bytes("".join(_row(case) + "\n" for case in cases).encode())


def _row(case: Stored) -> str:
    by_outcome: dict[str, list[str]] = {}
    for mistake in sorted(case.wrong):
        by_outcome.setdefault(case.wrong[mistake], []).append(mistake)
    wrong = {outcome: " ".join(mistakes) for outcome, mistakes in by_outcome.items()}
    row = {**case.test._asdict(), "situations": " ".join(sorted(case.situations)), "wrong": wrong}
    return json.dumps(row, ensure_ascii=False)
