"""Where one board may end and the next begin."""

from itertools import pairwise

from lightsout_qt.core.formats.grid.block import Block
from lightsout_qt.core.formats.grid.labels import continues_labels
from lightsout_qt.core.formats.grid.leading_words import ROW_WORDS
from lightsout_qt.core.formats.grid.lines import Line, Role
from lightsout_qt.core.formats.grid.sheet import NEAR, Sheet


def cut_into_runs(sheet: Sheet) -> list[Block]:
    """Rows that follow one another at their usual spacing, with nothing to part them."""
    rows, spacing = sheet.rows, _usual_spacing(sheet)
    texts = {line.number for line in sheet.lines if line.role is Role.TEXT}
    blocks = [Block(rows[:1])]
    for index, (above, line) in enumerate(pairwise(rows), 2):
        gap = range(above.number + 1, line.number)
        parted = len(gap) >= spacing or not texts.isdisjoint(gap)
        blank = bool(gap) and sheet.line_at.keys().isdisjoint(gap)
        set_apart = blank and len(rows) < len(line.cells) and not Block([line]).is_fragment
        alone = stands_alone(above) or stands_alone(line)
        below = rows[index : index + NEAR]
        if parted or set_apart or alone or _opens_board(line, blocks[-1].rows, below, sheet):
            blocks.append(Block([]))
        blocks[-1].rows.append(line)
    for block in blocks:
        if _is_margin(block, texts):
            for row in block.rows:
                row.role = Role.MARGIN
    return [block for block in blocks if block.rows[0].role is Role.ROW]


def stands_alone(line: Line) -> bool:
    """Whether it is a whole board, even with other lines next to it."""
    named = bool(line.caption) and not line.caption.lower().startswith(ROW_WORDS)
    return line.is_whole_board or (named and line.is_square_run)


def _usual_spacing(sheet: Sheet) -> int:
    """1, or more where every row has an empty line or a border after it."""
    pairs = [pair for pair in pairwise(sheet.rows) if pair[0] not in sheet.column_labels]
    alike = [(above, below) for above, below in pairs if above.is_as_wide_as(below)]
    return min((below.number - above.number for above, below in alike or pairs), default=1)


def _opens_board(line: Line, above: list[Line], below: list[Line], sheet: Sheet) -> bool:
    """Whether labels or a size in the midst of the rows begin another board."""
    if len(above) < 2 or not below:
        return False
    if line.label_number is not None:
        return any(row.label_number == line.label_number for row in above[:4])
    if line in sheet.column_labels:
        return not sheet.column_labels.isdisjoint(above[:3])
    numbers = line.numbers
    if not numbers or not above[0].numbers or continues_labels(line, above[-1:]):
        return False
    if len(line.fields) == len(below[0].fields) > 1 + (max(line.cells) > "1"):
        return False
    sized = below[: numbers[0]]
    fits = len(sized) == numbers[0] and all(len(row.cells) == numbers[-1] for row in sized)
    no_lights = max(line.cells) > "1" and sheet.states == 2
    return (fits and no_lights) if len(line.cells) == len(below[0].cells) else (fits or no_lights)


def _is_margin(block: Block, texts: set[int]) -> bool:
    """Empty rows of a table that only lead up to a title, or are too few for a board."""
    if any(row.filled or row.labelled for row in block.rows):
        return False
    first, last = block.rows[0].number, block.rows[-1].number
    return first == last or (last + 1 in texts and first - 1 not in texts)
