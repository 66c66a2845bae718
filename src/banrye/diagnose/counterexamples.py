"""From the failures that a search met to a few confirmed, shrunk counterexamples, one for each cause."""

from collections.abc import Callable

from banrye.core.findings import Finding
from banrye.core.program import Limits
from banrye.core.trial import Trial
from banrye.diagnose import Cause, diagnose, possible_mistakes
from banrye.diagnose.large import match_at_size, size_floor
from banrye.diagnose.turn import first_wrong_turn
from banrye.engine.search import Search
from banrye.engine.shrink import Shrinker, clock, fails_alike
from banrye.problem import FullProblem, Test

MOST_FINDINGS = 3
STARTS = 3  # greedy shrinking stalls, so the main counterexample gets several...
RESTART_SECONDS = 1.0  # ...while they come cheaply


def repeats(reported: Trial, trial: Trial) -> bool:
    same_crash = trial.verdict == "crash" and trial.run.line is not None and fails_alike(reported, trial)
    return same_crash or reported.test == trial.test


class Explainer:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.judge = search.judge
        self.problem = search.problem
        self.full = self.problem if isinstance(self.problem, FullProblem) else None
        self.findings: list[Finding] = []  # filled as they are confirmed, so that Ctrl-C loses none

    def explain(self, given: Test | None) -> None:
        failures = {trial.test.input: trial for trial in self.search.failures()}
        causes = self.causes(list(failures.values()))
        if given and given.input in failures:
            self.explain_given(failures[given.input], causes)
        for index, cause in enumerate(causes):
            # Failures with no cause of their own are a next bug only if they are more than the first one's fringe.
            if len(self.findings) < MOST_FINDINGS and (not self.findings or self.is_another_bug(cause)):
                self.add(self.shrunk(cause, causes[:index]), cause)
        for finding in self.findings:
            self.add_details(finding)

    def causes(self, failures: list[Trial]) -> list[Cause]:
        if self.full:
            settled = {text: trial for text, trial in self.search.tried.items() if not trial.failed}
            settled.update((trial.test.input, trial) for trial in failures)
            if causes := diagnose(self.full, settled, self.judge.program.language):
                return causes
            match = match_at_size(self.full, possible_mistakes(self.full, self.judge.program.language), failures)
            if match:
                return [Cause(self.lightest_first(failures), match)]
        return [Cause(self.lightest_first(failures))]

    def lightest_first(self, trials: list[Trial]) -> list[Trial]:
        return sorted(trials, key=lambda trial: self.problem.weight(trial.test))

    def is_another_bug(self, cause: Cause) -> bool:
        if cause.match or cause.suspect:
            return all((finding.match, finding.suspect) != (cause.match, cause.suspect) for finding in self.findings)
        return len(cause.failures) >= 3 and all(finding.match for finding in self.findings)

    def shrunk(self, cause: Cause, earlier: list[Cause]) -> list[Trial]:
        """Ever lighter failures that this cause explains and no earlier one does."""

        def keeps_cause(trial: Trial) -> bool:
            if not self.full:
                return True
            if (cause.match or cause.suspect) and not cause.explains(self.full, trial):
                return False
            return not any(other.touches(self.full, trial) for other in earlier)

        # A wrong answer is quicker to confirm than a hang, and can be traced on paper.
        starts = sorted(cause.failures, key=lambda trial: trial.verdict in ("timeout", "memory"))
        paths, until = [], clock(self.judge) + RESTART_SECONDS
        for start in starts[: 1 if self.findings or starts[0].verdict == "timeout" else STARTS]:
            paths.append(self.shrink(start, keeps_cause))
            if self.is_small_enough(paths[-1][-1]) or clock(self.judge) > until:
                break
        return min(paths, key=lambda path: self.problem.weight(path[-1].test))

    def shrink(self, start: Trial, keeps_cause: Callable[[Trial], bool] = lambda _: True) -> list[Trial]:
        shrinker = Shrinker(self.judge, start, keeps_cause)
        best = shrinker.shrink()
        # A large case that takes too long may only be slow, and then a smaller one proves nothing. A hang stays a hang.
        return [start] if best.verdict == "timeout" and not self.search.is_tiny(best.test) else shrinker.path

    def is_small_enough(self, trial: Trial) -> bool:
        stored = self.search.stored
        return not stored or self.problem.weight(trial.test) <= self.problem.weight(stored[len(stored) // 4])

    def explain_given(self, given: Trial, causes: list[Cause]) -> None:
        """Shrink the user's own test. Where that stalls, go on from a stored failure of the same kind."""
        path = self.shrink(given)
        if not (full := self.full):
            return self.add(path, Cause([]))
        best = path[-1]
        cause = next((cause for cause in causes if cause.explains(full, best)), None)
        situations = set(full.observe(full.parse(best.test.input)))
        within = {case.test for case in full.stored if case.situations <= situations}
        alike = [trial for trial in self.search.failures() if trial.test in within and fails_alike(trial, best)]
        if kin := cause or (Cause(self.lightest_first(alike)) if alike else None):
            path = min(path, self.shrunk(kin, []), key=lambda path: self.problem.weight(path[-1].test))
        explaining = (cause for cause in causes if cause.explains(full, path[-1]))
        return self.add(path, next(explaining, Cause([])))

    def add(self, path: list[Trial], cause: Cause) -> None:
        """Report the lightest failure that a fresh process repeats."""
        for trial in dict.fromkeys((path[-1], path[0])):
            if any(repeats(finding.trial, trial) for finding in self.findings):
                return
            fresh = self.judge.confirm(trial.test, self.search.patience(trial.test))
            if fresh.failed:
                same = fresh.verdict == trial.verdict and (fresh.verdict != "wrong" or fresh.actual == trial.actual)
                erratic = not same and fresh.run.status != "output"
                self.findings.append(
                    Finding(fresh, erratic=True) if erratic else Finding(fresh, cause.match, cause.suspect)
                )
                return

    def add_details(self, finding: Finding) -> None:
        test = finding.trial.test
        cpu = self.problem.hang_cpu if finding.trial.verdict == "timeout" else self.search.patience(test)
        finding.sanitized = self.judge.program.sanitize(self.judge.stdin_for(test), Limits(cpu))
        if finding.sanitized and finding.sanitized.builds_disagree:
            finding.match = finding.suspect = None  # after undefined behaviour, the answer says nothing about rules
        if not self.full or finding.erratic:
            return
        if finding.trial.verdict != "timeout":
            finding.turn = first_wrong_turn(self.full, self.judge, finding.trial)
        if finding is self.findings[0] and not self.is_small_enough(finding.trial):
            finding.floor = size_floor(self.full, [finding.trial, *self.search.failures()])
