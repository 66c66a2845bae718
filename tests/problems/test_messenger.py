import pytest

import banrye
from banrye.core.errors import InvalidInput

MESSENGER = banrye.load("messenger")


def plainly(case):
    """Every room sends an alert for every question."""
    parents, powers, off = [0, *case.parents], [0, *case.powers], set()
    for code, room, *more in case.commands:
        if code == 200:
            off ^= {room}
        elif code == 300:
            powers[room] = more[0]
        elif code == 400:
            parents[room], parents[more[0]] = parents[more[0]], parents[room]
        else:
            heard = 0
            for at, power in enumerate(powers):
                while at and power and at not in off:
                    at, power = parents[at], power - 1
                    heard += at == room
            yield str(heard)


def test_the_tallies_agree_with_sending_every_alert():
    for test in [*MESSENGER.edges(), *(MESSENGER.draw(seed, "medium") for seed in range(60))]:
        assert list(plainly(MESSENGER.case(test))) == test.answer.split()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 1\n100 0 0 0 1 1 1", "binary tree"),
        ("3 1\n100 0 3 2 1 1 1", "binary tree"),
        (f"21 1\n100 {' '.join(map(str, range(21)))}{' 1' * 21}", "at most 20 deep"),
        ("2 2\n100 0 1 1 1\n400 1 2", "Command 2 must name two different rooms of the same depth"),
        ("2 2\n100 0 0 1 1\n400 1 1", "two different rooms"),
    ],
)
def test_a_tree_or_swap_that_the_statement_forbids_is_refused(text, message):
    with pytest.raises(InvalidInput, match=message):
        MESSENGER.read(text)
