"""What was read from a picture, as plain values.

A reading holds the board, where each lamp lies, and a small image of each state. Hints are what the
player knows beforehand. Points are in the picture's pixels. Nothing here needs numpy, so the window
can import it without loading the reader.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import isqrt
from statistics import median_low
from typing import TYPE_CHECKING, Self

from lightsout_qt.core.puzzle.appearance import Appearance
from lightsout_qt.core.puzzle.board import Board
from lightsout_qt.core.puzzle.rules import Rules

if TYPE_CHECKING:
    from lightsout_qt.core.picture.pyramid import Array

Point = tuple[float, float]
Corners = tuple[Point, ...]
"""Four points round a board, clockwise from the top left."""
Site = tuple[int, int]
"""A column and a row. Each row of hexagons starts half a cell further on than the one above."""

HEX_HEIGHT = 3**0.5 / 2
"""The distance between two rows of hexagons."""
MOST_STATES = 6
"""The most looks that are told apart. Orders of them are tried, so it must stay small."""
MOST_A_SIDE = 40
"""The most lamps in a line. Every two lamps are compared, which is slow beyond this."""


class Arrangement(StrEnum):
    """How lamps lie in a picture. Each column of hexagons is a row of the `Board`."""

    GRID = "grid"
    HEX_ROWS = "hex-rows"
    HEX_COLUMNS = "hex-columns"


class Question(StrEnum):
    """What a picture leaves open. The reading is the proposal, for the player to confirm."""

    ORDER = "order"
    """There are three or more plain colours, and nothing gave their order."""
    STATES = "states"
    """Digits or arrows leave gaps, and the number of states was not given."""
    POOR_FIT = "poor-fit"
    ODD_HEXAGON = "odd-hexagon"
    CUT_OFF = "cut-off"
    SEVERAL_BOARDS = "several-boards"


@dataclass(frozen=True)
class PictureHints:
    """What the player says about a picture. Whatever is left out is found."""

    corners: Corners | None = None
    size: tuple[int, int] | None = None
    """Rows and columns. Among hexagons, the number of lines and the length of the longest."""
    arrangement: Arrangement | None = None
    states: int | None = None
    places: Rules | None = None
    """Rules whose holes are kept, if the board has their outline and no other holes."""


NO_PICTURE_HINTS = PictureHints()


@dataclass(frozen=True)
class PictureReading:
    """A board under the classic rules, and where it lies in its picture."""

    board: Board
    arrangement: Arrangement
    appearance: Appearance
    corners: Corners
    centres: tuple[Point, ...]
    """The middle of each lamp."""
    pitch: float
    """The distance between neighbouring lamps."""
    doubts: tuple[int, ...]
    """The lamps that were hard to read, the most doubtful first."""
    looks: tuple[bytes, ...]
    """A small square RGB image of each state, or no bytes for one that is not in the picture."""
    holes_given: bool = False
    """Whether the holes are those of the hints, and were not only seen."""
    questions: tuple[Question, ...] = ()
    """What the player must answer before the board can be trusted."""
    rival: PictureHints | None = None
    """Where the next likeliest board is, if the picture shows several."""

    def answered(self, *questions: Question) -> Self:
        """The reading without these questions."""
        return replace(self, questions=tuple(q for q in self.questions if q not in questions))

    def colour(self, state: int) -> str:
        """The colour of most of a state's lamp as #rrggbb, or "" if it is not in the picture."""
        if not (look := self.looks[state]):
            return ""
        side = isqrt(len(look) // 3)
        middle = range(side // 4, side - side // 4)
        starts = [3 * (y * side + x) for y in middle for x in middle]
        return "#" + bytes(median_low(look[at + k] for at in starts) for k in range(3)).hex()

    @property
    def hints(self) -> PictureHints:
        """The hints that lead to the same lamps again."""
        rules = self.board.rules
        return PictureHints(
            self.corners, (rules.rows, rules.columns), self.arrangement, rules.states
        )

    def with_states(self, states: int) -> Self:
        """The reading for a game with so many states. Any beyond them become the last."""
        cells = tuple(min(state, states - 1) for state in self.board.cells)
        return replace(
            self.answered(Question.STATES),
            board=Board(replace(self.board.rules, states=states), cells),
            looks=(*self.looks, *(b"",) * states)[:states],
        )

    def reordered(self, order: Sequence[int]) -> Self:
        """The reading renumbered: `order` lists the present states in their new order."""
        cells = tuple(map(order.index, self.board.cells))
        return replace(
            self.answered(Question.ORDER),
            board=Board(self.board.rules, cells),
            appearance=Appearance(columns=self.appearance.columns),
            looks=tuple(self.looks[state] for state in order),
        )


@dataclass(frozen=True, eq=False)
class ReadPicture:
    """A picture together with its reading."""

    pixels: "Array"
    reading: PictureReading


def even_sites(arrangement: Arrangement, size: tuple[int, int], shift: int = 0) -> list[Site]:
    """A full board of this size. Hexagons make a regular one if they can, or else a rectangle."""
    rows, columns = size
    sites = [(x, y) for y in range(rows) for x in range(columns)]
    if arrangement is Arrangement.GRID:
        return sites
    if rows == columns and rows % 2:
        return [(x, y) for x, y in sites if abs(x + y - (rows - 1)) <= rows // 2]
    return [(x - (y + shift) // 2, y) for x, y in sites]


def evenly_spread(arrangement: Arrangement, size: tuple[int, int]) -> list[Point]:
    """Where the lamps of `even_sites` lie in a square of side 1."""
    slant, height = (0, 1) if arrangement is Arrangement.GRID else (0.5, HEX_HEIGHT)
    points = [(x + slant * y, height * y) for x, y in even_sites(arrangement, size)]
    left = min(points)[0]
    right = max(points)[0]
    bottom = points[-1][1]
    spread = [((x - left + 0.5) / (right - left + 1), (y + 0.5) / (bottom + 1)) for x, y in points]
    return [(y, x) for x, y in spread] if arrangement is Arrangement.HEX_COLUMNS else spread


def box_corners(x: float, y: float, width: float, height: float) -> Corners:
    """The corners of an upright box."""
    return (x, y), (x + width, y), (x + width, y + height), (x, y + height)
