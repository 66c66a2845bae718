"""What the runner reads off a Python solution's syntax tree."""

import ast

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def endless_loop(tree: ast.Module, lines: list[int]) -> int:
    """The innermost loop that holds all the lines which a stuck function kept running."""
    first, last = min(lines), max(lines)
    around = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.While | ast.For | ast.FunctionDef) and node.lineno <= first <= last <= _end(node)
    ]
    innermost = max(around, key=lambda node: node.lineno, default=None)
    return innermost.lineno if isinstance(innermost, ast.While | ast.For) else first


def required_modules(tree: ast.Module) -> set[str]:
    """The packages imported at the top level, outside any `try` or `if`."""
    names = [alias.name for node in tree.body if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in tree.body if isinstance(node, ast.ImportFrom) and node.module and not node.level]
    return {name.partition(".")[0] for name in names}


def defines(tree: ast.Module, function: str) -> bool:
    named = (node.name for node in ast.walk(tree) if isinstance(node, _DEFINITIONS))
    return function in named or function in _names(tree, ast.Store)


def without_trial_calls(code: str, tree: ast.Module, function: str) -> str:
    """Blank the top-level statements that try the function out or read input. Line numbers stay.

    Left in, a sample call that hangs, fails an `assert` or fills a global would be blamed on every case.
    """
    entries = {function, "Solution"}
    needed = _reachable(tree, entries)
    tainted = {"input", "stdin", "exit"}
    lines = code.split("\n")
    for node in tree.body:
        if isinstance(node, _DEFINITIONS):
            if _names(node, ast.Load) & (tainted | entries):
                tainted |= {node.name} - needed
        elif _is_trial(node, entries, tainted) and _has_own_lines(node, tree):
            tainted |= _names(node, ast.Store)
            lines[node.lineno - 1 : _end(node)] = [""] * (_end(node) - node.lineno + 1)
    return "\n".join(lines)


def _reachable(tree: ast.Module, roots: set[str]) -> set[str]:
    """The names that the roots use, directly or through other top-level names."""
    uses: dict[str, set[str]] = {}
    for node in tree.body:
        for name in {node.name} if isinstance(node, _DEFINITIONS) else _names(node, ast.Store):
            uses.setdefault(name, _names(node, ast.Load))
    found = set(roots)
    while more := {name for user in found for name in uses.get(user, ())} - found:
        found |= more
    return found


def _is_trial(statement: ast.stmt, entries: set[str], tainted: set[str]) -> bool:
    inner = list(ast.walk(statement))
    defined = _names(statement, ast.Store) | {node.name for node in inner if isinstance(node, _DEFINITIONS)}
    if defined & entries:  # as in `solution = cache(solution)`
        return False
    called = (node.func for node in inner if isinstance(node, ast.Call))
    calls_it = any(getattr(each, "id", getattr(each, "attr", "")) in entries for each in called)
    return calls_it or bool(_names(statement, ast.Load) & tainted)


def _has_own_lines(statement: ast.stmt, tree: ast.Module) -> bool:
    others = (other for other in tree.body if other is not statement)
    return all(_end(other) < statement.lineno or other.lineno > _end(statement) for other in others)


def _names(root: ast.AST, context: type[ast.expr_context]) -> set[str]:
    nodes = (node for node in ast.walk(root) if isinstance(node, ast.Name | ast.Attribute))
    return {node.id if isinstance(node, ast.Name) else node.attr for node in nodes if isinstance(node.ctx, context)}


def _end(node: ast.stmt) -> int:
    return node.end_lineno or node.lineno
