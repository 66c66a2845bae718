"""What a problem is: all that a problem's folder needs, and all that the rest of banrye sees of it."""

from banrye.core.errors import InvalidInput
from banrye.core.signature import Signature
from banrye.problem.base import SIZES, Problem, Size, Test
from banrye.problem.case import Case, Measure
from banrye.problem.full import FullProblem, Stored
from banrye.problem.game import CRASH, HANG, UNDEFINED, Crash, Game, Hang, Rule, Stuck
from banrye.problem.reader import Reader
from banrye.problem.situation import Situation, situation
from banrye.problem.view import Board, Piece, Scene, Table, Tile, Told, View, Watched

__all__ = [
    "CRASH",
    "HANG",
    "SIZES",
    "UNDEFINED",
    "Board",
    "Case",
    "Crash",
    "FullProblem",
    "Game",
    "Hang",
    "InvalidInput",
    "Measure",
    "Piece",
    "Problem",
    "Reader",
    "Rule",
    "Scene",
    "Signature",
    "Situation",
    "Size",
    "Stored",
    "Stuck",
    "Table",
    "Test",
    "Tile",
    "Told",
    "View",
    "Watched",
    "situation",
]
