import json
from pathlib import Path
from typing import Any

import pytest

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.rules import Rules
from lightsout_qt.core.solver import solve
from tests.reading import read_board

GAMES = json.loads((Path(__file__).parents[2] / "data" / "boards" / "flip-ids.json").read_bytes())
MATRIX = "d074191345d1644c17058"


@pytest.mark.parametrize("game", GAMES)
def test_real_ids(game: dict[str, Any]) -> None:
    reading = read_board(game["id"])
    solution = solve(reading.board)
    assert reading.has_rules
    assert (reading.board.rows(), solution.minimum) == (game["board"], game["minimum"])
    assert reading.board.press_all(solution.presses).solved


@pytest.mark.parametrize(
    "text",
    [
        f"3x3c:{MATRIX},380",
        f"3X3:{MATRIX.upper()},380\r\n",
        f"3x3:{MATRIX[:-1]}f,387",
        f"Try flip.html#3x3%3A{MATRIX}%2C380 today",
    ],
)
def test_other_spellings(text: str) -> None:
    board = read_board(text).board
    assert (board.rules, board.rows()) == (Rules(3, 3), ["001", "110", "000"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5x5c#123", "Game > Specific"),
        (f"3x3:{MATRIX},38", "21 and 3 long, but are 21 and 2"),
        (f"3x3:{MATRIX}", "wrong length"),
        (f"3x3:{MATRIX},3g0", "never contains “g”"),
        (f"99x99:{MATRIX},380", "outside the limits"),
        (f"3x3:{MATRIX},380\n3x3:{MATRIX},530", "more than one"),
    ],
)
def test_bad_ids(text: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read_board(text)
