"""The board, and each event in a sentence."""

from banrye.author.grid import Cell, going, make_grid
from banrye.core.text import Text, count, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import commas, grid_notes
from banrye.problems.tail.case import GROUND, TRACK, team_codes
from banrye.problems.tail.rules import Catch, Lane, TailCatch, Team


class TailCatchView(View[TailCatch]):
    LEGEND = Text(ko="H 머리, 숫자 순번, T 꼬리, + 빈 이동 선", en="H head, numbers places, T tail, + empty track")

    def notes(self) -> list[Text | None]:
        codes = Text(ko="1 머리, 2 중간, 3 꼬리, 4 이동 선", en="1 head, 2 middle, 3 tail, 4 track")
        return [same("n m k"), *grid_notes(codes, self.game.case.side)]

    def scene(self) -> Scene:
        game = self.game
        pieces = [self.piece(team, place) for team in game.teams for place in range(1, len(team.people) + 1)]
        tiles = dict.fromkeys(sorted(game.track.difference(piece.cell for piece in pieces)), Tile("+", "grey"))
        board = Board(game.case.side, game.case.side, pieces, tiles)
        return Scene([board], [(Text(ko="점수", en="score"), str(game.score))])

    def piece(self, team: Team, place: int) -> Piece:
        cell = team.people[place - 1]
        if place == 1:
            return Piece(cell, "H", "red")
        return Piece(cell, "T", "green") if place == len(team.people) else Piece(cell, str(place), "blue")

    def watched(self) -> list[Watched]:
        game, teams = self.game, self.game.teams
        codes = dict.fromkeys(game.track, TRACK)
        for team in teams:
            codes |= team_codes(team.people)
        board = make_grid(game.case.side, game.case.side, lambda cell: codes.get(cell, GROUND))
        return [
            Watched(Text(ko="격자", en="board"), board),
            Watched(Text(ko="머리의 위치", en="heads' cells"), [cell for team in teams for cell in team.people[:1]]),
            Watched(Text(ko="꼬리의 위치", en="tails' cells"), [cell for team in teams for cell in team.people[-1:]]),
            Watched(Text(ko="사람들의 위치", en="people's cells"), [cell for team in teams for cell in team.people]),
            Watched(Text(ko="점수", en="score"), game.score),
        ]

    def on_move(self) -> Told:
        heads: list[Cell] = [cell for team in self.game.teams for cell in team.people[:1]]
        cells, n = commas(heads), len(heads)
        sentence = Text(
            ko=f"움직인 뒤 {n}개 팀의 머리는 {cells} 칸에 있습니다.",
            en=f"The move leaves {count(n, 'head')} at {cells}.",
        )
        return Told("move", sentence, heads)

    def on_throw(self, lane: Lane, catches: list[Catch]) -> Told:
        entry, to = lane.cells[0], going(lane.way)
        if not catches:
            sentence = Text(
                ko=f"공이 {entry} 칸에서 {to.ko} 날아가지만 아무도 없습니다.",
                en=f"The ball flies {to.en} from {entry}, and meets nobody.",
            )
            return Told("lane", sentence, lane.cells)
        cell = catches[0].cell
        sentence = Text(
            ko=f"공이 {entry} 칸에서 {to.ko} 날아가 {cell} 칸에서 잡힙니다.",
            en=f"The ball flies {to.en} from {entry}, and is caught at {cell}.",
        )
        return Told("lane", sentence, lane.cells[: lane.cells.index(cell) + 1])

    def on_score(self, catch: Catch, place: int) -> Told:
        cell, points = catch.cell, place * place
        sentence = Text(
            ko=f"{cell} 칸의 사람은 머리부터 {place}번째이므로 {points}점입니다.",
            en=f"The person at {cell} is number {place} from the head, and earns {points}.",
        )
        return Told("score", sentence, [cell])

    def on_reverse(self, team: Team) -> Told:
        head = team.people[0]
        sentence = Text(
            ko=f"그 팀이 방향을 바꾸어 이제 {head} 칸이 머리입니다.",
            en=f"That team turns round: its head is now at {head}.",
        )
        return Told("reverse", sentence, [head, team.people[-1]])
