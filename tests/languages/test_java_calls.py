"""The signatures that people give a Java `solution()`."""

import json

import pytest

from banrye.core.program import Limits
from banrye.core.signature import Signature

# Each method has its own name, so that one build serves them all: (parameter types, arguments, result).
SOURCE = """
    import java.util.*;
    class Solution {
        static Stack<Integer> stack(final int a[]) {
            Stack<Integer> s = new Stack<>();
            for (int x : a) s.push(x);
            return s;
        }
        private Queue<Long> queue(Long[] a) { return new LinkedList<>(Arrays.asList(a)); }
        TreeSet<Integer> sorted(ArrayList<Integer> a) { return new TreeSet<>(a); }
        char[] letters(char first, String rest) { return (first + rest).toCharArray(); }
        String[][][] cube(String[][][] a) { return a; }
        Object[] mixed(long[][] a, double[] b, boolean[] c, int[][][] d) { return new Object[] {a, b, c, d}; }
        public String overloaded(String a, int b) { return "string"; }
        String overloaded(int[] a, long b) { return "wanted"; }
        public String overloaded(int[][] a, int b) { return "grid"; }
        public String overloaded(int[] a) { return "short"; }
        int narrow(int n) { return n; }
    }
"""
MIXED = [[[-(2**63), 2**53 + 1], []], [0.5, 3, 1e-9], [True, False], [[[], [-(2**31), *range(20)]], []]]
CUBE = [[["", ' 산 "타" ], \\ \t😀'], []], []]
CALLS = {
    "stack": (["int[]"], [[3, -1]], [3, -1]),
    "queue": (["long[]"], [[2**62]], [2**62]),
    "sorted": (["int[]"], [[2, 1, 2]], [1, 2]),
    "letters": (["string", "string"], ["가", '"'], ["가", '"']),
    "cube": (["string[][][]"], [CUBE], CUBE),
    "mixed": (["long[][]", "double[]", "bool[]", "int[][][]"], MIXED, MIXED),
    "overloaded": (["int[]", "int"], [[], 1], "wanted"),
}


def signature(name, types):
    return Signature(tuple((f"p{index}", kind) for index, kind in enumerate(types)), "int", name)


@pytest.mark.parametrize("name", CALLS)
def test_declared_types(build, name):
    types, arguments, result = CALLS[name]
    session = build("java", SOURCE, signature(name, types)).session()
    for escaped in (True, False):
        assert json.loads(session.run(json.dumps(arguments, ensure_ascii=escaped), Limits(5)).output) == result


def test_an_argument_is_never_cut_to_fit(build):
    run = build("java", SOURCE, signature("narrow", ["long"])).run_fresh("[3000000000]", Limits(5))
    assert (run.status, run.error) == (
        "crash",
        "IllegalArgumentException: the argument 3000000000 does not fit in an int",
    )


@pytest.mark.parametrize("modifier", ["static", ""])
def test_a_solution_inside_another_class(build, modifier):
    source = f"public class Week1 {{ {modifier} class Solution {{ int solution(int n) {{ return n + 1; }} }} }}"
    run = build("java", source, signature("solution", ["int"]), site="programmers").run_fresh("[1]", Limits(5))
    assert (run.output, run.rejection) == ("2", None)
