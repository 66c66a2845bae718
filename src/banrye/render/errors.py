"""Errors that point at their place, as rustc's do."""

from rich.cells import cell_len

from banrye.core.errors import BanryeError, InvalidInput, Undecided
from banrye.core.printable import printable
from banrye.core.text import Lang, Text

CONTEXT = 40  # characters shown on each side of the place


def describe(error: BanryeError, lang: Lang) -> str:
    label = Text(ko="판정 보류", en="No verdict") if isinstance(error, Undecided) else Text(ko="오류", en="error")
    heading = printable(f"{label.say(lang)}: {error.message.say(lang)}")
    if not isinstance(error, InvalidInput):
        return heading
    name = printable(error.name)
    if not (place := error.place):
        return f"{heading}\n --> {name}"
    start = place.column - 1
    end = start + min(place.width, 2 * CONTEXT)
    before = printable("..." * (start > CONTEXT) + place.text[max(start - CONTEXT, 0) : start])
    marked, after = printable(place.text[start:end]), printable(place.text[end : end + CONTEXT])
    margin = " " * len(str(place.line))
    return (
        f"{heading}\n{margin}--> {name}:{place.line}:{place.column}\n"
        f"{place.line} | {before}{marked}{after}\n"
        f"{margin} | {' ' * cell_len(before)}{'^' * max(cell_len(marked), 1)}"
    )
