"""A position, and the moves that can be made in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from lightsout_qt.core.messages import InputError, Message
from lightsout_qt.core.puzzle.rules import Ends, Only, Rules

Move = int
"""A press with its direction: `cell` forward, and `~cell` back. So `~move` is its reverse."""


def move_of(cell: int, direction: int) -> Move:
    """The press of a cell forward (1) or back (-1)."""
    return cell if direction > 0 else ~cell


def cell_of(move: Move) -> int:
    """The cell that a move presses."""
    return move if move >= 0 else ~move


def direction_of(move: Move) -> int:
    """1 for a press forward, and -1 for one back."""
    return 1 if move >= 0 else -1


class Run(NamedTuple):
    """One move, made once or several times in a row."""

    cell: int
    direction: int
    times: int

    @property
    def move(self) -> Move:
        return move_of(self.cell, self.direction)


def runs(moves: Iterable[Move]) -> list[Run]:
    """The moves in order, with repeats grouped."""
    return [Run(cell_of(move), direction_of(move), len(list(run))) for move, run in groupby(moves)]


@dataclass(frozen=True)
class Board:
    """The rules, and the state of every lamp."""

    rules: Rules
    cells: tuple[int, ...]

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(self.cells))
        if not self.rules.describes(self.cells):
            raise InputError("A board must give one of the game's states for every light.")

    @property
    def solved(self) -> bool:
        return self.rules.wiring.reached_by(self.cells)

    @property
    def lit(self) -> int:
        """How many lamps are not in their first state."""
        return len(self.cells) - self.cells.count(0)

    @property
    def at_stop(self) -> tuple[int, ...]:
        """The lamps in their first or last state, if states stop there."""
        ends = (0, self.rules.states - 1) if self.rules.ends is Ends.STOP else ()
        return tuple(lamp for lamp, state in enumerate(self.cells) if state in ends)

    def allows(self, move: Move) -> bool:
        """Whether the move can be made now."""
        return self.refusal(move) is None

    def allowed_moves(self) -> list[Move]:
        """Every move that can be made now."""
        return list(filter(self.allows, self.rules.moves))

    def refusal(self, move: Move) -> Message | None:
        """Why the move cannot be made now, or None if it can."""
        return _refusal(self.rules, self.cells, move)

    def stopped_by(self, move: Move) -> tuple[int, ...]:
        """The lamps that the move would take past a stop."""
        return _stopped_by(self.rules, self.cells, move)

    def press(self, cell: int, direction: int = 1) -> "Board":
        """The board after one press. Raises `InputError` if the rules refuse it."""
        if direction < 0 and (refusal := self.refusal(~cell)):
            raise _refused(refusal)
        return self.press_all((move_of(cell, direction),))

    def press_all(self, presses: Iterable[Move], directions: Iterable[int] = ()) -> "Board":
        """The board after these presses, in order."""
        if ways := tuple(directions):
            presses = [move_of(*pair) for pair in zip(presses, ways, strict=True)]
        return self._advanced(presses, 1)

    def take_back(self, *presses: Move) -> "Board":
        """The board on which these presses would give this one, if they were allowed."""
        return self._advanced(presses, -1)

    def rows(self) -> list[str]:
        """One string of digits for each row, with `_` for a missing cell."""
        return [
            "".join("_" if lamp is None else str(self.cells[lamp]) for lamp in line)
            for line in self.rules.frame.lines
        ]

    def _advanced(self, moves: Iterable[Move], way: int) -> "Board":
        """The board with the moves made (`way` is 1) or taken back (-1)."""
        cells = list(self.cells)
        rules = self.rules
        wiring = self.rules.wiring
        checked = rules.ordered and way > 0
        for move in moves:
            cell, step = (~move, -way) if move < 0 and rules.backward else (move, way)
            if cell not in wiring.pressable:
                raise IndexError(f"The board has no cell {cell} to press.")
            if checked and (refusal := _refusal(rules, cells, move)):
                raise _refused(refusal)
            for lamp in wiring.effects[cell]:
                cells[lamp] = (cells[lamp] + step) % wiring.states
        return Board(rules, tuple(cells))


def _refusal(rules: Rules, cells: Sequence[int], move: Move) -> Message | None:
    cell = cell_of(move)
    if not rules.can_press(cell):
        return Message("This light cannot be pressed.")
    if move < 0 and not rules.backward:
        return Message("In this puzzle a press cannot be made in reverse.")
    if rules.only is Only.LIT and cell < rules.size and not cells[cell]:
        return Message("Only a light that is on can be pressed.")
    if _stopped_by(rules, cells, move):
        return Message("That press would take something past its limit.")
    return None


def _stopped_by(rules: Rules, cells: Sequence[int], move: Move) -> tuple[int, ...]:
    if rules.ends is not Ends.STOP:
        return ()
    steps = rules.steps(cell_of(move)).items()
    way = direction_of(move)
    return tuple(lamp for lamp, by in steps if not 0 <= cells[lamp] + way * by < rules.states)


def _refused(refusal: Message) -> InputError:
    return InputError("{text}", text=refusal)
