"""The main job: search, shrink, diagnose, and look inside the program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from banrye.core.errors import BanryeError
from banrye.core.findings import Finding, Report
from banrye.core.program import Program
from banrye.core.text import Text
from banrye.diagnose.counterexamples import Explainer
from banrye.engine.judge import Judge
from banrye.engine.search import Search
from banrye.problem import Problem, Test

SLOW_CPU = 1.0  # the shortest time limit among the judge's problems


@dataclass(frozen=True)
class Options:
    seed: int = 0
    seconds: float | None = None
    given: Test | None = None  # the user's own failing test, which is shrunk first
    extra: Sequence[Test] = ()  # other tests to run first, such as past counterexamples
    spoilers: bool = True
    look_inside: bool = True
    fix: bool = False
    workers: int | None = None
    most_drawn: int | None = None  # stop after this many generated cases, not by the clock


class Check:
    """One check. While it runs, another thread may read `phase` and `cases` for a progress line."""

    def __init__(self, problem: Problem, program: Program, options: Options) -> None:
        self.options = options
        self.judge = Judge(problem, program, options.workers)
        self.search = Search(self.judge, options.seed, options.seconds, options.most_drawn)
        self.explainer = Explainer(self.search)
        self.report = Report(problem, program.path, program.source, seed=options.seed, spoilers=options.spoilers)
        self.phase = Text(ko="반례 찾는 중", en="searching")

    @property
    def cases(self) -> int:
        return len(self.search.tried)

    def run(self, on_counterexample: Callable[[Report], None] = lambda _: None) -> Report:
        """`on_counterexample` is called once the findings stand, before the slower look inside the program."""
        report = self.report
        try:
            self.find()
        except KeyboardInterrupt:
            report.interrupted = True
            self.salvage()
        if not self.cases:
            raise BanryeError(
                Text(ko="입력을 하나도 끝내기 전에 멈췄습니다.", en="Stopped before any case had finished.")
            )
        self.sum_up()
        if report.findings:
            on_counterexample(report)
            if report.spoilers and report.findings[0].trial.failed and not report.interrupted:
                try:
                    self.look_inside()
                except KeyboardInterrupt:
                    report.interrupted = True
        return report

    def find(self) -> None:
        given = self.options.given
        self.search.run([*filter(None, [given]), *self.options.extra])
        if not self.search.failures():
            return
        self.phase = Text(ko="반례 줄이는 중", en="shrinking")
        self.explainer.explain(given)
        if not self.explainer.findings and self.judge.warm:
            # No failure came again in a fresh process, so the quick runs cannot be trusted with this program.
            self.report.warnings.append(
                Text(
                    ko="한 번 틀린 입력이 다시 실행하니 맞았습니다. 초기화하지 않은 값이나 난수를 쓰는지 살펴보세요.",
                    en="A case failed once and passed when run again. Look for uninitialised or random values.",
                )
            )
            self.judge.warm = False
            self.judge.trials.clear()
            self.search = Search(self.judge, self.options.seed, self.options.seconds, self.options.most_drawn)
            self.explainer = Explainer(self.search)
            self.find()

    def salvage(self) -> None:
        """After Ctrl-C: confirm the lightest failure so far."""
        self.judge.stop()
        failures = [trial for trial in list(self.judge.trials.values()) if trial.verdict not in ("passed", "timeout")]
        if failures and not self.explainer.findings:
            lightest = min(failures, key=lambda trial: self.judge.problem.weight(trial.test)).test
            if (fresh := self.judge.confirm(lightest, self.search.patience(lightest))).failed:
                self.explainer.findings.append(Finding(fresh))

    def sum_up(self) -> None:
        report, tried = self.report, self.search.tried
        report.trials = tried
        report.findings = [*self.explainer.findings, *self.blemish()]
        if not report.spoilers:
            report.findings = [self.without_cause(finding) for finding in report.findings[:1]]
        samples = [tried.get(sample.input) for sample in report.problem.samples()]
        report.passes_samples = bool(samples) and all(trial and not trial.failed for trial in samples)
        report.warnings += [*report.problem.warnings(), *self.warnings()]

    @staticmethod
    def without_cause(finding: Finding) -> Finding:
        return replace(finding, match=None, suspect=None, turn=None, floor=None, sanitized=None)

    def blemish(self) -> list[Finding]:
        """The right answer among debug prints or in the exam's style: the judge rejects both."""
        marred = [t for t in self.search.tried.values() if not t.failed and t.blemish in ("prints", "exam")]
        if not marred:
            return []
        test = min(marred, key=lambda trial: len(trial.test.input)).test
        fresh = self.judge.confirm(test, self.search.patience(test))
        return [Finding(fresh)] if not fresh.failed and fresh.blemish in ("prints", "exam") else []

    def warnings(self) -> list[Text]:
        warnings, trials, given = [], list(self.search.tried.values()), self.options.given
        if any(trial.blemish == "layout" for trial in trials):
            warnings.append(
                Text(
                    ko="값은 맞지만 줄 나눔이나 앞쪽 빈 줄이 정답과 다릅니다. 채점기는 이것도 틀렸다고 할 수 있습니다.",
                    en="The values are right, but the line breaks or leading blank lines differ. The judge minds that.",
                )
            )
        slowest = max((trial.run.cpu for trial in trials if not trial.failed), default=0)
        if slowest > SLOW_CPU:
            warnings.append(
                Text(
                    ko=f"가장 느린 입력에서 CPU 시간 {slowest:.1f}초를 썼습니다. 제한 시간을 확인하세요.",
                    en=f"The slowest case took {slowest:.1f} s of CPU time. Compare that with the time limit.",
                )
            )
        if (waited := self.search.unfinished) > SLOW_CPU:
            warnings.append(
                Text(
                    ko=f"검색 시간이 끝났을 때 입력 하나가 {waited:.1f}초째 실행 중이었습니다.",
                    en=f"When the search ran out of time, one case had been running for {waited:.1f} s.",
                )
            )
        if given and (trial := self.search.tried.get(given.input)) and not trial.failed:
            warnings.append(
                Text(ko="주신 입력에서는 답이 맞습니다.", en="On the input that you gave, the answer is right.")
            )
        return warnings

    def look_inside(self) -> None:
        if not (self.options.look_inside or self.options.fix):
            return
        from banrye.app.cross_check import weighed
        from banrye.diagnose import inside

        report, counterexample = self.report, self.report.findings[0].trial
        if self.options.look_inside:
            self.phase = Text(ko="코드 살펴보는 중", en="watching the program")
            report.inside = weighed(report.problem, report.findings[0], inside.look_inside(self.judge, counterexample))
        if self.options.fix:
            self.phase = Text(ko="수정안 찾는 중", en="looking for a fix")
            report.fix = inside.find_fix(self.judge, counterexample, report.inside)
            if not report.fix:
                report.warnings.append(
                    Text(
                        ko="모든 입력을 통과하는 작은 수정은 찾지 못했습니다(파이썬 파일에서만 찾습니다).",
                        en="No small edit that passes everything was found (only Python files are searched).",
                    )
                )
