"""A board in parsed data: a list of rows, a flat list of cells, or text."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeGuard

from lightsout_qt.core.formats.errors import no_board, several_boards, too_many_cells
from lightsout_qt.core.formats.grid import find_sketches
from lightsout_qt.core.formats.grid.cells import cells_of
from lightsout_qt.core.formats.grid.labels import counts_up
from lightsout_qt.core.formats.grid.rectangle import Table, fold, rectangle
from lightsout_qt.core.formats.sketch import Ledger, Sketch
from lightsout_qt.core.formats.symbols import NULL
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Form

_FLAT_LIST = re.compile(r"[\[(]([^\[\]()]*+)[\])]")


def is_list_of_boards(value: object) -> TypeGuard[Sequence[object]]:
    """Whether its items are deeper than rows can be."""
    return _is_list(value) and any(map(_is_board, value))


def sketch_lists(
    value: object, source: str, ledger: Ledger, size: Mapping[int, int], *, folds: bool
) -> Sketch:
    """`size` has the rows under 0 and the columns under 1, as far as they were given."""
    ragged = ledger.hints.layout in (Form.HEX, Form.CUBE)
    if not _is_list(value):
        sketch = _one_sketch(str(value), ledger, folds=folds and not size)
    elif len(value) > MAX_SIDE**2:
        raise too_many_cells()
    elif all(isinstance(row, str) for row in value) and any(map(_is_drawn, value)):
        sketch = _one_sketch("\n".join(map(str, value)), ledger, folds=False)
    elif any(_is_list(row) or len(_cells(row)) > 1 for row in value):
        rows = _rows(value, ledger)
        sketch = Sketch(rows if ragged else rectangle(rows), ledger)
    else:
        cells = [_symbol(cell) for cell in value]
        lines = () if size else _written_size(source, len(cells))
        folds &= not size and ledger.hints.layout not in (Form.ROW, Form.RING)
        sketch = Sketch(fold(cells, lines, ledger, folds) if cells else [], ledger)
    if not any(sketch.rows):
        raise no_board()
    return _sized(sketch, size) if size and not ragged else sketch


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, list | tuple)


def _is_board(value: object) -> bool:
    if not _is_list(value):
        return isinstance(value, str) and value.strip("/").count("/") > 0
    return any(_is_list(row) for row in value) or (
        len(value) > 1
        and all(isinstance(row, str) and len(_cells(row)) > 1 for row in value)
        and not counts_up([str(row) for row in value])
    )


def _is_drawn(row: object) -> bool:
    """Whether it has spaces among its cells, which must line up with those of the other rows."""
    return " " in str(row) and len(str(row)) > 1


def _one_sketch(text: str, ledger: Ledger, *, folds: bool) -> Sketch:
    sketches = find_sketches(text, ledger, folds=folds)
    if len(sketches) > 1:
        raise several_boards()
    return sketches[0]


def _symbol(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return NULL if value is None else str(value).strip()


def _cells(row: object) -> list[str]:
    if _is_list(row):
        return _cells(row[0]) if len(row) == 1 and _symbol(row[0]) else list(map(_symbol, row))
    return cells_of(_symbol(row))


def _rows(value: Sequence[object], ledger: Ledger) -> Table:
    if (
        len(value) > 2
        and all(isinstance(row, tuple) for row in value)
        and len(set(map(str, value))) == len(value)
    ):
        raise InputError("This lists positions, not a grid. Write the rows.")
    rows = list(map(_cells, value))
    heading = rows[0] if counts_up(rows[0]) and not any(map(str.isdecimal, rows[0])) else []
    if heading and rows[1:] and not any(cell in heading for row in rows[1:] for cell in row):
        ledger.account(Message("The labels of rows or columns were skipped."))
        return rows[1:]
    return rows


def _written_size(source: str, count: int) -> tuple[int, ...]:
    """The rows and columns of a flat list that is written with a row on each line."""
    for content in _FLAT_LIST.findall(source):
        lines = [re.sub(r"(?:#|//) .*", "", line).strip(" \t,") for line in content.split("\n")]
        widths = [line.count(",") + 1 for line in lines if line]
        if sum(widths) == count and len(set(widths)) == 1 and 1 < widths[0] < count:
            return len(widths), widths[0]
    return ()


def _sized(sketch: Sketch, size: Mapping[int, int]) -> Sketch:
    count = sum(map(len, sketch.rows))
    height = size.get(0) or count // (size.get(1) or 1)
    width = size.get(1) or count // (height or 1)
    if height * width == count and len(sketch.rows) == 1:
        sketch.rows = fold(list(sketch.rows[0]), (height, width), sketch.ledger, False)
    found = len(sketch.rows), len(sketch.rows[0])
    if found not in ((height, width), (width, height)) and not height == width == count:
        raise InputError(
            "The size is given as {size}, but the rows make a board of {rows}×{columns}.",
            size=f"{height}×{width}",
            rows=found[0],
            columns=found[1],
        )
    return sketch
