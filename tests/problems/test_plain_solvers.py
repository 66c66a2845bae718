"""The references of the problems with commands skip work that the statements describe. These solvers do all of it."""

import pytest

import banrye
from banrye.core.errors import InvalidInput


def omakase(lines):
    (length, _), belt, guests = lines[0], [], {}
    commands = {command[1]: command for command in lines[1:]}
    for time in range(1, max(commands) + 1):
        belt = [((place + 1) % length, name) for place, name in belt]
        match commands.get(time):
            case [100, _, place, name]:
                belt.append((place, name))
            case [200, _, seat, name, wants]:
                assert all(seat != taken for taken, _ in guests)
                guests[seat, name] = wants
        guests = {guest: left for guest, wants in guests.items() if (left := wants - eaten(belt, guest))}
        if commands.get(time) == [300, time]:
            yield f"{len(guests)} {len(belt)}"


def eaten(belt, guest):
    before = len(belt)
    belt[:] = [plate for plate in belt if plate != guest]
    return before - len(belt)


def tour(lines):
    _, cities, _, *roads = lines[1]
    cost = [[0 if one == other else 10**9 for one in range(cities)] for other in range(cities)]
    for one, other, length in zip(roads[::3], roads[1::3], roads[2::3]):
        cost[one][other] = cost[other][one] = min(cost[one][other], length)
    for via in range(cities):
        cost = [[min(row[to], row[via] + cost[via][to]) for to in range(cities)] for row in cost]
    start, products = 0, {}
    for command in lines[2:]:
        match command:
            case [200, number, revenue, goal]:
                products[number] = revenue, goal
            case [300, number]:
                products.pop(number, None)
            case [400]:
                losses = [(cost[start][goal] - revenue, number) for number, (revenue, goal) in products.items()]
                _, number = min([*losses, (1, -1)])
                products.pop(number, None)
                yield number
            case [500, city]:
                start = city


def colortree(lines):
    ancestors, colours, depths = {-1: []}, {}, {}
    for command in lines[1:]:
        match command:
            case [100, node, parent, colour, depth]:
                if all(level <= depths[above] for level, above in enumerate(ancestors[parent], 2)):
                    ancestors[node], colours[node], depths[node] = [node, *ancestors[parent]], colour, depth
            case [200, top, colour]:
                colours |= {node: colour for node in colours if top in ancestors[node]}
            case [300, node]:
                yield colours[node]
            case [400]:
                yield sum(len({colours[node] for node in colours if top in ancestors[node]}) ** 2 for top in colours)


def walked(place, way, steps, side):
    for _ in range(steps):
        way = way if 1 <= place + way <= side else -way
        place += way
    return place


def rabbits(lines):
    _, rows, columns, _, *entrants = lines[1]
    distance = dict(zip(entrants[::2], entrants[1::2]))
    at, jumps, scores = dict.fromkeys(distance, (2, 1, 1)), dict.fromkeys(distance, 0), dict.fromkeys(distance, 0)
    for code, first, second in lines[2:-1]:
        if code == 300:
            distance[first] *= second
            continue
        jumpers = set()
        for _ in range(first):
            jumper = min(distance, key=lambda rabbit: (jumps[rabbit], at[rabbit], rabbit))
            (_, r, c), steps = at[jumper], distance[jumper]
            cells = [(walked(r, way, steps, rows), c) for way in (-1, 1)]
            cells += [(r, walked(c, way, steps, columns)) for way in (-1, 1)]
            at[jumper] = max((sum(cell), *cell) for cell in cells)
            jumps[jumper] += 1
            jumpers.add(jumper)
            scores = {rabbit: score + at[jumper][0] * (rabbit != jumper) for rabbit, score in scores.items()}
        scores[max(jumpers, key=lambda rabbit: (at[rabbit], rabbit))] += second
    yield max(scores.values())


@pytest.mark.parametrize("solve", [omakase, tour, colortree, rabbits])
def test_the_reference_agrees_with_a_plain_solver(solve):
    problem = banrye.load(solve.__name__)
    for seed in range(200):
        test = problem.draw(seed, "small" if seed % 5 else "medium")
        lines = [[word if word.isalpha() else int(word) for word in line.split()] for line in test.input.splitlines()]
        assert "\n".join(map(str, solve(lines))) == test.answer, test.input


@pytest.mark.parametrize(
    ("name", "text", "says"),
    [
        ("omakase", "3 1 / 300 1", "1 to 15,000 guests"),
        ("omakase", "3 3 / 100 1 0 a / 200 2 0 a 2 / 300 3", "exactly n plates"),
        ("omakase", "3 5 / 200 1 0 a 1 / 200 2 0 b 1 / 100 3 0 a / 100 4 0 b / 300 5", "seat 0 is taken"),
        ("omakase", "3 5 / 200 1 0 a 1 / 100 2 2 a / 200 3 0 b 1 / 100 4 0 b / 300 5", "very second"),
        ("tour", "3 / 100 1 1 0 0 1 / 200 1 1 0 / 200 1 2 0", "same id"),
        ("tour", "17 / 100 1 1 0 0 1" + " / 500 0" * 16, "15 times"),
        ("colortree", "3 / 100 1 -1 1 1 / 100 2 1 1 1 / 300 2", "node 2"),
        ("colortree", "1 / 400", "before any node"),
        ("rabbits", "3 / 100 2 2 1 1 2 / 300 1 500000001 / 400", "a billion"),
        ("rabbits", "3 / 100 2 2 1 1 2 / 300 2 1 / 400", "no rabbit 2"),
    ],
)
def test_nobody_is_judged_on_what_the_statement_rules_out(name, text, says):
    with pytest.raises(InvalidInput) as refusal:
        banrye.load(name).read(text.replace(" / ", "\n"))
    assert says in refusal.value.message.en
