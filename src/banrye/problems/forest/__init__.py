from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="마법의 숲 탐색", en="Magical Forest Exploration"),
    slug="magical-forest-exploration",
    checked_against=61,
)
