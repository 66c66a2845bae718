"""A value that has one of several forms, as the commands of a list do."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from banrye.author.shapes.base import Change, Cut, Shape, Stage
from banrye.author.shapes.bounds import Scope
from banrye.author.shapes.drawing import Drawing
from banrye.author.shapes.numbers import OneOf
from banrye.author.shapes.records import Record, shape_of
from banrye.author.shapes.strings import Joined
from banrye.author.shapes.words import Words
from banrye.core.text import Text


class Either(Shape):
    """Each form starts with a word of its own: `Joined("Leave {id}", ...)`, or `Tuple(command=OneOf(200), ...)`."""

    def __init__(self, *forms: Any) -> None:
        self.forms = {_first_word(form): form for form in map(shape_of, forms)}
        self.first = next(iter(self.forms.values()))
        self.type = self.first.type
        self.names = frozenset().union(*(form.names for form in self.forms.values()))

    def _form(self, value: Any) -> Shape:
        """A value that starts as none does is left to the first form to refuse."""
        if isinstance(value, str):
            return self.forms.get(value.partition(" ")[0], self.first)
        return self.forms.get(str(value[0]), self.first) if isinstance(value, tuple | list) and value else self.first

    def check(self, value: Any, scope: Scope, label: str) -> Any:
        return self._form(value).check(value, scope, label)

    def all_fit(self, values: Sequence[Any], scope: Scope) -> bool:
        by_form: dict[Shape, list[Any]] = defaultdict(list)
        for value in values:
            by_form[self._form(value)].append(value)
        return all(form.all_fit(own, scope) for form, own in by_form.items())

    def read(self, words: Words, scope: Scope, label: str) -> Any:
        ahead = words.words[words.taken : words.taken + 1]
        if ahead and ahead[0] not in self.forms:
            known = ", ".join(self.forms)
            unknown = Text(ko=f"명령의 첫 값으로 올 수 있는 것: {known}", en=f"A command starts with one of: {known}")
            raise words.refusal(unknown, words.taken)
        return self._form(ahead).read(words, scope, label)

    def write(self, value: Any) -> str:
        return self._form(value).write(value)

    def draw(self, drawing: Drawing, scope: Scope) -> Any:
        rng, forms = drawing.rng, list(self.forms.values())
        if drawing.mode(self) == "plainest":
            return self.first.draw(drawing, scope)
        weights = drawing.habit(self, "weights", lambda: rng.choices((1, 1, 4), k=len(forms)))
        return rng.choices(forms, weights)[0].draw(drawing, scope)

    def simpler(self, value: Any, scope: Scope, stage: Stage) -> Iterator[Change]:
        return self._form(value).simpler(value, scope, stage)

    def fit(self, value: Any, scope: Scope, cut: Cut | None) -> Any:
        return self._form(value).fit(value, scope, cut)

    def magnitudes(self, value: Any) -> Sequence[int]:
        return self._form(value).magnitudes(value)


def _first_word(form: Shape) -> str:
    if isinstance(form, Joined):
        return form.template.partition(" ")[0]
    if isinstance(form, Record) and isinstance(first := form.fields[0].shape, OneOf):
        return str(first.choices[0])
    raise TypeError("each form of an Either is a Joined that starts with a word, or a record that starts with a OneOf")
