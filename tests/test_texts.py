"""Both languages are complete, and Korean survives any value and any console."""

import ast
import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent.parent / "src" / "banrye"
FILES = sorted(SOURCE.rglob("*.py"))
PARTICLE = re.compile(r"\0[)'\"`]?(이|가|을|를|은|는|와|과|로|으로|이나|나|이면|면|이라|라)(?![가-힣])")


def texts(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Text":
            sides = {keyword.arg: keyword.value for keyword in node.keywords}
            if all(isinstance(sides.get(lang), ast.Constant | ast.JoinedStr) for lang in ("ko", "en")):
                yield node.lineno, sides["ko"], sides["en"]


def words(node):
    """The literal text, with NUL for each placeholder."""
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(part.value if isinstance(part, ast.Constant) else "\0" for part in parts)


def fields(node):
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name)} - {"count"}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.relative_to(SOURCE).as_posix())
def test_texts(file):
    for line, ko, en in texts(file):
        where = f"{file.name}:{line}"
        assert words(ko), where
        assert words(en), where
        assert fields(ko) == fields(en), where
        assert not PARTICLE.search(words(ko)), where
        assert not re.search("[가-힣]", words(en)), where
        (words(ko) + words(en)).encode("cp949")
