from itertools import pairwise

import pytest

from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import solve
from tests.player import settle


def pick(player, key):
    player.key("Ctrl+4", "Home", *["Down"] * list(PRESETS).index(key), "Return")


@pytest.mark.parametrize("key", [key for key in PRESETS if key != "classic"])
def test_each_preset_has_exact_levels_hints_and_its_own_best(player, key):
    pick(player, key)
    assert player.game.start.rules == PRESETS[key]
    assert player.screen.figures.goal.isVisible() == any(PRESETS[key].goal)
    minimum = solve(player.game.board).minimum
    assert f"Minimum: {minimum}" in player.texts
    for _ in range(minimum):
        player.key("H")
        player.press(player.view.marks.hint)
    assert f"Best: {minimum} with hints" in player.texts
    player.key("Ctrl+1")
    assert player.game.start.rules == CLASSIC
    assert "Best: none" in player.texts


def test_each_game_resumes_where_it_was_left(launch, player):
    player.press(3)
    classic = player.game
    pick(player, "three-states")
    player.press(1, 1, 2)
    player.click("Undo")
    three_states = player.game
    player.quit()
    again = launch()
    assert again.game == three_states
    again.key("Ctrl+1")
    assert again.game == classic


def test_the_preview_follows_the_rules_and_leaves_the_game_alone(player):
    game = player.game
    player.key("Ctrl+4", "Down")
    before = player.screen.preview.board
    player.click("Row 4, column 4")
    assert player.screen.preview.board == before.press(15)
    player.key("Esc")
    assert (player.game, player.route) == (game, "game")


def test_a_custom_game_is_set_up_by_keyboard(player):
    player.key("Ctrl+4", "End", "Tab", "Up", "Tab", "Down", "Tab", "Down", "Tab", "Space", "Tab")
    player.key("Space", "Tab", "Tab", "Return")
    player.wait()
    assert player.game.start.rules == Rules(8, 6, Shape.X, wrap=True, states=3)
    assert player.button("Game: 8×6 X, wrapped, three states")


def test_each_game_keeps_its_own_level(player):
    pick(player, "mini")
    player.click("Random")
    player.key("Ctrl+1")
    assert player.game.mode.level == "medium"


def test_choosing_the_game_in_play_keeps_its_untouched_board(player):
    game = player.game
    player.key("Ctrl+2", "Ctrl+1")
    assert (player.route, player.game) == ("game", game)


def test_entries_never_overlap_as_the_window_changes_width(player):
    player.choose("chooser")
    games = player.screen.games
    for width in (1000, 320, 700):
        player.window.resize(width, 640)
        settle()
        rows = [games.visualItemRect(games.item(row)) for row in range(games.count())]
        assert all(upper.bottom() < lower.top() for upper, lower in pairwise(rows))
