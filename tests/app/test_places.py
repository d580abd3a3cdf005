import pytest
from PySide6.QtCore import QRect, QSize

from lightsout_qt.core.modes.display import Place
from lightsout_qt.widgets.window_style import WindowShape, first_window, fit_for
from tests.waiting import settle

HOMES = {"Journey": "journey", "Daily": "daily", "Learn": "learn", "Solve": "solve", "Play": "game"}


def place(player, name):
    return player.window.content.places.buttons[Place[name.upper()]]


@pytest.mark.parametrize("size", [(320, 480), (1024, 768), (1120, 660)])
def test_every_place_is_one_click_from_every_other(player, size):
    player.resize(*size)
    for name, route in (*HOMES.items(), *reversed(HOMES.items())):
        player.visit(name)
        assert (player.route, place(player, name).text()) == (route, name)
        assert [each for each in HOMES if place(player, each).isChecked()] == [name]


def test_play_leads_from_a_puzzle_of_another_place_back_to_the_half_played_game(player):
    player.press(1, 2)
    game = player.game
    player.key("Ctrl+3")
    assert place(player, "Daily").isChecked()
    player.visit("Play")
    assert player.game == game


def test_progress_follows_play(player):
    settle()
    assert place(player, "Daily").accessibleDescription() == "New today"
    assert place(player, "Play").accessibleDescription() == "Classic, Medium"
    player.key("Ctrl+3")
    player.win()
    assert place(player, "Daily").accessibleDescription() == "Solved, streak 1"


@pytest.mark.parametrize(
    "size", [(800, 600), (1024, 768), (1120, 660), (1280, 1024), (1920, 1080), (3440, 1400)]
)
def test_in_a_wide_window_the_lamps_take_most_of_the_height(player, size):
    player.resize(*size)
    assert player.window.window_style.wide
    assert 5 * player.view.lamps.pitch >= 0.8 * size[1]
    hint = player.button("Hint")
    assert hint.mapTo(player.window, QRect().topLeft()).x() > player.point(4).x()


@pytest.mark.parametrize(
    ("screen", "is_wide"), [((1920, 1040), True), ((1024, 728), True), ((600, 1024), False)]
)
def test_the_first_window_is_wide_where_the_screen_allows(qapp, screen, is_wide):
    size = first_window(QSize(*screen))
    assert size == size.boundedTo(QSize(*screen))
    assert (fit_for(size)[0] is not WindowShape.NARROW) == is_wide
