"""The list of problems."""

from rich.cells import cell_len

from banrye.core.printable import printable
from banrye.core.text import Lang, Text
from banrye.problems.index import Entry

WELL_CHECKED = 20  # people; with fewer, a rare grey zone could well have been missed
HEADINGS = Text(ko="이름", en="name"), Text(ko="정답 검증", en="checked against"), Text(ko="제목", en="title")
NOTE = Text(
    ko="정답 검증: 통과한 풀이의 답이 기준 풀이와 같은 사람의 수입니다.",
    en="Each reference agrees with the accepted solutions of that many people.",
)


def row_of(problem: Entry) -> tuple[Text, Text, Text]:
    people = problem.checked_against
    checked = Text(ko=f"{people}명", en=f"{people} people") if people else Text("-", "-")
    if 0 < people < WELL_CHECKED:
        checked = Text(ko="{} (적음)", en="{} (few)").format(checked)
    return Text(problem.name, problem.name), checked, Text(problem.title, f"{problem.title_en} ({problem.title})")


def show_catalogue(problems: list[Entry], lang: Lang) -> None:
    """In plain columns: a laid-out table takes longer than all else once there are hundreds of rows."""
    rows = [[printable(cell.say(lang)) for cell in row] for row in (HEADINGS, *map(row_of, problems))]
    widths = [max(map(cell_len, column)) for column in zip(*rows)]
    for row in rows:
        print("".join(cell + " " * (width + 3 - cell_len(cell)) for cell, width in zip(row, widths)).rstrip())
    print("\n" + NOTE.say(lang))
