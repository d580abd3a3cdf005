"""Closing the window while saving fails."""

from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from lightsout_qt.storage.puzzles import PuzzleFiles
from lightsout_qt.storage.store import Store
from tests.screens.solve.solving import set_up
from tests.waiting import settle


def close(player):
    """The question that closing brings up, if any."""
    player.window.close()
    settle()
    assert player.window.isVisible() == bool(player.dialog)
    return player.dialog and player.dialog.text()


def losses(question):
    return [line.removeprefix("• ") for line in question.splitlines() if line.startswith("•")]


def wins(settings):
    return Store(settings).records.level("classic", "medium")[1].won


@pytest.fixture
def unsaved_win(player, settings):
    settings.chmod(0o444)
    player.win()
    return player


def test_the_question_says_what_is_unsaved_and_why(unsaved_win, settings):
    player = unsaved_win
    player.choose("new")
    player.press(4)
    player.store.prefer("clock", True)
    question = close(player)
    assert losses(question) == [
        "Your latest wins and progress",
        "The game that you are playing",
        "Changes to your preferences",
    ]
    assert question.endswith(f"read-only:\n{settings}")


def test_enter_keeps_the_window_and_the_win(unsaved_win, settings):
    close(unsaved_win)
    unsaved_win.key("Return")
    assert (unsaved_win.dialog, unsaved_win.window.isVisible()) == (None, True)
    settings.chmod(0o644)
    assert (close(unsaved_win), wins(settings)) == (None, 1)


def test_save_and_quit_asks_again_until_saving_works(unsaved_win, settings):
    question = close(unsaved_win)
    unsaved_win.click("Save and quit")
    assert unsaved_win.dialog.text() == question
    settings.chmod(0o644)
    unsaved_win.click("Save and quit")
    assert (unsaved_win.window.isVisible(), wins(settings)) == (False, 1)


def test_the_player_can_quit_without_saving(unsaved_win, settings):
    close(unsaved_win)
    unsaved_win.click("Quit without saving")
    assert (unsaved_win.window.isVisible(), wins(settings)) == (False, 0)


def test_a_lock_is_named_as_the_cause(player, settings):
    lock = QLockFile(f"{settings}.saving")
    assert lock.tryLock(0)
    player.win()
    assert close(player).endswith(f"has locked this file:\n{settings}")


def test_an_unsaved_puzzle_is_asked_about_and_solve_goes_on(player, settings):
    (obstacle := Path(f"{settings}.data/puzzles")).touch()
    set_up(player)
    player.press(0)
    question = close(player)
    assert losses(question) == ["Changes to My puzzles"]
    assert "cannot be written" in question
    player.click("Cancel")
    player.press(24)
    obstacle.unlink()
    assert close(player) is None
    (puzzle,) = PuzzleFiles(Store(settings).files).all()
    assert puzzle.state.board.lit == 2


def test_a_read_only_file_costs_no_puzzle_or_game_and_so_no_question(player, settings):
    settings.chmod(0o444)
    player.press(4)
    set_up(player)
    player.press(0)
    assert close(player) is None
    store = Store(settings)
    assert (len(store.files.names("puzzles")), store.games.load("classic").presses) == (1, (4,))


def test_nothing_is_asked_if_nothing_was_played(launch, settings):
    Path(f"{settings}.data").touch()
    player = launch()
    assert (close(player), bool(player.store.failure)) == (None, True)
