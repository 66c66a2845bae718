"""Programs that misbehave get the right verdict in every language, and the next case is none the worse.

Each language has one program, which the first word of its input tells how to misbehave.
"""

import textwrap

import pytest

from banrye.core.program import Limits

PYTHON = r"""
    import os, sys, time
    def busy():
        for i in range(20):
            pass
    def down(n):
        return n and down(n - 1) + 1
    how = input()
    for attempt in range(3):
        while how == "loop":  # STUCK
            busy()
    if how == "sleep": time.sleep(600)
    while how == "flood": print("x" * 999)
    hoard = []
    while how == "hog": hoard.append([0] * 10**6)
    if how == "bottomless": down(-1)
    if how == "deep": sys.setrecursionlimit(10**6); print(down(20000))
    if how == "random": print(os.urandom(8).hex())
    if how == "bytes": sys.stdout.buffer.write(b"\xff\xfe1")
    if how == "crash": hoard[1]  # CRASH
    if how == "exit": print("why", file=sys.stderr); exit(3)
    if how == "quit": print("early"); exit()
    if how == "fine": print("fine")
"""
C = r"""
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    #include <time.h>
    #include <unistd.h>
    #define IS(word) (strcmp(how, word) == 0)
    volatile int spin;
    char *volatile hoard;
    void busy(void) {
        for (int i = 0; i < 20; i++) spin++;
    }
    int down(int n) { volatile int pad[8] = {n}; return n ? down(n - 1) + 1 + pad[1] : 0; }
    int main(void) {
        char how[20];
        struct timespec now;
        scanf("%19s", how);
        for (int attempt = 0; attempt < 3; attempt++)
            while (IS("loop")) {  // STUCK
                busy();
            }
        if (IS("sleep")) sleep(600);
        while (IS("flood")) printf("%999d", 1);
        while (IS("hog")) hoard = (char *)malloc(1 << 20), memset(hoard, 1, 1 << 20);
        if (IS("bottomless")) return down(-1);
        if (IS("deep")) printf("%d", down(20000));
        if (IS("random")) clock_gettime(CLOCK_REALTIME, &now), printf("%ld", now.tv_nsec);
        if (IS("bytes")) fputs("\xff\xfe" "1", stdout);
        if (IS("crash")) *hoard = 1;  // CRASH
        if (IS("exit")) fputs("why\n", stderr), exit(3);
        if (IS("quit")) puts("early"), exit(0);
        if (IS("fine")) puts("fine");
    }
"""
JAVA = r"""
    import java.util.*;
    public class Awkward {
        static int spin;
        static void busy() {
            for (int i = 0; i < 20; i++) spin++;
        }
        static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
        public static void main(String[] args) throws Exception {
            String how = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine();
            for (int attempt = 0; attempt < 3; attempt++)
                while (how.equals("loop")) {  // STUCK
                    busy();
                }
            if (how.equals("sleep")) Thread.sleep(600000);
            while (how.equals("flood")) System.out.println(new char[999]);
            List<int[]> hoard = new ArrayList<>();
            while (how.equals("hog")) hoard.add(new int[1 << 20]);
            if (how.equals("bottomless")) down(-1);
            if (how.equals("deep")) System.out.println(down(20000));
            if (how.equals("random")) System.out.println(Math.random());
            if (how.equals("bytes")) System.out.write(new byte[] {-1, -2, '1'});
            if (how.equals("crash")) hoard.get(1);  // CRASH
            if (how.equals("exit")) { System.err.println("why"); System.exit(3); }
            if (how.equals("quit")) try { System.out.println("early"); System.exit(0); }
            catch (Throwable t) { how = "fine"; }
            if (how.equals("fine")) System.out.println("fine");
        }
    }
"""
JAVASCRIPT = r"""
    let spin = 0;
    function busy() {
        for (let i = 0; i < 20; i++) spin++;
    }
    const down = (n) => n && down(n - 1) + 1;
    const how = require("fs").readFileSync(0, "utf8").split("\n")[0];
    for (let attempt = 0; attempt < 3; attempt++)
        while (how === "loop") {  // STUCK
            busy();
        }
    if (how === "sleep") setTimeout(() => {}, 600000);
    while (how === "flood") console.log("x".repeat(999));
    const hoard = [];
    while (how === "hog") hoard.push(new Array(1e6).fill(0));
    if (how === "bottomless") down(-1);
    if (how === "deep") console.log(down(5000) * 4);
    if (how === "random") console.log(Math.random());
    if (how === "bytes") process.stdout.write(Buffer.from([255, 254, 49]));
    if (how === "crash") hoard[1].x;  // CRASH
    if (how === "exit") { console.error("why"); process.exit(3); }
    if (how === "quit") { console.log("early"); process.exit(); }
    if (how === "fine") console.log("fine");
"""
AWKWARD = {"python": PYTHON, "pypy": PYTHON, "c": C, "cpp": C, "java": JAVA, "javascript": JAVASCRIPT}
NATIVE = ("c", "cpp")
ROOMY = Limits(10, memory=64 << 20, output=100_000)
BRIEF = Limits(0.1, ROOMY.memory, ROOMY.output)

every_language = pytest.mark.parametrize("language", AWKWARD)


def line_of(mark, language):
    return textwrap.dedent(AWKWARD[language]).lstrip("\n").partition(mark)[0].count("\n") + 1


# PyPy shares Python's worker, and C++ shares C's.
@pytest.mark.parametrize(
    ("way", "language"),
    [*(("warm", each) for each in AWKWARD), *(("fresh", each) for each in AWKWARD if each not in ("pypy", "cpp"))],
)
def test_verdicts(build, language, way):
    program = build(language, AWKWARD[language])
    session = program.session()

    def run(how, limits=ROOMY):
        result = (session.run if way == "warm" else program.run_fresh)(how + "\n", limits)
        if way == "warm":
            assert session.run("fine\n", ROOMY).output == "fine\n", f"after {how}"
        return result

    hang, crash = run("loop", BRIEF), run("crash")
    assert (hang.status, crash.status) == ("timeout", "crash")
    if language not in NATIVE:
        assert (hang.line, crash.line) == (line_of("STUCK", language), line_of("CRASH", language))
    flood = run("flood")
    assert (flood.status, len(flood.output) <= ROOMY.output) == ("output", True)
    assert run("hog").status == "memory"
    assert run("bottomless", Limits(10)).status in ("crash", *["memory"] * (language == "pypy"))
    assert run("deep", Limits(10)).output.split() == ["20000"]
    assert run("random").output != run("random").output
    assert run("bytes").output == "\ufffd\ufffd1"
    failed, left = run("exit"), run("quit")
    assert (failed.status, failed.error) == ("crash", "exit code 3: why")
    assert (left.status, left.output) == ("ok", "early\n")
    unread = run("fine\n" + "0 " * 1_000_000)
    assert (unread.status, unread.output) == ("ok", "fine\n")


@every_language
def test_sleeping_is_a_timeout(build, language):
    session = build(language, AWKWARD[language]).session()
    assert session.run("sleep\n", BRIEF).status == "timeout"
    assert session.run("fine\n", ROOMY).output == "fine\n"


def test_the_sanitized_build_names_the_line_of_a_crash_or_hang(build):
    program = build("c", C)
    crash = program.sanitize("crash\n", ROOMY)
    if crash is None:
        pytest.skip("no sanitizers")
    assert (crash.line, crash.builds_disagree) == (line_of("CRASH", "c"), False)
    assert program.sanitize("loop\n", BRIEF).line == line_of("STUCK", "c")
    assert program.sanitize("fine\n", ROOMY) is None


PARENTS = {
    "python": """
        import subprocess, sys
        nap = [sys.executable, "-S", "-c", "import time; time.sleep(600)"]
        subprocess.Popen(nap), subprocess.Popen(nap, start_new_session=True)
        print("parent")
    """,
    "c": """
        #include <stdio.h>
        #include <unistd.h>
        int main(void) { if (!fork()) { if (!fork()) setsid(); sleep(600); } usleep(50000); puts("parent"); }
    """,
    "java": """
        class Main { public static void main(String[] args) throws Exception {
            new ProcessBuilder("sleep", "600").inheritIO().start();
            System.out.println("parent");
        } }
    """,
    "javascript": """
        require("child_process").spawn("sleep", ["600"], { detached: true, stdio: "inherit" }).unref();
        console.log("parent");
    """,
}


@pytest.mark.parametrize("language", PARENTS)
def test_children_neither_delay_a_run_nor_outlive_the_program(build, language):
    run = build(language, PARENTS[language]).session().run("", Limits(5))
    assert (run.status, run.output) == ("ok", "parent\n")


def test_a_childs_cpu_time_counts(build):
    program = build("python", 'import subprocess, sys; subprocess.run([sys.executable, "-S", "-c", "while 1: pass"])')
    run = program.run_fresh("", Limits(0.01))
    assert run.status == "timeout"
    assert run.cpu > 0.01
