"""The reference. It follows all ways at once, a turn at a time, down the cube and over the floor. O(N² + M² + NF)."""

from collections.abc import Iterator, Sequence

from banrye.author.grid import CLOCKWISE, Cell, Way, step
from banrye.core.text import Text
from banrye.problem import Game, Rule
from banrye.problems.escape.case import Anomaly, Space
from banrye.problems.escape.cube import EMPTY, EXIT, MACHINE, OBSTACLE, OUTWARD, Place, diagonal_to, surface

RULES = (
    Rule(
        "faces",
        Text(
            ko="시간의 벽은 동, 서, 남, 북, 윗면 순으로 주어집니다. 옆면은 밖에서 바라본 모습이고, 0행이 위쪽입니다.",
            en="The input lists the sides (east, west, south, north), then the top. A side is drawn as someone "
            "outside sees it, with row 0 uppermost.",
        ),
    ),
    Rule(
        "rim",
        Text(
            ko="옆면의 (0, j) 칸과 윗면은 오르내릴 수 있습니다. 이어진 윗면 칸은 동 (M-1-j, M-1), 서 (j, 0), "
            "남 (M-1, j), 북 (0, M-1-j)입니다.",
            en="The machine can go down from the top and up again. Over a side's (0, j) lies, for east, "
            "(M-1-j, M-1); west, (j, 0); south, (M-1, j); north, (0, M-1-j).",
        ),
    ),
    Rule(
        "corner",
        Text(
            ko="옆면은 남, 동, 북, 서 순으로 둘러 이어집니다. 한 면의 마지막 열 옆이 다음 면의 0열이고, 행은 같습니다.",
            en="The sides wrap round as south, east, north, west. The last column of each joins column 0 of the next, "
            "row for row.",
        ),
    ),
    Rule(
        "door",
        Text(
            ko="벽과 맞닿은 바닥 칸 중 장애물이 아닌 하나가 출구입니다. 그 바로 위의 옆면 칸에서만 내려가고, "
            "여기에도 한 턴이 듭니다.",
            en="The door is the one open floor cell along the cube. The machine gets there only from the side's cell "
            "just above it, the foot, and that takes a turn.",
        ),
    ),
    Rule(
        "spread",
        Text(
            ko="이상 현상은 시작 칸을 처음부터 막고, "
            "v턴마다 d 방향(0 동, 1 서, 2 남, 3 북)의 바닥을 한 칸씩 더 막습니다. 막힌 칸은 다시 열리지 않습니다.",
            en="An anomaly's own cell is shut from the outset. Every v turns it shuts one more floor cell toward d "
            "(0 east, 1 west, 2 south, 3 north). Nothing reopens.",
        ),
    ),
    Rule(
        "stop",
        Text(
            ko="이상 현상은 바닥의 끝, 장애물, 시간의 벽, 탈출구 앞에서 영영 멈춥니다.",
            en="An anomaly halts for ever on meeting the floor's edge, an obstacle, the cube or the exit.",
        ),
    ),
    Rule(
        "cross",
        Text(
            ko="이상 현상끼리는 서로 막지 않습니다. 여럿이 지나는 칸은 가장 먼저 온 것이 막습니다.",
            en="Anomalies pass through each other, and the first to reach a cell shuts it.",
        ),
    ),
    Rule(
        "turn",
        Text(
            ko="시간은 벽 위에서도 흐릅니다. 턴마다 이상 현상이 먼저 퍼지고 타임머신이 한 칸 가므로, "
            "그 턴에 막힌 칸에는 들어갈 수 없습니다.",
            en="The clock runs on the cube too. In a turn the anomalies go first and the machine then takes one step, "
            "so it cannot enter a cell shut on that very turn.",
        ),
    ),
    Rule(
        "answer",
        Text(
            ko="탈출구에 들어가는 가장 이른 턴을 출력합니다. 들어갈 수 없으면 -1입니다.",
            en="Print the first turn on which the machine can be at the exit, and -1 if there is none.",
        ),
    ),
)

NEVER = 10**9
Closing = dict[Cell, int]  # the turn on which each cell is shut


class Escape(Game[Space]):
    RULES = RULES

    def __init__(self, case: Space) -> None:
        super().__init__(case)
        self.cube = dict(zip(surface(case.size), [code for face in self.faces() for row in face for code in row]))
        self.machine = next(place for place, code in self.cube.items() if code == MACHINE)
        (self.door,), (self.exit,) = case.doors, case.cells_with(EXIT)
        self.walkable = {self.exit, *case.cells_with(EMPTY)}
        self.closing = self.closing_turns()
        self.on_cube = {self.machine: 0}  # the first turn on which the machine can be on each place
        self.on_floor: dict[Cell, int] = {}
        self.landing: int | None = None  # the turn of the step to the door

    # Deciding

    def faces(self) -> Sequence[Sequence[Sequence[int]]]:
        return self.case.faces

    def neighbours(self, place: Place) -> Sequence[Place]:
        return surface(self.case.size)[place]

    def may_step(self, start: Place, end: Place) -> bool:
        return self.cube[end] != OBSTACLE

    def foot(self) -> Place:
        return self.case.doors[self.door]

    def landing_turn(self) -> int | None:
        return self.on_cube[self.foot()] + 1 if self.foot() in self.on_cube else None

    def heading(self, anomaly: Anomaly) -> Way:
        return OUTWARD[anomaly.direction]

    def spreads_to(self, cell: Cell) -> bool:
        return self.case.codes.get(cell) == EMPTY

    def line(self, anomaly: Anomaly) -> list[Cell]:
        cells = [anomaly.source]
        while self.spreads_to(ahead := step(cells[-1], self.heading(anomaly))):
            cells.append(ahead)
        return cells

    def due(self, anomaly: Anomaly, far: int) -> int:
        """When an anomaly shuts the cell this far from its source."""
        return far * anomaly.interval

    def schedule(self, anomaly: Anomaly) -> Closing:
        return {cell: self.due(anomaly, far) for far, cell in enumerate(self.line(anomaly))}

    def closing_turns(self) -> Closing:
        closing: Closing = {}
        for anomaly in self.case.anomalies:
            for cell, turn in self.schedule(anomaly).items():
                closing[cell] = min(turn, closing.get(cell, NEVER))
        return closing

    def is_shut(self, closing: Closing, cell: Cell, turn: int) -> bool:
        return closing.get(cell, NEVER) <= turn

    def floor_waves(self, closing: Closing) -> Iterator[tuple[int, list[Cell], list[Cell]]]:
        """Each turn from the landing on, with the cells first reached on it and those found shut."""
        if (turn := self.landing) is None:
            return
        ahead, unvisited = [self.door], set(self.walkable)
        while ahead and self.exit in unvisited:
            shut = [cell for cell in ahead if self.is_shut(closing, cell, turn)]
            wave = [cell for cell in ahead if cell not in shut]
            yield turn, wave, shut
            unvisited.difference_update(wave)
            ahead = sorted(
                unvisited.intersection([(r + down, c + right) for r, c in wave for down, right in CLOCKWISE])
            )
            turn += 1

    # Acting

    def play(self) -> str:
        self.search_cube()
        self.landing = self.landing_turn()
        self.emit("foot")
        for turn, wave, shut in self.floor_waves(self.closing):
            self.start_turn(turn)
            self.on_floor.update(dict.fromkeys(wave, turn))
            self.emit("floor", wave, shut)
            self.checkpoint()
        self.emit("answer")
        return str(self.answer())

    def search_cube(self) -> None:
        wave, foot = [self.machine], self.foot()
        while foot not in self.on_cube:
            ahead = [end for start in wave for end in self.neighbours(start) if self.may_step(start, end)]
            if not (wave := [place for place in dict.fromkeys(ahead) if place not in self.on_cube]):
                break
            self.start_turn(self.turn + 1)
            self.on_cube.update(dict.fromkeys(wave, self.turn))
            self.emit("cube", wave)
            self.checkpoint()

    def start_turn(self, turn: int) -> None:
        before, self.turn = self.turn, turn
        if self.listener and (shut := [cell for cell, due in self.closing.items() if before < due <= turn]):
            self.emit("spread", shut)

    def answer(self) -> int:
        return self.on_floor.get(self.exit, -1)

    # After a play

    def hangs_on(self, closing: Closing) -> bool:
        """Whether the answer would change if the cells were shut on these turns."""
        escapes = (turn for turn, wave, _ in self.floor_waves(closing) if self.exit in wave)
        return closing != self.closing and next(escapes, -1) != self.answer()

    def closing_if_anomalies_block(self) -> Closing:
        anomalies = self.case.anomalies
        closing = dict.fromkeys((anomaly.source for anomaly in anomalies), 0)
        moves = [
            (turn, n, cell) for n, anomaly in enumerate(anomalies) for cell, turn in self.schedule(anomaly).items()
        ]
        halted = set()
        for turn, n, cell in sorted(moves):
            if turn and cell in closing:
                halted.add(n)
            elif n not in halted:
                closing[cell] = turn
        return closing

    def grey_zone(self) -> Text | None:
        case = self.case
        corners = [case.codes.get(cell) for cell in diagonal_to(case.corner, case.size)]
        sources = [anomaly.source for anomaly in case.anomalies]
        if None in corners:
            return Text(ko="시간의 벽이 바닥의 가장자리에 닿아 있습니다.", en="The cube touches the floor's edge.")
        if set(corners) != {OBSTACLE}:
            return Text(ko="벽의 대각선 옆 바닥 칸이 장애물이 아닙니다.", en="A cell diagonal to the cube is open.")
        if self.door == self.exit:
            return Text(ko="벽의 출구가 곧 탈출구입니다.", en="The door is the exit.")
        if self.cube[self.foot()] == OBSTACLE:
            return Text(ko="출구 바로 위의 옆면 칸이 장애물입니다.", en="The cell over the door is an obstacle.")
        if self.door in sources:
            return Text(ko="이상 현상이 벽의 출구에서 시작합니다.", en="An anomaly starts on the door.")
        if len(set(sources)) < len(sources):
            return Text(ko="이상 현상 둘이 한 칸에서 시작합니다.", en="Two anomalies start on one cell.")
        if self.hangs_on(self.closing_if_anomalies_block()):
            return Text(
                ko="이상 현상끼리 서로 막는지에 따라 답이 달라집니다.",
                en="The answer depends on whether anomalies block each other.",
            )
        if self.hangs_on({cell: turn - 1 for cell, turn in self.closing.items()}):
            return Text(
                ko="서 있던 칸이 막히는 턴에 타임머신이 빠져나갈 수 있는지에 따라 답이 달라집니다.",
                en="The answer depends on whether the machine may leave a cell on the turn that it is shut.",
            )
        return None

    def check_invariants(self) -> None:
        assert all(self.cube[place] != OBSTACLE for place in self.on_cube), "no obstacle is entered"
        assert all(turn < self.closing.get(cell, NEVER) for cell, turn in self.on_floor.items()), "nor a shut cell"
        assert self.exit not in self.closing, "the exit stays open"
        assert not self.on_floor or self.foot() in self.on_cube, "the floor is reached by the foot"
