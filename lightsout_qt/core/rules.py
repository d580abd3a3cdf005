"""Which cells a press changes, and what counts as solved. Cells are numbered row by row from 0."""

from dataclasses import dataclass
from enum import StrEnum

from lightsout_qt.core.messages import InputError

MAX_SIDE = 64


class Shape(StrEnum):
    PLUS = "plus"
    X = "x"
    SQUARE = "square"
    KNIGHT = "knight"
    MERLIN = "merlin"
    MATRIX = "matrix"


_SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
_CORNERS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_OFFSETS = {
    Shape.PLUS: _SIDES,
    Shape.X: _CORNERS,
    Shape.SQUARE: _SIDES + _CORNERS,
    Shape.KNIGHT: ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)),
}
_MERLIN_KEYS = ("1245", "123", "2356", "147", "24568", "369", "4578", "789", "5689")


@dataclass(frozen=True)
class Rules:
    rows: int
    columns: int
    shape: Shape = Shape.PLUS
    wrap: bool = False
    states: int = 2
    goal: tuple[int, ...] = ()
    """The state that each cell must reach. Left out, it becomes all off."""
    matrix: tuple[tuple[int, ...], ...] = ()
    """For `Shape.MATRIX`: the cells that each press changes."""

    def __post_init__(self) -> None:
        if not (1 <= self.rows <= MAX_SIDE and 1 <= self.columns <= MAX_SIDE):
            raise InputError(
                "A board of {rows}×{columns} is outside the limits, 1×1 to {most}×{most}.",
                rows=self.rows,
                columns=self.columns,
                most=MAX_SIDE,
            )
        if self.shape is Shape.MERLIN and ((self.rows, self.columns) != (3, 3) or self.wrap):
            raise InputError("Merlin is played on a 3×3 board without wrapping.")
        if not self.goal:
            object.__setattr__(self, "goal", (0,) * self.size)

    @property
    def size(self) -> int:
        return self.rows * self.columns

    def position(self, cell: int) -> tuple[int, int]:
        """The row and column of a cell as people count them, from 1."""
        return cell // self.columns + 1, cell % self.columns + 1

    def changed_by(self, cell: int) -> tuple[int, ...]:
        """The cells that a press on `cell` moves on by one state, each listed once."""
        if self.shape is Shape.MATRIX:
            return self.matrix[cell]
        if self.shape is Shape.MERLIN:
            return tuple(int(key) - 1 for key in _MERLIN_KEYS[cell])
        changed = {cell}
        for down, across in _OFFSETS[self.shape]:
            row, column = cell // self.columns + down, cell % self.columns + across
            if self.wrap or (0 <= row < self.rows and 0 <= column < self.columns):
                changed.add(row % self.rows * self.columns + column % self.columns)
        return tuple(sorted(changed))
