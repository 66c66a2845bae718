"""What the five grammars call the things that they have in common, and how to take those apart."""

from collections.abc import Iterator

from banrye.languages.syntax import Node

BLOCKS = ("block", "compound_statement", "statement_block", "constructor_body")
CASES = ("case_statement", "switch_block_statement_group", "switch_case", "switch_default")
METHODS = ("method_declaration", "constructor_declaration", "method_definition")
NAMED_FUNCTIONS = ("function_definition", "function_declaration", "generator_function_declaration", *METHODS)
LAMBDAS = ("lambda", "lambda_expression", "arrow_function", "function_expression")
FUNCTIONS = (*NAMED_FUNCTIONS, *LAMBDAS)
IFS = ("if_statement", "elif_clause")
EACH_LOOPS = ("for_range_loop", "enhanced_for_statement", "for_in_statement")
LOOPS = ("for_statement", "while_statement", "do_statement", *EACH_LOOPS)
JUMPS = ("break_statement", "continue_statement", "return_statement")
DECLARATIONS = (
    "declaration",
    "local_variable_declaration",
    "field_declaration",
    "lexical_declaration",
    "variable_declaration",
)
DECLARATORS = ("init_declarator", "variable_declarator")
STATEMENTS = (*IFS, *LOOPS, *JUMPS, *DECLARATIONS, "expression_statement")
BINARIES = ("binary_expression", "binary_operator", "boolean_operator", "comparison_operator")
UNARIES = ("unary_expression", "unary_operator", "not_operator")
ASSIGNMENTS = ("assignment_expression", "augmented_assignment_expression", "assignment", "augmented_assignment")
WRITES = (*ASSIGNMENTS, "update_expression")
TERNARIES = ("conditional_expression", "ternary_expression")
INDEXES = ("subscript_expression", "array_access", "subscript")
MEMBERS = ("field_expression", "field_access", "member_expression", "attribute")
LOOKUPS = (*INDEXES, *MEMBERS)
CALLS = ("call_expression", "method_invocation", "call")
CREATIONS = ("new_expression", "object_creation_expression", "array_creation_expression")
ARGUMENTS = ("argument_list", "arguments")
PARAMETERS = ("parameters", "parameter_list", "formal_parameters")
LISTS = ("initializer_list", "array_initializer", "array", "list", "tuple", "expression_list")
PATTERNS = ("pattern_list", "tuple_pattern", "list_pattern", "array_pattern", "structured_binding_declarator")
INTEGERS = ("number_literal", "decimal_integer_literal", "number", "integer")
BRACKETS = ("parenthesized_expression", "condition_clause", "subscript_argument_list")
STRINGS = ("string", "string_literal", "raw_string_literal", "template_string")
LITERALS = (*STRINGS, "char_literal", "character_literal", "regex")

AND, OR = ("&&", "and"), ("||", "or")
ORDERINGS = ("<", "<=", ">", ">=")
COMPARISONS = (*ORDERINGS, "==", "!=", "===", "!==")
ARITHMETIC = ("+", "-", "*", "/", "//", "%")


def bare(node: Node) -> Node:
    """Without the brackets around it."""
    while node.kind in BRACKETS and len(node.parts) == 1:
        node = node.parts[0]
    return node


def signs(node: Node) -> list[Node]:
    """An expression's operators. Only Python's `a < b < c` has several."""
    return [child for child in node.children if not child.named]


def sign(node: Node) -> str:
    has_one = node.kind in BINARIES or node.kind in UNARIES or node.kind in WRITES
    return next((child.kind for child in node.children if not child.named), "") if has_one else ""


def is_logic(node: Node) -> bool:
    return sign(node) in (*AND, *OR)


def operands(node: Node) -> list[Node]:
    """All of a chain such as `a && b && c`."""
    found: list[Node] = []
    joint = sign(node)
    while sign(node) == joint and len(node.parts) == 2:
        node, right = node.parts
        found.append(right)
    return [node, *found[::-1]]


def simple_tests(test: Node) -> Iterator[Node]:
    """What a condition's `and`, `or` and `not` join."""
    waiting = [test]
    while waiting:
        node = bare(waiting.pop())
        if is_logic(node) or sign(node) in ("!", "not"):
            waiting += node.parts[::-1]
        else:
            yield node


def condition(node: Node) -> Node | None:
    found = node.child("condition")
    return bare(found) if found and found.kind != "empty_statement" else None


def names_in(node: Node) -> set[str]:
    return {each.text for each in node.find("identifier")}


def root(node: Node) -> Node:
    """The `board` of `board[r][c].guns`."""
    while (node := bare(node)).kind in (*LOOKUPS, "pointer_expression") and node.parts:
        node = node.parts[0]
    return node


def key(lookup: Node) -> Node:
    """Its index, or its field's name."""
    return bare(lookup.parts[-1])


def callee(call: Node) -> Node:
    """The last name before its arguments."""
    node = call.child("name", "function") or call
    while node.kind in (*MEMBERS, "qualified_identifier", "template_function"):
        node = node.child("name") or node.parts[-1]
    return node


def receiver(call: Node) -> Node | None:
    function = call.child("function")
    return function.parts[0] if function and function.kind in MEMBERS else call.child("object")


def arguments(call: Node) -> list[Node]:
    listed = call.child("arguments")
    return listed.parts if listed and listed.kind in ARGUMENTS else []


def function_name(function: Node) -> str:
    """Of a lambda, that of the variable which holds it."""
    node = function.parent if function.kind in LAMBDAS and function.parent else function
    while inner := node.child("name", "declarator", "left", "property") or (
        node.kind == "reference_declarator" and node.parts[-1]
    ):
        node = inner
    return node.text if node.kind.endswith(("identifier", "operator_name")) else ""


def is_function(node: Node) -> bool:
    """In C and C++, `FOR(i, n) { ... }` only looks like one."""
    if node.kind == "function_definition" and node.child("declarator") and node.parent:
        return node.parent.kind != "compound_statement" and not node.parent.kind.endswith("_statement")
    return node.named and node.kind in FUNCTIONS


def function_around(node: Node) -> Node | None:
    return next(filter(is_function, node.ancestors()), None)


def bodies(statement: Node) -> list[Node]:
    """What an `if` or a loop runs, with braces or without."""
    found = [child for child in statement.children if child.field in ("body", "consequence", "alternative")]
    return [body.parts[-1] if body.kind == "else_clause" else body for body in found]
