"""How much faster than a shell loop banrye runs small cases, and how much of a C++ compile it saves.

python -m bench.runners SUBMISSIONS_DIR               the speed ratios
python -m bench.runners SUBMISSIONS_DIR --unchanged   how many accepted C++ and Java files build and run as they are
scripts/wine-tests.sh --python -m bench.runners SUBMISSIONS_DIR --only python
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
import venv
from pathlib import Path
from typing import NamedTuple

import banrye
from banrye.core.files import read_text
from banrye.core.program import CompileError, Limits
from banrye.languages import prepare, toolchain
from bench.corpus import TUNING, last_of_each, read_index

CASES = 1000
PROGRAMS = 3
SUFFIXES = {"python": "py", "cpp": "cpp", "java": "java", "javascript": "js"}
WINDOWS = sys.platform == "win32"
# A shell loop costs the same for every case, so the slow ones are timed on the first cases only.
LOOP_CASES = {"python": 30 if WINDOWS else 200, "cpp": CASES, "java": 40, "javascript": 100}


class Cost(NamedTuple):
    wall: float
    cpu: float  # of this process and its children; Windows does not count children


def cost(work, *arguments, per=1):
    wall, cpu = time.perf_counter(), sum(os.times()[:4])
    work(*arguments)
    return Cost((time.perf_counter() - wall) / per, (sum(os.times()[:4]) - cpu) / per)


def accepted(folder, language):
    if language == "javascript":
        return [Path(__file__).with_name("rudolph.js")]
    wanted = ("rudolph", "passed", SUFFIXES[language])
    people = last_of_each(each for each in read_index(folder) if each[:3] == wanted and each.half == TUNING)
    return [folder / each.file for each in people[:PROGRAMS]]


def plain_command(path, language, work):
    """What a person would put in the loop, after building it as they would."""
    copy = work / f"Main{path.suffix}"
    copy.write_text(read_text(path), encoding="utf-8")
    tool = toolchain.find(language)
    if language == "python":
        if not (work / "venv").exists():
            venv.create(work / "venv", symlinks=not WINDOWS)
        return [work / "venv" / ("Scripts/python.exe" if WINDOWS else "bin/python"), copy]
    if language == "cpp":
        subprocess.run([tool, "-O2", "-std=gnu++17", "-w", copy, "-o", work / "main"], check=True)
        return [work / "main"]
    if language == "java":
        subprocess.run([tool, "-encoding", "UTF-8", "-nowarn", copy], check=True)
        return [Path(tool).resolve().with_name("java"), "-cp", work, "Main"]
    return [tool, copy]


def shell_loop(command, count, work):
    if WINDOWS:
        loop = f"for /L %i in (1,1,{count}) do @{subprocess.list2cmdline(command)} < %i.in > out"
    else:
        loop = f"for i in $(seq {count}); do {shlex.join(map(str, command))} < $i.in > out; done"
    subprocess.run(loop, shell=True, cwd=work, check=True)


def warm_loop(path, tests, outputs):
    """All that a check pays, from the source file on, except the compile, which is cached."""
    with prepare(path) as program, program.session() as session:
        outputs += [session.run(test.input, Limits(1)).output for test in tests]


def measure_cases(path, language, tests, work):
    count, outputs = LOOP_CASES[language], []
    command = plain_command(path, language, work)
    prepare(path).close()
    baseline = cost(shell_loop, command, count, work, per=count)
    ours = cost(warm_loop, path, tests, outputs, per=len(tests))
    assert outputs[count - 1].split() == (work / "out").read_text().split(), f"the two ways disagree on {path}"
    return baseline, ours


def measure_compile(path, prefix, work):
    """A plain `g++ -O2` against banrye's build after an edit."""
    edited = work / "edited.cpp"

    def edit():
        edited.write_text(f"{prefix}{read_text(path)}\n// {uuid.uuid4()}\n", encoding="utf-8")

    edit()
    prepare(edited).close()
    edit()
    return cost(plain_command, edited, "cpp", work), cost(lambda: prepare(edited).close())


def print_row(title, pairs, ratio):
    """Medians over the programs. `ratio` is given the baseline's cost and ours."""
    baseline, ours = (statistics.median(pair[side].wall for pair in pairs) * 1000 for side in (0, 1))
    wall = statistics.median(ratio(plain.wall, own.wall) for plain, own in pairs)
    cpu = "" if WINDOWS else f"{statistics.median(ratio(plain.cpu, own.cpu) for plain, own in pairs):.2f}"
    print(f"| {title} | {len(pairs)} | {baseline:.2f} | {ours:.2f} | {wall:.2f} | {cpu} |", flush=True)


def print_head(*titles):
    print(f"\n| {' | '.join(titles)} |\n{'|---' * len(titles)}|")


def speed(folder, languages, work):
    problem = banrye.load("rudolph")
    tests = [problem.draw(seed, "small") for seed in range(CASES)]
    for number, test in enumerate(tests, 1):
        (work / f"{number}.in").write_text(test.input)
    print_head(f"{CASES:,} small cases", "Programs", "Shell loop, ms a case", "banrye", "Times faster", "By CPU time")
    for language in languages:
        pairs = [measure_cases(path, language, tests, work) for path in accepted(folder, language)]
        print_row(language, pairs, lambda plain, own: plain / own)
    if "cpp" in languages:
        print_head("C++ compile after an edit", "Programs", "g++ -O2, ms", "banrye", "Share", "By CPU time")
        for title, prefix in (("as submitted", ""), ("with bits/stdc++.h", "#include <bits/stdc++.h>\n")):
            paths = [path for path in accepted(folder, "cpp") if not prefix or builds_with(prefix, path, work)]
            print_row(title, [measure_compile(path, prefix, work) for path in paths], lambda plain, own: own / plain)


def builds_with(prefix, path, work):
    """A file with a global named `map` cannot take bits/stdc++.h."""
    (work / "trial.cpp").write_text(prefix + read_text(path), encoding="utf-8")
    try:
        prepare(work / "trial.cpp").close()
    except CompileError:
        return False
    return True


def passes_samples(path, problem):
    try:
        with prepare(path) as program, program.session() as session:
            ways = (session.run, program.run_fresh)
            runs = [(test, run(test.input, Limits(5))) for test in problem.samples() for run in ways]
    except CompileError:
        return False
    return all(run.status == "ok" and problem.accepts(test, run.output) for test, run in runs)


def unchanged(folder):
    index = read_index(folder)
    print_head("Accepted submissions", "Files", "Build, and pass the samples both warm and fresh")
    for name in ("bread", "rudolph"):
        problem = banrye.load(name)
        for suffix in ("cpp", "java"):
            files = [each.file for each in index if each[:3] == (name, "passed", suffix)]
            failing = [file for file in files if not passes_samples(folder / file, problem)]
            print(f"| {name}, {suffix} | {len(files)} | {len(files) - len(failing)} |", flush=True)
            for file in failing:
                print(f"fails: {file}", file=sys.stderr)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("submissions", type=Path)
    parser.add_argument("--only", choices=SUFFIXES, action="append")
    parser.add_argument("--unchanged", action="store_true")
    options = parser.parse_args()
    if options.unchanged:
        unchanged(options.submissions)
    else:
        with tempfile.TemporaryDirectory() as work:
            speed(options.submissions, options.only or list(SUFFIXES), Path(work))


if __name__ == "__main__":
    main()
