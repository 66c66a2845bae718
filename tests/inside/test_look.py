import shutil
from pathlib import Path
from random import Random

import pytest

import banrye
from banrye.app.check import Check, Options, Source
from banrye.author import Game, Int, List, Tuple, same
from banrye.author.inputs import Shaped
from banrye.author.layouts.arguments import Arguments
from banrye.core.findings import Inside
from banrye.core.problem import Problem
from banrye.core.scenes import differences
from banrye.core.signature import Signature
from banrye.diagnose.inside import look, repair
from banrye.diagnose.inside.lines import ochiai, top_lines
from banrye.diagnose.inside.look import user_states
from banrye.diagnose.inside.reference import Play
from banrye.diagnose.inside.repair import Repair
from banrye.languages.splices import Splice

WRONG_ORDER = ("((-1, 0), (0, 1), (1, 0), (0, -1))", "((-1, 0), (1, 0), (0, -1), (0, 1))")
WRONG_POINTS = ("score[santa] += power", "score[santa] += C")
EXAM_INPUT = ("N, M, P, C, D =", "input(); N, M, P, C, D =")

# Rudolph kept another way: from 0, column first, in records that hold their ids, inside one object.
OBJECTS = """\
class Santa:
    def __init__(self, number, y, x):
        self.number, self.x, self.y, self.points, self.wakes, self.gone = number, x, y, 0, 0, False

class Field:
    def __init__(self):
        self.n, self.m, p, self.c, self.d = map(int, input().split())
        self.y, self.x = (int(word) - 1 for word in input().split())
        rows = [list(map(int, input().split())) for _ in range(p)]
        self.santas = [Santa(number, r - 1, c - 1) for number, r, c in rows]

    def at(self, y, x):
        return next((s for s in self.santas if not s.gone and (s.y, s.x) == (y, x)), None)

    def gap(self, y, x):
        return (y - self.y) ** 2 + (x - self.x) ** 2

    def land(self, santa, y, x, dy, dx):
        if self.at(y, x) not in (None, santa):
            self.land(self.at(y, x), y + dy, x + dx, dy, dx)
        santa.y, santa.x = y, x
        santa.gone = not (0 <= y < self.n and 0 <= x < self.n)

    def collide(self, santa, dy, dx, power, turn):
        santa.points += self.c
        santa.wakes = turn + 2
        self.land(santa, self.y + dy * power, self.x + dx * power, dy, dx)

def main():
    field = Field()
    for turn in range(1, field.m + 1):
        left = sorted((s for s in field.santas if not s.gone), key=lambda s: s.number)
        if not left:
            break
        aim = min(left, key=lambda s: (field.gap(s.y, s.x), -s.y, -s.x))
        dy, dx = (aim.y > field.y) - (aim.y < field.y), (aim.x > field.x) - (aim.x < field.x)
        field.y, field.x = field.y + dy, field.x + dx
        if field.at(field.y, field.x):
            field.collide(field.at(field.y, field.x), dy, dx, field.c, turn)
        for s in left:
            ways = [(a, b) for a, b in ((-1, 0), (0, 1), (1, 0), (0, -1)) if not field.at(s.y + a, s.x + b)]
            ways = [(a, b) for a, b in ways if field.gap(s.y + a, s.x + b) < field.gap(s.y, s.x)]
            if ways and not s.gone and s.wakes <= turn:
                a, b = min(ways, key=lambda way: field.gap(s.y + way[0], s.x + way[1]))
                s.y, s.x = s.y + a, s.x + b
                if not field.gap(s.y, s.x):
                    field.collide(s, -a, -b, field.d, turn)
        for s in left:
            s.points += not s.gone
    print(*(s.points for s in sorted(field.santas, key=lambda s: s.number)))

main()
"""


class Numbers(Shaped):
    def draws(self, seed, size):
        rng = Random(seed)
        yield ([rng.randint(-3, 9) for _ in range({"small": 5, "medium": 9, "max": 40}[size])],)


class Adding(Game):
    """Add up the numbers, skipping negative ones and stopping at a 0."""

    def play(self):
        numbers = [*self.case[0], 0]
        return str(sum(n for n in numbers[: numbers.index(0)] if n > 0))


def steps_problem():
    record = Tuple(numbers=List(Int(-3, 9), 1, 40))
    inputs = Numbers(record, Arguments(record, ["numbers"]), edge_styles=())
    signature = Signature((("numbers", "int[]"),), "int")
    return Problem(
        name="steps", title=same("steps"), inputs=inputs, reference=Adding, signature=signature, fewest_drawn=60
    )


STEPS = """\
def solution(numbers):
    total = 0  # 합계


    for number in numbers:
        if number < 0:
            continue


        if number == 0:
            continue
        total += number
    return total

assert solution([1]) == 1
"""


def steps(judged, source, name="mine.py"):
    return judged(source, steps_problem(), [steps_problem().draw(seed, "small") for seed in range(60)], name)


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def changed(fix):
    return [line for line in fix.diff.split("\n")[2:] if line[:1] in ("+", "-")]


def still():
    """A clock that stands still, so that a busy machine cannot fail a search."""
    return 0.0


@pytest.fixture
def look_inside(study, monkeypatch):
    monkeypatch.setattr(look, "GLANCE_SECONDS", 0.1)
    return lambda judge, trial: look.look_inside(found) if trial.failed and (found := study(judge, trial)) else Inside()


def test_a_wrong_step_is_told_in_the_users_own_variable(rudolph, judged, look_inside):
    judge, failure = judged(rudolph(WRONG_ORDER))
    inside = look_inside(judge, failure)
    found = inside.divergence
    assert (found.rule, found.variable[:4]) == ("walk", "pos[")
    assert found.line == line_of(judge.program.source, "pos[santa] = (r, c)")
    assert f"to {found.expected}" in found.move.en
    right = Play(judge.problem, failure.test, 99).retell(len(inside.states))[1]
    assert inside.states[:-1] == right[:-1]
    assert set(map(str, differences(inside.states[-1], right[-1]).cells[0])) >= {found.expected, found.actual}


def test_objects_in_any_order_are_watched_too(judged, look_inside):
    judge, failure = judged(OBJECTS)
    found = look_inside(judge, failure).divergence
    _, _, _, hit_points, bump_points = map(int, failure.test.input.split()[:5])
    assert (found.rule, found.line) == ("bump", line_of(OBJECTS, "santa.points += self.c"))
    assert found.variable.endswith("].points")
    assert int(found.actual) - int(found.expected) == hit_points - bump_points


def test_a_right_answer_is_never_accused_even_from_a_wrong_state(rudolph, judged, look_inside):
    judge, _ = judged(rudolph(WRONG_ORDER))
    lucky = judge.problem.read("5 1 1 1 1\n5 5\n1 1 1\n")  # he should go right and goes down, and earns 1 either way
    assert not judge.run(lucky).failed
    assert look_inside(judge, judge.run(lucky)) == Inside()
    assert user_states(judge.problem, judge.program, lucky) == Play(judge.problem, lucky, 99).retell(1)[1]


def test_user_states_end_with_the_wrong_score_in_exam_style(rudolph, judged):
    problem = banrye.load("rudolph")
    test = problem.read("5 1 1 1 3\n1 1\n1 1 3\n")
    judge, _ = judged(rudolph(WRONG_POINTS, EXAM_INPUT), tests=[test])
    assert [scene.facts[0][1] for scene in user_states(problem, judge.program, test)] == [{1: 0}, {1: 1}]


def test_a_crash_is_pointed_at_and_blames_no_variable(rudolph, judged, look_inside):
    source = rudolph(("    if not left:\n        break\n", ""))
    inside = look_inside(*judged(source))
    assert inside.lines[0] == line_of(source, "min(left")
    assert inside.divergence is None


@pytest.mark.parametrize(
    "source",
    [
        "print(0)",
        "import os\nos._exit(3)",
        "import sys, os\nprint(1 if input() < '4' else 0, flush=True)\nos._exit(0)",
        "x = []\nx.append(x)\nclass A:\n def __eq__(a, b): raise ValueError\na = [1]\na[0] = A()\nprint(1)",
    ],
)
def test_odd_programs_raise_nothing(judged, look_inside, source):
    assert (
        look_inside(*judged(source, tests=[case.test for case in banrye.load("rudolph").stored[:16]])).divergence
        is None
    )


def test_a_move_that_is_half_done_is_not_the_users_state(rudolph, judged, look_inside):
    judge, _ = judged(rudolph(("turn + 2", "turn + 1")))
    failures = [trial for trial in judge.trials.values() if trial.failed][:3]
    assert [look_inside(judge, failure).divergence.variable for failure in failures] == ["score[1]"] * 3


def test_a_lifted_piece_is_waited_for_where_only_a_board_is_known(rudolph, judged, look_inside):
    unreadable = "pos = [None] * (P + 1)", "pos = type('Hidden', (list,), {'__call__': print})([None] * (P + 1))"
    judge, failure = judged(rudolph(WRONG_ORDER, unreadable))
    states = look_inside(judge, failure).states
    right = Play(judge.problem, failure.test, 99).retell(len(states))[1]
    assert len(differences(states[-1], right[-1]).cells[0]) == 2  # where it should be, and where it is


def test_a_piece_that_no_variable_holds_is_not_drawn(rudolph, judged, look_inside):
    in_complex_numbers = [
        ("rudolph = tuple(map(", "rudolph = complex(*map("),
        ("rudolph = (", "rudolph = complex("),
        ("rudolph[0]", "int(rudolph.real)"),
        ("rudolph[1]", "int(rudolph.imag)"),
        ("tr, tc = min(", "aim = complex(*min("),
        ("-cell[1]))", "-cell[1])))"),
        ("(tr ", "(aim.real "),
        ("(tc ", "(aim.imag "),
    ]
    judge, failure = judged(rudolph(WRONG_ORDER, *in_complex_numbers))
    states = look_inside(judge, failure).states
    right = Play(judge.problem, failure.test, 99).retell(len(states))[1]
    assert "R" in {piece.text for piece in right[0].boards[0].pieces}
    drawn = {piece.text for state in states for piece in state.boards[0].pieces}
    assert drawn and "R" not in drawn
    assert [bool(differences(*pair)) for pair in zip(states, right)] == [False] * (len(states) - 1) + [True]


def curly(head, number, length):
    return f"""{head} {{
    {number} total = 0;
    for ({number} i = 0; i < {length}; i++) {{
        if (numbers[i] < 0) continue;


        if (numbers[i] == 0)
            continue;  // 멈춤


        total += numbers[i];
    }}
    return total;
}}
"""


FUNCTIONS = {
    "mine.py": STEPS,
    "mine.js": curly("function solution(numbers)", "let", "numbers.length"),
    "mine.c": curly("int solution(int numbers[], unsigned long numbers_len)", "int", "numbers_len"),
    "mine.cpp": curly("#include <vector>\nint solution(std::vector<int> numbers)", "int", "numbers.size()"),
    "Solution.java": curly("class Solution { int solution(int[] numbers)", "int", "numbers.length") + "}\n",
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_gets_lines_and_a_fix_that_leaves_the_file_alone(judged, study, name):
    source = FUNCTIONS[name]
    found = study(*steps(judged, source, name))
    assert look.look_inside(found, still).lines[0] - line_of(source, "== 0") in (0, 1)
    fix = Repair(found, still).check_found(1)
    assert fix.source == source[::-1].replace("continue"[::-1], "break"[::-1], 1)[::-1]
    assert len(changed(fix)) == 2
    assert fix.cases >= 60
    assert found.judge.program.path.read_text("utf-8") == source


@pytest.mark.parametrize("name", ["mine.py", "mine.c"])
def test_two_faults_take_two_edits(judged, study, name):
    capped = {"mine.py": ("+= number", "+= min(number, 8)"), "mine.c": ("+= numbers[i]", "+= numbers[i] % 9")}
    judge, _ = steps(judged, FUNCTIONS[name].replace(*capped[name]), name)
    fix = Repair(study(judge, judge.run(judge.problem.read("[[0, 5]]"))), still).find()
    assert sum(line[0] == "+" for line in changed(fix)) >= 2


def test_an_edit_that_fails_only_at_the_largest_size_is_not_shown(judged, study):
    judge, failure = steps(judged, STEPS.replace("return total", "return total if len(numbers) != 8 * 5 else 'no'"))
    search = Repair(study(judge, failure), still)
    masked = judge.program.source.replace("== 0:\n            continue", "== 0:\n            break")
    assert search.verify(masked).test.input.count(",") == 39
    assert search.verify(masked.replace("!= 8 * 5", "")).cases >= 60


def test_the_search_stops_when_its_time_is_up(judged, study):
    readings = iter([0.0])
    assert Repair(study(*steps(judged, STEPS)), lambda: next(readings, repair.SECONDS + 1)).find() is None


def test_an_edit_that_does_not_build_costs_only_itself(judged, study):
    found = study(*steps(judged, FUNCTIONS["mine.c"], "mine.c"))
    start = found.code.source.rindex("continue;")
    broken, right = ((Splice(start, start + 9, text),) for text in ("nonsense;", "break;"))
    found.copy.load([broken, right])
    found.sift(lambda: False)
    assert (found.copy.loaded, found.sieve.whole.edit) == ({right}, right)


@pytest.mark.parametrize("name", ["Main.java", "main.cpp"])
def test_compiled_languages_are_watched_too(judged, look_inside, name):
    source = (Path(__file__).parent / "programs" / name).read_text("utf-8").replace("+= power", "+= C")
    judge, failure = judged(source, name=name)
    found = look_inside(judge, failure).divergence
    _, _, santas, hit_points, bump_points = map(int, failure.test.input.split()[:5])
    assert (found.rule, found.line) == ("bump", line_of(source, "+= C"))
    assert found.variable in [f"santas[{number + 1}].points" for number in range(santas)]
    assert int(found.actual) - int(found.expected) == hit_points - bump_points


def test_javascript_is_watched_too(judged, look_inside):
    source = (Path(__file__).parents[2] / "bench" / "rudolph.js").read_text("utf-8").replace("+= power", "+= push")
    judge, failure = judged(source, name="main.js")
    found = look_inside(judge, failure).divergence
    _, _, santas, hit_points, bump_points = map(int, failure.test.input.split()[:5])
    assert (found.rule, found.line) == ("bump", line_of(source, "+= push"))
    assert found.variable in [f"santas[{index}].score" for index in range(santas)]
    assert int(found.actual) - int(found.expected) == hit_points - bump_points


def test_an_array_that_is_too_small_is_pointed_at_and_grown(tmp_path):
    if not shutil.which("g++"):
        pytest.skip("needs g++")
    source = (Path(__file__).parent / "programs" / "main.cpp").read_text("utf-8").replace("santas[31]", "santas[9]")
    (path := tmp_path / "main.cpp").write_text(source, "utf-8")
    report = Check(banrye.load("rudolph"), Options(fix=True, draws=0)).run(Source(path))
    assert line_of(source, "santas[9]") in report.inside.lines
    assert changed(report.fix) == ["-Santa santas[9];", "+Santa santas[36];"]


def test_where_every_case_fails_the_printing_is_pointed_at(rudolph, judged, look_inside):
    source = rudolph(("print(*score[1:])", "print(score[1:])"))
    assert look_inside(*judged(source)).lines == [line_of(source, "print(")]


def test_lines_are_ranked_by_what_only_failing_runs_do():
    scores = ochiai([{1, 10, 11, 20}, {1, 10, 11, 30}], [{1, 20}, {1}])
    assert scores == {1: pytest.approx(0.5**0.5), 10: 1, 11: 1, 20: 0.5}
    assert top_lines(scores) == [10, 1, 20]
    assert top_lines(scores, [12]) == [12, 1, 20]
    assert top_lines({1: 0.5, 9: 0.5}) == []


def test_pieces_with_no_board_can_be_watched(tmp_path):
    problem = banrye.load("rabbits")
    known = {case.test.input: case.test.answer for case in problem.stored[1:]}
    (path := tmp_path / "mine.py").write_text(f"import sys\nprint({known!r}.get(sys.stdin.read(), -1))\n")
    assert Check(problem, Options(workers=1, draws=0)).run(Source(path)).verdict == "wrong"
