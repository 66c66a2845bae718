"""The built site in Chromium, from a plain file server under a sub-path. The tests share one visit, in their order."""

import shutil
import time

import pytest

from banrye.languages.syntax import rows
from banrye.site.build import build_site
from bench.visitor import CHROMIUM, KEPT_FOR_OFFLINE, check, chromium, serving

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = [
    pytest.mark.skipif(not (CHROMIUM and shutil.which("npm")), reason="needs Chromium and npm on PATH"),
    pytest.mark.xdist_group("site"),
]
TASK = "async (task) => (await import('./engine/tasks.js')).tasks[task.task](task)"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    build_site(site := tmp_path_factory.mktemp("host") / "banrye")
    with serving(site) as server:
        yield server


@pytest.fixture(scope="module")
def tab(server):
    with chromium("--js-flags=--max-old-space-size=300") as browser:  # so that a heap is soon full
        context = browser.new_context()
        server.asked = []
        context.on("request", lambda request: server.asked.append(request.url))
        tab = context.new_page()
        tab.goto(server.url + "en.html")
        yield tab


def python(body):
    return "def solution(scoville, K):\n    " + body.replace("\n", "\n    ")


def javascript(body):
    return f"function solution(scoville, K) {{\n{body}\n}}"


def run(tab, language, source, stdin="", seconds=1):
    """One fresh run, with no engine around it."""
    code = {"source": source, "function": "", "supplies_files": False, "most_digits": 0}
    if language == "javascript":
        code = {**tab.evaluate(TASK, {"task": "instrument", "source": source}), "isMain": True}
    limits = {"seconds": seconds, "killAfter": seconds + 2, "memory": 256 << 20, "output": 1 << 16}
    request = {"runner": language, "number": -1, "mode": "fresh", "code": code, "stdin": stdin, "arguments": []}
    return tab.evaluate(TASK, {"task": "run", **request, **limits})


def test_pasted_code_gets_its_problem_found_and_its_cause_named(tab, examples):
    tab.click(".cm-content")
    tab.keyboard.insert_text((examples / "42626/solution.js").read_text("utf-8"))
    tab.keyboard.press("ControlOrMeta+Enter")
    playwright.expect(tab.locator(".verdict")).to_have_text("Wrong answer", timeout=90_000)
    playwright.expect(tab.locator("#report")).to_contain_text("Look here", timeout=90_000)
    assert "mixed-goes-first" in tab.content()


def test_a_simulation_gets_its_cause_its_lines_and_its_replay(tab, examples):
    report = check(tab, "bread", "python", (examples / "bread/wrong.py").read_text("utf-8"))["report"]
    assert report["verdict"] == "wrong" and report["lines"]
    assert "The first camp that a BFS meets is taken" in report["body"] and "Replay" in report["body"]


def test_the_first_visit_is_small_and_asks_no_other_origin(tab, server):
    tab.evaluate(KEPT_FOR_OFFLINE)
    assert 6e6 < sum(size for _, size in server.sent) < 10e6
    assert all(url.startswith((server.url, "blob:", "data:")) for url in server.asked)


@pytest.mark.parametrize(
    ("language", "source", "verdict", "line"),
    [
        ("javascript", javascript("let n = 0\nwhile (Math.min(...scoville) < K) n++\nreturn n"), "timeout", 3),
        ("javascript", javascript("return solution(scoville, K) + 1"), "crash", 1),
        ("javascript", javascript("return Array(2e9).fill(0).length"), "memory", 2),
        ("javascript", javascript("return )"), "compile-error", 2),
        ("python", python("return len([0] * (400_000_000 if K else 10**10))"), "memory", 2),
        ("python", python("return solution(scoville, K)"), "crash", 2),
    ],
    ids=["endless", "too deep", "huge", "syntax", "huge python", "too deep python"],
)
def test_a_program_that_breaks_down_gets_a_verdict(tab, language, source, verdict, line):
    report = check(tab, 42626, language, source, spoilers=verdict == "timeout")["report"]
    assert (report["verdict"], report["lines"][0]) == (verdict, line)


@pytest.mark.parametrize(
    ("language", "source", "excuse"),
    [
        ("javascript", javascript("const down = (n) => n && down(n - 1) + 1\nreturn down(9000)"), "stack is smaller"),
        ("javascript", javascript("return require('crypto').randomInt(1)"), "crypto.randomInt"),
        ("python", python("return len(range(10**10))"), "A browser lacks that"),
        ("python", python("import numpy"), "numpy"),
    ],
    ids=["stack", "node", "32 bits", "numpy"],
)
def test_what_only_a_browser_lacks_is_no_verdict(tab, language, source, excuse):
    news = check(tab, 42626, language, source, spoilers=False)
    assert news["state"] == "undecided" and excuse in news["error"]


@pytest.mark.parametrize(
    ("language", "source", "printed"),
    [
        ("python", "import sys\nprint(sys.maxsize > 2**62, open(0).read().split())", "True ['a', 'b']\n"),
        ("python", "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=print).start()", "\n"),
        ("python", "chain = None\nfor _ in range(99999): chain = [chain]\ndel chain\nprint(1)", "1\n"),
        (
            "python",
            "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\n"
            "def down(n): return n and down(n - 1) + 1\nprint(down(50000))",
            "50000\n",
        ),
        ("javascript", "const a = [...Array(1e5).keys()]; console.log(Math.max(...a), Math.min(...a))", "99999 0\n"),
        ("javascript", "location = 5; console.log(location, typeof fetch, 2n, [1])", "5 undefined 2n [ 1 ]\n"),
        (
            "javascript",
            "(async () => { for await (const l of require('readline').createInterface({ input: process.stdin }))"
            " process.stdout.write(l); process.exit(); console.log(1) })()",
            "ab",
        ),
    ],
)
def test_common_idioms_run_as_on_the_judge(tab, language, source, printed):
    reply = run(tab, language, source, "a\nb\n", seconds=20)
    assert (reply["exitCode"], reply["files"]["stdout"]) == (0, printed)


def test_an_endless_python_loop_is_stopped_and_leaves_nothing_behind(tab):
    stuck = run(tab, "python", "import math\nmath.pi = 3\nwhile True:\n try:\n  while 1: pass\n except: pass", "", 0.1)
    assert "timeout\t5" in stuck["files"]["report"]
    assert run(tab, "python", "import math\nprint(math.pi > 3)")["files"]["stdout"] == "True\n"
    assert run(tab, "python", "while True: print(1)", seconds=20)["breach"] == "output"


def test_the_browser_parses_as_the_command_does(tab, examples):
    text = (examples / "bread/wrong.py").read_text("utf-8").encode("ascii", "replace").decode()
    assert tab.evaluate(TASK, {"task": "syntax", "text": text, "grammar": "python"}) == [
        *map(list, rows(text, "python"))
    ]


def test_a_reference_may_search_a_range_of_over_32_bits(tab):
    source = "function solution(n, times) { return 28 }"
    assert check(tab, 43238, "javascript", source, spoilers=False)["report"]["verdict"] == "wrong"


def test_a_cancelled_check_makes_way_for_the_next(tab):
    assert check(tab, 42626, "javascript", javascript("for (;;);"), patience=0.5)["state"] == "cancelled"
    assert check(tab, 42626, "python", "def solution(:")["report"]["verdict"] == "compile-error"


def test_c_is_judged_but_not_for_its_narrow_types(tab):
    def checked(twice):
        source = f"long long solution(int a, int b) {{\nint n = (a < b ? b - a : a - b) + 1;\nreturn ({twice}) / 2; }}"
        return check(tab, 12912, "c", source, spoilers=False)

    assert checked("n * (a + b)")["report"]["verdict"] == "wrong"
    assert "A long has 32 bits" in checked("(long)n * (a + b)")["error"]
    assert "wrap round on line 3" in checked("(long long)(sizeof(char) * n * n / n) * (a + b)")["error"]


def test_it_works_offline_even_where_python_cannot_be_suspended(tab, server):
    server.is_down = True
    other = tab.context.new_page()
    other.add_init_script("delete WebAssembly.Suspending")
    other.goto(server.url)
    report = check(other, 42576, "javascript", "function solution(a, b) { return a[0] }", spoilers=False)["report"]
    assert "틀렸습니다" in report["body"]
    other.close()
    server.is_down = False


def test_the_page_outlives_a_full_javascript_heap(tab, server):
    """Playwright takes a frame's crash for the page's, so this comes last, and the page answers through the server."""
    tab.evaluate(f"""() => {{
      const task = {TASK};
      const run = async (source) => {{
        const code = await task({{ task: "instrument", source }});
        const limits = {{ seconds: 60, killAfter: 60, memory: 1e9, output: 9, stdin: "", arguments: [] }};
        return task({{ task: "run", runner: "javascript", number: -1, mode: "fresh", code, ...limits }});
      }};
      run("for (let all = []; ; ) all = [all, Array(99)]")
        .then(async (first) => fetch(`LICENSES.txt?${{first.breach}},${{(await run("console.log(7)")).files.stdout}}`));
    }}""")
    deadline = time.monotonic() + 90
    while not (told := [path for path, _ in server.sent if "LICENSES.txt?" in path]) and time.monotonic() < deadline:
        tab.context.cookies()  # lets Playwright attach to new workers, which wait for that
        time.sleep(0.1)
    assert told == ["/banrye/LICENSES.txt?memory,7"]
