from banrye.core.signature import Signature
from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="퍼즐 게임 챌린지", en="Puzzle Game Challenge"),
    slug="340212",
    url="https://school.programmers.co.kr/learn/courses/30/lessons/340212",
    checked_against=12,
    signature=Signature((("diffs", "int[]"), ("times", "int[]"), ("limit", "long")), "int"),
    patience=10.0,
)
