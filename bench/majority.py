"""On each of 1,000 generated cases, how many people's last accepted submission gives the reference's answer?

python -m bench.majority SUBMISSIONS_DIR PROBLEM
"""

import sys
from collections import Counter
from pathlib import Path

import banrye
from banrye.engine.judge import Judge
from banrye.engine.search import size_of
from banrye.languages import prepare
from bench.corpus import last_of_each, read_index


def main(folder, problem):
    tests = list(dict.fromkeys(problem.draw(index, size_of(index)) for index in range(1000)))
    people = last_of_each(s for s in read_index(folder) if (s.problem, s.verdict) == (problem.name, "passed"))
    agreeing = [0] * len(tests)
    for submission in people:
        with prepare(folder / submission.file) as program:
            judge = Judge(problem, program, workers=1)
            agreeing = [count + (not judge.run(test, 2.0).failed) for count, test in zip(agreeing, tests)]
    for count, cases in sorted(Counter(agreeing).items()):
        print(f"{count} of {len(people)} people agree on {cases} cases")


if __name__ == "__main__":
    main(Path(sys.argv[1]), banrye.load(sys.argv[2]))
