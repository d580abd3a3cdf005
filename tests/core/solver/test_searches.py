"""Each fast search against a plain listing of all the solutions, or against another search."""

import random
from itertools import islice
from math import inf

import pytest

from lightsout_qt.core.puzzle.rules import STATES, Rules, Shape
from lightsout_qt.core.solver import lanes, transform
from lightsout_qt.core.solver.budget import Budget
from lightsout_qt.core.solver.equations import system_for
from lightsout_qt.core.solver.halves import lightest_by_halves
from lightsout_qt.core.solver.information_sets import guesses, lower_bound, prove
from lightsout_qt.core.solver.parts import Part
from lightsout_qt.core.solver.quarters import find_pairs, lightest_by_quarters

GAMES = [
    Rules(9, 9),
    Rules(6, 6, wrap=True),
    Rules(8, 8, Shape.SQUARE),
    Rules(5, 5, states=3),
    Rules(5, 5, Shape.SQUARE, states=3),
    Rules(4, 4, Shape.SQUARE, True, 3),
]


def starts(part: Part, count: int) -> list[int]:
    """Sets of presses within the part, from sparse to dense."""
    chance, space = random.Random(4), part.space
    densities = [(index + 1) / count * 0.6 for index in range(count)]
    return [
        part.mask
        & space.pack(
            chance.randrange(1, space.states) * (chance.random() < density)
            for _ in range(space.length)
        )
        for density in densities
    ]


@pytest.mark.parametrize("rules", GAMES)
def test_searches_agree_with_listing(rules: Rules, monkeypatch: pytest.MonkeyPatch) -> None:
    # Small blocks, so that the outer loop of the transform has work to do as well.
    monkeypatch.setattr(transform, "_ROW_AND_COLUMN_DIGITS", {2: (3, 2), 3: (2, 1)})
    part = system_for(rules).parts[-1]
    for start in starts(part, 12):
        solutions = set(part.space.span(part.basis, start))
        least = min(map(part.space.weight, solutions))
        for found, proven in (
            transform.lightest_by_transform(part, start, Budget()),
            prove(part, start, Budget(), inf),
        ):
            assert proven
            assert found in solutions
            assert part.space.weight(found) == least
        assert lower_bound(part, start) <= least
        assert solutions.issuperset(islice(guesses(part, start), 4))


@pytest.mark.parametrize(
    "rules", [Rules(9, 9), Rules(19, 19), Rules(10, 10, wrap=True), Rules(30, 30)]
)
def test_quarters_agree_with_the_transform(rules: Rules) -> None:
    part = system_for(rules).parts[-1]
    pairs = find_pairs(part, rules.columns)
    assert pairs
    for start in starts(part, 20):
        expected, _ = transform.lightest_by_transform(part, start, Budget())
        # From the next best solutions, the allowances are at their tightest.
        near = min((expected ^ pattern for pattern in part.basis), key=int.bit_count)
        for first in (start, near):
            found, proven = lightest_by_quarters(part, pairs, first, Budget())
            assert (found.bit_count(), proven) == (expected.bit_count(), True)


def test_a_transform_cut_short_claims_no_proof() -> None:
    part = system_for(Rules(30, 30)).parts[-1]
    assert not transform.lightest_by_transform(part, starts(part, 1)[0], Budget(0))[1]


def many_switches(states: int, seed: int) -> Rules:
    chance = random.Random(seed)
    amounts = chance.choice([(0, 1), (0, 0, 1, 2, 3, 4, 6), range(states)])
    presses = {
        name: [lamp for lamp in range(3) for _ in range(chance.choice(amounts))]
        for name in "ABCDEFGHIJ"[: {2: 10, 3: 8, 4: 7}.get(states, 6)]
    }
    return Rules.row(3, states=states).wired(presses).with_goal("off" if seed % 4 else "equal")


@pytest.mark.parametrize("states", STATES)
def test_searches_agree_with_listing_on_any_wiring(states, monkeypatch) -> None:
    monkeypatch.setattr(lanes, "_MOST_LANES", 40)
    parts = (part for seed in range(20) for part in system_for(many_switches(states, seed)).parts)
    for part in (part for part in parts if part.candidates < 3000):
        for start in starts(part, 3):
            solutions = set(part.space.span(part.basis, start))
            assert len(solutions) == part.candidates
            least = min(map(part.space.weight, solutions))
            results = [prove(part, start, Budget(), inf)]
            results += [lightest_by_halves(part, start, Budget(), inf)] if part.checks else []
            results += [lanes.lightest_by_lanes(part, start, Budget())] if states > 3 else []
            for found, proven in results:
                assert found in solutions
                assert (part.space.weight(found), proven) == (least, True)
            assert lower_bound(part, start) <= least
            assert solutions.issuperset(islice(guesses(part, start), 2))


@pytest.mark.parametrize("side", [3, 10, 64])
def test_lanes_of_every_width(side: int) -> None:
    size = side * side - side % 2
    rules = Rules(side, side, states=9).wired({at: [at, (at + 1) % size] for at in range(size)})
    part = system_for(rules).parts[-1]
    for start in starts(part, 2):
        least = min(map(part.space.weight, part.space.span(part.basis, start)))
        assert part.space.weight(lanes.lightest_by_lanes(part, start, Budget())[0]) == least
