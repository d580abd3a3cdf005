"""How the unfolded cube folds up.

    top
left front right back
    bottom
"""

from collections import defaultdict
from enum import Enum
from functools import lru_cache

from lightsout_qt.core.puzzle.frame import Place

Step = tuple[int, int]
"""A move by one place, down and across."""
Edge = tuple[Place, Step]
"""The side of a place that a step from it crosses."""
Vertex = tuple[int, int, int]
"""A point in space, in half cells from the cube's middle: to the right, down and to the front."""


class Face(Enum):
    """A face of the cube. Its value is its row and column in the net."""

    TOP = (0, 1)
    LEFT = (1, 0)
    FRONT = (1, 1)
    RIGHT = (1, 2)
    BACK = (1, 3)
    BOTTOM = (2, 1)

    def places(self, side: int) -> list[Place]:
        """The places of the face, in reading order."""
        top, left = (side * start for start in self.value)
        return [(top + row, left + column) for row in range(side) for column in range(side)]


def face_of(place: Place, side: int) -> Face:
    """The face that a place of the net lies on."""
    return Face((place[0] // side, place[1] // side))


@lru_cache(maxsize=4)
def joined_edges(side: int) -> list[tuple[Edge, Edge]]:
    """Every two edges of places that are one edge on the folded cube."""
    edges: dict[Vertex, list[Edge]] = defaultdict(list)
    for face in Face:
        for place in face.places(side):
            down, across = (2 * (index % side) + 1 - side for index in place)
            for step in ((-1, 0), (0, -1), (0, 1), (1, 0)):
                edges[folded(face, down + step[0], across + step[1], side)].append((place, step))
    return [(first, second) for first, second in edges.values()]


def folded(face: Face, down: int, across: int, side: int) -> Vertex:
    """The point in space, for one measured in half cells from the middle of its face."""
    return {
        Face.TOP: (across, -side, down),
        Face.LEFT: (-side, down, across),
        Face.FRONT: (across, down, side),
        Face.RIGHT: (side, down, -across),
        Face.BACK: (-across, down, -side),
        Face.BOTTOM: (across, side, -down),
    }[face]
