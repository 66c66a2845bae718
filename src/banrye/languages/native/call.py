"""Writes the `main` that calls a C or C++ `solution()`, with the helpers in workers/native_call.h."""

import re

from banrye.core.errors import BanryeError
from banrye.core.signature import Signature
from banrye.core.text import Text

_CPP_TYPES = {"int": "int", "long": "long long", "bool": "bool", "double": "double", "string": "std::string"}
_C_TYPES = {**_CPP_TYPES, "string": "char *"}


def calling_main(signature: Signature, language: str, code: str) -> str:
    body = _cpp_body(signature, code) if language == "cpp" else _c_body(signature)
    steps = ["banrye_begin();", *body, 'banrye_note("returned", banrye_out);', "return 0;"]
    # `signed`, because people define `int` as `long long`.
    return (
        '\n\n#undef main\n#line 1 "the call of '
        + signature.name
        + '()"\nsigned main() {\n'
        + "\n".join(steps)
        + "\n}\n"
    )


def _split(declared: str) -> tuple[str, int]:
    return declared.rstrip("[]"), declared.count("[]")


def _cpp_body(signature: Signature, code: str) -> list[str]:
    steps, names = [], []
    for index, (_, declared) in enumerate(signature.parameters):
        item, depth = _split(declared)
        names.append(f"banrye_{index}")
        steps.append(f"{'std::vector<' * depth}{_CPP_TYPES[item]}{'>' * depth} {names[-1]}; banrye_read({names[-1]});")
    owner = "(new Solution())->" if re.search(r"\b(class|struct)\s+Solution\b", code) else ""
    return [*steps, f"banrye_write({owner}{signature.name}({', '.join(names)}));"]


def _c_body(signature: Signature) -> list[str]:
    """Programmers passes a list with its length, and a table with its numbers of rows and columns."""
    if "[]" in signature.returns:
        raise BanryeError(
            Text(
                ko="C 함수가 돌려준 배열은 길이를 알 수 없어 채점할 수 없습니다. C++ 등 다른 언어를 써 주세요.",
                en="A C function that returns an array cannot be judged, since its length is unknown. C++ can be.",
            )
        )
    steps, arguments = [], []
    for index, (_, declared) in enumerate(signature.parameters):
        item, depth = _split(declared)
        name = f"banrye_{index}"
        lengths = [f"{name}_length{level}" for level in range(depth)]
        steps += [f"{_C_TYPES[item]} {'*' * depth}{name};", *(f"size_t {length} = 0;" for length in lengths)]
        steps.append(_c_read(name, item, lengths))
        arguments += [f"(void *){name}" if depth else name, *lengths]
    return [*steps, f"banrye_write_{_wide(signature.returns)}({signature.name}({', '.join(arguments)}));"]


def _c_read(target: str, item: str, lengths: list[str]) -> str:
    if not lengths:
        return f"{target} = banrye_read_{_wide(item)}();"
    length = lengths[0]
    grow = f"{target} = banrye_grow({target}, {length}, sizeof *{target});"
    inner = _c_read(f"{target}[{length}]", item, lengths[1:])
    fit = f"{target} = realloc({target}, {length} * sizeof *{target} + !{length});"
    return f"for (banrye_open(), {target} = NULL, {length} = 0; banrye_more(); {length}++) {{ {grow} {inner} }} {fit}"


def _wide(item: str) -> str:
    return "long" if item == "int" else item
