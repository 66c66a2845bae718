"""The user's real state beside the right game, move by move."""

from banrye.core.findings import Inside
from banrye.core.game import CRASH, HANG
from banrye.core.inputs import Case
from banrye.core.printable import clipped
from banrye.core.problem import Problem
from banrye.core.scenes import differences
from banrye.core.text import Text, joined
from banrye.core.trial import Trial
from banrye.core.view import Scene, Told
from banrye.engine.playback import Playback, Step
from banrye.render.naming import turn_name, wrong_value
from banrye.render.replay.record import MAX_EVENTS, MAX_THINGS, START, Frame, Replay, ending, omission, things_in

YOURS = Text(ko="내 코드", en="Your program")
AGREES = Told("", Text(ko="지켜본 변수가 규칙과 맞습니다.", en="The watched variables agree."))
DIFFERS = Told("", Text(ko="여기서 변수가 규칙과 달라집니다.", en="Here the variables go wrong."))
UNWATCHED = Text(
    ko="내 코드 쪽은 찾아낸 변수만 반영하고, 나머지는 규칙대로 그렸습니다.",
    en="Your side shows the variables that were found, and all else as in the right game.",
)
UNSEEN = Text(ko="그 변수들에서는 틀린 곳이 보이지 않습니다.", en="The fault does not show in those variables.")
UNREAD = Text(
    ko="이 프로그램의 변수는 읽지 못해서 규칙대로만 보여 줍니다. 일부 입력은 맞히는 Python 풀이여야 합니다.",
    en="This program's variables could not be read, so only the right game is shown. "
    "It takes a Python solution that gets some cases right.",
)
QUIET = Told("", Text(ko="한 동작이 끝납니다.", en="A move ends."))


def record_states(problem: Problem, case: Case, inside: Inside, trial: Trial) -> Replay:
    """A frame for each checkpoint at which the program was seen. Of a long game, the last ones are kept."""
    run = Playback(problem, case)
    seen = list(zip(run.checkpoints, inside.states))
    most = min(max(MAX_THINGS // things_in(run.start), 1), MAX_EVENTS // 4)
    first = seen[-most - 1][0] + 1 if len(seen) > most else 0
    steps = run.look(range(first, seen[-1][0] + 1), silent=True)
    frames = [Frame(Step(0, START, run.start), Step(0, START, run.start))]
    start = first
    for checkpoint, state in seen[-most:]:
        right = steps[checkpoint]._replace(told=move([steps[index] for index in range(start, checkpoint)]))
        wrong = Step(right.turn, DIFFERS if differences(right.scene, state) else AGREES, state)
        frames.append(Frame(right, wrong, start == first > 0))
        start = checkpoint + 1
    if inside.divergence:
        right, wrong = frames[-1].steps
        frames[-1] = frames[-1]._replace(wrong=wrong._replace(told=Told("", wrong_value(inside.divergence))))
    difference = next((index for index, frame in enumerate(frames) if frame.steps[1].told not in (START, AGREES)), None)
    remarks = [UNWATCHED]
    if unfinished := len(seen) < len(run.checkpoints):
        last = turn_name(problem, frames[-1].turn)
        remarks.append(Text(ko=f"{last.ko}까지 따라갔습니다.", en=f"It was followed as far as {last.en}."))
    # The program is not followed past its first wrong move, so the end shows the answers alone.
    answers = Frame.of([Step(run.last_turn, ending(problem, end), Scene()) for end in (run.outcome, outcome(trial))])
    frames.append(answers._replace(after_gap=unfinished))
    if difference is None and trial.failed:
        remarks.append(UNSEEN)
    shortened = [omission(problem, frames)] if first else []
    return Replay(problem, case, frames, difference, None, YOURS, [joined(" ", *remarks), *shortened])


def move(steps: list[Step]) -> Told:
    """The events between two checkpoints, as one."""
    told = [step.told for step in steps if step.told]
    if not told:
        return QUIET
    rules = {each.rule for each in told}  # naming one of several would read as blaming it
    return Told(rules.pop() if len(rules) == 1 else "", joined(" ", *(each.sentence for each in told)), told[-1].cells)


def outcome(trial: Trial) -> str:
    return {"crash": CRASH, "timeout": HANG, "memory": HANG}.get(trial.verdict) or clipped(trial.actual, 20, 200)
