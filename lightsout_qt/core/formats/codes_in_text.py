"""Puzzle codes and Flip IDs, wherever in a text they stand.

Flip is in Simon Tatham's Portable Puzzle Collection. Its IDs have the form `WxH:MATRIX,GRID`.
"""

import re

from lightsout_qt.core.formats import codes
from lightsout_qt.core.formats.errors import for_each_board
from lightsout_qt.core.formats.keys import KEYS
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.writer import is_picture_of
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape

_SPACED_CODE = r"(?ai)\s*L[O0][- ]?[1-9][- ]?[A-Z][0-9A-Z\s-]*"
_SIZE = r"(?<![0-9a-z])([0-9]{1,6})x([0-9]{1,6})[cr]?"
# A link to the web version may have its colon and comma escaped.
_GAME_ID = rf"(?ai){_SIZE}(?::|%3a)([0-9a-z]+)(?:(?:,|%2c)([0-9a-z]*))?"
_SEED = rf"(?aim)(?:^ *|#){_SIZE}(?:#|%23)\w+[ \r]*$"


def find_coded(text: str) -> list[Reading]:
    """The boards of the codes, or else of the Flip IDs. Empty if there are none."""
    boards, rest = _codes(text)
    if not boards:
        boards, rest = _flip_ids(text)
    explained = not rest.strip() or (len(boards) == 1 and is_picture_of(rest, boards[0]))
    skipped = Message("The code was read, and the text around it was skipped.")
    notes = () if explained else (skipped,)
    given = frozenset(KEYS) - {"name", "look"}
    return [Reading(board, notes, has_rules=True, given=given) for board in boards]


def _codes(text: str) -> tuple[list[Board], str]:
    """The boards, and the text that is left without them."""
    first = codes.CODE_PATTERN.search(text)
    if first is None:
        return ([codes.decode(text)], "") if re.fullmatch(_SPACED_CODE, text) else ([], text)
    found = [match[0].upper() for match in codes.CODE_PATTERN.finditer(text)]
    if len(set(found)) == 1:
        found = found[:1]  # A link may repeat its own text.
    try:
        boards = for_each_board(found, lambda code: [codes.decode(code)])
    except InputError:
        # A mail program may have broken a long code over several lines.
        if len(found) == 1 and re.fullmatch(_SPACED_CODE, text[first.start() :]):
            return [codes.decode(text[first.start() :])], text[: first.start()]
        raise
    return boards, codes.CODE_PATTERN.sub("", text)


def _flip_ids(text: str) -> tuple[list[Board], str]:
    """The boards, and the text that is left without them."""
    if re.search(_SEED, text):
        raise InputError(
            "This is a seed that only Flip itself can turn into a board. "
            "In Flip, choose Game > Specific and copy the game ID from there."
        )
    found = {match[0]: match for match in re.finditer(_GAME_ID, text)}
    return for_each_board(list(found.values()), _flip_board), re.sub(_GAME_ID, "", text)


def _flip_board(match: re.Match[str]) -> list[Board]:
    """The board of a Flip ID, or none if it only looks like one."""
    columns = int(match[1])
    rows = int(match[2])
    matrix = match[3]
    grid = match[4] or ""
    size = rows * columns
    fits = (len(matrix), len(grid)) == (_hex_length(size * size), _hex_length(size))
    if not fits and not (re.search("[3-9a-f]", matrix, re.I) and re.search("[0-9]", matrix)):
        return []  # A size in front of a title or of ordinary rows.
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
    table = codes.matrix_from_bits(_bits(matrix), size)
    ordinary = list(table) == plus.press_table()
    rules = plus if ordinary else Rules(rows, columns, Shape.MATRIX, matrix=table)
    return [Board(rules, tuple(map(int, _bits(grid)[:size])))]


def _hex_length(bits: int) -> int:
    return (bits + 3) // 4


def _bits(digits: str) -> str:
    return format(int(digits, 16), f"0{4 * len(digits)}b")
