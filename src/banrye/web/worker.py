"""One check, in a process of its own. It reads an order from stdin, and prints what changes as lines of JSON."""

import json
import os
import sys
import threading
import time
from pathlib import Path

from banrye.app.check import Check, Options, Source
from banrye.core.errors import BanryeError, Undecided
from banrye.core.findings import Report
from banrye.core.text import Text
from banrye.problems.catalogue import load
from banrye.render.document import compose
from banrye.render.errors import describe
from banrye.render.html import body, page
from banrye.web.order import FILE_NAMES, Order, read_order

PULSE = 0.2  # seconds between progress lines
_speaking = threading.Lock()


def announce(**news: object) -> None:
    with _speaking:
        try:
            print(json.dumps(news), flush=True)
        except OSError:
            os._exit(1)  # the server is gone; the runner clears up after a process that dies


def announce_progress(check: Check) -> None:
    while True:
        announce(progress=check.progress()._asdict())
        time.sleep(PULSE)


def lines_to_mark(report: Report) -> list[int]:
    """Best first."""
    lines = [report.compile_error.line if report.compile_error else None]
    lines += [finding.rejection.line for finding in report.findings if finding.rejection]
    for finding in report.findings[:1]:
        lines += [finding.trial.run.line, finding.sanitized.line if finding.sanitized else None]
    lines += [report.inside.divergence.line if report.inside.divergence else None, *report.inside.lines]
    return list(dict.fromkeys(filter(None, lines)))


def announce_report(report: Report) -> None:
    """In both languages, so that the page can switch without checking again."""
    document = compose(report)
    announce(
        report={"lines": lines_to_mark(report), "body": {"ko": body(document, "ko"), "en": body(document, "en")}},
        page={"ko": page(document, "ko"), "en": page(document, "en")},
    )


def carry_out(order: Order) -> Report:
    problem = load(order.problem)
    remarks: list[Text] = []
    given = problem.read_all(order.test, "input", remarks) if order.test.strip() else []
    path = Path(FILE_NAMES[order.language])
    path.write_bytes(order.source.encode(errors="replace"))
    check = Check(problem, Options(given=given, remarks=remarks, spoilers=order.spoilers, fix=order.fix))
    threading.Thread(target=announce_progress, args=(check,), daemon=True).start()
    # A fix takes seconds to find, so the counterexample is shown ahead of it.
    return check.run(Source(path, language=order.language), announce_report if order.fix else lambda _: None)


def main() -> None:
    try:
        announce_report(carry_out(read_order(sys.stdin.buffer.read())))
        announce(state="done")
    except BanryeError as error:
        state = "undecided" if isinstance(error, Undecided) else "failed"
        announce(state=state, error={"ko": describe(error, "ko"), "en": describe(error, "en")})
    _speaking.acquire()  # so that the progress thread is not printing while Python shuts down


if __name__ == "__main__":
    main()
