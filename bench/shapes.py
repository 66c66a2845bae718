"""The shapes beside Hypothesis, on 더 맵게's input: small draws a second, and the longest list that each reaches.

python -m bench.shapes
"""

import time

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import banrye

DRAWS = 1000


def cpu_of(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def main():
    problem, lengths = banrye.load("42626"), []

    @settings(max_examples=DRAWS, database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.integers(0, 10**6), min_size=2, max_size=10**6), st.integers(0, 10**9))
    def with_hypothesis(foods, target):
        lengths.append(len(foods))
        problem.vet((tuple(foods), target))

    ours = cpu_of(lambda: [problem.draw(seed, "small") for seed in range(DRAWS)])
    print(f"the shapes draw {cpu_of(with_hypothesis) / ours:.1f} times as fast")
    print(
        f"longest list: {max(lengths)} from Hypothesis, {max(w.most for w in problem.inputs.worst()):,} from the shapes"
    )


if __name__ == "__main__":
    main()
