"""`check --watch`: check again on each save."""

import time
from dataclasses import replace
from pathlib import Path

from banrye.app.check import Options, Source
from banrye.cli.judging import Output, exit_code, judge_file, tell
from banrye.core.errors import BanryeError
from banrye.core.findings import Finding, Report
from banrye.core.problem import Problem
from banrye.core.text import Text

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
    """Runs until Ctrl-C, and gives the last check's exit code."""
    past: dict[str, Finding] = {}
    code = 2
    try:
        while True:
            checked = contents(source.path)
            first = [*(finding.trial.test for finding in past.values()), *options.extra]
            try:
                report = judge_file(problem, source, replace(options, extra=first), output)
            except BanryeError as error:
                if code == 2:
                    raise
                tell(error.message)
            else:
                code = exit_code(report)
                if report.interrupted:
                    return code
                tell_progress(list(past.values()), report)
                past.update((finding.trial.test.input, finding) for finding in report.findings if finding.trial.failed)
            tell(Text(ko="저장하면 다시 검사합니다. 끝내려면 Ctrl-C.\n", en="Waiting for a save. Ctrl-C ends.\n"))
            wait_for_save(source.path, checked)
    except KeyboardInterrupt:
        return code
