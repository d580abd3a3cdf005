"""One role for each line. The rules take turns to claim lines, and those left over are the rows."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, takewhile
from math import isqrt

from lightsout_qt.core.formats.errors import all_empty, no_board
from lightsout_qt.core.formats.lines import SIZE_LINE, Line, delimiter_of, split_cells, split_fields
from lightsout_qt.core.formats.page import NEAR, Page, Role, continues_labels, is_framed, width_of
from lightsout_qt.core.formats.remarks import COUNTING_WORDS
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.symbols import BEARINGS, BLANK, DIGITS, is_known
from lightsout_qt.core.messages import InputError, Message

_Claims = Iterator[tuple[Line, Role]]

_BOX_DRAWING = re.compile(r"[\s|]*+[─-╿][\s|─-╿]*")
_UNDERLINE = re.compile(r"([-=~*#_])(?:\1{2,}|(?: \1){2,})")
_NUMBERING = re.compile(r"[\s\"]*+(?:(#)\s?\d+|\d+[.):]|\(\d+\))[\s,;\"]*")
_COUNT = re.compile(r"\d{1,8}[\s,;\"]*")
_NAMES_THE_BOARD = re.compile(
    r"\b(?:board|grid|rows?|lights|state|start|input|matrix|cells|tabuleiro|поле)\b", re.I
)
_BEFORE_A_NUMBER = re.compile(rf"\b(?:{COUNTING_WORDS})\b\D*$", re.IGNORECASE)


def assign_roles(page: Page) -> None:
    """Settle the role of every line. Each rule sees only the lines that earlier ones have left."""
    rules = [_column_labels, _text, _captions, _borders, _remarks, _underlines]
    rules += [_empty_rows, _sizes, _gaps_beside_text]
    if page.is_drawing:
        rules = [_text, _not_drawn]
    elif page.is_all_states:
        rules = [_text, _empty_rows]
    for rule in rules:
        for line, role in list(rule(page)):
            page.claim(line, role)
    if not any(line.filled for line in page.rows):
        raise no_board()


def _column_labels(page: Page) -> _Claims:
    lines, found = page.lines, False
    for index, line in enumerate(lines):
        if line.caption or not line.counts_off_columns:
            continue
        above, below = (page.line_at.get(line.number + step) for step in (-1, 1))
        # Amid the rows of a board without labels, it is more likely a faulty row.
        if not found and line.fields[0] and above and below and _are_rows(above, below):
            continue
        if _labels_columns(line, above, lines[index + 1 : index + 4], page):
            found = True
            yield line, Role.COLUMN_LABELS


def _are_rows(above: Line, below: Line) -> bool:
    is_title = above.is_prose or above.is_captioned or _NUMBERING.fullmatch(above.typed)
    is_row = above.filled and not (is_title or above.is_rule or _is_surely_size(above))
    return bool(is_row) and above.is_as_wide_as(below)


def _labels_columns(line: Line, above: Line | None, near: list[Line], page: Page) -> bool:
    """Whether a line counts off the columns in a way that no row of lights could."""
    rows = [other for other in [line, *near] if not other.is_prose]
    lettered = all(cell.lower() in page.words for row in rows for cell in row.cells)
    if not (lettered or page.digits.issuperset(line.cells)):
        return True
    in_line = above and (len(above.cells), above.indent) == (len(line.cells), line.indent)
    if in_line and line.fields[0]:
        return False
    below = [other for other in near if other.labelled or (other.filled and not other.is_rule)]
    columns = len(line.filled)
    if below and below[0].labelled:
        return columns == max(len(below[0].fields), len(below[0].cells))
    # Above a column of labels, it leaves the corner empty.
    labelled = page.has_row_labels(below[:2], columns)
    return labelled and columns == len(split_cells(below[0].fields[1:]))


def _text(page: Page) -> _Claims:
    for line in page.rows:
        numbering = _NUMBERING.fullmatch(line.typed)
        if _BOX_DRAWING.fullmatch(line.text):
            yield line, Role.BORDER
        elif page.context.hints.hole != "#" if numbering and numbering[1] else line.is_prose:
            yield line, Role.TEXT


def _not_drawn(page: Page) -> _Claims:
    """Around hexagons or a cube, any line of cells is a row."""
    for line in page.rows:
        if not line.filled or (line.is_captioned and _BEFORE_A_NUMBER.search(line.caption)):
            yield line, Role.TEXT if line.caption else Role.MARGIN


def _captions(page: Page) -> _Claims:
    """What follows a caption, as in `Level: 101` or `Board: 101`, may or may not be a row."""
    rows = page.rows
    bare = [line for line in rows if not line.is_captioned]
    # Without bare rows, the captions hold the boards. A size may still come first.
    has_bare = len(bare) > 1 or any(li.filled and not (li.numbers and li is rows[0]) for li in bare)
    for index, line in enumerate(rows):
        if not line.is_captioned:
            continue
        is_count = _BEFORE_A_NUMBER.search(line.caption) and _COUNT.fullmatch(line.text)
        if line.is_whole_board or not (has_bare or (is_count and len(rows) > 1)):
            is_row = bool(line.filled)
        else:
            is_row = _leads(line, _rows_after(line, rows[index + 1 : index + NEAR]), page)
        if not is_row:
            yield line, Role.TEXT


def _rows_after(line: Line, below: list[Line]) -> list[Line]:
    """The rows without captions that go on from a line at an even spacing."""
    step = below[1].number - below[0].number if len(below) > 1 else 1
    pairs = takewhile(
        lambda pair: pair[1].number - pair[0].number == step and not pair[1].caption,
        pairwise([line, *below]),
    )
    return [row for _, row in pairs]


def _leads(line: Line, rows: list[Line], page: Page) -> bool:
    """Whether what follows the caption is the first of the rows."""
    if not rows or not line.filled or page.between(line, rows[0], Role.COLUMN_LABELS):
        return False
    names_rows = bool(_NAMES_THE_BOARD.search(line.caption)) or line.caption[-1].isdecimal()
    symbols = {cell for row in rows for cell in row.cells}
    if not all(cell in symbols or is_known(cell) for cell in line.cells):
        return False
    if not line.is_as_wide_as(rows[0]):
        # A row with a cell too few or too many is kept, for the error to point at.
        return names_rows and len(line.cells) > 2 >= 2 * abs(len(line.cells) - len(rows[0].cells))
    value = "".join(line.cells)
    if not value.isdecimal() or line.indent == rows[0].indent:
        return True  # It is no number, or the other rows are indented to stand under it.
    if (len(line.filled) == 1) != (len(rows[0].fields) == 1) or not symbols & page.digits:
        return False
    if _BEFORE_A_NUMBER.search(line.caption):
        return len(rows) + 1 == len(value) and page.is_row_not_title(line)
    is_likely = names_rows or len(line.filled) > 1 or value.startswith("0")
    if len(rows) == len(value):  # The board is a square without it.
        return is_likely and page.is_row_not_title(line)
    return is_likely or page.is_row_not_title(line)


def _borders(page: Page) -> _Claims:
    """Dashes can be lights too, so a line of them stays if it fits among the other rows."""
    ruled = {line for line in page.rows if line.is_rule and not _is_among_dashes(line, page)}
    others = [line for line in page.rows if line not in ruled and not _is_surely_size(line)]
    if not ruled or not any(line.filled or "|" in line.text for line in others):
        return
    symbols_at: dict[int, set[str]] = defaultdict(set)
    for line in others:
        symbols_at[len(line.cells)].update(line.cells)
    symbols = set().union(*symbols_at.values())
    barred = any("|" in line.text and not line.rows_within() for line in others)
    for line in ruled:
        marks, beside = set(line.cells), symbols_at.get(len(line.cells), symbols)
        is_third_symbol = len(beside | marks) > 2 and not beside >= marks
        is_other_width = len(line.cells) not in symbols_at and (barred or not symbols & marks)
        if is_third_symbol or is_other_width or _ends_heading(line, page):
            yield line, Role.BORDER


def _ends_heading(rule: Line, page: Page) -> bool:
    """Whether it is the second line of a Markdown table. The first may be empty."""
    above = page.line_at.get(rule.number - 1)
    if not above or "|" not in above.text or "|" not in rule.text:
        return False
    return BLANK in above.fields or page.role(above) is not Role.ROW


def _is_among_dashes(line: Line, page: Page) -> bool:
    """A border is not drawn twice, so equal lines of dashes are rows that are off."""
    beside = (page.line_at.get(line.number + step) for step in (-1, 1))
    return set(line.text) <= set("- ") and any(o and o.text == line.text for o in beside)


def _is_surely_size(line: Line) -> bool:
    return bool(line.numbers) and (
        len(line.cells) == 1 == len(line.fields)
        or max(line.cells) > "1"
        or len(line.cells) > len(line.filled) == 2
    )


def _remarks(page: Page) -> _Claims:
    """Lines with few letters, such as `Go` or `2)`, that are still no part of any board."""
    rows = [line for line in page.rows if line.filled]
    paired = {line for pair in pairwise(rows) if pair[0].is_as_wide_as(pair[1]) for line in pair}
    symbols = {cell.lower() for line in paired for cell in line.cells}
    left = []
    for index, line in enumerate(rows):
        near = rows[max(0, index - 1) : index] + rows[index + 1 : index + 2]
        numbering = _NUMBERING.fullmatch(line.text) and not symbols >= set(line.cells)
        apart = symbols and not (line in paired or line.caption or _is_surely_size(line))
        if apart and (numbering or _is_remark(line, near, symbols, page)):
            yield line, Role.TEXT
        else:
            left.append(line)
    for end in (0, -1):
        while len(left) > 1 and not left[end].caption:
            others = left[1:NEAR] if end == 0 else left[-NEAR:-1]
            seen = {cell.lower() for other in others for cell in other.cells}
            if not _is_remark(left[end], others, seen, page):
                break
            yield left.pop(end), Role.TEXT


def _is_remark(line: Line, others: list[Line], symbols: set[str], page: Page) -> bool:
    cells = [cell.lower() for cell in line.cells]
    if SIZE_LINE.fullmatch(line.text) or line.numbers or continues_labels(line, others):
        return False
    longest = all(max(len(cells), len(line.fields)) > len(other.cells) for other in others)
    if longest and all(other.numbers for other in others):
        return False
    states = {*DIGITS, *page.words, *(BEARINGS if page.states > 2 else ())}
    patterned = len(set(line.cells)) == 2 < len(cells) or len(line.rows_within()) > 1
    if set(cells) <= states or line.is_whole_board or (patterned and all(map(is_known, cells))):
        return False
    foreign = [cell for cell in cells if cell not in symbols]
    fits = any(
        len(other.cells) == len(cells)
        or len(other.fields) == len(line.fields) > 1 == len(line.filled[0])
        for other in others
    )
    return 2 * len(foreign) > len(cells) and (not fits or min(len(symbols), len(set(foreign))) > 1)


def _underlines(page: Page) -> _Claims:
    """A line of one mark under a title, or over a last remark, where lights have that mark too."""
    runs = page.runs()
    for run, below in pairwise([*runs, []]):
        last = runs[-1][-1]
        for step, line, rest in ((-1, run[0], run[1:] or below), (1, run[-1], run[:-1])):
            mark, beside = "".join(line.cells), line.number + step
            if not rest or not _UNDERLINE.fullmatch(line.typed.strip()):
                continue
            if page.role_at(beside) is not Role.TEXT or (step > 0 and line is not last):
                continue
            as_long = step < 0 and len(page.line_at[beside].typed.strip()) == len(mark)
            if len(mark) != width_of(rest):
                is_border = as_long or (mark[0] == "-" and abs(len(mark) - width_of(rest)) > 1)
            else:
                square_without = len(rest) == len(mark) and mark[0] in "-*"
                unclear = len(rest) + 1 != len(mark) and (as_long or square_without)
                is_border = unclear and not page.is_row_not_title(line)
            if is_border:
                yield line, Role.BORDER


def _empty_rows(page: Page) -> _Claims:
    """They are dark lights where only lit cells are marked, and otherwise a margin."""
    _refuse_damaged_rows(page)
    rows = page.rows
    fields = [line.fields for line in rows if not _is_surely_size(line)]
    if len(fields) > 1 and len(fields[0]) > 1 and not any(map(any, fields)):
        raise all_empty()
    if not page.marks_only(fields) or any(line.labelled for line in rows):
        yield from ((line, Role.MARGIN) for line in rows if not line.filled and not line.caption)
        return
    _restore_trimmed_rows(page)
    for run in page.runs():
        above, below = page.role_at(run[0].number - 1), page.role_at(run[-1].number + 1)
        is_gap = len(run) == 1 or (below is Role.TEXT and above is not Role.TEXT)
        if is_gap and above is not Role.COLUMN_LABELS and not any(line.filled for line in run):
            yield from ((line, Role.MARGIN) for line in run)


def _refuse_damaged_rows(page: Page) -> None:
    """Some text is so like a row that to skip it could lose part of the board."""
    filled = [line for line in page.rows if line.filled]
    body = [line for line in filled if not line.numbers] or filled
    symbols = {cell for line in body for cell in line.cells}
    row = max(body[:NEAR], key=lambda line: len(line.cells), default=None)
    sparse = page.marks_only([line.fields for line in body])
    for line in page.lines:
        if page.role(line) is Role.TEXT and _is_damaged_row(line, row, symbols, sparse=sparse):
            raise InputError("Line {line} has text among its lights.", line=line.number)


def _is_damaged_row(line: Line, row: Line | None, symbols: set[str], *, sparse: bool) -> bool:
    if row is None:
        return bool(delimiter_of(line.text)) and sum(map(is_known, line.filled)) > 1
    if row.labelled and len(row.fields) > 1 and delimiter_of(line.typed):
        last = set(split_fields(line.typed)[-len(row.fields) :]) - {BLANK}
        if last and last <= symbols:
            return True  # It may be a row with an odd label.
    if line.caption and not line.is_prose:
        return False
    pieces, width = line.filled if len(row.fields) > 1 else line.cells, len(row.cells)
    lights = sum(piece in symbols for piece in pieces)
    if sparse:
        return lights > 0 and len(line.fields) >= len(row.fields) and len(pieces) - lights < 2
    runs_on = 2 < width < len(line.cells) and symbols.issuperset(line.cells[:width])
    return runs_on or (lights >= max(2, width - 1) and 2 * lights >= len(pieces))


def _restore_trimmed_rows(page: Page) -> None:
    """Where nothing else shows a dark row, an empty line may be one that lost its delimiters."""
    rows, taken = page.rows, page.line_at.keys()
    width, span = len(rows[0].fields), range(rows[0].number, rows[-1].number + 1)
    empty = [number for number in span if number not in taken]
    if any(not row.filled or len(row.fields) != width for row in rows):
        return
    lone = any(taken.isdisjoint((row.number - 1, row.number + 1)) for row in rows)
    plausible = empty and len(empty) + len(rows) == len(span) and (lone or len(span) == width)
    if plausible and not _rows_that_are_gaps(empty[:1], page):
        commas = "," * (width - 1)
        restored = {number: Line(number, commas, commas) for number in empty}
        page.line_at = dict(sorted((page.line_at | restored).items()))


def _sizes(page: Page) -> _Claims:
    """Counts and sizes, which can look just like rows. They go with the rows after them."""
    runs = page.runs()
    if _ends_with_zero(runs):
        yield runs[-1].pop(), Role.TEXT
    below: list[Line] = []
    boards, sized = 0, False
    for run in filter(None, reversed(runs)):
        if below and _are_sizes(run, below, page, boards):
            yield from ((line, Role.SIZE) for line in run)
            continue
        if below and not sized and _is_numbered_title(run, below, page):
            yield run[0], Role.TEXT
            continue
        boards, below = boards + 1, run
        while len(run) - len(below) < 2 and _is_size(below[0], below[1:], page, boards):
            yield below[0], Role.SIZE
            below = below[1:]
        sized = below is not run


def _ends_with_zero(runs: list[list[Line]]) -> bool:
    """Contests that begin each board with its size end their input with a size of 0."""
    rows = [row for run in runs[-2:] for row in run]
    if len(rows) < 3 or rows[-1].filled not in (["0"], ["0", "0"]) or not runs[0][0].numbers:
        return False
    before, last = rows[-2:]
    return len(last.cells) < len(before.cells) - 1 or len(last.fields) > len(before.fields)


def _are_sizes(run: list[Line], rows: list[Line], page: Page, boards: int) -> bool:
    tiny_board = len(run) == 2 and all(len(r.cells) == 2 and max(r.cells) < "2" for r in run)
    if len(run) > 2 or tiny_board or page.has_row_labels(run):
        return False
    return all(_is_size(line, rows[:NEAR], page, boards) for line in run)


def _is_numbered_title(run: list[Line], rows: list[Line], page: Page) -> bool:
    """A number with a gap below it, and as wide as the square board there."""
    line = run[0]
    fits = len(run) == 1 and line.numbers and len(rows) == width_of(rows) == len(line.cells)
    return bool(fits) and not (
        page.between(line, rows[0], Role.TEXT) or page.is_row_not_title(line)
    )


def _is_size(line: Line, rest: list[Line], page: Page, boards: int) -> bool:
    """Whether `line` counts or sizes the rows after it, of the first of `boards` boards."""
    numbers, rows = line.numbers, [row for row in rest if row.filled]
    if not numbers or not rows:
        return False
    if page.between(line, rows[0], Role.COLUMN_LABELS) or rows[0].label_number in (0, 1):
        return len(numbers) == 2 or numbers[0] < 100
    is_label = continues_labels(line, rows) and page.has_row_labels([line, *rows])
    if is_label or (not line.fields[0] and any(row.fields[0] for row in rows)):
        return False
    # Two long numbers, such as `10 10`, are no row unless the rows come in groups as well.
    is_pair = len(line.cells) > len(line.filled) == 2 and len(rows[0].filled) in (
        1,
        len(rows[0].cells),
    )
    if is_pair or not page.digits.issuperset(line.cells) or page.has_row_labels(rows):
        return True
    if page.marks_only([row.fields for row in [line, *rest]]) and len(line.fields) > 1:
        return False
    # From here on, the line could also be a row: `1`, `10`, `11`, `2 2`.
    width = len(rows[-1].cells)
    is_unlike = page.states == 2 or len(line.filled) != len(rows[0].filled)
    if numbers == (len(rows), width) and max(numbers) > 1 and is_unlike:
        return True
    if len(line.cells) == width and any(c in page.digits for row in rows for c in row.cells):
        return False
    if len(numbers) == 2:
        return numbers[0] * numbers[1] == sum(len(row.cells) for row in rows)
    return numbers[0] in (1, 2, boards, len(rows), isqrt(width) if len(rows) == 1 else width)


def _gaps_beside_text(page: Page) -> _Claims:
    """An empty row beside a title or a remark is either dark lights or only a gap."""
    for run in page.runs():
        above = page.line_at.get(run[0].number - 1)
        if is_framed(run) or (above and above.numbers[:1] == (len(run),)):
            continue
        for step in (1, -1):
            empty = list(takewhile(lambda line: not (line.filled or line.labelled), run[::step]))
            beside = empty and page.role_at(empty[0].number - step) is Role.TEXT
            if beside and not (step == 1 and above and above.is_headings):
                gaps = _rows_that_are_gaps([line.number for line in empty], page)
                yield from ((line, Role.MARGIN) for line in empty[:gaps])


def _rows_that_are_gaps(empty: list[int], page: Page) -> int:
    """Ask how many of these empty rows, counted from the first, are no part of the board."""
    question = Message(
        "Line {line} is an empty row. Is it a row of lights that are off, or only a gap?",
        line=empty[0],
    )
    options = {Answer.CELLS: Message("Lights that are off"), Answer.GAP: Message("Only a gap")}
    if len(empty) > 1:
        options[Answer.GAPS] = Message("A gap, like the empty rows next to it")
    return {Answer.GAP: 1, Answer.GAPS: len(empty)}.get(page.context.ask(question, options), 0)
