"""A search that meets the nearest goals in the order of its directions, where it should go by row and column."""

import shutil

import pytest

from banrye.core.program import Limits
from banrye.diagnose.inside.edits.code import Code
from banrye.diagnose.inside.edits.edit import applied
from banrye.diagnose.inside.edits.pairs import Pairs
from banrye.diagnose.inside.edits.queues import queue_edits
from banrye.languages import SUFFIXES, prepare
from banrye.languages.toolkit import toolkit

# From (1, 1), the goals (2, 0) and (1, 3) are as far. Going left first meets the lower one first.
SEARCHES = {
    "mine.py": """\
from collections import deque

def nearest():
    q = deque([(1, 1)])
    while q:
        r, c = q.popleft()
        for dr, dc in ((-1, 0), (0, -1), (0, 1), (1, 0)):
            nr, nc = r + dr, c + dc
            if nr * 10 + nc in (20, 13):
                return nr * 10 + nc
            q.append((nr, nc))

print(nearest())
""",
    "main.cpp": """\
#include <cstdio>
#include <queue>
using namespace std;
int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
int nearest() {
    queue<pair<int, int>> q;
    q.push({1, 1});
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int way = 0; way < 4; way++) {
            int nr = r + dr[way], nc = c + dc[way];
            if (nr * 10 + nc == 20 || nr * 10 + nc == 13) return nr * 10 + nc;
            q.push({nr, nc});
        }
    }
    return -1;
}
int main() { printf("%d\\n", nearest()); }
""",
    "Main.java": """\
import java.util.*;
public class Main {
    static class Cell { int r, c; Cell(int r, int c) { this.r = r; this.c = c; } }
    static int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};
    static int nearest() {
        Queue<Cell> q = new ArrayDeque<>();
        q.add(new Cell(1, 1));
        while (!q.isEmpty()) {
            Cell now = q.poll();
            for (int way = 0; way < 4; way++) {
                int nr = now.r + dr[way], nc = now.c + dc[way];
                if (nr * 10 + nc == 20 || nr * 10 + nc == 13) return nr * 10 + nc;
                q.add(new Cell(nr, nc));
            }
        }
        return -1;
    }
    public static void main(String[] args) { System.out.println(nearest()); }
}
""",
}


@pytest.mark.parametrize(("name", "tool"), [("mine.py", ""), ("main.cpp", "g++"), ("Main.java", "javac")])
def test_sorting_each_distance_finds_the_goal_in_the_top_row(tmp_path, name, tool):
    if tool and not shutil.which(tool):
        pytest.skip(f"needs {tool}")
    (path := tmp_path / name).write_text(source := SEARCHES[name], "utf-8")
    code = Code(source, SUFFIXES[path.suffix], toolkit(SUFFIXES[path.suffix]))
    texts = (applied(source, each.edit) for place in code.places for each in queue_edits(place, Pairs(code)))
    moved_up = next(text for text in texts if "nr * 10" not in text)
    with prepare(path) as program, program.rewritten(moved_up) as mended:
        assert [each.run_fresh("", Limits(10)).output for each in (program, mended)] == ["20\n", "13\n"]
