"""A position: the rules, and the state of every cell."""

from collections.abc import Iterable
from dataclasses import dataclass

from lightsout_qt.core.rules import Rules


@dataclass(frozen=True)
class Board:
    rules: Rules
    cells: tuple[int, ...]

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
            for cell in self.rules.changed_by(pressed):
                cells[cell] = (cells[cell] + 1) % self.rules.states
        return Board(self.rules, tuple(cells))

    def rows(self) -> list[str]:
        """One string of digits for each row."""
        digits = "".join(map(str, self.cells))
        width = self.rules.columns
        return [digits[start : start + width] for start in range(0, len(digits), width)]
