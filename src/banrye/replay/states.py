"""The user's real state beside the right game, move by move."""

from banrye.findings import Inside
from banrye.problem import CRASH, HANG, Case, FullProblem, Scene, Told
from banrye.replay.compare import differences
from banrye.replay.record import MAX_EVENTS, MAX_THINGS, START, Frame, Replay, ending, omission, things_in
from banrye.replay.run import Run, Step
from banrye.report.safe import clipped
from banrye.text import Text, joined
from banrye.trial import Trial

YOURS = Text(ko="내 코드", en="Your program")
AGREES = Told("", Text(ko="지켜본 변수가 규칙과 맞습니다.", en="The watched variables agree."))
DIFFERS = Told("", Text(ko="여기서 변수가 규칙과 달라집니다.", en="Here the variables go wrong."))
QUIET = Told("", Text(ko="한 동작이 끝납니다.", en="A move ends."))


def record_states(problem: FullProblem, case: Case, inside: Inside, trial: Trial) -> Replay:
    """A frame for each checkpoint at which the program was seen. Of a long game, the last ones are kept."""
    run = Run(problem, case, problem.reference)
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
    difference = next((index for index, frame in enumerate(frames) if frame.steps[1].told is DIFFERS), None)
    if inside.divergence:
        difference = len(frames) - 1
        right, wrong = frames[-1].steps
        frames[-1] = frames[-1]._replace(wrong=wrong._replace(told=wrong_value(inside)))
    # Past its first wrong move the program is not followed, so the end shows the answers alone.
    frames.append(Frame.of([Step(run.last_turn, ending(end), Scene()) for end in (run.outcome, outcome(trial))]))
    return Replay(problem, case, frames, difference, None, YOURS, [omission(problem, frames)] * (first > 0))


def move(steps: list[Step]) -> Told:
    """The events between two checkpoints, as one."""
    told = [step.told for step in steps if step.told]
    if not told:
        return QUIET
    return Told(told[-1].rule, joined(" ", *(each.sentence for each in told)), told[-1].cells)


def wrong_value(inside: Inside) -> Told:
    assert inside.divergence
    found, line = inside.divergence, inside.divergence.line
    name, expected, actual = (clipped(value, 1, 60) for value in (found.variable, found.expected, found.actual))
    value = Text(ko=f"{name} = {actual}, 맞는 값은 {expected}입니다.", en=f"{name} is {actual}, not {expected}.")
    where = [Text(ko=f"({line}번째 줄)", en=f"(line {line})")] * bool(line)
    return Told("", joined(" ", value, *where))


def outcome(trial: Trial) -> str:
    return {"crash": CRASH, "timeout": HANG, "memory": HANG}.get(trial.verdict) or clipped(trial.actual, 20, 200)
