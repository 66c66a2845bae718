"""A table of what each puzzle costs at the levels around the answer."""

from functools import cache

from banrye.core.text import Text, same
from banrye.problem import Scene, Table, Told, View
from banrye.problems.puzzle.rules import Puzzle

SHOWN = 8  # puzzles with a row of their own; the rest share one


class PuzzleView(View[Puzzle]):
    LEGEND = Text(
        ko="숙련도 열은 퍼즐마다 걸린 시간, (x2) 틀린 횟수, = 합계",
        en="a level's column is the time that each puzzle takes, (x2) its failures, = the total",
    )

    def __init__(self, game: Puzzle) -> None:
        super().__init__(game)
        # Each is a pass over up to 300,000 puzzles, and every scene asks again.
        self.column = cache(self.column_at)
        self.total = cache(game.total)

    def notes(self) -> list[Text | None]:
        return [same("[diffs, times, limit]")]

    def scene(self) -> Scene:
        game, case = self.game, self.game.case
        header = [Text(ko="퍼즐", en="puzzle"), Text(ko="난이도", en="difficulty"), Text(ko="소요 시간", en="time")]
        header += [Text(ko=f"숙련도 {level}", en=f"level {level}") for level in game.tried]
        rows = [[str(n), str(diff), str(time)] for n, diff, time in zip(range(1, SHOWN + 1), case.diffs, case.times)]
        if len(case.diffs) > SHOWN:
            rows.append([f"{SHOWN + 1}..{len(case.diffs)}", "", ""])
        rows += [["=", "", ""], ["limit", "", ""]]
        columns = [self.column(level) for level in game.tried]
        return Scene(table=Table(header, [[*row, *cells] for row, *cells in zip(rows, *columns)]))

    def column_at(self, level: int) -> list[str]:
        game, costs, total = self.game, self.game.costs(level), self.total(level)
        failures = [game.failures(diff, level) for diff in game.case.diffs[:SHOWN]]
        cells = [f"{cost} (x{failed})" if failed else str(cost) for cost, failed in zip(costs, failures)]
        if len(costs) > SHOWN:
            cells.append(str(sum(costs[SHOWN:])))
        limit = game.case.limit
        return [*cells, str(total), f"{'<' if total < limit else '=' if total == limit else '>'} {limit}"]

    def on_try(self, level: int) -> Told:
        total, limit = self.total(level), self.game.case.limit
        verdict = Text(ko="시간 안입니다", en="in time") if self.game.in_time(total) else Text(ko="늦습니다", en="late")
        sentence = Text(
            ko=f"숙련도 {level}에서는 전체 시간이 {total}, 제한이 {limit}이므로 {verdict.ko}.",
            en=f"Level {level} takes {total} against a limit of {limit}: {verdict.en}.",
        )
        return Told("limit", sentence)

    def on_answer(self) -> Told:
        level = self.game.level
        return Told("level", Text(ko=f"답은 {level}입니다.", en=f"The answer is {level}."))
