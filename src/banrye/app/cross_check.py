"""Where the evidence from inside the program meets that from its behaviour, which rests on far more cases."""

from dataclasses import replace

from banrye.core.findings import Finding, Inside
from banrye.problem import FullProblem, Problem
from banrye.render.replay.record import record


def weighed(problem: Problem, finding: Finding, inside: Inside) -> Inside:
    divergence = inside.divergence
    if not (divergence and isinstance(problem, FullProblem)):
        return inside
    # What goes wrong after the game has is an echo, or a variable that was taken for something else.
    if divergence.turn > first_wrong_turn(problem, finding, divergence.turn):
        return replace(inside, divergence=None, states=[])
    rules = [problem.mistakes[name].rule for name in finding.match.ids] if finding.match else []
    rules += [finding.suspect.situation.rule] if finding.suspect else []
    if rules and divergence.rule not in rules:  # a wrong value often shows a move after its cause
        return replace(inside, divergence=divergence._replace(rule=None))
    return inside


def first_wrong_turn(problem: FullProblem, finding: Finding, otherwise: int) -> int:
    if finding.turn or not finding.match:
        return finding.turn or otherwise
    replay = record(problem, problem.parse(finding.trial.test.input), finding.match.ids[0])
    return otherwise if replay.difference is None else replay.frames[replay.difference].turn
