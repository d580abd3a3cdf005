from itertools import combinations

import pytest
from PySide6.QtTest import QTest

from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.solver import solve

PAST_MODES = ("Right", "Right")


def pick(player, key):
    player.key("Ctrl+4", "Home", *PAST_MODES, *["Right"] * list(PRESETS).index(key), "Return")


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
    assert f"Best: {minimum} with help" in player.texts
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
    player.resize(1120, 660)
    player.key("Ctrl+4", "Right")
    before = player.screen.preview.board
    player.click("Row 4, column 4")
    assert player.screen.preview.board == before.press(15)
    player.key("Esc")
    assert (player.game, player.route) == (game, "game")


def test_a_custom_game_is_set_up_by_keyboard(player):
    player.key("Ctrl+4", "End", "Tab", "Tab", "Up", "Tab", "Down", "Tab", "Right", "Space")
    player.key("Tab", "Tab", "Right", "Space", "Tab", "Space", "Tab", "Tab", "Space")
    player.key("Tab", "Return")
    assert player.game.start.rules == Rules(8, 6, Shape.X, wrap=True, states=3)
    assert player.button("Game: 8×6 X, edges joined, three states")


def test_each_game_keeps_its_own_level(player):
    pick(player, "mini")
    player.click("Random")
    player.key("Ctrl+1")
    assert player.game.mode.level == "medium"


def test_choosing_the_game_in_play_keeps_its_untouched_board(player):
    game = player.game
    player.key("Ctrl+2", "Ctrl+1")
    assert (player.route, player.game) == ("game", game)


@pytest.mark.parametrize(
    ("layout", "size", "make"),
    [
        ("Row", "Lights", Rules.row),
        ("Circle", "Lights", Rules.ring),
        ("Hexagon", "Side", Rules.hexagon),
        ("Cube", "Side", Rules.cube),
    ],
)
def test_a_custom_game_of_any_layout_is_played_and_remembered(player, layout, size, make):
    player.key("Ctrl+4", "End")
    player.click(layout, f"{size}: 4", "All the same", "States: 5")
    player.click("More rules", "Pressed light too", "Play")
    wanted = make(4, states=5, itself=False).with_goal("equal")
    assert player.game.start.rules == wanted
    player.key("Ctrl+1", "Ctrl+4", "End")
    assert player.screen.preview.board.rules == wanted


def test_rules_that_make_no_puzzle_say_so_and_cannot_be_played(player):
    player.key("Ctrl+4", "End")
    player.click("Circle", "Lights: 3", "All the same")
    player.key("Return")
    assert (player.route, player.button("Play").isEnabled()) == ("chooser", False)
    assert (
        "These rules make no puzzle, since the board stays solved whatever you press."
        in player.texts
    )


def test_a_mode_with_an_entry_is_started_from_the_list(player):
    player.key("Ctrl+4")
    QTest.keyClicks(player.screen.games, "sp")
    player.key("Return")
    assert (player.route, player.game.mode.kind) == ("game", "sprint")


@pytest.mark.parametrize(("keys", "kind"), [((), "climb"), (("Right",), "sprint")])
def test_climb_and_sprint_stand_first(player, keys, kind):
    player.key("Ctrl+4", "Home", *keys, "Return")
    assert player.game.mode.kind == kind


def test_no_games_overlap_as_the_window_changes_and_a_wide_one_shows_all(player):
    player.choose("chooser")
    games = player.screen.games
    for size in ((1120, 660), (320, 480), (460, 690), (1900, 1040)):
        player.resize(*size)
        rows = [games.visualRect(games.model().index(row)) for row in range(games.count())]
        assert not any(first.intersects(second) for first, second in combinations(rows, 2))
        in_sight = [row for row in rows if games.viewport().rect().contains(row)]
        assert len(in_sight) >= (len(rows) if player.screen.window_style.wide else 3), size
        assert rows[games.current_row()] in in_sight
        assert games.hasFocus()


def test_the_preview_of_lit_only_refuses_a_dark_lamp_and_never_runs_out_of_presses(player):
    player.key("Ctrl+4", "Home", *PAST_MODES, *["Right"] * list(PRESETS).index("lit-only"))
    preview = player.screen.preview
    start = preview.board
    player.click("Row 5, column 5")
    assert preview.board == start
    for cell in solve(start).presses:
        player.click_widget(preview.buttons[cell])
        assert preview.board.lit
    assert preview.board == start
