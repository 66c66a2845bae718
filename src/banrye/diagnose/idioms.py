"""Known slow ways to write something, named only where the source leaves no doubt what a name holds."""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from banrye.core.signature import Signature
from banrye.core.text import Text
from banrye.diagnose.outline import Outline

HOT = 0.35  # the share of the time below which a line's idiom is not the cause


class Idiom(NamedTuple):
    why: Text  # `{}` is the code that does it
    instead: Text
    pattern: str
    holds: str = ""  # the kind that the pattern's `name` must be
    unless: str = ""  # anywhere in the source


def use(what: str) -> Text:
    return Text(ko=f"대신 쓸 것: {what}", en=f"Use {what}.")


SHIFTS = Text(ko="{}: 실행할 때마다 뒤의 원소를 모두 옮깁니다.", en="{} moves every later item, each time.")
SCANS = Text(
    ko="{}: 실행할 때마다 원소를 처음부터 하나씩 훑습니다.",
    en="The search '{}' goes through the items one by one, each time.",
)
SORTS = Text(ko="{}: 반복할 때마다 전체를 다시 정렬합니다.", en="{} sorts everything again on every round.")
COPIES = Text(ko="{}: 반복할 때마다 전체를 복사합니다.", en="{} makes a whole copy on every round.")
READS = Text(ko="{}: 입력을 읽는 데 시간이 많이 듭니다.", en="Reading with {} takes much of the time.")
FLUSHES = Text(ko="{}: 실행할 때마다 출력을 내보냅니다.", en="{} flushes the output each time.")
UNDO = Text(ko="바뀐 곳만 고치고 되돌리세요.", en="Change only what moves, and undo it afterwards.")
SORT_ONCE = Text(ko="한 번만 정렬하거나 힙을 쓰세요.", en="Sort once, or keep a heap.")
BY_KEY = Text(ko="집합이나 해시 맵에 넣어 두고 찾으세요.", en="Keep them in a set or a hash map.")
HEAD_INDEX = Text(ko="배열은 그대로 두고 인덱스를 옮기세요.", en="Leave the array as it is, and move an index.")
BY_VALUE = Text(
    ko="{}: 벡터를 값으로 받아서 호출할 때마다 복사합니다. 참조(&)로 받고, 고친 것은 되돌리세요.",
    en="{} takes a vector by value, so each call copies it. Take a reference (&), and undo any change to it.",
)
NAME = r"(?<![\w.\]])(?:self\.|this\.)?(?P<name>\w+)(?P<index>(?:\[[^\[\]]*\])*)"
IDIOMS = {
    "python": [
        Idiom(SHIFTS, use("collections.deque"), NAME + r"\.(pop\(\s*0\s*\)|insert\(\s*0\s*,.*\))", "list"),
        Idiom(SCANS, BY_KEY, NAME + r"\.(index|remove|count)\(", "list"),
        Idiom(SCANS, BY_KEY, r"\bin\s+" + NAME + r"(?![\w.\[(])", "list"),
        Idiom(COPIES, use("a list, and ''.join"), NAME + r"\s*(\+=|=\s*(?P=name)\s*\+)", "string"),
        Idiom(SORTS, SORT_ONCE, r"\bsorted\(|\w+\.sort\("),
        Idiom(COPIES, UNDO, r"\bdeepcopy\(|\[\s*(\w+)\[:\]\s+for\s+\1\b.*\]"),
        Idiom(READS, use("sys.stdin.readline"), r"(?<![\w.])input\(\)", unless=r"\binput\s*=|def\s+input\b"),
    ],
    "javascript": [
        Idiom(SHIFTS, HEAD_INDEX, NAME + r"\.(shift|unshift|splice)\(", "list"),
        Idiom(SCANS, BY_KEY, NAME + r"\.(includes|indexOf)\(", "list"),
        Idiom(SORTS, SORT_ONCE, NAME + r"\.sort\(", "list"),
        Idiom(COPIES, UNDO, r"\bstructuredClone\(|JSON\.parse\(\s*JSON\.stringify\("),
    ],
    "java": [
        Idiom(SHIFTS, use("ArrayDeque"), NAME + r"\.(remove\(\s*0\s*\)|add\(\s*0\s*,.*\))", "list"),
        Idiom(SCANS, BY_KEY, NAME + r"\.(contains|indexOf)\(", "list"),
        Idiom(COPIES, use("StringBuilder"), NAME + r"\s*(\+=|=\s*(?P=name)\s*\+)", "string"),
        Idiom(SORTS, SORT_ONCE, r"\b(Collections|Arrays)\.sort\("),
        Idiom(SORTS, SORT_ONCE, NAME + r"\.sort\(", "list"),
        Idiom(READS, use("BufferedReader"), NAME + r"\.next\w*\(", "scanner"),
    ],
    "cpp": [
        Idiom(SHIFTS, use("std::deque"), NAME + r"\.(erase|insert)\(\s*(?P=name)(?P=index)\.begin\(\)\s*[,)]", "list"),
        Idiom(SCANS, BY_KEY, r"\b(find|count)\(\s*" + NAME + r"\.begin\(\)", "list"),
        Idiom(COPIES, use("+="), NAME + r"\s*=\s*(?P=name)\s*\+", "string"),
        Idiom(SORTS, SORT_ONCE, r"(?<![\w.])(stable_|q)?sort\("),
        Idiom(FLUSHES, use("'\\n'"), r"\bendl\b", unless=r"#\s*define\s+endl"),
        Idiom(READS, use("ios::sync_with_stdio(false); cin.tie(nullptr)"), r"\bcin\s*>>", unless="sync_with_stdio"),
    ],
}
# How each way to declare or assign `NAME` is found, and how its `made` part must start for each kind.
BINDINGS = {
    "javascript": r"(?<![\w.])NAME\s*=(?![=>])\s*(?P<made>.*)"
    r"|(?:function\s*\w*\s*\([^)]*\bNAME\b|\bNAME\b[\w\s,]*\)?\s*=>)",
    "java": r"\b(?!return|else)(?P<made>\w+(?:<[^;=()]*>)?[\[\]]*\s+NAME\s*[=;,):].*)"
    r"|(?<![\w] )\bNAME\s*=\s*(?P<new>new .*)",
    "cpp": r"\b(?!return|else)(?P<made>\w+(?:\s*<[^;=()]*>[\s&*]*|[\s&*]+))"
    r"(?:\w+(?:\[\w*\])*\s*,\s*)*NAME\s*[=;,(){\[:]",
}
KINDS = {
    "python": {
        "list": r"\[|(list|sorted)\(|.*\.split\([^()]*\)$|NAME\[[^\[\]]*:[^\[\]]*\]$",
        "lists": r"\[\s*(\[|list\()|(collections\.)?defaultdict\(list\)",
        "string": r"""['"][^'"]*['"]$|NAME \+""",
    },
    "javascript": {"list": r"(\[.*\]|(new )?Array[.(].*|.*\.split\([^()]*\))[;,\s]*$"},
    "java": {
        "list": r"(new )?ArrayList\b|List<[^=]*(=\s*new ArrayList\b|;)",
        "string": r"String\s",
        "scanner": r"(new )?Scanner\b",
    },
    "cpp": {"list": r"vector\b", "lists": r"vector\s*<\s*(std::)?vector\b", "string": r"string\b"},
}


def slow_idiom(outline: Outline, lines: Mapping[int, float], signature: Signature | None) -> Text | None:
    """`lines` are the hot ones, with their shares of the time."""
    for line in (line for line, share in lines.items() if share >= HOT):
        found = {*idioms_on(outline, line, signature), *copied_arguments(outline, line)}
        if len(found) == 1:  # of two, either may be the harmless one
            return found.pop()
    return None


def idioms_on(outline: Outline, line: int, signature: Signature | None) -> Iterator[Text]:
    text = outline.text(line)
    in_comprehension = re.search(r"[\[({].*\bfor\b.*\bin\b", text)
    for idiom in IDIOMS.get(outline.language, ()):
        if idiom.unless and re.search(idiom.unless, outline.code):
            continue
        if not (outline.repeats(line) or (in_comprehension and idiom.why not in (SORTS, COPIES))):
            continue
        for match in re.finditer(idiom.pattern, text):
            if match[0].startswith("in ") and re.search(r"\bfor\b(?!.*\bin\b)", text[: match.start()]):
                continue  # a loop's `in` is no search
            if not idiom.holds or holds(
                outline, match["name"], idiom.holds + "s" * match["index"].count("["), signature
            ):
                yield idiom.why.format(closed(match[0])) & idiom.instead


def closed(code: str) -> str:
    return code.strip(" ,") + ")" * (code.count("(") - code.count(")"))


def copied_arguments(outline: Outline, line: int) -> Iterator[Text]:
    for name in outline.called_in(outline.text(line)) if outline.language == "cpp" else ():
        head = outline.functions[name].start
        if head != line and re.search(r"[(,]\s*(const\s+)?(std::)?vector\s*<[^()&]*>\s*\w+\s*[,)]", outline.text(head)):
            yield BY_VALUE.format(f"{name}()")


def holds(outline: Outline, name: str, kind: str, signature: Signature | None) -> bool:
    """Whether every variable of this name, wherever it is made, is of this kind."""
    pattern = KINDS[outline.language].get(kind, "(?!)").replace("NAME", name)
    if outline.language == "python":
        made = list(python_bindings(outline.tree, name, signature))
    else:
        found = re.finditer(BINDINGS[outline.language].replace("NAME", name), outline.code)
        made = [next(filter(None, each.groups()), "") for each in found if not is_given(each[0], name, signature)]
        made += ["[]"] * (outline.language == "javascript" and is_array(name, signature))
    return bool(made) and all(re.match(pattern, each) for each in made)


def is_array(name: str, signature: Signature | None) -> bool:
    return signature is not None and "[]" in dict(signature.parameters).get(name, "")


def is_given(code: str, name: str, signature: Signature | None) -> bool:
    return (
        signature is not None and is_array(name, signature) and bool(re.match(rf"function\s+{signature.name}\b", code))
    )


def python_bindings(tree: ast.Module, name: str, signature: Signature | None) -> Iterator[str]:
    """The expression of each, or an empty one where it cannot be told."""
    values: dict[ast.AST, str] = {}
    for node in ast.walk(tree):  # a statement comes before its targets
        if isinstance(node, ast.Assign):
            for target in node.targets:
                both = isinstance(target, ast.Tuple) and isinstance(node.value, ast.Tuple)
                pairs = zip(vars(target)["elts"], vars(node.value)["elts"]) if both else [(target, node.value)]
                values |= {each: ast.unparse(value) for each, value in pairs}
        elif isinstance(node, ast.FunctionDef) and signature and node.name == signature.name:
            kinds = (kind for _, kind in signature.parameters)
            values |= {each: "[" * kind.count("[]") for each, kind in zip(node.args.args, kinds)}
        elif isinstance(node, ast.AugAssign):
            values[node.target] = "same"
        is_stored = isinstance(node, ast.arg) or isinstance(getattr(node, "ctx", None), ast.Store)
        if is_stored and name in map(vars(node).get, ("id", "attr", "arg")) and values.get(node) != "same":
            yield values.get(node, "")
