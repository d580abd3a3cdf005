import random

import pytest

from lightsout_qt.core.formats.codes import encode
from lightsout_qt.core.formats.writer import as_puzzle_file, as_text
from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules
from tests.any_rules import any_board
from tests.reading import read_board


@pytest.mark.parametrize("write", [as_puzzle_file, as_text])
def test_every_kind_of_board_reads_back(write):
    for seed in range(500):
        board = any_board(random.Random(seed))
        assert read_board(write(board)).board == board, write(board)


def test_a_file_keeps_its_name_and_needs_no_code():
    board = Board(Rules.row(2, states=3).wired({"Left lever": [0, 1, 1]}), (2, 0))
    text = as_puzzle_file(board, "Cellar:\nsecond door")
    assert text == (
        "name: Cellar: second door\nstates: 3\nlayout: row\ngoal: off\nlamps: 2 0\n"
        "press Left lever: 1 2 2\n"
    )
    assert read_board(text).name == "Cellar: second door"


@pytest.mark.parametrize(
    "look",
    ["colours red, blue", "numbers from 1 in columns", "arrows left", "pins", "names 2, x y, z"],
)
def test_a_file_keeps_the_look_of_its_lamps(look):
    for seed in range(100):
        board = any_board(random.Random(seed))
        appearance = Appearance.from_text(look).fitted(board.rules)
        reading = read_board(text := as_puzzle_file(board, "", appearance))
        assert reading.board == board, text
        assert reading.appearance.to_text() == appearance.to_text() or text.startswith("LO")


def test_a_row_of_seven_hexagons_stays_a_row():
    board = Board(Rules.hex_rows([(0, 7)]), (1, 0, 0, 0, 0, 0, 1))
    assert read_board(as_puzzle_file(board)).board == board


def test_rows_carry_the_code_only_where_they_would_lose_the_rules():
    wrapped = Board(Rules(2, 2, wrap=True), (1, 0, 0, 1))
    assert as_text(Board(Rules(2, 2), wrapped.cells)) == "10\n01"
    assert as_text(wrapped) == f"10\n01\n{encode(wrapped)}"
    assert read_board(as_text(wrapped)).notes == ()
    assert "skipped" in str(read_board(f"11\n01\n{encode(wrapped)}").notes[0])
