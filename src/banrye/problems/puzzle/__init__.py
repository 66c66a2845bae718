from banrye.problem import Case, FullProblem, Reader, Signature
from banrye.text import Text


class PuzzleProblem(FullProblem):
    def parse(self, text: str, name: str = "input", warnings: list[Text] | None = None) -> Case:
        """The case takes no numbers from the reader, and checks for itself that nothing is left over."""
        return self.case_type.read(Reader(text, name))


PROBLEM = PuzzleProblem(
    __name__,
    title=Text(ko="퍼즐 게임 챌린지", en="Puzzle Game Challenge"),
    slug="340212",
    url="https://school.programmers.co.kr/learn/courses/30/lessons/340212",
    checked_against=12,
    signature=Signature((("diffs", "int[]"), ("times", "int[]"), ("limit", "long")), "int"),
    patience=10.0,
)
