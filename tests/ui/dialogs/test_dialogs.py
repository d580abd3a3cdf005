from PySide6.QtWidgets import QComboBox, QLabel

from lightsout_qt import __version__
from lightsout_qt.storage.preferences import Preferences


def row(player, index):
    return [player.dialog.table.item(index, column).text() for column in range(5)]


def test_scores_and_statistics_are_shown_together(player):
    player.win()
    player.click("Next puzzle")
    player.press(0, 0)
    player.win()
    (time,) = [text[6:] for text in player.texts if text.startswith("Best, ")]
    player.choose("scores")
    assert row(player, 0) == ["Easy", "–", "0", "0", "–"]
    assert row(player, 1) == ["Medium", f"6, {time}", "2", "1", "1.0"]


def test_scores_open_at_the_last_game_that_has_levels(player):
    player.key("Ctrl+4", "Down", "Return")
    player.paste("110/100/000")
    player.choose("scores")
    games = player.dialog.games
    assert (games.count(), games.currentData()) == (2, "mini")


def test_a_reset_needs_confirming_and_spares_the_journey(player):
    player.key("Ctrl+2", "Return")
    player.win()
    player.visit("Play")
    player.win()
    player.choose("scores")
    player.click("Reset…", "Cancel")
    assert row(player, 1)[1].startswith("6, ")
    player.click("Reset…", "Erase")
    assert row(player, 1) == ["Medium", "–", "0", "0", "–"]
    player.click("Close")
    assert "Best: none" in player.texts
    player.key("Ctrl+2")
    assert "Stars: 3 of 360" in player.texts


def test_preferences_take_effect_at_once_and_are_kept(launch, player):
    player.key("Ctrl+,")
    player.dialog.findChild(QComboBox).setCurrentText("Dark")
    player.button("High contrast").click()
    assert player.window.grab().toImage().pixelColor(2, 200).name() == "#000000"
    assert launch().store.preferences == Preferences("dark", "system", True, True)


def test_how_to_play_draws_the_seven_cases_and_names_the_settings_file(player):
    player.key("F1")
    text = player.dialog.browser.toPlainText()
    assert text.count("Lit in the last row") == 7
    assert "Lit in the last row: 2, 4. Press in the top row: 1, 4." in text
    assert str(player.store.file.path) in text


def test_the_list_of_shortcuts_comes_from_the_menus(player):
    player.choose("shortcuts")
    assert "Hint\nH\n" in player.dialog.browser.toPlainText()


def test_about_gives_the_version(player):
    player.choose("about")
    assert f"Version {__version__}" in [each.text() for each in player.dialog.findChildren(QLabel)]
