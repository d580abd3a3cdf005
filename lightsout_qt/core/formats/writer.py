"""Boards as text to share. The reader gives back the same size, states and cells."""

from collections.abc import Sequence

from lightsout_qt.core.formats.symbols import DIGITS, EMOJI
from lightsout_qt.core.puzzle.board import Board

THREE_STATES_MARK = "(mod 3)"
"""A last line for a three-state board whose cells alone would not show it."""


def as_text(board: Board) -> str:
    return _draw(board, DIGITS, shows_three_states=2 in board.cells)


def as_emoji(board: Board) -> str:
    return _draw(board, EMOJI, shows_three_states=len(set(board.cells)) == 3)


def _draw(board: Board, symbols: Sequence[str], *, shows_three_states: bool) -> str:
    lines = ["".join(symbols[int(digit)] for digit in row) for row in board.rows()]
    if len(lines) == 1:
        lines[0] += "/"  # Without a row end, a line of 9 or 25 cells would be read as a square.
    if board.rules.states == 3 and not shows_three_states:
        lines.append(THREE_STATES_MARK)
    return "\n".join(lines)
