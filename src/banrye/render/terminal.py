"""The report as one screen of terminal text."""

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text as Styled

from banrye.core.findings import Finding, Report
from banrye.core.printable import clipped, printable
from banrye.core.problem import Problem
from banrye.core.text import Lang, Text, same
from banrye.render import wording
from banrye.render.wording import Point

INPUT_LINES = 24
ANSWER_LINES = 6


class TerminalReport:
    """In two parts, so that the counterexample can be read while the program is still being watched."""

    def __init__(self, lang: Lang, console: Console | None = None) -> None:
        self.lang = lang
        self.console = console or Console(highlight=False, markup=False, emoji=False)
        self.begun = False

    def say(self, text: Text) -> str:
        return printable(text.say(self.lang))

    def indented(self, renderable: RenderableType) -> None:
        self.console.print(Padding(renderable, (0, 0, 0, 2), expand=False))

    def point(self, point: Point, style: str = "bold yellow") -> None:
        self.console.print(Styled.assemble((f"{self.say(point.label)}: ", style), self.say(point.sentence)))

    def begin(self, report: Report) -> None:
        """The verdict and the counterexample."""
        self.begun = True
        colour = "bold green" if report.verdict == "passed" else "bold red"
        verdict = self.say(wording.VERDICTS[report.verdict])
        self.console.print(Styled.assemble((verdict, colour), "  ", self.say(wording.subject(report))))
        if report.compile_error:
            self.indented(Styled(clipped(report.compile_error.message, 20, 200)))
        for finding in report.findings[:1]:
            self.console.line()
            self.show_input(report, finding)
            self.console.line()
            self.show_answers(finding)
            self.console.line()
            if ending := wording.ending(report, finding.trial):
                self.point(ending, "bold red")

    def finish(self, report: Report) -> None:
        """The causes, the other faults and the next step."""
        if not self.begun:
            self.begin(report)
        for finding in report.findings[:1]:
            for point in wording.causes(report, finding):
                self.point(point)
            self.show_boards(report, finding)
            self.show_lines(report)
        for finding in report.findings[1:]:
            self.show_briefly(report, finding)
        if report.findings:
            self.console.line()
        for warning in report.warnings:
            self.point(Point(wording.WARNING, warning))
        if caveat := wording.caveat(report):
            self.console.print(Styled(self.say(caveat), "dim"))
        for finding in report.findings[:1]:
            self.show_next(report, finding)

    def show_input(self, report: Report, finding: Finding) -> None:
        rows = wording.annotated(report.problem, finding.trial.test)
        lines = [clipped(line, 1, 200) for line, _ in rows[:INPUT_LINES]]
        width = max(map(cell_len, lines), default=0)
        for line, (_, note) in zip(lines, rows):
            remark = " " * (width - cell_len(line) + 4) + self.say(note) if note else ""
            self.console.print(Styled.assemble("  ", (line, "bold"), (remark, "dim")), soft_wrap=True)
        if more := len(rows) - len(lines):
            self.indented(Styled(self.say(Text(ko=f"... {more:,}줄 더", en=f"... {more:,} more lines")), "dim"))

    def show_answers(self, finding: Finding) -> None:
        trial = finding.trial
        actual = trial.actual if trial.failed else trial.run.output
        table = Table.grid(padding=(0, 2))
        table.add_row(
            Styled(self.say(wording.EXPECTED), "dim"),
            Styled(clipped(trial.test.answer, ANSWER_LINES, 100), "bold green"),
            Styled(" " + self.say(wording.ACTUAL), "dim"),
            Styled(clipped(actual, ANSWER_LINES, 100) or self.say(wording.NOTHING), "bold red"),
        )
        for column in table.columns:
            column.overflow = "fold"
        self.indented(table)

    def show_boards(self, report: Report, finding: Finding) -> None:
        if finding.match and isinstance(problem := report.problem, Problem):
            from banrye.render.replay.record import record
            from banrye.render.replay.terminal import first_difference

            replay = record(problem, problem.case(finding.trial.test), finding.match.ids[0])
            if boards := first_difference(replay, self.lang, self.console.width - 2):
                self.console.line()
                self.indented(boards)

    def show_lines(self, report: Report) -> None:
        if report.fix:  # it says all that the lines would
            self.console.line()
            self.console.print(Styled(self.say(wording.fix_heading(report.fix.cases)), "bold yellow"))
            for line in report.fix.diff.splitlines()[2:]:
                style = {"+": "green", "-": "red"}.get(line[:1], "dim")
                self.console.print(Styled("  " + clipped(line, 1, 200), style), soft_wrap=True)
        elif report.inside.lines:
            self.console.line()
            self.console.print(Styled(self.say(wording.LOOK_HERE) + ":", "bold yellow"))
            for number in report.inside.lines:
                code = wording.source_line(report, number)
                self.console.print(Styled.assemble((f"{number:>5} | ", "dim"), code), soft_wrap=True)

    def show_briefly(self, report: Report, finding: Finding) -> None:
        trial = finding.trial
        self.console.line()
        points = [*filter(None, [wording.ending(report, trial)]), *wording.causes(report, finding)]
        unknown = Text(ko="위의 원인으로는 설명되지 않는 오답입니다.", en="The causes above do not explain this one.")
        self.point(Point(wording.ANOTHER, points[0].sentence if points else unknown))
        for point in points[1:]:
            self.indented(Styled(self.say(point.sentence)))
        if trial.failed:
            case, right, wrong = (
                clipped(" / ".join(text[:200].splitlines()), 1, 60) or self.say(wording.NOTHING)
                for text in (trial.test.input, trial.test.answer, trial.actual)
            )
            answers = f"{self.say(wording.EXPECTED)} {right}   {self.say(wording.ACTUAL)} {wrong}"
            self.indented(Styled(f"{case}   {answers}   {printable(str(finding.saved or ''))}".rstrip(), "dim"))

    def show_next(self, report: Report, finding: Finding) -> None:
        if command := wording.next_command(report, finding):
            label = f"{self.say(wording.NEXT)}: "
            self.console.print(Styled.assemble((label, "bold cyan"), printable(command)), soft_wrap=True)
        elif finding.saved:
            self.point(Point(Text(ko="저장", en="Saved"), same(str(finding.saved))), "bold cyan")
