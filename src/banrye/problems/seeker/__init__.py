from banrye.problem import FullProblem
from banrye.text import Text

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="술래잡기", en="Hide and Seek"),
    slug="hide-and-seek",
    checked_against=34,
)
