"""Reads the journey: classic boards drawn with `#` and `.`, a blank line between them."""

from itertools import groupby

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.presets import CLASSIC

_STATES = {".": 0, "#": 1}


def parse_journey(text: str) -> tuple[Board, ...]:
    """The puzzles in the order written. Spaces, and lines that start with `;`, are ignored."""
    lines = ("".join(line.split()) for line in text.removeprefix("\ufeff").splitlines())
    numbered = ((number, row) for number, row in enumerate(lines, 1) if not row.startswith(";"))
    blocks = groupby(numbered, key=lambda line: bool(line[1]))
    boards = tuple(_puzzle(list(rows)) for drawn, rows in blocks if drawn)
    if not boards:
        raise InputError("The journey has no puzzles.")
    return boards


def _puzzle(rows: list[tuple[int, str]]) -> Board:
    """The board drawn by `rows`, each of which comes with its line number."""
    faults = [
        number
        for index, (number, row) in enumerate(rows)
        if index >= CLASSIC.rows or len(row) != CLASSIC.columns or set(row) - _STATES.keys()
    ]
    if faults or len(rows) < CLASSIC.rows:
        raise InputError(
            "Line {line} of the journey: a puzzle is five rows of five cells, each a # or a dot, "
            "then a blank line.",
            line=faults[0] if faults else rows[-1][0],
        )
    return Board(CLASSIC, tuple(_STATES[mark] for _, row in rows for mark in row))
