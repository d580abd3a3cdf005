import gc
import subprocess
import sys
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QScrollArea, QScrollBar

from lightsout_qt.board.board_view import BoardView
from lightsout_qt.board.cell_buttons import CellButton
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.storage.preferences import LANGUAGES
from lightsout_qt.widgets.labels import FittedLabel
from lightsout_qt.widgets.theme import DARK, LIGHT
from tests.screens.solve.solving import solve_stops
from tests.tour import tour
from tests.waiting import settle


@pytest.fixture
def system_font(qapp):
    usual = qapp.font()

    def set_size(pixels):
        font = QFont(usual)
        font.setPixelSize(pixels)
        qapp.setFont(font)

    yield set_size
    qapp.setFont(usual)


def clipped(window):
    """The boards and texts that have too little room, or that reach past what holds them."""
    settle()
    for view in window.content.findChildren(BoardView):
        if view.isVisible() and not view.parentWidget().rect().contains(view.geometry()):
            yield view.accessibleName()
    kinds = (QLabel, QAbstractButton, QComboBox)
    for widget in (each for kind in kinds for each in window.content.findChildren(kind)):
        if not widget.isVisible() or isinstance(widget, CellButton):
            continue
        for area in window.content.findChildren(QScrollArea):
            area.ensureWidgetVisible(widget)
            area.horizontalScrollBar().setValue(0)  # The player cannot scroll sideways.
        needed = widget.minimumSizeHint()
        if isinstance(widget, QLabel) and widget.wordWrap():
            needed.setHeight(widget.heightForWidth(widget.width()))
        fits = needed.width() <= widget.width() and needed.height() <= widget.height()
        fits = fits and (not isinstance(widget, FittedLabel) or widget.fits())
        if not fits or widget.visibleRegion().boundingRect() != widget.rect():
            yield widget.accessibleName() or widget.text()


def clipped_on_tour(player):
    faults = {}
    for stop in tour(player):
        if texts := list(clipped(player.window)):
            faults[stop] = texts
    return faults


@pytest.mark.parametrize(
    "font", [15, pytest.param(26, marks=pytest.mark.thorough)], ids=["usual", "200%"]
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_in_the_smallest_window(launch, system_font, language, font):
    system_font(font)
    player = launch(language=language, seed=1)
    player.window.resize(1, 1)
    settle()
    assert player.window.size().toTuple() == {15: (320, 480), 26: (640, 720)}[font]
    assert clipped_on_tour(player) == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_in_the_narrowest_panel(launch, language):
    player = launch(language=language, seed=1)
    player.resize(800, 600)
    assert player.window.window_style.wide
    assert clipped_on_tour(player) == {}


def test_with_large_text_notes_leaves_the_board_its_size(launch, system_font):
    system_font(26)
    player = launch("easy", seed=1)
    player.resize(640, 720)
    pitch = player.view.lamps.pitch
    player.key("N")
    assert (player.view.lamps.pitch, list(clipped(player.window))) == (pitch, [])


def test_solve_shows_one_scroll_bar_at_most_in_the_smallest_window(player):
    player.resize(320, 480)
    for stop in solve_stops(player):
        settle()
        bars = [each for each in player.screen.findChildren(QScrollBar) if each.isVisible()]
        assert len(bars) <= 1, stop


@pytest.mark.thorough
def test_no_screen_outlives_its_visit_or_its_language(player):
    navigator, screens = player.window.navigator, weakref.WeakSet()
    for _ in tour(player):
        screens.add(navigator.current)
    player.choose("chooser")
    screens.add(navigator.current)
    player.choose("language_de")
    player.key("Esc")
    gc.collect()
    assert set(screens) <= {navigator.current, navigator.game_screen}


def test_a_refused_press_is_explained_after_a_change_of_language(player):
    player.choose("language_de")
    player.choose("language_en")
    player.paste("only: lit\nlamps: 110/101/011")
    player.model.press(2)
    assert player.status == "Only a light that is on can be pressed."


def test_the_board_and_the_text_grow_with_the_window(player):
    player.window.resize(3840, 2100)
    settle()
    assert player.view.lamps.pitch > 250
    assert player.button("Hint").fontInfo().pixelSize() > 36


def test_the_size_is_remembered(launch, player):
    player.window.resize(500, 555)
    player.quit()
    assert launch().window.size().toTuple() == (500, 555)


def test_the_systems_colour_scheme_is_followed(player, monkeypatch):
    hints = QGuiApplication.styleHints()
    for scheme, theme in ((Qt.ColorScheme.Dark, DARK), (Qt.ColorScheme.Light, LIGHT)):
        # The test platform has no scheme of its own to change.
        monkeypatch.setattr(type(hints), "colorScheme", lambda _, scheme=scheme: scheme)
        hints.colorSchemeChanged.emit(scheme)
        settle()
        assert player.window.grab().toImage().pixelColor(2, 200).name() == theme.window


def test_the_desktops_hints_outlive_a_window():
    """PySide crashes now and then if it has to wrap them a second time."""
    script = """
import gc, weakref
from PySide6.QtWidgets import QApplication, QWidget
from lightsout_qt.widgets.window_style import SystemColours
application, window = QApplication(), QWidget()
SystemColours(window)
hints = weakref.ref(application.styleHints())
del window
gc.collect()
assert hints()
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_damaged_file_is_told_of_once_and_play_goes_on(launch, settings):
    settings.write_text("[best]\nclassic.easy=4\n<b>junk</b>\n")
    first = launch("easy")
    assert "Best: 4" in first.texts
    assert first.messages[0].endswith("settings.ini.1.bak")
    first.press(12)
    assert (first.dialog, first.game.presses) == (None, (12,))
    first.click("Close")
    assert first.messages == []
    first.quit()
    assert launch().messages == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_buttons_renamed_behind_another_screen_get_their_room(launch, language):
    player = launch(language=language, seed=1)
    player.resize(320, 480)
    player.choose("journey")
    player.key("Return")
    assert not list(clipped(player.window))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_names_of_the_levels_stand_apart(launch, language):
    player = launch("easy", language=language)
    player.resize(360, 640)
    for each in player.screen.heading.bar.levels.buttons:
        assert each.width() - each.fontMetrics().horizontalAdvance(each.text()) >= 6


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_figures_and_a_solved_day_fit_the_narrowest_panel(launch, language):
    player = launch("easy", language=language, seed=1)
    player.resize(800, 600)
    player.session.store.prefer("clock", True)
    player.session.resume_or_deal(PRESETS["merlin"])
    player.key("H")
    player.win()
    faults = list(clipped(player.window))
    player.choose("daily")
    player.win()
    player.visit("Daily")
    assert [*faults, *clipped(player.window)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_name_of_every_puzzle_fits_the_smallest_window(launch, language):
    player = launch("easy", language=language)
    player.resize(320, 480)
    player.choose("journey")
    player.key("Home", "Return")
    for _ in player.session.context.journey().chapters:
        assert not list(clipped(player.window))
        player.key("PgDown")


def test_the_sidebar_names_a_board_from_outside(player):
    player.paste("110/100/000")
    play = player.window.content.places.buttons[Place.PLAY]
    settle()
    assert play.progress == "3×3 Plus"
