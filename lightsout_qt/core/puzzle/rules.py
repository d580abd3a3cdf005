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


def _in_order(cells: tuple[int, ...]) -> tuple[int, ...]:
    ordered = tuple(sorted(set(cells)))
    return cells if ordered == cells else ordered  # A large matrix is not held twice.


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
        object.__setattr__(self, "shape", Shape(self.shape))
        if self.states not in (2, 3):
            raise InputError("A light has 2 or 3 states, not {states}.", states=self.states)
        if self.shape is Shape.MERLIN and ((self.rows, self.columns) != (3, 3) or self.wrap):
            raise InputError("Merlin is played on a 3×3 board without wrapping.")
        object.__setattr__(self, "goal", tuple(self.goal) or (0,) * self.size)
        if not self.describes(self.goal):
            raise InputError("The goal must give one of the game's states for every cell.")
        if self.matrix or self.shape is Shape.MATRIX:
            self._adopt_matrix()

    def _adopt_matrix(self) -> None:
        if self.shape is not Shape.MATRIX or self.wrap:
            raise InputError("A press matrix cannot be combined with a shape or with wrapping.")
        # Sorted, so that equal rules compare equal however they were written.
        matrix = tuple(map(_in_order, self.matrix))
        if len(matrix) != self.size or any(
            cells and (cells[0] < 0 or cells[-1] >= self.size) for cells in matrix
        ):
            raise InputError("The press matrix must list cells of the board for every press.")
        object.__setattr__(self, "matrix", matrix)

    @property
    def size(self) -> int:
        return self.rows * self.columns

    def describes(self, cells: tuple[int, ...]) -> bool:
        """Whether `cells` is a position of this game."""
        return len(cells) == self.size and set(cells).issubset(range(self.states))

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

    def press_table(self) -> list[tuple[int, ...]]:
        """`changed_by` for every cell, several times faster than asking for each."""
        if self.shape not in _OFFSETS:
            return [self.changed_by(cell) for cell in range(self.size)]
        margin = 2 if self.shape is Shape.KNIGHT else 1
        inner = self.columns - 2 * margin
        table: list[tuple[int, ...]] = []
        for start in range(0, self.size, self.columns):
            stop = start + self.columns
            if inner < 2:
                table += map(self.changed_by, range(start, stop))
                continue
            table += map(self.changed_by, range(start, start + margin))
            # Away from the sides, each press is its left neighbour moved along by one.
            slid = [range(cell, cell + inner) for cell in self.changed_by(start + margin)]
            table += zip(*slid, strict=True)
            table += map(self.changed_by, range(stop - margin, stop))
        return table
