"""A position: the rules, and the state of every cell."""

from collections.abc import Iterable
from dataclasses import dataclass

from lightsout_qt.core.messages import InputError
from lightsout_qt.core.puzzle.rules import Rules


@dataclass(frozen=True)
class Board:
    rules: Rules
    cells: tuple[int, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(self.cells))
        if not self.rules.describes(self.cells):
            raise InputError("A board must give one of the game's states for every cell.")

    @property
    def solved(self) -> bool:
        return self.cells == self.rules.goal

    @property
    def lit(self) -> int:
        return len(self.cells) - self.cells.count(0)

    def press(self, cell: int) -> "Board":
        return self.press_all((cell,))

    def press_all(self, presses: Iterable[int]) -> "Board":
        cells = list(self.cells)
        for pressed in presses:
            if not 0 <= pressed < len(cells):
                raise IndexError(f"The board has no cell {pressed}.")
            for cell in self.rules.changed_by(pressed):
                cells[cell] = (cells[cell] + 1) % self.rules.states
        return Board(self.rules, tuple(cells))

    def rows(self) -> list[str]:
        """One string of digits for each row."""
        digits = "".join(map(str, self.cells))
        width = self.rules.columns
        return [digits[start : start + width] for start in range(0, len(digits), width)]
