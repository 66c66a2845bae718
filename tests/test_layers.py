"""Imports run one way."""

import ast
from pathlib import Path

SOURCE = Path(__file__).parent.parent / "src" / "banrye"


def imports(file):
    """The modules of banrye that a file imports, without the leading `banrye.`."""
    names = []
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{file}: a relative import"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return [name.removeprefix("banrye.") for name in names if name.startswith("banrye.")]


def test_a_problem_imports_only_the_shared_parts_and_itself():
    files = list(SOURCE.glob("problems/*/*.py"))
    assert files
    for file in files:
        for name in imports(file):
            assert name.startswith(("problem.", "grid.", "text.", f"problems.{file.parent.name}.")), file


def test_nothing_imports_the_command_line():
    for file in SOURCE.rglob("*.py"):
        if file.parent.name != "cli" and file != SOURCE / "__main__.py":
            assert not any(name.split(".")[0] == "cli" for name in imports(file)), file


def test_no_problem_is_named_outside_its_folder():
    for file in SOURCE.rglob("*.py"):
        if file.parent.parent.name != "problems":
            assert not any(name.startswith("problems.") for name in imports(file)), file
