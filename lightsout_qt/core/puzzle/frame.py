"""The places of a board, in reading order. A place holds a lamp, or is a hole."""

from enum import StrEnum
from functools import cached_property, lru_cache

from lightsout_qt.core.messages import InputError

MAX_SIDE = 64
MAX_LINE = 256
"""The most places in a row or a ring."""

Span = tuple[int, int]
"""One row of hexagons: its indent in half cells, and how many places it has."""
Place = tuple[int, int]
"""A row and a column, from 0. Among hexagons, the column counts half cells."""


class Form(StrEnum):
    """How the lamps are arranged."""

    GRID = "grid"
    ROW = "row"
    RING = "ring"
    HEX = "hex"
    CUBE = "cube"


class Frame:
    """The places of a board, and which of them hold a lamp."""

    def __init__(
        self, form: Form, rows: int, columns: int, spans: tuple[Span, ...], holes: tuple[int, ...]
    ) -> None:
        _check_size(form, rows, columns)
        _check_form(form, rows, columns, spans)
        self.form = form
        self.rows = rows
        self.columns = columns
        self.holes = holes
        if form is Form.HEX:
            self._columns = [range(indent, indent + 2 * length, 2) for indent, length in spans]
        elif form is Form.CUBE:
            side = self.face_side
            lid = [range(side, 2 * side)] * side
            self._columns = [*lid, *[range(columns)] * side, *lid]
        else:
            self._columns = [range(columns)] * rows
        count = sum(map(len, self._columns))
        if holes and (holes[0] < 0 or holes[-1] >= count):
            raise InputError("A gap must be a place on the board.")
        self.size = count - len(holes)
        """How many lamps there are."""
        if not self.size:
            raise InputError("A board needs at least one light.")

    @property
    def face_side(self) -> int:
        """The lamps along an edge of a cube, whose net is three faces high."""
        return self.rows // 3

    @cached_property
    def places(self) -> list[Place]:
        """Every place, holes included. `holes` holds indexes of this list."""
        return [(row, column) for row, own in enumerate(self._columns) for column in own]

    @cached_property
    def lamp_at(self) -> dict[Place, int]:
        """The number of the lamp at each place that has one."""
        missing = set(self.holes)
        filled = (place for index, place in enumerate(self.places) if index not in missing)
        return {place: lamp for lamp, place in enumerate(filled)}

    @cached_property
    def lamps(self) -> list[Place]:
        """The place of each lamp."""
        return list(self.lamp_at)

    @cached_property
    def lines(self) -> list[list[int | None]]:
        """The lamps as they are written, with None for a hole. A cube's net fills a rectangle."""
        rows = [range(self.columns)] * self.rows if self.form is Form.CUBE else self._columns
        return [[self.lamp_at.get((row, c)) for c in own] for row, own in enumerate(rows)]

    def position(self, place: Place) -> tuple[int, int]:
        """The row and column as people count them: from 1, and each row of hexagons by itself."""
        row, column = place
        if self.form is Form.HEX:
            column = self._columns[row].index(column)
        return row + 1, column + 1


frame_for = lru_cache(maxsize=16)(Frame)


def hexagon_spans(side: int) -> tuple[Span, ...]:
    """The rows of a regular hexagon with `side` places along each edge."""
    _check_size(Form.HEX, 2 * side - 1, 2 * side - 1)
    return tuple((abs(row), 2 * side - 1 - abs(row)) for row in range(1 - side, side))


def _check_size(form: Form, rows: int, columns: int) -> None:
    if form in (Form.ROW, Form.RING):
        if rows != 1 or not 1 <= columns <= MAX_LINE:
            raise InputError("A row or a circle is one line of 1 to {most} lights.", most=MAX_LINE)
    elif form is Form.CUBE:
        if 4 * rows != 3 * columns or not 1 <= columns <= MAX_SIDE:
            raise InputError(
                "A cube has six square faces, each from 1×1 to {most}×{most}.", most=MAX_SIDE // 4
            )
    elif not (1 <= rows <= MAX_SIDE and 1 <= columns <= MAX_SIDE):
        raise InputError(
            "A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.",
            rows=rows,
            columns=columns,
            most=MAX_SIDE,
        )


def _check_form(form: Form, rows: int, columns: int, spans: tuple[Span, ...]) -> None:
    if form is not Form.HEX and not spans:
        return
    lengths = [length for _, length in spans]
    if form is not Form.HEX or len(spans) != rows or max(lengths) != columns or min(lengths) < 1:
        raise InputError("A board of hexagons needs the indent and the length of each row.")
    for row, (indent, length) in enumerate(spans):
        if indent + 2 * length > 4 * MAX_SIDE:
            raise InputError("Row {row} of the hexagons is indented too far.", row=row + 1)
        if row and (indent - spans[row - 1][0]) % 2 == 0:
            raise InputError(
                "Row {row} of the hexagons must be shifted by half a hexagon from the row above.",
                row=row + 1,
            )
