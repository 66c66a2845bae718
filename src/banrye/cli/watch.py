"""`check --watch`: check again on each save."""

import sys
import time
from dataclasses import replace
from pathlib import Path

from banrye.app.check import Options, Source
from banrye.cli.judging import Output, judge_file, tell
from banrye.cli.language import LANG
from banrye.core.errors import BanryeError, Undecided
from banrye.core.findings import Finding, Report
from banrye.core.problem import Problem
from banrye.core.text import Text
from banrye.render.errors import describe

POLL_SECONDS = 0.2


def contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None  # editors save by removing and renaming


def wait_for_save(path: Path, checked: bytes | None) -> None:
    """Until the file has changed, and has then stood still for a moment."""
    before = checked
    while (now := contents(path)) == checked or not now or now != before:
        before = now
        time.sleep(POLL_SECONDS)


def tell_progress(past: list[Finding], report: Report) -> None:
    for finding in past:
        name = finding.saved or " / ".join(finding.trial.test.input[:60].splitlines())
        if not (trial := report.trials.get(finding.trial.test.input)):
            continue
        if trial.failed:
            tell(Text(ko=f"아직 틀림: {name}", en=f"Still failing: {name}"))
        else:
            tell(Text(ko=f"고쳐짐: {name}", en=f"Now fixed: {name}"))


def watch(problem: Problem, source: Source, options: Options, output: Output) -> int:
    """Runs until Ctrl-C, which gives 1 if the last check found a fault. It never gives 0."""
    past: dict[str, Finding] = {}
    faulty, first_round = False, True
    try:
        while True:
            checked, faulty = contents(source.path), False
            first = [*(finding.trial.test for finding in past.values()), *options.extra]
            try:
                report = judge_file(problem, source, replace(options, extra=first), output)
            except BanryeError as error:
                if first_round and not isinstance(error, Undecided):
                    raise
                print(describe(error, LANG), file=sys.stderr)
            else:
                faulty = report.verdict != "passed"
                if report.interrupted:
                    return 1
                tell_progress(list(past.values()), report)
                single = (finding for finding in report.findings if not (finding.leftover or finding.rejection))
                past.update((finding.trial.test.input, finding) for finding in single)
            first_round = False
            tell(Text(ko="저장하면 다시 검사합니다. 끝내려면 Ctrl-C.\n", en="Waiting for a save. Ctrl-C ends.\n"))
            wait_for_save(source.path, checked)
    except KeyboardInterrupt:
        return 1 if faulty else 130
