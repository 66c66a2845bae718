from banrye.problem import FullProblem
from banrye.text import Text

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="미지의 공간 탈출", en="Escape from the Unknown Space"),
    slug="escape-unknown-space",
    checked_against=8,
)
