"""Limits that may depend on earlier values of the same input."""

from collections.abc import Callable
from typing import Any, NamedTuple

Scope = dict[str, Any]  # the values so far, by name


class Formula(NamedTuple):
    value: Callable[[Scope], Any]
    names: frozenset[str] = frozenset()  # the values that it reads
    variable: str | None = None  # if it is only a name


# A number; an earlier value's name, which for a list means its length; or a function of earlier values, by name.
Bound = int | str | Callable[..., int] | Formula


def parameters(function: Callable[..., Any]) -> tuple[str, ...]:
    return function.__code__.co_varnames[: function.__code__.co_argcount]


def formula(bound: Bound) -> Formula:
    if isinstance(bound, Formula):
        return bound
    if isinstance(bound, int):
        return Formula(lambda _: bound)
    if isinstance(bound, str):
        return Formula(lambda scope: amount(scope[bound]), frozenset([bound]), bound)
    names = parameters(bound)
    return Formula(lambda scope: bound(*[scope[name] for name in names]), frozenset(names))


def amount(value: Any) -> int:
    return value if isinstance(value, int) else len(value)


class Range:
    """Both ends are included. With no `high` it is exactly `low`."""

    def __init__(self, low: Bound, high: Bound | None = None) -> None:
        self.exact = high is None
        self.low, self.high = formula(low), formula(low if high is None else high)
        self.names = self.low.names | self.high.names
        self._fixed = None if self.names else (self.low.value({}), self.high.value({}))

    def __call__(self, scope: Scope) -> tuple[int, int]:
        return self._fixed or (self.low.value(scope), self.high.value(scope))
