import re

import pytest
from PySide6.QtWidgets import QApplication

from lightsout_qt.board.last_row_card import LastRowCard
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.chasing import chase, chasing_table
from tests.waiting import flush_delays


@pytest.mark.parametrize(
    ("level", "minimum"), [("Easy", 3), ("Medium", 6), ("Hard", 9), ("Expert", 12)]
)
def test_each_level_is_one_click_away(player, level, minimum):
    player.click(level)
    assert {"Presses: 0", f"Minimum: {minimum}", "Best: none"} <= set(player.texts)
    assert solve(Board(CLASSIC, player.lamps)).minimum == minimum
    assert [
        each.text() for each in player.screen.heading.bar.levels.buttons if each.isChecked()
    ] == [level]


def test_a_perfect_game_keeps_its_count_and_names_its_stars(player):
    player.win()
    assert {
        "Perfect game!",
        "3 stars of 3",
        "6 presses, the fewest possible.",
        "Solved: star earned",
        "No help: star earned",
        "Fewest presses: star earned",
        "Presses: 6",
    } <= set(player.texts)
    assert any(re.fullmatch(r"Best: 6 in 0:\d\d", text) for text in player.texts)
    assert player.dialog is None
    player.click("Next puzzle")
    assert {"Presses: 0"} <= set(player.texts)
    assert player.best == "6"
    assert not player.screen.result.isVisible()


def test_a_longer_win_is_not_perfect_and_does_not_replace_the_best(player):
    player.win()
    player.click("Next puzzle")
    player.press(0, 0)
    player.win()
    assert {"Solved!", "8 presses. The minimum is 6."} <= set(player.texts)
    assert player.best == "6"
    assert "A new best for Medium." not in player.texts


def test_following_hints_wins_in_the_fewest_presses_left(player):
    player.press(0, 7, 24)
    left = solve(player.game.board).minimum
    for _ in range(left):
        player.click("Hint")
        (hinted,) = [
            c for c in range(25) if "hint" in player.view.buttons[c].accessibleDescription()
        ]
        where, to_go = player.status.splitlines()[0], player.status.splitlines()[-1]
        assert where.startswith(f"Try row {hinted // 5 + 1}, column {hinted % 5 + 1}.")
        assert to_go.startswith(f"{solve(player.game.board).minimum} ")
        player.press(hinted)
    assert f"Best: {3 + left} with help" in player.texts


@pytest.mark.parametrize("escape", ["restart", "undo", "relaunch", "same seed", "go back"])
def test_a_hint_counts_against_the_puzzle_whatever_follows(launch, player, escape):
    if escape == "go back":
        player.press(3)
        player.click("Restart")
    player.click("Hint")
    if escape == "restart":
        player.click("Restart")
    elif escape == "undo":
        player.press(0)
        player.click("Undo")
    elif escape == "go back":
        player.click("New game")
        player.choose("go_back")
        player.click("Undo")
    else:
        player.quit()
        player = launch() if escape == "relaunch" else launch("medium", seed=1)
    player.win()
    assert {"Solved with help", "Best: 6 with help"} <= set(player.texts)


def test_hint_focus_and_restart_leave_each_other_alone_on_an_untouched_board(player):
    start = player.lamps
    player.key("Right", "H")
    assert player.view.buttons.cursor == 1
    player.click("Restart")
    assert (player.view.marks.hint, player.lamps) == (None, start)
    player.key("Space")
    assert player.game.presses == (1,)


def test_undo_and_redo_move_the_count(player):
    start = player.lamps
    player.press(3, 4)
    after = player.lamps
    player.key("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert ("Presses: 0" in player.texts, player.lamps) == (True, start)
    player.key("Ctrl+Shift+Z", "Ctrl+Y")
    assert ("Presses: 2" in player.texts, player.lamps) == (True, after)


def test_restart_keeps_the_puzzle_and_the_scores(player):
    player.win()
    player.click("Next puzzle")
    start = player.lamps
    player.press(1, 2)
    player.click("Restart")
    assert player.lamps == start
    assert {"Presses: 0"} <= set(player.texts)
    assert player.best == "6"


@pytest.mark.parametrize("slips", [["New game"], ["Restart"], ["Hard"], ["New game", "Easy"]])
def test_a_game_left_by_mistake_comes_back_with_undo(player, slips):
    player.press(1, 2)
    left = player.game
    player.click(*slips)
    assert player.dialog is None
    assert player.status == "Undo brings back the game that you left."
    player.click("Undo")
    assert player.game == left


def test_the_game_that_was_left_outlives_more_presses_and_a_relaunch(launch, player):
    player.press(1, 2)
    left = player.game
    player.click("New game")
    player.press(5)
    player.quit()
    again = launch()
    again.choose("go_back")
    assert again.game == left


def test_a_launch_resumes_a_half_played_game_and_otherwise_deals_at_the_last_level(launch):
    first = launch("hard")
    first.press(1, 2, 3)
    first.click("Undo")
    half_played = first.game
    first.quit()
    second = launch()
    assert second.game == half_played
    second.win()
    second.quit()
    third = launch()
    assert (third.game.mode.level, third.game.presses) == ("hard", ())
    assert third.game.start != half_played.start


def test_the_shown_solution_stays_right_on_and_off_its_marks(player):
    player.key("S")
    for cell in (player.view.marks.rings[0], 0, 12, 24, 12):
        player.press(cell)
        rings = player.view.marks.rings
        assert player.game.board.press_all(rings).solved
        assert len(rings) == solve(player.game.board).minimum


def test_a_win_by_the_solver_is_noticed_and_earns_nothing(player):
    player.click("Easy")
    player.key("S")
    player.click("Play it out")
    flush_delays()
    assert player.screen.result.isVisible()
    assert {"Finished for you", "0 stars of 3", "Best: none"} <= set(player.texts)


def test_a_press_stops_the_solution_from_playing(player):
    player.key("S")
    player.click("Play it out")
    player.press(0)
    assert not player.model.playing_out


def test_the_card_waits_for_the_celebration_and_then_takes_enter(launch):
    player = launch("easy", motion=True)
    for cell in solve(player.game.board).presses:
        player.view.buttons[cell].click()  # No events run in between, so no time passes for it.
    assert not player.screen.result.isVisible()
    assert player.best == "3"
    flush_delays()
    assert player.screen.result.isVisible()
    player.key("Return")
    assert not player.game.won
    assert QApplication.focusWidget() is player.view.buttons[player.view.buttons.cursor]


@pytest.mark.parametrize("case", chasing_table(CLASSIC))
def test_the_coach_wins_from_each_last_row(player, case):
    last_row = Board(CLASSIC, tuple(int(cell - 20 in case) for cell in range(25)))
    board = last_row.press_all([6, 13])
    player.paste(encode(board))
    player.resize(1120, 660)
    framed, corner = [], player.point(24)
    player.key("C")
    (cases,) = player.screen.aside_box.findChildren(LastRowCard)
    while not player.game.won:
        framed.append([each.wrong for each in cases.framed])
        assert (cases.isVisible(), player.point(24)) == (True, corner)
        player.press(player.view.marks.hint)
    assert list(player.game.presses) == [step.cell for step in chase(board)]
    assert framed[:3] == [[], [], [case]]
    assert "Solved with help" in player.texts


def test_the_coach_explains_and_recovers_when_the_player_strays(player):
    player.paste("01000/11100/01000/00000/00000")
    player.key("C")
    assert player.view.marks.row == 0
    assert player.status == "Row 1, column 2 is on, so press under it to switch it off."
    player.press(4)
    assert player.status.startswith("Let’s go on from here.")
    for _ in range(45):
        if not player.game.won:
            player.press(player.view.marks.hint)
    assert player.game.won


def test_the_arrow_keys_stay_on_the_card(player):
    player.win()
    player.key("Right", "Down")
    assert QApplication.focusWidget().text() == "Next puzzle"
    player.key("Left", "Left")
    assert QApplication.focusWidget().text() == "Review"


def test_the_first_card_is_laid_out_like_later_ones(launch):
    player = launch("easy", motion=True)
    player.win()
    card, shown_at = player.screen.result, []
    # Read in the very event that shows it, before a later one can put it right.
    player.screen.commands_changed.connect(
        lambda: card.isVisible() and shown_at.append(card.geometry())
    )
    flush_delays()
    assert card.isVisible()
    first = shown_at[0] if shown_at else card.geometry()
    player.click("Review", "Back")
    player.key("Esc")
    assert player.screen.result.geometry() == first


def test_the_clock_is_off_until_asked_for_and_stops_out_of_view(player):
    assert not any(text.startswith("Time") for text in player.texts)
    player.store.prefer("clock", True)
    flush_delays(3.5)
    assert "Time: 0:03" in player.texts
    player.key("Ctrl+2")
    assert not player.session.clock.running
    player.key("Esc")
    assert player.session.clock.running


def test_a_passing_note_is_gone_after_a_visit_elsewhere(player):
    before = player.status
    player.key("Ctrl+C")
    assert player.status == "Copied to the clipboard."
    player.key("Ctrl+2", "Esc")
    assert player.status == before
