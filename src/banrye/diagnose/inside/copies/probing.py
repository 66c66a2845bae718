"""Where a C, C++, Java or JavaScript copy calls its probe: at each branch, and after each write to what is watched."""

from collections.abc import Iterator

from banrye.diagnose.inside.copies.base import Branch
from banrye.diagnose.inside.edits.code import Code, Place, is_written
from banrye.languages import grammar as g
from banrye.languages.splices import Wrapping
from banrye.languages.syntax import Node
from banrye.languages.toolkit import Probed, Variable, is_number

MOST_BRANCHES, MOST_WATCHED = 1 << 14, 256
_PURE_CALLS = ("abs", "size", "length", "min", "max", "get", "charAt")
_READING_CALLS = (*_PURE_CALLS, "empty", "isEmpty", "front", "top", "back", "peek", "contains", "count", "find")


class Probing:
    def __init__(self, code: Code, toolkit: Probed) -> None:
        self.code, self.toolkit = code, toolkit
        self.places = [place for place in code.places if not place.is_broken and not toolkit.is_fixed(place.node)]
        self._live = {place.node for place in self.places}
        self.branches: list[Branch] = []
        self._numbers = {each: number for number, each in enumerate(list(self._state())[:MOST_WATCHED])}
        self.watched = list(map(_label, self._numbers))

    def can_wrap(self, place: Place) -> bool:
        node = place.node
        is_body = bool(place.parent and node in g.bodies(place.parent.node) and place.parent.node in self._live)
        return (place.in_block or is_body) and node.kind not in g.DECLARATIONS

    def _hit(self, branch: Branch) -> str:
        self.branches.append(branch)
        return self.toolkit.hit(min(len(self.branches), MOST_BRANCHES) - 1)

    # Branches

    def add_outer(self, wrapping: Wrapping, watch: bool) -> None:
        """What runs whichever variant of a statement is picked."""
        self.branches.clear()
        for place in self.places:
            for body in g.bodies(place.node):
                if body.kind not in g.BLOCKS and body in self._live:
                    wrapping.wrap(body, f"{{ {self._hit(Branch(place.line, (body.line,)))}; ", " }")
        for block in self.code.tree.walk():
            if (self.toolkit.is_block(block) or block.kind in g.CASES) and not self.toolkit.is_fixed(block):
                self._stretches(wrapping, block)
        for place in self.places if watch else ():
            self._notes(wrapping, place)

    def _stretches(self, wrapping: Wrapping, block: Node) -> None:
        """A statement that can jump away ends a stretch, so what follows it is a branch of its own."""
        owner = block.parent.parent if block.parent and block.parent.kind == "else_clause" else block.parent
        if owner and owner.kind == "switch_statement":
            return
        statements = [
            each for each in self.code.statements_in(block) if each.kind not in ("switch_label", "hash_bang_line")
        ]
        if statements[:1] and statements[0].kind == "explicit_constructor_invocation":
            del statements[0]
        line, stretch = owner.line if owner and owner.kind in (*g.IFS, *g.LOOPS) else 0, []
        for statement in statements:
            stretch.append(statement)
            if statement is statements[-1] or (statement in self._live and _may_leave(statement)):
                body = tuple(each.line for each in stretch if each in self.code.place_of)
                if not stretch[0].kind.startswith("preproc"):
                    wrapping.insert(stretch[0].start, f"{self._hit(Branch(line or stretch[0].line, body))}; ")
                line, stretch = 0, []

    def add_inner(self, wrapping: Wrapping) -> None:
        """Both ends of each simple test. Two equal sides of `<` count too: a broken tie runs no line of its own."""
        for place in self.places:
            tests = [
                g.condition(node)
                for node in (place.node, *place.nodes)
                if node.kind in (*g.IFS, *g.LOOPS, *g.TERNARIES)
            ]
            if self.toolkit.typed:
                tests += [node for node in place.nodes if g.is_logic(node) or g.sign(node) in g.ORDERINGS]
            simple = {
                each: None for test in filter(None, tests if place.nodes else ()) for each in g.simple_tests(test)
            }
            for node in simple:
                if node.kind in ("true", "instanceof_expression", *g.INTEGERS, *g.DECLARATIONS):
                    continue
                yes, no = self._hit(Branch(node.line, ())), self._hit(Branch(node.line, ()))
                tie = ""
                if g.sign(node) in g.ORDERINGS and all(map(self._is_plain_number, node.parts)):
                    left, right = node.parts
                    tie = f"({left.text}) == ({right.text}) && !{self._hit(Branch(node.line, (), is_tie=True))} || "
                wrapping.wrap(node, f"({tie}(", f") ? {yes} : !{no})")

    def _is_plain_number(self, node: Node) -> bool:
        calls = (g.callee(each).text for each in node.find(*g.CALLS))
        return self.code.is_number(node) and not any(node.find(*g.WRITES)) and all(map(_PURE_CALLS.__contains__, calls))

    # Values

    def _state(self) -> Iterator[Variable]:
        """The game lives in the globals, or in a function that is called from one place. Other locals are scratch."""
        code = self.code
        calls = [g.callee(call).text for call in code.tree.find(*g.CALLS)]
        main = code.functions.get("main") or code.functions.get("solution")
        for variable in code.variables:
            place = next((code.place_of[each] for each in variable.node.ancestors() if each in code.place_of), None)
            if not place or place.node.kind not in g.DECLARATIONS or place.node not in self._live:
                continue
            if g.function_around(variable.node) is not place.function:  # it is a lambda's own
                continue
            if variable.is_field and not (main and main.parent is variable.scope):
                continue
            is_once = not place.function or calls.count(g.function_name(place.function)) <= 1
            never_changes = variable.is_constant and is_number(variable.type)
            if is_once and not (place.parent or never_changes) and self.toolkit.can_hold(variable):
                yield variable

    def _notes(self, wrapping: Wrapping, place: Place) -> None:
        code, toolkit, node = self.code, self.toolkit, place.node
        if node.kind not in ("expression_statement", *g.DECLARATIONS):
            return
        written = list(_written(place))
        named = [code.declared.get(each) for each in place.nodes if each in code.declared]
        named += [code.variable(g.root(each)) for each in written]
        notes = [(self._numbers[each], place.line, each.name) for each in dict.fromkeys(named) if each in self._numbers]
        if not (place.in_block or self.can_wrap(place)):
            if not place.function and not any(each and each.is_field for each in named):
                wrapping.insert(node.end, "".join(toolkit.note_outside(*note) for note in notes))
            return
        text = "".join(toolkit.note(*note) for note in notes)
        if any(self._may_be_shared(each) for each in written):
            text += toolkit.look(place.line)
        if text and place.in_block:
            wrapping.insert(node.end, f"; {text}")
        elif text:
            wrapping.wrap(node, "{ ", f"; {text} }}")

    def _may_be_shared(self, target: Node) -> bool:
        """Whether a write to it may change a watched variable by another name."""
        variable = self.code.variable(g.root(target))
        if not variable:
            return True
        if variable in self._numbers:
            return target.kind in g.MEMBERS and self.code.language != "cpp"
        is_whole = target.kind == "identifier" and is_written(target) and self.code.language != "cpp"
        return variable.is_field or (variable.is_alias and not is_whole)


def _written(place: Place) -> Iterator[Node]:
    """What it stores into, calls a method of, or hands to a library function that may change it."""
    for node in place.nodes:
        if node.kind in (*g.LOOKUPS, "identifier", "pointer_expression") and is_written(node):
            yield node
        elif node.kind in g.CALLS and (name := g.callee(node).text) not in _READING_CALLS:
            if name in ("fill", "sort", "memset", "memcpy", "arraycopy", "reverse", "swap", "assign"):
                yield from (each for each in g.arguments(node) if place.code.variable(g.root(each)))
            if (owner := g.receiver(node)) and place.code.variable(g.root(owner)):
                yield owner


def _may_leave(statement: Node) -> bool:
    return statement.kind in (*g.IFS, *g.LOOPS) and any(
        statement.find(*g.JUMPS) if statement.kind in g.IFS else statement.find("return_statement")
    )


def _label(variable: Variable) -> str:
    function = g.function_around(variable.node)
    return f"{g.function_name(function)}.{variable.name}" if function else variable.name
