from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="포탑 부수기", en="Destroy the Turret"),
    slug="destroy-the-turret",
    checked_against=72,
)
