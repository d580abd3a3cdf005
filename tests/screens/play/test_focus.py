"""One key too many must cost nothing, and the next key must find the board."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.waiting import settle


def is_on_board(player):
    return player.view.isAncestorOf(player.window.focusWidget())


def test_undoing_once_too_often_buys_no_hint(player):
    player.press(0)
    player.button("Undo").setFocus()
    player.key("Space")
    assert is_on_board(player)
    player.key("Space")
    assert not player.game.helped


def test_an_offer_that_goes_away_leaves_the_focus_on_the_board(player):
    player.press(0)
    player.key("C", "Tab", "Space")
    assert (player.model.coach, is_on_board(player)) == (None, True)


@pytest.mark.parametrize("key", ["Space", "Ctrl+R", "Ctrl+3"])
def test_a_game_begins_with_the_focus_on_its_board(player, key):
    player.button("New game").setFocus()
    player.key(key)
    assert is_on_board(player)


def test_a_press_that_comes_too_late_does_not_throw_away_a_sprint(player):
    player.start_sprint()
    player.win()
    player.session.clock.ran_out.emit()
    settle()
    player.key("Right", "Space", "Esc")
    assert {"Time is up.", "Score: 1"} <= set(player.texts)


def test_closing_a_banner_gives_the_focus_back(player):
    first, second = map(player.window.content.add_notice, ("One", "Two"))
    top = first.y()
    first.findChild(QAbstractButton).setFocus()
    player.key("Space")
    assert (player.messages, second.y(), is_on_board(player)) == (["Two"], top, True)
