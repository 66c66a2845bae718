"""A problem's numbered rules, and the mistakes that people make."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text as Line

from banrye.core.problem import Problem
from banrye.core.text import Lang, Text, count
from banrye.render.naming import rule_note

COMMON = 10  # mistakes listed unless all are asked for


def show_rules(problem: Problem, lang: Lang, *, every_mistake: bool = False) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(Line.assemble((problem.title.say(lang), "bold"), f" ({problem.name})"))
    if problem.url:
        console.print(Text(ko=f"원문: {problem.url}", en=f"The original: {problem.url}").say(lang), soft_wrap=True)
    console.print()
    rules = (Line.assemble((f"[{rule}] ", "cyan"), text.say(lang)) for rule, text in problem.rules.items())
    console.print(hanging((f"{number}.", rule) for number, rule in enumerate(rules, 1)))
    if problem.mistakes:
        console.print()
        show_mistakes(console, problem, lang, len(problem.mistakes) if every_mistake else COMMON)


def show_mistakes(console: Console, problem: Problem, lang: Lang, most: int) -> None:
    mistakes = sorted(problem.mistakes.items(), key=lambda item: -item[1].people)
    counted = any(mistake.people for _, mistake in mistakes)
    heading = Text(ko="자주 하는 실수", en="Common mistakes") if counted else Text(ko="실수", en="Known mistakes")
    source = Text(
        ko="공개된 제출에서 본 사람 수, 모델이 분류", en="people seen making each in public submissions, model-labelled"
    )
    console.print(Line.assemble((heading.say(lang), "bold"), (f" ({source.say(lang)})" * counted, "dim")))
    rows = []
    for name, mistake in mistakes[:most]:
        people, rule = mistake.people, rule_note(problem, mistake.rule).say(lang)
        seen = Text(ko=f"{people}명", en=f"{count(people, 'person', 'people')}").say(lang) if people else "-"
        rows.append((seen, Line.assemble((name, "cyan"), ": ", mistake.why.say(lang), (rule, "dim"))))
    console.print(hanging(rows))
    console.print()
    name, first, total = problem.name, mistakes[0][0], len(mistakes)
    if total > most:
        rest = Text(ko=f"{total}개 모두 보기: banrye rules {name} --all", en=f"All {total}: banrye rules {name} --all")
        console.print(rest.say(lang), soft_wrap=True)
    watch = f"banrye replay {name} --mistake {first}"
    console.print(Text(ko=f"직접 보기: {watch}", en=f"Watch one: {watch}").say(lang), soft_wrap=True)


def hanging(rows: Iterable[tuple[str, Line]]) -> Table:
    table = Table.grid(padding=(0, 1, 0, 0))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for label, body in rows:
        table.add_row(label, body)
    return table
