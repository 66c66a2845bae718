"""Mends for Java. Types are guessed from declarations, and a wrong guess costs only a copy that does not build."""

import re
from collections.abc import Iterator

from banrye.core.findings import Finding
from banrye.diagnose.pitfalls.editing import Edit, as_call, edited, line_at, operands, reach
from banrye.languages.scanning import code_only, top_level

_GIVES_OBJECT = re.compile(
    r"(get|getOrDefault|getKey|getValue|(peek|poll|get|remove)(First|Last)|peek|poll|pop|remove|element|first|last"
    r"|next|nextLine|nextToken|readLine|substring|toString|valueOf|trim|to(Lower|Upper)Case)\(\s*\)"
)
_TAKES_LONG = re.compile(r"(\b(if|while|for|return|Math\.(max|min|abs)|print\w*|String\.valueOf)|[^\w\s>])\s*$")
_TARGET = re.compile(r"([\w$]+)\s*(?:\[\s*\])*\s*[-+*/%]?=(?!=)")
_METHOD = re.compile(r"\b(?!new\b|else\b)([\w$]+(?:\s*\[\s*\]|>)*)\s+[\w$]+\s*\([^()]*\)\s*(?:throws[\w\s,.]+)?\{")


def declared(code: str, types: str) -> set[str]:
    """The variables, arrays and parameters of these types."""
    names = set()
    for head in re.finditer(rf"\b(?:{types})\b[\s\[\]]*(?=[\w$])", code):
        listed = top_level(code[head.end() : reach(code, head.end(), 1, "[^;{]")])
        names.update(re.findall(r"(?:^|,)\s*([\w$]+)(?=\s*(?:[=,:\[]|$))", listed))
    return names


def compare_by_value(text: str, _: Finding) -> str:
    code, edits = code_only(text), []
    objects = declared(code, "String|Integer|Long|Double") - declared(code, "int|long|char|double|boolean")

    def is_object(start: int, end: int) -> bool:
        last = re.sub(r"\[\s*\]", "", top_level(code[start:end])).rpartition(".")[2].strip()
        return last in objects or bool(_GIVES_OBJECT.fullmatch(last)) or (not last and '"' in text[start:end])

    for operator in re.finditer("[=!]=", code):
        start, end = operands(code, operator, "+", "+")
        if is_object(start, operator.start()) and is_object(operator.end(), end):
            edits += as_call(code, operator, (start, end), "!" * (operator[0] == "!=") + "BanryeMend.same")
    return edited(text, edits)


def widen(text: str, finding: Finding) -> str:
    """Sums and products in 64 bits, wherever the code around them can take a `long`."""
    test, actual = finding.trial.test, finding.trial.actual
    if len(test.input) < 1000 and not re.search(r"\d{5}", f"{test.input} {test.answer} {actual}"):
        return text
    code = code_only(text)
    longs = declared(code, "long|double") - declared(code, "int")
    plain = list(re.finditer(r"(?<![(,])(?<![(,] )\bint(?=\s+([\w$]+)\s*(?:=|;))", code))
    plain = [each for each in plain if code[reach(code, each.end(), 1, "[^;,]") :].startswith(";")]
    widened = {each[1] for each in plain} - declared(edited(code, (Edit(*each.span(), "") for each in plain)), "int")
    while pinned := {
        name
        for name in widened
        if not all(takes_long(code, use.start(), longs | widened) for use in re.finditer(rf"\b{name}\b", code))
    }:
        widened -= pinned
    edits = [*arithmetic(code, longs | widened), *stores(code, widened)]
    if not edits:
        return text
    edits += [Edit(*each.span(), "long") for each in plain if each[1] in widened]
    for result in re.finditer(r"\breturn\b([^;{]+);", code):
        if _METHOD.findall(code, 0, result.start())[-1:] == ["int"]:
            edits += [Edit(result.start(1), result.start(1), " (int) ("), Edit(result.end(1), result.end(1), ")")]
    return edited(text, edits)


def target(code: str, position: int) -> str | None:
    """The variable that takes the value at `position`. "" where an `int` is a must, and None where none takes it."""
    while code[(start := reach(code, position, -1, "[^;{}]")) - 1] in "([":
        if code[start - 1] == "[" or not _TAKES_LONG.search(code, max(0, start - 40), start - 1):
            return ""
        if assigned := _TARGET.findall(top_level(code[start:position])):
            return str(assigned[-1])
        position = start - 1
    if re.search(r"[\]=,]\s*\{$", code[max(0, start - 40) : start]):  # an array's items
        return ""
    return next(reversed(_TARGET.findall(top_level(code[start:position]))), None)


def takes_long(code: str, position: int, longs: set[str]) -> bool:
    return (name := target(code, position)) is None or name in longs


def arithmetic(code: str, longs: set[str]) -> Iterator[Edit]:
    for operator in re.finditer(r"(?<![.+])[*+](?![=+])", code):
        if operator[0] == "*" and takes_long(code, operator.start(), longs):
            yield from as_call(code, operator, operands(code, operator, "*/%", ""), "BanryeMend.times")
        elif operator[0] == "+" and target(code, operator.start()) in longs:  # elsewhere it may join strings
            yield from as_call(code, operator, operands(code, operator, r"*/%+\-", "*/%"), "BanryeMend.plus")


def stores(code: str, widened: set[str]) -> Iterator[Edit]:
    """A running total tells when it leaves 32 bits."""
    for store in re.finditer(r"(?<![.\w$])([\w$]+)\s*[-+*]=[^;{]*(?=;)", code):
        if store[1] in widened and store[0].count("(") == store[0].count(")"):
            yield Edit(store.start(), store.start(), f"BanryeMend.wide({line_at(code, store.start())}, ")
            yield Edit(store.end(), store.end(), ")")
