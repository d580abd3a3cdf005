"""Puzzle codes and Flip IDs, wherever in a text they stand."""

import re

from lightsout_qt.core.formats import codes
from lightsout_qt.core.formats.errors import MAX_BOARDS, blaming, board_among, too_many_boards
from lightsout_qt.core.formats.flip import find_flip_board
from lightsout_qt.core.formats.results import Reading
from lightsout_qt.core.formats.writer import is_picture_of
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.board import Board

_SPACED_CODE = re.compile(r"\s*L[O0][- ]?[1-9][- ]?[A-Z][0-9A-Z\s-]*", re.IGNORECASE | re.ASCII)
_MAYBE_FLIP = re.compile(r"[0-9]x[0-9]{1,6}[cr]?[:%#]", re.IGNORECASE)


def find_coded(text: str) -> list[Reading]:
    """The boards of the codes, or else of the Flip IDs. Empty if there are none."""
    boards, rest = _codes(text)
    if not boards and _MAYBE_FLIP.search(text):
        boards, rest = _flip_ids(text)
    explained = not rest.strip() or (len(boards) == 1 and is_picture_of(rest, boards[0]))
    skipped = Message("The code was read, and the text around it was skipped.")
    return [Reading(board, () if explained else (skipped,), has_rules=True) for board in boards]


def _codes(text: str) -> tuple[list[Board], str]:
    """The boards, and the text that is left without them."""
    first = codes.CODE_PATTERN.search(text)
    if first is None:
        return ([codes.decode(text)], "") if _SPACED_CODE.fullmatch(text) else ([], text)
    found = [match[0].upper() for match in codes.CODE_PATTERN.finditer(text)]
    if len(found) > MAX_BOARDS:
        raise too_many_boards()
    if len(set(found)) == 1:
        found = found[:1]  # A link may repeat its own text.
    boards = []
    for number, code in enumerate(found, 1):
        try:
            with blaming(board_among(number, len(found))):
                boards.append(codes.decode(code))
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
    boards = {line: board for line in likely if (board := find_flip_board(line))}
    return list(boards.values()), "\n".join(line for line in lines if line not in boards)
