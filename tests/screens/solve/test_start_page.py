from PySide6.QtTest import QTest

from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.files.known_games import known_games
from lightsout_qt.widgets.i18n import say
from lightsout_qt.widgets.names import preset_texts
from tests.screens.solve.solving import choose_game, my_puzzles


def test_solve_opens_on_the_search_box_and_the_other_ways_in(player):
    player.visit("Solve")
    assert player.screen.start_page.search_box.hasFocus()
    assert player.button("Use a screenshot…") and player.button("Set it up myself")
    player.key("Esc")
    assert player.route == "solve"


def test_a_name_that_is_not_known_says_what_to_do(player):
    choose_game(player, "zzyzx")
    assert "That game is not known yet. Use a screenshot, or set it up yourself." in player.texts
    player.key("Esc")
    assert len(player.screen.start_page.games.rows) == len(known_games()) + len(PRESETS)


def test_the_toys_are_found_by_name(player):
    player.visit("Solve")
    page = player.screen.start_page
    for key, rules in PRESETS.items():
        page.search_box.setText(f"lights out: {preset_texts()[key][0]}")
        assert page.games.rows[0].puzzle.state.rules == rules
    player.key("Return")
    assert player.view.board.rules == rules
    assert my_puzzles(player) == []


def test_a_known_game_asks_only_for_what_varies(player):
    def buttons():
        return [tab.text() for tab in player.screen.page.tabs.buttons if tab.isVisible()]

    choose_game(player, "hammerwatch")
    assert buttons() == ["Set lights", "Follow"] and "Size" not in player.texts
    player.choose("unlock")
    assert buttons() == ["Set up", "Set lights", "Wire", "Follow"]
    choose_game(player, "gothic")
    assert buttons() == ["Set pins", "Wire", "Follow"] and "Plates" in player.texts


def test_a_lock_takes_another_number_of_plates(player):
    choose_game(player, "gothic")
    player.click("Wire it", "Set pins", "Plates: 6")
    assert player.view.board.rules.size == 6


def test_pasted_lamps_take_the_size_of_the_game_that_fits_them(player):
    choose_game(player, "the shroud")
    player.paste("00111/01111/11111/11111/11111")
    assert (player.status, player.button("5×5").isChecked()) == ("Solvable in 1", True)


def test_the_search_box_leaves_a_pasted_board_to_the_window(player):
    player.visit("Solve")
    player.paste("Gothic")
    assert player.screen.start_page.search_box.text() == "Gothic"
    player.paste("110/100/000")
    assert player.status == "Solvable in 1"


def test_a_game_is_chosen_by_mouse_or_by_arrow_keys(player):
    player.visit("Solve")
    page = player.screen.start_page
    games = page.games
    second = games.list.visualRect(games.list.model().index(1))
    player.click_widget(games.list.viewport(), second.center())
    assert say(player.screen.editor.state.game.title) == games.rows[1].title
    player.key("Ctrl+N")
    QTest.keyClicks(page.search_box, "genshin")
    player.key("Down", "Down", "Return")
    assert say(player.screen.editor.state.game.title) == games.rows[1].title


def test_a_renamed_puzzle_is_still_found_by_its_game(player):
    choose_game(player, "gothic")
    player.screen.editor.puzzles.rename(None, "The mill")
    player.key("Ctrl+N", "G", "O", "T")
    (row,) = player.screen.start_page.mine.rows
    assert row.title == "The mill" and row.detail.startswith("Gothic 1 Remake")


def test_each_known_game_comes_first_for_its_own_name(player):
    player.visit("Solve")
    page = player.screen.start_page
    for game in known_games():
        page.search_box.setText(say(game.title))
        assert page.games.rows[0].puzzle.state.game is game
