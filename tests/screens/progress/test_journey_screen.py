import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from lightsout_qt.core.modes.chapters import Journey
from lightsout_qt.core.modes.display import Place
from lightsout_qt.core.modes.journey import JourneyMode
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.session.context import chapter_files, load_journey
from lightsout_qt.storage.preferences import LANGUAGES
from lightsout_qt.widgets.i18n import say
from tests.waiting import settle

JOURNEY = load_journey()


def row_of(player, number):
    """A puzzle's row, in the chapter that is open."""
    puzzles = player.screen.puzzles
    titles = [puzzles.item(row).title for row in range(puzzles.count())]
    return [title.split(".")[0] for title in titles].index(str(number))


def description(player, number):
    return player.screen.puzzles.item(row_of(player, number)).description.splitlines()


def box(tiles, row):
    return tiles.visualRect(tiles.model().index(row))


def open_chapter_of(player, number, journey=JOURNEY):
    player.key("Ctrl+2")
    index = journey.chapters.index(journey.chapter_of(journey.puzzles[number - 1]))
    player.click_item(player.screen.covers, index)


def open_puzzle(player, number):
    open_chapter_of(player, number)
    player.click_item(player.screen.puzzles, row_of(player, number))


def in_sight(tiles, row):
    return tiles.isVisible() and tiles.viewport().rect().contains(box(tiles, row))


def has_cursor(tiles, row):
    return tiles.hasFocus() and tiles.current_row() == row and in_sight(tiles, row)


def test_it_opens_on_a_cover_for_every_chapter_all_in_sight(player):
    player.resize(1140, 660)
    player.visit("Journey")
    assert all(in_sight(player.screen.covers, row) for row in range(len(JOURNEY.chapters)))
    player.click_item(player.screen.covers, 6)
    assert str(JOURNEY.chapters[6].introduction) in player.texts
    assert all(in_sight(player.screen.puzzles, row_of(player, number)) for number in range(67, 73))
    player.key("Esc")
    assert has_cursor(player.screen.covers, 6)
    player.key("Esc")
    assert player.route == "game"


def test_a_double_click_on_a_cover_opens_its_chapter_and_no_puzzle(player):
    player.visit("Journey")
    covers = player.screen.covers
    point = covers.viewport().mapTo(player.window, box(covers, 1).center())
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    settle()
    assert player.route == "journey"
    assert player.screen.puzzles.isVisible()


def test_the_player_may_skip_ahead_and_go_on_to_the_next_puzzle(player):
    open_puzzle(player, 42)
    assert "Puzzle 42" in player.texts
    player.win()
    player.click("Next puzzle")
    assert player.game.start == JOURNEY.puzzles[42].board
    player.click("All puzzles")
    assert {"Stars: 3 of 360", "Solved: 1 of 120"} <= set(player.texts)
    player.click_item(player.screen.covers, 3)
    assert "3 stars of 3" in description(player, 42)
    settle()
    assert player.window.content.places.buttons[Place.JOURNEY].progress == "1 of 120"


def test_stars_stay_with_their_puzzle_when_the_journey_is_reordered(launch, player):
    open_puzzle(player, 2)
    player.win()
    again = launch()
    backwards = Journey((path.name, path.read_text("utf-8")) for path in chapter_files()[::-1])
    again.session.context = again.session.context._replace(journey=lambda: backwards)
    open_chapter_of(again, 110, backwards)
    assert "3 stars of 3" in description(again, 110)
    again.key("Esc", "Home", "Return")
    assert "0 stars of 3" in description(again, 2)


def test_a_hint_sticks_to_a_puzzle_while_others_are_played(player):
    open_puzzle(player, 7)
    player.key("H")
    open_puzzle(player, 8)
    open_puzzle(player, 7)
    player.win()
    assert "Solved with help" in player.texts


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
    assert in_sight(again.screen.covers, 8)
    if by_keys:
        again.key("Return")
    else:
        again.click("Continue: puzzle 82")
    assert (again.game.start, again.game.presses) == (JOURNEY.puzzles[81].board, (1,))


def test_a_half_played_puzzle_is_seen_and_heard(player):
    def picture_and_words():
        open_chapter_of(player, 3)
        tiles = player.screen.puzzles
        return tiles.viewport().grab(box(tiles, 2)).toImage(), description(player, 3)

    open_puzzle(player, 3)
    fresh, words = picture_and_words()
    assert words == ["0 stars of 3", "Minimum: 2"]
    player.key("Esc")
    assert picture_and_words()[0] == fresh
    player.key("Return")
    player.press(0)
    begun, words = picture_and_words()
    assert begun != fresh
    assert "Half played" in words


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
    words = player.screen.covers.item(5).description
    assert words.endswith("Stars: 18 of 18.\nChapter complete!")


def test_a_tip_follows_the_first_press_and_outlasts_undo(player):
    open_puzzle(player, 105)
    player.press(16)
    player.key("Ctrl+Z")
    assert player.status == "Tartan. A to D flip the rows, and E to H the columns."


@pytest.mark.parametrize(("size", "columns"), [((320, 480), 3), ((1120, 660), 5)])
def test_the_keys_move_by_tiles_rows_and_chapters(player, size, columns):
    player.resize(*size)
    player.key("Ctrl+2")
    covers = player.screen.covers
    assert box(covers, columns).x() == box(covers, 0).x() < box(covers, 1).x()
    steps = [("Left", 0), ("Up", 0), ("Right", 1), ("Down", 1 + columns), ("PgUp", columns)]
    for key, index in [*steps, ("End", 14), ("Down", 14), ("PgDown", 14), ("Home", 0)]:
        player.key(key)
        assert has_cursor(covers, index), key
    for key, number in [("Return", 1), ("End", 12), ("PgDown", 13), ("Right", 14), ("PgUp", 1)]:
        player.key(key)
        assert has_cursor(player.screen.puzzles, row_of(player, number)), key
    player.key("Right", "Return")
    assert player.game.start == JOURNEY.puzzles[1].board


def test_the_wheel_scrolls_by_less_than_a_row(player):
    player.resize(320, 480)
    player.key("Ctrl+2")
    covers = player.screen.covers
    QTest.wheelEvent(player.window.windowHandle(), QPointF(160, 200), QPoint(0, -120))
    assert 0 < covers.verticalScrollBar().value() < box(covers, 0).height()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_fits_its_tile_in_the_smallest_window(launch, language):
    player = launch(language=language)
    player.resize(320, 480)
    player.key("Ctrl+2", "Home")
    for key in ("Return", *["PgDown"] * len(JOURNEY.chapters)):
        tiles = player.screen.covers if key == "Return" else player.screen.puzzles
        for row in range(tiles.count()):
            item = tiles.item(row)
            room = tiles.places(item, box(tiles, row)).words
            needed = tiles.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, item.title)
            assert needed.width() <= room.width() and needed.height() <= room.height(), item.title
        player.key(key)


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
    assert player.view.buttons[0].accessibleDescription().endswith("changes light 1; light 2 by 2")


def test_the_list_keeps_its_place_when_the_window_is_resized(player):
    player.key("Ctrl+2", "Escape")  # A list that has gone must not be told of the new size.
    player.resize(1900, 1040)
    player.key("Ctrl+2", "End")
    for size in ((320, 480), (1120, 660)):
        player.resize(*size)
        assert in_sight(player.screen.covers, 14), size


def test_the_list_opens_with_another_windows_wins(launch, player):
    player.key("Ctrl+4")  # Away from its board, a window does not catch up by itself.
    other = launch()
    other.key("Ctrl+2", "Return")
    other.win()
    player.activate()
    player.key("Ctrl+2")
    assert "Solved: 1 of 120" in player.texts
