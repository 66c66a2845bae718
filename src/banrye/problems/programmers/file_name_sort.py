"""파일명 정렬: a stable sort by a name's head and its first number."""

import re

from banrye.author import *

LETTER, HEAD, TAIL = Str("a-zA-Z", 1), Str("a-zA-Z .-", 0, 98), Str("a-zA-Z0-9 .-", 0, 98)
NAME = Joined("{letter}{head}{number}{tail}", letter=LETTER, head=HEAD, number=Str("0-9", 1, 98), tail=TAIL)
PARTS = re.compile(r"(\D+)(\d+)(.*)")
Key = tuple[object, ...]


@programmers(17686, Text(ko="파일명 정렬", en="Sorting File Names"), level=2, checked_against=31, room=20_000)
@example(
    ["img12.png", "img10.png", "img02.png", "img1.png", "IMG01.GIF", "img2.JPG"],
    answer=["img1.png", "IMG01.GIF", "img02.png", "img2.JPG", "img10.png", "img12.png"],
)
@example(
    ["F-5 Freedom Fighter", "B-50 Superfortress", "A-10 Thunderbolt II", "F-14 Tomcat"],
    answer=["A-10 Thunderbolt II", "B-50 Superfortress", "F-5 Freedom Fighter", "F-14 Tomcat"],
)
@rule("ties")
def solution(files: Annotated[list[str], List(NAME, 1, 1000, distinct=True)]) -> list[str]:
    """HEAD와 NUMBER가 같은 파일들은 입력된 순서를 지킵니다. TAIL은 순서와 상관없습니다.
    Files with the same HEAD and NUMBER keep the order in which they came. The TAIL plays no part."""
    keys = {name: sort_key(*split(name)) for name in files}
    ordered = sorted(files, key=keys.__getitem__)
    for name in ordered:
        tell(name, *keys[name], ko='"{}": HEAD "{}", NUMBER {}', en='"{}": HEAD "{}", NUMBER {}')
    if len(set(keys.values())) < len(files):
        tell(ko="둘 다 같으면 입력된 순서대로 둡니다.", en="Where both are equal, the given order stays.")
    return ordered


@rule
def split(name: str) -> tuple[str, str, str]:
    """첫 숫자 앞까지가 HEAD(공백, '.', '-' 포함), 이어지는 숫자들이 NUMBER, 나머지가 TAIL입니다. TAIL은 없어도 됩니다.
    HEAD is all before the first digit, with any spaces, dots and dashes. NUMBER is that run of digits, and TAIL is
    the rest, if any."""
    _, head, number, tail, _ = PARTS.split(name)
    return head, number, tail


@rule("order")
def sort_key(head: str, number: str, tail: str) -> Key:
    """대소문자를 무시한 HEAD의 사전순, 그다음 NUMBER의 값 순으로 놓습니다.
    Files go by HEAD in dictionary order, whatever its case, and then by the value of NUMBER."""
    return head.lower(), int(number)


@mistake(sort_key)
def case_matters(head: str, number: str, tail: str) -> Key:
    """HEAD의 대문자와 소문자를 다르게 봅니다.
    Upper and lower case in a HEAD are told apart."""
    return head, int(number)


@mistake(sort_key)
def number_as_text(head: str, number: str, tail: str) -> Key:
    """NUMBER를 값이 아니라 문자열로 비교합니다.
    NUMBER is compared as text, and not by its value."""
    return head.lower(), number


@mistake("ties", sort_key)
def tail_breaks_ties(head: str, number: str, tail: str) -> Key:
    """HEAD와 NUMBER가 같을 때 TAIL까지 비교합니다.
    Where HEAD and NUMBER are equal, the TAILs are compared too."""
    return head.lower(), int(number), tail.lower()


@mistake("split", sort_key)
def head_is_letters_only(head: str, number: str, tail: str) -> Key:
    """HEAD에서 공백, '.', '-'를 빼고 영문자만 비교합니다.
    Spaces, dots and dashes are left out of a HEAD, and only its letters are compared."""
    return re.sub("[ .-]", "", head.lower()), int(number)


@mistake("split", sort_key)
def tail_digits_join_number(head: str, number: str, tail: str) -> Key:
    """TAIL에 다시 나오는 숫자까지 NUMBER에 이어 붙입니다.
    Digits that come again in the TAIL are added to NUMBER."""
    return head.lower(), int(number + re.sub(r"\D", "", tail))


@mistake(split)
def needs_a_tail(name: str) -> tuple[str, str, str]:
    """숫자가 아닌 글자가 나와야 NUMBER를 끝내므로, 숫자로 끝나는 파일명에서 실패합니다.
    NUMBER is ended only by a character that is no digit, so a name with no TAIL makes the program fail."""
    if not split(name)[2]:
        raise Crash
    return split(name)


def has_tie(files: list[str]) -> bool:
    return len({sort_key(*split(name)) for name in files}) < len(files)


TIE = situation("ties", has_tie, ko="HEAD와 NUMBER가 같은 파일이 있을 때", en="two files share HEAD and NUMBER")
TIE_AMONG_MANY = situation(
    "ties",
    lambda files: len(files) > 16 and has_tie(files),
    ko="파일이 17개 이상이고 순위가 같은 것이 있어 안정 정렬이 필요할 때",
    en="over 16 files hold a tie, which takes a stable sort",
)
NO_TAIL = situation(
    "split", lambda files: not all(split(name)[2] for name in files), ko="TAIL이 없을 때", en="a name has no TAIL"
)


@limit
def names_are_short(files: list[str]) -> bool:
    """파일명은 100글자를 넘을 수 없습니다.
    A name may not be longer than 100 characters."""
    return max(map(len, files)) <= 100


@grey_zone
def long_number(files: list[str]) -> bool:
    """첫 숫자가 여섯 자리 이상 이어지면, 어디까지가 NUMBER인지 통과한 풀이마다 다릅니다.
    Where the first run of digits is longer than five, accepted solutions differ on where NUMBER ends."""
    return any(len(split(name)[1]) > 5 for name in files)


@generator
def look_alikes(draw: Draw) -> tuple[list[str]]:
    rng, count = draw.rng, draw.length(1, 1000)
    stem = draw.value(LETTER) + draw.value(HEAD)[:60]
    heads = [stem[: rng.randint(1, len(stem))] + rng.choice(("", "", " ", ".", "-", "b", "Z")) for _ in range(3)]
    numbers = [str(draw.value(Int(0, 99_999))) for _ in range(1 + count // 2)]
    names = []
    for head, number in zip(rng.choices(heads, k=count), rng.choices(numbers, k=count)):
        start = rng.choice((head, head.swapcase(), head.lower())) + number.zfill(rng.choice((1, 1, 2, 5)))
        names.append(start + rng.choice(("", rng.choice("aB .-") + draw.value(TAIL)))[: 100 - len(start)])
    return (list(dict.fromkeys(names)),)
