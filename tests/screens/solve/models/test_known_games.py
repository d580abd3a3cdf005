import random

import pytest

from lightsout_qt.core.games import Ask
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.solver import solve
from lightsout_qt.files.known_games import known_games
from lightsout_qt.widgets.i18n import say

FIXED = {game.id: game for game in known_games() if game.asks <= {Ask.GOAL}}


@pytest.mark.parametrize("game", FIXED.values(), ids=FIXED)
def test_a_game_with_fixed_wiring_takes_its_name_and_its_lamps_and_nothing_more(solver, game):
    chance, first = random.Random(1), game.variants[0]
    board = first.board.take_back(*chance.choices(first.board.rules.wiring.pressable, k=3))
    solver.choose_game(say(game.title))
    words = " ".join(map(say, filter(None, (game.instruction, game.legend))))
    assert (solver.board.rules, solver.detail) == (board.rules, words)
    solver.copy_lamps(board)
    assert (solver.board, solver.appearance) == (
        board,
        first.appearance.fitted(board.rules),
    )
    if board.lit and (minimum := solve(board).minimum):
        assert solver.status == f"Solvable in {minimum}"


def test_another_size_keeps_the_pins_and_the_wiring(solver):
    solver.choose_game("gothic")
    solver.click("Wire it", "Record")
    solver.type("5344")
    solver.click("Next", "Set lights")
    solver.choose_size("Plates: 7")
    board = solver.board
    assert (board.cells, board.rules.steps(0)) == ((4, 2, 3, 3, 3, 3, 3), {0: 1, 1: -1})
    assert solver.detail == "6 plates are not wired yet"


def test_after_the_last_step_another_puzzle_of_the_game_is_one_click_away(solver):
    solver.choose_game("the shroud")
    solver.choose_size("4×4")
    assert (solver.status, solver.marks.rings) == ("Click or type the lights", ())
    rules = solver.board.rules
    solver.click("Fill")
    solver.press(0, 1, 4)
    solver.click("Follow it", "Next step", "Another like it")
    assert solver.board == Board(rules, (0,) * 16)
    assert len(solver.my_puzzles) == 1


def test_kingmaker_goes_from_one_door_to_the_other(solver):
    solver.choose_game("kingmaker")
    solver.choose(solver.choices.goals, "sword down")
    solver.click("Follow it")
    assert "room with four statues" in solver.detail
    solver.press(*solver.marks.rings)
    assert (solver.state.game.id, solver.board.cells) == ("kingmaker-statues", (1,) * 6)
