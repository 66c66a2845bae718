"""C and C++ get the judge's verdict: neither our harness nor this machine's compiler may change it."""

import shutil
import sys

import pytest

from banrye.core.errors import BanryeError, Undecided
from banrye.core.program import CompileError, Limits
from banrye.core.signature import Signature
from banrye.languages.native import build as native
from banrye.languages.native.machine import Machine

STDIO = "#include <stdio.h>\n"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


@pytest.fixture
def compiler(tmp_path, monkeypatch):
    """Puts a shell script in the place of both compilers."""

    def compiler(script, needs="g++"):
        if sys.platform == "win32" or not shutil.which(needs):
            pytest.skip(f"no shell or no {needs}")
        path = tmp_path / "compiler"
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        monkeypatch.setenv("BANRYE_CXX", str(path))
        monkeypatch.setenv("BANRYE_CC", str(path))

    return compiler


def machine(**macros):
    usual = {"__GNUC__": "12", "__SIZEOF_LONG__": "8", "__SIZEOF_LONG_DOUBLE__": "16", "__cplusplus": "1"}
    return Machine(usual | macros)


@pytest.mark.parametrize("site", ["baekjoon", None])
def test_globals_may_share_a_name_with_the_c_library(build, each_way, site):
    names = "signal, open, read, write, close, dup, dup2, fork, lseek, time, index, wait4, setitimer, getenv, execl"
    source = f"""{STDIO}int {names};
        int main() {{ scanf("%d", &signal); while (signal == 9) open++, fflush(stdout); printf("%d", signal + 1); }}"""
    program = build("c", source, site=site)
    assert each_way(program, "1").output == "2"
    assert each_way(program, "9", cpu=0.05).status == "timeout"


@on_linux
def test_a_fresh_run_has_nothing_of_ours_in_it(build):
    source = f"""{STDIO}extern void banrye_note() __attribute__((weak));
        int main() {{ printf("%d", banrye_note != 0); }}"""
    program = build("c", source, site="codetree")
    assert program.session().run("", Limits(5)).output == "1"
    assert program.run_fresh("", Limits(5)).output == "0"


@pytest.mark.parametrize(("site", "shown"), [("baekjoon", "BOJ"), (None, "BOJ"), ("codetree", "")])
def test_code_that_is_kept_from_judges_is_not_built(build, each_way, site, shown):
    source = f"""{STDIO}int main() {{
        #ifndef ONLINE_JUDGE
        #include "my_debug.h"
        freopen("input.txt", "r", stdin);
        #endif
        #ifdef BOJ
        printf("BOJ");
        #endif
    }}"""
    run = each_way(build("cpp", source, site=site))
    assert (run.output, run.rejection) == (shown, None)


CPP_14 = "#include <array>\nusing namespace std;\nint size;\nint main() { return size; }"
CPP_20 = "// mine\ntemplate <class T> concept Any = true;\nint main() {}"


@pytest.mark.parametrize(
    ("site", "source", "needs", "line"),
    [("codetree", CPP_14, "C++14", 4), ("codetree", CPP_20, "C++20", 2), ("programmers", CPP_14, "C++14", 4)],
)
def test_code_in_another_standard_is_rejected_but_runs(build, site, source, needs, line):
    for _ in ("built", "cached"):
        run = build("cpp", source, site=site).run_fresh("", Limits(5))
        assert (run.status, run.rejection.id, run.rejection.line) == ("ok", "language-standard", line)
        assert f"only as {needs}" in run.rejection.why.en


@pytest.mark.parametrize(
    ("site", "source"),
    [
        ("programmers", CPP_20),
        ("programmers", "std::string name;\nint main() {}"),
        ("baekjoon", CPP_14),
        ("baekjoon", "static_assert(__cplusplus > 202002L);\nint main() {}"),
    ],
)
def test_standards_that_the_judge_takes(build, site, source):
    assert build("cpp", source, site=site).run_fresh("", Limits(5)).rejection is None


def test_c_that_lacks_a_header_is_not_cleared_on_programmers(build):
    source = STDIO + "int solution(const char *s) { return strlen(s); }"
    signature = Signature((("s", "string"),), "int")
    assert build("c", source, signature, site="baekjoon").run_fresh('["abc"]', Limits(5)).output == "3"
    with pytest.raises(Undecided, match=r"(?s)#include.*strlen"):
        build("c", source, signature, site="programmers")


def test_a_header_that_the_judge_may_bring_in_by_itself_is_undecided(build):
    with pytest.raises(Undecided, match=r"(?s)#include.*INT_MAX"):
        build("cpp", f"{STDIO}int main() {{ return INT_MAX; }}", site="codetree")


OPENS = {
    "freopen": ('freopen("input.txt", "r", stdin); scanf("%d", &n);', "input.txt"),
    "no-suffix": ('freopen("C:\\\\ps\\\\sample", "r", stdin); scanf("%d", &n);', "C:\\ps\\sample"),
    "named-first": ('const char *name = "in.txt"; freopen(name, "r", stdin); scanf("%d", &n);', "in.txt"),
    "fopen": ('fscanf(fopen("input.txt", "r"), "%d", &n);', "input.txt"),
    "answer": ('scanf("%d", &n); fprintf(fopen("output.txt", "w"), "%d", n + 1); return 0;', "output.txt"),
}
OPENS_NOTHING = {
    "comment": '/* freopen("input.txt", "r", stdin); */',
    "disabled": '\n#if 0\nfreopen("input.txt", "r", stdin); fopen("in.txt", "r");\n#endif\n',
    "not-reached": 'if (count > 1) fscanf(fopen("input.txt", "r"), "%d", &n), freopen("in.txt", "r", stdin);',
    "only-if-there": 'if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);',
    "local-mode": 'if (fopen("input.txt", "r")) puts("debugging");',
    "only-if-writable": 'FILE *to = fopen("output.txt", "w"); if (to) return fputs("5", to) < 0;',
}


def adding_one(reads):
    return f'{STDIO}int main(int count, char **words) {{ int n = 0;\n{reads}\nprintf("%d", n + 1); }}'


@pytest.mark.parametrize(("reads", "name"), OPENS.values(), ids=OPENS)
def test_a_file_that_the_program_needs_is_a_rejection(build, reads, name):
    program = build("c", adding_one(reads), site="codetree")
    for run in (program.run_fresh("4", Limits(5)), program.session().run("4", Limits(5))):
        assert (run.output, run.rejection.id, run.rejection.line) == ("5", "opens-file", 3)
        assert f"opens {name}," in run.rejection.why.en


@pytest.mark.parametrize("mention", OPENS_NOTHING.values(), ids=OPENS_NOTHING)
def test_a_file_that_it_does_not_need_is_none(build, mention):
    program = build("c", adding_one(mention + 'scanf("%d", &n);'), site="codetree")
    session = program.session()
    runs = [session.run("4", Limits(5)) for _ in range(native.FILE_TRIALS + 1)]
    assert {(run.output, run.rejection) for run in [*runs, program.run_fresh("4", Limits(5))]} == {("5", None)}


def test_a_log_that_the_judge_cannot_write_stops_being_written(build):
    program = build("c", adding_one('if (fopen("log.txt", "w")) fputs("logging", stderr);'), site="codetree")
    said = [program.run_fresh("", Limits(5)).stderr for _ in range(native.FILE_TRIALS + 1)]
    assert (said[0], said[-1]) == ("logging", "")


@pytest.mark.parametrize(("system", "rejected"), [("linux", True), ("darwin", False)])
def test_a_file_opened_for_one_system_is_blamed_only_on_the_judges(build, monkeypatch, system, rejected):
    reads = '#if defined __APPLE__ || 1\nfreopen("input.txt", "r", stdin);\n#endif'
    program = build("c", adding_one(reads), site="codetree")
    monkeypatch.setattr("banrye.languages.native.recipe.sys", type("sys", (), {"platform": system}))
    assert bool(program.run_fresh("", Limits(5)).rejection) == rejected


BROKEN = {
    "linker": 'case " $* " in *" -c "*|*" -E "*) exec g++ "$@";; esac; echo "ld: cannot find -lmingw32"; exit 1',
    "library": 'case " $* " in *" -c "*) exec g++ "$@";; esac; echo "ld: undefined reference to x"; exit 1',
    "headers": 'echo "/usr/include/wchar.h:3:1: fatal error: stdarg.h: No such file"; exit 1',
    "crash": 'case " $* " in *" main.cpp "*) echo "cc1plus: out of memory"; exit 1;; esac; exec g++ "$@"',
}


@pytest.mark.parametrize("script", BROKEN.values(), ids=BROKEN)
def test_a_broken_toolchain_is_not_a_compile_error(build, compiler, script):
    compiler(script)
    with pytest.raises(BanryeError, match="does not work"):
        build("cpp", "int main() {}", site="codetree")


@pytest.mark.parametrize(
    "source", ["int helper();\nint main() { return helper(); }", "#include <conio.h>\n", "int x = ;"]
)
def test_the_users_own_errors_stay_theirs(build, source):
    with pytest.raises(CompileError):
        build("cpp", source, site="baekjoon")


def test_an_old_compiler_builds_what_it_can_and_blames_nothing(build, compiler):
    compiler('case "$*" in *gnu++17*|*gnu++2*) echo "g++: error: unrecognized option"; exit 1;;\n'
             '*-dM*) exec g++ -U__GNUC__ -D__GNUC__=4 -w "$@";; esac; exec g++ "$@"')  # fmt: skip
    assert build("cpp", "int main() {}", site="codetree").run_fresh("", Limits(5)).rejection is None
    with pytest.raises(Undecided, match=r"(?s)GCC 4 is old.*내 풀이.cpp:1"):
        build("cpp", "int main() { if constexpr (true) static_assert(__cplusplus > 201402L); }", site="codetree")


def test_a_header_of_the_judges_that_is_absent_here_is_undecided(build):
    source = "#include <boost/not_here.hpp>\nint main() {}"
    with pytest.raises(Undecided, match="has no <boost/not_here"):
        build("cpp", source, site="baekjoon")
    with pytest.raises(CompileError):
        build("cpp", source, site="codetree")


LINUX = machine(__linux__="1", __x86_64__="1")
MAC = machine(__clang__="1", __clang_major__="16", _LIBCPP_VERSION="1")


@pytest.mark.parametrize(
    ("where", "site", "error", "excused"),
    [
        (LINUX, "baekjoon", "error: ‘zip’ is not a member of ‘std::views’", True),
        (LINUX, "baekjoon", "error: ‘println’ was not declared in this scope", True),
        (LINUX, "codetree", "error: ‘println’ was not declared in this scope", False),
        (machine(__GNUC__="14"), "baekjoon", "error: ‘println’ was not declared in this scope", False),
        (LINUX, "codetree", "error: reference to ‘map’ is ambiguous", False),
        (MAC, "codetree", "error: reference to 'map' is ambiguous", True),
        (MAC, "codetree", "fatal error: 'ext/pb_ds/assoc_container.hpp' file not found", True),
        (MAC, "codetree", "error: variable-sized object may not be initialized", True),
        (MAC, "baekjoon", "error: no member named '_Find_first' in 'std::bitset<9>'", True),
        (MAC, "codetree", "error: use of undeclared identifier 'target'", False),
        (MAC, "codetree", "error: expected ';' after expression", False),
        (machine(), "baekjoon", "error: ‘getchar_unlocked’ was not declared in this scope", True),
    ],
)
def test_which_errors_may_be_this_machines(where, site, error, excused):
    assert bool(where.excuse_build(f"main.cpp:1:1: {error}", site)) == excused


@pytest.mark.parametrize(
    ("code", "doubted"),
    [
        ("long sum;", True),
        ("vector<unsigned long> a;", True),
        ("1L << 40", True),
        ("stol(s)", True),
        ("long long a = 1LL; long long int b; long double c; __builtin_clzll(a); __builtin_ceil(c);", False),
    ],
)
def test_a_short_long_casts_doubt_only_on_code_that_uses_it(code, doubted):
    assert bool(machine(__SIZEOF_LONG__="4").excuse_run(code)) == doubted
    assert LINUX.excuse_run(code) is None


def test_a_run_is_doubted_where_the_compiler_has_narrower_types(build, compiler):
    compiler('case "$*" in *-dM*) exec gcc -U__SIZEOF_LONG__ -D__SIZEOF_LONG__=4 -w "$@";; esac; exec gcc "$@"')
    program = build("c", "long sum;\nint main() {}", site="codetree")
    assert "32 bits" in program.doubt("", program.run_fresh("", Limits(5)), Limits(5)).en
    assert "less precise" in machine(__SIZEOF_LONG_DOUBLE__="8").excuse_run("long double x;").en


def test_clang_with_its_own_library_takes_what_gcc_takes(build, compiler):
    compiler('exec clang++ -stdlib=libc++ "$@"', needs="clang++")
    try:
        build("cpp", "#include <climits>\nint main() {}")
    except BanryeError:
        pytest.skip("no libc++")
    source = """
        #include <bits/stdc++.h>
        using namespace std;
        int main() {
            register int wide = 0;
            vector<int> a{__gcd(12, 18), std::__lg(1024), set<int>{2, 1}.size()};
            random_shuffle(a.begin(), a.begin());
            for (int each : a) cout << each << " ";
        }
    """
    run = build("cpp", source, site="codetree").run_fresh("", Limits(5))
    assert (run.output, run.rejection) == ("6 10 2 ", None)


@on_linux
@pytest.mark.parametrize(("site", "status"), [("baekjoon", "ok"), ("codetree", "crash")])
def test_the_stack_is_as_large_as_the_judges(build, site, status):
    source = STDIO + 'int main() { volatile char a[72 << 20]; a[0] = 7; printf("%d", a[0]); puts(""); }'
    assert build("cpp", source, site=site).run_fresh("", Limits(5)).status == status
