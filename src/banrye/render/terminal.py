"""The report as one screen of terminal text."""

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text as Styled

from banrye.core.printable import clipped, printable
from banrye.core.text import Lang
from banrye.render.blocks import Block, Counterexample, Listing, Point, said
from banrye.render.document import ANOTHER, Document, Fault
from banrye.render.replay.terminal import first_difference

HEIGHTS = {"diff": 60, "stderr": 8}  # of a listing, where it is not 24
STYLES = {"input": "bold", "diff": "dim", "added": "green", "removed": "red"}


class TerminalReport:
    """In three parts, so that the counterexample can be read before the hints come, and those before a fix."""

    def __init__(self, lang: Lang, console: Console | None = None) -> None:
        self.lang = lang
        self.console = console or Console(highlight=False, markup=False, emoji=False)
        self.begun = self.hinted = False

    def begin(self, document: Document) -> None:
        self.begun = True
        title = said(document.title, self.lang), "bold green" if document.report.verdict == "passed" else "bold red"
        self.console.print(Styled.assemble(title, "  ", said(document.subject, self.lang)))
        self.show(*document.opening, *(document.faults[0].evidence if document.faults else ()))

    def hint(self, document: Document) -> None:
        self.hinted = True
        for fault in document.faults:
            (self.explain if fault.main else self.briefly)(fault)

    def finish(self, document: Document) -> None:
        if not self.begun:
            self.begin(document)
        if not self.hinted:
            self.hint(document)
        if document.faults and document.faults[0].fix:
            self.show(*document.faults[0].fix)
            self.console.line()
        self.show(*document.closing)
        if document.faults and (step := document.faults[0].next_step()):
            self.console.print(self.point(step, "bold cyan"), soft_wrap=True)

    def show(self, *blocks: Block) -> None:
        for block in blocks:
            if isinstance(block, Point):
                self.console.print(self.point(block, "bold red" if block.grave else "bold yellow"))
            elif isinstance(block, Listing):
                self.console.print(Styled(said(block.label, self.lang) + ":", "bold yellow"))
                self.rows(block)
            else:
                self.console.line()
                self.rows(block.input)
                self.console.line()
                self.indented(self.answers(block))
                self.console.line()

    def indented(self, renderable: RenderableType) -> None:
        self.console.print(Padding(renderable, (0, 0, 0, 2), expand=False))

    def point(self, point: Point, style: str) -> Styled:
        words = said(point.sentence, self.lang)
        if not point.label:
            return Styled(words, "dim")
        return Styled.assemble((f"{said(point.label, self.lang)}: ", style), words)

    def rows(self, listing: Listing) -> None:
        rows = list(listing.shown(self.lang, HEIGHTS.get(listing.kind, 24), 200))
        width = max(cell_len(text) for text, _ in rows)
        for text, row in rows:
            margin = f"{row.number:>5} | " if row.number else "  "
            note = " " * (width - cell_len(text) + 4) + said(row.note, self.lang) if row.note else ""
            style = STYLES.get(row.mark or listing.kind, "")
            self.console.print(Styled.assemble((margin, "dim"), (text, style), (note, "dim")), soft_wrap=True)

    def answers(self, case: Counterexample) -> Table:
        """Beside each other, or one above the other where they are too wide for that."""
        table, rows = Table.grid("", Column(overflow="fold"), padding=(0, 2)), []
        for answer, style in ((case.expected, "bold green"), (case.actual, "bold red")):
            rows.append([Styled(said(answer.label, self.lang), "dim"), Styled(answer.plain(self.lang, 6, 100), style)])
        width = sum(self.console.measure(cell).maximum + 2 for row in rows for cell in row)
        for row in rows if width > self.console.width else [rows[0] + rows[1]]:
            table.add_row(*row)
        return table

    def explain(self, fault: Fault) -> None:
        self.show(*fault.explanation)
        if fault.mistaken and (boards := first_difference(fault.mistaken, self.lang, self.console.width - 2)):
            self.console.line()
            self.indented(boards)
        self.console.line()

    def briefly(self, fault: Fault) -> None:
        """Its points, and its counterexample on one line."""
        self.console.print(Styled(said(ANOTHER, self.lang) + ":", "bold yellow"))
        for block in (*fault.evidence, *fault.explanation):
            if isinstance(block, Point):
                self.indented(self.point(block, "bold"))
            elif isinstance(block, Counterexample):
                parts = [*map(self.one_line, block[:3]), printable(str(fault.finding.saved or ""))]
                self.indented(Styled("   ".join(parts).rstrip(), "dim"))
        self.console.line()

    def one_line(self, listing: Listing) -> str:
        text = " / ".join(listing.plain(self.lang, 30, 60).split("\n"))
        return f"{said(listing.label, self.lang)} {clipped(text, 1, 60)}"
