"""Finds the boards among lines that have no keys, and checks what stands around them."""

from math import isqrt

from lightsout_qt.core.formats.context import Context, Drawing
from lightsout_qt.core.formats.errors import for_each_board, no_board
from lightsout_qt.core.formats.keys import unknown_key
from lightsout_qt.core.formats.lines import Kind, Line, is_title
from lightsout_qt.core.formats.page import size_in, sort_lines
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.symbols import is_dark
from lightsout_qt.core.formats.table import Block, drawings_of
from lightsout_qt.core.messages import InputError, Message

_BOARDS_ON_A_LINE = (9, 16, 25)


def find_drawings(source: list[Line], context: Context) -> list[Drawing]:
    """The boards that the lines draw, at least one."""
    context = context.branch()
    lines = sort_lines(source, context)
    *blocks, rest = _blocks(lines)
    if not blocks:
        settings = [line.quoted.partition(":") for line in lines if line.kind is Kind.TEXT]
        keys = [key for key, _, value in settings if value]
        raise unknown_key(keys[0]) if keys else no_board()
    blocks = _counted(_joined(blocks, context), context)
    for line in rest.above:
        set_aside(line, context)
    return for_each_board(blocks, lambda block: _read_block(block, context.branch()))


def set_aside(line: Line, context: Context) -> str:
    """Account for a line that is no part of a board. Returns the name that it gives, if any."""
    if line.kind is Kind.NAME:
        return line.text
    if line.kind is Kind.TITLE or (line.kind is Kind.TEXT and is_title(line.quoted)):
        context.unread.append(line.quoted)
        return line.quoted.removesuffix(":")
    context.doubt(line.quoted)
    return ""


def check_size(drawing: Drawing, rows: int, columns: int) -> None:
    """Refuse a board of another size than was given for it. A run takes that size."""
    if drawing.is_run and rows * columns == len(drawing.rows[0]):
        drawing.fold(columns)
    found = (len(drawing.rows), len(drawing.rows[0]))
    if found not in ((rows, columns), (columns, rows)):
        raise InputError(
            "The size is given as {given}, but the board is {found}.",
            given=f"{rows}×{columns}",
            found=f"{found[0]}×{found[1]}",
        )


def _blocks(lines: list[Line]) -> list[Block]:
    """The blocks of rows. The last has none, and holds the text after the others."""
    off_is_marked = any(map(_marks_off, lines))
    blocks = [Block()]
    for line in lines:
        is_gap = line.kind is Kind.GAP or (off_is_marked and line.is_empty_row)
        is_row = line.kind is Kind.ROW and not is_gap
        block = blocks[-1]
        if block.rows and (not is_row or _begins_board(line, block)):
            block.text_follows = not is_row and not is_gap
            blocks.append(Block())
        if is_row:
            blocks[-1].rows.append(line)
        elif not is_gap:
            blocks[-1].above.append(line)
    return [*blocks, Block()] if blocks[-1].rows else blocks


def _marks_off(line: Line) -> bool:
    """Whether a field of a row says off. The label `F` and the 0 of `10` do not."""
    fields = ["".join(group) for group in line.groups] if line.kind is Kind.ROW else []
    return any(is_dark(field) for field in fields if field not in ("", "F", "N"))


def _begins_board(line: Line, block: Block) -> bool:
    labels_restart = bool(line.label) and line.label == block.rows[0].label
    return line.is_board or block.rows[-1].is_board or labels_restart


def _joined(blocks: list[Block], context: Context) -> list[Block]:
    """Blocks that only gaps part are one board if each is one row, or if the person says so."""
    first, *others = blocks
    if others and first.text_follows and not first.above and not first.rows[0].is_board:
        raise InputError(
            "Line {line} is not a row. If it separates two boards, put an empty line before it.",
            line=others[0].above[0].number,
        )
    rows = [line for block in blocks for line in block.rows]
    if not others or any(block.above for block in others) or any(map(_has_groups, rows)):
        return blocks
    widths = {len(line.cells) for line in rows}
    may_be_one = widths == {len(rows)} or any(len(block.rows) == 1 for block in blocks)
    if len(widths) > 1 or not may_be_one:
        return blocks
    if len(rows) > len(blocks) and not _is_one_board(context):
        return blocks
    context.note(Message("Empty lines between the rows were skipped."))
    return [Block(rows, first.above, blocks[-1].text_follows)]


def _has_groups(line: Line) -> bool:
    """Whether the line could be a whole board."""
    return "/" in line.text or sum(len(group) > 1 for group in line.groups) > 1


def _is_one_board(context: Context) -> bool:
    options = {Answer.ONE: Message("One board"), Answer.SEVERAL: Message("Several boards")}
    question = Message("There is an empty line between the rows. Is this one board?")
    return context.ask(question, options) is Answer.ONE


def _counted(blocks: list[Block], context: Context) -> list[Block]:
    """Take a first number as the count of the boards, if it can be. It may part them."""
    first = blocks[0]
    sizes = [line for line in first.above if line.kind is Kind.SIZE]
    if not sizes or len(size_in(sizes[0])) > 1:
        return blocks
    (count,) = size_in(sizes[0])
    height, left_over = divmod(len(first.rows), count)
    if len(blocks) == 1 and height > 1 and not left_over:
        starts = range(0, len(first.rows), height)
        blocks = [Block(first.rows[start : start + height]) for start in starts]
        blocks[0].above = first.above
        blocks[-1].text_follows = first.text_follows
    if count == len(blocks):
        first.above.remove(sizes[0])
        context.note(Message("Line {line} was read as a count of boards.", line=sizes[0].number))
    return blocks


def _read_block(block: Block, context: Context) -> list[Drawing]:
    first = block.rows[0]
    sizes = [line for line in block.above if line.kind is Kind.SIZE]
    texts = [line for line in block.above if line.kind is not Kind.SIZE]
    if first.label and len(block.rows) == 1:
        texts.append(Line(first.number, first.label))
    texts.sort(key=lambda line: line.kind is not Kind.NAME)
    names = [set_aside(line, context) for line in texts]
    drawings = drawings_of(block, context)
    for drawing in drawings:
        drawing.name = next(filter(None, names), "")
        drawing.first_line = first.number
        for line in sizes:
            _check_size_line(line, drawing)
        _point_out_long_lines(drawing)
    return drawings


def _check_size_line(line: Line, drawing: Drawing) -> None:
    rows, *others = size_in(line)
    width = len(drawing.rows[0])
    if others:
        check_size(drawing, rows, others[0])
    elif len(drawing.rows) != rows and not (drawing.is_run and width == rows):
        check_size(drawing, rows, rows)
    drawing.context.note(Message("Line {line} was read as the size.", line=line.number))


def _point_out_long_lines(drawing: Drawing) -> None:
    width = len(drawing.rows[0])
    if width in _BOARDS_ON_A_LINE and 1 < len(drawing.rows) <= isqrt(width):
        drawing.context.note(
            Message(
                "Each line was read as a row. If each is a board, put / after each of its rows."
            )
        )
