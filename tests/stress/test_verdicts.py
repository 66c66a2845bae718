"""Right code is never blamed, and nothing is cleared without evidence."""

import shutil

import pytest

from banrye.core.errors import BanryeError, Undecided
from banrye.stress import referee
from banrye.stress.kinds import signature_of

SEEDED = "import json, random, sys\nrandom.seed(sys.argv[1])\n"
PAIR, READ_PAIR = "a in 1..9, b in 1..9", "a, b = map(int, input().split())\n"
ARGUMENTS = SEEDED + "print(json.dumps([[random.randint(1, 99) for _ in range(random.randint(1, 5))], 'ab']))"
LARGEST = {
    ".py": "def solution(a, s):\n    return a[0] if WRONG else max(a)\n",
    ".js": "const solution = (a, s) => WRONG ? a[0] : Math.max(...a);\n",
    ".java": "class Solution { public long solution(int[] a, String s) {\n"
    "return WRONG > 0 ? a[0] : java.util.Arrays.stream(a).max().getAsInt(); } }\n",
    ".cpp": "#include <string>\n#include <vector>\nint solution(std::vector<int> a, std::string s) {\n"
    "for (int x : a) if (!WRONG && x > a[0]) a[0] = x;\nreturn a[0]; }\n",
    ".c": "#include <stddef.h>\nint solution(int a[], size_t a_len, const char* s) {\n"
    "for (size_t i = 0; i < a_len; i++) if (!WRONG && a[i] > a[0]) a[0] = a[i];\nreturn a[0]; }\n",
}
TOOLS = {".js": "node", ".java": "javac", ".cpp": "g++", ".c": "gcc"}


def needs(suffix):
    if suffix in TOOLS and not shutil.which(TOOLS[suffix]):
        pytest.skip(f"needs {TOOLS[suffix]}")


@pytest.mark.parametrize("suffix", LARGEST)
def test_a_generator_feeds_a_function_in_each_language(stress, suffix):
    needs(suffix)
    wrong, right = (LARGEST[".py"].replace("WRONG", flag) for flag in "10")
    other = suffix, LARGEST[suffix].replace("WRONG", "0")
    assert stress(other, right, ARGUMENTS, cases=5).verdict == "passed"
    found = stress(wrong, other, ARGUMENTS, cases=5).findings[0].trial
    assert int(found.actual) < int(found.test.answer)


@pytest.mark.parametrize(
    ("name", "text", "types"),
    [
        ("a.py", "class Solution:\n  def solution(self, a: Dict[int, int], b, memo={}): pass", "any a, any b, any"),
        ("a.js", "// cin\nfunction solution(a, b = 1) { return solution(a); }", "any a, any"),
        ("a.java", "class A { static List<String> solution(long n, boolean b[]) {} }", "long n, bool[] b, string[]"),
        ("a.cpp", "vector<vector<long long>>\nsolution(const vector<double>& v) {}", "double[] v, long[][]"),
        (
            "a.c",
            "char* solution(int** g, size_t r, size_t c, const char* w[], int n) {}",
            "int[][] g, string[] w, string",
        ),
    ],
)
def test_a_signature_is_read_off_the_source(tmp_path, name, text, types):
    (tmp_path / name).write_text(text)
    signature = signature_of([tmp_path / name])
    assert ", ".join([*(f"{kind} {name}" for name, kind in signature.parameters), signature.returns]) == types


def test_a_program_that_calls_its_own_solution_is_run_whole(stress):
    program = "def solution(a, b):\n    return a + b\nprint(solution(*map(int, input().split())))"
    assert stress(program, READ_PAIR + "print(a + b)", form=PAIR).verdict == "passed"


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"gen": SEEDED + "print(1, 2)"}, r"gen.py \(the generator\).*JSON array: \[a, s\]"),
        ({"gen": SEEDED + "print([1, 2, 3])"}, r"gen.py \(the generator\).*JSON array"),
        ({"gen": "print('[[2147483648], \"\"]')", "mine": (".java", LARGEST[".java"])}, r"\[int\[\] a, string s\]"),
        ({"mine": (".cpp", "int solution(vi a, string s) {}")}, r"unknown type \(vi\)"),
        ({"mine": "print(input())"}, r"mine.py has no such function"),
        ({"gen": None, "form": PAIR}, "needs a line like: function"),
        ({"right": (".c", "int* solution(int a[], int n, char* s) {}")}, r"right.c \(the accepted solution\).*length"),
    ],
)
def test_what_a_function_lacks_is_said(stress, files, words):
    function = LARGEST[".py"].replace("WRONG", "0")
    with pytest.raises(BanryeError, match=words):
        stress(**{"mine": function, "right": function, "gen": ARGUMENTS, **files})


def test_a_returned_set_is_rejected(stress):
    form = "function solution(a) -> int[]\nn in 1..5\na[n] in 0..7"
    report = stress("def solution(a): return set(a)", "def solution(a): return sorted(set(a))", form=form, cases=3)
    assert report.findings[0].rejection.id == "unsendable-result"


@pytest.mark.parametrize(
    ("mine", "right", "verdict"),
    [
        ("f'{a / b:.10f}'", "a / b", "passed"),
        ("f'{a / b:.3f}'", "a / b", "wrong"),
        ("a / b + 1e-4", "a / b", "wrong"),
        ("float(a * b)", "a * b", "wrong"),
        ("a / b", "f'{a / b:.12g}'", "passed"),  # which prints its first answers as integers
        ("10**9 + a + 1, a / b", "10**9 + a, a / b", "wrong"),
        ("'*' * a", "('*' * a).rjust(9)", "wrong"),
        ("a, b, sep='  '", "a, b", "wrong"),
        ("a, b, end=' \\n\\n'", "a, b", "passed"),
    ],
)
def test_outputs_are_compared_as_a_judge_would(stress, mine, right, verdict):
    assert stress(f"{READ_PAIR}print({mine})", f"{READ_PAIR}print({right})", form=PAIR).verdict == verdict


@pytest.mark.parametrize(("returns", "sign", "verdict"), [("double", "/", "passed"), ("long", "*", "wrong")])
def test_only_a_function_of_reals_has_a_tolerance(stress, returns, sign, verdict):
    right, form = f"def solution(a, b): return a {sign} b * 1.0", f"function solution(a, b) -> {returns}\n{PAIR}"
    assert stress(right + " + 1e-9", right, form=form).verdict == verdict


def test_a_validator_filters_the_draws(stress):
    odd, right = READ_PAIR + "assert (a + b) % 2", READ_PAIR + "print(abs(a - b))"
    for source in ({"form": PAIR}, {"gen": SEEDED + "print(random.randint(1, 9), random.randint(1, 9))"}):
        assert stress(right + "\nassert a != b", right, validator=odd, **source).verdict == "passed"
        found = stress(READ_PAIR + "print(a - b)", right, validator=odd, **source).findings[0].trial
        assert sum(map(int, found.test.input.split())) % 2


@pytest.mark.parametrize("layout", ["{} {}", "{} {} \\n", " {}  {}\\n"])
def test_a_generators_spacing_is_mended(stress, layout):
    gen = SEEDED + f"sys.stdout.write('{layout}'.format(random.randint(1, 9), random.randint(1, 9)))"
    strict = "import sys\nline = sys.stdin.read()\nassert line[1::2] == ' \\n'\nprint(int(line[0]) + int(line[2]))"
    report = stress(strict, READ_PAIR + "print(a + b)", gen)
    assert (report.verdict, report.warnings) == ("passed", [])


def test_spaces_that_matter_are_kept(stress):
    gen = SEEDED + "print('a' * random.randint(1, 99) + ' ')"
    assert stress("print(len(input().strip()))", "print(len(input()))", gen).verdict == "wrong"
    mine, right = "print(len(input()))", "print(len(input().strip()))"
    assert "were removed" in stress(mine, right, gen).warnings[0].en
    assert stress(mine, right, gen, validator="assert input()[0] == 'a'").verdict == "wrong"


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"gen": "print(1, 5)"}, "gen.py only ever prints one input"),
        ({"mine": "pass", "right": "class Solution:\n    def add(self, a, b): pass"}, "right.py prints nothing"),
        ({"mine": "print('NO')", "right": READ_PAIR + "print('YES' if a > 9 else 'NO')"}, "one answer to all"),
        ({"mine": READ_PAIR + "print(a / b)", "right": READ_PAIR + "print(f'{a / b:.2f}')"}, "only in digits"),
        ({"right": "while True: pass"}, r"right.py \(the accepted solution\).*did not finish"),
    ],
)
def test_runs_that_show_nothing_are_no_pass(stress, files, words, monkeypatch):
    monkeypatch.setattr(referee, "CPU", 0.2)
    monkeypatch.setattr(referee, "HANG_CPU", 0.2)
    add = READ_PAIR + "print(a + b)"
    with pytest.raises(Undecided, match=words):
        stress(**{"mine": add, "right": add, "form": PAIR, **files})


@pytest.mark.parametrize(
    ("program", "words"),
    [
        ("print('?', 1, flush=True)\nprint('!', input())", "mine.py is an interactive program"),
        ("input()\nprint(50, flush=True)\ninput()", r"right.py(?s:.*)cannot test an interactive problem"),
    ],
)
def test_an_interactive_program_is_refused(stress, program, words):
    with pytest.raises(BanryeError, match=words):
        stress(program, program, form=PAIR)


def test_the_sizes_reached_are_told_and_a_cap_is_owned(stress):
    program = "import sys\nprint(len(sys.stdin.read()))"
    report = stress(program, program, form="t in 1..9\nrepeat t:\n  n in 1..300\n  a[n] in 0..1\n  s[1..70] in 'ab'")
    assert [(label.en, value) for label, value in report.reached] == [("t", 9), ("n", 300), ("len(s)", 70)]
    assert not report.warnings
    report = stress(program, program, form="n in 1..10^9\ns[n] in 'ab'", cases=3)
    assert report.reached[0].value == max(int(text.split()[0]) for text in report.trials)
    assert f"n {report.reached[0].value:,} of 1,000,000,000" in report.warnings[0].en


@pytest.mark.parametrize("last", [r"\n", ""])
def test_a_strict_checker_rejects_nobody_for_how_a_line_ends(stress, last):
    strict = f"import re, sys\nsys.exit(not re.fullmatch(r'\\d \\d{last}', open(sys.argv[2]).read()))"
    mine, right = READ_PAIR + "print(b, a, '')", READ_PAIR + "print(a, b)"
    assert stress(mine, right, form=PAIR, checker=strict, cases=3).verdict == "passed"
