import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.solver import solve
from lightsout_qt.storage.preferences import LANGUAGES
from tests.player import NO_KEYS, settle, wait_until

SIZES = [(320, 480), (460, 690), (1120, 660)]


def lamps_area(player):
    last = player.view.board.rules.size - 1
    half = round(player.view.lamps.pitch * 0.45)
    return QRect(player.point(0), player.point(last)).adjusted(-half, -half, half, half)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", SIZES)
def test_nothing_that_appears_moves_the_board(launch, size, language):
    player = launch("hard", seed=1, language=language)
    player.resize(*size)
    area = lamps_area(player)
    player.window.content.add_notice("A banner " * 12)
    for key in ("Ctrl+Z", "H", "S", "Ctrl+C", "C"):
        player.key(key)
        assert lamps_area(player) == area
    while not player.game.won:
        player.model.press(player.view.marks.hint)
        settle()
        assert lamps_area(player) == area


@pytest.mark.parametrize("size", SIZES)
def test_the_card_does_not_hide_a_finished_picture(player, size):
    player.resize(*size)
    player.session.resume_or_deal(PRESETS["merlin"])
    settle()
    player.win()
    card = player.screen.card
    box = QRect(card.mapTo(player.window, card.rect().topLeft()), card.size())
    assert card.isVisible() and not box.intersects(lamps_area(player))
    assert any("the fewest possible" in text for text in player.texts)


def test_chase_restart_and_press_only_the_dots(launch, player):
    shortest = solve(player.game.board).presses
    player.press(0, 0)
    assert not player.view.marks.dots
    player.click("Tools")
    menu = QApplication.activePopupWidget()
    (dots,) = [each for each in menu.actions() if each.text() == "Dots on pressed cells"]
    player.click_widget(menu, menu.actionGeometry(dots).center())
    player.press(*shortest)
    assert tuple(player.view.marks.dots) == shortest
    player.click("Mark the dots")
    player.quit()
    again = launch()
    assert (tuple(again.view.marks.pencil), again.game.presses) == (shortest, ())
    again.press(*shortest)
    assert {"Perfect game!", "A new best for Medium.", "Best: 6"} <= set(again.texts)


def test_pencil_marks_by_right_click_and_key_press_nothing(player):
    right = Qt.MouseButton.RightButton
    QTest.mouseClick(player.window.windowHandle(), right, NO_KEYS, player.point(7))
    player.key("Home", "PgUp", "M")
    player.click("Restart")
    assert (list(player.view.marks.pencil), player.game.presses) == ([0, 7], ())
    player.choose("clear_pencil")
    assert not player.view.marks.pencil


def test_the_price_of_a_hint_shows_until_it_is_paid(player):
    assert player.button("Hint").accessibleDescription() == "A hint costs a star."
    player.click("Hint")
    assert player.button("Hint").accessibleDescription() == ""


def test_a_lost_player_is_offered_the_coach(launch):
    player = launch("easy", seed=1)
    player.press(*[0] * 45)
    player.click("Coach", "Stop")
    assert (player.game.helped, player.status) == (True, "")


def test_the_clock_is_off_until_asked_for_and_stops_out_of_view(player):
    assert not any(text.startswith("Time") for text in player.texts)
    player.store.prefer("clock", True)
    wait_until(
        lambda: any(text.startswith("Time: 0:") and text[-2:] != "00" for text in player.texts)
    )
    player.key("Ctrl+2")
    assert not player.session.clock.running
    player.key("Esc")
    assert player.session.clock.running


def test_leaving_the_window_covers_a_sprint(player, qtbot):
    player.key("Ctrl+6", "H")  # The word that there is no help must not outstay the pause.
    board = player.lamps
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    settle()
    assert (any(player.lamps), player.session.clock.running) == (False, False)
    assert player.status.startswith("Paused.")
    player.session.watch(in_view=True)
    player.view.buttons[0].click()  # The click that brings the window back.
    player.activate()
    wait_until(lambda: player.lamps == board)
    assert (player.game.presses, player.session.clock.running) == ((), True)


def test_a_passing_note_is_gone_after_a_visit_elsewhere(player):
    before = player.status
    player.key("Ctrl+C")
    assert player.status == "Copied to the clipboard."
    player.key("Ctrl+2", "Esc")
    assert player.status == before


def test_a_sprint_ends_with_its_boards_to_review(player):
    player.key("Ctrl+6")
    first = player.game.start
    player.win()
    player.win()
    player.session.clock.reset(186_000, player.game.mode.seconds_allowed)
    wait_until(player.screen.card.isVisible)
    assert {"Time is up.", "Score: 2", "Best: 2"} <= set(player.texts)
    boards = player.screen.card.boards
    player.click_widget(boards.viewport(), boards.visualItemRect(boards.item(0)).center())
    assert (player.route, player.view.board) == ("review", first)
    player.key("Esc")
    player.click("New sprint")
    assert "Score: 0" in player.texts


def test_a_pasted_copy_of_the_daily_does_not_launder_its_solution(player):
    player.key("Ctrl+3", "Ctrl+C", "Ctrl+V", "S", "Ctrl+3")
    player.win()
    assert "Solved with hints" in player.texts
