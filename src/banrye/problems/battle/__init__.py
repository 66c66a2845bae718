from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="싸움땅", en="Battle Ground"),
    slug="battle-ground",
    checked_against=47,
)
