"""The picture of a puzzle: where each cell sits, what it is called, and where the arrows lead.

Neighbouring cells are one unit apart. The origin is the top left corner, and y grows downwards.
"""

import math
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import groupby

from lightsout_qt.core.messages import Message
from lightsout_qt.core.puzzle.cube import Edge, Face, Vertex, face_of, folded, joined_edges
from lightsout_qt.core.puzzle.frame import Form, Frame, Place

Point = tuple[float, float]

PLATE_WIDTH = 7
FIRST_VIEW = (Face.TOP, Face.FRONT, Face.RIGHT)
"""The faces in the first view of a cube."""
_UPSIDE_DOWN = (Face.LEFT, Face.BACK)
_COS_30 = math.sqrt(3) / 2
_SWITCH_GAP = 0.35
"""Between the lamps and the separate switches below them."""
_SWITCHES_A_LINE = 6
"""So many share a line even under a narrower board."""
_CUBE_GAP = 0.3
"""Between the two views of a cube, as a part of its side."""
_EDGE_TOLERANCE = 0.005
"""A point on the edge between two cells belongs to both, so that no click falls between them."""
_LEAN = 0.01
"""Just enough to decide between two cells that are equally near."""
_ADJACENT = 1.01
"""The furthest apart that two neighbours are drawn, with room for rounding."""
# The shapes of room from which a cube's views stand side by side, or one above the other.
_WIDE_ASPECT = 1.2
_TALL_ASPECT = 0.75
_DIAGONAL = (1, 0.83)
"""The direction from one view to the other in which the two fill a square room best."""


class Outline(Enum):
    """The shape of a cell."""

    SQUARE = auto()
    HEXAGON = auto()
    """With a corner at the top."""
    FLAT_HEXAGON = auto()
    ROUND = auto()
    BULB = auto()
    """A lamp that cannot be pressed."""
    SWITCH = auto()
    PLATE = auto()
    LID = auto()
    """A square on the top or the bottom of a cube, seen from a corner."""
    FALLING = auto()
    """A square on a side of a cube that slopes down to the right."""
    RISING = auto()

    @cached_property
    def corners(self) -> list[Point]:
        """The corners of the room that it takes, from its middle, clockwise from the top left."""
        if self in (Outline.HEXAGON, Outline.FLAT_HEXAGON):
            first = -0.5 if self is Outline.FLAT_HEXAGON else 0
            turns = (math.pi / 3 * (first + corner) for corner in range(6))
            return [(math.sin(turn) / 2 / _COS_30, -math.cos(turn) / 2 / _COS_30) for turn in turns]
        # The two sides of a parallelogram, as complex numbers.
        across, down = {
            Outline.PLATE: (PLATE_WIDTH, 1j),
            Outline.LID: (_COS_30 + 0.5j, -_COS_30 + 0.5j),
            Outline.FALLING: (_COS_30 + 0.5j, 1j),
            Outline.RISING: (_COS_30 - 0.5j, 1j),
        }.get(self, (1, 1j))
        points = (-across - down, across - down, across + down, down - across)
        return [(point.real / 2, point.imag / 2) for point in points]

    @cached_property
    def reach(self) -> Point:
        """Half of its width and of its height."""
        return max(x for x, _ in self.corners), max(y for _, y in self.corners)

    def covers(self, x: float, y: float) -> bool:
        """Whether it holds a point that is measured from its middle."""
        edges = zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)
        return all(
            (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) > -_EDGE_TOLERANCE
            for (x1, y1), (x2, y2) in edges
        )


class Arrow(Enum):
    """An arrow key. Its value is the step down and across."""

    UP = (-1, 0)
    DOWN = (1, 0)
    LEFT = (0, -1)
    RIGHT = (0, 1)


class Layout:
    """The positions of the lamps as their frame has them, with separate switches in lines below."""

    margin = 0.0
    """The room around the cells that its picture needs."""

    def __init__(self, frame: Frame, switches: tuple[str, ...]) -> None:
        self.frame = frame
        self.switches = switches
        xs, ys = zip(*map(self._unshifted, frame.places), strict=True)
        half_width, half_height = self._reach()
        lamps_width = max(xs) - min(xs) + 2 * half_width
        self.height: float = max(ys) - min(ys) + 2 * half_height
        self.lamps_height = self.height
        lines = _even_lines(len(switches), int(lamps_width))
        self.width: float = max([lamps_width, *lines])
        self.shift: Point = (self.width - max(xs) - min(xs)) / 2, half_height - min(ys)
        """What brings the lamps within the bounds."""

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
        return x + self.shift[0], y + self.shift[1]

    def outline(self, cell: int) -> Outline:
        is_lamp = cell < self.frame.size
        return self.place_outline(self.frame.lamps[cell]) if is_lamp else Outline.SWITCH

    def place_outline(self, place: Place) -> Outline:
        if self.frame.form in (Form.ROW, Form.RING):
            return Outline.ROUND
        return Outline.HEXAGON if self.frame.form is Form.HEX else Outline.SQUARE

    def name(self, cell: int) -> Message:
        """What the player reads and hears for a cell."""
        if cell >= self.frame.size:
            return Message("Switch {name}", name=self.switches[cell - self.frame.size])
        return self.place_name(self.frame.lamps[cell])

    def place_name(self, place: Place) -> Message:
        frame = self.frame
        row, column = frame.position(place)
        if frame.form is Form.GRID:
            return Message("Row {row}, column {column}", row=row, column=column)
        if frame.form is Form.HEX:
            return Message("Row {row}, light {number}", row=row, number=column)
        if place in frame.lamp_at:
            return Message("Light {number}", number=frame.lamp_at[place] + 1)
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
        # Between two hexagons, lean one way and the other in turn, so that the way is straight.
        lean = _LEAN if number % 2 else -_LEAN
        aim = [own + lean for own in self.centres[cell]]
        return min(lines[number + down], key=lambda other: math.dist(aim, self.centres[other]))

    def furthest(self, cell: int, arrow: Arrow) -> int:
        """The last cell that way. On a ring, the way ends where its numbers do."""
        while ((further := self.neighbour(cell, arrow)) - cell) * sum(arrow.value) > 0:
            cell = further
        return cell

    @cached_property
    def _lines(self) -> list[range]:
        """The cells of each line that has any. A ring counts as one line."""
        levels = [*map(self._line_of, self.frame.lamps)]
        levels += [-y for _, y in self.centres[self.frame.size :]]
        lines = [range(0)]
        for _, cells in groupby(levels):
            lines.append(range(lines[-1].stop, lines[-1].stop + len(list(cells))))
        return lines[1:]

    def _line_of(self, place: Place) -> float:
        return place[0]

    def _reach(self) -> Point:
        return self.place_outline(self.frame.places[0]).reach

    def _unshifted(self, place: Place) -> Point:
        row, column = place
        frame = self.frame
        if frame.form is Form.HEX:
            return column / 2, row * _COS_30
        if frame.form is Form.RING:
            radius = 0.5 / math.sin(math.pi / max(frame.columns, 4))
            angle = math.tau * column / frame.columns
            return radius * math.sin(angle), -radius * math.cos(angle)
        return column, row


class ColumnLayout(Layout):
    """Hexagons in columns: each row of the frame runs downwards."""

    def place_outline(self, place: Place) -> Outline:
        return Outline.FLAT_HEXAGON

    def place_name(self, place: Place) -> Message:
        column, number = self.frame.position(place)
        return Message("Column {column}, light {number}", column=column, number=number)

    def neighbour(self, cell: int, arrow: Arrow) -> int:
        size = self.frame.size
        if cell >= size:
            return super().neighbour(cell, arrow)
        reached = super().neighbour(cell, Arrow(arrow.value[::-1]))
        if reached == cell and arrow is Arrow.DOWN and self.switches:
            return size
        return reached if reached < size else cell

    def _unshifted(self, place: Place) -> Point:
        return super()._unshifted(place)[::-1]


class PlateLayout(Layout):
    """A line of lamps as the plates of a lock. The first is the lowest, as in the game."""

    def place_outline(self, place: Place) -> Outline:
        return Outline.PLATE

    def place_name(self, place: Place) -> Message:
        if place in self.frame.lamp_at:
            return Message("Plate {number}", number=self.frame.lamp_at[place] + 1)
        return super().place_name(place)

    def furthest(self, cell: int, arrow: Arrow) -> int:
        while (further := self.neighbour(cell, arrow)) != cell:
            cell = further
        return cell

    @cached_property
    def _lines(self) -> list[range]:
        return sorted(super()._lines, key=lambda line: self.centres[line.start][1])

    def _line_of(self, place: Place) -> float:
        return sum(place)

    def _unshifted(self, place: Place) -> Point:
        return 0, -sum(place)


class CubeLayout(Layout):
    """Two views of a cube from opposite corners: top, front and right; bottom, left and back.

    The second is turned over, since a cube that is seen from below looks hollow.
    """

    def __init__(self, frame: Frame, switches: tuple[str, ...], offset: Point = (1, 0)) -> None:
        """`offset` is the direction from the first view to the second."""
        side = frame.face_side
        x, y = offset
        # Hexagons are clear of each other once they are so across any one pair of their edges.
        apart = side * (2 * _COS_30 + _CUBE_GAP) / max(x, x / 2 + y * _COS_30)
        self.offset = x * apart, y * apart
        self.margin = side / 10
        super().__init__(frame, switches)

    def face_outline(self, face: Face) -> Outline:
        if face in (Face.TOP, Face.BOTTOM):
            return Outline.LID
        return Outline.FALLING if face in (Face.FRONT, Face.LEFT) else Outline.RISING

    def corners(self, face: Face) -> dict[Vertex, Point]:
        """Where each corner of a face is drawn, in order round it."""
        side = self.frame.face_side
        ends = ((-side, -side), (-side, side), (side, side), (side, -side))
        vertices = [folded(face, *end, side) for end in ends]
        points = {at: self._projected(face, at) for at in vertices}
        return {at: (x + self.shift[0], y + self.shift[1]) for at, (x, y) in points.items()}

    def place_outline(self, place: Place) -> Outline:
        return self.face_outline(face_of(place, self.frame.face_side))

    def place_name(self, place: Place) -> Message:
        side = self.frame.face_side
        face = face_of(place, side)
        row = place[0] % side
        column = place[1] % side
        if face in _UPSIDE_DOWN:  # They are counted as the player sees them.
            row = side - 1 - row
            column = side - 1 - column
        at = {"row": row + 1, "column": column + 1}
        return {
            Face.TOP: Message("Top face, row {row}, column {column}", **at),
            Face.LEFT: Message("Left face, row {row}, column {column}", **at),
            Face.FRONT: Message("Front face, row {row}, column {column}", **at),
            Face.RIGHT: Message("Right face, row {row}, column {column}", **at),
            Face.BACK: Message("Back face, row {row}, column {column}", **at),
            Face.BOTTOM: Message("Bottom face, row {row}, column {column}", **at),
        }[face]

    def neighbour(self, cell: int, arrow: Arrow) -> int:
        """The next cell as the arrow points on the screen, going on from one view to the other."""
        if self.frame.holes or self.switches:
            return super().neighbour(cell, arrow)  # Only the net's lines reach every such cell.
        side = self.frame.face_side
        place = self.frame.lamps[cell]
        down, across = arrow.value
        face = face_of(place, side)
        step = (-down, -across) if face in _UPSIDE_DOWN else (down, across)
        reached = self._over_edges[place, step]
        leaves_view = (face in FIRST_VIEW) != (face_of(reached, side) in FIRST_VIEW)
        if leaves_view and across and self.face_outline(face) is not Outline.LID:
            reached = 3 * side - 1 - place[0], (place[1] + 2 * side) % (4 * side)
        return self.frame.lamp_at[reached]

    def furthest(self, cell: int, arrow: Arrow) -> int:
        """The last cell that way in the same view."""
        while (further := self.neighbour(cell, arrow)) != cell:
            if math.dist(self.centres[cell], self.centres[further]) > _ADJACENT:
                break
            cell = further
        return cell

    @cached_property
    def _over_edges(self) -> dict[Edge, Place]:
        pairs = joined_edges(self.frame.face_side)
        return {edge: other[0] for pair in pairs for edge, other in (pair, pair[::-1])}

    def _reach(self) -> Point:
        return _COS_30 / 2, 0.75

    def _unshifted(self, place: Place) -> Point:
        side = self.frame.face_side
        face = face_of(place, side)
        down, across = (2 * (at % side) + 1 - side for at in place)
        return self._projected(face, folded(face, down, across, side))

    def _projected(self, face: Face, vertex: Vertex) -> Point:
        right, down, front = vertex
        x = (right - front) * _COS_30 / 2
        y = down / 2 + (right + front) / 4
        if face in FIRST_VIEW:
            return x, y
        return self.offset[0] + x, self.offset[1] - y


class PlacedLayout(Layout):
    """The lamps of another layout at given points, as they were found in a screenshot."""

    margin = 0.25

    def __init__(self, original: Layout, points: Sequence[Point]) -> None:
        self._original = original
        self._points = dict(zip(original.frame.lamps, points, strict=True))
        self._any_point = points[0]
        super().__init__(original.frame, original.switches)
        self.holes = {}

    def place_outline(self, place: Place) -> Outline:
        outline = self._original.place_outline(place)
        return Outline.SQUARE if outline is Outline.PLATE else outline

    def place_name(self, place: Place) -> Message:
        return self._original.place_name(place)

    def neighbour(self, cell: int, arrow: Arrow) -> int:
        return self._original.neighbour(cell, arrow)

    def _unshifted(self, place: Place) -> Point:
        return self._points.get(place, self._any_point)


def layout_for(
    frame: Frame,
    switches: tuple[str, ...],
    *,
    plates: bool = False,
    columns: bool = False,
    aspect: float = 2,
) -> Layout:
    """The layout of a frame, for a room that is `aspect` times as wide as it is high."""
    if frame.form is Form.CUBE:
        return _cube_layout(frame, switches, _view_offset(aspect))
    return _flat_layout(frame, switches, plates, columns)


def _view_offset(aspect: float) -> Point:
    if aspect > _WIDE_ASPECT:
        return 1, 0
    return (0, 1) if aspect < _TALL_ASPECT else _DIAGONAL


_cube_layout = lru_cache(maxsize=8)(CubeLayout)


@lru_cache(maxsize=16)
def _flat_layout(frame: Frame, switches: tuple[str, ...], plates: bool, columns: bool) -> Layout:
    if plates:
        return PlateLayout(frame, switches)
    return ColumnLayout(frame, switches) if columns else Layout(frame, switches)


def _even_lines(switches: int, room: int) -> list[int]:
    """How many switches go in each line below the lamps."""
    count = math.ceil(switches / max(room, _SWITCHES_A_LINE, math.isqrt(switches)))
    return [(switches + line) // count for line in reversed(range(count))]
