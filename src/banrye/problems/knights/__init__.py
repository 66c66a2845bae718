from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="왕실의 기사 대결", en="Royal Knights' Duel"),
    slug="royal-knight-duel",
    checked_against=88,
)
