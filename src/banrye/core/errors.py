"""What banrye says when it cannot do its job. Commands exit with 2 on each of these."""

from typing import NamedTuple

from banrye.core.text import Text


class BanryeError(Exception):
    """There is a reason that the user can act on."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message.en


class Undecided(BanryeError):
    """The runs show neither that the program is right nor that it is wrong."""


class Place(NamedTuple):
    line: int  # from 1
    column: int  # from 1
    width: int
    text: str  # the whole line


class InvalidInput(BanryeError):
    """An input that is malformed, breaks a constraint or lies in a grey zone."""

    def __init__(self, message: Text, name: str = "input", place: Place | None = None) -> None:
        super().__init__(message)
        self.name = name
        self.place = place
