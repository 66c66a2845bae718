from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="미지의 공간 탈출", en="Escape from the Unknown Space"),
    slug="escape-unknown-space",
    checked_against=8,
)
