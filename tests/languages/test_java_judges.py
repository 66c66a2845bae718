"""Java where the judge differs from a plain run here: names, the stack, other files and versions."""

import pytest

from banrye.core.errors import Undecided
from banrye.core.program import CompileError, Limits

MAIN = "public static void main(String[] args) { System.out.print(%s); }"
NAMES = [
    (f"import java.util.*;\npublic class Day1 {{ {MAIN % 1} }}", "codetree", ("named Day1", 2)),
    (f"class Main {{ {MAIN % 1} }}\npublic class Pair {{}}", "baekjoon", ("public before Pair", 2)),
    (f"class Main {{ {MAIN % 1} }}", "programmers", ("the class Solution", 1)),
    (f"public class Main {{ public class Pair {{}} {MAIN % 1} }}", "codetree", None),
    (f'class Solution {{ String mark = "#"; {MAIN % 1} }}', "codetree", None),
]


@pytest.mark.parametrize(("source", "site", "expected"), NAMES)
def test_the_judge_takes_one_class_name(build, source, site, expected):
    run = build("java", source, site=site).run_fresh("", Limits(5))
    assert run.output == "1"
    if expected:
        assert (expected[0] in run.rejection.why.en, run.rejection.line) == (True, expected[1])
    else:
        assert run.rejection is None


DOWN = f"""class Main {{
    static int down(int n) {{ return n == 0 ? 0 : down(n - 1) + 1; }}
    {MAIN % "down(new java.util.Scanner(System.in).nextInt())"}
}}"""


@pytest.mark.parametrize(
    ("site", "depth", "status", "doubted"),
    [
        ("baekjoon", 5_000, "ok", False),
        ("baekjoon", 200_000, "crash", False),
        ("codetree", 200_000, "ok", False),
        ("codetree", 1_300_000, "crash", True),
        ("codetree", -1, "crash", False),
    ],
)
def test_only_a_known_stack_or_an_endless_recursion_is_blamed(build, site, depth, status, doubted):
    program = build("java", DOWN, site=site)
    run = program.run_fresh(str(depth), Limits(10))
    assert (run.status, run.line) == (status, 2 if status == "crash" else None)
    assert bool(program.doubt(str(depth), run, Limits(10))) == doubted


def test_a_fresh_run_has_the_whole_jit(build):
    options = "java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments()"
    printed = build("java", f"class Main {{ {MAIN % options} }}").run_fresh("", Limits(5)).output
    assert ("-Xmx" in printed, "Tiered" in printed) == (True, False)


def test_helper_files_are_built_when_needed_and_again_when_changed(build, tmp_path):
    (tmp_path / "Stack.java").write_text("an old exercise that does not compile")
    (tmp_path / "Tools.java").write_text("public class Tools { static int base() { return Numbers.BASE; } }")
    source = f"import java.util.*; class Main {{ {MAIN % 'new Stack<Integer>().push(Tools.base())'} }}"
    for base in ("1", "2"):
        (tmp_path / "Numbers.java").write_text(f"class Numbers {{ static int BASE = {base}; }}")
        assert build("java", source).run_fresh("", Limits(5)).output == base


NEWER = {
    "instance-main": "class Main { void main() { System.out.print(1); } }",
    "no-class": "void main() { IO.print(1); }",
    "get-last": f"class Main {{ {MAIN % 'java.util.Arrays.asList(0, 1).getLast()'} }}",
}


@pytest.mark.parametrize("source", NEWER.values(), ids=NEWER)
def test_newer_java_runs_or_is_no_fault(build, source):
    try:
        assert build("java", source).run_fresh("", Limits(5)).output == "1"
    except Undecided as error:
        assert "or later" in error.message.en


def test_a_method_that_no_java_has_is_a_fault(build):
    with pytest.raises(CompileError):
        build("java", "class Main { int f(java.util.Queue<Integer> queue) { return queue.getLast(); } }")
