"""The `stress` job: from the files that a user names to a `Problem`, which is then checked like any other."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from banrye.app.check import Source
from banrye.core.errors import BanryeError
from banrye.core.files import save_new
from banrye.core.problem import Problem
from banrye.core.text import Text, joined
from banrye.stress.folder import Folder
from banrye.stress.helper import Fault
from banrye.stress.referee import Referee
from banrye.stress.sources import Described, Generated

AFTER_FAILURE = {"format": 400, "generator": 2000}  # further draws: what a generator prints may not shrink at all


class Files(NamedTuple):
    """Beside a folder, each other file takes the place of the folder's own."""

    against: Path | None = None
    generator: Path | None = None
    described: Path | None = None
    validator: Path | None = None
    checker: Path | None = None
    folder: Path | None = None


@contextmanager
def stress_problem(mine: Source, files: Files) -> Iterator[Problem]:
    """With its helpers built. A long input that shows a fault in one of them is saved."""
    if not (mine.command or mine.path.exists()):  # before the helpers' slow builds
        raise BanryeError(Text(ko=f"파일이 없습니다: {mine.path}", en=f"No such file: {mine.path}"))
    referee = _of_folder(Folder(files.folder), files) if files.folder else _of_files(files)
    try:
        referee.build()
        yield referee.problem
    except Fault as fault:
        if fault.unshown is None:
            raise
        saved = save_new(Path("fault-input.txt"), fault.unshown)
        whole = Text(ko=f"입력 전체: {saved}", en=f"The whole input: {saved}")
        raise BanryeError(joined("\n", fault.message, whole)) from None
    finally:
        referee.close()


def _of_files(files: Files) -> Referee:
    if not files.against or not (files.generator or files.described):
        usage = "--against FILE --format FILE | --against FILE --gen FILE | --problem DIR"
        raise BanryeError(
            Text(
                ko=f"맞는 풀이와 입력을 만들 방법이 필요합니다: {usage}",
                en=f"Name a right solution and the inputs: {usage}",
            )
        )
    referee = Referee(files.against, files.validator, files.checker)
    form = Described(referee, files.described, files.generator) if files.described else None
    referee.accepted.signature = form.signature if form else None
    referee.preside(
        form or Generated(referee, [*filter(None, [files.generator])]),
        draws_after_failure=AFTER_FAILURE["generator" if files.generator else "format"],
    )
    return referee


def _of_folder(folder: Folder, files: Files) -> Referee:
    if files.described:
        raise BanryeError(Text(ko="--problem과 --format 중 하나만 쓰세요.", en="Choose one of --problem and --format."))
    referee = Referee(
        files.against or folder.correct(),
        files.validator or folder.first("validator."),
        files.checker or folder.first("checker."),
        trusted=not files.generator,  # the repository's own checks have run each generator past its validator
    )
    generators = [files.generator] if files.generator else folder.generators()
    referee.preside(
        Generated(referee, generators, folder.fixed()), draws_after_failure=AFTER_FAILURE["generator"], **folder.parts()
    )
    if folder.special and not referee.checker:
        referee.notes.append(
            Text(
                ko="정답이 여럿일 수 있는 문제인데 폴더에 체커가 없습니다. 출력이 달라도 맞는 답일 수 있습니다.",
                en="This problem may have several right answers, and the folder has no checker. "
                "An output that differs may still be right.",
            )
        )
    return referee
