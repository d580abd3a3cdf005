"""Whether what follows a caption, as in `Level: 101` or `Board: 101`, is a row of the board."""

import re
from itertools import pairwise, takewhile

from lightsout_qt.core.formats.grid.lines import Line, Role
from lightsout_qt.core.formats.grid.questions import is_row_not_title
from lightsout_qt.core.formats.grid.sheet import NEAR, Sheet
from lightsout_qt.core.formats.symbols import is_known

_NAMES_THE_BOARD = re.compile(
    r"\b(?:board|grid|rows?|lights|state|start|input|matrix|cells|tabuleiro|поле)\b", re.I
)
_BEFORE_A_NUMBER = re.compile(
    r"\b(?:level|stage|round|room|case|day|seed|id|no|number|score|best|par|time|moves?"
    r"|presses|steps|minimum|solutions?|nível|fase|рівень)\b\D*$",
    re.IGNORECASE,
)


def settle_captions(sheet: Sheet) -> None:
    rows = sheet.rows
    bare = _has_bare_rows(rows)
    for index, line in enumerate(rows):
        if not line.is_captioned:
            continue
        if line.is_whole_board or (not bare and not _counts_something(line, len(rows))):
            is_row = bool(line.filled)
        else:
            is_row = _leads(line, _run_after(line, rows[index + 1 : index + NEAR]), sheet)
        line.role = Role.ROW if is_row else Role.TEXT


def _has_bare_rows(rows: list[Line]) -> bool:
    """Without any, the captions hold the boards. A size may still come first."""
    bare = [line for line in rows if not line.is_captioned]
    return len(bare) > 1 or any(
        line.filled and not (line.numbers and line is rows[0]) for line in bare
    )


def _counts_something(line: Line, lines: int) -> bool:
    number = len(line.filled) == 1 and line.filled[0].isdecimal() and len(line.cells) < 9
    return number and lines > 1 and bool(_BEFORE_A_NUMBER.search(line.caption))


def _run_after(line: Line, below: list[Line]) -> list[Line]:
    """The rows without captions that go on from a line at an even spacing."""
    step = below[1].number - below[0].number if len(below) > 1 else 1
    pairs = takewhile(
        lambda pair: pair[1].number - pair[0].number == step and not pair[1].caption,
        pairwise([line, *below]),
    )
    return [row for _, row in pairs]


def _leads(line: Line, rows: list[Line], sheet: Sheet) -> bool:
    """Whether the value is the first of the rows."""
    if not rows or not line.filled or rows[0] in sheet.column_labels:
        return False
    names_rows = bool(_NAMES_THE_BOARD.search(line.caption)) or line.caption[-1].isdecimal()
    symbols = {cell for row in rows for cell in row.cells}
    if not all(cell in symbols or is_known(cell) for cell in line.cells):
        return False
    if not line.is_as_wide_as(rows[0]):
        # A row with a cell too few or too many is kept, for the error to point at.
        return names_rows and len(line.cells) > 2 >= 2 * abs(len(line.cells) - len(rows[0].cells))
    value = "".join(line.cells)
    if not value.isdecimal():
        return True
    alike = (len(line.filled) == 1) == (len(rows[0].fields) == 1) and symbols & sheet.digits
    if not alike:
        return False
    if line.indent == rows[0].indent:
        return True  # The other rows are indented to stand under it.
    square_as_row, square_as_title = len(rows) + 1 == len(value), len(rows) == len(value)
    if _BEFORE_A_NUMBER.search(line.caption):
        return square_as_row and is_row_not_title(line, sheet.ledger)
    no_number = len(line.filled) > 1 or value.startswith("0")
    if (names_rows and no_number) or ((names_rows or no_number) and not square_as_title):
        return True
    if square_as_title and not (no_number or _NAMES_THE_BOARD.search(line.caption)):
        return False
    return is_row_not_title(line, sheet.ledger)
