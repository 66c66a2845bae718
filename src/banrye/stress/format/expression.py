"""The arithmetic in bounds, lengths and conditions. It is parsed here, so a format file can never run code."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from banrye.author.shapes.bounds import Formula, Scope
from banrye.core.text import Text
from banrye.stress.format.tokens import Tokens

Known = Mapping[str, str]  # each name that may be used, with its key in a scope
Term = Callable[[Scope], Any]
MOST_BITS = 1024
DEEPEST = 30


def _power(base: int, exponent: int) -> int:
    if exponent < 0 or (abs(base).bit_length() - 1) * exponent > MOST_BITS:
        raise OverflowError("the power is out of range")
    return int(base**exponent)


def _count(values: Any, wanted: Any) -> int:
    """In a list, a string or a whole grid."""
    if values and isinstance(values, list | tuple) and not isinstance(values[0], int):
        return sum(row.count(wanted) for row in values)
    return int(values.count(wanted))


_ARITHMETIC: tuple[dict[str, Callable[[int, int], int]], ...] = (
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": operator.floordiv, "%": operator.mod},
)
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
FUNCTIONS: dict[str, Callable[..., Any]] = {"min": min, "max": max, "sum": sum, "abs": abs, "len": len, "count": _count}


def parse_formula(tokens: Tokens, known: Known, number: bool = True) -> Formula:
    first, parser = tokens.at, _Parser(tokens, known)
    term, spot = parser.either(), tokens.since(first)

    def value(scope: Scope) -> Any:
        try:
            found = term(scope)
        except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
            why = f"{type(error).__name__}: {error}"
            spot.fail(Text(ko=f"계산할 수 없습니다 ({why}).", en=f"This cannot be worked out ({why})."))
        if number and (type(found) is not int or found.bit_length() > MOST_BITS):
            spot.fail(
                Text(
                    ko="값이 정수 하나(300자리 이하)여야 합니다.", en="This must be one integer, of 300 digits at most."
                )
            )
        return found

    if parser.names:
        return Formula(value, frozenset(parser.names), known.get(spot.text))
    constant = value({})
    return Formula(lambda _: constant)


def _applied(function: Callable[[int, int], int], left: Term, right: Term) -> Term:
    return lambda scope: function(operator.index(left(scope)), operator.index(right(scope)))


def _indexed(values: Term, index: Term) -> Term:
    return lambda scope: values(scope)[index(scope)]


class _Parser:
    """One method for each level of precedence, loosest first."""

    def __init__(self, tokens: Tokens, known: Known) -> None:
        self.tokens = tokens
        self.known = known
        self.names: set[str] = set()
        self.depth = 0

    def either(self) -> Term:
        parts = self.several(self.both, "or")
        return parts[0] if len(parts) == 1 else lambda scope: any(part(scope) for part in parts)

    def both(self) -> Term:
        parts = self.several(self.comparison, "and")
        return parts[0] if len(parts) == 1 else lambda scope: all(part(scope) for part in parts)

    def comparison(self) -> Term:
        if self.tokens.skip("not"):
            denied = self.comparison()
            return lambda scope: not denied(scope)
        sides, tests = [self.arithmetic()], []
        while self.tokens.peek() in _COMPARISONS:
            tests.append(_COMPARISONS[self.tokens.take()])
            sides.append(self.arithmetic())
        steps = list(zip(tests, sides, sides[1:]))
        return (lambda scope: all(test(one(scope), other(scope)) for test, one, other in steps)) if steps else sides[0]

    def arithmetic(self, level: int = 0) -> Term:
        if level == len(_ARITHMETIC):
            return self.power()
        term = self.arithmetic(level + 1)
        while self.tokens.peek() in _ARITHMETIC[level]:
            term = _applied(_ARITHMETIC[level][self.tokens.take()], term, self.arithmetic(level + 1))
        return term

    def power(self) -> Term:
        if self.tokens.skip("-"):
            return _applied(operator.sub, lambda _: 0, self.power())
        base = self.atom()
        while self.tokens.skip("["):
            base = _indexed(base, self.enclosed("]")[0])
        return _applied(_power, base, self.power()) if self.tokens.skip("^") else base

    def atom(self) -> Term:
        tokens, word = self.tokens, self.tokens.peek()
        if tokens.skip("("):
            return self.enclosed(")")[0]
        if word in FUNCTIONS and tokens.peek(1) == "(":
            tokens.at += 2
            function, arguments = FUNCTIONS[word], self.enclosed(")", many=True)
            return lambda scope: function(*[argument(scope) for argument in arguments])
        if word in self.known:
            self.names.add(key := self.known[tokens.take()])
            return operator.itemgetter(key)
        constant = self.constant(word)
        tokens.take()
        return lambda _: constant

    def constant(self, word: str) -> int | str:
        digits, _, zeros = word.replace("_", "").partition("e")
        if digits.isdecimal() and (zeros.isdecimal() or "e" not in word) and len(zeros) <= 3:
            return int(digits + "0" * int(zeros or 0))
        if word.isidentifier():
            self.tokens.fail(Text(ko=f"앞에서 정의하지 않은 이름입니다: {word}", en=f"{word} is not defined above."))
        if len(word) < 2 or word[0] not in "\"'":
            self.tokens.fail(
                Text(ko="여기에 수나 이름이 와야 합니다 (예: 2*n).", en="Expected a number or a name, as in 2*n.")
            )
        return word[1:-1]

    def enclosed(self, closing: str, many: bool = False) -> list[Term]:
        self.depth += 1
        if self.depth > DEEPEST:
            self.tokens.fail(Text(ko="괄호가 너무 깊습니다.", en="The brackets are nested too deeply."))
        parts = self.several(self.either, ",") if many else [self.either()]
        self.tokens.expect(closing)
        self.depth -= 1
        return parts

    def several(self, part: Callable[[], Term], between: str) -> list[Term]:
        parts = [part()]
        while self.tokens.skip(between):
            parts.append(part())
        return parts
