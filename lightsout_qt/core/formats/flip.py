"""Game IDs of Flip, from Simon Tatham's Portable Puzzle Collection: `WxH:MATRIX,GRID`."""

import re

from lightsout_qt.core.formats.codes import matrix_from_bits
from lightsout_qt.core.formats.errors import several_boards
from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape

_SIZE = r"(?<![0-9a-z])([0-9]{1,6})x([0-9]{1,6})[cr]?"
# A link to the web version may have its colon and comma escaped.
_GAME_ID = re.compile(_SIZE + r"(?::|%3a)([0-9a-z]+)(?:(?:,|%2c)([0-9a-z]*))?", re.I | re.A)
_SEED = re.compile(rf"(?:^|#){_SIZE}(?:#|%23)\w+\s*$", re.I | re.A)


def find_flip_board(text: str) -> Board | None:
    """The board of the Flip ID in `text`, or None if it holds nothing like one."""
    if _SEED.search(text.strip()):
        raise InputError(
            "This is a seed that only Flip itself can turn into a board. "
            "In Flip, choose Game > Specific and copy the game ID from there."
        )
    match = _GAME_ID.search(text)
    if match is None:
        return None
    columns, rows, matrix, grid = int(match[1]), int(match[2]), match[3], match[4] or ""
    size = rows * columns
    fits = (len(matrix), len(grid)) == (_hex_length(size * size), _hex_length(size))
    if not fits and not (re.search("[3-9a-f]", matrix, re.I) and re.search("[0-9]", matrix)):
        return None  # A size in front of a title or of ordinary rows.
    other = _GAME_ID.search(text, match.end())
    if other and other[0] != match[0]:
        raise several_boards()
    plus = Rules(rows, columns)
    if stray := re.search("[^0-9a-f]", matrix + grid, re.I):
        raise InputError("A Flip ID never contains “{symbol}”.", symbol=stray[0])
    if not fits:
        raise InputError(
            "This Flip ID has the wrong length. Its two parts should be {matrix} and {grid} "
            "long, but are {found_matrix} and {found_grid}.",
            matrix=_hex_length(size * size),
            grid=_hex_length(size),
            found_matrix=len(matrix),
            found_grid=len(grid),
        )
    table = matrix_from_bits(_bits(matrix), size)
    ordinary = list(table) == plus.press_table()
    rules = plus if ordinary else Rules(rows, columns, Shape.MATRIX, matrix=table)
    return Board(rules, tuple(map(int, _bits(grid)[:size])))


def _hex_length(bits: int) -> int:
    return (bits + 3) // 4


def _bits(digits: str) -> str:
    return format(int(digits, 16), f"0{4 * len(digits)}b")
