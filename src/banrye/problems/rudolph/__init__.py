from banrye.problem import FullProblem
from banrye.text import Text

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="루돌프의 반란", en="Rudolph's Rebellion"),
    slug="rudolph-rebellion",
    checked_against=104,
)
