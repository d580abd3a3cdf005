"""Finding the boards in typed text, which follows no one format.

Every line ends up as cells or is given another role, and every column as cells, labels or margin.
Whatever is dropped or joined goes in the `Ledger`, which asks where two readings are plausible.
"""

from lightsout_qt.core.formats.errors import (
    MAX_BOARDS,
    blaming,
    board_among,
    too_many_boards,
    too_much_text,
)
from lightsout_qt.core.formats.grid.blocks import split_blocks
from lightsout_qt.core.formats.grid.drawings import drawn_sketch, unmistakable_rows
from lightsout_qt.core.formats.grid.rectangle import might_be_boards
from lightsout_qt.core.formats.grid.roles import assign_roles
from lightsout_qt.core.formats.grid.sheet import Sheet
from lightsout_qt.core.formats.grid.source_code import without_syntax
from lightsout_qt.core.formats.grid.table import sketch_block
from lightsout_qt.core.formats.sketch import Ledger, Sketch
from lightsout_qt.core.puzzle.rules import Form

# Room for 64×64 cells that each have a long word and an indented line to themselves.
_MOST_CHARACTERS = 150_000


def find_sketches(text: str, ledger: Ledger, *, folds: bool) -> list[Sketch]:
    """With `folds`, a single run of cells becomes a square if its length allows."""
    if len(text) > _MOST_CHARACTERS:
        raise too_much_text()
    if ledger.hints.layout in (Form.HEX, Form.CUBE):
        return [drawn_sketch(text, ledger.branch())]
    rows = unmistakable_rows(text, ledger.hints.states)
    if rows and not (folds and might_be_boards(rows)):
        return [Sketch(rows, ledger.branch())]
    ledger = ledger.branch()
    folds &= ledger.hints.layout not in (Form.ROW, Form.RING)
    sheet = Sheet(without_syntax(text, ledger), ledger, folds=folds)
    assign_roles(sheet)
    blocks = split_blocks(sheet)
    if len(blocks) > MAX_BOARDS:
        raise too_many_boards()
    sketches = []
    for number, block in enumerate(blocks, 1):
        with blaming(board_among(number, len(blocks))):
            sketches += sketch_block(block, sheet)
    return sketches
