"""Write the docs' tables from the results that `bench.submissions` and `bench.planted` have left in bench/raw/.

python -m bench.tables SUBMISSIONS_DIR SPECS_DIR
"""

import json
import sys
from pathlib import Path
from statistics import median_low

import banrye
from bench.corpus import FOUNDING, HELD_OUT, last_of_each, read_index
from bench.page import publish, ratio, table
from bench.specs import compare
from bench.submissions import RAW, result_file


def results(submissions):
    """Every one must have been run: a table of whichever happened to finish would be no measure."""
    return [json.loads(result_file(submission).read_text("utf-8")) for submission in submissions]


def caught(row):
    return bool(row["findings"] or row.get("layout"))


def median_size(rows):
    sizes = [row["findings"][0]["measures"] for row in rows if row["findings"]]
    return ", ".join(f"{label} {median_low(size[label] for size in sizes)}" for label in sizes[0]) if sizes else ""


def diagnosis(rows):
    subtle = [row for row in rows if row.get("passes_samples")]
    named = sum(bool(row["mistakes"]) for row in subtle)
    return ratio(named, len(subtle)), ratio(
        sum(bool(row["mistakes"] or row["suspects"]) for row in subtle), len(subtle)
    )


def wrong_ones(index, problems, languages=None):
    chosen = [s for s in index if s.problem in problems and s.verdict == "wrong" and s.half == HELD_OUT]
    return results(s for s in chosen if not languages or s.language in languages)


def planted(problem):
    return json.loads((RAW / f"planted-{problem.name}.json").read_text())


def problem_rows(index, specs):
    for problem in banrye.all_problems():
        right, answers, *_ = compare(problem, specs)
        accepted = results(last_of_each(s for s in index if s.problem == problem.name and s.verdict == "passed"))
        agree = sum(row["verdict"] == "passed" and row["drawn"] >= 1000 for row in accepted)
        wrong, plants = wrong_ones(index, [problem.name]), planted(problem)
        yield (
            problem.name,
            f"{right}/{answers}",
            f"{agree}/{len(accepted)}" if accepted else "none",
            f"{len(plants['caught'])}, {len(plants['named'])} of {len(problem.mistakes)}",
            ratio(sum(map(caught, wrong)), len(wrong)),
            *diagnosis(wrong),
            median_size(wrong),
        )
    wrong = wrong_ones(index, {s.problem for s in index})
    yield "**all**", "", "", "", ratio(sum(map(caught, wrong)), len(wrong)), *diagnosis(wrong), ""


def language_rows(index):
    for name, languages in (("Python", ["py"]), ("C++", ["cpp", "c"]), ("Java", ["java"]), ("**all**", None)):
        chosen = last_of_each(s for s in index if s.problem in FOUNDING and s.verdict == "passed")
        accepted = results(s for s in chosen if not languages or s.language in languages)
        wrong = wrong_ones(index, FOUNDING, languages)
        yield (
            name,
            ratio(sum(bool(row.get("passes_samples")) for row in accepted), len(accepted)),
            sum(row["verdict"] != "passed" for row in accepted),
            ratio(sum(map(caught, wrong)), len(wrong)),
            *diagnosis(wrong),
        )


def planted_rows():
    problems = banrye.all_problems()
    rows = [planted(problem) for problem in problems]
    listed = sum(len(problem.mistakes) for problem in problems)
    pairs = [named for row in rows for named in row["pairs"]]
    unlisted = [named for row in rows for named in row["unlisted"].values()]

    def total(key):
        return ratio(sum(len(row[key]) for row in rows), listed)

    yield "A single mistake is named", total("named")
    yield "Another is named beside it, outside a tie", total("misnamed")
    yield "Both of a pair are named (bread, rudolph, puzzle)", ratio(sum(pairs), len(pairs))
    yield "A rudolph bug that is in no list is given a name", ratio(sum(map(bool, unlisted)), len(unlisted))
    yield "A mistake struck from its list is given a neighbour's name", total("borrowed")


def main(folder, specs):
    index = read_index(folder)
    found = ["Wrong: caught", "Mistake named", "Mistake or suspect"]
    header = ["Problem", "Spec answers", "Accepted people agreeing", "Planted: caught, named", *found]
    publish("problems", table([*header, "Median counterexample"], problem_rows(index, specs)))
    header = ["Language", "Accepted: build and pass the example", "Accepted: flagged", *found]
    publish("languages", table(header, language_rows(index)))
    publish("planted", table(["Planted", "Result"], planted_rows()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
