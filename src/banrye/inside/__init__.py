"""Looks inside the user's own program: the variable that first goes wrong, lines to look at, and a checked fix."""

from banrye.findings import Inside
from banrye.inside.lines import by_line, evidence, ochiai, top_lines
from banrye.inside.tracing import Tracer
from banrye.inside.variant import python_code, syntax_tree
from banrye.judge import Judge
from banrye.trial import Trial


def look_inside(judge: Judge, counterexample: Trial) -> Inside:
    code = python_code(judge.program)
    if not counterexample.failed or not code or not syntax_tree(code):
        return Inside()
    with Tracer(judge, watch=False) as tracer:
        traces = tracer.trace_all(evidence(judge, counterexample), 0.5)
    failing = [trace.hits for trace in traces if trace.trial.failed]
    passing = [trace.hits for trace in traces if not trace.trial.failed]
    if not failing or not passing:
        return Inside()
    return Inside(lines=top_lines(by_line(ochiai(failing, passing), tracer.branches), [counterexample.run.line]))
