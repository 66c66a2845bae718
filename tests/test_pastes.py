"""Input as people paste it."""

import pytest

import banrye

CASE, OTHER = "5 7 4 2 2\n3 2\n1 1 3\n2 3 5\n3 5 1\n4 4 4\n", "3 1 1 1 1\n1 3\n1 1 1\n"


def answers(name, text):
    remarks = []
    return [test.answer for test in banrye.load(name).read_all(text, "paste", remarks)], [each.en for each in remarks]


@pytest.mark.parametrize(
    "text",
    [
        f"입력\n{CASE}출력\n11 6 2 7\n",
        f"예제 1\n입력:\n{CASE}\n출력:\n11 6 2 7",
        f"예제 입력 1 복사\n{CASE}예제 출력 1 복사\n11 6 2 7\n",
        f"```text\n{CASE}```\n",
        f"### Input\n```\n{CASE}```\n**Expected output:**\n```\n11 6 2 7\n```\nYour output\n1 2 3 4",
        f"{CASE}정답: 11 6 2 7",
        f"1\n{CASE}",
    ],
)
def test_one_case_on_stdin(text):
    assert answers("rudolph", text) == (["11 6 2 7"], [])


@pytest.mark.parametrize(
    "text", [f"{CASE}\n{OTHER}", f"2\n{CASE}{OTHER}", f"입력 1\n{CASE}출력 1\n11 6 2 7\n입력 2\n{OTHER}출력 2\n2"]
)
def test_several_cases_on_stdin(text):
    assert answers("rudolph", text) == (["11 6 2 7", "2"], [])


@pytest.mark.parametrize(
    "text",
    [
        "print(solution([1, 2, 3, 9, 10, 12], 7))",
        "print(solution(scoville=[1, 2, 3, 9, 10, 12], K=7))  # 2",
        "assert solution([1, 2, 3, 9, 10, 12], 7) == 2",
        "console.log(solution([1, 2, 3, 9, 10, 12], 7)); // 2",
        "System.out.println(new Solution().solution(new int[]{1, 2, 3, 9, 10, 12}, 7));",
        "cout << solution({1, 2, 3, 9, 10, 12}, 7);",
        "scoville = [1, 2, 3, 9, 10, 12]\nK = 7\n",
        "scoville\tK\treturn\n[1, 2, 3, 9, 10, 12]\t7\t2\n",
        "| scoville | K | return |\n|---|:-:|---|\n| \\[1, 2, 3, 9, 10, 12\\] | 7 | `2` |",
        "테스트 1\n입력값 〉\t[1, 2, 3, 9, 10, 12], 7\n기댓값 〉\t2\n실행 결과 〉\t결괏값 3\n출력 〉\t9",
        "```json\n[[1,2,3,9,10,12],7]\n```",
    ],
)
def test_one_call(text):
    assert answers("42626", text) == (["2"], [])


@pytest.mark.parametrize(
    "text",
    [
        "scoville\tK\treturn\n[1, 2]\t5\t1\n[1, 2]\t6\t-1",
        "[[1,2],5]\n[[1,2],6]\n",
        "print(solution([1, 2], 5))\nprint(solution([1, 2], 6))",
        "테스트 1\n입력값 〉 [1, 2], 5\n기댓값 〉 1\n테스트 2\n입력값 〉 [1, 2], 6\n기댓값 〉 -1",
    ],
)
def test_several_calls(text):
    assert answers("42626", text) == (["1", "-1"], [])


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("rudolph", f"입력\n{CASE}출력\n11 6 2 8", "(11 6 2 8) is not the reference's (11 6 2 7)"),
        ("42626", "[1, 2]\t5\t0", "(0) is not the reference's (1)"),
        ("42626", "입력값 〉 [1, 2], 5\n기댓값 〉 0", "(0) is not the reference's (1)"),
    ],
)
def test_another_answer_is_pointed_out(name, text, said):
    assert [said in remark for remark in answers(name, text)[1]] == [True]


@pytest.mark.parametrize(
    ("name", "text", "marked"),
    [
        ("rudolph", "입력\n" + CASE.replace("3 5 1", "3 5 9") + "출력\n1", (6, "9")),
        ("42626", "scoville K\n[1, 2] 5\nprint(solution([1, -2], 5))", (3, "-2")),
    ],
)
def test_an_error_points_into_the_paste(name, text, marked):
    with pytest.raises(banrye.InvalidInput, match="breaks") as refusal:
        answers(name, text)
    place = refusal.value.place
    assert place.text == text.split("\n")[place.line - 1]
    assert (place.line, place.text[place.column - 1 :][: place.width]) == marked


def test_solve_answers_each_case_and_warns_on_stderr(cli):
    done = cli("solve", "42626", stdin="[1, 2]\t5\t1\n[1, 2]\t6\t3\n")
    assert (done.returncode, done.stdout) == (0, "1\n-1\n")
    assert "pasted answer (3)" in done.stderr
