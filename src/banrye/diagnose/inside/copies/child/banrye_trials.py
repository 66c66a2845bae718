"""Tries edits of the user's program by the thousand, inside one limited process. It may be on PyPy.

This is only a sieve: whatever passes here is then run in the ordinary way.
"""

from __future__ import annotations

import _thread
import ast
import builtins
import gc
import io
import json
import os
import runpy
import signal
import sys
import time
import warnings
from functools import partial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any

    from banrye.diagnose.inside.copies.child.banrye_sifting import sift
else:  # this interpreter need not have banrye
    from banrye_sifting import sift

TICK = 0.001
SLOWER = 6
CLOCK_STEP = 0.016 if sys.platform == "win32" else 0.0
DEEPEST = 3000  # an edit that recurses for ever must not take the process down


class OutOfTime(BaseException):
    pass


class Alarm:
    """A thread, since Windows has no timer signals. It goes on ringing, in case a bare `except` swallows it."""

    def __init__(self) -> None:
        self.deadline: float | None = None
        signal.signal(signal.SIGINT, self.ring)
        sys.setswitchinterval(TICK / 2)
        _thread.start_new_thread(self.patrol, ())

    def is_due(self) -> bool:
        deadline = self.deadline
        return deadline is not None and time.process_time() > deadline

    def patrol(self) -> None:
        while True:
            time.sleep(TICK)
            if self.is_due():
                _thread.interrupt_main()

    def ring(self, _: int, frame: Any) -> None:
        if frame and frame.f_code.co_filename != __file__ and self.is_due():
            raise OutOfTime


class Source:
    """Parses and compiles again only what an edit touches."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.tree = ast.parse("\n".join(lines))
        self.codes = [compiled([node]) for node in self.tree.body]

    def edited(self, first: int, last: int, new: list[str]) -> list[CodeType]:
        blocks = [(self.tree.body, *self.covering(self.tree.body, first, last, new, 0))]
        while blocks[-1][2] - blocks[-1][1] == 1:
            node = blocks[-1][0][blocks[-1][1]]
            inner = [getattr(node, name, None) for name in ("body", "orelse")]
            block = next((each for each in inner if each and self.holds(each, first, last, new)), None)
            if not block:
                break
            blocks.append((block, *self.covering(block, first, last, new, block[0].col_offset)))
        block, start, stop = blocks[-1]
        top, bottom = min(start_of(block[start]), first), max(block[stop - 1].end_lineno or 0, last)
        text = "\n".join([*self.lines[top - 1 : first - 1], *new, *self.lines[last:bottom]])
        _, top_start, top_stop = blocks[0]
        if len(blocks) == 1:
            code = compile(text, "edited", "exec", dont_inherit=True)
        else:
            kept = block[:]
            block[start:stop] = parsed_block(text)
            try:
                code = compiled(self.tree.body[top_start:top_stop])
            finally:
                block[:] = kept
        return [*self.codes[:top_start], code, *self.codes[top_stop:]]

    def holds(self, block: list[ast.stmt], first: int, last: int, new: list[str]) -> bool:
        """Whether the edit stays within this block's lines and its indentation."""
        head, column = self.lines[start_of(block[0]) - 1], block[0].col_offset
        if head[:column].strip() or head[column:].startswith("elif"):
            return False
        within = start_of(block[0]) <= first and last <= (block[-1].end_lineno or 0)
        return within and all(not line[:column].strip() or line.lstrip()[0] == "#" for line in new)

    def covering(self, block: list[ast.stmt], first: int, last: int, new: list[str], column: int) -> tuple[int, int]:
        """The statements to parse again. An indented line, or an `elif`, belongs with the one before it."""
        opening = next((line[column:] for line in new if line.strip()), "")
        low = first - opening.startswith((" ", "\t", "elif"))
        start = max((i for i, node in enumerate(block) if start_of(node) <= low), default=0)
        stop = max((i for i, node in enumerate(block) if start_of(node) <= last), default=0)
        while start and block[start - 1].end_lineno == block[start].lineno:  # joined by semicolons
            start -= 1
        return start, max(start, stop) + 1


def start_of(node: ast.stmt) -> int:
    decorators = getattr(node, "decorator_list", None)
    return decorators[0].lineno if decorators else node.lineno


def parsed_block(text: str) -> list[ast.stmt]:
    if all(line.lstrip()[:1] in ("", "#") for line in text.split("\n")):
        return []
    header, *outside = ast.parse(f"if 1:\n{text}").body
    if outside or not isinstance(header, ast.If):
        raise SyntaxError
    return header.body


def compiled(statements: list[ast.stmt]) -> CodeType:
    return compile(ast.Module(statements, []), "edited", "exec", dont_inherit=True)


class Bench:
    def __init__(self, job: dict[str, Any], unedited: list[CodeType]) -> None:
        self.function, self.loose = job["function"], job["loose"]
        same_answer = runpy.run_path(job["answers"])["same_answer"]
        self.same = partial(same_answer, returned=bool(self.function), tolerance=job["tolerance"])
        self.alarm = Alarm()
        self.builtins = {**vars(builtins), "open": self.open, "input": self.input}
        sys.setrecursionlimit(DEEPEST)
        sys.setrecursionlimit = lambda limit: None
        self.stdin: Any = None
        self.stdout = io.StringIO()
        self.unedited = unedited
        self.limits: dict[str, float] = {}
        # A run that crashes is over early, so no case is taken to be quicker than the usual passing one.
        usual = sorted(map(self.seconds_on, job["passing"][:5]))
        self.usual = usual[len(usual) // 2] if usual else 0.0

    def seconds_on(self, case: list[Any]) -> float:
        began = time.perf_counter()
        self.passes(self.unedited, *case)
        return time.perf_counter() - began

    def open(self, name: Any, mode: str = "r", *_: Any, **__: Any) -> Any:
        if "r" not in mode:
            return self.stdout
        return self.stdin.buffer if "b" in mode else self.stdin

    def input(self, prompt: str = "") -> str:
        if not (line := sys.stdin.readline()):
            raise EOFError
        return line.rstrip("\n")

    def which_pass(self, programs: list[list[CodeType]], case: list[Any]) -> list[bool]:
        """Many edits loop for ever, so each is held to a few times what the program itself takes here."""
        stdin, answer, cpu = case
        if stdin not in self.limits:
            self.limits[stdin] = min(cpu, TICK + SLOWER * max(self.seconds_on(case), self.usual))
        return [self.passes(codes, stdin, answer, self.limits[stdin]) for codes in programs]

    def passes(self, codes: list[CodeType], stdin: str, answer: str, cpu: float) -> bool:
        sys.stdin = self.stdin = io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
        sys.stdout = sys.stderr = self.stdout = io.StringIO()
        names = {"__name__": "solution" if self.function else "__main__", "__builtins__": self.builtins}
        self.alarm.deadline = time.process_time() + cpu + CLOCK_STEP
        try:
            for code in codes:
                exec(code, names)
            if self.function:
                return self.is_answer(json.dumps(self.call(names, stdin), default=list), answer)
            while "threading" in names and len(running := sys.modules["threading"].enumerate()) > 1:
                running[1].join()
        except SystemExit as leaving:
            if leaving.code or self.function:
                return False
        except BaseException:
            return False
        finally:
            self.alarm.deadline = None
        return not self.stdout.closed and self.is_answer(self.stdout.getvalue(), answer)

    def call(self, names: dict[str, Any], arguments: str) -> Any:
        method = hasattr(names.get("Solution"), self.function)
        return (getattr(names["Solution"](), self.function) if method else names[self.function])(*json.loads(arguments))

    def is_answer(self, output: str, answer: str) -> bool:
        """Among debug prints, it is enough that the answer's words come in order."""
        words = iter(output.split())
        return all(word in words for word in answer.split()) if self.loose else bool(self.same(output, answer))


def say(**report: object) -> None:
    os.write(1, f"\n\x01{json.dumps(report)}\n".encode())


def main() -> None:
    """Tells of each edit before it is tried, since it may end the process, and again if it helps."""
    job = json.load(sys.stdin)
    warnings.simplefilter("ignore")
    gc.disable()  # a collection would outlast a case's limit, and this process is short-lived
    source = Source(job["lines"])
    bench = Bench(job, source.codes)
    failing, passing, until = job["failing"], job["passing"], time.process_time() + job["cpu"]
    if not job["edits"]:
        say(passes=[index for index, case in enumerate(passing) if bench.passes(source.codes, *case)])
    for number, edit in enumerate(job["edits"]):
        if time.process_time() > until:
            break
        say(trying=number)
        try:
            codes = source.edited(*edit)
        except (SyntaxError, ValueError, RecursionError):
            continue
        if sifted := sift([codes], bench.which_pass, failing, passing, job["may_break"])[0]:
            say(trying=number, sifted=sifted)
    os._exit(0)  # the alarm's thread would outlive the interpreter
