import pytest

import banrye
from banrye.core.errors import InvalidInput

FACTORY = banrye.load("factory")


def plainly(case):
    """Each belt is a list."""
    belts, weights = dict(enumerate(map(list, case.belts()), 1)), dict(zip(case.boxes, case.weights))
    for code, value in case.commands:
        holder = next((number for number, belt in belts.items() if value in belt), None)
        if code == 200:
            fronts = [(belt, belt.pop(0)) for belt in belts.values() if belt]
            for belt, box in fronts:
                belt += [box] * (weights[box] > value)
            yield sum(weights[box] for _, box in fronts if weights[box] <= value)
        elif code == 300 and holder:
            belts[holder].remove(value)
            yield value
        elif code == 400 and holder:
            at = belts[holder].index(value)
            belts[holder] = belts[holder][at:] + belts[holder][:at]
            yield holder
        elif code == 500 and value in belts:
            boxes = belts.pop(value)
            belts[min(belts, key=lambda other: (other - value) % case.belt_count)] += boxes
            yield value
        else:
            yield -1


def test_the_rings_agree_with_lists():
    for test in [*FACTORY.edges(), *(FACTORY.draw(seed, "medium") for seed in range(100))]:
        assert list(map(str, plainly(FACTORY.case(test)))) == test.answer.split()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\n100 3 2 1 2 3 1 1 1", "multiple of m"),
        ("1\n100 2 1 7 7 1 1", "holds a value twice"),
        ("3\n100 2 2 1 2 1 1\n500 2\n500 1", "Not every belt"),
    ],
)
def test_a_factory_that_the_statement_forbids_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        FACTORY.read(text)
