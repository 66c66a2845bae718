"""Running one check for a command: build, progress, saving and the report."""

import json
import sys
from pathlib import Path
from typing import NamedTuple

from banrye.app.check import Check, Listener, Options, Source
from banrye.cli.language import LANG, say
from banrye.cli.progress import ProgressLine
from banrye.core.errors import BanryeError
from banrye.core.files import save_new
from banrye.core.findings import Report
from banrye.core.printable import printable
from banrye.core.problem import Problem
from banrye.core.text import Text
from banrye.render.document import compose, has_counterexample


class Output(NamedTuple):
    json: bool = False
    markdown: bool = False
    html: Path | None = None


def tell(text: Text) -> None:
    """A remark beside the report, which must not get into piped JSON."""
    print(printable(say(text)), file=sys.stderr)


def exit_code(report: Report) -> int:
    return 0 if report.verdict == "passed" else 1


def save_counterexamples(report: Report) -> None:
    try:
        for finding in report.findings:
            if has_counterexample(report, finding):
                finding.saved = save_new(Path("counterexample.txt"), finding.trial.test.input)
    except BanryeError as error:
        report.warnings.append(error.message)


def judge_file(problem: Problem, source: Source, options: Options, output: Output) -> Report:
    if output.json and output.markdown:
        raise BanryeError(Text(ko="--json과 --markdown 중 하나만 쓰세요.", en="Choose one of --json and --markdown."))
    screen = None
    if not (output.json or output.markdown):
        from banrye.render.terminal import TerminalReport

        screen = TerminalReport(LANG)
    job = Check(problem, options)

    def on_counterexample(report: Report) -> None:
        save_counterexamples(report)
        if screen:
            progress.around(lambda: screen.begin(compose(report)))

    def on_hints(report: Report) -> None:
        if screen:
            progress.around(lambda: screen.hint(compose(report)))

    with ProgressLine(lambda: say(job.progress())) as progress:
        report = job.run(source, Listener(on_counterexample, on_hints))

    document = compose(report)
    if screen:
        screen.finish(document)
    elif output.json:
        from banrye.render.as_json import as_json

        print(json.dumps(as_json(document, LANG), indent=2))
    else:
        from banrye.render.markdown import as_markdown

        print(as_markdown(document, LANG), end="")
    if output.html:
        from banrye.cli.saving import save_page
        from banrye.render.html import page

        saved = save_page(output.html, page(document, LANG))
        tell(Text(ko=f"웹 페이지: {saved}", en=f"Web page: {saved}"))
    return report
