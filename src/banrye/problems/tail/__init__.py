from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="꼬리잡기놀이", en="Tail Catch Play"),
    slug="tail-catch-play",
    checked_against=37,
)
