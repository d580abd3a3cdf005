"""The steps that find boards in text whose layout has to be worked out."""

from lightsout_qt.core.formats.errors import MAX_BOARDS, blaming, board_among, too_many_boards
from lightsout_qt.core.formats.grid.blocks import split_blocks
from lightsout_qt.core.formats.grid.roles import assign_roles
from lightsout_qt.core.formats.grid.sheet import Sheet
from lightsout_qt.core.formats.grid.source_code import without_syntax
from lightsout_qt.core.formats.grid.table import sketch_block
from lightsout_qt.core.formats.sketch import Ledger, Sketch
from lightsout_qt.core.puzzle.rules import Form


def guess_sketches(text: str, ledger: Ledger, *, folds: bool) -> list[Sketch]:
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
