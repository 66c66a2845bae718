"""The report for a study group or a blog."""

import re

from banrye.core.text import Lang, Text
from banrye.render.blocks import MOST_ROWS, Block, Listing, Point, said
from banrye.render.document import ANOTHER, Document


def escaped(text: Text, lang: Lang) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", said(text, lang).replace("\n", " "))


def fenced(body: str, syntax: str = "text") -> str:
    """In a fence longer than any that the text holds, so that it cannot break out."""
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", body)), default=0))
    return f"{fence}{syntax}\n{body}\n{fence}"


def written(block: Block, lang: Lang) -> str:
    if isinstance(block, Point):
        return (f"- **{escaped(block.label, lang)}**: " if block.label else "") + escaped(block.sentence, lang)
    if isinstance(block, Listing):
        body = fenced(block.plain(lang, MOST_ROWS, 400), "diff" if block.kind == "diff" else "text")
        return f"{escaped(block.label, lang)}\n\n{body}"
    return "\n\n".join(written(listing, lang) for listing in block[:3])


def as_markdown(document: Document, lang: Lang) -> str:
    parts = [f"## {escaped(document.title, lang)}: {escaped(document.subject, lang)}"]
    parts += [written(block, lang) for block in document.opening]
    for fault in document.faults:
        parts += [] if fault.main else [f"### {escaped(ANOTHER, lang)}"]
        parts += [written(block, lang) for block in fault.blocks]
    return "\n\n".join(parts + [written(point, lang) for point in document.closing]) + "\n"
