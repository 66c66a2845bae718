"""From what a program printed or returned to its verdict."""

import re
from collections.abc import Iterator

from banrye.core.answers import same_layout
from banrye.core.problem import Problem, Test
from banrye.core.program import Rejection, Run
from banrye.core.text import Text
from banrye.core.trial import Trial, Verdict

Line = list[str]
INTEGER = re.compile(r"-?\d+")
CASE_LABEL = re.compile(r"^\s*#\s?\d+\b:?\s*", re.MULTILINE)  # the exam asks for "#1 answer"; the site does not

PRINTS = Rejection(
    "prints",
    Text(
        ko="맞는 답이 다른 출력에 묻혀 있습니다. 디버그 출력을 지우세요.",
        en="The right answer is buried in other output. Remove the debug prints.",
    ),
)
HALF_EXAM = Rejection(
    "exam",
    Text(
        ko="답은 맞지만 형식이 섞였습니다. 시험장은 테스트 수를 주고 '#1 답'을 받지만, 사이트는 둘 다 안 씁니다.",
        en="The answer is right, but in a mix of two forms. The exam gives a count of cases and takes '#1 answer'; "
        "the site does neither.",
    ),
)
LINE_BREAKS = Rejection(
    "layout",
    Text(
        ko="값은 맞지만 줄 나눔이나 빈 줄이 정답과 다릅니다. 채점기는 이것도 틀렸다고 합니다.",
        en="The values are right, but the line breaks or blank lines differ. The judge rejects that.",
    ),
)
SPACES = Rejection(
    "layout",
    Text(
        ko="값은 맞지만 줄 앞이나 값 사이의 공백 수가 정답과 다릅니다. 채점기는 이것도 틀렸다고 합니다.",
        en="The values are right, but the spaces before or between them differ. The judge rejects that.",
    ),
)


class Grader:
    """It learns a program's habits as it goes."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.exam_input = False  # whether the program wants a count of cases before the input
        self.prints = False  # whether a right answer has been seen among debug prints
        # With no example to go by, a line too many is just a wrong answer.
        self.spots_clutter = bool(problem.examples) and not problem.signature
        self._mistaken = {case.test.input: case.wrong for case in problem.stored}

    def stdin_for(self, test: Test) -> str:
        return "1\n" + test.input if self.exam_input else test.input

    def grade(self, test: Test, run: Run) -> Trial:
        def trial(verdict: Verdict, actual: str, *rejections: Rejection | None) -> Trial:
            return Trial(test, run, verdict, actual, tuple(filter(None, (run.rejection, *rejections))))

        problem, output, exam = self.problem, run.output, None
        if run.status != "ok":
            return trial("wrong" if run.status == "output" else run.status, output)
        if not test.answered:
            return trial("passed", output)
        if self.spots_clutter and not problem.accepts(test, output):
            output, labels = CASE_LABEL.subn("", output, count=1)
            exam = HALF_EXAM if bool(labels) != self.exam_input else None
        elif self.exam_input:
            exam = HALF_EXAM
        if problem.accepts(test, output):
            return trial("passed", output, exam or self._spacing(output, test.answer))
        # A misread rule can print an extra line too, and that is no debug print.
        mistaken = self._mistaken.get(test.input, {}).values()
        if not self.spots_clutter or any(problem.same(output, outcome) for outcome in mistaken):
            return trial("wrong", output, exam)
        guesses = list(buried_answers(output, test.answer))
        if right := next((guess for guess in guesses if problem.accepts(test, guess)), None):
            self.prints = True
            return trial("passed", right, PRINTS)
        return trial("wrong", guesses[0], PRINTS) if guesses and self.prints else trial("wrong", output, exam)

    def _spacing(self, output: str, answer: str) -> Rejection | None:
        if self.problem.signature or self.problem.checker or same_layout(output, answer):
            return None
        on_one_line = (" ".join(map(str.rstrip, text.split("\n"))) for text in (output, answer))
        if not self.problem.line_breaks_count and same_layout(*on_one_line):
            return None
        words = ([len(line.split()) for line in text.rstrip().split("\n")] for text in (output, answer))
        return SPACES if next(words) == next(words) else LINE_BREAKS


def lines_of(text: str) -> list[Line]:
    return [tokens for line in text.splitlines() if (tokens := line.split())]


def _shape(line: Line) -> tuple[int, bool]:
    return len(line), all(map(INTEGER.fullmatch, line))


def _without_label(line: Line) -> Line:
    """`answer: 7` as `7`."""
    first = next((index for index, token in enumerate(line) if INTEGER.fullmatch(token)), 0)
    return line[first:]


def buried_answers(output: str, answer: str) -> Iterator[str]:
    """What may be the answer if the rest of the output is debug prints, likeliest first."""
    lines, wanted = lines_of(output), lines_of(answer)
    if not wanted or sum(map(len, lines)) <= sum(map(len, wanted)):
        return
    shapes = set(map(_shape, wanted))
    fitting = [line for line in lines if _shape(line) in shapes]
    count = len(wanted)
    guesses = [lines[-count:], fitting[-count:], lines[:count], [_without_label(line) for line in lines[-count:]]]
    if count > 1 and len(fitting) < len(lines):
        guesses.insert(0, fitting)  # an answer of many lines has the prints between them
    guesses.sort(key=lambda guess: not all(_shape(line) in shapes for line in guess))
    for guess in guesses:
        if guess and guess != lines:
            yield "\n".join(map(" ".join, guess))
