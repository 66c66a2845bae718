"""The report as a web page."""

import os
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.files import save_new
from banrye.core.findings import Finding, Report
from banrye.core.printable import clipped, printable
from banrye.core.problem import Problem
from banrye.core.text import Lang, Text
from banrye.render import wording
from banrye.render.replay.markup import SIGNATURE, Html, document, fragment, tag
from banrye.render.replay.page import input_listing, rules_card, section
from banrye.render.replay.record import Replay, record
from banrye.render.replay.states import record_states

SHOWN = 200, 2000  # lines of a program's output, and characters of each


def page(report: Report, lang: Lang) -> str:
    return ReportPage(report).whole(lang)


def replays_of(report: Report, finding: Finding) -> list[Replay]:
    """The user's real state beside the right game, then the matched mistake; with neither, the right game alone."""
    problem, trial = report.problem, finding.trial
    if not (isinstance(problem, Problem) and trial.failed):
        return []
    case = problem.case(trial.test)
    replays = []
    if report.spoilers and finding is report.findings[0] and report.inside.states:
        replays.append(record_states(problem, case, report.inside, trial))
    if report.spoilers and finding.match:
        replays.append(record(problem, case, finding.match.ids[0]))
    return replays or [record(problem, case, turn=finding.turn)]


class ReportPage:
    """Records the replays once, to be told in either language."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.replays = [replays_of(report, finding) for finding in report.findings]

    def whole(self, lang: Lang) -> str:
        title = f"{wording.VERDICTS[self.report.verdict].say(lang)} · {self.report.problem.title.say(lang)}"
        return document(printable(title), self.body(lang), lang)

    def body(self, lang: Lang) -> Html:
        report = self.report
        caveat, unbuilt = wording.caveat(report), report.compile_error
        return fragment(
            tag(f"h1.verdict.{report.verdict}", wording.VERDICTS[report.verdict].say(lang)),
            tag("p.note", printable(wording.subject(report).say(lang))),
            tag("section.card", tag("pre", clipped(unbuilt.message, *SHOWN))) if unbuilt else None,
            *(self.finding(index, lang) for index in range(len(report.findings))),
            *(point("p.remark", wording.Point(wording.WARNING, warning), lang) for warning in report.warnings),
            caveat and tag("p.note", caveat.say(lang)),
            rules_card(report.problem, lang) if isinstance(report.problem, Problem) and report.findings else None,
        )

    def finding(self, index: int, lang: Lang) -> Html:
        report = self.report
        finding = report.findings[index]
        points = [*filter(None, [wording.ending(report, finding.trial)]), *wording.causes(report, finding)]
        card = tag(
            "section.card",
            tag("h2", wording.ANOTHER.say(lang)) if index else None,
            counterexample(report, finding, lang),
            *(point("p.remark" if number else "p.cause", each, lang) for number, each in enumerate(points)),
            None if index else own_code(report, lang),
        )
        players = []
        for number, replay in enumerate(self.replays[index]):
            start = replay.frame_at(finding.turn) if finding.turn and not replay.beside else None
            heading = Text(ko="다시 보기", en="Replay").say(lang) + (f": {replay.mistake}" if replay.mistake else "")
            shown = {} if index or number else {"open": ""}
            players.append(tag("details.card", tag("summary", heading), section(replay, lang, start), **shown))
        return fragment(card, *players)


def point(kind: str, said: wording.Point, lang: Lang) -> Html:
    return tag(kind, tag("b", printable(said.label.say(lang)), ": "), printable(said.sentence.say(lang)))


def counterexample(report: Report, finding: Finding, lang: Lang) -> Html:
    trial = finding.trial
    actual = clipped(trial.actual if trial.failed else trial.run.output, *SHOWN) or wording.NOTHING.say(lang)
    copy = tag(
        "button.copy",
        Text(ko="복사", en="Copy").say(lang),
        data_text=trial.test.input,
        data_done=Text(ko="복사했습니다", en="Copied").say(lang),
    )
    listing = input_listing(wording.annotated(report.problem, trial.test), lang)
    return tag(
        "div.case",
        tag("div", tag("h3", Text(ko="입력", en="input").say(lang), copy), listing),
        tag("div", tag("h3", wording.EXPECTED.say(lang)), tag("pre.expected", clipped(trial.test.answer, *SHOWN))),
        tag("div", tag("h3", wording.ACTUAL.say(lang)), tag("pre.actual", actual)),
    )


def own_code(report: Report, lang: Lang) -> Html:
    """The lines to look at, and the fix. The rest of the source stays out of a page that may be posted."""
    parts = []
    if report.inside.lines:
        lines = (tag("div", wording.source_line(report, line), data_line=str(line)) for line in report.inside.lines)
        parts += [tag("h3", wording.LOOK_HERE.say(lang)), tag("pre.lines", *lines)]
    if report.fix:
        kinds = {"+": "div.added", "-": "div.removed"}
        diff = (
            tag(kinds.get(line[:1], "div"), clipped(line, *SHOWN) or " ") for line in report.fix.diff.splitlines()[2:]
        )
        parts += [tag("h3", wording.fix_heading(report.fix.cases).say(lang)), tag("pre.diff", *diff)]
    return fragment(*parts)


def save_page(path: Path, html: str) -> Path:
    """Write to `path` if it is free or holds an earlier page of banrye's, and else to a free name beside it."""
    if path.is_dir():
        path /= "banrye.html"
    if not _is_own_page(path):
        return save_new(path, html)
    draft = save_new(path.with_name(f"{path.name}.{os.getpid()}.tmp"), html)  # a full disk must not cost the old page
    try:
        return draft.replace(path)
    except OSError as error:
        draft.unlink()
        why = error.strerror
        raise BanryeError(Text(ko=f"저장할 수 없습니다: {path} ({why})", en=f"Cannot write {path} ({why})")) from None


def _is_own_page(path: Path) -> bool:
    try:
        if path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as file:
            return file.read(len(SIGNATURE)) == SIGNATURE.encode()
    except OSError:
        return False
