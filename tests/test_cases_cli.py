"""list, solve, validate and gen."""

import json

import pytest

import banrye
from banrye.core.files import decode, read_text, save_new

SAMPLE = "5 7 4 2 2\n3 2\n1 1 3\n2 3 5\n3 5 1\n4 4 4\n"


def test_list(cli):
    rows = {row["name"]: row for row in json.loads(cli("list", "--json").stdout)}
    assert rows["rudolph"]["title"] == "루돌프의 반란"
    assert rows["puzzle"]["style"] == "function"
    assert "8 people (few)" in next(line for line in cli("list").stdout.splitlines() if "medusa" in line)


def test_list_searches_and_filters(cli):
    def listed(*arguments):
        return {
            row["name"]: (row["site"], row["level"]) for row in json.loads(cli("list", *arguments, "--json").stdout)
        }

    assert list(listed("반란", "RUDOLPH")) == ["rudolph"]
    assert list(listed("340212")) == ["puzzle"]
    assert set(listed("--site", "programmers", "--level", "3").values()) == {("programmers", 3)}
    assert "Programmers Lv. 2 (1)\n  42626" in cli("list", "spicier").stdout
    nothing = cli("list", "spicier", "--site", "codetree")
    assert (nothing.stdout, "banrye stress" in nothing.stderr) == ("", True)


@pytest.mark.parametrize(
    "name",
    [
        "Rudolph",
        "루돌프의 반란",
        "루돌프의반란",
        "rudolph-rebellion",
        "https://www.codetree.ai/ko/frequent-problems/problems/rudolph-rebellion/description?page=1",
    ],
)
def test_names(name):
    assert banrye.solve(name, SAMPLE) == "11 6 2 7"


@pytest.mark.parametrize("typo", ["rudolf", "루돌프"])
def test_a_typo_gets_a_suggestion(typo):
    with pytest.raises(banrye.BanryeError, match="Did you mean rudolph"):
        banrye.load(typo)


@pytest.mark.parametrize("options", [(), ("--lang", "ko")])
def test_solve_prints_only_the_answer(cli, options):
    done = cli("solve", "rudolph", *options, stdin=SAMPLE)
    assert (done.returncode, done.stdout, done.stderr) == (0, "11 6 2 7\n", "")


def test_a_board_below_the_minimum_is_answered_with_a_warning_but_is_not_valid(cli):
    tiny = "2 1 1 1 1\n1 1\n1 1 2\n"
    done = cli("solve", "rudolph", stdin=tiny)
    assert (done.returncode, done.stdout) == (0, "1\n")
    assert "3 ≤ N ≤ 50" in done.stderr
    assert cli("validate", "rudolph", stdin=tiny).returncode == 2


def test_an_error_points_at_its_place(cli):
    done = cli("validate", "rudolph", stdin=SAMPLE.replace("2 3 5", "2 3 6"))
    assert done.returncode == 2
    assert done.stderr == "error: c = 6 breaks 1 ≤ c ≤ 5.\n --> stdin:4:5\n4 | 2 3 6\n  |     ^\n"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SAMPLE.replace("1 1 3", "1 1"), 3, "should hold 3 values"),
        (SAMPLE.replace("3 2\n", "3 x\n"), 2, "must be an integer"),
        (SAMPLE.replace("4 4 4\n", ""), 5, "ends early"),
        (SAMPLE + "\n1\n", 8, "should end before"),
        (SAMPLE.replace("4 4 4", "4 3 2"), 6, "Rudolph's cell"),
        (SAMPLE.replace("4 4 4", "3 4 4"), 6, "holds a value twice"),
        ("", None, "ends early"),
        pytest.param("1 " * 2**20, 1, "N = 1 breaks", id="oversized"),
    ],
)
def test_bad_input(text, line, cause):
    with pytest.raises(banrye.InvalidInput, match=cause) as caught:
        banrye.solve("rudolph", text)
    assert (caught.value.place and caught.value.place.line) == line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_files_as_people_save_them(encoding):
    saved = "\r\n" + SAMPLE.replace("\n", " \r\n\r\n").replace("3 2", "3\u3000\t2")
    assert banrye.solve("rudolph", decode(saved.encode(encoding))) == "11 6 2 7"


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "huge").write_bytes(b"1" * (17 << 20))
    with pytest.raises(banrye.BanryeError, match="larger than 16 MiB"):
        read_text(tmp_path / "huge")


def test_gen_repeats_and_is_valid(cli):
    case = cli("gen", "bread", "--seed", 3, "--size", "medium").stdout
    assert case == banrye.load("bread").draw(3, "medium").input
    assert cli("validate", "bread", stdin=case).returncode == 0


def test_gen_reaches_a_bound_that_chance_does_not(cli):
    case = cli("gen", "pacman", "--seed", 2, "--size", "max").stdout
    assert banrye.solve("pacman", case) == "1000000"


def test_saving_never_overwrites(tmp_path):
    mine = tmp_path / "case.txt"
    mine.write_text("mine")
    assert save_new(mine, "new") == save_new(mine, "new") == tmp_path / "case-2.txt"
    assert save_new(mine, "newer") == tmp_path / "case-3.txt"
    assert mine.read_text() == "mine"
