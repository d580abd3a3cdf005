"""A search that was cut short never claims a proof. No test here depends on the clock."""

import random
from itertools import product
from math import inf

import pytest

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import Plan, Solution, halves, information_sets, methods, solve
from lightsout_qt.core.solver.budget import Budget, TimedOut
from lightsout_qt.core.solver.equations import system_for
from lightsout_qt.core.solver.lanes import lightest_by_lanes
from lightsout_qt.core.solver.quarters import find_pairs, lightest_by_quarters
from lightsout_qt.core.solver.transform import lightest_by_transform


class Checks(Budget):
    """Seems to have all the time in the world, and runs out after so many checks."""

    def __init__(self, allowed):
        super().__init__()
        self.allowed, self.made = allowed, 0

    def allows_more(self, done=0.0):
        self.made += 1
        return self.made <= self.allowed


def by_quarters(part, start, budget):
    return lightest_by_quarters(part, find_pairs(part, 19), start, budget)


def by_information_sets(part, start, budget):
    return information_sets.prove(part, start, budget, inf)


def by_halves(part, start, budget):
    return halves.lightest_by_halves(part, start, budget, inf)


def tangled(states, patterns, copies=1):
    """Separate groups of 40 lamps, each with too many solutions to be quick."""
    chance, presses = random.Random(1), {}
    for copy, switch in product(range(copies), range(40 + patterns)):
        presses[f"S{copy}.{switch}"] = chance.sample(range(40 * copy, 40 * copy + 40), 19)
    rules = Rules(copies, 40, states=states).wired(presses)
    assert [part.quick for part in system_for(rules).parts] == [False] * copies
    return rules


def random_presses(system, seed=0):
    chance, space = random.Random(seed), system.space
    return space.pack(chance.choices(range(space.states), k=space.length))


@pytest.mark.parametrize(
    ("search", "rules"),
    [
        (by_quarters, Rules(19, 19)),
        (lightest_by_transform, Rules(30, 30)),
        (by_information_sets, Rules(9, 9)),
        (by_halves, Rules(4, 4)),
        (lightest_by_lanes, Rules(5, 5, Shape.ROW_COLUMN, states=4)),
    ],
)
def test_each_search_claims_a_proof_only_when_it_ran_to_its_end(search, rules):
    system = system_for(rules)
    part = system.parts[-1]
    start, whole = random_presses(system) & part.mask, Checks(inf)
    lightest, proven = search(part, start, whole)
    assert proven
    assert whole.made
    for allowed in {0, whole.made // 2, whole.made - 1}:
        found, proven = search(part, start, Checks(allowed))
        assert not proven
        assert system.space.weight(lightest) <= system.space.weight(found)


@pytest.mark.parametrize("many", [None, (2, 23), (3, 14), (5, 8)])
def test_a_slow_part_cut_short_in_its_last_search_is_not_proven(many):
    system = system_for(tangled(*many) if many else Rules(39, 39))
    start, whole = random_presses(system), Checks(inf)
    assert methods.shortest(system, start, whole)[1]
    assert whole.made > methods._GUESSES_A_ROUND
    for allowed in (0, whole.made - 1):
        assert not methods.shortest(system, start, Checks(allowed))[1]


@pytest.mark.parametrize("sets", [slice(None), slice(5)], ids=["all sets", "fewer than hoped"])
def test_a_proof_that_would_take_too_many_tries_is_not_claimed(sets, monkeypatch):
    find_sets = information_sets._separate_sets
    monkeypatch.setattr(information_sets, "_separate_sets", lambda *args: find_sets(*args)[sets])
    system = system_for(Rules(9, 9))
    part = system.parts[-1]
    start = part.mask & (1 << 14) - 1
    least = methods.lightest(part, start).bit_count()
    # A quiet pattern makes a short solution longer, with few enough presses to try for a proof.
    start ^= min(part.basis, key=int.bit_count)
    results = {information_sets.prove(part, start, Budget(), tries) for tries in range(0, 4000, 10)}
    assert {(found.bit_count() == least, proven) for found, proven in results} == {
        (False, False),
        (True, True),
    }


@pytest.mark.parametrize("gap", [0, 1])
def test_a_guess_is_proven_only_when_it_meets_the_lower_bound(gap, monkeypatch):
    system = system_for(tangled(3, 14))
    start = random_presses(system)
    guess, _ = methods.shortest(system, start, Checks(0))
    bound = system.space.weight(guess & system.parts[0].mask) - gap
    monkeypatch.setattr(methods, "lower_bound", lambda *_: bound)
    assert methods.shortest(system, start, Checks(0)) == (guess, gap == 0)


def test_weighing_that_is_cut_short_proves_nothing(monkeypatch):
    system = system_for(tangled(3, 14))
    budget = Checks(methods._GUESSES_A_ROUND + 1)
    assert not methods.shortest(system, random_presses(system), budget)[1]
    assert budget.made == methods._GUESSES_A_ROUND + 2


@pytest.mark.parametrize("unproven", [0, 1])
def test_every_part_needs_its_own_proof(unproven):
    system = system_for(tangled(3, 14, copies=2))
    start = random_presses(system) & system.parts[unproven].mask
    assert not methods.shortest(system, start, Checks(0))[1]
    assert methods.shortest(system, 0, Checks(0)) == (0, True)


def test_a_first_guess_that_is_stopped_leaves_a_solution_without_a_proof():
    rules = Rules(30, 30, Shape.SQUARE, wrap=True, states=5)
    board = Board(rules, rules.goal).press_all(random.Random(0).choices(range(900), k=900))
    assert system_for(rules).parts[-1].huge
    solution = solve(board, time_limit=0)
    assert not solution.shortest
    assert board.press_all(solution.presses).solved


def test_the_clock_is_heeded_only_where_asked():
    Budget(0).checkpoint(timed=False)()
    with pytest.raises(TimedOut):
        Budget(0).checkpoint(timed=True)()


DARK = Board(Rules(2, 2), (0,) * 4)


@pytest.mark.parametrize("shortest", [False, True])
def test_a_plan_is_as_proven_as_its_solution(shortest):
    solution = Solution((1, 2), shortest, 4)
    assert Plan.of(solution).proven is shortest
    assert Plan.of(solution).after(1, DARK).proven is shortest
    for known in (Plan((3, 4), False, not shortest), Plan((3, 4, 5), False, not shortest)):
        assert known.improved_by(solution).proven is shortest


def test_a_press_off_the_plan_ends_its_proof_unless_it_is_the_only_solution():
    assert Plan.of(Solution((1, 2), True, 4)).after(3, DARK) == Plan((1, 2, 3), False, False, False)
    assert Plan.of(Solution((1, 2), True, 1)).after(3, DARK) == Plan((1, 2, 3), True, True, True)
