"""The `stress` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from banrye.cli import options as shared
from banrye.cli.answer import read_case
from banrye.cli.language import say
from banrye.cli.options import explained
from banrye.core.errors import BanryeError
from banrye.core.files import save_new
from banrye.core.text import Text, joined

if TYPE_CHECKING:
    from banrye.stress.problem import StressProblem

Mine = Annotated[Path, typer.Argument(metavar="MINE", help=say(Text(ko="내 풀이", en="Your solution")))]
Against = Annotated[
    Path | None,
    explained(
        "--against", Text(ko="맞는 풀이 (완전 탐색도 됩니다)", en="A right solution, or a brute force"), metavar="FILE"
    ),
]
Generator = Annotated[
    Path | None,
    explained(
        "--gen",
        Text(ko="첫 인자로 시드를 받는 생성기", en="A generator; its first argument is the seed"),
        metavar="FILE",
    ),
]
FormatFile = Annotated[
    Path | None,
    explained("--format", Text(ko="입력 형식을 적은 파일", en="A few lines that describe the input"), metavar="FILE"),
]
Folder = Annotated[
    Path | None,
    explained("--problem", Text(ko="testcase-ac 문제 폴더", en="A problem folder of testcase-ac"), metavar="DIR"),
]
Validator = Annotated[
    Path | None,
    explained(
        "--validate", Text(ko="올바른 입력이면 0으로 끝나는 검증기", en="Exits with 0 on a valid input"), metavar="FILE"
    ),
]
Checker = Annotated[
    Path | None,
    explained(
        "--checker", Text(ko="정답이 여럿일 때 쓰는 체커", en="Judges an output, if several are right"), metavar="FILE"
    ),
]


def from_files(
    against: Path | None, generator: Path | None, described: Path | None, validator: Path | None, checker: Path | None
) -> "StressProblem":
    from banrye.stress.format import Format
    from banrye.stress.helper import ACCEPTED, CHECKER, GENERATOR, VALIDATOR, Helper
    from banrye.stress.problem import StressProblem
    from banrye.stress.sources import Formatted, Generated

    if not against or not (generator or described):
        usage = "--against FILE --format FILE | --against FILE --gen FILE | --problem DIR"
        raise BanryeError(
            Text(
                ko=f"맞는 풀이와 입력을 만들 방법이 필요합니다: {usage}",
                en=f"Name a right solution and the inputs: {usage}",
            )
        )
    form = Format.load(described) if described else None
    return StressProblem(
        Helper(ACCEPTED, against, signature=form.signature if form else None),
        Formatted(form) if form and not generator else Generated([Helper(GENERATOR, generator)] if generator else []),
        form=form,
        validator=Helper(VALIDATOR, validator) if validator else None,
        checker=Helper(CHECKER, checker) if checker else None,
    )


def stress(
    mine: Mine,
    against: Against = None,
    described: FormatFile = None,
    generator: Generator = None,
    folder: Folder = None,
    validator: Validator = None,
    checker: Checker = None,
    seed: shared.Seed = 0,
    seconds: shared.Seconds = None,
    given: shared.InputFile = None,
    command: shared.RunCommand = None,
    pypy: shared.PyPy = False,
    as_json: shared.Json = False,
    markdown: shared.Markdown = False,
    html: shared.Html = None,
    lang: shared.LangOption = None,
) -> None:
    from banrye.app.check import Options, Source
    from banrye.cli.judging import Output, exit_code, judge_file
    from banrye.cli.progress import ProgressLine
    from banrye.engine.pool import cores
    from banrye.stress.folder import load_folder
    from banrye.stress.helper import Fault

    if folder and described:
        raise BanryeError(Text(ko="--problem과 --format 중 하나만 쓰세요.", en="Choose one of --problem and --format."))
    if not (command or mine.exists()):  # before the helpers' slow builds
        raise BanryeError(Text(ko=f"파일이 없습니다: {mine}", en=f"No such file: {mine}"))
    if folder:
        problem = load_folder(folder, against, generator, validator, checker)
    else:
        problem = from_files(against, generator, described, validator, checker)
    try:
        with problem:
            with ProgressLine(lambda: say(Text(ko="빌드하는 중", en="building"))):
                problem.build(cores())
            options = Options(
                seed, seconds, given=problem.read(*read_case(given)) if given else None, look_inside=False
            )
            report = judge_file(
                problem, Source(mine, command, "pypy" if pypy else None), options, Output(as_json, markdown, html)
            )
    except Fault as fault:
        if fault.unshown is None:
            raise
        saved = save_new(Path("fault-input.txt"), fault.unshown)
        whole = Text(ko=f"입력 전체: {saved}", en=f"The whole input: {saved}")
        raise BanryeError(joined("\n", fault.message, whole)) from None
    raise typer.Exit(exit_code(report))
