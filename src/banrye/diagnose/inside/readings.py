"""Ways to read one of the reference's things out of the user's variables, and to say it in the user's terms."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from banrye.diagnose.inside.reference import Shape

Path = tuple[int | str, ...]  # into nested values; an attribute is ".name"
Held = Mapping[str, Any]  # the user's variables at one moment


def follow(value: Any, path: Path) -> Any:
    for key in path:
        if type(value) is dict:
            value = value.get(key)
        elif type(value) is tuple and type(key) is int and 0 <= key < len(value):
            value = value[key]
        else:
            return None
    return value


def spelled(variable: str, path: Path = ()) -> str:
    """`variable` is "function.name" for a local, and has a space before each attribute that was split off it."""
    name, *attributes = variable.split(" ")
    keys = (key if isinstance(key, str) and key.startswith(".") else f"[{key!r}]" for key in (*attributes, *path))
    return name.rpartition(".")[2] + "".join(keys)


class Code(NamedTuple):
    """How the user's value stands for the reference's."""

    decode: Callable[[Any], Any]
    encode: Callable[[Any], str] = str  # what the user's value should be, given the reference's
    wrapper: str = ""  # the function of the variable that is compared, such as `len`


def is_number(value: Any) -> bool:
    return type(value) in (int, bool)


def shifted(by: int) -> Code:
    return Code(lambda value: value + by if type(value) is int else None, lambda right: str(right - by))


def test_for(holds: Callable[[Any], Any], yes: str, no: str) -> Code:
    return Code(lambda value: int(bool(holds(value))), lambda right: yes if right else no)


def equal_to(mark: Any) -> Code:
    other = repr(not mark) if type(mark) is bool else f"!= {mark!r}"
    return test_for(lambda value: value == mark, repr(mark), other)


def other_than(mark: Any) -> Code:
    other = repr(not mark) if type(mark) is bool else f"!= {mark!r}"
    return test_for(lambda value: value != mark, other, repr(mark))


def summary(function: Callable[[Any], Any]) -> Code:
    def decode(value: Any) -> Any:
        if type(value) not in (tuple, dict):
            return None if value else 0
        return function(value) if value and (function is len or all(map(is_number, value))) else 0

    return Code(decode, str, function.__name__)


class Said(NamedTuple):
    variable: str
    expected: str
    actual: str


class Reading(ABC):
    variables: tuple[str, ...]

    @abstractmethod
    def read(self, held: Held, shape: Shape) -> Any:
        """In the form that `reference.recast` gives, or None where the variables do not hold such a thing."""

    @abstractmethod
    def say(self, held: Held, shape: Shape, key: Any, right: Any) -> Said:
        """`key` is one of `reference.parts`, and `right` is what the reference has there."""


@dataclass(eq=False)
class Single(Reading):
    """`total`, `rudolph[0]`, `len(alive)`."""

    variable: str
    path: Path
    code: Code

    def __post_init__(self) -> None:
        self.variables = (self.variable,)

    def read(self, held: Held, shape: Shape) -> Any:
        value = held.get(self.variable)
        return None if value is None else self.code.decode(follow(value, self.path))

    def path_to(self, held: Held, shape: Shape, key: Any) -> Path:
        return self.path

    def say(self, held: Held, shape: Shape, key: Any, right: Any) -> Said:
        path = self.path_to(held, shape, key)
        name, value = spelled(self.variable, path), follow(held.get(self.variable), path)
        if self.code.wrapper:
            name, value = f"{self.code.wrapper}({name})", self.code.decode(value)
        return Said(name, self.code.encode(right), _shown(value))


@dataclass(eq=False)
class ById(Single):
    """`score[id - 1]`, `santas[id].row`; or, with `id_path`, a list in any order of records that hold their id."""

    shift: int = 0
    id_path: Path | None = None

    def read(self, held: Held, shape: Shape) -> Any:
        table, decode, path = held.get(self.variable), self.code.decode, self.path
        if type(table) not in (tuple, dict):
            return None
        if self.id_path is not None:
            table = {
                follow(item, self.id_path): item for item in _items(table) if is_number(follow(item, self.id_path))
            }
        return tuple([decode(follow(table, (number + self.shift, *path))) for number in shape.ids])

    def path_to(self, held: Held, shape: Shape, key: Any) -> Path:
        index, table = key + self.shift, held.get(self.variable)
        if self.id_path is not None and type(table) is tuple:
            index = next((i for i, item in enumerate(table) if follow(item, self.id_path) == index), len(table))
        return (index, *self.path)


@dataclass(eq=False)
class Board(Single):
    """`board[r + 1][c + 1]`, perhaps with a record in each cell."""

    margin: tuple[int, int] = (0, 0)
    _rows: dict[tuple[int, int], tuple[Any, Any]] = field(default_factory=dict, repr=False)

    def read(self, held: Held, shape: Shape) -> Any:
        board, top = held.get(self.variable), self.margin[0]
        if type(board) is not tuple or len(board) < top + shape.rows:
            return None
        known, columns = self._rows, shape.columns  # successive boards share most of their rows
        return tuple(
            [(known.get((id(row), columns)) or self._row(row, columns))[0] for row in board[top : top + shape.rows]]
        )

    def _row(self, row: Any, columns: int) -> tuple[Any, Any]:
        cells = row[self.margin[1] : self.margin[1] + columns] if type(row) is tuple else ()
        if self.path:
            cells = tuple([follow(cell, self.path) for cell in cells])
        self._rows[id(row), columns] = entry = tuple(map(self.code.decode, cells)), row  # held, so its id stays its own
        return entry

    def path_to(self, held: Held, shape: Shape, key: Any) -> Path:
        return (key[0] - shape.origin[0] + self.margin[0], key[1] - shape.origin[1] + self.margin[1], *self.path)


@dataclass(eq=False)
class Pair(Reading):
    """A cell, or a cell for each id, from its row and its column."""

    row: Single
    column: Single

    def __post_init__(self) -> None:
        self.variables = tuple(dict.fromkeys((self.row.variable, self.column.variable)))

    def read(self, held: Held, shape: Shape) -> Any:
        rows, columns = self.row.read(held, shape), self.column.read(held, shape)
        if rows is None or columns is None:
            return None
        if isinstance(self.row, ById):
            return tuple([None if None in cell else cell for cell in zip(rows, columns)])
        return rows, columns

    def say(self, held: Held, shape: Shape, key: Any, right: Any) -> Said:
        halves = [self.row.say(held, shape, key, right[0]), self.column.say(held, shape, key, right[1])]
        one, other = self.row.path_to(held, shape, key), self.column.path_to(held, shape, key)
        name = f"({halves[0].variable}, {halves[1].variable})"
        if len(self.variables) == 1 and one[:-1] == other[:-1]:
            record = follow(held.get(self.row.variable), one[:-1])
            if {one[-1], other[-1]} == {0, 1} and not (type(record) is tuple and len(record) > 2):
                name = spelled(self.row.variable, one[:-1])
                halves = halves if one[-1] == 0 else halves[::-1]
                if type(record) is not tuple:
                    return Said(name, f"({halves[0].expected}, {halves[1].expected})", _shown(record))
        first, second = halves
        return Said(name, f"({first.expected}, {second.expected})", f"({first.actual}, {second.actual})")


@dataclass(eq=False)
class Crowd(Reading):
    """A collection of records in any order. One whose cell is off the board stands for a piece that has left."""

    variable: str
    row: Path
    column: Path
    shift: int
    keys: bool = False  # the cells are a dict's keys
    present: tuple[Path, bool] | None = None  # a flag in the record, and its value for those who count

    def __post_init__(self) -> None:
        self.variables = (self.variable,)

    def read(self, held: Held, shape: Shape) -> Any:
        table: Any = held.get(self.variable)
        if type(table) not in (tuple, dict):
            return None
        top, left = shape.origin
        cells = []
        for item in table if self.keys else _items(table):
            r, c = follow(item, self.row), follow(item, self.column)
            if type(r) is type(c) is int and not (
                self.present and bool(follow(item, self.present[0])) != self.present[1]
            ):
                r, c = r + self.shift, c + self.shift
                if top <= r < top + shape.rows and left <= c < left + shape.columns:
                    cells.append((r, c))
        return tuple(sorted(cells))

    def say(self, held: Held, shape: Shape, key: Any, right: Any) -> Said:
        """How many of its items are on the cell."""
        cell = (key[0] - self.shift, key[1] - self.shift)
        return Said(f"{spelled(self.variable)} @ {cell}", str(right), str(self.read(held, shape).count(key)))


def _items(table: Any) -> Any:
    return table.values() if type(table) is dict else table


def _shown(value: Any) -> str:
    text = repr(value)
    return text if len(text) <= 40 else text[:37] + "..."
