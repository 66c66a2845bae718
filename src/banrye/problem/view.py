"""What a game looks like, in terms that a terminal and a web page can both draw."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from banrye.grid import Cell, Grid, Way
from banrye.problem.game import Game
from banrye.text import Text

G = TypeVar("G", bound=Game[Any])
Colour = Literal["plain", "dark", "grey", "red", "orange", "yellow", "green", "blue", "purple"]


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
