import pytest

import banrye
from banrye.core.errors import InvalidInput
from banrye.problems.codetree.escape import EAST, NORTH, SOUTH, TOP, WEST, surface

escape = banrye.load("escape")


def text(floor="11110 13300 13310 11110 00004", east="00 00", top="20 00", anomalies=("4 0 1 9",)):
    rows = floor.split()
    grids = [" ".join(row) for row in [*rows, *east.split(), *["00"] * 6, *top.split()]]
    return "\n".join([f"{len(rows)} 2 {len(anomalies)}", *grids, *anomalies])


def test_the_plain_case_is_valid():
    assert escape.read(text()).answer == "8"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"floor": "11110 13300 13110 11110 00004"}, "one M × M square"),
        ({"floor": "11110 13300 13310 11110 00044"}, "exactly one exit"),
        ({"floor": "11110 13300 13310 11110 00204"}, "one machine"),
        ({"top": "20 02"}, "one machine"),
        ({"floor": "11110 13300 13300 11110 00004"}, "All but one"),
        ({"floor": "11110 13310 13310 11110 00004"}, "All but one"),
        ({"anomalies": ["4 4 0 1"]}, "must start on a 0"),
        ({"floor": "33000 33100 11100 00000 00004"}, "leaves this open. The cube touches"),
        ({"floor": "01110 13300 13310 11110 00004"}, "leaves this open. A cell diagonal"),
        ({"floor": "11110 13340 13310 11110 00000"}, "leaves this open. The door is the exit"),
        ({"east": "00 01"}, "leaves this open. The cell over the door"),
        ({"anomalies": ["1 3 0 9"]}, "leaves this open. An anomaly starts on the door"),
        ({"anomalies": ["4 0 1 9", "4 0 2 9"]}, "leaves this open. Two anomalies"),
        ({"anomalies": ["0 4 2 6"]}, "leaves this open. .* may leave a cell"),
        (
            {"floor": "111100 133000 133100 111100 000000 000004", "anomalies": ["4 0 0 1", "4 2 2 99"]},
            "leaves this open. .* block each other",
        ),
    ],
)
def test_invalid_and_grey_input_is_refused(changes, message):
    with pytest.raises(InvalidInput, match=message):
        escape.read(text(**changes))


@pytest.mark.parametrize("size", [2, 3, 5])
def test_neighbours_are_those_that_touch_in_space(size):
    def centre(place):
        """In half cells: south, east and down from the top's north-west corner."""
        down, along, far = 2 * place.row + 1, 2 * place.column + 1, 2 * size
        return {
            TOP: (down, along, 0),
            EAST: (far - along, far, down),
            WEST: (along, 0, down),
            SOUTH: (far, along, down),
            NORTH: (0, far - along, down),
        }[place.face]

    def touch(one, other):
        return sum(abs(a - b) for a, b in zip(centre(one), centre(other))) == 2

    for place, beside in surface(size).items():
        assert set(beside) == {other for other in surface(size) if touch(place, other)}


def test_edges_hold_a_long_way_and_none():
    assert {"170", "-1"} <= {edge.answer for edge in escape.edges()}
