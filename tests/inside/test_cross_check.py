"""A divergence must fit what behaviour has already shown."""

import pytest

import banrye
from banrye.core.findings import Divergence, Finding, Inside, Match
from banrye.core.program import Run
from banrye.core.text import same
from banrye.core.trial import Trial
from banrye.diagnose.inside.cross_check import cross_checked

RUDOLPH = banrye.load("rudolph")
TRIAL = Trial(RUDOLPH.witness("self-push"), Run("ok", ""), "wrong", "")
SELF_PUSH = Match(("self-push",), 9, 9, by_answer=True)


@pytest.mark.parametrize(
    ("finding", "turn", "rule", "shown"),
    [
        (Finding(TRIAL), 2, "walk", (2, None)),
        (Finding(TRIAL, turn=1), 2, "walk", None),
        (Finding(TRIAL, match=SELF_PUSH), 2, "bump", None),
        (Finding(TRIAL, match=SELF_PUSH), 1, "bump", (1, "bump")),
        (Finding(TRIAL, match=SELF_PUSH), 1, "walk", (1, None)),
    ],
)
def test_a_divergence_keeps_only_what_behaviour_supports(finding, turn, rule, shown):
    inside = cross_checked(RUDOLPH, finding, Inside(Divergence(turn, rule, "pos[1]", 5, "1", "2", same("")), [5]))
    assert (inside.divergence and inside.divergence[:2]) == shown
    assert inside.lines == [5]
