"""The report for a study group or a blog."""

import re
from collections.abc import Iterator

from banrye.core.findings import Finding, Report
from banrye.core.printable import clipped, printable
from banrye.core.text import Lang, Text
from banrye.render import wording
from banrye.render.wording import Point


def escaped(text: Text, lang: Lang) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", printable(text.say(lang)).replace("\n", " "))


def fenced(text: str, syntax: str = "text") -> str:
    """In a fence longer than any that the text holds, so that it cannot break out."""
    body = clipped(text, 200, 400)
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", body)), default=0))
    return f"{fence}{syntax}\n{body}\n{fence}"


def bullets(points: list[Point], lang: Lang) -> str:
    return "\n".join(f"- **{escaped(label, lang)}**: {escaped(sentence, lang)}" for label, sentence in points)


def finding_blocks(report: Report, finding: Finding, lang: Lang) -> Iterator[str]:
    trial = finding.trial
    yield Text(ko="입력", en="input").say(lang)
    yield fenced(trial.test.input)
    yield wording.EXPECTED.say(lang)
    yield fenced(trial.test.answer)
    yield wording.ACTUAL.say(lang)
    yield fenced(trial.actual if trial.failed else trial.run.output)
    yield bullets([*filter(None, [wording.ending(report, trial)]), *wording.causes(report, finding)], lang)


def blocks(report: Report, lang: Lang) -> Iterator[str]:
    yield f"## {escaped(wording.VERDICTS[report.verdict], lang)}: {escaped(wording.subject(report), lang)}"
    if report.compile_error:
        yield fenced(report.compile_error.message)
    for finding in report.findings[:1]:
        yield from finding_blocks(report, finding, lang)
    if report.inside.lines:
        yield escaped(wording.LOOK_HERE, lang)
        yield fenced("\n".join(f"{line:>4} | {wording.source_line(report, line)}" for line in report.inside.lines))
    if report.fix:
        yield escaped(wording.fix_heading(report.fix.cases), lang)
        yield fenced(report.fix.diff, "diff")
    for finding in report.findings[1:]:
        yield f"### {escaped(wording.ANOTHER, lang)}"
        yield from finding_blocks(report, finding, lang)
    yield bullets([Point(wording.WARNING, warning) for warning in report.warnings], lang)
    if caveat := wording.caveat(report):
        yield escaped(caveat, lang)


def as_markdown(report: Report, lang: Lang) -> str:
    return "\n\n".join(filter(None, blocks(report, lang))) + "\n"
