"""The format language: a few lines that describe an input, from which it is drawn, validated and shrunk."""

from collections import deque
from collections.abc import Iterator
from pathlib import Path
from random import Random

from banrye.core.errors import InvalidInput
from banrye.core.files import read_text
from banrye.core.inputs import Size
from banrye.core.text import Text
from banrye.stress.format.function import Function
from banrye.stress.format.generate import ROOM, Generator, Style
from banrye.stress.format.layout import Record, Requirement, lines_of
from banrye.stress.format.parser import parse_block
from banrye.stress.format.read import read_record
from banrye.stress.format.shrink import simpler_records
from banrye.stress.format.tokens import FormatMistake, Tokens

__all__ = ["Format", "FormatMistake"]

MOST_LINES = 200
EDGES: tuple[Style, ...] = (
    Style("small", 0, mode="near"),
    *(Style("small", reach) for reach in (2, 3, 4, 6, 8) for _ in range(30)),  # a failure is cheapest to find here
    *(Style("medium", reach, mode=mode) for reach in (0, 4, 30) for mode in ("lowest", "highest", "ends", "uniform")),
    Style("max", 1000, ROOM // 100, "uniform"),
    Style("max", ROOM, mode="highest"),
    Style("max", ROOM, mode="uniform"),
)


class Format:
    def __init__(self, text: str, path: Path) -> None:
        self.path = path
        written = text.rstrip().split("\n")
        if len(written) > MOST_LINES:
            raise FormatMistake(Text(ko=f"{MOST_LINES}줄을 넘습니다.", en=f"It passes {MOST_LINES} lines."), str(path))
        lines = [tokens for number, line in enumerate(written, 1) if (tokens := Tokens(str(path), number, line)).peek()]
        call = next((tokens for tokens in lines if tokens.peek() == "function"), None)
        rest = deque(tokens for tokens in lines if tokens is not call)
        self.body = parse_block(rest) if rest else ()
        if all(isinstance(node, Requirement) for node in self.body):
            nothing = Text(
                ko="입력을 설명하는 줄이 없습니다 (예: n in 1..100).", en="It describes no input. Try: n in 1..100"
            )
            raise FormatMistake(nothing, str(path))
        self._function = Function(call, self.body) if call else None
        self._generator = Generator(self.body)
        self.signature = self._function.signature if self._function else None

    @classmethod
    def load(cls, path: Path) -> "Format":
        return cls(read_text(path), path)

    def draw(self, seed: int, size: Size) -> str:
        return self._write(self._generator.draw(Random(f"{size} {seed}"), size))

    def edges(self) -> Iterator[tuple[str, Size]]:
        """From the least input up to the largest, with values at their bounds."""
        for index, style in enumerate(EDGES):
            if (record := self._generator.fitted(Random(index), style)) is not None:
                yield self._write(record), style.size

    def tidy(self, text: str, name: str = "input") -> str:
        """The input in the exact layout. Raises `InvalidInput` if it breaks the format."""
        return self._write(self._read(text, name))

    def is_valid(self, text: str) -> bool:
        try:
            return self.tidy(text) == text
        except InvalidInput:
            return False

    def simpler(self, text: str) -> Iterator[str]:
        """Boldest first. Each must still pass `is_valid`, which costs too much to ask of those that are never run."""
        return map(self._write, simpler_records(self.body, self._generator.sizes, self._read(text, "input")))

    def _read(self, text: str, name: str) -> Record:
        return self._function.read(text, name) if self._function else read_record(self.body, text, name)

    def _write(self, record: Record) -> str:
        if self._function:
            return self._function.write(record)
        return "".join([line + "\n" for line in lines_of(self.body, record)])
