"""Lets a sample find the program on any line.

CPython lets another thread run only after a call or a loop's turn, so the time of `x in items` would be charged to
whatever line ends the loop. Here every statement and condition ends in a call that does nothing.
"""

from __future__ import annotations

import ast
import builtins
import operator
import sys

CHECKPOINT = "banrye_checkpoint"


def added_to(source: str) -> ast.Module:
    tree = ast.parse(source)
    if sys.implementation.name == "pypy":
        __import__("pypyjit").set_param("off")  # its interpreter stops anywhere, and its compiled loops do not
        return tree
    vars(builtins)[CHECKPOINT] = operator.truth
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.If, ast.While)):
            node.test = checkpoint(node.test, node.test)
        for field in ("body", "orelse"):
            if isinstance(block := getattr(node, field, None), list):
                block[:] = [each for statement in block for each in followed(statement)]
    return ast.fix_missing_locations(tree)


def followed(statement: ast.stmt) -> list[ast.stmt]:
    if not isinstance(statement, (ast.Assign, ast.AugAssign, ast.Delete)):
        return [statement]
    return [statement, ast.copy_location(ast.Expr(checkpoint(ast.Constant(0), statement)), statement)]


def checkpoint(value: ast.expr, place: ast.expr | ast.stmt) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(CHECKPOINT, ast.Load()), [value], []), place)
