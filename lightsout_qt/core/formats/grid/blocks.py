"""Where one board ends and the next begins."""

import re
from itertools import pairwise
from math import isqrt

from lightsout_qt.core.formats.grid.headers import counted_boards, is_header
from lightsout_qt.core.formats.grid.lines import Line, Role
from lightsout_qt.core.formats.grid.sheet import Sheet
from lightsout_qt.core.formats.reading import Answer
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE

_ROW_CAPTION = re.compile(r"(?i)row|line|linha|ряд")


class Block:
    """The lines of one board."""

    def __init__(self, rows: list[Line]) -> None:
        self.rows = rows
        self.headers: list[Line] = []
        self.around: list[Line] = []
        """The text, borders and margins since the board before, and after the last board."""
        self.number = 1
        self.joined = False

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in self.rows)

    @property
    def is_lone_row(self) -> bool:
        return len(self.rows) == 1 and not self.rows[0].is_whole_board


def split_blocks(sheet: Sheet) -> list[Block]:
    blocks = _runs(sheet)
    for block in blocks:
        if not any(row.filled for row in block.rows):
            for row in block.rows:
                row.role = Role.MARGIN
    blocks = _with_headers([block for block in blocks if block.rows[0].role is Role.ROW], sheet)
    blocks = _counted(_joined(blocks, sheet), sheet)
    others = [line for line in reversed(sheet.lines) if line.role is not Role.ROW]
    for number, block in enumerate(blocks, 1):
        block.number = number
        while others and (block is blocks[-1] or others[-1].number < block.rows[-1].number):
            block.around.append(others.pop())
    return blocks


def one_or_several(question: Message, sheet: Sheet) -> Answer:
    options = {Answer.ONE: Message("One board"), Answer.SEVERAL: Message("Several boards")}
    return sheet.ledger.decide(question, options)


def is_square_run(line: Line) -> bool:
    """Whether it has as many cells as a square board of 3×3 or more."""
    return len(line.cells) > 8 and isqrt(len(line.cells)) ** 2 == len(line.cells)


def _runs(sheet: Sheet) -> list[Block]:
    """Rows that follow one another at their usual spacing, with nothing to part them."""
    rows = sheet.rows
    body = [row for row in rows if not (row.numbers or sheet.is_column_labels(row))]
    spacing = min(
        (b.number - a.number for a, b in pairwise(rows if len(body) < 3 else body)), default=1
    )
    texts = {line.number for line in sheet.lines if line.role is Role.TEXT}
    blocks = [Block(rows[:1])]
    for index, (above, line) in enumerate(pairwise(rows), 1):
        gap = range(above.number + 1, line.number)
        parted = len(gap) >= spacing or not texts.isdisjoint(gap)
        alone = any(_stands_alone(row) for row in (above, line))
        runs_apart = bool(gap) and is_square_run(line) and len(rows) < len(line.cells)
        if (
            parted
            or alone
            or runs_apart
            or _opens_board(line, blocks[-1], rows[index + 1 : index + MAX_SIDE + 2], sheet)
        ):
            blocks.append(Block([]))
        blocks[-1].rows.append(line)
    return blocks


def _stands_alone(line: Line) -> bool:
    named = line.caption and not _ROW_CAPTION.match(line.caption) and is_square_run(line)
    return line.is_whole_board or bool(named)


def _opens_board(line: Line, block: Block, below: list[Line], sheet: Sheet) -> bool:
    """Whether a size or column labels in the midst of the rows begin another board."""
    if not below or len(block.rows) < 2 or line.caption:
        return False
    if sheet.is_column_labels(line):
        return any(map(sheet.is_column_labels, block.rows[:3]))
    numbers, width = line.numbers, len(below[0].cells)
    if not numbers or not block.rows[0].numbers or len(line.fields) == len(below[0].fields) > 2:
        return False
    sized = below[: numbers[0]]
    fits = len(sized) == numbers[0] and all(len(row.cells) == numbers[-1] for row in sized)
    if len(line.cells) == width:
        return fits and (sheet.ledger.hints.states or 2) == 2 and max(line.cells) > "1"
    return fits or max(line.cells) > "1"


def _with_headers(blocks: list[Block], sheet: Sheet) -> list[Block]:
    """Counts, sizes and column labels go with the rows after them, even across a gap."""
    result: list[Block] = []
    for block in reversed(blocks):
        following = result[-1] if result else None
        if following and len(block.rows) <= 2 and _lead_into(block, following, sheet, len(result)):
            labels = [row for row in block.rows if sheet.is_column_labels(row)]
            following.headers[:0] = [row for row in block.rows if row not in labels]
            following.rows[:0] = labels
        elif (
            len(blocks) > 1
            and not result
            and _is_end_mark(block.rows[0], blocks[0])
            and block.is_lone_row
        ):
            block.rows[0].role = Role.TEXT
        else:
            rows = block.rows
            if (
                len(rows) > 2
                and _is_end_mark(rows[-1], blocks[0])
                and len(rows[-1].cells) < len(rows[-2].cells) - 1
            ):
                rows.pop().role = Role.TEXT
            while len(block.headers) < 2 and is_header(rows[0], rows[1:], sheet, len(result) + 1):
                block.headers.append(rows.pop(0))
            result.append(block)
    return result[::-1]


def _lead_into(block: Block, following: Block, sheet: Sheet, boards: int) -> bool:
    return all(
        sheet.is_column_labels(row) or is_header(row, following.rows, sheet, boards)
        for row in block.rows
    ) and not (
        len(block.rows) == 2 and all(len(r.cells) == 2 and max(r.cells) < "2" for r in block.rows)
    )


def _is_end_mark(line: Line, first: Block) -> bool:
    """Contests end their input with a size of 0."""
    opening = (first.headers or first.rows)[0]
    return line.filled in (["0"], ["0", "0"]) and bool(opening.numbers)


def _joined(blocks: list[Block], sheet: Sheet) -> list[Block]:
    """Undo the cuts that leave something other than boards."""
    texts = [line for line in sheet.lines if line.role is Role.TEXT]
    result = blocks[:1]
    square = _make_one_square(blocks)
    for block in blocks[1:]:
        last = result[-1]
        start, stop = last.rows[-1].number, block.rows[0].number
        between = [line for line in texts if start < line.number < stop]
        if between:
            titled = texts[0].number < blocks[0].rows[0].number
            _refuse_text_inside(between[0], last, block, titled=titled, sheet=sheet)
        if between or block.headers or not _belong_together(last, block, square, sheet):
            result.append(block)
        else:
            last.rows += block.rows
            last.joined = True
    return result


def _make_one_square(blocks: list[Block]) -> bool:
    height = sum(len(block.rows) for block in blocks)
    return all(block.width == height and not block.rows[0].is_whole_board for block in blocks)


def _is_fragment(block: Block) -> bool:
    return block.is_lone_row and not is_square_run(block.rows[0])


def _refuse_text_inside(
    text: Line, above: Block, below: Block, *, titled: bool, sheet: Sheet
) -> None:
    if titled:
        return
    fragment = sheet.folds and (_is_fragment(above) or _is_fragment(below))
    in_line = below.rows[0].number - above.rows[-1].number == 2 and above.width == below.width
    in_place_of_a_row = in_line and above.width in (len(text.cells), len(text.filled))
    squares = all(len(block.rows) == block.width for block in (above, below))
    if fragment or (in_place_of_a_row and not squares) or _make_one_square([above, below]):
        raise InputError(
            "Line {line} is not a row of lights. Give one board, with no text inside it.",
            line=text.number,
        )


def _belong_together(above: Block, below: Block, square: bool, sheet: Sheet) -> bool:
    question = Message(
        "Does the gap before line {line} begin another board?", line=below.rows[0].number
    )
    first = above.rows[0]
    if above.is_lone_row and first.numbers and len(below.rows) == below.width == above.width:
        options = {Answer.TITLE: Message("A title"), Answer.ROW: Message("A row of the board")}
        title = Message(
            "Is line {line}, “{text}”, a title or a row of the board?",
            line=first.number,
            text=first.text.strip(),
        )
        if sheet.ledger.decide(title, options) is Answer.TITLE:
            above.rows.pop().role = Role.TEXT
        return True
    if _is_fragment(above) or _is_fragment(below):
        return True
    if any(_stands_alone(block.rows[0]) for block in (above, below)) or above.width != below.width:
        return False
    if square and (above.is_lone_row or below.is_lone_row):
        return True
    doubtful = square or above.is_lone_row or below.is_lone_row
    return doubtful and one_or_several(question, sheet) is Answer.ONE


def _counted(blocks: list[Block], sheet: Sheet) -> list[Block]:
    """A first line may count the boards, which then need nothing between them."""
    first = blocks[0]
    if not first.headers or len(first.headers[0].numbers) > 1:
        return blocks
    header, rows = first.headers[0], first.rows
    count = header.numbers[0]
    if len(blocks) == 1 and count > 1:
        if count == len(rows) != first.width and all(map(is_square_run, rows)):
            question = Message("Is each line a row of one board, or a board of its own?")
            height = 1 if one_or_several(question, sheet) is Answer.SEVERAL else 0
        elif len(rows) % count == 0 and len(rows) > count:
            height = (
                first.width
                if len(rows) % first.width == 0 and count == first.width
                else len(rows) // count
            )
        else:
            height = 0
        if height:
            blocks = [Block(rows[top : top + height]) for top in range(0, len(rows), height)]
            blocks[0].headers = first.headers
    numbered = len(blocks) > 1 and bool(blocks[1].headers) and len(first.headers) == 1
    if count == len(blocks) > 1 and not (numbered and count == len(blocks[0].rows)):
        blocks[0].headers.remove(header)
        sheet.ledger.account(counted_boards(header))
    return blocks
