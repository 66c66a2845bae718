"""A problem folder of the testcase-ac repository, as its testcase/FORMAT.md lays it out."""

import re
from pathlib import Path

from banrye.core.errors import BanryeError
from banrye.core.files import read_text
from banrye.core.text import Text, same
from banrye.languages import SUFFIXES
from banrye.stress.helper import ACCEPTED, CHECKER, GENERATOR, VALIDATOR, Helper
from banrye.stress.problem import StressProblem
from banrye.stress.sources import Fixed, Generated, NoInput

_SETTING = re.compile(r"""^(\w+):[ \t]*(?:"(.*)"|'(.*)'|([^#\n]*))""", re.MULTILINE)


def load_folder(
    folder: Path,
    accepted: Path | None = None,
    generator: Path | None = None,
    validator: Path | None = None,
    checker: Path | None = None,
) -> StressProblem:
    """A file that is named takes the place of the folder's own."""
    if not folder.is_dir():
        raise BanryeError(Text(ko=f"폴더가 없습니다: {folder}", en=f"No such folder: {folder}"))
    settings = _settings(folder)
    reference = Helper(ACCEPTED, accepted or _correct(folder))
    generators = [Helper(GENERATOR, file) for file in ([generator] if generator else programs(folder, "generator"))]
    fixed = _fixed(folder)
    if not (generators or fixed or settings.get("outputOnly") == "true"):
        raise BanryeError(
            Text(
                ko=f"{folder}: 생성기도 고정 테스트도 없습니다. --gen 옵션으로 생성기를 주세요.",
                en=f"{folder} holds no generator and no fixed test. Name a generator with --gen.",
            )
        )
    validator = validator or next(iter(programs(folder, "validator.")), None)
    checker = checker or next(iter(programs(folder, "checker.")), None)
    problem = StressProblem(
        reference,
        Generated(generators, fixed) if generators or fixed else NoInput(folder),
        validator=Helper(VALIDATOR, validator) if validator else None,
        checker=Helper(CHECKER, checker) if checker else None,
        trusted=generator is None,  # the repository's own checks have run each generator past its validator
    )
    problem.title = same(settings.get("title") or folder.resolve().name)
    if settings.get("timeLimitMs", "").isdecimal():
        # What Baekjoon gave its slowest languages.
        problem.hang_cpu = problem.patience = 3 * int(settings["timeLimitMs"]) / 1000 + 2
    if settings.get("isSpecialJudge") == "true" and not checker:
        problem.notes.append(
            Text(
                ko="정답이 여럿일 수 있는 문제인데 폴더에 체커가 없습니다. 출력이 달라도 맞는 답일 수 있습니다.",
                en="This problem may have several right answers, and the folder has no checker. "
                "An output that differs may still be right.",
            )
        )
    return problem


def programs(folder: Path, prefix: str) -> list[Path]:
    """Those in a language that banrye runs."""
    return sorted(file for file in folder.glob(f"{prefix}*") if file.suffix.lower() in SUFFIXES)


def _correct(folder: Path) -> Path:
    if found := programs(folder, "correct"):
        return found[0]
    if others := ", ".join(sorted(file.name for file in folder.glob("correct*"))):
        raise BanryeError(
            Text(
                ko=f"{folder}: 정답 코드({others})의 언어를 실행할 수 없습니다. --against 옵션으로 다른 코드를 주세요.",
                en=f"{folder}: banrye does not run the language of {others}. Name another solution with --against.",
            )
        )
    raise BanryeError(
        Text(
            ko=f"{folder}: 정답 코드(correct_*)가 없습니다. testcase/boj/1000 같은 문제 폴더 하나를 주세요.",
            en=f"{folder} holds no correct_* solution. Name one problem's folder, such as testcase/boj/1000.",
        )
    )


def _fixed(folder: Path) -> list[Fixed]:
    """Small files first, since a small failure is worth more."""

    def answer(name: str) -> Path | None:
        return folder / name if (folder / name).is_file() else None

    fixed = []
    for file in sorted(filter(Path.is_file, folder.iterdir()), key=lambda file: (file.stat().st_size, file.name)):
        if ".in" in file.name:
            fixed.append(Fixed(file, answer(file.name.replace(".in", ".out", 1))))
        elif file.name.startswith("testcase") and ".out" not in file.name:
            fixed.append(Fixed(file))
    singles = programs(folder, "singlegen")
    return fixed + [Fixed(Helper(GENERATOR, file), answer(f"{file.name}.out")) for file in singles]


def _settings(folder: Path) -> dict[str, str]:
    """The plain values at the top level of metadata.yaml, which is all that is needed of it."""
    file = folder / "metadata.yaml"
    found = _SETTING.findall(read_text(file)) if file.is_file() else []
    return {key: "".join(value).strip() for key, *value in found}
