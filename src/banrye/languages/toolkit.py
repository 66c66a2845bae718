"""What looking inside a program must know of its language. Each language's folder has its own `Toolkit`."""

import importlib
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from banrye.languages import PACKAGES
from banrye.languages.grammar import BLOCKS, LOOKUPS
from banrye.languages.splices import Wrapping
from banrye.languages.syntax import Node

_NUMBER = re.compile(r"(unsigned|signed|long|int|short|char|double|float|size_t|u?ll|u?int\d+_t|Integer|Long|Double)+")
_ITEM = re.compile(r"(?:\w*[mM]ap<[^,<]*,|\w+<)(.*?)(?:,\d+|,vector<.*)?>")


def is_number(kind: str) -> bool:
    return bool(_NUMBER.fullmatch(kind))


def item_type(kind: str) -> str:
    """What a collection of this type holds."""
    if kind.endswith("[]"):
        return kind[:-2]
    return found[1] if (found := _ITEM.fullmatch(kind)) else "char" * (kind == "string")


@dataclass(eq=False)
class Variable:
    name: str
    type: str  # with no spaces, such as "int[][]". Where the language declares none, "int" or "[]", by its use
    node: Node  # its name, where it is declared or first set
    scope: Node
    start: int  # from here to the end of its scope it can be read
    is_constant: bool = False
    is_alias: bool = False  # a write through it may change another variable
    is_field: bool = False  # of an object

    @property
    def item(self) -> str:
        return item_type(self.type)


class Toolkit(ABC):
    typed = True  # its variables are declared with their types
    indents = False  # its blocks have no braces
    AND, OR, NOT, EQUAL, UNEQUAL, END = "&&", "||", "!", "==", "!=", ";"
    HUGE, NOTHING, TRUE = "1000000000", "", "true"
    OPPOSITE_CALLS: ClassVar[dict[str, str]] = {"min": "max", "max": "min", "floor": "ceil", "ceil": "floor"}

    # Edits

    @abstractmethod
    def variables(self, tree: Node) -> Iterator[Variable]: ...

    def reaches(self, variable: Variable, node: Node) -> bool:
        """Whether code at `node`, within the variable's scope, may use it."""
        return True

    def can_call(self, function: Node, node: Node) -> bool:
        """Whether code at `node` may call one of the program's own functions, and would not be calling itself."""
        return not function.start <= node.start < function.end

    def is_block(self, node: Node) -> bool:
        return node.kind in BLOCKS

    def guarded(self, test: str, statement: str, indent: str, step: str) -> str:
        return f"if ({test}) {statement}"

    def same_cell(self, one: tuple[str, str], other: tuple[str, str]) -> tuple[str, str]:
        """The test, and its opposite."""
        (r, c), (a, b), yes, no = one, other, self.EQUAL, self.UNEQUAL
        return f"{r} {yes} {a} && {c} {yes} {b}", f"{r} {no} {a} || {c} {no} {b}"

    def lacks(self, collection: str, item: str) -> str:
        """Empty where the language has no plain test of that."""
        return ""

    def by_distance(self, test: str, queue: Variable, keys: tuple[str, str], left: str) -> list[str]:
        """The head of a search's loop, which sorts the queue each time that `left` cells of one distance are used up.

        `keys` give an item's row and column. A tab is one step of indentation.
        """
        return []

    def idioms(self, node: Node) -> Iterator[tuple[float, str]]:
        """What may stand in an expression's place in this language alone, with the odds that it is the fix."""
        return iter(())


class Probed(Toolkit):
    """A language whose copies call a probe: see "Probes" in README.md."""

    PROBE = "banrye."
    LONGEST_FUNCTION = 10**6  # characters of edits
    watches = True

    def _counting_down(self, test: str, queue: str, left: str, sorting: list[str]) -> list[str]:
        inner = (f"\t\t{line}" for line in (*sorting, f"{left} = {queue}.size();"))
        return [f"for (int {left} = 0; {test}; {left}--) {{", f"\tif ({left} == 0) {{", *inner, "\t}"]

    def hit(self, branch: int) -> str:
        """An expression that is always true."""
        return f"{self.PROBE}hit({branch})"

    def pick(self, site: int) -> str:
        return f"{self.PROBE}pick[{site}]"

    def discarding(self) -> str:
        """What makes a statement of the value in brackets after it."""
        return ""

    def note(self, number: int, line: int, name: str) -> str:
        return f"{self.PROBE}note({number}, {line}, {name});"

    def note_outside(self, number: int, line: int, name: str) -> str:
        """The same, after a declaration that is in no function."""
        return self.note(number, line, name)

    def look(self, line: int) -> str:
        return f"{self.PROBE}look({line});"

    def is_fixed(self, statement: Node) -> bool:
        """Whether the compiler must be able to work it out, so that it can hold no probe."""
        return False

    def can_hold(self, variable: Variable) -> bool:
        """Whether the probe may keep it, to read it again later."""
        return True

    def prepare(self, tree: Node, wrapping: Wrapping, watch: bool) -> None:
        """Add whatever else a copy needs to build."""


def toolkit(language: str) -> Toolkit | None:
    if language not in PACKAGES:
        return None
    found: Toolkit = importlib.import_module(f"banrye.languages.{PACKAGES[language]}.toolkit").TOOLKITS[language]
    return found


def types_by_use(tree: Node) -> dict[str, str]:
    """For a language that declares none: the names that are ever indexed, or whose fields are read."""
    return {node.parts[0].text: "[]" for node in tree.find(*LOOKUPS) if node.parts}
