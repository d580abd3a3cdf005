import random

import pytest

from lightsout_qt.board.board_model import Aid, BoardModel
from lightsout_qt.core.dealing.levels import Level, deal_level
from lightsout_qt.core.modes.mode import Game
from lightsout_qt.core.modes.shared import SharedMode
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from tests.waiting import settle


def model_for(rules):
    dealt = deal_level(rules, Level.EXPERT, 5)
    return BoardModel(Game.new(SharedMode(dealt.board), dealt.board, dealt.solution))


UNORDERED = {key: rules for key, rules in PRESETS.items() if not rules.ordered}


@pytest.mark.parametrize("rules", UNORDERED.values(), ids=UNORDERED)
def test_the_solution_is_a_shortest_one_after_any_presses_and_undos(qapp, rules):
    chance, model = random.Random(1), model_for(rules)
    model.show_aid(Aid.SOLUTION)
    for _ in range(200):
        chance.choice([model.undo, model.redo, lambda: model.press(chance.randrange(rules.size))])()
        assert model.game.board == model.game.start.press_all(model.game.presses)
        if model.game.won:
            break
        assert model.game.board.press_all(model.plan.moves).solved
        assert len(model.plan.moves) == solve(model.game.board).minimum


def test_a_hint_that_was_never_shown_does_not_count(qtbot):
    model = model_for(Rules(24, 24))
    revealed = []
    model.revealed.connect(lambda: revealed.append(True))
    model.show_aid(Aid.HINT)
    assert model.search.busy
    model.press(0)
    assert (model.search.busy, model.plan, revealed) == (False, None, [])
    model.show_aid(Aid.HINT)
    settle()
    assert revealed
    assert model.game.board.press_all(model.plan.moves).solved


def test_the_coach_declines_a_board_with_no_solution(qapp):
    board = Board(Rules(5, 5), (1,) + (0,) * 24)
    model = BoardModel(Game(SharedMode(board), board, board, 1))
    model.show_aid(Aid.COACH)
    assert (model.aid, model.coach) == (Aid.NONE, None)


def test_the_marks_are_never_swapped_for_another_solution_that_is_no_shorter(qapp):
    chance, model, ties = random.Random(1), model_for(PRESETS["classic"]), 0
    model.show_aid(Aid.SOLUTION)
    for _ in range(200):
        cell = chance.randrange(25)
        kept = set(model.plan.moves) ^ {cell}
        model.press(cell)
        if len(model.plan.moves) == len(kept):
            assert set(model.plan.moves) == kept
            ties += kept != set(solve(model.game.board).presses)
    assert ties > 0
