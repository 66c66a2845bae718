from pathlib import Path

import pytest

from banrye.languages.splices import Splice

PROGRAMS = Path(__file__).parent / "programs"
# Each counts its runs, and goes wrong from the second on.
COUNTING = {
    "a global": ("main.cpp", "vector<int> runs(1);", "runs[0]++", True),
    "a static local": ("main.cpp", "int runs() { static int count; return count++; }", "runs()", False),
    "a static field": ("Main.java", "static final int[] runs = {0}; static int more;", "runs[0]++ + more++", True),
}


@pytest.mark.parametrize("state", COUNTING)
def test_edits_that_share_a_process_do_not_spoil_each_other(judged, study, state):
    name, declared, count, has_rounds = COUNTING[state]
    source = (PROGRAMS / name).read_text("utf-8").replace("<iostream>", "<iostream>\n#include <vector>")
    source = source.replace("+= power", "+= C").replace("int N, M,", f"int unused; {declared} static int N, M,")
    source = source.replace("    for (int turn = 1;", f"    M += {count};\n    for (int turn = 1;")
    found = study(*judged(source, name=name))
    start = source.index("santa.points += C;")
    leave = "System.exit(3);" if name.endswith("java") else "exit(3);"
    texts = ["santa.points += power;", "N /= row - col + dr * 0 - row + col;", "while (N > 0) M++;", leave]
    edits = [(Splice(start, start + 18, text),) for text in (*texts, "santa.points -= -power;")]
    found.copy.load(edits)
    found.sieve.run(edits, lambda: False)
    assert [each.edit for each in found.sieve.helpful if each.is_whole] == [edits[0], edits[-1]]
    assert found.copy._has_rounds == has_rounds
