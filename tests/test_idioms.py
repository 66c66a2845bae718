"""A cause is named for the slow kind of a thing, and never for its quick twin. `HOT` marks the hot line."""

import pytest

from banrye.core.signature import Signature
from banrye.diagnose.idioms import slow_idiom
from banrye.diagnose.outline import Outline
from banrye.diagnose.visits import careless_search

SIGNATURE = Signature((("given", "int[]"),), "int")
FRAMES = {
    "python": "def solution(given):\n    {}\n    while more:\n        {}  # HOT",
    "javascript": "function solution(given) {{\n{}\nwhile (more) {{\n{} // HOT\n}} }}",
    "java": "class Main {{ void run() {{\n{}\nwhile (more) {{\n{} // HOT\n}} }} }}",
    "cpp": "{}\nint main() {{\nwhile (more) {{\n{} // HOT\n}} }}",
}


def hot_line(source):
    return source[: source.index("HOT")].count("\n") + 1


def cause(language, source, share=0.9):
    found = slow_idiom(Outline(source, language), {hot_line(source): share}, SIGNATURE)
    return found.en if found else ""


@pytest.mark.parametrize(
    ("language", "line", "slow", "quick", "said"),
    [
        ("python", "q.pop(0)", "q = [1]", "q = {0: 1}", "deque"),
        ("python", "given.pop(0)", "pass", "given = dict(enumerate(given))", "deque"),
        ("python", "if x not in seen: pass", "n, seen = 0, []", "seen = []; seen = set(seen)", "a set"),
        ("python", "if x in near[a]: pass", "near = [[] for _ in b]", "near = [set() for _ in b]", "a set"),
        ("python", "b = [x for x in a if x in seen]", "a = []; seen = sorted(a)", "a = []; seen = {1}", "'in seen'"),
        ("python", "seen.remove(x)", "seen = list(a)", "seen = made()", "a set"),
        ("python", "s += x", "s = ''", "s = 0", "join"),
        ("python", "x = int(input())", "pass", "input = sys.stdin.readline", "readline"),
        ("javascript", "q.shift();", "const q = [[0, 0]];", "const q = new Queue();", "index"),
        ("javascript", "given.includes(x);", "", "given = given.join('');", "a set"),
        (
            "java",
            "q.remove(0);",
            "List<Integer> q = new ArrayList<>();",
            "List<Integer> q = new LinkedList<>();",
            "Deque",
        ),
        ("java", "q.contains(x);", "ArrayList<Integer> q;", "Set<Integer> q = new HashSet<>();", "a set"),
        ("java", "s += x;", 'String s = "";', "long s = 0;", "StringBuilder"),
        ("java", "x = in.nextInt();", "Scanner in = new Scanner(System.in);", "Fast in = new Fast();", "Buffered"),
        ("cpp", "q.erase(q.begin());", "vector<pair<int, int>> p, q;", "set<vector<int>> q;", "deque"),
        ("cpp", "walk(board);", "void walk(vector<vector<int>> b) {}", "void walk(vector<int> &b) {}", "by value"),
        ("cpp", "cout << x << endl;", "", "#define endl '\\n'", "flushes"),
        ("cpp", "cin >> x;", "", "bool quick = ios::sync_with_stdio(false);", "sync_with_stdio"),
    ],
)
def test_an_idiom_is_named_only_for_its_slow_kind(language, line, slow, quick, said):
    assert said in cause(language, FRAMES[language].format(slow, line))
    assert not cause(language, FRAMES[language].format(quick, line))
    assert not cause(language, FRAMES[language].format(slow, line), share=0.2)


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("def best():\n    a.sort()  # HOT\nfor x in b:\n    best()", "Sort once"),
        ("def walk(b):\n    walk(deepcopy(b))  # HOT", "undo"),
        ("b = []\nc = [x for x in a if x in b]  # HOT", "a set"),
        ("b = sorted(x for x in a)  # HOT", ""),
        ("def best():\n    a.sort()  # HOT\nbest()", ""),
        ("for x in sorted(a):  # HOT\n    pass", ""),
        ("a = []\nwhile b:\n    for x in a: pass  # HOT", ""),
        ("a = []\nwhile b:\n    print('a.pop(0)')  # HOT", ""),
        ("a = []\ndef take(a):\n    while a:\n        a.pop(0)  # HOT", ""),
    ],
)
def test_it_must_be_code_that_runs_again_and_again(source, said):
    assert said in cause("python", source) if said else not cause("python", source)


PYTHON_SEARCH = """
def free(x, y):
    return inside(x, y) and not seen[x][y]
while queue:
    x, y = queue.popleft()
    {}
    for dx, dy in STEPS:
        if free(x + dx, y + dy):  # HOT
            queue.append((x + dx, y + dy))
            {}
"""
CPP_SEARCH = """int main() {{
while (!queue.empty()) {{
    auto [x, y] = queue.front(); queue.pop();
    {}
    for (int d = 0; d < 4; d++) {{
        if (seen[x + dx[d]][y + dy[d]]) continue;
        queue.push({{x + dx[d], y + dy[d]}});  // HOT
        {}
}} }} }}"""


@pytest.mark.parametrize(("language", "frame"), [("python", PYTHON_SEARCH), ("cpp", CPP_SEARCH)], ids=["python", "cpp"])
@pytest.mark.parametrize(
    ("on_leaving", "on_entering", "said"),
    [
        ("seen[x][y] = 1;", "steps[a][b] = 1;", "as it leaves"),
        ("", "", "never marks"),
        ("", "seen[a][b] = 1;", None),
        ("seen[x][y] = 1;", "seen[a][b] = 1;", None),
        ("if (seen[x][y]): continue;\n    seen[x][y] = 1;", "", None),
    ],
)
def test_a_search_that_marks_late_or_never(language, frame, on_leaving, on_entering, said):
    source = frame.format(on_leaving, on_entering)
    found = careless_search(Outline(source, language), {hot_line(source): 0.9})
    assert said in found.en if said else found is None
    assert not careless_search(Outline(source, language), {hot_line(source): 0.1})
