"""A problem with a folder of its own: a reference, mistakes, situations, a view and stored cases."""

import itertools
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from banrye.core.errors import InvalidInput
from banrye.core.signature import Signature
from banrye.core.text import Text
from banrye.problem.base import Problem, Size, Test
from banrye.problem.case import Case, Measure
from banrye.problem.game import Game, Rule, Stuck
from banrye.problem.reader import Reader
from banrye.problem.situation import Situation
from banrye.problem.view import View

T = TypeVar("T")
Rules = type[Game[Any]]


class Stored(NamedTuple):
    """A small case found ahead of time, with what is known to happen in it."""

    test: Test
    situations: frozenset[str]
    wrong: dict[str, str]  # the outcome of each mistake that does not give the right answer


class FullProblem(Problem):
    """Loads each part from its file in `package` when first asked, so that start-up pays only for what it uses."""

    def __init__(
        self,
        package: str,
        *,
        title: Text,
        slug: str,
        url: str | None = None,
        checked_against: int = 0,
        signature: Signature | None = None,
        patience: float = Problem.patience,
    ) -> None:
        self.package = package
        self.name = package.rpartition(".")[2]
        self.title = title
        self.slug = slug
        self.url = url or f"https://www.codetree.ai/training-field/frequent-problems/problems/{slug}"
        self.checked_against = checked_against  # how many people's accepted solutions the rules were compared with
        self.signature = signature
        self.patience = patience
        self._edges = self._vetted_edges()

    # The parts

    @cached_property
    def folder(self) -> Path:
        return Path(import_module(self.package).__path__[0])

    @cached_property
    def case_type(self) -> type[Case]:
        return self._subclasses("case", Case)[0]  # type: ignore[type-abstract]

    @cached_property
    def reference(self) -> Rules:
        return self._subclasses("rules", Game)[0]  # type: ignore[type-abstract]

    @cached_property
    def view(self) -> type[View[Any]]:
        return self._subclasses("view", View)[0]  # type: ignore[type-abstract]

    @property
    def rules(self) -> tuple[Rule, ...]:
        return self.reference.RULES

    @cached_property
    def mistakes(self) -> dict[str, Rules]:
        return {mistake.id: mistake for mistake in self._subclasses("mistakes", self.reference) if mistake.id}

    @cached_property
    def situations(self) -> dict[str, Situation]:
        return {found.id: found for found in self._members("situations") if isinstance(found, Situation)}

    @cached_property
    def stored(self) -> list[Stored]:
        """Lightest first. `python -m banrye.app.store` writes the file."""
        import json

        file = self.folder / "stored.jsonl"
        rows = map(json.loads, file.read_text("utf-8").splitlines()) if file.exists() else ()
        return [
            Stored(
                Test(row["input"], row["answer"]),
                frozenset(row["situations"].split()),
                {mistake: outcome for outcome, mistakes in row["wrong"].items() for mistake in mistakes.split()},
            )
            for row in rows
        ]

    def _members(self, part: str) -> list[object]:
        return list(vars(import_module(f"{self.package}.{part}")).values())

    def _subclasses(self, part: str, base: type[T]) -> list[type[T]]:
        own = [found for found in self._members(part) if getattr(found, "__module__", "").startswith(self.package)]
        return [found for found in own if type(found) in (type, type(base)) and issubclass(found, base)]  # type: ignore[arg-type, misc]

    # Reading and solving

    def parse(self, text: str, name: str = "input", warnings: list[Text] | None = None) -> Case:
        """Given a list for `warnings`, sizes below the stated minimum are let through and noted there."""
        reader = Reader(text, name, lenient=warnings is not None)
        case = self.case_type.read(reader)
        reader.finish()
        if warnings is not None:
            warnings += reader.warnings
        return case

    def answer(self, case: Case, name: str = "input", warnings: list[Text] | None = None) -> str:
        """Given a list for `warnings`, a case in a grey zone is answered and noted there."""
        game = self.reference(case)
        try:
            answer = game.play()
        except Stuck as stuck:
            raise InvalidInput(stuck.why, name) from None
        if why := game.grey_zone():
            grey = Text(
                ko=f"문제가 답을 정해 두지 않은 입력입니다. {why.ko}", en=f"The statement leaves this open. {why.en}"
            )
            if warnings is None:
                raise InvalidInput(grey, name)
            warnings.append(grey)
        return answer

    def read(self, text: str, name: str = "input") -> Test:
        case = self.parse(text, name)
        return Test(case.format(), self.answer(case, name))

    def vet(self, case: Case) -> Test | None:
        """The case as a test, if it is valid and outside the grey zones."""
        text = case.format()
        try:
            return Test(text, self.answer(self.parse(text)))
        except InvalidInput:
            return None

    def observe(self, case: Case) -> dict[str, list[int]]:
        """The situations that arise in a right play, each with the turns in which it does."""
        game = self.reference(case)
        turns: dict[str, list[int]] = {}

        def listen(event: str, values: tuple[Any, ...]) -> None:
            for found in self._situations_on.get(event, ()):
                if found.holds(game, *values):
                    turns.setdefault(found.id, []).append(game.turn)

        game.listener = listen
        listen("start", ())
        game.play()
        listen("end", ())
        return turns

    @cached_property
    def _situations_on(self) -> dict[str, list[Situation]]:
        events = {found.event for found in self.situations.values()}
        return {event: [found for found in self.situations.values() if found.event == event] for event in events}

    # Tests

    def samples(self) -> Sequence[Test]:
        inputs = sorted((self.folder / "samples").glob("*.in"))
        return [Test(file.read_text("utf-8"), file.with_suffix(".out").read_text("utf-8").strip()) for file in inputs]

    def edges(self) -> Iterator[Test]:
        """Each is built and solved once, and only when somebody reads that far."""
        self._edges, edges = itertools.tee(self._edges)
        return edges

    def _vetted_edges(self) -> Iterator[Test]:
        yield from filter(None, map(self.vet, self.case_type.edges()))

    def draw(self, seed: int, size: Size) -> Test:
        from random import Random

        rng = Random(f"{size} {seed}")
        return next(filter(None, (self.vet(self.case_type.generate(rng, size)) for _ in itertools.count())))

    def witness(self, mistake: str) -> Test | None:
        """The lightest known case that shows a mistake."""
        stored = (case.test for case in self.stored if mistake in case.wrong)
        rules = self.mistakes[mistake]
        large = (test for test in self.edges() if rules(self.parse(test.input)).outcome() != test.answer)
        return next(itertools.chain(stored, large), None)

    def smaller(self, test: Test, skip: Container[str] = ()) -> Iterator[Test]:
        case = self.parse(test.input)
        weight = (*case.weight(), test.input)
        for other in case.smaller():
            text = other.format()
            if text not in skip and (*other.weight(), text) < weight and (vetted := self.vet(other)):
                yield vetted

    def weight(self, test: Test) -> tuple[int | str, ...]:
        return *self.parse(test.input).weight(), test.input

    def measures(self, test: Test) -> Sequence[Measure]:
        return self.parse(test.input).measures()
