from dataclasses import replace
from datetime import timedelta

from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.modes.daily import DailyMode
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC
from lightsout_qt.core.puzzle.rules import Rules, Shape
from lightsout_qt.core.seeded import SeededRandom
from lightsout_qt.core.solver import solve
from tests.player import TODAY
from tests.waiting import flush_delays, settle, tasks_held

# Too large to be solved within a frame, so it is searched in the background.
LARGE_RULES = Rules(12, 12)
LARGE_BOARD = Board(LARGE_RULES, LARGE_RULES.goal).press_all(SeededRandom(1).sample(144, 60))


def test_a_seed_gives_the_dealers_board(launch):
    assert launch("hard", seed=7).game.start == deal_level(CLASSIC, Level.HARD, 7).board


def test_a_daily_puzzle_begun_before_midnight_counts_for_its_own_day(launch, player):
    yesterday = TODAY - timedelta(1)
    player.session.play(DailyMode(yesterday, on_time=True))
    player.press(0, 0)
    player.quit()
    again = launch()
    again.win()
    assert list(again.store.records.days) == [yesterday]
    assert "Streak: 1 day." in again.texts


def test_a_daily_puzzle_won_with_help_stays_helped(player):
    player.key("Ctrl+3", "H")
    player.click("Get help")
    player.activate()
    player.win()
    player.key("Ctrl+1", "Ctrl+3")
    player.win()
    assert "Solved with help" in player.texts


def test_a_long_search_shows_that_it_works_and_can_be_cancelled(player):
    game = player.game
    with tasks_held():
        player.paste(encode(LARGE_BOARD))
        assert player.status == "Looking for a shortest solution…"
        player.click("Cancel")
        assert not player.session.search.busy
    assert player.game == game


def test_a_search_is_dropped_when_the_player_goes_on(player):
    with tasks_held():
        player.paste(encode(LARGE_BOARD))
        player.press(0)
    settle()
    assert (player.game.start.rules, player.game.presses) == (CLASSIC, (0,))


def test_an_unproven_minimum_says_so_and_earns_no_perfect_game(player):
    rules = Rules(20, 20, Shape.SQUARE)
    board = Board(rules, rules.goal).press_all(SeededRandom(1).sample(400, 40))
    found = replace(solve(board, time_limit=0.01), shortest=False)
    player.session.play(SharedMode(board, solution=found))
    settle()
    assert f"Minimum: at most {len(found.presses)}" in player.texts
    player.press(*found.presses)
    assert {"Solved!", "2 stars of 3"} <= set(player.texts)


def test_a_board_pasted_while_the_solution_plays_itself_is_not_dropped(player):
    player.key("S")
    player.click("Play it out")
    with tasks_held():
        player.paste(encode(LARGE_BOARD))
        flush_delays(1)
    assert player.game.start == LARGE_BOARD
