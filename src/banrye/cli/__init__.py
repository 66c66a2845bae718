"""The command line. Commands are registered in app.py."""

import gc
import io
import sys
from pathlib import Path

from banrye.cli.answer import STDIN, print_answer
from banrye.cli.language import LANG
from banrye.core.errors import BanryeError


def run(arguments: list[str]) -> None:
    # People call `solve` from shell loops, and importing Typer would take longer than all the rest.
    if arguments[:1] == ["solve"] and len(arguments) in (2, 3) and not any(word[:1] == "-" for word in arguments):
        print_answer(arguments[1], Path(arguments[2]) if arguments[2:] else STDIN)
    else:
        from banrye.cli.app import app

        app(prog_name="banrye")


def collect_seldom() -> None:
    """Syntax trees and edits are many small objects, and nearly all of them last."""
    gc.set_threshold(100_000)


def main() -> None:
    collect_seldom()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a CP949 console cannot show all that a program may print
    if {"--json", "--markdown"}.intersection(sys.argv) and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # Windows would write a file in its code page
    try:
        run(sys.argv[1:])
    except Exception as error:
        from banrye.author.slips import slip_behind
        from banrye.render.errors import describe

        if not (known := error if isinstance(error, BanryeError) else slip_behind(error)):
            raise
        print(describe(known, LANG), file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
