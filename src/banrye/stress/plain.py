"""Simpler texts for an input of unknown form. Most are invalid, so each needs a validator's word."""

import re
from collections.abc import Iterator

from banrye.author.shrinking import lower, spans

Lines = list[list[str]]
Spot = tuple[int, int]  # a line, and a token in it

NUMBER = re.compile(r"-?(0|[1-9]\d{0,18})")
_PIECE = re.compile(r"\d{1,19}|[^\s\d,\"\[\]-]")
SPACE_AFTER_WORD = re.compile(r"[^\d\s] +$", re.MULTILINE)
_NUMBERS = re.compile(r"[-\d \t]*")
MOST_COUNTS = 4  # how many numbers are tried as the count of what was dropped
MOST_ROWS = 12


def weight(text: str) -> tuple[int, int, int]:
    """The count of numbers and letters, then the numbers' sum, then the length, which counts brackets and signs too."""
    pieces = _PIECE.findall(text)
    return len(pieces), sum(map(int, filter(str.isdecimal, pieces))), len(text)


def without_stray_spaces(text: str) -> str:
    """None at a line's end, and only single ones in a line of numbers."""
    if not any(stray in f"\n{text}" for stray in (" \n", "\n ", "  ", "\t")):
        return text
    return "\n".join(" ".join(line.split()) if _NUMBERS.fullmatch(line) else line.rstrip() for line in text.split("\n"))


def cuts(length: int) -> Iterator[range]:
    return spans(length, min(1, length - 1))


def simpler_texts(text: str) -> Iterator[str]:
    lines = [line.split() for line in text.splitlines()]
    for simplify in (_fewer_lines, _fewer_tokens, _fewer_letters, _lower_numbers):
        for other in simplify(lines):
            yield "".join([" ".join(line) + "\n" for line in other])


def _fewer_lines(lines: Lines) -> Iterator[Lines]:
    for block in _blocks(lines):
        for cut in cuts(len(block)):
            rest = lines[: block.start + cut.start] + lines[block.start + cut.stop :]
            yield from _recounted(rest, block.start + cut.start, len(block), len(cut))
    # Several tests in one input: their count stands alone on the first line, and each takes a few lines.
    if lines and len(lines[0]) == 1 and (tests := _number(lines[0][0]) or 0) > 1:
        for length in range(1, min(len(lines), 40)):
            yield from ([["1"], *lines[1 : 1 + length]], [["1"], *lines[-length:]])
            yield from ([[str(tests - 1)], *rest] for rest in (lines[1 + length :], lines[1:-length]))


def _blocks(lines: Lines) -> list[range]:
    """Runs of lines that may be the rows of one list: as long as a number above them says, or alike in shape."""
    counts = {number for line in lines[:2] for token in line[:MOST_COUNTS] if (number := _number(token))}
    ends = [index for index in range(1, len(lines)) if len(lines[index]) != len(lines[index - 1])]
    alike = [range(max(start, 1), stop) for start, stop in zip([0, *ends], [*ends, len(lines)])]
    counted = [range(start, start + count) for count in sorted(counts) for start in (1, len(lines) - count)]
    blocks = [*counted, range(1, len(lines)), *sorted(alike, key=len, reverse=True)[:MOST_COUNTS]]
    return [block for block in dict.fromkeys(blocks) if block and block.start > 0 and block.stop <= len(lines)]


def _fewer_tokens(lines: Lines) -> Iterator[Lines]:
    """From all the lines of one length at once, as for a board or parallel arrays, and then from each alone."""
    for length in sorted({len(line) for line in lines if len(line) > 1}, reverse=True):
        rows = [index for index, line in enumerate(lines) if len(line) == length]
        groups = [tuple(rows), tuple(rows[1:]), *((row,) for row in rows[:MOST_ROWS])]
        for group in map(set, filter(None, dict.fromkeys(groups))):
            for cut in cuts(length):
                rest = [line[: cut.start] + line[cut.stop :] if at in group else line for at, line in enumerate(lines)]
                yield from _also_square(rest, sorted(group), length, cut)


def _fewer_letters(lines: Lines) -> Iterator[Lines]:
    words = {index: line[0] for index, line in enumerate(lines) if len(line) == 1 and len(line[0]) > 1}
    for length in sorted(set(map(len, words.values())), reverse=True)[:MOST_ROWS]:
        rows = [index for index, word in words.items() if len(word) == length]
        for group in map(set, filter(None, (rows, rows[1:]))):
            for cut in cuts(length):
                rest = [
                    [line[0][: cut.start] + line[0][cut.stop :]] if at in group else line
                    for at, line in enumerate(lines)
                ]
                yield from _also_square(rest, sorted(group), length, cut)


def _also_square(lines: Lines, rows: list[int], length: int, cut: range) -> Iterator[Lines]:
    """Columns have been cut from `rows`. A square board must lose as many rows."""
    yield from _recounted(lines, rows[0], length, len(cut))
    if len(rows) == length:
        gone = set(rows[cut.start : cut.stop])
        yield from _recounted([line for at, line in enumerate(lines) if at not in gone], rows[0], length, len(cut))


def _recounted(lines: Lines, before: int, length: int, dropped: int) -> Iterator[Lines]:
    """With a number above line `before` lowered to match, and then with none."""
    near = sorted({*range(min(before, 2)), *range(max(before - 2, 0), before)}, reverse=True)
    spots = [(row, column) for row in near for column in range(min(len(lines[row]), MOST_COUNTS))]
    counts = [(spot, value) for spot in spots if (value := _number(lines[spot[0]][spot[1]])) and value >= dropped]
    counts.sort(key=lambda count: abs(count[1] - length))
    for spot, value in counts[:MOST_COUNTS]:
        yield _replaced(lines, spot, value - dropped)
    yield lines


def _lower_numbers(lines: Lines) -> Iterator[Lines]:
    halved = [[_halved(token) for token in line] for line in lines]
    yield from (halved, lines[:1] + halved[1:], lines[:2] + halved[2:])
    for row, line in enumerate(lines):
        for column, token in enumerate(line):
            if value := _number(token):
                sign = 1 if value > 0 else -1
                yield from (_replaced(lines, (row, column), sign * less) for less in (0, *lower(abs(value), 1)))


def _number(token: str) -> int | None:
    return int(token) if NUMBER.fullmatch(token) else None


def _halved(token: str) -> str:
    value = _number(token)
    return token if value is None else str((value + (value > 0)) // 2)


def _replaced(lines: Lines, spot: Spot, value: int) -> Lines:
    row, column = spot
    return [*lines[:row], [*lines[row][:column], str(value), *lines[row][column + 1 :]], *lines[row + 1 :]]
