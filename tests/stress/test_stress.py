"""The short version. `python -m tests.stress` runs the long one."""

import sys

import pytest

from tests.stress import disasters
from tests.stress.monkey import Monkey


@pytest.mark.parametrize(
    ("seed", "actions"), [(3, 500), pytest.param(1, 2000, marks=pytest.mark.thorough)]
)
def test_random_actions_agree_with_the_reference_game(player, seed, actions):
    monkey = Monkey(player, seed)
    for done in range(4 * actions):
        # Any change to the window changes where a seed leads, so it plays on until it has won.
        if done >= actions and monkey.wins > 5:
            break
        monkey.act()
    assert monkey.wins > 5
    assert len(monkey.visits) > 4


def test_kills_lose_no_finished_score(qapp, settings):
    assert disasters.kills(settings, 5) > 0


def test_four_windows_winning_at_once_all_count(qapp, settings):
    assert disasters.four_windows(settings, 10) == 40


@pytest.mark.thorough
def test_a_crowd_that_migrates_and_is_killed_loses_no_save(qapp, settings):
    assert disasters.crowd_with_kills(settings, 2) >= 8


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on file size to set.")
@pytest.mark.parametrize("room", [0, 150])
def test_a_full_disk_harms_nothing_and_saving_catches_up(qapp, settings, room):
    disasters.full_disk(settings, room)
