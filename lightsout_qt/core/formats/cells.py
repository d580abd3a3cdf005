"""From typed text to the cells of each board, past its labels, margins and uneven spaces."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from math import isqrt

from lightsout_qt.core.formats.blocks import Block, counted_boards, split_blocks
from lightsout_qt.core.formats.context import RawBoard, Rows, TextContext, cut_into_rows
from lightsout_qt.core.formats.errors import all_empty, check_length, for_each_board, too_many_cells
from lightsout_qt.core.formats.legend import known_words
from lightsout_qt.core.formats.lines import Line, cells_of, counts_up, delimiter_of, split_cells
from lightsout_qt.core.formats.page import NEAR, Page, Role, is_framed
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.roles import assign_roles
from lightsout_qt.core.formats.source_code import without_syntax
from lightsout_qt.core.formats.symbols import BLANK, DIGITS
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import Form

Table = list[list[str]]

_MARK = re.compile(r"[^\s,;|]")
_GROUP_SEPARATORS = (r"\|", ";", r"\t|\s{2,}", ",", " ")


def find_boards(text: str, context: TextContext, *, folds: bool) -> list[RawBoard]:
    """The boards of a typed text. With `folds`, a single run of cells may be a whole square."""
    check_length(text)
    context = context.branch()
    folds &= context.hints.layout not in (Form.ROW, Form.RING)
    for name in context.hints.appearance.names:
        # A name of two words is one cell.
        text = re.sub(f"(?i){re.escape(name)}", lambda match: match[0].replace(" ", "-"), text)
    page = Page(without_syntax(text, context), context, known_words(context), folds=folds)
    assign_roles(page)

    def read(block: Block) -> list[RawBoard]:
        groups = [block.rows] if page.is_drawing else _ungrouped(block.rows, context)
        return [_BlockReader(block, page).read(lines) for lines in groups]

    return for_each_board(split_blocks(page), read)


def rectangle(rows: Table) -> Table:
    """The same rows, if they are all as long."""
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


class _BlockReader:
    def __init__(self, block: Block, page: Page) -> None:
        self._block, self._page, self._context = block, page, page.context.branch()
        sizes = block.others[Role.SIZE]
        self._size = sizes[-1].numbers if sizes and len(sizes[-1].numbers) == 2 else ()
        self._columns = self._size[1] if self._size else None

    def read(self, lines: list[Line]) -> RawBoard:
        if sum(bool(line.filled) for line in lines) > NEAR:
            raise too_many_cells()
        self._account_for_surroundings()
        board = RawBoard([], self._context, name=self._block.name, first_line=lines[0].number)
        within = lines[0].rows_within() if len(lines) == 1 else []
        board.is_run = len(lines) == 1 and not (within or self._block.column_labels)
        if self._page.is_drawing:
            board.rows, board.indents = self._drawn(within or lines)
        elif within or board.is_run:
            board.rows = self._rectangle([line.fields for line in within or lines])
        else:
            board.rows = self._rectangle(self._without_labels(lines))
            self._point_out_long_lines(board.rows)
        if board.is_run and self._size and self._size[0] * self._size[1] == len(board.rows[0]):
            board.rows, board.is_run = cut_into_rows(board.rows[0], self._size[1]), False
        for line in self._block.others[Role.SIZE]:
            self._check_size(line, board)
        return board

    def _account_for_surroundings(self) -> None:
        rows, others, context = self._block.rows, self._block.others, self._context
        context.skip_text([line.number for line in others[Role.TEXT]])
        if others[Role.BORDER]:
            context.account(Message("Borders were skipped."))
        if others[Role.MARGIN]:
            context.account(Message("Empty cells around the board were skipped."))
        borders = {line.number for line in others[Role.BORDER]}
        gaps = (range(above.number + 1, below.number) for above, below in pairwise(rows))
        if not all(map(borders.issuperset, gaps)) and not self._page.is_drawing:
            context.account(Message("Rows with gaps between them were joined."))
        if others[Role.COLUMN_LABELS] or any(line.caption for line in rows):
            context.account(Message("The labels of rows or columns were skipped."))

    def _drawn(self, lines: list[Line]) -> tuple[Table, list[float]]:
        """Rows of any length, with their indents."""
        places = [[cell.start() for cell in _MARK.finditer(li.text.expandtabs(4))] for li in lines]
        if any(len(cell) > 1 for line in lines for cell in line.cells):
            return [line.cells for line in lines], []  # Words do not stand in even columns.
        steps = {after - before for row in places for before, after in pairwise(row)}
        pitch = min(steps, default=2)
        if self._context.hints.layout is Form.HEX:
            if any(step >= 2 * pitch > 2 for step in steps):
                raise InputError("The rows have gaps. Write _ for each missing cell.")
            pitch = max(pitch, 2)
        return [line.cells for line in lines], [row[0] / pitch for row in places if row]

    def _without_labels(self, lines: list[Line]) -> Table:
        top, filled = self._block.column_labels, [line for line in lines if line.filled]
        if top:
            self._columns = len(top.filled) if len(top.fields) > 1 else len(top.cells)
        worded, columns = any(line.labelled for line in lines), len(top.filled) if top else None
        labelled = not worded and self._page.has_row_labels(filled, columns)
        if labelled:
            self._context.account(Message("The labels of rows or columns were skipped."))
            rows = [line.after_label for line in filled]
        else:
            _refuse_skipped_numbers(lines)
            _check_alignment(filled, self._context)
            rows = [line.fields for line in lines]
        if top is None:
            return self._under_title(rows) if not labelled and self._page.marks_only(rows) else rows
        labels = top.fields[-len(rows[0]) :] if labelled or worded else top.fields
        if any(len(row) != len(labels) for row in rows):
            return rows
        # An empty column without a label is no part of the board.
        kept = [
            column for column, label in enumerate(labels) if label or any(r[column] for r in rows)
        ]
        return [[row[column] for column in kept] for row in rows]

    def _under_title(self, rows: Table) -> Table:
        """A title that is set in from the edge may show where the board begins."""
        first = self._block.rows[0].number
        titles = [line for line in self._block.others[Role.TEXT] if line.number < first]
        title = re.split("[,;\t]", titles[-1].typed) if titles else []
        margin = min(len(list(takewhile(BLANK.__eq__, row))) for row in [title, *rows])
        question = Message("The first column is empty. Is it lights that are off, or only a gap?")
        return [row[margin:] for row in rows] if margin and self._is_margin(question) else rows

    def _rectangle(self, fields: Table) -> Table:
        if not any(map(any, fields)):
            raise all_empty()
        rows = [split_cells(row, self._page.words) for row in fields]
        pairs = list(zip(fields, rows, strict=True))
        tabular = [len(row) for row, cells in pairs if len(row) == len(cells) > 1]
        if 2 * len(tabular) > len(rows):
            # In a table, a field such as `NaN` stays one cell, so that the error can point to it.
            rows = [row if len(row) == tabular[0] != len(cells) else cells for row, cells in pairs]
        if not self._page.marks_only(fields) or self._delimiter_ends_rows(rows):
            rows = self._without_margins(rows)
        return rectangle(rows)

    def _delimiter_ends_rows(self, rows: Table) -> bool:
        """Whether the empty cells are just what a delimiter after each row's last cell leaves."""
        if any(BLANK in row[:-1] for row in rows):
            return False
        if len(set(map(len, rows))) > 1:
            return True
        if self._columns is not None or is_framed(self._block.rows):
            return self._columns == len(rows[0]) - 1 and not is_framed(self._block.rows)
        if len(rows) == len(rows[0]) or any(row[-1] for row in rows):
            return False
        return self._is_margin(
            Message("The last column is empty. Is it lights that are off, or only a gap?")
        )

    def _is_margin(self, question: Message) -> bool:
        cells, gap = Message("Lights that are off"), Message("Only a gap")
        answer = self._context.ask(question, {Answer.COLUMN: cells, Answer.MARGIN: gap})
        return answer is Answer.MARGIN

    def _without_margins(self, rows: Table) -> Table:
        """Where off has a symbol of its own, empty outer columns are not part of the board."""
        columns = [[index for index, cell in enumerate(row) if cell] for row in rows]
        left = min(own[0] for own in columns if own)
        ends = [own[-1] + 1 if own else left for own in columns]
        trimmed = [row[left : max(ends)] for row in rows]
        if len(set(map(len, trimmed))) > 1:
            trimmed = [row[left:end] for row, end in zip(rows, ends, strict=True)]
        if trimmed != rows:
            self._context.account(Message("Empty cells around the board were skipped."))
        return trimmed

    def _point_out_long_lines(self, rows: Rows) -> None:
        width = len(rows[0])
        if self._page.folds and width > max(8, 2 * len(rows)) and isqrt(width) ** 2 == width:
            self._context.account(
                Message(
                    "Each line was read as a row. If each is a board, put / after each of its rows."
                )
            )

    def _check_size(self, line: Line, board: RawBoard) -> None:
        """A count or a size must fit the board below it."""
        height, width = len(board.rows), len(board.rows[0])
        if board.is_run and self._page.folds and isqrt(width) ** 2 == width:
            height = width = isqrt(width)
        if line.numbers == (1,):
            self._context.account(counted_boards(line))
        elif line.numbers in ((height,), (height, width), (width, height)):
            self._context.account(Message("Line {line} was read as the size.", line=line.number))
        elif line.numbers == (self._block.number,):
            self._context.skip_text([line.number])
        else:
            raise InputError(
                "Line {line} says “{text}”, but what follows is one board of {rows}×{columns}.",
                line=line.number,
                text=line.text.strip(),
                rows=height,
                columns=width,
            )


def _ungrouped(lines: list[Line], context: TextContext) -> list[list[Line]]:
    """Cells that come in the same groups on every line may be more than one board."""
    for separator in _GROUP_SEPARATORS if len(lines) > 1 else ():
        groups = [[g for g in re.split(separator, line.text) if g.strip()] for line in lines]
        if not _are_even_groups(groups, lines[0]):
            continue
        options = {
            Answer.ONE: Message("One board"),
            Answer.SEVERAL: Message("A board on each line"),
            Answer.SIDE_BY_SIDE: Message("Boards side by side"),
        }
        answer = context.ask(Message("The cells come in groups. Is this one board?"), options)
        if answer is Answer.ONE:
            break
        table = [list(map(line.part, row)) for line, row in zip(lines, groups, strict=True)]
        return table if answer is Answer.SEVERAL else list(map(list, zip(*table, strict=True)))
    return [lines]


def _are_even_groups(groups: list[list[str]], first: Line) -> bool:
    if not 1 < len(groups[0]) < len(first.cells):
        return False
    if counts_up([row[0].strip() for row in groups if row]):
        return False
    widths, *others = {tuple(len(cells_of(group, first.words)) for group in row) for row in groups}
    return not others and min(widths) > 1 and sum(widths) == len(first.cells)


def _refuse_skipped_numbers(lines: list[Line]) -> None:
    for above, below in pairwise(lines):
        numbers = above.label_number, below.label_number
        if numbers[0] is not None and numbers[1] is not None and abs(numbers[0] - numbers[1]) != 1:
            raise InputError(
                "“{second}” follows “{first}”, so a row is missing or out of place.",
                first=above.caption,
                second=below.caption,
            )


def _check_alignment(lines: list[Line], context: TextContext) -> None:
    """Closing up the spaces must not turn a drawing of something else into a rectangle."""
    if any(BLANK in line.fields or delimiter_of(line.text.strip()) for line in lines):
        return
    symbols = {cell for line in lines for cell in line.cells}
    drawings = {line.text.rstrip() for line in lines}
    one_mark = len(symbols) == 1 and symbols.isdisjoint(DIGITS)
    if one_mark and len(drawings) > 1 and any(" " in drawing for drawing in drawings):
        raise InputError("Spaces cannot stand for lights. Write a dot for each light that is off.")
    outlines = [re.sub(r"\S", "x", line.text.rstrip()) for line in lines]
    if any(
        li.caption or len(li.cells) != o.count("x") for li, o in zip(lines, outlines, strict=True)
    ):
        return
    if all(map(max(outlines, key=len, default="").startswith, outlines)):
        return
    # A doubled space is a slip, and a pasted first line often loses its indent.
    spacings = {o.strip().replace("  ", " ") for o in outlines if " " in o.strip()}
    indents = {outline.index("x") for outline in outlines[1:]}
    if len(spacings) > 1 or (spacings and len(indents) > 1):
        raise InputError(
            "The rows do not line up. Write _ for each missing cell. For a ring, write “layout: "
            "ring” and then “lamps:” with the lamps in order. For hexagons, write “layout: hex”."
        )
    context.account(Message("Uneven spaces were ignored."))
