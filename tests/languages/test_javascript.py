"""JavaScript sources as people write them."""

import json
import os
import shutil
import subprocess

import pytest

from banrye.core.errors import Undecided
from banrye.core.program import CompileError, Limits
from banrye.core.signature import Signature

_NODE = os.environ.get("BANRYE_NODE", "node")
NODE = int(subprocess.check_output([_NODE, "-v"])[1:3]) if shutil.which(_NODE) else 0
ANY = Signature((("a", "long[]"),), "long[]")


def test_only_a_bigint_is_exact_past_two_to_the_53(build, each_way):
    program = build("javascript", "const solution = (a) => [BigInt(a[0]) + 1n, a[0], 2 ** 53 - 1, -0, 0.5]", ANY)
    result = json.loads(each_way(program, f"[[{2**60}]]").output)
    assert result == [2**60 + 1, 2**60, 2**53 - 1, 0, 0.5]
    assert list(map(type, result)) == [int, float, int, int, float]


def test_a_warm_case_runs_in_the_real_global_object(build, each_way):
    """In a `vm` context, where each use of a global is a call into Node, the libraries' arrays are foreign."""
    source = 'console.log(require("fs").readdirSync(".") instanceof Array)'
    assert each_way(build("javascript", source)).output == "true\n"


def test_a_session_keeps_its_process(build):
    session = build("javascript", "seen = Array.prototype.seen = process.pid; console.log(seen)").session()
    assert len({session.run("", Limits(5)).output for _ in range(3)}) == 1


LEAKS = {
    "replaced-builtin": "console.log(Math.max(1, 2)); Math.max = () => 0",
    "implicit-global": "count = typeof count === 'number' ? count + 1 : 0; console.log(count)",
    "replaced-console": "console.log(1); console.log = () => {}; console = null",
    "permanent": "console.log([].x); Object.defineProperty(Array.prototype, 'x', { value: 1 })",
    "helper": "const { seen } = require('./helper'); console.log(seen.push(1))",
    "module-with-a-helper": "import helper from './helper.js'; console.log(helper.seen.push(1))",
}


@pytest.mark.parametrize("source", LEAKS.values(), ids=LEAKS)
def test_no_state_reaches_the_next_case(build, each_way, tmp_path, source):
    (tmp_path / "helper.js").write_text("exports.seen = [];")
    run = each_way(build("javascript", source))
    assert (run.status, bool(run.output)) == ("ok", True)


COUNTERS = {
    "variable": "let calls = 0;\nfunction solution() { return ++calls; }",
    "global": "function solution() { return (calls = (globalThis.calls ?? 0) + 1); }",
    "property": "function solution() { return (solution.calls = (solution.calls ?? 0) + 1); }",
    "closure": "const solution = ((calls) => () => ++calls)(0);",
}


@pytest.mark.parametrize("source", COUNTERS.values(), ids=COUNTERS)
def test_a_sample_call_runs_before_each_case(build, each_way, source):
    assert each_way(build("javascript", f"{source}\nconsole.log(solution());", ANY), "[[]]").output == "2"


def test_a_sample_call_that_can_leave_nothing_runs_once(build):
    source = "const twice = (n) => { return 2 * n; }\nfunction solution(a) { return twice(a[0]); }\n"
    session = build("javascript", source + "console.error(solution([4]));", ANY).session()
    runs = [session.run(f"[[{n}]]", Limits(5)) for n in (1, 2)]
    assert [(run.output, run.stderr) for run in runs] == [("2", "8\n"), ("4", "")]


@pytest.mark.parametrize(("result", "kind"), [("new Set(a)", "Set"), ("a.values()", "Array Iterator"), ("a", None)])
def test_a_result_that_json_lacks_is_rejected_and_still_judged(build, each_way, result, kind):
    run = each_way(build("javascript", f"const solution = (a) => {result}", ANY, site="programmers"), "[[1, 2]]")
    assert run.output == "[1,2]"
    assert f"type {kind}." in run.rejection.why.en if kind else run.rejection is None


@pytest.mark.parametrize(("site", "status"), [("baekjoon", "ok"), ("programmers", "crash")])
def test_the_stack_is_the_judges(build, each_way, site, status):
    program = build("javascript", "const down = (n) => n && down(n - 1) + 1;\ndown(200000);", site=site)
    run = each_way(program)
    assert (run.status, program.doubt("", run, Limits(5))) == (status, None)


NEWER = ["new Map([[1, 2]]).keys().map(String)", "new Set([1]).union(new Set())", "Object.groupBy([1], String)"]


@pytest.mark.parametrize("source", NEWER)
def test_what_an_older_node_lacks_is_no_fault(build, each_way, source):
    program = build("javascript", source)
    run = each_way(program)
    assert run.status == "ok" or "Node.js) 24 or later" in program.doubt("", run, Limits(5)).en


def test_what_no_node_has_is_a_fault(build, each_way):
    program = build("javascript", "new Set([1]).map(String)")
    run = each_way(program)
    assert (run.status, program.doubt("", run, Limits(5))) == ("crash", None)


@pytest.mark.skipif(NODE >= 24, reason="needs an older Node")
def test_newer_syntax_is_no_fault(build):
    with pytest.raises(Undecided, match="24 or later"):
        build("javascript", "{ using file = null; }")
    with pytest.raises(CompileError):
        build("javascript", "{ let file = = null; }")
