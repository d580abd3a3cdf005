"""Finding the boards in typed text, which follows no one format.

Every line ends up as cells or is given another role, and every column as cells, labels or margin.
Whatever is dropped or joined goes in the `Ledger`, which asks where two readings are plausible.
"""

from lightsout_qt.core.formats.errors import check_length
from lightsout_qt.core.formats.grid.drawings import drawn_sketch, unmistakable_rows
from lightsout_qt.core.formats.grid.rectangle import might_be_boards
from lightsout_qt.core.formats.sketch import Ledger, Sketch
from lightsout_qt.core.puzzle.rules import Form


def find_sketches(text: str, ledger: Ledger, *, folds: bool) -> list[Sketch]:
    """With `folds`, a single run of cells becomes a square if its length allows."""
    check_length(text)
    if ledger.hints.layout in (Form.HEX, Form.CUBE):
        return [drawn_sketch(text, ledger.branch())]
    rows = unmistakable_rows(text, ledger.hints.states, folds=folds)
    if rows and not (folds and might_be_boards(rows)):
        return [Sketch(rows, ledger.branch())]
    from lightsout_qt.core.formats.grid.guessing import guess_sketches  # Slow to load.

    return guess_sketches(text, ledger.branch(), folds=folds)
