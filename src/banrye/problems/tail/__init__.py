from banrye.problem import FullProblem
from banrye.text import Text

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="꼬리잡기놀이", en="Tail Catch Play"),
    slug="tail-catch-play",
    checked_against=37,
)
