import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QTextBrowser

from lightsout_qt import __version__
from lightsout_qt.storage.preferences import LANGUAGES, Preferences
from tests.screens.learn.pupil import chase
from tests.waiting import settle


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
    assert str(player.store.path) in text


def test_the_list_of_shortcuts_comes_from_the_menus(player):
    player.choose("shortcuts")
    assert "Hint (costs a star)\nH\n" in player.dialog.browser.toPlainText()


def test_about_gives_the_version(player):
    player.choose("about")
    assert f"Version {__version__}" in [each.text() for each in player.dialog.findChildren(QLabel)]


def test_how_to_play_covers_the_stars_the_places_and_the_tools(player):
    player.key("F1")
    text = player.dialog.browser.toPlainText()
    places = [each.text() for each in player.window.content.places.buttons.values()]
    assert {*places, "Notes"} <= set(text.splitlines())
    assert all(name in text for name in ("Coach", "Show solution", "Lit only", "My puzzles"))
    assert "one for solving, one for using no help and one for reaching the minimum" in text


def test_doing_as_the_help_says_of_notes_gives_a_perfect_game(launch):
    player = launch("expert", seed=1)
    player.click("Notes")
    chase(player)
    player.key("Ctrl+R")
    counts = {"Your own marks": len(player.view.marks.notes)}
    for name in ("Quiet pattern 1", "Quiet pattern 2", "Quiet pattern 3"):
        player.click(name)
        counts[name] = len(player.view.marks.notes)
    player.click("Your own marks", min(counts, key=counts.get))
    player.press(*player.view.marks.notes)
    assert player.game.perfect


def test_the_shortcuts_include_keys_that_no_menu_has(player):
    player.choose("shortcuts")
    text = player.dialog.browser.toPlainText()
    assert "a mark\nM\n" in text
    assert "months\nPage Up, Page Down\n" in text
    assert "chapters\nPage Up, Page Down\n" in text
    assert "My puzzles\nF2\n" in text


def test_tab_visits_every_preference_and_the_clock_can_be_shown(player):
    player.key("Ctrl+,")
    player.dialog.activateWindow()
    player.key(*["Tab"] * 4, "Space", "Tab", "Space")
    assert player.dialog is None
    assert any(text.startswith("Time: ") for text in player.texts)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["preferences", "help", "shortcuts", "about"])
def test_a_dialog_fits_the_smallest_screen(launch, language, name):
    player = launch(language=language)
    player.resize(320, 480)
    player.choose(name)
    player.dialog.resize(320, 480)
    for browser in player.dialog.findChildren(QTextBrowser):
        browser.document().size()  # Qt would lay out the rest of a long page on a timer of its own.
    settle()
    assert player.dialog.size().toTuple() == (320, 480)
    assert not any(bar.isVisible() for bar in sideways_bars(player.dialog))


def sideways_bars(dialog):
    return [each.horizontalScrollBar() for each in dialog.findChildren(QTextBrowser)]
