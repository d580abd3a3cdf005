"""From runs of rows to boards: which runs are headers, and which belong together."""

from lightsout_qt.core.formats.grid.block import Block
from lightsout_qt.core.formats.grid.cells import split_cells
from lightsout_qt.core.formats.grid.cutting import cut_into_runs, stands_alone
from lightsout_qt.core.formats.grid.headers import counted_boards, is_header
from lightsout_qt.core.formats.grid.labels import has_row_labels
from lightsout_qt.core.formats.grid.lines import Line, Role
from lightsout_qt.core.formats.grid.questions import (
    gap_parts_boards,
    is_row_not_title,
    lines_are_boards,
)
from lightsout_qt.core.formats.grid.sheet import NEAR, Sheet
from lightsout_qt.core.messages import InputError


def split_blocks(sheet: Sheet) -> list[Block]:
    runs = _without_end_mark(cut_into_runs(sheet))
    blocks = _counted(_joined(_with_headers(runs, sheet), sheet), sheet)
    others = [line for line in reversed(sheet.lines) if line.role is not Role.ROW]
    for number, block in enumerate(blocks, 1):
        block.number = number
        while others and (block is blocks[-1] or others[-1].number < block.rows[-1].number):
            block.around.append(others.pop())
    return blocks


def _without_end_mark(runs: list[Block]) -> list[Block]:
    """Contests that begin each board with its size end their input with a size of 0."""
    rows = [row for run in runs[-2:] for row in run.rows]
    is_zero = rows[-1].filled in (["0"], ["0", "0"]) and len(rows) > 2
    if not is_zero or not runs[0].rows[0].numbers:
        return runs
    last, before = rows[-1], rows[-2]
    if len(last.cells) < len(before.cells) - 1 or len(last.fields) > len(before.fields):
        runs[-1].rows.pop().role = Role.TEXT
    return [run for run in runs if run.rows]


def _with_headers(runs: list[Block], sheet: Sheet) -> list[Block]:
    """Counts, sizes and column labels go with the rows after them, even across a gap."""
    blocks: list[Block] = []
    for run in reversed(runs):
        rows = run.rows
        if blocks and _are_headings(rows, blocks[-1], sheet, boards=len(blocks)):
            blocks[-1].headers[:0] = [row for row in rows if row not in sheet.column_labels]
            blocks[-1].rows[:0] = [row for row in rows if row in sheet.column_labels]
            continue
        blocks.append(run)
        while len(run.headers) < 2 and is_header(rows[0], rows[1:], sheet, len(blocks)):
            run.headers.append(rows.pop(0))
    return blocks[::-1]


def _are_headings(lines: list[Line], block: Block, sheet: Sheet, *, boards: int) -> bool:
    tiny_board = len(lines) == 2 and all(len(r.cells) == 2 and max(r.cells) < "2" for r in lines)
    if len(lines) > 2 or tiny_board or has_row_labels(lines, None, sheet.digits):
        return False
    rows = block.rows[:NEAR]
    return all(
        line in sheet.column_labels or is_header(line, rows, sheet, boards) for line in lines
    )


def _joined(runs: list[Block], sheet: Sheet) -> list[Block]:
    """Undo the cuts that leave something other than boards."""
    texts = {line.number: line for line in sheet.lines if line.role is Role.TEXT}
    titled = min(texts, default=runs[0].rows[0].number) < runs[0].rows[0].number
    square, blocks = _make_one_square(runs), runs[:1]
    for run in runs[1:]:
        last = blocks[-1]
        gap = range(last.rows[-1].number, run.rows[0].number)
        between = next((texts[number] for number in gap if number in texts), None)
        if between and not titled and _stands_for_a_row(between, last, run, sheet):
            raise InputError(
                "Line {line} is not a row of lights. Give one board, with no text inside it.",
                line=between.number,
            )
        if between or run.headers or not _belong_together(last, run, sheet, square=square):
            blocks.append(run)
        else:
            last.rows += run.rows
    return blocks


def _make_one_square(runs: list[Block]) -> bool:
    height = sum(len(run.rows) for run in runs)
    return all(run.width == height and not run.rows[0].is_whole_board for run in runs)


def _stands_for_a_row(text: Line, above: Block, below: Block, sheet: Sheet) -> bool:
    """Whether a line of text is inside one board, rather than the title of a second."""
    if sheet.folds and (above.is_fragment or below.is_fragment):
        return True
    in_line = below.rows[0].number - above.rows[-1].number == 2 and above.width == below.width
    as_wide = above.width in (len(text.cells), len(text.filled))
    squares = all(len(block.rows) == block.width for block in (above, below))
    return (in_line and as_wide and not squares) or _make_one_square([above, below])


def _belong_together(above: Block, below: Block, sheet: Sheet, *, square: bool) -> bool:
    """Whether a mere gap is inside one board. `square` says that all the rows would make one."""
    first = above.rows[0]
    if above.is_lone_row and first.numbers and len(below.rows) == below.width == len(first.cells):
        if not is_row_not_title(first, sheet.ledger):
            above.rows.pop().role = Role.TEXT
        return True
    if above.is_fragment or below.is_fragment:
        return True
    if stands_alone(first) or stands_alone(below.rows[0]):
        return False
    lone = above.is_lone_row or below.is_lone_row
    widths = {len(split_cells(row.fields)) for row in (above.rows[-1], below.rows[0])}
    if not (square or lone) or len(widths) > 1:
        return False
    return (square and lone) or not gap_parts_boards(below.rows[0], sheet.ledger)


def _counted(blocks: list[Block], sheet: Sheet) -> list[Block]:
    """A first line may count the boards, which then need nothing between them."""
    first = blocks[0]
    if not first.headers or len(first.headers[0].numbers) > 1:
        return blocks
    count, rows = first.headers[0].numbers[0], first.rows
    if len(blocks) == 1 and (height := _height_of_each(count, first, sheet)):
        blocks = [Block(rows[top : top + height]) for top in range(0, len(rows), height)]
        blocks[0].headers = first.headers
    each_has_its_size = len(first.headers) == 1 and all(block.headers for block in blocks)
    if count == len(blocks) > 1 and not (each_has_its_size and count == len(blocks[0].rows)):
        sheet.ledger.account(counted_boards(first.headers.pop(0)))
    return blocks


def _height_of_each(count: int, block: Block, sheet: Sheet) -> int:
    """The rows of each board, if the block is several that `count` counts or gives the side of."""
    height = len(block.rows)
    if 1 < count == height != block.width and all(row.is_square_run for row in block.rows):
        return int(lines_are_boards(sheet.ledger))
    if height % count or not 1 < count < height:
        return 0
    return count if count == block.width else height // count
