"""Follows docs/add-a-problem.md, from its own code blocks."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

PAGE = (Path(__file__).parent.parent / "docs" / "add-a-problem.md").read_text("utf-8")


def install(folder):
    """What `pip install -e .` leaves behind, without the network that it would need."""
    group, entry = re.search(r'entry-points\."(.*)"]\n(.*)', (folder / "pyproject.toml").read_text("utf-8")).groups()
    record = folder / "banrye_frog-1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: banrye-frog\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text(f"[{group}]\n" + entry.replace('"', ""))


def test_the_page_makes_a_full_problem(tmp_path, cli):
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", PAGE, re.MULTILINE | re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    pip, store, check, replay = (line.split() for line in re.search(r"```sh\n(.*?)\n```", PAGE, re.S)[1].splitlines())
    assert pip == ["pip", "install", "-e", "."]
    install(tmp_path)
    subprocess.run([sys.executable, *store[1:]], cwd=tmp_path, env=os.environ, check=True)

    report = json.loads(cli(*check[1:], "--json").stdout)
    assert report["mistakes"] == ["jumps-on"]
    assert report["counterexample"]["input"] == "3 2\n2 2\n"
    assert "The frog lands on stone 0." in cli(*replay[1:]).stdout
    assert "frog" in [row["name"] for row in json.loads(cli("list", "--json").stdout)]

    assert cli("export", "frog", "--format", "kattis", "package").returncode == 0
    solution = [sys.executable, "-I", "-S", tmp_path / "package/submissions/accepted/reference/main.py"]
    assert subprocess.run(solution, input=b"3 2\n2 2\n", capture_output=True, check=True).stdout.split() == [b"0"]
