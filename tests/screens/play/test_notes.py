import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.shortening import offered_patterns
from tests.player import NO_KEYS
from tests.waiting import settle


def marks(player):
    return set(player.view.marks.notes)


def test_while_notes_is_open_each_press_flips_its_mark(launch, player):
    player.resize(1120, 660)
    player.press(0, 1, 1)
    assert not marks(player)
    player.click("Notes")
    player.press(2)
    assert (marks(player), "Marks: 2" in player.texts) == ({0, 2}, True)
    player.key("Ctrl+Z")
    assert marks(player) == {0}
    player.quit()
    player = launch()
    assert marks(player) == {0}
    player.click("Erase")
    assert (marks(player), player.game.helped) == (set(), False)


def test_from_a_long_win_to_the_minimum_by_a_quiet_pattern(launch, player):
    shortest, pattern = set(solve(player.game.board).presses), offered_patterns(CLASSIC)[2]
    long_way = shortest ^ set(pattern)
    player.resize(1120, 660)
    player.key("N")
    player.press(0, 0, *long_way)
    player.click("Win in 6")
    assert (marks(player), player.game.presses) == (long_way, ())
    assert (
        player.status == f"{len(long_way)} marks solve it. Try each quiet pattern to get down to 6."
    )
    player.click("Quiet pattern 1")
    assert f"Marks: {len(long_way ^ set(offered_patterns(CLASSIC)[0]))}" in player.texts
    player.click("Quiet pattern 3")
    assert (marks(player), player.view.marks.pattern) == (shortest, pattern)
    assert ("Marks: 6" in player.texts, player.status) == (
        True,
        "Press the marked lights, in any order.",
    )
    first, *others = shortest
    player.press(first)
    assert marks(player) == set(others)
    player.press(*others)
    assert {"Perfect game!", "A new best for Medium.", "Best: 6"} <= set(player.texts)


@pytest.mark.parametrize(("keys", "kept"), [("Ctrl+R", set()), ("Ctrl+Shift+R", {3, 4})])
def test_a_restart_in_mid_game_takes_the_presses_marks_back_unless_asked(player, keys, kept):
    player.key("N")
    player.press(3, 4)
    player.key(keys)
    assert (marks(player), player.game.presses) == (kept, ())


@pytest.mark.parametrize("by_review", [False, True])
def test_a_restart_after_a_win_keeps_the_presses_that_mattered(player, by_review):
    shortest = set(solve(player.game.board).presses)
    player.key("D")
    player.press(0, 0, *shortest)
    if by_review:
        player.click("Review", "Restart")
    else:
        player.key("Ctrl+R")
    assert marks(player) == shortest


def test_marks_by_right_click_and_key_press_nothing(player):
    right = Qt.MouseButton.RightButton
    QTest.mouseClick(player.window.windowHandle(), right, NO_KEYS, player.point(7))
    player.key("Home", "PgUp", "M")
    player.click("Restart")
    assert (marks(player), player.game.presses) == ({0, 7}, ())
    player.click("Notes", "Erase")
    assert not marks(player)


@pytest.mark.parametrize(("name", "button"), [("dots", "Notes"), ("last_rows", "Last rows")])
def test_the_preferences_of_earlier_releases_open_notes_or_the_card(launch, settings, name, button):
    settings.write_text(f"[preferences]\n{name}=true\n")
    player = launch("easy")
    assert player.button(button).isChecked()
    player.click(button)
    assert not (player.store.preferences.dots or player.store.preferences.last_rows)


def test_a_game_in_which_order_matters_has_no_notes(player):
    player.key("N")
    player.session.resume_or_deal(PRESETS["lit-only"])
    settle()
    player.press(player.game.board.cells.index(0))
    assert player.status == str(player.game.board.refusal(player.game.board.cells.index(0)))
    player.key("H")
    player.press(player.view.marks.hint)
    assert (len(player.game.presses), marks(player)) == (1, set())
    player.key("N")
    assert player.status == "There are no notes in this game."


def test_no_marks_lie_under_the_result(player):
    player.key("N")
    player.win()
    assert not marks(player)


def test_keeping_the_presses_as_marks_opens_notes_for_that_puzzle_alone(player):
    player.press(3)
    player.key("Ctrl+Shift+R")
    assert marks(player) == {3}
    player.click("New game")
    player.press(0)
    assert not marks(player)


def test_a_pattern_button_with_no_room_for_its_picture_paints_without_warnings(player, qtlog):
    player.press(0)
    player.click("Notes")
    button = player.button("Quiet pattern 1")
    for width in range(1, 40):
        button.resize(width, button.height())
        button.grab()
    assert not [record.message for record in qtlog.records if "QPainter" in record.message]
