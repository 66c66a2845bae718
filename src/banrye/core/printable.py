"""Showing text that came from a user's file or program."""

import unicodedata


def printable(text: str) -> str:
    """With escape codes and other control characters spelled out, so that a terminal shows them and obeys none."""
    return "".join(
        ascii(letter)[1:-1] if letter != "\n" and unicodedata.category(letter) in ("Cc", "Cf", "Cs") else letter
        for letter in text.expandtabs(4)
    )


def clipped(text: str, lines: int, width: int) -> str:
    """The start of a text, made printable, with "..." where something is left out."""
    rows = text.rstrip().split("\n", lines)
    shown = [printable(row[:width].rstrip("\r")) + ("..." if len(row) > width else "") for row in rows[:lines]]
    return "\n".join(shown + ["..."] * (len(rows) > lines))
