"""What happens in some games and not in others."""

from banrye.author.grid import DOWN, LEFT, UP
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.tail.case import Loop
from banrye.problems.tail.rules import Catch, Lane, TailCatch


def is_bent(loop: Loop) -> bool:
    rows, columns = zip(*loop.cells)
    return any(min(rows) < r < max(rows) and min(columns) < c < max(columns) for r, c in loop.cells)


@situation("track", on="start", when=Text(ko="팀이 여럿일 때", en="there are several teams"))
def several_teams(game: TailCatch) -> bool:
    return len(game.teams) > 1


@situation("track", on="start", when=Text(ko="고리가 직사각형이 아닐 때", en="a loop is not a rectangle"))
def bent_loop(game: TailCatch) -> bool:
    return any(map(is_bent, game.case.loops))


@situation("track", on="start", when=Text(ko="고리가 2 × 2일 때", en="a loop is 2 × 2"))
def tiny_loop(game: TailCatch) -> bool:
    return any(len(loop.cells) == 4 for loop in game.case.loops)


@situation(
    "track",
    on="start",
    when=Text(ko="고리가 마지막 행이나 열을 지날 때", en="a loop runs along the last row or column"),
)
def loop_at_far_edge(game: TailCatch) -> bool:
    return max(map(max, game.track)) == game.case.side


@situation("team", on="start", when=Text(ko="한 팀이 고리를 가득 채울 때", en="a team fills its loop"))
def full_loop(game: TailCatch) -> bool:
    return any(loop.is_full() for loop in game.case.loops)


@situation("team", on="start", when=Text(ko="두 머리가 같은 행에 있을 때", en="two heads start in one row"))
def heads_in_a_row(game: TailCatch) -> bool:
    return len({team.people[0][0] for team in game.teams}) < len(game.teams)


@situation("team", on="start", when=Text(ko="한 팀이 딱 세 명일 때", en="a team has just three people"))
def team_of_three(game: TailCatch) -> bool:
    return any(loop.size == 3 for loop in game.case.loops)


@situation(
    "team",
    on="score",
    when=Text(ko="고리를 가득 채운 팀이 공을 잡을 때", en="a team that fills its loop makes a catch"),
)
def full_loop_catches(game: TailCatch, catch: Catch, place: int) -> bool:
    return catch.team.loop.is_full()


@situation("round", on="move", when=Text(ko="둘째 라운드가 있을 때", en="there is a second round"))
def second_round(game: TailCatch) -> bool:
    return game.turn == 2


@situation("move", on="start", when=Text(ko="고리에 빈 칸이 하나뿐일 때", en="a loop has just one empty cell"))
def one_gap(game: TailCatch) -> bool:
    return any(loop.size == len(loop.cells) - 1 for loop in game.case.loops)


@situation("lane", on="throw", when=Text(ko="공이 아래에서 날아올 때", en="a ball comes from below"))
def from_below(game: TailCatch, lane: Lane, catches: list[Catch]) -> bool:
    return lane.way == UP


@situation("lane", on="throw", when=Text(ko="공이 오른쪽에서 날아올 때", en="a ball comes from the right"))
def from_right(game: TailCatch, lane: Lane, catches: list[Catch]) -> bool:
    return lane.way == LEFT


@situation("lane", on="throw", when=Text(ko="공이 위에서 날아올 때", en="a ball comes from above"))
def from_above(game: TailCatch, lane: Lane, catches: list[Catch]) -> bool:
    return lane.way == DOWN


@situation(
    "lane", on="score", when=Text(ko="한 변의 마지막 줄에서 공을 잡을 때", en="a ball in a side's last lane is caught")
)
def last_of_side(game: TailCatch, catch: Catch, place: int) -> bool:
    return game.turn % game.case.side == 0


@situation(
    "lane", on="score", when=Text(ko="4n의 배수인 라운드의 공을 잡을 때", en="the ball of round 4n, 8n, ... is caught")
)
def last_of_lap(game: TailCatch, catch: Catch, place: int) -> bool:
    return game.turn % (4 * game.case.side) == 0


@situation("lane", on="move", when=Text(ko="라운드가 4n을 넘을 때", en="play goes past round 4n"))
def second_lap(game: TailCatch) -> bool:
    return game.turn == 4 * game.case.side + 1


@situation("lane", on="move", when=Text(ko="라운드가 8n을 넘을 때", en="play goes past round 8n"))
def third_lap(game: TailCatch) -> bool:
    return game.turn == 8 * game.case.side + 1


@situation("catch", on="throw", when=Text(ko="공을 아무도 잡지 못할 때", en="nobody catches a ball"))
def miss(game: TailCatch, lane: Lane, catches: list[Catch]) -> bool:
    return not catches


@situation("catch", on="throw", when=Text(ko="공의 줄에 두 사람 이상 있을 때", en="several people stand in the lane"))
def crowded_lane(game: TailCatch, lane: Lane, catches: list[Catch]) -> bool:
    return len(game.in_lane(lane)) > 1


@situation("catch", on="throw", when=Text(ko="공의 줄에 두 팀이 있을 때", en="two teams stand in the lane"))
def two_teams_in_lane(game: TailCatch, lane: Lane, catches: list[Catch]) -> bool:
    return len({catch.team for catch in game.in_lane(lane)}) > 1


@situation(
    "catch", on="throw", when=Text(ko="공이 빈 이동 선을 지나서 잡힐 때", en="a ball passes empty track and is caught")
)
def over_empty_track(game: TailCatch, lane: Lane, catches: list[Catch]) -> bool:
    return any(game.track.intersection(lane.cells[: lane.cells.index(catch.cell)]) for catch in catches)


@situation("score", on="score", when=Text(ko="머리가 공을 잡을 때", en="a head makes a catch"))
def head_catches(game: TailCatch, catch: Catch, place: int) -> bool:
    return place == 1


@situation("score", on="score", when=Text(ko="중간 사람이 공을 잡을 때", en="a middle person makes a catch"))
def middle_catches(game: TailCatch, catch: Catch, place: int) -> bool:
    return 1 < place < catch.team.loop.size


@situation("score", on="score", when=Text(ko="꼬리가 공을 잡을 때", en="a tail makes a catch"))
def tail_catches(game: TailCatch, catch: Catch, place: int) -> bool:
    return place == catch.team.loop.size


@situation(
    "score", on="score", when=Text(ko="가득 찬 고리의 꼬리가 공을 잡을 때", en="the tail of a full loop makes a catch")
)
def full_tail_catches(game: TailCatch, catch: Catch, place: int) -> bool:
    return place == len(catch.team.loop.cells)


@situation(
    "score",
    on="score",
    when=Text(ko="가득 찬 고리의 뒤쪽 절반이 공을 잡을 때", en="the back half of a full loop makes a catch"),
)
def full_back_catches(game: TailCatch, catch: Catch, place: int) -> bool:
    return catch.team.loop.is_full() and 2 * place > catch.team.loop.size + 2


@situation(
    "reverse", on="score", when=Text(ko="방향을 바꾼 팀이 또 공을 잡을 때", en="a team that has turned catches again")
)
def second_catch(game: TailCatch, catch: Catch, place: int) -> bool:
    return catch.team.catches == 2


@situation(
    "reverse",
    on="score",
    when=Text(ko="두 번 방향을 바꾼 팀이 또 공을 잡을 때", en="a team that has turned twice catches again"),
)
def third_catch(game: TailCatch, catch: Catch, place: int) -> bool:
    return catch.team.catches == 3
