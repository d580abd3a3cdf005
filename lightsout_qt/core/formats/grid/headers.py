"""Lines that give the number of boards or their size, which can look just like rows."""

from math import isqrt

from lightsout_qt.core.formats.grid.labels import continues_labels, has_row_labels
from lightsout_qt.core.formats.grid.lines import Line
from lightsout_qt.core.formats.grid.sheet import Sheet
from lightsout_qt.core.formats.sketch import Ledger, Rows
from lightsout_qt.core.messages import InputError, Message


def is_header(line: Line, rest: list[Line], sheet: Sheet, boards: int = 1) -> bool:
    """Whether `line` counts or sizes the lines after it, of the first of `boards` boards."""
    numbers, filled = line.numbers, [row for row in rest if row.filled]
    if not numbers or not filled or line.caption or line in sheet.column_labels:
        return False
    if filled[0] in sheet.column_labels:
        return len(numbers) == 2 or numbers[0] < 100
    if not line.fields[0] and any(row.fields[0] for row in filled):
        return False
    if continues_labels(line, filled) and has_row_labels([line, *filled], None, sheet.digits):
        return False
    if not sheet.digits.issuperset(line.cells) or _is_unlike(line, filled, sheet):
        return True
    if sheet.marks_only([row.fields for row in [line, *rest]]) and len(line.fields) > 1:
        return False
    # From here on, the line could also be a row: `1`, `10`, `11`, `2 2`.
    width = len(filled[-1].cells)
    if numbers == (len(filled), width) and sheet.states == 2 and max(numbers) > 1:
        return True
    if len(line.cells) == width and any(c in sheet.digits for row in filled for c in row.cells):
        return False
    if len(numbers) == 2:
        return numbers[0] * numbers[1] == sum(len(row.cells) for row in filled)
    side = isqrt(width) if len(filled) == 1 else width
    return numbers[0] in (1, 2, boards, len(filled), side)


def _is_unlike(line: Line, rows: list[Line], sheet: Sheet) -> bool:
    """Whether it cannot be a row like those after it: they have labels, or other spacing."""
    if rows[0].label_number in (0, 1):
        return True
    if len(line.filled) == 2 and max(line.cells) > "1" and all(len(r.fields) == 1 for r in rows):
        return True
    grouped = len(line.cells) > len(line.filled) == 2
    in_groups_too = len(rows[0].cells) > len(rows[0].filled) > 1
    return (grouped and not in_groups_too) or has_row_labels(rows, None, sheet.digits)


def check_header(header: Line, rows: Rows, number: int, ledger: Ledger) -> None:
    """A header must fit the board, which is the `number`th in the text."""
    numbers, height, width = header.numbers, len(rows), len(rows[0])
    if numbers == (1,):
        ledger.account(counted_boards(header))
    elif numbers in ((height,), (height, width), (width, height)):
        ledger.account(Message("Line {line} was read as the size.", line=header.number))
    elif numbers == (number,):
        ledger.skip_text([header.number])
    else:
        raise InputError(
            "Line {line} says “{text}”, but what follows is one board of {rows}×{columns}.",
            line=header.number,
            text=header.text.strip(),
            rows=height,
            columns=width,
        )


def counted_boards(header: Line) -> Message:
    return Message("Line {line} was read as the number of boards.", line=header.number)
