"""`solution()` files, with every type that a signature can name."""

import json

import pytest

from banrye.core.program import CompileError, Limits
from banrye.core.signature import Signature

TYPES = {"n": "int", "big": "long", "flag": "bool", "real": "double", "words": "string[]", "grid": "int[][]"}
WORD = '산타 "😀"\\\n'
ARGUMENTS = json.dumps([-3, 10**15, True, 0.25, ["", WORD], [[1, 2], [3, 4]]])

# Each also has static state, changes its arguments, prints, and has a leftover main.
EVERY_TYPE = {
    "python": """
        calls = 0
        def solution(n, big, flag, real, words, grid):
            global calls
            calls += 1
            print("debug")
            grid[1][0] += calls
            return [words[1], str(n + big + flag + int(real * 4) + grid[1][0])]
        def main():
            print(solution(*map(int, input().split())))
        if __name__ == "__main__":
            main()
    """,
    "javascript": """
        let calls = 0;
        Array.prototype.second = function () { return this[1]; };
        const solution = (n, big, flag, real, words, grid) => {
          console.log("debug");
          grid[1][0] += ++calls;
          return [words.second(), String(n + big + flag + real * 4 + grid[1][0])];
        }
        function main() { solution(); }
        if (require.main === module) main();
        module.exports = solution;
    """,
    "cpp": """
        #include <cstdio>
        #include <string>
        #include <vector>
        using namespace std;
        int calls;
        vector<string> solution(int n, long long big, bool flag, double real,
                                vector<string> words, vector<vector<int>> &grid) {
            puts("debug");
            grid[1][0] += ++calls;
            return {words[1], to_string(n + big + flag + int(real * 4) + grid[1][0])};
        }
        int main() { return 9; }
    """,
    "java": """
        package week.one;
        class Try { public static void main(String[] args) { new Solution().solution(0, 0, true, 0, null, null); } }
        class Solution {
            static int calls;
            public String[] solution(int n, long big, boolean flag, double real, String[] words, int[][] grid) {
                System.out.println("debug");
                grid[1][0] += ++calls;
                return new String[] {words[1], "" + (n + big + (flag ? 1 : 0) + (int) (real * 4) + grid[1][0])};
            }
        }
    """,
}
EVERY_TYPE["pypy"] = EVERY_TYPE["python"]


@pytest.mark.parametrize("language", EVERY_TYPE)
def test_every_type_goes_in_and_the_result_comes_back(build, each_way, language):
    run = each_way(build(language, EVERY_TYPE[language], Signature(tuple(TYPES.items()), "string[]")), ARGUMENTS)
    assert run.status == "ok", run
    assert json.loads(run.output) == [WORD, str(10**15 + 3)]


def test_c_gets_lengths_beside_its_arrays(build, each_way):
    source = """
        #include <stdbool.h>
        #include <stdio.h>
        char *solution(int n, long long big, bool flag, double real, const char *words[], size_t words_len,
                       int **grid, size_t rows, size_t columns) {
            static char text[99];
            int sizes = words_len + rows + columns;
            sprintf(text, "%s%lld %d", words[1], n + big + flag + (int)(real * 4) + grid[1][0], sizes);
            return text;
        }
        int main(void) { return 9; }
    """
    run = each_way(build("c", source, Signature(tuple(TYPES.items()), "string")), ARGUMENTS)
    assert json.loads(run.output) == f"{WORD}{10**15 + 2} 6"


METHODS = {
    "python": """
        class Solution:
            def isOdd(self, rows: List[List[int]]) -> List[List[bool]]:
                return [[n % 2 == 1 for n in deque(row)] for row in rows]
    """,
    "cpp": """
        #include <vector>
        using namespace std;
        class Solution { public: vector<vector<bool>> isOdd(vector<vector<int>> &rows) {
            return {{rows[0][0] % 2 == 1, rows[0][1] % 2 == 1}, vector<bool>(rows[1].size())};
        } };
    """,
    "java": """
        import java.util.*;
        class Solution { public List<boolean[]> isOdd(List<List<Integer>> rows) {
            return Arrays.asList(new boolean[] {rows.get(0).get(0) % 2 == 1, false}, new boolean[rows.get(1).size()]);
        } }
    """,
}


@pytest.mark.parametrize("language", METHODS)
def test_a_method_named_by_the_signature(build, each_way, language):
    program = build(language, METHODS[language], Signature((("rows", "int[][]"),), "bool[][]", "isOdd"))
    assert json.loads(each_way(program, "[[[1, 2], []]]\n").output) == [[True, False], []]


ONE_LIST = Signature((("items", "int[]"),), "int")


@pytest.mark.parametrize(
    ("language", "source"),
    [("python", "def answer(items): pass"), ("javascript", "function answer() {}"), ("java", "class Solution {}")],
)
def test_a_file_without_the_function_does_not_build(build, language, source):
    with pytest.raises(CompileError, match=r"solution\(\)"):
        build(language, source, ONE_LIST)


def test_javascript_overflows_its_stack_where_the_judges_does(build):
    source = "function solution(items) {\n  return Math.max(...items);\n}"
    session = build("javascript", source, ONE_LIST, site="programmers").session()
    assert session.run(json.dumps([[7] * 50_000]), Limits(5)).output == "7"
    run = session.run(json.dumps([[7] * 300_000]), Limits(5))
    assert (run.status, run.line, run.error.partition(":")[0]) == ("crash", 2, "RangeError")
