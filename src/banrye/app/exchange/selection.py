"""Choosing the few tests that are worth taking to another tool."""

from typing import NamedTuple

from banrye.core.problem import Problem, Test

DRAWN_AT_MAX = 2


class Named(NamedTuple):
    name: str
    test: Test

    @property
    def is_sample(self) -> bool:
        return self.name.startswith("sample-")

    @property
    def answer(self) -> str:
        return self.test.answer.rstrip("\n") + "\n"


def select_tests(problem: Problem) -> list[Named]:
    """The samples, a witness for each mistake, worst cases and edges. A test with two claims keeps its first name."""
    named = [Named(f"sample-{number}", test) for number, test in enumerate(problem.samples(), 1)]
    named += [Named(f"mistake-{mistake}", test) for mistake in problem.mistakes if (test := problem.witness(mistake))]
    worst = (problem.worst_test(each, each.judged) for each in problem.inputs.worst())
    named += [Named(f"worst-{number}", test) for number, test in enumerate(filter(None, worst), 1)]
    maximal = [*problem.edges(), *(problem.draw(seed, "max") for seed in range(DRAWN_AT_MAX))]
    named += [Named(f"max-{number}", test) for number, test in enumerate(maximal, 1)]
    distinct: dict[str, Named] = {}
    for each in named:
        distinct.setdefault(each.test.input, each)
    return list(distinct.values())
