from collections import Counter
from dataclasses import replace

import pytest

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from lightsout_qt.screens import routes
from tests.waiting import settle

PRICE = "Seeing a solution costs a star if you restart."
QUIET = (0, 2, 4, 5, 7, 9, 15, 17, 19, 20, 22, 24)


def win_with_a_detour(player):
    minimum = player.game.minimum
    detour = next(c for c in range(25) if solve(player.game.board.press(c)).minimum > minimum)
    player.press(detour, detour)
    player.win()
    player.click("Review")


def win_the_long_way(player):
    """Two doubles, and seven presses of a quiet pattern in place of its other five."""
    player.paste(encode(Board(CLASSIC, CLASSIC.goal).press_all(QUIET[:7])))
    player.press(1, 12, 1, 12, *QUIET[:7])
    player.click("Review")


def test_the_waste_is_explained_on_the_board(player):
    win_the_long_way(player)
    assert player.status == "4 presses on the rings cancelled out. A quiet pattern saves 2 presses."
    assert Counter(player.view.marks.rings) == {1: 2, 12: 2}
    assert player.view.buttons[12].accessibleDescription() == "ring, pressed 2 times"
    assert {"Needed: 5", "Repeats: 4", "Detour: 2"} <= set(player.texts)
    player.click("Show solution")
    assert player.status.startswith("5 presses win, in any order.")
    assert (player.view.marks.rings, player.view.marks.pattern) == (QUIET[7:], QUIET)
    player.click("Your game")
    assert Counter(player.view.marks.rings) == {1: 2, 12: 2}


def test_a_star_that_is_gone_is_not_asked_for_again(player):
    player.key("H")
    win_with_a_detour(player)
    assert "If you restart, your win counts as “with help”." in player.texts
    assert PRICE not in player.texts
    assert player.button("Show solution").text() == "Show solution"


@pytest.mark.parametrize("looks", [False, True])
@pytest.mark.parametrize("win", [win_the_long_way, win_with_a_detour])
def test_no_solution_is_shown_without_its_price(player, win, looks):
    win(player)
    assert PRICE in player.texts
    player.key("Right", "Right", "End", "PgDown", "Return", "Return")
    assert (player.route, player.screen.model.shows_solution) == ("review", False)
    if looks:
        player.click("Show solution")
    player.click("Restart")
    player.win()
    assert ("Perfect game!" in player.texts) is not looks


def test_each_step_says_whether_its_press_cancelled_out(player):
    win_the_long_way(player)
    player.click("Next")
    assert player.status.endswith("only undoes the earlier press.")
    player.key(*["Right"] * 4)
    assert player.status == "Press 5: row 1, column 1."
    assert player.lamps == player.game.start.press(0).cells


def test_other_layouts_are_explained_in_their_own_terms(player):
    rules = Rules.row(2, states=3).wired({"Lever": [0], "Wheel": [0, 1]})
    player.paste(encode(Board(rules, rules.goal).take_back(3)))
    player.press(2, 2, 2, 3)
    player.click("Review")
    assert player.status == "3 presses on the rings cancelled out."
    player.click("Next")
    assert player.status.startswith("Press 1: switch Lever.")


def test_a_long_game_can_be_crossed_by_keys(player):
    game = player.game
    for cell in [12] * 2000 + list(solve(game.board).presses):
        game = game.press(cell)
    player.window.navigator.go(routes.review(game))
    settle()
    player.key("PgDown", "Right")
    assert player.status.startswith("Press 201:")
    assert player.lamps == game.start.press(12).cells


def test_try_again_replays_the_same_puzzle(player):
    start = player.game.start
    win_with_a_detour(player)
    player.click("Restart")
    assert player.game.board == start
    player.win()
    assert "Perfect game!" in player.texts


def test_try_again_on_a_board_of_a_sprint_plays_that_board(player):
    player.start_sprint()
    first = player.game.start
    player.win()
    player.win()
    player.session.clock.ran_out.emit()
    settle()
    player.click("Review", "Restart")
    assert (player.route, player.game.board, player.game.over) == ("game", first, False)


def test_the_board_on_which_time_ran_out_is_reviewed_and_tried_again(player):
    player.start_sprint()
    start = player.game.start
    player.press(0, 0)
    player.session.clock.ran_out.emit()
    settle()
    player.click("Review")
    assert player.status == "Time is up. 2 presses on the rings cancelled out."
    player.click("Restart")
    assert (player.game.board, player.game.mode) == (start, SharedMode(start))


def test_seeing_the_shortest_solution_counts_against_another_try(player):
    win_with_a_detour(player)
    player.click("Show solution")
    rings = player.view.marks.rings
    player.click("Next")
    assert player.view.marks.rings == rings[1:]
    player.click("Back")
    assert "Solved!" in player.texts
    player.key("Ctrl+R")
    player.press(*rings)
    assert {"Solved with help", "Presses: 6"} <= set(player.texts)
    assert player.best == "8"


@pytest.mark.parametrize("looks", [False, True])
def test_a_daily_solution_seen_in_review_is_remembered_after_a_relaunch(launch, player, looks):
    player.key("Ctrl+3")
    start = player.game.start
    win_with_a_detour(player)
    player.click("Show solution" if looks else "Next")
    player.quit()
    player = launch()
    player.key("Ctrl+3")
    assert player.game.board == start
    player.win()
    assert ("Perfect game!" in player.texts) is not looks


def review_of(player, start, moves):
    game = Game.new(SharedMode(start), start, solve(start))
    player.window.navigator.go(
        routes.review(replace(game, board=start.press_all(moves), presses=moves))
    )
    settle()


def test_a_lit_only_game_is_reviewed_in_order(player):
    rules = replace(CLASSIC, only="lit")
    start = Board(rules, rules.goal).take_back(12, 7)
    shortest = solve(start).moves
    detour = max(start.allowed_moves(), key=lambda cell: solve(start.press(cell)).minimum)
    moves = (detour, *solve(start.press(detour)).moves)
    review_of(player, start, moves)
    assert f"Needed: {len(shortest)}" in player.texts
    player.key("End")
    assert player.view.board.solved
    player.click("Show solution")
    assert player.status.startswith(f"{len(shortest)} presses win, in this order.")
    board = start
    for _ in shortest:
        (cell,) = player.view.marks.rings
        board = board.press(cell)
        player.click("Next")
    assert board.solved and player.view.board == board


def test_a_press_back_is_reviewed_with_its_direction(player):
    rules = replace(Rules.row(3, states=5), backward=True)
    review_of(player, Board(rules, rules.goal).press(0), (2, ~2, ~0))
    assert player.status == "A shorter way saves 2 presses."
    player.key("Right")
    assert player.status == "Press 1: light 3, press forward."
    player.key("Right")
    assert player.status.startswith("Press 2: light 3, press in reverse.")
    player.click("Show solution")
    assert player.status == "1 press wins. Press 1: light 1, press in reverse."
    assert player.view.marks.directions == {0: -1}


def test_a_won_game_of_lit_only_leads_to_its_review(player):
    player.session.resume_or_deal(PRESETS["lit-only"])
    settle()
    player.win()
    player.click("Review")
    assert player.status == "You wasted no presses."


def test_a_lock_is_reviewed_as_plates_with_pins(player):
    rules = replace(Rules.row(2, states=5), backward=True, ends="stop")
    review_of(player, Board(rules, rules.goal).press(0), (~0,))
    player.key("Right")
    assert player.status.startswith("Press 1: plate 1, pin left.")
    assert player.view.buttons[0].accessibleName().startswith("Plate 1")
