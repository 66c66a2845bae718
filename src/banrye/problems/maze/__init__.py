from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="메이즈 러너", en="Maze Runner"),
    slug="maze-runner",
    checked_against=72,
)
