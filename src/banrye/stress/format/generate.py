"""Drawing the values of an input."""

from collections import Counter
from random import Random
from typing import Any, Literal, NamedTuple

from banrye.core.inputs import Size
from banrye.core.text import Text
from banrye.stress.format.expression import Scope
from banrye.stress.format.graphs import distinct_numbers, draw_cells, draw_edges
from banrye.stress.format.layout import (
    Field,
    Group,
    Line,
    Node,
    Record,
    every_node,
    own_fields,
    simplest,
    size_names,
)
from banrye.stress.format.tokens import FormatMistake, Spot

ROOM = 1_200_000  # the most values in one input: a board of 1,000 by 1,000 fits
ROW_COST = 2  # a value in a group's row takes longer to make than one in a list
SMALL_TRIES, LARGE_TRIES = 3000, 40
Mode = Literal["near", "uniform", "top", "ends", "lowest", "highest"]
WIDE_MODES: tuple[Mode, ...] = ("near", "uniform", "uniform", "uniform", "top", "ends")


class Style(NamedTuple):
    size: Size
    reach: int  # how far above its least a size may be
    room: int = ROOM
    mode: Mode | None = None  # for every value; if None, each field gets its own


class Unfit(Exception):
    """The values drawn so far leave no way on."""

    def __init__(self, spot: Spot, too_long: bool = False) -> None:
        self.spot = spot
        self.too_long = too_long


class Generator:
    def __init__(self, body: tuple[Node, ...]) -> None:
        self.body = body
        self.sizes = size_names(body)
        nested = [node for node in every_node(body) if isinstance(node, Group) and len(node.body) > 1]
        self.test_counts = {group.times.variable for group in nested if group.times}

    def draw(self, rng: Random, size: Size) -> Record:
        if size == "small":
            return self._draw_small(rng)
        style = Style(size, rng.choice((3, 12, 50))) if size == "medium" else Style(size, ROOM, ROOM // 30)
        return self.fitted(rng, style) or self._draw_small(rng)

    def fitted(self, rng: Random, style: Style) -> Record | None:
        """In this style, made smaller as often as it takes to fit."""
        for _ in range(LARGE_TRIES):
            attempt = _Attempt(self, rng, style)
            try:
                return attempt.block(self.body, {}, {}, style.room)
            except Unfit:
                room = style.room // 2 if attempt.spent > style.room // 10 else style.room
                style = style._replace(reach=int(0.7 * attempt.reached), room=room)
        return None

    def _draw_small(self, rng: Random) -> Record:
        obstacles: Counter[tuple[Spot, bool]] = Counter()
        spent = 0
        for tries in range(SMALL_TRIES):
            # What small values cannot satisfy, larger ones may.
            wider = rng.choice((1, 1, 5, 25)) if tries > 50 else 1
            mode = rng.choice((None, *WIDE_MODES)) if tries > 50 else None
            attempt = _Attempt(self, rng, Style("small", wider * rng.choice((2, 3, 4, 5, 6, 8)), mode=mode))
            try:
                return attempt.block(self.body, {}, {}, ROOM)
            except Unfit as unfit:
                obstacles[unfit.spot, unfit.too_long] += 1
            if (spent := spent + attempt.spent) > 2 * ROOM:
                break
        (spot, too_long), _ = obstacles.most_common(1)[0]
        too_many = Text(ko=f"입력이 너무 깁니다 (값 최대 {ROOM:,}개).", en=f"The input would pass {ROOM:,} values.")
        never = Text(
            ko="여러 번 뽑아도 이 조건을 만족하는 입력이 나오지 않습니다. 범위를 확인하거나 좁혀 주세요.",
            en="No input that satisfies this came up in many tries. Check the ranges, or narrow them.",
        )
        raise FormatMistake(too_many if too_long else never, *spot)


class _Attempt:
    def __init__(self, generator: Generator, rng: Random, style: Style) -> None:
        self.generator = generator
        self.rng = rng
        self.style = style
        self.spent = 0
        self.reached = 0
        self.habits: dict[str, tuple[Mode, int]] = {}

    def block(self, body: tuple[Node, ...], scope: Scope, record: Record, room: int) -> Record:
        """`record` may hold a pair already. `room` is this block's share of the input."""
        for node in body:
            if isinstance(node, Line):
                for field in node.fields:
                    if field.name not in record and field.present(scope):
                        record[field.name] = scope[field.name] = self.value(field, scope, room)
            elif isinstance(node, Group):
                record[node.name] = self.rows(node, scope, room)
                node.expose(record[node.name], scope)
            elif not node.test.value(scope):
                raise Unfit(node.test.spot)
        return record

    def rows(self, group: Group, scope: Scope, room: int) -> list[Record]:
        wanted = group.rows(scope)
        self.spend(wanted * max(ROW_COST * len(own_fields(group.body)), 1), group.spot)
        starts: list[Record] = [{} for _ in range(wanted)]
        if group.pair:
            first, second = group.pair_bounds(scope)
            if group.kind == "cells":
                pairs = draw_cells(self.rng, first, second, wanted)
            else:
                pairs = draw_edges(self.rng, group, *first, wanted)
            if pairs is None:
                raise Unfit(group.spot)
            u, v = (field.name for field in group.pair)
            starts = [{u: one, v: other} for one, other in pairs]
        return [self.block(group.body, scope | start, start, room // wanted // 2) for start in starts]

    def spend(self, values: int, spot: Spot) -> None:
        if values < 0 or self.spent + values > self.style.room:
            raise Unfit(spot, too_long=values > 0)
        self.spent += values

    def value(self, field: Field, scope: Scope, room: int) -> Any:
        low, high = field.values.bounds(scope) if field.values else (0, len(field.letters) - 1)
        if not field.lengths:
            if low > high:
                raise Unfit(field.spot)
            if field.name in self.generator.sizes:
                return self.size(field, low, high, room)
            return self.numbers(field, low, high, 1)[0]
        rows = field.lengths[0].low.number(scope) if len(field.lengths) == 2 else 1
        least, most = field.lengths[-1].bounds(scope)
        if rows and not 0 <= least <= most:
            raise Unfit(field.spot)
        self.spend(rows * max(least, 1), field.spot)
        lengths = [least if least == most else self.size(field, least, most, room // rows) for _ in range(rows)]
        self.spend(sum(lengths) - rows * least, field.spot)
        lists = [self.row(field, low, high, length) for length in lengths]
        return lists if len(field.lengths) == 2 else lists[0]

    def row(self, field: Field, low: int, high: int, length: int) -> list[int] | str:
        distinct = "distinct" in field.options
        if high - low + 1 < (length if distinct else min(length, 1)):
            raise Unfit(field.spot)
        if distinct and length:
            numbers = distinct_numbers(self.rng, *self.window(field, low, high, length), length)
        else:
            numbers = self.numbers(field, low, high, length)
        if "sorted" in field.options or self.rng.random() < 0.05:
            numbers.sort(reverse="sorted" not in field.options and self.rng.random() < 0.5)
        return numbers if field.values else "".join([field.letters[number] for number in numbers])

    def size(self, field: Field, low: int, high: int, room: int) -> int:
        style, top = self.style, min(high, low + min(self.style.reach, room))
        if field.name in self.generator.test_counts and style.size != "medium":
            # One long test and many short ones fail differently, and many small tests hide the one that fails.
            top = low + (low < min(1, top)) if style.mode == "highest" or self.rng.random() < 0.5 else top
        size = top if style.size == "max" else self.rng.randint(low, top)
        self.reached = max(self.reached, size - low)
        return size

    def numbers(self, field: Field, low: int, high: int, length: int) -> list[int]:
        if not length:
            return []
        if self.habit(field)[0] == "ends":
            return self.rng.choices((low, high, low, high, min(low + 1, high), max(high - 1, low)), k=length)
        low, high = self.window(field, low, high, 1)
        if high - low < 1 << 40:  # `choices` is quicker, but has only a float's precision
            return self.rng.choices(range(low, high + 1), k=length)
        return [self.rng.randint(low, high) for _ in range(length)]

    def window(self, field: Field, low: int, high: int, least: int) -> tuple[int, int]:
        """The part of a range to draw from, `least` values wide or more. A narrow one brings ties."""
        mode, width = self.habit(field)
        width = least - 1 + (0 if mode in ("lowest", "highest") else width)
        if mode == "near":
            start = max(low, min(simplest(low, high) - (width + 1) // 2, high - width))
            return start, min(high, start + width)
        if mode == "lowest":
            return low, min(high, low + width)
        return (max(low, high - width), high) if mode in ("top", "highest") else (low, high)

    def habit(self, field: Field) -> tuple[Mode, int]:
        """Small cases keep to small values, since a brute force may count up to them."""
        if field.name not in self.habits:
            mode = self.style.mode or ("near" if self.style.size == "small" else self.rng.choice(WIDE_MODES))
            self.habits[field.name] = mode, self.rng.choice((1, 2, 4, 6, 10, 10, 30, 100))
        return self.habits[field.name]
