"""Arguments and options that several commands share."""

from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from banrye.catalogue import built_in
from banrye.cli.language import say
from banrye.text import Text


class Language(str, Enum):
    ko = "ko"
    en = "en"


def complete_problem(incomplete: str) -> list[str]:
    return [name for name in built_in() if name.startswith(incomplete)]


ProblemName = Annotated[
    str,
    typer.Argument(
        metavar="PROBLEM",
        autocompletion=complete_problem,
        help=say(Text(ko="문제의 짧은 이름, 제목, 슬러그 또는 URL", en="A problem's short name, title, slug or URL")),
    ),
]
CaseFile = Annotated[
    Path,
    typer.Argument(
        metavar="[FILE]",
        show_default=False,
        help=say(Text(ko="입력 파일 (없으면 표준 입력)", en="The input (stdin if left out)")),
    ),
]
Json = Annotated[bool, typer.Option("--json", help=say(Text(ko="JSON으로 출력합니다", en="Print JSON")))]
# Every command takes this, so that Typer accepts and checks it. Its value is read in `language`.
LangOption = Annotated[
    Language | None,
    typer.Option("--lang", help=say(Text(ko="언어 (기본값: 시스템 언어)", en="Language (default: the system's)"))),
]
