"""Search ahead of time for the small cases that a problem ships: `python -m banrye.app.store PROBLEM`.

They are the experiments that diagnosis runs, so they must show every mistake many times over, tell look-alike
mistakes apart, and hold each situation with as few others as possible.
"""

import argparse
import itertools
import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from banrye.core.errors import InvalidInput
from banrye.problem import UNDEFINED, FullProblem, Test
from banrye.problems.catalogue import load

POOL = 1000  # drawn cases among which situations and rivals are looked for
PLAIN = {"small": 60, "medium": 15}  # cases kept as drawn, for the bugs that nobody has listed
OWN, MOST_OWN, SHOWN = 4, 14, 24  # a mistake gets OWN cases, and up to MOST_OWN until SHOWN cases show it
PER_SITUATION = 8
TELL_APART = 4
SHRINK_TRIES = 400
MAX_LENGTH = 4000  # characters; larger cases belong in `Case.edges`


class Builder:
    def __init__(self, problem: FullProblem, seeds: list[Test], tries: int) -> None:
        self.problem = problem
        self.seeds = seeds
        self.tries = tries
        self.kept: dict[Test, dict[str, str]] = {}
        self.case = cache(lambda test: problem.parse(test.input))
        self.drawn = cache(lambda seed: problem.draw(seed, "medium" if seed % 25 == 24 else "small"))
        self.outcome = cache(lambda mistake, test: problem.mistakes[mistake](self.case(test)).outcome())
        self.situations = cache(lambda test: frozenset(problem.observe(self.case(test))))

    def candidates(self, count: int) -> Iterator[Test]:
        """Fresh cases first, then the seeds, which are there for what is too rare to draw again."""
        drawn = map(self.drawn, range(count))
        tests = itertools.chain(itertools.islice(drawn, POOL), self.seeds, drawn)
        return (test for test in tests if len(test.input) <= MAX_LENGTH)

    def keep(self, test: Test) -> None:
        outcomes = {mistake: self.outcome(mistake, test) for mistake in self.problem.mistakes}
        self.kept[test] = {mistake: outcome for mistake, outcome in outcomes.items() if outcome != test.answer}

    def keep_shrunk(self, test: Test, holds: Callable[[Test], bool], *, halfway: bool = False) -> None:
        """Tiny cases hold one bug at a time, and those shrunk halfway have answers that do not agree by chance."""
        path = [test]
        tried: set[str] = set()
        while len(tried) < SHRINK_TRIES:
            for other in self.problem.smaller(path[-1], tried):
                tried.add(other.input)
                if holds(other):
                    path.append(other)
                    break
            else:
                break
        new = [step for step in path if step not in self.kept]
        if new:
            self.keep(new[len(new) // 2 if halfway else -1])

    def shown(self, mistake: str) -> int:
        return sum(mistake in wrong for wrong in self.kept.values())

    def add_mistake(self, mistake: str) -> None:
        def shows(test: Test) -> bool:
            return self.outcome(mistake, test) != test.answer

        def shows_an_answer(test: Test) -> bool:
            return self.outcome(mistake, test) not in (test.answer, UNDEFINED)

        for own, test in enumerate(filter(shows, self.candidates(self.tries)), 1):
            self.keep_shrunk(test, shows_an_answer if shows_an_answer(test) else shows, halfway=own % 3 == 0)
            if own >= MOST_OWN or (own >= OWN and self.shown(mistake) >= SHOWN):
                break

    def tell_apart(self, one: str, other: str) -> None:
        def differ(test: Test) -> bool:
            return self.outcome(one, test) != self.outcome(other, test)

        missing = TELL_APART - sum(map(differ, self.kept))
        for test in itertools.islice(filter(differ, self.candidates(3 * POOL)), max(missing, 0)):
            self.keep_shrunk(test, differ)

    def add_situation(self, situation: str) -> None:
        holding = (test for test in self.candidates(10 * POOL) if situation in self.situations(test))
        purest = sorted(itertools.islice(holding, 5 * PER_SITUATION), key=lambda test: len(self.situations(test)))
        for index, test in enumerate(purest[:PER_SITUATION]):
            self.keep_shrunk(test, lambda other: situation in self.situations(other), halfway=index % 2 == 1)

    def build(self) -> None:
        for seed in range(PLAIN["small"]):
            self.keep(self.problem.draw(-1 - seed, "small"))
        for seed in range(PLAIN["medium"]):
            if len((test := self.problem.draw(-1 - seed, "medium")).input) <= MAX_LENGTH:
                self.keep(test)
        for situation in self.problem.situations:
            self.add_situation(situation)
        for mistake in self.problem.mistakes:
            self.add_mistake(mistake)
        for one, other in itertools.combinations(filter(self.shown, self.problem.mistakes), 2):
            self.tell_apart(one, other)

    def row(self, test: Test) -> str:
        by_outcome: dict[str, list[str]] = {}
        for mistake, outcome in self.kept[test].items():
            by_outcome.setdefault(outcome, []).append(mistake)
        wrong = {outcome: " ".join(mistakes) for outcome, mistakes in by_outcome.items()}
        return json.dumps({**test._asdict(), "situations": " ".join(sorted(self.situations(test))), "wrong": wrong})

    def write(self) -> None:
        rows = [self.row(test) + "\n" for test in sorted(self.kept, key=self.problem.weight)]
        (self.problem.folder / "stored.jsonl").write_bytes("".join(rows).encode())

    def summary(self) -> str:
        seen = Counter(itertools.chain(*self.kept.values(), *map(self.situations, self.kept)))
        names = [*self.problem.mistakes, *self.problem.situations]
        scarce = ", ".join(f"{name} ({seen[name]})" for name in names if seen[name] < PER_SITUATION)
        return f"{self.problem.name}: {len(self.kept)} cases; scarce: {scarce or 'nothing'}"


def still_valid(problem: FullProblem, inputs: list[str]) -> Iterator[Test]:
    for text in inputs:
        try:
            yield problem.read(text)
        except InvalidInput:
            continue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problem")
    parser.add_argument("--seeds", type=Path, nargs="*", default=[], help='JSON lines with an "input" to start from')
    parser.add_argument("--tries", type=int, default=20_000, help="cases to draw for a rare mistake")
    parser.add_argument("--refresh", action="store_true", help="keep the stored inputs, and only play them again")
    options = parser.parse_args()

    problem = load(options.problem)
    inputs = [json.loads(line)["input"] for file in options.seeds for line in file.read_text("utf-8").splitlines()]
    seeds = list(still_valid(problem, inputs + [case.test.input for case in problem.stored]))
    builder = Builder(problem, seeds, options.tries)
    if options.refresh:
        for test in seeds:
            builder.keep(test)
    else:
        builder.build()
    builder.write()
    print(builder.summary())


if __name__ == "__main__":
    main()
