"""The decorators of a problem's file. Each only leaves a mark, which `building` reads.

Where one needs words, they are the docstring: Korean first, and English from the first line that has no Hangul.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, overload

from banrye.core.cost import Budget
from banrye.core.text import Text
from banrye.core.view import Situation

F = TypeVar("F")
Settings = dict[str, Any]
TURNS = object()  # in an annotation: this number counts the turns, so a game can be cut short by lowering it


class Marker(Protocol):
    def __call__(self, thing: F, /) -> F: ...


def _leave(thing: F, kind: str, **settings: Any) -> F:
    thing._marks = [(kind, settings), *vars(thing).get("_marks", ())]  # type: ignore[attr-defined]
    return thing


def _mark(kind: str, **settings: Any) -> Marker:
    return lambda thing: _leave(thing, kind, **settings)


def marks_on(thing: object, kind: str) -> list[Settings]:
    return [settings for found, settings in getattr(thing, "__dict__", {}).get("_marks", ()) if found == kind]


# On the reference


def problem(title: Text, *, url: str = "", **identity: Any) -> Marker:
    """Marks the reference: a `solution()`, or a subclass of `Game`. The file's name is the problem's short name.

    `identity` holds fields of `Problem`, such as `checked_against` and `tolerance`; and `room`, the most values that a
    drawn case may hold, where accepted solutions are too slow at the stated limits.
    """
    return _mark("problem", title=title, url=url, **identity)


def programmers(lesson: int, title: Text, *, level: int, **identity: Any) -> Marker:
    url = f"https://school.programmers.co.kr/learn/courses/30/lessons/{lesson}"
    usual = {"name": str(lesson), "slug": str(lesson), "site": "programmers"}
    identity["budgets"] = _by_language(*[Budget(10)] * 3)
    return problem(title, url=url, level=level, **usual | identity)


def codetree(
    slug: str, title: Text, *, limits: tuple[float, float, int], commands: bool = False, **identity: Any
) -> Marker:
    """`limits` are Python's seconds, C++'s seconds, and the megabytes. `commands` marks a data-structure problem."""
    python, native, memory = limits
    # No source gives Java's today. This is the rule that the judge's earlier records follow.
    managed = Budget(max(2 * native + 1, python), 2 * memory + 16)
    identity["budgets"] = _by_language(Budget(python, memory), Budget(native, memory), managed)
    if commands:  # right solutions build full-size tables as they start, so each case is dear
        identity["fewest_drawn"] = 200
    url = f"https://www.codetree.ai/training-field/frequent-problems/problems/{slug}"
    return problem(title, url=url, slug=slug, site="codetree", **identity)


def _by_language(python: Budget, native: Budget, managed: Budget) -> dict[str, Budget]:
    return {"python": python, "pypy": python, "cpp": native, "c": native, "java": managed, "javascript": managed}


def example(*given: Any, answer: Any) -> Marker:
    """An official example: a call's arguments, or the text on stdin, in which " / " ends a line."""
    return _mark("example", given=given, answer=answer)


@overload
def rule(named: str) -> Marker: ...
@overload
def rule(named: F) -> F: ...
def rule(named: Any) -> Any:
    """A function or method that stands for a sentence of the statement. Its id is its name, or the one given."""
    return _mark("rule", id=named) if isinstance(named, str) else _leave(named, "rule")


# Causes


def mistake(
    rule: object,
    replaces: Callable[..., Any] | None = None,
    *,
    id: str | None = None,
    people: int = 0,
    accepted: bool = False,
    languages: tuple[str, ...] = (),
) -> Marker:
    """A misreading of `rule`, which is a `@rule` or its id.

    A function takes the place of `replaces`, or else of that `@rule`, and may call what it replaces. With neither,
    it stands for the whole `solution()`, and is given the arguments that it names, and the right `answer`. A mistake
    that needs several methods of a `Game` is a subclass.
    """
    return _mark("mistake", rule=rule, replaces=replaces, id=id, people=people, accepted=accepted, languages=languages)


def situation(rule: str, holds: Callable[..., object] | None = None, *, ko: str, en: str) -> Situation:
    """Its id is the name that it is given, and its words complete "fails when ...".

    `holds` is asked after the play, with what it names: the input's values, and `answer` or the `game`. Without it,
    the view notes when it arises.
    """
    return Situation(rule, Text(ko, en), holds)


# Inputs. Each is given the values of the input that it names, or all of them as `case`.


def limit(holds: F) -> F:
    """A limit that the shapes cannot say. Beside a `solution()` it may also name `answer`."""
    return _leave(holds, "limit")


def grey_zone(holds: F) -> F:
    """Inputs on which the statement is silent. Nobody is judged on them. A `Game` has a method for this."""
    return _leave(holds, "grey_zone")


def checker(accepts: F) -> F:
    """Where several answers are right: whether `returned` is one. It may also name the reference's `answer`."""
    return _leave(accepts, "checker")


def generator(generate: F) -> F:
    """Makes a case from a `Draw`, in place of the shapes' own draws. Several take turns."""
    return _leave(generate, "generator")


def edges(build: F) -> F:
    """Yields built cases at the limits."""
    return _leave(build, "edges")


def worst(most: int, *, judged: int | None = None) -> Marker:
    """Builds a case of any size `n` up to `most` that makes some programs slow or big. Its words may hold `{n:,}`.

    Where accepted solutions do not survive the largest, `judged` is the size up to which a verdict is given.
    """
    return _mark("worst", most=most, judged=judged or most)


def moves(simpler: F) -> F:
    """Yields simpler cases that the shapes would not think of."""
    return _leave(simpler, "moves")


def measure(count: F) -> F:
    """A number that makes a case hard to trace, beyond the `Int`s that have a `Text`."""
    return _leave(count, "measure")


def untidiness(count: F) -> F:
    """What shrinking should lower before it lowers the values."""
    return _leave(count, "untidiness")


def turns(count: F) -> F:
    """How many turns a case has, where no number says so. It needs a `@cut`."""
    return _leave(count, "turns")


def cut(shorten: F) -> F:
    """Given the case and a number: the same game, stopped after that many turns."""
    return _leave(shorten, "cut")
