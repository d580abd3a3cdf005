"""From the lines of one board to a rectangle of cells, past its labels and margins."""

import re
from itertools import takewhile

from lightsout_qt.core.formats.errors import no_board, too_many_cells
from lightsout_qt.core.formats.grid.blocks import Block, is_square_run
from lightsout_qt.core.formats.grid.cells import cells_of
from lightsout_qt.core.formats.grid.drawings import check_alignment
from lightsout_qt.core.formats.grid.headers import check_header
from lightsout_qt.core.formats.grid.labels import counts_up, has_row_labels
from lightsout_qt.core.formats.grid.lines import Line, Role
from lightsout_qt.core.formats.grid.rectangle import fold, rectangle, split_rows, without_margins
from lightsout_qt.core.formats.grid.sheet import Sheet
from lightsout_qt.core.formats.reading import Answer
from lightsout_qt.core.formats.sketch import Ledger, Sketch
from lightsout_qt.core.formats.symbols import BLANK, DIGITS
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE

_GROUP_SEPARATORS = (r"\|", ";", r"\t|\s{2,}", ",", " ")


def sketch_block(block: Block, sheet: Sheet) -> list[Sketch]:
    """Its board, or its boards if they stand side by side."""
    ledger = sheet.ledger.branch()
    _account_for_surroundings(block, ledger)
    sketches = []
    for lines in _ungrouped(block.rows, ledger):
        own = ledger.branch()
        rows = _cells(lines, block, sheet, own)
        for header in block.headers:
            check_header(header, rows, block.number, own)
        sketches.append(Sketch(rows, own))
        sketches[-1].name, sketches[-1].first_line = _name(block), block.rows[0].number
    return sketches


def _account_for_surroundings(block: Block, ledger: Ledger) -> None:
    ledger.skip_text([line.number for line in block.around if line.role is Role.TEXT])
    roles = {line.role for line in block.around}
    if Role.BORDER in roles:
        ledger.account(Message("Borders were skipped."))
    if Role.MARGIN in roles:
        ledger.account(Message("Empty cells around the board were skipped."))
    if not roles & {Role.BORDER, Role.MARGIN} and block.rows[-1].number - block.rows[
        0
    ].number >= len(block.rows):
        ledger.account(Message("Rows with gaps between them were joined."))
    if any(line.caption for line in block.rows):
        ledger.account(Message("The words before the cells were skipped."))


def _name(block: Block) -> str:
    if len(block.rows) == 1 and block.rows[0].caption:
        return block.rows[0].caption
    top = block.rows[0].number
    titles = [line for line in block.around if line.role is Role.TEXT and line.number < top]
    names = [
        line
        for line in titles
        if len(line.filled) < len(block.rows[0].fields)
        or len(line.fields) == len(line.typed.split())
    ]
    return names[-1].typed.strip(' \t,;:#*"')[:80] if names else ""


def _ungrouped(lines: list[Line], ledger: Ledger) -> list[list[Line]]:
    """Cells that come in the same groups on every line may be more than one board."""
    for separator in _GROUP_SEPARATORS if len(lines) > 1 else ():
        groups = [[g for g in re.split(separator, line.text) if g.strip()] for line in lines]
        if len(groups[0]) < 2:
            continue
        lengths = {tuple(len(cells_of(group)) for group in row) for row in groups}
        widths = next(iter(lengths))
        if len(lengths) > 1 or min(widths) < 2 or sum(widths) != len(lines[0].cells):
            continue
        if counts_up([row[0].strip() for row in groups]):
            break
        options = {
            Answer.ONE: Message("One board"),
            Answer.SEVERAL: Message("A board on each line"),
            Answer.SIDE_BY_SIDE: Message("Boards side by side"),
        }
        answer = ledger.decide(Message("The cells come in groups. Is this one board?"), options)
        table = [
            [Line(line.number, g) for g in row] for line, row in zip(lines, groups, strict=True)
        ]
        if answer is not Answer.ONE:
            return table if answer is Answer.SEVERAL else list(map(list, zip(*table, strict=True)))
        break
    return [lines]


def _cells(lines: list[Line], block: Block, sheet: Sheet, ledger: Ledger) -> list[list[str]]:
    size = block.headers[-1].numbers if block.headers else ()
    if len(lines) == 1 and (pieces := _rows_of_single_line(lines[0])):
        return _rectangle([piece.fields for piece in pieces], sheet, ledger, size)
    if len(lines) == 1:
        return fold(
            _rectangle([lines[0].fields], sheet, ledger, size)[0], size, ledger, sheet.folds
        )
    if len(lines) > MAX_SIDE + 2 and all(line.filled for line in lines):
        raise too_many_cells()
    rows = _rectangle(_without_labels(lines, block, sheet, ledger), sheet, ledger, size)
    if is_square_run(lines[0]) and 2 * len(rows) < len(rows[0]) and len(lines[0].filled) == 1:
        ledger.account(
            Message(
                "Each line was read as a row. If each is a board, put / after each of its rows."
            )
        )
    return rows


def _rows_of_single_line(line: Line) -> list[Line]:
    """The rows of a board on one line. None if it is a run of cells with no row ends."""
    if "/" in line.text or not re.search(r"[\[(]", line.text):
        for separator in ("/", "\\", ";", "|", ",", None):
            pieces = [
                p
                for p in line.text.split(separator)
                if cells_of(p) or (separator == "/" and "," in p)
            ]
            several = len(pieces) > 1 and max(len(cells_of(piece)) for piece in pieces) > 1
            decimal = len(line.cells) == len(pieces)
            if (several and not decimal) or (separator == "/" and separator in line.text):
                if len(pieces) > MAX_SIDE:
                    raise too_many_cells()
                return [Line(line.number, piece) for piece in pieces]
    return []


def _without_labels(
    lines: list[Line], block: Block, sheet: Sheet, ledger: Ledger
) -> list[list[str]]:
    filled = [line for line in lines if line.filled]
    if not filled:
        raise no_board()
    top, columns, count = filled[0], None, len(lines)
    over_labelled_rows = (
        counts_up(top.filled)
        and has_row_labels(filled[1:], len(top.filled), sheet.digits)
        and len(top.filled) < max(len(filled[1].cells), len(filled[1].fields))
        and (
            top.fields[0] == BLANK
            or len(top.fields) < len(filled[1].fields)
            or len(top.fields) == 1
        )
    )
    if len(lines) > 1 and (sheet.is_column_labels(top) or over_labelled_rows):
        columns = len(top.filled)
        lines, filled = lines[lines.index(top) + 1 :], filled[1:]
    if len(filled) > 1 and sheet.is_column_labels(filled[-1]):
        lines, filled = lines[: lines.index(filled[-1])], filled[:-1]
    labelled = has_row_labels(filled, columns, sheet.digits)
    if labelled or len(lines) < count:
        ledger.account(Message("The labels of rows or columns were skipped."))
    if labelled:
        return [row.fields[row.fields.index(row.filled[0]) + 1 :] for row in filled]
    _refuse_spaces_as_lights(filled)
    check_alignment(filled, ledger)
    if columns is None:
        lines = _without_gaps(lines, block, ledger)
    rows = [line.fields for line in lines]
    if columns and not top.caption and all(len(row) == len(top.fields) for row in rows):
        outside = [
            field for row in rows for field, label in zip(row, top.fields, strict=True) if not label
        ]
        if not any(outside):
            return [
                [field for field, label in zip(row, top.fields, strict=True) if label]
                for row in rows
            ]
    return rows


def _without_gaps(lines: list[Line], block: Block, ledger: Ledger) -> list[Line]:
    """An empty row beside a title or a remark is either dark lights or only a gap."""
    texts = {line.number: line for line in block.around if line.role is Role.TEXT}
    for step in (1, -1):
        ordered = lines[::step]
        empty = list(takewhile(lambda line: not line.filled and not line.caption, ordered))
        text = texts.get(ordered[0].number - step)
        sized = any(header.numbers[0] == len(lines) for header in block.headers)
        if (
            not empty
            or not text
            or sized
            or (
                step == 1
                and len(text.fields) > 1
                and all(text.fields)
                and text.typed.count(" ") < len(text.fields) - 1
            )
        ):
            continue
        options = {Answer.CELLS: Message("Lights that are off"), Answer.GAP: Message("Only a gap")}
        if len(empty) > 1:
            options[Answer.GAPS] = Message("A gap, like the empty rows next to it")
        question = Message(
            "Line {line} is an empty row. Is it a row of lights that are off, or only a gap?",
            line=empty[0].number,
        )
        dropped = {Answer.GAP: 1, Answer.GAPS: len(empty)}.get(ledger.decide(question, options), 0)
        lines = ordered[dropped:][::step]
    return lines


def _refuse_spaces_as_lights(lines: list[Line]) -> None:
    symbols = {cell for line in lines for cell in line.cells}
    if len(symbols) > 1 or symbols <= set(DIGITS) or any(BLANK in line.fields for line in lines):
        return
    drawings = {line.text.rstrip() for line in lines}
    if len(drawings) > 1 and any(" " in drawing for drawing in drawings):
        raise InputError("Spaces cannot stand for lights. Write a dot for each light that is off.")


def _rectangle(
    fields: list[list[str]], sheet: Sheet, ledger: Ledger, size: tuple[int, ...]
) -> list[list[str]]:
    if not any(map(any, fields)):
        raise no_board()
    rows = split_rows(fields)
    if not sheet.marks_only(fields) or _only_ends_rows(rows, ledger, size):
        rows = without_margins(rows, ledger)
    return rectangle(rows)


def _only_ends_rows(rows: list[list[str]], ledger: Ledger, size: tuple[int, ...]) -> bool:
    """Whether the empty cells are just what a delimiter after the last cell of each row leaves."""
    if any(BLANK in row[:-1] for row in rows):
        return False
    if len(set(map(len, rows))) > 1:
        return True
    if size:
        return size[-1] == len(rows[0]) - 1
    if len(rows) == len(rows[0]) or any(row[-1] for row in rows):
        return False
    question = Message("The last column is empty. Is it lights that are off, or only a gap?")
    options = {Answer.CELLS: Message("Lights that are off"), Answer.GAP: Message("Only a gap")}
    return ledger.decide(question, options) is Answer.GAP
