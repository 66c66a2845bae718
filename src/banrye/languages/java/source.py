"""What the runner reads off a Java source, and changes in it."""

import re
from pathlib import Path

from banrye.core.program import CompileError, Rejection
from banrye.core.text import Text
from banrye.languages.scanning import closing, code_only, top_level
from banrye.process.recipe import Source

_EXIT = re.compile(r"\b(?:java\.lang\.)?(?:System|Runtime\.getRuntime\(\))[ \t]*\.[ \t]*exit\b")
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


def adapted(text: str) -> str:
    """The source with `System.exit` caught, and no public top-level class, so that any file name suits it."""
    code = code_only(text)
    edits = [(call.start(), call.end(), "banrye.Worker.exit") for call in _EXIT.finditer(code)]
    edits += [(word.start(), word.end(), " " * len("public")) for word in re.finditer(r"\bpublic\b", top_level(code))]
    for start, end, replacement in sorted(edits, reverse=True):
        text = text[:start] + replacement + text[end:]
    return text


def entry_class(source: Source, classes: Path) -> str:
    method = source.signature.name if source.signature else "main"
    declaring = _declaring_classes(code_only(source.text), method)
    found = [path for path in classes.rglob("*.class") if path.stem.rpartition("$")[2] in declaring]
    if not found:
        raise CompileError(f"{source.path.name}: no class has a method named {method}()")
    usual = "Solution" if source.signature else "Main"
    best = min(found, key=lambda path: (path.stem != usual, "$" in path.stem, path.stem != source.path.stem, path))
    return ".".join(best.relative_to(classes).with_suffix("").parts)


def class_name_rejection(source: Source, entry: str) -> Rejection | None:
    """The judge saves the source under one name, and starts the class of that name."""
    wanted = "Solution" if source.site == "programmers" else "Main"
    name, code = re.split(r"[.$]", entry)[-1], code_only(source.text)
    in_exam_form = name == "Solution" and '"#' in source.text
    if in_exam_form or (name == wanted and "$" in entry):  # of a nested class, people submit just that
        return None
    public = re.findall(r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)", top_level(code))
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
    head = re.search(rf"\b(?:class|enum|interface|record)\s+{re.escape(name)}\b", code)
    return Rejection("class-name", why, head and code.count("\n", 0, head.start()) + 1)


def _declaring_classes(code: str, method: str) -> set[str]:
    """The innermost class around each declaration of the method, as opposed to a call of it."""
    heads = re.finditer(r"\b(?:class|enum|interface|record)\s+([\w$]+)[^{;]*(?=\{)", code)
    spans = [(head[1], head.end(), closing(code, head.end())) for head in heads]
    declarations = re.finditer(rf"\b{re.escape(method)}\s*\([^()]*\)\s*(?:throws[\w\s,.]+)?\{{", code)
    around = ([name for name, start, end in spans if start < each.start() < end] for each in declarations)
    return {names[-1] if names else "Main" for names in around}  # Java 25 names a file with no class after the file
