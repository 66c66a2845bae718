"""What a report says, in each of its forms."""

import html
import io
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from planted import check, playing
from rich.console import Console

import banrye
from banrye.core import stored
from banrye.core.errors import BanryeError, Undecided
from banrye.core.findings import Finding, Match, Report
from banrye.core.program import Rejection, Run
from banrye.core.text import same
from banrye.core.trial import Trial
from banrye.engine.grading import Grader
from banrye.render.as_json import as_json
from banrye.render.blocks import Point
from banrye.render.document import compose
from banrye.render.errors import describe
from banrye.render.html import body
from banrye.render.markdown import as_markdown
from banrye.render.terminal import TerminalReport

RUDOLPH, SPICIER = banrye.load("rudolph"), banrye.load("42626")
GAME, FOODS = RUDOLPH.witness("self-push"), SPICIER.read("[[1, 2, 3], 7]")
PLAIN = replace(RUDOLPH, view=None, examples=())  # as a stress test is
OPENS_FILE = Rejection("opens-file", same("The judge has no input.txt."), 2)


def terminal(document, lang="en"):
    screen = io.StringIO()
    TerminalReport(lang, Console(file=screen, width=300, markup=False, highlight=False)).finish(document)
    return screen.getvalue()


def markdown(document, lang="en"):
    return re.sub(r"\\([^\w])|\*\*", r"\1", as_markdown(document, lang))


def page(document, lang="en"):
    return html.unescape(re.sub(r"</?b>", "", re.sub(r"<script.*?</script>", "", body(document, lang))))


@pytest.fixture(params=[terminal, markdown, page])
def shown(request):
    def show(report):
        request.param(compose(report), "ko").encode("cp949")
        return request.param(compose(report))

    return show


def fields(report):
    return json.loads(json.dumps(as_json(compose(report), "en")))


def wrong(test, output="-7", status="ok", **run):
    return Trial(test, Run(status, output, **run), "wrong" if status == "ok" else status, output)


def found(problem, *findings, **more):
    return Report(problem, Path("mine.py"), "import sys\nopen('input.txt')\n", findings=list(findings), **more)


def differing(problem, answer, output):
    test = stored.Test((FOODS if problem.signature else GAME).input, answer)
    trial = Grader(problem).grade(test, Run("ok", output))
    return found(problem, Finding(trial, *trial.rejections))


def test_a_new_point_shows_in_every_form():
    document = compose(found(RUDOLPH, Finding(wrong(GAME))))
    document.faults[0].explanation.append(Point(same("Omen"), same("A black cat.")))
    assert all("Omen: A black cat." in form(document) for form in (terminal, markdown, page))
    assert {"label": "Omen", "text": "A black cat."} in as_json(document, "en")["findings"][0]["points"]


def test_a_function_has_its_arguments_both_answers_the_reason_and_then_the_cause(shown):
    text = shown(found(SPICIER, Finding(wrong(FOODS), match=Match(("mixes-at-k",), 9, 9, True))))
    parts = ["scoville = [1, 2, 3]", "K = 7", "expected", "returned", "Mix: 1 + 2 × 2 = 5", "Likely cause"]
    assert sorted(parts, key=text.index) == parts
    assert "First difference" not in text and 'class="replay"' not in text


def test_the_reason_is_a_spoiler(shown):
    report = found(SPICIER, Finding(wrong(FOODS)), spoilers=False)
    assert "Mix:" not in shown(report)
    assert fields(report)["findings"][0]["why"] == []


def test_a_long_reason_keeps_its_ends():
    why = fields(found(SPICIER, Finding(wrong(SPICIER.read(f"[{[0] * 50}, 1]")))))["findings"][0]["why"]
    assert (len(why), why[0], why[3]) == (7, "Mix: 0 + 2 × 0 = 0", "... (44 more steps)")
    assert why[-1].startswith("Only 0 is left")


def test_an_input_too_long_to_show_has_its_size_told(shown):
    assert "len(scoville) 5,000" in shown(found(SPICIER, Finding(wrong(SPICIER.read(f"[{[9] * 5000}, 1]")))))
    assert "len(scoville)" not in shown(found(SPICIER, Finding(wrong(FOODS))))


def test_among_several_right_answers_none_is_the_expected_one(shown):
    problem = replace(SPICIER, checker=lambda test, output: False)
    text = shown(differing(problem, str([1] * 99), str([2] * 99)))
    assert "one right answer" in text and "First difference" not in text


@pytest.mark.parametrize(("by_answer", "words"), [(True, "answers as if"), (False, "fails on just the inputs where")])
def test_a_match_is_told_as_behaviour(shown, by_answer, words):
    text = shown(found(RUDOLPH, Finding(wrong(GAME), match=Match(("self-push",), 19, 20, by_answer))))
    assert words in text and "19 of 20" in text


@pytest.mark.parametrize("accepted", [True, False])
def test_a_mistake_that_the_judge_has_let_pass_says_so(shown, accepted):
    problem = replace(RUDOLPH, mistakes={"self-push": RUDOLPH.mistakes["self-push"]._replace(accepted=accepted)})
    text = shown(found(problem, Finding(wrong(GAME), match=Match(("self-push",), 9, 9, True))))
    assert ("The judge has accepted programs" in text) == accepted


def test_a_failing_official_example_is_called_that(shown):
    example = wrong(SPICIER.examples[0], "41")
    beside = found(SPICIER, Finding(wrong(FOODS)), failed_example=example)
    itself = shown(found(SPICIER, Finding(example), failed_example=example))
    assert "Official example 1: It fails this too: expected 2, got 41" in shown(beside)
    assert "Official example 1: That is the input above" in itself and "this too" not in itself
    assert "may miss" not in shown(beside) + itself
    assert "may miss" in shown(found(SPICIER, Finding(wrong(FOODS))))
    assert fields(beside)["failed_example"] == {
        "number": 1,
        "input": example.test.input,
        "expected": "2",
        "actual": "41",
    }


NUMBERS = list(range(1000, 1700))
SPOILT = [*NUMBERS[:456], 987654, *NUMBERS[457:]]


@pytest.mark.parametrize(
    ("problem", "answer", "output", "parts"),
    [
        (PLAIN, "\n".join(map(str, NUMBERS)), "\n".join(map(str, SPOILT)), ["line 457,", "987654", "1456", "1455"]),
        (PLAIN, " ".join(map(str, NUMBERS)), " ".join(map(str, SPOILT)), ["column 2281", "1455 987654 1457"]),
        (PLAIN, "\n".join(map(str, NUMBERS)), "\n".join(map(str, NUMBERS[:456])), ["line 456,", "1456"]),
        (PLAIN, "a" * 900 + "b" + "a" * 900, "a" * 1801, ["column 901", "aba"]),
        (replace(PLAIN, tolerance=1e-6), "0.5\n" * 9 + "77", "0.50\n" * 9 + "88", ["line 10,", "77", "88"]),
        (SPICIER, json.dumps(NUMBERS), json.dumps(SPOILT), ["index [456]", "1455, 987654, 1457", "1455, 1456, 1457"]),
        (SPICIER, json.dumps([["a,]"], NUMBERS]), json.dumps([["a,]"], SPOILT]), ["index [1][456]", "987654"]),
        (SPICIER, json.dumps("a," * 450 + "b"), json.dumps("a," * 450 + "c"), ["index [900]", "a,b", "a,c"]),
    ],
    ids=["lines", "long-line", "cut-short", "long-word", "reals", "list", "nested", "string"],
)
def test_long_answers_show_their_first_difference(shown, problem, answer, output, parts):
    text = shown(differing(problem, answer, output))
    assert [part for part in parts if part not in text] == []
    assert "1100" not in text


@pytest.mark.parametrize(
    ("problem", "answer", "output", "parts"),
    [
        (PLAIN, "  o\n oo", "o\noo", ["··o¶", "·oo"]),
        (PLAIN, "1 2", "1\n2\n", ["1·2", "1¶"]),
        (PLAIN, "1 2\n" * 50 + "3 4", "1 2 \n" * 50 + "3  4", ["line 51,", "3·4", "3··4"]),
        (SPICIER, '"a  b"', '"a b"', ['"a··b"', '"a·b"']),
    ],
    ids=["leading", "breaks", "long", "returned"],
)
def test_a_difference_of_spacing_is_visible(shown, problem, answer, output, parts):
    text = shown(differing(problem, answer, output))
    assert [part for part in [*parts, "is a space"] if part not in text] == []


def test_returned_hangul_is_not_shown_as_escapes(shown):
    assert '["나", "다"]' in shown(differing(SPICIER, '["가"]', json.dumps(["나", "다"])))


def test_stderr_is_shown_as_text(shown):
    report = found(RUDOLPH, Finding(wrong(GAME, stderr="\x1b[2J[bold]turn 1\n<img src=x>")))
    assert "\\x1b[2J[bold]turn 1" in shown(report) and "\x1b" not in shown(report)
    assert "<img" not in body(compose(report), "en")
    assert fields(report)["findings"][0]["stderr"].endswith("<img src=x>")


def opens_file():
    return Finding(Trial(GAME, Run("ok", GAME.answer, rejection=OPENS_FILE), "passed", GAME.answer), OPENS_FILE)


def test_a_rejection_is_read_first_and_listed_last(shown):
    report = found(RUDOLPH, Finding(wrong(GAME, "-777")), opens_file())
    text = shown(report)
    assert text.index("The judge has no input.txt. (line 2: open('input.txt'))") < text.index("-777")
    assert "Another fault" not in text
    rejections = [finding["rejection"] for finding in fields(report)["findings"]]
    assert rejections == [None, {"id": "opens-file", "message": "The judge has no input.txt.", "line": 2}]


def test_a_rejection_alone_shows_no_answer_as_wrong(shown):
    report = found(RUDOLPH, opens_file())
    assert "would reject" in shown(report) and "expected" not in shown(report)
    assert (fields(report)["verdict"], fields(report)["findings"][0]["output_fault"]) == ("wrong", None)


def test_state_left_over_between_cases(shown):
    batch = stored.Test("2\n" + GAME.input * 2, f"#1 {GAME.answer}\n#2 {GAME.answer}")
    report = found(RUDOLPH, Finding(wrong(batch), leftover=True, saved=Path("a.txt")), exam_form=True)
    text = shown(report)
    assert "state is left over between cases" in text and "banrye replay" not in text
    assert "Samsung's exam" in text and "CodeTree's site would reject" in text
    assert fields(report)["findings"][0]["leftover"] and fields(report)["exam_form"]


def test_erratic_and_sleeping_programs(shown):
    assert "end differently" in shown(found(RUDOLPH, Finding(wrong(GAME), erratic=True)))
    assert "sleeping" in shown(found(RUDOLPH, Finding(wrong(GAME, "", "timeout", asleep=True))))
    assert "sleeping" not in shown(found(RUDOLPH, Finding(wrong(GAME, "", "timeout"))))


@pytest.fixture(scope="module")
def cleared():
    return check(RUDOLPH, playing(RUDOLPH, RUDOLPH.reference), draws=5)


def test_a_pass_says_what_it_rests_on(shown, cleared):
    text, reached = shown(cleared), fields(cleared)["reached"]
    assert f"right on {cleared.cases:,} cases" in text
    assert 50 in reached.values() and all(f"{label} {value:,}" in text for label, value in reached.items())
    assert f"All {len(RUDOLPH.situations)} known situations were met" in text
    assert "All " not in shown(replace(cleared, trials={}))


@pytest.mark.parametrize(("people", "named", "few"), [(0, False, False), (4, True, True), (100, True, False)])
def test_the_caveat_speaks_only_of_people_who_were_asked(shown, people, named, few):
    text = shown(found(replace(RUDOLPH, checked_against=people), Finding(wrong(GAME))))
    assert ("people" in text, "That is few" in text) == (named, few)


def test_no_verdict_is_not_an_error():
    assert describe(Undecided(same("Too slow.")), "en") == "No verdict: Too slow."
    assert describe(BanryeError(same("No file.")), "en") == "error: No file."
