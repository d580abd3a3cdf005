"""From the rows of one block to its cells, past their labels, margins and groups."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from lightsout_qt.core.formats.context import Context, Drawing, Table
from lightsout_qt.core.formats.errors import all_empty, too_many_cells
from lightsout_qt.core.formats.labels import counts, without_labels
from lightsout_qt.core.formats.lines import DELIMITERS, Line
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.symbols import BLANK, is_dark
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import MAX_SIDE, Form

_UNEVEN = (Form.HEX, Form.CUBE)


@dataclass
class Block:
    """Rows that follow each other, and what stands above them."""

    rows: list[Line] = field(default_factory=list)
    above: list[Line] = field(default_factory=list)
    """The text and sizes since the block before."""
    text_follows: bool = False


def drawings_of(block: Block, context: Context) -> list[Drawing]:
    """The board of a block, or its boards if they stand side by side."""
    lines = block.rows
    if len(lines) == 1:
        return [_one_line(lines[0], context)]
    if context.hints.layout in _UNEVEN:
        return [_uneven_drawing(lines, context)]
    if all(line.text.strip().startswith("|") for line in lines):
        for line in lines:
            line.groups = line.groups[1:-1] if line.text.strip().endswith("|") else line.groups[1:]
    groups, columns = _without_labels(block, context)
    drawings = []
    for rows in _ungrouped([_filled(row) for row in groups], context):
        if not _has_only_lit_marked(rows):
            rows = _without_margins(rows, context)
        elif columns:
            rows = [row if any(row[columns:]) else row[:columns] for row in rows]
        _check_width(rows)
        if columns not in (None, len(rows[0])):
            context.doubt(next(line.quoted for line in lines if line.marks))
        drawings.append(Drawing(rows, context.branch()))
    return drawings


def _without_labels(block: Block, context: Context) -> tuple[list[Table], int | None]:
    """The groups of each row, past any labels and gaps, and the number of column labels."""
    lines = block.rows
    filled = [index for index, line in enumerate(lines) if not line.is_empty_row]
    if not filled:
        raise all_empty()
    before = lines[: filled[0]]
    inner = lines[filled[0] : filled[-1] + 1]
    after = lines[filled[-1] + 1 :]
    if after and len(inner) == 1 and counts(inner[0].marks):
        raise all_empty()  # There are only the labels of columns.
    groups, columns = without_labels(inner, context)
    has_row_labels = bool(inner[-1].label) or len(groups[-1]) != len(inner[-1].groups)
    if has_row_labels or columns:
        context.note(Message("The labels of rows or columns were skipped."))
    else:
        _check_alignment(lines)
    if has_row_labels:
        return groups, columns
    if _has_only_lit_marked([group for row in groups for group in row]):
        before = [] if columns else _rows_of_lights(before, bool(block.above), context)
        after = _rows_of_lights(after, block.text_follows, context)
    rows = [*(line.groups for line in before), *groups, *(line.groups for line in after)]
    if not columns and not lines[0].text.strip().startswith("|"):
        rows = _without_row_ends(rows, context)
    return rows, columns


def _one_line(line: Line, context: Context) -> Drawing:
    """Groups of cells are rows, and single cells are a run."""
    groups = _filled(line.groups)
    if "/" in line.text:
        rows = line.groups if line.groups[-1] != [BLANK] else line.groups[:-1]
    elif len(groups) > 1 and any(len(group) > 1 for group in groups):
        rows = groups
    else:
        rows = [[cell for group in groups for cell in group]]
    if not _has_only_lit_marked(rows):
        rows = _without_margins(rows, context)
    if context.hints.layout not in _UNEVEN:
        _check_width(rows)
    return Drawing(rows, context, is_run=len(rows) == 1 and "/" not in line.text)


def _uneven_drawing(lines: list[Line], context: Context) -> Drawing:
    """Hexagons or a cube: rows of any length, with their indents."""
    lines = [line for line in lines if line.marks]
    if not lines:
        raise all_empty()
    drawing = Drawing([line.marks for line in lines], context)
    if any(len(symbol) > 1 for symbol in drawing.symbols):
        return drawing  # Words do not stand in even columns.
    texts = [line.text.expandtabs(4) for line in lines]
    places = [[cell.start() for cell in re.finditer(r"[^\s,;|/]", text)] for text in texts]
    steps = {after - before for row in places for before, after in pairwise(row)}
    pitch = min(steps, default=2)
    if context.hints.layout is Form.HEX:
        pitch = max(pitch, 2)
        if any(step >= 2 * pitch for step in steps):
            raise InputError("The rows have blank spaces in them. Write _ for each gap.")
    drawing.indents = [row[0] / pitch for row in places]
    return drawing


def _filled(groups: Table) -> Table:
    """Beside cells that run together, an empty field is only an indent or a row's end."""
    if any(len(group) > 1 for group in groups):
        return [group for group in groups if group != [BLANK]]
    return groups


def _ungrouped(rows: list[Table], context: Context) -> list[Table]:
    """Cells that come in the same groups on every line may be more than one board."""
    joined = [[cell for group in row for cell in group] for row in rows]
    widths = {tuple(map(len, row)) for row in rows}
    if len(widths) > 1 or len(rows[0]) in (0, 1, len(joined[0])):
        return [joined]
    options = {
        Answer.ONE: Message("One board"),
        Answer.SEVERAL: Message("A board on each line"),
        Answer.SIDE_BY_SIDE: Message("Boards side by side"),
    }
    answer = context.ask(Message("The lights come in groups. Is this one board?"), options)
    if answer is Answer.SIDE_BY_SIDE:
        return [list(board) for board in zip(*rows, strict=True)]
    return rows if answer is Answer.SEVERAL else [joined]


def _has_only_lit_marked(rows: Table) -> bool:
    symbols = {cell.lower() for row in rows for cell in row if cell}
    if not symbols:
        raise all_empty()
    return len(symbols) == 1 and not is_dark(symbols.pop())


def _without_margins(rows: Table, context: Context) -> Table:
    """Where off has a symbol of its own, empty outer rows and columns are no part of the board."""
    filled = [index for index, row in enumerate(rows) if any(row)]
    columns = [index for row in rows for index, cell in enumerate(row) if cell]
    inside = slice(min(columns), max(columns) + 1)
    trimmed = [row[inside] for row in rows[filled[0] : filled[-1] + 1]]
    if trimmed != rows:
        context.note(Message("Blanks around the board were skipped."))
    return trimmed


def _rows_of_lights(empty: list[Line], beside_text: bool, context: Context) -> list[Line]:
    """Which empty rows at the edge are lights. Beside text, they may only part it from them."""
    if not empty or not beside_text or empty[0].text.strip(" ").startswith(("|", "[", "(")):
        return empty
    options = {Answer.CELLS: Message("Lights that are off"), Answer.GAP: Message("Only spacing")}
    if len(empty) > 1:
        options[Answer.GAPS] = Message("All the empty rows are only spacing")
    question = Message(
        "Line {line} is an empty row. Is it lights that are off, or only spacing?",
        line=empty[0].number,
    )
    kept = {Answer.CELLS: empty, Answer.GAP: empty[1:], Answer.GAPS: []}
    return kept[context.ask(question, options)]


def _without_row_ends(rows: list[Table], context: Context) -> list[Table]:
    """In `x,x,` on every line, the last delimiter may only end the row."""
    if any(row[-1] != [BLANK] or [BLANK] in row[:-1] for row in rows):
        return rows
    marks = [group for row in rows for group in row]
    if len(rows) == len(rows[0]) or max(map(len, marks)) > 1 or not _has_only_lit_marked(marks):
        return rows
    question = Message("The last column is empty. Is it lights that are off, or only spacing?")
    options = {
        Answer.COLUMN: Message("Lights that are off"),
        Answer.MARGIN: Message("Only spacing"),
    }
    if context.ask(question, options) is Answer.MARGIN:
        return [row[:-1] for row in rows]
    return rows


def _check_width(rows: Table) -> None:
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                "Row {row} is {length} wide, but the other rows are {width} wide.",
                row=number,
                length=len(row),
                width=width,
            )
    if len(rows) * width > MAX_SIDE**2:
        raise too_many_cells()


def _check_alignment(lines: list[Line]) -> None:
    """Closing up the spaces must not turn a drawing of something else into a rectangle."""
    outlines = [re.sub(r"\S", "x", line.text.rstrip()) for line in lines]
    for line, outline in zip(lines, outlines, strict=True):
        if len(line.cells) != outline.count("x") or not set(DELIMITERS).isdisjoint(line.text):
            return
    if all(map(max(outlines, key=len).startswith, outlines)):
        return
    if len({cell for line in lines for cell in line.cells}) == 1:
        raise InputError("Spaces cannot stand for lights. Write a dot for each light that is off.")
    # A doubled space is a slip, and a pasted first line often loses its indent.
    spacings = {outline.strip().replace("  ", " ") for outline in outlines}
    indents = {outline.index("x") for outline in outlines[1:]}
    if len(spacings) > 1 or len(indents) > 1:
        raise InputError(
            "The rows do not line up. Write _ for each gap. For a circle, write “layout: ring” "
            "and then “lamps:” with the lights in order. For hexagons, write “layout: hex”."
        )
