import random
from collections import Counter

import pytest

from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import PRESETS
from lightsout_qt.core.solver import solve
from lightsout_qt.core.teaching.hint import choose_hint

PLAIN = {key: rules for key, rules in PRESETS.items() if rules.plain_presses and not rules.equal}


def wrong(board):
    return sum(state != goal for state, goal in zip(board.cells, board.rules.goal, strict=True))


def test_a_hint_is_part_of_the_solution_and_its_reason_is_true():
    chance, reasons = random.Random(1), Counter()
    for rules in [*PLAIN.values()] * 20:
        dealt, made = ([chance.randrange(rules.size) for _ in range(n)] for n in (2, 1))
        made = made[: chance.randrange(2)]
        board = Board(rules, rules.goal).take_back(*dealt).press_all(made)
        if board.solved:
            continue
        solution = solve(board).presses
        cell, reason = choose_hint(board, made, solution)
        assert cell in solution
        reasons[text := str(reason)] += 1
        lamps = set(rules.changed_by(cell))
        if "too often" in text:
            assert cell in made and solution.count(cell) == rules.states - 1
        elif reason:
            assert wrong(board.press(cell)) == wrong(board) - len(lamps)
        if "plus" in text:
            assert lamps == {cell + step for step in (0, 1, -1, rules.columns, -rules.columns)}
    assert len(reasons) == 4


@pytest.mark.parametrize("made", [(), (7,)])
def test_where_order_matters_it_is_the_next_press(made):
    rules = PRESETS["lit-only"]
    assert choose_hint(Board(rules, (1,) * rules.size), made, (3, 7, 12)) == (3, None)
