"""The main job: build, search, shrink, diagnose, and look inside the program."""

import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from banrye.core.errors import Undecided
from banrye.core.findings import Finding, Report
from banrye.core.inputs import Measure, largest
from banrye.core.problem import Problem, Test
from banrye.core.program import CompileError, Program, Site
from banrye.core.signature import Signature
from banrye.core.text import Text, count
from banrye.core.trial import Trial
from banrye.diagnose.cost import also_too_costly, cost_of, too_deep
from banrye.diagnose.counterexamples import Counterexamples
from banrye.engine.exam import leftover_state
from banrye.engine.fresh import fresh_failure, is_the_workers_fault, rare_failure
from banrye.engine.judge import Judge
from banrye.engine.search import USUAL_SECONDS, Search
from banrye.languages import prepare

if TYPE_CHECKING:
    from banrye.diagnose.inside.study import Study

NO_FIX = Text(
    ko="모든 입력을 통과하는 작은 수정은 찾지 못했습니다.", en="No small edit that passes everything was found."
)
LEAST_CHECKING_SECONDS = 1.5  # with less time left, a fix would only be waited for and then not shown


class Source(NamedTuple):
    path: Path
    command: str | None = None
    language: str | None = None  # if the file's suffix does not tell

    def prepare(self, signature: Signature | None, site: Site) -> Program:
        return prepare(self.path, signature, site=site, command=self.command, language=self.language)


@dataclass(frozen=True)
class Options:
    seed: int = 0
    seconds: float | None = None
    given: Sequence[Test] = ()  # the user's own failing tests, of which the first that fails is shrunk first
    extra: Sequence[Test] = ()  # other tests to run first, such as past counterexamples
    remarks: Sequence[Text] = ()  # on those tests, for the report
    spoilers: bool = True
    look_inside: bool = True
    fix: bool | None = None  # search for one, never show one, or (None) show one that turns up in time
    workers: int | None = None
    draws: int | None = None  # stop after this many generated cases, whatever the clock says


class Listener(NamedTuple):
    """Who is told of a report that is not yet whole, ahead of each slow part."""

    on_counterexample: Callable[[Report], None] = lambda _: None  # before the look inside the program
    on_hints: Callable[[Report], None] = lambda _: None  # before a fix is looked for or checked


class Check:
    """One check. While it runs, another thread may ask for its `progress`."""

    def __init__(self, problem: Problem, options: Options) -> None:
        self.problem = problem
        self.options = options
        self.phase = Text(ko="빌드하는 중", en="building")
        self.search: Search | None = None
        self.listener = Listener()
        self._copies = ExitStack()
        self._study: Callable[[], Study | None] | None = None

    def progress(self) -> Text:
        cases = len(self.search.tried) if self.search else 0
        return Text(ko="{} · 입력 {:,}개", en="{} · {:,} cases").format(self.phase, cases) if cases else self.phase

    def run(self, source: Source, listener: Listener | None = None) -> Report:
        self.listener = listener or Listener()
        try:
            with source.prepare(self.problem.signature, self.problem.site) as program:
                return self.judge(program)
        except CompileError as error:
            return Report(self.problem, source.path, compile_error=error)

    def judge(self, program: Program) -> Report:
        """Raises `Undecided` where the runs show nothing either way, and `KeyboardInterrupt` if Ctrl-C came first."""
        with self._copies:
            return self._judge(program)

    def _judge(self, program: Program) -> Report:
        problem, options, self._study = self.problem, self.options, None
        if (problem.mistakes or problem.situations) and not problem.stored:
            from banrye.engine.store import StoreBuilder

            problem.stored = StoreBuilder(problem).build().cases()
        judge = Judge(problem, program, options.workers)
        report = Report(problem, program.path, program.source, seed=options.seed, spoilers=options.spoilers)
        try:
            search = self.find(judge, report, [*options.given, *options.extra])
            report.failed_example = failed_example(search)
            report.findings += rejections(search)
        except KeyboardInterrupt:
            report.interrupted = True
            if not (self.search and salvage(self.search, report.findings)):
                raise
            search = self.search
        if not (report.findings or search.finished):
            raise TooSlowToTell(search)
        self.sum_up(search, report)
        if report.findings:
            self.listener.on_counterexample(report)
            try:
                self.measure_cost(search, report)
                self.look_inside(judge, report)
            except KeyboardInterrupt:
                report.interrupted = True
        else:
            with suppress(KeyboardInterrupt):  # the pass stands without its hot lines
                self.measure_cost(search, report)
        return report

    def find(self, judge: Judge, report: Report, first: Sequence[Test]) -> Search:
        self.phase = Text(ko="반례 찾는 중", en="searching")
        self.search = search = Search(judge, self.options.seed, self.options.seconds, self.options.draws)
        search.run(first)
        if not search.failures():
            if search.finished and judge.warm and (fresh := fresh_failure(search)):
                return self.find_in_fresh_processes(
                    judge,
                    report,
                    [fresh.test, *first],
                    None if fresh.costly else Finding(fresh, erratic=True),
                )
            passed = [case.test for case in self.problem.stored]
            if judge.grader.exam_input and not judge.grader.prints and (batch := leftover_state(judge, passed)):
                report.findings.append(Finding(batch, leftover=True))
            return search
        self.phase = Text(ko="반례 줄이는 중", en="shrinking")
        counterexamples = Counterexamples(search)
        report.findings = counterexamples.findings
        counterexamples.find(self.options.given)
        if report.findings:
            if self.options.look_inside and self.options.spoilers and not report.findings[0].trial.costly:
                self.start_study(judge, report.findings[0])
            for finding in report.findings:
                counterexamples.add_details(finding)
            return search
        if counterexamples.doubts:
            raise counterexamples.doubts[0]
        if rare := rare_failure(search):
            report.findings.append(Finding(rare, erratic=True))
            return search
        if judge.warm and is_the_workers_fault(search):
            return self.find_in_fresh_processes(judge, report, first)
        raise Undecided(
            Text(
                ko="한 번 틀린 입력이 여러 번 다시 실행해도 맞았습니다. "
                "난수, 초기화하지 않은 값, 집합의 순서에 기대는 곳이 있는지 살펴보세요.",
                en="A case failed once and passed on many further runs. "
                "Look for random or uninitialised values, or for reliance on a set's order.",
            )
        )

    def find_in_fresh_processes(
        self, judge: Judge, report: Report, first: Sequence[Test], known: Finding | None = None
    ) -> Search:
        """The quick runs cannot be trusted with this program. What is `known` stands if nothing better comes."""
        judge.warm = False
        judge.trials.clear()
        search = self.find(judge, report, first)
        report.findings = report.findings or [*filter(None, [known])]
        return search

    def sum_up(self, search: Search, report: Report) -> None:
        report.trials, report.exam_form = search.tried, search.judge.grader.exam_input
        for finding in report.findings:
            finding.too_deep = too_deep(search.judge.program.language, finding)
        if not report.spoilers:
            kept = (finding for at, finding in enumerate(report.findings) if not at or finding.rejection)
            report.findings = [
                replace(f, match=None, suspect=None, turn=None, floor=None, sanitized=None) for f in kept
            ]
        if not report.findings:
            outputs = {trial.test: trial.actual for trial in search.tried.values()}
            report.reached = self.problem.helpers.vouch_for_pass(outputs) or sizes_reached(search)
        if report.costly or not report.findings:  # any other counterexample need not wait for it
            report.cost = cost_of(search, report.costly)
        report.warnings += [*self.options.remarks, *self.problem.helpers.warnings()]
        given = [search.tried.get(test.input) for test in self.options.given]
        if given and all(trial and trial.test.answered and not trial.failed for trial in given):
            report.warnings.append(
                Text(ko="주신 입력에서는 답이 맞습니다.", en="On the input that you gave, the answer is right.")
            )

    def measure_cost(self, search: Search, report: Report) -> None:
        """After a fault, whether it is too slow or too big as well. Then where the time or the memory goes."""
        if report.interrupted:
            return
        self.phase = Text(ko="시간 재는 중", en="timing the program")
        with suppress(Undecided):
            if report.findings and (trial := also_too_costly(search, report.findings)):
                report.findings.insert(sum(not finding.rejection for finding in report.findings), Finding(trial))
                report.cost = cost_of(search, report.costly)
        report.cost = report.cost or cost_of(search, report.costly)
        cost, costly = report.cost, report.costly
        if report.spoilers and cost and (costly or (cost.standing == "close" and not report.findings)):
            from banrye.diagnose.where import locate_cost

            with suppress(Undecided):
                locate_cost(search, cost, costly)
            if costly and costly is report.findings[0]:
                report.inside.lines = list(cost.lines)

    def start_study(self, judge: Judge, main: Finding) -> "Callable[[], Study | None]":
        """A copy takes long to build, so that begins as soon as there is a counterexample."""
        from banrye.diagnose.inside.look import studying

        self._study = self._study or self._copies.enter_context(studying(judge, main))
        return self._study

    def look_inside(self, judge: Judge, report: Report) -> None:
        main, options = report.findings[0], self.options
        if main.rejection or main.leftover or report.interrupted or not options.spoilers:
            return
        from banrye.diagnose.pitfalls import find_pitfall

        self.phase = Text(ko="코드 살펴보는 중", en="watching the program")
        main.pitfall = find_pitfall(judge, main)
        is_slow = report.inside.lines and report.cost and not report.cost.endless  # its hot lines are no guess
        wants_lines = options.look_inside and not (is_slow or main.pitfall)
        if not (wants_lines or options.fix):
            return
        from banrye.diagnose.inside.cross_check import cross_checked
        from banrye.diagnose.inside.lines import top_lines
        from banrye.diagnose.inside.look import look_inside

        with self._copies:
            study = self.start_study(judge, main)() if main.trial.failed else None
            if study and wants_lines:
                inside = cross_checked(self.problem, main, look_inside(study))
                # What keeps a loop from ending mostly lies elsewhere than its head.
                report.inside = replace(inside, lines=top_lines({}, [*report.inside.lines, *inside.lines]))
            if study and options.fix is not False:
                self.find_fix(study, report)
        if options.fix and not report.fix:
            report.warnings.append(NO_FIX)

    def find_fix(self, study: "Study", report: Report) -> None:
        """Unless it was asked for, only an edit that the look came upon, and only within the check's own time."""
        from banrye.diagnose.inside.repair import Repair

        options = self.options
        left = (options.seconds or USUAL_SECONDS) - self.search.elapsed() if self.search else 0
        if options.fix:
            self.listener.on_hints(report)
            self.phase = Text(ko="수정안 찾는 중", en="looking for a fix")
            report.fix, report.wants_fix = Repair(study).find(), True
        elif study.sieve.whole and not report.costly and options.draws is None:
            if left > LEAST_CHECKING_SECONDS:
                self.listener.on_hints(report)
                self.phase = Text(ko="수정안 확인하는 중", en="checking a fix")
                report.fix = Repair(study).check_found(left)
            report.unchecked_fix = not report.fix and bool(study.sieve.whole)


def salvage(search: Search, findings: list[Finding]) -> bool:
    """After Ctrl-C: confirm the lightest failure so far. False if there is nothing to report."""
    search.judge.pool.stop()
    failures = [trial for trial in list(search.judge.trials.values()) if trial.verdict not in ("passed", "timeout")]
    if failures and not findings:
        lightest = min(failures, key=lambda trial: search.problem.weight(trial.test)).test
        with suppress(Undecided):
            if (fresh := search.judge.confirm(lightest, search.patience(lightest))).failed:
                findings.append(Finding(fresh))
    return bool(findings)


def failed_example(search: Search) -> Trial | None:
    trials = filter(None, (search.tried.get(example.input) for example in search.problem.examples))
    failures = search.failures()
    return next((trial for trial in trials if trial in failures), None)


def rejections(search: Search) -> list[Finding]:
    """What the judge rejects whatever the answer, each on the shortest case that shows it."""
    findings = []
    trials = sorted((t for t in search.tried.values() if t.rejections), key=lambda t: (t.failed, len(t.test.input)))
    for name, trial in {each.id: t for t in reversed(trials) for each in t.rejections}.items():
        if trial.verdict != "timeout":
            with suppress(Undecided):
                trial = search.judge.confirm(trial.test, search.patience(trial.test))
        findings += [Finding(trial, rejection) for rejection in trial.rejections if rejection.id == name]
    return findings


def sizes_reached(search: Search) -> list[Measure]:
    """From the longest inputs and those with the longest numbers, since reading them all again would be slow."""
    tests = sorted((trial.test for trial in search.tried.values()), key=lambda test: len(test.input))
    small = [test for test in tests if len(test.input) < 200]
    measures = map(
        search.problem.measures, {*small[-200:], *[t for t in tests if len(t.input) < 20_000][-20:], *tests[-3:]}
    )
    return largest(measures)


class TooSlowToTell(Undecided):
    def __init__(self, search: Search) -> None:
        cases, seconds = len(search.tried), math.ceil(search.elapsed())
        self.wanted = 4 * seconds
        self.why = Text(
            ko=f"{seconds}초 동안 입력 {cases:,}개만 끝냈고, 통과라고 하기에는 모자랍니다.",
            en=f"Only {count(cases, 'case')} finished in {seconds} s, which is too few for a pass.",
        )
        longer = Text(ko="{}\n시간을 더 주세요: --time {}", en="{}\nGive it longer: --time {}")
        super().__init__(longer.format(self.why, self.wanted))
