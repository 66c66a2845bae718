"""What happens in some games and not in others. A slip on the cube shows only if the machine gets out."""

from banrye.author.grid import step
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.escape.cube import CUBE, EAST, NORTH, OBSTACLE, SOUTH, TOP, WEST
from banrye.problems.escape.rules import Closing, Escape


def escapes(game: Escape) -> bool:
    return game.exit in game.on_floor


def seams_crossed(game: Escape) -> set[tuple[int, int]]:
    """The steps from face to face on any of the best ways out."""
    seams = set()
    wave = {game.foot()} if escapes(game) else set()
    while wave:
        steps = [(start, end) for end in wave for start in game.neighbours(end)]
        steps = [(start, end) for start, end in steps if game.on_cube.get(start) == game.on_cube[end] - 1]
        seams |= {(start.face, end.face) for start, end in steps if start.face != end.face}
        wave = {start for start, _ in steps}
    return seams


def rounds_corner(game: Escape, one: int, other: int) -> bool:
    return not seams_crossed(game).isdisjoint([(one, other), (other, one)])


def shut_by(game: Escape, last_turn: int) -> Closing:
    return {cell: turn for cell, turn in game.closing.items() if turn <= last_turn}


def stopped_by(game: Escape) -> list[int | None]:
    """The code of what each anomaly that halts before the game ends runs into; None for the floor's edge."""
    lines = {anomaly: game.line(anomaly) for anomaly in game.case.anomalies}
    return [
        game.case.codes.get(step(line[-1], game.heading(anomaly)))
        for anomaly, line in lines.items()
        if game.due(anomaly, len(line)) <= game.turn
    ]


@situation(
    "rim", on="end", when=Text(ko="최단 경로가 동쪽 면으로 내려갈 때", en="a shortest way goes down the east side")
)
def down_east(game: Escape) -> bool:
    return (TOP, EAST) in seams_crossed(game)


@situation(
    "rim", on="end", when=Text(ko="최단 경로가 서쪽 면으로 내려갈 때", en="a shortest way goes down the west side")
)
def down_west(game: Escape) -> bool:
    return (TOP, WEST) in seams_crossed(game)


@situation(
    "rim", on="end", when=Text(ko="최단 경로가 남쪽 면으로 내려갈 때", en="a shortest way goes down the south side")
)
def down_south(game: Escape) -> bool:
    return (TOP, SOUTH) in seams_crossed(game)


@situation(
    "rim", on="end", when=Text(ko="최단 경로가 북쪽 면으로 내려갈 때", en="a shortest way goes down the north side")
)
def down_north(game: Escape) -> bool:
    return (TOP, NORTH) in seams_crossed(game)


@situation(
    "rim", on="end", when=Text(ko="최단 경로가 윗면으로 다시 올라갈 때", en="a shortest way climbs back to the top")
)
def climbs_back(game: Escape) -> bool:
    return any(end == TOP for _, end in seams_crossed(game))


@situation(
    "corner", on="end", when=Text(ko="최단 경로가 옆면에서 옆면으로 넘어갈 때", en="a shortest way rounds a corner")
)
def corner(game: Escape) -> bool:
    return any(TOP not in seam for seam in seams_crossed(game))


@situation(
    "corner",
    on="end",
    when=Text(ko="최단 경로가 남동쪽 모서리를 돌 때", en="a shortest way rounds the south-east corner"),
)
def corner_south_east(game: Escape) -> bool:
    return rounds_corner(game, SOUTH, EAST)


@situation(
    "corner",
    on="end",
    when=Text(ko="최단 경로가 북동쪽 모서리를 돌 때", en="a shortest way rounds the north-east corner"),
)
def corner_north_east(game: Escape) -> bool:
    return rounds_corner(game, NORTH, EAST)


@situation(
    "corner",
    on="end",
    when=Text(ko="최단 경로가 북서쪽 모서리를 돌 때", en="a shortest way rounds the north-west corner"),
)
def corner_north_west(game: Escape) -> bool:
    return rounds_corner(game, NORTH, WEST)


@situation(
    "corner",
    on="end",
    when=Text(ko="최단 경로가 남서쪽 모서리를 돌 때", en="a shortest way rounds the south-west corner"),
)
def corner_south_west(game: Escape) -> bool:
    return rounds_corner(game, SOUTH, WEST)


@situation("door", on="end", when=Text(ko="벽의 동쪽 출구로 나가 탈출할 때", en="the way out is by a door on the east"))
def door_east(game: Escape) -> bool:
    return escapes(game) and game.foot().face == EAST


@situation("door", on="end", when=Text(ko="벽의 서쪽 출구로 나가 탈출할 때", en="the way out is by a door on the west"))
def door_west(game: Escape) -> bool:
    return escapes(game) and game.foot().face == WEST


@situation(
    "door", on="end", when=Text(ko="벽의 남쪽 출구로 나가 탈출할 때", en="the way out is by a door on the south")
)
def door_south(game: Escape) -> bool:
    return escapes(game) and game.foot().face == SOUTH


@situation(
    "door", on="end", when=Text(ko="벽의 북쪽 출구로 나가 탈출할 때", en="the way out is by a door on the north")
)
def door_north(game: Escape) -> bool:
    return escapes(game) and game.foot().face == NORTH


@situation("spread", on="end", when=Text(ko="이상 현상의 시작 칸이 길을 막을 때", en="a source stands in the way"))
def source_matters(game: Escape) -> bool:
    return game.hangs_on({cell: turn for cell, turn in game.closing.items() if turn})


@situation("spread", on="end", when=Text(ko="이상 현상이 퍼져서 답이 달라질 때", en="spreading changes the answer"))
def spread_matters(game: Escape) -> bool:
    return game.hangs_on(shut_by(game, 0))


@situation(
    "spread",
    on="end",
    when=Text(ko="이상 현상이 곧 막을 칸을 먼저 지나가야 할 때", en="the machine must outrun an anomaly"),
)
def outruns(game: Escape) -> bool:
    return game.hangs_on(dict.fromkeys(game.closing, 0))


@situation("stop", on="end", when=Text(ko="이상 현상이 바닥의 끝에 닿을 때", en="an anomaly reaches the floor's edge"))
def meets_edge(game: Escape) -> bool:
    return None in stopped_by(game)


@situation(
    "stop", on="end", when=Text(ko="이상 현상이 장애물이나 벽에 닿을 때", en="an anomaly meets an obstacle or the cube")
)
def meets_obstacle(game: Escape) -> bool:
    return not {OBSTACLE, CUBE}.isdisjoint(stopped_by(game))


@situation("stop", on="end", when=Text(ko="이상 현상이 탈출구에 먼저 닿을 때", en="an anomaly gets to the exit first"))
def meets_exit(game: Escape) -> bool:
    return escapes(game) and game.case.codes[game.exit] in stopped_by(game)


@situation(
    "cross",
    on="end",
    when=Text(ko="이상 현상이 겹치는 칸의 막히는 턴이 답을 가를 때", en="it matters which anomaly shuts a shared cell"),
)
def crossing_matters(game: Escape) -> bool:
    dues = [due for anomaly in game.case.anomalies for due in game.schedule(anomaly).items()]
    return game.hangs_on(dict(sorted(dues)))  # the latest turn of each cell


@situation(
    "turn",
    on="end",
    when=Text(
        ko="필요한 칸이 타임머신이 들어갈 바로 그 턴에 막힐 때", en="a needed cell is shut on the very turn of entry"
    ),
)
def just_too_late(game: Escape) -> bool:
    return game.hangs_on({cell: turn + (turn > 0) for cell, turn in game.closing.items()})


@situation(
    "turn",
    on="end",
    when=Text(
        ko="바닥에 내려온 뒤에 퍼진 이상 현상이 길을 막을 때", en="spreading after the landing changes the answer"
    ),
)
def late_spread_matters(game: Escape) -> bool:
    return game.hangs_on(shut_by(game, game.landing or 0))


@situation(
    "turn", on="end", when=Text(ko="벽의 출구가 내려가기 전에 막힐 때", en="the door is shut before the landing")
)
def door_shut(game: Escape) -> bool:
    return game.landing is not None and not game.on_floor


@situation("answer", on="end", when=Text(ko="벽에서 내려갈 길이 없을 때", en="there is no way down the cube"))
def stuck_on_cube(game: Escape) -> bool:
    return game.landing is None


@situation(
    "answer", on="end", when=Text(ko="바닥에 내려왔지만 탈출할 수 없을 때", en="the machine lands but cannot get out")
)
def stuck_on_floor(game: Escape) -> bool:
    return bool(game.on_floor) and not escapes(game)
