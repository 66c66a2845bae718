from banrye.problem import FullProblem
from banrye.text import Text

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="포탑 부수기", en="Destroy the Turret"),
    slug="destroy-the-turret",
    checked_against=72,
)
