"""Where the evidence from inside the program meets that from its behaviour, which rests on far more cases."""

from dataclasses import replace

from banrye.core.findings import Finding, Inside
from banrye.core.problem import Problem
from banrye.engine.playback import Playback, first_apart


def cross_checked(problem: Problem, finding: Finding, inside: Inside) -> Inside:
    if not (divergence := inside.divergence):
        return inside
    # What goes wrong after the game has is an echo, or a variable that was taken for something else.
    if divergence.turn > first_wrong_turn(problem, finding, divergence.turn):
        return replace(inside, divergence=None, states=[])
    # A wrong value often shows a move after its cause, so alone it names no rule.
    if divergence.rule not in finding.rules(problem):
        return replace(inside, divergence=divergence._replace(rule=None))
    return inside


def first_wrong_turn(problem: Problem, finding: Finding, otherwise: int) -> int:
    if finding.turn or not finding.match:
        return finding.turn or otherwise
    case = problem.case(finding.trial.test)
    apart = first_apart(Playback(problem, case), Playback(problem, case, finding.match.ids[0]))
    return apart[0] if apart else otherwise
