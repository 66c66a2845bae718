"""C and C++ `solution()` files, with the declarations that Programmers' templates give them."""

import json
import shutil

import pytest

from banrye.core.errors import BanryeError
from banrye.core.program import CompileError, Limits
from banrye.core.signature import Signature

WORDS = ["", '산타 "a, b]" \\ 😀\n', "[", " "]
HEADERS = "#include <string>\n#include <vector>\nusing namespace std;\n"
C_HEADERS = "#include <stdbool.h>\n#include <stdlib.h>\n"


def taking(*types, returns):
    return Signature(tuple((f"a{index}", each) for index, each in enumerate(types)), returns)


def call(program, *arguments, expected=None):
    """The result, which must not depend on how the JSON is spelled or on the kind of run."""
    limits = Limits(5, expected=None if expected is None else json.dumps(expected))
    with program.session() as session:
        warm = session.run(json.dumps(arguments, indent=1), limits)
    fresh = program.run_fresh(json.dumps(arguments, ensure_ascii=False, separators=(",", ":")), limits)
    assert (warm.status, warm.output) == (fresh.status, fresh.output) == ("ok", warm.output), (warm, fresh)
    return json.loads(warm.output)


@pytest.fixture(params=["g++", "clang++"])
def compiler(request, monkeypatch):
    if not shutil.which(request.param):
        pytest.skip(f"no {request.param}")
    monkeypatch.setenv("BANRYE_CXX", request.param)
    monkeypatch.setenv("BANRYE_CC", {"g++": "gcc", "clang++": "clang"}[request.param])


@pytest.mark.parametrize(
    ("declared", "spelled", "value"),
    [
        ("long[][][]", "vector<vector<vector<long long> > >", [[[-(2**63), 2**63 - 1], []], [], [[0]]]),
        ("string[][]", "vector<vector<string>>", [WORDS, [], ["x"]]),
        ("bool[][]", "vector<vector<bool>>", [[True, False], []]),
        ("double[]", "vector<double>", [0.1, -1e-07, 3, 1e300]),
    ],
)
def test_cpp_gives_back_what_it_was_given(build, declared, spelled, value):
    program = build(
        "cpp", f"{HEADERS}{spelled} solution({spelled} a) {{ return a; }}", taking(declared, returns=declared)
    )
    assert json.dumps(call(program, value)) == json.dumps(value)
    assert call(program, []) == []


def test_cpp_takes_its_types_from_the_users_declaration(build, compiler):
    source = """
        #define int long long
        #define size length
        string solution(string helper) { return helper; }
        vector<char> solution(const vector<int> &wide, vector<unsigned> &plain, vector<float> reals, char letter,
                              vector<vector<char>> board, short narrow, const string &text, int depth = 7) {
            bool fits = wide[0] * wide[0] == 1LL << 60 && plain[0] == 4 && reals[0] == 0.5f && narrow == 1;
            return {fits ? letter : '!', board[0][1], text[0], char('0' + depth)};
        }
    """
    signature = taking("int[]", "long[]", "double[]", "string", "string[][]", "int", "string", returns="string[]")
    program = build("cpp", HEADERS + source, signature)
    assert call(program, [2**30], [4], [0.5], "a", [["x", "b"]], 65537, "cd") == ["a", "b", "c", "7"]


def test_an_overload_or_a_class_of_the_same_name_is_passed_over(build, compiler):
    source = """
        struct Solution { int count; };
        int solution(int n) { return n % 2 * 5; }
        int solution(vector<int> a) { return solution(a[0]); }
    """
    program = build("cpp", HEADERS + source, taking("int[]", returns="bool"))
    assert call(program, [3]) is True
    assert call(program, [2]) is False


def test_c_takes_its_item_types_from_the_users_declaration(build, compiler):
    source = """
        typedef long long ll;
        double solution(const ll wide[], size_t wide_len, int *narrow, size_t narrow_len, bool signs[], size_t len,
                        float **reals, size_t rows, size_t cols, const char ***names, size_t height, size_t width) {
            return wide[1] + narrow[1] + signs[1] + reals[1][0] + names[0][1][0] + 1000 * (rows * cols + width);
        }
    """
    signature = taking("int[]", "long[]", "bool[]", "double[][]", "string[][]", returns="double")
    program = build("c", C_HEADERS + source, signature)
    assert call(program, [1, 20], [3, 400], [False, True], [[1, 2, 3], [0.5, 0, 0]], [["", "A"]]) == 8486.5


def test_c_returns_as_many_items_as_the_right_answer_has(build, compiler):
    source = """
        int *solution(int a[], size_t a_len) {
            int *evens = malloc(4000), count = 0;
            for (int i = 0; i < 1000; i++) evens[i] = -1;
            for (int i = 0; i < a_len; i++) if (a[i] % 2 == 0) evens[count++] = a[i];
            return count ? evens : NULL;
        }
    """
    program = build("c", C_HEADERS + source, taking("int[]", returns="int[]"))
    assert call(program, [1, 2, 4], expected=[7, 7]) == [2, 4]
    assert call(program, [2], expected=[7, 7]) == [2, -1]
    assert call(program, [], expected=[]) == []
    with pytest.raises(BanryeError, match="Only the right answer gives the length"):
        program.run_fresh("[[2]]", Limits(5))


@pytest.mark.parametrize(
    ("declared", "spelled", "value", "other"),
    [
        ("string[]", "const char **", WORDS, ["]"] * 4),
        ("long[][]", "long long **", [[2**40], [], [-1, 2]], [[0], [], [0, 0]]),
        ("bool[]", "bool *", [True, False], [False, False]),
        ("double[][][]", "double ***", [[[0.5], [1.5]]], [[[0], [0]]]),
    ],
)
def test_c_gives_back_what_it_was_given(build, declared, spelled, value, other):
    lengths = "".join(f", size_t length{level}" for level in range(declared.count("[]")))
    source = f"{C_HEADERS}{spelled} solution({spelled} a{lengths}) {{ return a; }}"
    program = build("c", source, taking(declared, returns=declared))
    assert json.dumps(call(program, value, expected=other)) == json.dumps(value)


@pytest.mark.parametrize(
    ("language", "source", "wanted"),
    [
        ("cpp", "\nint solution(int a) { return a; }", "int solution(vector<int> a0)"),
        ("c", "\nint solution(int a[]) { return *a; }", "int solution(int* a0, size_t a0_len)"),
    ],
)
def test_a_function_that_does_not_fit_is_shown_the_template(build, language, source, wanted):
    with pytest.raises(CompileError) as raised:
        build(language, "// mine" + source, taking("int[]", returns="int"))
    assert raised.value.message.endswith(wanted)
    assert raised.value.line == 2


@pytest.mark.parametrize("language", ["c", "cpp"])
def test_a_missing_brace_is_found_in_the_users_file(build, language):
    with pytest.raises(CompileError) as raised:
        build(language, "int solution(int n) {\n  while (n) {\n    n--;\n  return n;\n}", taking("int", returns="int"))
    assert raised.value.line == 5
    assert "the call of" not in raised.value.message


def test_the_harness_brings_no_header(build):
    signature = taking("int", returns="int")
    assert (
        call(build("cpp", "int index, div, remove = 2;\nint solution(int n) { return n + remove; }", signature), 1) == 3
    )
    with pytest.raises(CompileError, match="printf"):
        build("cpp", 'int solution(int n) { return printf("%d", n); }', signature, site="baekjoon")
