"""The coach and the card of last rows, on boards of every size."""

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from lightsout_qt.board.last_row_card import LastRowCard, case_picture
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import card_for
from lightsout_qt.widgets.theme import DARK

LAST_ROW = "00000/00000/00000/00000/10001"
SIZES = [(320, 480), (460, 690), (760, 480), (1120, 660)]


def card(player):
    return player.screen.findChild(LastRowCard)


def spoken(player):
    cases = card(player).list
    return [cases.item(row).text() for row in range(1, cases.count())]


def open_board(player, rules, *presses):
    player.paste(encode(Board(rules, rules.goal).press_all(presses)))


def test_a_chase_to_the_last_row_is_offered_the_card_which_is_no_help(player):
    open_board(player, Rules(5, 5), 0, 1)
    for cell in range(5, 25):
        assert "last row" not in player.status
        if player.lamps[cell - 5]:
            player.press(cell)
        if not any(player.lamps[:20]):
            break
    assert player.status == "Only the last row is left. A small card shows what to press next."
    player.click("Last rows")
    assert player.status == "Press the top row as in the framed picture, then chase down again."
    assert (
        "This matches your last row. Lit in the last row: 1, 5. Press in the top row: 1, 2."
        in spoken(player)
    )
    assert (card(player).isVisible(), player.game.helped) == (True, False)
    assert not player.view.marks.notes
    player.click("Last rows")
    assert not card(player).isVisible()


def test_a_case_stays_framed_until_the_second_chase_begins(player):
    player.paste(LAST_ROW)
    player.key("L")
    for cell in (0, 1, 7):
        assert [case.presses for case in card(player).framed] == [(0, 1)]
        player.press(cell)
    assert card(player).framed == ()


def test_a_case_has_an_edge_that_shows_in_the_dark_theme(qapp):
    picture = case_picture(CLASSIC, card_for(CLASSIC).cases[0], DARK, 18, 1).toImage()
    edge = picture.pixelColor(picture.width() // 2, 0)
    assert edge.lightnessF() - QColor(DARK.window).lightnessF() > 0.4


@pytest.mark.parametrize("size", SIZES)
def test_every_case_can_be_read_and_the_board_played(player, size):
    player.resize(*size)
    player.key("L")
    cases = card(player).list
    boxes = [cases.visualItemRect(cases.item(row)) for row in range(8)]
    assert all(cases.viewport().rect().contains(box) for box in boxes)
    assert card(player).pitch >= 11
    assert player.view.lamps.pitch >= 38


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("keys", ["C", "LC"])
@pytest.mark.parametrize("side", [5, 7])
def test_the_coach_never_moves_the_board(player, size, keys, side):
    player.resize(*size)
    open_board(player, Rules(side, side), 1, side + 3)
    player.key(*keys[:-1])
    corners = player.point(0), player.point(side * side - 1)
    player.key("C")
    while not player.game.won:
        assert (player.point(0), player.point(side * side - 1)) == corners
        player.press(player.view.marks.hint)


def test_the_keyboard_goes_through_the_cases(player):
    player.resize(1120, 660)
    player.key("L")
    for _ in range(30):
        if QApplication.focusWidget() is not card(player).list:
            player.key("Tab")
    player.key("Right")
    assert card(player).list.currentRow() == 1


def test_a_card_shows_the_last_rows_as_they_look_under_the_goal(player):
    open_board(player, Rules(5, 5).with_goal("on"), 6)
    player.key("L", "C")
    assert "Lit in the last row: 4, 5. Press in the top row: 2." in spoken(player)
    assert player.status == "Row 1, column 2 is off, so press under it to switch it on."


@pytest.mark.parametrize(
    ("side", "count", "caption"),
    [
        (4, 0, "one chase from the top"),
        (7, 7, "find its picture"),
        (30, 0, "too many last rows to list"),
    ],
)
def test_where_last_rows_cannot_be_listed_the_card_says_what_to_do(player, side, count, caption):
    open_board(player, Rules(side, side), 0)
    player.key("L")
    assert len(spoken(player)) == count
    assert card(player).caption.isVisible()
    assert caption in card(player).caption.text()


def test_the_advice_counts_down_the_presses_in_the_top_row(player):
    open_board(player, Rules(7, 7), 0, 2, 5)
    player.key("C")
    while player.view.marks.hint >= 7:
        player.press(player.view.marks.hint)
    assert player.status == "Only the last row is left. Press in the top row: 1, 3 and 6."
    player.press(2)
    assert player.status == "The top row needs 2 more presses. Next is column 1."
    player.press(0)
    assert player.status == "The top row needs one more press, in column 6."
    player.click("Undo")
    assert player.status == "The top row needs 2 more presses. Next is column 1."


def test_a_small_wired_board_can_follow_a_larger_one_that_was_coached(player):
    open_board(player, Rules(7, 7), 40)
    player.key("C")
    open_board(player, Rules.row(2).wired({0: [0], 1: [0, 1]}), 1)
    assert player.lamps == (1, 1)


def test_the_card_outlasts_a_restart_but_not_its_board(player):
    player.key("L", "F5")
    assert card(player).isVisible()
    player.key("Ctrl+7")
    assert not card(player).isVisible()
