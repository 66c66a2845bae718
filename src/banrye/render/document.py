"""The one layout of a report. The terminal, Markdown, the web page and JSON are each drawn from it."""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import NamedTuple

from banrye.core.findings import Finding, Fix, Report
from banrye.core.inputs import sizes
from banrye.core.text import Text, count, joined, same
from banrye.render.answers import compared
from banrye.render.blocks import INPUT, Block, Counterexample, Listing, Point, Row, input_listing
from banrye.render.causes import causes, ending, rejected, source_line
from banrye.render.cost import of_a_pass, over_the_limit, where
from banrye.render.grounds import grounds, official_example
from banrye.render.naming import command_line
from banrye.render.replay.frames import Replay, has_scenes
from banrye.render.replay.record import record
from banrye.render.replay.states import record_states
from banrye.render.replay.steps import LONGEST_INPUT, why_right

VERDICTS = {
    "passed": Text(ko="반례를 찾지 못했습니다", en="No counterexample found"),
    "wrong": Text(ko="틀렸습니다", en="Wrong answer"),
    "crash": Text(ko="런타임 에러", en="Crash"),
    "timeout": Text(ko="시간 초과", en="Timeout"),
    "memory": Text(ko="메모리 초과", en="Out of memory"),
    "compile-error": Text(ko="컴파일 에러", en="Compile error"),
}
HUGE_INPUT = 2000  # characters, past which a slow case is only described
LONG_INPUT = 400  # characters, past which a reader cannot see how large an input is
REJECTED = Text(ko="채점기가 받아 주지 않습니다", en="The judge would reject this")
ANOTHER = Text(ko="또 다른 문제", en="Another fault")
UNCHECKED_FIX = Text(
    ko="작은 수정 하나가 들을 것 같지만, 아직 확인하지 못했습니다. "
    "--fix 옵션(웹에서는 '수정안도 찾기')을 켜면 확인해서 보여 줍니다.",
    en="One small edit looks promising, and has not been checked yet. "
    '--fix ("Look for a fix too" on the page) checks it and shows it.',
)


class Fault:
    """One finding. Each part is made when first asked for, since `evidence` is shown while the rest is being found."""

    def __init__(self, report: Report, finding: Finding) -> None:
        self.report, self.problem, self.finding = report, report.problem, finding
        self.main = finding is report.findings[0]
        at_a_limit = finding is report.costly and finding.trial.run.status != "output" and not finding.trial.run.asleep
        self.cost = report.cost if at_a_limit else None
        self.huge = self.cost if len(finding.trial.test.input) > HUGE_INPUT else None
        self.playable = bool(self.problem.view) and not (finding.rejection or finding.leftover)

    @cached_property
    def evidence(self) -> list[Block]:
        problem, finding, trial = self.problem, self.finding, self.finding.trial
        if huge := self.huge:
            given = Listing("input", INPUT, [Row(huge.input, Text(ko="커서 줄여 적음", en="too large to show"))])
        elif finding.leftover:  # several cases in one, which the problem cannot read
            given = Listing.of("input", INPUT, trial.test.input)
        else:
            given = input_listing(problem.inputs.describe(problem.case(trial.test)))
        expected, actual, difference = compared(problem, finding)
        blocks: list[Block] = [Counterexample(given, expected, actual, trial.test.input), *difference]
        is_long = len(trial.test.input) > LONG_INPUT and not (finding.leftover or huge)
        if is_long and (measures := problem.measures(trial.test)):
            blocks.append(Point(Text(ko="입력 크기", en="Input size"), sizes(measures)))
        if not self.cost:  # which the explanation tells
            blocks += ending(self.report, trial.run)
        if finding.too_deep:
            blocks.append(Point(Text(ko="너무 깊은 재귀", en="Too deep"), finding.too_deep, grave=True))
        if trial.run.stderr.strip():
            blocks.append(Listing.of("stderr", Text(ko="내 코드의 stderr", en="Your stderr"), trial.run.stderr))
        return [*blocks, *official_example(self.report, trial)] if self.main and not finding.rejection else blocks

    @cached_property
    def explanation(self) -> list[Block]:
        report, problem = self.report, self.problem
        told = report.spoilers and self.playable and (problem.signature or not has_scenes(problem))
        why = why_right(problem, self.finding.trial.test) if told else None
        blocks: list[Block] = []
        if self.cost:
            blocks += [*over_the_limit(report, self.cost), *where(report, self.cost, briefly=not self.main)]
        blocks += [*filter(None, [why]), *causes(report, self.finding)]
        return [*blocks, *own_code(report, self.cost.lines if self.cost else ())] if self.main else blocks

    @cached_property
    def fix(self) -> list[Block]:
        return [diff(self.report, self.report.fix)] if self.main and self.report.fix else []

    @property
    def blocks(self) -> list[Block]:
        return [*self.evidence, *self.explanation, *self.fix]

    @cached_property
    def mistaken(self) -> Replay | None:
        problem, test, match = self.problem, self.finding.trial.test, self.finding.match
        can_be_followed = has_scenes(problem) or len(test.input) <= LONGEST_INPUT
        if not (match and self.playable and self.report.spoilers and can_be_followed):
            return None
        return record(problem, problem.case(test), match.ids[0])

    @cached_property
    def replays(self) -> list[Replay]:
        """The matched mistake, which tells every step, then the user's real state; with neither, the right game."""
        problem, trial, replays = self.problem, self.finding.trial, [*filter(None, [self.mistaken])]
        if not (self.playable and has_scenes(problem)):
            return replays
        if self.main and self.report.spoilers and self.report.inside.states:
            own = record_states(problem, problem.case(trial.test), self.report.inside, trial)
            replays.append(own._replace(source=str(self.report.path) if self.finding.saved else self.report.path.name))
        replays = replays or [record(problem, problem.case(trial.test), turn=self.finding.turn)]
        return [replay._replace(file=str(saved) if (saved := self.finding.saved) else None) for replay in replays]

    def next_step(self) -> Point | None:
        if not (saved := self.finding.saved):
            return None
        if not self.playable or self.huge:
            return Point(Text(ko="저장", en="Saved"), same(str(saved)))
        words = ["banrye", "replay", self.problem.name, str(saved)]
        if self.finding.match:
            words += ["--mistake", self.finding.match.ids[0]]
        elif self.report.inside.divergence:
            words += ["--source", str(self.report.path)]
        return Point(Text(ko="다음", en="Next"), same(command_line(words)))


class Document(NamedTuple):
    report: Report
    title: Text
    subject: Text
    opening: list[Block]
    faults: list[Fault]
    rejections: list[Fault]  # those that their line in the opening says all about
    closing: list[Block]


def compose(report: Report) -> Document:
    cases = Text(ko=f"입력 {report.cases:,}개 실행", en=f"{count(report.cases, 'case')} run")
    stopped = [Text(ko="중단됨", en="interrupted")] * report.interrupted
    subject = joined(" · ", same(report.path.name), report.problem.title, *[cases] * bool(report.cases), *stopped)
    # The judge meets a rejection before it looks at any answer.
    opening: list[Block] = [rejected(report, each.rejection) for each in report.findings if each.rejection]
    if error := report.compile_error:
        opening.append(Listing.of("compiler", Text(ko="컴파일러 메시지", en="The compiler says"), error.message))
    faults = [Fault(report, finding) for finding in report.findings if has_counterexample(report, finding)]
    rejections = [Fault(report, finding) for finding in report.findings[len(faults) :]]
    warnings = [Point(Text(ko="경고", en="Warning"), warning) for warning in report.warnings]
    warnings += [Point(Text(ko="수정", en="Fix"), UNCHECKED_FIX)] * report.unchecked_fix
    title = REJECTED if report.findings and report.findings[0].rejection else VERDICTS[report.verdict]
    cost = of_a_pass(report, report.cost) if report.cost and report.verdict == "passed" else ()
    return Document(report, title, subject, opening, faults, rejections, [*warnings, *cost, *grounds(report)])


def has_counterexample(report: Report, finding: Finding) -> bool:
    """A rejection needs an input only if it shows in the output, and no wrong answer is there to be shown."""
    return not finding.rejection or (finding is report.findings[0] and finding.rejection != finding.trial.run.rejection)


def own_code(report: Report, shown: Container[int]) -> Iterator[Listing]:
    """The lines to look at. The rest of the source stays out of a report that may be posted."""
    if rows := [Row(same(source_line(report, line)), number=line) for line in report.inside.lines if line not in shown]:
        yield Listing("lines", Text(ko="살펴볼 줄 (추정)", en="Look here (a guess)"), rows)


def diff(report: Report, fix: Fix) -> Listing:
    label = Text(
        ko=f"이렇게 고치면 입력 {fix.cases:,}개를 모두 통과합니다 (결함을 가리기만 하는 수정일 수도 있습니다)",
        en=f"With this change, all {fix.cases:,} cases pass (it may only mask the fault)",
    )
    marks = {"+": "added", "-": "removed"}
    rows = [Row(same(row), mark=marks.get(row[:1], "")) for row in fix.diff.splitlines()[2:]]
    return Listing("diff", label, rows, folded=not report.wants_fix)
