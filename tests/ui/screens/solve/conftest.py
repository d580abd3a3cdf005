import pytest


@pytest.fixture
def solver(player):
    """A player at Solve, in a window of the size that a first launch has."""
    player.resize(1120, 660)
    player.key("Ctrl+5")
    return player
