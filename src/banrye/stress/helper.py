"""A program that helps to test the user's: the accepted solution, a generator, a validator or a checker."""

import threading
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.printable import clipped
from banrye.core.program import CompileError, Limits, Run
from banrye.core.signature import Signature
from banrye.core.text import Text, joined, same
from banrye.engine.pool import Pool
from banrye.languages import prepare
from banrye.stress import testlib

ACCEPTED = Text(ko="정답 코드", en="accepted solution")
GENERATOR = Text(ko="생성기", en="generator")
VALIDATOR = Text(ko="검증기", en="validator")
CHECKER = Text(ko="체커", en="checker")

CPU = 10.0
MOST_OUTPUT = 64 << 20
SHOWN_LINES, SHOWN_WIDTH = 8, 100
_NO_LENGTH = Text(
    ko="C 함수가 돌려준 배열은 길이를 알 수 없어서 정답으로 쓸 수 없습니다. C++ 등 다른 언어의 풀이를 주세요.",
    en="an array that C returns has no length, so it cannot be the right answer. Name one in C++ or another language.",
)


class Fault(BanryeError):
    """A file other than the user's solution is at fault. `text` is the input that shows it."""

    def __init__(self, role: Text, path: Path | str, what: Text, text: str | None = None) -> None:
        message = Text(ko=f"{path} ({role.ko}): {what.ko}", en=f"{path} (the {role.en}): {what.en}")
        shown = clipped(text or "", SHOWN_LINES, SHOWN_WIDTH)
        if shown:
            message = joined("\n", message, Text(ko="입력:", en="The input:"), same(shown))
        super().__init__(message)
        self.unshown = text if text and "..." in shown else None


class Helper:
    """Built on first use."""

    def __init__(self, role: Text, path: Path) -> None:
        self.role = role
        self.path = path
        self.signature: Signature | None = None
        self.cpu = 0.0  # what its runs have cost so far
        self._pool: Pool | None = None
        self._building = threading.Lock()

    def build(self) -> Pool:
        with self._building:
            if self._pool is None:
                if self.path.suffix.lower() == ".c" and self.signature and "[]" in self.signature.returns:
                    raise self.fault(_NO_LENGTH)
                try:
                    with testlib.include_dirs(self.path) as folders:
                        self._pool = Pool(prepare(self.path, self.signature, include_dirs=folders))
                except CompileError as error:
                    raise self.fault(_does_not_build(error)) from None
            return self._pool

    def run(self, stdin: str = "", *arguments: str, cpu: float = CPU) -> Run:
        run = self.build().run(stdin, Limits(cpu, output=MOST_OUTPUT), arguments)
        self.cpu += run.cpu
        return run

    def run_fresh(self, stdin: str, cpu: float) -> Run:
        return self.build().program.run_fresh(stdin, Limits(cpu, output=MOST_OUTPUT))

    def fault(self, what: Text, text: str | None = None) -> Fault:
        return Fault(self.role, self.path, what, text)

    def interrupt(self) -> None:
        if self._pool:
            self._pool.stop()
            self._pool.resume()

    def close(self) -> None:
        if self._pool:
            self._pool.program.close()


def ending(run: Run) -> Text:
    """How a run failed, as a sentence."""
    where = Text(ko=f" ({run.line}번째 줄)", en=f" (line {run.line})") if run.line else same("")
    how = {
        "crash": Text(ko=f"런타임 에러가 났습니다: {run.error}", en=f"it crashed: {run.error}"),
        "timeout": Text(ko="제한 시간 안에 끝나지 않았습니다.", en="it did not finish in time."),
        "memory": Text(ko="메모리를 한도 넘게 썼습니다.", en="it passed the memory cap."),
        "output": Text(ko="출력이 너무 많습니다.", en="it printed too much."),
    }
    return joined("", how[run.status], where)


def _does_not_build(error: CompileError) -> Text:
    if testlib.NOT_FOUND.search(error.message):
        return testlib.ADVICE
    why = clipped(error.message, 12, 200)
    return Text(ko=f"빌드되지 않습니다.\n{why}", en=f"it does not build.\n{why}")
