"""Lines of text that are so like rows that skipping them could lose part of the board."""

from lightsout_qt.core.formats.grid.cells import delimiter_of, split_fields
from lightsout_qt.core.formats.grid.lines import Line, Role
from lightsout_qt.core.formats.grid.sheet import NEAR, Sheet
from lightsout_qt.core.formats.symbols import BLANK, is_known
from lightsout_qt.core.messages import InputError


def refuse_damaged_rows(sheet: Sheet) -> None:
    filled = [line for line in sheet.rows if line.filled and line not in sheet.column_labels]
    body = [line for line in filled if not line.numbers] or filled
    symbols = {cell for line in body for cell in line.cells}
    row = max(body[:NEAR], key=lambda line: len(line.cells), default=None)
    sparse = sheet.marks_only([line.fields for line in body])
    for line in sheet.lines:
        if line.role is not Role.TEXT:
            continue
        if row is None:
            damaged = bool(delimiter_of(line.text)) and sum(map(is_known, line.filled)) > 1
        else:
            damaged = _ends_as_a_row(line, row, symbols) or (
                (line in sheet.prose or not line.caption)
                and _is_mostly_lights(line, row, symbols, sparse=sparse)
            )
        if damaged:
            raise InputError("Line {line} has text among its lights.", line=line.number)


def _ends_as_a_row(line: Line, row: Line, symbols: set[str]) -> bool:
    """In a table whose rows have labels, it may be a row with an odd one."""
    cells = set(split_fields(line.typed)[-len(row.fields) :]) - {BLANK}
    in_table = row.labelled and len(row.fields) > 1 and bool(delimiter_of(line.typed))
    return in_table and bool(cells) and cells <= symbols


def _is_mostly_lights(line: Line, row: Line, symbols: set[str], *, sparse: bool) -> bool:
    pieces, width = line.filled if len(row.fields) > 1 else line.cells, len(row.cells)
    lights = sum(piece in symbols for piece in pieces)
    if sparse:
        return lights > 0 and len(line.fields) >= len(row.fields) and len(pieces) - lights < 2
    runs_on = 2 < width < len(line.cells) and symbols.issuperset(line.cells[:width])
    return runs_on or (lights >= max(2, width - 1) and 2 * lights >= len(pieces))
