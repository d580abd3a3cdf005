import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible, QWheelEvent
from PySide6.QtWidgets import QApplication

from lightsout_qt.core.modes.chapters import Journey
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.play.context import chapter_files, load_journey
from lightsout_qt.storage.preferences import LANGUAGES
from lightsout_qt.ui.text.i18n import say
from tests.player import NO_KEYS, settle, wait_until

JOURNEY = load_journey()


def area(player, number):
    grid = player.screen.grid
    return grid.visualItemRect(grid.item_of(number))


def open_puzzle(player, number):
    player.key("Ctrl+2")
    grid = player.screen.grid
    grid.scrollToItem(grid.item_of(number))
    player.click_widget(grid.viewport(), area(player, number).center())


def spoken(player, row):
    item = QAccessible.queryAccessibleInterface(player.screen.grid).child(row)
    return item.text(QAccessible.Text.Name), item.text(QAccessible.Text.Description)


def test_the_player_may_skip_ahead_and_go_on_to_the_next_puzzle(player):
    open_puzzle(player, 42)
    assert "Puzzle 42" in player.texts
    player.win()
    player.click("Next puzzle")
    assert player.game.start == JOURNEY.puzzles[42].board
    player.click("All puzzles")
    assert player.screen.grid.item_of(42).text() == "Puzzle 42, 3 stars of 3"
    assert {"Stars: 3 of 360", "Solved: 1 of 120"} <= set(player.texts)
    wait_until(lambda: player.window.content.places.buttons[Place.JOURNEY].progress == "1 of 120")


def test_stars_stay_with_their_puzzle_when_the_journey_is_reordered(launch, player):
    player.key("Ctrl+2", "Right", "Return")
    player.win()
    again = launch()
    backwards = Journey((path.name, path.read_text("utf-8")) for path in chapter_files()[::-1])
    again.session.context = again.session.context._replace(journey=lambda: backwards)
    again.key("Ctrl+2")
    assert again.screen.grid.item_of(110).text() == "Puzzle 110, 3 stars of 3"
    assert again.screen.grid.item_of(2).text() == "Puzzle 2, 0 stars of 3"


def test_a_hint_sticks_to_a_puzzle_while_others_are_played(player):
    open_puzzle(player, 7)
    player.key("H")
    open_puzzle(player, 8)
    open_puzzle(player, 7)
    player.win()
    assert "Solved with hints" in player.texts


def test_the_last_puzzle_leads_back_to_the_list(player):
    open_puzzle(player, 120)
    player.win()
    player.click("Choose a puzzle")
    assert player.route == "journey"


def test_a_new_player_is_offered_the_first_puzzle(player):
    player.visit("Journey")
    player.click("Start: puzzle 1")
    assert player.game.start == JOURNEY.puzzles[0].board


@pytest.mark.parametrize("by_keys", [False, True])
def test_one_step_continues_a_half_played_puzzle_after_a_relaunch(launch, player, by_keys):
    open_puzzle(player, 82)
    player.press(1)
    player.visit("Play")
    player.quit()
    again = launch()
    again.visit("Journey")
    assert again.screen.grid.viewport().rect().contains(area(again, 82))
    if by_keys:
        again.key("Return")
    else:
        again.click("Continue: puzzle 82")
    assert (again.game.start, again.game.presses) == (JOURNEY.puzzles[81].board, (1,))


def test_a_half_played_puzzle_is_seen_and_heard(player):
    def picture_and_words():
        player.key("Ctrl+2")
        return player.screen.grid.viewport().grab(area(player, 3)).toImage(), spoken(player, 3)

    open_puzzle(player, 3)
    fresh, words = picture_and_words()
    assert words == ("Puzzle 3, 0 stars of 3", "Two corners. Minimum: 2. Chapter: First lights")
    assert picture_and_words()[0] == fresh
    player.key("Return")
    player.press(0)
    begun, words = picture_and_words()
    assert begun != fresh
    assert "Half played" in words[1]


def test_a_chapter_is_introduced_played_through_and_ended(player):
    chapter = JOURNEY.chapters[5]
    open_puzzle(player, 61)
    for puzzle in chapter.puzzles:
        name = "Chapter: Small boards" if puzzle.number == 61 else puzzle.name
        assert player.status == f"{name}. {chapter.introduction}"
        assert str(chapter.ending) not in player.texts
        player.win()
        ending = player.texts
        player.click("Next puzzle")
    assert {"Chapter complete!", str(chapter.ending)} <= set(ending)
    assert str(JOURNEY.chapters[6].introduction) in player.status
    player.key("Ctrl+2")
    name, words = spoken(player, player.screen.grid.row(player.screen.grid.item_of(61)) - 1)
    assert name == "Chapter: Small boards"
    assert words.endswith("Stars: 18 of 18. Chapter complete!")


def test_a_tip_follows_the_first_press_and_outlasts_undo(player):
    open_puzzle(player, 105)
    player.press(16)
    player.key("Ctrl+Z")
    assert player.status == "Tartan. A to D flip the rows, and E to H the columns."


@pytest.mark.parametrize(("size", "columns"), [((320, 480), 3), ((1120, 660), 6)])
def test_the_keys_move_by_tiles_rows_and_chapters(player, size, columns):
    player.resize(*size)
    player.key("Ctrl+2")
    grid, under = player.screen.grid, 12 + columns
    assert area(player, under).x() == area(player, 12).x() > area(player, 11).x()
    steps = [("Left", 1), ("Up", 1), ("PgDown", 13), ("Left", 12), ("Down", under), ("PgUp", 13)]
    for key, number in [*steps, ("End", 120), ("Down", 120), ("PgDown", 120), ("Home", 1)]:
        player.key(key)
        assert grid.current.number == number, key
        assert grid.viewport().rect().contains(area(player, number)), key
    assert grid.verticalScrollBar().value() == 0


def test_a_click_on_a_heading_opens_nothing(player):
    player.key("Ctrl+2")
    player.click_widget(player.screen.grid.viewport(), QPoint(30, 10))
    assert player.route == "journey"


def test_the_wheel_scrolls_by_less_than_a_row_even_beside_the_list(player):
    player.key("Ctrl+2")
    at, notch, phase = QPointF(1, 100), QPoint(0, -120), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(at, at, QPoint(), notch, Qt.MouseButton.NoButton, NO_KEYS, phase, False)
    QApplication.sendEvent(player.screen, event)
    assert 0 < player.screen.grid.verticalScrollBar().value() < area(player, 1).height()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_fits_under_the_board_of_the_smallest_window(launch, language):
    player = launch(language=language)
    player.resize(320, 480)
    player.session.play(JourneyMode(JOURNEY.puzzles[0].code))
    settle()
    label = player.screen.status.sentence
    for puzzle in JOURNEY.puzzles:
        mode = JourneyMode(puzzle.code)
        for touched in (False, True):
            game = Game(mode, mode.board, mode.board, puzzle.minimum, touched=touched)
            label.setText(" ".join(map(say, mode.remark(game, player.session.context).sentences)))
            assert label.fits(), label.text()


def test_a_wiring_is_shown_to_the_keyboard_and_told_to_a_screen_reader(player):
    def top_left_lamp():
        lamp = player.view.lamps.cell_rect(0).toRect().adjusted(-3, -3, 3, 3)
        return player.view.viewport().grab(lamp).toImage()

    open_puzzle(player, 103)
    player.view.leaveEvent(QEvent(QEvent.Type.Leave))
    plain = top_left_lamp()
    assert not player.view.buttons.cursor_shows
    assert player.button("Switch A").hasFocus()
    player.key("Right")
    assert top_left_lamp() == plain
    player.key("Left")
    assert top_left_lamp() != plain
    told = player.button("Switch A").accessibleDescription()
    assert told == "changes row 1, column 1; row 1, column 2; row 1, column 3"
    open_puzzle(player, 113)
    assert player.view.buttons[0].accessibleDescription().endswith("changes lamp 1; lamp 2 by 2")


def test_the_list_keeps_its_place_when_the_window_is_resized(player):
    player.key("Ctrl+2", "Escape")  # A list that has gone must not be told of the new size.
    player.resize(1900, 1040)
    player.key("Ctrl+2")
    grid = player.screen.grid
    grid.scrollToItem(grid.item_of(85), grid.ScrollHint.PositionAtTop)
    settle()
    for size in ((320, 480), (1120, 660)):
        player.resize(*size)
        assert grid.viewport().rect().contains(area(player, 85)), size


def test_the_list_opens_with_another_windows_wins(launch, player):
    player.key("Ctrl+4")  # Away from its board, a window does not catch up by itself.
    other = launch()
    other.key("Ctrl+2", "Return")
    other.win()
    player.activate()
    player.key("Ctrl+2")
    assert "Solved: 1 of 120" in player.texts
