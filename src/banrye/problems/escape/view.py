"""The floor and the five faces, with the first turn on which the machine can be on each cell."""

from banrye.author.grid import Cell, make_grid
from banrye.core.text import Text, count, joined, same
from banrye.problem import Board, Piece, Scene, Tile, Told, View, Watched
from banrye.problem.view import grid_notes
from banrye.problems.escape.cube import CUBE, EXIT, FACES, OBSTACLE, TOP, Place
from banrye.problems.escape.rules import Escape

FACE_NAMES = (
    Text(ko="동쪽 면", en="east"),
    Text(ko="서쪽 면", en="west"),
    Text(ko="남쪽 면", en="south"),
    Text(ko="북쪽 면", en="north"),
    Text(ko="윗면", en="top"),
)
FLOOR = Text(ko="바닥", en="floor")
TILES = {OBSTACLE: Tile("#", "dark", "🧱"), CUBE: Tile("=", "grey"), EXIT: Tile("E", "green", "🚪")}
MOST_LISTED = 5


def named(place: Place) -> Text:
    return joined(" ", FACE_NAMES[place.face], same(str(place[1:])))


def listed(names: list[Text]) -> Text:
    return joined(", ", *names[:MOST_LISTED], *[same("...")] * (len(names) > MOST_LISTED))


def listed_cells(cells: list[Cell]) -> str:
    return listed([same(str(cell)) for cell in cells]).en


class EscapeView(View[Escape]):
    LEGEND = Text(
        ko="숫자 처음 닿는 턴, # 장애물, = 시간의 벽, D 벽의 출구와 그 위 칸, E 탈출구, x 이상 현상",
        en="numbers first turn there, # obstacle, = cube, D foot and door, E exit, x anomaly",
    )

    def notes(self) -> list[Text | None]:
        case = self.game.case
        notes = [same("N M F"), *grid_notes(FLOOR, case.side)]
        for name in FACE_NAMES:
            notes += grid_notes(name, case.size)
        return notes + [Text(ko="이상 현상 r c d v", en="anomaly r c d v")] * len(case.anomalies)

    def scene(self) -> Scene:
        return Scene([self.floor(), *map(self.face, FACES)])

    def floor(self) -> Board:
        game, side = self.game, self.game.case.side
        tiles = {cell: TILES[code] for cell, code in game.case.codes.items() if code in TILES}
        tiles.setdefault(game.door, Tile("D", "yellow"))
        tiles |= {cell: Tile("x", "purple", "🌀") for cell in self.shut_cells()}
        return Board(side, side, [self.piece(cell, turn) for cell, turn in game.on_floor.items()], tiles, (0, 0), FLOOR)

    def face(self, face: int) -> Board:
        game, size = self.game, self.game.case.size
        tiles = {place: TILES[code] for place, code in game.cube.items() if code in TILES}
        tiles.setdefault(game.foot(), Tile("D", "yellow"))
        pieces = [self.piece(place[1:], turn) for place, turn in game.on_cube.items() if place.face == face]
        own_tiles = {place[1:]: tile for place, tile in tiles.items() if place.face == face}
        return Board(size, size, pieces, own_tiles, (0, 0), FACE_NAMES[face])

    def piece(self, cell: Cell, turn: int) -> Piece:
        return Piece(cell, str(turn), "orange" if turn == self.game.turn else "blue")

    def shut_cells(self) -> list[Cell]:
        game = self.game
        return [cell for cell in game.closing if game.is_shut(game.closing, cell, game.turn)]

    def watched(self) -> list[Watched]:
        game, side = self.game, self.game.case.side
        shut = set(self.shut_cells())
        return [
            Watched(Text(ko="벽의 출구", en="the door"), game.door),
            Watched(Text(ko="출구 위의 옆면 칸", en="the foot"), game.foot()[1:]),
            Watched(Text(ko="막힌 칸", en="shut cells"), make_grid(side, side, lambda cell: int(cell in shut), 0)),
        ]

    def on_spread(self, shut: list[Cell]) -> Told:
        cells = listed_cells(shut)
        return Told("spread", Text(ko=f"이상 현상이 {cells} 칸을 막습니다.", en=f"Anomalies shut {cells}."), shut)

    def on_cube(self, wave: list[Place]) -> Told:
        places = listed(list(map(named, wave)))
        sentence = Text(ko=f"타임머신이 {places.ko} 칸에 닿을 수 있습니다.", en=f"The machine can reach {places.en}.")
        game = self.game
        before = [place for place, turn in game.on_cube.items() if turn == game.turn - 1]
        seams = [{start.face, end.face} for start in before for end in game.neighbours(start) if end in wave]
        rules = ["rim" if TOP in seam else "corner" for seam in seams if len(seam) > 1]
        return Told(rules[0] if rules else "turn", sentence)

    def on_foot(self) -> Told:
        foot, door = named(self.game.foot()), self.game.door
        if self.game.foot() in self.game.on_cube:
            sentence = Text(
                ko=f"{foot.ko} 칸 아래가 벽의 출구인 {door} 칸입니다.", en=f"Below {foot.en} lies the door, {door}."
            )
        else:
            sentence = Text(
                ko=f"출구 위의 {foot.ko} 칸에 닿을 수 없습니다.", en=f"The foot, {foot.en}, is out of reach."
            )
        return Told("door", sentence, [door])

    def on_floor(self, wave: list[Cell], shut: list[Cell]) -> Told:
        parts = []
        if cells := listed_cells(wave):
            parts.append(Text(ko=f"타임머신이 {cells} 칸에 닿을 수 있습니다.", en=f"The machine can reach {cells}."))
        if cells := listed_cells(shut):
            parts.append(Text(ko=f"{cells} 칸은 이미 막혔습니다.", en=f"Already shut: {cells}."))
        return Told("turn", joined(" ", *parts), wave + shut)

    def on_answer(self) -> Told:
        turns = self.game.answer()
        if turns < 0:
            return Told(
                "answer", Text(ko="탈출구에 닿을 수 없습니다.", en="The exit cannot be reached."), [self.game.exit]
            )
        sentence = Text(ko=f"{turns}턴 만에 탈출합니다.", en=f"The machine is out in {count(turns, 'turn')}.")
        return Told("answer", sentence, [self.game.exit])
