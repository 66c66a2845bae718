import ast
import importlib.util
import tracemalloc

import pytest

from banrye.diagnose.inside.edits import ranked_edits
from banrye.diagnose.inside.variant import CHILD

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
    assert PROGRAM.replace(old, new) in {edit.apply(PROGRAM) for edit in edits} - {PROGRAM}


def test_lines_that_the_failing_case_never_ran_are_left_alone():
    assert all("hits += 1" in edit.apply(PROGRAM) for edit in ranked_edits(PROGRAM, {12: 1.0}))


def test_compiling_only_the_edited_part_gives_the_edited_program(edits):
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
            whole = described(edit.apply(PROGRAM))
        except SyntaxError:
            continue
        assert [statement for part in source.edited(*edit) for statement in part] == whole, edit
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
    assert any("board[nr][nc] >= 0" in line for edit in found[:200] for line in edit.lines)
