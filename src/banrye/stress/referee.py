"""The accepted solution, the validator and the checker: they say what is valid and what is right."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

from banrye.core.game import Game, Stuck
from banrye.core.inputs import SIZES, Case, Inputs, Size
from banrye.core.problem import Helpers, Problem, Test
from banrye.core.program import Run
from banrye.core.text import Text, count, joined, same
from banrye.engine.pool import cores
from banrye.stress import judges
from banrye.stress.helper import ACCEPTED, CHECKER, CPU, VALIDATOR, Fault, Helper, ending

LARGE_CPU = 2.0  # an accepted solution that needs more on a case that banrye made large is taken for a brute force
SLOWER = 5  # a solution may take this many times as long as the accepted one ever has
SHRINK_CPU = 10.0  # for finding valid candidates, which the shrinker's own clock does not see


class Origin(NamedTuple):
    """Where an input comes from, and so the file to blame if it proves invalid."""

    role: Text
    path: Path
    seed: int | None = None
    answer: str | None = None  # one that was stored beside it
    size: Size = "small"  # if larger, banrye chose that, and a slow accepted solution is excused from it

    def fault(self, what: Text, text: str | None = None) -> Fault:
        seed = [] if self.seed is None else [Text(ko=f"(시드 {self.seed})", en=f"(seed {self.seed})")]
        return Fault(self.role, self.path, joined(" ", what, *seed), text)

    def note(self) -> Text:
        path = self.path if self.seed is None else f"{self.path} {self.seed}"
        return Text(ko=f"입력의 출처: {path}", en=f"The input came from: {path}")


class Referee(Helpers):
    problem: Problem

    def __init__(self, accepted: Path, validator: Path | None, checker: Path | None, trusted: bool = False) -> None:
        """`trusted` inputs are validated only before someone is blamed, which spares a slow build."""
        self.accepted = Helper(ACCEPTED, accepted)
        self.validator = Helper(VALIDATOR, validator) if validator else None
        self.checker = Helper(CHECKER, checker) if checker else None
        self.trusted = trusted
        self.helpers = [*filter(None, (self.accepted, self.validator, self.checker))]  # generators add themselves
        self.sizes = list(SIZES)  # those that the accepted solution is fast enough for
        self.notes: list[Text] = []
        self._admitted: dict[str, tuple[str, Origin]] = {}  # the answer to each input
        self._printed: dict[Path, Counter[int]] = defaultdict(Counter)  # by each generator
        self._shrink_until: float | None = None

    def preside(self, inputs: Inputs, **parts: Any) -> Problem:
        """The problem whose right answers are whatever the accepted solution gives."""
        answer, name, signature = self.answer, self.accepted.path.name, self.accepted.signature

        class Accepted(Game[Case]):
            def play(self) -> str:
                return answer(inputs.write(self.case))

        title = Text(ko=f"정답 코드 {name}", en=f"against {name}")
        parts = {"title": title, "hang_cpu": 4.0, "patience": 10.0, **parts}
        self.problem = Problem(
            name="stress",
            inputs=inputs,
            reference=Accepted,
            signature=signature,
            site="programmers" if signature else "baekjoon",
            checker=self._check if self.checker else None,
            helpers=self,
            **parts,
        )
        return self.problem

    def build(self) -> None:
        later = (self.validator, self.checker) if self.trusted else ()
        with ThreadPoolExecutor(cores()) as threads:
            list(threads.map(Helper.build, [helper for helper in self.helpers if helper not in later]))

    def interrupt(self) -> None:
        for helper in self.helpers:
            helper.interrupt()

    def close(self) -> None:
        for helper in self.helpers:
            helper.close()

    # Answers

    def admit(self, text: str, origin: Origin) -> bool:
        """Whether an input that has just been made can be a test. Raises `Fault` if it shows one in a helper."""
        if origin.seed is not None:
            self._printed[origin.path][hash(text)] += 1
        if text in self._admitted:
            return True
        if origin.size not in self.sizes:
            return False
        if not self.trusted:
            self._validate(text, origin)
        run = self._run(text, max(CPU, self.problem.hang_cpu) if origin.size == "small" else LARGE_CPU)
        if run.status in ("timeout", "memory") and origin.size != "small":
            self.sizes = self.sizes[: SIZES.index(origin.size)]
            return False
        if run.status != "ok":
            self._validate(text, origin)
            raise self.accepted.fault(joined("\n", ending(run), origin.note()), text)
        if origin.answer is not None and not self.problem.accepts(Test(text, origin.answer), run.output):
            differs = Text(ko="답이 저장된 정답과 다릅니다.", en="its answer is not the stored one.")
            raise self.accepted.fault(joined("\n", differs, origin.note()), text)
        if not (self._admitted or self.trusted):
            self._try_checker(Test(text, run.output))
        self._admitted[text] = run.output, origin
        return True

    def answer(self, text: str) -> str:
        """What has not been admitted is the user's own input, or a try at a smaller one."""
        if text in self._admitted:
            return self._admitted[text][0]
        if why := self.objection(text):
            raise Stuck(why)
        if (run := self._run(text, CPU)).status != "ok":
            raise Stuck(self.accepted.fault(ending(run)).message)
        return run.output

    def affordable(self, candidates: Iterable[Case]) -> Iterator[Case]:
        def spent() -> float:
            return sum(helper.cpu for helper in self.helpers)

        self._shrink_until = until = self._shrink_until or spent() + SHRINK_CPU
        return takewhile(lambda _: spent() < until, candidates)

    def objection(self, text: str) -> Text | None:
        if not (self.validator and (why := judges.objection(self.validator, text))):
            return None
        return rejected_by(self.validator.path, same(why))

    def _run(self, text: str, cpu: float) -> Run:
        run, problem = self.accepted.run(text, cpu=cpu), self.problem
        if run.status == "ok":
            problem.hang_cpu = max(problem.hang_cpu, SLOWER * run.cpu)
            problem.patience = max(problem.patience, problem.hang_cpu)
        return run

    def _check(self, test: Test, output: str) -> bool:
        return self.checker is not None and judges.complaint(self.checker, test, output) is None

    # Blaming the right file

    def vouch(self, test: Test) -> None:
        if test.input in self._admitted:  # any other was validated when it was answered
            self._validate(test.input, self._admitted[test.input][1])
        run = self.accepted.run_fresh(test.input, max(CPU, self.problem.patience))
        if run.status != "ok":
            raise self.accepted.fault(ending(run), test.input)
        self._try_checker(test)
        if not self.problem.accepts(test, run.output):
            varies = Text(ko="같은 입력인데 실행할 때마다 답이 다릅니다.", en="it gave two answers to one input.")
            raise self.accepted.fault(varies, test.input)

    def _validate(self, text: str, origin: Origin) -> None:
        if why := self.objection(text):
            raise origin.fault(why, text)

    def _try_checker(self, test: Test) -> None:
        if self.checker and (why := judges.complaint(self.checker, test, test.answer)):
            path = self.accepted.path
            what = Text(
                ko=f"정답 코드({path})의 답까지 거부합니다: {why}", en=f"it rejects even the answer of {path}: {why}"
            )
            raise self.checker.fault(what, test.input)

    def warnings(self) -> list[Text]:
        warnings = list(self.notes)
        for path, printed in self._printed.items():
            if printed.total() >= 5 * max(len(printed), 10):
                warnings.append(
                    Text(
                        ko=f"{path} 생성기는 서로 다른 입력을 {len(printed):,}개만 출력했습니다.",
                        en=f"{path} printed only {count(len(printed), 'distinct input')}.",
                    )
                )
        if len(self.sizes) < len(SIZES):
            path = self.accepted.path
            warnings.append(
                Text(
                    ko=f"{path} 코드가 큰 입력을 감당하지 못해서 더 작은 입력만 실행했습니다.",
                    en=f"{path} cannot cope with large inputs, so only smaller ones were run.",
                )
            )
        return warnings


def rejected_by(path: Path, why: Text) -> Text:
    return Text(ko="이 입력을 {} 파일이 거부합니다: {}", en="{} rejects the input: {}").format(path, why)
