"""Bytes into text, and text into redirected output."""

import pytest

from banrye.core.errors import BanryeError
from banrye.core.files import decode, read_text

# Short texts with little Hangul are where guesses at an encoding go wrong.
TEXTS = ["", "1", "12", "산타", "print(1)  # 똠\n", '["깁■", 3]', "±@ 1 2\n", "1 2\n" * 100_000 + "끝"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp949"])
def test_text_comes_back_as_it_was_written(encoding):
    assert [decode(text.replace("\n", "\r\n").encode(encoding)) for text in TEXTS] == TEXTS


def test_a_declared_encoding_does_not_outvote_the_bytes():
    source = "# -*- coding: cp949 -*-\nprint('산타와 루돌프×')"
    assert decode(source.encode()) == decode(source.encode("cp949")) == source


def test_a_file_that_is_not_text_is_named(tmp_path):
    (tmp_path / "mine.py").write_bytes(b"print(1) # \xff\xff")
    with pytest.raises(BanryeError, match=r"mine\.py: not UTF-8"):
        read_text(tmp_path / "mine.py")


def test_redirected_markdown_is_utf8_whatever_the_code_page(cli, tmp_path):
    (tmp_path / "mine.py").write_text("틀린 코드", encoding="utf-8")
    done = cli("check", "rudolph", tmp_path / "mine.py", "--markdown", "--lang", "ko", PYTHONIOENCODING="latin-1")
    assert "루돌프" in done.stdout.encode("latin-1").decode()
