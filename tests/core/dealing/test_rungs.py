from statistics import mean

import pytest

from lightsout_qt.core.dealing.rungs import deal_rung, overlap, rung_rules
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.solver import solve


def test_the_low_rungs_are_classic_and_rise_from_one_press():
    deals = [deal_rung(rung, seed=rung) for rung in range(1, 12)]
    assert {each.board.rules for each in deals} == {CLASSIC}
    assert [each.minimum for each in deals] == [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6]


def test_the_presses_overlap_more_even_between_rungs_of_one_minimum():
    overlaps = [mean(overlap(deal_rung(rung, seed)) for seed in range(40)) for rung in range(1, 6)]
    assert overlaps == sorted(set(overlaps))


@pytest.mark.parametrize("rung", [26, 40, 10**9])
def test_every_game_comes_in_with_a_proven_minimum(rung):
    seeds = {rung_rules(rung, seed): seed for seed in range(200)}
    assert set(seeds) == set(PRESETS.values())
    for rules, seed in seeds.items():
        dealt = deal_rung(rung, seed)
        assert (dealt.board.rules, dealt.solution.shortest) == (rules, True)
        assert solve(dealt.board).minimum == dealt.minimum
