"""How often the lines shown for a real timeout or memory submission are ones that its author went on to change.

python -m bench.hot SUBMISSIONS_DIR [PROBLEM ...] --half 1 [--again] [--show] [--seconds 80]

Each person's last such submission before an accepted one is checked once, and the case that it broke a limit on is kept
in bench/raw/hot/. `--again` samples that case anew, with no search. A run cut short by `--seconds` goes on next time.
"""

import argparse
import difflib
import json
import time
from collections import Counter
from math import comb
from pathlib import Path

import banrye
from banrye.app.check import Check, Options, Source
from banrye.core.cost import Cost
from banrye.core.errors import BanryeError
from banrye.core.files import read_text
from banrye.core.problem import Test
from banrye.core.program import Run
from banrye.core.text import same
from banrye.core.trial import Trial
from banrye.diagnose.outline import Outline
from banrye.diagnose.where import add_hot_lines
from banrye.engine.judge import Judge
from bench.corpus import accepted_after, last_of_each, read_index
from bench.submissions import RAW, load

NEAR = 2


def checked(problem, path):
    try:
        report = Check(problem, Options(workers=1, look_inside=False, draws=100)).run(Source(path))
    except BanryeError:
        return {"verdict": "undecided"}
    if not (report.costly and report.cost):
        return {"verdict": report.verdict}
    trial, cost = report.costly.trial, report.cost
    kept = {"verdict": trial.verdict, "test": trial.test, "line": trial.run.line, "endless": cost.endless}
    return kept | shown(cost)


def shown(cost):
    return {"lines": list(cost.lines), "shares": list(cost.lines.values()), "cause": cost.cause and cost.cause.en}


def sampled_again(problem, path, row):
    cost = Cost(0, None, None, same(""), by_memory=row["verdict"] == "memory")
    trial = Trial(Test(*row["test"]), Run(row["verdict"], "", line=row["line"]), row["verdict"], "")
    with Source(path).prepare(problem.signature, problem.site) as program:
        add_hot_lines(cost, Judge(problem, program, 1), trial, Outline(program.source, program.language))
    return row | shown(cost)


def truths(before: Outline, after: Outline):
    """The lines of code; those within two of a change; and those too whose innermost loop or function holds one."""
    old, new = (
        {n: "".join(t.split()) for n, t in enumerate(each.code.split("\n"), 1) if t.strip()} for each in (before, after)
    )
    numbers, changed = list(old), set()
    for kind, start, stop, _, _ in difflib.SequenceMatcher(None, [*old.values()], [*new.values()], False).get_opcodes():
        if kind != "equal":
            changed.update(numbers[start:stop] or numbers[max(start - 1, 0) : start])

    def block(line):
        loops = [range(loop.first, loop.last + 1) for loop in before.loops_around(line)]
        return loops[0] if loops else before.functions.get(before.function_at(line), ())

    code = {line for line, text in old.items() if text.strip("{};")}
    near = {line for line in old if any(abs(line - other) <= NEAR for other in changed)}
    return code, near, near | {line for line in old if not changed.isdisjoint(block(line))}


def score(row, before, after):
    """Chance is that of as many lines of code as were shown, drawn at random."""
    code, *kinds = truths(before, after)
    drawn, scores = len(row["lines"]), Counter(located=1, endless=row["endless"], cause=bool(row["cause"]))
    for name, truth in zip(("near", "block"), kinds):
        scores[name] = not truth.isdisjoint(row["lines"])
        scores[f"{name} by chance"] = 1 - comb(len(code - truth), drawn) / comb(len(code), drawn)
    return scores


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("problems", nargs="*")
    parser.add_argument("--half", type=int, choices=(0, 1), required=True)
    parser.add_argument("--again", action="store_true")
    parser.add_argument("--show", action="store_true", help="print the lines and the cause of each")
    parser.add_argument("--seconds", type=float, default=float("inf"), help="start no further check after this long")
    options = parser.parse_args()
    until, index, total = time.monotonic() + options.seconds, read_index(options.folder), Counter()
    names = {each: p.name for p in banrye.all_problems() for each in (p.name, p.slug)}
    costly = [s for s in index if s.verdict in ("timeout", "memory") and s.half == options.half and s.problem in names]
    for submission in last_of_each(s for s in costly if accepted_after(index, s)):
        if options.problems and {submission.problem, names[submission.problem]}.isdisjoint(options.problems):
            continue
        path, kept = options.folder / submission.file, RAW / "hot" / f"{submission.file}.json"
        row = json.loads(kept.read_bytes()) if kept.exists() else None
        if not row and time.monotonic() > until:
            total["not yet checked"] += 1
            continue
        if not row:
            row = checked(load(names[submission.problem]), path)
        elif options.again and "test" in row and not row["endless"]:
            row = sampled_again(load(names[submission.problem]), path, row)
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(row), "utf-8")
        total["submissions"] += 1
        if "test" not in row:
            total[f"only {row['verdict']}"] += 1
            continue
        language = {"py": "python", "js": "javascript"}.get(submission.language, submission.language)
        files = (path, options.folder / accepted_after(index, submission).file)
        before, after = (Outline(read_text(file), language) for file in files)
        total.update(scores := score(row, before, after))
        if options.show:
            print(submission.file, row["verdict"], *(name for name in ("endless", "near", "block") if scores[name]))
            for line, share in zip(row["lines"], row["shares"]):
                print(f"  {line:4} {share or 0:4.0%} {before.text(line).strip()[:100]}")
            print(*filter(None, ["      ", row["cause"]]), flush=True)
    for name, number in total.items():
        print(
            f"{name}: {number:.3g}", f"({number / total['located']:.0%})" if name.startswith(("near", "block")) else ""
        )


if __name__ == "__main__":
    main()
