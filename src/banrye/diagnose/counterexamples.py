"""From the failures that a search met to a few confirmed, shrunk counterexamples, one for each cause."""

from collections.abc import Callable, Sequence

from banrye.core.errors import Undecided
from banrye.core.findings import Finding
from banrye.core.problem import Test
from banrye.core.trial import Trial
from banrye.diagnose.causes import Cause, diagnose, possible_mistakes
from banrye.diagnose.large import match_at_size, size_floor
from banrye.diagnose.turn import first_wrong_turn
from banrye.engine.search import Search
from banrye.engine.shrink import clock, fails_alike, shrink_failure

MOST_FINDINGS = 3
STARTS = 3  # greedy shrinking stalls, so the main counterexample gets several...
RESTART_SECONDS = 1.0  # ...while they come cheaply


def repeats(reported: Trial, trial: Trial) -> bool:
    same_crash = trial.verdict == "crash" and trial.run.line is not None and fails_alike(reported, trial)
    return same_crash or reported.test == trial.test


class Counterexamples:
    def __init__(self, search: Search) -> None:
        self.search = search
        self.judge = search.judge
        self.problem = search.problem
        self.findings: list[Finding] = []  # filled as they are confirmed, so that Ctrl-C loses none
        self.doubts: list[Undecided] = []  # failures that may be this machine's fault

    def find(self, given: Sequence[Test]) -> None:
        failures = {trial.test.input: trial for trial in self.search.failures()}
        causes = self.causes(list(failures.values()))
        if own := next((failures[test.input] for test in given if test.input in failures), None):
            self.add_given(own, causes)
        settled = len(self.findings)
        for index, cause in enumerate(causes):
            # Failures with no cause of their own are a next bug only if they are more than the first one's fringe.
            if len(self.findings) < MOST_FINDINGS and (not self.findings or self.is_another_bug(cause)):
                self.add(self.shrunk(cause, causes[:index]), cause)
        self.findings[settled:] = sorted(self.findings[settled:], key=self.unlikely_met)

    def causes(self, failures: list[Trial]) -> list[Cause]:
        settled = {text: trial for text, trial in self.search.tried.items() if not trial.failed}
        settled.update((trial.test.input, trial) for trial in failures)
        language = self.judge.program.language
        return diagnose(self.problem, settled, language) or [
            Cause(
                self.lightest_first(failures),
                match_at_size(self.judge, possible_mistakes(self.problem, language), failures),
            )
        ]

    def lightest_first(self, trials: list[Trial]) -> list[Trial]:
        return sorted(trials, key=lambda trial: self.problem.weight(trial.test))

    def is_another_bug(self, cause: Cause) -> bool:
        """Two situations of one rule, or a mistake and a situation of its rule, are most often one bug."""
        if cause.match:
            return all(finding.match != cause.match for finding in self.findings)
        if cause.suspect:
            return all(cause.suspect.situation.rule not in finding.rules(self.problem) for finding in self.findings)
        return len(cause.failures) >= 3 and all(finding.match for finding in self.findings)

    def unlikely_met(self, finding: Finding) -> tuple[bool, bool]:
        """The judge has surely met what fails an example, and seldom meets what it has been seen to accept."""
        cause, tried = Cause([], finding.match, finding.suspect), self.search.tried
        examples = filter(None, (tried.get(example.input) for example in self.problem.examples))
        fails_example = any(trial.failed and cause.explains(self.problem, trial) for trial in examples)
        accepted = finding.match is not None and all(self.problem.mistakes[name].accepted for name in finding.match.ids)
        return not fails_example, accepted

    def shrunk(self, cause: Cause, earlier: list[Cause]) -> list[Trial]:
        """Ever lighter failures that this cause explains and no earlier one does."""

        def keeps_cause(trial: Trial) -> bool:
            if (cause.match or cause.suspect) and not cause.explains(self.problem, trial):
                return False
            return not any(other.touches(self.problem, trial) for other in earlier)

        # A wrong answer is quicker to confirm than a hang, and can be traced on paper.
        starts = sorted(cause.failures, key=lambda trial: trial.costly)
        paths, until = [], clock(self.judge) + RESTART_SECONDS
        for start in starts[: 1 if self.findings or starts[0].verdict == "timeout" else STARTS]:
            paths.append(self.shrink(start, keeps_cause))
            if self.is_small_enough(paths[-1][-1]) or clock(self.judge) > until:
                break
        return min(paths, key=lambda path: self.problem.weight(path[-1].test))

    def shrink(self, start: Trial, keeps_cause: Callable[[Trial], bool] = lambda _: True) -> list[Trial]:
        if (costly := self.search.ladder.too_costly) and costly.trial is start and costly.growth.power:
            return [start]  # it finishes on smaller cases of this kind, so it is only slow
        path = shrink_failure(self.judge, start, keeps_cause)
        # A large case that takes too long may only be slow, and then a smaller one proves nothing. A hang stays a hang.
        return [start] if start.costly and not self.search.is_tiny(path[-1].test) else path

    def is_small_enough(self, trial: Trial) -> bool:
        stored = self.search.stored
        return not stored or self.problem.weight(trial.test) <= self.problem.weight(stored[len(stored) // 4])

    def add_given(self, given: Trial, causes: list[Cause]) -> None:
        """Shrink the user's own test. Where that stalls, go on from a stored failure of the same kind."""
        problem, path = self.problem, self.shrink(given)
        cause = next((cause for cause in causes if cause.explains(problem, path[-1])), None)
        situations = set(problem.observe(path[-1].test))
        within = {case.test for case in problem.stored if case.situations <= situations}
        alike = [trial for trial in self.search.failures() if trial.test in within and fails_alike(trial, path[-1])]
        if kin := cause or (Cause(self.lightest_first(alike)) if alike else None):
            path = min(path, self.shrunk(kin, []), key=lambda path: problem.weight(path[-1].test))
        self.add(path, next((cause for cause in causes if cause.explains(problem, path[-1])), Cause([])))

    def add(self, path: list[Trial], cause: Cause) -> None:
        """Report the lightest failure that a fresh process repeats."""
        for trial in dict.fromkeys((path[-1], path[0])):
            if any(repeats(finding.trial, trial) for finding in self.findings):
                return
            try:
                fresh = self.judge.confirm(trial.test, self.search.patience(trial.test))
            except Undecided as doubt:
                self.doubts.append(doubt)
                return
            if fresh.failed:
                same = fresh.verdict == trial.verdict and (fresh.verdict != "wrong" or fresh.actual == trial.actual)
                if same or fresh.run.status == "output":
                    self.findings.append(Finding(fresh, match=cause.match, suspect=cause.suspect))
                else:
                    self.findings.append(Finding(fresh, erratic=True))
                return

    def add_details(self, finding: Finding) -> None:
        judge, test = self.judge, finding.trial.test
        cpu = self.problem.hang_cpu if finding.trial.verdict == "timeout" else self.search.patience(test)
        finding.sanitized = judge.program.sanitize(judge.grader.stdin_for(test), judge.limits_for(test, cpu))
        if finding.sanitized and finding.sanitized.builds_disagree:
            finding.match = finding.suspect = None  # after undefined behaviour, the answer says nothing about rules
        if finding.erratic or finding.trial.verdict == "timeout":  # its cost tells a timeout's size
            return
        finding.turn = first_wrong_turn(judge, finding.trial)
        if finding is self.findings[0] and not self.is_small_enough(finding.trial):
            alone = size_floor(self.problem, [finding.trial])  # which mostly spares reading every other failure
            finding.floor = alone and size_floor(self.problem, [finding.trial, *self.search.failures()])
