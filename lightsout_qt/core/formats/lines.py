"""From text to lines, each cut into a caption and its fields."""

import csv
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import isqrt
from string import ascii_lowercase

from lightsout_qt.core.formats.errors import too_many_cells
from lightsout_qt.core.formats.symbols import BLANK, COMPASS_ORDERS, HOLE, STATE_WORDS, is_known
from lightsout_qt.core.puzzle.rules import MAX_SIDE, STATES

Words = Collection[str]
"""The letters and words, in lower case, that stand for states in this text."""

ROW_WORDS = ("row", "line", "linha", "ряд", "рядок")
SIZE_LINE = re.compile(r"[\s,;\"]*+([1-9][0-9]{0,3}) ?(?:[xX×*]|by) ?([1-9][0-9]{0,3})[\s,;:\"]*")

_LONGEST_FIELD = csv.field_size_limit()
_NUMBERS = re.compile(r"[\s,;\"]*+([0-9]{1,4})(?:[\s,;\"]++([0-9]{1,4}))?[\s,;\"]*")
_LABEL = re.compile(r"(?:r|c|v|row|col|column)?_?([1-9]?[0-9])|([a-z])")
_BOXED_CELL = re.compile(r"[\[(]\s?([^\s\[\]()]?)\s?[\])]")
BOXED_ROW = re.compile(rf"\s*+(\w{{0,2}}[\s:]*)((?:{_BOXED_CELL.pattern} *+){{2,}}+)\s*")
"""A row with each cell in its own brackets, as in `[ ][O][ ]`."""
_DECIMAL = re.compile(r"[0-9](?:\.0{1,20}|(?:\.0{0,20})?[eE]\+?0{1,3})")
_BARE_DECIMALS = {f"{digit}." for digit in range(10)}
_CHAT_EMOJI = re.compile(r":[a-z][a-z_]{2,30}:")
_NUMBERED = re.compile(r"""[\s|,;"*]*+(([^\W\d_]{2,20})[ _#]{0,2}(\d\d?))\b[:=.)*]{0,3}""")
_NAMED = re.compile(r"""[ |,;\t]*+"?([^\W\d_][\w #.-]{1,30}+)(?="? *[|,;\t])""")
_CAPTION = re.compile(
    r"""[\s,;"]*+(
        (?![xXoO]+\b)[^\W\d_]{2}[\w\ \#'-]{0,40}(?=:)
        | [^\W\d_]{3}[\w\ \#]{0,30}(?==) | [^\W\d]\w{0,20}[ ]?(?==) | \d+[x×]\d+
        | \w{1,2}(?=[:.)][ ]+\S{2,64}/\S\S)  # The number of a board that is all on its line.
    )(?:[:=]|[.)](?=[ ]))""",
    re.VERBOSE,
)


@dataclass(eq=False)
class Line:
    """One line that is not empty."""

    number: int
    typed: str
    text: str
    """What follows the caption."""
    words: Words = ()
    framed: bool = True
    """Whether a bar at either end is the table's edge, and not the side of an empty cell."""
    caption: str = ""
    """The words before the cells, such as `Row 1` or `Level`."""
    labelled: bool = False
    """Whether the caption is known to be the label of a row."""
    label_number: int | None = None

    def __post_init__(self) -> None:
        fields = split_fields(self.text, framed=self.framed)
        cells = split_cells(fields, self.words)
        # Without their decimal places, `0.` and `1.` cannot pass for row labels.
        self.fields = cells if len(cells) == len(fields) else fields
        self.filled = [field for field in self.fields if field]
        self.cells = split_cells(self.filled, self.words)
        self.numbers = () if self.caption else _numbers_in(self.text)
        """The one or two numbers of a line that could be a count or a size."""

    def with_caption(self, caption: str, end: int, *, labelled: bool = False) -> "Line":
        """This line with `caption`, which reaches as far as `end`, taken out of its cells."""
        rest = self.typed[end:].removeprefix('"')
        if re.match(r" *[|,;\t]", rest) and not (self.framed and "|" in rest):
            rest = rest.lstrip(" ")[1:]  # In a table, the caption has a cell to itself.
        return replace(self, text=rest.strip(" "), caption=caption, labelled=labelled)

    @property
    def is_captioned(self) -> bool:
        """Whether it has a caption that may make it a title."""
        return bool(self.caption) and not self.labelled

    @cached_property
    def is_prose(self) -> bool:
        return is_prose(self.text, self.words)

    @cached_property
    def is_whole_board(self) -> bool:
        """Whether slashes part it into rows."""
        rows = self.text.split("/")
        return len(rows) > 1 and sum(len(cells_of(row, self.words)) > 1 for row in rows) > 1

    @property
    def is_rule(self) -> bool:
        """Whether it has just what the lines of a table are drawn with. Lights can look so too."""
        return bool(self.filled) and not self.caption and not self.text.strip(" \t|+:=-")

    @property
    def is_square_run(self) -> bool:
        """Whether it has as many cells as a square board of 3×3 or more."""
        count = len(self.cells)
        return count > 8 and isqrt(count) ** 2 == count and all(self.fields[:-1])

    @property
    def is_fragment(self) -> bool:
        """Whether it shows no sign of being a whole board."""
        return not (self.is_whole_board or self.is_square_run) and len(self.rows_within()) < 2

    @property
    def stands_alone(self) -> bool:
        """Whether it is a whole board, even with other lines next to it."""
        named = bool(self.caption) and not self.caption.lower().startswith(ROW_WORDS)
        return self.is_whole_board or (named and self.is_square_run)

    @property
    def is_headings(self) -> bool:
        """Whether it is a row of a table that has something in each of several columns."""
        delimiter = delimiter_of(self.typed)
        if not delimiter or ", " in self.typed:
            return False
        return all(field.strip(' "') for field in self.typed.strip("| ").split(delimiter)[1:])

    @property
    def counts_off_columns(self) -> bool:
        """Whether it is 1 2 3 or A B C, perhaps after a corner."""
        labels = self.filled if len(self.filled) > 1 else self.cells
        if len(labels) > 9 and len(self.filled) == 1:
            return "".join(labels) in "0123456789" * 8 or "".join(labels).lower() in ascii_lowercase
        in_table = len(labels) == 3 and len(labels[0]) > 2 and delimiter_of(self.text)
        has_corner = len(labels) > 3 or bool(in_table)
        counted = counts_up(labels) or (has_corner and counts_up(labels[1:]))
        return counted and len(labels) > (2 if len(self.filled) == 1 else 1)

    @property
    def indent(self) -> int:
        return len(self.typed.rstrip()) - len(self.text.strip())

    @property
    def after_label(self) -> list[str]:
        """The fields after the first that has anything in it."""
        return self.fields[self.fields.index(self.filled[0]) + 1 :]

    def is_as_wide_as(self, other: "Line") -> bool:
        return len(self.cells) == len(other.cells) or len(self.fields) == len(other.fields) > 1

    def part(self, text: str) -> "Line":
        """A piece of this line, as a line of its own."""
        return Line(self.number, text, text, self.words)

    def rows_within(self) -> list["Line"]:
        """The rows of a board on one line. There are none in a run of cells with no row ends."""
        if "/" not in self.text and re.search(r"[\[(]", self.text):
            return []
        for separator in ("/", "\\", ";", "|", ",", None):
            widths = [(p, len(cells_of(p, self.words))) for p in self.text.split(separator)]
            pieces = [p for p, width in widths if width or (separator == "/" and "," in p)]
            several = 1 < len(pieces) != len(self.cells) and max(w for _, w in widths) > 1
            if several or (separator == "/" and separator in self.text):
                if len(pieces) > MAX_SIDE:
                    raise too_many_cells()
                return list(map(self.part, pieces))
        return []


def delimiter_of(line: str) -> str:
    """What parts the cells of a table, or nothing if the line is not from one."""
    unquoted = re.sub(r'"[^"]*"', "", line)
    return next((mark for mark in "|,;\t" if mark in unquoted.rstrip(";")), ";" * (";" in unquoted))


def split_fields(line: str, *, framed: bool = True) -> list[str]:
    """What stands between the separators: cells, runs of cells, labels, or blanks."""
    if boxed := BOXED_ROW.fullmatch(line):
        return boxed[1].split() + _BOXED_CELL.findall(boxed[2])
    line = _CHAT_EMOJI.sub(r" \g<0> ", line)
    if "|" in line and framed:
        line = line.strip().removeprefix("|").removesuffix("|")
    delimiter = delimiter_of(line)
    if delimiter and '"' in line:
        parts = next(csv.reader([line.replace("\n", " ")[:_LONGEST_FIELD]], delimiter=delimiter))
    else:
        parts = line.split(delimiter) if delimiter else [line]
    fields: list[str] = []
    for part in parts:
        words = (word.strip("\"'`") for word in re.split(r"[\s,;/&\\]+", part))
        fields += [word for word in words if word] or [BLANK]
    if delimiter and len(fields) > line.count(delimiter) + 1:
        # Spaces part the cells, so the delimiter only indents the row or ends it.
        return [field for field in fields if field]
    return fields


def split_cells(fields: list[str], words: Words = ()) -> list[str]:
    """One symbol for each cell."""
    # `1.` could also be a lit cell beside a dark one, so it counts only if every field is like it.
    bare_decimals = _BARE_DECIMALS.issuperset(filter(None, fields))
    cells: list[str] = []
    for field in fields:
        if field and len(fields) > 1 and (bare_decimals or _DECIMAL.fullmatch(field)):
            cells.append(field[0])
        elif is_known(field) or field.lower() in words or _CHAT_EMOJI.fullmatch(field):
            cells.append(field)
        else:
            cells += field
    return cells


def cells_of(line: str, words: Words = ()) -> list[str]:
    """The cells of a line, without blanks."""
    return [cell for cell in split_cells(split_fields(line), words) if cell]


def is_prose(text: str, words: Words = ()) -> bool:
    """Whether it has more different letters than lights would."""
    fields = [field for field in split_fields(text) if field]
    if fields and label_value(fields[0]) is not None:
        fields = fields[1:]
    cells = {cell.lower() for cell in split_cells(fields, words)} - {HOLE}
    letters = {cell for cell in cells if len(cell) == 1 and cell.isalpha()}
    return len(letters) > 2 and len(letters - {"x", "o"}) > 1 and not cells.issubset(words)


def label_value(text: str) -> int | None:
    """The number of a label such as `2`, `B` or `col2`."""
    match = _LABEL.fullmatch(text.lower().rstrip(":.)"))
    if match is None:
        return None
    return int(match[1]) if match[1] else ascii_lowercase.index(match[2]) + 1


def counts_up(labels: list[str]) -> bool:
    """Whether these are labels that count from 0 or 1."""
    if not labels or (first := label_value(labels[0])) not in (0, 1):
        return False
    return all(label_value(label) == value for value, label in enumerate(labels, first or 0))


def unexplained_words(lines: Collection[str]) -> set[str]:
    """The symbols of a text whose rows are all letters or colours, such as R G B."""
    pieces = [piece for line in lines for piece in line.split("/") if piece.strip()]
    lettered = [row for piece in pieces if (row := _letters_in(piece))]
    width = Counter(map(len, lettered)).most_common(1)[0][0] if lettered else 0
    rows = [row for row in lettered if len(row) == width]
    cells = [cell.lower() for row in rows for cell in row]
    symbols = set(cells)
    if len(rows) <= sum(not _letters_in(piece) and not is_prose(piece) for piece in pieces):
        return set()
    if any(BLANK in split_fields(piece)[:-1] for piece in pieces if _letters_in(piece)):
        return set()  # Only the lit cells are marked.
    marks = symbols & {"x", "o"}
    if (marks and counts_up(sorted(symbols - marks))) or all(map(counts_up, map(list, rows))):
        return set() if len(pieces) > 1 else symbols  # The letters label a table.
    if symbols <= STATE_WORDS or any(symbols <= set(order) for order in COMPASS_ORDERS):
        return symbols
    # A word has few repeats, and rows of x and o may have a word for a title.
    is_word = not isinstance(rows[0], list) and (len(rows) < 2 or 2 * len(cells) < 3 * len(symbols))
    is_usual = 5 * sum(map(is_known, cells)) > 3 * len(cells)
    return symbols if 2 < len(symbols) <= STATES[-1] and not (is_word or is_usual) else set()


def split_off_captions(lines: list[Line]) -> list[Line]:
    """The lines, with their row labels such as `Row 1` and their other captions set apart."""
    matches = [None if line.is_rule else _numbered(line) for line in lines]
    # A word and a number label a row if the word is `Row`, or a neighbour counts on from it.
    words = set(ROW_WORDS)
    for ours, theirs in pairwise(matches):
        if ours and theirs and ours[2] == theirs[2] and abs(int(ours[3]) - int(theirs[3])) == 1:
            words.add(ours[2].lower())
    split = []
    for line, match in zip(lines, matches, strict=True):
        if match and match[2].lower() in words:
            line = line.with_caption(match[1], match.end(), labelled=True)
            line.label_number = int(match[3])
        elif not line.numbers and (caption := _CAPTION.match(line.text)):
            line = line.with_caption(caption[1].strip(), caption.end())
        split.append(line)
    return split


def named_rows(lines: list[Line]) -> dict[Line, Line]:
    """Each line of a table whose first column has words, and the same with its word set apart.

    One with no marks, at either end, may be a title, and so is not yet `labelled`.
    """
    named = {line: match for line in lines if (match := _named(line))}
    marked = [line.number for line, match in named.items() if cells_of(line.text[match.end() :])]
    if len(named) < 2 or not marked or any(_is_bare_row(li) for li in lines if li not in named):
        return {}
    return {
        line: line.with_caption(m[1], m.end(), labelled=marked[0] <= line.number <= marked[-1])
        for line, m in named.items()
    }


def _numbers_in(text: str) -> tuple[int, ...]:
    match = SIZE_LINE.fullmatch(text) or _NUMBERS.fullmatch(text)
    found = [number for number in match.groups() if number] if match else []
    return () if any(number[0] == "0" for number in found) else tuple(map(int, found))


def _letters_in(text: str) -> list[str] | str:
    """A list if they are set apart, a string if they run together, or neither."""
    fields = [field for field in split_fields(text) if field.strip(HOLE)]
    apart = all(field.lower() in STATE_WORDS or len(field) == 1 for field in fields)
    if not all(map(str.isalpha, fields)) or not (apart or len(fields) == 1):
        return ""
    return fields if apart else "" if is_known(fields[0]) else fields[0]


def _numbered(line: Line) -> re.Match[str] | None:
    match = _NUMBERED.match(line.text)
    if match is None or is_known(match[2]):
        return None
    rest = line.text[match.end() :]
    return match if rest.strip(' "') and not is_prose(rest, line.words) else None


def _named(line: Line) -> re.Match[str] | None:
    match = None if line.caption else _NAMED.match(line.text)
    if match and is_prose(match[1], line.words) and not is_prose(line.text[match.end() :]):
        return match
    return None


def _is_bare_row(line: Line) -> bool:
    if line.is_captioned or line.is_rule or line.numbers or line.counts_off_columns:
        return False
    return any(map(is_known, line.cells)) and not line.is_prose
