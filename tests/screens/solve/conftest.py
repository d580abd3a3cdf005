import pytest

from tests.screens.solve.solving import set_up


@pytest.fixture
def solver(player):
    """A player at Solve's settings, in a window of the size that a first launch has."""
    player.resize(1120, 660)
    set_up(player)
    return player
