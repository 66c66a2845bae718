from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="고대 문명 유적 탐사", en="Ancient Ruin Exploration"),
    slug="ancient-ruin-exploration",
    checked_against=68,
)
