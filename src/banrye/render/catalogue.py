"""The list of problems."""

from rich import box
from rich.console import Console
from rich.table import Table

from banrye.core.text import Lang, Text
from banrye.problems.index import Entry

WELL_CHECKED = 20  # people; with fewer, a rare grey zone could well have been missed


def show_catalogue(problems: list[Entry], lang: Lang) -> None:
    headings = Text(ko="이름", en="name"), Text(ko="제목", en="title"), Text(ko="정답 검증", en="checked against")
    table = Table(*(heading.say(lang) for heading in headings), box=box.SIMPLE_HEAD, show_edge=False)
    for problem in problems:
        people = problem.checked_against
        checked = Text(ko=f"{people}명", en=f"{people} people").say(lang)
        if people < WELL_CHECKED:
            checked += Text(ko=" (적음)", en=" (few)").say(lang)
        title = problem.title if lang == "ko" else f"{problem.title_en} ({problem.title})"
        table.add_row(problem.name, title, checked if people else "-")
    note = Text(
        ko="정답 검증: 통과한 풀이의 답이 기준 풀이와 같은 사람의 수입니다.",
        en="Each reference agrees with the accepted solutions of that many people.",
    )
    console = Console(markup=False, highlight=False)
    console.print(table)
    console.print(note.say(lang), style="dim")
