import ast
import importlib.util
import sys
import tracemalloc
from pathlib import Path

import pytest

import banrye
from banrye.core.findings import Finding, Match
from banrye.core.program import Sanitized
from banrye.diagnose.inside.aim import Aim
from banrye.diagnose.inside.copies.child import banrye_sifting
from banrye.diagnose.inside.copies.instrument import CHILD
from banrye.diagnose.inside.copies.python import as_lines
from banrye.diagnose.inside.edits import Edits
from banrye.diagnose.inside.edits.code import Code
from banrye.diagnose.inside.edits.edit import applied
from banrye.diagnose.inside.edits.sizes import larger_arrays
from banrye.languages.toolkit import toolkit

PROGRAM = """\
alive = [True] * 3; board = [[0] * 3 for _ in range(3)]
def blast(r, c, ar, ac):
    이름 = "가나다"; hits = 0  # 한글
    for nr, nc in ((r, c), (r + 1, c)):
        if board[nr][nc] > 0:  # standing
            board[nr][nc] -= 1
        elif hits:
            hits += 1
    return hits

for i in range(3):
    if alive[i]:
        blast(i, 0, 1, 1)
for j in range(3):
    print(j)
    alive[j] = False
"""


def ranked_edits(source, scores=None, language="python", **more):
    return Edits(Code(source, language, toolkit(language))).ranked(scores, **more)


@pytest.fixture(scope="module")
def edits():
    return ranked_edits(PROGRAM, dict.fromkeys(range(1, 17), 1.0))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("> 0:  # standing", ">= 0:  # standing"),
        ("hits = 0  # 한글", "hits = -1  # 한글"),
        ("board[nr][nc] -= 1", "board[r][c] -= 1"),
        ("> 0:  # standing", "> 0 and (nr, nc) != (ar, ac):  # standing"),
        ("    print(j)\n", "    if not alive[j]:\n        continue\n    print(j)\n"),
        ("    print(j)\n    alive[j] = False\n", "    alive[j] = False\n    print(j)\n"),
        ("    alive[j] = False\n", "alive[j] = False\n"),
        ("elif hits", "if hits"),
    ],
)
def test_common_fixes_are_listed_with_the_text_around_them_kept(edits, old, new):
    assert PROGRAM.replace(old, new) in {applied(PROGRAM, edit) for edit in edits} - {PROGRAM}


JAVA = """\
class Main {
    static class Unit { int r, c; boolean gone; }
    static int[] dr = {0, 1, -1, 0}, dc = {1, 0, 0, -1};
    static Unit[] units;
    static int[][] map;
    static void hit(Unit from, int nr, int nc) {
        int best = 52, worst = 52;
        for (int i = 0; i < 4; i++) {
            if (units[i].gone) continue;
            map[units[i].r][units[i].c]--;
        }
        for (Unit unit : units) {  // all
            if (map[nr][nc] > 0) map[unit.r][unit.c] = best;
        }
    }
}
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{0, 1, -1, 0}, dc = {1, 0, 0, -1}", "{0, 1, 0, -1}, dc = {1, 0, -1, 0}"),
        ("52", "52000"),
        ("// all\n", "// all\n            if (unit.gone) continue;\n"),
        ("> 0)", "> 0 && (nr != from.r || nc != from.c))"),
        ("map[unit.r][unit.c] = best;", "{ map[unit.r][unit.c] = best; break; }"),
        ("i = 0; i < 4; i++", "i = 4 - 1; i >= 0; i--"),
        ("            if (units[i].gone) continue;\n", ""),
    ],
)
def test_the_same_edits_serve_a_typed_language(old, new):
    texts = {applied(JAVA, edit) for edit in ranked_edits(JAVA, language="java")}
    assert JAVA.replace(old, new) in texts - {JAVA}
    assert not any("map[from]" in text or "unit.gone + 1" in text or "= gone" in text for text in texts)


MENDED = {
    "a later key counts only on a tie": (
        "def better(d, r, best_d, best_r):\n    return d < best_d or r > best_r\n",
        ("r > best_r", "(d == best_d and r > best_r)"),
    ),
    "so does that of an elif": (
        "def better(d, r, best_d, best_r):\n    if d < best_d:\n        return 1\n"
        "    elif r > best_r:\n        return 1\n",
        ("elif r", "elif d == best_d and r"),
    ),
    "all move before any is dealt with": (
        "def turn(people, shut):\n    for each in people:\n        each.walk(shut)\n        shut.add(each.cell)\n",
        ("        shut.add", "    for each in people:\n        shut.add"),
    ),
    "a piece is queued once": (
        "def pushed(row):\n    met = []\n    for each in row:\n        met.append(each)\n",
        ("        met.append", "        if each not in met:\n            met.append"),
    ),
    "a search has four ways": (
        "dr = [-1, 0, 0]\ndc = [0, 1, -1]\nfor way in range(3):\n    print(dr[way], dc[way], 3)\n",
        ("0, 0]\ndc = [0, 1, -1]\nfor way in range(3)", "0, 0, 1]\ndc = [0, 1, -1, 0]\nfor way in range(4)"),
    ),
    "what stops a spread is touched by it": (
        "def spray(row, wet):\n    for at in row:\n        if at < 0 or row[at] == 0:\n            break\n"
        "        wet[at] = 1\n",
        (
            " or row[at] == 0:\n            break\n",
            ":\n            break\n        wet[at] = 1\n        if row[at] == 0:\n            break\n",
        ),
    ),
    "a write is copied with this record's index": (
        "units = []\ndef hit(a):\n    units[a].hp = 0\ndef fall(b):\n    units[b].gone = True\n",
        ("hp = 0\n", "hp = 0\n    units[a].gone = True\n"),
    ),
    "a reset is of the board that is read": (
        "seen_at = [0]\nseen = [0]\nfor turn in range(3):\n    seen_at[0] += seen_at[0]\n    seen = [0]\n",
        ("    seen = ", "    seen_at = "),
    ),
    "a test goes on in the next line": (
        "for at in range(9):\n    if at < 0 \\\n            or at > 3:\n        continue\n    print(at)\n",
        ("at < 0 \\\n            or at > 3", "at > 3"),
    ),
    "the fifth side is the first": ("def side(turn, n):\n    way = turn // n\n", ("// n", "// n % 4")),
    "both bounds of one axis": (
        "def covers(r, c, top, size):\n    return top <= c and c < top + size and c\n",
        ("top <= c and c <", "top <= r and r <"),
    ),
}


@pytest.mark.parametrize("name", MENDED)
def test_a_rule_that_is_often_misread_has_its_edit(name):
    source, (old, new) = MENDED[name]
    assert source.replace(old, new) in {applied(source, edit) for edit in ranked_edits(source)} - {source}


def test_a_loop_is_not_split_between_a_name_and_its_use():
    source = "def turn(people, shut):\n    for each in people:\n        cell = each.walk()\n        shut.add(cell)\n"
    assert all(applied(source, edit).count("for each") < 2 for edit in ranked_edits(source))


def test_a_command_for_a_piece_that_has_gone_is_skipped_once_it_is_all_read():
    source = "import sys\nlives = [1]\nfor _ in range(3):\n    who = int(sys.stdin.readline())\n"
    source += "    way = sys.stdin.readline()\n    lives[who] -= len(way)\n"
    guarded = source.replace("    lives[who] -=", "    if lives[who] <= 0:\n        continue\n    lives[who] -=")
    assert guarded in {applied(source, edit) for edit in ranked_edits(source, least=1.0)}


def test_a_turn_to_the_left_stays_above_zero():
    source = "int left(int way) { return (way - 1) % 4; }\n"
    assert source.replace("- 1", "- 1 + 4") in {applied(source, edit) for edit in ranked_edits(source, language="c")}


def test_a_test_of_bounds_is_no_template():
    source = "int n;\nbool out(int x, int y) { return (x < 0 || y < 0 || x >= n || y >= n); }\n"
    texts = {applied(source, edit) for edit in ranked_edits(source, language="cpp")}
    assert {source.replace("y < 0", "y <= 0"), source.replace("x >= n", "x > n")} <= texts


def test_a_loop_that_may_find_nothing_gets_a_way_out():
    source = "def most(row):\n    best = -1\n    for each in row:\n        best = max(best, each)\n    return best\n"
    guarded = source.replace("    return", "    if best == -1:\n        return\n    return")
    assert guarded in {applied(source, edit) for edit in ranked_edits(source)}


def test_arrays_grow_where_an_index_was_out_of_bounds():
    source = "int a[30], b[30][4], c[9];\nint f(int i) { return a[i]; }\n"
    code, said = Code(source, "cpp", toolkit("cpp")), "index 30 out of bounds for type 'int [30]'"
    assert applied(source, next(larger_arrays(code, Sanitized(said, 2, True)))) == source.replace("30", "35")
    assert not list(larger_arrays(code, Sanitized("signed integer overflow", 2, True)))


def test_a_matched_mistake_moves_its_kind_of_edit_forward():
    problem = banrye.load("rudolph")
    aim = Aim(problem, Finding(None, match=Match(("wakes-early",), 9, 9, True)))
    right = (Path(__file__).parents[2] / "examples" / "rudolph" / "right.py").read_text("utf-8")
    wrong = right.replace("turn + 2", "turn + 1")

    def rank(**more):
        return next(at for at, edit in enumerate(ranked_edits(wrong, **more)) if applied(wrong, edit) == right)

    assert rank(weigh=aim.weigh) < 0.7 * rank()


def test_lines_that_the_failing_case_never_ran_are_left_alone():
    assert all("+= 1" in applied(PROGRAM, edit) for edit in ranked_edits(PROGRAM, {15: 1.0}))


def test_compiling_only_the_edited_part_gives_the_edited_program(edits, monkeypatch):
    monkeypatch.setitem(sys.modules, "banrye_sifting", banrye_sifting)
    spec = importlib.util.spec_from_file_location("trials", CHILD / "banrye_trials.py")
    trials = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(trials)

    def described(code, *_, **__):
        return list(map(ast.dump, (ast.parse(code) if isinstance(code, str) else code).body))

    trials.compile = described
    source = trials.Source(PROGRAM.split("\n"))
    compared = 0
    for edit in edits[::2]:
        try:
            whole = described(applied(PROGRAM, edit))
        except SyntaxError:
            continue
        assert [statement for part in source.edited(*as_lines(PROGRAM, edit)) for statement in part] == whole, edit
        compared += 1
    assert compared > 0.45 * len(edits)


BULK = {
    "a table": "T = [" + ", ".join(map(str, range(3000))) + "]\n",
    "a table in a test": "if 1 in (" + ", ".join(map(str, range(3000))) + "): pass\n",
    "many names": "".join(f"v{n} = {n}\n" for n in range(1000)),
    "one long line": "; ".join(f"v{n} = {n}" for n in range(1000)) + "\n",
}


@pytest.mark.parametrize("bulk", BULK)
def test_bulk_in_a_file_costs_little_and_hides_no_edit(bulk, monkeypatch):
    monkeypatch.setattr("banrye.diagnose.inside.edits.MOST_BYTES", 2_000_000)
    source, above = BULK[bulk] + PROGRAM, BULK[bulk].count("\n")
    tracemalloc.start()
    try:
        found = ranked_edits(source, dict.fromkeys(range(1, above + 17), 0.5) | {above + 5: 1.0})
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 25 << 20
    assert any("board[nr][nc] >= 0" in applied(source, edit) for edit in found[:200])
