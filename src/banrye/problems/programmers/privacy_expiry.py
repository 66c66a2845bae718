"""개인정보 수집 유효기간: dates in a calendar whose months all have 28 days."""

from string import ascii_uppercase

from banrye.author import *

DATE = Joined("{year}.{month}.{day}", year=Int(2000, 2022), month=Int(1, 12, digits=2), day=Int(1, 28, digits=2))
KIND, MONTHS = Str("A-Z", 1), Int(1, 100)
Terms = Annotated[list[str], List(Joined("{kind} {months}", kind=KIND, months=MONTHS), 1, 20)]
Privacies = Annotated[list[str], List(Joined("{date} {kind}", date=DATE, kind=KIND), 1, 100)]
Date = tuple[int, ...]


@programmers(150370, Text(ko="개인정보 수집 유효기간", en="Personal Data Expiry"), level=1, checked_against=34)
@example(
    "2022.05.19",
    ["A 6", "B 12", "C 3"],
    ["2021.05.02 A", "2021.07.01 B", "2022.02.19 C", "2022.02.20 C"],
    answer=[1, 3],
)
@example(
    "2020.01.01",
    ["Z 3", "D 5"],
    ["2019.01.01 D", "2019.11.15 Z", "2019.08.02 D", "2019.07.01 D", "2018.12.28 Z"],
    answer=[1, 4, 5],
)
def solution(today: Annotated[str, DATE], terms: Terms, privacies: Privacies) -> list[int]:
    months, now = {kind: int(length) for kind, length in map(str.split, terms)}, date_of(today)
    expired = []
    for number, (collected, kind) in enumerate(map(str.split, privacies), 1):
        end = months_later(date_of(collected), months[kind])
        if is_due(now, end):
            expired.append(number)
            tell(number, *end, ko="{}번: {}.{:02}.{:02}부터 파기 대상", en="No. {}: expired on {}.{:02}.{:02}")
        else:
            tell(number, *end, ko="{}번: {}.{:02}.{:02} 전날까지 보관", en="No. {}: not due until {}.{:02}.{:02}")
    return expired


def date_of(text: str) -> Date:
    return tuple(map(int, text.split(".")))


@rule
def months_later(date: Date, months: int) -> Date:
    """유효기간은 수집일에서 약관의 달 수(최대 100)만큼 뒤의 같은 날에 끝납니다. 한 달은 늘 28일입니다.
    A term ends on the same day of the month, up to 100 months after collection. Every month has 28 days."""
    years, month = divmod(date[1] - 1 + months, 12)
    return date[0] + years, month + 1, date[2]


@rule
def is_due(today: Date, end: Date) -> bool:
    """유효기간이 끝나는 바로 그날부터 파기합니다.
    Data must be destroyed from the very day on which its term ends."""
    return today >= end


@mistake(is_due)
def kept_a_day_longer(today: Date, end: Date) -> bool:
    """유효기간이 끝나는 당일에는 아직 파기하지 않습니다.
    Data is still kept on the day on which its term ends."""
    return today > end


@mistake(is_due)
def fields_compared_apart(today: Date, end: Date) -> bool:
    """연도나 월이 아직 이른데도, 그다음 칸(월, 일)만 보고 지났다고 판단합니다.
    A later month or day counts as expired, even though the year or month before it is still too early."""
    return today[0] > end[0] or today[1] > end[1] or today[2] >= end[2]


@mistake(months_later)
def december_is_month_zero(date: Date, months: int) -> Date:
    """월을 12로 나눈 몫과 나머지를 그대로 써서, 12월이 이듬해 0월이 됩니다.
    The month is divided by 12 as it stands, so December becomes month 0 of the next year."""
    year, month, day = months_later(date, months)
    return (year + 1, 0, day) if month == 12 and date[1] + months > 12 else (year, month, day)


@mistake(months_later)
def december_a_year_late(date: Date, months: int) -> Date:
    """월의 합이 24, 36, ...일 때 12월로는 고치지만, 연도를 하나 더 올립니다.
    Where the months add up to 24, 36 and so on, the month is mended to December but a year too many is carried."""
    year, month, day = months_later(date, months)
    return year + (month == 12 and date[1] + months > 12), month, day


@mistake(months_later)
def carries_one_year(date: Date, months: int) -> Date:
    """월이 12를 넘으면 한 해만 올립니다. 유효기간은 100달까지 됩니다.
    Only one year is carried when the month passes 12, though a term may be 100 months long."""
    year, month, day = date
    return (year + 1, month + months - 12, day) if month + months > 12 else (year, month + months, day)


def ends(terms: list[str], privacies: list[str]) -> list[Date]:
    months = dict(map(str.split, terms))
    return [months_later(date_of(date), int(months[kind])) for date, kind in map(str.split, privacies)]


ENDS_IN_DECEMBER = situation(
    "months-later",
    lambda terms, privacies: any(month == 12 for _, month, _ in ends(terms, privacies)),
    ko="유효기간이 12월에 끝날 때",
    en="a term ends in December",
)
COLLECTED_ON_THE_FIRST = situation(
    "months-later",
    lambda privacies: any(".01 " in privacy for privacy in privacies),
    ko="1일에 수집한 개인정보가 있을 때",
    en="some data was collected on the 1st of a month",
)


@limit
def kinds_are_known(terms: list[str], privacies: list[str]) -> bool:
    """약관 종류는 terms에 한 번씩만 나오고, privacies는 그 종류만 써야 합니다.
    No kind may come twice in terms, and privacies may use only those kinds."""
    kinds = {term[0] for term in terms}
    return len(kinds) == len(terms) and all(privacy[-1] in kinds for privacy in privacies)


@limit
def in_the_past(today: str, privacies: list[str], answer: list[int]) -> bool:
    """수집일은 오늘보다 앞서야 하고, 파기할 개인정보가 하나는 있어야 합니다.
    All the data must have been collected before today, and some of it must have expired."""
    return bool(answer) and max(privacies) < today


@generator
def near_their_ends(draw: Draw) -> tuple[str, list[str], list[str]]:
    rng = draw.rng
    today = rng.randint(2009, 2022), rng.choice((1, 12, rng.randint(1, 12))), rng.choice((1, 28, rng.randint(1, 28)))
    months = {kind: draw.value(MONTHS) for kind in rng.sample(ascii_uppercase, draw.length(1, 20))}
    privacies = []
    for kind in rng.choices(list(months), k=draw.length(1, 100)):
        year, month, day = months_later(today, -max(1, months[kind] + rng.choice((0, 0, 0, 1, -1, 12, -12, 5, -5))))
        day = rng.choice((day, day % 28 + 1, rng.randint(1, 28), 1))
        privacies.append(f"{year}.{month:02}.{day:02} {kind}")
    return "{}.{:02}.{:02}".format(*today), [f"{kind} {length}" for kind, length in months.items()], privacies
