"""What Python, Java and JavaScript have in common where this machine or a source differs from the judge's."""

import re
from collections.abc import Mapping

from banrye.core.program import Rejection
from banrye.core.text import Text
from banrye.languages.toolchain import TOOLS
from banrye.process.recipe import OPENS_FILE, Recipe, Source

_UNSENDABLE_RESULT = "unsendable-result"
_ASKS_ABOUT_THE_MACHINE = re.compile(
    r"""\b(exists|existsSync|isfile|is_file|isFile|getenv|gethostname)\s*\(|getProperty\s*\(\s*(?!"user\.dir")"""
    r"|\b(sys|os|process)\.(platform|name|type|env|environ|argv)\b|\bplatform\.system\b|\bargs\.length\b"
)


def supplies_files(source: Source) -> bool:
    """Whether it gets the case for input.txt with no blame: no judge sees it, or it may take another path there."""
    return source.site is None or bool(_ASKS_ABOUT_THE_MACHINE.search(source.text))


class JudgedRecipe(Recipe):
    def __init__(self, source: Source) -> None:
        super().__init__()
        self.source = source

    def rejected(self, kind: str, line: int | None, detail: str) -> Rejection | None:
        if kind == OPENS_FILE and supplies_files(self.source):
            return None
        return _unsendable_result(detail) if kind == _UNSENDABLE_RESULT else super().rejected(kind, line, detail)


def _unsendable_result(kind: str) -> Rejection:
    why = Text(
        ko=f"반환값에 {kind} 타입이 들어 있습니다. 프로그래머스는 결과를 JSON으로 보내므로 이 타입을 받지 못합니다. "
        "배열(list)이나 보통의 수로 바꿔서 반환하세요.",
        en=f"The result holds a value of type {kind}. Programmers sends results as JSON, which has no such type. "
        "Return a plain list or number.",
    )
    return Rejection(_UNSENDABLE_RESULT, why)


def newer_version(error: str, version: tuple[int, ...], additions: Mapping[tuple[int, ...], str]) -> tuple[int, ...]:
    """The later version whose additions, each a pattern, the error speaks of. Empty if there is none."""
    return max(
        (each for each, pattern in additions.items() if each > version and re.search(pattern, error)), default=()
    )


def needs_newer(language: str, version: tuple[int, ...], error: str) -> Text:
    tool = TOOLS[language]
    wanted = f"{tool.title.replace('PyPy', 'Python')} {'.'.join(map(str, version))}"
    return Text(
        ko=f"{error}\n이 코드는 {wanted} 이상이 필요한 것 같은데, 이 컴퓨터에 있는 것은 그보다 오래됐습니다. "
        f"새 버전을 설치하고 그 경로를 {tool.setting} 환경 변수에 적어 주세요.",
        en=f"{error}\nThe code seems to need {wanted} or later, and this machine's is older. "
        f"Install a newer one, and put its path in {tool.setting}.",
    )
