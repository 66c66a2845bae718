"""Opening input.txt in Python, Java and JavaScript is rejected only where it would fail on the judge."""

import pytest

JAVA = """import java.io.*; class Main { public static void main(String[] args) throws Exception {
    %s
    System.out.print(new java.util.Scanner(System.in).next());
} }"""
FRAMES = {
    "python": "import os, sys\n%s\nprint(input())",
    "java": JAVA,
    "javascript": 'const fs = require("fs"); let text;\n%s\nconsole.log(text ?? fs.readFileSync(0, "utf8"));',
}
OPENS = {
    "python": "sys.stdin = open('input.txt')",
    "java": 'System.setIn(new FileInputStream("input.txt"));',
    "javascript": 'text = fs.readFileSync("input.txt", "utf8");',
}
GUARDS = [
    ("python", "try: %s\nexcept OSError: pass"),
    ("python", "if os.path.exists(__file__): %s"),
    ("python", "if sys.platform != 'judge': %s"),
    ("java", "try { %s } catch (IOException none) {}"),
    ("java", 'if (System.getProperty("ONLINE_JUDGE") == null) %s'),
    ("java", 'if ("".length() > 0) %s'),
    ("javascript", "try { %s } catch {}"),
    ("javascript", "if (process.platform !== 'judge') %s"),
]


@pytest.mark.parametrize("language", OPENS)
def test_an_open_that_runs_is_rejected_and_gets_the_case(build, each_way, language):
    run = each_way(build(language, FRAMES[language] % OPENS[language], site="baekjoon"), "7")
    assert (run.status, run.output.strip(), run.rejection.id, run.rejection.line) == ("ok", "7", "opens-file", 2)


@pytest.mark.parametrize(("language", "guard"), GUARDS)
def test_a_guarded_open_is_not(build, each_way, language, guard):
    run = each_way(build(language, FRAMES[language] % (guard % OPENS[language]), site="baekjoon"), "7")
    assert (run.status, run.output.strip(), run.rejection) == ("ok", "7", None)


def test_a_handler_that_gives_up_prints_nothing_as_on_the_judge(build, each_way):
    opens = f"try {{ {OPENS['java']} }} catch (IOException none) {{ return; }}"
    assert each_way(build("java", JAVA % opens, site="baekjoon"), "7").output == ""


@pytest.mark.parametrize(("printed", "rejected"), [("", True), ("print(1)", False)])
def test_a_written_file_is_rejected_only_if_it_holds_the_answer(build, each_way, printed, rejected):
    run = each_way(build("python", f"print(1, file=open('output.txt', 'w'))\n{printed}", site="baekjoon"))
    assert (run.output, bool(run.rejection)) == ("1\n", rejected)
