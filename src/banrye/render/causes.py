"""How a run ended and why, in sentences."""

from banrye.core.findings import Divergence, Finding, Match, Report, Suspect
from banrye.core.printable import clipped
from banrye.core.problem import Problem
from banrye.core.text import Text, joined, same
from banrye.core.trial import Trial
from banrye.render.blocks import Point
from banrye.render.naming import turn_name, wrong_value

CLOSE_FIT = 0.9
NOTE = Text(ko="참고", en="Note")
STOPPED = {
    "timeout": Text(ko="제한 시간 안에 끝나지 않았습니다.", en="It did not finish in time."),
    "memory": Text(ko="메모리를 한도 넘게 썼습니다.", en="It passed the memory cap."),
    "output": Text(ko="끝없이 출력했습니다.", en="It kept on printing."),
}


def source_line(report: Report, line: int | None) -> str:
    lines = report.source.split("\n")
    return clipped(lines[line - 1].strip(), 1, 90) if line and 0 < line <= len(lines) else ""


def at_line(report: Report, line: int | None) -> Text:
    code = source_line(report, line)
    return Text(ko=f" ({line}번째 줄: {code})", en=f" (line {line}: {code})") if code else same("")


def ending(report: Report, trial: Trial) -> list[Point]:
    """How a run ended that gave no answer, or whose right answer the judge would reject."""
    run = trial.run
    if run.status == "crash":
        label, how = Text(ko="오류", en="Error"), same(clipped(run.error, 1, 200))
    elif run.status != "ok":
        label, how = Text(ko="강제 종료", en="Stopped"), STOPPED[run.status]
    elif trial.failed:
        return []
    else:
        label, how = Text(ko="출력", en="Output"), joined(" ", *(each.why for each in trial.rejections))
    return [Point(label, joined("", how, at_line(report, run.line)), grave=True)]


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
    return Point(label, joined(" ", why, evidence), grave=True)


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
    then = Text(ko="{}: {} 이때 {}", en="{}: {} Then {}")
    values = then.format(turn_name(problem, divergence.turn), divergence.move, wrong_value(divergence))
    named = [Text(ko=f"[규칙 {divergence.rule}]", en=f"[rule {divergence.rule}]")] * bool(divergence.rule)
    return Point(Text(ko="내 변수", en="Your variable"), joined(" ", values, *named))


def causes(report: Report, finding: Finding) -> list[Point]:
    """What is known of one finding's cause, strongest first."""
    problem, points = report.problem, []
    main = finding is report.findings[0]
    if sanitized := finding.sanitized:
        message = sanitized.translated or same(clipped(sanitized.message, 1, 200))
        found = joined("", message, at_line(report, sanitized.line))
        label = Text(ko="정의되지 않은 동작", en="Undefined behaviour")
        points.append(Point(label if sanitized.builds_disagree else joined(", ", NOTE, same("sanitizer")), found))
    if finding.erratic:
        differs = Text(
            ko="같은 입력인데 실행할 때마다 결과가 다릅니다.", en="Two runs on this input ended differently."
        )
        points.append(Point(NOTE, differs))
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
