"""What every problem must do."""

import itertools
import random

import pytest

import banrye
from banrye.core.errors import InvalidInput
from banrye.problem import SIZES, Crash, Hang, Stuck
from banrye.problems.catalogue import built_in


@pytest.fixture(params=built_in())
def problem(request):
    return banrye.load(request.param)


def drawn(problem, count=30):
    return [problem.draw(seed, "small") for seed in range(count)] + [problem.draw(0, "medium")]


def test_samples(problem):
    assert problem.samples()
    for sample in problem.samples():
        assert problem.read(sample.input) == sample


@pytest.mark.parametrize("size", SIZES)
def test_drawn_cases_round_trip_and_repeat(problem, size):
    test = problem.draw(7, size)
    assert problem.read(test.input) == test == problem.draw(7, size)


def test_drawn_cases_vary(problem):
    tests = drawn(problem)
    assert len({test.input for test in tests}) > 25
    assert len({test.answer for test in tests}) > 3


def test_edges_are_valid(problem):
    edges = list(problem.case_type.edges())
    assert edges
    assert all(map(problem.vet, edges))


def test_invariants_hold_at_every_checkpoint(problem):
    checked = 0
    for test in drawn(problem):
        game = problem.reference(problem.parse(test.input))

        def listen(event, values, game=game):
            nonlocal checked
            if event == "checkpoint":
                game.check_invariants()
                checked += 1

        game.listener = listen
        assert game.play() == test.answer
    assert checked


def test_shrinking_ends_at_a_tiny_case(problem):
    test = problem.draw(1, "medium")
    for _ in range(2000):
        smaller = next(problem.smaller(test), None)
        if smaller is None:
            break
        assert problem.weight(smaller) < problem.weight(test)
        test = smaller
    else:
        pytest.fail("still shrinking after 2,000 steps")
    middling = problem.stored[len(problem.stored) // 2].test
    assert problem.weight(test)[0] <= problem.weight(middling)[0]


def test_a_cut_case_is_the_same_game_stopped_early(problem):
    for test in drawn(problem, 5):
        case = problem.parse(test.input)
        if case.length():
            assert problem.answer(case.cut(case.length())) == test.answer
            assert case.cut(1).length() == 1


def test_stored_cases_are_up_to_date(problem):
    for case in problem.stored[::7]:
        assert problem.read(case.test.input) == case.test
        assert set(problem.observe(problem.parse(case.test.input))) == case.situations
    for case in problem.stored[::40]:
        parsed = problem.parse(case.test.input)
        outcomes = {name: mistake(parsed).outcome() for name, mistake in problem.mistakes.items()}
        assert {name: outcome for name, outcome in outcomes.items() if outcome != case.test.answer} == case.wrong


def test_every_mistake_has_a_witness_that_shows_it(problem):
    rules = {rule.id for rule in problem.rules}
    for name, mistake in problem.mistakes.items():
        assert mistake.rule in rules
        assert all(mistake.why)
        witness = problem.witness(name)
        assert witness, name
        assert mistake(problem.parse(witness.input)).outcome() != witness.answer, name


def test_every_situation_is_stored_both_with_and_without(problem):
    rules = {rule.id for rule in problem.rules}
    for name, situation in problem.situations.items():
        assert situation.rule in rules
        assert situation.when.ko.rstrip(")").endswith("때"), name
        assert 0 < sum(name in case.situations for case in problem.stored) < len(problem.stored), name


def watch(problem, rules, test):
    """Play with the view attached, and give every sentence told."""
    game = rules(problem.parse(test.input))
    view = problem.view(game)
    labels = [watched.label for watched in view.watched()]
    told = []

    def listen(event, values):
        told.append(view.tell(event, values))
        assert [watched.label for watched in view.watched()] == labels
        scene = view.scene()
        assert scene.boards or scene.table
        if len(told) > 300:
            raise Hang

    assert len(view.notes()) == len(test.input.splitlines())
    assert view.scene() == view.scene()
    game.listener = listen
    try:
        game.play()
    except (Crash, Hang, Stuck):
        pass
    except (LookupError, ValueError):
        if rules(problem.parse(test.input)).outcome() != "!undefined":
            raise
    return list(filter(None, told))


def test_the_view_tells_right_and_mistaken_games(problem):
    tests = [*problem.samples(), *(case.test for case in problem.stored[::25])]
    told = list(itertools.chain.from_iterable(watch(problem, problem.reference, test) for test in tests))
    for name, mistake in problem.mistakes.items():
        if len((witness := problem.witness(name)).input) < 5000:
            told += watch(problem, mistake, witness)
    assert told
    assert {step.rule for step in told} <= {rule.id for rule in problem.rules}
    assert all(problem.view.LEGEND)


def test_damaged_input_is_answered_or_refused_clearly(problem):
    rng = random.Random(0)
    refused = 0
    for _ in range(80):
        lines = [line.split(" ") for line in rng.choice(problem.samples()).input.replace(",", " , ").splitlines()]
        line = rng.choice(lines)
        at = rng.randrange(len(line))
        line[at : at + 1] = rng.choice([[], ["0"], ["1"], ["2"], ["3"], ["4"], ["-1"], ["x"], ["9" * 40], ["1", "1"]])
        try:
            problem.answer(problem.parse("\n".join(map(" ".join, lines)), warnings=[]))
        except InvalidInput as error:
            assert all(error.message)
            refused += 1
    assert refused
