"""Finding the answer in a program's output."""

import pytest

import banrye
from banrye.core import stored
from banrye.core.printable import printable
from banrye.core.program import Run
from banrye.engine.grading import Grader
from banrye.render.markdown import fenced


def grade(name, answer, output):
    trial = Grader(banrye.load(name)).grade(stored.Test("", answer), Run("ok", output))
    return trial.verdict, next((rejection.id for rejection in trial.rejections), None)


@pytest.mark.parametrize(
    ("answer", "output", "expected"),
    [
        ("1 2", "1 2 \r\n\n", ("passed", None)),
        ("1 2", "1\n2\n", ("passed", "layout")),
        ("1 2", "\n1 2\n", ("passed", "layout")),
        ("1 2", "turn 1\n[0, 0]\n1 2\n", ("passed", "prints")),
        ("1 2", "1 2\ndone\n", ("passed", "prints")),
        ("7", "answer: 7\n", ("passed", "prints")),
        ("1 2 3\n0", "t=1\n1 2 3\nt=2\n0\n", ("passed", "prints")),
        ("1 2", "#1 1 2\n", ("passed", "exam")),
        ("1 2", "#1 1 3\n", ("wrong", "exam")),
        ("17", "17 0\n", ("wrong", None)),
        ("1 2", "", ("wrong", None)),
    ],
)
def test_stdin_programs(answer, output, expected):
    assert grade("rudolph", answer, output) == expected


@pytest.mark.parametrize(
    ("returned", "verdict"), [("1.0", "passed"), ("true", "wrong"), ('"1"', "wrong"), ("1.5", "wrong")]
)
def test_returned_values(returned, verdict):
    assert grade("puzzle", "1", returned) == (verdict, None)


def test_output_cannot_steer_a_terminal_or_leave_a_fence():
    assert printable("\x1b[2J\x9b\r\u202e가\n") == "\\x1b[2J\\x9b\\r\\u202e가\n"
    assert fenced("```\n# heading").startswith("````text\n")
