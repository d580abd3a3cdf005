import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lightsout_qt.board.cell_buttons import CellButton
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from tests.player import LEFT, NO_KEYS
from tests.waiting import flush_delays, settle


def changed_cells(player, before, aside):
    """The cells whose pixel changed, `aside` of the distance between lamps from their middle."""
    after, step = player.window.grab().toImage(), QPoint(int(player.view.lamps.pitch * aside), 0)
    points = [player.point(cell) + step for cell in range(25)]
    return [cell for cell, at in enumerate(points) if after.pixel(at) != before.pixel(at)]


@pytest.mark.parametrize(
    ("cell", "flipped"), [(12, [7, 11, 12, 13, 17]), (0, [0, 1, 5]), (9, [4, 8, 9, 14])]
)
def test_a_click_flips_the_cell_and_its_neighbours(player, cell, flipped):
    before = player.lamps
    player.press(cell)
    assert [c for c, state in enumerate(player.lamps) if state != before[c]] == flipped


def test_both_clicks_of_a_double_click_count(player):
    QTest.mouseDClick(player.window.windowHandle(), LEFT, NO_KEYS, player.point(6))
    assert player.game.presses == (6, 6)


def test_fast_clicks_all_count_and_the_fades_catch_up(launch):
    player = launch("expert", seed=2, motion=True)
    cells = (0, 1, 1, 7, 8, 7, 24, 0, 3)
    for cell in cells:
        QTest.mouseClick(player.window.windowHandle(), LEFT, NO_KEYS, player.point(cell), 0)
    assert player.game.presses == cells
    flush_delays()
    assert player.lamps == player.game.board.cells


def test_other_mouse_buttons_and_the_margin_press_nothing(player):
    handle = player.window.windowHandle()
    QTest.mouseClick(handle, Qt.MouseButton.RightButton, NO_KEYS, player.point(6))
    QTest.mouseClick(handle, LEFT, NO_KEYS, player.view.mapTo(player.window, QPoint(1, 1)))
    assert player.game.presses == ()


def test_each_tap_counts_once_even_with_two_fingers_down(player):
    screen, handle = QTest.createTouchDevice(), player.window.windowHandle()
    QTest.touchEvent(handle, screen, False).press(0, player.point(6), handle).commit()
    both = QTest.touchEvent(handle, screen, False).stationary(0)
    both.press(1, player.point(18), handle).commit()
    lifted = QTest.touchEvent(handle, screen, False).release(0, player.point(6), handle)
    lifted.release(1, player.point(18), handle).commit()
    settle()
    assert player.game.presses == (6, 18)


def test_presses_by_keyboard_are_counted(player):
    player.key("Left", "Up", "Space", "Right", "Down", "Return", "End", "PgDown", "Enter")
    assert player.game.presses == (0, 6, 24)
    assert "Presses: 3" in player.texts


def test_the_keyboard_cursor_shows_only_once_a_key_is_used(player):
    assert not player.view.buttons.cursor_shows
    player.key("Right")
    assert player.view.buttons.cursor_shows
    player.press(3)
    assert not player.view.buttons.cursor_shows


def test_the_board_is_one_tab_stop_between_the_levels_and_the_buttons(player):
    player.key("Down", "Space")
    stops = []
    for _ in range(15):
        player.key("Tab")
        stops.append(
            QApplication.focusWidget().text() or QApplication.focusWidget().accessibleName()
        )
    buttons = ["Undo", "Hint", "▾", "Restart", "New game"]
    places = ["Play", "Journey", "Daily", "Learn", "Solve"]
    figures = ["Notes", "Scores and statistics"]
    assert stops == [*buttons, *figures, *places, "Classic ▾", "Medium", "Row 2, column 1"]


def test_hovering_shows_the_cells_that_would_flip(player):
    QTest.mouseMove(player.window.windowHandle(), QPoint(1, 100))
    before = player.window.grab().toImage()
    QTest.mouseMove(player.window.windowHandle(), player.point(4))
    assert changed_cells(player, before, 0.465) == [3, 4, 9]
    assert changed_cells(player, before, 0) == changed_cells(player, before, 0.35) == []


def test_cells_are_named_checkable_buttons(player):
    for cell, state in enumerate(player.game.board.cells):
        reader = QAccessible.queryAccessibleInterface(player.view.buttons[cell])
        assert reader.text(QAccessible.Text.Name) == f"Row {cell // 5 + 1}, column {cell % 5 + 1}"
        assert player.view.buttons[cell].isChecked() == bool(state)


def test_a_screen_readers_toggle_is_one_press(player):
    player.button("Row 2, column 3").toggle()
    assert player.game.presses == (7,)
    checked = tuple(int(player.view.buttons[cell].isChecked()) for cell in range(25))
    assert checked == player.game.board.cells
    player.button("Hard").toggle()
    assert player.game.minimum == 9


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(2, 25), Rules(25, 25, states=3)])
@pytest.mark.parametrize("size", [(320, 480), (1400, 900)])
def test_every_game_is_drawn_as_it_stands_and_takes_clicks(player, rules, size):
    player.window.resize(*size)
    player.session.resume_or_deal(rules)
    settle()
    last = player.game.board.allowed_moves()[-1]
    player.press(last)
    assert player.game.presses == (last,)
    assert player.window.size().toTuple() == size
    assert player.lamps == player.game.board.cells


def test_three_states_are_told_apart_in_words(player):
    player.paste("012/000/000")
    words = [player.view.buttons[cell].accessibleDescription() for cell in range(3)]
    assert words == ["off", "yellow, one bar", "pink, two bars"]


def test_a_large_board_plays_at_once_and_its_buttons_catch_up(player):
    def shown():
        buttons = player.view.findChildren(CellButton)
        return {each.accessibleName(): each.isChecked() for each in buttons if each.isVisible()}

    for rules in (Rules(25, 24), Rules(7, 9)):
        player.session.resume_or_deal(rules)
        settle()
        player.key("End", "PgDown", "Space")
        assert player.game.presses == (rules.size - 1,)
        cells = enumerate(player.game.board.cells)
        wanted = {"Row {}, column {}".format(*rules.position(c)): bool(lit) for c, lit in cells}
        assert shown() == wanted
