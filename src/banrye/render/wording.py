"""The sentences of a report, which the terminal, Markdown and the web page share."""

import os
import shlex
import subprocess
from typing import NamedTuple

from banrye.core.findings import Divergence, Finding, Match, Report, Suspect
from banrye.core.printable import clipped
from banrye.core.problem import Problem, Test
from banrye.core.text import Text, count, joined, same
from banrye.core.trial import Trial
from banrye.render.catalogue import WELL_CHECKED

VERDICTS = {
    "passed": Text(ko="반례를 찾지 못했습니다", en="No counterexample found"),
    "wrong": Text(ko="틀렸습니다", en="Wrong answer"),
    "crash": Text(ko="런타임 에러", en="Crash"),
    "timeout": Text(ko="시간 초과", en="Timeout"),
    "memory": Text(ko="메모리 초과", en="Out of memory"),
    "compile-error": Text(ko="컴파일 에러", en="Compile error"),
}
CLOSE_FIT = 0.9
EXPECTED, ACTUAL = Text(ko="정답", en="expected"), Text(ko="출력", en="actual")
ANOTHER = Text(ko="또 다른 문제", en="Another fault")
LOOK_HERE = Text(ko="살펴볼 줄 (추정)", en="Look here (a guess)")
NEXT = Text(ko="다음", en="Next")
NOTHING = Text(ko="(없음)", en="(nothing)")
WARNING = Text(ko="경고", en="Warning")


class Point(NamedTuple):
    label: Text
    sentence: Text


def subject(report: Report) -> Text:
    cases = Text(ko=f"입력 {report.cases:,}개 실행", en=f"{count(report.cases, 'case')} run")
    stopped = [Text(ko="중단됨", en="interrupted")] * report.interrupted
    return joined(" · ", same(report.path.name), report.problem.title, *[cases] * bool(report.cases), *stopped)


def annotated(problem: Problem, test: Test) -> list[tuple[str, Text | None]]:
    """Each line of an input, with what it means."""
    return list(problem.inputs.describe(problem.case(test)))


def source_line(report: Report, line: int | None) -> str:
    lines = report.source.split("\n")
    return clipped(lines[line - 1].strip(), 1, 90) if line and 0 < line <= len(lines) else ""


def at_line(report: Report, line: int | None) -> Text:
    code = source_line(report, line)
    return Text(ko=f" ({line}번째 줄: {code})", en=f" (line {line}: {code})") if code else same("")


def ending(report: Report, trial: Trial) -> Point | None:
    """How a run ended that gave no answer, or whose right answer the judge would reject."""
    run, where = trial.run, at_line(report, trial.run.line)
    if run.status == "crash":
        return Point(Text(ko="오류", en="Error"), joined("", same(clipped(run.error, 1, 200)), where))
    if run.status == "timeout":
        endless = Text(ko="제한 시간 안에 끝나지 않아 멈췄습니다.", en="It did not finish in time, and was stopped.")
        return Point(Text(ko="멈춘 곳", en="Stuck"), joined("", endless, where))
    if run.status == "memory":
        hungry = Text(ko="메모리를 한도 넘게 써서 멈췄습니다.", en="It passed the memory cap, and was stopped.")
        return Point(Text(ko="메모리", en="Memory"), joined("", hungry, where))
    label = Text(ko="출력", en="Output")
    if run.status == "output":
        return Point(label, Text(ko="끝없이 출력해서 멈췄습니다.", en="It kept on printing, and was stopped."))
    if trial.failed:
        return None
    return Point(label, joined(" ", *(each.why for each in trial.rejections)))


def mistake_point(problem: Problem, match: Match) -> Point:
    why = joined(" / ", *(joined(" ", problem.mistakes[name].why, same(f"[{name}]")) for name in match.ids))
    alike, cases = match.alike, match.cases
    if match.by_answer:
        evidence = Text(ko=f"(같은 오답 {alike}/{cases})", en=f"(same wrong result on {alike} of {cases})")
    else:
        evidence = Text(ko=f"(그런 입력에서 실패 {alike}/{cases})", en=f"(fails on {alike} of {cases} such cases)")
    label = Text(ko="유력한 원인", en="Likely cause")
    if len(match.ids) > 1:
        label = Text(ko="유력한 원인 (이 중 하나)", en="Likely one of these")
    elif alike < CLOSE_FIT * cases:
        label = Text(ko="유력한 원인 (또는 비슷한 실수)", en="Likely this, or something like it")
    return Point(label, joined(" ", why, evidence))


def suspect_point(suspect: Suspect) -> Point:
    when, rule = suspect.situation.when, suspect.situation.rule
    if suspect.others_failing:
        fails = Text(ko=f"{when.ko} 주로 틀립니다.", en=f"It fails mostly when {when.en}.")
    else:
        fails = Text(ko=f"{when.ko}만 틀립니다.", en=f"It fails only when {when.en}.")
    such, others = f"{suspect.failing}/{suspect.cases}", f"{suspect.others_failing}/{suspect.others}"
    evidence = Text(
        ko=f"[규칙 {rule}] (그런 입력 {such}, 나머지 {others})",
        en=f"[rule {rule}] ({such} such cases; {others} others)",
    )
    return Point(Text(ko="의심되는 상황", en="Situation"), joined(" ", fails, evidence))


def turn_name(problem: Problem, turn: int) -> Text:
    unit = problem.turn_unit
    if len(unit.ko) == 1:  # 턴, 분, 초 and 년 are counters themselves
        return Text(ko=f"{turn}{unit.ko}째", en=f"{unit.en} {turn}")
    return Text(ko=f"{turn}번째 {unit.ko}", en=f"{unit.en} {turn}")


def turn_point(problem: Problem, finding: Finding, turn: int) -> Point:
    """What happens in the first wrong turn: the rarest things, since the common ones go right elsewhere."""
    turns = problem.observe(finding.trial.test)
    happening = [name for name in turns if turn in turns[name]]
    happening.sort(key=lambda name: sum(name in case.situations for case in problem.stored))
    events = joined("; ", *(problem.situations[name].when for name in happening[:2]))
    name = turn_name(problem, turn)
    sentence = Text(ko=f"{name.ko} ({events.ko})", en=f"{name.en}, in which {events.en}.") if happening else name
    return Point(Text(ko="처음 틀리는 곳", en="First wrong"), sentence)


def divergence_point(problem: Problem, divergence: Divergence) -> Point:
    name, move = turn_name(problem, divergence.turn), divergence.move
    variable, expected, actual = (
        clipped(value, 1, 60) for value in (divergence.variable, divergence.expected, divergence.actual)
    )
    values = Text(
        ko=f"{name.ko}: {move.ko} 이때 {variable}의 맞는 값은 {expected}, 실제 값은 {actual}입니다.",
        en=f"{name.en}: {move.en} Then {variable} should be {expected} and is {actual}.",
    )
    line, rule = divergence.line, divergence.rule
    written = [Text(ko=f"{line}번째 줄에서 쓴 값입니다.", en=f"It was written at line {line}.")] * bool(line)
    named = [Text(ko=f"[규칙 {rule}]", en=f"[rule {rule}]")] * bool(rule)
    return Point(Text(ko="내 변수", en="Your variable"), joined(" ", values, *written, *named))


def causes(report: Report, finding: Finding) -> list[Point]:
    """What is known of one finding's cause, strongest first."""
    problem, points = report.problem, []
    note, main = Text(ko="참고", en="Note"), finding is report.findings[0]
    if sanitized := finding.sanitized:
        message = sanitized.translated or same(clipped(sanitized.message, 1, 200))
        found = joined("", message, at_line(report, sanitized.line))
        label = Text(ko="정의되지 않은 동작", en="Undefined behaviour")
        points.append(Point(label if sanitized.builds_disagree else joined(", ", note, same("sanitizer")), found))
    if finding.erratic:
        differs = Text(
            ko="같은 입력인데 실행할 때마다 결과가 다릅니다.", en="Two runs on this input ended differently."
        )
        points.append(Point(note, differs))
    if not isinstance(problem, Problem):
        return points
    if finding.match:
        points.append(mistake_point(problem, finding.match))
    if finding.suspect:
        points.append(suspect_point(finding.suspect))
    if main and report.inside.divergence:
        points.append(divergence_point(problem, report.inside.divergence))
    elif main and finding.turn:
        points.append(turn_point(problem, finding, finding.turn))
    if finding.floor:
        label, least = finding.floor
        only = Text(ko=f"{label.ko} {least} 이상에서만 틀렸습니다.", en=f"It failed only with {label.en} ≥ {least}.")
        points.append(Point(Text(ko="크기", en="Size"), only))
    blamed = finding.match or finding.suspect or (sanitized and sanitized.builds_disagree)
    if main and report.spoilers and finding.trial.verdict == "wrong" and not (blamed or report.inside.divergence):
        unsure = Text(ko="어느 규칙인지 짚을 만한 근거가 없습니다.", en="The evidence does not single out a rule.")
        points.append(Point(Text(ko="원인", en="Cause"), unsure))
    return points


def fix_heading(cases: int) -> Text:
    return Text(
        ko=f"이렇게 고치면 입력 {cases:,}개를 모두 통과합니다. 결함을 가리기만 하는 수정일 수도 있습니다.",
        en=f"With this change, all {cases:,} cases pass. It may only mask the fault.",
    )


def caveat(report: Report) -> Text | None:
    """What the result does not prove."""
    if report.verdict == "passed":
        return Text(ko="정답이라는 증명은 아닙니다.", en="That is no proof: a rarer case may still fail.")
    problem = report.problem
    if not (isinstance(problem, Problem) and report.findings and report.findings[0].trial.failed):
        return None
    people = problem.checked_against
    missed = Text(ko="공식 테스트에는 이런 입력이 없을 수도 있습니다.", en="The official tests may miss this case.")
    checked = Text(
        ko=f"기준 풀이는 {people}명의 통과한 풀이와 맞춰 보았습니다.",
        en=f"The reference was checked against {people} people's accepted solutions.",
    )
    few = Text(ko="그 수가 적으니 문제와도 비교해 보세요.", en="That is few, so compare with the statement too.")
    return joined(" ", missed, *[checked] * bool(people), *[few] * (people < WELL_CHECKED))


def next_command(report: Report, finding: Finding) -> str | None:
    if not (isinstance(report.problem, Problem) and finding.saved and finding.trial.failed):
        return None
    words = ["banrye", "replay", report.problem.name, str(finding.saved)]
    if finding.match:
        words += ["--mistake", finding.match.ids[0]]
    elif finding is report.findings[0] and report.inside.divergence:
        words += ["--source", str(report.path)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
