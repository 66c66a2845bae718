"""What a game looks like, in terms that a terminal and a web page can both draw."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from banrye.author.grid import Cell, Grid, Way
from banrye.core.text import Text
from banrye.problem.game import Game

G = TypeVar("G", bound=Game[Any])
Colour = Literal["plain", "dark", "grey", "red", "orange", "yellow", "green", "blue", "purple"]
ID_COLOURS: tuple[Colour, ...] = ("blue", "green", "orange", "purple", "yellow")  # to tell large pieces apart


class Tile(NamedTuple):
    """The ground of a cell."""

    text: str = ""  # ASCII, and short: enough to tell tiles apart with no colour
    colour: Colour = "plain"
    icon: str = ""  # an emoji, for the web page


class Piece(NamedTuple):
    """Something that stands on a cell. Several may share one."""

    cell: Cell
    text: str  # ASCII, and short
    colour: Colour = "blue"
    icon: str = ""
    facing: Way | None = None


class Board(NamedTuple):
    rows: int
    columns: int
    pieces: Sequence[Piece] = ()
    tiles: Mapping[Cell, Tile] = {}  # a cell left out is bare floor
    origin: Cell = (1, 1)  # the top left cell, as the statement counts
    title: Text | None = None  # needed only where a scene has several boards


class Table(NamedTuple):
    header: Sequence[Text]
    rows: Sequence[Sequence[str]]


class Scene(NamedTuple):
    boards: Sequence[Board] = ()
    facts: Sequence[tuple[Text, str]] = ()  # what the boards do not show, such as scores
    table: Table | None = None


class Told(NamedTuple):
    """An event in one sentence, which for a tie says why the winner won."""

    rule: str
    sentence: Text
    cells: Sequence[Cell] = ()  # where to look, on the first board


class Watched(NamedTuple):
    """Something that a user's program is likely to keep in a variable."""

    label: Text
    # One number; one cell; a number or a cell for each id (None once it is out); cells in no order; or a board.
    value: int | Cell | Mapping[int, int | Cell | None] | list[Cell] | Grid


class View(ABC, Generic[G]):
    """A subclass tells each event of the rules in a method `on_<event>(*values) -> Told | None`.

    It also shows mistaken games, so it must not count on the invariants.
    """

    LEGEND: Text  # what the letters on the board stand for

    def __init__(self, game: G) -> None:
        self.game = game

    @abstractmethod
    def notes(self) -> Sequence[Text | None]:
        """What each line of the input means."""

    @abstractmethod
    def scene(self) -> Scene:
        """The game as it stands now. Later moves must not change what is returned."""

    def watched(self) -> Sequence[Watched]:
        """The same things at every call, as copies."""
        return ()

    def tell(self, event: str, values: tuple[Any, ...]) -> Told | None:
        told: Told | None = None if event == "checkpoint" else getattr(self, f"on_{event}")(*values)
        return told


# Parts of sentences and scenes that several views need.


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


def grid_notes(note: Text, rows: int) -> list[Text | None]:
    """For the lines of a grid in the input: a note on the first, and none on the rest."""
    return [note, *[None] * (rows - 1)]
