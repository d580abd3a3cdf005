"""Gives each line of a text its kind: a row, a gap, a border, a size or text."""

import re
from collections.abc import Iterator
from itertools import pairwise

from lightsout_qt.core.formats.context import Context
from lightsout_qt.core.formats.labels import counts, cut_worded_labels, is_heading
from lightsout_qt.core.formats.lines import DELIMITERS, Alphabet, Kind, Line
from lightsout_qt.core.formats.results import Answer
from lightsout_qt.core.formats.symbols import BRIGHTNESS, DIGITS, is_dark, is_known
from lightsout_qt.core.formats.text import printable
from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import Form

_BULLET = r"""^\s*[->] (?=["'\[]|[^\s,;|]{2,}\s*$)"""
_LIST_START = (
    r"\s*(?:[\w\[\] ]{1,40}= ?)?(?:(?:np\.|numpy\.)?array\()?"
    r"""(?=[\[{(]\s*(?:$|[\[{("'\d.#*_-]|(?i:true|false|null|[xo])\b))"""
    r"(?!\[\d*,\d*\] |.{3}\s*[\[(].[\])])"  # R's labels and boxed cells are no lists.
)
_LIST_END = r"(?:, dtype=[\w.]+)?[),;\s]*"
_DIVIDER = r"[-=─]{3,}|```\w*"
_FRAME = r"(?=.*[-=─═━])[-+=|: ─-╿]{3,}"
_SIZE = r"(?:1000|[1-9]\d{0,2})(?:(?:\s*[x×]\s*|\s+)[1-9]\d?)?"


def sort_lines(source: list[Line], context: Context) -> list[Line]:
    """The lines with their kinds and cells. A list in brackets becomes one line for each board."""
    lines = [Line(line.number, re.sub(_BULLET, "", line.text), line.kind) for line in source]
    if any(bracket in line.text for line in lines for bracket in "[{("):
        lines = list(_with_lists_joined(lines))
    alphabet = Alphabet(context)
    cut_worded_labels(lines)
    _find_rows(lines, alphabet)
    if not any(line.kind is Kind.ROW for line in lines):
        alphabet.widen([line.text for line in lines])
    for line in lines:
        if line.kind is Kind.ROW:
            alphabet.letters.update(cell.lower() for cell in line.cells if len(cell) == 1)
    _find_rows(lines, alphabet)
    for line in lines:
        if line.label and line.kind is Kind.TEXT:
            raise _text_among_lights(line)
    _find_borders(lines, context)
    lines = [line for line in lines if line.kind is not Kind.BORDER]
    if context.hints.layout not in (Form.HEX, Form.CUBE):
        _find_sizes(lines, context)
        _find_wordless_titles(lines, context)
    for line, other in [*pairwise(lines), *pairwise(reversed(lines))]:
        if line.kind is Kind.TEXT and other.kind is Kind.ROW and not other.is_board:
            _check_text_beside_row(line, other, context)
    return lines


def size_in(line: Line) -> tuple[int, ...]:
    """The numbers of a size or a count."""
    return tuple(map(int, re.findall(r"\d+", line.text)))


def _with_lists_joined(source: list[Line]) -> Iterator[Line]:
    from lightsout_qt.core.formats import lists

    padding = "\n" * (source[0].number - 1)
    whole = padding + "".join(line.text + "\n" for line in source)
    place = len(padding)
    end = 0
    for line in source:
        opening = re.match(_LIST_START, line.text) if line.kind is Kind.TEXT else None
        if place >= end and opening:
            start = place + opening.end()
            end = lists.end_of_list(whole, start)
            if not re.fullmatch(_LIST_END, whole[end : whole.index("\n", end)]):
                raise _text_among_lights(line)
            for text in lists.as_boards(lists.parse(whole[start:end])).splitlines():
                yield Line(line.number, text)
                if "/" in text:
                    yield Line(line.number, "")
        elif place >= end:
            yield line
        place += len(line.text) + 1


def _find_rows(lines: list[Line], alphabet: Alphabet) -> None:
    for line in lines:
        if line.kind is not Kind.TEXT:
            continue
        caption, _, rest = line.text.partition(":")
        captioned = Line(line.number, rest, groups=alphabet.groups(rest))
        line.groups = alphabet.groups(line.text)
        if not line.text.strip(" "):
            line.kind = Kind.GAP
        elif "/" in rest and not any(map(alphabet.is_word, captioned.marks)):
            line.label = printable(caption.strip())
            line.text = rest
            line.groups = captioned.groups
            line.kind = Kind.ROW
        elif _is_row(line, alphabet):
            line.kind = Kind.ROW


def _is_row(line: Line, alphabet: Alphabet) -> bool:
    if is_heading(line.text):
        return True
    if re.fullmatch(r"#[1-9]\d*", line.quoted):
        return False
    if re.fullmatch(r"[A-Za-z]\d{0,2}", line.text.strip(" ")):
        return line.quoted[0].lower() in alphabet.letters  # `A` or `L2` is a title.
    words = sum(map(alphabet.is_word, line.marks))
    if words == 0:
        return True
    # In a table, a field such as `NaN` stays a cell, so that the error can point to it.
    in_table = any(delimiter in line.text for delimiter in DELIMITERS.removeprefix("/"))
    lone_cells = [group[0] for group in line.groups if len(group) == 1 and len(group[0]) == 1]
    return in_table and len(lone_cells) >= words and " " not in line.text.replace(", ", ",")


def _find_borders(lines: list[Line], context: Context) -> None:
    """Dashes are a row where they can be lights that are off, and a border everywhere else."""
    rows = [line for line in lines if line.kind is Kind.ROW and not _is_ruled(line)]
    rows = [row for row in rows if not _is_heading_row(row) and not re.fullmatch(_SIZE, row.text)]
    may_be_cells = _dash_may_be_off(rows)
    shapes = {_shape(line) for line in rows}
    above = Line(0, "", Kind.GAP)
    for line in lines:
        if _is_ruled(line):
            fits = _shape(line) in shapes or not rows or set(line.text.strip()) == {"-"}
            if may_be_cells and fits and set(line.marks) <= set("-+"):
                _check_underline(line, above, shapes, context)
            else:
                _make_border(line, above)
                context.note(Message("Borders were skipped."))
        above = line


def _dash_may_be_off(rows: list[Line]) -> bool:
    symbols = {cell for line in rows for cell in [*line.marks, *line.cells[1:-1]]}
    lights = {symbol.lower() for symbol in symbols if is_known(symbol)}
    return "-" in symbols or (len(lights) < 2 and not any(map(is_dark, lights)))


def _is_ruled(line: Line) -> bool:
    if line.label or line.kind is Kind.NAME:
        return False
    return bool(re.fullmatch(f"{_DIVIDER}|{_FRAME}", line.text.strip()))


def _shape(line: Line) -> tuple[int, int]:
    return len(line.cells), len(line.text.strip())


def _make_border(line: Line, above: Line) -> None:
    line.kind = Kind.GAP if re.fullmatch(_DIVIDER, line.text.strip()) else Kind.BORDER
    is_markdown = "|" in line.text and "+" not in line.text
    if is_markdown and above.kind is Kind.ROW and not above.marks:
        above.kind = Kind.BORDER  # A Markdown table needs a heading, even an empty one.


def _check_underline(
    line: Line, above: Line, shapes: set[tuple[int, int]], context: Context
) -> None:
    if above.kind is not Kind.TEXT or set(line.text.strip()) - set("- "):
        return
    if (shapes and _shape(line) not in shapes) or not _is_taken_as_row(line, context):
        line.kind = Kind.GAP


def _is_taken_as_row(line: Line, context: Context) -> bool:
    question = Message(
        "Is line {line}, “{text}”, a title or a row?", line=line.number, text=line.quoted[:80]
    )
    options = {Answer.TITLE: Message("A title"), Answer.ROW: Message("A row")}
    return context.ask(question, options) is Answer.ROW


def _find_sizes(lines: list[Line], context: Context) -> None:
    """A number or two are a size where they cannot be a row like the next one."""
    filled = [line for line in lines if line.kind is not Kind.GAP]
    for index, (line, below) in enumerate(pairwise(filled)):
        match = re.fullmatch(_SIZE, line.text.strip(" "))
        if not match or line.kind is not Kind.ROW or line.label:
            continue
        opens = index == 0 or filled[index - 1].kind is not Kind.ROW
        if _is_size(line, below, context, opens=opens):
            line.kind = Kind.SIZE


def _is_size(line: Line, below: Line, context: Context, *, opens: bool) -> bool:
    numbers = size_in(line)
    if re.search("[x×]", line.text):
        return True
    if numbers == (1, 2) or (line.text.startswith(" ") and counts(line.cells)):
        return False  # These are the labels of columns.
    has_high_digit = re.search("[2-9]", line.text) and (context.hints.states or 2) == 2
    if below.kind is not Kind.ROW:
        return opens and (len(line.cells) == 1 or bool(has_high_digit))
    if len(below.cells) == len(line.cells):
        # Only the number of columns can tell `3 2` from a row of two lamps with more states.
        is_binary = set(below.cells).isdisjoint(DIGITS[2:])
        is_wide_enough = numbers[-1] == len(below.cells) and len(numbers) == 2
        return bool(has_high_digit and is_binary and is_wide_enough)
    if len(numbers) == 2:
        return max(numbers) > 1
    return opens and (bool(has_high_digit) or len(line.cells) <= 2)


def _find_wordless_titles(lines: list[Line], context: Context) -> None:
    """A first line such as `2024` is text if neither its width nor its symbols are the board's."""
    rows = [line for line in lines if line.kind is Kind.ROW]
    if len(rows) < 2 or rows[0].is_board or rows[0].label or _is_heading_row(rows[0]):
        return
    first, *others = rows
    symbols = {cell for line in others for cell in line.marks}
    symbols.update(BRIGHTNESS, DIGITS[: (context.hints.states or 0) + 1])
    familiar = sum(cell in symbols or cell.lower() in symbols for cell in first.marks)
    if len(first.cells) != len(others[0].cells) and 2 * familiar < len(first.marks):
        first.kind = Kind.TEXT


def _is_heading_row(line: Line) -> bool:
    return is_heading(line.text) or counts(line.marks) or counts(re.findall(r"[1-9]\d*", line.text))


def _check_text_beside_row(line: Line, row: Line, context: Context) -> None:
    """Text that may be a row is never skipped: it is asked about, or refused."""
    symbols = {"0", "1", *row.marks}
    width = len(row.cells)
    own = [group for group in line.groups if symbols.issuperset(group)]
    is_numbered_title = width <= 2 and ":" not in line.text  # `Level 10`
    if sum(map(len, own)) == width and not is_numbered_title:
        line.kind = Kind.ROW if _is_taken_as_row(line, context) else Kind.TITLE
        line.groups = own
        line.label = line.quoted
        return
    for cells in (re.split(r"[,;|\t]", line.text), line.text.split(), list(line.quoted)):
        if len(cells) == width and 2 * sum(cell.strip() in symbols for cell in cells) > width:
            raise _text_among_lights(line)


def _text_among_lights(line: Line) -> InputError:
    return InputError(
        "Line {line} has text among its lights: “{text}”.", line=line.number, text=line.quoted[:80]
    )
