"""Which lamps a press reaches, for each shape on each form of board."""

from collections import defaultdict
from enum import StrEnum

from lightsout_qt.core.puzzle.cube import joined_edges
from lightsout_qt.core.puzzle.frame import Form, Frame, Place

_Reach = list[tuple[int, ...]]


class Shape(StrEnum):
    """Which lamps around the pressed one change with it."""

    PLUS = "plus"
    """The lamps that share an edge: four on a grid or a cube, six among hexagons."""
    X = "x"
    SQUARE = "square"
    KNIGHT = "knight"
    MERLIN = "merlin"
    MATRIX = "matrix"
    ROW_COLUMN = "row-column"


_SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_HEX_SIDES = (*_CORNERS, (0, -2), (0, 2))
_OFFSETS = {
    Shape.PLUS: _SIDES,
    Shape.X: _CORNERS,
    Shape.SQUARE: _SIDES + _CORNERS,
    Shape.KNIGHT: ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)),
}
_MERLIN_KEYS = ("1245", "123", "2356", "147", "24568", "369", "4578", "789", "5689")
"""For each of Merlin's nine keys, the keys that it changes."""


def shape_table(frame: Frame, shape: Shape, *, wrap: bool) -> _Reach:
    """For each lamp, those that a press on it reaches, itself included, in order."""
    if frame.form is Form.CUBE:
        return _among_lamps(frame, _around_cube(frame))
    if frame.form is Form.HEX:
        near = {(r, c): [(r + down, c + on) for down, on in _HEX_SIDES] for r, c in frame.lamps}
        return _among_lamps(frame, near)
    table = _full_grid(frame.rows, frame.columns, shape, wrap or frame.form is Form.RING)
    if not frame.holes:
        return table
    places = frame.places
    reached = {own: [places[i] for i in row] for own, row in zip(places, table, strict=True)}
    return _among_lamps(frame, reached)


def _among_lamps(frame: Frame, reached: dict[Place, list[Place]]) -> _Reach:
    lamp_at = frame.lamp_at
    return [
        tuple(sorted({lamp, *(lamp_at[other] for other in reached[place] if other in lamp_at)}))
        for place, lamp in lamp_at.items()
    ]


def _around_cube(frame: Frame) -> dict[Place, list[Place]]:
    reached = defaultdict(list)
    for (first, _), (second, _) in joined_edges(frame.face_side):
        reached[first].append(second)
        reached[second].append(first)
    return reached


def _full_grid(rows: int, columns: int, shape: Shape, wrap: bool) -> _Reach:
    if shape is Shape.MERLIN:
        return [tuple(int(key) - 1 for key in keys) for keys in _MERLIN_KEYS]
    if shape is Shape.ROW_COLUMN:
        cells = tuple(range(rows * columns))
        return [
            cells[column:start:columns]
            + cells[start : start + columns]
            + cells[start + columns + column :: columns]
            for start in cells[::columns]
            for column in range(columns)
        ]

    def reach(cell: int) -> tuple[int, ...]:
        changed = {cell}
        for down, across in _OFFSETS[shape]:
            row = cell // columns + down
            column = cell % columns + across
            if wrap or (0 <= row < rows and 0 <= column < columns):
                changed.add(row % rows * columns + column % columns)
        return tuple(sorted(changed))

    margin = 2 if shape is Shape.KNIGHT else 1
    inner = columns - 2 * margin
    if inner < 2:
        return list(map(reach, range(rows * columns)))
    table: _Reach = []
    for start in range(0, rows * columns, columns):
        table += map(reach, range(start, start + margin))
        # Away from the sides, each press is its left neighbour moved along by one.
        table += zip(*[range(cell, cell + inner) for cell in reach(start + margin)], strict=True)
        table += map(reach, range(start + columns - margin, start + columns))
    return table
