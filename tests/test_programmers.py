"""A wrong idea on a Programmers problem, in each language, as a candidate would check it."""

import json
import re
import shutil

import pytest


@pytest.mark.parametrize(
    ("file", "tool", "mistake"),
    [
        ("solution.py", None, "last-food-unchecked"),
        ("Solution.java", "javac", "never-impossible"),
        ("solution.js", "node", "mixed-goes-first"),
        ("solution.cpp", "g++", "mixes-at-k"),
    ],
)
def test_it_ends_in_a_few_numbers_and_their_cause(cli, examples, file, tool, mistake):
    if tool and not shutil.which(tool):
        pytest.skip(f"needs {tool}")
    done = cli("check", "42626", examples / "42626" / file, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["mistakes"][0]) == (1, mistake)
    assert len(re.findall(r"\d+", report["counterexample"]["input"])) <= 6
