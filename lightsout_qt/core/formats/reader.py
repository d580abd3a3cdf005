"""Reads boards from whatever a person has: a grid, a puzzle file, data, a code or a Flip ID."""

import re
from dataclasses import replace

from lightsout_qt.core.formats.decoding import MAX_BYTES, plain, to_text
from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    Choice,
    UnclearReading,
    UnclearSymbols,
    several_boards,
    too_many_boards,
)
from lightsout_qt.core.formats.results import NO_HINTS, Answer, Hints, Reading
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Rules

__all__ = [
    "MAX_BYTES",
    "Choice",
    "Hints",
    "Reading",
    "UnclearReading",
    "UnclearSymbols",
    "only",
    "read_boards",
]

_BINARY_ROWS = re.compile(r"[01]++(?:/[01]++)++|[01]++(?:\n[01]++)++")
_PUZZLE_FILE = re.compile(r"\A[^{]*?^[ \t]*+lamps[ \t]*:", re.IGNORECASE | re.MULTILINE)
_OPENING_BRACKET = re.compile(r"[\[{(]")
_COMMENT = re.compile(r"(?<!\S)#.*")


def read_boards(data: bytes | str, hints: Hints = NO_HINTS) -> tuple[Reading, ...]:
    """Every board in `data`, at least one, or an `InputError` that names what is wrong and where.

    If the text can be read in several ways, the error is an `UnclearReading`.
    """
    text = to_text(data).rstrip(" \r\n")
    if board := _plainest_board(text, hints):
        return (Reading(board),)
    # The rest is imported late: rows of 0 and 1 are the usual case, and it takes time to load.
    from lightsout_qt.core.formats.coded import find_coded

    # In a puzzle file, a code in a comment only says where the puzzle came from.
    if coded := find_coded(_COMMENT.sub("", text) if _PUZZLE_FILE.search(text) else text):
        return tuple(coded)
    from lightsout_qt.core.formats.puzzle_file import read_lines

    lit, hole = (symbol and plain(to_text(symbol)) for symbol in (hints.lit, hints.hole))
    hints = replace(hints, lit=lit, hole=hole)
    readings = []
    if _OPENING_BRACKET.search(text) and not _PUZZLE_FILE.search(text):
        from lightsout_qt.core.formats.data import read_data

        readings = read_data(text, hints)
    readings = readings or read_lines(text, hints)
    if len(readings) > MAX_BOARDS:
        raise too_many_boards()
    return tuple(readings)


def only(readings: tuple[Reading, ...]) -> Reading:
    if len(readings) > 1:
        raise several_boards()
    return readings[0]


def _plainest_board(text: str, hints: Hints) -> Board | None:
    if (hints.lit, hints.hole, hints.layout) != (None,) * 3 or Answer.FROM_1 in hints.answers:
        return None
    if len(text) > 2 * MAX_SIDE**2:
        return None
    rows = text.replace("/", "\n").split("\n")
    if not _BINARY_ROWS.fullmatch(text) or len(set(map(len, rows))) > 1:
        return None
    if "\n" in text and len(rows[0]) > max(8, len(rows)):
        return None  # Each line might be a board.
    rules = Rules(len(rows), len(rows[0]), states=hints.states or 2)
    return Board(rules, tuple(map(int, "".join(rows))))
