from banrye.core.text import Text
from banrye.problem import FullProblem

PROBLEM = FullProblem(
    __name__,
    title=Text(ko="나무박멸", en="Tree Kill All"),
    slug="tree-kill-all",
    checked_against=36,
)
