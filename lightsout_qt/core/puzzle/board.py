"""A position: the rules, and the state of every lamp."""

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
        return self.rules.wiring.reached_by(self.cells)

    @property
    def lit(self) -> int:
        return len(self.cells) - self.cells.count(0)

    def press(self, cell: int) -> "Board":
        return self.press_all((cell,))

    def press_all(self, presses: Iterable[int]) -> "Board":
        return self._advanced(presses, 1)

    def take_back(self, *presses: int) -> "Board":
        """The board on which these presses would give this one."""
        return self._advanced(presses, -1)

    def rows(self) -> list[str]:
        """One string of digits for each row, with `_` for a missing cell."""
        return [
            "".join("_" if lamp is None else str(self.cells[lamp]) for lamp in line)
            for line in self.rules.frame.lines
        ]

    def _advanced(self, presses: Iterable[int], step: int) -> "Board":
        cells, wiring = list(self.cells), self.rules.wiring
        for pressed in presses:
            if pressed not in wiring.pressable:
                raise IndexError(f"The board has no cell {pressed} to press.")
            for lamp in wiring.effects[pressed]:
                cells[lamp] = (cells[lamp] + step) % wiring.states
        return Board(self.rules, tuple(cells))
