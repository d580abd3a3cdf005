"""However a board is written and whatever stands around it, no other board is read."""

import random
from collections import Counter

import pytest

from lightsout_qt.core.formats.reader import Hints, read_boards
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.messages import InputError
from tests.notations import any_notation, any_rows, surrounded

CASES = 500


@pytest.mark.parametrize("batch", range(4))
def test_a_written_board_reads_back_the_same_or_is_refused(batch):
    outcomes = Counter()
    for seed in range(batch * CASES, (batch + 1) * CASES):
        chance = random.Random(seed)
        boards = [any_rows(chance)]
        size = (len(boards[0]), len(boards[0][0])) if chance.random() < 0.6 else None
        boards += [any_rows(chance, size) for _ in range(chance.choice([0, 0, 0, 1, 2]))]
        text = surrounded(chance, boards, any_notation(chance))
        try:
            readings = read_boards(
                text, Hints(guess_states=False, answers=frozenset([Answer.SKIP]))
            )
        except InputError:
            outcomes["refused"] += 1
        else:
            assert [reading.board.rows() for reading in readings] == boards, text
            outcomes["read"] += 1
    assert outcomes["read"] > 0.92 * CASES
