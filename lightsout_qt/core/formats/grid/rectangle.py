"""From rows of fields to rows of cells that are all as long."""

from collections import Counter
from math import isqrt

from lightsout_qt.core.formats.errors import too_many_cells
from lightsout_qt.core.formats.grid.cells import split_cells
from lightsout_qt.core.formats.sketch import Ledger, Rows
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE

Table = list[list[str]]


def split_rows(rows: Table) -> Table:
    """In a table, a field such as `NaN` stays one cell, so that the error can point to it."""
    split = [split_cells(fields) for fields in rows]
    pairs = list(zip(rows, split, strict=True))
    tabular = [len(fields) for fields, cells in pairs if len(fields) == len(cells) > 1]
    if 2 * len(tabular) <= len(rows):
        return split
    return [fields if len(fields) == tabular[0] != len(cells) else cells for fields, cells in pairs]


def without_margins(rows: Table, ledger: Ledger) -> Table:
    """Where off has a symbol of its own, empty outer columns are not part of the board."""
    columns = [[index for index, cell in enumerate(row) if cell] for row in rows]
    left = min(own[0] for own in columns if own)
    ends = [own[-1] + 1 if own else left for own in columns]
    trimmed = [row[left : max(ends)] for row in rows]
    if len(set(map(len, trimmed))) > 1:
        trimmed = [row[left:end] for row, end in zip(rows, ends, strict=True)]
    if trimmed != rows:
        ledger.account(Message("Empty cells around the board were skipped."))
    return trimmed


def rectangle(rows: Table) -> Table:
    if len(rows) > MAX_SIDE:
        raise too_many_cells()
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                "Row {row} is {length} wide, but the other rows are {width} wide.",
                row=number,
                length=len(row),
                width=width,
            )
    return rows


def might_be_boards(rows: Rows) -> bool:
    """Whether there are few rows, each with the cells of a square board."""
    width = len(rows[0])
    return width > max(8, 2 * len(rows)) and isqrt(width) ** 2 == width


def fold(cells: list[str], size: tuple[int, ...], ledger: Ledger, into_square: bool) -> Table:
    """Cut a run of cells into rows: as its size says, or else into a square."""
    if len(size) == 2 and size[0] * size[1] == len(cells):
        width = size[1]
    elif not into_square or len(cells) == 1:
        return [cells]
    else:
        ledger.one_line = True
        side = isqrt(len(cells))
        width = side if side * side == len(cells) else len(cells)
        ledger.note(
            Message(
                "The single line was read as a board of {rows}×{columns}. "
                "Put / after each row to choose another shape.",
                rows=len(cells) // width,
                columns=width,
            )
        )
    return [cells[start : start + width] for start in range(0, len(cells), width)]
