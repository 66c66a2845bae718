"""An input as lines on stdin."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from banrye.author.layouts.pastes import only
from banrye.author.shapes.base import Misfit
from banrye.author.shapes.bounds import Scope
from banrye.author.shapes.records import Field, Record
from banrye.author.shapes.words import Words
from banrye.core.errors import InvalidInput
from banrye.core.inputs import Case, Pasted
from banrye.core.text import Text, joined, same


class Lines:
    def __init__(self, record: Record) -> None:
        self.record = record

    def read(self, text: str, name: str, scope: Scope) -> Case:
        words = Words(text, name)
        values = self.record.read(words, scope, name)
        words.end_line()
        try:
            case = self.record.check(values, scope, name)
        except Misfit as misfit:
            raise words.misfit(misfit.message, 0, values, misfit.place()) from None
        words.finish()
        return case

    def split(self, text: str) -> list[Pasted]:
        """Several inputs in a row, with or without their count before them as the exam gives it."""
        for counted in (False, True):
            with suppress(InvalidInput):
                words, ends = Words(text, ""), []
                stated = words.take(int(counted), "")
                while words.taken < len(words.words) and words.taken not in ends:
                    ends.append(words.taken)
                    self.record.read(words, {}, "")
                if stated in ([], [str(len(ends))]) and (counted or len(ends) > 1):
                    plain = "\n".join(words.lines)
                    starts = [word.start() for word in re.finditer(r"\S+", plain)]
                    cuts = [*(starts[end] for end in ends), len(plain)]
                    return [Pasted(only(plain, start, end)) for start, end in pairwise(cuts)]
        return [Pasted(text)]

    def write(self, case: Case) -> str:
        return "".join([text + "\n" for _, text in self.record.lines(case)])

    def describe(self, case: Case) -> list[tuple[str, Text | None]]:
        described: list[tuple[str, Text | None]] = []
        for fields, text in self.record.lines(case):
            rows = case[self.record.index[fields[0].name]]
            described += [(line, _note(fields, rows, at)) for at, line in enumerate(text.split("\n"))]
        return described


def _note(fields: list[Field], rows: Any, at: int) -> Text | None:
    """Numbers go by the statement's letters. A note with a `{}` is for every row, and any other for the first.

    In it, `{0}` is the row's number, `{1}` the row itself, and `{name}` one of its fields.
    """
    note = fields[0].note
    if note and "{" in note.en:
        return note.format(at + 1, rows[at], **getattr(rows[at], "_asdict", dict)())
    if any(field.label != field.name for field in fields):
        note = same(" ".join(field.label for field in fields))
    elif note:
        note = joined(", ", *(field.note for field in fields if field.note))
    return None if at else note
