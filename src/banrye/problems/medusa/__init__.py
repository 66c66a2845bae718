from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="메두사와 전사들", en="Medusa and the Warriors"),
    slug="medusa-and-warriors",
    checked_against=8,
)
