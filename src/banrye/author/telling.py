"""Parts of sentences and scenes that several views need."""

from collections.abc import Iterable
from typing import Protocol

from banrye.core.text import Text
from banrye.core.view import Cell


class Numbered(Protocol):
    @property
    def number(self) -> int: ...


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def by_number(noun: Text, things: Iterable[Numbered]) -> Text:
    """As in "산타 2, 3" and "santas 2, 3". The Korean sentence adds the 번, with its particle."""
    numbers = [thing.number for thing in things]
    plural = "s" if len(numbers) > 1 else ""
    return Text(f"{noun.ko} {commas(numbers)}", f"{noun.en}{plural} {commas(numbers)}")


def deciding_axis(cell: Cell, rival: Cell) -> Text:
    """What settles a tie between two cells, where rows are compared first."""
    return Text(ko="행", en="row") if cell[0] != rival[0] else Text(ko="열", en="column")


def short(number: int, digits: int) -> str:
    """A number that fits a cell: in thousands or millions if it has more than `digits`."""
    if number < 10**digits:
        return str(number)
    return f"{number // 10**3}k" if number < 10**7 else f"{number // 10**6}M"
