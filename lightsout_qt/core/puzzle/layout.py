"""The picture of a puzzle: where each cell sits, what it is called, and where the arrows lead.

Neighbouring cells are one unit apart. The origin is the top left corner, and y grows downwards.
"""

import math
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.cube import Edge, Face, face_of, joined_edges
from lightsout_qt.core.puzzle.frame import Form, Frame, Place

Point = tuple[float, float]
Segment = tuple[Point, Point]

_HEX_HEIGHT = 2 / math.sqrt(3)
_FACE_GAP = 0.25
_SWITCH_GAP = 0.35
_SWITCHES_A_LINE = 6


class Outline(Enum):
    SQUARE = auto()
    HEXAGON = auto()
    """With a corner at the top, 1 wide and 2/√3 high."""
    ROUND = auto()
    SWITCH = auto()


class Arrow(Enum):
    """Each value is the step down and across."""

    UP = (-1, 0)
    DOWN = (1, 0)
    LEFT = (0, -1)
    RIGHT = (0, 1)


class Seam(NamedTuple):
    """Two edges of the unfolded cube that are one edge when it is folded."""

    first: Segment
    second: Segment


class Layout:
    def __init__(self, frame: Frame, switches: tuple[str, ...]) -> None:
        self.frame, self.switches = frame, switches
        self.lamp_outline = {
            Form.HEX: Outline.HEXAGON,
            Form.ROW: Outline.ROUND,
            Form.RING: Outline.ROUND,
        }.get(frame.form, Outline.SQUARE)
        points = list(map(self._unshifted, frame.places))
        half = _HEX_HEIGHT / 2 if frame.form is Form.HEX else 0.5
        xs, ys = [x for x, _ in points], [y for _, y in points]
        lamps_width, self.height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 2 * half
        lines = _even_lines(len(switches), int(lamps_width))
        self.width = max([lamps_width, *lines])
        self._shift = (self.width - lamps_width) / 2 + 0.5 - min(xs), half - min(ys)

        self.centres = list(map(self.centre_of, frame.lamps))
        """The middle of each cell."""
        self.holes = {hole: self.centre_of(frame.places[hole]) for hole in frame.holes}
        """The middle of each hole, by its number in `Rules.holes`."""
        self.height += _SWITCH_GAP if switches else 0
        for length in lines:
            left = (self.width - length) / 2 + 0.5
            self.centres += [(left + index, self.height + 0.5) for index in range(length)]
            self.height += 1

    def centre_of(self, place: Place) -> Point:
        x, y = self._unshifted(place)
        return x + self._shift[0], y + self._shift[1]

    def outline(self, cell: int) -> Outline:
        return self.lamp_outline if cell < self.frame.size else Outline.SWITCH

    def name(self, cell: int) -> Message:
        if cell >= self.frame.size:
            return Message("Switch {name}", name=self.switches[cell - self.frame.size])
        return self.place_name(self.frame.lamps[cell])

    def place_name(self, place: Place) -> Message:
        frame = self.frame
        row, column = frame.position(place)
        if frame.form is Form.GRID:
            return Message("Row {row}, column {column}", row=row, column=column)
        if frame.form is Form.HEX:
            return Message("Row {row}, lamp {number}", row=row, number=column)
        if frame.form is Form.CUBE:
            return _name_on_cube(place, frame.face_side)
        if place in frame.lamp_at:
            return Message("Lamp {number}", number=frame.lamp_at[place] + 1)
        return Message("Place {number}", number=column)

    def neighbour(self, cell: int, arrow: Arrow) -> int:
        """Where an arrow key leads, which is `cell` itself at an edge. Right goes round a ring."""
        down, across = arrow.value
        lines = self._lines
        number = next(number for number, line in enumerate(lines) if cell in line)
        line = lines[number]
        if self.frame.form is Form.RING and number == 0 and not (down > 0 and self.switches):
            return (cell + down + across) % len(line)
        if across:
            return cell + across if cell + across in line else cell
        if not 0 <= number + down < len(lines):
            return cell
        # Between two hexagons, lean left and right in turn, so that the way is straight.
        x, y = self.centres[cell]
        aim = x + (0.01 if number % 2 else -0.01), y
        return min(lines[number + down], key=lambda other: math.dist(aim, self.centres[other]))

    @cached_property
    def faces(self) -> dict[Face, Segment]:
        """The top left and bottom right corners of each face of a cube."""
        if self.frame.form is not Form.CUBE:
            return {}
        faces = {}
        for face in Face:
            places = face.places(self.frame.face_side)
            (left, top), (right, bottom) = self.centre_of(places[0]), self.centre_of(places[-1])
            faces[face] = (left - 0.5, top - 0.5), (right + 0.5, bottom + 0.5)
        return faces

    @cached_property
    def seams(self) -> list[Seam]:
        """The seven edges along which a cube was cut open."""
        return [
            Seam(self._side(first), self._side(second))
            for first, second in (joined_edges(1) if self.faces else ())
            if math.dist(first[0], second[0]) > 1
        ]

    @cached_property
    def _lines(self) -> list[range]:
        """The cells of each line that has any. A ring counts as one line."""
        rows = [row for row, _ in self.frame.lamps]
        levels = [*rows, *(-y for _, y in self.centres[self.frame.size :])]
        lines = [range(0)]
        for _, cells in groupby(levels):
            lines.append(range(lines[-1].stop, lines[-1].stop + len(list(cells))))
        return lines[1:]

    def _side(self, edge: Edge) -> Segment:
        (left, top), (right, bottom) = self.faces[Face(edge[0])]
        return {
            Arrow.UP: ((left, top), (right, top)),
            Arrow.DOWN: ((left, bottom), (right, bottom)),
            Arrow.LEFT: ((left, top), (left, bottom)),
            Arrow.RIGHT: ((right, top), (right, bottom)),
        }[Arrow(edge[1])]

    def _unshifted(self, place: Place) -> Point:
        (row, column), frame = place, self.frame
        if frame.form is Form.HEX:
            return column / 2, row * _HEX_HEIGHT * 3 / 4
        if frame.form is Form.CUBE:
            side = frame.face_side
            return column + column // side * _FACE_GAP, row + row // side * _FACE_GAP
        if frame.form is Form.RING:
            radius = 0.5 / math.sin(math.pi / max(frame.columns, 4))
            angle = math.tau * column / frame.columns
            return radius * math.sin(angle), -radius * math.cos(angle)
        return column, row


layout_for = lru_cache(maxsize=16)(Layout)


def _even_lines(switches: int, room: int) -> list[int]:
    """How many switches go in each line below the lamps."""
    count = math.ceil(switches / max(room, _SWITCHES_A_LINE, math.isqrt(switches)))
    return [(switches + line) // count for line in reversed(range(count))]


def _name_on_cube(place: Place, side: int) -> Message:
    at = {"row": place[0] % side + 1, "column": place[1] % side + 1}
    return {
        Face.TOP: Message("Top face, row {row}, column {column}", **at),
        Face.LEFT: Message("Left face, row {row}, column {column}", **at),
        Face.FRONT: Message("Front face, row {row}, column {column}", **at),
        Face.RIGHT: Message("Right face, row {row}, column {column}", **at),
        Face.BACK: Message("Back face, row {row}, column {column}", **at),
        Face.BOTTOM: Message("Bottom face, row {row}, column {column}", **at),
    }[face_of(place, side)]
