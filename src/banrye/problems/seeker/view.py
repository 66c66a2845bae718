"""The board, and each event in a sentence."""

from banrye.author.grid import WAY_NAMES, Cell, Way, going, opposite, step
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import by_number
from banrye.problems.seeker.rules import Flight, HideAndSeek, Runner
from banrye.problems.seeker.situations import hidden, way_out

RUNNER = Text(ko="도망자", en="runner")


class HideAndSeekView(View[HideAndSeek]):
    LEGEND = Text(ko="S 술래, 숫자 도망자(입력 순), T 나무", en="S seeker, numbers runners in input order, T tree")

    def notes(self) -> list[Text | None]:
        case = self.game.case
        runners = [Text(ko=f"도망자 {n}", en=f"runner {n}") for n in range(1, len(case.runners) + 1)]
        return [same("n m h k"), *runners, *[Text(ko="나무", en="tree")] * len(case.trees)]

    def scene(self) -> Scene:
        game = self.game
        runners = [Piece(runner.cell, str(runner.number), "blue", "🏃", runner.facing) for runner in game.runners]
        pieces = [Piece(game.seeker, "S", "red", "👀", game.facing), *runners]
        board = Board(game.case.side, game.case.side, pieces, dict.fromkeys(game.case.trees, Tile("T", "green", "🌳")))
        return Scene([board], [(Text(ko="점수", en="score"), str(game.score))])

    def watched(self) -> list[Watched]:
        game = self.game
        return [
            Watched(Text(ko="술래의 위치", en="seeker's cell"), game.seeker),
            Watched(Text(ko="도망자의 위치", en="runners' cells"), [runner.cell for runner in game.runners]),
            Watched(Text(ko="점수", en="score"), game.score),
        ]

    def on_alarm(self, alarmed: list[Runner]) -> Told | None:
        if not (far := len(self.game.runners) - len(alarmed)):
            return None
        sentence = Text(
            ko=f"도망자 {far}명은 범위 밖이어서 가만히 있습니다.",
            en=f"Out of range, and standing still: {count(far, 'runner')}.",
        )
        return Told("range", sentence, [runner.cell for runner in self.game.runners if runner not in alarmed])

    def on_flee(self, flight: Flight) -> Told:
        n, cell, to = flight.runner.number, flight.to, going(flight.way)
        if flight.bounced:
            sentence = Text(
                ko=f"도망자 {n}번이 가장자리에서 돌아서 {cell} 칸으로 갑니다.",
                en=f"Runner {n} turns at the edge, and runs to {cell}.",
            )
            return Told("bounce", sentence, [cell])
        sentence = Text(ko=f"도망자 {n}번이 {to.ko} 달려 {cell} 칸에 섭니다.", en=f"Runner {n} runs {to.en} to {cell}.")
        return Told("flee", sentence, [cell, step(cell, opposite(flight.way))])

    def on_blocked(self, flight: Flight) -> Told:
        n = flight.runner.number
        sentence = Text(ko=f"도망자 {n}번은 앞에 술래가 있어 가지 못합니다.", en=f"The seeker is in runner {n}'s way.")
        if flight.bounced:
            sentence = Text(
                ko=f"도망자 {n}번은 가장자리에서 돌아서지만, 앞에 술래가 있어 가지 못합니다.",
                en=f"Runner {n} turns at the edge, but the seeker is in his way.",
            )
        return Told("flee", sentence, [flight.runner.cell, flight.to])

    def on_step(self, way: Way) -> Told:
        game = self.game
        cell, to, facing = game.seeker, going(way), WAY_NAMES[game.facing]
        sentence = Text(ko=f"술래가 {to.ko} 걸어 {cell} 칸에 섭니다.", en=f"The seeker steps {to.en} to {cell}.")
        if game.facing != way:
            why = Text(ko=f"곧바로 {facing.ko} 방향을 봅니다.", en=f"At once he turns to face {facing.en}.")
            sentence = joined(" ", sentence, why)
        return Told("return" if (game.turn - 1) % len(game.route) >= way_out(game) else "spiral", sentence, [cell])

    def on_look(self, sight: list[Cell], caught: list[Runner]) -> Told:
        sentence = Text(ko="술래에게 보이는 도망자가 없습니다.", en="He sees nobody.")
        if caught:
            who, points = by_number(RUNNER, caught), self.game.points(caught)
            sentence = Text(
                ko=f"{who.ko}번을 잡아 {points}점을 얻습니다.", en=f"He catches {who.en}, and earns {points}."
            )
        if safe := [runner for runner in hidden(self.game, sight) if runner not in caught]:
            who = by_number(RUNNER, safe)
            why = Text(ko=f"{who.ko}번은 나무에 가려집니다.", en=f"A tree hides {who.en}.")
            sentence = joined(" ", sentence, why)
        return Told("catch" if caught else "hide" if safe else "sight", sentence, sight)
