"""Reading a folder of tests, whoever wrote it."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from banrye.core.errors import BanryeError, InvalidInput
from banrye.core.files import read_text
from banrye.core.problem import Problem, Test
from banrye.core.text import Text, count, joined

MOST_NAMED = 3  # tests that are left out get a line each, up to this many


class Offered(NamedTuple):
    name: str
    input: str
    answer: str | None


def read_tests(problem: Problem, folder: Path, warn: Callable[[Text], None] = lambda _: None) -> list[Test]:
    """The tests in `folder` on which a solution may fairly be judged. `warn` is told of the others."""
    if not folder.is_dir():
        raise BanryeError(Text(ko=f"폴더가 없습니다: {folder}", en=f"No such folder: {folder}"))
    tests, doubts = [], []
    for offered in (*_paired_files(folder), *_cph_files(folder)):
        try:
            tests.append(_vetted(problem, offered))
        except InvalidInput as error:
            name, why = offered.name, error.message
            doubts.append(Text(ko=f"{name} 테스트는 뺐습니다. {why.ko}", en=f"Left out {name}. {why.en}"))
    if more := len(doubts[MOST_NAMED:]):
        doubts[MOST_NAMED:] = [Text(ko=f"그 밖에 {more}개를 더 뺐습니다.", en=f"Left out {count(more, 'more test')}.")]
    if not tests:
        name = problem.name
        none = Text(
            ko=f"{folder}: {name} 문제에 쓸 수 있는 테스트(*.in, *.prob)가 없습니다.",
            en=f"{folder} holds no usable test of {name} (*.in or *.prob).",
        )
        raise BanryeError(joined("\n", none, *doubts))
    for doubt in doubts:
        warn(doubt)
    return list(dict.fromkeys(tests))


def _vetted(problem: Problem, offered: Offered) -> Test:
    test = problem.read(offered.input, offered.name)
    if offered.answer and offered.answer.strip() and not problem.accepts(test, offered.answer):
        stored, ours = (" ".join(answer[:200].split())[:40] for answer in (offered.answer, test.answer))
        raise InvalidInput(
            Text(
                ko=f"저장된 답이 기준 풀이의 답과 다릅니다: {stored} ≠ {ours}",
                en=f"Its stored answer ({stored}) is not the reference's ({ours}).",
            )
        )
    return test


def _paired_files(folder: Path) -> Iterator[Offered]:
    """`name.in`, with `name.out` as online-judge-tools has it or `name.ans` as Kattis does."""
    for file in sorted(filter(Path.is_file, folder.rglob("*.in"))):
        answer = next(filter(Path.is_file, map(file.with_suffix, (".out", ".ans"))), None)
        yield Offered(str(file), read_text(file), read_text(answer) if answer else None)


def _cph_files(folder: Path) -> Iterator[Offered]:
    for file in sorted(filter(Path.is_file, folder.rglob("*.prob"))):
        try:
            pairs = [(test["input"] + "", test["output"] + "") for test in json.loads(read_text(file))["tests"]]
        except (ValueError, TypeError, LookupError, RecursionError):
            raise BanryeError(Text(ko=f"{file}: CPH 파일이 아닙니다.", en=f"{file} is not a CPH file.")) from None
        yield from (Offered(f"{file} #{number}", *pair) for number, pair in enumerate(pairs, 1))
