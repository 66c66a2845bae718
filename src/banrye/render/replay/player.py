"""Stepping through a replay with the keys."""

from rich.console import Console, Group, RenderableType
from rich.text import Text as Line

from banrye.core.text import Lang, Text
from banrye.render.replay.keys import keyboard
from banrye.render.replay.record import GAP, Replay
from banrye.render.replay.terminal import introduction, whole_frame

FEWEST_ROWS = 3  # of a board, however low the window


def moved(replay: Replay, index: int, key: str) -> int:
    """The frame that a key leads to."""
    frames, last = replay.frames, len(replay.frames) - 1
    turn_starts = [0, *(i for i in range(1, last) if i == 1 or frames[i].turn != frames[i - 1].turn), last]
    return {
        "right": min(index + 1, last),
        "left": max(index - 1, 0),
        "down": min((start for start in turn_starts if start > index), default=last),
        "up": max((start for start in turn_starts if start < index), default=0),
        "home": 0,
        "end": last,
        "d": index if replay.difference is None else replay.difference,
    }.get(key, index)


def key_help(replay: Replay, lang: Lang) -> Line:
    unit = replay.problem.turn_unit
    keys = [Text(ko=f"←→ 한 단계   ↑↓ {unit.ko}   Home End", en=f"←→ step   ↑↓ {unit.en}   Home End")]
    if replay.difference is not None:
        keys.append(Text(ko="d 처음 달라지는 곳", en="d first difference"))
    return Line("   ".join(part.say(lang) for part in [*keys, Text(ko="q 끝내기", en="q quit")]), "dim")


def screenful(console: Console, replay: Replay, index: int, lang: Lang) -> RenderableType:
    """The frame with as much of its boards as the window has room for."""
    frame = replay.frames[index]
    rules = dict(replay.problem.rules)
    told = next((step.told for step in frame.steps if step.told and step.told.rule in rules), None)
    above = [*introduction(replay, lang), key_help(replay, lang), Line(GAP.say(lang) if frame.after_gap else "")]
    below = [Line(), Line(rules[told.rule].say(lang), "dim")] if told else []
    scene = frame.right.scene
    heights = [board.rows for board in scene.boards] + ([len(scene.table.rows)] if scene.table else [])
    rows = max(min(max(heights, default=0), console.height), FEWEST_ROWS)
    while True:
        body = whole_frame(replay, index, lang, console.width, rows)
        excess = len(console.render_lines(Group(*above, body), pad=False)) - console.height
        if excess <= 0 or rows <= FEWEST_ROWS:
            return Group(*(above if excess <= 0 else [key_help(replay, lang)]), body, *below)
        rows = max(rows - max(excess // max(len(heights), 1), 1), FEWEST_ROWS)


def play(replay: Replay, lang: Lang, index: int = 0) -> None:
    console = Console()
    shown = None
    with keyboard() as read, console.screen() as screen:
        while True:
            if shown != (index, console.size):
                shown = index, console.size
                if not console.is_alt_screen:  # the old Windows console has no second screen
                    console.clear()
                screen.update(screenful(console, replay, index, lang))
            for key in read():
                if key == "q":
                    return
                index = moved(replay, index, key)
