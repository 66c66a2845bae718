"""What the runner reads off a Java source, and changes in it."""

import re
from pathlib import Path

from banrye.core.program import CompileError, Rejection
from banrye.core.text import Text
from banrye.languages.java.toolkit import has_modifier
from banrye.languages.reading import functions_in
from banrye.languages.splices import Splice, spliced
from banrye.languages.syntax import Node, parse
from banrye.process.recipe import Source

_EXIT = re.compile(r"\b(?:java\.lang\.)?(?:System|Runtime\.getRuntime\(\))[ \t]*\.[ \t]*exit\b")
_PUBLIC_TYPE = re.compile(r"\bpublic(?=(\s+(final|abstract|strictfp|sealed|@\w+))*\s+(class|enum|interface|record)\s)")
_TYPES = ("class_declaration", "enum_declaration", "interface_declaration", "record_declaration")
# How an older javac complains of what each version added. It quotes the line of source.
NEWER_JAVA: dict[tuple[int, ...], str] = {
    (9,): r"method (of|takeWhile|dropWhile)\(",
    (10,): r"class var\b",
    (11,): r"method (repeat|isBlank|strip\w*|lines)\(",
    (14,): r"\b(case\b.*|default\s*)->|(=|return)\s*switch\b",
    (15,): r'"""|method formatted\(',
    (16,): r"\brecord\s+\w+\s*\(|method toList\(\)|instanceof\s+\w+\s+\w+",
    (21,): r"method ((get|add|remove)(First|Last)|reversed)\(.*\n.*(List|Set|Map|Stack|Deque)\b"
    r"|method (clamp|ceilDiv|repeat)\(.*\n.*\b(Math|StringBuilder)\b",
    (25,): r"preview feature|'_' is a keyword|expected\n\s*void main\(|variable IO\b|import module\b",
}


def adapted(text: str, code: str) -> str:
    """The text with `System.exit` caught, and no public class, so that any file name suits it."""
    exits = [Splice(*call.span(), "banrye.Worker.exit") for call in _EXIT.finditer(code)]
    return spliced(text, exits + [Splice(*word.span(), " " * len("public")) for word in _PUBLIC_TYPE.finditer(code)])


def _public_types(text: str) -> list[Node]:
    return [each for each in parse(text, "java").parts if each.kind in _TYPES and has_modifier(each, "public")]


def _name(declaration: Node) -> str:
    return (declaration.child("name") or declaration).text


def entry_class(source: Source, classes: Path) -> str:
    method = source.signature.name if source.signature else "main"
    declaring = _declaring_classes(source.readable, method)
    found = [path for path in classes.rglob("*.class") if path.stem.rpartition("$")[2] in declaring]
    if not found:
        raise CompileError(f"{source.path.name}: no class has a method named {method}()")
    usual = "Solution" if source.signature else "Main"
    best = min(found, key=lambda path: (path.stem != usual, "$" in path.stem, path.stem != source.path.stem, path))
    return ".".join(best.relative_to(classes).with_suffix("").parts)


def class_name_rejection(source: Source, entry: str) -> Rejection | None:
    """The judge saves the source under one name, and starts the class of that name."""
    wanted = "Solution" if source.site == "programmers" else "Main"
    name = re.split(r"[.$]", entry)[-1]
    in_exam_form = name == "Solution" and '"#' in source.readable
    if in_exam_form or (name == wanted and "$" in entry):  # of a nested class, people submit just that
        return None
    public = map(_name, _public_types(source.readable))
    if name != wanted:
        why = Text(
            ko=f"클래스 이름이 {name} 입니다. 채점기는 {wanted} 클래스를 실행하니, 이름을 바꾸세요.",
            en=f"The class is named {name}, and the judge runs the class {wanted}. Rename it.",
        )
    elif name := next((each for each in public if each != wanted), ""):
        why = Text(
            ko=f"채점기에서는 {wanted} 클래스만 public일 수 있습니다. {name} 앞의 public을 지우세요.",
            en=f"On the judge only {wanted} may be a public class. Remove the public before {name}.",
        )
    else:
        return None
    heads = (each.child("name") for each in parse(source.readable, "java").find(*_TYPES))
    return Rejection("class-name", why, next((head.line for head in heads if head and head.text == name), None))


def _declaring_classes(text: str, method: str) -> set[str]:
    """The innermost class around each declaration of the method. Java 25 names a file with no class after the file."""
    declarations = (node for name, node in functions_in(text, "java") if name == method)
    return {next((_name(each) for each in node.ancestors() if each.kind in _TYPES), "Main") for node in declarations}
