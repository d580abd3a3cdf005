"""Reads a board from whatever a person has: a typed grid, a puzzle code or a Flip ID."""

import re
from dataclasses import dataclass

from lightsout_qt.core.formats import codes
from lightsout_qt.core.formats.decoding import MAX_BYTES, plain, to_text
from lightsout_qt.core.formats.errors import (
    ThirdState,
    UnclearSymbols,
    several_boards,
    too_many_cells,
)
from lightsout_qt.core.formats.flip import find_flip_board
from lightsout_qt.core.formats.symbols import Grid, read_states
from lightsout_qt.core.formats.writer import THREE_STATES_MARK
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules

__all__ = ["MAX_BYTES", "Reading", "ThirdState", "UnclearSymbols", "read_board"]

# Room for 64×64 cells that each have a long word and an indented line to themselves.
_MOST_GRID_CHARACTERS = 150_000
_DIGIT_ROWS = re.compile(r"[01]+(?:[/\n][01]+)+")
_SPACED_CODE = re.compile(r"\s*L[O0][- ]?[1-9][- ]?[CG][0-9A-Z\s-]*", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Reading:
    board: Board
    notes: tuple[Message, ...] = ()
    """What was assumed, to be shown to the person."""
    has_rules: bool = False
    """Whether the text gave the rules. A grid does not, and gets the flat plus shape."""


def read_board(data: bytes | str, *, lit: str | None = None, states: int | None = None) -> Reading:
    """The board in `data`, or an `InputError` that names what is wrong and where.

    `lit` names the lit symbol of a grid. `states` is 2 or 3, or None to tell it from the grid.
    """
    text = to_text(data)
    if board := _find_coded_board(text) or find_flip_board(text):
        return Reading(board, has_rules=True)
    text = text.rstrip(" \r\n")
    if len(text) > _MOST_GRID_CHARACTERS:
        raise too_many_cells()
    text = plain(text)
    if text.endswith("\n" + THREE_STATES_MARK):
        text, states = text.removesuffix(THREE_STATES_MARK), 3
    grid, layout_notes = _find_grid(text, states)
    Rules(len(grid), len(grid[0]))  # Refuses a board that is too large before it is read.
    cells, states, symbol_notes = read_states(grid, lit and plain(to_text(lit)), states)
    board = Board(Rules(len(grid), len(grid[0]), states=states), cells)
    return Reading(board, (*layout_notes, *symbol_notes))


def _find_grid(text: str, states: int | None) -> tuple[Grid, list[Message]]:
    rows = text.replace("/", "\n").split("\n")
    if _DIGIT_ROWS.fullmatch(text) and len(set(map(len, rows))) == 1:
        return rows, []
    # Imported late, because plain rows of digits are the usual case and these take time to load.
    from lightsout_qt.core.formats.layout import find_grid
    from lightsout_qt.core.formats.source_code import without_syntax

    return find_grid(without_syntax(text), states)


def _find_coded_board(text: str) -> Board | None:
    first = codes.CODE_PATTERN.search(text)
    if first is None:
        return codes.decode(text) if _SPACED_CODE.fullmatch(text) else None
    others = codes.CODE_PATTERN.finditer(text, first.end())
    if any(other[0].upper() != first[0].upper() for other in others):
        raise several_boards()
    try:
        return codes.decode(first[0])
    except InputError:
        # A mail program may have broken a long code over several lines.
        if _SPACED_CODE.fullmatch(text, first.start()):
            return codes.decode(text[first.start() :])
        raise
