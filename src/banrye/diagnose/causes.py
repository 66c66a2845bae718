"""Why a program fails, by its behaviour alone."""

from collections.abc import Mapping
from typing import NamedTuple

from banrye.core.findings import Match, Suspect
from banrye.core.problem import Problem
from banrye.core.trial import Trial
from banrye.diagnose.evidence import Evidence, size
from banrye.diagnose.mistakes import match_mistakes
from banrye.diagnose.situations import find_suspects


class Cause(NamedTuple):
    """One bug, as far as behaviour can tell. With neither a match nor a suspect, it is whatever is left unexplained."""

    failures: list[Trial]  # lightest first
    match: Match | None = None
    suspect: Suspect | None = None

    def explains(self, problem: Problem, trial: Trial) -> bool:
        if not self.match:
            return self.suspect is not None and self.suspect.situation.id in problem.observe(trial.test)
        outcome = problem.wrong_outcome(self.match.ids[0], trial.test)
        return outcome is not None and (not self.match.by_answer or trial.acts_like(outcome, problem))

    def touches(self, problem: Problem, trial: Trial) -> bool:
        """Whether this bug would make the case fail, even if another changes how."""
        if self.match:
            return problem.wrong_outcome(self.match.ids[0], trial.test) is not None
        return self.explains(problem, trial)


def possible_mistakes(problem: Problem, language: str) -> list[str]:
    return [name for name, mistake in problem.mistakes.items() if language in (mistake.languages or [language])]


def diagnose(problem: Problem, trials: Mapping[str, Trial], language: str) -> list[Cause]:
    """The causes of the failures on the stored cases, best supported first."""
    evidence = Evidence(problem, trials)
    if evidence.failed and evidence.is_constant():
        return [Cause(evidence.lightest_first(evidence.failed))]
    causes, unexplained = [], evidence.ran
    for match in match_mistakes(evidence, possible_mistakes(problem, language)):
        name = match.ids[0]
        own = (match.by_answer and evidence.alike[name]) or evidence.shows[name] & evidence.failed
        causes.append(Cause(evidence.lightest_first(own & unexplained or own), match=match))
        unexplained &= ~(evidence.shows[name] | evidence.echoes(name) * match.by_answer)
    for suspect in find_suspects(evidence, unexplained):
        holds = evidence.holds[suspect.situation.id]
        causes.append(Cause(evidence.lightest_first(holds & unexplained & evidence.failed), suspect=suspect))
        unexplained &= ~holds
    if size(unexplained & evidence.failed):
        causes.append(Cause(evidence.lightest_first(unexplained & evidence.failed)))
    return [cause for cause in causes if cause.failures]
