import json
from pathlib import Path

import pytest

import banrye
from banrye.app.check import Check, Listener, Options, Source
from banrye.core.errors import BanryeError
from banrye.core.files import replace_text

RIGHT = "def solution(num):\n    # 짝수와 홀수\n    return 'Odd' if num % 2 == 1 else 'Even'\n"
WRONG = RIGHT.replace("% 2", "% 3")


@pytest.fixture
def check(cli):
    return lambda *options: cli("check", "12937", "mine.py", "--json", *options)


def test_a_fix_that_turns_up_is_shown_unless_it_is_hidden(check, tmp_path):
    (tmp_path / "mine.py").write_text(WRONG, "utf-8")
    shown, hidden = (json.loads(check("--time", "60", *more).stdout) for more in ([], ["--no-fix"]))
    assert "+    return 'Odd' if num % 2 == 1" in shown["fix"]
    assert (hidden["fix"], hidden["lines"], shown["lines"]) == (None, [3], [3])
    assert (tmp_path / "mine.py").read_text("utf-8") == WRONG


def test_the_hints_come_before_a_fix_is_looked_for(tmp_path):
    (path := tmp_path / "mine.py").write_text(WRONG, "utf-8")
    early = []
    listener = Listener(on_hints=lambda report: early.append((report.inside.lines, report.fix)))
    assert Check(banrye.load("12937"), Options(fix=True)).run(Source(path), listener).fix
    assert early == [([3], None)]


def test_a_page_folds_away_a_fix_that_was_not_asked_for(check, tmp_path):
    (tmp_path / "mine.py").write_text(WRONG, "utf-8")
    check("--lang", "en", "--time", "60", "--html", "found.html")
    check("--lang", "en", "--fix", "--html", "asked.html")
    assert "<summary>With this change" in (tmp_path / "found.html").read_text("utf-8")
    assert "<h3>With this change" in (tmp_path / "asked.html").read_text("utf-8")


def test_apply_keeps_the_encoding_the_line_ends_and_a_copy(check, tmp_path):
    old, new = (text.replace("\n", "\r\n").encode("cp949") for text in (WRONG, RIGHT))
    (tmp_path / "mine.py").write_bytes(old)
    check("--apply")
    assert [(tmp_path / name).read_bytes() for name in ("mine.py", "mine.py.orig")] == [new, old]


def test_a_file_that_changed_meanwhile_is_left_alone(tmp_path):
    (path := Path(tmp_path, "mine.py")).write_text("newer\n")
    with pytest.raises(BanryeError):
        replace_text(path, "older\n", "fixed\n")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["newer\n"]
