"""One declaration gives reading, printing, validating, drawing and shrinking."""

import re

import pytest

from banrye.author import (
    Bool,
    Either,
    Graph,
    Grid,
    Index,
    Int,
    Joined,
    List,
    OneOf,
    Permutation,
    Position,
    Real,
    Rows,
    Separated,
    Str,
    Tree,
    Tuple,
)
from banrye.author.call import Call
from banrye.author.inputs import Shaped
from banrye.author.layouts.arguments import Arguments
from banrye.author.layouts.lines import Lines
from banrye.author.shapes.records import Field, Record
from banrye.core.errors import InvalidInput
from banrye.core.game import Game
from banrye.core.problem import Problem
from banrye.core.text import same
from banrye.engine.shrink import Shrinker

EDGE = Tuple(u=Index(1, "n"), v=Index(1, "n"))
TIME = Joined("{h}:{m}", h=Int(0, 23, digits=2), m=Int(0, 59, digits=2))
# Each with its least input.
SHAPES = [
    ({"x": Int(-(10**18), 10**18), "real": Real(-1, 1, 3), "flag": Bool()}, "[0,0.0,false]"),
    ({"name": Str("가-힣a-z", 1, 9), "way": OneOf("IN", "OUT")}, '["가","IN"]'),
    ({"a": List(Int(1, 99), 2, 40, distinct=True, ascending=True), "b": List(Bool(), "a")}, "[[1,2],[false,false]]"),
    ({"n": Int(2, 30), "order": Permutation("n")}, "[2,[1,2]]"),
    ({"board": Grid(Int(0, 1), (1, 30), (2, 30))}, "[[[0,0]]]"),
    (
        {"n": Int(2, 30), "board": Grid(lambda n: Str(".#", n), "n", "n"), "at": Position("n", "n")},
        '[2,["..",".."],[1,1]]',
    ),
    ({"n": Int(2, 30), "edges": Tree(EDGE, rooted=True)}, "[2,[[1,2]]]"),
    ({"n": Int(3, 30), "edges": Graph(EDGE, 0, 99, connected=True, ordered=True)}, "[3,[[1,2],[1,3]]]"),
    ({"log": Rows(Joined("{at} {car}", at=TIME, car=Int(0, 9999, digits=4)), 1, 40)}, '[["00:00 0000"]]'),
    ({"log": Rows(Either(Joined("in {n}", n=Int(1, 9)), Joined("out {n}", n=Int(1, 9))), 1, 40)}, None),
    ({"numbers": Separated(List(Int(-9, 9), 2, 40))}, '["0 0"]'),
    ({"n": Int(2, 30), "edges": Tree(EDGE, binary=True, ordered=True)}, "[2,[[1,2]]]"),
    ({"names": List(Joined("{{first}{rest}}", first=Str("ab", 1), rest=Str("abc", 0, 9)), 1, 40)}, '[["{a}"]]'),
]


class Nothing(Game):
    def play(self):
        return ""


def problem_of(shapes, layout=Arguments):
    record = Record([Field(name, shape, name, starts_line=True) for name, shape in shapes.items()])
    inputs = Shaped(record, Lines(record) if layout is Lines else Arguments(record, list(shapes)))
    return Problem(name="shapes", title=same(""), inputs=inputs, reference=Nothing)


def shrunk(problem, test, holds=lambda case: True):
    return Shrinker(problem, test, lambda other: holds(problem.case(other)), lambda: False).shrink()[-1].input.strip()


@pytest.mark.parametrize("layout", [Arguments, Lines])
@pytest.mark.parametrize(("shapes", "least"), SHAPES)
def test_what_is_drawn_reads_back(shapes, least, layout):
    problem = problem_of(shapes, layout)
    tests = [problem.draw(seed, size) for size in ("small", "medium", "max") for seed in range(10)]
    assert len(set(tests)) > 12
    for test in (*tests, *problem.edges()):
        assert problem.read(test.input) == test


@pytest.mark.parametrize(("shapes", "least"), [each for each in SHAPES if each[1]])
def test_shrinking_reaches_the_least_input(shapes, least):
    problem = problem_of(shapes)
    for seed in range(3):
        found = problem.read(shrunk(problem, problem.draw(seed, "max")))
        assert problem.weight(found)[:-1] == problem.weight(problem.read(least))[:-1], found


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [("100 3\n200\n300 1\n", 3, "one of: 100, 200"), ("200\n100 10\n", 2, "n = 10"), ("100 x\n200\n", 1, "integer")],
)
def test_a_bad_command_is_refused_on_its_line(text, line, says):
    commands = Rows(Either(Tuple(code=OneOf(100), n=Int(1, 9)), Tuple(code=OneOf(200))), 1, 9)
    inputs = problem_of({"commands": commands}, Lines).inputs
    assert inputs.read("200\n100 9\n") == (((200,), (100, 9)),)
    with pytest.raises(InvalidInput) as refusal:
        inputs.read(text)
    assert refusal.value.place.line == line
    assert says in refusal.value.message.en


def test_edges_reach_both_bounds():
    problem = problem_of({"a": List(Int(-5, 10**9), 2, 5000)})
    assert {((-5, -5),), ((10**9,) * 5000,)} <= set(map(problem.case, problem.edges()))


def test_parallel_lists_lose_the_same_places():
    problem = problem_of({"a": List(Int(0, 9), 1, 9), "b": List(Int(0, 9), "a")})
    assert shrunk(problem, problem.read("[[1,7,7,3],[5,6,8,1]]"), lambda case: (7, 8) in zip(*case)) == "[[7],[8]]"


def test_a_cell_moves_with_its_board():
    problem = problem_of({"n": Int(1, 9), "board": Grid(Int(0, 9), "n", "n"), "at": Position("n", "n", origin=0)})
    start = problem.read("[3,[[1,2,7],[3,4,5],[6,8,9]],[0,2]]")
    assert shrunk(problem, start, lambda case: case[1][case[2][0]][case[2][1]] == 7) == "[1,[[7]],[0,0]]"


def test_a_solution_gets_lists_even_after_a_number():
    game = type("Nested", (Call,), {"solution": lambda n, rows: (n, rows) == (3, [[1, 2]])})
    assert game((3, ((1, 2),))).play() == "true"


def test_a_string_with_spaces_keeps_them():
    problem = problem_of({"s": Str("a ", 1, 30)})
    assert shrunk(problem, problem.read('["aa a  a "]'), lambda case: "  " in case[0]) == '["  "]'


@pytest.mark.parametrize(
    ("number", "text", "said", "marked"),
    [
        (0, "[1.5,0,true]", "x must be an integer", "1.5"),
        (0, "[true,0,true]", "x must be an integer", "true"),
        (0, "[1,0.1234,true]", "at most 3 decimal places", "0.1234"),
        (0, "[1,2,true]", "real = 2 breaks", "2"),
        (0, "[1,0,1]", "flag must be one of: false, true", "1"),
        (1, '["가A","IN"]', "may not hold: 'A'", '"가A"'),
        (1, '["","IN"]', "0 long, not 1..9", '""'),
        (2, "[[1,5,5],[true,true,true]]", "holds a value twice", "5"),
        (2, "[[7,5],[true,true]]", "not sorted", "5"),
        (2, "[[1,5],[true]]", "b is 1 long, not 2", "[true]"),
        (4, "[[[0,1],[0,1,1]]]", "board[1] is 3 long, not 2", "[0,1,1]"),
        (6, "[3,[[1,2],[3,2]]]", "one parent", "[[1,2],[3,2]]"),
        (7, "[4,[[1,2],[3,4]]]", "not connected", "[[1,2],[3,4]]"),
        (7, "[3,[[1,2],[1,2]]]", "come before", "[1,2]"),
        (8, '[["5:34 5961"]]', 'must look like "00:00 0000"', '"5:34 5961"'),
        (8, '[["24:00 5961"]]', "h = 24 breaks", '"24:00 5961"'),
        (9, '[["in 1","out 01"]]', 'must look like "out 1"', '"out 01"'),
        (9, '[["in 1","up 1"]]', 'must look like "in 1"', '"up 1"'),
        (9, '[["in 1",1]]', "must be a string", "1"),
        (11, "[4,[[1,2],[1,3],[1,4]]]", "more than two children", "[[1,2],[1,3],[1,4]]"),
    ],
)
def test_a_broken_limit_is_refused_at_its_place(number, text, said, marked):
    with pytest.raises(InvalidInput, match=re.escape(said)) as refusal:
        problem_of(SHAPES[number][0]).read(text)
    place = refusal.value.place
    assert place.text[place.column - 1 :][: place.width] == marked
