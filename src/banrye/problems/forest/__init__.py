from banrye.problem import FullProblem
from banrye.text import Text

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="마법의 숲 탐색", en="Magical Forest Exploration"),
    slug="magical-forest-exploration",
    checked_against=61,
)
