from pathlib import Path

import pytest

from banrye.languages.named_files import redirect_files
from banrye.languages.reading import endless_loop
from banrye.process.recipe import Source

SOURCE = """void step() {
    while (!queue.empty()) pop();
}
int main() {
    for (int turn = 0; turn < k; turn++) {
        do {
            puts("} while (1) {");  // for (;;) {
            step();
            for (int i = 0; i < n; i++)
                if (a) b(); else
                    c();
        } while (more);
        for (int i = 0; i < n; j++)
            c();
    }
}"""


@pytest.mark.parametrize(
    ("samples", "line"),
    [([[8, 2], [8, 2]], 2), ([[8, 2], [11]], 6), ([[10], [11]], 6), ([[8, 1], [8, 3]], 6), ([[14]], 13), ([], None)],
)
def test_the_loop_that_samples_point_to(samples, line):
    assert endless_loop(SOURCE, "cpp", samples) == line


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (r'ifstream f("C:\\ps\\in.txt");', 'ifstream f("../stdin");'),
        ('new File(here + "/src/input.txt");', 'new File(here + "/../stdin");'),
        ('fopen("/home/me/log.txt", "w");', 'fopen("log.txt", "w");'),
        ('ofstream a("t.dat"); ifstream b("t.dat");', 'ofstream a("t.dat"); ifstream b("t.dat");'),
        ('ifstream f; // f.open("in.txt");', 'ifstream f; // f.open("in.txt");'),
        ('#define IN "a.txt" // "b.txt"\nifstream f(IN);', '#define IN "../stdin" // "b.txt"\nifstream f(IN);'),
        ('puts("notes.txt");', 'puts("notes.txt");'),
    ],
)
def test_file_names_in_the_source(before, after):
    assert redirect_files(Source(Path(), before, "java" if "new" in before else "cpp", None, (), None))[0] == after
