"""Where this machine's compiler differs from the judge's. None of that is the user's fault."""

import re
from pathlib import Path
from typing import NamedTuple

from banrye.core.program import Site
from banrye.core.text import Text
from banrye.languages import cache

_TRIALS = {
    "c": '#include <stdio.h>\nint main(void) { puts(""); }\n',
    "cpp": "#include <iostream>\nint main() { std::cout << 1; }\n",
}
# The versions of GCC and of clang that have the whole of a standard's language, and of the newest library.
_SPEAKS_17, _SPEAKS_20, _HAS_LIBRARY = (8, 7), (11, 14), (14, 19)
_NEW_LIBRARY = re.compile(
    r"std::(ranges|views)|\b(format|print|println|expected|generator|flat_map|flat_set|mdspan|ranges|views"
    r"|\w+_range|this)[’'>]"
)
_MISSING = re.compile(r"fatal error: '?([^\s':]+)(?:' file not found|: No such file)")
_JUDGES_HEADER = re.compile(
    r"(bits|ext|tr[12]|sys)/.*|(\w+intrin|malloc|unistd|alloca)\.h|any|optional|variant|string_view|charconv|bit"
    r"|compare|concepts|numbers|span|ranges|format|print|expected|generator|flat_map|flat_set|mdspan|stdfloat"
)
# What GCC on x86-64 Linux takes, and another compiler, library or processor may not.
_ONLY_GCC = re.compile(r"variable-sized object|\basm\b|x86|\btarget\(|[‘'](_[_A-Z]\w+|\w+_unlocked)[’']")
_PLAIN_LONG = re.compile(
    r"\b(long|\d+[uU]?[lL][uU]?|U?LONG_M(AX|IN)|(sto|strto)u?l|atol|labs|lround|__builtin_(clz|ctz|popcount)l)\b"
)
_WIDE_LONG = re.compile(r"\blong\s+(long|double)\b")
_SHORT_LONG = Text(
    ko="long 타입이 여기서는 32비트, 채점기에서는 64비트입니다. long long(상수는 1LL)으로 바꿔 다시 검사하세요.",
    en="A long has 32 bits on this machine and 64 on the judge. Write long long (1LL for a constant) and check again.",
)
_SHORT_LONG_DOUBLE = Text(
    ko="이 컴퓨터의 long double 타입은 채점기보다 정밀도가 낮습니다. 정수로 계산하거나 x86-64 컴퓨터에서 검사하세요.",
    en="A long double is less precise on this machine than on the judge. Use integers, or check on an x86-64 machine.",
)


class Machine(NamedTuple):
    macros: dict[str, str]  # those that the compiler and its library define

    @property
    def compiler(self) -> str:
        clang = self.macros.get("__clang_major__")
        return f"clang {clang}" if clang else f"GCC {self.macros['__GNUC__']}"

    def older_than(self, versions: tuple[int, int]) -> bool:
        name, version = self.compiler.split()
        return int(version) < versions[name == "clang"]

    def too_old(self, site: Site | None) -> bool:
        return "__cplusplus" in self.macros and self.older_than(_SPEAKS_17 if site == "codetree" else _SPEAKS_20)

    def excuse_build(self, complaint: str, site: Site | None) -> Text | None:
        """Why the judge may well compile what this compiler refused."""
        error = "".join(re.findall(r"error: (.*)", complaint)[:1])
        if missing := _MISSING.search(complaint):
            header = missing[1]
            if not _JUDGES_HEADER.fullmatch(header) and not (
                header.startswith("boost/") and site in ("baekjoon", None)
            ):
                return None
            return Text(
                ko=f"이 컴퓨터의 컴파일러({self.compiler})에는 <{header}> 헤더가 없지만 채점기에는 있을 수 있습니다.",
                en=f"This machine's {self.compiler} has no <{header}>, which the judge may have.",
            )
        needs_newer = site != "codetree" and self.older_than(_HAS_LIBRARY) and _NEW_LIBRARY.search(error)
        if self.too_old(site) or ("__cplusplus" in self.macros and needs_newer):
            return Text(
                ko=f"이 컴퓨터의 컴파일러({self.compiler}) 버전이 낮아 채점기가 받는 코드도 거부할 수 있습니다.",
                en=f"This machine's {self.compiler} is old, and may refuse code that the judge takes.",
            )
        like_the_judge = "__clang__" not in self.macros and {"__linux__", "__x86_64__"} <= self.macros.keys()
        other_names = "_LIBCPP_VERSION" in self.macros and "ambiguous" in error  # its headers include other headers
        if other_names or (not like_the_judge and _ONLY_GCC.search(error)):
            return Text(
                ko=f"이 컴퓨터의 컴파일러({self.compiler}) 환경이 채점기와 달라서 이 코드를 거부했을 수 있습니다.",
                en=f"This machine's {self.compiler} differs from the judge's on Linux, which may take this code.",
            )
        return None

    def excuse_run(self, code: str) -> Text | None:
        if self.macros["__SIZEOF_LONG__"] == "4" and _PLAIN_LONG.search(_WIDE_LONG.sub("", code)):
            return _SHORT_LONG
        if self.macros["__SIZEOF_LONG_DOUBLE__"] == "8" and re.search(r"\blong\s+double\b", code):
            return _SHORT_LONG_DOUBLE
        return None


def examine(compiler: str, language: str) -> Machine:
    trial = f"trial.{language}"

    def make(folder: Path) -> None:
        cache.write_files(folder, {trial: _TRIALS[language]})
        cache.build_own(folder, [compiler, "-dM", "-E", trial, "-o", "macros"])

    macros = (cache.cached("machine", compiler, [trial], make) / "macros").read_text(errors="replace")
    return Machine(dict(re.findall(r"#define (\w+) ?(.*)", macros)))


def prove_working(compiler: str, language: str, folder: Path, linking: list[str]) -> None:
    """Raises `BanryeError` unless the toolchain can build a program today."""
    trial = f"trial.{language}"
    cache.write_files(folder, {trial: _TRIALS[language]})
    cache.build_own(folder, [compiler, trial, "-o", "trial.exe", *linking])
