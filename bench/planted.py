"""Are planted mistakes caught and named? Each plays through the whole check, in this process.

python -m bench.planted [PROBLEM...]
"""

import copy
import json
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations

import banrye
from banrye.diagnose.pairs import bounded_outcome, compose
from bench.submissions import RAW, load
from bench.unlisted import UNLISTED
from tests.planted import check, playing

PAIRED = ("bread", "rudolph", "puzzle")
PAIRS = 50


def language_of(problem, *names):
    return next((language for name in names for language in problem.mistakes[name].languages), "python")


def without(problem, name):
    """The problem as if this mistake had never been listed."""
    lacking = copy.copy(problem)
    lacking.mistakes = {other: mistake for other, mistake in problem.mistakes.items() if other != name}
    return lacking


def both_show(problem, outcome, one, other):
    """One mistake may bypass the other's decider. Each must keep most of the wrong answers that are its alone."""
    for own, rival in ((one, other), (other, one)):
        alone = [case for case in problem.stored if own in case.wrong and rival not in case.wrong]
        kept = sum(outcome(case.test.input) == case.wrong[own] for case in alone)
        shared = (case for case in problem.stored if own in case.wrong)
        if 2 * kept < len(alone) or all(outcome(c.test.input) == c.wrong.get(rival, c.test.answer) for c in shared):
            return False
    return True


def named_pairs(problem):
    small = [name for name in problem.mistakes if any(name in case.wrong for case in problem.stored)]
    pairs = [pair for pair in combinations(small, 2) if compose(problem, *pair)]
    for pair in random.Random(1).sample(pairs, PAIRS):
        outcome = cache(playing(problem, compose(problem, *pair), bounded_outcome))
        if both_show(problem, outcome, *pair):
            yield set(pair) <= set(check(problem, outcome, language_of(problem, *pair)).mistakes)


def measure(name):
    problem = load(name)
    row = {"caught": [], "named": [], "misnamed": [], "borrowed": []}
    for mistake, listed in problem.mistakes.items():
        run = partial(check, outcome=cache(playing(problem, listed.rules)), language=language_of(problem, mistake))
        report = run(problem, draws=0)  # with no generated case, the seed cannot matter
        row["caught"] += [mistake] * (report.verdict != "passed")
        row["named"] += [mistake] * (mistake in report.mistakes)
        row["misnamed"] += [mistake] * any(f.match and mistake not in f.match.ids for f in report.findings)
        row["borrowed"] += [mistake] * bool(run(without(problem, mistake), draws=0).mistakes)
    row["pairs"] = list(named_pairs(problem)) if name in PAIRED else []
    own = [rules for rules in UNLISTED if issubclass(rules, problem.reference)]
    row["unlisted"] = {rules.__name__: check(problem, playing(problem, rules)).mistakes for rules in own}
    RAW.mkdir(exist_ok=True)
    (RAW / f"planted-{name}.json").write_text(json.dumps(row))
    missed = [mistake for mistake in problem.mistakes if mistake not in row["named"]]
    return f"{name}: not named {missed}, pairs {sum(row['pairs'])}/{len(row['pairs'])}, unlisted {row['unlisted']}"


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for line in pool.map(measure, sys.argv[1:] or [problem.name for problem in banrye.all_problems()]):
            print(line, flush=True)
