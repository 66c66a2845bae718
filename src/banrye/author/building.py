"""From a problem's file to its `Problem`."""

import json
import re
from collections.abc import Callable, Container, Iterator
from functools import partial
from operator import itemgetter
from pathlib import Path
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any, get_args, get_origin

from banrye.author.call import Call, Long, as_lists
from banrye.author.inputs import EDGE_STYLES, Shaped, cutting_at
from banrye.author.layouts.arguments import Arguments, as_json
from banrye.author.layouts.lines import Lines
from banrye.author.marks import TURNS, Settings, marks_on
from banrye.author.shapes.bounds import Formula, parameters
from banrye.author.shapes.drawing import ROOM
from banrye.author.shapes.numbers import Int
from banrye.author.shapes.records import Field, Limit, Record, fields_of
from banrye.author.slips import PROBLEM_FILES, Slip, slip_at
from banrye.core.errors import InvalidInput
from banrye.core.inputs import Case, Worst
from banrye.core.problem import Mistake, Problem, Test
from banrye.core.signature import Signature
from banrye.core.text import Text, same
from banrye.core.view import Situation, View

_RESULTS = {int: "int", Long: "long", bool: "bool", float: "double", str: "string"}


def problem_in(module: ModuleType) -> Problem:
    """Raises `Slip`."""
    PROBLEM_FILES.add(str(module.__file__))
    return _Builder(module).build()


def words_of(thing: Any) -> Text:
    lines = [line.strip() for line in (thing.__doc__ or "").strip().split("\n")]
    korean = next((at for at, line in enumerate(lines) if not re.search("[가-힣]", line)), len(lines))
    if not 0 < korean < len(lines):
        both = Text(
            ko="docstring에 한국어 설명을 쓰고, 다음 줄에 영어 설명을 써 주세요.",
            en="Its docstring must say it in Korean, and then in English on a new line.",
        )
        raise slip_at(thing, both)
    return Text(" ".join(lines[:korean]), " ".join(lines[korean:]).strip())


def id_of(thing: Any, given: str | None = None) -> str:
    """`walk_away` and `WalkAway` are both walk-away."""
    return given or re.sub(r"_|(?<=[a-z0-9])(?=[A-Z])", "-", thing.__name__).lower()


class _Builder:
    def __init__(self, module: ModuleType) -> None:
        self.file = Path(str(module.__file__))
        self.module = vars(module)
        self.things = list(self.module.values())
        found = list(self.marked("problem"))
        if len(found) != 1:
            one = Text(ko="기준 풀이 하나에 @problem을 붙여 주세요.", en="Mark exactly one reference with @problem.")
            raise Slip(str(self.file), one)
        self.origin, self.identity = found[0][0], dict(found[0][1])
        if unknown := ", ".join(self.identity.keys() - {"room", *Problem.__annotations__}):
            raise slip_at(self.origin, Text(ko=f"없는 설정입니다: {unknown}", en=f"There is no setting {unknown}."))
        self.room = self.identity.pop("room", ROOM)
        self.is_function = isinstance(self.origin, FunctionType)
        self.case_type: Any = None if self.is_function else get_args(self.origin.__orig_bases__[0])[0]
        self.fields = self.read_fields()
        self.names = [field.name for field in self.fields]
        self.reference = self.function_game() if self.is_function else self.origin
        members = [*vars(self.origin).values(), *self.things] if not self.is_function else self.things
        self.rules = {thing: id_of(thing, mark.get("id")) for thing in members for mark in marks_on(thing, "rule")}

    def marked(self, kind: str) -> Iterator[tuple[Any, Settings]]:
        return ((thing, mark) for thing in self.things for mark in marks_on(thing, kind))

    def each(self, kind: str, *also: str) -> list[Any]:
        """The functions with this mark. Each may name the input's values, `case`, and `also`."""
        return [self.naming(thing, {*self.names, "case", *also}) for thing, _ in self.marked(kind)]

    def build(self) -> Problem:
        views = [t for t in self.things if isinstance(t, type) and issubclass(t, View) and t is not View]
        situations = [self.situation(*named) for named in self.module.items() if isinstance(named[1], Situation)]
        usual: Settings = {"name": self.file.stem, "site": "programmers" if self.is_function else "baekjoon"}
        problem = Problem(
            **usual | self.identity,
            file=self.file,
            inputs=self.inputs(),
            reference=self.reference,
            signature=self.signature() if self.is_function else None,
            checker=self.checker(),
            rules={name: words_of(thing) for thing, name in self.rules.items()},
            mistakes=dict(self.mistake(*found) for found in self.marked("mistake")),
            situations={found.id: found for found in situations},
            view=views[-1] if views else View if self.is_function else None,
        )
        problem.examples = [self.example(problem, **mark) for mark in marks_on(self.origin, "example")]
        return problem

    # The input

    def read_fields(self) -> list[Field]:
        owner = self.case_type or self.origin
        names = self.case_type._fields if self.case_type else parameters(self.origin)
        try:
            fields = fields_of({name: owner.__annotations__.get(name, name) for name in names}, not self.is_function)
        except TypeError as error:
            raise slip_at(owner, same(str(error))) from None
        for at, field in enumerate(fields):
            if unknown := ", ".join(sorted(field.shape.names.difference(names[:at]))):
                name = field.name
                late = Text(
                    ko=f"{name}의 범위에 쓴 이름이 그 앞에 없습니다: {unknown}",
                    en=f"The limits of {name} use {unknown}, which does not come before it.",
                )
                raise slip_at(owner, late)
        return fields

    def naming(self, function: Any, known: Container[str]) -> Any:
        if unknown := ", ".join(name for name in parameters(function) if name not in known):
            raise slip_at(function, Text(ko=f"입력에 없는 이름입니다: {unknown}", en=f"The input has no {unknown}."))
        return function

    def ask(self, function: Callable[..., Any], case: Case, /, **more: Any) -> Any:
        """Call a function of the file with what it names. Beside a `solution()` it gets lists, as that does."""
        known = dict(zip(self.names, case), case=case, **more)
        return function(*[as_lists(known[name]) if self.is_function else known[name] for name in parameters(function)])

    def of_case(self, function: Callable[..., Any]) -> Callable[..., Any]:
        return partial(self.ask, function)

    def limit(self, function: Any) -> Limit:
        names, holds = parameters(function), self.of_case(function)
        needed = self.names if "case" in names else names
        make = self.case_type._make if self.case_type else tuple
        return Limit(
            Formula(lambda scope: holds(make(map(scope.get, self.names))), frozenset(needed)), words_of(function)
        )

    def inputs(self) -> Shaped:
        limits = [self.limit(f) for f in self.each("limit", "answer") if "answer" not in parameters(f)]
        record = Record(self.fields, limits, self.case_type._make if self.case_type else tuple)
        named = [(f.note, itemgetter(at)) for at, f in enumerate(self.fields) if f.note and isinstance(f.shape, Int)]
        own_edges = [thing for thing, _ in self.marked("edges")]
        inputs = Shaped(
            record,
            Arguments(record, self.names) if self.is_function else Lines(record),
            # A simulation's own edges stop where accepted solutions get too slow.
            edge_styles=() if (own_edges or any(self.marked("worst"))) and not self.is_function else EDGE_STYLES,
            room=self.room,
            generators=[thing for thing, _ in self.marked("generator")],
            own_edges=own_edges,
            own_worst=[Worst(words_of(thing), thing, own=True, **mark) for thing, mark in self.marked("worst")],
            moves=list(map(self.of_case, self.each("moves"))),
            own_measures=[*((words_of(f), self.of_case(f)) for f in self.each("measure")), *named],
            untidiness=next(map(self.of_case, self.each("untidiness")), None),
            count_turns=next(map(self.of_case, self.each("turns")), None),
            cut_turns=next((thing for thing, _ in self.marked("cut")), None),
        )
        for at, declared in enumerate(self.case_type.__annotations__.values() if self.case_type else ()):
            if TURNS in getattr(declared, "__metadata__", ()):
                inputs.count_turns, inputs.cut_turns = itemgetter(at), cutting_at(record, at)
        return inputs

    # The answer

    def function_game(self) -> type[Call]:
        limits = [(self.of_case(f), words_of(f)) for f in self.each("limit", "answer") if "answer" in parameters(f)]
        grey_zones = [(self.of_case(f), words_of(f)) for f in self.each("grey_zone", "answer")]
        return type("Reference", (Call,), {"solution": self.origin, "limits": limits, "grey_zones": grey_zones})

    def signature(self) -> Signature:
        result, depth = self.origin.__annotations__.get("return"), 0
        while get_origin(result) is list:
            result, depth = get_args(result)[0], depth + 1
        if result not in _RESULTS:
            kinds = "int, Long, bool, float, str, list[...]"
            raise slip_at(self.origin, Text(ko=f"반환형을 적어 주세요: {kinds}", en=f"Say what it returns: {kinds}"))
        passed = tuple((field.name, field.shape.type) for field in self.fields)
        return Signature(passed, _RESULTS[result] + "[]" * depth, self.origin.__name__)

    def checker(self) -> Callable[[Test, str], bool] | None:
        if not (accepts := next(iter(self.each("checker", "answer", "returned")), None)):
            return None
        inputs = self.inputs()

        def check(test: Test, output: str) -> bool:
            case = inputs.read(test.input)
            try:
                answer, returned = (json.loads(text) if self.is_function else text for text in (test.answer, output))
                return bool(self.ask(accepts, case, answer=answer, returned=returned))
            except (ValueError, TypeError, LookupError, RecursionError):  # it is not even of the right form
                return False

        return check

    def example(self, problem: Problem, given: tuple[Any, ...], answer: Any) -> Test:
        text, answer = (as_json(given), as_json(answer)) if self.is_function else (given[0], str(answer))
        if not self.is_function:
            text, answer = text.replace(" / ", "\n"), answer.replace(" / ", "\n")
        try:
            test = problem.read(text)
        except InvalidInput as error:
            invalid = Text(ko="예제가 제약 조건을 어깁니다. {}", en="An example breaks the limits. {}")
            raise slip_at(self.origin, invalid.format(error.message)) from None
        if not problem.accepts(test, answer):
            differs = Text(
                ko="예제의 답은 {}, 기준 풀이의 답은 {}입니다.", en="An example's answer is {}, but it gives {}."
            )
            raise slip_at(self.origin, differs.format(answer, test.answer))
        return test

    # Causes

    def rule_id(self, thing: Any, rule: Any) -> str:
        if (name := self.rules.get(rule, rule)) not in self.rules.values():
            name, known = getattr(rule, "__name__", rule), ", ".join(self.rules.values())
            raise slip_at(thing, Text(ko=f"없는 규칙입니다: {name} ({known})", en=f"{name} is not a rule ({known})."))
        return str(name)

    def mistake(self, thing: Any, mark: Settings) -> tuple[str, Mistake]:
        rule, rules, rule_id = mark["rule"], thing, self.rule_id(thing, mark["rule"])
        if not isinstance(thing, type):
            replaced = mark["replaces"] or (rule if callable(rule) else getattr(self.origin, "play", self.origin))
            if replaced is self.origin:
                self.naming(thing, {*self.names, "answer"})
            elif len(parameters(thing)) != len(parameters(replaced)):
                unlike = Text(ko="{} 함수와 같은 인자를 받아야 합니다.", en="It must take what {} takes.")
                raise slip_at(thing, unlike.format(replaced.__name__))
            swap = {replaced.__name__: thing}
            rules = type(thing.__name__, (self.reference,), {"replacements": swap} if self.is_function else swap)
        seen = mark["people"], mark["accepted"], mark["languages"]
        return id_of(thing, mark["id"]), Mistake(rule_id, words_of(thing), rules, *seen)

    def situation(self, name: str, situation: Situation) -> Situation:
        situation.id = name.lower().replace("_", "-")
        self.rule_id(SimpleNamespace(__name__=name), situation.rule)
        if holds := situation.holds:
            self.naming(holds, {*self.names, "case", "answer" if self.is_function else "game"})
            situation.holds = lambda game: self.ask(holds, game.case, game=game, answer=getattr(game, "answer", None))
        return situation
