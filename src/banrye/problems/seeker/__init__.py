from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="술래잡기", en="Hide and Seek"),
    slug="hide-and-seek",
    checked_against=34,
)
