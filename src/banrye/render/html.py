"""The report, or a replay alone, as a web page."""

from banrye.core.problem import Problem
from banrye.core.text import Lang, Text
from banrye.render.blocks import INPUT, Block, Listing, Point, input_listing, said
from banrye.render.document import ANOTHER, Document, Fault
from banrye.render.replay.frames import Replay, has_scenes
from banrye.render.replay.markup import Html, fragment, tag, whole_page
from banrye.render.replay.page import elsewhere, player
from banrye.render.replay.steps import step_list


def page(document: Document, lang: Lang) -> str:
    title = f"{said(document.title, lang)} · {said(document.report.problem.title, lang)}"
    return whole_page(title, body(document, lang), lang)


def body(document: Document, lang: Lang) -> Html:
    return fragment(
        tag(f"h1.verdict.{document.report.verdict}", said(document.title, lang)),
        tag("p.note", said(document.subject, lang)),
        *(drawn(block, lang) for block in document.opening),
        *(fault_cards(fault, lang) for fault in document.faults),
        *(drawn(point, lang) for point in document.closing),
        rules_card(document.report.problem, lang) if document.faults else None,
    )


def replay_page(replay: Replay, lang: Lang, start: int | None = None, fault: Fault | None = None) -> str:
    """A `fault` adds all that a report says of it: the points above the player, and the rest below."""
    problem, mistake = replay.problem, None if fault else replay.mistake
    listing = rows(input_listing(problem.inputs.describe(replay.case)), lang)
    given = tag("details.card", tag("summary", INPUT.say(lang)), listing, open="")
    points = [block for block in fault.explanation if isinstance(block, Point)] if fault else []
    rest = [block for block in (*fault.explanation, *fault.evidence) if block not in points] if fault else []
    others = [other for other in fault.replays if other.mistake and not replay.mistake] if fault else []
    content = fragment(
        tag("h1", said(problem.title, lang)),
        mistake and tag("p.cause", said(problem.mistakes[mistake].why, lang), " ", tag("code", mistake)),
        *(drawn(block, lang) for block in points),
        tag("section.card", played(replay, lang, start)),
        *(replay_card(other, lang) for other in others),
        tag("section.card", *(drawn(block, lang) for block in rest)) if fault else given,
        rules_card(problem, lang),
    )
    return whole_page(f"{said(problem.title, lang)} · banrye", content, lang)


def fault_cards(fault: Fault, lang: Lang) -> Html:
    heading = None if fault.main else tag("h2", ANOTHER.say(lang))
    cards = [tag("section.card", heading, *(drawn(block, lang) for block in fault.blocks))]
    for number, replay in enumerate(fault.replays):
        start = replay.frame_at(fault.finding.turn) if fault.finding.turn and not replay.beside else None
        cards.append(replay_card(replay, lang, start, is_open=fault.main and not number))
    return fragment(*cards)


def replay_card(replay: Replay, lang: Lang, start: int | None = None, *, is_open: bool = False) -> Html:
    beside = [replay.beside.say(lang)] if replay.beside else []
    title = ": ".join([Text(ko="다시 보기", en="Replay").say(lang), *beside])
    summary = tag("summary", title, replay.mistake and f" ({replay.mistake})")
    return tag("details.card", summary, played(replay, lang, start), **({"open": ""} if is_open else {}))


def played(replay: Replay, lang: Lang, start: int | None) -> Html:
    steps = player(replay, lang, start) if has_scenes(replay.problem) else rows(step_list(replay), lang)
    remarks = [tag("p.remark", remark.say(lang)) for remark in replay.remarks]
    if not replay.is_whole:
        words, command = elsewhere(replay)
        command_here = tag("code", str(replay.other_turn).join(command))
        remarks.append(tag("p.remark", (replay.omission & words).say(lang), command_here))
    return fragment(steps, *remarks)


def drawn(block: Block, lang: Lang, *beside_label: Html) -> Html:
    if isinstance(block, Point):
        kind = "p.cause" if block.grave else "p.remark" if block.label else "p.note"
        return tag(kind, tag("b", said(block.label, lang), ": ") if block.label else None, said(block.sentence, lang))
    if isinstance(block, Listing) and block.folded:
        return tag("details.part", tag("summary", said(block.label, lang)), rows(block, lang))
    if isinstance(block, Listing):
        return tag("div.part", tag("h3", said(block.label, lang), *beside_label), rows(block, lang))
    done = Text(ko="복사했습니다", en="Copied").say(lang)
    copy = tag("button.copy", Text(ko="복사", en="Copy").say(lang), data_text=block.pasted, data_done=done)
    return tag("div.case", drawn(block.input, lang, copy), drawn(block.expected, lang), drawn(block.actual, lang))


def rows(listing: Listing, lang: Lang) -> Html:
    """Numbers and notes are drawn by the style sheet, so that a copy holds none."""
    lines = []
    for text, row in listing.shown(lang, len(listing.rows), 2000):
        extras = {"class": row.mark, "data_line": str(row.number or ""), "data_note": row.note and row.note.say(lang)}
        lines.append(tag("div", tag("span", text or " "), **{key: value for key, value in extras.items() if value}))
    return tag(f"div.listing.{listing.kind}", *lines)


def rules_card(problem: Problem, lang: Lang) -> Html | None:
    rules = tag("ol.rules", *(tag("li", rule.say(lang)) for rule in problem.rules.values()))
    original = Text(ko="문제 원문", en="The original statement").say(lang)
    link = tag("p", tag("a", original, href=problem.url, rel="noreferrer", target="_blank"))
    heading = tag("summary", Text(ko="규칙", en="The rules").say(lang))
    card = tag("details.card", heading, rules, link if problem.url.startswith("https://") else None)
    return card if problem.rules else None
