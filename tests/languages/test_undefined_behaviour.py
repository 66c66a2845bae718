import pytest

from banrye.core.program import Limits

SOURCE = """
    #include <cstdio>
    #include <stdexcept>
    struct { int cells[3]; int score; } game;
    int table[4], rounds, time;  // a variable's name says nothing about the clock
    int count(int n) {
        for (int i = 0; i < n; i++) rounds++, getchar();
    }
    int find(int wanted) {
        for (int i = 0; i <= 4; i++)
            if (table[i] == wanted) return 1;
        return 0;
    }
    int main() {
        int how, n;
        scanf("%d %d", &how, &n);
        if (how == 1) count(n), printf("%d", rounds);
        if (how == 2) game.cells[n] = 5, printf("%d", 1);
        if (how == 3) printf("%d", find(n));
        if (how == 4) throw std::out_of_range("too far");
    }
"""


@pytest.fixture
def program(build):
    program = build("cpp", SOURCE)
    if program.sanitize("2 3", Limits(1)) is None:
        pytest.skip("no sanitizers")
    return program


def test_a_missing_return_is_the_cause(program):
    report = program.sanitize("1 3", Limits(0.1))
    assert "without returning" in report.message
    assert (report.line, report.builds_disagree) == (5, True)


def test_an_index_that_changes_the_answer_is_the_cause(program):
    if program.run_fresh("3 77", Limits(0.1)).output == "0":
        pytest.skip("this compiler does not exploit the index")
    report = program.sanitize("3 77", Limits(0.1))
    assert "index 4 out of bounds" in report.message
    assert (report.line, report.builds_disagree) == (10, True)


def test_a_harmless_index_is_only_a_note(program):
    report = program.sanitize("2 3", Limits(1))
    assert "index 3 out of bounds" in report.message
    assert (report.line, report.builds_disagree) == (17, False)


def test_a_clean_run_has_no_report(program):
    assert program.sanitize("2 1", Limits(1)) is None


def test_an_uncaught_exception_is_named_and_located(program):
    assert program.run_fresh("4 0", Limits(1)).error == "std::out_of_range: too far"
    assert program.sanitize("4 0", Limits(1)).line == 19
