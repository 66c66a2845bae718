"""Edits within one statement: another name, number or operator."""

import ast
import itertools
from collections.abc import Iterator
from functools import cache

from banrye.diagnose.inside.edits.outline import Odds, Outline, Place, names_in, pairs_in

SIGNS: dict[type[ast.AST], str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
}
SIGNS |= {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
# The likeliest stand-in comes first.
OTHER_SIGNS = {"<": "<= > != == >=", "<=": "< == >= >", ">": ">= < != == <=", ">=": "> == <= <"}
OTHER_SIGNS |= {"==": "<= >= != < >", "!=": "> < == >= <="}
OTHER_SIGNS |= {"+": "- *", "-": "+", "*": "+", "/": "//", "//": "% /", "%": "//"}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "pop": "popleft", "popleft": "pop"}
OPPOSITES |= {"append": "appendleft", "appendleft": "append", "extend": "append"}
NEAR = 8  # lines
HUGE = "10**9"


def expression_edits(place: Place) -> Iterator[Odds]:
    outline, statement = place.outline, place.node
    nodes = [node for part in place.parts for node in ast.walk(part)]
    if any(isinstance(node, ast.JoinedStr) for node in nodes):  # positions inside an f-string vary with the Python
        return
    yield from _names(place, nodes)
    yield from _assignment(outline, statement)
    for node in nodes:
        yield from _operators(outline, node)
        yield from _constants(outline, node, statement)
        yield from _order(outline, node)
        yield from _calls(outline, node)
    for odds, node in _quantities(statement, nodes):
        if isinstance(node, ast.Name | ast.Subscript | ast.BinOp | ast.Call | ast.Attribute):
            yield from ((odds, outline.replace((node, f"{outline.text(node)} {sign} 1"))) for sign in "+-")
    if isinstance(statement, ast.If | ast.While):
        yield 0.2, outline.replace((statement.test, negated(statement.test, outline.text(statement.test))))


def negated(node: ast.expr, text: str) -> str:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return text.removeprefix("not").strip()
    return f"not ({text})" if isinstance(node, ast.BoolOp | ast.Compare | ast.IfExp) else f"not {text}"


@cache
def _resemblance(one: str, other: str) -> float:
    """A slip of the finger changes a letter or drops a prefix: `nx` for `ny`, `x` for `nx`."""
    if one in other or other in one or (len(one) == len(other) and sum(map(str.__ne__, one, other)) == 1):
        return 1.0
    return 0.6 if one[-1] == other[-1] or set(one.split("_")) & set(other.split("_")) else 0.25


def _names(place: Place, nodes: list[ast.AST]) -> Iterator[Odds]:
    outline = place.outline
    around = [other for other in place.scope.places if abs(other.first - place.first) <= NEAR]
    near = {name for other in around for name in other.names}
    inner = [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]
    visible = list(dict.fromkeys(place.visible + inner))
    used = [node for node in nodes if isinstance(node, ast.Name) and node.id in visible]
    for node, other in itertools.product(used, visible):
        if other != node.id and bool(outline.depths[other]) == bool(outline.depths[node.id]):
            odds = _resemblance(node.id, other) * (
                0.7 if other in near else 0.25 if other in place.scope.bound else 0.1
            )
            yield odds * (0.3 if isinstance(node.ctx, ast.Store) else 1), outline.replace((node, other))
            if len(same := [each for each in used if each.id == node.id]) > 1:
                yield odds * 0.7, outline.replace(*((each, other) for each in same))
    for pair in pairs_in(*place.parts):
        mentions = sorted((node for node in used if node.id in pair), key=lambda node: (node.lineno, node.col_offset))
        groups = [mentions, *([mentions[i : i + 2] for i in range(0, len(mentions), 2)] if len(mentions) > 2 else [])]
        for stand_in, group in itertools.product([pair[::-1], *place.pairs], filter(None, groups)):
            if stand_in != pair:
                odds = 0.7 if near.issuperset(stand_in) else 0.25
                yield odds, outline.replace(*((node, stand_in[pair.index(node.id)]) for node in group))
    known = set(visible)
    lookups = {outline.text(node) for other in around for node in other.lookups if known.issuperset(names_in(node))}
    for node, text in itertools.product(used, sorted(lookups)):
        if isinstance(node.ctx, ast.Load) and not outline.depths[node.id]:
            yield 0.1, outline.replace((node, text))
    for lookup in nodes:  # `alive[board[r][c]]`, once the cell has been overwritten
        if isinstance(lookup, ast.Subscript) and isinstance(lookup.slice, ast.Subscript):
            plain = (name for name in visible if name in near and not outline.depths[name])
            yield from ((0.3, outline.replace((lookup.slice, name))) for name in plain)


def _assignment(outline: Outline, node: ast.stmt) -> Iterator[Odds]:
    if isinstance(node, ast.Assign) and len(node.targets) == 1 and not isinstance(node.targets[0], ast.Tuple):
        yield 0.5, outline.between(node.targets[0], node.value, "=", "+=")
        yield 0.15, outline.between(node.targets[0], node.value, "=", "-=")
    elif isinstance(node, ast.AugAssign) and (sign := SIGNS.get(type(node.op))):
        yield 0.5, outline.between(node.target, node.value, f"{sign}=", "=")
        yield 0.4, outline.between(node.target, node.value, f"{sign}=", "-=" if sign == "+" else "+=")
        yield 0.2, outline.replace((node.value, "1"))


def _operators(outline: Outline, node: ast.AST) -> Iterator[Odds]:
    joints: list[tuple[ast.expr, ast.AST, ast.expr]] = []
    if isinstance(node, ast.Compare):
        joints = list(zip([node.left, *node.comparators], node.ops, node.comparators))
    elif isinstance(node, ast.BinOp):
        joints = [(node.left, node.op, node.right)]
        yield 0.25, outline.replace((node, outline.text(node.left)))
    elif isinstance(node, ast.UnaryOp) and not isinstance(node.operand, ast.BoolOp | ast.BinOp):
        yield 0.4, outline.replace((node, outline.text(node.operand)))
    elif isinstance(node, ast.BoolOp):
        old, new = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
        yield from ((0.6, outline.between(*operands, old, new)) for operands in itertools.pairwise(node.values))
        for dropped in node.values:
            kept = [(each, outline.text(each)) for each in node.values if each is not dropped]
            texts = [f"({text})" if isinstance(each, ast.BoolOp | ast.IfExp) else text for each, text in kept]
            yield 0.7, outline.replace((node, f" {old} ".join(texts)))
    for left, operator, right in joints:
        sign = SIGNS.get(type(operator), "")
        for rank, other in enumerate(OTHER_SIGNS.get(sign, "").split()):
            yield (
                (0.9 if isinstance(node, ast.Compare) else 0.4) / (1 + rank),
                outline.between(left, right, sign, other),
            )


def _constants(outline: Outline, node: ast.AST, statement: ast.stmt) -> Iterator[Odds]:
    if isinstance(node, ast.Constant) and type(node.value) is bool:
        yield 0.5, outline.replace((node, str(not node.value)))
    elif isinstance(node, ast.Constant) and type(node.value) is int:
        number = node.value
        starts_a_best = isinstance(statement, ast.Assign) and statement.value is node
        yield from ((1.0 if starts_a_best else 0.6, outline.replace((node, str(number + by)))) for by in (1, -1))
        yield from ((0.15, outline.replace((node, str(other)))) for other in {0, 1, -number, number + 2} - {number})
        if number >= 10:
            yield 1.0, outline.replace((node, str(number * 1000)))
    elif isinstance(node, ast.BinOp | ast.Name) and isinstance(statement, ast.Assign) and statement.value is node:
        yield 0.3, outline.replace((node, HUGE))  # an "infinity" that is too small


def _order(outline: Outline, node: ast.AST) -> Iterator[Odds]:
    items = node.elts if isinstance(node, ast.Tuple | ast.List) else node.args if isinstance(node, ast.Call) else []
    if len(items) <= 8:
        for (i, one), (j, other) in itertools.combinations(enumerate(items), 2):
            yield 0.4 / (j - i), outline.replace((one, outline.text(other)), (other, outline.text(one)))
    if isinstance(node, ast.Tuple) and isinstance(node.ctx, ast.Load):  # it may be a key to sort by
        for item in items:
            if isinstance(item, ast.Name | ast.Subscript | ast.BinOp | ast.Attribute):
                text = outline.text(item)
                yield 0.25, outline.replace((item, f"-({text})" if isinstance(item, ast.BinOp) else f"-{text}"))


def _calls(outline: Outline, node: ast.AST) -> Iterator[Odds]:
    if isinstance(node, ast.Call):
        text = outline.text(node.func)
        stem, dot, name = text.rpartition(".")
        if name in OPPOSITES:
            yield 0.4, outline.replace((node.func, stem + dot + OPPOSITES[name]))
        if text == "range":
            yield 0.3, outline.replace((node, f"reversed({outline.text(node)})"))
        if len(node.args) == 1 and text in ("abs", "reversed", "sorted", "set"):
            yield 0.2, outline.replace((node, outline.text(node.args[0])))
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Name) and child.id in outline.functions and not isinstance(node, ast.Call):
            yield 1.0, outline.replace((child, f"{child.id}()"))


def _quantities(statement: ast.stmt, nodes: list[ast.AST]) -> Iterator[tuple[float, ast.expr]]:
    """What may be off by one."""
    if isinstance(statement, ast.Assign | ast.AugAssign | ast.Return) and statement.value:
        yield 0.4, statement.value
    for node in nodes:
        if isinstance(node, ast.Subscript):
            yield 0.3, node.slice
        elif isinstance(node, ast.Compare):
            yield 0.2, node.comparators[-1]
        elif isinstance(node, ast.Call):
            yield from ((0.7 if getattr(node.func, "id", "") == "range" else 0.15, each) for each in node.args)
