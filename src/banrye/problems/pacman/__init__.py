from banrye.problem import FullProblem
from banrye.text import Text

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="팩맨", en="Pac-Man"),
    slug="pacman",
    checked_against=26,
)
