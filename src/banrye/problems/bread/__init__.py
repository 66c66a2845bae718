from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="코드트리 빵", en="CodeTree Bread"),
    slug="codetree-mon-bread",
    checked_against=58,
)
