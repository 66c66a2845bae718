"""What happens in some games and not in others."""

from banrye.author.grid import DOWN, LEFT, RIGHT, UP, Cell, Way, is_stacked
from banrye.core.text import Text
from banrye.problem import situation
from banrye.problems.medusa.case import LEFT_FIRST, UP_FIRST
from banrye.problems.medusa.rules import March, Medusa, Report, Sight, Warrior


def tied_with(game: Medusa, sight: Sight, sights: list[Sight]) -> list[Sight]:
    return [other for other in sights if other is not sight and game.appeal(other) == game.appeal(sight)]


def hides_someone(sights: list[Sight], way: Way) -> bool:
    return any(sight.way == way and sight.hidden for sight in sights)


def choices(game: Medusa, march: March) -> list[list[Cell]]:
    """For each step that a warrior tried: the cells nearer to her, best first."""
    starts = [march.start, *march.path]
    return [game.nearer(cell, order) for cell, order in zip(starts, (UP_FIRST, LEFT_FIRST))]


def has_a_choice(game: Medusa, sight: Sight, march: March, index: int) -> bool:
    return len(march.path) > index and sum(not game.in_sight(sight, cell) for cell in choices(game, march)[index]) > 1


@situation("route", on="route", when=Text(ko="공원까지 가는 길이 없을 때", en="no road leads to the park"))
def no_route(game: Medusa, route: list[Cell]) -> bool:
    return not route


@situation("route", on="route", when=Text(ko="공원이 집 바로 옆에 있을 때", en="the park is next to home"))
def next_door(game: Medusa, route: list[Cell]) -> bool:
    return len(route) == 1


@situation("route", on="walk", when=Text(ko="메두사의 최단 경로가 갈라질 때", en="Medusa's shortest routes fork"))
def fork(game: Medusa, start: Cell) -> bool:
    return len(game.case.ways_on(start)) > 1


@situation("stomp", on="stomp", when=Text(ko="메두사가 전사를 밟을 때", en="Medusa steps on a warrior"))
def stomp(game: Medusa, stomped: list[Warrior]) -> bool:
    return True


@situation(
    "stomp",
    on="stomp",
    when=Text(ko="메두사가 전사 여럿을 한꺼번에 밟을 때", en="Medusa steps on several warriors at once"),
)
def stomp_stack(game: Medusa, stomped: list[Warrior]) -> bool:
    return len(stomped) > 1


@situation(
    "cone",
    on="gaze",
    when=Text(ko="보이는 전사가 메두사의 대각선 위에 있을 때", en="a seen warrior is on her diagonal"),
)
def seen_on_diagonal(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return any(depth == abs(offset) for depth, offset in sight.casters)


@situation("cone", on="gaze", when=Text(ko="메두사가 위쪽의 전사를 볼 때", en="she faces up at a warrior"))
def faces_up(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return sight.way == UP and bool(sight.seen)


@situation("cone", on="gaze", when=Text(ko="메두사가 아래쪽을 볼 때", en="she faces down"))
def faces_down(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return sight.way == DOWN


@situation("cone", on="gaze", when=Text(ko="메두사가 왼쪽을 볼 때", en="she faces left"))
def faces_left(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return sight.way == LEFT


@situation("cone", on="gaze", when=Text(ko="메두사가 오른쪽을 볼 때", en="she faces right"))
def faces_right(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return sight.way == RIGHT


@situation("shadow", on="gaze", when=Text(ko="전사가 다른 전사에게 가려질 때", en="one warrior hides another"))
def hidden(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return any(other.hidden for other in sights)


@situation("shadow", on="gaze", when=Text(ko="메두사의 위쪽에서 전사가 가려질 때", en="a warrior above her is hidden"))
def hidden_up(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return hides_someone(sights, UP)


@situation(
    "shadow", on="gaze", when=Text(ko="메두사의 아래쪽에서 전사가 가려질 때", en="a warrior below her is hidden")
)
def hidden_down(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return hides_someone(sights, DOWN)


@situation(
    "shadow", on="gaze", when=Text(ko="메두사의 왼쪽에서 전사가 가려질 때", en="a warrior left of her is hidden")
)
def hidden_left(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return hides_someone(sights, LEFT)


@situation(
    "shadow", on="gaze", when=Text(ko="메두사의 오른쪽에서 전사가 가려질 때", en="a warrior right of her is hidden")
)
def hidden_right(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return hides_someone(sights, RIGHT)


@situation(
    "shadow",
    on="gaze",
    when=Text(
        ko="전사가 다른 전사의 비스듬한 뒤에 가려질 때", en="a warrior is hidden, but not straight behind another"
    ),
)
def hidden_aslant(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    spots = filter(None, (game.spot(sight.way, warrior.cell) for warrior in sight.hidden))
    return any(all(caster[1] != offset for caster in sight.casters) for _, offset in spots)


@situation(
    "gaze", on="gaze", when=Text(ko="한 칸에 겹친 전사들이 가려질 때", en="warriors who share a cell are hidden")
)
def hidden_stack(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return any(is_stacked(other.hidden) for other in sights)


@situation("gaze", on="gaze", when=Text(ko="보이는 전사의 수가 같은 방향이 있을 때", en="directions tie for her gaze"))
def gaze_tie(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return bool(sight.seen and tied_with(game, sight, sights))


@situation(
    "stone", on="gaze", when=Text(ko="한 칸에 겹친 전사들이 돌이 될 때", en="warriors who share a cell turn to stone")
)
def seen_stack(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return is_stacked(sight.seen)


@situation("stone", on="march", when=Text(ko="가려진 전사가 걸을 때", en="a hidden warrior walks"))
def hidden_walks(game: Medusa, sight: Sight, march: March) -> bool:
    return bool(march.path) and march.warrior in sight.hidden


@situation("step", on="march", when=Text(ko="전사가 걸을 때", en="a warrior walks"))
def walks(game: Medusa, sight: Sight, march: March) -> bool:
    return bool(march.path)


@situation(
    "step", on="march", when=Text(ko="첫 걸음으로 갈 수 있는 칸이 둘일 때", en="a warrior has two first steps open")
)
def first_step_tie(game: Medusa, sight: Sight, march: March) -> bool:
    return has_a_choice(game, sight, march, 0)


@situation(
    "step", on="march", when=Text(ko="둘째 걸음으로 갈 수 있는 칸이 둘일 때", en="a warrior has two second steps open")
)
def second_step_tie(game: Medusa, sight: Sight, march: March) -> bool:
    return has_a_choice(game, sight, march, 1)


@situation(
    "step", on="march", when=Text(ko="전사가 시야를 피해 다른 칸으로 갈 때", en="a warrior steps round her sight")
)
def second_choice(game: Medusa, sight: Sight, march: March) -> bool:
    return any(cell != cells[0] for cell, cells in zip(march.path, choices(game, march)))


@situation("step", on="march", when=Text(ko="전사가 시야에 막혀 멈출 때", en="her sight stops a warrior"))
def blocked(game: Medusa, sight: Sight, march: March) -> bool:
    return len(march.path) < 2 and march.warrior.cell != game.medusa


@situation("step", on="march", when=Text(ko="전사가 도로가 아닌 칸을 밟을 때", en="a warrior steps off the road"))
def off_road(game: Medusa, sight: Sight, march: March) -> bool:
    return not game.case.roads.issuperset(march.path)


@situation("step", on="start", when=Text(ko="전사들이 한 칸에 겹쳐서 시작할 때", en="warriors start on one cell"))
def start_stack(game: Medusa) -> bool:
    return is_stacked(game.warriors)


@situation("step", on="march", when=Text(ko="전사가 다른 전사의 칸으로 갈 때", en="a warrior joins another on a cell"))
def joins(game: Medusa, sight: Sight, march: March) -> bool:
    others = {warrior.cell for warrior in game.survivors() if warrior is not march.warrior}
    return not others.isdisjoint(march.path)


@situation("attack", on="march", when=Text(ko="전사가 첫 걸음에 공격할 때", en="a warrior attacks on his first step"))
def attack_at_once(game: Medusa, sight: Sight, march: March) -> bool:
    return march.path == [game.medusa]


@situation(
    "attack", on="march", when=Text(ko="전사가 둘째 걸음에 공격할 때", en="a warrior attacks on his second step")
)
def attack_second(game: Medusa, sight: Sight, march: March) -> bool:
    return march.path[1:] == [game.medusa]


@situation("attack", on="report", when=Text(ko="한 턴에 여럿이 공격할 때", en="several warriors attack in one turn"))
def attack_together(game: Medusa, report: Report) -> bool:
    return report.attackers > 1


@situation("report", on="gaze", when=Text(ko="전사가 없는 턴이 있을 때", en="a turn is played with no warrior left"))
def nobody_left(game: Medusa, sight: Sight, sights: list[Sight]) -> bool:
    return not game.warriors


@situation("report", on="start", when=Text(ko="M = 0이어서 셋째 줄이 비어 있을 때", en="M = 0, so line 3 is empty"))
def no_warriors(game: Medusa) -> bool:
    return not game.warriors
