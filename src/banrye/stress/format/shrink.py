"""Simpler values for an input. One value changes, and whatever depends on it is made to fit."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from banrye.author.shrinking import lower
from banrye.stress.format.expression import Scope
from banrye.stress.format.layout import Field, Group, Line, Node, Record, simplest
from banrye.stress.format.pairs import Pairs
from banrye.stress.format.tokens import FormatMistake
from banrye.stress.plain import cuts

FEW = 100  # a longer list is not changed one value at a time


class Change(NamedTuple):
    record: Record
    name: str
    value: Any
    cut: range | None = None  # for a size that is lowered: the places that go, in each list and among labels
    mirrored: bool = False  # half of the cut is taken from the other end, for lists that are read from both


class Slot(NamedTuple):
    """A field's value in one record, with the bounds of its numbers."""

    record: Record
    field: Field
    low: int
    high: int


def simpler_records(body: tuple[Node, ...], sizes: frozenset[str], record: Record) -> Iterator[Record]:
    """Shorter inputs first, then lower values. Some are invalid."""
    slots = list(_slots(body, {}, record))
    for changes in (_shorter, _plainer, _one_lower):
        for slot in slots:
            for change in changes(slot, slot.field.name in sizes and not slot.field.lengths):
                with suppress(FormatMistake):  # a formula may have no value for such an input
                    yield _Fitter(change, sizes).block(body, {}, record)


def _slots(body: tuple[Node, ...], scope: Scope, record: Record) -> Iterator[Slot]:
    for node in body:
        if isinstance(node, Group):
            for row in record[node.name][:FEW]:
                yield from _slots(node.body, dict(scope), row)
            node.expose(record[node.name], scope)
        elif isinstance(node, Line):
            for field in (field for field in node.fields if field.name in record):
                yield Slot(record, field, *(field.values.bounds(scope) if field.values else (0, 0)))
                scope[field.name] = record[field.name]


def _shorter(slot: Slot, is_size: bool) -> Iterator[Change]:
    record, field = slot.record, slot.field
    value = record[field.name]
    if is_size:
        for cut in (*cuts(value), *(range(start, start + 2) for start in range(min(value - 1, 8)))):
            if value - len(cut) >= slot.low:
                yield Change(record, field.name, value - len(cut), cut)
                if len(cut) % 2 == 0:
                    yield Change(record, field.name, value - len(cut), cut, mirrored=True)
    elif field.lengths and not field.lengths[-1].exact:
        for index, row in enumerate(_rows(slot)[:FEW]):
            yield from (_with_row(slot, index, row[: cut.start] + row[cut.stop :]) for cut in cuts(len(row)))


def _plainer(slot: Slot, is_size: bool) -> Iterator[Change]:
    """A whole list or grid at once: as ranks, halved, or with long stretches made plain."""
    if not slot.field.lengths:
        return
    field, rows, plain = slot.field, _rows(slot), simplest(slot.low, slot.high)
    if field.values:
        rank = {value: plain + index for index, value in enumerate(sorted({value for row in rows for value in row}))}
        yield _with_rows(slot, [[rank[value] for value in row] for row in rows])
        yield _with_rows(slot, [[(value + plain) // 2 for value in row] for row in rows])
    filler: Any = [plain] if field.values else field.letters[0]
    for index, row in enumerate(rows[:FEW]):
        for cut in (range(len(row)), *cuts(len(row))):
            yield _with_row(slot, index, row[: cut.start] + filler * len(cut) + row[cut.stop :])


def _one_lower(slot: Slot, is_size: bool) -> Iterator[Change]:
    field, plain = slot.field, simplest(slot.low, slot.high)
    if not field.lengths:
        yield from (Change(slot.record, field.name, less) for less in _nearer(slot.record[field.name], plain))
        return
    for index, row in enumerate(_rows(slot)[:FEW]):
        for at, value in enumerate(row[:FEW]):
            others: Any = [[less] for less in _nearer(value, plain)] if field.values else field.letters[:3]
            yield from (_with_row(slot, index, row[:at] + other + row[at + 1 :]) for other in others)


def _nearer(value: int, plain: int) -> Iterator[int]:
    sign = 1 if value > plain else -1
    gaps = dict.fromkeys((0, 1, 2, *lower(abs(value - plain), 0)))
    return (plain + sign * gap for gap in gaps if gap < abs(value - plain))


def _rows(slot: Slot) -> list[Any]:
    value = slot.record[slot.field.name]
    return list(value) if len(slot.field.lengths) == 2 else [value]


def _with_rows(slot: Slot, rows: list[Any]) -> Change:
    return Change(slot.record, slot.field.name, rows if len(slot.field.lengths) == 2 else rows[0])


def _with_row(slot: Slot, index: int, row: Any) -> Change:
    rows = _rows(slot)
    return _with_rows(slot, [*rows[:index], row, *rows[index + 1 :]])


class _Fitter:
    """Copies a record with one change, cutting lists and clamping numbers to what the format then allows."""

    def __init__(self, change: Change, sizes: frozenset[str]) -> None:
        self.change = change
        self.sizes = sizes
        self.cutting = False  # inside the block that holds the change
        self.homes: dict[str, Record] = {}  # the new record that holds each size

    def block(self, body: tuple[Node, ...], scope: Scope, old: Record) -> Record:
        record: Record = {}
        changed = old is self.change.record
        if changed:
            old, self.cutting = old | {self.change.name: self.change.value}, self.change.cut is not None
        for node in body:
            if isinstance(node, Group):
                record[node.name] = self.rows(node, scope, old.get(node.name, []))
                node.expose(record[node.name], scope)
            elif isinstance(node, Line):
                for field in (field for field in node.fields if field.present(scope)):
                    record[field.name] = scope[field.name] = self.value(field, scope, old.get(field.name))
                    self.homes[field.name] = record
        self.cutting &= not changed
        return record

    def rows(self, group: Group, scope: Scope, old: list[Record]) -> list[Record]:
        if not group.pair:
            return [self.block(group.body, dict(scope), row) for row in self.resized(old, group.rows(scope), [{}])]
        rows = [self.block(group.body, dict(scope), row) for row in old]
        # Labels that have merged bring loops and doubles. The pairs that merging has left alone have the first claim.
        pairs, highs = Pairs(group), [high for _, high in group.pair_bounds(scope)]
        merged = [any(self.is_cut(end, row[end.name], high) for end, high in zip(group.pair, highs)) for row in old]
        order = sorted(range(len(rows)), key=merged.__getitem__)
        kept = {at for at in order if not pairs.add(*(rows[at][end.name] for end in group.pair))}
        rows = [row for at, row in enumerate(rows) if at in kept]
        fitted: list[Record] = self.resized(rows, min(group.rows(scope), len(rows)), [])
        if group.times and (counter := group.times.variable):
            self.homes[counter][counter] = scope[counter] = len(fitted)
        return fitted

    def value(self, field: Field, scope: Scope, old: Any) -> Any:
        low, high = field.values.bounds(scope) if field.values else (0, 0)
        if not field.lengths:
            return self.number(field, simplest(low, high) if old is None else old, low, high)
        empty: Any = [] if field.values else ""
        if len(field.lengths) == 1:
            return self.row(field, scope, old or empty, low, high)
        rows = self.resized(old or [], field.lengths[0].low.number(scope), [empty])
        return [self.row(field, scope, row, low, high) for row in rows]

    def row(self, field: Field, scope: Scope, old: Any, low: int, high: int) -> list[int] | str:
        least, most = field.lengths[-1].bounds(scope)
        filler = [simplest(low, high)] if field.values else field.letters[0]
        row = self.resized(old, min(max(len(old), least), most), filler)
        if not field.values:
            return "".join(sorted(row) if "sorted" in field.options else row)
        if "distinct" in field.options and row and not low <= min(row) <= max(row) <= high:
            rank = {value: low + index for index, value in enumerate(sorted(row))}
            numbers = [rank[value] for value in row]
        elif "distinct" in field.options:
            numbers = row
        else:
            numbers = [self.number(field, value, low, high) for value in row]
        return sorted(numbers) if "sorted" in field.options else numbers

    def number(self, field: Field, value: int, low: int, high: int) -> int:
        if cut := self.label_cut(field, high):
            value -= min(max(value - cut.start + 1, 0), len(cut))
        return max(low, min(value, high))

    def label_cut(self, field: Field, high: int) -> range:
        """The values that go, if the field names places among the size that is being lowered, as `1..n` does."""
        change = self.change
        if not (self.cutting and change.cut and field.values and change.name in field.values.high.names):
            return range(0)
        origin = high - change.value + 1
        if origin not in (0, 1) or field.name in self.sizes:
            return range(0)
        return range(change.cut.start + origin, change.cut.stop + origin)

    def is_cut(self, field: Field, value: int, high: int) -> bool:
        return value in self.label_cut(field, high)

    def resized(self, items: Any, length: int, filler: Any) -> Any:
        extra, cut = len(items) - max(length, 0), self.change.cut if self.cutting else None
        if extra <= 0:
            return items + filler * min(-extra, FEW)
        if cut and self.change.mirrored and (start := cut.start // 2) + extra // 2 <= len(items) // 2:
            stop = start + extra // 2
            return items[:start] + items[stop : len(items) - start - (extra - extra // 2)] + items[len(items) - start :]
        start = min(cut.start if cut else length, len(items) - extra)
        return items[:start] + items[start + extra :]
