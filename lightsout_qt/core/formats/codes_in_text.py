"""Puzzle codes and Flip IDs, wherever in a text they stand.

Flip is in Simon Tatham's Portable Puzzle Collection. Its IDs have the form `WxH:MATRIX,GRID`.
"""

import re

from lightsout_qt.core.formats import codes
from lightsout_qt.core.formats.errors import MAX_BOARDS, for_each_board, only, too_many_boards
from lightsout_qt.core.formats.keys import KEYS
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.writer import is_picture_of
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules, Shape

_SPACED_CODE = re.compile(r"\s*L[O0][- ]?[1-9][- ]?[A-Z][0-9A-Z\s-]*", re.IGNORECASE | re.ASCII)
_MAYBE_FLIP = re.compile(r"[0-9]x[0-9]{1,6}[cr]?[:%#]", re.IGNORECASE)
_SIZE = r"(?<![0-9a-z])([0-9]{1,6})x([0-9]{1,6})[cr]?"
# A link to the web version may have its colon and comma escaped.
_GAME_ID = re.compile(_SIZE + r"(?::|%3a)([0-9a-z]+)(?:(?:,|%2c)([0-9a-z]*))?", re.I | re.A)
_SEED = re.compile(rf"(?:^|#){_SIZE}(?:#|%23)\w+\s*$", re.I | re.A)


def find_coded(text: str) -> list[Reading]:
    """The boards of the codes, or else of the Flip IDs. Empty if there are none."""
    boards, rest = _codes(text)
    if not boards and _MAYBE_FLIP.search(text):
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
        return ([codes.decode(text)], "") if _SPACED_CODE.fullmatch(text) else ([], text)
    found = [match[0].upper() for match in codes.CODE_PATTERN.finditer(text)]
    if len(set(found)) == 1:
        found = found[:1]  # A link may repeat its own text.
    try:
        boards = for_each_board(found, lambda code: [codes.decode(code)])
    except InputError:
        # A mail program may have broken a long code over several lines.
        if len(found) == 1 and _SPACED_CODE.fullmatch(text, first.start()):
            return [codes.decode(text[first.start() :])], text[: first.start()]
        raise
    return boards, codes.CODE_PATTERN.sub("", text)


def _flip_ids(text: str) -> tuple[list[Board], str]:
    """A seed is refused only at the start of a line or in a link, so lines are read whole."""
    lines = list(dict.fromkeys(text.splitlines()))
    likely = [line for line in lines if _MAYBE_FLIP.search(line)]
    if len(likely) > MAX_BOARDS:
        raise too_many_boards()
    boards = {line: board for line in likely if (board := _flip_board(line))}
    return list(boards.values()), "\n".join(line for line in lines if line not in boards)


def _flip_board(text: str) -> Board | None:
    """The board of the Flip ID in `text`, or None if it holds nothing like one."""
    if _SEED.search(text.strip()):
        raise InputError(
            "This is a seed that only Flip itself can turn into a board. "
            "In Flip, choose Game > Specific and copy the game ID from there."
        )
    match = _GAME_ID.search(text)
    if match is None:
        return None
    columns = int(match[1])
    rows = int(match[2])
    matrix = match[3]
    grid = match[4] or ""
    size = rows * columns
    fits = (len(matrix), len(grid)) == (_hex_length(size * size), _hex_length(size))
    if not fits and not (re.search("[3-9a-f]", matrix, re.I) and re.search("[0-9]", matrix)):
        return None  # A size in front of a title or of ordinary rows.
    only(list({other[0] for other in _GAME_ID.finditer(text)}))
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
    return Board(rules, tuple(map(int, _bits(grid)[:size])))


def _hex_length(bits: int) -> int:
    return (bits + 3) // 4


def _bits(digits: str) -> str:
    return format(int(digits, 16), f"0{4 * len(digits)}b")
