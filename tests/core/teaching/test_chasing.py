import json
import random
from pathlib import Path

import pytest

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC, PRESETS
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.teaching.chasing import Phase, can_chase, chase, chasing_table

PUBLISHED = json.loads((Path(__file__).parents[2] / "data" / "published.json").read_bytes())


def test_the_classic_table_is_the_published_one() -> None:
    table = [
        [[column + 1 for column in lit], [column + 1 for column in top]]
        for lit, top in chasing_table(CLASSIC).items()
    ]
    assert table == PUBLISHED["classic_5x5"]["chasing_table"]["rows"]


@pytest.mark.parametrize("rules", [CLASSIC, Rules(4, 4), Rules(9, 9), Rules(5, 7), Rules(1, 5)])
def test_chasing_presses_what_the_table_says(rules: Rules) -> None:
    for lit, top in chasing_table(rules).items():
        last_row = tuple(int(column in lit) for column in range(rules.columns))
        steps = chase(Board(rules, (0,) * (rules.size - rules.columns) + last_row))
        assert tuple(step.cell for step in steps if step.phase is Phase.TOP_ROW) == top


@pytest.mark.parametrize(
    ("rows", "columns"), [(1, 1), (1, 8), (8, 1), (5, 5), (4, 9), (30, 30), (61, 61), (64, 64)]
)
def test_chasing_solves_any_flat_board_in_order(rows: int, columns: int) -> None:
    chance = random.Random(6)
    rules = Rules(rows, columns, goal=tuple(chance.choices((0, 1), k=rows * columns)))
    for _ in range(3):
        board = Board(rules, rules.goal).press_all(chance.choices(range(rules.size), k=rules.size))
        steps = chase(board)
        assert board.press_all(step.cell for step in steps).solved
        assert list(steps) == sorted(steps, key=lambda step: (step.phase.value, step.cell))


def test_an_unsolvable_board_is_chased_once() -> None:
    board = Board(CLASSIC, (1,) + (0,) * 24)
    steps = chase(board)
    assert {step.phase for step in steps} == {Phase.FIRST_CHASE}
    assert not any(board.press_all(step.cell for step in steps).cells[:20])


def test_other_rules_cannot_be_chased() -> None:
    assert [name for name, rules in PRESETS.items() if can_chase(rules)] == ["classic", "deluxe"]
    with pytest.raises(InputError, match="plus shape"):
        chase(Board(PRESETS["mini"], (0,) * 16))
