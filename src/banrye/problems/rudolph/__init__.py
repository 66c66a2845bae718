from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="루돌프의 반란", en="Rudolph's Rebellion"),
    slug="rudolph-rebellion",
    checked_against=104,
)
