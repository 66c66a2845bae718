"""The worst cases that an input's shape suggests, and small changes to climb from one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from banrye.author.shapes.base import Change, Shape
from banrye.author.shapes.drawing import ROOM, WIDE_MODES, Drawing, Mode, Style, Unfit
from banrye.author.shapes.graphs import Graph
from banrye.author.shapes.lists import Grid, List
from banrye.author.shapes.records import Record
from banrye.core.inputs import Case, Worst
from banrye.core.text import Text, joined, same

ORDERS: dict[Mode, Text] = {
    "ascending": Text(ko="오름차순", en="ascending"),
    "descending": Text(ko="내림차순", en="descending"),
    "equal": Text(ko="모두 같은 값", en="all equal"),
    "distinct": Text(ko="뒤섞인 서로 다른 값", en="shuffled and all different"),
}
GRAPHS: dict[Mode, Text] = {
    "ascending": Text(ko="한 줄로 이어진 그래프", en="a chain"),
    "descending": Text(ko="한 점에 모두 이어진 그래프", en="a star"),
}
BOARDS: dict[Mode, Text] = {
    "highest": Text(ko="고른 격자", en="an even board"),
    "winding": Text(ko="구불구불한 길", en="a winding road"),
    "walled": Text(ko="구불구불한 길", en="a winding road"),
}


def worst_cases(record: Record, room: int, build: Callable[[Mode, int], Case | None]) -> Iterator[Worst]:
    """Each kind is sized by its longest list, or by its numbers if it has no list."""
    shapes = list(_every_shape(record))
    probe = Drawing(Random(0), Style("max", 3, "reach"))
    with suppress(Unfit):
        Record(record.fields).draw(probe, {})
    kinds: dict[Mode, Text] = dict(ORDERS) if probe.longest else {"reach": Text(ko="큰 수", en="large numbers")}
    kinds |= GRAPHS if any(isinstance(shape, Graph) for shape in shapes) else {}
    kinds |= BOARDS if any(isinstance(shape, Grid) for shape in shapes) else {}
    most = probe.longest or probe.highest
    judged = min(most, int(room**0.5) if "winding" in kinds else room if probe.longest or room < ROOM else most)
    for mode, words in kinds.items() if most > 1 else ():
        yield Worst(joined(", ", same("n = {n:,}"), words), partial(build, mode), most, judged)


def _every_shape(shape: Shape) -> Iterator[Shape]:
    yield shape
    if isinstance(shape, List):
        yield from _every_shape(shape.item)
    for field in shape.fields if isinstance(shape, Record) else ():
        yield from _every_shape(field.shape)


def mutated(record: Record, case: Case, rng: Random) -> Case:
    """With one number drawn again, or a stretch of one list sorted, reversed, repeated or drawn again."""
    at, field, scope = rng.choice([(at, field, dict(scope)) for at, field, scope in record.present({}, case)])
    drawing, value = Drawing(rng, Style("medium", 8, rng.choice(WIDE_MODES))), case[at]
    try:
        if field.name in record.own_sizes and isinstance(value, int):
            return case
        if not isinstance(field.shape, List) or not value:
            return record.changed(case, {}, at, Change(field.shape.draw(drawing, scope)))
        start = rng.randrange(len(value))
        stretch: Any = value[start : start + rng.choice((1, 2, len(value) // 4 + 1, len(value)))]
        others = [sorted(stretch), stretch[::-1], stretch[:1] * len(stretch)]
        if isinstance(field.shape, Grid):
            others.append([rng.choice(value) for _ in stretch])
        else:
            others.append(field.shape.item.draw_many(drawing, scope, len(stretch)))
        return record.make(
            (*case[:at], (*value[:start], *rng.choice(others), *value[start + len(stretch) :]), *case[at + 1 :])
        )
    except (Unfit, TypeError):  # its items cannot be drawn here, or have no order
        return case
