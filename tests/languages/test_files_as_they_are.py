"""Sources that open files of their own, in other encodings, or in a language's less usual styles."""

import json

import pytest

from banrye.core.program import CompileError, Limits

USES_FILES = {
    "python": "import sys; sys.stdin = open(IN); sys.stdout = open(OUT, 'w'); print(int(input()) + 1)",
    "c": """
        #include <stdio.h>
        int main(void) { freopen(IN, "r", stdin); freopen(OUT, "w", stdout); putchar(getchar() + 1); }
    """,
    "cpp": """
        #include <fstream>
        std::ifstream from(IN);
        std::ofstream to(OUT);
        int main() { int n; from >> n; to << n + 1; }
    """,
    "java": """
        import java.io.*;
        public class Main { public static void main(String[] args) throws IOException {
            System.setIn(new FileInputStream(IN));
            try (PrintWriter to = new PrintWriter(OUT)) { to.print(new java.util.Scanner(System.in).nextInt() + 1); }
        } }
    """,
    "javascript": 'const fs = require("fs"); fs.writeFileSync(OUT, String(Number(fs.readFileSync(IN)) + 1));',
}


@pytest.mark.parametrize("language", USES_FILES)
def test_the_authors_own_files_are_neither_read_nor_overwritten(build, each_way, tmp_path, language):
    theirs = {"IN": tmp_path / "input.txt", "OUT": tmp_path / "output.txt"}
    source = USES_FILES[language]
    for word, path in theirs.items():
        path.write_text("100")
        source = source.replace(word, json.dumps(str(path)))
    run = each_way(build(language, source, site="codetree"), "1\n")
    assert run.output.split() == ["2"]
    assert [path.read_text() for path in theirs.values()] == ["100", "100"]
    assert run.rejection.id == "opens-file"
    assert "input.txt" in run.rejection.why.en


NEVER_OPENED = {
    "python": "import os\nprint(open('input.txt').read() if os.path.exists('input.txt') else input())",
    "c": """
        #include <stdio.h>
        int main(void) {
        #ifdef LOCAL
            freopen("in.txt", "r", stdin);
        #endif
            putchar(getchar());
        }
    """,
    "javascript": "console.log(require('fs').readFileSync(false ? 'input.txt' : '/dev/stdin', 'utf8'))",
}


@pytest.mark.parametrize("language", NEVER_OPENED)
def test_a_file_that_is_only_mentioned_gets_no_rejection(build, each_way, language):
    run = each_way(build(language, NEVER_OPENED[language], site="codetree"), "1")
    assert (run.output.split(), run.rejection) == (["1"], None)


GREETINGS = {
    "python": "# -*- coding: cp949 -*-\r\nprint('산타')  # 주석",
    "c": '#include <stdio.h>\r\nint main(void) { puts("산타"); } // 주석',
    "java": 'public class 풀이 { public static void main(String[] args) { System.out.println("산타"); } } // 주석',
    "javascript": "console.log('산타') // 주석",
}


@pytest.mark.parametrize("language", GREETINGS)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
def test_encodings(build, language, encoding):
    assert build(language, GREETINGS[language], encoding=encoding).run_fresh("", Limits(5)).output == "산타\n"


BROKEN = {
    "c": "int main(void) {\n  return missing;\n}",
    "cpp": "int main() {\n  return missing;\n}",
    "java": "public class Mine { public static void main(String[] args) {\n  System.exit(missing);\n} }",
    "javascript": "let a;\nlet a;\n",
}


@pytest.mark.parametrize("language", BROKEN)
def test_a_compile_error_has_the_users_file_and_line(build, language):
    with pytest.raises(CompileError, match=r"내 풀이\.\w+:2") as raised:
        build(language, BROKEN[language])
    assert raised.value.line == 2
    assert "banrye" not in raised.value.message


def test_java_statics_streams_and_threads_are_new_for_each_case(build, each_way):
    source = """
        package day.one;
        import java.io.*;
        class Helper { static int main; }
        public class Anything {
            static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
            static PrintWriter out = new PrintWriter(System.out);
            public static void main(String[] args) throws IOException {
                String line = in.readLine();
                in.close();
                new Thread(() -> { out.print(line + args[0] + day.one.Helper.main++); out.close(); }).start();
            }
        }
    """
    assert each_way(build("java", source), "a\n", arguments=("b",)).output == "ab0"


def test_java_on_raw_descriptors(build, each_way):
    source = """
        import java.io.*;
        class Main { public static void main(String[] args) throws IOException {
            new FileOutputStream(FileDescriptor.out).write(new FileInputStream(FileDescriptor.in).read());
        } }
    """
    assert each_way(build("java", source), "7").output == "7"


NODE_STYLES = {
    "readline": """
        const lines = [];
        require("readline").createInterface({ input: process.stdin, output: process.stdout })
          .on("line", (line) => lines.push(line))
          .on("close", () => { console.log(lines[0]); process.exit(); });
    """,
    "async": """
        const reader = require("node:readline").createInterface({ input: process.stdin });
        (async () => { for await (const line of reader) console.log(line); })();
    """,
    "data-events": 'process.stdin.setEncoding("utf8"); process.stdin.on("data", (text) => process.stdout.write(text));',
    "module": 'import { readFileSync } from "fs";\nconsole.log(readFileSync(0, "utf8").trim());',
    "changes-globals": """
        if (global.seen || [].seen || require("fs").seen || process.env.SEEN) throw new Error("leaked");
        seen = Array.prototype.seen = require("fs").seen = process.env.SEEN = 1;
        if (require.main === module) console.log(require("fs").readFileSync(process.stdin.fd).toString().trim());
    """,
}


@pytest.mark.parametrize("source", NODE_STYLES.values(), ids=NODE_STYLES)
def test_javascript_styles(build, each_way, source):
    run = each_way(build("javascript", source), "산타 1\n")
    assert (run.status, run.output) == ("ok", "산타 1\n")


def test_a_global_named_map_does_not_meet_a_precompiled_header(build, each_way):
    source = """
        #include <iostream>
        using namespace std;
        int map[3], queue;
        int main() { cin >> queue; cout << ++map[0] + queue; }
    """
    assert each_way(build("cpp", source), "1").output == "2"
