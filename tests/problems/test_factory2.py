import pytest

import banrye
from banrye.core.errors import InvalidInput

FACTORY = banrye.load("factory2")


def plainly(case):
    """Each belt is a list."""
    belts = [[gift for gift, at in enumerate(case.places, 1) if at == belt] for belt in range(case.belt_count + 1)]
    for code, one, *other in case.commands:
        if code == 500:
            row = [-1, *next(belt for belt in belts if one in belt), -1]
            yield row[row.index(one) - 1] + 2 * row[row.index(one) + 1]
        elif code == 600:
            yield belts[one][0] + 2 * belts[one][-1] + 3 * len(belts[one]) if belts[one] else -3
        else:
            source, target = belts[one], belts[other[0]]
            given, taken = {200: (len(source), 0), 300: (1, 1), 400: (len(source) // 2, 0)}[code]
            source[:given], target[:taken] = target[:taken], source[:given]
            yield len(target)


def test_the_links_agree_with_lists():
    for seed in range(100):
        test = FACTORY.draw(seed, "medium")
        assert list(map(str, plainly(FACTORY.case(test)))) == test.answer.split()


@pytest.mark.parametrize(
    ("text", "message"),
    [("2\n100 2 1 1\n300 2 2", "must differ"), ("102\n100 2 1 1\n" + "400 1 2\n" * 101, "at most 100 times")],
    ids=["one belt twice", "101 splits"],
)
def test_a_move_that_the_statement_forbids_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        FACTORY.read(text)
