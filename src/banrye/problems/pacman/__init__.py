from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="팩맨", en="Pac-Man"),
    slug="pacman",
    checked_against=26,
)
