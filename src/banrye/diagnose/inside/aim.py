"""What a matched mistake says of the fault: which failures are its own, and which kinds of edit to try first."""

import copy
import inspect
import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from typing import Any

from banrye.core.findings import Finding
from banrye.core.problem import Problem
from banrye.core.trial import Trial
from banrye.diagnose.inside.edits.edit import Edit, Idea, Kind
from banrye.languages.reading import code_only

BOOST, AGAIN = 1.5, 4.0
MOST_DIFFERENCES = 6  # with more, the mistake is another method, and says nothing of one edit
_TOKEN = re.compile(r"[<>=!]=|[-+<>]|\w+")
_KINDS: dict[Kind, str] = {
    "bound": r"[<>=!]=|[<>]|\d+",
    "order": r"-|min|max|reversed?|sorted",
    "condition": r"and|or|not|if|in",
    "jump": r"break|continue|return",
}


class Aim:
    def __init__(self, problem: Problem, finding: Finding) -> None:
        self.problem, self.finding = problem, finding
        self.stored = {case.test.input: case for case in problem.stored}
        self.kinds: set[Kind] = set()
        self.words: set[str] = set()  # what the right rule has and the mistaken one lacks
        self.made: set[str] = set()  # the new texts of the edits so far
        for name in finding.match.ids if finding.match else ():
            for right, wrong in _replaced(problem.mistakes[name].rules):
                self._compare(_tokens(right), _tokens(wrong))

    def _compare(self, right: list[str], wrong: list[str]) -> None:
        lost, gained = Counter(right) - Counter(wrong), Counter(wrong) - Counter(right)
        telling = {each: kind for each in lost + gained for kind, words in _KINDS.items() if re.fullmatch(words, each)}
        if len(telling) <= MOST_DIFFERENCES:
            self.kinds.update(telling.values() or (["name"] if lost else ["order"]))
            self.words.update(telling.keys() & lost.keys())

    def after(self, edit: Edit) -> "Aim":
        """A slip is often made twice, so the next edit may well be like this one."""
        aim = copy.copy(self)
        aim.kinds, aim.made = set(), {splice.text.strip() for splice in edit if len(splice.text) > 1}
        return aim

    def weigh(self, idea: Idea) -> float:
        if self.made and idea.edit[0].text.strip() in self.made:
            return AGAIN
        if idea.kind not in self.kinds:
            return 1.0
        return BOOST * (1.5 if idea.edit[0].text in self.words else 1)

    def explains(self, trial: Trial) -> bool:
        """Whether this failure is known to have the counterexample's cause."""
        match, suspect = self.finding.match, self.finding.suspect
        if not (case := self.stored.get(trial.test.input)):
            return False
        if match:
            outcomes = (case.wrong[name] for name in match.ids if name in case.wrong)
            return any(not match.by_answer or trial.acts_like(outcome, self.problem) for outcome in outcomes)
        return bool(suspect and suspect.situation.id in case.situations)


def _replaced(rules: Any) -> Iterator[tuple[Any, Any]]:
    """Each function of the reference that a mistake replaces, with the mistake's own."""
    own = vars(rules)
    for name, wrong in own.get("replacements", own).items():
        if inspect.isfunction(wrong):
            right = wrong.__globals__.get(name) if "replacements" in own else getattr(rules.__mro__[1], name, None)
            if inspect.isfunction(right):
                yield right, wrong


def _tokens(function: Any) -> list[str]:
    code = code_only(textwrap.dedent(inspect.getsource(function)), "python")
    return _TOKEN.findall(re.split(r"\bdef\b.*?:\s*\n", code, maxsplit=1, flags=re.DOTALL)[-1])
