from dataclasses import replace

import pytest

from lightsout_qt.board.board_model import Aid
from lightsout_qt.core.dealing.levels import Level
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.solver import Solution, solve
from lightsout_qt.storage.games import SavedGame
from lightsout_qt.storage.troubles import Trouble


def test_a_second_window_finds_the_daily_that_the_first_has_left(open_session):
    first, second = open_session(), open_session()
    first.daily()
    first.press(1, 2, 3)
    first.quit()
    second.daily()
    assert second.game.presses == (1, 2, 3)


IDLE_DEEDS = {
    "nothing": lambda window: None,
    "new game": lambda window: window.new_game(),
    "other level": lambda window: window.choose_level(Level.HARD),
    "restart": lambda window: window.restart(),
    "hint": lambda window: window.model.show_aid(Aid.HINT),
    "note": lambda window: window.model.toggle_note(3),
    "away and back": lambda window: (window.daily(), window.resume_or_deal(CLASSIC)),
    "go back": lambda window: window.go_back(),
}


@pytest.mark.parametrize("deed", IDLE_DEEDS.values(), ids=IDLE_DEEDS)
@pytest.mark.parametrize("opened", ["first", "midway", "last", "with a level"])
def test_a_window_that_has_pressed_nothing_harms_no_saved_game(open_session, opened, deed):
    idle = open_session() if opened == "first" else None
    busy = open_session("medium", seed=1)
    busy.press(9)
    busy.new_game()
    busy.press(1)
    busy.store.save()
    idle = open_session() if opened == "midway" else idle
    busy.press(2, 3)
    busy.quit()
    idle = idle or (open_session() if opened == "last" else open_session("easy"))
    deed(idle)
    idle.quit()
    later = open_session()
    assert (later.game.start, later.game.presses) == (busy.game.start, (1, 2, 3))
    later.go_back()
    assert later.game.presses == (9,)


def test_an_idle_window_does_not_bring_back_a_game_won_elsewhere(open_session, session):
    session.press(1)
    session.store.save()
    idle = open_session()
    session.win()
    idle.seconds += 5
    idle.quit()
    assert open_session().game.presses == ()


def test_coming_back_to_a_window_takes_in_what_another_played(open_session, session):
    session.quit()
    other = open_session()
    other.press(1, 2)
    other.quit()
    session.watch(in_view=True)
    assert session.game.presses == (1, 2)


def test_a_press_over_another_windows_game_keeps_that_as_the_game_left(open_session, session):
    session.quit()
    other = open_session("hard")
    other.press(1, 2)
    other.quit()
    session.watch(in_view=True)
    session.press(7)
    session.quit()
    later = open_session()
    assert later.game.presses == (7,)
    later.go_back()
    assert later.game == other.game


def test_a_win_leaves_another_windows_game_in_the_slot(open_session, session):
    *first, last = solve(session.game.board).presses
    session.press(*first)
    session.store.save()
    other = open_session("hard")
    other.press(1, 2)
    other.quit()
    session.press(last)
    assert open_session().game == other.game


def test_an_unproven_game_is_still_unproven_after_a_relaunch(open_session, session):
    board = session.game.start
    session.play(SharedMode(board, solution=Solution(solve(board).presses, False, 4)))
    session.press(1)
    session.quit()
    again = open_session()
    again.undo()
    assert (again.game.proven, again.win().stars) == (False, (True, True, False))


def test_a_game_that_gives_way_is_kept_without_being_decoded(session):
    huge = replace(SavedGame.of(session.game.press(1)), code=f"lo1{'g' * 100_000}")
    session.store.games.put("shared", huge)
    session.play(SharedMode(session.game.start))
    session.press(0)
    assert (session.store.games.get("left"), session.store.troubles) == (huge, [])
    session.go_back()
    assert [trouble for trouble, _ in session.store.troubles] == [Trouble.DAMAGED_GAME]
