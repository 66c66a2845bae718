"""A game as frames, with a mistaken game beside it."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from banrye.core.game import CRASH, HANG, UNDEFINED
from banrye.core.inputs import Case
from banrye.core.problem import Problem
from banrye.core.scenes import Differences, differences
from banrye.core.text import Text, joined
from banrye.core.view import Scene, Told, View
from banrye.engine.playback import STRETCH, Playback, Step, Stretch, first_apart
from banrye.render.naming import turn_name

MAX_EVENTS = 3000  # kept of one game
MAX_THINGS = 400_000  # tiles, pieces and table rows over all the scenes kept of one game

RIGHT = Text(ko="규칙대로", en="By the rules")
MISTAKEN = Text(ko="실수하면", en="With the mistake")
NOTHING = Text(ko="(아무 일도 없습니다)", en="(nothing happens)")
OFF_BOARD = Text(ko="격자 밖", en="off the board")
FIRST_DIFFERENCE = Text(ko="처음 달라지는 곳", en="First difference")
NO_DIFFERENCE = Text(ko="이 입력에서는 양쪽이 달라지지 않습니다.", en="On this input the two sides never differ.")
ELSEWHERE = Text(ko="다른 구간: banrye replay --turn N", en="For another part: banrye replay --turn N")
GAP = Text(ko="(이 앞은 생략)", en="(steps are left out before this)")
START = Told("", Text(ko="처음 상태입니다.", en="The start."))
NO_ANSWER = {
    CRASH: Text(ko="여기서 런타임 에러가 납니다.", en="The program crashes here."),
    HANG: Text(ko="끝나지 않고 계속 돕니다.", en="The program never finishes."),
    UNDEFINED: Text(ko="규칙에 없는 상태가 되어 더 진행할 수 없습니다.", en="The rules have no meaning from here on."),
}


class Frame(NamedTuple):
    right: Step
    wrong: Step | None = None
    after_gap: bool = False  # whether steps are left out just before it

    @staticmethod
    def of(steps: Sequence[Step]) -> "Frame":
        return Frame(steps[0], steps[1] if steps[1:] else None)

    @property
    def differences(self) -> Differences:
        return differences(self.right.scene, self.steps[-1].scene)

    @property
    def turn(self) -> int:
        return self.wrong.turn if self.wrong and not self.right.told else self.right.turn

    @property
    def steps(self) -> list[Step]:
        return [self.right, self.wrong] if self.wrong else [self.right]


class Replay(NamedTuple):
    """The first frame is the start, and the last gives the answers."""

    problem: Problem
    case: Case
    frames: Sequence[Frame]
    difference: int | None = None  # the frame that first shows a difference which outlasts its turn
    mistake: str | None = None
    beside: Text | None = None  # what to call the wrong side, if there is one
    remarks: Sequence[Text] = ()  # what a reader must know so as not to be misled

    @property
    def legend(self) -> Text | None:
        return self.problem.view.LEGEND if self.problem.view else None

    def frame_at(self, turn: int) -> int:
        """The first frame of a turn; the last of all if the game is over by then."""
        return next((index for index, frame in enumerate(self.frames) if frame.turn >= turn), len(self.frames) - 1)

    def when(self, index: int) -> Text:
        """A frame's place in the game: "turn 3"."""
        if index == 0:
            return Text(ko="시작", en="start")
        if index == len(self.frames) - 1:
            return Text(ko="끝", en="end")
        turn = self.frames[index].turn
        return turn_name(self.problem, turn) if turn else Text(ko="준비", en="set-up")


def has_scenes(problem: Problem) -> bool:
    return problem.view is not None and problem.view.scene is not View.scene


def omission(problem: Problem, frames: Sequence[Frame]) -> Text:
    first, last = (turn_name(problem, frames[index].turn) for index in (1, -2))
    return Text(
        ko=f"너무 길어서 {first.ko}부터 {last.ko}까지와 처음, 끝만 담았습니다.",
        en=f"Too long to keep whole: this holds the start, {first.en} to {last.en}, and the end.",
    )


def record(problem: Problem, case: Case, mistake: str | None = None, turn: int | None = None) -> Replay:
    """Of a long game, keeps the part around `turn`, or else around the first difference, or else the beginning."""
    right = Playback(problem, case)
    runs = [right, Playback(problem, case, mistake)] if mistake else [right]
    stretches = sorted({stretch for run in runs for stretch in run.sizes})
    apart = first_apart(right, runs[1]) if mistake else None
    kept = window(runs, stretches, apart if turn is None else (turn, 0))
    frames, starts = frames_of(problem, runs, stretches, kept)
    remarks = [joined(" ", omission(problem, frames), ELSEWHERE)] if kept != stretches else []
    difference = None
    if apart and apart not in starts:
        remarks.append(joined(": ", FIRST_DIFFERENCE, turn_name(problem, apart[0])))
    elif mistake and (difference := first_visible(frames, starts[apart] if apart else 0)) is None:
        remarks.append(NO_DIFFERENCE)
    return Replay(problem, case, frames, difference, mistake, MISTAKEN if mistake else None, remarks)


def frames_of(
    problem: Problem, runs: list[Playback], stretches: list[Stretch], kept: list[Stretch]
) -> tuple[list[Frame], dict[Stretch, int]]:
    """The start, the kept stretches and the end; and the frame at which each of those stretches begins."""
    frames = [Frame.of([Step(0, START, run.start) for run in runs])]
    steps = [run.steps(set(kept)) for run in runs]
    starts = {}
    for stretch in kept:
        starts[stretch] = len(frames)
        frames += paired(frames[-1], *(found.get(stretch, []) for found in steps))
    ends = [run.end or step.scene for run, step in zip(runs, frames[-1].steps)]
    frames.append(Frame.of([Step(run.last_turn, ending(problem, run.outcome), end) for run, end in zip(runs, ends)]))
    if kept[:1] != stretches[:1]:
        frames[1] = frames[1]._replace(after_gap=True)
    if kept[-1:] != stretches[-1:]:
        frames[-1] = frames[-1]._replace(after_gap=True)
    return frames, starts


def things_in(scene: Scene) -> int:
    rows = len(scene.table.rows) if scene.table else 0
    return 1 + rows + sum(len(board.tiles) + len(board.pieces) for board in scene.boards)


def window(runs: list[Playback], stretches: list[Stretch], focus: Stretch | None) -> list[Stretch]:
    """As many stretches as the budget allows, a third of it before the focus."""
    heaviest = max(things_in(scene) for scene in (runs[0].start, runs[0].end) if scene)
    budget = min(max(MAX_THINGS // heaviest, STRETCH), MAX_EVENTS)
    sizes = [max(run.sizes[stretch] for run in runs) for stretch in stretches]
    if sum(sizes) <= budget:
        return stretches
    first = min(sum(stretch < focus for stretch in stretches), len(stretches) - 1) if focus else 0
    last, used = first + 1, sizes[first]
    while first > 0 and used + sizes[first - 1] <= budget // 3:
        first -= 1
        used += sizes[first]
    while last < len(sizes) and used + sizes[last] <= budget:
        used += sizes[last]
        last += 1
    return stretches[first:last]


def paired(before: Frame, right: list[Step], wrong: list[Step] | None = None) -> Iterator[Frame]:
    """Like events side by side. A side with nothing to tell stands still."""
    if wrong is None:
        yield from map(Frame, right)
        return
    shared = next((i for i, (a, b) in enumerate(zip(right, wrong)) if a.event != b.event), min(len(right), len(wrong)))
    pairs: list[tuple[Step | None, ...]] = list(zip(right[:shared], wrong[:shared]))
    right, wrong = right[shared:], wrong[shared:]
    matcher = SequenceMatcher(None, [step.event for step in right], [step.event for step in wrong], autojunk=False)
    for _, a, a_end, b, b_end in matcher.get_opcodes():
        pairs += zip_longest(right[a:a_end], wrong[b:b_end])
    for pair in pairs:
        one, other = (step or still._replace(told=None) for step, still in zip(pair, before.steps))
        before = Frame(one, other)
        yield before


def ending(problem: Problem, outcome: str) -> Told:
    gives = Text(ko="반환값: {}", en="Returns: {}") if problem.signature else Text(ko="출력: {}", en="Output: {}")
    return Told("", NO_ANSWER.get(outcome) or gives.format(outcome.replace("\n", " / ")))


def first_visible(frames: Sequence[Frame], parts_at: int) -> int | None:
    """The first frame from `parts_at` on whose scenes differ; failing that, the first whose sentences do."""
    if frames[0].differences:
        return 0
    seen = (index for index in range(parts_at, len(frames)) if frames[index].differences)
    told = (index for index in range(parts_at, len(frames)) if frames[index].right.told != frames[index].steps[-1].told)
    first = next(seen, None) or next(told, None)
    # Tables with other headings only show that the two looked at other things, which is no fault yet.
    headings = {tuple(step.scene.table.header) for step in frames[first or 0].steps if step.scene.table}
    return len(frames) - 1 if len(headings) > 1 and frames[-1].right.told != frames[-1].steps[-1].told else first
