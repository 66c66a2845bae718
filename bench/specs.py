"""Do the references and the mistakes give the answers recorded beside the specs?

python -m bench.specs SPECS_DIR [PROBLEM...]
"""

import json
import sys
from pathlib import Path

import banrye
from banrye.core.game import UNDEFINED


def rows(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def compare(problem, specs):
    """(answers given rightly, answers, witnesses reproduced, witnesses, what differs)"""
    differences = []
    cases = rows(specs / f"{problem.name}.jsonl")
    for row in cases:
        try:
            answer = problem.read(row["input"]).answer
        except banrye.InvalidInput as error:
            answer = f"refused: {error}"
        if answer != row["answer"].strip():
            differences.append(f"{row['input'][:200]!r}: {answer!r}, not {row['answer']!r}")
    right = len(cases) - len(differences)

    witnesses = rows(specs / f"{problem.name}.mistakes.jsonl")
    reproduced = 0
    for row in witnesses:
        mistake = problem.mistakes.get(row["mistake"])
        outcome = mistake.rules(problem.inputs.read(row["input"])).outcome() if mistake else "not kept"
        if outcome.split() == row["wrong"].split() or (outcome == UNDEFINED and row["wrong"].startswith("!")):
            reproduced += 1
        else:
            differences.append(f"{row['mistake']}: {outcome!r}, not {row['wrong']!r}, on {row['input'][:200]!r}")
    return right, len(cases), reproduced, len(witnesses), differences


if __name__ == "__main__":
    specified = sorted(file.stem for file in Path(sys.argv[1]).glob("*.jsonl") if "." not in file.stem)
    for problem in map(banrye.load, sys.argv[2:] or specified):
        right, cases, reproduced, witnesses, differences = compare(problem, Path(sys.argv[1]))
        print(f"{problem.name}: {right}/{cases} answers, {reproduced}/{witnesses} witnesses", *differences, sep="\n  ")
