from banrye.problem import FullProblem
from banrye.text import Text

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="싸움땅", en="Battle Ground"),
    slug="battle-ground",
    checked_against=47,
)
